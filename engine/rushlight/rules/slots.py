"""Gear slots: what a load comes to, with the backpack's free slots and the coins' pouches."""

from collections.abc import Iterable
from typing import NamedTuple

from rushlight.content.rulebook import Ruleset
from rushlight.content.things import ItemKind
from rushlight.world.creatures import Character


class Load(NamedTuple):
    slots: int
    loose_coins: int


def slot_limit(rules: Ruleset, strength: int) -> int:
    return max(strength, rules.numbers.least_slots)


def weigh(rules: Ruleset, stacks: Iterable[tuple[ItemKind, int, bool]]) -> Load:
    """The load of some stacks, each with its count and whether it is worn or held."""
    numbers = rules.numbers
    outside = packed = coins = 0
    pouches, has_pack = 1, False
    part_stacks: dict[int, tuple[ItemKind, int]] = {}
    for spec, count, in_use in stacks:
        if qualities := spec.properties:
            if "coin" in qualities:
                coins += count
                continue
            if in_use and "pack" in qualities:
                has_pack = True
                continue
            pouches += count * ("pouch" in qualities)
        if in_use:
            outside += spec.slots * count
        elif spec.stack == 1:
            packed += spec.slots * count
        else:
            part_stacks[id(spec)] = spec, count + part_stacks.get(id(spec), (spec, 0))[1]
    for spec, count in part_stacks.values():
        packed += spec.slots * -(-count // spec.stack)
    loose = max(0, coins - pouches * numbers.coins_per_slot)
    packed += -(-loose // numbers.coins_per_slot)
    free = min(packed, numbers.pack_slots) // numbers.pack_free_every if has_pack else 0
    return Load(outside + packed - free, loose)


def load(member: Character) -> Load:
    return weigh(member.run.rules, [(item.spec, item.count, bool(item.use)) for item in member.contents])


def limit(member: Character) -> int:
    return slot_limit(member.run.rules, member.score("str"))


def excess(member: Character) -> int:
    """How many slots over the limit they are."""
    return max(0, load(member).slots - limit(member)) if member.run.applies("slots") else 0


def shortfall(member: Character, spec: ItemKind, count: int) -> int:
    """How many more slots they would need to pack these."""
    if not member.run.applies("slots"):
        return 0
    stacks = [(item.spec, item.count, bool(item.use)) for item in member.contents]
    if "pack" in spec.properties and not member.having("pack"):
        stacks.append((spec, 1, True))
        count -= 1
    return max(0, weigh(member.run.rules, [*stacks, (spec, count, False)]).slots - limit(member))


def room_for(member: Character, spec: ItemKind, count: int) -> int:
    """How many of these they can pack."""
    if not shortfall(member, spec, count):
        return count
    fits, too_many = 0, count
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        fits, too_many = (fits, middle) if shortfall(member, spec, middle) else (middle, too_many)
    return fits


def slots_for_gear(rules: Ruleset, lots: list[tuple[str, int]], coins: int) -> int:
    """The slots that a new hero's gear takes, with their pack, armor, shield and first weapon in use."""
    stacks, used = [(rules.items["gp"], coins, False)], set[str]()
    unpacked = [(it.kind, it.number.bounds[1] * n) for k, n in lots for it in map(rules.lot, rules.items[k].contains)]
    for kind, count in [lot for lot in lots if not rules.items[lot[0]].contains] + unpacked:
        spec = rules.items[kind]
        role = "weapon" if spec.damage else "armor" if spec.ac else kind * bool({"worn", "shield"} & {*spec.properties})
        in_use = bool(role) and role not in used
        used.add(role)
        stacks += [(spec, int(in_use), True)] * in_use + [(spec, count - in_use, False)]
    return weigh(rules, stacks).slots
