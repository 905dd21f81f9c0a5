"""A sentence as deeds done one by one, and whether that would do it justice."""

from enum import IntEnum, auto
from functools import cached_property

from rushlight.actions.rulings.cases import Case, case_for, is_ruled_on
from rushlight.content.effects import effect_keys
from rushlight.content.verbs import Trait
from rushlight.parser.memory import blank_memory
from rushlight.parser.plain.improvising import FINDING_OUT, Plan
from rushlight.parser.plain.meanings import Standing
from rushlight.parser.plain.phrasebook import JOINT
from rushlight.parser.plain.readings import Readings
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.script.triggers import find_answer
from rushlight.world.creatures import is_stranger
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import Phrase

# Rules that are often only a part of some trick
GETTING_READY = ("take", "wield", "wear", "light", "approach", "wait", "hide", "withdraw")
HANDLING = ("drop", "put", "throw", "use", "remove", "shout", "fill", "prod", "knock", "douse")
BARRIERS = ("barricaded", "corded", "oiled")


class Shortfall(IntEnum):
    NONE = auto()
    SOME = auto()  # a ruling that fits the very things of the plan would be better
    MUCH = auto()  # so would any ruling


def deeds_of(said: Phrase) -> list[Phrase]:
    joints = [-1, *(at for at, word in enumerate(said) if word == JOINT), len(said)]
    return [said[start + 1 : end] for start, end in zip(joints, joints[1:], strict=False)]


class Step:
    """One deed, as it would be read by itself."""

    def __init__(self, readings: Readings, number: int) -> None:
        self.readings, self.number, best = readings, number, readings.best
        self.act = best.command.actions[0] if best else None
        is_a_remark = best and best.paraphrase.speech and best.paraphrase.is_a_guess
        self.standing = Standing.NOTHING if is_a_remark else readings.standing

    @cached_property
    def case(self) -> Case | None:
        """The ruling that would answer it, if no rule does."""
        act = self.act
        is_a_rule = act is None or (act.verb in GETTING_READY and isinstance(act.thing, Item) and not act.other)
        return None if act is None or is_a_rule else case_for(act)

    @property
    def is_conclusive(self) -> bool:
        """Whether it is a thing that the adventure or the rules answer, whatever else is said of it."""
        act = self.act
        if act is None or self.standing is not Standing.ANSWERED:
            return False
        if find_answer(act.actor.run, act) or (act.verb == "take" and isinstance(act.thing, Item) and act.thing.site):
            return True
        return not (self.case and is_ruled_on(act)) and act.verb not in GETTING_READY + HANDLING

    @property
    def changes_the_scene(self) -> bool:
        """Whether what follows it can be read only once it is done."""
        act = self.act
        return act is not None and self.is_conclusive and any(map(act.has, (Trait.REVEALS, Trait.TRAVELS, Trait.ASIDE)))

    @property
    def things(self) -> list[Thing | None]:
        """Those that it would do something with."""
        if self.act is None or self.standing is Standing.NOTHING:
            return []
        if case := self.case:
            return [it.thing for it in (case.target, case.tool, case.place) if it]
        return [it for act in self.readings.actions for it in (act.thing, act.other)]

    @property
    def has_a_point(self) -> bool:
        """Whether it is a ruling that does something to an enemy, or leaves the party better off."""
        if self.case is None or self.standing is not Standing.ANSWERED:
            return False
        won = self.case.row.success
        gains = won.actor or won.gives or won.then or won.target in (*BARRIERS[:2], "taken", "burning", "diverted", "filled", "out")
        return bool(self.case.victim or gains or effect_keys(won.do) - {"noise"} or "way" in (self.case.target.traits if self.case.target else ()))


def steps_of(view: View, verbs: Verbs, deeds: list[Phrase], first: Readings) -> list[Step]:
    """As far as they can be read yet. The first may stand for several deeds."""
    steps, spanned = [Step(first, 0)], first.best.paraphrase.deeds if first.best else 1
    memory = blank_memory()
    memory.person = view.memory.person
    for number in range(spanned, len(deeds)) if spanned else ():
        if steps[-1].changes_the_scene:
            break
        if (act := steps[-1].act) and act.thing:
            memory.it = (act.thing.id, act.thing.name)
        steps.append(Step(Readings(view.afresh(memory), verbs, deeds[number]), number))
    return steps


def _is_left_undone(plan: Plan, step: Step, skipped: int, is_alone: bool) -> bool:
    """A deed that comes to little is only a flourish, unless it brings in something new."""
    named, earlier = plan.named_in(step.number - skipped), [it.thing for it in plan.mentions]
    if step.standing is Standing.ANSWERED:
        return step.case is not None and any(it.thing not in step.things and not is_stranger(it.thing) for it in named)
    if is_alone:
        is_as_typed = step.readings.is_as_typed or len(named) < 2
        fits = is_as_typed and all(it.thing in step.things for it in named)
        return step.standing is Standing.NOTHING or not fits or (step.standing is Standing.SLIGHT and bool(plan.purpose))
    is_new = any(earlier.index(it.thing) == plan.mentions.index(it) for it in named)
    return FINDING_OUT.isdisjoint(step.readings.said[:1]) and (is_new or bool(plan.purpose) or step.standing < Standing.SLIGHT and len(step.readings.said) > 4)


def shortfall(plan: Plan, steps: list[Step], skipped: int) -> Shortfall:
    """How much of a plan would be lost. Its first deed is the sentence's after `skipped` openers."""
    if any(step.is_conclusive for step in steps):
        return Shortfall.NONE
    last = steps[-1]
    is_at_grips = any(step.has_a_point and step.case and step.case.victim for step in steps)
    undone = [step for step in steps if _is_left_undone(plan, step, skipped * bool(step.number), len(steps) == 1)]
    if undone:
        return Shortfall.SOME if is_at_grips and last not in undone and len(steps) > 1 else Shortfall.MUCH
    if is_at_grips or last.standing is Standing.NO:
        return Shortfall.SOME if plan.purpose or len(steps) > 1 else Shortfall.NONE
    is_on_guard = last.case is not None and bool(last.case.row.success.actor or last.case.row.success.target in BARRIERS)
    is_aimed = any(not it.is_aside for it in plan.enemies) and (plan.purpose or any(it.case for it in steps))
    if is_aimed and not is_on_guard and not any(is_stranger(it) for step in steps for it in step.things):
        return Shortfall.MUCH
    is_handiwork = any(step.case or (step.act and step.act.verb in HANDLING) for step in steps)
    return Shortfall.MUCH if plan.purpose and is_handiwork and not last.has_a_point else Shortfall.NONE
