"""The words that single a thing out without naming it: numbers, places in a row, and how it is just now."""

from rushlight.english.text import words
from rushlight.rules.targets import MOST_HURT_FIRST
from rushlight.world.creatures import ORDINALS, Creature, is_stranger
from rushlight.world.items import Item
from rushlight.world.places import Doorway
from rushlight.world.things import Thing

NUMBERS = {word: n for n, word in enumerate(words("one two three four five six seven eight nine ten"), 1)}
NUMBERS |= {"twelve": 12, "dozen": 12, "fifteen": 15, "twenty": 20, "fifty": 50, "hundred": 100}
PLACES = {word: n for n, word in enumerate(ORDINALS, 1)} | {"1st": 1, "2nd": 2, "3rd": 3, "last": -1, "other": 2}
PLACES |= {f"{n}th": n for n in range(4, 21)}


def number_in(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else NUMBERS.get(word)


def _frailty(creature: Creature) -> tuple[int, float]:
    """As far as it shows: the wounds, and then the kind."""
    return MOST_HURT_FIRST.index(creature.wounds), creature.spec.hd


def _among_foes(creature: Creature) -> set[str]:
    foes = creature.run.foes
    is_biggest = all(it.spec.hd <= creature.spec.hd for it in foes)
    is_weakest = all(_frailty(it) >= _frailty(creature) for it in foes)
    is_furthest = all(it.position <= creature.position for it in foes)
    return {
        *["big", "biggest", "large", "largest", "strongest", "toughest"] * is_biggest,
        *["little", "small", "smallest"] * all(it.spec.hd >= creature.spec.hd for it in foes),
        *["left"] * (foes[:1] == [creature]),
        *["right"] * (foes[-1:] == [creature]),
        *["weakest"] * is_weakest,
        *["furthest", "farthest"] * is_furthest,
        *["foremost"] * all(it.position >= creature.position for it in foes),
        *["same"] * (creature.run.hero.last_target == creature.id),
    }


def adjectives(thing: Thing) -> set[str]:
    """The words for how it is just now."""
    found: set[str] = set()
    if isinstance(thing, Item):
        found |= {thing.condition, thing.use or "packed", "carried" if thing.holder in thing.run.party else "dropped"}
        found |= {"burning"} if thing.burns_until else {"unlit"}
        found |= set() if thing.burns_until or (thing.use and not thing.spec.burns) else {"spare", "other", "another"}
        is_a_find = bool(thing.site or thing.spec.bonus) and thing.holder in thing.run.party
        found |= {"old", "own"} if thing.holder in thing.run.party and not (thing.spec.burns or is_a_find) else set()
        found |= set() if thing.condition or thing.issued_to else {"new", "fresh"}
    elif is_stranger(thing) and not thing.disguised:
        found |= (
            {"dead"}
            if thing.dead
            else {*words(thing.wounds), thing.alert, thing.overcome, "nearest", "closest", "remaining"}
        )
        found |= {"wounded", "injured", "hurt"} if 0 < thing.hp < thing.max_hp else set()
        found |= {"sleeping"} if thing.alert == "asleep" else set()
        found |= {"cowering"} if thing.beaten else set()
        found |= {"scheming"} if thing.intent else set()
        found |= {"casting"} if thing.spells else set()
        found |= {*thing.conditions, *_among_foes(thing)}
    elif latch := getattr(thing, "latch", None):
        found |= {latch.state, "closed" if latch.state != "open" else ""}
        found |= {"behind"} if isinstance(thing, Doorway) and thing.way.name == thing.run.came_by else set()
    return found
