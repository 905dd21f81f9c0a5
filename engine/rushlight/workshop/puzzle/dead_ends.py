"""Finds the ways in which a player can go on playing a game that can no longer be won."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rushlight.workshop.puzzle.logic import MISDEED, Budget, Change, Move, OutOfBounds
from rushlight.workshop.puzzle.rehearsal import Route
from rushlight.workshop.puzzle.routes import Walker, needed
from rushlight.workshop.puzzle.search import Search
from rushlight.workshop.puzzle.settling import Choice, Event, Leg, Stage

MOST_REPEATS = 200
OTHER_ORDERS = 25_000  # other orders are tried until this many moves have been, in all
Visit = tuple[list[Event], Leg]  # a leg, and all that came before it


class DeadEnd(NamedTuple):
    move: Move
    steps: Route  # from the start, ending with the move
    stage: Stage | None  # None where a lost roll ends the game outright


def _try(search: Search, plan: list[Event], route: Route) -> DeadEnd | None:
    """Play a plan, and see whether its last move is what puts a win out of reach."""
    last, before = plan[-1], Walker(search)
    if not (before.follow(plan[:-1]) and before.go_to(last.room)) or before.ending is not None:
        return None
    after = before.fork()
    if not after.do(last.move):
        return None
    if after.ending is not None:
        on_route = any((step.room, step.command) == (last.room, last.move.deed.command) for step in route)
        fatal = last.move.failed and on_route and after.ending not in search.goals
        return DeadEnd(last.move, tuple(after.steps), None) if fatal else None
    stage = search.settle(after.values, after.room, []).stage
    if search.win(stage) is None and search.win(search.settle(before.values, before.room, []).stage) is not None:
        return DeadEnd(last.move, tuple(after.steps), stage)
    return None


class _Hunt:
    def __init__(self, search: Search, route: Route) -> None:
        self.search, self.route = search, route
        self.found: set[object] = set()
        self.early: set[object] = set()
        self.late: set[object] = set()
        self.seen: set[Stage] = set()
        self.fuller: dict[Stage, Leg] = {}

    def confirm(self, move: Move, *plans: list[Event]) -> Iterator[DeadEnd]:
        for plan in plans:
            if (move.at, move.deed.verb) not in self.found and (dead_end := _try(self.search, plan, self.route)):
                self.found.add((move.at, move.deed.verb))
                yield dead_end

    def too_early(self, past: list[Event], leg: Leg) -> Iterator[DeadEnd]:
        """Make each perilous move with nothing done but what it needs."""
        for move, (index, event) in leg.perils.items():
            outcome = (event.room, move.failed, frozenset(event.writes.items()))
            if outcome not in self.early:
                self.early.add(outcome)
                self.search.budget.spend((len(past) + index) // 5)
                yield from self.confirm(move, needed([*past, *leg.events[:index], event]))

    def affordable(self, stage: Stage, choice: Choice) -> bool:
        """Whether a win is left after a choice has been made as often as it can be."""
        values, room = dict(stage.values), choice.room
        for _ in range(MOST_REPEATS):
            possible, trial = self.search.attempt(choice.move, room, values)
            if not possible or trial.ending is not None or trial.room != room:
                break
            values |= trial.changes
        return self.search.win(self.search.settle(values, room, []).stage) is not None

    def choose(self, past: list[Event], stage: Stage, choice: Choice, onward: list[Visit]) -> Iterator[DeadEnd]:
        """Make a choice, and go on making it for as long as it spends something."""
        search, move = self.search, choice.move
        spends = any(isinstance(op, Change) and op.adds and op.value < 0 for op in move.ops)
        spends = spends and not self.affordable(stage, choice)
        while (leg := search.follow(stage, choice)) and leg.stage not in self.seen:
            if search.win(leg.stage) is None:
                events = [*past, leg.events[0]]
                yield from self.confirm(move, needed(events), needed(events, choices=True))
                return
            self.seen.add(leg.stage)
            onward.append((past, leg))
            if not spends or choice not in leg.stage.choices:
                return
            past, stage = past + leg.events, leg.stage

    def visit(self, past: list[Event], leg: Leg, onward: list[Visit], again: bool) -> Iterator[DeadEnd]:
        yield from self.too_early(past, leg)
        if leg.stage.ending is not None and not leg.events[-1].chosen:  # the search stopped short, at a win
            if leg.stage not in self.fuller:
                values, room = dict(leg.stage.values), leg.events[-1].room
                self.fuller[leg.stage] = self.search.settle(values, room, leg.events[:-1], thorough=True)
            leg = self.fuller[leg.stage]
            yield from self.too_early(past, leg)
        past = past + leg.events
        self.search.budget.spend(len(past) // 50)
        for choice in leg.stage.choices:
            kind = (choice.move.at, choice.move.deed.verb)
            if choice.move.effort < MISDEED and (again or kind not in self.late):
                self.late.add(kind)
                yield from self.choose(past, leg.stage, choice, onward)


def dead_ends(search: Search, first: Leg, route: Route) -> Iterator[DeadEnd]:
    """Try each move that may do harm both as early as it can be made and once all harmless progress has been.

    Then try the choices in other orders, which in a small puzzle is all of them. Attacking and robbing peaceful
    people are left out: whoever does that expects the worst.
    """
    if not any(map(search.perilous, search.puzzle.moves)):
        return
    hunt, visits = _Hunt(search, route), list[Visit]([([], first)])
    hunt.seen.add(first.stage)
    allowed = search.budget.left
    for visit in visits:
        yield from hunt.visit(*visit, visits, again=False)
    search.budget = Budget(OTHER_ORDERS - (allowed - search.budget.left))
    with suppress(OutOfBounds):
        for visit in visits:
            yield from hunt.visit(*visit, visits, again=True)
