"""Where a player's own files go."""

import os
from pathlib import Path

from platformdirs import user_data_path


def folder(kind: str) -> Path:
    """The folder for `saves`, `heroes`, `transcripts` or `bookmarks`; or the file `tables.yaml`."""
    return Path(os.environ.get("RUSHLIGHT_HOME") or user_data_path("rushlight", appauthor=False)) / kind
