"""The questions asked before play, in a form that the full screen and plain lines can both put."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rushlight.narration.prose import Line

BACK = "b"


class Choice(NamedTuple):
    key: str
    label: str
    about: str = ""


class Enquiry(NamedTuple):
    """With choices, it is answered by one's key, and the first is the default. Without, it takes any line."""

    lines: Sequence[Line]
    choices: Sequence[Choice] = ()
    asked: Sequence[Line] = ()  # stays beside the prompt, however long the lines are
    words: Sequence[str] = ()  # for completion


Ask = Callable[[Enquiry], str]  # raises EOFError when the player leaves
