"""The small language in which effects and tests say what they mean: facts, needs of them, and changes to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

Fact = tuple[str, ...]  # a kind, then names: ("flag", "raised"), ("unlocked", "vats/east"). Each starts at 0.

ROOM: Fact = ("in",)
CLOCK: Fact = ("clock",)
HERE = "\0here"  # as a value, the room that the party is in
OPPOSITES = {"<": ">=", "<=": ">", "=": "!=", "==": "!=", "!=": "=", ">=": "<", ">": "<="}


class Is(NamedTuple):
    """A need of one fact. `Is(fact)` is that it is so."""

    fact: Fact
    compare: str = ">="
    value: Any = 1
    idle: bool = False  # whatever makes this false opens another way to the same end


class Gate(NamedTuple):
    """A need of `every` one of its parts, or else of any."""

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
            return need  # NEVER among all, or ALWAYS among any, settles it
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


def conjuncts(need: Need) -> tuple[Need, ...]:
    """The parts of a need that must all be met."""
    return need.parts if not isinstance(need, Is) and need.every else (need,)


def tests(need: Need) -> list[Is]:
    if isinstance(need, Is):
        return [need]
    return [test for part in need.parts for test in tests(part)]


@dataclass(slots=True, eq=False)
class Change:
    """A fact takes a value, or has one added to it."""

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
    if need == ALWAYS:
        return then
    if need == NEVER:
        return otherwise
    return (Branch(need, then, otherwise),) if then or otherwise else ()


class Afterwards(Branch):
    """What the referee follows up only when the whole script is done, such as an arrival or a death."""


def afterwards(ops: Ops) -> Ops:
    return (Afterwards(ALWAYS, ops),) if ops else ()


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


def every_op(ops: Ops) -> Iterator[Op]:
    """With those in each branch and outcome, but not those that are left until afterwards."""
    for op in ops:
        yield op
        if type(op) is Branch:
            yield from every_op(op.then + op.otherwise)
        elif type(op) is Chance:
            for outcome in op.outcomes:
                yield from every_op(outcome)
