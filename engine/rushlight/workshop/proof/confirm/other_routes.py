"""Proposes other routes, when the game has not been won with the first."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rushlight.workshop.proof.confirm.parties import Confirmer
from rushlight.workshop.proof.confirm.playthrough import Setback
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.route import RouteStep
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.route_finding import RouteFinder
from rushlight.workshop.proof.search.timed_walk import TimedWalk

MOST_DETOURS = 8  # searches for another route


def _suspects(walk: TimedWalk, setback: Setback | None) -> list[RouteStep]:
    """The step at which a route went wrong, the longest before it, and the last walk before it."""
    if setback is None or setback.step is None:
        return []
    so_far = walk.steps[: setback.number]
    longest = max(so_far, key=lambda step: step.rounds)
    walks = [step for step in so_far if step.is_walk]
    return list(dict.fromkeys([setback.step, longest, *walks[-1:]]))


def _without(puzzle: Puzzle, steps: Collection[RouteStep]) -> Puzzle:
    """A timer's move stays, since it comes whether or not anyone waits for it."""
    shunned = {(room, step.command.replace("sneak ", "go ", 1)) for step in steps for room in (step.room, "")}
    moves = [move for move in puzzle.moves if move.timed or (move.room, move.deed.command) not in shunned]
    return replace(puzzle, moves=moves)


def other_walks(finder: RouteFinder, failed: TimedWalk, confirmer: Confirmer, budget: Budget) -> Iterator[TimedWalk]:
    """The same with more care, then those that do without the likeliest steps at fault. Play each before the next."""
    puzzle, goals = finder.search.puzzle, finder.search.goals
    detours = [{suspect} for suspect in _suspects(failed, confirmer.last_setback)]
    careful = finder.careful_walk()
    if careful and careful.steps != failed.steps:
        yield careful
    for number, shunned in enumerate(detours):
        if number == MOST_DETOURS or confirmer.is_spent:
            return
        search = Search(_without(puzzle, shunned), goals, budget)
        moves = search.winning_moves(search.begin())
        if moves and (walk := RouteFinder(search, moves).best_walk()):
            yield walk
            detours += [shunned | {suspect} for suspect in _suspects(walk, confirmer.last_setback)]
