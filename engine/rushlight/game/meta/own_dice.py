"""The player's own dice, and the seed behind them. They leave the dice of play alone."""

from rushlight.dice.expression import report_roll
from rushlight.dice.stream import Stream
from rushlight.english.text import fold
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration.prose import Line, line
from rushlight.world.action import Action
from rushlight.world.events import Refusal

ORACLE = (
    "No, and worse",
    "No",
    "No, but there is a silver lining",
    "Yes, but at a price",
    "Yes",
    "Yes, and more besides",
)


def _own_dice(game: Session) -> Stream:
    game.player.own_rolls += 1
    return Stream(game.run.seed, "roll", str(game.player.own_rolls))


@aside("roll")
def _roll(game: Session, act: Action) -> list[Line]:
    try:
        return say(report_roll(act.text or "d20", _own_dice(game)))
    except ValueError as fault:
        raise Refusal("{Why}.", why=str(fault)) from None


@aside("oracle")
def _oracle(game: Session, act: Action) -> list[Line]:
    """A d6: the better of two if the answer is likely to be yes, and the worse if unlikely."""
    dice, said = _own_dice(game), fold(act.text)
    faces = [dice.roll(6) for _ in range(1 + ("likely" in said))]
    face = min(faces) if "unlikely" in said else max(faces)
    return [line("text", f"{ORACLE[face - 1]}."), line("dice", f"  oracle {', '.join(map(str, faces))}")]


@aside("seed")
def _seed(game: Session, act: Action) -> list[Line]:
    command = game.chronicle.header.command
    return say(f"The seed is {game.run.seed}." + (f" To play this dungeon again: {command}" if command else ""))
