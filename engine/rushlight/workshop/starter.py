"""Writes a new adventure for an author to start from."""

import json
from pathlib import Path

from rushlight.content.files import SUFFIXES, yaml_files
from rushlight.content.problems import ContentError, FilePlace, Problem
from rushlight.english.text import capital, printable
from rushlight.output import write_whole
from rushlight.workshop.schema import adventure_schema

SCHEMA_FILE = "rushlight.schema.json"


def write_starter(path: Path) -> Path:
    """Write the adventure to a `.yaml` file or into a folder, overwriting nothing, and return the file."""
    single = path.suffix.lower() in SUFFIXES
    file = path if single else path / "adventure.yaml"
    if path.is_symlink() or (path.exists() and (single or not path.is_dir() or yaml_files(path))):
        what = "this folder has an adventure in it already" if path.is_dir() and not single else "this exists already"
        raise ContentError([Problem(FilePlace(str(path)), f"{what}, and nothing was changed. Choose another name.")])
    words = (path.stem if single else path.resolve().name).replace("-", " ").replace("_", " ").split()
    title = json.dumps(printable(" ".join(map(capital, words))) or "The Barrow", ensure_ascii=False)
    text = Path(__file__).with_suffix(".yaml").read_text("utf-8").replace("title: The Barrow", f"title: {title}", 1)
    schema = file.with_name(SCHEMA_FILE)
    if not schema.exists() and not schema.is_symlink():
        write_whole(schema, adventure_schema())
    write_whole(file, text)  # last, so that after any failure the same command can be tried again
    return file
