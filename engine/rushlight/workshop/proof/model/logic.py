"""The small language that an adventure's puzzle is written in: facts, needs, changes and moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from rushlight.content.conditions import COMPARISONS
from rushlight.content.located import Location

Fact = tuple[str, ...]  # a kind, then names: ("flag", "raised"), ("unlocked", "vats/east"). Each starts at 0.
Values = dict[Fact, Any]

ROOM: Fact = ("in",)
CLOCK: Fact = ("clock",)
HERE = "\0here"  # as a value, the room that the party is in
OPPOSITES = {"<": ">=", "<=": ">", "=": "!=", "==": "!=", "!=": "=", ">=": "<", ">": "<="}

# How unwilling a player is to make a move. Routes prefer the least.
EASY, SEARCH, KNACK, FORCE, FIGHT, MISDEED = range(6)


class Is(NamedTuple):
    fact: Fact
    compare: str = ">="
    value: Any = 1
    idle: bool = False  # whatever makes this false opens another way to the same end


class Gate(NamedTuple):
    every: bool
    parts: tuple["Is | Gate", ...]


Need = Is | Gate
ALWAYS, NEVER = Gate(True, ()), Gate(False, ())


def _gate(every: bool, needs: tuple[Need, ...]) -> Need:
    parts: list[Need] = []
    for need in needs:
        if type(need) is Gate and need.every == every:
            parts += need.parts
        elif type(need) is Gate and not need.parts:
            return need
        else:
            parts.append(need)
    return parts[0] if len(parts) == 1 else Gate(every, tuple(parts))


def both(*needs: Need) -> Need:
    return _gate(True, needs)


def either(*needs: Need) -> Need:
    return _gate(False, needs)


def unless(need: Need) -> Need:
    if isinstance(need, Is):
        return Is(need.fact, OPPOSITES[need.compare], need.value, need.idle)
    return Gate(not need.every, tuple(map(unless, need.parts)))


def no(fact: Fact) -> Is:
    return Is(fact, "<", 1)


def tests(need: Need) -> list[Is]:
    return [need] if isinstance(need, Is) else [test for part in need.parts for test in tests(part)]


@dataclass(slots=True, eq=False)
class Change:
    fact: Fact
    value: Any = 1
    adds: bool = False


@dataclass(slots=True, eq=False)
class Branch:
    need: Need
    then: "Ops"
    otherwise: "Ops" = ()


@dataclass(slots=True, eq=False)
class Chance:
    """A roll. Of a check's two outcomes the first is success; a table has one for each row."""

    outcomes: tuple["Ops", ...]
    table: str = ""


Op = Change | Branch | Chance
Ops = tuple[Op, ...]


def when(need: Need, then: Ops, otherwise: Ops = ()) -> Ops:
    if need in (ALWAYS, NEVER):
        return then if need == ALWAYS else otherwise
    return (Branch(need, then, otherwise),) if then or otherwise else ()


def nested(ops: Ops, needs: tuple[Need, ...] = ()) -> Iterator[tuple[Change, tuple[Need, ...]]]:
    """Every change that might be made, with what it needs."""
    for op in ops:
        if isinstance(op, Change):
            yield op, needs
        elif isinstance(op, Branch):
            yield from nested(op.then, (*needs, op.need))
            if op.otherwise:
                yield from nested(op.otherwise, (*needs, unless(op.need)))
        else:
            for outcome in op.outcomes:
                yield from nested(outcome, needs)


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
        if isinstance(need, Gate):
            for part in need.parts:
                if self.holds(part) != need.every:
                    return not need.every
            return need.every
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

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int = 1) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfBounds
