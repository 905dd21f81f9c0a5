"""What an adventure's puzzles depend on, and so no ruling may move, destroy or open."""

from functools import lru_cache
from typing import NamedTuple

from rushlight.content.adventure import Adventure, is_a_container
from rushlight.content.dungeon import Feature
from rushlight.content.language import NameOf
from rushlight.content.references import items_asked_for
from rushlight.content.walking import names_in
from rushlight.english.text import words


class Pins(NamedTuple):
    named: frozenset[str]  # whatever a trigger's `with` or a secret's `sign` names
    items: dict[str, int]  # by kind, with the most that is asked for at once
    creatures: frozenset[str]
    conditions: frozenset[str]  # those that an `if` asks about
    own_nouns: frozenset[str]  # for its own items, so that a word of the prose is not picked up and taken for one


@lru_cache(maxsize=16)
def pins_of(adventure: Adventure) -> Pins:
    steps, tests = adventure.steps, adventure.tests
    named = {name for _, it in adventure.definitions for key in ("with_", "sign") for name in vars(it).get(key, ())}

    def tested(*kinds: NameOf) -> set[str]:
        return {test.name for test in tests if test.definition.refers_to in kinds}

    items = dict.fromkeys(items_asked_for(adventure), 1)
    for lot in filter(None, map(adventure.find_lot, named | tested(NameOf.ITEM, NameOf.ITEMS, NameOf.THING))):
        items[lot.kind] = max(items.get(lot.kind, 1), lot.number.bounds[1])
    creatures = (
        named | tested(NameOf.CREATURE, NameOf.THING) | names_in(steps, NameOf.CREATURE) | {step.who for step in steps}
    )
    conditions = tested(NameOf.TRAIT, NameOf.CONDITION)
    nouns = frozenset(
        word for kind in items.keys() & adventure.file.items for word in words(kind.partition(" of ")[0])[-1:]
    )
    return Pins(frozenset(named), items, frozenset(creatures - {""}), frozenset(conditions), nouns)


def has_a_part_to_play(feature: Feature) -> bool:
    """Whether its author has written more for it than a description."""
    holds = feature.hides or is_a_container(feature) or feature.water
    locks = feature.key or feature.pick or feature.force or feature.barred or feature.trap
    return bool(holds or locks or feature.on or feature.read or feature.lore or feature.if_ or feature.hidden)
