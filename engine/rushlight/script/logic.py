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
