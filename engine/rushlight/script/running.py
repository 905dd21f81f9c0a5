"""Runs the scripts that triggers, traps, spells, potions and blows share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from rushlight.content.adventure import IT
from rushlight.content.effects import Script, Step
from rushlight.content.happenings import HAPPENINGS
from rushlight.content.values import CLOSE
from rushlight.rules import light
from rushlight.rules.monsters import stock_lairs
from rushlight.rules.positions import distance
from rushlight.script.tracing import trace_a_miss, trace_an_effect
from rushlight.world.action import Action
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.facts import creatures_named, items_in
from rushlight.world.items import Item
from rushlight.world.run import Run
from rushlight.world.things import Holder, Thing

MOST_DEPTH = 60
MOST_CALLS = 1000  # in all that one trigger sets off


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
    act: Action | None = None  # the command that set it off
    room: str = ""  # where it began, since its doors are named from there
    focus: bool = False
    is_a_spell: bool = False  # that is being cast
    once: bool = False  # there will be no second try
    depth: int = 0
    calls: Iterator[int] = field(default_factory=count)

    @property
    def run(self) -> Run:
        return self.actor.run

    @property
    def context(self) -> Context:
        target = self.targets[0] if self.targets else None
        return Context(self.run, self.site or self.run.site, self.source, self.actor, self.act, target=target)

    def is_the_thing(self, name: str) -> bool:
        return self.run.sites[self.site or self.run.site].is_the_thing(name)

    def items_in(self, holders: Iterable[Holder], name: str) -> list[Item]:
        """Those of a kind or a sort, or the command's object."""
        if self.is_the_thing(name):
            return [item for holder in holders for item in holder.all_within if item is self.context.thing]
        return items_in(holders, name, self.site)

    @property
    def objects(self) -> tuple[Thing | None, ...]:
        return (self.act.thing, self.act.other, self.source) if self.act else (self.source,)

    @property
    def manner(self) -> tuple[str, ...]:
        return self.act.manner if self.act else ()

    @property
    def is_refusable(self) -> bool:
        return self.actor.is_ours and (self.is_a_spell or (self.act is not None and self.act.verb not in HAPPENINGS))

    def refuse(self, template: str, **nouns: Any) -> None:
        """Take back the command or the casting, so that nothing is spent. Where there is none, only say why."""
        if self.is_refusable:
            raise Refusal(template, **nouns)
        self.run.tell(template, **nouns)

    def count_a_call(self) -> None:
        """On a table, a named script or a node, since those can lead back to themselves."""
        if next(self.calls) > MOST_CALLS:
            raise Runaway

    def fitting(self, step: Step, index: int = 0) -> Step | None:
        """The step or its `else`. Each step of a script has its own luck."""
        if not step.if_:
            return step
        context = self.context._replace(salt=f"{self.source and self.source.id} {self.actor.id} {self.depth} {index}")
        fitting = context.fitting(step)
        if self.run.tracing and fitting is not step:
            trace_a_miss(context, step)
        return fitting


def living_named(scope: Scope, name: str) -> list[Creature]:
    """The living creatures of a name, wherever they are, with any that have joined the party."""
    if name == IT and name not in scope.run.adventure.lairs and name not in scope.run.adventure.monsters:
        return [scope.source] if isinstance(scope.source, Creature) and not scope.source.dead else []
    if scope.is_the_thing(name):
        return [it for it in [scope.context.thing] if isinstance(it, Creature) and not it.dead]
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
        if run.tracing:
            trace_an_effect(scope.context, step, definition.key)
        definition.play(scope, value)
        light.notice_change(run, alarming=True)


def run_script(scope: Scope, script: Script) -> None:
    for index, step in enumerate(script):
        if fitting := scope.fitting(step, index):
            run_step(scope, fitting)
