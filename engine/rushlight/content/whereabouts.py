"""Which kinds of item a name stands for, and the rooms where the things of a name are at the start."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from rushlight.content.adventure import Adventure
from rushlight.content.sorts import sort_called


def kinds_of(adventure: Adventure, name: str) -> list[str]:
    if name not in adventure.item_names and (sort := sort_called(name)):
        return [kind for kind, spec in adventure.items.items() if sort.fits(spec, adventure.rules.lexicon)]
    return [lot.kind] if (lot := adventure.find_lot(name)) else []


def _with_contents(adventure: Adventure, lots: Iterable[str]) -> Iterator[str]:
    for lot in map(adventure.lot, lots):
        yield lot.kind
        yield from _with_contents(adventure, adventure.items[lot.kind].contains)


@lru_cache(maxsize=16)
def _rooms_by_item(adventure: Adventure) -> dict[str, list[str]]:
    rooms: dict[str, list[str]] = {}
    for key, room in adventure.rooms.items():
        lots = [*room.items, *(lot for feature in room.features.values() for lot in feature.contains or ())]
        lots += [lot for it in room.monsters + room.people for lot in it.carries + adventure.monsters[it.kind].carries]
        for kind in dict.fromkeys(_with_contents(adventure, lots)):
            rooms.setdefault(kind, []).append(key)
    return rooms


def starting_rooms(adventure: Adventure, name: str) -> list[str]:
    """Of an item, a creature, a container or a room."""
    lot = adventure.find_lot(name)
    rooms = [*(_rooms_by_item(adventure).get(lot.kind, ()) if lot else ())]
    rooms += [room for room, _ in adventure.lairs.get(name, ())]
    with suppress(ValueError):
        holder = adventure.holder(name)
        rooms += {"feature": [holder.room], "room": [holder.name]}.get(holder.sort, [])
    return rooms


def thing_and_place(adventure: Adventure, text: str) -> tuple[str, str]:
    """From `stones on plate`, or from `stones` with no place."""
    found = None if adventure.find_lot(text) else re.fullmatch(r"(.+) (?:in|on) (.+)", text)
    return (found[1], found[2]) if found else (text, "")
