"""What a party that follows a route should drop, when it has no slots for what it needs."""

from rushlight.content.adventure import Adventure
from rushlight.content.language import Watches
from rushlight.content.references import tests_of
from rushlight.content.things import ItemKind
from rushlight.rules import slots
from rushlight.workshop.proof.route import Route
from rushlight.world.creatures import Creature
from rushlight.world.run import Run
from rushlight.world.things import Item

KEPT_TO_THE_LAST = frozenset(["flint", "pouch"])


def kinds_needed(adventure: Adventure, steps: Route) -> set[str]:
    """The items that some steps use, or that they may need as keys or to meet a condition."""
    lots = [test.name for test in tests_of(adventure) if test.definition.watches is Watches.CARRIED]
    for step in steps:
        way, feature = adventure.ways[step.room].get(step.thing), adventure.rooms[step.room].features.get(step.thing)
        door = adventure.doors.get(step.thing) or (way.door if way else None)
        lots += door.spec.key if door else feature.key if feature else ()
    named = {name for step in steps for name in (step.thing, step.other)}
    return named | {adventure.lot(lot).kind for lot in lots}


def _reluctance(item: Item) -> tuple[bool, bool, bool, int]:
    """Packed things go before those in use, and light last of all. Of the rest, the bulkiest goes first."""
    spec = item.spec
    is_vital = bool(spec.burns) or not KEPT_TO_THE_LAST.isdisjoint(spec.properties)
    return is_vital, bool(item.use), bool(spec.damage or item.triggers), -spec.slots


def _is_worn_pack(item: Item) -> bool:
    """It takes no slot, and makes some free."""
    return bool(item.use) and "pack" in item.spec.properties


def _spare_items(member: Creature, needed: set[str]) -> list[Item]:
    spare = [item for item in member.contents if item.kind not in needed and item.spec.slots]
    return sorted((item for item in spare if not _is_worn_pack(item)), key=_reluctance)


def _could_fit(member: Creature, wanted: ItemKind, spare: list[Item]) -> bool:
    kept = [(item.spec, item.count, bool(item.use)) for item in member.contents if item not in spare]
    return slots.weigh(member.run.rules, [*kept, (wanted, 1, False)]).slots <= slots.limit(member)


def has_room_for(run: Run, wanted: ItemKind) -> bool:
    return any(not slots.shortfall(member, wanted, 1) for member in run.standing)


def next_to_drop(run: Run, wanted: ItemKind, needed: set[str]) -> str:
    """The command that does most towards making room for one more of an item, or "" if none would ever do."""
    options = []
    for member in run.standing:
        spare = _spare_items(member, needed)
        if spare and _could_fit(member, wanted, spare):
            options.append((member, spare[0]))
    if not options:
        return ""
    member, item = min(options, key=lambda it: (_reluctance(it[1])[0], slots.shortfall(it[0], wanted, 1)))
    name = (item.spec.many if item.count > 1 else item.name).lower()
    return f"drop {name}" if member.is_hero else f"{member.name.lower()}, drop {name}"
