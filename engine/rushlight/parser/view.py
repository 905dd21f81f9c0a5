"""The things that one command can name, and which of them some words fit."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import dropwhile
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from rushlight.content.things import KindOfThing
from rushlight.english.plurals import singular_forms
from rushlight.english.text import words
from rushlight.parser.known_spots import known_as
from rushlight.parser.memory import Memory, Unreadable
from rushlight.parser.qualifiers import adjectives, number_in
from rushlight.parser.shapes import GRAMMAR_WORDS
from rushlight.rules.routes import neighbours
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Noun
from rushlight.world.items import Item
from rushlight.world.perception import in_view
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.scenery import prose_of
from rushlight.world.sight import can_see
from rushlight.world.things import Thing
from rushlight.world.vocabulary import ARTICLES, BY_NOUN, EXACTLY, Phrase
from rushlight.world.wording import wording

Given = ParamSpec("Given")
Answer = TypeVar("Answer")
EVERYWHERE = frozenset(
    words("wall walls floor ground ceiling roof air dark darkness shadows dust room corner dirt pebble")
)
PLAIN_WORDS = frozenset(
    words("i we is are was were it you he him she her they them has have had not no or as so there who which")
)
LIGHTS = (("light",), ("lights",), ("flame",), ("flames",), ("fire",))
THEMSELVES = frozenset((word,) for word in words("yourself self himself herself themselves themself"))
LONGEST_QUOTE = 80
LONGEST_NAME = 4  # words; more is half a sentence
PARTLY_LOST = "Part of that names nothing here. Try it in fewer words, with the names that the room uses."


class Fit(NamedTuple):
    closeness: int
    thing: Thing


def quoted(phrase: Iterable[str]) -> str:
    return '"' + " ".join(phrase).replace(" 's", "'s")[:LONGEST_QUOTE] + '"'


def possessive(name: str) -> Phrase:
    """The words of `Bram's`, which lose their apostrophe."""
    *first, last = words(name) or ("",)
    return (*first, f"{last}s")


def once(work_out: Callable[Concatenate["View", Given], Answer]) -> Callable[Concatenate["View", Given], Answer]:
    """Keeps an answer for as long as one line is being read."""

    def answer(view: "View", /, *given: Given.args, **named: Given.kwargs) -> Answer:
        key = (work_out, *given)
        if key not in view.worked_out:
            view.worked_out[key] = work_out(view, *given, **named)
        known: Answer = view.worked_out[key]
        return known

    return answer


class View:
    def __init__(self, run: Run, memory: Memory, settled: dict[str, str]) -> None:
        self.run, self.memory, self.actor = run, memory, run.hero
        self.settled = settled  # the player's answers to "which do you mean?", by phrase
        self.loosely = False  # whether a word from the room's prose will do
        self.called: dict[Noun, Noun] = {}  # features that were named by another of their names
        self.asides: list[str] = []  # what was inferred, to be said aloud
        self.unsold = ""  # what `sell loot` has passed over
        self.aliases: dict[Thing | None, str] = {}  # and which name that was
        self.is_tight = True  # whether the words fit one of the verb's own shapes, with none left as free text
        self.worked_out: dict[Hashable, Any] = {}  # what depends only on the world, which reading never changes

    @property
    def context(self) -> frozenset[str]:
        """The words of the whole sentence, which may tell which of two things is meant."""
        context: frozenset[str] = self.worked_out.get("context", frozenset())
        return context

    def note_context(self, said: Phrase) -> None:
        self.worked_out["context"] = frozenset(said) - GRAMMAR_WORDS - PLAIN_WORDS - ARTICLES

    def afresh(self, memory: Memory | None = None) -> "View":
        """For another reading of the same line."""
        view = View(self.run, memory or self.memory, self.settled)
        view.worked_out = self.worked_out
        return view

    @property
    @once
    def things(self) -> list[Thing]:
        return [*in_view(self.run), *neighbours(self.run)]

    @once
    def _answering_to(self, word: str) -> list[Thing]:
        return [thing for thing, every in self._vocabularies() if word in every]

    @once
    def _vocabularies(self) -> list[tuple[Thing, frozenset[str]]]:
        return [(thing, thing.vocabulary.every) for thing in self.things]

    @property
    @once
    def creatures(self) -> list[Creature]:
        """The living ones that are known for what they are."""
        return [it for it in self.things if is_stranger(it) and it.is_here and not it.dead and not it.disguised]

    @property
    @once
    def prose_words(self) -> frozenset[str]:
        """The words of all the prose that can be read here now."""
        run = self.run
        if not can_see(run.hero):
            return EVERYWHERE
        things = (it for it in self.things if not (is_stranger(it) and it.disguised))
        texts = [run.room.name, prose_of(run.room), *(wording(run, it.text, it.origin) for it in things)]
        said = {form for word in words(" ".join(texts)) for form in (word, *singular_forms(word))}
        return EVERYWHERE | said - GRAMMAR_WORDS - PLAIN_WORDS - ARTICLES

    @once
    def known_words(self) -> set[str]:
        return {word for _, every in self._vocabularies() for word in every}

    @property
    def nouns(self) -> set[str]:
        return {word for thing in self.things if not isinstance(thing, Doorway) for word in thing.vocabulary.nouns}

    def matching(self, phrase: Phrase, among: Sequence[Thing] | None = None) -> list[Fit]:
        """The things that answer to every word, or failing that to a noun with words like `lit` or `wounded`."""
        asked, fits, by_state = {*phrase}, [], []
        among = self.things if among is None else among
        if phrase in THEMSELVES and not self.actor.is_hero:  # in an order
            return [Fit(EXACTLY, self.actor)] if self.actor in among else []
        for thing in () if not phrase else self._answering_to(phrase[-1]) if among is self.things else among:
            known = thing.vocabulary
            if phrase[-1] not in known.every:
                continue
            if asked <= known.every:
                fits.append(Fit(known.closeness(phrase), thing))
            elif asked <= known.every | adjectives(thing):
                by_state.append(Fit(known.closeness(phrase), thing))
        if fits and self.run.room.marks.get(phrase[-1]) == "gone":  # one of the things that a feature stood for
            fits = [fit for fit in fits if not isinstance(fit.thing, Fixture)]
        if phrase in LIGHTS and not any(fit.closeness >= BY_NOUN for fit in fits):
            if phrase[0] in ("fire", "flames") and phrase[0] in words(prose_of(self.run.room)):
                return fits
            lights = [it for it in among if isinstance(it, Item) and it.spec.burns]
            return [Fit(BY_NOUN, it) for it in lights if it.burns_until or phrase[0].startswith("light")]
        fits = fits or by_state
        is_vague = all(isinstance(it, Fixture) and (it.is_scenery or closeness < BY_NOUN) for closeness, it in fits)
        if is_vague and phrase and among is self.things and (phrase[1:] or phrase[0] not in EVERYWHERE):
            return [Fit(BY_NOUN, it) for it in known_as(self.run, phrase)] or fits
        return fits

    def spells(self) -> dict[str, KindOfThing]:
        """The ruleset's spells and prayers, the party's own, and any on a scroll in view."""
        run = self.run
        scrolls = [it for it in self.things if isinstance(it, Item) and it.spec.spell and not it.is_unidentified]
        spells: dict[str, KindOfThing] = {key: it for key, it in run.rules.spells.items() if it.kind != "power"}
        spells |= {
            key: member.spell(key)
            for member in run.members
            for key in (*member.spells, *member.learnt)
            if key not in spells
        }
        return spells | {it.spec.spell: run.catalogues[it.site].spells[it.spec.spell] for it in scrolls}

    def person_called(self, name: Phrase) -> Thing | None:
        """Whom a command is addressed to."""
        people = [it for it in self.things if isinstance(it, Creature) and not it.disguised]
        if name in (("him",), ("her",)):
            return next((it for it in people if it.id == self.memory.person), None)
        return next((fit.thing for fit in self.matching(name, people)), None)

    def is_a_companion(self, name: Phrase) -> bool:
        return self.person_called(name) in self.run.members[1:]

    def nothing_called(self, phrase: Phrase) -> Unreadable:
        """It reads the same whether the thing is hidden, elsewhere or unheard of."""
        known = self.known_words() | GRAMMAR_WORDS
        phrase = tuple(dropwhile(GRAMMAR_WORDS.__contains__, phrase)) or phrase
        stranger = next((word for word in phrase if word not in known and number_in(word) is None), "")
        if stranger:
            after = range(phrase.index(stranger), len(phrase))
            phrase = phrase[: next((at for at in after if phrase[at] in GRAMMAR_WORDS), None)]
        if phrase[-1:] in (("trap",), ("traps",)):
            return Unreadable("refused", "You know of no trap here. Search to be sure.")
        if phrase[1:] and (len(phrase) > LONGEST_NAME or not self.nouns.isdisjoint(phrase[:-2])):
            return Unreadable("refused", PARTLY_LOST, stranger)
        template = "You see no {} here." if can_see(self.run.hero) else "You can find no {} in the dark."
        return Unreadable("refused", template.format(quoted(phrase)), stranger)
