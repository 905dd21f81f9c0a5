"""Where a player's own saves, heroes and transcripts go, and safe names for them."""

import os
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from rushlight.content.text import fold
from rushlight.game.chronicle import read_chronicle
from rushlight.game.savefile import SaveError

SUFFIX = ".rush"
SAFE_NAME = re.compile(r"\w[\w ,.'-]{0,59}")


class Saved(NamedTuple):
    path: Path
    turn: int
    hero: str
    place: str
    outcome: str
    when: datetime
    named: bool


def folder(kind: str) -> Path:
    """The folder for `saves`, `heroes` or `transcripts`."""
    return Path(os.environ.get("RUSHLIGHT_HOME") or user_data_path("rushlight", appauthor=False)) / kind


def named_file(kind: str, name: str, suffix: str) -> Path:
    """The file that a typed name stands for. A name is never a path."""
    name = fold(name.strip('"“”')).removesuffix(suffix)
    if not SAFE_NAME.fullmatch(name) or ".." in name:
        raise SaveError("A name is up to 60 letters, digits, spaces and dashes, with no slashes.")
    return folder(kind) / f"{name}{suffix}"


def fresh_file(kind: str, about: str, suffix: str) -> Path:
    """A file that does not exist yet, named for what it is about and the time."""
    slug = "-".join(re.findall(r"\w+", fold(about)))[:40]
    stem = f"{slug}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}".lstrip("-")
    paths = (folder(kind) / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def find_save(name: str | Path) -> Path:
    """A path, or the name of a save in the saves folder."""
    if Path(name).exists() or not SAFE_NAME.fullmatch(str(name)):
        return Path(name)
    path = named_file("saves", str(name), SUFFIX)
    return path if path.exists() else Path(name)


def list_saves() -> Iterator[Saved]:
    """The saves that can be read, newest first."""
    for path in sorted(folder("saves").glob(f"*{SUFFIX}"), key=lambda path: path.lstat().st_mtime_ns, reverse=True):
        try:
            chronicle, _ = read_chronicle(path)
        except SaveError:
            continue
        turn, hero, place, outcome = next(chronicle.entries(backwards=True))[1].summary
        yield Saved(
            path, turn, hero, place, outcome, datetime.fromtimestamp(path.stat().st_mtime), chronicle.header.named
        )
