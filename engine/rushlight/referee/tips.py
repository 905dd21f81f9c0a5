"""Takes back the tips that events have overtaken, so that they are kept for a time when they help."""

from collections.abc import Callable

from rushlight.world.events import Tip
from rushlight.world.run import Run
from rushlight.world.sight import can_see

HELPS_WHILE: dict[str, Callable[[Run], bool]] = {
    "fight": lambda run: run.fight.on and run.hero.able,
    "intent": lambda run: any(foe.intent for foe in run.foes),
    "dying": lambda run: run.hero.dying,
    "stabilize": lambda run: run.hero.able and any(member.dying for member in run.members),
    "darkness": lambda run: not can_see(run.hero),
}


def drop_stale(run: Run) -> None:
    for event in run.events[:]:
        if type(event) is Tip and event.subject in HELPS_WHILE and not HELPS_WHILE[event.subject](run):
            run.events.remove(event)
