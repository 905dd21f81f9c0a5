"""Types a route into the real game, with kind luck, and does the chores that the search knows nothing of."""

from collections.abc import Collection
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from rushlight.actions.dungeon.resting import LONGEST_WAIT
from rushlight.content.adventure import Adventure
from rushlight.content.values import ROUNDS_PER_DAY
from rushlight.game.game import Game
from rushlight.game.reply import Reply
from rushlight.game.setup import DEFAULT_HERO
from rushlight.rules import rest
from rushlight.rules.light import spare_lights
from rushlight.rules.monsters import PATROL_TIME
from rushlight.workshop.proof.confirm.kind_luck import KindLuck
from rushlight.workshop.proof.confirm.lighting import Lighting
from rushlight.workshop.proof.confirm.making_room import has_room_for, last_uses, next_to_drop
from rushlight.workshop.proof.route import (
    CREATURE_GOALS,
    PATROL,
    Goal,
    Route,
    RouteStep,
    ending_reached,
    is_met,
    number_carried,
    wait_command,
)
from rushlight.world.perception import known_monsters, loose_items
from rushlight.world.sight import can_see, light_left
from rushlight.world.timers import ScriptedTimer

SEED = "1"
MOST_TRIES = 12  # at one step, with a chore before each
MOST_FIGHTS = 30  # `fight` commands in one fight
MOST_WAITS = 200  # commands in one wait, which anything that happens may break off
MOST_DROPS = 40


class Party(NamedTuple):
    """As `play` takes it."""

    hero: str = DEFAULT_HERO
    companions: int | None = None


class Mishap(Enum):
    REFUSED = auto()
    ASTRAY = auto()  # the party is not in the room that the step should have left it in
    ENDLESS_FIGHT = auto()
    UNMET = auto()  # the step was done, and did not bring about what it should have
    OTHER_ENDING = auto()
    DEATH = auto()
    NO_ENDING = auto()


class Setback(NamedTuple):
    """Where the real game parted from a route."""

    mishap: Mishap
    step: RouteStep | None  # None before the first
    number: int  # of the step, from 1
    reply: Reply  # what the game last said
    room: str
    clock: int
    losses: tuple[str, ...]  # what time has used up, such as "no light left"
    ending: int | None
    goal: Goal | None = None  # the one that is unmet


class _GaveUp(Exception):
    def __init__(self, mishap: Mishap) -> None:
        self.mishap = mishap


class _GameOver(Exception):
    pass


