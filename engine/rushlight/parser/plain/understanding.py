"""Reads a line by the grammar if that is plainly right, and otherwise as the likeliest command that it may mean."""

from contextlib import suppress

from rushlight.actions.dungeon.searching import plainly_found
from rushlight.content.rulings import IMPROVISE
from rushlight.content.verbs import Trait
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.memory import SURE, Question, Stopped, Unreadable
from rushlight.parser.met import Met
from rushlight.parser.plain.doubts import is_about_a_deed, is_musing, must_ask_first
from rushlight.parser.plain.excuses import excuse_for
from rushlight.parser.plain.literal import CHATTY, is_a_scripted_no, is_misread, is_plainly_right
from rushlight.parser.plain.meanings import Standing
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.readings import Reading, Readings, by_the_grammar
from rushlight.parser.plain.rewriting import rewritten
from rushlight.parser.plain.running_on import offer_that_follows, with_what_follows
from rushlight.parser.plain.speech import hearer_here, is_a_question, is_a_remark, vocative
from rushlight.parser.plain.tactics import as_a_casting, as_a_tactic
from rushlight.parser.plain.utterance import SUBJECTS, as_text, deeds_of, is_a_verb, is_sound, utterance_of
from rushlight.parser.plain.wholes import SHORT, Whole
from rushlight.parser.typos import mended
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import is_ours
from rushlight.world.vocabulary import Phrase, bare

NEGATED = "Very well: nobody does that. What do you do?"
CAUTIONED = "Very well: you all take care. What do you do?"
NOTED = "That may be. What do you do?"
ABOUT_THE_GAME = (("how", "do", "i"), ("how", "can", "i"), ("how", "to", "play"))
BODILY = ("eat", "drink", "wield", "wear")
TAKING_A_PLACE = ("get", "stay", "keep", "step", "guard", "protect", "cover")
STANDING_BY = ("keep", "stay", "be", "hold", "watch")


