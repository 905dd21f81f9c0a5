"""Strangers who run away, or hunt the party."""

from functools import partial
from typing import Annotated

from rushlight.content.language import Fate, NameOf
from rushlight.content.quantities import each_to
from rushlight.content.values import Holds, Name, Names, reader, scalar
from rushlight.dice.stream import pick
from rushlight.rules import monsters, morale
from rushlight.rules.reaction import as_one
from rushlight.rules.routes import open_route, route_to_the_party
from rushlight.script.defining import each, effect, pairs
from rushlight.script.definitions.creatures import come_in, model_send
from rushlight.script.logic import Ops
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope, strangers_named
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.perception import known_monsters
from rushlight.world.places import Doorway


def _model_flee(scope: ModelScope, refuges: dict[str, str]) -> Ops:
    scope.model.guess("someone who flees")
    lairs = {name: group.kind.lair for name in refuges for group in scope.groups_named(name)}
    return model_send(scope, {name: room for name in lairs if (room := refuges[name] or lairs[name])})


def _free_to_move(scope: Scope, name: str) -> list[list[Creature]]:
    """Those of a name that are, by room."""
    by_room: dict[str, list[Creature]] = {}
    for creature in strangers_named(scope, name):
        if creature.able and not creature.is_("immobile") and creature.alert != "asleep":
            by_room.setdefault(creature.room, []).append(creature)
    return list(by_room.values())


def _run_off(scope: Scope, group: list[Creature], key: str) -> None:
    run, first = scope.run, group[0]
    ways = morale.ways_out(first)
    refuge = monsters.stock(run.place(key)) if key else monsters.lair_of(first)
    if (refuge is None or (refuge is run.room and not key)) and ways:
        refuge = monsters.stock(pick(run.dice, [it for it in ways if it.way.name != run.came_by] or ways).destination)
    if refuge is None or refuge.id == first.room or not monsters.may_go(first, refuge):
        return
    if first in known_monsters(run):
        way = next(iter(open_route(run, refuge)), None)
        run.tell("{Who} flee[s]{way}.", who=as_one(group), way=f" {morale.whither(way)}" if way else "")
    monsters.roam(group, refuge)
    if refuge is run.room:
        come_in(run, group)


@effect(
    "flee",
    Annotated[dict[Name, Annotated[str, reader(scalar)]], each_to(""), Holds.NAMES],
    manual="`flee: thief` has creatures run to their `lair`, or if they have none or are met in it, by any open way; "
    "`flee: {thief: attic}` to that room. They keep what they carry, and are not beaten.",
    refers_to=pairs(NameOf.CREATURE, NameOf.ROOM, Fate.MOVED),
    is_local=True,
    solver=_model_flee,
)
def flee(scope: Scope, refuges: dict[str, str]) -> None:
    for name, key in refuges.items():
        for group in _free_to_move(scope, name):
            _run_off(scope, group, key)


def _model_hunt(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    scope.model.guess("someone who hunts the party")
    return ()


def _can_hunt_by(hunter: Creature, doorway: Doorway) -> bool:
    opens = doorway.latch is None or doorway.latch.state in ("open", "shut")
    is_clear = (
        doorway.apparent and not doorway.is_sealed and not doorway.spec.by and holds(hunter.run, doorway.spec.if_)
    )
    return opens and is_clear and monsters.may_go(hunter, doorway.beyond)


@effect(
    "hunt",
    Names,
    manual="Creatures come one room nearer to the party, by no way that is secret, locked or spiked. Use a timer.",
    refers_to=each(NameOf.CREATURE, Fate.MOVED),
    is_local=True,
    solver=_model_hunt,
)
def hunt(scope: Scope, names: tuple[str, ...]) -> None:
    run = scope.run
    for group in (group for name in names for group in _free_to_move(scope, name)):
        if path := route_to_the_party(run.ledger[group[0].room], partial(_can_hunt_by, group[0])):
            monsters.roam(group, monsters.stock(path[0].beyond))
            come_in(run, group if path[0].beyond is run.room else [])
