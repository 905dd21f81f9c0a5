"""Finds the grammars and adventures that ship with Rushlight."""

from pathlib import Path


def bundled(folder: str) -> Path:
    """A data folder: inside the package in a wheel, beside `engine/` in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parents[1] / folder
