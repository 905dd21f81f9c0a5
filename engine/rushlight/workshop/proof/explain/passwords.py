"""Finds the words that a route has to say, and that the adventure never gives the player."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Step
from rushlight.content.located import Location
from rushlight.english.text import words
from rushlight.script.candidates import mentions
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.route import Route, RouteStep

GUESSED = ("say", "shout", "sing", "play", "pray", "write", "turn")  # the verbs whose words a player has to know
# The keys of all that a player can be shown before the end.
SHOWN = {
    *("title", "intro", "name", "text", "read", "say", "sound", "smell", "history", "lore", "greeting", "steps"),
    *("clue", "blocked", "found", "warning", "tell", "sequence", "cycle", "shuffle", "else", "cursed", "topics"),
    "choices",
}
HOLDS_TEXT = frozenset(["on", "tables", "scripts", "do", "success", "failure", "features", "items", "scenery"])
SHOWN_OR_HOLDING = HOLDS_TEXT | SHOWN
HOLDS_NAMES = HOLDS_TEXT | {"topics", "choices", "rooms", "people", "monsters"}
A_RIDDLE = re.compile(
    r"\briddle|\bwhat (am i|has|have|is|are|goes|can|do|does|gets|comes|\w+s)\b[^.!?]*\?|\bwho am i\b", re.I
)
A_CHALLENGE = re.compile(r"\b(pass|watch)?words?\b|\bname\b", re.I)
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
NUMBER_WORDS = (  # those that have each figure in them
    "zero nought none ten twenty thirty forty fifty sixty seventy eighty ninety hundred thousand",
    f"one first single hundred thousand dozen {TEENS}",
    "two second pair twice twelve twenty dozen",
    "three third thrice thirteen thirty",
    "four fourth fourteen forty",
    "five fifth fifteen fifty",
    "six sixth sixteen sixty",
    "seven seventh seventeen seventy",
    "eight eighth eighteen eighty",
    "nine ninth nineteen ninety",
)


def _prose(value: Any, at: Location = (), is_shown: bool = False) -> Iterator[tuple[Location, str]]:
    """From the file as it was written. A bare string is text wherever a step or a thing may stand."""
    if isinstance(value, str) and is_shown:
        yield at, value
    elif isinstance(value, list):
        for index, it in enumerate(value):
            yield from _prose(it, (*at, index), is_shown)
    elif isinstance(value, dict):
        has_names = bool(at) and str(at[-1]).lower() in HOLDS_NAMES
        for key, it in value.items():
            yield from [((*at, key), str(key))] if has_names and at[-1] != "on" else []
            yield from _prose(it, (*at, key), has_names or str(key).lower() in SHOWN_OR_HOLDING)


def _can_be_pieced_together(secret: str, text: str) -> bool:
    """From its figures, or from its words, forwards or backwards."""
    if secret.isdecimal():
        said = {part for word in words(text) for part in word.split("-")}
        known = {*said, *re.findall("[0-9]", text)}
        return all(digit in known or not known.isdisjoint(NUMBER_WORDS[int(digit)].split()) for digit in secret)
    return all(mentions(text, word) or mentions(text, word[::-1]) for word in words(secret))


def _is_a_riddle(texts: Iterable[str]) -> bool:
    """Its answer is not meant to be written anywhere."""
    return any(not A_CHALLENGE.search(found[0]) for text in texts for found in A_RIDDLE.finditer(text))


def _entry_for(adventure: Adventure, step: RouteStep) -> tuple[Location, Step] | None:
    entries = ((at, it) for at, it in adventure.definitions if isinstance(it, Step) and step.other in it.with_)
    return min(entries, key=lambda it: it[0][:2] != ("rooms", step.room), default=None)


def _is_within(at: Location, outer: Location) -> bool:
    """The file may leave out a list's brackets, and has its own letter case."""
    keys, outer_keys = ([str(key).lower() for key in it if not isinstance(key, int)] for it in (at, outer))
    return keys[: len(outer_keys)] == outer_keys


def _is_told(adventure: Adventure, answers: tuple[str, ...], entry: Step | None) -> bool:
    """What the entry itself says comes too late."""
    replies = {passage.text for passage in (entry and entry.value_of("say")) or ()}
    texts = []
    for _, text in _prose(adventure.data):
        if text in replies:
            continue
        if any(answer in text.lower() and mentions(text, answer) for answer in answers):
            return True
        texts.append(text)
    everything = " . ".join(dict.fromkeys(texts))
    return any(_can_be_pieced_together(answer, everything) for answer in answers)


def _is_guesswork(adventure: Adventure, step: RouteStep, at: Location, entry: Step | None) -> bool:
    is_a_code = any(test.compare[0] == "=" and str(test.number) == step.other for test in adventure.tests)
    if not (entry or is_a_code) or _is_told(adventure, entry.with_ if entry else (step.other,), entry):
        return False
    places = (("rooms", step.room), at[:2])
    return not _is_a_riddle(
        text for place, text in _prose(adventure.data) if any(_is_within(place, it) for it in places)
    )


def passwords(adventure: Adventure, routes: Iterable[Route]) -> Iterator[Finding]:
    said = {(it.room, it.other): it for route in routes for it in route if it.verb in GUESSED}
    for step in (it for it in said.values() if it.other and it.other not in (*adventure.item_names, "something")):
        at, entry = _entry_for(adventure, step) or (("rooms", step.room), None)
        if _is_guesswork(adventure, step, at, entry):
            problem = f'a win needs "{step.command}" in "{step.room}", and no text gives "{step.other}"'
            yield Finding(at, f"{problem}. Put it where a player can find it, or in a hint if it is to be worked out.")
