"""Gear slots: what a load comes to, with the backpack's free slots and the coins' pouches."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rushlight.content.rulebook import Ruleset
from rushlight.content.things import ItemKind
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.things import Holder, Receptacle, until_changed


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


def _stacks(holder: Holder) -> list[tuple[ItemKind, int, bool]]:
    """What is in a container weighs as much as it would outside."""
    stacks = [(item.spec, item.count, bool(item.use)) for item in holder.contents]
    for item in holder.contents:
        if item.items and not item.spec.weightless:
            stacks += _stacks_in(item)
    return stacks


@cache
def _packed_coin(to_a_slot: int) -> ItemKind:
    return ItemKind(stack=to_a_slot)


def _stacks_in(container: Holder) -> list[tuple[ItemKind, int, bool]]:
    """Coins in one need no pouch, and are not loose."""
    coin = _packed_coin(container.run.rules.numbers.coins_per_slot)
    return [(coin if "coin" in spec.properties else spec, count, False) for spec, count, _ in _stacks(container)]


def weight_in(container: Holder) -> int:
    return weigh(container.run.rules, _stacks_in(container)).slots


def fits_in(container: Receptacle, item: Item) -> bool:
    if container.spec.capacity is None:
        return True
    spec = _packed_coin(item.run.rules.numbers.coins_per_slot) if item.is_coin else item.spec
    stacks = [*_stacks_in(container), (spec, item.count, False), *([] if spec.weightless else _stacks_in(item))]
    return weigh(item.run.rules, stacks).slots <= container.spec.capacity


@until_changed
def load(member: Creature) -> Load:
    return weigh(member.run.rules, _stacks(member))


def limit(member: Creature) -> int:
    return slot_limit(member.run.rules, member.score("str"))


@until_changed
def excess(member: Creature) -> int:
    """How many slots over the limit they are."""
    return max(0, load(member).slots - limit(member)) if member.run.applies("slots") else 0


def wears_pack(member: Creature) -> bool:
    return any("pack" in item.spec.properties for item in member.in_use)


def shortfall(member: Creature, spec: ItemKind, count: int, inside: Item | None = None) -> int:
    """How many more slots they would need to pack these, with whatever is `inside` an item."""
    if not member.run.applies("slots"):
        return 0
    stacks = _stacks(member) + (_stacks_in(inside) if inside and not inside.spec.weightless else [])
    if "pack" in spec.properties and not wears_pack(member):
        stacks.append((spec, 1, True))
        count -= 1
    return max(0, weigh(member.run.rules, [*stacks, (spec, count, False)]).slots - limit(member))


def would_overload(member: Creature, container: Item) -> bool:
    return bool(container.items and shortfall(member, container.spec, 1, inside=container))


def room_for(member: Creature, spec: ItemKind, count: int) -> int:
    """How many of these they can pack."""
    if not shortfall(member, spec, count):
        return count
    fits, too_many = 0, count
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        fits, too_many = (fits, middle) if shortfall(member, spec, middle) else (middle, too_many)
    return fits


def _place_on_body(kind: str, spec: ItemKind) -> str:
    """What an item would be in use as, or "" if it is only ever packed."""
    if spec.damage or spec.ac:
        return "weapon" if spec.damage else "armor"
    return kind if "worn" in spec.properties or "shield" in spec.properties else ""


def slots_for_gear(rules: Ruleset, lots: list[tuple[str, int]], coins: int) -> int:
    """The slots that a new hero's gear takes, with their pack, armor, shield and first weapon in use."""
    gear = [(kind, count) for kind, count in lots if not rules.items[kind].kit]
    for kit, count in lots:
        gear += [(part.kind, part.number.bounds[1] * count) for part in map(rules.lot, rules.items[kit].kit)]
    stacks, filled = [(rules.items["gp"], coins, False)], {""}
    for kind, count in gear:
        spec = rules.items[kind]
        if (place := _place_on_body(kind, spec)) not in filled:
            filled.add(place)
            stacks.append((spec, 1, True))
            count -= 1
        stacks.append((spec, count, False))
    return weigh(rules, stacks).slots
