"""What strangers do of their own accord: following, taking sides, stealing and running away."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from rushlight.content.conditions import Test
from rushlight.content.language import Fate, NameOf
from rushlight.content.quantities import each_to
from rushlight.content.sorts import sort_called
from rushlight.content.values import Holds, Name, Names, reader, scalar
from rushlight.dice.stream import pick
from rushlight.english.text import listing
from rushlight.rules import items, monsters, morale
from rushlight.rules.reaction import as_one
from rushlight.rules.routes import open_route, route_to_the_party
from rushlight.rules.sides import change_side
from rushlight.script.defining import each, effect, if_test, pairs
from rushlight.script.definitions.creatures import come_in, model_send
from rushlight.script.logic import HERE, Change, Is, Need, Ops, both, either, when
from rushlight.script.model_facts import Pile, mood
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope, living_named, strangers_named
from rushlight.world.context import Context, holds
from rushlight.world.creatures import PARTY, Creature
from rushlight.world.cues import Company
from rushlight.world.facts import creatures_named, number_meant
from rushlight.world.perception import known_monsters
from rushlight.world.places import Doorway, Place

MOVERS = each(NameOf.CREATURE, Fate.MOVED)
NO_SIDE = "none"


def _model_following(scope: ModelScope, names: Iterable[str], follows: int) -> Ops:
    return tuple(Change(("following", it.key), follows) for name in names for it in scope.groups_named(name))


@effect(
    "follow",
    Names,
    manual="Creatures go wherever the party does. The player can then tell them to wait, and to follow again.",
    refers_to=MOVERS,
    is_local=True,
    solver=lambda scope, names: _model_following(scope, names, 1),
)
def follow(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for creature in strangers_named(scope, name):
            creature.follows = "following"


@effect(
    "stay",
    Names,
    manual="Creatures follow no longer, whatever the player says.",
    refers_to=each(NameOf.CREATURE),
    is_local=True,
    solver=lambda scope, names: _model_following(scope, names, 0),
)
def stay(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for creature in strangers_named(scope, name):
            creature.follows = ""


def _model_is_following(scope: ModelScope, test: Test) -> Need:
    groups = scope.model.groups_named(test.name)
    return either(*(both(scope.model.present(it, scope.room), Is(("following", it.key))) for it in groups))


@if_test(
    "following",
    "following child",
    manual="it is here and follows the party, or has joined it",
    refers_to=NameOf.CREATURE,
    solver=_model_is_following,
)
def is_following(context: Context, test: Test) -> bool:
    here = (it for it in creatures_named(context.run, test.name, context.site) if it.is_here and not it.dead)
    return any(it.in_party or it.follows == "following" for it in here)


def _model_join(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    scope.model.guess("someone who joins the party")
    ops = _model_following(scope, names, 1)
    for group in (group for name in names for group in scope.groups_named(name)):
        ops += (Change(("where", group.key), HERE), Change(("overcome", group.key)), *mood(group.key, "friendly"))
        for fact, lot in scope.model.loot(group):
            ops += when(Is(fact), (Change(fact, -1, adds=True), *scope.model.gain(lot)))
    return ops


@effect(
    "join",
    Names,
    manual="Creatures become companions: they fight, carry and take orders. In a campaign they come home.",
    refers_to=MOVERS,
    is_local=True,
    solver=_model_join,
)
def join(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for creature in strangers_named(scope, name):
            change_side(creature, PARTY)
            scope.run.tell("{Who} join[s] you.", "good", who=creature)


def _model_side(scope: ModelScope, sides: dict[str, str]) -> Ops:
    scope.model.guess("creatures that fight each other")
    return _model_following(scope, sides, 0)


@effect(
    "side",
    dict[Name, Name],
    manual="`side: {orc: red}` puts creatures on a [side](#monsters-and-people), or on `none`. One that has joined "
    "the party leaves it.",
    refers_to=each(NameOf.CREATURE),
    is_local=True,
    solver=_model_side,
)
def side(scope: Scope, sides: dict[str, str]) -> None:
    for name, band in sides.items():
        for creature in living_named(scope, name):
            if not creature.is_hero:
                change_side(creature, "" if band == NO_SIDE else band)
    scope.run.cue(Company())


def _takers(scope: Scope, name: str) -> list[Creature]:
    """The one whose trigger it is, if it has that name, or else the first that is fit to."""
    fit = [it for it in strangers_named(scope, name) if it.able and it.alert != "asleep" and not it.beaten]
    return sorted(fit, key=lambda it: (it is not scope.source, not it.is_here))[:1]


def _model_steal(scope: ModelScope, thefts: dict[str, tuple[str, ...]]) -> Ops:
    """The solver has it put in the thief's lair at once."""
    model, ops = scope.model, Ops()
    model.guess("a thief")
    for name, wanted in thefts.items():
        for group in scope.groups_named(name)[:1]:
            theft: Ops = ()
            for kind in (kind for it in wanted for kind in scope.kinds_of(it)):
                kept = model.leave(Pile(group.kind.lair, "", kind)) if group.kind.lair else ()
                theft = when(model.carrying(kind), model.lose(f"1 {kind}", scope.room) + kept, theft)
            ops += when(model.present(group, scope.room), theft)
    return ops


