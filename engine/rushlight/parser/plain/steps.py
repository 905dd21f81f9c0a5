"""A sentence as deeds done one by one, and whether that would do it justice."""

from enum import IntEnum, auto
from functools import cached_property

from rushlight.actions.dungeon.searching import plainly_found
from rushlight.actions.rulings.cases import Case, alters, case_for, is_ruled_on
from rushlight.content.effects import effect_keys
from rushlight.content.verbs import Trait, verb_called
from rushlight.english.text import words
from rushlight.parser.memory import blank_memory
from rushlight.parser.plain.improvising import Plan
from rushlight.parser.plain.meanings import Standing
from rushlight.parser.plain.mentions import Mention
from rushlight.parser.plain.readings import Readings
from rushlight.parser.plain.utterance import deeds_of
from rushlight.rules.landmarks import exit_meant
from rushlight.script.triggers import find_answer
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Place
from rushlight.world.sight import can_see
from rushlight.world.things import Thing

# Rules that are often only a part of some trick
GETTING_READY = ("take", "wield", "wear", "light", "approach", "wait", "hide", "withdraw")
HANDLING = ("drop", "put", "throw", "use", "remove", "shout", "fill", "prod", "knock", "show", "tie")
PLAIN = words("take give open close eat drink taste wear back enter leave forwards light douse ask talk say")
FINDING_OUT = frozenset(["see", "look", "check", "find", "search", "read", "listen", "hear", "watch", "feel", "test"])
BARRIERS = ("barricaded", "corded")
GAINS = (*BARRIERS, "taken", "burning", "diverted", "filled", "out", "jammed", "sprung")
FLOURISH = 4  # words, as in `turn it over`


class Shortfall(IntEnum):
    NONE = auto()
    SOME = auto()  # a ruling that fits the very things of the plan would be better
    MUCH = auto()  # so would any ruling


class Step:
    """One deed, as it would be read by itself."""

    def __init__(self, readings: Readings, number: int) -> None:
        self.readings, self.number, best = readings, number, readings.best
        self.act = best.command.actions[0] if best else None
        self.verb = self.act.verb if self.act else ""
        is_a_guess = best is not None and best.paraphrase.speech is not None and best.paraphrase.is_a_guess
        is_a_remark = is_a_guess and self.act is not None and not self.act.has(Trait.SWAYS)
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
        if act.verb == "stand firm" and self.readings.best and self.readings.best.paraphrase.deeds > 1:
            return True
        if plainly_found(act.actor.run, act) or (
            act.verb == "spike" and isinstance(act.thing, Doorway) and act.thing.latch
        ):
            return True
        if find_answer(act.actor.run, act) or (act.verb == "take" and isinstance(act.thing, Item) and act.thing.site):
            return True
        if (act.verb == "wait" and act.text[:1].isdecimal()) or (act.verb == "light" and not can_see(act.actor)):
            return True
        if act.verb in ("leave", "go to") and act.thing and not (exit_meant(act) or isinstance(act.thing, Place)):
            return False
        return not (self.case and is_ruled_on(act)) and act.verb not in GETTING_READY + HANDLING

    @property
    def changes_the_scene(self) -> bool:
        """Whether what follows it can be read only once it is done."""
        act = self.act
        return act is not None and self.is_conclusive and any(map(act.has, (Trait.REVEALS, Trait.TRAVELS, Trait.ASIDE)))

    @property
    def things(self) -> list[Thing]:
        """Those that it would do something with."""
        if case := self.case:
            return [it.thing for it in (case.target, case.tool, case.place) if it]
        return [it for act in self.readings.actions for it in (act.thing, act.other) if it]

    def leaves_out(self, named: list[Mention]) -> bool:
        """Where it is done, and to which of several enemies, does not count. One torch is as good as another."""
        used = {it.name for it in self.things}
        return any(it.thing.name not in used and it.piece.traits.isdisjoint(("creature", "ground")) for it in named)

    def is_faithful(self, named: list[Mention]) -> bool:
        """A rule or a saying knows what it may leave out. A bare word or a no must answer the very thing said."""
        act, readings = self.act, self.readings
        if act is None or self.standing is Standing.NOTHING:
            return act is not None and self.case is not None and (act.verb == "take" or bool(self.case.victim))
        if self.standing < Standing.ANSWERED:
            return not self.leaves_out(named) and (readings.is_as_typed or len(named) < 2)
        if act.verb == "throw" and act.other and not self.case and not is_stranger(act.other):
            return not act.actor.run.fight.on
        if not self.case and act.verb not in HANDLING:
            return True
        is_of_a_part = any(it.missing for it, _ in readings.failures) and self.case and self.case.row.success.gives
        return not is_of_a_part and not self.leaves_out(named[:1] if readings.is_a_saying else named)

    @property
    def is_on_an_enemy(self) -> bool:
        return self.standing is Standing.ANSWERED and self.case is not None and self.case.victim is not None

    @property
    def is_only_a_blow(self) -> bool:
        return self.case is not None and self.case.row.attack is not None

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
        if act and isinstance(act.other, Creature):
            memory.person = act.other.id
        steps.append(Step(Readings(plan.view.afresh(memory), plan.verbs, deeds[number]), number))
    return steps


