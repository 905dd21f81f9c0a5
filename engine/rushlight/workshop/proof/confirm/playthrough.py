"""Rehearses a whole route that the model has proposed, and notes where the game parts from it."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.values import ROUNDS_PER_DAY
from rushlight.game.reply import Reply
from rushlight.rules import rest, slots
from rushlight.rules.light import spare_lights
from rushlight.workshop.proof.confirm.lighting import light_wanted
from rushlight.workshop.proof.confirm.making_room import last_uses
from rushlight.workshop.proof.confirm.rehearsal import GameOver, GaveUp, Mishap, Party, Rehearsal, new_game
from rushlight.workshop.proof.model.moves import Budget, OutOfBounds
from rushlight.workshop.proof.route import CREATURE_GOALS, Goal, Route, RouteStep, ending_reached, is_met
from rushlight.world.sight import light_left


class Setback(NamedTuple):
    """Where the real game parted from a route."""

    mishap: Mishap
    step: RouteStep | None  # None before the first
    number: int  # of the step, from 1
    reply: Reply  # what the game last said
    room: str
    clock: int
    losses: tuple[str, ...]  # what time has used up, such as "eaten all its rations"
    ending: int | None
    goal: Goal | None = None  # the one that is unmet
    slots: int = 0  # that the whole party has


class Playthrough:
    def __init__(self, adventure: Adventure, route: Route, party: Party, budget: Budget) -> None:
        self.adventure, self.route = adventure, route
        self.rehearsal = Rehearsal(new_game(adventure, party), self._is_needed, budget)
        self.run = self.rehearsal.run
        self.index = -1
        self.first_surprise: Setback | None = None

    @cached_property
    def _last_uses(self) -> dict[str, int]:
        return last_uses(self.adventure, self.route)

    def _is_needed(self, kind: str) -> bool:
        return self._last_uses.get(kind, -1) >= self.index

    def play(self, endings: Collection[int]) -> Setback | None:
        """Play the route. None if it comes to one of these endings."""
        try:
            self._follow_the_route()
        except GaveUp as gave_up:
            return self._earliest_setback(gave_up.mishap)
        except OutOfBounds:  # as when foes come faster than they can be fought
            return self._setback(Mishap.ENDLESS_FIGHT if self.run.fight.on else Mishap.TOO_LONG)
        except GameOver:
            if ending_reached(self.run) in endings:
                return None
            if self.first_surprise and self.first_surprise.mishap is Mishap.REFUSED:
                return self.first_surprise
            return self._setback(Mishap.DEATH if self.run.outcome == "dead" else Mishap.OTHER_ENDING)
        return self._earliest_setback(Mishap.NO_ENDING)

    def _follow_the_route(self) -> None:
        rehearsal = self.rehearsal
        if self.run.outcome:
            raise GameOver
        for index, (step, light) in enumerate(zip(self.route, light_wanted(self.route), strict=True)):
            self.index = index
            if not rehearsal.take(step, light):  # the route may do without it
                self.first_surprise = self.first_surprise or self._setback(Mishap.REFUSED)
            if rehearsal.room != step.to:
                raise GaveUp(Mishap.ASTRAY)
            rehearsal.gather(step)
            self._note_surprise(step)
        rehearsal.finish_any_fight()

    def _setback(self, mishap: Mishap) -> Setback:
        run, step = self.run, self.route[self.index] if self.index >= 0 else None
        losses = []
        if run.torches_burnt and not light_left(run):
            losses.append("outlasted its torch" if spare_lights(run) else "outlasted all its light")
        if run.clock >= ROUNDS_PER_DAY and not rest.rations(run):
            losses.append("eaten all its rations")
        reply, room, ending = self.rehearsal.reply, self.rehearsal.room, ending_reached(run)
        setback = Setback(mishap, step, self.index + 1, reply, room, run.clock, (*losses,), ending)
        return setback._replace(slots=sum(map(slots.limit, run.members)))

    def _earliest_setback(self, mishap: Mishap) -> Setback:
        """A step that was passed over, or failed quietly, is a likelier cause than one that failed after it."""
        surprise = self.first_surprise
        if surprise is None or mishap is Mishap.ENDLESS_FIGHT or (surprise.goal and is_met(self.run, surprise.goal)):
            return self._setback(mishap)
        return surprise

    def _note_surprise(self, step: RouteStep) -> None:
        if self.first_surprise:
            return
        unmet = (it for it in step.achieves if it.kind not in CREATURE_GOALS and not is_met(self.run, it))
        if goal := next(unmet, None):
            self.first_surprise = self._setback(Mishap.UNMET)._replace(goal=goal)
