"""Reads the tables in adventures/themes, and fills in the blanks of their prose."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from rushlight.bundled import bundled
from rushlight.content.files import files_in
from rushlight.content.problems import Problem, raise_errors
from rushlight.content.source import read_source
from rushlight.dice.stream import Roller, pick
from rushlight.english.text import capital

Data = dict[str, Any]
CHOICE = re.compile(r"<([^<>]*)>")
BLANK = re.compile(r"\$([A-Za-z][a-z_]*)")


@cache
def _read(name: str) -> Data:
    problems: list[Problem] = []
    table = read_source(bundled("adventures") / "themes" / name, problems)
    raise_errors(problems)
    return table


def common() -> Data:
    """The tables that every theme and every import draws on."""
    return _read("common")


def theme_names() -> list[str]:
    return sorted(path.stem for path in files_in(bundled("adventures") / "themes", ".yaml"))


def theme_table(name: str) -> Data:
    return _read(f"{name}.yaml")


def fill(entry: Any, words: Mapping[str, str], dice: Roller) -> Any:
    """A plain copy of an entry, with each `<this|that>` chosen and each `$word` (or `$Word`) filled in.

    A key whose value comes to nothing is left out.
    """
    if isinstance(entry, dict):
        pairs = ((fill(key, words, dice), fill(value, words, dice)) for key, value in entry.items())
        return {key: value for key, value in pairs if value != ""}
    if isinstance(entry, list):
        return [fill(value, words, dice) for value in entry]
    if "<" in entry:
        entry = CHOICE.sub(lambda found: pick(dice, found[1].split("|")), entry)
    if "$" in entry:
        return BLANK.sub(lambda found: words.get(found[1]) or capital(words[found[1].lower()]), entry)
    return True if entry == "true" else int(entry) if entry.isdigit() else entry


def listed(value: Any) -> list[Any]:
    """One value may stand where a list may."""
    return value if isinstance(value, list) else [value]


def suits(entry: Data, level: int) -> bool:
    """Whether an entry's `levels`, such as `2-5`, include this one."""
    least, _, most = entry.get("levels", "1-10").partition("-")
    return int(least) <= level <= int(most)
