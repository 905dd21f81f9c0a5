"""Carries out tasks in a real game, and can go back to where any of them left it."""

import re
from contextlib import suppress
from dataclasses import dataclass

from rushlight.content.values import ROUNDS_PER_HOUR
from rushlight.game.game import Game
from rushlight.saves.chronicle import ENTRIES
from rushlight.script.logic import ROOM, Is
from rushlight.workshop.proof.confirm.lighting import LightWanted
from rushlight.workshop.proof.confirm.rehearsal import GameOver, GaveUp, Rehearsal
from rushlight.workshop.proof.guided.arms import Arm
from rushlight.workshop.proof.guided.goal_graph import GoalGraph
from rushlight.workshop.proof.guided.outlook import Outlook, Task, cost_of
from rushlight.workshop.proof.guided.sensing import sense
from rushlight.workshop.proof.model.moves import Budget, Trial, Values
from rushlight.workshop.proof.route import (
    CHANCE,
    CREATURE_GOALS,
    PATROL,
    Goal,
    Route,
    RouteStep,
    ending_reached,
    is_met,
    wait_command,
)
from rushlight.workshop.proof.search.timed_walk import goals_of
from rushlight.world.changes import Change, reversal
from rushlight.world.context import Context
from rushlight.world.counters import number_of
from rushlight.world.sight import can_see

# The way ahead is not known, so the last hour of light is kept for where it is needed.
LIGHT_AHEAD = LightWanted(ROUNDS_PER_HOUR, ROUNDS_PER_HOUR)
WORK_OF_A_LOOK, NODES_TO_A_MOVE = 80, 5  # as the budget counts them
A_VALUE = re.compile(r"<(.+)>")


@dataclass(slots=True, eq=False)
class Waypoint:
    """How the game stands after some tasks."""

    values: Values
    ending: int | None = None
    is_over: bool = False
    before: "Waypoint | None" = None
    task: Task | None = None  # that led here from there
    steps: Route = ()
    changes: tuple[Change, ...] = ()
    quietly: bool = False  # the party sneaked on the way
    is_fighting: bool = False

    @property
    def has_fought(self) -> bool:
        return self.is_fighting or any(step.verb == "fight" for step in self.steps)

    def is_nearer(self, aim: Is | None, before: "Waypoint") -> bool:
        """To a test's holding."""
        if aim is None:
            return False
        old, new = before.values[aim.fact], self.values[aim.fact]
        if aim.fact is ROOM:
            return bool(new == aim.value)
        if isinstance(new, str) or aim.compare[0] not in "<>":
            return bool(new != old)
        return bool(new > old if aim.compare[0] == ">" else new < old)

    def has_done(self, task: Task) -> bool:
        return self.before is not None and self.is_nearer(task.aim, self.before)

    @property
    def trail(self) -> list["Waypoint"]:
        """From the start to here."""
        trail = [self]
        while before := trail[-1].before:
            trail.append(before)
        return trail[::-1]

    @property
    def route(self) -> Route:
        return tuple(step for it in self.trail for step in it.steps)


