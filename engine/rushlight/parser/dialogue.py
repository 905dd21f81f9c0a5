"""Reads a line in the light of the ones before it: answers to questions, `again`, `oops` and pronouns."""

import re
from itertools import islice

from rushlight.actions.people.choosing_a_topic import best_answer
from rushlight.actions.people.talking import listener_here
from rushlight.content.verbs import Trait, Verb, recalled_verbs, verb_called, verb_names
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.answering import read_in_conversation
from rushlight.parser.commands import Command, resolve
from rushlight.parser.memory import SURE, Memory, Question, Unreadable, blank_memory
from rushlight.parser.met import Met, Story, no_story
from rushlight.parser.plain.phrasebook import phrasebook, thesaurus
from rushlight.parser.plain.speech import hearer_here, is_a_question
from rushlight.parser.plain.understanding import understand
from rushlight.parser.qualifiers import PLACES, adjectives, number_in
from rushlight.parser.shapes import Verbs, verbs_in_play
from rushlight.parser.syntax import parse_answer, parse_command
from rushlight.parser.tree import Form, Hole, Sentence, Unfinished, has_own_preposition
from rushlight.parser.view import View
from rushlight.parser.words import JOINTS, phrase_of, scan
from rushlight.world.action import HEARD, Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.places import Place
from rushlight.world.records import SEPARATOR
from rushlight.world.run import Run
from rushlight.world.vocabulary import Phrase, bare
from rushlight.world.wording import wording

ASSENT = frozenset(words("yes y yeah yep aye ok okay sure please do it i go on ahead right"))
SPOKEN_QUESTION = re.compile(r"[^.!?\"“]+(?=\?[^\"”]*[\"”])")
LINES_IN_EARSHOT = 4

Settled = dict[str, str]  # the player's answers to "which do you mean?", by phrase


def read_command(
    run: Run, line: str, memory: Memory | None = None, *, settled: Settled | None = None, mend: bool = False
) -> Command:
    """What a line's first command would do. Nothing changes: `memory` only lends its pronouns.

    Raises Unreadable or Question. With `mend`, plain sentences and typos are read as they would be in play.
    """
    scratch = blank_memory()
    if memory:
        scratch.it, scratch.them, scratch.person = memory.it, memory.them, memory.person
    if mend:
        return _Dialogue(run, scratch, verbs_in_play(run), no_story).read(line, settled or {}, is_sure=True)
    view, verbs = View(run, scratch, settled or {}), verbs_in_play(run)
    return resolve(view, verbs, parse_command(view, verbs, line))


def next_command(run: Run, memory: Memory, line: str, dev: bool = False, story: Story = no_story) -> Command:
    """The first command of a line that the player has typed, which is remembered. Raises Unreadable or Question."""
    dialogue = _Dialogue(run, memory, verbs_in_play(run, dev), story)
    if mistyped := memory.mistyped:
        memory.mistyped = ()
    if memory.asked:
        command = dialogue.answer(line)
    elif run.conversation.offered:
        command = read_in_conversation(run, line, lambda: dialogue.read(line, {}))
        memory.forget_question()  # that a reading of the line as some other command asked
    else:
        command = dialogue.read(line, {})
    act = command.actions[0]
    traits = verb_called(act.verb).traits
    if Trait.MENDS in traits and mistyped and act.text:
        before, start, end = mistyped
        command = dialogue.read(before[:start] + act.text + before[end:], {})
        traits = verb_called(command.actions[0].verb).traits
    elif Trait.REPEATS in traits and memory.last:
        is_their_own = not act.actor.is_hero and words(memory.last_order)[:1] == words(act.actor.name)[:1]
        repeated = dialogue.read(memory.last_order if is_their_own else memory.last, dict(memory.last_settled))
        command = repeated._replace(joint=command.joint, rest=command.rest)
        traits = verb_called(command.actions[0].verb).traits
    if Trait.MENDS in traits:
        memory.mistyped = mistyped
        raise Unreadable("refused", "Follow oops with the right word, straight after a mistyped one.")
    if Trait.REPEATS in traits:
        raise Unreadable("refused", "There is no command to repeat yet.")
    command = _with_what_it_recalls(memory, command)
    memory.last, memory.last_settled = command.typed, tuple(dialogue.settled.items())
    if not command.actions[0].actor.is_hero:
        memory.last_order = command.typed
    _note_pronouns(memory, command.actions)
    return command


def _with_what_it_recalls(memory: Memory, command: Command) -> Command:
    """So `buy supplies` is for the journey that was just asked for."""
    act = command.actions[0]
    if act.text and act.verb in recalled_verbs():
        memory.recalled = act.text
    elif not act.text and verb_called(act.verb).recalls:
        return command._replace(actions=[act._replace(text=memory.recalled)])
    return command


