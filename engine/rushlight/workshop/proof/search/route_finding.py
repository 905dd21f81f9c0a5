"""Turns what the search did into a route: only the moves that are needed, walked room by room against the clock."""

from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.planned_walk import PlannedWalk
from rushlight.workshop.proof.search.racing import race
from rushlight.workshop.proof.search.states import MadeMove, SettledState, needed
from rushlight.workshop.proof.search.timed_walk import TimedWalk

SHORT_PLAN = 60  # moves. A longer one is not worth polishing.


class RouteFinder:
    """For one win that the search has found."""

    def __init__(self, search: Search, moves: list[MadeMove]) -> None:
        self.search, self.plan = search, needed(moves)
        self.found_from: dict[str, str] = {}
        adventure = search.puzzle.adventure
        for made in moves if search.is_large else ():
            if made.move.to and made.move.to != adventure.start:
                self.found_from.setdefault(made.move.to, made.room)
        self.ways_stay_open = bool(self.found_from) and not any(made.chosen for made in moves)

    def _walk(self, plan: list[MadeMove]) -> PlannedWalk | None:
        """A walk that wins by a plan. Failing that, one that strikes no light and no blow that it can do without."""
        for sparing in (False, True):
            walk = PlannedWalk(self.search, self.found_from)
            walk.sparing = sparing
            walk.treks = self.ways_stay_open and not walk.timers
            if walk.follow(plan) and walk.ending in self.search.goals:
                return walk
            if not any(step.verb in ("light", "attack") for step in walk.steps):
                break
        return None

    def best_walk(self) -> TimedWalk | None:
        """By the plan if that can be done in time, and otherwise by any way that can."""
        return self._shortest_walk() or race(TimedWalk(self.search))

    def _shortest_walk(self) -> PlannedWalk | None:
        """Each move is left out in turn, and then each is swapped with the next, where that makes the walk shorter."""
        plan, best = self.plan, self._walk(self.plan)
        if not best or self.found_from or len(plan) > SHORT_PLAN:
            return best
        for index in reversed(range(len(plan) - 1)):
            shorter = plan[:index] + plan[index + 1 :]
            if (walk := self._walk(shorter)) and len(walk.steps) <= len(best.steps):
                plan, best = shorter, walk
        for index in reversed(range(len(plan) - 2)):
            if plan[index].room == plan[index + 1].room:
                continue
            swapped = [*plan[:index], plan[index + 1], plan[index], *plan[index + 2 :]]
            if (walk := self._walk(swapped)) and len(walk.steps) < len(best.steps):
                plan, best = swapped, walk
        return best


class ModelSearch:
    """What a search of the model came to. Raises OutOfBounds if it cannot finish."""

    def __init__(self, puzzle: Puzzle, goals: list[int], budget: Budget) -> None:
        self.search = Search(puzzle, goals, budget)
        first = self.search.begin()
        self.first_state: SettledState = first.state
        moves = self.search.winning_moves(first)
        self.has_a_win = moves is not None  # if time is no object
        self.walk: TimedWalk | None = None if moves is None else RouteFinder(self.search, moves).best_walk()
