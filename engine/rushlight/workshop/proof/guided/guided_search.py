"""Searches the real game for a win, trying first what the model says is on the way to one.

So it stands or falls by what the game does, and a model that is only roughly right still serves.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any, NamedTuple

from rushlight.game.game import Game
from rushlight.script.logic import ROOM, Fact
from rushlight.workshop.proof.guided.goal_graph import GoalGraph
from rushlight.workshop.proof.guided.knots import knot_behind, untie
from rushlight.workshop.proof.guided.outlook import Distance, Outlook, Task
from rushlight.workshop.proof.guided.scouting import Scout, Waypoint
from rushlight.workshop.proof.guided.shortening import shortened
from rushlight.workshop.proof.model.moves import MISDEED, Budget, Move

HEAD_START = 12  # tasks of the plan that are tried after any progress, before anything else is
SECOND_THOUGHTS = 4  # at one waypoint, after its tasks have let the plan down
LETDOWN_COST = 20
LETDOWNS_BEFORE_A_KNOT = (1, 4, 16)
FAR = Distance(inf, 0)


class _Rank(NamedTuple):
    """The lowest is tried first."""

    staleness: int  # 0 where something is so for the first time, or the plan has brought a win nearer
    distance: Distance


class _Option(NamedTuple):
    rank: _Rank
    order: tuple[int, int]
    waypoint: Waypoint
    task: Task | None  # None stands for all that can be done there and is not in the plan
    quietly: bool = False


def _only_walks(task: Task) -> bool:
    """Any other task takes the walks that it needs."""
    return bool(task.arm.move.to) and all(
        change.fact is ROOM or change.fact[0] == "visited" for change in task.arm.changes
    )


class GuidedSearch:
    def __init__(self, graph: GoalGraph, game: Game, budget: Budget) -> None:
        self.graph, self.scout = graph, Scout(graph, game, budget)
        self.values_seen: dict[Fact, set[Any]] = {fact: set() for fact in self.scout.start.values}
        self.states: set[tuple[Any, ...]] = set()
        self.nearest, self.least = self.scout.start, FAR
        self.letdowns: Counter[Move] = Counter()
        self._ceilings = self._counters_that_only_rise()
        self._planned: list[_Option] = []
        self._unplanned: list[_Option] = []
        self._head_start = HEAD_START
        self._order = count()
        self._tried: dict[Waypoint, set[object]] = {}
        self._distances: dict[Waypoint | None, Distance] = {}
        self._rethought: Counter[Waypoint] = Counter()

    def _counters_that_only_rise(self) -> dict[Fact, int]:
        """Each with the number past which one value is as good as another."""
        changes = [change for arm in self.graph.arms for change in arm.changes]
        rising = {it.fact for it in changes if it.adds and it.fact[0] == "flag" and not self.graph.levers(it.fact)}
        rising -= {it.fact for it in changes if it.adds and it.value < 0}
        rising -= {lever for fact in self.graph.facts for lever in self.graph.levers(fact)}
        ceilings: dict[Fact, int] = {}
        for test in (node.test for node in self.graph.tests if node.test and node.test.fact in rising):
            ceilings[test.fact] = max(ceilings.get(test.fact, 0), test.value + 1)
        return ceilings

    @property
    def is_hopeless(self) -> bool:
        """Whether the model has no win from the start, even if nothing were used up."""
        return not Outlook(self.graph, self.scout.start.values, self.scout.costs).can_reach(self.graph.win)

    def wins(self) -> Iterator[Waypoint]:
        """Each that is found, until there is nothing left to try. Raises OutOfBounds when the budget is spent."""
        start = self.scout.start
        if start.ending in self.graph.goals:
            yield start
        self._consider(start)
        while option := self._next_option():
            for waypoint in self._take_up(option):
                if waypoint.ending in self.graph.goals:
                    yield from dict.fromkeys((shortened(self.scout, waypoint), waypoint))

    def _next_option(self) -> _Option | None:
        """Once the plan stops bringing a win nearer, every other try is of something else."""
        self._head_start -= 1
        is_its_turn = self._head_start > 0 or self._head_start % 2
        queue = self._planned if self._planned and (is_its_turn or not self._unplanned) else self._unplanned
        return heappop(queue) if queue else None

    def _take_up(self, option: _Option) -> Iterator[Waypoint]:
        task = option.task
        if task is None:
            self._add_the_unplanned(option)
            return
        after = self.scout.attempt(option.waypoint, task, option.quietly)
        yield after
        has_gone_well = after.has_done(task) and not after.is_over
        is_planned = task.aim is not None or not task.arm.move.deed.command
        if is_planned and not option.quietly and after.has_fought:  # it might have crept past
            heappush(self._planned, option._replace(order=(option.order[0], next(self._order)), quietly=True))
        self._consider(after, option.rank.distance if has_gone_well else FAR)
        if is_planned and not has_gone_well and not option.quietly:
            yield from self._think_again(option, task, after)

    def _consider(self, waypoint: Waypoint, at_most: Distance = FAR) -> None:
        """After a task that has gone to plan, a win is taken to be no further off than it was."""
        levels = waypoint.values | {fact: min(waypoint.values[fact], most) for fact, most in self._ceilings.items()}
        state = (*levels.values(), waypoint.is_fighting)
        if waypoint.is_over or state in self.states:
            return
        self.states.add(state)
        news = [fact for fact, level in levels.items() if level not in self.values_seen[fact]]
        for fact in news:
            self.values_seen[fact].add(levels[fact])
        distance, tasks = self._plan(waypoint)
        self._distances[waypoint] = distance
        is_stale = not news and not (at_most < FAR and distance < self._distances.get(waypoint.before, FAR))
        self._add_the_planned(waypoint, tasks, _Rank(is_stale, min(distance, at_most) if news else distance))
        heappush(self._unplanned, _Option(_Rank(not news, distance), (0, next(self._order)), waypoint, None))
        if distance < self.least:
            self.nearest, self.least, self._head_start = waypoint, distance, HEAD_START

    def _plan(self, waypoint: Waypoint) -> tuple[Distance, list[Task]]:
        outlook = self.scout.outlook(waypoint)
        if not outlook.can_reach(self.graph.win):
            return FAR, []
        plan = outlook.plan()
        return outlook.distance(plan), outlook.tasks(plan)

    def _add_the_planned(self, waypoint: Waypoint, tasks: list[Task], rank: _Rank) -> None:
        recency = -next(self._order)
        for task in filter(lambda it: self._is_untried(waypoint, it), tasks):
            heappush(self._planned, _Option(rank, (recency, next(self._order)), waypoint, task))

    def _add_the_unplanned(self, option: _Option) -> None:
        outlook = self.scout.outlook(option.waypoint, whole=True)
        tasks = [task for node in self.graph.arms.values() if (task := outlook.task(node))]
        for task in sorted(tasks, key=lambda it: len(it.walks) + self.scout.costs[it.arm.move]):
            if self._is_untried(option.waypoint, task):
                is_idle = task.arm.move.effort == MISDEED or _only_walks(task)
                rank = option.rank._replace(staleness=option.rank.staleness + is_idle)
                heappush(self._unplanned, _Option(rank, (0, next(self._order)), option.waypoint, task))

    def _is_untried(self, waypoint: Waypoint, task: Task) -> bool:
        """It counts as tried from now on."""
        tried = self._tried.setdefault(waypoint, set())
        doing = (task.arm.move.deed.command, task.arm.rows, task.needs_luck, *(it.move for it in task.walks))
        is_untried = doing not in tried
        tried.add(doing)
        return is_untried

    def _think_again(self, option: _Option, task: Task, after: Waypoint) -> Iterator[Waypoint]:
        """A move that has let the plan down is leant on less."""
        start, walked = option.waypoint, {(step.room, step.to) for step in after.steps}
        culprit = next((it.move for it in task.walks if (it.move.room, it.move.to) not in walked), task.arm.move)
        if after.is_over and task.walks and after.steps[-1].is_walk:  # most likely it was the time that they took
            culprit = max(
                (it.move for it in reversed(task.walks) if (it.move.room, it.move.to) in walked),
                key=lambda it: it.rounds,
                default=culprit,
            )
        self.letdowns[culprit] += 1
        if culprit is task.arm.move and self.letdowns[culprit] in LETDOWNS_BEFORE_A_KNOT:
            knot = knot_behind(self.graph, self.scout.outlook(start), task)
            if untied := knot and untie(self.scout, start, knot):
                yield untied
                self._consider(untied, option.rank.distance)
                return
        self.scout.costs[culprit] += LETDOWN_COST * self.letdowns[culprit]
        self._rethought[start] += 1
        if self._rethought[start] <= SECOND_THOUGHTS:
            self._add_the_planned(start, self._plan(start)[1], option.rank)
