"""What a command about the game is."""

from collections.abc import Callable

from rushlight.game.session import Session
from rushlight.narration.prose import Line, line
from rushlight.world.action import Action

Aside = Callable[[Session, Action], list[Line]]
ASIDES: dict[str, Aside] = {}


def aside(*verbs: str) -> Callable[[Aside], Aside]:
    def register(answer: Aside) -> Aside:
        ASIDES.update(dict.fromkeys(verbs, answer))
        return answer

    return register


def say(text: str) -> list[Line]:
    return [line("text", text)]
