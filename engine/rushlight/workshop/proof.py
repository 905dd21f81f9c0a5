"""Proves that an adventure can be won, taking every roll that can succeed as won."""

from collections.abc import Collection
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.workshop.puzzle.logic import Budget, OutOfBounds
from rushlight.workshop.puzzle.moves import build_puzzle
from rushlight.workshop.puzzle.routes import Goal, Route, Step, race, rehearse
from rushlight.workshop.puzzle.search import Search
from rushlight.workshop.puzzle.slicing import sliced

__all__ = ["Goal", "Proof", "Route", "Step", "prove", "winning_routes"]

WORK = 300_000
WORK_PER_ROOM = 400


class Proof(NamedTuple):
    verdict: str  # proven, impossible or not proven
    route: Route = ()
    ending: int | None = None  # the index of the ending that the route reaches


def prove(adventure: Adventure, ending: int | None = None, traits: Collection[str] | None = None) -> Proof:
    """Look for a route to any winning ending, or to the one at an index.

    `traits` are the party's classes, cultures and races. Without them, the route relies on none.
    """
    budget = Budget(WORK + WORK_PER_ROOM * len(adventure.rooms))
    goals = [index for index, it in enumerate(adventure.file.endings) if it.win and ending in (None, index)]
    try:
        search = Search(sliced(build_puzzle(adventure, budget, traits), budget), goals, budget)
        first = search.begin()
        if (legs := search.win(first.stage)) is None:
            return Proof("impossible")
        won = rehearse(search, [event for leg in (first, *legs) for event in leg.events]) or race(search)
    except OutOfBounds:
        return Proof("not proven")
    return Proof("proven", tuple(won.steps), won.ending) if won else Proof("not proven")


def winning_routes(adventure: Adventure, traits: Collection[str] | None = None) -> dict[int, Route]:
    """A route to each winning ending that has one, by the ending's index."""
    endings = [index for index, it in enumerate(adventure.file.endings) if it.win]
    return {index: proof.route for index in endings if (proof := prove(adventure, index, traits)).route}
