"""Doors, lids and secrets."""

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Test
from rushlight.content.language import NameOf
from rushlight.content.values import Names
from rushlight.content.ways import Door
from rushlight.script.defining import each, primitive_effect, primitive_test
from rushlight.script.logic import Change, Is, Need, Ops

DOORS = each(NameOf.DOOR)


def _becomes(door: Door, **facts: int) -> Ops:
    return tuple(Change((kind, door.key), value) for kind, value in facts.items())


@primitive_effect(
    "open",
    Names,
    manual="Opens doors and lids, by name or id, undoing any lock or bar.",
    refers_to=DOORS,
    is_local=True,
)
def open_doors(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    ops: Ops = ()
    for name in names:
        ops += _becomes(adventure.door(name, room), open=1, unlocked=1, unbarred=1)
    return ops


@primitive_effect(
    "close", Names, manual="Shuts doors and lids, and bars again one that was `barred`.", refers_to=DOORS, is_local=True
)
def close_doors(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    ops: Ops = ()
    for name in names:
        door = adventure.door(name, room)
        ops += _becomes(door, open=0, unbarred=0) if door.spec.barred else _becomes(door, open=0)
    return ops


@primitive_effect(
    "unlock", Names, manual="Undoes the lock or bar of doors and lids, and opens none.", refers_to=DOORS, is_local=True
)
def unlock_doors(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    ops: Ops = ()
    for name in names:
        ops += _becomes(adventure.door(name, room), unlocked=1, unbarred=1)
    return ops


@primitive_effect(
    "lock",
    Names,
    manual="Shuts and locks doors and lids, or bars one that has no key or `pick`.",
    refers_to=DOORS,
    is_local=True,
)
def lock_doors(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    ops: Ops = ()
    for name in names:
        door = adventure.door(name, room)
        has_a_lock = door.spec.key or door.spec.pick
        ops += _becomes(door, open=0, unbarred=1, unlocked=0) if has_a_lock else _becomes(door, open=0, unbarred=0)
    return ops


@primitive_effect(
    "reveal",
    Names,
    manual="Shows a secret or hidden exit, or a hidden feature: `north`, `niche`, or `crypt/north` for another room's.",
    refers_to=each(NameOf.SECRET),
    is_local=True,
)
def reveal(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    return tuple(Change(("revealed", *adventure.secret(name, room))) for name in names)


@primitive_test("open", "open portcullis", manual="the door or lid is open", refers_to=NameOf.DOOR)
def is_open(adventure: Adventure, room: str, test: Test) -> Need:
    return Is(("open", adventure.door(test.name, room).key))
