"""What might ever come about, if nothing were used up or undone. What is out of this reach is truly impossible."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import inf

from rushlight.script.logic import ROOM, Change, Fact, Is, Need, both, conjuncts, nested, tests
from rushlight.workshop.proof.model.moves import Budget, Move, Values


def being_in(room: str) -> Fact:
    """Where a fact is wanted for each room."""
    return (*ROOM, room)


class Reachable:
    """The rooms that might be reached, and the lowest and highest that each fact might be."""

    def __init__(self, start: Values, values: Values, rooms: Iterable[str]) -> None:
        self.start, self.values, self.rooms = start, values, dict.fromkeys(rooms)
        self.spans: dict[Fact, tuple[float, float]] = {}

    def span(self, fact: Fact) -> tuple[float, float]:
        if fact in self.spans:
            return self.spans[fact]
        value: float = self.values[fact] if fact in self.values else self.start.get(fact, 0)
        return value, value

    def allows(self, need: Need) -> bool:
        if not isinstance(need, Is):
            return (all if need.every else any)(map(self.allows, need.parts))
        if isinstance(need.value, str):  # of all the facts that name a place, only the party's is followed
            return need.fact is not ROOM or need.compare != "=" or need.value in self.rooms
        low, high = self.span(need.fact)
        value: int = need.value
        match need.compare:
            case ">=":
                return high >= value
            case ">":
                return high > value
            case "<":
                return low < value
            case "<=":
                return low <= value
            case "!=":
                return not low == high == value
        return low <= value <= high

    def widen(self, change: Change) -> Fact | None:
        """Allow for a change. If that is news, the fact that it touches."""
        if change.fact is ROOM and change.value not in self.rooms:
            self.rooms[change.value] = None
            return being_in(change.value)
        if isinstance(change.value, str) or (change.adds and not change.value):
            return None
        low, high = self.span(change.fact)
        value = change.value * inf if change.adds else change.value
        if low <= value <= high:
            return None
        self.spans[change.fact] = (min(low, value), max(high, value))
        return change.fact


@dataclass(slots=True, eq=False)
class _Arm:
    """Changes that a move makes together, with all that they need."""

    need: Need
    changes: list[Change]


def _arms(move: Move) -> Iterator[_Arm]:
    need = both(Is(ROOM, "=", move.room), move.need) if move.room else move.need
    if not move.room:  # its need may ask after every room, and so may its arms, which would come to the square
        can_be_made = ("can be made", str(id(move)))
        yield _Arm(need, [Change(can_be_made)])
        need = Is(can_be_made)
    for guards, guarded in groupby(nested(move.ops), key=lambda it: it[1]):
        yield _Arm(both(need, *guards) if guards else need, [change for change, _ in guarded])


class Reachability:
    """Each arm waits on the facts that hold it back, and is looked at again only when one of them widens."""

    def __init__(self, start: Values, moves: Iterable[Move]) -> None:
        self.start = start
        self.arms: dict[str, list[_Arm]] = {}  # by room, with "" for those that can be made anywhere
        for move in moves:
            self.arms.setdefault(move.room, []).extend(_arms(move))

    def reach(self, values: Values, rooms: Iterable[str], budget: Budget | None = None) -> Reachable:
        """Once through takes time in step with the puzzle's size, so only a search that asks often needs a budget."""
        reachable = Reachable(self.start, values, rooms)
        waiting = {being_in(room): list(arms) for room, arms in self.arms.items()}
        news = [being_in(room) for room in ("", *reachable.rooms)]
        done: set[_Arm] = set()
        while news:
            for arm in waiting.pop(news.pop(), ()):
                if arm in done:
                    continue
                if budget:
                    budget.spend()
                if lacking := _lacking(arm.need, reachable):
                    for test in tests(lacking):
                        waiting.setdefault(being_in(test.value) if test.fact is ROOM else test.fact, []).append(arm)
                else:
                    done.add(arm)
                    news += filter(None, map(reachable.widen, arm.changes))
        return reachable


def _lacking(need: Need, reachable: Reachable) -> Need | None:
    """One part of a need that is not yet met, and has to be."""
    return next((part for part in conjuncts(need) if not reachable.allows(part)), None)
