"""The verbs in play, and the ways in which a clause's words fit their shapes."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rushlight.content.verbs import Trait, Verb, every_verb, implied_verbs, objectless_verbs, verb_table
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.tree import Clause, Form
from rushlight.parser.words import Words, unfixed
from rushlight.world.run import Run
from rushlight.world.vocabulary import Phrase

SLOTS = frozenset(
    [
        "THING",
        "THINGS",
        "OTHER",
        "WAY",
        "SOMEONE",
        "ALLY",
        "ROOM",
        "SPELL",
        "WARES",
        "TEXT",
        "ID",
        "KIND",
        "FLAG",
        "VALUE",
    ]
)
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

OwnVerbs = tuple[tuple[str, tuple[str, ...]], ...]  # an adventure's: each with its other words


class Element(NamedTuple):
    """One part of a shape: a slot, a choice of words, or a slot that only a choice of words fills."""

    slot: str
    choices: tuple[Phrase, ...]  # an empty one may be left out


class Span(NamedTuple):
    element: Element
    start: int
    end: int


class ShapeFit(NamedTuple):
    """One way in which some words fit a shape."""

    verb: Verb
    spans: tuple[Span, ...]
    verb_length: int
    last_resort: bool
    is_loose: bool


class Reading(NamedTuple):
    """One thing that a clause may mean: the verb, and the words in each slot."""

    verb: Verb
    slots: tuple[tuple[str, Words], ...]
    verb_length: int = 0  # how many of the clause's words name the verb
    last_resort: bool = False
    is_loose: bool = False  # the shape is one that any verb may take


@lru_cache(maxsize=1024)
def _elements(shape: str) -> tuple[Element, ...]:
    elements = []
    for part in shape.split():
        slot, _, spelt = part.partition("=")
        if slot not in SLOTS:
            slot, spelt = "", part
        choices = [tuple(choice.split("_")) for choice in spelt.strip("[]").split("|") if choice]
        elements.append(Element(slot, (*choices, ()) if part.startswith("[") else tuple(choices)))
    return tuple(elements)


def _spans(elements: tuple[Element, ...], said: Phrase, at: int) -> Iterator[tuple[Span, ...]]:
    if not elements:
        if at == len(said):
            yield ()
        return
    element, rest = elements[0], elements[1:]
    ends: Iterable[int]
    if element.choices:
        ends = [at + len(choice) for choice in element.choices if said[at : at + len(choice)] == choice]
    else:
        ends = range(at + 1 if rest else max(at + 1, len(said)), len(said) + 1)
    for end in ends:
        for spans in _spans(rest, said, end):
            yield (Span(element, at, end), *spans) if element.slot else spans


def _shapes(verb: Verb, phrase: Phrase) -> Iterator[tuple[str, bool]]:
    """Each shape that may follow a verb's words, and whether it is a loose one that any verb may take."""
    if not phrase:
        yield from ((shape, False) for shape in verb.also)
        return
    own = verb.shapes or ("", "THING")
    yield from ((shape, False) for shape in dict.fromkeys((*own, "") if verb.needs else own))
    if any("THING" in shape for shape in own):
        yield from ((shape, True) for shape in ANY_SHAPE)


def _as_worded(verb: Verb, phrase: Phrase) -> Verb:
    """With any trait that it has only under these words."""
    more = [trait for word, trait in verb.word_traits if (word,) == phrase]
    return verb._replace(traits=verb.traits.union(more)) if more else verb


