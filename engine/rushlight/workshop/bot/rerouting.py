"""Finds the bot a new route from wherever play has got to, or says why there is none."""

from contextlib import suppress
from functools import cached_property

from rushlight.content.adventure import Adventure
from rushlight.saves.chronicle import Header
from rushlight.workshop.bot.plans import Itinerary, Planner
from rushlight.workshop.proof.confirm.rehearsal import copy_of
from rushlight.workshop.proof.explain.lost_causes import lost_cause
from rushlight.workshop.proof.explain.shortfalls import still_wanted
from rushlight.workshop.proof.guided.goal_graph import GoalGraph
from rushlight.workshop.proof.guided.guided_search import GuidedSearch
from rushlight.workshop.proof.guided.shortfall import shortfall_of
from rushlight.workshop.proof.model.moves import Move, OutOfBounds
from rushlight.workshop.proof.prover import Prover
from rushlight.world.run import Run

FOR_ITS_AIM, FOR_ANY_WIN = 0.6, 0.2  # of the work that `check` would spend


class NoRoute(Exception):
    """The message says why, in the adventure's own terms."""


class Rerouter:
    def __init__(self, adventure: Adventure, header: Header) -> None:
        self.prover, self.header, self.planner = Prover(adventure), header, Planner(adventure)
        self._graphs: dict[tuple[int, ...], GoalGraph] = {}

    @cached_property
    def moves_by_room(self) -> dict[str, list[Move]]:
        """With "" for those that can be made anywhere."""
        moves: dict[str, list[Move]] = {}
        with suppress(OutOfBounds):
            for move in self.prover.puzzle.moves:
                moves.setdefault(move.room, []).append(move)
        return moves

    @cached_property
    def diced(self) -> list[str]:
        """The flags that dice set, such as a code. A route counts on what they showed in its own game."""
        adventure = self.prover.adventure
        amounts = (it for step in adventure.steps for it in (step.value_of("set") or {}).items())
        return [name for name, amount in amounts if amount.dice.terms and adventure.quantity(name).is_a_flag]

    def _graph(self, goals: tuple[int, ...]) -> GoalGraph:
        if goals not in self._graphs:
            self._graphs[goals] = GoalGraph(self.prover.hopeful, goals, self.prover.budget(""))
        return self._graphs[goals]

    def _search(self, run: Run, goals: tuple[int, ...], share: float) -> Itinerary:
        try:
            search = GuidedSearch(self._graph(goals), copy_of(run, self.header), self.prover.budget("", share))
        except OutOfBounds:
            raise NoRoute("the adventure is too large to find a new route in") from None
        if search.is_hopeless:
            raise NoRoute(lost_cause(search.scout.outlook(search.scout.start)))
        with suppress(OutOfBounds):
            for win in search.wins():
                return self.planner.plan(win.ending, win.route, is_new=True)
        wanted = still_wanted(search.graph.puzzle, shortfall_of(search, is_bounded=True))
        raise NoRoute(f"it found no way to get {wanted}" if wanted else "it found no new route")

    def plan_from(self, run: Run, aim: int | None) -> Itinerary:
        """To the ending that it aims at, or else to any win. Raises NoRoute."""
        wins = tuple(self.prover.wins)
        if not wins:
            raise NoRoute("the adventure has no winning ending")
        if aim is None:
            return self._search(run, wins, FOR_ANY_WIN)
        try:
            return self._search(run, (aim,), FOR_ITS_AIM)
        except NoRoute:
            with suppress(NoRoute):
                if len(wins) > 1:
                    return self._search(run, tuple(it for it in wins if it != aim), FOR_ANY_WIN)
            raise
