"""Reads a line by the grammar if that is plainly right, and otherwise as the likeliest command that it may mean."""

import re
from contextlib import suppress
from functools import cached_property

from rushlight.actions.people.talking import topic_fit
from rushlight.actions.rulings.cases import Case
from rushlight.content.rulings import IMPROVISE
from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.memory import SURE, Question, Stopped, Unreadable
from rushlight.parser.met import Met
from rushlight.parser.plain.doubts import has_doubts, is_musing, is_negated, must_ask_first
from rushlight.parser.plain.improvising import Plan
from rushlight.parser.plain.meanings import Standing
from rushlight.parser.plain.paraphrases import SUBJECTS, Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.readings import Reading, Readings, by_the_grammar
from rushlight.parser.plain.speech import hearer_here, is_a_question, is_a_remark, is_talk, speech, vocative
from rushlight.parser.plain.steps import Shortfall, Step, deeds_of, shortfall, steps_of, without_flourishes
from rushlight.parser.plain.utterance import FRONTING, as_text, is_a_verb, is_sound, utterance_of
from rushlight.parser.typos import mended
from rushlight.script.triggers import find_answer
from rushlight.world.action import WAKING, Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.things import Item
from rushlight.world.vocabulary import bare

NEGATED = "Very well: nobody does that. What do you do?"
CAUTIONED = "Very well: you all take care. What do you do?"
NOTED = "That may be. What do you do?"
UNKNOWABLE = "That is more than you can tell from here. You could examine or search something, or ask the oracle."
ABOUT_THE_GAME = (("how", "do", "i"), ("how", "can", "i"), ("how", "to", "play"))
SHORT = 8  # words; in a sentence so short, a thing that is not here is the point
HANDING_OVER = ("give", "offer", "trade", "swap", "show", "hand", "sell", "return")
STANDING_BY = ("keep", "stay", "be", "hold", "watch")
THROAT_CLEARING = re.compile(r"(?i)(right|oops|ok|okay|well|good|great|fine|alright)[.!]+ +(?=\w+ \w)")
CHATTY = frozenset(["my", "our", "your", "his", "their", "its"])


def _is_misread(act: Action) -> bool:
    """As the grammar has `tell me about it`, and `x door to the west`."""
    return act.thing is not None and (act.thing is act.other or (act.verb == "ask" and act.thing is act.actor))


def _is_plainly_right(command: Command) -> bool:
    """A question mark, or more of the same sentence, may change what it means."""
    act = command.actions[0]
    if not command.is_tight or act.has(Trait.UNENDING):
        return command.is_tight
    if _is_misread(act) or (command.typed[:1] in "\"“" and len(act.text.split()) > 2):
        return False
    is_alone = "?" not in command.joint and (not command.rest or "." in command.joint or ";" in command.joint)
    return is_alone and (act.has(Trait.ASIDE) or CHATTY.isdisjoint(command.typed.lower().split()))


