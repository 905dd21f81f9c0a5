"""Finds the ways in which a player can go on playing a game that can no longer be won."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from rushlight.script.logic import Change
from rushlight.workshop.proof.model.moves import MISDEED, Budget, Move, OutOfBounds, Values
from rushlight.workshop.proof.route import Route
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.harmless_progress import Decision, Leg, MadeMove, SettledState, event
from rushlight.workshop.proof.search.route_finding import Walker, needed
from rushlight.workshop.proof.search.timed_walk import TimedWalk

MOST_REPEATS = 60
MOST_WINS = 5  # routes kept for trying again
OTHER_ORDERS = 15_000  # other orders are tried until this many moves have been, in all


class DeadEnd(NamedTuple):
    move: Move
    steps: Route  # from the start, ending with the move
    stage: SettledState | None  # None where a lost roll ends the game outright


class _Hunt:
    def __init__(self, search: Search, won: TimedWalk) -> None:
        self.search, self.route, self.wins = search, won.steps, [won.made]
        self.visits: list[tuple[list[MadeMove], SettledState]] = []  # each stage, after all that led to it
        self.seen: set[SettledState] = set()
        self.found: set[object] = set()
        self.early: set[object] = set()
        self.late: set[object] = set()

    def party(self, values: Values, room: str) -> Walker:
        walker = Walker(self.search)
        walker.values, walker.room, walker.made = dict(values), room, []
        return walker

    def still_wins(self, made: list[tuple[str, Move]], values: Values, room: str) -> bool:
        """A quick way to clear most moves: take up a known route from its start, or else from here."""
        back = self.party(values, room).path(made[0][0])
        rest = made if back is not None else dropwhile(lambda it: it[0] != room, made)
        values = dict(values)
        for move in [*(back or ()), *(move for _, move in rest)]:
            if move.room not in ("", room):
                return False
            possible, trial = self.search.attempt(move, room, values)
            if trial.ending is not None:
                return trial.ending in self.search.goals
            if possible:
                values |= trial.changes
                room = trial.room
        return False

    def lost(self, values: Values, room: str, leg: Leg | None = None) -> SettledState | None:
        """The stage that a state comes to, if it cannot be won."""
        if self.search.stakes.is_off_the_scale(values) or any(self.still_wins(it, values, room) for it in self.wins):
            return None
        leg = leg or self.search.settle(dict(values), room, [])
        if (legs := self.search.win(leg.stage)) is None:
            return leg.stage
        if (leg, *legs)[-1].stage.ending is not None and len(self.wins) < MOST_WINS:
            events = [it for part in (leg, *legs) for it in part.events]
            if (party := self.party(values, room)).follow(needed(events)) and party.made:
                self.wins.append(party.made)
        return None

    def blame(self, plan: list[MadeMove]) -> DeadEnd | None:
        """Play a plan, and see whether its last move, made as often as it spends something, puts a win out of reach."""
        move, room, before = plan[-1].move, plan[-1].room, Walker(self.search)
        if not (before.follow(plan[:-1]) and before.go_to(room)) or before.ending is not None:
            return None
        if not (after := before.fork()).do(move):
            return None
        if after.ending is not None:
            on_route = any((step.room, step.command) == (room, move.deed.command) for step in self.route)
            fatal = move.failed and on_route and after.ending not in self.search.goals
            return DeadEnd(move, tuple(after.steps), None) if fatal else None
        times = [after]
        spends = any(isinstance(op, Change) and op.adds and op.value < 0 for op in move.ops)
        while spends and len(times) < MOST_REPEATS and (again := times[-1].fork()).do(move) and again.ending is None:
            times.append(again)
        if not self.lost(times[-1].values, times[-1].room) or self.lost(before.values, room):
            return None
        return next(DeadEnd(move, tuple(it.steps), stage) for it in times if (stage := self.lost(it.values, it.room)))

    def confirm(self, move: Move, *plans: list[MadeMove]) -> Iterator[DeadEnd]:
        for plan in plans:
            if (move.at, move.deed.verb) not in self.found and (dead_end := self.blame(plan)):
                self.found.add((move.at, move.deed.verb))
                yield dead_end

    def enter(self, past: list[MadeMove], leg: Leg) -> Iterator[DeadEnd]:
        """Make each of a leg's perilous moves with nothing done but what it needs."""
        self.seen.add(leg.stage)
        self.search.budget.spend(len(past) // 50)
        self.visits.append((past + leg.events, leg.stage))
        for move, (index, peril) in leg.perils.items():
            outcome = (peril.room, move.failed, frozenset(peril.writes.items()))
            if outcome not in self.early:
                self.early.add(outcome)
                self.search.budget.spend((len(past) + index) // 5)
                yield from self.confirm(move, needed([*past, *leg.events[:index], peril]))

    def choose(self, past: list[MadeMove], stage: SettledState, choice: Decision) -> Iterator[DeadEnd]:
        _, trial = self.search.attempt(choice.move, choice.room, stage.values)
        if trial.ending is not None:
            return
        values = stage.values | trial.changes
        leg = self.search.settle(dict(values), trial.room, [event(trial, chosen=True)], thorough=True)
        if leg.stage in self.seen:
            return
        if not self.lost(values, trial.room, leg._replace(events=leg.events[1:])):
            yield from self.enter(past, leg)
        else:
            events = [*past, leg.events[0]]
            yield from self.confirm(choice.move, needed(events), needed(events, choices=True))

    def explore(self, again: bool) -> Iterator[DeadEnd]:
        for past, stage in self.visits:
            for choice in stage.choices:
                kind = (choice.move.at, choice.move.deed.verb)
                if choice.move.effort < MISDEED and ((stage, choice) if again else kind) not in self.late:
                    self.late |= {kind, (stage, choice)}
                    yield from self.choose(past, stage, choice)


def dead_ends(search: Search, won: TimedWalk) -> Iterator[DeadEnd]:
    """Try each move that may do harm both as early as it can be made and once all harmless progress has been.

    Then try the choices in other orders, which in a small puzzle is all of them. Attacking and robbing peaceful
    people are left out: whoever does that expects the worst.
    """
    if not any(map(search.perilous, search.puzzle.moves)):
        return
    hunt, allowed = _Hunt(search, won), search.budget.left
    yield from hunt.enter([], search.begin(thorough=True))
    yield from hunt.explore(again=False)
    search.budget = Budget(OTHER_ORDERS - (allowed - search.budget.left))
    with suppress(OutOfBounds):
        yield from hunt.explore(again=True)
