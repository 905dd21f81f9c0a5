"""For a file with errors: the rooms that nothing would lead to, even with its faulty exits mended."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.located import trail
from rushlight.english.text import fold, keyword
from rushlight.workshop.proof.explain.finding import Finding

MOST_ROOMS = 20  # reported one by one
MOST_GUESSES = 20  # at which room a misspelt name means


def unreachable_rooms(reasons: Iterable[tuple[str, str]], number: int) -> Iterator[Finding]:
    """`reasons` has each room, and why. It is not read past those that are reported."""
    for index, (room, why) in enumerate(reasons):
        if index == MOST_ROOMS:
            yield Finding(("rooms", room), f'the room "{room}" is unreachable, and so are {number - index - 1} more.')
            return
        yield Finding(("rooms", room), f'the room "{room}" is unreachable: {why}')


def _parts(data: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(data, dict):
        return data.items()
    return enumerate(data) if isinstance(data, list) else ()


def _words_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield fold(data)
    for _, value in _parts(data):
        yield from _words_in(value)


def _rooms_moved_to(data: Any) -> Iterator[str]:
    for key, value in _parts(data):
        is_a_move = isinstance(key, str) and keyword(key) in ("move", "put")
        yield from _words_in(value) if is_a_move else _rooms_moved_to(value)


def _faulty_exits(adventure: Adventure) -> Iterator[tuple[str, list[Any]]]:
    """Each room that has more exits written than could be read, with all that is written for them."""
    rooms = adventure.rooms
    for holder, key in trail(adventure.data, ["rooms"]):
        for written, data in holder[key].items() if isinstance(holder[key], dict) else ():
            room = fold(written)
            if room not in rooms or not isinstance(data, dict):
                continue
            exits = [value for name, value in data.items() if get_close_matches(keyword(name), ["exits"])]
            sound = sum(way.to in rooms or bool(way.blocked and not way.to) for way in rooms[room].exits.values())
            if sum(len(ways) for ways in exits if ways) > sound:
                yield room, exits


def _links(adventure: Adventure) -> dict[str, list[str]]:
    """Where each room leads, taking any word in a faulty exit that is like a room's name as a way there and back."""
    rooms = adventure.rooms
    links = {
        room: [to for way in ways.values() for to in way.destinations if to in rooms]
        for room, ways in adventure.ways.items()
    }
    guesses_left = MOST_GUESSES
    for room, exits in _faulty_exits(adventure):
        for word in _words_in(exits):
            meant = [word]
            if word not in rooms:
                guesses_left -= 1
                meant = get_close_matches(word[:80], rooms, 1) if guesses_left > 0 else []
            for to in meant:
                links[room].append(to)
                links[to].append(room)
    return links


def unlinked_rooms(adventure: Adventure) -> Iterator[Finding]:
    rooms = adventure.rooms
    if adventure.start not in rooms:
        return
    links = _links(adventure)
    camps = adventure.file.base.camps if adventure.file.base else ()
    queue = [room for room in (adventure.start, *camps, *_rooms_moved_to(adventure.data)) if room in rooms]
    reached = set(queue)
    while queue:
        fresh = set(links[queue.pop()]) - reached
        reached |= fresh
        queue += fresh
    lost = [room for room in rooms if room not in reached]
    why = "no exit leads to it. Add one, from a room that can be reached."
    yield from unreachable_rooms(((room, why) for room in lost), len(lost))
