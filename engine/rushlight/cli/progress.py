"""Shows what a long piece of work is doing, on standard error. Quick work shows nothing."""

import sys
from time import monotonic

import click

from rushlight.english.text import printable

PATIENCE = 1.0  # seconds before anything is shown
IN_A_TERMINAL, IN_A_LOG = 0.1, 5.0  # seconds between reports
CLEAR_LINE = "\r\x1b[K"


class ProgressLine:
    """In a terminal it is one line that is written over, and is gone when the work is."""

    def __init__(self) -> None:
        self.is_a_terminal, self.has_shown = sys.stderr.isatty(), False
        self.due = monotonic() + (PATIENCE if self.is_a_terminal else IN_A_LOG)

    def __call__(self, doing: str) -> None:
        if monotonic() < self.due:
            return
        self.due, self.has_shown = monotonic() + (IN_A_TERMINAL if self.is_a_terminal else IN_A_LOG), True
        text = printable(doing.replace("\n", " "))[:76] + "..."
        click.echo(CLEAR_LINE + text if self.is_a_terminal else text, err=True, nl=not self.is_a_terminal)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *error: object) -> None:
        if self.has_shown and self.is_a_terminal:
            click.echo(CLEAR_LINE, err=True, nl=False)
