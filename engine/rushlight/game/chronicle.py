"""Everything that has happened in a run, as the records of its save."""

from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

import msgpack

from rushlight.game import savefile
from rushlight.game.savefile import Frame, SaveError
from rushlight.narration.prose import Line
from rushlight.world.events import Roll
from rushlight.world.records import Change

# Raise this when the same seed and actions would give other rolls or another state.
RULES_REVISION = 1
SNAPSHOT_EVERY = 50


class Kind(IntEnum):
    HEADER = 1
    SITE = 2
    SNAPSHOT = 3
    OPENING = 4
    TURN = 5  # a line that changed the world
    ASIDE = 6  # one that did not
    UNDO = 7  # one turn taken back
    RELOAD = 8  # an author's new version of a site, which no undo reaches past


ENTRIES = frozenset([Kind.OPENING, Kind.TURN, Kind.ASIDE, Kind.UNDO, Kind.RELOAD])


class Header(NamedTuple):
    """All that a run starts from."""

    seed: str
    rules: dict[str, Any]
    site: str
    hero: dict[str, Any]
    level: int
    companions: int
    options: tuple[str, ...]  # what follows `rushlight play` to start the same run
    revision: int = RULES_REVISION
    ironman: bool = False
    dev: bool = False
    branched: bool = False
    named: bool = False  # such a save never changes


class Entry(NamedTuple):
    """One line of input, and all that came of it."""

    typed: str
    status: str
    lines: tuple[Line, ...]
    rolls: tuple[Roll, ...] = ()
    actions: tuple[tuple[Any, ...], ...] = ()
    changes: tuple[Change, ...] = ()
    desk_changes: tuple[Change, ...] = ()
    summary: tuple[Any, ...] = ()  # the turn, the hero, the place and the outcome afterwards


def _pack(value: Any) -> bytes:
    return msgpack.packb(value, unicode_errors="backslashreplace")


class Chronicle:
    """Records are packed only when they are written, and unpacked only when they are needed."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.kinds: list[int] = [Kind.HEADER]
        self.bodies: list[Any] = [header._asdict()]
        self.undoable: list[int] = []
        self.site_records: dict[str, int] = {}
        self.last_snapshot = 0

    @classmethod
    def of(cls, frames: list[Frame], name: str) -> "Chronicle":
        if not any(frame.kind == Kind.OPENING for frame in frames) or frames[0].kind != Kind.HEADER:
            raise SaveError(f"{name} is damaged or cut short before its first turn.")
        fields = msgpack.unpackb(frames[0].payload)
        chronicle = cls(Header(**{key: value for key, value in fields.items() if key in Header._fields}))
        for kind, payload in frames[1:]:
            chronicle.add(kind, payload)
        return chronicle

    def add(self, kind: int, body: Any) -> None:
        index = len(self.kinds)
        self.kinds.append(kind)
        self.bodies.append(body)
        if kind == Kind.TURN:
            self.undoable.append(index)
        elif kind == Kind.UNDO:
            self.undoable.pop()
        elif kind == Kind.RELOAD:
            self.undoable.clear()
        elif kind == Kind.SNAPSHOT:
            self.last_snapshot = index
        elif kind == Kind.SITE:
            self.site_records[self.body(index)[0]] = index

    def body(self, index: int) -> Any:
        body = self.bodies[index]
        return msgpack.unpackb(body, use_list=self.kinds[index] == Kind.SITE) if type(body) is bytes else body

    def entry(self, index: int) -> Entry:
        if type(body := self.body(index)) is Entry:
            return body
        entry = Entry(*body)
        return entry._replace(lines=tuple(map(Line._make, entry.lines)), rolls=tuple(Roll(*it) for it in entry.rolls))

    def entries(self, backwards: bool = False) -> Iterator[tuple[int, Entry]]:
        """Each line of input, with its kind."""
        indices = range(len(self.kinds))
        return (
            (self.kinds[at], self.entry(at))
            for at in (indices[::-1] if backwards else indices)
            if self.kinds[at] in ENTRIES
        )

    def frames(self, start: int = 0) -> list[Frame]:
        for index in range(start, len(self.kinds)):
            if type(self.bodies[index]) is not bytes:
                self.bodies[index] = _pack(self.bodies[index])
        return [Frame(kind, body) for kind, body in zip(self.kinds[start:], self.bodies[start:], strict=True)]

    def copy(self, end: int | None = None, **header: Any) -> "Chronicle":
        """Its records up to an index, under a changed header."""
        copy = Chronicle(self.header._replace(**header))
        for kind, body in zip(self.kinds[1:end], self.bodies[1:end], strict=True):
            copy.add(kind, body)
        return copy


def read_chronicle(path: Path, salvage: bool = False) -> tuple[Chronicle, savefile.Contents]:
    """A save's records. A torn tail is left off; damage is refused, unless what comes before it is to be salvaged."""
    contents = savefile.read(path)
    try:
        chronicle = Chronicle.of(contents.frames, str(path))
        turn = next(chronicle.entries(backwards=True))[1].summary[0]
    except (ValueError, TypeError, IndexError, AttributeError):
        raise SaveError(f"{path} holds records that this Rushlight cannot read.") from None
    if contents.fault == "damaged" and not salvage:
        advice = f"To recover the run up to there: rushlight replay {path} --to {turn} --branch FILE"
        raise SaveError(f"{path} is damaged after turn {turn}, and has been left as it is. {advice}")
    return chronicle, contents
