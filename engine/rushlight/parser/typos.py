"""Corrects a typo that has one safe reading, and otherwise suggests what may have been meant."""

from collections.abc import Iterable

from rushlight.content.dungeon import Feature
from rushlight.content.verbs import verb_table
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import listing, words
from rushlight.parser.commands import Command, Reader
from rushlight.parser.memory import Question, Unreadable
from rushlight.parser.shapes import GRAMMAR_WORDS
from rushlight.parser.subjects import spells_known
from rushlight.parser.tokens import tokenize
from rushlight.rules.routes import known_rooms
from rushlight.rules.trade import on_sale
from rushlight.world.action import Action

SHORTEST_TYPO = 4
MOST_SUGGESTED = 3


def _one_slip_apart(typed: str, word: str) -> bool:
    """One letter wrong, missing or extra, or two swapped. In a very short word, only one missing or two swapped."""
    pairs = enumerate(zip(typed, word, strict=False))
    same = next((at for at, (ours, theirs) in pairs if ours != theirs), min(len(typed), len(word)))
    ours, theirs = typed[same:], word[same:]
    swapped, missing = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:], ours == theirs[1:]
    if len(typed) < SHORTEST_TYPO:
        return len(typed) > 2 and (swapped or missing)
    return swapped or missing or ours[1:] in (theirs, theirs[1:])


def near_words(typed: str, known: Iterable[str]) -> list[str]:
    return sorted({word for word in known if word != typed and len(word) > 2 and _one_slip_apart(typed, word)})


def _is_plain(feature: Feature) -> bool:
    return not feature.hidden and not feature.if_


def _candidates(reader: Reader, failure: Unreadable) -> list[str]:
    """Only words that the player could know, so that no correction gives a secret away."""
    view, run = reader.view, reader.view.run
    known = view.known_words()
    if failure.status == "unknown":
        return near_words(failure.word, known | reader.grammar.starters)
    if failure.word in run.rules.item_names or failure.word in run.rules.monsters:
        return []  # a real thing that is not here is no typo
    rooms = list(known_rooms(run))
    if any(failure.word in words(it.name) for room in rooms for it in room.spec.features.values() if _is_plain(it)):
        return []  # nor is one that has been seen in another room
    names = [*spells_known(view), *on_sale(run), *(room.name for room in rooms)]
    return near_words(failure.word, known | {*DIRECTION_WORDS, *GRAMMAR_WORDS, *words(" ".join(names))})


def _is_safe(command: Command) -> bool:
    verb = verb_table().get(command.actions[0].verb)
    return verb is None or "risky" not in verb.traits


def mended(reader: Reader, failure: Unreadable) -> Command:
    """The command with its typo corrected aloud. Otherwise the failure is raised, and its word kept for `oops`."""
    line, view = reader.line, reader.view
    token = next((token for token in tokenize(line) if token.word == failure.word), None)
    if token is None:
        raise failure
    readings: dict[tuple[Action, ...], tuple[str, Command]] = {}
    candidates, unsure = _candidates(reader, failure), []
    for word in candidates:
        try:
            command = Reader(view.run, view.memory, line[: token.start] + word + line[token.end :], view.settled).read()
            readings.setdefault(tuple(command.actions), (word, command))
        except Question:
            unsure.append(word)
        except Unreadable:
            continue
    if len(readings) == 1 and not unsure:
        ((word, command),) = readings.values()
        if _is_safe(command):
            aloud = f'(taking "{line[token.start : token.end]}" as "{word}")'
            return command._replace(asides=[aloud, *command.asides])
    view.memory.mistyped = (line, token.start, token.end)
    suggestions = [word for word, _ in readings.values()] + unsure
    if suggestions := suggestions or (candidates if failure.status == "unknown" else []):
        failure.message += " Did you mean " + listing([f'"{it}"' for it in suggestions[:MOST_SUGGESTED]], "or") + "?"
    elif failure.status == "unknown":
        failure.message += " Type help for some commands."
    raise failure
