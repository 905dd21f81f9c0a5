"""Splits a line into words and joints."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import lark

from rushlight.bundled import bundled
from rushlight.english.text import words

STOP, COMMA, AND = ".", ",", "and"
JOINTS = {"STOP": STOP, "THEN": STOP, "COMMA": COMMA, "AND": AND}
COINS_TOUCHING = re.compile(r"(\d+)([gsc]p)")


class Token(NamedTuple):
    word: str
    start: int
    end: int
    fixed: bool = False  # part of a name or a quotation, so never a joint or a preposition


Tokens = tuple[Token, ...]


@cache
def _grammar() -> lark.Lark:
    return lark.Lark((bundled("grammar") / "commands.lark").read_text("utf-8"), parser="lalr", keep_all_tokens=True)


@lru_cache(maxsize=4096)
def tokenize(line: str) -> Tokens:
    tokens = []
    for token in _grammar().parse(line).scan_values(lambda value: True):
        start, end = token.start_pos or 0, token.end_pos or 0
        if token.type in JOINTS:
            tokens.append(Token(JOINTS[token.type], start, end))
            continue
        for word in words(re.sub(r"(?<=\d),(?=\d{3})", "", token)):
            parts = found.groups() if (found := COINS_TOUCHING.fullmatch(word)) else (word,)
            tokens += [Token(part, start, end, token.type == "QUOTED") for part in parts]
    return tuple(tokens)


def is_joint(token: Token) -> bool:
    return token.word in (STOP, COMMA, AND) and not token.fixed


def words_of(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple([token.word for token in tokens])


def keep_names_whole(line: str, tokens: Tokens, names: Iterable[tuple[str, ...]]) -> Tokens:
    """Fix the words of each known name that was typed in full, longest first, and drop the marks inside it."""
    kept = dict(enumerate(tokens))
    # `then` is read as a stop, and gets its word back here. Marks have no words.
    spelt = {at: words(line[it.start : it.end]) if is_joint(it) else (it.word,) for at, it in kept.items()}
    places = [at for at, parts in spelt.items() if parts]
    said = tuple(spelt[at][0] for at in places)
    for name in sorted(names, key=len, reverse=True):
        for start in range(len(said) != len(name), len(said) - len(name) + 1):  # the first word is a verb's
            span = places[start : start + len(name)]
            if said[start : start + len(name)] == name and not any(kept[at].fixed for at in span):
                kept = {at: token for at, token in kept.items() if at in span or not span[0] < at < span[-1]}
                kept |= {at: kept[at]._replace(word=word, fixed=True) for at, word in zip(span, name, strict=True)}
    return tuple(kept.values())


def trimmed(tokens: Tokens) -> Tokens:
    """Without the joints that lead."""
    while tokens and is_joint(tokens[0]):
        tokens = tokens[1:]
    return tokens


def text_of(line: str, tokens: Tokens) -> str:
    """The words as they were typed."""
    return line[tokens[0].start : tokens[-1].end] if tokens else ""
