"""What an action is, and how the code for one is registered.

A handler does what its action does, or raises Refusal, which takes back all that it had begun. One that needs
time, a fight or another action first is a generator: it yields each step to the referee, who answers whether
it is safe to go on.
"""

from collections.abc import Callable, Generator
from enum import Enum
from typing import NamedTuple

from rushlight.content.text import the
from rushlight.world.creatures import Character
from rushlight.world.run import Run
from rushlight.world.things import Item, Thing


class Action(NamedTuple):
    verb: str
    actor: Character
    thing: Thing | None = None
    other: Thing | None = None
    text: str = ""
    number: int = 0  # how many of `thing`; 0 if it was not said
    manner: tuple[str, ...] = ()

    def as_(self, verb: str, thing: Thing | None = None, other: Thing | None = None) -> "Action":
        """Another action by the same actor."""
        return Action(verb, self.actor, thing, other)


class Spend(NamedTuple):
    """Let time pass. Danger cuts it short, unless it is `steady`."""

    rounds: int
    steady: bool = False


class Engage(NamedTuple):
    """Start a fight, and play it as far as the actor's turn."""


class Cost(Enum):
    FREE = "no time, beyond what the handler spends"
    QUICK = "a round; in a fight, the move or else the action"
    TURN = "a round; in a fight, the action"


Steps = Generator[Action | Spend | Engage, bool, None]
Part = Generator[Action | Spend | Engage, bool, bool]  # part of a handler, which says whether to go on
Handler = Callable[[Run, Action], Steps | None]
HANDLERS: dict[str, tuple[Handler, Cost]] = {}


def action(*verbs: str, cost: Cost = Cost.QUICK) -> Callable[[Handler], Handler]:
    """Register a handler for verbs of the verb table."""

    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(verbs, (handler, cost)))
        return handler

    return register


def first(run: Run, doing: str, step: Action) -> Part:
    """Do something that an action needs done first, and say so."""
    thing = step.thing
    named = the(thing.name) if isinstance(thing, Item) and step.number == 1 < thing.count else thing
    run.tell("(first " + doing + " {thing})", "aside", thing=named)
    return (yield step)
