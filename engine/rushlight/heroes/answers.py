"""Reads the answer to a question that offers numbered choices."""

import re
from collections.abc import Mapping, Sequence

from rushlight.content.problems import did_you_mean
from rushlight.english.text import fold, listing

MOST_LISTED = 8


class BadAnswer(Exception):
    """An answer that cannot be taken, with the reason as its message."""


def chosen(text: str, names: Mapping[str, Sequence[str]]) -> str:
    """The choice meant by its number, by one of its names, or by the start of a name or of a word in one."""
    text = re.sub("^(an?|the) ", "", fold(text.replace("-", " ")))
    if text.isdecimal():
        if len(text) > 6 or not 1 <= int(text) <= len(names):
            raise BadAnswer(f"Choose a number from 1 to {len(names)}.")
        return list(names)[int(text) - 1]
    spellings = {key: [fold(name.replace("-", " ")) for name in (key, *others)] for key, others in names.items()}
    for found in (
        [key for key, (own, *_) in spellings.items() if own == text],
        [key for key, every in spellings.items() if text in every],
        [key for key, (own, *_) in spellings.items() if own.startswith(text)],
        [key for key, (own, *_) in spellings.items() if f" {text}" in own],
        [key for key, every in spellings.items() if any(f" {text}" in f" {name}" for name in every)],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            some = found if len(found) <= MOST_LISTED else [*found[:MOST_LISTED], "another"]
            raise BadAnswer(f"Do you mean {listing(some, 'or')}?")
    raise BadAnswer(f'"{text[:40]}" is not one of the choices.{did_you_mean(text, names)}')
