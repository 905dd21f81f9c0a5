"""Works out which things a phrase names, from among those that the party knows of."""

from functools import cached_property
from typing import NamedTuple

from rushlight.actions.fighting import likeliest_foe
from rushlight.content.text import listing, words
from rushlight.content.verbs import Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.parser.memory import Memory, Question, Unreadable
from rushlight.parser.shapes import GRAMMAR_WORDS
from rushlight.parser.vocabulary import BY_NOUN, adjectives, bare, vocabulary_of
from rushlight.parser.wants import is_scripted, is_wanted
from rushlight.world.creatures import ORDINALS, Character, Monster
from rushlight.world.facts import wording
from rushlight.world.perception import in_view
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.things import Item, Thing

Phrase = tuple[str, ...]
NUMBERS = {word: n for n, word in enumerate(words("one two three four five six seven eight nine ten"), 1)}
NUMBERS |= {"twelve": 12, "dozen": 12, "fifteen": 15, "twenty": 20, "fifty": 50, "hundred": 100}
PLACES = {word: n for n, word in enumerate(ORDINALS, 1)} | {"1st": 1, "2nd": 2, "3rd": 3, "last": -1, "other": 2}
PLACES |= {f"{n}th": n for n in range(4, 21)}
EVERY = ("all", "everything", "both", "each", "every")
LOOT = ("loot", "treasure", "valuables", "treasures")
EVERYWHERE = frozenset(
    words(
        "wall walls floor ground ceiling roof air dark darkness shadow shadows dust room here corner corners hand hands"
    )
)
PLAIN_WORDS = frozenset(
    words("is are was were it its you he she they has have had not no but or as so there who which")
)


class Named(NamedTuple):
    thing: Thing
    number: int = 0


