"""Proves that an adventure can be won, taking every roll that can succeed as won."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.workshop.proof.model.logic import Budget, OutOfBounds
from rushlight.workshop.proof.model.puzzle import Puzzle, build_puzzle
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.harmless_progress import Leg
from rushlight.workshop.proof.search.pruning import pruned_puzzle
from rushlight.workshop.proof.search.route_finding import needed, race, rehearse
from rushlight.workshop.proof.search.timed_walk import Goal, Route, RouteStep, TimedWalk

__all__ = ["Goal", "Proof", "Prover", "Route", "RouteStep", "prove", "winning_routes"]

WORK = 300_000  # moves tried, in each of a check's searches
WORK_PER_ROOM = 200
GLANCE = 3_000  # moves tried, for all the other winning endings together
SMALL_PUZZLE = 300  # moves. A bigger one takes too long even to lay out again.


class Proof(NamedTuple):
    verdict: str  # proven, impossible, too slow (for its timers) or not proven
    route: Route = ()
    ending: int | None = None  # the index of the ending that the route reaches
    doubts: tuple[str, ...] = ()  # where it is not proven, though the search ended: what a win hangs on


class Prover:
    """`traits` are the party's classes, cultures and races. Without them, a route relies on none."""

    def __init__(self, adventure: Adventure, traits: Collection[str] | None = None, gifted: bool = False) -> None:
        self.adventure, self.traits, self.gifted = adventure, traits, gifted
        self.wins = [index for index, ending in enumerate(adventure.file.endings) if ending.win]
        self.last: tuple[Search, Leg] | None = None  # the latest search, and its first leg
        self.won: TimedWalk | None = None  # the latest route, as it was walked

    def budget(self) -> Budget:
        return Budget(WORK + WORK_PER_ROOM * len(self.adventure.rooms))

    @cached_property
    def puzzle(self) -> Puzzle:
        return build_puzzle(self.adventure, self.budget(), self.traits, self.gifted)

    @cached_property
    def _plain(self) -> Puzzle:
        return pruned_puzzle(self.puzzle, self.budget())

    def prove(self, ending: int | None = None) -> Proof:
        """Look for a route to any winning ending, or to the one at an index."""
        goals = [index for index in self.wins if ending in (None, index)]
        try:
            search = Search(self._plain, goals, self.budget())
            first = search.begin()
            self.last = (search, first)
            if (legs := search.win(first.stage)) is None:
                return self._with_luck(goals, self.budget())
            won = rehearse(search, [event for leg in (first, *legs) for event in leg.events]) or race(search)
        except OutOfBounds:
            return Proof("not proven")
        self.won = won
        return Proof("proven", tuple(won.steps), won.ending) if won else Proof("too slow")

    def ruled_out(self, endings: list[int]) -> Iterator[int]:
        """Those endings that a short search shows cannot come, with any luck."""
        budget = Budget(GLANCE)
        with suppress(OutOfBounds):
            for ending in endings if len(self.puzzle.moves) <= SMALL_PUZZLE else ():
                if self._with_luck([ending], budget).verdict == "impossible":
                    yield ending

    def _with_luck(self, goals: list[int], budget: Budget) -> Proof:
        """Before calling a win impossible, grant all that no party can count on."""
        search = Search(pruned_puzzle(self.puzzle, budget, lucky=True), goals, budget, failing=True)
        first = search.begin()
        if (legs := search.win(first.stage)) is None:
            stretches = self.puzzle.scripts.stretches
            if stretches and Prover(self.adventure, self.traits, gifted=True)._with_luck(goals, budget).doubts:
                return Proof("not proven", doubts=(f"someone can meet a target of {min(stretches)} or more",))
            return Proof("impossible")
        events = [event for leg in (first, *legs) for event in leg.events]
        plan = needed(events) + [event for event in events if event.move.to]
        doubts = [fact[1] for event in plan for fact in event.reads if fact[0] == "if"]
        doubts += [f'the roll for "{event.move.deed.command}" is lost' for event in plan if event.move.failed]
        return Proof("not proven", doubts=tuple(dict.fromkeys(doubts)) or ("the dice fall just so",))


def prove(adventure: Adventure, ending: int | None = None, traits: Collection[str] | None = None) -> Proof:
    return Prover(adventure, traits).prove(ending)


def winning_routes(adventure: Adventure, traits: Collection[str] | None = None) -> dict[int, Route]:
    """A route to each winning ending that has one, by the ending's index."""
    prover = Prover(adventure, traits)
    return {index: proof.route for index in prover.wins if (proof := prover.prove(index)).verdict == "proven"}
