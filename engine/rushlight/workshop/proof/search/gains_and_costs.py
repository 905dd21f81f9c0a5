"""Works out which changes bring a win nearer, and which of them can never be regretted."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from rushlight.script.logic import CLOCK, ROOM, Branch, Change, Fact, Is, Need, Ops, nested, tests, unless
from rushlight.workshop.proof.model.moves import Move, Trial, Values
from rushlight.workshop.proof.model.puzzle import Puzzle

UP, DOWN = 1, -1
Turn = tuple[Fact, int]  # a fact going up, or down


@dataclass(slots=True, eq=False)
class _Site:
    """A need and what it guards: a move, one arm of a branch, or an ending."""

    need: Need
    ops: Ops
    outer: "_Site | None" = None
    forced: bool = False  # it runs whether or not the player wants it to
    wants: set[Turn] = field(default_factory=set)
    feared: bool = False


class GainsAndCosts:
    def __init__(self, puzzle: Puzzle, moves: list[Move], goals: Collection[int]) -> None:
        self.start = puzzle.start
        self._sites: list[_Site] = []
        self._writers: dict[Turn, list[tuple[_Site, Change]]] = defaultdict(list)
        self._wanters: dict[Turn, list[_Site]] = {}
        self._queue: list[Turn] = []
        self._count(puzzle.moves, [end.need for end in puzzle.ends])
        for move in moves:
            self._file(_Site(move.need, move.ops))
        for end in puzzle.ends:
            self._want(_Site(end.need, (), forced=True), end.need if end.ending in goals else unless(end.need))
        self._queue.append((ROOM, UP))
        self.risky: set[tuple[Change, int]] = set()
        while self._queue:
            self._spread()
            self._find_risks()
        self.wanted = set(self._wanters)
        self.facts = {fact for fact, _ in self.wanted}

    def _count(self, moves: list[Move], needs: list[Need]) -> None:
        """Find the counters, and for each the values past which nothing can tell the difference."""
        steps: dict[Fact, list[int]] = defaultdict(list)
        for move in moves:
            needs.append(move.need)
            for change, inner in nested(move.ops):
                needs += inner
                if change.adds:
                    steps[change.fact].append(change.value)
        marks = {fact: [0, 0] for fact in steps}
        for need in needs:
            for test in tests(need):
                if mark := marks.get(test.fact):
                    mark[0] = min(mark[0], test.value - 1)
                    mark[1] = max(mark[1], test.value + (test.compare not in (">=", "<")))
        self.ranges: dict[Fact, tuple[int, int]] = {}
        self._two_way = [fact for fact, moves in steps.items() if fact[0] == "flag" and min(moves) < 0 < max(moves)]
        for fact, (low, high) in marks.items():
            spent, gained = -sum(min(0, step) for step in steps[fact]), max(0, *steps[fact])
            slack = spent + gained if spent and fact[0] == "flag" else spent
            self.ranges[fact] = (low - slack, max(max(1, high) + slack, self.start.get(fact, 0)))

    def _ways(self, change: Change) -> tuple[int, ...]:
        if change.adds:
            return (UP,) if change.value > 0 else (DOWN,)
        if change.fact in self.ranges and (change.value or change.fact[0] == "flag"):
            return (UP, DOWN)
        if isinstance(change.value, str):
            return (UP,)
        return (UP,) if change.value else (DOWN,)

    def _file(self, site: _Site) -> None:
        self._sites.append(site)
        for op in site.ops:
            if isinstance(op, Change):
                for way in self._ways(op):
                    self._writers[op.fact, way].append((site, op))
            elif isinstance(op, Branch):
                self._file(_Site(op.need, op.then, site, forced=True))
                if op.otherwise:
                    self._file(_Site(unless(op.need), op.otherwise, site, forced=True))

    def _helps(self, test: Is) -> tuple[int, ...]:
        if test.compare in (">", ">=", "<", "<="):
            return (UP,) if test.compare[0] == ">" else (DOWN,)
        if isinstance(test.value, str) or (test.fact in self.ranges and not self._only_rises(test)):
            return (UP, DOWN)
        return (UP,) if (test.compare == "!=") == (test.value <= 0) else (DOWN,)

    def _only_rises(self, test: Is) -> bool:
        return test.value == 0 and not any(op.adds for _, op in self._writers.get((test.fact, DOWN), ()))

    def _want(self, site: _Site, need: Need, but: Fact = (), only: int = 0) -> None:
        for test in tests(need):
            if test.fact is ROOM or test.fact == but or test.idle:
                continue
            for way in self._helps(test):
                if (turn := (test.fact, way)) not in site.wants and only in (0, way):
                    site.wants.add(turn)
                    if turn not in self._wanters:
                        self._queue.append(turn)
                    self._wanters.setdefault(turn, []).append(site)

    def _spread(self) -> None:
        while self._queue:
            for first, change in self._writers.get(self._queue.pop(), ()):
                # `if not lit: set lit` has no use for the dark.
                but = () if change.adds or change.fact in self.ranges or isinstance(change.value, str) else change.fact
                site: _Site | None = first
                while site:
                    self._want(site, site.need, but)
                    site = site.outer

    def _find_risks(self) -> None:
        self.risky = set()
        for (fact, way), writers in list(self._writers.items()):
            if not (losers := self._wanters.get((fact, -way))):
                continue
            for first, change in writers:
                if all(self._spent(loser, first) for loser in losers):
                    continue
                self.risky.add((change, way))
                site: _Site | None = first
                while site and not site.feared:
                    site.feared = True
                    if site.forced:
                        self._want(_Site(site.need, (), forced=True), unless(site.need))
                    else:  # so that the search comes far enough to warn of it
                        self._want(site, site.need, fact, only=UP)
                    site = site.outer

    def _spent(self, loser: _Site, doer: _Site) -> bool:
        """Whether all that one site could ever give, another has just given for good."""
        if not loser.ops:
            return False
        done = set()
        site: _Site | None = doer
        while site:
            done |= {(op.fact, op.value, op.adds) for op in site.ops if isinstance(op, Change)}
            site = site.outer
        for op in loser.ops:
            for change, needs in nested((op,)):
                if not self._missed(change, loser):
                    continue
                if needs or change.fact is ROOM or (change.fact, change.value, change.adds) not in done:
                    return False
                if not change.adds and any(self._writers.get((change.fact, -way)) for way in self._ways(change)):
                    return False
                if change.adds and self._writers.get((change.fact, DOWN)) and self._wiped(change.fact):
                    return False
        return True

    def _wiped(self, fact: Fact) -> bool:
        return any(not op.adds or site.forced for site, op in self._writers[fact, DOWN])

    def _missed(self, change: Change, site: _Site) -> bool:
        wanters = (it for way in self._ways(change) for it in self._wanters.get((change.fact, way), ()))
        return change.fact is ROOM or any(it is not site for it in wanters)

    def level(self, fact: Fact, value: Any) -> Any:
        limits = self.ranges.get(fact)
        return min(max(value, limits[0]), limits[1]) if limits else value

    def is_off_the_scale(self, values: Values) -> bool:
        """Whether a counter has gone further than the search follows it, and might yet be brought back."""
        return any(not self.ranges[it][0] < values.get(it, 0) < self.ranges[it][1] for it in self._two_way)

    def judge(self, trial: Trial) -> tuple[bool, bool]:
        """Whether a move would gain something, and whether it might cost something."""
        gains = costs = False
        firsts: Values = {}
        for change, old, new in trial.made:
            fact = change.fact
            if old == new or fact not in self.facts or fact is CLOCK:
                continue
            if (first := firsts.setdefault(fact, old)) == trial.changes[fact] or (
                change.adds and (new > old) != (trial.changes[fact] > first)
            ):
                continue  # undone within the same move
            if isinstance(new, str):
                gains = costs = True
            elif self.level(fact, old) != self.level(fact, new):
                way = UP if new > old else DOWN
                gains = gains or (fact, way) in self.wanted
                costs = costs or (change, way) in self.risky
        return gains, costs

    def key(self, values: Values) -> frozenset[tuple[Fact, Any]]:
        """What matters about a state."""
        levels = ((fact, self.level(fact, value)) for fact, value in values.items() if fact in self.facts)
        return frozenset(it for it in levels if it[1] != self.level(it[0], self.start.get(it[0], 0)))