class Scout:
    def __init__(self, graph: GoalGraph, game: Game, budget: Budget) -> None:
        self.budget, self.costs = budget, {arm.move: cost_of(arm.move) for arm in graph.arms}
        self.graph, self.puzzle, self.game, self.run = graph, graph.puzzle, game, game.run
        wanted = {fact[1] for fact in graph.facts if fact[0] == "carrying"}
        self.rehearsal = Rehearsal(game, wanted.__contains__, budget)
        self.start = self.here = self._waypoint()

    def _waypoint(self) -> Waypoint:
        run = self.run
        values = sense(self.puzzle, run, self.graph.facts)
        return Waypoint(values, ending_reached(run), bool(run.outcome), is_fighting=run.fight.on)

    def outlook(self, waypoint: Waypoint, whole: bool = False) -> Outlook:
        self.budget.spend(len(self.graph.nodes) // NODES_TO_A_MOVE)
        return Outlook(self.graph, waypoint.values, self.costs, whole)

    def go_back_to(self, there: Waypoint) -> None:
        ours, theirs = self.here.trail, there.trail
        shared = sum(one is other for one, other in zip(ours, theirs, strict=False))
        for waypoint in reversed(ours[shared:]):
            self.run.ledger.apply(reversal(waypoint.changes))
        for waypoint in theirs[shared:]:
            self.run.ledger.apply(waypoint.changes)
        self.here = there

    def attempt(self, start: Waypoint, task: Task, quietly: bool = False) -> Waypoint:
        """Do as much of a task as the game allows. If `quietly`, the party sneaks wherever it goes."""
        self.go_back_to(start)
        rehearsal, chronicle = self.rehearsal, self.game.chronicle
        mark, rehearsal.played, rehearsal.lighting.meant_to_burn = len(chronicle.kinds), [], not task.needs_dark
        with suppress(GaveUp, GameOver):
            if all(self._walk(walk, quietly) for walk in task.walks):
                self._make(task, start.values, quietly)
        after = self.here = self._waypoint()
        entries = (chronicle.entry(at) for at in range(mark, len(chronicle.kinds)) if chronicle.kinds[at] in ENTRIES)
        after.before, after.task, after.quietly, after.steps = start, task, quietly, tuple(rehearsal.played)
        after.changes = tuple(change for entry in entries for change in entry.changes)
        self.budget.spend(WORK_OF_A_LOOK)
        return after

    def _step(self, arm: Arm, quietly: bool) -> RouteStep:
        move, room = arm.move, self.rehearsal.room
        step = RouteStep(room, *move.deed, move.to or room, (), move.roll or bool(arm.rows), arm.rows, move.rounds)
        if move.to and quietly:
            return step._replace(command=f"sneak {step.thing}", verb="sneak", roll=True)
        if move.timed:
            is_a_patrol = step.thing in self.puzzle.scripts.groups
            return step._replace(command=wait_command(step.rounds), thing=PATROL if is_a_patrol else step.thing)
        if value := A_VALUE.fullmatch(step.other):
            number = str(number_of(Context(self.run, self.run.site), value[1]))
            return step._replace(command=step.command.replace(f'"{value[0]}"', number), other=number)
        return step

    def _walk(self, walk: Arm, quietly: bool) -> bool:
        self._take(self._step(walk, quietly))
        return self.rehearsal.room == walk.move.to

    def _take(self, step: RouteStep) -> None:
        rehearsal = self.rehearsal
        if step.is_walk:
            rehearsal.finish_any_fight()
            is_dark = not can_see(self.run.hero) and not self.run.room.seen
            if is_dark and rehearsal.lighting.meant_to_burn:
                rehearsal.chore(rehearsal.lighting.fresh_light())
        rehearsal.take(step, LIGHT_AHEAD)

    def _make(self, task: Task, values: Values, quietly: bool) -> None:
        rehearsal, move = self.rehearsal, task.arm.move
        if not move.deed.command:
            rehearsal.finish_any_fight()
            return
        step = self._step(task.arm, quietly)
        step = step._replace(achieves=self._hopes(task, values | {ROOM: step.room}))
        if task.needs_luck:
            step = step._replace(roll=True, rows=(*step.rows, (CHANCE, 1)))
        if step.verb == "take":
            self._overcome_any_thief(step.thing)
        mark = len(rehearsal.played)
        try:
            self._take(step)
            if (move.snag or self.run.fight.on) and rehearsal.room == step.room and self._is_unchanged(task, values):
                rehearsal.finish_any_fight()  # or else a trap broke it off
                self._take(step)
            rehearsal.gather(step._replace(achieves=tuple(self._at_the_least(it, values) for it in step.achieves)))
        finally:
            played = rehearsal.played[mark:]
            rehearsal.played[mark:] = [it._replace(achieves=(*filter(self._is_met, it.achieves),)) for it in played]

    def _at_the_least(self, goal: Goal, values: Values) -> Goal:
        """No gear is dropped for more than one more. The rest can be fetched when they are wanted."""
        had = values.get((goal.kind, goal.name), 0)
        return goal._replace(value=min(goal.value, had + 1)) if goal.kind == "carrying" else goal

    def _is_unchanged(self, task: Task, values: Values) -> bool:
        facts = [task.aim.fact] if task.aim else [change.fact for change in task.arm.changes if change.fact in values]
        now = sense(self.puzzle, self.run, facts)
        return all(now[fact] == values[fact] for fact in facts)

    def _hopes(self, task: Task, values: Values) -> tuple[Goal, ...]:
        """What the model expects of a task, among the facts that matter."""
        trial = Trial(task.arm.move, values[ROOM], values, self.puzzle.start)
        trial.run(task.arm.changes)
        trial.made = [it for it in trial.made if it[0].fact in values or it[0].fact[0] in CREATURE_GOALS]
        return tuple(goals_of(trial, self.puzzle.scripts.groups))

    def _is_met(self, goal: Goal) -> bool:
        return goal.kind in CREATURE_GOALS or is_met(self.run, goal)

    def _overcome_any_thief(self, kind: str) -> None:
        for thief in self.run.room.monsters:
            if any(item.kind == kind and item.id in thief.spoils for item in thief.contents):
                room, name = self.rehearsal.room, thief.name.lower()
                self._take(RouteStep(room, f"fight {name}", "attack", thief.kind, "", room, roll=True))
