"""What might ever come about, if nothing were used up or undone. What is beyond hope is truly impossible."""

from collections.abc import Iterable
from math import inf

from rushlight.script.logic import ROOM, Change, Fact, Is, Need, nested, tests
from rushlight.workshop.proof.model.moves import Budget, Move, Values


class Reachable:
    """The rooms that might be reached, and the lowest and highest that each fact might be."""

    def __init__(self, start: Values, values: Values, rooms: Iterable[str]) -> None:
        self.start, self.values, self.rooms = start, values, dict.fromkeys(rooms)
        self.spans: dict[Fact, tuple[float, float]] = {}

    def span(self, fact: Fact) -> tuple[float, float]:
        value: float = self.values[fact] if fact in self.values else self.start.get(fact, 0)
        return self.spans.get(fact, (value, value))

    def allows(self, need: Need) -> bool:
        if not isinstance(need, Is):
            return (all if need.every else any)(map(self.allows, need.parts))
        fact, compare, value, _ = need
        if isinstance(value, str):
            return fact is not ROOM or compare != "=" or value in self.rooms
        low, high = self.span(fact)
        if compare in ("=", "==", "!="):
            return not low == high == value if compare == "!=" else bool(low <= value <= high)
        return bool({">=": high >= value, ">": high > value, "<": low < value, "<=": low <= value}[compare])

    def widen(self, change: Change) -> Fact | None:
        """Allow for a change. If that is news, the fact that it touches."""
        if change.fact is ROOM and change.value not in self.rooms:
            self.rooms[change.value] = None
            return (*ROOM, change.value)
        if isinstance(change.value, str) or (change.adds and not change.value):
            return None
        low, high = self.span(change.fact)
        value = change.value * inf if change.adds else change.value
        if low <= value <= high:
            return None
        self.spans[change.fact] = (min(low, value), max(high, value))
        return change.fact


class Reachability:
    def __init__(self, start: Values, moves: Iterable[Move]) -> None:
        self.start = start
        self.changes = {move: list(nested(move.ops)) for move in moves}
        self.readers: dict[Fact, list[Move]] = {}
        for move, changes in self.changes.items():
            needs = [move.need, *(need for _, needs in changes for need in needs)]
            facts = [(*ROOM, it.value) if it.fact is ROOM else it.fact for need in needs for it in tests(need)]
            for fact in dict.fromkeys([(*ROOM, move.room), *facts]):
                self.readers.setdefault(fact, []).append(move)

    def hope(self, values: Values, rooms: Iterable[str], budget: Budget) -> Reachable:
        hope = Reachable(self.start, values, rooms)
        news: list[Fact] = [(*ROOM, room) for room in ("", *hope.rooms)]
        while news:
            for move in self.readers.get(news.pop(), ()):
                if not move.room or move.room in hope.rooms:
                    budget.spend()
                    for change, needs in self.changes[move] if hope.allows(move.need) else ():
                        if all(map(hope.allows, needs)) and (fact := hope.widen(change)):
                            news.append(fact)
        return hope
