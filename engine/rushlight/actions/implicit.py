"""Actions done on the way to another, such as taking off a ring to give it away.

Each goes to the triggers and then to its handler, as if it had been typed. It takes no time, and gets a few words.
"""

from contextlib import suppress
from typing import Any

from rushlight.actions.handler import Engage, Steps
from rushlight.actions.registry import handlers
from rushlight.actions.trigger_gate import Answered, offer_to_triggers
from rushlight.rules import items
from rushlight.world.action import IMPLICITLY, Action
from rushlight.world.events import Refusal, told
from rushlight.world.run import Run


class Thwarted(Exception):
    """A trigger has answered in an implicit action's place. That stands, and what needed it goes no further."""


def implicitly(act: Action, telling: str = "", tone: str = "aside", **nouns: Any) -> None:
    """`telling` is a template with {actor}, {thing} and {other}. Raises Thwarted, or the handler's Refusal."""
    run, act = act.actor.run, act._replace(manner=(*act.manner, IMPLICITLY))
    about = {"actor": act.actor, "thing": act.thing or "", "other": act.other or ""}
    words = told(telling, tone, about | nouns)
    if offer_to_triggers(run, act) is Answered.INSTEAD:
        raise Thwarted
    if steps := handlers()[act.verb].carry_out(run, act):
        _follow(steps)
    if telling:
        run.events.append(words)


def _follow(steps: Steps) -> None:
    with suppress(StopIteration):
        step = next(steps)
        while True:
            if type(step) is Action:
                implicitly(step)
            step = steps.send(type(step) is not Engage)  # it waits for nothing, and starts no fight


def tidy_up(run: Run) -> None:
    """After a deed is thwarted."""
    for member in run.members:
        items.restack_all(member)


def try_implicitly(act: Action, telling: str = "", tone: str = "aside", **nouns: Any) -> bool:
    """For what can be gone without. Says whether it was done."""
    run = act.actor.run
    before = run.checkpoint()
    try:
        implicitly(act, telling, tone, **nouns)
    except Thwarted:
        tidy_up(run)
        return False
    except Refusal:
        run.roll_back(before)
        return False
    return True
