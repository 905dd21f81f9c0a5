"""Answers an adventure's conditions, and works out its quantities. Nothing here changes anything."""

from typing import TYPE_CHECKING, NamedTuple

from rushlight.content.conditions import Test, evaluate
from rushlight.content.effects import ChangingName, Step

if TYPE_CHECKING:
    from rushlight.world.action import Action
    from rushlight.world.creatures import Creature
    from rushlight.world.run import Run
    from rushlight.world.things import Thing


class Context(NamedTuple):
    """Where a condition or a text is written, and what it is about."""

    run: "Run"
    site: str  # whose adventure wrote it
    it: "Thing | None" = None  # whose trigger or text it is
    actor: "Creature | None" = None  # the hero, if nobody has acted
    act: "Action | None" = None
    salt: str = ""  # tells one `chance` from another in the same round
    target: "Creature | None" = None  # whom a step falls on, if not the actor

    @property
    def thing(self) -> "Thing | None":
        """The command's object. Of two, it is not the one whose trigger this is."""
        objects = (self.act.thing, self.act.other) if self.act else ()
        return next((it for it in objects if it and it is not self.it), self.it)

    @property
    def number_of_the_thing(self) -> int:
        """As many as were typed, or 0 for all."""
        return self.act.number if self.act and self.act.thing is self.thing else 0

    def answer(self, test: Test) -> bool:
        return test.definition.play(self, test)

    def holds(self, condition: str) -> bool:
        """A blank one always does."""
        return not condition or evaluate(self.run.sites[self.site].condition(condition), self.answer)

    def fitting(self, step: Step) -> Step | None:
        """The step if its `if` holds, or else its `else`."""
        return next((it for it in step.alternatives if self.holds(it.if_)), None)


def context_of(thing: "Thing", actor: "Creature | None" = None) -> Context:
    """For a thing's own text and conditions."""
    return Context(thing.run, thing.origin or thing.run.site, thing, actor)


def holds(run: "Run", condition: str, site: str = "") -> bool:
    return not condition or Context(run, site or run.site).holds(condition)


def name_now(name: str, thing: "Thing", site: str) -> str:
    if type(name) is not ChangingName:
        return name
    context = Context(thing.run, site or thing.run.site, thing)
    names = (it.text if context.holds(it.if_) else it.else_ for it in name.passages)
    return next(filter(None, names))
