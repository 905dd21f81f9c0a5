"""Proves that an adventure can be won: the search proposes a route, and the real game is won with it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.workshop.proof.confirm.parties import Confirmer, ready_made_parties
from rushlight.workshop.proof.confirm.playthrough import Party, Setback
from rushlight.workshop.proof.model.moves import Budget, OutOfBounds
from rushlight.workshop.proof.model.puzzle import Puzzle, build_puzzle
from rushlight.workshop.proof.route import Route, RouteStep
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.harmless_progress import Leg, MadeMove
from rushlight.workshop.proof.search.pruning import pruned_puzzle
from rushlight.workshop.proof.search.route_finding import needed, race, rehearse, sneaking_walk
from rushlight.workshop.proof.search.timed_walk import TimedWalk

WORK = 300_000  # moves tried, in each of a check's searches
WORK_PER_ROOM = 200
GLANCE = 3_000  # moves tried, for all the other winning endings together
SMALL_PUZZLE = 300  # moves. A bigger one takes too long even to lay out again.
MOST_DETOURS = 8  # searches for another route, each without a step that has let one down


class Verdict(StrEnum):
    PROVEN = "proven"
    IMPOSSIBLE = "impossible"
    TOO_SLOW = "too slow"  # for its timers
    NOT_PROVEN = "not proven"


class Proof(NamedTuple):
    verdict: Verdict
    route: Route = ()  # as it was played and won
    ending: int | None = None  # the index of the ending that the route reaches
    party: Party = Party()  # that won with it
    doubts: tuple[str, ...] = ()  # where it is not proven: what the only win found hangs on
    setback: Setback | None = None  # or where the game parted from the route that was found
    proposal: Route = ()  # which is this one


class Prover:
    """`traits` are the party's classes, cultures and races. Without them, a route relies on none."""

    def __init__(
        self,
        adventure: Adventure,
        traits: Collection[str] | None = None,
        parties: Sequence[Party] = (),
        gifted: bool = False,
    ) -> None:
        self.adventure, self.traits, self.gifted = adventure, traits, gifted
        self.parties = parties or ready_made_parties(adventure)
        self.wins = [index for index, ending in enumerate(adventure.file.endings) if ending.win]
        self.last: tuple[Search, Leg] | None = None  # the latest search, and its first leg
        self.won: TimedWalk | None = None  # the latest route that won, as the search walked it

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
            if (moves := _winning_moves(search, first)) is None:
                return self._with_luck(goals, self.budget())
            walk = rehearse(search, moves) or race(search)
        except OutOfBounds:
            return Proof(Verdict.NOT_PROVEN)
        return self._confirm(search, moves, walk) if walk else Proof(Verdict.TOO_SLOW)

    def _confirm(self, search: Search, moves: list[MadeMove], first_walk: TimedWalk) -> Proof:
        confirmer = Confirmer(self.adventure, self.parties, list(search.goals))
        with suppress(OutOfBounds):
            for walk in self._proposals(search, moves, first_walk, confirmer):
                if win := confirmer.confirm(tuple(walk.steps)):
                    self.won = walk
                    return Proof(Verdict.PROVEN, win.route, win.ending, win.party)
        proposal = tuple(first_walk.steps)
        return Proof(Verdict.NOT_PROVEN, ending=first_walk.ending, setback=confirmer.first_setback, proposal=proposal)

    def _proposals(
        self, search: Search, moves: list[MadeMove], walk: TimedWalk, confirmer: Confirmer
    ) -> Iterator[TimedWalk]:
        """The first walk, then the same by stealth, and then others that do without the steps most likely at fault."""
        yield walk
        budget, goals = self.budget(), search.goals
        detours = [frozenset([suspect]) for suspect in _suspects(walk, confirmer.last_setback)]
        if stealthy := sneaking_walk(search, moves, walk):
            yield stealthy
        for number, shunned in enumerate(detours):
            if number == MOST_DETOURS or confirmer.is_spent:
                return
            search = Search(_without(self._plain, shunned), goals, budget)
            other_moves = _winning_moves(search, search.begin())
            if other_moves is not None and (other := rehearse(search, other_moves)):
                yield other
                detours += [shunned | {suspect} for suspect in _suspects(other, confirmer.last_setback)]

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
                return Proof(Verdict.NOT_PROVEN, doubts=(f"someone can meet a target of {min(stretches)} or more",))
            return Proof(Verdict.IMPOSSIBLE)
        events = [event for leg in (first, *legs) for event in leg.events]
        plan = needed(events) + [event for event in events if event.move.to]
        doubts = [fact[1] for event in plan for fact in event.reads if fact[0] == "if"]
        doubts += [f'the roll for "{event.move.deed.command}" is lost' for event in plan if event.move.failed]
        return Proof(Verdict.NOT_PROVEN, doubts=tuple(dict.fromkeys(doubts)) or ("the dice fall just so",))


def _winning_moves(search: Search, first: Leg) -> list[MadeMove] | None:
    legs = search.win(first.stage)
    return None if legs is None else [made for leg in (first, *legs) for made in leg.events]


def _suspects(walk: TimedWalk, setback: Setback | None) -> list[RouteStep]:
    """The step at which a route went wrong, the longest before it, and the last walk before it."""
    if setback is None or setback.step is None:
        return []
    before = walk.steps[: setback.number]
    longest = max(before, key=lambda step: step.rounds)
    walks = [step for step in before if step.is_walk]
    return list(dict.fromkeys([setback.step, longest, *walks[-1:]]))


def _without(puzzle: Puzzle, steps: Collection[RouteStep]) -> Puzzle:
    """A timer's move stays, since it comes whether or not anyone waits for it."""
    shunned = {(room, step.command.replace("sneak ", "go ", 1)) for step in steps for room in (step.room, "")}
    moves = [move for move in puzzle.moves if move.timed or (move.room, move.deed.command) not in shunned]
    return replace(puzzle, moves=moves)


def prove(adventure: Adventure, ending: int | None = None, traits: Collection[str] | None = None) -> Proof:
    return Prover(adventure, traits).prove(ending)


def winning_routes(adventure: Adventure, traits: Collection[str] | None = None) -> dict[int, Route]:
    """A route to each winning ending that has one, by the ending's index."""
    prover = Prover(adventure, traits)
    return {index: proof.route for index in prover.wins if (proof := prover.prove(index)).verdict == Verdict.PROVEN}
