"""Which of an adventure's triggers still answer when a command is about someone dead."""

import re

from rushlight.content.conditions import COMPARISONS, Test
from rushlight.content.effects import Step, all_steps
from rushlight.content.language import Fate, NameOf
from rushlight.content.references import names_in
from rushlight.content.verbs import Trait, verb_called
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.facts import holds, wording

DYING = ("death", "defeat")
OF_THE_LIVING = {"here": True, "dead": False, "overcome": False}  # how these tests would be answered
# What a body may be said to do.
LYING_THERE = "is|was|has|lies|wears|looks|seems|smells|feels|holds|clutches|carries|bears|weighs|rests|remains|stays"


def _is_written_for_the_dead(entry: Step, body: Creature, site: str) -> bool:
    """Whether its `if` holds only because of the death, or of a flag that the death sets."""
    run = body.run
    adventure, names = run.sites[site], body.written_as
    steps = [step for happening in DYING for step in all_steps(adventure.entries(body.triggers, happening))]
    flags = names_in(steps, NameOf.FLAG, Fate.SET)

    def if_it_lived(test: Test) -> bool | None:
        if test.kind == "flag" and test.name in flags:
            return COMPARISONS[test.compare](0, test.number)
        return OF_THE_LIVING.get(test.kind) if test.name in names else None

    return not holds(run, entry.if_, site, assuming=if_it_lived)


def _shows_life(entry: Step, body: Creature, site: str) -> bool:
    """Whether its text has them speak, or opens with them doing something, as in `He winks.`"""
    name = rf"(?:the )?{re.escape(body.name)}"
    speaks = rf"""[,!?.]["”'’] (?:\w+s {name}|(?:{name}|he|she) \w+s)\b"""
    acts = rf"^(?:{name}|he|she) (?!(?:{LYING_THERE})\b)\w+s\b"
    return bool(re.search(f"{speaks}|{acts}", wording(body.run, entry.value_of("say") or (), site), re.IGNORECASE))


def is_silenced(entry: Step, act: Action, site: str) -> bool:
    """The dead have no dealings and show no life, except in an entry that was written for them."""
    bodies = [it for it in (act.thing, act.other) if is_stranger(it) and it.dead]
    if not bodies or act.verb in DYING:
        return False
    needs_life = act.has(Trait.FOR_THE_LIVING) or verb_called(act.verb).wants in ("person", "foe")
    return any(
        (needs_life or _shows_life(entry, body, site)) and not _is_written_for_the_dead(entry, body, site)
        for body in bodies
    )