@effect(
    "steal",
    dict[Name, Names],
    manual="`steal: {thief: any treasure}` has a creature here take from the party the dearest such item that is not "
    "worn or in hand.",
    refers_to=pairs(NameOf.CREATURE, NameOf.ITEMS),
    is_local=True,
    solver=_model_steal,
)
def steal(scope: Scope, thefts: dict[str, tuple[str, ...]]) -> None:
    run = scope.run
    for name, wanted in thefts.items():
        loot = [(item, it) for it in wanted for item in scope.items_in(run.members, it)]
        loot = [(item, it) for item, it in loot if not item.use and not item.shut_in]
        for thief in [it for it in _takers(scope, name) if it.is_here and loot]:
            item, called = max(loot, key=lambda pair: pair[0].spec.value or pair[0].spec.price or 0)
            item = item if sort_called(called) else items.split(item, number_meant(run.adventure, called))
            run.tell("{Who} take[s] {item} from {owner}.", "bad", who=thief, item=item, owner=item.bearer)
            run.alarms.append("you have been robbed")
            monsters.take_as_spoils(thief, item)


def _model_loot(scope: ModelScope, hauls: dict[str, tuple[str, ...]]) -> Ops:
    scope.model.guess("someone who loots rooms")
    return ()


@effect(
    "loot",
    dict[Name, Names],
    manual="`loot: {rivals: any treasure}` has a creature take all such items from the floor and the open containers "
    "of the room that it is in, unless that is its lair.",
    refers_to=pairs(NameOf.CREATURE, NameOf.ITEMS),
    is_local=True,
    solver=_model_loot,
)
def loot(scope: Scope, hauls: dict[str, tuple[str, ...]]) -> None:
    run = scope.run
    for name, wanted in hauls.items():
        for looter in _takers(scope, name):
            room: Place = run.ledger[looter.room]
            shelves = [
                it for it in room.fixtures.values() if (it.revealed or not it.spec.hidden) and holds(run, it.spec.if_)
            ]
            found = dict.fromkeys(item for it in wanted for item in scope.items_in([room, *shelves], it))
            haul = [it for it in found if not (it.shut_in or it.spec.stays_put or it.owner in found)]
            if not haul or room is monsters.lair_of(looter):
                continue
            if looter in known_monsters(run):
                run.tell("{Who} take[s] {haul}.", "bad", who=looter, haul=listing([it.noun.text for it in haul]))
            for item in haul:
                monsters.take_as_spoils(looter, item)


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
    refers_to=MOVERS,
    is_local=True,
    solver=_model_hunt,
)
def hunt(scope: Scope, names: tuple[str, ...]) -> None:
    run = scope.run
    for group in (group for name in names for group in _free_to_move(scope, name)):
        if path := route_to_the_party(run.ledger[group[0].room], partial(_can_hunt_by, group[0])):
            monsters.roam(group, monsters.stock(path[0].beyond))
            come_in(run, group if path[0].beyond is run.room else [])
