"""Writes the commands that Rushlight suggests, ready to paste into this system's shell."""

import re
import shlex
import sys
from pathlib import Path

PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/+-]+")


def _quoted(argument: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(argument)
    if PLAIN_ON_WINDOWS.fullmatch(argument):
        return argument
    # Double quotes are the only ones that cmd.exe and PowerShell both read. Backslashes before one are doubled.
    return '"' + re.sub(r'(\\*)("|$)', r"\1\1\2\2", argument) + '"'


def command_line(*arguments: str | Path) -> str:
    """`rushlight` with some arguments. A path is never taken for an option."""
    texts = (f"./{it}" if isinstance(it, Path) and str(it).startswith("-") else str(it) for it in arguments)
    return " ".join(["rushlight", *map(_quoted, texts)])
