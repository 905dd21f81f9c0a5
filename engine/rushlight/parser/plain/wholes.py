"""Readings of a sentence as a whole, for when its deeds would not do one by one."""

from functools import cached_property
from itertools import pairwise

from rushlight.actions.rulings.cases import Case
from rushlight.content.verbs import Trait
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.plain.doubts import has_doubts, is_negated
from rushlight.parser.plain.improvising import Plan
from rushlight.parser.plain.meanings import Standing
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.readings import Reading, Readings
from rushlight.parser.plain.speech import hearer_here, is_a_question, speech, vocative
from rushlight.parser.plain.steps import Shortfall, Step, shortfall, steps_of, without_flourishes
from rushlight.parser.plain.utterance import FRONTING, SUBJECTS, deeds_of, first_deeds, is_a_verb, is_sound
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.landmarks import exit_meant
from rushlight.script.triggers import find_answer
from rushlight.world.action import WAKING, Action
from rushlight.world.creatures import is_ours, is_stranger
from rushlight.world.items import Item

SHORT = 8  # words; in a sentence so short, a thing that is not here is the point
HANDING_OVER = ("give", "offer", "trade", "swap", "show", "hand", "sell", "return")
WORKING = ("push", "pull", "lift", "turn", "untie")
CALLING_OUT = ("shout", "cry", "distract", "say")


def _spoken(act: Action) -> Reading:
    return Reading(Paraphrase(speech=act, deeds=0), Command([act], [], ""))


