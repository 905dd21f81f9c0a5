"""Writes heroes as hero files, and keeps them in a folder."""

import re
from pathlib import Path

import yaml

from rushlight.content.problems import ContentError, Problem, raise_errors
from rushlight.content.ruleset import HeroSheet
from rushlight.content.source import read_source
from rushlight.content.text import fold
from rushlight.content.validation import validate
from rushlight.content.values import ATTRIBUTES

HEADING = "# A Rushlight hero. Scores are final: culture and race are already in them.\n"
ALWAYS_WRITTEN = ("gear", "spells")
LONGEST_STEM = 40
# Windows takes these for devices, whatever follows the dot.
DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\w")


def hero_text(sheet: HeroSheet) -> str:
    """The text of a hero file."""
    fields = sheet.model_dump(mode="json", by_alias=True)
    data = {key: value for key, value in fields.items() if value or key in ALWAYS_WRITTEN}
    data["scores"] = {attribute: sheet.scores[attribute] for attribute in ATTRIBUTES}
    if len(sheet.coins) == 1:
        data["coins"] = sheet.coins[0]
    return HEADING + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _read(path: Path) -> HeroSheet | None:
    """The sheet in a file, if it is a sound one."""
    problems: list[Problem] = []
    try:
        sheet = validate(HeroSheet, read_source(path, problems), problems) if path.is_file() else None
        raise_errors(problems)
    except ContentError:
        return None
    return sheet


def keep_hero(sheet: HeroSheet, folder: Path) -> Path:
    """Write a hero to a new file named after them, unless one in the folder already holds this very sheet."""
    stem = "-".join(re.findall(r"\w+", fold(sheet.name)))[:LONGEST_STEM].rstrip("-") or "hero"
    stem += "-hero" if DEVICE.fullmatch(stem) else ""
    folder.mkdir(parents=True, exist_ok=True)
    path, number = folder / f"{stem}.yaml", 1
    while _read(path) != sheet:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(hero_text(sheet))
            break
        except FileExistsError:
            number += 1
            path = folder / f"{stem}-{number}.yaml"
    return path


def kept_heroes(folder: Path) -> dict[Path, HeroSheet]:
    """The heroes in a folder, by file, in order. Files that are not hero files are passed over."""
    sheets = {path: _read(path) for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem)}
    return {path: sheet for path, sheet in sheets.items() if sheet}