class Playthrough:
    """`played` is every command that the game took, in order. A refused one changes nothing, and is left out."""

    def __init__(self, adventure: Adventure, route: Route, party: Party) -> None:
        self.adventure, self.route, self.party = adventure, route, party
        self.luck = KindLuck()
        self.game = Game.new(adventure, seed=SEED, hero=party.hero, companions=party.companions, luck=self.luck)
        self.run = self.game.run
        self.lighting = Lighting(self.run, adventure, route)
        self.played: list[RouteStep] = []
        self.index = -1
        self.reply = self.game.opening
        self.first_surprise: Setback | None = None

    def play(self, endings: Collection[int]) -> Setback | None:
        """Play the route. None if it comes to one of these endings."""
        try:
            self._follow_the_route()
        except _GaveUp as gave_up:
            return self._earliest_setback(gave_up.mishap)
        except _GameOver:
            if ending_reached(self.run) in endings:
                return None
            if self.first_surprise and self.first_surprise.mishap is Mishap.REFUSED:
                return self.first_surprise
            return self._setback(Mishap.DEATH if self.run.outcome == "dead" else Mishap.OTHER_ENDING)
        return self._earliest_setback(Mishap.NO_ENDING)

    def _follow_the_route(self) -> None:
        if self.run.outcome:
            raise _GameOver
        for index, step in enumerate(self.route):
            self.index = index
            self._take(step)
        self._finish_any_fight()

    def _setback(self, mishap: Mishap) -> Setback:
        run, step = self.run, self.route[self.index] if self.index >= 0 else None
        losses = []
        if run.torches_burnt and not light_left(run):
            losses.append("let its torch burn out" if spare_lights(run) else "no light left")
        if run.clock >= ROUNDS_PER_DAY and not rest.rations(run):
            losses.append("eaten all its rations")
        return Setback(mishap, step, self.index + 1, self.reply, self.room, run.clock, (*losses,), ending_reached(run))

    def _earliest_setback(self, mishap: Mishap) -> Setback:
        """A step that was passed over, or failed quietly, is a likelier cause than one that failed after it."""
        surprise = self.first_surprise
        if surprise is None or mishap is Mishap.ENDLESS_FIGHT or (surprise.goal and is_met(self.run, surprise.goal)):
            return self._setback(mishap)
        return surprise

    @property
    def room(self) -> str:
        return self.run.room.key[1]

    def _type(self, step: RouteStep) -> bool:
        """Give the game a command. False if it was not carried out."""
        room, turn = self.room, self.run.turn
        self.reply = self.game.do(step.command)
        if self.reply.status == "question" and self.game.memory.choices:
            self.played.append(step._replace(room=room, to=room))
            return self._chore("1")
        self.game.memory.forget_question()
        is_done = self.reply.status == "done"
        if is_done or self.run.turn != turn:
            self.played.append(step._replace(room=room, to=self.room))
        if self.run.outcome:
            raise _GameOver
        return is_done

    def _chore(self, command: str, roll: bool = False) -> bool:
        """Type a command that the route did not have. False if there is none, or it is refused."""
        if not command:
            return False
        step = RouteStep(self.room, command, command.split()[0], "", "", self.room, roll=roll, chore=True)
        reply = self.reply
        if self._type(step):
            return True
        self.reply = reply
        return False

    def _take(self, step: RouteStep) -> None:
        self.luck.rows = dict(step.rows)
        if step.verb == "wait" and step.command == wait_command(step.rounds):
            self._wait(step)
        elif not self._is_needless(step):
            self._chore(self.lighting.before(self.index))
            self._insist(step)
        self.lighting.note(step)
        if step.is_fight:
            self._finish_any_fight()
        if self.room != step.to:
            raise _GaveUp(Mishap.ASTRAY)
        self._gather(step)
        self._note_surprise(step)

    def _is_needless(self, step: RouteStep) -> bool:
        """One fight may have seen off the next step's foes too."""
        here = (self.run.ledger[key] for key in self.run.room.creatures)
        foes = [creature for creature in here if creature.kind == step.thing]
        return step.is_fight and bool(foes) and all(foe.dead for foe in foes)

    def _insist(self, step: RouteStep) -> None:
        """Type a step until it is done, seeing to whatever is in its way."""
        attempt = step
        for _ in range(MOST_TRIES):
            room = self.room
            if not self._type(attempt):
                if not self._clear_the_way(step):
                    break
            elif step.is_walk and self.room != step.to and (step.verb == "go to" or self.room == room):
                attempt = step._replace(achieves=(), chore=True)
                self._finish_any_fight()
            else:
                return
        if step.to != self.room:
            raise _GaveUp(Mishap.ASTRAY if self.reply.status == "done" else Mishap.REFUSED)
        self.first_surprise = self.first_surprise or self._setback(Mishap.REFUSED)  # the route may do without it

    def _clear_the_way(self, step: RouteStep) -> bool:
        """Do one thing about a refusal. False if there is nothing to be done."""
        run = self.run
        if run.fight.on:
            self._finish_any_fight()
            return True
        if not run.hero.able:
            return self._chore(self._wait_to_recover())
        if not can_see(run.hero) and self._chore(self.lighting.fresh_light()):
            return True
        if self._awaits_a_patrol(step):
            return self._chore(wait_command(PATROL_TIME))
        return step.verb in ("take", "buy") and self._make_room(step.thing)

    def _wait_to_recover(self) -> str:
        ends = [until for _, until, _ in self.run.hero.conditions.values() if until]
        return wait_command(min(LONGEST_WAIT, max(1, min(ends) - self.run.clock))) if ends else "wait"

    def _awaits_a_patrol(self, step: RouteStep) -> bool:
        here = {monster.kind for monster in known_monsters(self.run)}
        lairs = (lair for kind in {step.thing, step.other} - here for lair in self.adventure.lairs.get(kind, ()))
        return any(self.room in placement.patrol for _, placement in lairs)

    def _finish_any_fight(self) -> None:
        for _ in range(MOST_FIGHTS):
            if not self.run.fight.on:
                return
            wounds = self._wounds()
            if not self._chore("fight", roll=True) or (self.run.fight.on and self._wounds() == wounds):
                break
        if self.run.fight.on:
            raise _GaveUp(Mishap.ENDLESS_FIGHT)

    def _wounds(self) -> list[tuple[str, int]]:
        return [(creature.id, creature.hp) for creature in (*self.run.foes, *self.run.members)]

    def _wait(self, step: RouteStep) -> None:
        """Wait by the real clock, and again after anything that breaks the wait off."""
        run = self.run
        self._finish_any_fight()
        until = run.clock + step.rounds
        if step.thing in self.adventure.file.timers:
            until = next((due for due, timer in run.pending if timer == ScriptedTimer(step.thing)), run.clock)
        was_broken_off = False
        for _ in range(MOST_WAITS):
            if run.clock >= until or self.room != step.room:
                return
            self._chore(self.lighting.before(self.index))
            rounds = max(1, min(LONGEST_WAIT, until - run.clock))
            began = run.clock
            if not self._type(step._replace(command=wait_command(rounds), rounds=rounds, chore=was_broken_off)):
                raise _GaveUp(Mishap.REFUSED)
            if step.thing == PATROL:  # its coming is meant to end the wait
                return
            was_broken_off = run.clock < began + rounds
            if run.clock < until:
                self._finish_any_fight()

    @cached_property
    def _last_uses(self) -> dict[str, int]:
        return last_uses(self.adventure, self.route)

    def _make_room(self, kind: str) -> bool:
        """Drop things until there is room for one of a kind. False if there was already, or never can be."""
        wanted = self.adventure.items.get(kind)
        if wanted is None or has_room_for(self.run, wanted):
            return False

        def is_needed(other: str) -> bool:
            return other == kind or self._last_uses.get(other, -1) >= self.index

        for _ in range(MOST_DROPS):
            if not self._chore(next_to_drop(self.run, wanted, is_needed)):
                return False
            if has_room_for(self.run, wanted):
                return True
        return False

    def _gather(self, step: RouteStep) -> None:
        """Pick up what a step should have given, where it was left on the floor for want of slots."""
        for goal in step.achieves:
            if goal.kind != "carrying":
                continue
            while not is_met(self.run, goal) and self._pick_up(goal.name):
                pass

    def _pick_up(self, kind: str) -> bool:
        """Whether the party now has more of a kind than it had."""
        lying = (it for it in loose_items(self.run) if it.kind == kind or (kind == "coins" and it.is_coin))
        item, had = next(lying, None), number_carried(self.run, kind)
        if item is None or not self._make_room(item.kind):
            return False
        self._chore(f"take {(item.spec.many if item.count > 1 else item.name).lower()}")
        return number_carried(self.run, kind) > had

    def _note_surprise(self, step: RouteStep) -> None:
        if self.first_surprise:
            return
        unmet = (it for it in step.achieves if it.kind not in CREATURE_GOALS and not is_met(self.run, it))
        if goal := next(unmet, None):
            self.first_surprise = self._setback(Mishap.UNMET)._replace(goal=goal)
