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
CHOICE = re.compile(r"<([^<>|]*\|[^<>]*)>")
BLANK = re.compile(r"\$([A-Za-z][a-z_0-9]*)")
ADDED_TO = ("hints", "endings")


@cache
def _read(name: str) -> Data:
    problems: list[Problem] = []
    table = read_source(bundled("adventures") / "themes" / name, problems)
    raise_errors(problems)
    return table


def common() -> Data:
    """The tables that every theme draws on."""
    return _read("common")


def import_tables() -> Data:
    return _read("imports")


def treasury() -> Data:
    """The magic items and the scrolls of new spells, by shelf and then by name."""
    return _read("treasury")


def theme_names() -> list[str]:
    return sorted(path.stem for path in files_in(bundled("adventures") / "themes", ".yaml"))


def theme_table(name: str) -> Data:
    return _read(f"{name}.yaml")


def story_count(theme: str) -> int:
    return len(listed(theme_table(theme)["stories"]))


def story_table(theme: str, number: int) -> Data:
    """A theme's stories come round in the order in which it lists them."""
    stories = listed(theme_table(theme)["stories"])
    story = stories[number % len(stories)]
    return _read(f"{theme}/{story}.yaml") if isinstance(story, str) else story


def structure_names() -> list[str]:
    return sorted(path.stem for path in files_in(bundled("adventures") / "themes" / "structures", ".yaml"))


def structure_table(name: str) -> Data:
    return _read(f"structures/{name}.yaml")


def laid_over(base: Data, changes: Data) -> Data:
    """Mappings merge key by key, an empty value removes, and hints and endings go in front of the old ones."""
    result = dict(base)
    for key, value in changes.items():
        if value in ("", None):
            result.pop(key, None)
        elif key in ADDED_TO:
            result[key] = [*listed(value), *listed(base.get(key, []))]
        elif isinstance(value, dict) and isinstance(base.get(key), dict):
            result[key] = laid_over(base[key], value)
        else:
            result[key] = value
    return result


def fill(entry: Any, words: Mapping[str, str], dice: Roller) -> Any:
    """A plain copy of an entry, with each `<this|that>` chosen and each `$word` (or `$Word`) filled in.

    What comes to nothing is left out. A blank that has no word yet stays as it is.
    """
    if isinstance(entry, dict):
        pairs = ((fill(key, words, dice), fill(value, words, dice)) for key, value in entry.items())
        return {str(key): value for key, value in pairs if value not in ("", None) or key == "article"}
    if isinstance(entry, list):
        return [filled for value in entry if (filled := fill(value, words, dice)) != ""]
    if not isinstance(entry, str):
        return entry
    if "<" in entry:
        entry = CHOICE.sub(lambda found: pick(dice, found[1].split("|")), entry)
    if "$" in entry:
        return BLANK.sub(lambda found: _word(found[1], words), entry)
    return entry == "true" if entry in ("true", "false") else int(entry) if entry.isdigit() else entry


def _word(blank: str, words: Mapping[str, str]) -> str:
    if blank in words:
        return words[blank]
    return capital(words[blank.lower()]) if blank.lower() in words else f"${blank}"


def listed(value: Any) -> list[Any]:
    """One value may stand where a list may."""
    return value if isinstance(value, list) else [value]


def suits(entry: Data, level: int) -> bool:
    """Whether an entry's `levels`, such as `2-5`, include this one."""
    least, _, most = entry.get("levels", "1-10").partition("-")
    return int(least) <= level <= int(most)