class Verbs:
    """A table of verbs, with an adventure's own, by first word."""

    def __init__(self, table: dict[str, Verb], own: OwnVerbs = (), authors: "Verbs | None" = None) -> None:
        self.authors = authors  # the verbs of --dev, if it is on
        self.borrowed = {name: more for name, more in own if name in objectless_verbs()}
        self.by_first_word: dict[str, list[tuple[Verb, Phrase]]] = {}
        for name, more in reversed(self.borrowed.items()):  # these are tried first
            self._add(Verb(name, (*table[name].words, *more), ("THING",), traits=frozenset([Trait.BORROWED])))
        for name, more in own:
            known = table.get(name)
            is_new = known is None or Trait.RULED in known.traits
            self._add(Verb(name, (name, *more), OWN_SHAPES) if is_new else table[name]._replace(words=more, also=()))
        entries = [entry for entries in self.by_first_word.values() for entry in entries]
        taken = {phrase[0] for verb, phrase in entries if verb.name not in table and len(phrase) == 1}
        for verb in table.values():
            for phrase in (tuple(it.split()) for it in verb.words):
                self.by_first_word.setdefault(phrase[0], []).append((_as_worded(verb, phrase), phrase))
        for verb in table.values():  # a whole sentence under `also` has no phrase before it
            for word in dict.fromkeys(word for shape in verb.also for word in shape.split()[0].split("|")):
                if word not in taken:
                    self.by_first_word.setdefault(word, []).append((verb, ()))
        self.starters = frozenset([*self.by_first_word, *DIRECTION_WORDS])
        self.every_first_word = self.starters.union(authors.starters if authors else ())
        self.fits = lru_cache(maxsize=4096)(self._fits)
        self.readings = lru_cache(maxsize=4096)(self._readings)

    def _add(self, verb: Verb) -> None:
        for phrase in filter(None, map(words, verb.words)):
            self.by_first_word.setdefault(phrase[0], []).append((verb, phrase))

    def leading(self, said: Phrase) -> tuple[Verb | None, int]:
        """The verb with the longest words that begin a command, and how many they are."""
        longest: tuple[Verb | None, int] = (None, 0)
        for verb, phrase in self.by_first_word.get(said[0] if said else "", ()):
            if len(phrase) > longest[1] and said[: len(phrase)] == phrase:
                longest = (verb, len(phrase))
        return longest

    def _fits(self, said: Phrase) -> tuple[ShapeFit, ...]:
        """Best first: the table's own shapes before loose ones, and more words spelt out before few."""
        ranked = []
        for verb, phrase in self.by_first_word.get(said[0], ()):
            for shape, loose in _shapes(verb, phrase) if said[: len(phrase)] == phrase else ():
                for spans in _spans(_elements(shape), said, len(phrase)):
                    spelt_out = len(said) - sum(it.end - it.start for it in spans if not it.element.choices)
                    has_text = "TEXT" in shape
                    # Free text fits anything, so it comes last unless a word such as `about` marks it.
                    unmarked = has_text and (loose or spelt_out == len(phrase))
                    if unmarked and any(mark in said for mark in verb.marks):
                        continue
                    rank = (loose, -len(phrase) if loose else -spelt_out, has_text, 0 if unmarked else len(spans))
                    ranked.append((rank, ShapeFit(verb, spans, len(phrase) or 1, unmarked, loose)))
        return tuple(fit for _, fit in sorted(ranked, key=lambda entry: entry[0]))

    def _readings(self, clause: Clause) -> tuple[Reading, ...]:
        """Best first. A trailing exception belongs to a list, and is only more words to a verb that takes none."""
        if not clause.trailing:
            return self._cut(clause.form, clause.words)
        of_lists = [it for it in self._cut(clause.form, clause.words) if it.verb.takes_lists]
        return tuple(_with_exception(it, clause.trailing) for it in of_lists) or self._cut(
            clause.form, clause.words + clause.trailing
        )

    def _cut(self, form: Form, clause: Words) -> tuple[Reading, ...]:
        """A verb that is only implied takes the shapes that it would if it were typed."""
        implied = () if form in (Form.DEED, Form.AUTHORS) else words(implied_verbs()[form].name)
        said = (*implied, *unfixed(clause)) if implied else (clause[0].text, *unfixed(clause[1:]))
        readings = []
        for verb, spans, verb_length, last_resort, is_loose in self.fits(said):
            slots = tuple((it.element.slot, clause[it.start - len(implied) : it.end - len(implied)]) for it in spans)
            readings.append(Reading(verb, slots, verb_length - len(implied), last_resort, is_loose))
        return tuple(readings)


def _with_exception(reading: Reading, exception: Words) -> Reading:
    slots = tuple((slot, said + exception if slot.startswith("THING") else said) for slot, said in reading.slots)
    return reading._replace(slots=slots)


@cache
def _authors_verbs() -> Verbs:
    return Verbs({name: verb for name, verb in every_verb().items() if Trait.DEV in verb.traits})


@lru_cache(maxsize=16)
def _verbs(own: OwnVerbs, dev: bool) -> Verbs:
    return Verbs(verb_table(), own, _authors_verbs() if dev else None)


def plain_verbs() -> Verbs:
    """The game's own."""
    return _verbs((), False)


def verbs_in_play(run: Run, dev: bool = False) -> Verbs:
    """With the verbs of each adventure that the party has been to, since it may carry their things."""
    own: OwnVerbs = ()
    for site in (run.site, *run.ventures):
        adventure = run.sites[site]
        if adventure.file.verbs:
            own += tuple((adventure.verb(name), more or ()) for name, more in adventure.file.verbs.items())
    return _verbs(own, dev)