class Understanding:
    """Of the first sentence of a line. Each method raises Unreadable or Question where it cannot go on."""

    def __init__(self, met: Met, line: str, literal: Command | Stopped, is_sure: bool) -> None:
        self.met, self.view, self.line, self.literal, self.is_sure = met, met.view, line, literal, is_sure
        self.utterance = utterance_of(met.view, met.verbs, line)
        self.said = self.utterance.said
        self.deeds = deeds_of(self.said)

    @cached_property
    def _is_literal(self) -> bool:
        """Whether the grammar has read the first deed beyond doubt."""
        if not isinstance(self.literal, Command) or self.said[:1] == ("i",):
            return False
        if self.literal.rest and not self.utterance.rests[0]:  # as in `get him, bram`
            return False
        act = self.literal.actions[0]
        if _is_misread(act):
            return False
        if act.verb == "orders" and self.deeds[1:] and self.deeds[1][0] in STANDING_BY:
            return False
        is_tight = self.literal.is_tight and (CHATTY.isdisjoint(self.said) or act.has(Trait.AT_ONCE))
        return is_tight or find_answer(self.met.run, act) is not None

    @cached_property
    def readings(self) -> Readings:
        return Readings(self.view, self.met.verbs, self.said, self.utterance.is_asked, only_joined=self._is_literal)

    @cached_property
    def steps(self) -> list[Step]:
        return steps_of(self._whole, self.readings)

    @cached_property
    def _whole(self) -> Plan:
        return Plan(self.view, self.met.verbs, self.said)

    def command(self) -> Command:
        if not self.said:
            return self._mended()
        if self._is_only_a_cry():
            with suppress(Unreadable):
                return understand(self.met, self.utterance.rests[-1], self.is_sure)
        if self.readings.halted:
            return self._despite_a_halt(*self.readings.halted)
        best = self.readings.best
        if command := self._as_the_grammar_has_it(best):
            return command
        if whole := self._as_a_bluff() or self._with_a_sleeper() or self._after_preparations() or self._as_a_plan():
            return self._allowed(whole.paraphrase, whole.command)
        if self._begins_with_a_flourish():
            for mention in self._whole.named_in(0)[:1]:
                self.view.memory.it, self.view.memory.them = (mention.thing.id, mention.thing.name), (mention.thing.id,)
            return understand(self.met, self.utterance.rests[0], self.is_sure)
        if best:
            return self._allowed(self._without_flourishes(best), best.command)
        return self._after_a_remark() if is_a_remark(self.view, self.said) else self._mended()

    def _after_a_remark(self) -> Command:
        if not self.utterance.rests[-1]:
            raise Unreadable("refused", NOTED)
        return understand(self.met, self.utterance.rests[-1], self.is_sure)

    def _despite_a_halt(self, paraphrase: Paraphrase, question: Question | None) -> Command:
        """It does not matter which of two things a long plan means."""
        if question and (self._whole.purpose or self._whole.mentions[1:]) and len(self.said) >= SHORT and (plan := self._as_a_plan()):
            return self._allowed(plan.paraphrase, plan.command)
        stop = question or Unreadable("refused", CAUTIONED if phrasebook().cautions.any_in(self.said) else NEGATED)
        stop.rest = self._rest(paraphrase)
        raise stop

    def _as_the_grammar_has_it(self, best: Reading | None) -> Command | None:
        said, literal = self.said, self.literal
        is_by_a_pattern = best is not None and best.paraphrase.depth > 0
        if isinstance(literal, Question) and said[0] not in SUBJECTS and len(said) < 6:
            if not (best and best.standing is Standing.ANSWERED and (is_by_a_pattern or said[3:])):
                raise literal
        if not isinstance(literal, Command):
            return None
        if said[:3] in ABOUT_THE_GAME and not is_by_a_pattern:
            return literal
        is_all_there_is = best is None and said[0] != "i" and (self._is_literal or not is_a_question(said))
        return self._allowed(Paraphrase(), literal) if is_all_there_is else None

    def _is_only_a_cry(self) -> bool:
        """As `oi, you!` and `run!` are, when another sentence says the rest."""
        book, rest = phrasebook(), self.utterance.rests[-1]
        is_called_out = self.line.removesuffix(rest).rstrip().endswith("!") and bool(rest)
        is_empty = all(it in book.cries or it in book.openers or it in (",", JOINT) for it in self.said)
        return is_called_out and (is_empty or all(it in book.interjections or it == "," for it in self.said) or self.said in book.interjections.every)

    def _rest(self, paraphrase: Paraphrase) -> str:
        rests = self.utterance.rests
        return rests[min(paraphrase.deeds, len(rests)) - 1]

    def _as_a_bluff(self) -> Reading | None:
        """What is called out in front of an enemy is the point of the sentence, unless the rest is done to them."""
        quoted = tuple(word for word in self.said if word[0] == '"')
        hearer = hearer_here(self.view) or next((it for it in self.view.creatures if it.speaks), None)
        if not quoted or hearer is None or not hearer.wary:
            return None
        first = self.steps[0]
        if (act := first.act) and first.standing is Standing.ANSWERED:
            is_done_to_them = act.verb not in ("shout", "cry", "distract", "say") and any(map(is_stranger, first.things))
            if is_done_to_them or find_answer(self.met.run, act):
                return None
        is_asleep = hearer.alert == "asleep"
        act = Action("distract", self.view.actor, hearer) if is_asleep else speech(self.view, hearer, quoted)
        return Reading(Paraphrase(speech=act, deeds=0), Command([act], [], ""))

    def _with_a_sleeper(self) -> Reading | None:
        """One who is woken to be spoken to hears it before drawing a sword."""
        first, *later = self.steps if self.deeds[1:] else [None]
        if not (first and first.act and first.act.verb == "wake" and later and (best := later[0].readings.best)):
            return None
        act = best.command.actions[0]
        if act.verb == "give" and isinstance(act.thing, Item) and act.thing.is_coin:
            act = act._replace(verb="bribe", thing=first.act.thing, other=act.thing)
        elif not act.has(Trait.SWAYS):
            act = act._replace(verb="persuade") if act.verb == "ask" else first.act
        if act.thing is not first.act.thing or act is first.act or not (is_stranger(act.thing) and act.thing.wary):
            return None
        act = act._replace(manner=(*act.manner, WAKING))
        return Reading(Paraphrase(speech=act, deeds=0), Command([act], [], ""))

    def _lacks_something(self) -> bool:
        """A long plan may name parts and pieces that the prose does not, but no gear or creature that is absent."""
        rules = self.met.run.rules
        names = [it.readings.missing[0].missing for it in self.steps if it.readings.missing and not it.readings.best]
        names = [name for name in names if name[-1] not in phrasebook().clothes]
        is_of_the_game = any(name[-1] in rules.item_names or name[-1] in rules.file.monsters for name in names)
        return is_of_the_game or (bool(names) and len(self.said) < SHORT)

    def _as_a_plan(self) -> Reading | None:
        """The whole sentence as one improvisation, if some part of it would otherwise come to little."""
        best, stage = self.readings.best, self.readings.paraphraser.last_stage
        if stage is None or (best and (best.paraphrase.speech or not best.paraphrase.deeds)):
            return None
        said, paraphrase = stage
        is_a_bargain = said[0] in HANDING_OVER and hearer_here(self.view) is not None and not self.view.run.fight.on
        if is_a_bargain or is_a_question(said) or any(map(is_negated, self.deeds)) or Step(self.readings, 0).is_conclusive:
            return None
        plan = Plan(self.view, self.met.verbs, said)
        lost = shortfall(self._whole, self.steps) if plan.is_sensible else Shortfall.NONE
        if lost is Shortfall.NONE or self._lacks_something():
            return None
        hearer = self.view.person_called(paraphrase.order_to) if paraphrase.order_to else None
        case = plan.ruling(hearer if is_ours(hearer) else self.view.actor)
        if case is None or (lost is Shortfall.SOME and not self._is_finer(case)):
            return None
        typed = self.line.removesuffix(self.utterance.rests[-1]).strip()
        return Reading(paraphrase._replace(deeds=0), Command([case.act], [], typed))

    def _is_finer(self, case: Case) -> bool:
        """Whether it fits the very things of a plan, and does to an enemy no less than its deeds would."""
        return bool(case.tool or case.place) and bool(case.victim or not any(it.is_on_an_enemy for it in self.steps))

    def _after_preparations(self) -> Reading | None:
        """A trick on an enemy takes what it needs as it goes, however that was to be got ready."""
        if not self.deeds[1:] or any(map(is_negated, self.deeds)):
            return None
        *earlier, last = without_flourishes(self._whole, self.steps)
        best, first = last.readings.best, self.readings.best
        is_prepared = earlier and not any(it.is_conclusive or it.is_on_an_enemy or it.readings.missing for it in earlier)
        if not best or not is_prepared or not last.is_on_an_enemy or (first and first.paraphrase.order_to):
            return None
        is_for_it = all(self._whole.is_handled_in(it.number, last.things) for it in earlier)
        is_for_it = is_for_it and not any(it.case and it.case.row.success.gives for it in earlier)
        is_for_it = is_for_it and not last.leaves_out(self._whole.named_in(last.number))
        whole = best.paraphrase._replace(deeds=self.steps[-1].number + 1)
        is_doubtful = phrasebook().doubtful_openers.any_in(self.deeds[0][:3])
        return best._replace(paraphrase=whole._replace(is_doubtful=whole.is_doubtful or is_doubtful)) if is_for_it else None

    def _is_idle(self, step: Step) -> bool:
        """Whether it names nothing and does nothing, as `grit my teeth` does."""
        is_empty = not self._whole.named_in(step.number) and not step.readings.missing
        is_only_a_warning = step.number > 0 and step.readings.halted is not None and step.readings.halted[1] is None
        return is_only_a_warning or (step.standing < Standing.ANSWERED and is_empty and is_sound(self.view, self.said))

    def _begins_with_a_flourish(self) -> bool:
        """Such a deed is passed over, and so is one that comes to nothing before one that does not."""
        is_a_remark = self.deeds[0][2:] and self.said[0] not in FRONTING and not is_a_verb(self.met.verbs, self.said[0])
        if not self.deeds[1:] or not self.utterance.rests[0] or not (self.said[0] in SUBJECTS or is_a_remark):
            return False
        first, *later = self.steps
        if first.standing is not Standing.NOTHING or has_doubts(self.deeds[0]):
            return False
        leads_on = any(it.standing is Standing.ANSWERED for it in later) and not (first.readings.missing and self._lacks_something())
        is_sure = not phrasebook().doubtful_openers.any_in(self.deeds[0])
        return is_sure and (self._is_idle(first) or (leads_on and is_sound(self.view, self.said)))

    def _without_flourishes(self, best: Reading) -> Paraphrase:
        """Likewise for those that come after the deed. After a standing order, more of the same is one."""
        paraphrase, is_an_order = best.paraphrase, best.command.actions[0].verb in ("orders", "split up")
        steps = self.steps if self.deeds[1:] else []
        telling = without_flourishes(self._whole, steps) if steps and steps[0].is_on_an_enemy else steps
        for step in steps[1:]:
            deed = self.deeds[step.number]
            is_more_of_it = is_an_order and deed[0] not in SUBJECTS and not vocative(self.view, deed)
            if step in telling and not is_more_of_it and not self._is_idle(step):
                break
            paraphrase = paraphrase._replace(deeds=step.number + 1)
        return paraphrase

    def _with_what_follows(self, command: Command) -> Command:
        """Further sentences are more of the same speech, until one is a deed or is for someone else."""
        act, verbs = command.actions[0], self.met.verbs
        while act.text and command.rest and (more := utterance_of(self.view, verbs, command.rest)).said and act.thing:
            if best := Readings(self.view, verbs, more.said, more.is_asked).best:
                is_said = best.paraphrase.speech or is_a_question(more.said)
                if not is_said or best.command.actions[0].thing is not act.thing:
                    break
            if not is_talk(self.view, self.view.actor, more.said):
                break
            if isinstance(act.thing, Creature) and topic_fit(act.thing, act.text) > 2 and is_a_question(more.said):
                break  # each gets its own answer
            act = speech(self.view, act.thing, (*words(act.text), *more.said))
            command = command._replace(actions=[act], rest=more.rests[-1])
        return command

    def _spoken(self, paraphrase: Paraphrase, command: Command) -> Command:
        is_unsure = paraphrase.is_doubtful or is_musing(self.view, self.said)
        if is_unsure and (command.actions[0].has(Trait.SWAYS) or command.actions[0].has(Trait.GIVES)) and "talk" not in self.said:
            raise Unreadable("refused", "Say it to them, or say what you do.")
        command = self._with_what_follows(command)
        act, typed = command.actions[0], self.line.removesuffix(command.rest).strip()
        echo = f"(taking that as: {command_for(act._replace(text=''))})"
        return command._replace(typed=typed, asides=[echo] * (not act.has(Trait.WORDED)))

    def _allowed(self, paraphrase: Paraphrase, command: Command) -> Command:
        """The command, with its reading said aloud; or a question, if there is any doubt about a weighty one."""
        act = command.actions[0]
        is_reworded = command.actions != getattr(self.literal, "actions", None)
        if command is not self.literal:
            rest = ". ".join(filter(None, [command.rest, self._rest(paraphrase)]))
            goes_on = 0 < paraphrase.deeds < len(self.deeds) and self.steps[0].is_conclusive
            command = command._replace(joint=" " * bool(rest), rest=rest, goes_on=goes_on)
        if paraphrase.speech:
            return self._spoken(paraphrase, command)
        is_a_plan = act.verb == IMPROVISE  # which the referee says back in any case
        if not self.is_sure and must_ask_first(self.utterance, paraphrase, command.actions, is_reworded):
            deed = "try" if is_a_plan else command.typed
            is_wondered = is_a_plan or self.utterance.is_asked
            asked = f"You could {deed}. Do you?" if is_wondered and act.actor.is_hero else f"Do you mean this: {command.typed}?"
            question = Question(f"{asked} Say yes, or give another command.", SURE, (SURE,))
            question.typed, question.rest = command.typed, command.rest
            raise question
        is_as_said = bare(words(command.typed)) == bare(words(as_text(self.deeds[0])))[self.said[:1] in (("i",), ("we",)) :]
        echo = [f"(taking that as: {command.typed})"] * (is_reworded and not is_a_plan and not is_as_said)
        return command._replace(asides=[*echo, *command.asides])

    def _most_telling(self) -> tuple[Paraphrase, Stopped]:
        """A thing that is not here; else a missing object; else what the grammar made of the bare sentence."""
        direct = [it for it in self.readings.failures if not it[0].depth]
        holes = [it for it in direct if isinstance(it[1], Question)]
        paraphrase, failure = self.readings.missing or next(iter(holes or direct[-1:]), (Paraphrase(), None))
        is_the_line_itself = not paraphrase.missing and as_text(self.said).startswith(paraphrase.text)
        if isinstance(self.literal, Stopped) and (failure is None or is_the_line_itself):
            return Paraphrase(), self.literal
        failure = failure or Unreadable("unknown", "Say what you do, as in: I search the room.")
        failure.rest = self._rest(paraphrase)
        return paraphrase, failure

    def _mended(self) -> Command:
        """A typo is corrected if that is safe. Otherwise the most telling failure is raised."""
        paraphrase, failure = self._most_telling()
        names_one_thing = self.said[:2] in (("what", "is"), ("where", "is"), ("who", "is")) and len(self.said) <= 4
        if self.said and is_a_question(self.said) and not isinstance(failure, Question) and not names_one_thing:
            failure = Unreadable("refused", UNKNOWABLE)
            failure.rest = self.utterance.rests[-1]
        if not isinstance(failure, Unreadable):
            raise failure
        command = mended(self.met, paraphrase.text if paraphrase.said else self.line, failure)
        if not paraphrase.said:
            self.literal = command
        return self._allowed(paraphrase, command)


def understand(met: Met, line: str, is_sure: bool = False) -> Command:
    """The first command of a line. With `is_sure`, no doubt is asked about. Raises Unreadable or Question."""
    if (opening := THROAT_CLEARING.match(line)):
        line = line[opening.end() :]
    literal = by_the_grammar(met.view, met.verbs, line)
    if isinstance(literal, Command) and _is_plainly_right(literal):
        return literal
    is_terse = len(line.split()) < 5 and "?" not in line
    if isinstance(literal, Question) and literal.choices and not literal.rest and is_terse:
        raise literal
    return Understanding(met, line, literal, is_sure).command()
