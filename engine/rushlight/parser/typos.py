"""Corrects a typo that has one safe reading, and otherwise suggests what may have been meant."""

from collections.abc import Iterable

from rushlight.content.dungeon import Feature
from rushlight.content.verbs import Trait, verb_called
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.dictionary import is_english
from rushlight.english.text import listing, words
from rushlight.parser.commands import Command, resolve
from rushlight.parser.memory import Question, Unreadable
from rushlight.parser.met import Met
from rushlight.parser.shapes import GRAMMAR_WORDS
from rushlight.parser.syntax import parse_command
from rushlight.parser.words import scan
from rushlight.world.action import Action
from rushlight.world.places import Doorway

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
    """One slip leaves a word's first letter or its last as it was, which rules out most words quickly."""
    first, last = typed[:1], typed[-1:]
    alike = (word for word in known if (word[:1] == first or word[-1:] == last) and abs(len(word) - len(typed)) < 2)
    return sorted({word for word in alike if word != typed and len(word) > 2 and _one_slip_apart(typed, word)})


def _is_plain(feature: Feature) -> bool:
    return not feature.hidden and not feature.if_


def _candidates(met: Met, failure: Unreadable) -> list[str]:
    """Only words that the party has met, so that no correction gives a secret away."""
    rules = met.run.rules
    near = frozenset(near_words(failure.word, met.view.known_words()))
    known = {word for it in met.view.things if not near.isdisjoint(it.vocabulary.every) for word in met.words_of(it)}
    if failure.status == "unknown":
        verbs = filter(met.is_a_first_word, near_words(failure.word, met.verbs.every_first_word))
        return near_words(failure.word, known.union(verbs))
    if failure.word in rules.item_names or failure.word in rules.monsters:
        return []  # a real thing that is not here is no typo
    rooms = met.rooms()
    if any(failure.word in words(it.name) for room in rooms for it in room.spec.features.values() if _is_plain(it)):
        return []  # nor is one that has been seen in another room
    names = [*met.spells(), *met.wares(), *(room.name for room in rooms)]
    return near_words(failure.word, known | {*DIRECTION_WORDS, *GRAMMAR_WORDS, *words(" ".join(names))})


def _is_safe(command: Command) -> bool:
    act = command.actions[0]
    verb = verb_called(act.verb)
    walks_off = verb.wants == "loose" and isinstance(act.thing, Doorway)  # `take the rest` is not `take the west`
    return not walks_off and verb.traits.isdisjoint((Trait.RISKY, Trait.DEV))


def mended(met: Met, line: str, failure: Unreadable) -> Command:
    """The command with its typo corrected aloud. Otherwise the failure is raised, and its word kept for `oops`."""
    view, verbs = met.view, met.verbs
    typo = next((word for word in scan(line) if word.text == failure.word), None) if failure.word else None
    if typo is None:
        raise failure
    readings: dict[tuple[Action, ...], tuple[str, Command]] = {}
    candidates, unsure = _candidates(met, failure), []
    for word in candidates:
        afresh, corrected = view.afresh(), line[: typo.start] + word + line[typo.end :]
        try:
            command = resolve(afresh, verbs, parse_command(afresh, verbs, corrected))
            readings.setdefault(tuple(command.actions), (word, command))
        except Question:
            unsure.append(word)
        except Unreadable:
            continue
    if len(readings) == 1 and not unsure:
        ((word, command),) = readings.values()
        if _is_safe(command) and not is_english(failure.word):
            aloud = f'(taking "{line[typo.start : typo.end]}" as "{word}")'
            return command._replace(asides=[aloud, *command.asides])
    view.memory.mistyped = (line, typo.start, typo.end)
    suggestions = [word for word, _ in readings.values()] + unsure
    if suggestions := suggestions or (candidates if failure.status == "unknown" else []):
        failure.message += " Did you mean " + listing([f'"{it}"' for it in suggestions[:MOST_SUGGESTED]], "or") + "?"
    elif failure.status == "unknown":
        failure.message += " Type help for some commands."
    raise failure
