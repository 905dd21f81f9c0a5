"""What the lexers may ask about the names in scope. Each answer is plain data, so that a tree can be kept with it."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from rushlight.content.verbs import Verb, implied_verbs
from rushlight.english.text import words
from rushlight.parser.manner import MANNER_WORDS
from rushlight.parser.qualifiers import adjectives
from rushlight.parser.shapes import GRAMMAR_WORDS
from rushlight.parser.tree import Form
from rushlight.parser.view import LIGHTS, THEMSELVES, View, possessive
from rushlight.parser.wants import is_scripted
from rushlight.rules import hands
from rushlight.world.creatures import is_ours
from rushlight.world.items import Item
from rushlight.world.places import Doorway
from rushlight.world.things import Thing
from rushlight.world.vocabulary import EXACTLY, Phrase

SPLITTING_WORDS = GRAMMAR_WORDS | MANNER_WORDS
RECIPIENTS = frozenset(["to", "him", "her", "them", "up"])


class Who(Enum):
    """What a name at the head of a command stands for."""

    COMPANION = auto()  # or the hero
    STRANGER = auto()
    SOMETHING = auto()
    NOTHING = auto()


@lru_cache(maxsize=8192)
def _awkward(names: tuple[str, ...]) -> tuple[Phrase, ...]:
    risky = (it for it in names if {*it} & {*".,;:!?"} or {*words(it)} & SPLITTING_WORDS)
    return tuple(words(name) for name in risky if len(words(name)) > 1)


def awkward_names(view: View, said: frozenset[str]) -> list[Phrase]:
    """The names made of these words that grammar could split, by a mark or by a word such as `and` or `in`."""
    names = [*_awkward(tuple(view.run.rules.items)), *(name for it in view.things for name in _awkward(it.names))]
    return [name for name in names if said.issuperset(name)]


def who_is(view: View, name: Phrase) -> Who:
    if person := view.person_called(name):
        return Who.COMPANION if person.id in view.run.party else Who.STRANGER
    return Who.SOMETHING if view.matching(name) else Who.NOTHING


def is_a_companion(view: View, word: str) -> bool:
    return any(words(member.name)[:1] == (word,) for member in view.run.members[1:])


def has_a_listener(view: View) -> bool:
    return any(it.spec.topics and it.aware for it in view.creatures)


def begins_a_name(view: View, word: str) -> bool:
    """Of something in view, or of a spell."""
    if any(word in thing.vocabulary.every or word in adjectives(thing) for thing in view.things):
        return True
    return (word,) in (*LIGHTS, *THEMSELVES) or any(words(name)[:1] == (word,) for name in view.spells())


def can_be_listed(view: View, phrase: Phrase) -> bool:
    """In `take rope and spike`, the word after `and` is a noun although it could be a verb."""
    fits = [fit for fit in view.matching(phrase) if not isinstance(fit.thing, Doorway)]
    is_named = any(fit.closeness == EXACTLY or len(phrase) == 1 for fit in fits)
    return phrase != ("light",) and (is_named or " ".join(phrase) in view.run.rules.item_names)


def length_of_owner(view: View, phrase: Phrase) -> int:
    """How many of a phrase's first words name someone who owns the rest, as in `bram's spear`."""
    for member in view.run.members:
        if phrase[: len(owner := possessive(member.name))] == owner:
            return len(owner)
    return int(phrase[0].endswith("s") and bool(view.matching((phrase[0][:-1],), view.creatures)))


def needs_aid(thing: Thing) -> bool:
    return thing.dying if is_ours(thing) else is_scripted(implied_verbs()[Form.HEALING], thing)


def _is_first_aid(view: View, phrase: Phrase, text: str) -> bool:
    """`help bram` and `save bram` are about Bram while he is dying."""
    return any(needs_aid(fit.thing) for fit in view.matching(phrase))


def _names_a_weapon_to_load(view: View, phrase: Phrase, text: str) -> bool:
    """`load crossbow` is about the weapon, and not a save. Nor is `load the idol into the basket`."""
    if not {"into", "onto"}.isdisjoint(phrase):
        return True
    return any(isinstance(it, Item) and "loading" in it.spec.properties for _, it in view.matching(phrase))


def _is_reloading_a_weapon(view: View, phrase: Phrase, text: str) -> bool:
    weapon = hands.weapon_in_hand(view.run.hero)
    return not text and weapon is not None and weapon.unloaded and not view.run.outcome


def _is_handing_over(view: View, phrase: Phrase, text: str) -> bool:
    """`give torch` makes one. `give bram the torch` and `give torch to bram` are the game's own."""
    run, text = view.run, text.removeprefix("me ")
    present = [*run.members, *run.room.monsters]
    takers = RECIPIENTS | {word for it in present for name in it.names for word in words(name)}
    return not run.adventure.find_lot(text) and not takers.isdisjoint(words(text))


UNLESS: dict[str, Callable[[View, Phrase, str], bool]] = {
    "first aid": _is_first_aid,
    "a weapon to load": _names_a_weapon_to_load,
    "reloading a weapon": _is_reloading_a_weapon,
    "handing over": _is_handing_over,
    "the adventure's own": lambda view, phrase, text: "inspect" in view.run.adventure.file.verbs,
}


def gives_way(view: View, verb: Verb, phrase: Phrase, text: str) -> bool:
    """Whether the words after a verb of free text show that another verb is meant."""
    return UNLESS[verb.unless](view, phrase, text)


def is_answered_by(view: View, verb: Verb, phrase: Phrase) -> bool:
    """Whether the adventure gives the verb a meaning on something of this name."""
    return any(is_scripted(verb, fit.thing) for fit in view.matching(phrase))
