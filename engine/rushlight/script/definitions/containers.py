"""What is in what: moving items from one holder to another, and vehicles."""

import re
from collections.abc import Iterator

from rushlight.content.adventure import IT, HolderName, names_items
from rushlight.content.conditions import Test
from rushlight.content.language import Mention, NameOf, Takes
from rushlight.content.sorts import sort_called
from rushlight.content.values import Name
from rushlight.content.ways import ON_AN_ITEM
from rushlight.content.whereabouts import kinds_of
from rushlight.rules import items, monsters, slots
from rushlight.rules.travel import relocate, way_back_to
from rushlight.script.defining import effect, if_test, pairs, value
from rushlight.script.logic import Is, Need, Ops, either
from rushlight.script.model_facts import Pile
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.facts import creatures_named, is_called, items_anywhere, items_in, number_meant, placements_to_come
from rushlight.world.items import Item
from rushlight.world.places import Fixture, Place
from rushlight.world.run import Run
from rushlight.world.things import Holder


def holders_called(context: Context, name: str) -> list[Holder]:
    """For a room, its floor comes first."""
    run, site = context.run, context.site
    holder = run.sites[site].holder(name, run.room.key[1])
    match holder.sort:
        case "party":
            return [*run.members]
        case "nowhere":
            return []
        case "item":
            return [*sorted(items_anywhere(run, holder.name, site), key=lambda it: it is not context.it)]
        case "feature":
            return [run.get(Fixture, site, holder.room, holder.name)]
        case "creature" if name == IT and isinstance(context.it, Creature):
            return [context.it]
        case "creature":
            return [it for it in creatures_named(run, name, site) if not it.dead and (it.room or it.in_party)]
    room = run.room if holder.sort == "here" else run.get(Place, site, holder.name)
    return [room, *room.fixtures.values()]


def _carry_the_party(run: Run, vehicle: Item, room: Place) -> None:
    origin = run.room
    items.move(vehicle, room)
    relocate(run, room, way_back_to(room, origin))
    run.alarms.append("you have been moved")


def _put_one(scope: Scope, item: Item, holder: Holder) -> None:
    run = scope.run
    if holder is item or holder in item.all_within:
        return
    if item is run.vehicle and isinstance(holder, Place) and holder is not run.room:
        _carry_the_party(run, item, holder)
    elif is_ours(holder):
        items.hand_over(holder, item)
    else:
        items.move(item, holder)


def _to_be_put(scope: Scope, name: str, source: str, holder: Holder | None) -> list[Item]:
    run, sort = scope.run, sort_called(name)
    if scope.is_the_thing(name):
        thing, number = scope.context.thing, scope.context.number_of_the_thing
        return [items.split(thing, number or thing.count)] if isinstance(thing, Item) and thing.count else []
    if sort:
        holders: list[Holder] = [run.room] if sort.place == "lying" else [*run.members]
        holders = holders_called(scope.context, source) if source else holders
        return [it for it in items_in(holders, name, scope.site) if it.owner in holders and not it.spec.stays_put]
    found = [it for it in items_anywhere(run, name, scope.site) if it.owner is not holder]
    found.sort(key=lambda it: it not in scope.objects)
    return [items.split(it, number_meant(run.adventure, name)) for it in found[:1]]


def _items_and_holders(places: dict[str, str]) -> Iterator[Mention]:
    for mention in pairs(NameOf.ITEMS, NameOf.HOLDER)(places):
        name, source = _sort_and_source(mention.name)
        yield mention._replace(name=name)
        if source:
            yield Mention(NameOf.HOLDER, source, mention.at)


def _sort_and_source(text: str) -> tuple[str, str]:
    found = re.fullmatch(r"(any .+?) (?:in|on) (.+)", text)
    return (found[1], found[2]) if found else (text, "")


def _model_put(scope: ModelScope, places: dict[str, str]) -> Ops:
    model, ops = scope.model, Ops()
    model.guess('the effect "put"')
    for name, place in places.items():
        holder = scope.adventure.holder(place, scope.home)
        for kind in scope.kinds_of(_sort_and_source(name)[0]):
            ops += model.shift(kind, model_pile(holder, scope.room, kind))
    return ops


def model_pile(holder: HolderName, room: str, lot: str) -> Pile | None:
    """None stands for the party. What a stranger is given is out of the solver's reach."""
    match holder.sort:
        case "party":
            return None
        case "feature":
            return Pile(holder.room, holder.name, lot)
        case "room" | "here":
            return Pile(holder.name if holder.sort == "room" else room, "", lot)
    return Pile(ON_AN_ITEM, holder.name, lot)