class Whole:
    def __init__(self, view: View, verbs: Verbs, readings: Readings) -> None:
        self.view, self.verbs, self.readings = view, verbs, readings
        self.said, self.deeds = readings.said, deeds_of(readings.said)

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.view, self.verbs, self.said)

    @cached_property
    def steps(self) -> list[Step]:
        return steps_of(self.plan, self.readings) if self.deeds[1:] else [Step(self.readings, 0)]

    def reading(self) -> Reading | None:
        return self._as_a_bluff() or self._to_a_sleeper() or self._after_preparations() or self.as_a_plan()

    def _as_a_bluff(self) -> Reading | None:
        """What is called out in front of an enemy is the point of the sentence, unless the rest is done to them."""
        view, quoted = self.view, tuple(word for word in self.said if word[0] == '"')
        hearer = hearer_here(view) or next((it for it in view.creatures if it.speaks), None)
        if not quoted or hearer is None or not hearer.wary:
            return None
        first = self.steps[0]
        if first.act and is_ours(first.act.thing) and first.verb == "ask":
            return None
        is_done_to_them = first.verb not in CALLING_OUT and any(map(is_stranger, first.things))
        if first.act and first.standing is Standing.ANSWERED and (is_done_to_them or find_answer(view.run, first.act)):
            return None
        is_asleep = hearer.alert == "asleep"
        return _spoken(Action("distract", view.actor, hearer) if is_asleep else speech(view, hearer, quoted))

    def _to_a_sleeper(self) -> Reading | None:
        """An enemy who is woken to be spoken to hears it before drawing a sword."""
        waking, act, *_ = (*(it.act for it in self.steps), None)
        if waking and find_answer(self.view.run, waking):
            return None
        if not (waking and act and waking.verb == "wake" and is_stranger(waking.thing) and waking.thing.wary):
            return None
        if act.verb == "give" and isinstance(act.thing, Item) and act.thing.is_coin:
            act = act._replace(verb="bribe", thing=waking.thing, other=act.thing)
        elif act.verb == "ask":
            act = act._replace(verb="persuade")
        is_heard = act.has(Trait.SWAYS) and act.thing is waking.thing
        return _spoken(act._replace(manner=(*act.manner, WAKING))) if is_heard else None

    def _only_readies(self, step: Step, trick: Step) -> bool:
        makes_something = step.case and step.case.row.success.gives
        is_a_deed_itself = step.is_conclusive or step.is_on_an_enemy or makes_something or step.readings.missing
        return not is_a_deed_itself and self.plan.is_handled_in(step.number, trick.things)

    def _after_preparations(self) -> Reading | None:
        """A trick on an enemy takes what it needs as it goes, however that was to be got ready."""
        if not self.deeds[1:] or any(map(is_negated, self.deeds)):
            return None
        *earlier, last = without_flourishes(self.plan, self.steps)
        trick, first = last.readings.best, self.readings.best
        if not (trick and earlier and last.is_on_an_enemy) or (first and first.paraphrase.order_to):
            return None
        if last.leaves_out(self.plan.named_in(last.number)) or not all(self._only_readies(it, last) for it in earlier):
            return None
        is_doubtful = trick.paraphrase.is_doubtful or phrasebook().doubtful_openers.any_in(self.deeds[0][:3])
        paraphrase = trick.paraphrase._replace(deeds=self.steps[-1].number + 1, is_doubtful=is_doubtful)
        return trick._replace(paraphrase=paraphrase)

    def _lacks_something(self) -> bool:
        """A long plan may name parts and pieces that the prose does not, but no gear or creature that is absent."""
        rules, unread = self.view.run.rules, (it.readings.missing for it in self.steps if not it.act)
        nouns = [noun for it in unread if it and (noun := it[0].missing[-1]) not in phrasebook().clothes]
        is_of_the_game = any(noun in rules.item_names or noun in rules.file.monsters for noun in nouns)
        is_all_else_gear = all(isinstance(it.thing, Item) for it in self.plan.mentions)
        is_elsewhere = is_all_else_gear and any(
            noun not in phrasebook().fittings and ("the", noun) in pairwise(self.said) for noun in nouns
        )
        return is_of_the_game or is_elsewhere or (bool(nouns) and len(self.said) < SHORT)

    def _is_finer(self, case: Case) -> bool:
        """Whether it fits the very things of a plan, and does to an enemy no less than its deeds would."""
        return bool(case.tool or case.place) and bool(case.victim or not any(it.is_on_an_enemy for it in self.steps))

    def as_a_plan(self) -> Reading | None:
        """One improvisation, if some part of it would otherwise come to little."""
        view, best, stage = self.view, self.readings.best, self.readings.paraphraser.last_stage
        if stage is None or (best and (best.paraphrase.speech or not best.paraphrase.deeds)):
            return None
        said, so_far = stage
        is_a_bargain = said[0] in HANDING_OVER and hearer_here(view) is not None and not view.run.fight.on
        if is_a_bargain or is_a_question(said) or any(map(is_negated, self.deeds)) or self.steps[0].is_conclusive:
            return None
        plan = Plan(view, self.verbs, said)
        lost = shortfall(self.plan, self.steps) if plan.is_sensible else Shortfall.NONE
        if lost is Shortfall.NONE or self._lacks_something():
            return None
        hearer = view.person_called(so_far.order_to) if so_far.order_to else None
        case = plan.ruling(hearer if is_ours(hearer) else view.actor)
        if case and not (case.tool or case.place) and (scripted := plan.as_scripted()):
            return Reading(so_far._replace(deeds=0, depth=1), Command([scripted], [], command_for(scripted)))
        is_about_someone = any(is_stranger(it) and not it.wary for it in self.steps[0].things)
        if case and case.target is None and is_about_someone:
            return None
        if case and case.is_only_told and any(it.standing is Standing.ANSWERED for it in self.steps):
            return None
        if case is None or (lost is Shortfall.SOME and not self._is_finer(case)):
            return None
        return Reading(so_far._replace(deeds=0), Command([case.act], [], ""))

    def _is_idle(self, step: Step) -> bool:
        """Whether it names nothing and does nothing, as `grit my teeth` does, or only adds a warning."""
        if step.number and step.readings.halted and step.readings.halted[0].is_negated:
            return True
        if step.number and step.act is None and step.readings.said[:2] in (("see", "if"), ("see", "whether")):
            return True
        if step.number and step.act and step.act.actor is not self.view.actor and step.standing > Standing.NOTHING:
            return False
        is_empty = not self.plan.named_in(step.number) and not step.readings.missing
        return step.standing < Standing.ANSWERED and is_empty and is_sound(self.view, self.said)

    @property
    def begins_with_a_flourish(self) -> bool:
        """An idle deed is passed over, and so is one that comes to nothing before one that does not."""
        deed, opener = self.deeds[0], self.said[0]
        is_a_remark = deed[2:] and opener not in FRONTING and not is_a_verb(self.verbs, opener)
        if not self.deeds[1:] or not (opener in SUBJECTS or is_a_remark):
            return False
        first, *later = self.steps
        if first.standing is Standing.SLIGHT and first.verb in WORKING and later and later[0].verb == "open":
            return True  # as in `press the catch and open it`
        if first.standing is not Standing.NOTHING or has_doubts(deed) or phrasebook().doubtful_openers.any_in(deed):
            return False
        leads_on = any(it.standing is Standing.ANSWERED for it in later) and is_sound(self.view, self.said)
        return self._is_idle(first) or (leads_on and not (first.readings.missing and self._lacks_something()))

    def _names_the_way_again(self, best: Reading) -> bool:
        """`duck under the tape and go east` is one move, and `go east and go east` is two."""
        act, done = best.command.actions[0], best.paraphrase.deeds
        is_a_move = act.has(Trait.TRAVELS) or (act.has(Trait.FINDS_ITS_THING) and act.has(Trait.REVEALS))
        way = exit_meant(act) if is_a_move and 0 < done < len(self.deeds) else None
        if way is None or way.way.name in first_deeds(self.said, done):
            return False
        return self.deeds[done][-1] == way.way.name and not self.deeds[done][2:]

    def with_its_flourishes(self, best: Reading) -> Paraphrase:
        """It stands for those that follow it too. After a standing order, more of the same is one."""
        paraphrase, steps = best.paraphrase, self.steps
        if self._names_the_way_again(best):
            return paraphrase._replace(deeds=paraphrase.deeds + 1)
        is_an_order = best.command.actions[0].verb in ("orders", "split up")
        telling = without_flourishes(self.plan, steps) if steps[1:] and steps[0].is_on_an_enemy else steps
        for step in steps[1:]:
            deed = self.deeds[step.number]
            is_more_of_it = (
                is_an_order and deed[0] not in SUBJECTS and deed[1:2] != ("yourself",) and not vocative(self.view, deed)
            )
            if step in telling and not is_more_of_it and not self._is_idle(step):
                break
            paraphrase = paraphrase._replace(deeds=step.number + 1)
        return paraphrase
