"""Finds the ruling that best fits a whole plan, by the verbs and the things that are anywhere in it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rushlight.actions.rulings.cases import Case, case_with
from rushlight.content.rulings import AGAIN
from rushlight.content.verbs import Trait, verb_called
from rushlight.english.dictionary import is_english
from rushlight.parser.plain.meanings import Standing, standing
from rushlight.parser.plain.mentions import Mention, Role, mentions_in, verbs_at
from rushlight.parser.plain.phrasebook import JOINT, thesaurus
from rushlight.parser.plain.utterance import OWNS, as_text
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import ARTICLES, Phrase

APPLY = "bring to bear"  # stands for a verb that fits no ruling, so that the things that it brings together decide
IMPROVISE = "improvise"  # for a plan that nothing else fits
NOT_HANDLING = frozenset(
    ["wave", "look", "examine", "hide", "go", "stand", "climb", "sit", "enter", "sneak", "shout", "say"]
)
FINDING_OUT = frozenset(["see", "look", "check", "find", "search", "read", "listen", "hear", "watch", "feel"])
MOST_MENTIONS = 8
MOST_SENSES = 3
MOST_CHECKED = 6

Objects = tuple[Mention, ...]


class Fit(NamedTuple):
    score: float
    case: Case


def is_vague(case: Case) -> bool:
    """Whether it is a ruling that any plan would get."""
    return case.act.verb == IMPROVISE


class Plan:
    def __init__(self, view: View, verbs: Verbs, said: Phrase) -> None:
        self.view, self.said = view, said
        self.verbs = {at: found for at in range(len(said)) if (found := verbs_at(verbs, said, at))}
        nouns = {
            at
            for at in self.verbs
            if at
            and said[at - 1] in ("to", "and", ",", "by")
            and view.matching(said[at : at + 1])
            and said[at + 1 : at + 2] not in [(it,) for it in (*ARTICLES, "it", "him", "them")]
        }
        self.verbs = {at: found for at, found in self.verbs.items() if at not in nouns}
        self.mentions = mentions_in(view, said, {*self.verbs})[:MOST_MENTIONS]

    @property
    def is_sound(self) -> bool:
        """Whether every word of it is a real one."""
        known = self.view.prose_words | self.view.known_words() | {JOINT, OWNS, ","} | thesaurus().first_words
        lexicon = self.view.run.rules.lexicon
        return all(
            word in known or word[0] == '"' or is_english(word) or lexicon.entry(word).noun for word in self.said
        )

    @property
    def is_sensible(self) -> bool:
        """Whether it begins as a deed does, and is about something here."""
        begins_well = 0 in self.verbs or self.said[1:2] in [(it,) for it in ARTICLES]
        return self.is_sound and bool(self.mentions) and begins_well

    def _deed_of(self, at: int) -> int:
        return self.said[:at].count(JOINT)

    @property
    def purpose(self) -> Phrase:
        """What it is for, unless that is only to find something out."""
        marks = [at for at, word in enumerate(self.said) if word == "so" or (word == "to" and at + 1 in self.verbs)]
        purpose = self.said[marks[0] :] if marks else ()
        return purpose if FINDING_OUT.isdisjoint(purpose[:5]) or "like" in purpose else ()

    @property
    def is_elaborate(self) -> bool:
        """A terse command is left to its own verb."""
        has_parts = JOINT in self.said or bool(self.purpose) or len(self.mentions) > 1
        return has_parts and not ARTICLES.isdisjoint(self.said)

    def things_in(self, deed: int, anew: bool = True) -> list[Thing]:
        """Those that are named in one of its deeds; or with `anew`, named there for the first time."""
        first = {it.piece.thing: it.at for it in reversed(self.mentions)}
        return [
            it.piece.thing for it in self.mentions if self._deed_of(first[it.piece.thing] if anew else it.at) == deed
        ]

    def _senses(self, at: int, verbs: list[str]) -> list[str]:
        """The likeliest. A purpose counts only if it is a trick in itself, as `to blind him` is."""
        senses = list(dict.fromkeys(verbs))[:MOST_SENSES]
        is_a_purpose = self.said[at - 1 : at] == ("to",)
        return [
            it
            for it in senses
            if not is_a_purpose or Trait.RULED in verb_called(it).traits or it in ("douse", "burn", "plug", "spike")
        ]

    def _objects_of(self, at: int) -> Iterator[Objects]:
        """The first thing after a verb, with another after it, or with one that was to hand before."""
        end = min((it for it in self.verbs if it > at), default=len(self.said))
        own = [it for it in self.mentions if at < it.at < end and it.role is not Role.ASIDE]
        if not own:
            return
        earlier = [it for it in self.mentions if it.at < at and it.role in (Role.OBJECT, Role.MEANS)]
        later = [it for it in self.mentions if it.at > end and "enemy" in it.piece.traits and self.view.run.fight.on]
        yield from ((own[0], other) for other in (*own[1:], *earlier, *later))
        if not own[1:]:
            yield (own[0],)

    def _objects_of_any_deed(self) -> Iterator[Objects]:
        """Something that is handled, and what it is brought to bear on."""
        tools = [
            it for it in self.mentions if it.role in (Role.OBJECT, Role.MEANS) and "creature" not in it.piece.traits
        ]
        aims = [it for it in self.mentions if it.role is not Role.ASIDE or "creature" in it.piece.traits]
        yield from ((tool, aim) for tool in tools for aim in aims)
        things = [it for it in self.mentions if "creature" not in it.piece.traits]
        yield from ((things[0], aim) for aim in aims if things and not tools)
        yield from ((aim,) for aim in aims or self.mentions)

    def _is_applied(self, objects: Objects) -> bool:
        """Whether the first is handled, and in the same breath brought to bear on the second."""
        tool, aim = objects[0], objects[-1]
        verb = max((at for at in self.verbs if at < tool.at), default=-1)
        is_handled = tool.role is Role.MEANS or (
            tool.role is Role.OBJECT and NOT_HANDLING.isdisjoint(self.verbs.get(verb, ())[:1])
        )
        return (
            tool is not aim
            and is_handled
            and not any(min(tool.at, aim.at) < at < max(tool.at, aim.at) for at in self.verbs)
        )

    def _fit(self, act: Action, objects: Objects) -> Fit | None:
        """The best does something, uses what was named, and comes late in the plan, as its point does."""
        first, second = objects[0], objects[1] if objects[1:] else None
        if second and (second.piece.thing, second.piece.key) == (first.piece.thing, first.piece.key):
            return None
        aliases = (first.alias, second.alias if second else "")
        act = act._replace(
            thing=first.piece.thing,
            other=second.piece.thing if second else None,
            called=aliases if any(aliases) else (),
        )
        act = act._replace(text=as_text(self.purpose) * (act.verb == IMPROVISE))
        case = case_with(act, first.piece, second.piece if second else None)
        if (
            case is None
            or case.is_a_no
            or case.is_slight
            or case.row.success.target == "taken"
            or case.row.success.then == AGAIN
            or (second and not case.has_a_part_for(second.piece.thing))
        ):
            return None
        named, victim, row = [it.piece.thing for it in self.mentions], case.victim, case.row
        if victim and row.hostile and not (victim.wary and (victim in named or act.actor.run.fight.on)):
            return None
        if case.tool and isinstance(case.tool.thing, Item) and case.tool.thing not in named and row.success.tool:
            return None
        score = (
            3 * len(objects)
            + 2 * bool(victim)
            + bool(row.roll)
            + 2 * bool(row.success.target and not victim and row.success.target != "taken")
            + 0.1 * len(row.target + row.tool + row.place)
            + 3.5 * bool(row.about)
        )
        score += (not is_vague(case)) * 0.5 * self._deed_of(max(it.at for it in objects)) - 0.01 * first.at
        return Fit(score - 2 * (act.verb == APPLY) - 6 * is_vague(case), case)

    def for_its_purpose(self, act: Action) -> Case | None:
        """The ruling for what it is meant to achieve, whatever its means, if there is one."""
        handled = (it for it in self.mentions if "creature" not in it.piece.traits and it.piece.thing is not act.actor)
        fits = (self._fit(act._replace(verb=IMPROVISE), (it,)) for it in islice(handled, 1))
        return next((fit.case for fit in fits if fit and fit.case.row.about), None)

    def best(self, act: Action, about: list[Thing]) -> Case | None:
        """`act` lends its actor and manner. A ruling is the better for using something that the plan is `about`."""
        tries = [
            (verb, it)
            for at, verbs in self.verbs.items()
            for verb in self._senses(at, verbs)
            for it in self._objects_of(at)
        ]
        tries += [
            (verb, it) for it in self._objects_of_any_deed() for verb in (IMPROVISE, *[APPLY] * self._is_applied(it))
        ]
        fits = [
            fit._replace(score=fit.score + any(one.piece.thing in about for one in it))
            for verb, it in tries
            if (fit := self._fit(act._replace(verb=verb), it))
        ]
        if any(is_stranger(it) for it in about):
            fits = [fit for fit in fits if fit.case.victim] or fits
        fits.sort(key=lambda it: -it.score)
        return next((it.case for it in fits[:MOST_CHECKED] if standing(it.case.act) is Standing.ANSWERED), None)
