"""A route through an adventure: its commands, and what each should bring about."""

import re
from typing import NamedTuple

from rushlight.actions.dungeon.resting import LONGEST_WAIT
from rushlight.content.adventure import Adventure
from rushlight.content.values import ROUNDS_PER_DAY, ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE
from rushlight.english.text import duration
from rushlight.script import primitives
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.facts import items_in, party_coins
from rushlight.world.places import Flag
from rushlight.world.run import Run

CREATURE_GOALS = ("slain", "overcome", "friendly")
GOAL_KINDS = ("flag", "carrying", "revealed", "open", "unlocked", "unbarred", *CREATURE_GOALS)
WALKS = ("go", "sneak", "go to")
CHANCE = "\0chance"  # as a table in a step's rows: every `chance` has to come up
PATROL = "patrol"  # what a wait is for, where it is not for one of the adventure's timers

Rows = tuple[tuple[str, int], ...]  # the row, from 0, that each of some tables must give


class Goal(NamedTuple):
    """Something that a step brings about.

    `kind` is `flag`, `carrying` (an item, or `coins` in copper), `open`, `unlocked` or `unbarred` (a key of
    `Adventure.doors`), `revealed` (`room/name`), or `slain`, `overcome` or `friendly` (a kind of creature).
    """

    kind: str
    name: str
    value: int


class RouteStep(NamedTuple):
    """One command of a route."""

    room: str
    command: str
    verb: str
    thing: str  # the id of the item, feature, exit, creature or timer acted on
    other: str  # the second object's id, or the words spoken
    to: str  # the room that the party is in afterwards
    achieves: tuple[Goal, ...] = ()
    roll: bool = False  # it may need trying again
    rows: Rows = ()
    rounds: int = 1  # that it should take
    chore: bool = False  # it is no part of the puzzle, but the game asked for it: a fresh torch, a slot made free

    @property
    def is_walk(self) -> bool:
        return self.verb in WALKS

    @property
    def for_what_is_left(self) -> str:
        """Its command, for when some of the heap that it takes may have gone already."""
        return re.sub(r"^take \d+ ", "take ", self.command)

    @property
    def is_fight(self) -> bool:
        """Whether it is a fight to the finish, and not a blow that a trigger answers."""
        return self.verb == "attack" and self.command.startswith("fight")


Route = tuple[RouteStep, ...]


def gear_missed(adventure: Adventure, route: Route) -> list[RouteStep]:
    """Its drops to make room, if arms, armor or light are among them. Spare gear alone is no hardship."""
    drops = [it for it in route if it.chore and it.verb == "drop" and it.thing in adventure.items]
    gear = (adventure.items[it.thing] for it in drops)
    return drops if any(it.burns or it.ac or it.ac_bonus or it.damage for it in gear) else []


def wait_command(rounds: int) -> str:
    """A wait, with its time in one unit."""
    unit = next((it for it in (ROUNDS_PER_DAY, ROUNDS_PER_HOUR) if rounds >= it), ROUNDS_PER_MINUTE)
    if rounds % unit and rounds > 1:
        return f"wait {rounds} rounds"
    return f"wait {duration(rounds)}"


def time_helpless(member: Creature) -> int:
    """Until the first of its conditions ends, or for as long as one wait can be. It is 1 if none will."""
    ends = [until - member.run.clock for _, until, _ in member.conditions.values() if until]
    return max(1, min(LONGEST_WAIT, *ends)) if ends else 1


def number_carried(run: Run, kind: str) -> int:
    if kind == "coins":
        return party_coins(run)
    return sum(item.count for item in items_in(run.members, kind, run.site))


def is_met(run: Run, goal: Goal) -> bool:
    """For any goal but those about creatures."""
    if goal.kind == "flag":
        return run.get(Flag, run.site, goal.name).value == goal.value
    if goal.kind == "carrying":
        return number_carried(run, goal.name) >= goal.value
    if goal.kind == "revealed":
        room, _, name = goal.name.partition("/")
        place = run.place(room)
        return place.doorways[name].found if name in place.doorways else place.fixtures[name].revealed
    return bool(primitives.read(run, run.site, (goal.kind, goal.name))) == bool(goal.value)


def ending_reached(run: Run) -> int | None:
    """The index of the ending that a run has come to, if it has come to one."""
    if run.outcome not in ("won", "lost"):
        return None
    endings = list(enumerate(run.adventure.file.endings))
    named = (index for index, ending in endings if ending.id == run.ending)
    holding = (index for index, ending in endings if ending.when and holds(run, ending.when))
    alike = (index for index, ending in endings if not ending.id and bool(ending.win) == (run.outcome == "won"))
    return next(named, next(holding, next(alike, None)))
