"""Reads a line in the light of the ones before it: answers to questions, `again`, `oops` and pronouns."""

from rushlight.actions.action import Action
from rushlight.content.text import words
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.parser.commands import Command, grammar_of, read_command
from rushlight.parser.memory import Memory, Unreadable
from rushlight.parser.nouns import PLACES, Nouns, number_in
from rushlight.parser.tokens import tokenize
from rushlight.parser.vocabulary import adjectives, bare, vocabulary_of
from rushlight.world.creatures import Creature
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run


def _choice(run: Run, memory: Memory, said: tuple[str, ...]) -> list[str]:
    """Which of the choices that were shown an answer fits."""
    choices, said = memory.choices, tuple(word for word in said if word != "one") or said
    if len(said) == 1 and (place := PLACES.get(said[0]) or number_in(said[0])):
        if place > len(choices):
            raise Unreadable("refused", f"There were only {len(choices)} to choose from. Give the command again.")
        return [choices[place - (place > 0)]]
    things = {key: run.ledger[key] for key in choices if "\t" in key}
    known = {
        key: vocabulary_of(things[key]).every | adjectives(things[key]) if things else {*words(key)} for key in choices
    }
    return [key for key in choices if {*said} <= known[key]]


def _as_answer(run: Run, memory: Memory, line: str) -> tuple[str, dict[str, str]]:
    """The command that was asked about, completed by this line; or the line itself, if it is a new command."""
    asked, phrase, settled = memory.asked, memory.phrase, dict(memory.settled)
    said = bare(token.word for token in tokenize(line) if token.word not in ".,")
    try:
        fits = _choice(run, memory, said) if said and phrase else []
    finally:
        memory.forget_question()
    if phrase or not said:
        return (asked, settled | {phrase: fits[0]} if len(fits) == 1 else settled) if fits else (line, {})
    nouns = Nouns(run, memory, run.hero, {})
    is_spell = asked.lower().endswith("cast") and " ".join(said) in run.rules.spells
    is_noun = " ".join(said) not in DIRECTION_WORDS and bool(nouns.matching(said, nouns.things))
    if said[0] in ("in", "on", "to", "into", "onto", "under") and said[1:]:
        return f"{asked.removesuffix(' in').removesuffix(' to')} {line}", settled
    is_command = said[0] in grammar_of(run).starters and not is_noun and not is_spell
    return (line, {}) if is_command else (f"{asked} {line}", settled)


def _note_pronouns(memory: Memory, actions: list[Action]) -> None:
    act = actions[-1]
    for thing in (act.other, act.thing):
        if isinstance(thing, Creature):
            memory.person = thing.id
    walked = act.verb in ("go", "sneak") and isinstance(act.thing, Doorway)
    if act.thing and not walked and not isinstance(act.thing, Place):
        memory.it = (act.thing.id, act.thing.name)
        memory.them = tuple(it.thing.id for it in actions if it.thing) if actions[1:] else ()


def next_command(run: Run, memory: Memory, line: str) -> Command:
    """The first command of a line. Raises Unreadable or Question."""
    line, settled = _as_answer(run, memory, line) if memory.asked else (line, {})
    mistyped, memory.mistyped = memory.mistyped, ()
    command = read_command(run, memory, line, settled)
    verb, text = command.actions[0].verb, command.actions[0].text
    if verb == "oops":
        if not mistyped or not text:
            memory.mistyped = mistyped
            raise Unreadable("refused", "Follow oops with the right word, straight after a mistyped one.")
        before, start, end = mistyped
        command = read_command(run, memory, before[:start] + text + before[end:], {})
    elif verb == "again":
        if not memory.last:
            raise Unreadable("refused", "There is no command to repeat yet.")
        command = read_command(run, memory, memory.last, {})._replace(rest=command.rest)
    if command.actions[0].verb not in ("again", "oops"):
        memory.last = command.typed
    _note_pronouns(memory, command.actions)
    return command
