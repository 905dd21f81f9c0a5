"""Searches a puzzle's states, taking all harmless progress at once and branching only on real choices."""

from collections.abc import Collection
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import Any

from rushlight.workshop.proof.model.moves import MISDEED, Budget, Trial, Values
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.harmless_progress import (
    Decision,
    HarmlessProgress,
    Leg,
    MadeMove,
    SettledState,
    event,
)
from rushlight.workshop.proof.search.move_index import MoveIndex
from rushlight.workshop.proof.search.reachability import Reachability, Reachable

HOPEFUL_STAGES = 6  # a search that has taken more than these starts to ask whether a win is possible at all


class Search(MoveIndex):
    def __init__(self, puzzle: Puzzle, goals: Collection[int], budget: Budget, failing: bool = False) -> None:
        super().__init__(puzzle, goals, budget, failing)
        self.stages: dict[Any, SettledState] = {}

    @cached_property
    def hoper(self) -> Reachability:
        return Reachability(self.puzzle.start, (move for move in self.puzzle.moves if self.failing or not move.failed))

    def hopeful(self, hope: Reachable) -> bool:
        return any(hope.allows(end.need) for end in self.puzzle.ends if end.ending in self.goals)

    def _has_hope(self, stage: SettledState) -> bool:
        return self.hopeful(self.hoper.hope(stage.values, stage.rooms, self.budget))

    def begin(self, thorough: bool = False) -> Leg:
        trial = Trial(self.puzzle.opening, self.puzzle.adventure.start, {}, self.puzzle.start)
        trial.run(trial.move.ops)
        self.conclude(trial)
        if trial.ending is not None:
            won = trial.ending in self.goals
            return Leg(
                [event(trial)], SettledState(trial.changes, {trial.room: None}, [], trial.ending, winnable=won), {}
            )
        return self.settle(trial.changes, trial.room, [], thorough)

    def settle(self, values: Values, room: str, events: list[MadeMove], thorough: bool = False) -> Leg:
        """Make all harmless progress from a state."""
        settling = HarmlessProgress(self, SettledState(values, {}), events, thorough)
        stage = settling.run(room)
        self.budget.spend(len(values) // 10)
        if stage.ending is None:
            key = self.stakes.key(stage.values)
            stage.progress = len(key) + len(stage.rooms)
            stage = self.stages.setdefault((key, min(stage.rooms)), stage)
        return Leg(events, stage, settling.perils)

    def follow(self, stage: SettledState, choice: Decision) -> Leg | None:
        """Where a choice leads, unless to an ending that is not sought."""
        if choice not in stage.next:
            _, trial = self.attempt(choice.move, choice.room, stage.values)
            values, events = stage.values | trial.changes, [event(trial, chosen=True)]
            if trial.ending is None:
                stage.next[choice] = self.settle(values, trial.room, events)
            else:
                won = Leg(events, SettledState(values, {trial.room: None}, ending=trial.ending, winnable=True), {})
                stage.next[choice] = won if trial.ending in self.goals else None
        return stage.next[choice]

    def win(self, first: SettledState) -> list[Leg] | None:
        """The legs from a stage to an ending that is sought, or to a stage known to have one. None if there is none."""
        came: dict[SettledState, tuple[SettledState, Leg] | None] = {first: None}
        order = count()
        queue: list[tuple[tuple[int, ...], SettledState, Decision | None]] = [((0, 0, 0, 0), first, None)]
        while queue:
            (misdeeds, _, depth, *_), stage, choice = heappop(queue)
            if choice:
                leg = self.follow(stage, choice)
                if leg is None or leg.stage in came:
                    continue
                came[leg.stage], stage = (stage, leg), leg.stage
            if stage.winnable:
                legs = []
                while link := came[stage]:
                    stage = link[0]
                    stage.winnable = True
                    legs.append(link[1])
                return legs[::-1]
            choices = [choice for choice in stage.choices if choice.gains and stage.winnable is None]
            if len(choices) > 1 and len(came) > HOPEFUL_STAGES and not self._has_hope(stage):
                continue
            for choice in choices:
                effort = choice.move.effort
                rank = (misdeeds + (effort == MISDEED), -stage.progress, depth + 1, effort, next(order))
                heappush(queue, (rank, stage, choice))
        for stage in came:
            stage.winnable = False
        return None
