"""Finds the words that a route has to say, and that the adventure never gives the player."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Step
from rushlight.content.located import Location
from rushlight.content.references import tests_of
from rushlight.content.walking import walk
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
A_RIDDLE = re.compile(
    r"\briddle|\bwhat (am i|has|have|is|are|goes|can|do|does|gets|comes|\w+s)\b[^.!?]*\?|\bwho am i\b", re.I
)
A_CHALLENGE = re.compile(r"\b(pass|watch)?words?\b|\bname\b", re.I)
NUMBER_WORDS = (
    *("zero nought none", "one first single", "two second pair twice", "three third thrice", "four fourth"),
    *("five fifth", "six sixth", "seven seventh", "eight eighth", "nine ninth"),
)


def _prose(value: Any, at: Location = (), is_shown: bool = False) -> Iterator[tuple[Location, str]]:
    """From the file as it was written. A bare string is text wherever a step or a thing may stand."""
    if isinstance(value, str) and is_shown:
        yield at, value
    elif isinstance(value, list):
        for index, it in enumerate(value):
            yield from _prose(it, (*at, index), is_shown)
    elif isinstance(value, dict):
        has_names = bool(at) and str(at[-1]).lower() in HOLDS_TEXT | {
            "topics",
            "choices",
            "rooms",
            "people",
            "monsters",
        }
        for key, it in value.items():
            yield from [((*at, key), str(key))] if has_names and at[-1] != "on" else []
            yield from _prose(it, (*at, key), has_names or str(key).lower() in SHOWN | HOLDS_TEXT)


def _is_given(secret: str, text: str) -> bool:
    if secret.isdecimal():
        known = {*words(text), *re.findall("[0-9]", text)}
        return all(digit in known or not known.isdisjoint(NUMBER_WORDS[int(digit)].split()) for digit in secret)
    return all(mentions(text, word) or mentions(text, word[::-1]) for word in words(secret))


def _is_a_riddle(texts: Iterable[str]) -> bool:
    """Its answer is not meant to be written anywhere."""
    return any(not A_CHALLENGE.search(found[0]) for text in texts for found in A_RIDDLE.finditer(text))


def _entry_for(adventure: Adventure, step: RouteStep) -> tuple[Location, Step] | None:
    entries = ((at, it) for at, it in walk(adventure.file) if isinstance(it, Step) and step.other in it.with_)
    return min(entries, key=lambda it: it[0][:2] != ("rooms", step.room), default=None)


def _is_within(at: Location, outer: Location) -> bool:
    """The file may leave out a list's brackets, and has its own letter case."""
    keys, outer_keys = ([str(key).lower() for key in it if not isinstance(key, int)] for it in (at, outer))
    return keys[: len(outer_keys)] == outer_keys


def passwords(adventure: Adventure, routes: Iterable[Route]) -> Iterator[Finding]:
    said = {(it.room, it.other): it for route in routes for it in route if it.verb in GUESSED and it.achieves}
    said = {key: it for key, it in said.items() if it.other and it.other not in (*adventure.item_names, "something")}
    prose = list(_prose(adventure.data)) if said else []
    codes = {str(test.number) for test in tests_of(adventure) if test.compare[0] == "="} if said else set()
    for step in said.values():
        at, entry = _entry_for(adventure, step) or (("rooms", step.room), None)
        replies = {passage.text for passage in (entry and entry.value_of("say")) or ()}
        everything = " . ".join(text for _, text in prose if text not in replies)
        nearby = (text for place, text in prose if _is_within(place, ("rooms", step.room)) or _is_within(place, at[:2]))
        answers = entry.with_ if entry else (step.other,)
        if (
            (entry or step.other in codes)
            and not any(_is_given(it, everything) for it in answers)
            and not _is_a_riddle(nearby)
        ):
            problem = f'a win needs "{step.command}" in "{step.room}", and no text gives "{step.other}"'
            yield Finding(at, f"{problem}. Put it where a player can find it, or in a hint if it is to be worked out.")
