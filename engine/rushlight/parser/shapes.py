"""Matches a command's words against the shapes of the verb table."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rushlight.content.text import words
from rushlight.content.verbs import Verb, verb_table
from rushlight.content.ways import DIRECTION_WORDS

SLOTS = frozenset(["THING", "THINGS", "OTHER", "WAY", "SOMEONE", "ROOM", "SPELL", "WARES", "TEXT"])
PREPOSITIONS = (
    "at|to|in|into|inside|on|onto|upon|with|using|from|for|under|behind|through|over|across|around|round|against|"
    "up|down|off|out|out_of|about|toward|towards|by|near|beside|along|past|beneath|between|away"
)
PARTICLES = "up|down|in|out|on|off|over|around|round|away|back|open|shut|closed|apart|aside|together|again"
ANY_SHAPE = (
    f"{PREPOSITIONS} THING",
    f"[{PREPOSITIONS}] THING [{PARTICLES}] {PREPOSITIONS} OTHER",
    f"THING {PARTICLES}",
    f"THING {PREPOSITIONS} TEXT",
    f"{PARTICLES} {PREPOSITIONS} THING",
    PARTICLES,
)
GRAMMAR_WORDS = frozenset(f"{PREPOSITIONS}|{PARTICLES}|of|and|then|but|except|all".replace("_", "|").split("|"))
MOST_WORDS = 60

Choices = tuple[tuple[str, ...], ...]  # the runs of words that may stand at one point; an empty run may be left out
Element = str | Choices
Spans = tuple[tuple[str, int, int], ...]


class Reading(NamedTuple):
    """One way that a command's words fit a shape: the verb, and the words in each slot."""

    verb: Verb
    spans: Spans
    said: int  # how many words name the verb


@lru_cache(maxsize=1024)
def _elements(shape: str) -> tuple[Element, ...]:
    elements: list[Element] = []
    for part in shape.split():
        choices = tuple(tuple(choice.split("_")) for choice in part.strip("[]").split("|"))
        elements.append(part if part in SLOTS else choices + ((),) * part.startswith("["))
    return tuple(elements)


def _fit(elements: tuple[Element, ...], said: tuple[str, ...], at: int) -> Iterator[Spans]:
    if not elements:
        if at == len(said):
            yield ()
        return
    element, rest = elements[0], elements[1:]
    if isinstance(element, str):
        for end in range(at + 1, len(said) + 1) if rest else [len(said)] * (at < len(said)):
            yield from (((element, at, end), *spans) for spans in _fit(rest, said, end))
        return
    for choice in element:
        if said[at : at + len(choice)] == choice:
            yield from _fit(rest, said, at + len(choice))


class Grammar:
    """The verb table, with an adventure's own verbs, by first word."""

    def __init__(self, own: tuple[tuple[str, tuple[str, ...]], ...]) -> None:
        table = verb_table()
        added = [
            table[name]._replace(words=more, also=())
            if name in table
            else Verb(name, (name, *more), ("", "THING", "TEXT"))
            for name, more in own
        ]
        self.verbs = [*added, *table.values()]
        self.by_first_word: dict[str, list[tuple[Verb, tuple[str, ...]]]] = {}
        for verb in self.verbs:
            phrases = [
                tuple(phrase.split()) if verb.name in table and not own else words(phrase) for phrase in verb.words
            ]
            openings = [(word,) for shape in verb.also for word in shape.split()[0].split("|")]
            for phrase in filter(None, phrases):
                self.by_first_word.setdefault(phrase[0], []).append((verb, phrase))
            for (word,) in dict.fromkeys(openings):
                self.by_first_word.setdefault(word, []).append((verb, ()))
        self.starters = frozenset([*self.by_first_word, *DIRECTION_WORDS])
        self.readings = lru_cache(maxsize=4096)(self._readings)

    def _readings(self, said: tuple[str, ...]) -> tuple[Reading, ...]:
        """Every reading, best first: the table's own shapes, then any preposition, then free text."""
        ranked = []
        for verb, phrase in self.by_first_word.get(said[0], ()) if len(said) <= MOST_WORDS else ():
            if said[: len(phrase)] != phrase:
                continue
            shapes = verb.also if not phrase else verb.shapes or ("", "THING")
            takes_things = bool(phrase) and any("THING" in shape for shape in shapes)
            shapes += ("",) * bool(phrase and verb.needs and "" not in shapes)
            for loose, shape in (*product([False], shapes), *product([True], ANY_SHAPE if takes_things else ())):
                for spans in _fit(_elements(shape), said, len(phrase)):
                    spelt_out = len(said) - sum(end - start for _, start, end in spans)
                    free = sum(slot == "TEXT" for slot, _, _ in spans)
                    tier = (
                        2
                        if free and (loose or (len(spans) == 1 and takes_things and spelt_out == len(phrase)))
                        else loose
                    )
                    rank = (tier, -len(phrase) if loose else -spelt_out, free, len(spans))
                    ranked.append((rank, Reading(verb, spans, len(phrase) or 1)))
        return tuple(reading for _, reading in sorted(ranked, key=lambda entry: entry[0]))

    def leading_verbs(self, said: tuple[str, ...]) -> list[tuple[Verb, int]]:
        """The verbs whose words begin a command, longest first, with how many words each takes."""
        fits = [(verb, len(it)) for verb, it in self.by_first_word.get(said[0], ()) if it and said[: len(it)] == it]
        return sorted(fits, key=lambda fit: -fit[1])


grammar_with = lru_cache(maxsize=16)(Grammar)
