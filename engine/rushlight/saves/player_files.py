"""Names, finds and lists the files in a player's own folder."""

import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rushlight.content.files import files_in
from rushlight.english.text import fold, printable
from rushlight.output import free_name, is_portable, slug
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.save_file import SaveError
from rushlight.user_folder import folder

SUFFIX = ".rush"
LONGEST_NAME = 60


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


def _as_typed(name: str, suffix: str) -> str:
    return fold(name.strip('"“”')).removesuffix(suffix)


def named_file(kind: str, name: str, suffix: str) -> Path:
    """The file that a typed name stands for. A name is never a path, and is one that every system allows."""
    name = _as_typed(name, suffix)
    is_plain = slug(name) and len(name) <= LONGEST_NAME and name[0] not in ".-~" and ".." not in name
    if not is_plain or not is_portable(f"a{name}{suffix}"):
        raise SaveError(f"A name is up to {LONGEST_NAME} letters, digits, spaces and dashes, with no slashes.")
    if not is_portable(f"{name.partition('.')[0].strip()}{suffix}"):
        raise SaveError(f'Windows keeps the name "{name}" for a device, so no file can have it. Choose another.')
    return folder(kind) / f"{name}{suffix}"


def fresh_file(kind: str, about: str, suffix: str) -> Path:
    """A file that does not exist yet, named for what it is about and the time."""
    stem = f"{slug(about)}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}".lstrip("-")
    return free_name(folder(kind) / f"{stem}{suffix}")


def save_files() -> list[Path]:
    """Newest first."""
    return sorted(files_in(folder("saves"), SUFFIX), key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)


def save_called(name: str) -> Path | None:
    """One in the saves folder, however its file's name is spelt."""
    alike = [path for path in save_files() if fold(path.stem) == _as_typed(name, SUFFIX)]
    return max(alike, key=lambda path: path.stem == name, default=None)


def find_save(name: str | Path) -> Path:
    """A path, or the name of a save in the saves folder."""
    return Path(name) if Path(name).is_file() else save_called(str(name)) or Path(name)


def describe(path: Path) -> Saved:
    when = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        chronicle, _ = read_chronicle(path)
    except SaveError:
        return Saved(path, 0, printable(path.stem), "cannot be opened", "", when, named=False)
    turn, hero, place, outcome = chronicle.summary
    return Saved(path, turn, hero, place, outcome, when, chronicle.header.named, tuple(chronicle.header.marks))


def list_saves() -> Iterator[Saved]:
    """Newest first. One that cannot be opened is listed too, so that an older run is never taken for it."""
    return map(describe, save_files())
