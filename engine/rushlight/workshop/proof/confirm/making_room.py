"""What a party that follows a route should drop, when it has no slots for what it needs."""

from collections.abc import Callable

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import tests_in
from rushlight.content.things import ItemKind
from rushlight.rules import slots
from rushlight.workshop.proof.route import Route
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.run import Run

KEPT_TO_THE_LAST = frozenset(["flint", "pouch"])


def last_uses(adventure: Adventure, route: Route) -> dict[str, int]:
    """For each kind of item, the index of the last step that may need it: by name, as a key, or for a condition."""
    asked_in: dict[str, list[str]] = {}  # by room, with "" for anywhere
    for at, _, condition in adventure.conditions_asked:
        lots = [test.name for test in tests_in(condition) if test.kind == "carrying"]
        asked_in.setdefault(str(at[1]) if at[0] == "rooms" else "", []).extend(lots)
    uses: dict[str, int] = {}
    for index, step in enumerate(route):
        way = adventure.ways[step.room].get(step.thing)
        door = adventure.doors.get(step.thing) or adventure.doors.get(f"{step.room}/{step.thing}") or (way and way.door)
        lots = [*asked_in.get(step.room, ()), *asked_in.get(step.to, ()), *(door.spec.key if door else ())]
        uses |= dict.fromkeys([step.thing, step.other, *(adventure.lot(lot).kind for lot in lots)], index)
    return uses | {adventure.lot(lot).kind: len(route) for lot in asked_in.get("", ())}


def _reluctance(item: Item) -> tuple[bool, bool, bool, int]:
    """Packed things go before those in use, and light last of all. Of the rest, the bulkiest goes first."""
    spec = item.spec
    is_vital = bool(spec.burns) or not KEPT_TO_THE_LAST.isdisjoint(spec.properties)
    return is_vital, bool(item.use), bool(spec.damage or item.triggers), -spec.slots


def _is_worn_pack(item: Item) -> bool:
    """It takes no slot, and makes some free."""
    return bool(item.use) and "pack" in item.spec.properties


def _spare_items(member: Creature, is_needed: Callable[[str], bool]) -> list[Item]:
    spare = [item for item in member.contents if not is_needed(item.kind) and item.spec.slots]
    return sorted((item for item in spare if not _is_worn_pack(item)), key=_reluctance)


def _could_fit(member: Creature, wanted: ItemKind, spare: list[Item]) -> bool:
    kept = [(item.spec, item.count, bool(item.use)) for item in member.contents if item not in spare]
    return slots.weigh(member.run.rules, [*kept, (wanted, 1, False)]).slots <= slots.limit(member)


def has_room_for(run: Run, wanted: ItemKind) -> bool:
    return any(not slots.shortfall(member, wanted, 1) for member in run.standing)


def next_to_drop(run: Run, wanted: ItemKind, is_needed: Callable[[str], bool]) -> tuple[str, str]:
    """The command that does most towards making room for one more of an item, and the kind that it drops; or blanks."""
    options = []
    for member in run.standing:
        spare = _spare_items(member, is_needed)
        if spare and _could_fit(member, wanted, spare):
            options.append((member, spare[0]))
    if not options:
        return "", ""
    member, item = min(options, key=lambda it: (_reluctance(it[1])[0], slots.shortfall(it[0], wanted, 1)))
    name = (item.spec.many if item.count > 1 else item.name).lower()
    return f"drop {name}" if member.is_hero else f"{member.name.lower()}, drop {name}", item.kind
