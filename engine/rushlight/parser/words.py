"""Splits a line into words and marks, in the spelling by which names are compared."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from rushlight.english import text
from rushlight.world.vocabulary import Phrase

MOST_WORDS = 60  # in one command
MOST_SCANNED = 90  # enough for the longest command, and the words on each side of it
PIECES = r"""
    (?P<stop>[.;!?]+) | (?P<comma>[,:]) | (?P<quoted>["“”][^"“”]*["“”]?)
    | (?P<plain>(?:[^\s.,;:!?"“”{apart}]|(?<=[0-9])[.,](?=[0-9]))+|\S)
"""
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
COINS_TOUCHING = re.compile(r"(\d+)([gsc]p)")


class Sort(StrEnum):
    PLAIN = auto()
    QUOTED = auto()
    NAMED = auto()  # part of a known name, so never a joint, a manner or a preposition
    SEPARATOR = auto()  # a comma, a colon or `and`
    STOP = auto()  # it ends any command but free text: `!`, `?`, or a full stop with no space after it
    FULL_STOP = auto()  # `.`, `;` or `then`
    UNREAD = auto()  # the rest of a very long line


STOPS = frozenset([Sort.STOP, Sort.FULL_STOP])
JOINTS = STOPS | {Sort.SEPARATOR}
FIXED = frozenset([Sort.QUOTED, Sort.NAMED])
MARKS = (".", ",")


class Word(NamedTuple):
    text: str
    sort: Sort
    line: str
    start: int  # of what was typed, which may hold several words, as `half-eaten` and a quotation do
    end: int


Words = tuple[Word, ...]


def _words_in(piece: re.Match[str]) -> list[Word]:
    line, typed, (start, end) = piece.string, piece[0], piece.span()
    after = line[end : end + 1]
    if piece.lastgroup == "stop":
        is_full = typed[-1] in ".;" and not after.strip()
        return [Word(".", Sort.FULL_STOP if is_full else Sort.STOP, line, start, end)]
    if piece.lastgroup == "comma":
        return [Word(",", Sort.SEPARATOR, line, start, end)]
    if typed.lower() == "then":
        return [Word("then", Sort.FULL_STOP if after.isspace() else Sort.STOP, line, start, end)]
    if typed.lower() in ("and", "&"):
        return [Word("and", Sort.SEPARATOR, line, start, end)]
    sort = Sort.QUOTED if piece.lastgroup == "quoted" else Sort.PLAIN
    return [Word(word, sort, line, start, end) for word in _spelt(typed)]


@lru_cache(maxsize=4096)
def _spelt(typed: str) -> Phrase:
    """`1,000gp` is `1000` and `gp`."""
    spelt: list[str] = []
    for word in text.words(THOUSANDS.sub("", typed)):
        coins = COINS_TOUCHING.fullmatch(word)
        spelt += coins.groups() if coins else [word]
    return tuple(spelt)


def scan(line: str, apart: str = "") -> Words:
    """Enough of a line to hold its first command. Each character of `apart` is a word by itself."""
    pieces = re.finditer(PIECES.format(apart=apart), line, re.VERBOSE)
    found = [word for piece in islice(pieces, MOST_SCANNED) for word in _words_in(piece)]
    if unread := next(pieces, None):
        found.append(Word("", Sort.UNREAD, line, unread.start(), len(line)))
    return tuple(found)


def with_names_whole(words: Words, names: Iterable[Phrase]) -> Words:
    """Mark the words of each name that was typed in full, longest first, and drop the marks inside it."""
    kept = dict(enumerate(words))
    places = [at for at, word in kept.items() if word.text not in MARKS]
    said = tuple(words[at].text for at in places)
    for name in sorted(names, key=len, reverse=True):
        first = 0 if len(said) == len(name) else 1  # the first word of a longer line is a verb's
        for start in range(first, len(said) - len(name) + 1):
            span = places[start : start + len(name)]
            if said[start : start + len(name)] == name and not any(kept[at].sort in FIXED for at in span):
                kept = {at: word for at, word in kept.items() if at in span or not span[0] < at < span[-1]}
                kept |= {at: kept[at]._replace(sort=Sort.NAMED) for at in span}
    return tuple(kept.values())


def phrase_of(words: Iterable[Word]) -> Phrase:
    return tuple([word.text for word in words])


def unfixed(words: Iterable[Word]) -> Phrase:
    """The words that can be grammar, with a blank for each that is part of a name or a quotation."""
    return tuple(["" if word.sort in FIXED else word.text for word in words])


def as_typed(words: Words) -> str:
    """They may come from two lines, if one answered a question about the other."""
    runs = (list(run) for _, run in groupby(words, lambda word: word.line))
    return " ".join(run[0].line[run[0].start : run[-1].end] for run in runs)
