"""Matches a command's words against the shapes of the verb table."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rushlight.content.verbs import Trait, Verb, objectless_verbs, verb_table
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.tokens import Tokens, words_of

SLOTS = frozenset(["THING", "THINGS", "OTHER", "WAY", "SOMEONE", "ALLY", "ROOM", "SPELL", "WARES", "TEXT"])
PREPOSITIONS = (
    "at|to|in|into|inside|on|onto|upon|with|using|from|for|under|behind|through|over|across|around|round|against|"
    "up|down|off|out|out_of|about|toward|towards|by|near|beside|along|past|beneath|between|away|"
    "before|above|below|underneath"
)
PARTICLES = "up|down|in|out|on|off|over|around|round|away|back|open|shut|closed|apart|aside|together|again"
ANY_SHAPE = (
    f"{PREPOSITIONS} THING",
    f"[{PREPOSITIONS}] THING [{PARTICLES}] {PREPOSITIONS} OTHER",
    f"THING {PARTICLES}",
    "THING for|about TEXT",
    f"{PARTICLES} {PREPOSITIONS} THING",
    PARTICLES,
)
GRAMMAR_WORDS = frozenset(f"{PREPOSITIONS}|{PARTICLES}|of|and|then|but|except|all".replace("_", "|").split("|"))
OWN_SHAPES = ("", "THING", "TEXT")  # of a verb that an adventure adds
MOST_WORDS = 60

Choices = tuple[tuple[str, ...], ...]  # the runs of words that may stand at one point; an empty run may be left out
Element = str | Choices
Spans = tuple[tuple[str, int, int], ...]


class Reading(NamedTuple):
    """One way that a command's words fit a shape: the verb, and the words in each slot."""

    verb: Verb
    spans: Spans
    said: int  # how many words name the verb
    last_resort: bool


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
        for end in range(at + 1, len(said) + 1) if rest else ([len(said)] if at < len(said) else []):
            yield from (((element, at, end), *spans) for spans in _fit(rest, said, end))
        return
    for choice in element:
        if said[at : at + len(choice)] == choice:
            yield from _fit(rest, said, at + len(choice))


def _shapes(verb: Verb, phrase: tuple[str, ...]) -> Iterator[tuple[str, bool]]:
    """Each shape that may follow a verb's words, and whether it is a loose one that any verb may take."""
    if not phrase:
        yield from ((shape, False) for shape in verb.also)
        return
    own = verb.shapes or ("", "THING")
    yield from ((shape, False) for shape in dict.fromkeys((*own, "") if verb.needs else own))
    if any("THING" in shape for shape in own):
        yield from ((shape, True) for shape in ANY_SHAPE)


class Grammar:
    """The verb table, with an adventure's own verbs, by first word."""

    def __init__(self, own: tuple[tuple[str, tuple[str, ...]], ...]) -> None:
        table = verb_table()
        self.verbs = [
            table[name]._replace(words=more, also=()) if name in table else Verb(name, (name, *more), OWN_SHAPES)
            for name, more in own
        ]
        phrases = [(verb, words(phrase)) for verb in self.verbs for phrase in verb.words if words(phrase)]
        taken = {phrase[0] for verb, phrase in phrases if verb.name not in table and not phrase[1:]}
        phrases += [(verb, tuple(phrase.split())) for verb in table.values() for phrase in verb.words]
        self.verbs += table.values()
        self.borrowed = {name: more for name, more in own if name in objectless_verbs()}
        for name, more in self.borrowed.items():
            verb = Verb(name, (*table[name].words, *more), ("THING",), traits=frozenset([Trait.BORROWED]))
            phrases[:0] = [(verb, words(phrase)) for phrase in verb.words if words(phrase)]  # to be tried first
        self.by_first_word: dict[str, list[tuple[Verb, tuple[str, ...]]]] = {}
        for verb, phrase in phrases:
            self.by_first_word.setdefault(phrase[0], []).append((verb, phrase))
        for verb in table.values():  # a whole sentence under `also` has no phrase before it
            for word in dict.fromkeys(word for shape in verb.also for word in shape.split()[0].split("|")):
                if word not in taken:
                    self.by_first_word.setdefault(word, []).append((verb, ()))
        self.starters = frozenset([*self.by_first_word, *DIRECTION_WORDS])
        self.readings = lru_cache(maxsize=4096)(self._readings)
        self.leading_verb = lru_cache(maxsize=4096)(self._leading_verb)

    def _readings(self, tokens: Tokens) -> tuple[Reading, ...]:
        """Every reading, best first: the table's own shapes before loose ones, and more words spelt out before few."""
        said = (tokens[0].word, *("" if token.fixed else token.word for token in tokens[1:]))
        ranked = []
        for verb, phrase in self.by_first_word.get(said[0], ()):
            for shape, loose in _shapes(verb, phrase) if said[: len(phrase)] == phrase else ():
                for spans in _fit(_elements(shape), said, len(phrase)):
                    spelt_out = len(said) - sum(end - start for _, start, end in spans)
                    # Free text fits anything, so it comes last unless a word such as `about` marks it.
                    unmarked = "TEXT" in shape and (loose or spelt_out == len(phrase))
                    if unmarked and verb.name == "ask" and {"about", "for"} & {*said}:
                        continue
                    rank = (
                        loose,
                        -len(phrase) if loose else -spelt_out,
                        "TEXT" in shape,
                        0 if unmarked else len(spans),
                    )
                    ranked.append((rank, Reading(verb, spans, len(phrase) or 1, unmarked)))
        return tuple(reading for _, reading in sorted(ranked, key=lambda entry: entry[0]))

    def _leading_verb(self, tokens: Tokens) -> tuple[Verb | None, int]:
        """The verb with the longest words that begin a command, and how many they are."""
        said = words_of(tokens)
        fits = [(verb, len(it)) for verb, it in self.by_first_word.get(said[0], ()) if it and said[: len(it)] == it]
        return max(fits, key=lambda fit: fit[1]) if fits else (None, 0)


grammar_with = lru_cache(maxsize=16)(Grammar)
