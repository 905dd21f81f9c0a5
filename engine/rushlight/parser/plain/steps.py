"""A sentence as deeds done one by one, and whether that would do it justice."""

from enum import IntEnum, auto
from functools import cached_property
from itertools import pairwise

from rushlight.actions.rulings.cases import Case, case_for, is_ruled_on
from rushlight.content.effects import effect_keys
from rushlight.content.verbs import Trait
from rushlight.parser.memory import blank_memory
from rushlight.parser.plain.improvising import FINDING_OUT, Plan
from rushlight.parser.plain.meanings import Standing
from rushlight.parser.plain.mentions import Mention
from rushlight.parser.plain.phrasebook import JOINT
from rushlight.parser.plain.readings import Readings
from rushlight.script.triggers import find_answer
from rushlight.world.creatures import is_stranger
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import Phrase

# Rules that are often only a part of some trick
GETTING_READY = ("take", "wield", "wear", "light", "approach", "wait", "hide", "withdraw")
HANDLING = ("drop", "put", "throw", "use", "remove", "shout", "fill", "prod", "knock", "douse")
PLAIN = frozenset(["take", "look", "examine", "search", "read", "go", "push", "pull"])  # no tricks, by themselves
BARRIERS = ("barricaded", "corded")
GAINS = (*BARRIERS, "taken", "burning", "diverted", "filled", "out", "jammed", "sprung")
FLOURISH = 4  # words, as in `turn it over`


class Shortfall(IntEnum):
    NONE = auto()
    SOME = auto()  # a ruling that fits the very things of the plan would be better
    MUCH = auto()  # so would any ruling


def deeds_of(said: Phrase) -> list[Phrase]:
    joints = [-1, *(at for at, word in enumerate(said) if word == JOINT), len(said)]
    return [said[start + 1 : end] for start, end in pairwise(joints)]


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
        if act is None or (act.verb in GETTING_READY and isinstance(act.thing, Item)):
            return None
        return case_for(act)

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
    def things(self) -> list[Thing]:
        """Those that it would do something with."""
        if self.act is None or self.standing is Standing.NOTHING:
            return []
        if case := self.case:
            return [it.thing for it in (case.target, case.tool, case.place) if it]
        return [it for act in self.readings.actions for it in (act.thing, act.other) if it]

    def leaves_out(self, named: list[Mention]) -> bool:
        """Where it is done, and to which of several enemies, does not count. One torch is as good as another."""
        used = {it.name for it in self.things}
        return any(it.thing.name not in used and it.piece.traits.isdisjoint(("creature", "ground")) for it in named)

    def is_incomplete(self, named: list[Mention]) -> bool:
        """A rule or a saying knows what it may leave out."""
        is_loosely_read = self.case is not None or (self.act is not None and self.act.verb in HANDLING)
        return is_loosely_read and not self.readings.is_a_saying and self.leaves_out(named)

    @property
    def is_on_an_enemy(self) -> bool:
        return self.standing is Standing.ANSWERED and self.case is not None and self.case.victim is not None

    @property
    def has_a_point(self) -> bool:
        """Whether it is a ruling that leaves the party better off."""
        if self.case is None or self.standing is not Standing.ANSWERED:
            return False
        won = self.case.row.success
        return bool(won.actor or won.gives or won.then or won.target in GAINS or effect_keys(won.do) - {"noise"})


def steps_of(plan: Plan, first: Readings) -> list[Step]:
    """As far as they can be read yet. The first may stand for several deeds."""
    deeds, steps = deeds_of(plan.said), [Step(first, 0)]
    spanned = first.best.paraphrase.deeds if first.best else 1
    memory = blank_memory()
    memory.person = plan.view.memory.person
    for number in range(spanned, len(deeds)) if spanned else ():
        if steps[-1].changes_the_scene:
            break
        act, named = steps[-1].act, plan.named_in(steps[-1].number)
        if thing := act.thing if act and act.thing else named[0].thing if named else None:
            memory.it = (thing.id, thing.name)
        steps.append(Step(Readings(plan.view.afresh(memory), plan.verbs, deeds[number]), number))
    return steps


def _of_one_deed(plan: Plan, step: Step) -> Shortfall:
    named = plan.named_in(step.number)
    is_simple = not plan.purpose and not step.number and len({it.thing for it in named}) < 2 and not plan.enemies
    if is_simple and not PLAIN.isdisjoint(step.readings.said[:3]):
        return Shortfall.NONE
    if step.standing is Standing.NOTHING or step.is_incomplete(named):
        return Shortfall.MUCH
    if step.readings.is_a_saying and step.has_a_point and not step.is_on_an_enemy:
        return Shortfall.NONE
    if step.act and step.act.verb == "throw" and not step.case and not any(map(is_stranger, step.things)) and plan.view.run.fight.on:
        return Shortfall.MUCH if named[1:] else Shortfall.NONE
    if step.is_on_an_enemy:
        return Shortfall.SOME if plan.purpose else Shortfall.NONE
    if step.standing < Standing.ANSWERED and len(named) > 1 and not step.readings.is_as_typed:
        return Shortfall.MUCH
    is_on_guard = step.case and (step.case.row.success.actor or step.case.row.success.target in BARRIERS)
    is_aimed = any(not it.is_aside for it in plan.enemies) and not any(map(is_stranger, step.things))
    if is_aimed and not is_on_guard and (plan.purpose or step.case):
        return Shortfall.MUCH
    is_handiwork = step.case or (step.act and step.act.verb in HANDLING)
    return Shortfall.MUCH if plan.purpose and is_handiwork and not step.has_a_point else Shortfall.NONE


def shortfall(plan: Plan, steps: list[Step]) -> Shortfall:
    """How much would be lost. The point of a plan is its last deed, unless that is only a flourish."""
    if any(step.is_conclusive for step in steps):
        return Shortfall.NONE
    *earlier, last = steps
    is_a_flourish = last.standing < Standing.ANSWERED and not plan.purpose and not plan.is_new_in(last.number)
    if earlier and (is_a_flourish or last.readings.said[0] in FINDING_OUT):
        if len(last.readings.said) <= FLOURISH:
            return shortfall(plan, earlier)
    lost = _of_one_deed(plan, last)
    if tricks := [it.case for it in earlier if it.case and it.is_on_an_enemy]:
        is_only_a_blow = all(it.row.attack for it in tricks)
        return Shortfall.MUCH if is_only_a_blow else min(lost, Shortfall.SOME)
    named = [(it, plan.named_in(it.number)) for it in earlier]
    is_a_false_start = any(things and (it.standing <= Standing.NO or it.is_incomplete(things)) for it, things in named)
    return Shortfall.MUCH if is_a_false_start else lost
