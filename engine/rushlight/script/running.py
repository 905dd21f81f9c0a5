"""Runs the effects that triggers, traps, spells, potions and blows share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from rushlight.content.effects import EFFECTS, Check, Script, Step, all_steps
from rushlight.content.values import CLOSE
from rushlight.rules import light
from rushlight.rules.checks import check, take_20_tries, taken_number
from rushlight.rules.monsters import stock_lairs
from rushlight.rules.positions import distance
from rushlight.rules.stances import stance
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.cues import TimeTaken
from rushlight.world.events import Refusal
from rushlight.world.facts import creatures_named, holds
from rushlight.world.run import Run
from rushlight.world.things import Thing

MOST_ROLLS, MOST_DEPTH = 1000, 60  # only a table can lead back to itself
# These change a place, so they do nothing when an item carries them out of the adventure that wrote them.
LOCAL = ("door", "secret", "room", "creature", "timer", "ending")


class Runaway(Exception):
    """An adventure's triggers keep setting each other off."""


@dataclass(frozen=True)
class Scope:
    """Who and what a script is about."""

    actor: Creature
    site: str
    targets: tuple[Creature, ...] = ()
    cause: str = "misadventure"  # for an epitaph
    source: Thing | None = None  # whose trigger it is, or where a spell is aimed
    objects: tuple[Thing | None, ...] = ()  # of the command that set it off
    room: str = ""  # where it began, since its doors are named from there
    focus: bool = False
    manner: tuple[str, ...] = ()  # of the command that set it off
    once: bool = False  # there will be no second try
    depth: int = 0
    rolls: Iterator[int] = field(default_factory=count)

    @property
    def run(self) -> Run:
        return self.actor.run


Effect = Callable[[Scope, Any], None]
DOINGS: dict[str, Effect] = {}


def effect(name: str) -> Callable[[Effect], Effect]:
    def register(doing: Effect) -> Effect:
        DOINGS[name] = doing
        return doing

    return register


def named(scope: Scope, name: str) -> list[Creature]:
    """The living creatures that an effect names."""
    stock_lairs(scope.run, name)
    return [it for it in creatures_named(scope.run, name, scope.site) if it.room and not it.dead]


def _targets(scope: Scope, who: str) -> tuple[Creature, ...]:
    run = scope.run
    match who:
        case "":
            return scope.targets or (scope.actor,)
        case "actor":
            return (scope.actor,)
        case "party":
            return tuple(run.members)
        case "foes":
            return tuple(run.foes)
        case "close":
            centre = scope.source if isinstance(scope.source, Creature) else scope.actor
            return tuple(member for member in run.members if distance(member, centre) <= CLOSE)
    return tuple(named(scope, who)) if scope.site == run.site else ()


def run_step(scope: Scope, step: Step) -> None:
    if scope.depth > MOST_DEPTH:
        raise Runaway
    run, site = scope.run, scope.site or scope.run.site
    scope = replace(scope, site=site, room=scope.room or run.room.key[1], depth=scope.depth + 1)
    scope = replace(scope, targets=_targets(scope, step.who))
    for name, value in step.effects:
        if not run.outcome and (site == run.site or EFFECTS[name] not in LOCAL):
            DOINGS[name](scope, value)
            light.notice_change(run, alarming=True)


@effect("do")
def run_script(scope: Scope, script: Script) -> None:
    for step in script:
        if holds(scope.run, step.if_, scope.site):
            run_step(scope, step)


def _number_taken(scope: Scope, test: Check, target: int, bonus: int) -> int:
    """10 or 20 if the player asked to take it and may, with the time that 20 needs; 0 to roll."""
    if not scope.manner or not is_ours(scope.actor):
        return 0
    setbacks = list(all_steps(test.failure))
    costly = scope.once or any(name not in ("say", "time", "do") for step in setbacks for name, _ in step.effects)
    taken = taken_number(scope.actor, scope.manner, "has a cost" if costly else "")
    if taken == 10 and costly and taken + bonus < target:
        raise Refusal("Care alone won't do it. Chance it, or have someone abler try.")
    if taken == 20:
        scope.run.cue(TimeTaken((take_20_tries(target, bonus) - 1) * (1 + sum(step.time for step in setbacks))))
    return taken


@effect("check")
def _check(scope: Scope, test: Check) -> None:
    stand, target = stance(scope.actor, test.attribute, test.skill), scope.run.rules.target(test.dc)
    taken = _number_taken(scope, test, target, stand.modifier)
    roll = check("check", test.skill or f"{test.attribute.title()} check", stand, target, taken)
    run_script(scope, test.success if roll.won else test.failure)


@effect("roll")
def _roll(scope: Scope, table: str) -> None:
    run = scope.run
    if next(scope.rolls) > MOST_ROLLS:
        raise Runaway
    rows = [row for row in run.sites[scope.site].file.tables[table] if holds(run, row.if_, scope.site)]
    if rows:
        run_step(scope, run.luck.row(run, table, rows))
