"""Reads a line in the light of the ones before it: answers to questions, `again`, `oops` and pronouns."""

from rushlight.content.verbs import Trait, Verb, verb_called
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.commands import Command, resolve
from rushlight.parser.memory import Memory, Question, Unreadable, blank_memory
from rushlight.parser.met import Met, Story, no_story
from rushlight.parser.qualifiers import PLACES, adjectives, number_in
from rushlight.parser.shapes import Verbs, verbs_in_play
from rushlight.parser.syntax import parse_answer, parse_command
from rushlight.parser.tree import Form, Hole, Sentence, Unfinished, has_own_preposition
from rushlight.parser.typos import mended
from rushlight.parser.view import View
from rushlight.parser.words import JOINTS, phrase_of, scan
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.places import Place
from rushlight.world.records import SEPARATOR
from rushlight.world.run import Run
from rushlight.world.vocabulary import Phrase, bare

Settled = dict[str, str]  # the player's answers to "which do you mean?", by phrase


def read_command(
    run: Run, line: str, memory: Memory | None = None, *, settled: Settled | None = None, mend: bool = False
) -> Command:
    """What a line's first command would do. Nothing changes: `memory` only lends its pronouns.

    Raises Unreadable or Question. With `mend`, a typo is corrected as it would be in play.
    """
    scratch = blank_memory()
    if memory:
        scratch.it, scratch.them, scratch.person = memory.it, memory.them, memory.person
    if mend:
        return _Dialogue(run, scratch, verbs_in_play(run), no_story).read(line, settled or {})
    view, verbs = View(run, scratch, settled or {}), verbs_in_play(run)
    return resolve(view, verbs, parse_command(view, verbs, line))


def next_command(run: Run, memory: Memory, line: str, dev: bool = False, story: Story = no_story) -> Command:
    """The first command of a line that the player has typed, which is remembered. Raises Unreadable or Question."""
    dialogue = _Dialogue(run, memory, verbs_in_play(run, dev), story)
    if mistyped := memory.mistyped:
        memory.mistyped = ()
    command = dialogue.answer(line) if memory.asked else dialogue.read(line, {})
    act = command.actions[0]
    traits = verb_called(act.verb).traits
    if Trait.MENDS in traits and mistyped and act.text:
        before, start, end = mistyped
        command = dialogue.read(before[:start] + act.text + before[end:], {})
        traits = verb_called(command.actions[0].verb).traits
    elif Trait.REPEATS in traits and memory.last:
        repeated = dialogue.read(memory.last, dict(memory.last_settled))
        command = repeated._replace(joint=command.joint, rest=command.rest)
        traits = verb_called(command.actions[0].verb).traits
    if Trait.MENDS in traits:
        memory.mistyped = mistyped
        raise Unreadable("refused", "Follow oops with the right word, straight after a mistyped one.")
    if Trait.REPEATS in traits:
        raise Unreadable("refused", "There is no command to repeat yet.")
    memory.last, memory.last_settled = command.typed, tuple(dialogue.settled.items())
    _note_pronouns(memory, command.actions)
    return command


class _Dialogue:
    def __init__(self, run: Run, memory: Memory, verbs: Verbs, story: Story) -> None:
        self.run, self.memory, self.verbs, self.story = run, memory, verbs, story
        self.settled: Settled = {}

    def read(self, line: str, settled: Settled, sentence: Sentence | None = None) -> Command:
        """A question is noted before it is raised, and a typo is mended if that is safe."""
        memory, self.settled = self.memory, settled
        view = View(self.run, memory, settled)
        try:
            return resolve(view, self.verbs, sentence or parse_command(view, self.verbs, line))
        except Question as question:
            memory.asked, memory.settled = question.typed, tuple(settled.items())
            memory.words_after_hole, memory.preposition = question.hole
            memory.phrase, memory.choices = question.phrase, question.choices
            raise
        except Unreadable as failure:
            return mended(Met(view, self.verbs, self.story), line, failure)

    def answer(self, line: str) -> Command:
        """The command that was asked about, completed by this line; or the line itself, if it is a new command."""
        memory = self.memory
        asked, phrase, choices, settled = memory.asked, memory.phrase, memory.choices, dict(memory.settled)
        hole = Hole(memory.words_after_hole, memory.preposition)
        memory.forget_question()
        if choices:
            if fits := _choices_that_fit(self.run, choices, line):
                return self.read(asked, settled | ({phrase: fits[0]} if len(fits) == 1 else {}))
        elif whole := self._completed(asked, hole, line):
            return self.read(whole.typed + whole.joint + whole.rest, settled, whole)
        return self.read(line, {})

    def _completed(self, asked: str, hole: Hole, line: str) -> Sentence | None:
        view = View(self.run, self.memory, {})
        try:
            sentence = parse_command(view, self.verbs, asked)
            verb, _ = self.verbs.leading(phrase_of(sentence.clause.words))
            answer = parse_answer(view, self.verbs, line, verb)
        except Unreadable:
            return None
        said = bare(word.text for word in answer.clause.words if word.sort not in JOINTS)
        if not said or sentence.clause.form is Form.FREE_TEXT:
            return None
        if self._is_new_command(view, verb, said) and not has_own_preposition(answer.clause):
            return None
        return Unfinished(sentence, hole).filled(answer)

    def _is_new_command(self, view: View, asked: Verb | None, said: Phrase) -> bool:
        name = " ".join(said)
        if said[0] not in self.verbs.every_first_word:
            return False
        is_noun = name not in DIRECTION_WORDS and bool(view.matching(said))
        is_spell = asked is not None and asked.has_slot("SPELL") and name in self.run.rules.spells
        return not is_noun and not is_spell


def _choices_that_fit(run: Run, choices: tuple[str, ...], line: str) -> list[str]:
    """An answer picks from the list that was shown: `1`, `first` or `iron`."""
    said = bare(word.text for word in scan(line) if word.sort not in JOINTS)
    answer = tuple(word for word in said if word != "one") or said
    if not answer:
        return []
    if len(answer) == 1 and (place := PLACES.get(answer[0]) or number_in(answer[0])):
        if place > len(choices):
            raise Unreadable("refused", f"There were only {len(choices)} to choose from. Give the command again.")
        return [choices[place - (place > 0)]]
    if SEPARATOR not in choices[0]:  # spells or wares
        return [key for key in choices if {*answer} <= {*words(key)}]
    return [key for key in choices if {*answer} <= run.ledger[key].vocabulary.every | adjectives(run.ledger[key])]


def _note_pronouns(memory: Memory, actions: list[Action]) -> None:
    act = actions[-1]
    for thing in (act.other, act.thing):
        if isinstance(thing, Creature) and thing is not act.actor:
            memory.person = thing.id
    if act.thing and not act.has(Trait.TRAVELS) and not isinstance(act.thing, Place):
        memory.it = (act.thing.id, act.thing.name)
        memory.them = tuple(it.thing.id for it in actions if it.thing) if actions[1:] else ()
