"""Reads a line by the grammar if that is plainly right, and otherwise as the likeliest command that it may mean."""

from collections.abc import Iterator
from itertools import islice

from rushlight.content.verbs import Trait
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command, resolve
from rushlight.parser.memory import SURE, Question, Stopped, Unreadable
from rushlight.parser.met import Met
from rushlight.parser.plain.meanings import gets_a_ruling, holds, is_answered, is_weighty
from rushlight.parser.plain.paraphrases import Paraphrase, Paraphraser
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.speech import is_a_question
from rushlight.parser.plain.utterance import Utterance, utterance_of
from rushlight.parser.syntax import parse_command
from rushlight.parser.typos import mended
from rushlight.parser.view import View
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action

MOST_TRIED = 60
NEGATED = "Very well: you don't. What do you do?"
UNKNOWABLE = "That is more than you can tell from here. You could examine or search something, or ask the oracle."


def _by_the_grammar(met: Met, text: str) -> Command | Stopped:
    view = View(met.run, met.view.memory, met.view.settled, met.view.things)
    try:
        return resolve(view, met.verbs, parse_command(view, met.verbs, text))
    except Stopped as stop:
        return stop


def _is_plainly_right(command: Command) -> bool:
    """A question mark, or more of the same sentence, may change what it means."""
    is_alone = "?" not in command.joint and (not command.rest or "." in command.joint or ";" in command.joint)
    return command.is_tight and (is_alone or command.actions[0].has(Trait.UNENDING))


def _is_a_slip_of_the_tongue(act: Action) -> bool:
    """`I save the boy` and `we undo the straps` are not about the game."""
    return act.has(Trait.ASIDE) and act.has(Trait.RISKY) and bool(act.text) and not act.text.isdecimal()


