"""What belongs to the player and not to the world, so that undo leaves it alone."""

from collections.abc import Mapping

from rushlight.parser.memory import Memory
from rushlight.world.records import Record


class PlayerState(Record, prefix="desk"):
    notes: tuple[str, ...] = ()
    answers: tuple[tuple[int, str, str], ...] = ()  # of the oracle and of tables: when, the question and the answer
    tips_on: bool = True
    tips_seen: tuple[str, ...] = ()
    hints_given: Mapping[str, int] = {}
    brief: bool = False
    own_rolls: int = 0
    stock_replies: int = 0  # lines that got nothing else; `report` finds them by the entries that change this


PLAYER_RECORDS = (PlayerState, Memory)
