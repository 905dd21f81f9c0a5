"""Solves by trial, and apart from the rest, a part of the puzzle that the model cannot follow."""

from collections import deque
from typing import NamedTuple

from rushlight.script.logic import Fact, Is, tests
from rushlight.workshop.proof.guided.goal_graph import GoalGraph, Node
from rushlight.workshop.proof.guided.outlook import Outlook, Task
from rushlight.workshop.proof.guided.scouting import Scout, Waypoint

MOST_PREPARATIONS = 25
MOST_STATES = 500
NOT_ITS_OWN = ("in", "carrying", "spot", "light", "glow", "if", "talking", "where", "alive")  # kinds of fact


class Knot(NamedTuple):
    aim: Is | None  # what comes of untying it, if not the win itself
    facts: list[Fact]
    arms: list[Node]  # that change those, and last the one that all this is for


def knot_behind(graph: GoalGraph, outlook: Outlook, task: Task) -> Knot | None:
    """For a task that has let the plan down, if that may be for want of something that the model cannot follow."""
    node, aim, plan = graph.arms[task.arm], task.aim, outlook.plan()
    if any(gift.is_a_hunch and gift.to.test == aim for gift in node.gives):
        served = (it for it in plan if any(leaf.test == aim for leaf in outlook.leaves(it)))
        node = next(served, node)
        aim = plan.get(node, (aim,))[0]
    assert node.arm
    rough = [test.fact for test in tests(node.arm.need) if graph.levers(test.fact)]
    facts = dict.fromkeys(it for fact in rough for it in (fact, *graph.levers(fact)))
    guards = [test.fact for it in graph.changing(facts) if it.arm for test in it.arm.guards]
    facts |= dict.fromkeys(fact for fact in guards if fact[0] not in NOT_ITS_OWN)
    arms = [it for it in graph.changing(facts) if it is not node]
    return Knot(aim, [it for it in facts if it in outlook.values], [*arms, node]) if arms else None


def _prepared(scout: Scout, start: Waypoint, knot: Knot) -> Waypoint:
    """Once all that the knot's moves need has been fetched."""
    own, here = {node.arm.move for node in knot.arms if node.arm}, start
    for _ in range(MOST_PREPARATIONS):
        outlook = scout.outlook(here, whole=True)
        plans = (outlook.plan(node) for node in knot.arms if outlook.can_reach(node))
        tasks = [task for plan in plans for task in outlook.tasks(plan) if task.arm.move not in own]
        tasks = [it for it in tasks if not (it.aim and it.aim.fact in knot.facts)]
        if not tasks:
            break
        task = min(tasks, key=lambda it: len(it.walks))
        own.add(task.arm.move)  # so that none is done twice
        if (after := scout.attempt(here, task)).has_done(task) and not after.is_over:
            here = after
    return here


def untie(scout: Scout, start: Waypoint, knot: Knot) -> Waypoint | None:
    """Try the knot's own moves in every order, the shortest first."""
    first = _prepared(scout, start, knot)
    queue, seen = deque([first]), {tuple(first.values[fact] for fact in knot.facts)}
    while queue and len(seen) < MOST_STATES:
        here = queue.popleft()
        outlook = scout.outlook(here, whole=True)
        tasks = {task.arm.move.deed.command: task for node in knot.arms if (task := outlook.task(node))}
        for task in tasks.values():
            after = scout.attempt(here, task)
            if after.ending in scout.graph.goals or (not after.is_over and after.is_nearer(knot.aim, first)):
                return after
            if not after.is_over and (state := tuple(after.values[fact] for fact in knot.facts)) not in seen:
                seen.add(state)
                queue.append(after)
    return None
