"""Remembers on this machine where a `--dev` run's adventure is, so that its save need name no folder."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from rushlight.output import write_whole
from rushlight.user_folder import folder


def mark(source: str) -> str:
    """What a save holds in place of a whole path: the file's name, and the key to a bookmark."""
    path = Path(source)
    if not path.is_absolute():
        return source
    key = sha256(os.fsencode(path)).hexdigest()[:16]
    with suppress(OSError):  # it is there already, or else `reload` will look in the current folder
        write_whole(folder("bookmarks") / key, os.fsencode(path))
    return f"{path.name}\t{key}"


def follow(marked: str) -> str:
    """The whole path again. On another machine there is only the file's name."""
    name, _, key = marked.partition("\t")
    with suppress(OSError):
        if key.isalnum():
            return os.fsdecode((folder("bookmarks") / key).read_bytes())
    return name
