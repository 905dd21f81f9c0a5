"""Which of an adventure's triggers still answer when a command is about someone dead."""

from rushlight.actions.action import Action
from rushlight.content.conditions import COMPARISONS, Test
from rushlight.content.effects import Step, all_steps
from rushlight.content.text import fold
from rushlight.world.creatures import Monster
from rushlight.world.facts import holds

DYING = ("death", "defeat")
DONE_TO_A_BODY = frozenset([*DYING, "examine", "search", "look in", "recall", "take", "dig", "burn", "cut", "raise"])


def _is_written_for_the_dead(entry: Step, body: Monster, site: str) -> bool:
    """Whether its `if` holds only because of the death, or of a flag that the death sets."""
    run = body.run
    adventure, names = run.sites[site], (body.kind, body.alias, fold(body.called))
    steps = [step for happening in DYING for step in all_steps(adventure.entries(body.triggers, happening))]
    flags = {flag for step in steps for flag in (*step.set, *step.add)}

    def if_it_lived(test: Test) -> bool | None:
        if test.kind == "flag" and test.name in flags:
            return COMPARISONS[test.compare](0, test.number)
        return test.kind == "here" if test.kind in ("here", "dead", "overcome") and test.name in names else None

    return not holds(run, entry.if_, site, supposing=if_it_lived)


def is_silenced(entry: Step, act: Action, site: str) -> bool:
    """The dead answer only what is done to a body, and entries that were written for them."""
    bodies = [it for it in (act.thing, act.other) if isinstance(it, Monster) and it.dead]
    return act.verb not in DONE_TO_A_BODY and any(not _is_written_for_the_dead(entry, body, site) for body in bodies)
