"""Which of an adventure's triggers still answer when a command is about someone dead."""

import re
from collections.abc import Collection

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import COMPARISONS, Test, evaluate, tests_in
from rushlight.content.effects import Step, Triggers, all_steps
from rushlight.content.happenings import HAPPENINGS
from rushlight.content.language import Fate, NameOf
from rushlight.content.verbs import Trait, verb_called
from rushlight.content.walking import names_in
from rushlight.world.action import Action
from rushlight.world.context import Context
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.wording import wording

DYING = ("death", "defeat")
OF_THE_LIVING = {"here": True, "dead": False, "overcome": False}  # how these tests would be answered
# What a body may be said to do.
LYING_THERE = "is|was|has|lies|wears|looks|seems|smells|feels|holds|clutches|carries|bears|weighs|rests|remains|stays"


def _set_by_dying(adventure: Adventure, triggers: Triggers) -> Collection[str]:
    steps = [step for happening in DYING for step in all_steps(adventure.entries(triggers, happening))]
    return names_in(steps, NameOf.FLAG, Fate.SET)


def _needs_life(verb: str) -> bool:
    return Trait.FOR_THE_LIVING in verb_called(verb).traits or verb_called(verb).wants in ("person", "foe")


def triggers_of_a_body(adventure: Adventure, triggers: Triggers, names: Collection[str]) -> Triggers:
    """Less those that need life and ask nothing that a death would change, which can never answer for it."""
    flags = _set_by_dying(adventure, triggers)

    def may_answer(word: str) -> bool:
        verb = adventure.verb(word, triggers)
        conditions = (it.if_ for entry in triggers[word] for it in entry.alternatives if it.if_)
        tests = (test for text in conditions for test in tests_in(adventure.condition(text)))
        return verb in HAPPENINGS or not _needs_life(verb) or any(it.name in flags or it.name in names for it in tests)

    return {word: entries for word, entries in triggers.items() if may_answer(word)}


def _is_written_for_the_dead(entry: Step, body: Creature, context: Context) -> bool:
    """Whether its `if` holds only because of the death, or of a flag that the death sets."""
    adventure, names = body.run.sites[context.site], body.written_as
    flags = _set_by_dying(adventure, body.triggers)

    def if_it_lived(test: Test) -> bool:
        if test.kind == "flag" and test.name in flags:
            return COMPARISONS[test.compare](0, test.number)
        is_about_it = test.name in names and test.kind in OF_THE_LIVING
        return OF_THE_LIVING[test.kind] if is_about_it else context.answer(test)

    return bool(entry.if_) and not evaluate(adventure.condition(entry.if_), if_it_lived)


def _shows_life(entry: Step, body: Creature, site: str) -> bool:
    """Whether its text has them speak, or opens with them doing something, as in `He winks.`"""
    name = rf"(?:the )?{re.escape(body.name)}"
    speaks = rf"""[,!?.]["”'’] (?:\w+s {name}|(?:{name}|he|she) \w+s)\b"""
    acts = rf"^(?:{name}|he|she) (?!(?:{LYING_THERE})\b)\w+s\b"
    return bool(re.search(f"{speaks}|{acts}", wording(body.run, entry.value_of("say") or (), site), re.IGNORECASE))


def is_silenced(entry: Step, act: Action, context: Context) -> bool:
    """The dead have no dealings and show no life, except in an entry that was written for them."""
    bodies = [it for it in (act.thing, act.other) if is_stranger(it) and it.dead]
    if not bodies or act.verb in DYING:
        return False
    needs_life = _needs_life(act.verb)
    return any(
        (needs_life or _shows_life(entry, body, context.site)) and not _is_written_for_the_dead(entry, body, context)
        for body in bodies
    )
