"""What a verb's handler is.

A handler does what its action does, or raises Refusal, which takes back all that it had begun. One that needs
time, a fight or another action first is a generator: it yields each step to the referee, who answers whether
it is safe to go on.
"""

from collections.abc import Callable, Generator
from enum import Enum
from typing import NamedTuple

from rushlight.content.verbs import verb_called
from rushlight.english.text import the
from rushlight.world.action import Action
from rushlight.world.events import First, noun_for
from rushlight.world.items import Item
from rushlight.world.run import Run


class Spend(NamedTuple):
    """Let time pass. Danger cuts it short, unless it is `steady`."""

    rounds: int
    steady: bool = False


class Engage(NamedTuple):
    """Start a fight, and play it as far as the actor's turn."""


class Unanswered(Exception):
    """No rule has anything to say. Unless a ruling has, the reply is this template, or else the verb table's."""

    def __init__(self, template: str = "") -> None:
        self.template = template

    def come_to_nothing(self, act: Action) -> None:
        verb = verb_called(act.verb)
        reply = self.template or (verb.reply if act.thing else "") or verb.alone or "Nothing comes of it."
        act.actor.run.tell(reply, "stock", actor=act.actor, thing=act.thing or "")


class Cost(Enum):
    FREE = "no time, beyond what the handler spends"
    QUICK = "a round; in a fight, the move or else the action"
    TURN = "a round; in a fight, the action"


Steps = Generator[Action | Spend | Engage, bool, None]
Part = Generator[Action | Spend | Engage, bool, bool]  # part of a handler, which says whether to go on
CarryOut = Callable[[Run, Action], Steps | None]


class Handler(NamedTuple):
    verbs: tuple[str, ...]
    carry_out: CarryOut
    cost: Cost
    asks_triggers: bool  # for itself, when it is ready to, in place of the referee asking them first


def action(*verbs: str, cost: Cost = Cost.QUICK, asks_triggers: bool = False) -> Callable[[CarryOut], Handler]:
    """Make a function the handler of verbs in the verb table."""
    return lambda carry_out: Handler(verbs, carry_out, cost, asks_triggers)


def first(run: Run, doing: str, step: Action) -> Part:
    """Do something that an action needs done first, and say so."""
    thing = step.thing
    named = the(thing.name) if isinstance(thing, Item) and step.number == 1 < thing.count else thing
    run.events.append(First(doing, noun_for(named)))
    return (yield step)