@effect(
    "put",
    dict[Name, Name],
    manual="`put: {bird: cage}` moves an item, with all that is in it, from wherever it is to a container, a room, a "
    "creature, `here`, `party` or `nowhere`. A sort moves all such items that the party has, or that lie here, "
    "or with `any weapon in mimic`, that are there. "
    "A vehicle takes its riders. If there is no such item, nothing is moved: see `make`.",
    refers_to=_items_and_holders,
    is_local=True,
    solver=_model_put,
)
def put(scope: Scope, places: dict[str, str]) -> None:
    run = scope.run
    for text, place in places.items():
        name, source = _sort_and_source(text)
        for it in filter(None, (name, source, place)):
            monsters.stock_where_it_starts(run, it)
        holder = next(iter(holders_called(scope.context, place)), None)
        for item in _to_be_put(scope, name, source, holder):
            if holder:
                _put_one(scope, item, holder)
            elif place == "nowhere":
                items.destroy(item)


def _model_make(scope: ModelScope, places: dict[str, str]) -> Ops:
    model, ops = scope.model, Ops()
    model.guess('the effect "make"')
    for lot, place in places.items():
        pile = model_pile(scope.adventure.holder(place, scope.home), scope.room, lot)
        ops += model.leave(pile) if pile else model.gain(lot)
    return ops


@effect(
    "make",
    dict[Name, Name],
    manual="`make: {2 gems: box}` puts new items anywhere that `put` can.",
    refers_to=pairs(NameOf.ITEM, NameOf.HOLDER),
    is_local=True,
    solver=_model_make,
)
def make(scope: Scope, places: dict[str, str]) -> None:
    run = scope.run
    for lot, place in places.items():
        monsters.stock_where_it_starts(run, place)
        for holder in holders_called(scope.context, place)[:1]:
            for kind, number in items.roll_lots(run, (lot,), scope.site, run.dice):
                _put_one(scope, items.lay_out(run, kind, number, scope.site, found=True), holder)


def _model_inside(scope: ModelScope, test: Test) -> Need:
    model, holder = scope.model, scope.adventure.holder(test.other, scope.home)
    model.guess("what is in what")
    if not names_items(scope.adventure, test.name):
        groups = model.groups_named(test.name) if holder.sort == "room" else []
        return either(*(model.is_in(group, holder.name) for group in groups))
    needs = []
    for kind in model.kinds_of(test.name):
        pile = model_pile(holder, scope.room, kind)
        needs.append(model.is_kept(pile) if pile else model.carrying(kind))
    return either(*needs)


def _lots_to_come(context: Context, where: str, holders: list[Holder]) -> Iterator[str]:
    """What is written for the rooms, features and creatures of that name that have not been stocked yet."""
    run, site = context.run, context.site
    for holder in holders:
        if isinstance(holder, Place | Fixture) and not run.get(Place, *holder.key[:2]).stocked:
            yield from holder.spec.items if isinstance(holder, Place) else holder.spec.contains or ()
    if run.sites[site].holder(where, run.room.key[1]).sort == "creature":
        for placement in placements_to_come(run, where, site):
            yield from run.sites[site].monsters[placement.kind].carries * max(1, placement.count.bounds[0])
            yield from placement.carries


def number_in(context: Context, name: str, where: str) -> int:
    adventure, holders = context.run.sites[context.site], holders_called(context, where)
    lots = map(adventure.lot, _lots_to_come(context, where, holders))
    to_come = sum(lot.number.bounds[0] for lot in lots if lot.kind in kinds_of(adventure, name))
    return to_come + sum(item.count for item in items_in(holders, name, context.site))


@value(
    "slots in",
    "slots in plate",
    manual="the slots that are taken up in or on a container, by what is there now",
    usually=0,
    refers_to=NameOf.HOLDER,
)
def slots_in(context: Context, name: str) -> int:
    return sum(slots.weight_in(holder) for holder in holders_called(context, name)[:1])


@if_test(
    "inside",
    "bird in cage",
    "3 stones on plate",
    "troll in cave",
    manual="the item is in or on that container, room or creature, however deep; the creature is in that room",
    refers_to=NameOf.THING,
    takes=Takes.PAIR,
    solver=_model_inside,
)
def is_inside(context: Context, test: Test) -> bool:
    run, site = context.run, context.site
    adventure = run.sites[site]
    if names_items(adventure, test.name):
        return number_in(context, test.name, test.other) >= number_meant(adventure, test.name)
    room = next(iter(holders_called(context, test.other)), None)
    if not isinstance(room, Place):
        return False
    if not room.stocked:
        return any(key == room.key[1] for key, _ in adventure.lairs.get(test.name, ()))
    living = (it for it in creatures_named(run, test.name, site) if not it.dead)
    return any(it.is_here if room is run.room else it.room == room.id for it in living)


def _model_aboard(scope: ModelScope, test: Test) -> Need:
    return either(*(Is(("aboard", kind)) for kind in scope.model.kinds_of(test.name)))


@if_test("aboard", "aboard boat", manual="the party is in that vehicle", refers_to=NameOf.ITEMS, solver=_model_aboard)
def is_aboard(context: Context, test: Test) -> bool:
    vehicle = context.run.vehicle
    return vehicle is not None and is_called(vehicle, test.name, context.site)
