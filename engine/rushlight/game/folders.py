"""Where a player's own saves, heroes and transcripts go, and safe names for them."""

import os
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from rushlight.content.text import fold, printable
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
    marks: tuple[str, ...] = ()

    @property
    def whereabouts(self) -> str:
        return f"{self.place} ({self.outcome})" if self.outcome else self.place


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
    return next(path for path in paths if not os.path.lexists(path))


def write_text(path: Path, text: str) -> None:
    """Write a new file. If that fails, no part of it is left behind."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None


def find_save(name: str | Path) -> Path:
    """A path, or the name of a save in the saves folder."""
    if Path(name).is_file() or ".." in str(name) or not SAFE_NAME.fullmatch(str(name)):
        return Path(name)
    path = named_file("saves", str(name), SUFFIX)
    return path if path.exists() else Path(name)


def _saved(path: Path, changed: int) -> Saved:
    when = datetime.fromtimestamp(changed // 10**9)
    try:
        chronicle, _ = read_chronicle(path)
    except SaveError:
        return Saved(path, 0, printable(path.stem), "cannot be opened", "", when, named=False)
    turn, hero, place, outcome = chronicle.summary
    return Saved(path, turn, hero, place, outcome, when, chronicle.header.named, tuple(chronicle.header.marks))


def list_saves() -> Iterator[Saved]:
    """Newest first. One that cannot be opened is listed too, so that an older run is never taken for it."""
    changed = {path: path.stat().st_mtime_ns for path in folder("saves").glob(f"*{SUFFIX}") if path.is_file()}
    return (_saved(path, changed[path]) for path in sorted(changed, key=lambda it: (changed[it], it), reverse=True))
