"""Turns data into definitions, and pydantic's complaints into an author's words."""

import re
from copy import deepcopy
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rushlight.content.language import Language
from rushlight.content.located import locate, trail
from rushlight.content.problems import ContentError, Problem, did_you_mean
from rushlight.content.syntax import QUOTE_IT
from rushlight.content.things import MonsterKind
from rushlight.content.values import Definition, UnknownKey
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import keyword

D = TypeVar("D", bound=Definition)

NEEDED = {
    "int": "a whole number",
    "bool": "yes or no",
    "string": "text",
    "dict": '"key: value" lines',
    "model": '"key: value" lines',
    "tuple": "a list",
}
KEYS_ELSEWHERE = {"description": "text", "desc": "text", "locked": "key", "when": "if", "if": "when", "name": "title"}
MOST_PASSES = 4


def _key_advice(key: str, known: frozenset[str]) -> str:
    if key in DIRECTION_WORDS and "exits" in known:
        return ' Indent it under "exits:".'
    if key.count("_") > 2 or ("else" in known and "_" in key):
        return f" If this is text with a colon in it, it reads as a key. {QUOTE_IT}"
    if key in KEYS_ELSEWHERE and KEYS_ELSEWHERE[key] in known:
        return f' Did you mean "{KEYS_ELSEWHERE[key]}"?'
    if "patrol" in known and key in MonsterKind.model_fields:
        return ' That belongs to a kind of creature: define one under "monsters" at the top level, with "like".'
    advice = did_you_mean(key, known)
    return advice if advice.endswith("?") else f" Check its spelling, and how far it is indented.{advice}"


def _message(error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    key, value, limits = keys[-1] if keys else "the file", error["input"], error.get("ctx", {})
    if isinstance(value, UnknownKey):
        return f'unknown key "{value.written[:60]}".{_key_advice(keyword(value.written), value.known)}'
    if isinstance(value, str) and error["type"] in ("dict_type", "model_type") and re.match(r"[\w ]+:\S", value):
        return "a key's colon needs a space after it."
    if error["type"] == "missing":
        return f'{f"{keys[-2]}: " if len(keys) > 1 else ""}"{key}" is missing. Add it.'
    if error["type"] == "value_error":
        text = f"{key}: {limits['error']}"
        return text if text[-1] in ".?" else text + "."
    if key == "format" and "le" in limits:
        return f"this is format {value}, and this Rushlight reads up to format {limits['le']}. Upgrade Rushlight."
    if "ge" in limits or "le" in limits:
        return f"{key} must be {'at least' if 'ge' in limits else 'at most'} {limits.get('ge', limits.get('le'))}."
    if "min_length" in limits:
        return f"{key} cannot be empty."
    if "max_length" in limits:
        return f"{key} is over the limit of {limits['max_length']} characters."
    if needed := NEEDED.get(error["type"].partition("_")[0]):
        return f"{key} needs {needed}" + (f', not "{value[:40]}".' if isinstance(value, str) else ".")
    return f"{key}: {error['msg'].lower()}."


def _problem(data: Any, error: ErrorDetails) -> Problem:
    at_key = error["type"] == "extra_forbidden" or "[key]" in error["loc"]
    return Problem(locate(data, error["loc"], at_key), _message(error))


def _without_faults(data: Any, errors: list[ErrorDetails]) -> Any:
    """A copy with the faulty values left out, so that the rest can still be checked."""
    data = deepcopy(data)
    for steps in [trail(data, error["loc"]) for error in errors]:
        while steps and isinstance(steps[-1][0], list):
            steps.pop()
        if steps:
            holder, key = steps[-1]
            # A room or an item stays, emptied, so that references to it are not reported too.
            if len(steps) == 2 and holder.get(key) is not None:
                holder[key] = None
            else:
                holder.pop(key, None)
    return data


def validate(shape: type[D], data: Any, problems: list[Problem], language: Language | None = None) -> D:
    """The definition that the data holds. Its faults are added to `problems`; if nothing usable is left, raise."""
    usable = data
    for _ in range(MOST_PASSES):
        try:
            return shape.model_validate(usable, context=language)
        except ValidationError as failure:
            errors = failure.errors()
        if usable is data:
            problems += [_problem(data, error) for error in errors]
        usable = _without_faults(usable, errors)
    raise ContentError(problems)
