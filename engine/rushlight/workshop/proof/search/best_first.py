"""Searches a puzzle's states, taking all harmless progress at once and branching only on real decisions."""

from collections.abc import Collection
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from rushlight.workshop.proof.model.moves import MISDEED, Budget, Trial, Values
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.gains_and_costs import StateKey
from rushlight.workshop.proof.search.harmless_progress import HarmlessProgress
from rushlight.workshop.proof.search.move_index import MoveIndex
from rushlight.workshop.proof.search.reachability import Reachability, Reachable
from rushlight.workshop.proof.search.states import Decision, Leg, MadeMove, SettledState, made_move

FEW_STATES = 6  # a search that has come to more than these starts to ask whether a win is in reach at all
MANY_STATES = 60  # after each so many with no win, the misdeeds that have been put off wait no longer


class _Rank(NamedTuple):
    """The lowest is tried first."""

    misdeeds: int = 0
    lack_of_progress: int = 0
    depth: int = 0
    remoteness: float = 0  # of the decision from an ending; in a small dungeon, routes are better without
    effort: int = 0
    order: int = 0


class Search(MoveIndex):
    def __init__(self, puzzle: Puzzle, goals: Collection[int], budget: Budget, failing: bool = False) -> None:
        super().__init__(puzzle, goals, budget, failing)
        self.winning_legs: list[Leg] = []
        self._states: dict[tuple[StateKey, str], SettledState] = {}

    @cached_property
    def reachability(self) -> Reachability:
        return Reachability(self.puzzle.start, (move for move in self.puzzle.moves if self.failing or not move.failed))

    def allows_a_win(self, reachable: Reachable) -> bool:
        return any(reachable.allows(end.need) for end in self.puzzle.ends if end.ending in self.goals)

    def begin(self, thorough: bool = False) -> Leg:
        """Play the opening, and settle."""
        trial = Trial(self.puzzle.opening, self.puzzle.adventure.start, {}, self.puzzle.start)
        trial.run(trial.move.ops)
        self.look_for_an_ending(trial)
        if trial.ending is None:
            return self.settle(trial.changes, trial.room, [], thorough)
        over = SettledState(trial.changes, {trial.room: None}, ending=trial.ending, winnable=trial.ending in self.goals)
        return Leg([made_move(trial)], over, {})

    def settle(self, values: Values, room: str, moves: list[MadeMove], thorough: bool = False) -> Leg:
        """Make all harmless progress from a state, which `moves` led to."""
        progress = HarmlessProgress(self, SettledState(values, {}), moves, thorough)
        state = progress.run(room)
        self.budget.spend(len(values) // 10)
        if state.ending is None:
            key = self.worth.key(state.values)
            state.progress = len(key) + len(state.rooms)
            state = self._states.setdefault((key, min(state.rooms)), state)
        return Leg(moves, state, progress.perils)

    def _follow(self, state: SettledState, decision: Decision) -> Leg | None:
        """Where a decision leads, unless to an ending that is not sought."""
        if decision in state.legs:
            return state.legs[decision]
        _, trial = self.attempt(decision.move, decision.room, state.values)
        values, moves = state.values | trial.changes, [made_move(trial, chosen=True)]
        leg = None
        if trial.ending is None:
            leg = self.settle(values, trial.room, moves)
        elif trial.ending in self.goals:
            leg = Leg(moves, SettledState(values, {trial.room: None}, ending=trial.ending, winnable=True), {})
        state.legs[decision] = leg
        return leg

    def winning_moves(self, first: Leg) -> list[MadeMove] | None:
        """All that the search did on its way to a win, from the start of a leg."""
        legs = self.win(first.state)
        self.winning_legs = [] if legs is None else [first, *legs]
        return None if legs is None else [made for leg in self.winning_legs for made in leg.moves]

    def win(self, first: SettledState) -> list[Leg] | None:
        """The legs from a state to an ending that is sought, or to a state known to have one. None if there is none."""
        came_by: dict[SettledState, tuple[SettledState, Leg] | None] = {first: None}
        queue: list[tuple[_Rank, SettledState, Decision | None]] = [(_Rank(), first, None)]
        order = count()
        while queue:
            rank, state, decision = heappop(queue)
            if decision:
                leg = self._follow(state, decision)
                if leg is None or leg.state in came_by:
                    continue
                came_by[leg.state] = (state, leg)
                state = leg.state
                if len(came_by) % MANY_STATES == 0:
                    queue = sorted((it._replace(misdeeds=0), origin, choice) for it, origin, choice in queue)
            if state.winnable:
                return _legs_to(state, came_by)
            for decision in self._worth_trying(state, states_seen=len(came_by)):
                effort = decision.move.effort
                misdeeds = rank.misdeeds + (effort == MISDEED)
                remoteness = self.worth.remoteness(decision.move) if self.is_large else 0
                after = _Rank(misdeeds, -state.progress, rank.depth + 1, remoteness, effort, next(order))
                heappush(queue, (after, state, decision))
        for state in came_by:
            state.winnable = False
        return None

    def _worth_trying(self, state: SettledState, states_seen: int) -> list[Decision]:
        if state.winnable is False:
            return []
        decisions = [decision for decision in state.decisions if decision.gains]
        if len(decisions) < 2 or states_seen <= FEW_STATES:
            return decisions
        return decisions if self.allows_a_win(self.reachability.reach(state.values, state.rooms, self.budget)) else []


def _legs_to(state: SettledState, came_by: dict[SettledState, tuple[SettledState, Leg] | None]) -> list[Leg]:
    """Each state on the way is marked as winnable."""
    legs = []
    while link := came_by[state]:
        state, leg = link
        state.winnable = True
        legs.append(leg)
    return legs[::-1]
