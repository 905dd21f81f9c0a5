"""A puzzle's moves, what one would do if it were made, and the bound on trying them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from rushlight.content.conditions import COMPARISONS
from rushlight.content.located import Location
from rushlight.script.logic import HERE, ROOM, Branch, Chance, Change, Fact, Gate, Is, Need, Ops

Values = dict[Fact, Any]

REPORT_EVERY = 5_000  # moves tried
# How unwilling a player is to make a move. Routes prefer the least.
EASY, SEARCH, KNACK, FORCE, FIGHT, MISDEED = range(6)


class Deed(NamedTuple):
    """A command, and the ids of what it acts on."""

    command: str
    verb: str
    thing: str = ""
    other: str = ""


class Snag(NamedTuple):
    """A trap that breaks off a command, unless these deeds have dealt with it. With none, it has to be sprung."""

    key: str
    deeds: tuple[Deed, ...]


@dataclass(slots=True, eq=False)
class Move:
    room: str  # "" for one that can be made anywhere
    deed: Deed
    need: Need
    ops: Ops
    at: Location = ()
    effort: int = EASY
    rounds: int = 1
    to: str = ""  # where an exit leads
    roll: bool = False
    failed: bool = False  # this is how it goes when the roll is lost
    rows: tuple[tuple[str, int], ...] = ()  # the row that each table must give
    snag: "Snag | None" = None
    timed: bool = False  # it is a timer's, and comes by itself when its rounds are up

    def but(self, need: Need, ops: Ops) -> "Move":
        """A copy. `dataclasses.replace` would be a tenth of the work of checking a large dungeon."""
        rest = (self.at, self.effort, self.rounds, self.to, self.roll, self.failed, self.rows, self.snag, self.timed)
        return Move(self.room, self.deed, need, ops, *rest)


class Trial:
    """What a move would do, worked out without changing the state it is tried in."""

    __slots__ = ("changes", "ending", "made", "move", "origin", "reads", "room", "start", "values")

    def __init__(self, move: Move, room: str, values: Values, start: Values, changes: Values | None = None) -> None:
        self.move, self.origin, self.room, self.values, self.start = move, room, room, values, start
        self.changes: Values = dict(changes) if changes else {}
        self.reads: list[Fact] = []
        self.made: list[tuple[Change, Any, Any]] = []  # each with the value before and after
        self.ending: int | None = None

    def get(self, fact: Fact) -> Any:
        if (value := self.changes.get(fact)) is None and (value := self.values.get(fact)) is None:
            return self.start.get(fact, 0)
        return value

    def holds(self, need: Need) -> bool:
        if type(need) is Gate:
            every, parts = need
            for part in parts:
                if self.holds(part) != every:
                    return not every
            return every
        assert type(need) is Is
        fact, compare, value, _ = need
        if fact is ROOM:
            return bool(self.room == value) == (compare == "=")
        self.reads.append(fact)
        if value is HERE:
            return bool(self.get(fact) == self.room) == (compare == "=")
        return COMPARISONS[compare](self.get(fact), value)

    def run(self, ops: Ops) -> None:
        for op in ops:
            if isinstance(op, Branch):
                self.run(op.then if self.holds(op.need) else op.otherwise)
            elif isinstance(op, Chance):
                self.run(op.outcomes[0])
            elif op.fact is ROOM:
                self.room = op.value
            else:
                old = self.get(op.fact)
                new = old + op.value if op.adds else self.room if op.value is HERE else op.value
                if op.adds:
                    self.reads.append(op.fact)
                self.changes[op.fact] = new
                self.made.append((op, old, new))


class OutOfBounds(Exception):
    """The puzzle is too big to finish working on."""


class Budget:
    """A bound on work, counted in moves tried so that it is the same on every machine."""

    def __init__(self, work: int, report: Callable[[int], None] = lambda spent: None) -> None:
        """Now and then it will `report` how much has been spent."""
        self.work = self.left = work
        self._report, self._next_report = report, max(0, work - REPORT_EVERY)

    def spend(self, work: int = 1) -> None:
        self.left -= work
        if self.left >= self._next_report:
            return
        if self.left < 0:
            raise OutOfBounds
        self._next_report = max(0, self.left - REPORT_EVERY)
        self._report(self.work - self.left)
