"""Proves that an adventure can be won: the search proposes a route, and the real game is won with it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.workshop.proof.confirm.other_routes import other_walks
from rushlight.workshop.proof.confirm.parties import Confirmer, ready_made_parties
from rushlight.workshop.proof.confirm.playthrough import Party, Setback
from rushlight.workshop.proof.model.moves import Budget, OutOfBounds
from rushlight.workshop.proof.model.puzzle import Puzzle, build_puzzle
from rushlight.workshop.proof.route import Route
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.lucky_wins import Doubts, hasty_win, is_plainly_unwinnable, lucky_route, lucky_win
from rushlight.workshop.proof.search.pruning import pruned_puzzles
from rushlight.workshop.proof.search.route_finding import RouteFinder
from rushlight.workshop.proof.search.states import SettledState
from rushlight.workshop.proof.search.timed_walk import TimedWalk

WORK = 300_000  # moves tried, in each of a check's searches
WORK_PER_ROOM = 200
QUICK_LOOK = 3_000  # moves tried, for all the other winning endings together
SMALL_PUZZLE = 300  # moves. A bigger one takes too long even to lay out again.

WinFinder = Callable[[Puzzle, Collection[int], Budget], Doubts]


class Verdict(StrEnum):
    PROVEN = "proven"
    IMPOSSIBLE = "impossible"
    TOO_SLOW = "too slow"  # for its timers
    NOT_PROVEN = "not proven"


class Proof(NamedTuple):
    """Where it is not proven and has neither doubts nor a setback, the search reached its bound."""

    verdict: Verdict
    route: Route = ()  # as it was played and won
    ending: int | None = None  # the index of the ending that the route reaches
    party: Party = Party()  # that won with it
    doubts: Doubts = ()  # what the only win found hangs on
    proposal: Route = ()  # a route that was found, and did not win when played
    setback: Setback | None = None  # where the game parted from it
    guesses: tuple[str, ...] = ()  # no win was found, but the model follows these only roughly


class Prover:
    """`traits` are the party's classes, cultures and races. Without them, a route relies on none."""

    def __init__(
        self, adventure: Adventure, traits: Collection[str] | None = None, parties: Sequence[Party] = ()
    ) -> None:
        self.adventure, self.traits = adventure, traits
        self.parties = parties or ready_made_parties(adventure)
        self.wins = [index for index, ending in enumerate(adventure.file.endings) if ending.win]
        # What the latest proof came to, for explaining it and for finding dead ends.
        self.search: Search | None = None
        self.first_state: SettledState | None = None
        self.winning_walk: TimedWalk | None = None

    def budget(self) -> Budget:
        return Budget(WORK + WORK_PER_ROOM * len(self.adventure.rooms))

    @cached_property
    def puzzle(self) -> Puzzle:
        return build_puzzle(self.adventure, self.budget(), self.traits)

    @cached_property
    def with_long_shots(self) -> Puzzle:
        """Nothing is called impossible unless it is so in this one."""
        return build_puzzle(self.adventure, self.budget(), self.traits, long_shots=True)

    @cached_property
    def with_a_gifted_party(self) -> Puzzle:
        if not self.with_long_shots.scripts.stretches:
            return self.with_long_shots
        return build_puzzle(self.adventure, self.budget(), self.traits, long_shots=True, gifted=True)

    @property
    def guesses(self) -> tuple[str, ...]:
        """What the adventure has that the model follows only roughly. With any, nothing is called impossible."""
        return tuple(self.puzzle.scripts.guesses | self.with_long_shots.scripts.guesses)

    @cached_property
    def _pruned(self) -> Puzzle:
        return pruned_puzzles(self.puzzle, self.budget())[0]

    def prove(self, ending: int | None = None) -> Proof:
        """Look for a route to any winning ending, or to the one at an index."""
        try:
            proof = self._prove([index for index in self.wins if ending in (None, index)])
            if proof.verdict in (Verdict.IMPOSSIBLE, Verdict.TOO_SLOW) and self.guesses:
                return Proof(Verdict.NOT_PROVEN, guesses=self.guesses)
            return proof
        except OutOfBounds:
            return Proof(Verdict.NOT_PROVEN)

    def _prove(self, goals: list[int]) -> Proof:
        search = Search(self._pruned, goals, self.budget())
        first = search.begin()
        self.search, self.first_state, self.winning_walk = search, first.state, None
        moves = search.winning_moves(first)
        if moves is None and self.puzzle.scripts.guesses:
            return Proof(Verdict.NOT_PROVEN, guesses=tuple(self.puzzle.scripts.guesses))
        if moves is None:
            if is_plainly_unwinnable(self.with_a_gifted_party, goals, self.budget()):
                return Proof(Verdict.IMPOSSIBLE)
            doubts = self._doubts(lucky_win, goals)
            return Proof(Verdict.NOT_PROVEN if doubts else Verdict.IMPOSSIBLE, doubts=doubts)
        finder = RouteFinder(search, moves)
        walk = finder.best_walk()
        if walk is None:
            doubts = self._doubts(hasty_win, goals)
            return Proof(Verdict.NOT_PROVEN if doubts else Verdict.TOO_SLOW, doubts=doubts)
        return self._confirm(finder, walk)

    def _confirm(self, finder: RouteFinder, first_walk: TimedWalk) -> Proof:
        confirmer = Confirmer(self.adventure, self.parties, finder.search.goals)
        with suppress(OutOfBounds):
            for walk in chain([first_walk], other_walks(finder, first_walk, confirmer, self.budget())):
                if win := confirmer.confirm(tuple(walk.steps)):
                    self.winning_walk = walk
                    return Proof(Verdict.PROVEN, win.route, win.ending, win.party)
        return Proof(Verdict.NOT_PROVEN, proposal=tuple(first_walk.steps), setback=confirmer.first_setback)

    def _doubts(self, find_win: WinFinder, goals: list[int]) -> Doubts:
        """What it would take to win. The plainer puzzles go first, since they give the plainer reasons."""
        budget = self.budget()
        if doubts := find_win(self.puzzle, goals, budget) or find_win(self.with_long_shots, goals, budget):
            return doubts
        stretches = self.with_long_shots.scripts.stretches
        if stretches and find_win(self.with_a_gifted_party, goals, budget):
            return (f"someone can meet a target of {min(stretches)} or more",)
        return ()

    def doubtful_route(self, ending: int) -> Route:
        """For an ending whose proof has doubts: the route that might win, with luck."""
        with suppress(OutOfBounds):
            return lucky_route(self.with_long_shots, [ending], self.budget())
        return ()

    def ruled_out(self, endings: list[int]) -> Iterator[int]:
        """Those endings that a short search shows cannot come, with any luck."""
        if len(self.puzzle.moves) > SMALL_PUZZLE:
            return
        budget = Budget(QUICK_LOOK)
        with suppress(OutOfBounds):
            for ending in endings:
                if lucky_win(self.puzzle, [ending], budget):
                    continue
                if not lucky_win(self.with_a_gifted_party, [ending], budget) and not self.guesses:
                    yield ending


def prove(adventure: Adventure, ending: int | None = None, traits: Collection[str] | None = None) -> Proof:
    return Prover(adventure, traits).prove(ending)


def winning_routes(adventure: Adventure, traits: Collection[str] | None = None) -> dict[int, Route]:
    """A route to each winning ending that has one, by the ending's index."""
    prover = Prover(adventure, traits)
    proofs = {index: prover.prove(index) for index in prover.wins}
    return {index: proof.route for index, proof in proofs.items() if proof.verdict == Verdict.PROVEN}
