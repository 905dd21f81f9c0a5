"""Turns a map exported by Watabou's One Page Dungeon or by donjon into an adventure's data."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from rushlight.content.files import read_text
from rushlight.content.problems import ContentError, FilePlace, Problem
from rushlight.dungeons.maps import donjon, prose, watabou
from rushlight.dungeons.maps.donjon_export import DonjonMap
from rushlight.dungeons.tables import Data

MOST_FAULTS = 10


class Imported(NamedTuple):
    data: Data
    notes: list[str]  # what could not be carried over


def _read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg.removesuffix(' at')}). Export the map again, as JSON."
        raise ContentError([Problem(FilePlace(str(path), error.lineno, error.colno), message)]) from None
    except (RecursionError, ValueError):
        message = "this JSON is nested too deep, or has too long a number, to be a map."
        raise ContentError([Problem(FilePlace(str(path)), message)]) from None


def _faults(error: ValueError) -> list[str]:
    if not isinstance(error, ValidationError):
        return [str(error)]
    faults = []
    for fault in error.errors()[:MOST_FAULTS]:
        where = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
        what = "should be an object" if fault["type"] == "model_type" else fault["msg"].partition(" ")[2]
        faults.append(f"{where} is missing" if fault["type"] == "missing" else f"{where} {what}")
    return faults


def import_map(path: Path, seed: str, level: int | None = None) -> Imported:
    """The adventure for a map, stocked for `level`: by default the map's own, or else 1. Raises ContentError."""
    export = _read_json(path)
    keys = export.keys() if isinstance(export, dict) else set()
    tool = "Watabou" if keys & {"rects", "columns"} else "donjon" if keys & {"cell_bit", "corridor_features"} else ""
    if not tool:
        message = "this JSON is not a map from Watabou's One Page Dungeon or from donjon. Export one from either."
        raise ContentError([Problem(FilePlace(str(path)), message)])
    try:
        if tool == "Watabou":
            draft = watabou.convert(watabou.WatabouMap.model_validate(export), seed, level)
        else:
            draft = donjon.convert(DonjonMap.model_validate(export), seed, level)
    except ValueError as error:
        messages = (f"this {tool} export is damaged: {fault}. Export the map again." for fault in _faults(error))
        raise ContentError(Problem(FilePlace(str(path)), message) for message in messages) from None
    return Imported(prose.restored(draft.finish()), [note.translate(prose.SHOW_SIGNS) for note in draft.notes])