class _Dialogue:
    def __init__(self, run: Run, memory: Memory, verbs: Verbs, story: Story) -> None:
        self.run, self.memory, self.verbs, self.story = run, memory, verbs, story
        self.settled: Settled = {}

    def read(self, line: str, settled: Settled, is_sure: bool = False) -> Command:
        """A question is noted before it is raised."""
        memory, self.settled = self.memory, settled
        met = Met(View(self.run, memory, settled), self.verbs, self.story)
        try:
            return _with_what_was_heard(met, _with_what_was_asked(met, understand(met, line, is_sure)))
        except Question as question:
            memory.asked, memory.settled = question.typed, tuple(settled.items())
            memory.words_after_hole, memory.preposition = question.hole
            memory.phrase, memory.choices = question.phrase, question.choices
            raise

    def answer(self, line: str) -> Command:
        """The command that was asked about, completed by this line; or the line itself, if it is a new command."""
        memory = self.memory
        asked, phrase, choices, settled = memory.asked, memory.phrase, memory.choices, dict(memory.settled)
        hole = Hole(memory.words_after_hole, memory.preposition)
        memory.forget_question()
        if choices == (SURE,):
            said = words(line)
            if said and {*said} <= ASSENT and (said[0] not in ("i", "go", "right", "it", "on", "ahead") or said[1:]):
                return self.read(asked, settled, is_sure=True)
            if verb_names().get(" ".join(said)) == "no":
                raise Unreadable("refused", "Very well.")
        elif choices:
            if fits := _choices_that_fit(self.run, choices, line):
                return self.read(asked, settled | ({phrase: fits[0]} if len(fits) == 1 else {}))
        elif whole := self._completed(asked, hole, line):
            return self.read(whole.typed + whole.joint + whole.rest, settled)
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
        is_a_sentence = said[1:] and (
            is_a_question(said) or phrasebook().openers.length_at(said) or view.person_called(said[:1])
        )
        is_a_verb = said[0] in self.verbs.every_first_word or (
            said[1:] and said[0] in thesaurus().first_words and not view.matching(said[:1])
        )
        if not is_a_verb and not is_a_sentence and not (said[1:] and said[0] in ("ill", "id", "im", "whats", "dont")):
            return False
        is_noun = name not in DIRECTION_WORDS and bool(view.matching(said))
        is_spell = asked is not None and asked.has_slot("SPELL") and name in self.run.rules.spells
        return not is_noun and not is_spell


def _with_what_was_asked(met: Met, command: Command) -> Command:
    """A yes or a no is to whoever was last spoken to, and a yes is to the question that they have just asked."""
    act = command.actions[0]
    hearer = hearer_here(met.view) if act.verb in ("yes", "no") else None
    if hearer and hearer.aware and hearer is not listener_here(met.run):
        act = act._replace(other=hearer)
        command = command._replace(actions=[act])
    if act.verb != "yes" or act.text:
        return command
    asked = (found for text in islice(met.story(), LINES_IN_EARSHOT) for found in SPOKEN_QUESTION.findall(text)[-1:])
    return command._replace(actions=[act._replace(text=" ".join(words(next(asked, ""))))])


def _with_what_was_heard(met: Met, command: Command) -> Command:
    """Only a subject asked for by name gets the same speech again as if it were new."""
    act = command.actions[0]
    if act.verb != "ask" or not is_stranger(act.thing) or not words(act.text)[2:]:
        return command
    answer = best_answer(met.run, act, act.thing)
    speech = wording(met.run, answer.entry.value_of("say") or (), act.thing.site) if answer else ""
    is_heard = speech and (
        speech in met.story() or (answer and answer.entry.value_of("clue") in met.run.progress.clues)
    )
    return command._replace(actions=[act._replace(manner=(HEARD,))]) if is_heard else command


def _choices_that_fit(run: Run, choices: tuple[str, ...], line: str) -> list[str]:
    """An answer picks from the list that was shown: `1`, `first` or `iron`."""
    said = bare(word.text for word in scan(line) if word.sort not in JOINTS)
    is_idle = (word == "one" or word in phrasebook().fillers or word in ("obviously", "course") for word in said)
    answer = tuple(word for word, idle in zip(said, is_idle, strict=True) if not idle or word in PLACES) or said
    if not answer:
        return []
    if len(answer) == 1 and (place := PLACES.get(answer[0]) or number_in(answer[0])):
        if place > len(choices):
            raise Unreadable("refused", f"There were only {len(choices)} to choose from. Give the command again.")
        return [choices[place - (place > 0)]]
    if SEPARATOR not in choices[0]:  # spells or wares
        return [key for key in choices if {*answer} <= {*words(key)}]
    by_name = [key for key in choices if words(run.ledger[key].name) == answer]
    return by_name or [
        it for it in choices if {*answer} <= run.ledger[it].vocabulary.every | adjectives(run.ledger[it])
    ]


def _note_pronouns(memory: Memory, actions: list[Action]) -> None:
    act = actions[-1]
    for thing in (act.other, act.thing):
        if isinstance(thing, Creature) and thing is not act.actor:
            memory.person = thing.id
    if act.thing and not act.has(Trait.TRAVELS) and not isinstance(act.thing, Place):
        memory.it = (act.thing.id, act.thing.name)
        memory.them = tuple(it.thing.id for it in actions if it.thing) if actions[1:] else ()
