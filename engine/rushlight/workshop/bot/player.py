"""The bot's seat at the table: how it acts, and what it remembers."""

from collections import Counter
from typing import Any

from rushlight.content.verbs import Trait
from rushlight.dice.stream import Stream
from rushlight.referee.turns import perform
from rushlight.saves.restoring import close_turn, stored
from rushlight.workshop.bot.styles import Tactic
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal, Tip
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.things import Thing


class Stuck(Exception):
    """The bot can think of nothing more to try. The message says why."""


class Gone(Exception):
    """In a campaign, the last action has taken the party into a site or out of one."""


class Player:
    def __init__(self, run: Run, patience: int, tactics: frozenset[Tactic]) -> None:
        self.run, self.patience, self.tactics = run, patience, tactics
        self.whim = Stream(run.seed, "bot")
        self.curiosity = 20 + self.whim.roll(60)  # in 100: how often a side way or a feature tempts it
        self.caution = 20 + self.whim.roll(60)  # in 100: how often it listens first, or talks before it fights
        self.trap_shy = False
        self.must_keep_time = False  # with its route, so it has no whims
        self.deeds: list[tuple[Any, ...]] = []  # each action that changed the world
        self.tries: Counter[tuple[object, ...]] = Counter()
        self.refusal: Refusal | None = None  # the latest
        self.shunned: set[Doorway] = set()  # ways that it has given up on
        self.dangers: set[Place] = set()  # rooms where it left enemies
        self.fled: Counter[Place] = Counter()
        self.graves: list[Place] = []  # where the gear of the fallen may lie
        self.laid_down: set[tuple[str, Place]] = set()  # each kind that its route has had it leave, and where
        self.exits_left = self.tasks_left = 0  # on its route
        self.needs: set[str] = set()  # kinds of item that its route has gained, and not yet spent
        self.keeps: frozenset[str] = frozenset()  # kinds of item that its route ever uses
        self.quarry: frozenset[str] = frozenset()  # kinds of creature that its route must fight
        self.courted: frozenset[str] = frozenset()  # and those that it must talk round

    def act(self, action: Action) -> bool:
        """Play one action, as `Game.act` would but with no telling. False if it is refused."""
        run = self.run
        if run.outcome and not action.has(Trait.AFTER_THE_END):
            return False
        self.patience -= 1
        if self.patience < 0:
            raise Stuck("it went round in circles")
        run.events.clear()
        site, room, fallen, deed, self.refusal = run.site, run.room, run.fallen, stored(action), None
        try:
            perform(run, action)
        except Refusal as refusal:
            self.refusal = refusal
        self.trap_shy = self.trap_shy or Tip("traps") in run.events
        changed = bool(close_turn(run, counts=True))
        if changed or not self.refusal:
            self.deeds.append(deed)
        if run.fallen != fallen:
            self.graves += (room, run.room)
        if run.site != site and action.verb != "succeed":
            raise Gone
        return not self.refusal

    def do(self, verb: str, thing: Thing | None = None, by: Creature | None = None, **more: Any) -> bool:
        return self.act(Action(verb, by or self.run.hero, thing, **more))

    def uses(self, tactic: Tactic) -> bool:
        return tactic in self.tactics

    def may_try(self, *what: object, times: int = 1) -> bool:
        """Count a try at something, and say whether it is within the limit."""
        self.tries[what] += 1
        return self.tries[what] <= times

    def feels_like(self, chance: int) -> bool:
        return self.whim.roll(100) <= chance and not self.must_keep_time

    def best_at(self, *attributes: str) -> Creature:
        """Whoever is the best bet for a check. The hero wins a tie."""
        able = [member for member in self.run.members if member.able]
        return max(able, key=lambda it: max(map(it.bonus, attributes)), default=self.run.hero)
