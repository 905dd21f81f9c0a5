"""Works out which changes bring a win nearer, and which of them can never be regretted."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from rushlight.script.logic import CLOCK, ROOM, Branch, Change, Fact, Is, Need, Ops, nested, tests, unless
from rushlight.workshop.proof.model.moves import Move, Trial, Values
from rushlight.workshop.proof.model.puzzle import Puzzle

UP, DOWN = 1, -1
Shift = tuple[Fact, int]  # a fact going UP, or DOWN
StateKey = frozenset[tuple[Fact, Any]]


class Judgement(NamedTuple):
    gains: bool  # it brings something that a win may need
    costs: bool  # it may take away something that a win needs


class CounterRange(NamedTuple):
    """The values of a counter past which nothing can tell the difference."""

    lowest: int
    highest: int
    slack: int  # how far each lies beyond the values that are asked about


@dataclass(slots=True, eq=False)
class _Guard:
    """A need and what it guards: a move, one arm of a branch, or an ending."""

    need: Need
    ops: Ops
    outer: "_Guard | None" = None
    forced: bool = False  # it runs whether or not the player wants it to
    wants: set[Shift] = field(default_factory=set)
    feared: bool = False  # something under it may cost the party

    def and_outer(self) -> Iterator["_Guard"]:
        guard: _Guard | None = self
        while guard:
            yield guard
            guard = guard.outer


class GainsAndCosts:
    """A shift is wanted if it helps meet an ending's need, or the need of whatever makes a wanted shift."""

    def __init__(self, puzzle: Puzzle, moves: list[Move], goals: Collection[int]) -> None:
        self.start = puzzle.start
        self.counters: dict[Fact, CounterRange] = {}
        self.risky: set[tuple[Change, int]] = set()  # each with the way in which it may cost
        self._two_way_counters: list[Fact] = []
        self._writers: dict[Shift, list[tuple[_Guard, Change]]] = defaultdict(list)
        self._wanters: dict[Shift, list[_Guard]] = {}
        self._newly_wanted: deque[Shift] = deque()
        self._removes: dict[Shift, int] = {(ROOM, UP): 1}  # how many wants lie between each and an ending
        self._remove = 0  # of those that are being found

        self._find_counters(puzzle)
        for move in moves:
            self._note_writes(_Guard(move.need, move.ops))
        for end in puzzle.ends:
            self._want(_Guard(end.need, (), forced=True), end.need if end.ending in goals else unless(end.need))
        self._newly_wanted.append((ROOM, UP))
        while self._newly_wanted:
            self._spread_wants()
            self._find_risks()
        self.wanted = set(self._wanters)
        self.facts = {fact for fact, _ in self.wanted}
        self.reversible = {it for it in self.facts if self._writers.get((it, UP)) and self._writers.get((it, DOWN))}

    def _find_counters(self, puzzle: Puzzle) -> None:
        amounts_added: dict[Fact, list[int]] = defaultdict(list)
        numbers_set: dict[Fact, list[int]] = defaultdict(list)
        needs = [end.need for end in puzzle.ends]
        for move in (puzzle.opening, *puzzle.moves):
            needs.append(move.need)
            for change, guards in nested(move.ops):
                needs += guards
                if change.adds:
                    amounts_added[change.fact].append(change.value)
                elif change.fact[0] == "flag" and change.value not in (0, 1):
                    numbers_set[change.fact].append(change.value)
                    amounts_added[change.fact].append(0)
        lowest_asked = {fact: min([0, *numbers_set[fact]]) for fact in amounts_added}
        highest_asked = {fact: max([1, *numbers_set[fact]]) for fact in amounts_added}
        for test in (test for need in needs for test in tests(need) if test.fact in amounts_added):
            first_beyond = test.value if test.compare in (">=", "<") else test.value + 1
            lowest_asked[test.fact] = min(lowest_asked[test.fact], test.value - 1)
            highest_asked[test.fact] = max(highest_asked[test.fact], first_beyond)
        for fact, amounts in amounts_added.items():
            is_flag = fact[0] == "flag"
            spent, gained = -sum(min(0, amount) for amount in amounts), max(0, *amounts)
            slack = spent + gained if spent and is_flag else spent
            highest = max(highest_asked[fact] + slack, self.start.get(fact, 0))
            self.counters[fact] = CounterRange(lowest_asked[fact] - slack, highest, slack)
            if is_flag and spent and gained:
                self._two_way_counters.append(fact)

    def _ways_of(self, change: Change) -> tuple[int, ...]:
        if change.adds:
            return (UP,) if change.value > 0 else (DOWN,)
        if change.fact in self.counters and (change.value or change.fact[0] == "flag"):
            return (UP, DOWN)
        return (UP,) if isinstance(change.value, str) or change.value else (DOWN,)

    def _note_writes(self, guard: _Guard) -> None:
        for op in guard.ops:
            if isinstance(op, Change):
                for way in self._ways_of(op):
                    self._writers[op.fact, way].append((guard, op))
            elif isinstance(op, Branch):
                self._note_writes(_Guard(op.need, op.then, guard, forced=True))
                if op.otherwise:
                    self._note_writes(_Guard(unless(op.need), op.otherwise, guard, forced=True))

    # What is wanted

    def _ways_that_help(self, test: Is) -> tuple[int, ...]:
        if test.compare in (">", ">="):
            return (UP,)
        if test.compare in ("<", "<="):
            return (DOWN,)
        if isinstance(test.value, str) or (test.fact in self.counters and not self._asks_only_if_it_has_risen(test)):
            return (UP, DOWN)
        return (UP,) if (test.compare == "!=") == (test.value <= 0) else (DOWN,)

    def _asks_only_if_it_has_risen(self, test: Is) -> bool:
        return test.value == 0 and not any(
            it.adds or it.value < 0 for _, it in self._writers.get((test.fact, DOWN), ())
        )

    def _want(self, guard: _Guard, need: Need, but_not: Fact = (), ways: tuple[int, ...] = (UP, DOWN)) -> None:
        for test in tests(need):
            if test.fact is ROOM or test.fact == but_not or test.idle:
                continue
            for way in self._ways_that_help(test):
                shift = (test.fact, way)
                if shift in guard.wants or way not in ways:
                    continue
                guard.wants.add(shift)
                if shift not in self._wanters:
                    self._newly_wanted.append(shift)
                    self._removes[shift] = self._remove
                self._wanters.setdefault(shift, []).append(guard)

    def _spread_wants(self) -> None:
        while self._newly_wanted:
            shift = self._newly_wanted.popleft()
            self._remove = self._removes[shift] + 1
            for writer, change in self._writers.get(shift, ()):
                # `if not lit: set lit` has no use for the dark.
                is_a_switch = not (change.adds or change.fact in self.counters or isinstance(change.value, str))
                for guard in writer.and_outer():
                    self._want(guard, guard.need, but_not=change.fact if is_a_switch else ())

    # What may be regretted

    def _find_risks(self) -> None:
        self.risky = set()
        for (fact, way), writers in list(self._writers.items()):
            losers = self._wanters.get((fact, -way), ())
            for writer, change in writers if losers else ():
                if not all(self._makes_needless(writer, loser) for loser in losers):
                    self.risky.add((change, way))
                    self._fear(writer, fact)

    def _fear(self, writer: _Guard, fact: Fact) -> None:
        for guard in writer.and_outer():
            if guard.feared:
                return
            guard.feared = True
            if guard.forced:
                self._want(_Guard(guard.need, (), forced=True), unless(guard.need))
            else:  # so that the search comes far enough to warn of it
                self._want(guard, guard.need, but_not=fact, ways=(UP,))

    def _makes_needless(self, writer: _Guard, loser: _Guard) -> bool:
        """Whether all that the loser could ever give, the writer has just given for good."""
        if not loser.ops:
            return False
        given = {
            (op.fact, op.value, op.adds) for guard in writer.and_outer() for op in guard.ops if isinstance(op, Change)
        }
        for change, guards in nested(loser.ops):
            if not self._would_be_missed(change, loser):
                continue
            if guards or change.fact is ROOM or (change.fact, change.value, change.adds) not in given:
                return False
            if self._can_be_undone(change):
                return False
        return True

    def _would_be_missed(self, change: Change, writer: _Guard) -> bool:
        wanters = (guard for way in self._ways_of(change) for guard in self._wanters.get((change.fact, way), ()))
        return change.fact is ROOM or any(guard is not writer for guard in wanters)

    def _can_be_undone(self, change: Change) -> bool:
        """What is added, and later spent by choice, does not count as undone."""
        if not change.adds:
            return any(self._writers.get((change.fact, -way)) for way in self._ways_of(change))
        return any(not other.adds or guard.forced for guard, other in self._writers.get((change.fact, DOWN), ()))

    # Judging moves and states

    def _level(self, fact: Fact, value: Any) -> Any:
        limits = self.counters.get(fact)
        return min(max(value, limits.lowest), limits.highest) if limits else value

    def is_off_the_scale(self, values: Values) -> bool:
        """Whether a counter has gone further than the search follows it, and might yet be brought back."""
        ranges = ((self.counters[fact], values.get(fact, 0)) for fact in self._two_way_counters)
        return any(not limits.lowest < value < limits.highest for limits, value in ranges)

    def judge(self, trial: Trial) -> Judgement:
        gains = costs = False
        at_first: Values = {}
        for change, old, new in trial.made:
            fact = change.fact
            if old == new or fact not in self.facts or fact is CLOCK:
                continue
            first, last = at_first.setdefault(fact, old), trial.changes[fact]
            if first == last or (change.adds and (new > old) != (last > first)):
                continue  # it is undone within the same move
            if isinstance(new, str):
                gains = costs = True
            elif self._level(fact, old) != self._level(fact, new):
                way = UP if new > old else DOWN
                gains = gains or (fact, way) in self.wanted
                costs = costs or (change, way) in self.risky
        return Judgement(gains, costs)

    def remoteness(self, move: Move) -> float:
        """How many wants lie between a move and an ending, at the least."""
        shifts = ((change.fact, way) for change, _ in nested(move.ops) for way in self._ways_of(change))
        return min((self._removes.get(shift, inf) for shift in shifts), default=inf)

    def key(self, values: Values) -> StateKey:
        """What matters about a state."""
        levels = ((fact, self._level(fact, value)) for fact, value in values.items() if fact in self.facts)
        return frozenset((fact, level) for fact, level in levels if level != self._level(fact, self.start.get(fact, 0)))
