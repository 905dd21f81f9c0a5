"""The front end for screen readers and pipes: lines of text, with no cursor movement."""

import shutil
import sys
import textwrap
from collections.abc import Iterable

from rushlight.content.text import printable
from rushlight.game.game import Game
from rushlight.narration.prose import Line


def show(lines: Iterable[Line]) -> None:
    """Print lines, wrapped if a person is reading them in a terminal."""
    width = shutil.get_terminal_size().columns - 1 if sys.stdout.isatty() else 0
    for style, text in lines:
        for part in text.split("\n"):
            indent = "    " * part.startswith("  ")
            print(textwrap.fill(part, width, subsequent_indent=indent) if width > 20 and style != "map" else part)
    sys.stdout.flush()


def play_plain(game: Game) -> None:
    show(game.opening.lines)
    while not game.finished:
        print("\n> " if sys.stdin.isatty() else "", end="", flush=True)
        if not (typed := sys.stdin.readline()):
            return
        if not sys.stdin.isatty():
            print(f"\n> {printable(typed.strip()[:2000])}")
        show(game.do(typed.rstrip("\r\n")).lines)
