"""How far a guided search got without finding a win, and what held it up."""

from typing import NamedTuple

from rushlight.script.logic import ROOM, Fact, Is
from rushlight.workshop.proof.guided.guided_search import GuidedSearch
from rushlight.workshop.proof.guided.outlook import Outlook
from rushlight.workshop.proof.model.moves import Move
from rushlight.workshop.proof.route import Route


class Shortfall(NamedTuple):
    is_bounded: bool  # it stopped at its bound, with more left to try
    states: int  # none if the game is over before it begins
    outlook: Outlook  # from the nearest that it came
    route: Route = ()  # to there
    lacking: tuple[Is, ...] = ()  # there, the soonest wanted first
    letdown: Move | None = None  # that most often failed to do what the model said
    spread: tuple[tuple[Fact, int], ...] = ()  # the facts that took the most values, and how many


def shortfall_of(search: GuidedSearch, is_bounded: bool) -> Shortfall:
    outlook, lacking = Outlook(search.graph, search.nearest.values, search.scout.costs), list[Is]()
    if outlook.can_reach(search.graph.win):
        plan = sorted(outlook.plan().items(), key=lambda it: outlook.cost[it[0].number])
        aims = [aim for _, (aim, _) in plan if aim and aim.fact[0] != "end"]
        lacking = [aim for aim in aims if aim.fact is not ROOM] or aims[-1:]
    sizes = {fact: len(values) for fact, values in search.values_seen.items() if len(values) > 1 and fact is not ROOM}
    spread = sorted(sizes.items(), key=lambda it: -it[1])
    letdown = next((move for move, _ in search.letdowns.most_common() if move.deed.command), None)
    return Shortfall(
        is_bounded, len(search.states), outlook, search.nearest.route, tuple(lacking), letdown, tuple(spread)
    )
