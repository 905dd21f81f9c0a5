"""Proves that an adventure can be won, by winning the real game; or that it cannot be, by searching a model of it."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.workshop.proof.confirm.playthrough import Playthrough, Setback
from rushlight.workshop.proof.confirm.rehearsal import Party, ending_as_printed, new_game, ready_made_parties
from rushlight.workshop.proof.guided.goal_graph import GoalGraph
from rushlight.workshop.proof.guided.guided_search import GuidedSearch
from rushlight.workshop.proof.guided.shortfall import Shortfall, shortfall_of
from rushlight.workshop.proof.model.moves import Budget, OutOfBounds
from rushlight.workshop.proof.model.puzzle import Puzzle, build_puzzle
from rushlight.workshop.proof.route import Route, ending_reached, gear_missed
from rushlight.workshop.proof.search.lucky_wins import Doubts, hasty_win, is_plainly_unwinnable, lucky_win
from rushlight.workshop.proof.search.move_index import SMALL_DUNGEON
from rushlight.workshop.proof.search.pruning import pruned_puzzles
from rushlight.workshop.proof.search.route_finding import ModelSearch

WORK = 300_000  # moves tried, in each of a check's searches
WORK_PER_ROOM = 200
FIRST_LOOK = 0.05  # of that work, for the search of the model that comes before any other
SECOND_LOOK = 0.1  # for a search that is not the main hope, such as another party's
LOOK_FOR_DEAD_ENDS = 0.5  # for the win in the model that they are measured against
LONG_ROUTE = 1_000  # steps, for each of which a route is allowed the usual work again

WinFinder = Callable[[Puzzle, Collection[int], Budget], Doubts]
Progress = Callable[[str], None]  # told what is being done, now and then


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
    transcript: str = ""  # the author's own, if that is what won
    # Where it is not proven, whichever of these say why.
    doubts: Doubts = ()  # what the only win found hangs on
    proposal: Route = ()  # a route that was found, and did not win when played
    setback: Setback | None = None  # where the game parted from it
    guesses: tuple[str, ...] = ()  # no win was found, but the model follows these only roughly
    shortfall: Shortfall | None = None


class Prover:
    """`traits` are the party's classes, cultures and races, if they are known. `effort` multiplies every bound."""

    def __init__(
        self,
        adventure: Adventure,
        traits: Collection[str] | None = None,
        parties: Sequence[Party] = (),
        effort: int = 1,
        progress: Progress = lambda doing: None,
    ) -> None:
        self.adventure, self.traits, self.effort, self.progress = adventure, traits, effort, progress
        self.parties = parties or ready_made_parties(adventure)
        self.wins = [index for index, ending in enumerate(adventure.file.endings) if ending.win]
        self.in_the_model: ModelSearch | None = None  # for any win: it explains the verdict, and finds dead ends
        self._is_slow_in_the_model = False  # it is rough, and a first look has failed, so the game is searched first

    def budget(self, doing: str, share: float = 1) -> Budget:
        self.progress(doing)
        work = int(self.effort * (share * WORK + WORK_PER_ROOM * len(self.adventure.rooms)))
        return Budget(work, lambda spent: self.progress(f"{doing} ({spent / work:.0%} of its bound)"))

    def _build(self, **options: bool) -> Puzzle:
        return build_puzzle(self.adventure, self.budget("Reading the puzzle"), self.traits, **options)

    @cached_property
    def puzzle(self) -> Puzzle:
        return self._build()

    @cached_property
    def hopeful(self) -> Puzzle:
        return self._build(hopeful=True)

    @cached_property
    def with_long_shots(self) -> Puzzle:
        """Nothing is called impossible unless it is so in this one."""
        return self._build(long_shots=True)

    @cached_property
    def with_a_gifted_party(self) -> Puzzle:
        if not self.with_long_shots.scripts.stretches:
            return self.with_long_shots
        return self._build(long_shots=True, gifted=True)

    @property
    def guesses(self) -> tuple[str, ...]:
        """What the adventure has that the model follows only roughly. With any, nothing is called impossible."""
        return tuple(self.puzzle.scripts.guesses or self.with_long_shots.scripts.guesses)

    @cached_property
    def _pruned(self) -> Puzzle:
        return pruned_puzzles(self.puzzle, self.budget("Reading the puzzle"))[0]

    def prove(self, ending: int | None = None, share: float = 1) -> Proof:
        """Look for a route to any winning ending, or to the one at an index, with a `share` of the usual work.

        The ways go from the quickest to the slowest: a look at the model, the game itself, and all of the model.
        """
        goals = [index for index in self.wins if ending in (None, index)]
        is_for_any = len(goals) == len(self.wins)
        doing = "Looking for a win" if is_for_any else f"Looking for {name_of_ending(self.adventure, goals[0])}"
        looks_first = is_for_any or not self._is_slow_in_the_model
        model = self._search_the_model(goals, doing, FIRST_LOOK) if looks_first else None
        proof = self._judge(model, goals, is_for_any)
        self._is_slow_in_the_model |= proof.verdict == Verdict.NOT_PROVEN and self._is_rough
        if proof.verdict == Verdict.NOT_PROVEN:
            proof = self._find_by_playing(goals, doing, share, proof)
        elif gear_missed(self.adventure, proof.route):  # the model takes whole heaps, and minds no slots
            lighter = self._find_by_playing(goals, doing, SECOND_LOOK, proof)
            proof = proof if gear_missed(self.adventure, lighter.route) else lighter
        is_worth_a_look = not looks_first or (share >= 1 and not self._is_rough)
        if proof.verdict == Verdict.NOT_PROVEN and model is None and is_worth_a_look:
            model = self._search_the_model(goals, doing, 1 if is_for_any else SECOND_LOOK)
            proof = self._judge(model, goals, is_for_any)._replace(shortfall=proof.shortfall)
        if proof.verdict == Verdict.NOT_PROVEN and proof.proposal:
            others = self._play(proof.proposal, goals, self.parties[1:])
            proof = others if others.verdict == Verdict.PROVEN else proof
        is_small = len(self.adventure.rooms) <= SMALL_DUNGEON
        if proof.verdict == Verdict.PROVEN and model is None and is_for_any and is_small and not self._is_rough:
            model = self._search_the_model(goals, "Looking for dead ends", LOOK_FOR_DEAD_ENDS)
        if is_for_any:
            self.in_the_model = model
        return proof

    @property
    def _is_rough(self) -> bool:
        with suppress(OutOfBounds):
            return bool(self.puzzle.scripts.guesses)
        return True

    def _search_the_model(self, goals: list[int], doing: str, share: float) -> ModelSearch | None:
        with suppress(OutOfBounds):
            return ModelSearch(self._pruned, goals, self.budget(doing, share))
        return None

    def _judge(self, model: ModelSearch | None, goals: list[int], is_for_any: bool) -> Proof:
        if model and model.walk:
            return self._play(tuple(model.walk.steps), goals, self.parties[:1])
        with suppress(OutOfBounds):
            if model and self.puzzle.scripts.guesses:
                return Proof(Verdict.NOT_PROVEN, guesses=self.guesses)
            if model:
                proof = self._rule_out(model, goals, 1 if is_for_any else SECOND_LOOK)
                return proof if proof.doubts or not self.guesses else Proof(Verdict.NOT_PROVEN, guesses=self.guesses)
        return Proof(Verdict.NOT_PROVEN)

    def _play(self, route: Route, goals: list[int], parties: Sequence[Party]) -> Proof:
        """The first party's setback is the one that an author is told of."""
        setback = None
        for party in parties:
            share = 1 if party is self.parties[0] else SECOND_LOOK
            budget = self.budget("Playing the route", share + len(route) / LONG_ROUTE)
            playthrough = Playthrough(self.adventure, route, party, budget)
            if (this_setback := playthrough.play(goals)) is None:
                played = tuple(playthrough.rehearsal.played)
                return Proof(Verdict.PROVEN, played, ending_reached(playthrough.run), party)
            setback = setback or this_setback
        return Proof(Verdict.NOT_PROVEN, proposal=route, setback=setback)

    def _find_by_playing(self, goals: list[int], doing: str, share: float, failure: Proof) -> Proof:
        try:
            graph = GoalGraph(self.hopeful, goals, self.budget(doing))
        except OutOfBounds:
            return failure
        for party in self.parties:
            is_first = party is self.parties[0]
            budget = self.budget(doing, share if is_first else share * SECOND_LOOK)
            search, is_bounded = GuidedSearch(graph, new_game(self.adventure, party), budget), True
            with suppress(OutOfBounds):
                budget.spend(budget.left * 2 // 3 if search.is_hopeless else 0)  # it can only try things blindly
                for win in search.wins():
                    if ending_as_printed(new_game(self.adventure, party), win.route) == win.ending:
                        return Proof(Verdict.PROVEN, win.route, win.ending, party)
                is_bounded = False
            if is_first:
                failure = failure._replace(shortfall=shortfall_of(search, is_bounded))
            if is_bounded and not graph.minds_who_comes:
                break
        return failure

    def _rule_out(self, model: ModelSearch, goals: list[int], share: float) -> Proof:
        """For a model that has no win, or none in time."""
        budget = self.budget("Allowing for any luck and any party", share)
        if not model.has_a_win and is_plainly_unwinnable(self.with_a_gifted_party, goals, budget):
            return Proof(Verdict.IMPOSSIBLE)
        if doubts := self._doubts(hasty_win if model.has_a_win else lucky_win, goals, budget):
            return Proof(Verdict.NOT_PROVEN, doubts=doubts)
        return Proof(Verdict.TOO_SLOW if model.has_a_win else Verdict.IMPOSSIBLE)

    def _doubts(self, find_win: WinFinder, goals: list[int], budget: Budget) -> Doubts:
        """What it would take to win. The plainer puzzles go first, since they give the plainer reasons."""
        if doubts := find_win(self.puzzle, goals, budget) or find_win(self.with_long_shots, goals, budget):
            return doubts
        stretches = self.with_long_shots.scripts.stretches
        if stretches and find_win(self.with_a_gifted_party, goals, budget):
            return (f"someone can meet a target of {min(stretches)} or more",)
        return ()


def name_of_ending(adventure: Adventure, index: int) -> str:
    name = adventure.file.endings[index].id
    return f'the ending "{name}"' if name else f"ending {index + 1}"


def prove(adventure: Adventure, ending: int | None = None, traits: Collection[str] | None = None) -> Proof:
    return Prover(adventure, traits).prove(ending)


def winning_routes(adventure: Adventure, traits: Collection[str] | None = None) -> dict[int, Route]:
    """A route to each winning ending that has one, by the ending's index."""
    prover = Prover(adventure, traits)
    proofs = {index: prover.prove(index) for index in prover.wins}
    return {index: proof.route for index, proof in proofs.items() if proof.verdict == Verdict.PROVEN}
