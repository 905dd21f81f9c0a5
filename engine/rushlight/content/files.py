"""Finds the files that people keep in a folder, and reads them as text."""

import io
import json
from pathlib import Path

from rushlight.content.problems import ContentError, FilePlace, Problem

MAX_BYTES = 20_000_000
SUFFIXES = (".yaml", ".yml")


def is_litter(name: str) -> bool:
    """Whether a system or an editor left it there, as macOS does `.DS_Store` and `._notes.yaml`."""
    return name.startswith(".") or name == "__MACOSX"


def files_in(folder: Path, *suffixes: str, pattern: str = "*") -> list[Path]:
    found = (file for file in folder.glob(pattern) if file.suffix.lower() in suffixes and file.is_file())
    own = (file for file in found if not any(map(is_litter, file.relative_to(folder).parts)))
    return sorted(own, key=Path.as_posix)


def yaml_files(folder: Path) -> list[Path]:
    """The heroes and house rules that an adventure's transcripts use are no part of it."""
    return [file for file in files_in(folder, *SUFFIXES, pattern="**/*") if not file.is_relative_to(folder / "tests")]


def place_after(path: str, text: str) -> FilePlace:
    return FilePlace(path, text.count("\n") + 1, len(text.rpartition("\n")[2]) + 1)


def read_text(path: Path) -> str:
    """A user's file, in UTF-8 or UTF-16, or else a located error."""
    place = FilePlace(str(path))
    try:
        if path.stat().st_size <= MAX_BYTES:
            data = path.read_bytes()
            return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        message = f"the file is over the limit of {MAX_BYTES // 10**6} MB."
    except UnicodeDecodeError as error:
        place = place_after(str(path), error.object[: error.start].decode(error.encoding, "replace"))
        message = "this is not UTF-8 text. Save the file with the UTF-8 encoding."
    except OSError as error:
        message = f"cannot read the file: {error.strerror}."
    raise ContentError([Problem(place, message)])
