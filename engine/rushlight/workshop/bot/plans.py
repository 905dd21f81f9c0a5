"""Reads a proven route as a list of errands: what must be done where, and how to tell that it has been."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Test, tests_in
from rushlight.content.dungeon import Hint
from rushlight.content.effects import Passage, effect_keys
from rushlight.content.verbs import Trait, verbs_with
from rushlight.workshop.proof.route import CREATURE_GOALS, WALKS, Goal, Route, RouteStep

Routes = dict[int, Route]  # by the index of the ending
WAYS_TO_SWAY = verbs_with(Trait.SWAYS)


class Errand(NamedTuple):
    step: RouteStep
    signs: tuple[Goal, ...]  # that it has been done
    unlit: bool  # the route does it with no flame burning, and that may matter


class Itinerary(NamedTuple):
    ending: int | None  # None where the bot has no route
    errands: tuple[Errand, ...]
    ways: frozenset[tuple[str, str]]  # each room and exit that the route takes
    rooms: frozenset[str]
    keeps: frozenset[str]  # the ids of all that the route uses, which are otherwise left alone


def _asked(adventure: Adventure) -> list[tuple[str, Test]]:
    """Each test that decides more than wording, with the room where it is written, or "" for anywhere."""
    asked = [(at, condition) for at, it, condition in adventure.conditions_asked if not isinstance(it, Passage | Hint)]
    return [(str(at[1]) if at[0] == "rooms" else "", test) for at, condition in asked for test in tests_in(condition)]


def _must_fight(adventure: Adventure, asked: list[Test], step: RouteStep, later: Route) -> bool:
    """A route fights whoever attacks it. That is an errand only if something hangs on the foe's fall."""
    if not later or any(goal.kind not in CREATURE_GOALS for goal in step.achieves):
        return True
    kinds = {step.thing, *(goal.name for goal in step.achieves)}
    placed = [it for kind in kinds for room, it in adventure.lairs.get(kind, ()) if room == step.room]
    names = kinds | {name for name, lairs in adventure.lairs.items() if any(it in placed for _, it in lairs)}
    loot = [
        *(lot for it in placed for lot in it.carries),
        *(lot for it in kinds for lot in adventure.monsters[it].carries),
    ]
    taken = {it.thing for it in later if it.verb == "take"}
    return any(adventure.lot(lot).kind in taken for lot in loot) or any(
        test.name in names and test.kind in ("dead", "overcome", "here", "hostile", "inside") for test in asked
    )


class Planner:
    def __init__(self, adventure: Adventure) -> None:
        asked = _asked(adventure)
        self.adventure, self.tests = adventure, [test for _, test in asked]
        self.gloomy = {room for room, test in asked if test.kind in ("dark", "burning")}
        self.carried = {adventure.lot(test.name).kind for test in self.tests if test.kind in ("carrying", "owning")}

    @cached_property
    def has_a_patrol_to_dodge(self) -> bool:
        """Whether meeting one can end the game."""
        adventure = self.adventure
        patrols = {name for name, lairs in adventure.lairs.items() if any(it.patrol for _, it in lairs)}
        last_steps = [it for it in adventure.steps if it.value_of("end")]
        ends = [it.when for it in adventure.file.endings if it.lose] + [it.if_ for it in last_steps]
        asked = (test for text in ends if text for test in tests_in(adventure.condition(text)))
        meetings = (adventure.entries(kind.on, "meet") for name in patrols if (kind := adventure.monsters.get(name)))
        is_asked = any(test.kind == "here" and test.name in patrols for test in asked)
        return is_asked or any("end" in effect_keys(entries) for entries in meetings)

    def plan(self, ending: int | None, played: Route, is_new: bool = False) -> Itinerary:
        """A route that `is_new` was found for this very run, so each of its fights is meant."""
        route = tuple(step for step in played if not step.chore)  # the bot does its own chores
        ways = frozenset((step.room, step.thing) for step in route if step.verb in WALKS)
        gained = {goal.name for step in route for goal in step.achieves if goal.kind == "carrying"}
        keeps = frozenset({name for step in route for name in (step.thing, step.other)} | gained | self.carried)
        errands = tuple(_errands(self.adventure, self.tests, self.gloomy, route, is_new))
        return Itinerary(ending, errands, ways, frozenset(step.to for step in route), keeps)


def _errands(adventure: Adventure, tests: list[Test], gloomy: set[str], route: Route, is_new: bool) -> Iterator[Errand]:
    """The bot minds its own torch, picks its own fights and finds its own traps, so those steps are left out."""
    lit, held = False, dict[str, int]()
    trapped = {(step.room, step.thing) for step in route if step.verb == "disarm"}
    for index, step in enumerate(route, 1):
        if step.verb in ("light", "douse") and step.thing == "torch":
            lit = step.verb == "light"
            if index < len(route) and not step.achieves:
                continue
        if step.verb in ("search", "disarm") and (step.room, step.thing) in trapped and not step.achieves:
            continue
        if step.is_fight and not is_new and not _must_fight(adventure, tests, step, route[index:]):
            continue
        gains = [it for it in step.achieves if it.kind == "carrying" and it.value > held.get(it.name, 0)]
        held |= {it.name: it.value for it in step.achieves if it.kind == "carrying"}
        signs = [it for it in step.achieves if it.kind not in ("carrying", *CREATURE_GOALS)]
        signs += [it for it in gains if it.name != "coins" and (step.verb == "take" or it.name in adventure.file.items)]
        way = adventure.ways[step.room].get(step.thing) if step.verb in WALKS else None
        stroll = way and index < len(route) and not (signs or step.rows or way.spec.if_)
        darkness_matters = not stroll and not gloomy.isdisjoint(("", step.room, step.to))
        yield Errand(step, tuple(signs), darkness_matters and not lit)
