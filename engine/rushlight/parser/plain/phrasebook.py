"""Reads grammar/phrasebook.yaml and grammar/thesaurus.yaml, when a sentence first needs them."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from rushlight.bundled import bundled
from rushlight.content.pyyaml import load_own
from rushlight.english.text import words
from rushlight.world.vocabulary import Phrase

JOINT = "&"
SLOTS = dict.fromkeys(("X", "Y", "Z", "IT", "V"), "(?:[^ &]+ )*?(?!(?:the|a|an|my|our) )[^ &]+ ")
SLOTS["N"] = (
    "(?:(?!(?:from|off|out|away|with|down|up|in|into|on|onto|to|at|over|under|across|through|behind) )[^ &]+ )+"
)
DIRECTIONS = "north|south|east|west|northeast|northwest|southeast|southwest|up|down|upstairs|downstairs|out"
SLOTS["D"] = f"(?:{DIRECTIONS}) "
SLOTS["W"] = "(?:what|how|where|who|which) (?:[^ &]+ )+"


class Phrases:
    """A list of words and phrases, to be looked for in a sentence."""

    def __init__(self, written: str) -> None:
        self.every = frozenset(words(it) for it in written.split(","))
        self._longest = max(map(len, self.every))

    def __contains__(self, word: str) -> bool:
        return (word,) in self.every

    def length_at(self, said: Phrase, at: int = 0) -> int:
        """Of the longest that begins there, or 0."""
        lengths = range(min(self._longest, len(said) - at), 0, -1)
        return next((length for length in lengths if said[at : at + length] in self.every), 0)

    def any_in(self, said: Phrase) -> bool:
        return any(self.length_at(said, at) for at in range(len(said)))


class Pattern:
    """The phrasebook's header explains how one is written."""

    def __init__(self, written: str, meanings: str, lists: dict[str, str]) -> None:
        self.written = re.sub(r"\$(\w+)", lambda found: lists[found[1]], written)
        self.meanings = meanings.split(" / ")

    @property
    def first_words(self) -> set[str]:
        first = self.written.split()[0]
        return {choice.partition("_")[0] for choice in (DIRECTIONS if first == "D" else first).split("|")}

    @property
    def deeds(self) -> int:
        """The most that it may span."""
        return self.written.count(JOINT) + 1

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        def part(found: re.Match[str]) -> str:
            text = found[0].strip()
            if text in "[]":
                return "(?:" if text == "[" else ")?"
            if text in SLOTS:
                return f"(?P<{text}>{SLOTS[text]})"
            return "(?:[^ &]+ )*?" if text == "..." else f"(?:{text.replace('_', ' ')}) "

        return re.compile(re.sub(r" ?(\[|\]|[^ \[\]]+) ?", part, self.written))

    def match(self, said: Phrase) -> dict[str, Phrase] | None:
        """The words in each slot."""
        found = self._regex.fullmatch(
            " ".join(it.replace(" ", "\xa0").replace("&", "+") if it[0] == '"' else it for it in said) + " "
        )
        if found is None:
            return None
        return {
            slot: tuple(it.replace("\xa0", " ") for it in text.removesuffix("'s ").split(" ") if it)
            for slot, text in found.groupdict().items()
            if text
        }


class Patterns:
    def __init__(self, table: dict[str, str], lists: dict[str, str]) -> None:
        self._by_first_word: dict[str, list[Pattern]] = {}
        for pattern in (Pattern(written, meanings, lists) for written, meanings in table.items()):
            for word in pattern.first_words:
                self._by_first_word.setdefault(word, []).append(pattern)

    def __contains__(self, first_word: str) -> bool:
        return first_word in self._by_first_word

    def fitting(self, *wordings: Phrase) -> Iterator[tuple[Pattern, dict[str, Phrase]]]:
        """Each pattern in turn, with each wording of one sentence that it fits."""
        for pattern in self._by_first_word.get(wordings[0][0], ()) if wordings[0] else ():
            for said in wordings:
                if (slots := pattern.match(said)) is not None:
                    yield pattern, slots


class Phrasebook:
    def __init__(self) -> None:
        book = load_own(bundled("grammar") / "phrasebook.yaml")
        self.openers, self.interjections = Phrases(book["openers"]), Phrases(book["interjections"])
        self.requests, self.negations = Phrases(book["requests"]), Phrases(book["negations"])
        self.doubts, self.doubtful_openers = Phrases(book["doubts"]), Phrases(book["doubtful_openers"])
        self.riders, self.fillers = Phrases(book["riders"]), Phrases(book["fillers"])
        self.distinctions, self.parts = Phrases(book["distinctions"]), Phrases(book["parts"])
        self.clothes, self.threats = Phrases(book["clothes"]), Phrases(book["threats"])
        self.cautions, self.telling = Phrases(book["cautions"]), Phrases(book["telling"])
        self.cries, self.consulting = Phrases(book["cries"]), Phrases(book["consulting"])
        self.strangers, self.places = Phrases(book["strangers"]), Phrases(book["places"])
        self.manners, self.fittings = Phrases(book["manners"]), Phrases(book["fittings"])
        self.repeating, self.padding = Phrases(book["repeating"]), Phrases(book["padding"])
        self.the_party, self.demands = Phrases(book["the_party"]), Phrases(book["demands"])
        self.hurling = Phrases(book["hurling"])
        self.courtesies, self.warnings = Phrases(book["courtesies"]), Phrases(book["warnings"])
        self.claims = Phrases(book["claims"])
        self.titles, self.offering = Phrases(book["titles"]), Phrases(book["offering"])
        states = book["foe_states"].items()
        self.foe_states = {said: words(state) for state, written in states for said in written.split(", ")}
        lists = book["lists"]
        self.questions, self.sayings = Patterns(book["questions"], lists), Patterns(book["sayings"], lists)
        self.to_a_captive, self.tactics = Patterns(book["to_a_captive"], lists), Patterns(book["tactics"], lists)
        self.orders, self.speech = Patterns(book["orders"], lists), Patterns(dict.fromkeys(book["speech"], ""), lists)


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook()


def _by_phrase(table: dict[str, str]) -> dict[Phrase, list[str]]:
    verbs: dict[Phrase, list[str]] = {}
    for verb, written in table.items():
        for phrase in written.replace("-", " ").split(", "):
            verbs.setdefault(tuple(phrase.split()), []).append(verb)
    return verbs


class Thesaurus:
    def __init__(self) -> None:
        book = load_own(bundled("grammar") / "thesaurus.yaml")
        self.verbs, self.deeds = _by_phrase(book["verbs"]), _by_phrase(book["deeds"])
        self.first_words = frozenset(phrase[0] for phrase in self.verbs)


@cache
def thesaurus() -> Thesaurus:
    return Thesaurus()