def without_flourishes(plan: Plan, steps: list[Step]) -> list[Step]:
    """A last deed that brings in nothing new only adds colour, if it comes to little or follows a trick."""
    *earlier, last = steps
    is_an_order = len({it.act.actor for it in steps if it.act}) > 1
    if not earlier or plan.is_new_in(last.number) or last.is_conclusive or is_an_order:
        return steps
    is_slight = last.standing < Standing.ANSWERED and len(last.readings.said) <= FLOURISH
    is_slight = is_slight and all(it.has_a_point or it.readings.is_as_typed for it in earlier)
    turns_on_them = plan.is_at_them(last.number) and not any(plan.is_at_them(it.number) for it in earlier)
    is_a_new_trick = turns_on_them or last.verb in ("burn", "light")
    is_more_of_it = not is_a_new_trick and any(it.is_on_an_enemy and not it.is_only_a_blow for it in earlier)
    return without_flourishes(plan, earlier) if is_slight or is_more_of_it else steps


def _is_guesswork(plan: Plan, case: Case, has_more_to_it: bool) -> bool:
    """Whether it would use something, or hurt someone, that the sentence never mentions."""
    tool = case.tool
    is_at_stake = tool is not None and ("scenery" in tool.traits or alters(case.row, "tool"))
    if tool and is_at_stake and plan.mentions and all(it.thing.name != tool.thing.name for it in plan.mentions):
        return True
    is_named = any(not it.is_aside for it in plan.enemies if it.at < len(plan.said) - len(plan.purpose))
    if case.row.attack and plan.purpose and not is_named:
        return True
    is_unprovoked = case.victim is not None and bool(case.row.hostile) and not plan.enemies
    return is_unprovoked and (has_more_to_it or bool(plan.purpose))


def _can_be_trusted(plan: Plan, step: Step, last: Step) -> bool:
    """An early deed is held to more, since a slip in it spoils the rest."""
    named = plan.named_in(step.number)
    if step.case and _is_guesswork(plan, step.case, has_more_to_it=step is not last or step.number > 0):
        return False
    is_to_nobody_named = step.act and is_stranger(step.act.other) and not plan.enemies and step.verb in HANDLING
    if is_to_nobody_named and plan.purpose and step.readings.best and step.readings.best.command.asides:
        return False
    if step is last:
        return step.is_faithful(named)
    is_at_them_too_soon = step.is_on_an_enemy and not plan.is_at_them(step.number) and plan.is_at_them(last.number)
    is_a_stretch = step.act and step.act.other and not step.readings.is_as_typed and not step.is_on_an_enemy
    return not named or (step.is_faithful(named) and not is_at_them_too_soon and not is_a_stretch)