class Understanding:
    """Of the first sentence of a line. Each method raises Unreadable or Question where it cannot go on."""

    def __init__(self, met: Met, line: str, literal: Command | Stopped, is_sure: bool) -> None:
        self.met, self.view, self.line, self.literal, self.is_sure = met, met.view, line, literal, is_sure
        self.utterance = utterance_of(met.view, met.verbs, line)
        self.said, self.rests = self.utterance.said, self.utterance.rests
        self.deeds = deeds_of(self.said)
        self.view.note_context(self.deeds[0][1:])
        self.is_literal = self._is_beyond_doubt()
        self.readings = Readings(self.view, met.verbs, self.said, self.utterance.is_asked, only_joined=self.is_literal)
        self.whole = Whole(self.view, met.verbs, self.readings)

    def _is_beyond_doubt(self) -> bool:
        """Whether the grammar has read the first deed so."""
        if not isinstance(self.literal, Command) or "i" in self.said[:4]:
            return False
        act = self.literal.actions[0]
        is_to_someone = self.said[-2:-1] == (",",) and self.view.person_called(self.said[-1:])  # as in `get him, bram`
        is_cut_short = self.literal.rest and (is_to_someone or not self.rests[0])
        is_half_an_order = act.verb == "orders" and self.deeds[1:] and self.deeds[1][0] in STANDING_BY
        is_a_cry = self.said[1:2] == (",",) and self.said[0] in phrasebook().interjections
        if is_cut_short or is_a_cry or is_half_an_order or is_misread(act):
            return False
        is_tight = self.literal.is_tight and (CHATTY.isdisjoint(self.said) or act.has(Trait.AT_ONCE))
        return is_tight or find_answer(self.met.run, act) is not None

    def command(self) -> Command:
        if not self.said:
            return self._mended()
        if isinstance(self.literal, Unreadable) and self.literal.is_final:
            return mended(self.met, self.line, self.literal)
        if is_about_a_deed(self.met.verbs, self.said):
            return self._after_a_remark()
        if self._is_a_call_to_nobody():
            spoken = self.line.partition(" I ")[0]
            return Command([Action("say", self.view.actor, text=spoken)], [], spoken, rest=self.line[len(spoken) + 1 :])
        if demand := self._as_a_demand():
            return self._allowed(Paraphrase(speech=demand, deeds=0), Command([demand], [], ""))
        if self._is_only_a_cry():
            with suppress(Unreadable):
                return understand(self.met, self.rests[-1], self.is_sure)
        if password := self._as_a_password():
            return Command([password], [], self.line.removesuffix(self.rests[-1]).strip(), rest=self.rests[-1])
        if self.readings.halted:
            return self._despite_a_halt(*self.readings.halted)
        best = self.readings.best
        if command := self._as_the_grammar_has_it(best):
            return command
        if whole := self.whole.reading():
            return self._allowed(whole.paraphrase, whole.command)
        if self.rests[0] and self.whole.begins_with_a_flourish:
            self._note_its_subject()
            return understand(self.met, self._for_the_same_ears(self.rests[0]), self.is_sure)
        if best and not (best.standing is Standing.NOTHING and self._is_no_deed()):
            return self._allowed(self.whole.with_its_flourishes(best), best.command)
        return self._after_a_remark() if is_a_remark(self.view, self.said) or self._is_no_deed() else self._mended()

    def _for_the_same_ears(self, rest: str) -> str:
        """An order stays an order, though its first deed is passed over."""
        address, deed = vocative(self.view, self.deeds[0]), self.deeds[1]
        is_anothers = deed[0] in SUBJECTS or vocative(self.view, deed)
        return f"{as_text(address.name)}, {rest}" if address and address.is_an_order and not is_anothers else rest

    def _is_no_deed(self) -> bool:
        """Whether it only leads up to another sentence, as `Dinner it is.` and `I raise my hands.` do."""
        said = self.said
        is_a_gesture = said[0] == "i" and said[-2:-1] == ("my",) and said[-1] in phrasebook().parts
        has_a_verb = not is_a_gesture and any(is_a_verb(self.met.verbs, word) for word in said)
        return (
            bool(self.rests[-1] and said[2:])
            and not has_a_verb
            and is_sound(self.view, said)
            and not is_a_question(said)
        )

    def _is_a_call_to_nobody(self) -> bool:
        """As `Hello? Is anyone there?` is, in an empty room."""
        is_a_greeting = self.said[0] in ("hello", "hullo", "halloo", "ahoy") and not vocative(self.view, self.said)
        is_answered = isinstance(self.literal, Command) and not is_ours(self.literal.actions[0].thing)
        return is_a_greeting and not self.view.creatures and not is_answered and "to" not in self.said[:2]

    def _as_a_password(self) -> Action | None:
        """A word that is no command, and that something here is waiting to hear."""
        if self.said[2:] or isinstance(self.literal, Command) or self.utterance.is_asked:
            return None
        answer = find_answer(self.met.run, act := Action("say", self.view.actor, text=as_text(self.said)))
        return act if answer and answer.entry.with_ and not is_a_verb(self.met.verbs, self.said[0]) else None

    def _as_a_demand(self) -> Action | None:
        """`Give up!` is what the enemy is to do."""
        foe, said = hearer_here(self.view), self.said
        is_one = self.utterance.is_cried and phrasebook().demands.length_at(said)
        return Action("intimidate", self.view.actor, foe, text=as_text(said)) if is_one and foe and foe.wary else None

    def _is_only_a_cry(self) -> bool:
        """As `oi, you!` and `run!` are, when another sentence says the rest."""
        book, rest, said = phrasebook(), self.rests[-1], {*self.said} - {",", JOINT}
        if not rest or not self.line.removesuffix(rest).rstrip().endswith("!"):
            return False
        is_an_interjection = self.said in book.interjections.every or all(it in book.interjections for it in said)
        return is_an_interjection or all(it in book.cries or it in book.openers for it in said)

    def _note_its_subject(self) -> None:
        """What is passed over may still say what `it` is."""
        for thing in [it.thing for it in self.whole.plan.named_in(0)][:1]:
            self.view.memory.it, self.view.memory.them = (thing.id, thing.name), (thing.id,)

    def _after_a_remark(self) -> Command:
        self._note_its_subject()
        if not self.rests[-1]:
            raise Unreadable("refused", NOTED)
        return understand(self.met, self.rests[-1], self.is_sure)

    def _despite_a_halt(self, paraphrase: Paraphrase, question: Question | None) -> Command:
        """It does not matter which of two things a long plan means."""
        is_a_long_plan = len(self.said) >= SHORT and (self.whole.plan.purpose or self.whole.plan.mentions[1:])
        if question and is_a_long_plan and (plan := self.whole.as_a_plan()):
            return self._allowed(plan.paraphrase, plan.command)
        if question is None and self.rests[-1]:  # the next sentence says what to do instead
            return understand(self.met, self.rests[-1], self.is_sure)
        is_a_caution = phrasebook().cautions.any_in(self.said) or "careful" in self.said
        stop = question or Unreadable("refused", CAUTIONED if is_a_caution else NEGATED)
        stop.rest = self.utterance.rest_after(paraphrase.deeds)
        if isinstance(stop, Unreadable):
            stop.is_chatter = "want" in self.said[:4]  # as in `We do not want to wake them.`
        raise stop

    def _as_the_grammar_has_it(self, best: Reading | None) -> Command | None:
        said, literal = self.said, self.literal
        is_by_a_pattern = best is not None and best.paraphrase.depth > 0
        is_answered = (
            best
            and best.standing is Standing.ANSWERED
            and (is_by_a_pattern or said[3:] or (best.paraphrase.speech and "," in said))
        )
        if isinstance(literal, Question) and said[0] not in SUBJECTS and len(said) < 6 and not is_answered:
            raise literal
        if not isinstance(literal, Command):
            return None
        if (
            said[:3] in ABOUT_THE_GAME
            and not is_by_a_pattern
            and not (best and best.paraphrase.speech and not {"get", "find"}.isdisjoint(said))
        ):
            return literal
        is_all_there_is = best is None and said[0] != "i" and (self.is_literal or not is_a_question(said))
        return self._allowed(Paraphrase(), literal) if is_all_there_is else None

    def _spoken(self, paraphrase: Paraphrase, command: Command) -> Command:
        is_unsure = (paraphrase.is_doubtful or is_musing(self.view, self.said)) and "talk" not in self.said
        if is_unsure and any(map(command.actions[0].has, (Trait.SWAYS, Trait.GIVES))):
            raise Unreadable("refused", "Say it to them, or say what you do.")
        if command.actions[0].has(Trait.SWAYS) and (offer := offer_that_follows(self.met, command)):
            return understand(self.met, offer, self.is_sure)
        command = with_what_follows(self.met, command, is_by_name=vocative(self.view, self.said) is not None)
        act, typed = command.actions[0], self.line.removesuffix(command.rest).strip()
        echo = f"(taking that as: {command_for(act._replace(text=''))})"
        return command._replace(typed=typed, asides=[echo] * (not act.has(Trait.WORDED)))

    def _doubt_about(self, command: Command) -> Question:
        act = command.actions[0]
        if act.verb == IMPROVISE:
            asked = "You could try. Do you?"
        elif self.utterance.is_asked and act.actor.is_hero:
            asked = f"You could {command.typed}. Do you?"
        else:
            asked = f"Do you mean this: {command.typed}?"
        question = Question(f"{asked} Say yes, or give another command.", SURE, (SURE,))
        question.typed, question.rest = command.typed, command.rest
        return question

    def _is_more_for_them(self, deed: Phrase) -> bool:
        """As in `bram, take the furs and put them on`, and `ilse, drink it and get behind me`."""
        is_their_own = not {"it", "them", "yourself", "me"}.isdisjoint(deed) or deed[0] in BODILY
        is_their_own |= self.met.run.fight.on and deed[0] in TAKING_A_PLACE
        return deed[0] not in SUBJECTS and is_their_own and not vocative(self.view, deed)

    def _is_as_said(self, command: Command) -> bool:
        """To leave out `I` and `the` needs no echo."""
        said = bare(words(as_text(self.deeds[0])))
        return bare(words(command.typed)) == said[said[:1] in (("i",), ("we",)) :]

    def _allowed(self, paraphrase: Paraphrase, command: Command) -> Command:
        """The command, with its reading said aloud; or a question, if there is any doubt about a weighty one."""
        is_reworded = command.actions != getattr(self.literal, "actions", None)
        if command is not self.literal:
            rest = ". ".join(filter(None, [command.rest, self.utterance.rest_after(paraphrase.deeds)]))
            is_unfinished = 0 < paraphrase.deeds < len(self.deeds)
            if is_unfinished and paraphrase.order_to and self._is_more_for_them(self.deeds[paraphrase.deeds]):
                rest = f"{as_text(paraphrase.order_to)}, {rest}"
            first = command.actions[0]
            is_telling = (
                first.verb in ("open", "look in")
                or find_answer(self.met.run, first)
                or plainly_found(self.met.run, first)
            )
            goes_on = is_unfinished and bool(is_telling)
            command = command._replace(joint=" " * bool(rest), rest=rest, goes_on=goes_on)
        elif (
            command.rest
            and self.deeds[1:]
            and not command.actions[0].actor.is_hero
            and self._is_more_for_them(self.deeds[1])
        ):
            command = command._replace(joint=" ", rest=f"{command.actions[0].actor.name}, {command.rest}")
        if paraphrase.speech:
            return self._spoken(paraphrase, command)
        if is_a_plan := command.actions[0].verb == IMPROVISE:  # which the referee says back in any case
            command = command._replace(typed=self.line.removesuffix(command.rest).strip())
        if not self.is_sure and must_ask_first(self.utterance, paraphrase, command.actions, is_reworded):
            raise self._doubt_about(command)
        needs_an_echo = is_reworded and not is_a_plan and not self._is_as_said(command)
        is_in_our_own_words = not {"creature", "own", "behind"}.isdisjoint({*words(command.typed)} - {*self.said})
        reading = command_for(command.actions[0]) if is_in_our_own_words else command.typed
        return command._replace(asides=[f"(taking that as: {reading})"] * needs_an_echo + command.asides)

    def _mended(self) -> Command:
        """A typo is corrected if that is safe. Otherwise the most telling failure is raised."""
        paraphrase, failure = excuse_for(self.met, self.utterance, self.readings, self.literal)
        if not isinstance(failure, Unreadable):
            raise failure
        command = mended(self.met, paraphrase.text if paraphrase.said else self.line, failure)
        if not paraphrase.said:
            self.literal = command
        return self._allowed(paraphrase, command)


def understand(met: Met, line: str, is_sure: bool = False) -> Command:
    """The first command of a line. With `is_sure`, no doubt is asked about. Raises Unreadable or Question."""
    line = rewritten(met.view, line)
    literal = by_the_grammar(met.view, met.verbs, line)
    if tactic := as_a_tactic(met, line, literal):
        return tactic
    if isinstance(literal, Command) and (is_plainly_right(literal) or is_a_scripted_no(met, literal)):
        return literal
    is_terse = len(line.split()) < 5 and "?" not in line and DIRECTION_WORDS.keys().isdisjoint(words(line)[:1])
    if isinstance(literal, Question) and literal.choices and not literal.rest and is_terse:
        raise literal
    try:
        command = Understanding(met, line, literal, is_sure).command()
    except Unreadable:
        if casting := as_a_casting(met, line):
            return casting
        raise
    return (command.actions[0].verb == IMPROVISE and as_a_casting(met, line)) or command
