"""Writes heroes as hero files, and keeps them in a folder."""

import os
from pathlib import Path

import yaml

from rushlight.content.files import SUFFIXES, files_in
from rushlight.content.problems import ContentError, Problem, raise_errors
from rushlight.content.ruleset import HeroSheet
from rushlight.content.shapes import Shape
from rushlight.content.source import read_source
from rushlight.content.validation import validate
from rushlight.content.values import ATTRIBUTES
from rushlight.output import is_portable, numbered, slug, write_whole

HEADING = "# A Rushlight hero. Scores are final: culture and race are already in them.\n"
ALWAYS_WRITTEN = ("gear", "spells")


def hero_text(sheet: HeroSheet) -> str:
    """The text of a hero file."""
    fields = sheet.model_dump(mode="json", by_alias=True)
    data = {key: value for key, value in fields.items() if value or key in ALWAYS_WRITTEN}
    data["scores"] = {attribute: sheet.scores[attribute] for attribute in ATTRIBUTES}
    data |= {key: data[key][0] for key in ("coins", "bank") if len(data.get(key, ())) == 1}
    return HEADING + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _read(path: Path) -> HeroSheet | None:
    """The sheet in a file, if it is a sound one."""
    problems: list[Problem] = []
    try:
        sheet = validate(HeroSheet, read_source(path, problems, Shape(HeroSheet)), problems) if path.is_file() else None
        raise_errors(problems)
    except ContentError:
        return None
    return sheet


def keep_hero(sheet: HeroSheet, folder: Path) -> Path:
    """Write a hero to a new file named after them, unless one in the folder already holds this very sheet."""
    stem = slug(sheet.name) or "hero"
    paths = numbered(folder / (f"{stem}.yaml" if is_portable(f"{stem}.yaml") else f"{stem}-hero.yaml"))
    path = next(path for path in paths if not os.path.lexists(path) or _read(path) == sheet)
    if not path.exists():
        write_whole(path, hero_text(sheet))
    return path


def kept_heroes(folder: Path) -> dict[Path, HeroSheet]:
    """The heroes in a folder, by file, in order. Files that are not hero files are passed over."""
    sheets = {path: _read(path) for path in sorted(files_in(folder, *SUFFIXES), key=lambda path: path.stem)}
    return {path: sheet for path, sheet in sheets.items() if sheet}
