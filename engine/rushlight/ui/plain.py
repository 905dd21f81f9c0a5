"""The front end for screen readers and pipes: lines of text, with no cursor movement."""

import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from rushlight.english.text import fold, printable
from rushlight.heroes.answers import BadAnswer, chosen
from rushlight.narration.prose import Line, line
from rushlight.ui.asking import Enquiry

if TYPE_CHECKING:
    from rushlight.game.game import Game

LONGEST_ECHO = 2000


def show(lines: Iterable[Line]) -> None:
    """Print lines, wrapped if a person is reading them in a terminal."""
    rows = (it.text for it in lines)
    if sys.stdout.isatty():
        from rushlight.ui.wrapping import wrap

        width = max(2, shutil.get_terminal_size().columns - 1)
        rows = (row for it in lines for row in wrap(it, width))
    sys.stdout.write("".join(f"{row}\n" for row in rows))
    sys.stdout.flush()


def _read() -> str:
    """The next line of input, echoed if nobody typed it. Raises EOFError when there is none."""
    typing = sys.stdin.isatty()
    print("\n> " * typing, end="", flush=True)
    if not (typed := sys.stdin.readline()):
        raise EOFError
    if not typing:
        print(f"\n> {printable(typed.strip()[:LONGEST_ECHO])}")
    return typed.rstrip("\r\n")


def ask_plainly(question: Enquiry) -> str:
    show(it for it in question.lines if it.style != "banner")
    if not question.choices:
        show(question.asked)
        return _read()
    show(line("row", f"  {key}. {label}{f': {about}' * bool(about)}") for key, label, about in question.choices)
    show([line("aside", f"(Type a choice's key or name. Enter takes: {question.choices[0].label}.)")])
    by_label = {fold(choice.label): choice.key for choice in question.choices}
    while answer := fold(_read()):
        if any(answer == choice.key for choice in question.choices):
            return answer
        try:
            if answer.isdecimal():
                raise BadAnswer("No choice has that number.")
            return by_label[chosen(answer, dict.fromkeys(by_label, ()))]
        except BadAnswer as fault:
            show([line("refusal", str(fault))])
    return question.choices[0].key


def play_plain(game: "Game") -> None:
    show(game.opening.lines)
    with suppress(EOFError):
        while not game.finished:
            show(game.do(_read()).lines)
