"""Which vehicle takes which exit."""

from rushlight.world.facts import is_called
from rushlight.world.items import Item
from rushlight.world.places import Doorway
from rushlight.world.run import Run


def _is_for(vehicle: Item, doorway: Doorway) -> bool:
    return vehicle.spec.vehicle and any(is_called(vehicle, name, doorway.key[0]) for name in doorway.spec.by)


def can_take(vehicle: Item, doorway: Doorway) -> bool:
    """One that no exit is made for, such as a cart, goes wherever the party can walk."""
    if doorway.spec.by or vehicle.kind in vehicle.run.adventure.roads:
        return _is_for(vehicle, doorway)
    return not doorway.obstacle and not vehicle.spec.fixed


def vehicle_for(run: Run, doorway: Doorway) -> Item | None:
    """One that is at hand, for an exit that needs it."""
    at_hand = [run.vehicle, *run.room.contents, *(item for member in run.members for item in member.contents)]
    return next((it for it in at_hand if it and _is_for(it, doorway)), None)
