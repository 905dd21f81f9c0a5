"""The states that a search comes to, the ways between them, and which of the moves made a win really needs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rushlight.script.logic import Fact
from rushlight.workshop.proof.model.moves import Move, Trial, Values

REACHED = "reach"


class MadeMove(NamedTuple):
    """A move that the search made, with the facts that it leant on and those that it changed."""

    move: Move
    room: str
    reads: list[Fact]
    writes: Values
    chosen: bool = False  # it was a decision, and not harmless progress


class Decision(NamedTuple):
    move: Move
    room: str
    gains: bool


@dataclass(eq=False)
class SettledState:
    """A state in which nothing harmless is left to do, and the party can go freely among some rooms."""

    values: Values
    rooms: dict[str, None]
    decisions: list[Decision] = field(default_factory=list)
    ending: int | None = None
    progress: int = 0
    winnable: bool | None = None  # None until that is known
    legs: dict[Decision, "Leg | None"] = field(default_factory=dict)  # of the decisions that have been followed


class Peril(NamedTuple):
    """A move that may do harm, at the moment when it first could be made."""

    moves_before: int
    made: MadeMove


class Leg(NamedTuple):
    """The way from one settled state to the next."""

    moves: list[MadeMove]
    state: SettledState
    perils: dict[Move, Peril]


def reaching(room: str) -> Fact:
    """What a walk writes and a move in that room reads, so that one is seen to lean on the other."""
    return (REACHED, room)


def made_move(trial: Trial, chosen: bool = False) -> MadeMove:
    writes = {change.fact: new for change, old, new in trial.made if old != new}
    if trial.room != trial.origin:
        writes[reaching(trial.room)] = 1
    return MadeMove(trial.move, trial.origin, [*trial.reads, reaching(trial.origin)], writes, chosen)


def needed(moves: list[MadeMove], keep_decisions: bool = False) -> list[MadeMove]:
    """The last move, and those that it leans on. Walks that only get somewhere are left to be found again."""
    plan, facts_needed = [moves[-1]], set(moves[-1].reads)
    for made in reversed(moves[:-1]):
        used = facts_needed.intersection(made.writes)
        if not used and not (keep_decisions and made.chosen):
            continue
        facts_needed -= used
        facts_needed.update(made.reads)
        writes = {fact: value for fact, value in made.writes.items() if fact in used and fact[0] != REACHED}
        if writes or made.chosen or not made.move.to:
            plan.append(made._replace(writes=writes))
    return plan[::-1]
