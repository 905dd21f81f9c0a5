"""Everything that has happened in a run, as the records of its save."""

import shlex
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

import msgpack

from rushlight.content.text import printable
from rushlight.game import savefile
from rushlight.game.savefile import Frame, SaveError
from rushlight.narration.prose import Line, line
from rushlight.world.events import Roll
from rushlight.world.records import Change

# Raise this when the same seed and actions would give other rolls or another state.
RULES_REVISION = 1
SNAPSHOT_EVERY = 50
BIG_NUMBER = 1  # the msgpack extension for an integer of more than 64 bits
# What a record raises if its checksum is right and its shape is not.
MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError)


class Kind(IntEnum):
    HEADER = 1
    SITE = 2
    SNAPSHOT = 3
    OPENING = 4
    TURN = 5  # a line that changed the world
    ASIDE = 6  # one that did not
    UNDO = 7  # one turn taken back


ENTRIES = frozenset([Kind.OPENING, Kind.TURN, Kind.ASIDE, Kind.UNDO])


class Header(NamedTuple):
    """All that a run starts from."""

    seed: str
    rules: dict[str, Any]
    site: str
    hero: dict[str, Any]
    level: int
    companions: int
    options: tuple[str, ...]  # what follows `rushlight play` to start the same dungeon
    revision: int = RULES_REVISION
    ironman: bool = False
    dev: bool = False
    branched: bool = False
    named: bool = False  # such a save never changes
    source: str = ""  # where `reload` finds the adventure; kept only under --dev

    @property
    def command(self) -> str:
        """The command line that starts this same dungeon, if one can."""
        return shlex.join(["rushlight", "play", *self.options]) if self.options else ""

    @property
    def invitation(self) -> str:
        """What the command offers."""
        if "--hero" in self.options:
            return "A friend can play the same dungeon with:"
        return "A friend can take a hero of their own into the same dungeon with:"

    @property
    def marks(self) -> list[str]:
        marks = {"ironman": self.ironman, "branched": self.branched, "played with --dev": self.dev}
        return [mark for mark, applies in marks.items() if applies]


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


def _big_number(number: Any) -> msgpack.ExtType:
    if not isinstance(number, int):
        raise TypeError(f"a save cannot hold {number!r}")
    return msgpack.ExtType(BIG_NUMBER, number.to_bytes(number.bit_length() // 8 + 1, signed=True))


def _from_extension(code: int, data: bytes) -> int:
    return int.from_bytes(data, signed=True)


def pack(value: Any) -> bytes:
    return msgpack.packb(value, default=_big_number, unicode_errors="backslashreplace")


def _unpack(payload: bytes, use_list: bool) -> Any:
    return msgpack.unpackb(payload, use_list=use_list, ext_hook=_from_extension, strict_map_key=False)


class Chronicle:
    """Records are packed only when they are written, and unpacked only when they are needed."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.kinds: list[int] = [Kind.HEADER]
        self.bodies: list[Any] = [header._asdict()]
        self.undoable: list[int] = []  # the turns that still stand
        self.editions: dict[str, list[int]] = {}  # each site's records: one, and another for each `reload`
        self.last_snapshot = 0

    @classmethod
    def of(cls, frames: list[Frame], name: str) -> "Chronicle":
        if not any(kind == Kind.OPENING for kind, _ in frames) or frames[0][0] != Kind.HEADER:
            raise SaveError(f"{name} is damaged or cut short before its first turn, and has been left as it is.")
        fields = _unpack(frames[0][1], use_list=True)
        header = Header(**{key: value for key, value in fields.items() if key in Header._fields})
        chronicle = cls(header._replace(seed=printable(header.seed), options=tuple(map(printable, header.options))))
        for kind, payload in frames[1:]:
            chronicle.add(kind, payload)
        return chronicle

    def add(self, kind: int, body: Any) -> None:
        index = len(self.kinds)
        self.bodies.append(body)
        self.kinds.append(kind)
        if kind == Kind.TURN:
            self.undoable.append(index)
        elif kind == Kind.UNDO:
            self.undoable.pop()
        elif kind == Kind.SNAPSHOT:
            self.last_snapshot = index
        elif kind == Kind.SITE:
            self.editions.setdefault(self.body(index)[0], []).append(index)

    def body(self, index: int) -> Any:
        body = self.bodies[index]
        return _unpack(body, use_list=self.kinds[index] == Kind.SITE) if type(body) is bytes else body

    def entry(self, index: int) -> Entry:
        """A save may come from anyone, so its text is made safe to print."""
        try:
            if type(body := self.body(index)) is Entry:
                return body
            entry = Entry(*body)
            turn, *names = entry.summary
            return entry._replace(
                typed=printable(entry.typed),
                lines=tuple(line(*it) for it in entry.lines),
                rolls=tuple(Roll(*it) for it in entry.rolls),
                summary=(int(turn), *map(printable, names)),
            )
        except MISSHAPEN:
            raise SaveError("The save holds a record that this Rushlight cannot read.") from None

    def entries(self, backwards: bool = False) -> Iterator[tuple[int, Entry]]:
        """Each line of input, with its kind."""
        indices = range(len(self.kinds))
        return (
            (self.kinds[at], self.entry(at))
            for at in (indices[::-1] if backwards else indices)
            if self.kinds[at] in ENTRIES
        )

    @property
    def summary(self) -> tuple[Any, ...]:
        """The turn, the hero, the place and the outcome, as they now stand."""
        return next(self.entries(backwards=True))[1].summary

    def frames(self, start: int = 0) -> list[Frame]:
        for index in range(start, len(self.kinds)):
            if type(self.bodies[index]) is not bytes:
                self.bodies[index] = pack(self.bodies[index])
        return list(zip(self.kinds[start:], self.bodies[start:], strict=True))

    def copy(self, end: int | None = None, **header: Any) -> "Chronicle":
        """Its records up to an index, under a changed header."""
        copy = Chronicle(self.header._replace(**header))
        for kind, body in zip(self.kinds[1:end], self.bodies[1:end], strict=True):
            copy.add(kind, body)
        return copy

    def up_to(self, turn: int) -> "Chronicle":
        """The run as far as a turn. If undo has had that turn played more than once, the last time counts."""
        if turn == len(self.undoable):
            return self
        ends = {0: self.kinds.index(Kind.OPENING)}
        standing = 0
        for index, kind in enumerate(self.kinds):
            standing += (kind == Kind.TURN) - (kind == Kind.UNDO)
            if kind == Kind.TURN:
                ends[standing] = index
        if turn not in ends:
            raise SaveError(f"There is no turn {turn} in this run. Choose one from 0 to {max(ends)}.")
        return self.copy(ends[turn] + 1)


def read_chronicle(path: Path, salvage: bool = False) -> tuple[Chronicle, savefile.Contents]:
    """A save's records. A torn tail is left off; damage is refused, unless what comes before it is to be salvaged."""
    contents = savefile.read(path)
    try:
        chronicle = Chronicle.of(contents.frames, str(path))
        turn, _, _, _ = chronicle.summary
    except MISSHAPEN:
        raise SaveError(f"{path} holds records that this Rushlight cannot read.") from None
    if contents.fault == "damaged" and not salvage:
        command = shlex.join(["rushlight", "replay", str(path), "--to", str(turn), "--branch", "recovered.rush"])
        raise SaveError(
            f"{path} is damaged after turn {turn}, and has been left as it is. To recover the run so far: {command}"
        )
    return chronicle, contents
