"""Plays a win again without the tasks that nothing came of."""

from contextlib import suppress

from rushlight.script.logic import ROOM, Fact, tests
from rushlight.workshop.proof.guided.goal_graph import GoalGraph
from rushlight.workshop.proof.guided.scouting import Scout, Waypoint
from rushlight.workshop.proof.model.moves import OutOfBounds


def _of_use(graph: GoalGraph, trail: list[Waypoint]) -> list[Waypoint]:
    """The last, and each that changed something which a later one of use leant on."""
    kept: list[Waypoint] = []
    wanted: set[Fact] = {test.fact for node in graph.win.parts if node.arm for test in tests(node.arm.need)}
    for waypoint in reversed(trail):
        assert waypoint.before and waypoint.task
        old, task = waypoint.before.values, waypoint.task
        changed = {fact for fact, value in waypoint.values.items() if value != old[fact] and fact is not ROOM}
        if not kept or changed & wanted or (task.leads_elsewhere and not task.arm.move.to):
            kept.append(waypoint)
            wanted -= {fact for fact in changed if isinstance(old[fact], str)}
            read = {test.fact for arm in (*task.walks, task.arm) for test in tests(arm.need)}
            wanted |= read | {lever for fact in read for lever in graph.levers(fact)}
    return kept[::-1]


def shortened(scout: Scout, win: Waypoint) -> Waypoint:
    """The win itself, if it cannot be had in fewer commands so."""
    trail, here = win.trail[1:], scout.start
    kept = _of_use(scout.graph, trail)
    with suppress(OutOfBounds):
        for waypoint in kept if len(kept) < len(trail) else ():
            assert waypoint.task
            task = scout.outlook(here, whole=True).task(scout.graph.arms[waypoint.task.arm])
            if task and not here.is_over:
                here = scout.attempt(here, task, waypoint.quietly)
    return here if here.ending == win.ending and len(here.route) < len(win.route) else win
