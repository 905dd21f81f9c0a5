"""Whether a door or a lid will open without a roll."""

from rushlight.world.facts import items_in
from rushlight.world.items import Item
from rushlight.world.places import Latch
from rushlight.world.run import Run


def keys_for(run: Run, latch: Latch) -> list[Item]:
    """The party's keys for a lock, if it has all that the lock needs."""
    keys: list[Item] = []
    site = latch.key[0] or run.site
    for lot in map(run.sites[site].lot, latch.door.spec.key):
        held = [key for key in items_in(run.members, lot.kind, site) if not key.shut_in]
        if sum(key.count for key in held) < lot.number.bounds[0]:
            return []
        keys.append(held[0])
    return keys


def will_open(run: Run, latch: Latch, room: str) -> bool:
    """Whether it can be opened from a room with no roll."""
    if latch.state == "barred":
        return latch.door.opens_from == room
    return latch.state in ("open", "shut") or (latch.state == "locked" and bool(keys_for(run, latch)))
