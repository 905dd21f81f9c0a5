"""Splits a line into words and joints, and a chain into its commands."""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import lark

from rushlight.bundled import bundled
from rushlight.content.text import words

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


def keep_names_whole(line: str, tokens: Tokens, names: Iterable[tuple[str, ...]]) -> Tokens:
    """Fix the words of each known name that was typed in full, longest first, dropping the marks inside it."""
    spelt = [
        (index, words(line[it.start : it.end]) if it.word == STOP else (it.word,)) for index, it in enumerate(tokens)
    ]
    indices = [index for index, parts in spelt if parts and parts != (COMMA,)]
    said = tuple(spelt[index][1][0] for index in indices)
    result: dict[int, Token] = dict(enumerate(tokens))
    for name in sorted(names, key=len, reverse=True):
        for at in range(len(said) - len(name) + 1):
            span = indices[at : at + len(name)]
            if (
                said[at : at + len(name)] == name
                and at > 0 - (len(said) == len(name))
                and not any(result[it].fixed for it in span if it in result)
            ):
                for index in range(span[0], span[-1] + 1):
                    result.pop(index, None)
                result |= {
                    index: tokens[index]._replace(word=word, fixed=True) for index, word in zip(span, name, strict=True)
                }
    return tuple(token for _, token in sorted(result.items()))


def end_of_command(tokens: Tokens, starters: Collection[str], runs_on: bool = False) -> int:
    """Where the first command ends: at a stop, or at a comma or `and` that a verb follows."""
    for index, token in enumerate(tokens):
        if not is_joint(token):
            continue
        following = next((it for it in tokens[index + 1 :] if not is_joint(it)), None)
        if (
            token.word == STOP
            or following is None
            or (not runs_on and following.word in starters and not following.fixed)
        ):
            return index
    return len(tokens)


def trimmed(tokens: Tokens) -> Tokens:
    """Without the joints that lead."""
    return tokens[next((index for index, token in enumerate(tokens) if not is_joint(token)), len(tokens)) :]


def text_of(line: str, tokens: Tokens) -> str:
    """The words as they were typed."""
    return line[tokens[0].start : tokens[-1].end] if tokens else ""
