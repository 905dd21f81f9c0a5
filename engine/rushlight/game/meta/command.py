"""What a command about the game is. None takes time, or draws on the dice of play."""

from collections.abc import Callable
from typing import NamedTuple

from rushlight.game.session import Session
from rushlight.narration.prose import Line, line
from rushlight.world.action import Action

Answer = Callable[[Session, Action], list[Line]]


class MetaCommand(NamedTuple):
    verbs: tuple[str, ...]
    answer: Answer


def aside(*verbs: str) -> Callable[[Answer], MetaCommand]:
    """Make a function the answer to verbs that the verb table marks `aside`."""
    return lambda answer: MetaCommand(verbs, answer)


def say(text: str) -> list[Line]:
    return [line("text", text)]