def number_in(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else NUMBERS.get(word)


def distinction(thing: Thing) -> str:
    """What tells it from others in a question. Things alike in this are interchangeable."""
    if isinstance(thing, Doorway) and thing.latch:
        return f"the {thing.way.name} {thing.name.removeprefix('the ')}"
    if isinstance(thing, Item | Monster) and not getattr(thing, "proper", False):
        return f"the {thing.name.removeprefix('the ')}"
    return thing.name if isinstance(thing, Character) else thing.noun.text


class Nouns:
    """The things in view for one command."""

    def __init__(self, run: Run, memory: Memory, actor: Character, settled: dict[str, str]) -> None:
        self.run, self.memory, self.actor, self.settled = run, memory, actor, settled
        self.loosely = False  # whether a word from the room's prose will do

    @cached_property
    def things(self) -> list[Thing]:
        return in_view(self.run)

    @cached_property
    def prose_words(self) -> set[str]:
        """The words of all the prose that can be read here now."""
        if not can_see(self.run.hero):
            return set(EVERYWHERE)
        texts = [wording(self.run, it.text, it.origin) for it in self.things if not getattr(it, "disguised", False)]
        said = {*words(" ".join([self.run.room.name, wording(self.run, self.run.room.spec.text), *texts]))}
        return (said | {word.removesuffix("s") for word in said} | EVERYWHERE) - GRAMMAR_WORDS - PLAIN_WORDS

    def known_words(self) -> set[str]:
        return {word for thing in self.things for word in vocabulary_of(thing).every}

    def matching(self, phrase: Phrase, among: list[Thing]) -> list[tuple[int, Thing]]:
        asked = {*phrase}
        found = [(known.fit(phrase), it) for it in among if asked <= (known := vocabulary_of(it)).every]
        if found or len(phrase) == 1:
            return found
        return [
            (known.fit(phrase), it)
            for it in among
            if phrase[-1] in (known := vocabulary_of(it)).every and asked <= known.every | adjectives(it)
        ]

    def _preference(self, verb: Verb, thing: Thing) -> tuple[object, ...]:
        """Among things that are alike: the actor's own, and the one in use unless it is to be parted with."""
        if isinstance(thing, Item):
            keeps = verb.name in ("sell", "put", "throw") and not thing.spec.damage
            unlit = verb.wants == "unlit"
            mine = thing.holder == self.actor.id
            return (
                unlit and thing.light_left,
                mine if verb.name == "take" else not mine and not thing.burns_until,
                bool(thing.use) == keeps,
            )
        if isinstance(thing, Monster):
            return (thing.dead, thing is not likeliest_foe(self.run, self.actor), False)
        return (False, False, False)

    def choose(self, phrase: Phrase, found: list[tuple[int, Thing]], verb: Verb, first_object: bool) -> Thing:
        """The one that is meant, or a question."""
        if len(found) == 1:
            return found[0][1]
        if settled := next((it for _, it in found if it.id == self.settled.get(" ".join(phrase))), None):
            return settled
        found = [fit for fit in found if fit[0] >= BY_NOUN] or found
        scripted = [fit for fit in found if is_scripted(verb, fit[1])]
        wanted = [fit for fit in found if first_object and is_wanted(verb, fit[1])]
        found = [fit for fit in wanted if fit in scripted] or wanted + scripted or found
        found = [fit for fit in found if not getattr(fit[1], "is_scenery", False)] or found
        best = max(fit for fit, _ in found)
        # "Door" alone is every door's name, so an exact name does not settle it between two doors.
        doors = all(isinstance(it, Doorway) and it.latch for _, it in found)
        things = sorted(
            (it for fit, it in found if fit == best or (doors and phrase[-1] == "door")),
            key=lambda it: self._preference(verb, it),
        )
        if any(isinstance(it, Fixture) for it in things):  # the feature that describes an exit is the same thing
            things = [
                it
                for it in things
                if isinstance(it, Fixture) == (verb.name == "examine") or not isinstance(it, Fixture | Doorway)
            ] or things
        choices = {distinction(it): it for it in reversed(things)}
        if len(choices) == 1:
            return things[0]
        shown = {name: choices[name] for name in dict.fromkeys(distinction(it) for _, it in found) if name in choices}
        options = listing([f"({number}) {name}" for number, name in enumerate(shown, 1)], "or")
        raise Question(f"Which do you mean: {options}?", " ".join(phrase), tuple(it.id for it in shown.values()))

    def _pronoun(self, word: str) -> list[Thing]:
        memory = self.memory
        keys = (
            memory.them
            if word == "them" and memory.them
            else (memory.person,)
            if word in ("him", "her")
            else memory.it[:1]
        )
        things = [it for it in self.things if it.id in keys and (word != "it" or it.name == memory.it[1])]
        things = things or [it for it in self.things if word in ("it", "them") and (it.name,) == memory.it[1:]][:1]
        others: list[Thing] = [it for it in self.things if isinstance(it, Monster) and not it.dead]
        if not (things := things or others[: None if word == "them" else 1]):
            raise Unreadable("refused", f'It is not clear what "{word}" means just now. Use its name.')
        return things

    def nothing_called(self, phrase: Phrase) -> Unreadable:
        known = self.known_words() | GRAMMAR_WORDS
        stranger = next((word for word in phrase if word not in known and number_in(word) is None), "")
        name = " ".join(phrase)[:80]
        if not can_see(self.run.hero):
            return Unreadable("refused", f'You can find no "{name}" in the dark.', stranger)
        return Unreadable("refused", f'You see no "{name}" here.', stranger)

    def _owned(self, phrase: Phrase) -> list[tuple[int, Thing]]:
        """As in `bram's pack`."""
        for member in self.run.members:
            *first, last = words(member.name) or ("",)
            if phrase[: len(first) + 1] == (*first, f"{last}s") and (rest := phrase[len(first) + 1 :]):
                found = self.matching(rest, [*member.contents])
                return found or [(BY_NOUN, member)] * (rest[-1] in ("pack", "backpack", "gear", "things", "inventory"))
        return []

    def _by_place(self, place: int, phrase: Phrase, among: list[Thing]) -> list[Named]:
        things = [it for _, it in self.matching(phrase, among)]
        things = [it for it in things if not getattr(it, "dead", False)] or things
        numbered = [it for it in things if isinstance(it, Monster) and it.number]
        if numbered and place > 0:
            return [Named(it) for it in numbered if it.number == place][:1]
        return [Named(things[place - (place > 0)], 1)] if things and place <= len(things) else []

    def several(
        self, said: Phrase, verb: Verb, among: list[Thing], first_object: bool = True, lists: bool = True
    ) -> list[Named]:
        """What one phrase of a list names: one thing, or with `lists` all that a plural covers."""
        phrase = bare(said) or said
        if not (found := self.matching(phrase, among) or self._owned(phrase)):
            return self._indirectly(phrase, verb, among, first_object, lists)
        is_plural = all(phrase[-1] in vocabulary_of(it).plurals or getattr(it, "is_coin", False) for _, it in found)
        if is_plural and lists and verb.name != "examine":
            wanted = [it for _, it in found if is_wanted(verb, it)] or [it for _, it in found]
            own = [it for it in wanted if getattr(it, "holder", "") == self.actor.id and verb.name != "sell"]
            return [Named(it) for it in own or wanted]
        if is_plural and all(isinstance(it, Item) for _, it in found):
            found = found[:1]
        thing = self.choose(phrase, found, verb, first_object)
        single = isinstance(thing, Item) and not thing.is_coin and not phrase[-1].endswith("s")
        return [Named(thing, int(single))]

    def _indirectly(
        self, phrase: Phrase, verb: Verb, among: list[Thing], first_object: bool, lists: bool
    ) -> list[Named]:
        first, rest = phrase[0], phrase[1:]
        if not rest and first in ("it", "them", "him", "her", "that", "this"):
            return [Named(it) for it in self._pronoun("it" if first in ("that", "this") else first)]
        if lists and (first in EVERY or (not rest and first in LOOT)):
            return self._everything(phrase, verb, among)
        if rest and (number := number_in(first)):
            found = self.matching(rest, among)
            if enough := [
                fit for fit in found if isinstance(fit[1], Item) and fit[1].count >= number and is_wanted(verb, fit[1])
            ]:
                found = enough
            if found:
                return [Named(self.choose(rest, found, verb, first_object), number)]
        if rest and first in PLACES and (named := self._by_place(PLACES[first], rest, among)):
            return named
        if rest and (place := number_in(phrase[-1])) and (named := self._by_place(place, phrase[:-1], among)):
            return named
        if self.loosely and " ".join(phrase) in DIRECTION_WORDS:
            return [Named(self.run.get(Backdrop, DIRECTION_WORDS[" ".join(phrase)]))]
        if self.loosely and all(word in self.prose_words or word in DIRECTION_WORDS for word in phrase):
            # An adjective from the prose does not stop the noun from naming its feature.
            if rest and (found := self.matching(phrase[-1:], [it for it in among if not isinstance(it, Item)])):
                return [Named(self.choose(phrase, found, verb, first_object))]
            return [Named(self.run.get(Backdrop, " ".join(phrase)))]
        raise self.nothing_called(phrase)

    def _everything(self, phrase: Phrase, verb: Verb, among: list[Thing]) -> list[Named]:
        loot = phrase[-1] in LOOT
        if phrase[1:] and not loot:
            things = [it for _, it in self.matching(phrase[1:], among)]
            if not things:
                raise self.nothing_called(phrase[1:])
            return [Named(it) for it in [it for it in things if is_wanted(verb, it)] or things]
        items = [it for it in among if isinstance(it, Item)]
        if verb.name == "examine":
            chosen = [it for it in among if isinstance(it, Fixture) and not it.is_scenery] + [
                it for it in items if it.holder not in self.run.party
            ]
        elif verb.name == "sell":
            chosen = [
                it for it in items if it.holder in self.run.party and it.spec.value and not it.is_coin and not it.use
            ]
        elif verb.name == "take":
            chosen = [
                it for it in items if it.holder != self.actor.id and (among is not self.things or is_wanted(verb, it))
            ]
        else:
            chosen = [it for it in items if it.holder == self.actor.id and it.use != "worn"]
        if not (named := [Named(it) for it in chosen if not loot or (isinstance(it, Item) and it.spec.value)]):
            raise Unreadable(
                "refused",
                f"There is nothing here to {verb.name}." if can_see(self.run.hero) else "It is too dark to see.",
            )
        return named

    def listed(self, said: Phrase, fixed: tuple[bool, ...], verb: Verb, among: list[Thing]) -> list[Named]:
        """All that a list names, as in `sword, shield and 3 torches` or `all but the rope`."""
        chosen: dict[Thing, Named] = {}
        start, excepting = 0, False
        for at, word in enumerate((*said, ",")):
            if at < len(said) and (fixed[at] or word not in (",", "and", "but", "except")):
                continue
            if phrase := tuple(it for it in said[start:at] if not (excepting and it == "for")):
                if excepting:
                    spared = self.matching(bare(phrase) or phrase, self.things) or [
                        (0, it.thing) for it in self.several(phrase, verb, self.things)
                    ]
                    chosen = {
                        thing: named for thing, named in chosen.items() if all(thing is not it for _, it in spared)
                    }
                else:
                    chosen |= {named.thing: named for named in self.several(phrase, verb, among)}
            start, excepting = at + 1, excepting or word in ("but", "except")
        if not chosen:
            raise Unreadable("refused", f"That leaves nothing to {verb.name}.")
        return list(chosen.values())