class Understanding:
    """Of one line. Each method raises Unreadable or Question where it cannot go on."""

    def __init__(self, met: Met, line: str, literal: Command | Stopped, is_sure: bool) -> None:
        self.met, self.line, self.literal, self.is_sure = met, line, literal, is_sure
        self.utterance: Utterance = utterance_of(met.view, met.verbs, line)
        self.failures: list[tuple[Paraphrase, Command | Stopped]] = []
        is_read = isinstance(literal, Command)
        self.is_literal = is_read and (literal.is_tight or find_answer(met.run, literal.actions[0]) is not None)  # type: ignore[union-attr]

    def command(self) -> Command:
        said = self.utterance.said
        paraphraser = Paraphraser(self.met.view, self.met.verbs, self.utterance.is_asked, only_joined=self.is_literal)
        for paraphrase, command in self._readings(paraphraser.of(said, Paraphrase())):
            return self._allowed(paraphrase, self._for_its_purpose(paraphraser, paraphrase, command))
        if isinstance(self.literal, Command) and (
            self.is_literal
            or not (said and is_a_question(said))
            or said[:2] in (("how", "do"), ("how", "to"), ("how", "does"), ("how", "can"))
        ):
            return self._allowed(Paraphrase(), self.literal)
        return self._mended()

    def _rest(self, paraphrase: Paraphrase) -> str:
        rests = self.utterance.rests
        return rests[min(paraphrase.deeds, len(rests)) - 1]

    def _readings(self, paraphrases: Iterator[Paraphrase]) -> Iterator[tuple[Paraphrase, Command]]:
        tried: dict[str, Command | Stopped] = {}
        for paraphrase in islice(paraphrases, MOST_TRIED):
            if paraphrase.is_negated:
                raise self._stopped(Unreadable("refused", NEGATED), paraphrase)
            if act := paraphrase.speech:
                assert act.thing
                yield paraphrase, Command([act], [], self.line.removesuffix(self._rest(paraphrase)).strip())
                continue
            if paraphrase.missing:
                self.failures.append((paraphrase, self.met.view.nothing_called(paraphrase.missing)))
                continue
            text = paraphrase.text
            command = tried[text] = tried.get(text) or _by_the_grammar(self.met, text)
            if isinstance(command, Question) and command.choices and not paraphrase.conditions:
                raise self._stopped(command, paraphrase)
            if isinstance(command, Stopped):
                self.failures.append((paraphrase, command))
            elif self._fits(paraphrase, command):
                yield paraphrase, command

    def _fits(self, paraphrase: Paraphrase, command: Command) -> bool:
        act = command.actions[0]
        if (paraphrase.must_be_tight and not command.is_tight) or _is_a_slip_of_the_tongue(act):
            return False
        if command.rest and "." not in paraphrase.said:  # the grammar has found a deed in what was meant as one
            return False
        return all(holds(condition, act) for condition in paraphrase.conditions)

    def _for_its_purpose(self, paraphraser: Paraphraser, paraphrase: Paraphrase, command: Command) -> Command:
        """In `flap the blanket to put out the fire`, it is the purpose that can be ruled on."""
        act = command.actions[0]
        if not paraphrase.purpose or is_answered(act):
            return command
        means = (
            [("with", *command_for(act._replace(verb="x", other=None, text="", manner=())).split()[1:])]
            if act.thing
            else []
        )
        for tool in (*means, ()):
            purposes = paraphraser.of((*paraphrase.purpose, *tool), Paraphrase(order_to=paraphrase.order_to, depth=1))
            for _, instead in islice(self._readings(it for it in purposes if it.said), 1):
                if gets_a_ruling(instead.actions[0]) and not (instead.actions[0].verb == "take"):
                    return instead
        return command

    def _stopped(self, stop: Stopped, paraphrase: Paraphrase) -> Stopped:
        stop.rest = self._rest(paraphrase)
        return stop

    def _allowed(self, paraphrase: Paraphrase, command: Command) -> Command:
        """The command, with its reading said aloud; or a question, if there is any doubt about a weighty one."""
        act, said, book = command.actions[0], self.utterance.said, phrasebook()
        is_reworded = command is not self.literal and command.actions != getattr(self.literal, "actions", None)
        if paraphrase.speech and act.verb == "ask":
            return command._replace(joint=" ", rest=self._rest(paraphrase))
        if command is not self.literal:
            rest = ". ".join(filter(None, [command.rest, self._rest(paraphrase)]))
            command = command._replace(joint=" " * bool(rest), rest=rest)
        is_spoken = (
            act.has(Trait.WORDED)
            and act.has(Trait.HANDS_OFF)
            and not act.has(Trait.RISKY)
            or act.has(Trait.SWAYS)
            and bool(act.text)
        )
        is_asked = self.utterance.is_asked and not paraphrase.order_to
        is_doubtful = paraphrase.is_doubtful or (not is_spoken and (is_asked or book.doubts.any_in(said)))
        has_more = paraphrase.deeds and len(self.utterance.rests) > paraphrase.deeds
        is_a_look = act.has(Trait.ASIDE) or act.has(Trait.GLANCE)
        must_ask = (is_doubtful and (is_weighty(act) or (has_more and paraphrase.is_doubtful))) or (
            paraphrase.is_barred and not is_a_look
        )
        reading = command_for(act) if paraphrase.speech else command.typed
        if must_ask and not self.is_sure:
            question = Question(f"Do you mean to: {reading}? Say yes, or give another command.", SURE, (SURE,))
            question.typed, question.rest = reading, command.rest
            raise question
        return command._replace(asides=[f"(taking that as: {reading})", *command.asides]) if is_reworded else command

    def _mended(self) -> Command:
        """A typo is corrected if that is safe. Otherwise the most telling failure is raised."""
        said, literal = self.utterance.said, self.literal
        direct = [it for it in self.failures if not it[0].depth]
        missing = [it for it in direct if it[0].missing] or [it for it in self.failures if it[0].missing and not direct]
        paraphrase, failure = (missing[:1] or direct[-1:] or [(Paraphrase(), literal)])[0]
        holes = [it for it in direct if isinstance(it[1], Question)]
        if holes and not missing:
            paraphrase, failure = holes[0]
        if (
            said
            and is_a_question(said)
            and not isinstance(literal, Question)
            and not (isinstance(literal, Unreadable) and literal.message.startswith("You") and len(said) <= 4)
        ):
            raise self._stopped(Unreadable("refused", UNKNOWABLE), Paraphrase(deeds=0))
        text = paraphrase.text if paraphrase.said else self.line
        if (
            isinstance(literal, Stopped)
            and (
                isinstance(failure, Command)
                or " ".join(said).startswith(text)
                or getattr(failure, "message", "") == literal.message
            )
            and not paraphrase.missing
        ):
            paraphrase, failure, text = Paraphrase(), literal, self.line
        assert isinstance(failure, Stopped)
        if failure is not literal:
            self._stopped(failure, paraphrase)
        if not isinstance(failure, Unreadable):
            raise failure
        if paraphrase.missing:
            text = self.line
        command = mended(self.met, text, failure)
        if text is self.line:
            self.literal = command
        return self._allowed(paraphrase._replace(missing=()), command)


def understand(met: Met, line: str, is_sure: bool = False) -> Command:
    """The first command of a line. With `is_sure`, no doubt is asked about. Raises Unreadable or Question."""
    literal = _by_the_grammar(met, line)
    if isinstance(literal, Command) and _is_plainly_right(literal):
        return literal
    if isinstance(literal, Question) and literal.choices and not literal.rest and "?" not in line:
        raise literal
    return Understanding(met, line, literal, is_sure).command()
