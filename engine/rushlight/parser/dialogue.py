"""Reads a line in the light of the ones before it: answers to questions, `again`, `oops` and pronouns."""

from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.address import one_by_one
from rushlight.parser.commands import Command, Reader, grammar_of
from rushlight.parser.memory import GAP, Memory, Question, Unreadable
from rushlight.parser.qualifiers import PLACES, adjectives, number_in
from rushlight.parser.tokens import is_joint, tokenize
from rushlight.parser.typos import mended
from rushlight.parser.view import View
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.places import Place
from rushlight.world.records import SEPARATOR
from rushlight.world.run import Run
from rushlight.world.vocabulary import Phrase, bare

PLACING = ("in", "on", "to", "into", "onto", "under", "behind")


def read_command(run: Run, memory: Memory, line: str, settled: dict[str, str]) -> Command:
    """The line's first command. Raises Unreadable, or Question after noting what was asked."""
    reader = Reader(run, memory, line, settled)
    try:
        return reader.read()
    except Question as question:
        memory.asked = question.addressed + question.command if question.command else question.typed
        memory.phrase, memory.choices, memory.settled = question.phrase, question.choices, tuple(settled.items())
        raise
    except Unreadable as failure:
        return mended(reader, failure)


def _choices_that_fit(run: Run, choices: tuple[str, ...], answer: Phrase) -> list[str]:
    """An answer picks from the list that was shown: `1`, `first` or `iron`."""
    answer = tuple(word for word in answer if word != "one") or answer
    if len(answer) == 1 and (place := PLACES.get(answer[0]) or number_in(answer[0])):
        if place > len(choices):
            raise Unreadable("refused", f"There were only {len(choices)} to choose from. Give the command again.")
        return [choices[place - (place > 0)]]
    if SEPARATOR not in choices[0]:  # spells or wares
        return [key for key in choices if {*answer} <= {*words(key)}]
    return [key for key in choices if {*answer} <= run.ledger[key].vocabulary.every | adjectives(run.ledger[key])]


def _is_new_command(run: Run, memory: Memory, asked: str, said: Phrase) -> bool:
    name = " ".join(said)
    is_noun = name not in DIRECTION_WORDS and bool(View(run, memory, {}).matching(said))
    is_spell = "cast" in words(asked) and name in run.rules.spells
    return said[0] in grammar_of(run).starters and not is_noun and not is_spell


def _as_answer(run: Run, memory: Memory, line: str) -> tuple[str, dict[str, str]]:
    """The command that was asked about, completed by this line; or the line itself, if it is a new command."""
    asked, phrase, choices, settled = memory.asked, memory.phrase, memory.choices, dict(memory.settled)
    memory.forget_question()
    said = bare(token.word for token in tokenize(line) if not is_joint(token))
    if not said:
        return line, {}
    if choices:
        fits = _choices_that_fit(run, choices, said)
        return (asked, settled | ({phrase: fits[0]} if len(fits) == 1 else {})) if fits else (line, {})
    if said[0] in PLACING and said[1:]:  # the answer brings its own preposition
        asked = asked.replace(f" in {GAP}", f" {GAP}").replace(f" to {GAP}", f" {GAP}")
    elif _is_new_command(run, memory, asked, said):
        return line, {}
    return asked.replace(GAP, line).strip(), settled


def _note_pronouns(memory: Memory, actions: list[Action]) -> None:
    act = actions[-1]
    for thing in (act.other, act.thing):
        if isinstance(thing, Creature) and thing is not act.actor:
            memory.person = thing.id
    if act.thing and act.verb not in ("go", "sneak", "flee") and not isinstance(act.thing, Place):
        memory.it = (act.thing.id, act.thing.name)
        memory.them = tuple(it.thing.id for it in actions if it.thing) if actions[1:] else ()


def next_command(run: Run, memory: Memory, line: str) -> Command:
    """The first command of a line. Raises Unreadable or Question."""
    line, settled = _as_answer(run, memory, line) if memory.asked else (line, {})
    if mistyped := memory.mistyped:
        memory.mistyped = ()
    command = read_command(run, memory, one_by_one(run, line), settled)
    verb, text = command.actions[0].verb, command.actions[0].text
    if verb == "oops" and mistyped and text:
        before, start, end = mistyped
        command = read_command(run, memory, before[:start] + text + before[end:], {})
    elif verb == "again" and memory.last:
        command = read_command(run, memory, memory.last, dict(memory.last_settled))._replace(rest=command.rest)
        settled = dict(memory.last_settled)
    verb = command.actions[0].verb
    if verb == "oops":
        memory.mistyped = mistyped
        raise Unreadable("refused", "Follow oops with the right word, straight after a mistyped one.")
    if verb == "again":
        raise Unreadable("refused", "There is no command to repeat yet.")
    memory.last, memory.last_settled = command.typed, tuple(settled.items())
    _note_pronouns(memory, command.actions)
    return command