def _misses_the_point(plan: Plan, last: Step) -> Shortfall:
    """Whether it would leave the enemy untouched, or the purpose unmet."""
    won = last.case.row.success if last.case else None
    if last.standing is Standing.NOTHING:  # it is pinned, and that is the answer
        return Shortfall.NONE
    if last.case and last.case.is_lacking and last.case.row.attack and last.case.tool:  # such as an unlit torch
        return Shortfall.NONE
    if last.standing < Standing.ANSWERED and (plan.purpose or plan.enemies):
        return Shortfall.MUCH
    if last.is_on_an_enemy or any(map(is_stranger, last.things)):
        return Shortfall.SOME if plan.purpose and last.case else Shortfall.NONE
    if plan.is_at_them(last.number) and won and not won.actor:
        return Shortfall.MUCH
    if not FINDING_OUT.isdisjoint(plan.purpose[:4]) and "like" not in plan.purpose:
        return Shortfall.NONE if won and won.then == "search" else Shortfall.MUCH
    if last.has_a_point and won and (last.readings.is_a_saying or won.actor or won.target in BARRIERS):
        return Shortfall.NONE
    if any(not it.is_aside for it in plan.enemies) and (plan.purpose or won):
        return Shortfall.MUCH
    if not plan.purpose or last.verb == "wear" or (last.verb == "take" and (not won or last.has_a_point)):
        return Shortfall.NONE
    return Shortfall.SOME if last.has_a_point else Shortfall.MUCH


def _is_no_trick(plan: Plan, earlier: list[Step], last: Step) -> bool:
    """To look, to go or to pick something up is no trick, though it fails. Nor is a rule's deed, for its own sake."""
    if not plan.purpose and not plan.enemies and all(it.verb in ("thank", "pray", "sit") for it in (*earlier, last)):
        return True
    if any(it.case or not it.act for it in earlier):
        return False
    if last.verb == "wait" and not earlier and not plan.view.run.fight.on and not FINDING_OUT.isdisjoint(plan.purpose):
        return True
    if last.act and last.verb == "attack" and not (earlier or last.act.other or plan.purpose):
        return last.readings.is_a_saying or all("creature" in it.piece.traits for it in plan.mentions)
    is_aimed = any(not it.is_aside for it in plan.enemies)
    if not last.case and last.standing is Standing.ANSWERED and last.verb in PLAIN:
        return not is_aimed and not last.leaves_out([it for it in plan.mentions if not it.is_aside])
    stage = last.readings.paraphraser.last_stage
    verb, _ = plan.verbs.leading(stage[0] if stage else last.readings.said)
    if verb is None or is_aimed:
        return last.verb in PLAIN and not is_aimed and not plan.purpose
    verb = verb_called(last.verb) if last.verb in PLAIN and last.readings.is_a_saying else verb
    is_a_look = Trait.STUDIES in verb.traits or Trait.SEEKS_SECRETS in verb.traits or verb.name in ("read", "look in")
    return is_a_look or (not plan.purpose and (verb.name in PLAIN or Trait.TRAVELS in verb.traits))


def shortfall(plan: Plan, steps: list[Step]) -> Shortfall:
    """How much would be lost. The point of a plan is its last deed."""
    if any(step.is_conclusive for step in steps):
        return Shortfall.NONE
    *earlier, last = without_flourishes(plan, steps)
    if _is_no_trick(plan, earlier, last):
        return Shortfall.NONE
    is_a_ruse = last.verb == "shout" and not last.case and any(it.case or it.verb == "knock" for it in earlier)
    if is_a_ruse or not all(_can_be_trusted(plan, it, last) for it in (*earlier, last)):
        return Shortfall.MUCH
    if any(it.is_on_an_enemy for it in earlier):
        return Shortfall.MUCH if all(it.is_only_a_blow for it in earlier if it.case) else Shortfall.SOME
    return _misses_the_point(plan, last)
