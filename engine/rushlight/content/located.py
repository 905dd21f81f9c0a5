"""Text, lists and mappings that remember where in a file they were written."""

from collections.abc import Sequence
from typing import Any

from rushlight.content.problems import FilePlace
from rushlight.english.text import keyword

Location = Sequence[str | int]


class Map(dict[str, Any]):
    """A mapping, with the places of each key and value."""

    blanks: frozenset[str] = frozenset()  # the keys with nothing after them, as against `null`

    def __init__(self, place: FilePlace) -> None:
        self.place = place
        self.places: dict[str, tuple[FilePlace, FilePlace]] = {}


class Seq(list[Any]):
    """A list, with the place of each entry."""

    def __init__(self) -> None:
        self.places: list[FilePlace] = []


def trail(data: Any, location: Location) -> list[tuple[Any, Any]]:
    """The containers and keys that lead to a location, as far as the data goes."""
    steps: list[tuple[Any, Any]] = []
    for part in location:
        key: str | int | None = part
        if isinstance(part, int):
            if not isinstance(data, list):
                continue  # one value was written where a list may stand
            key = part if part < len(data) else None
        elif not isinstance(data, dict):
            key = None
        elif part not in data:
            key = next((written for written in data if keyword(written) == keyword(part)), None)
        if key is None:
            break
        steps.append((data, key))
        data = data[key]
    return steps


def locate(data: Any, location: Location, at_key: bool = False) -> FilePlace:
    """Where a value was written. A mapping or list is placed at its key, where a reader would look."""
    for holder, key in reversed(trail(data, location)):
        if isinstance(holder, Seq):
            return holder.places[int(key)]
        if isinstance(holder, Map) and key in holder.places:
            return holder.places[key][0 if at_key or not isinstance(holder[key], str) else 1]
    return data.place if isinstance(data, Map) else FilePlace("<data>")
