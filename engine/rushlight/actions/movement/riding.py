"""Getting into and out of a vehicle."""

from typing import TypeGuard

from rushlight.actions.handler import Cost, Part, Spend, Steps, Unanswered, action
from rushlight.english.text import listing, with_article
from rushlight.rules import items, vehicles
from rushlight.world.action import Action
from rushlight.world.events import AlreadySo, Refusal
from rushlight.world.items import Item
from rushlight.world.places import Doorway
from rushlight.world.run import Run
from rushlight.world.things import Thing
from rushlight.world.wording import wording


def is_a_vehicle(thing: Thing | None) -> TypeGuard[Item]:
    return isinstance(thing, Item) and thing.spec.vehicle


def board(run: Run, act: Action, vehicle: Item) -> Steps:
    if vehicle is run.vehicle:
        raise AlreadySo("You are {on} {vehicle} already.", on=vehicle.preposition, vehicle=vehicle)
    if not vehicle.is_open:
        raise Refusal("{Vehicle} [is] shut. Open it first.", vehicle=vehicle)
    run.aboard = items.move(vehicle, run.room).id
    run.tell("You get {on} {vehicle}.", on=vehicle.preposition, vehicle=vehicle)
    yield Spend(1, steady=True)


def alight(run: Run, vehicle: Item) -> Steps:
    if vehicle is not run.vehicle:
        raise AlreadySo("You are not {on} {vehicle}.", on=vehicle.preposition, vehicle=vehicle)
    run.aboard = ""
    run.tell("You get {off} {vehicle}.", off="off" if vehicle.spec.surface else "out of", vehicle=vehicle)
    yield Spend(1, steady=True)


def see_to_the_vehicle(run: Run, act: Action, doorway: Doorway) -> Part:
    """Get into the one that an exit needs, or out of one that cannot take it. Returns whether to go on."""
    vehicle = run.vehicle
    if vehicle and vehicles.can_take(vehicle, doorway):
        return True
    if not doorway.spec.by:
        return vehicle is None or ((yield act.as_("leave", vehicle)) and run.vehicle is None)
    if not (needed := vehicles.vehicle_for(run, doorway)):
        stock = f"You would need {listing([with_article(name) for name in doorway.spec.by], 'or')} to go that way."
        raise Refusal("{why}", why=wording(run, doorway.spec.blocked) or stock)
    return (yield act.as_("enter", needed)) and run.vehicle is needed


@action("ride", "sit", "stand", cost=Cost.FREE)
def ride(run: Run, act: Action) -> Steps:
    """`row north` goes north, and `sit in the boat` gets in."""
    if is_a_vehicle(act.thing):
        yield act.as_("enter", act.thing)
    elif act.verb == "ride" and isinstance(act.thing, Doorway) and (run.vehicle or act.thing.spec.by):
        yield act.as_("go", act.thing)
    elif act.verb == "ride" and run.vehicle and act.thing is None:
        raise Refusal("Which way? Name an exit, or type back.")
    else:
        raise Unanswered
