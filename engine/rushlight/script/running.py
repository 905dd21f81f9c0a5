"""Runs the scripts that triggers, traps, spells, potions and blows share."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from rushlight.content.effects import Script, Step
from rushlight.content.values import CLOSE
from rushlight.rules import light
from rushlight.rules.monsters import stock_lairs
from rushlight.rules.positions import distance
from rushlight.world.creatures import Creature
from rushlight.world.facts import creatures_named, holds
from rushlight.world.run import Run
from rushlight.world.things import Thing

MOST_DEPTH = 60  # only a table can lead back to itself


class Runaway(Exception):
    """An adventure's triggers keep setting each other off."""


@dataclass(frozen=True)
class Scope:
    """Who and what a script is about."""

    actor: Creature
    site: str  # whose adventure wrote it
    targets: tuple[Creature, ...] = ()
    cause: str = "misadventure"  # for an epitaph
    source: Thing | None = None  # whose trigger it is, or where a spell is aimed
    objects: tuple[Thing | None, ...] = ()  # of the command that set it off
    room: str = ""  # where it began, since its doors are named from there
    focus: bool = False
    manner: tuple[str, ...] = ()  # of the command that set it off
    once: bool = False  # there will be no second try
    depth: int = 0
    rolls: Iterator[int] = field(default_factory=count)  # on tables, in the whole script

    @property
    def run(self) -> Run:
        return self.actor.run


def living_named(scope: Scope, name: str) -> list[Creature]:
    """The living creatures of a name, wherever they are, with any that have joined the party."""
    stock_lairs(scope.run, name)
    return [it for it in creatures_named(scope.run, name, scope.site) if not it.dead and (it.room or it.in_party)]


def strangers_named(scope: Scope, name: str) -> list[Creature]:
    return [creature for creature in living_named(scope, name) if not creature.is_ours]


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
    return tuple(living_named(scope, who)) if scope.site == run.site else ()


def run_step(scope: Scope, step: Step) -> None:
    """Its effects, whatever its `if`."""
    if scope.depth > MOST_DEPTH:
        raise Runaway
    run = scope.run
    scope = replace(scope, site=scope.site or run.site, room=scope.room or run.room.key[1], depth=scope.depth + 1)
    scope = replace(scope, targets=_targets(scope, step.who))
    for definition, value in step.effects:
        if run.outcome:
            return
        if definition.is_local and scope.site != run.site:
            continue
        definition.play(scope, value)
        light.notice_change(run, alarming=True)


def run_script(scope: Scope, script: Script) -> None:
    for step in script:
        if holds(scope.run, step.if_, scope.site):
            run_step(scope, step)
