"""Completes a half-typed command with the verbs and names that the party has met."""

from rushlight.content.verbs import Verb
from rushlight.content.ways import DIRECTIONS
from rushlight.parser.memory import blank_memory
from rushlight.parser.met import Met, Story, no_story
from rushlight.parser.shapes import Verbs, verbs_in_play
from rushlight.parser.syntax import Rejected, parse_command
from rushlight.parser.tree import Form
from rushlight.parser.view import View
from rushlight.parser.words import phrase_of
from rushlight.world.run import Run

CURSOR = "\ue000"  # a letter of no language, so that the word being typed is never taken for a whole one


def _last_command(view: View, verbs: Verbs, line: str) -> tuple[str, Verb | None]:
    """The command that is being typed, without whom it is for, and its verb."""
    while True:
        try:
            sentence = parse_command(view, verbs, line)
        except Rejected as failure:
            if not failure.rest:
                return line[failure.culprit.start if failure.culprit else 0 :], None
            line = failure.rest
            continue
        if not sentence.rest:
            break
        line = sentence.rest
    clause = sentence.clause
    if clause.form is not Form.DEED:
        return sentence.typed, None
    return line[clause.words[0].start :], verbs.leading(phrase_of(clause.words))[0]


def _names(met: Met, verb: Verb | None) -> list[str]:
    run, slot = met.run, (verb.completes or "".join(verb.shapes[:1])) if verb else ""
    if slot == "ROOM":
        return [room.name for room in met.rooms()]
    if slot == "WARES":
        return met.wares()
    is_hiring = verb is not None and verb.wants == "recruit"
    things = [it for it in met.view.things if is_hiring or it.id not in run.recruits]
    spells = [spell for member in run.members for spell in member.book] if slot == "SPELL" else []
    return spells + [name for thing in things for name in met.names_of(thing)]


def _verbs(met: Met, typed: str) -> list[str]:
    found = [name for name in (*met.verb_names(), *DIRECTIONS) if name.startswith(typed)]
    return found or [
        word for word in sorted(met.verbs.starters) if word.startswith(typed) and met.is_a_first_word(word)
    ]


def completions(run: Run, typed: str, story: Story = no_story) -> list[tuple[str, int]]:
    """Each way to go on, with how many of the last characters typed it replaces."""
    met = Met(View(run, blank_memory(), {}), verbs_in_play(run), story)
    command, verb = _last_command(met.view, met.verbs, typed.lower() + CURSOR)
    command = command.removesuffix(CURSOR)
    if " " not in command:
        return [(word, len(command)) for word in dict.fromkeys(_verbs(met, command))]
    starts = [at + 1 for at, letter in enumerate(command) if letter == " "]
    result: dict[str, int] = {}
    for name in _names(met, verb):
        tails = [name[at:] for at in range(len(name)) if at == 0 or name[at - 1] == " "]
        fits = (len(command) - at for at in starts if any(it.lower().startswith(command[at:]) for it in tails))
        if (length := next(fits, None)) is not None:
            result.setdefault(name, length)
    longest = max(result.values(), default=0)
    return [(name, length) for name, length in result.items() if length == longest]
