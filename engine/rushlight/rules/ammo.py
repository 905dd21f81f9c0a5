"""Ammunition: lots that last an expedition, and what a critical failure does to a bow."""

from rushlight.dice.expression import parse_dice
from rushlight.rules import items
from rushlight.rules.checks import throw_dice
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.run import Run

EMPTIED, BROKEN = (1, 2), 3


def lot_for(member: Creature, weapon: Item) -> Item | None:
    """The lot in use, or else a spare one."""
    lots = [item for item in member.contents if item.kind == weapon.spec.ammo]
    return max(lots, key=lambda lot: lot.opened, default=None)


def can_shoot(member: Creature, weapon: Item) -> bool:
    return not weapon.spec.ammo or not member.run.applies("ammo") or lot_for(member, weapon) is not None


def spend_shot(member: Creature, weapon: Item, fumbled: bool) -> None:
    run = member.run
    weapon.unloaded = "loading" in weapon.spec.properties
    if not run.applies("ammo") or not (lot := lot_for(member, weapon)):
        return
    if run.rules.numbers.counted_ammo:
        items.use_up(lot)
        return
    lot = items.split(lot)
    lot.opened = True
    mishap = throw_dice("ammo", "mishap", member, parse_dice("d6")) if fumbled else 0
    if mishap in EMPTIED:
        run.tell("That was the last of {actor's} {lot}.", "bad", actor=member, lot=lot.name)
        items.use_up(lot)
    elif mishap == BROKEN:
        weapon.broken = True
        run.tell("{Actor's} {weapon} breaks.", "bad", actor=member, weapon=weapon.name)


def empty_lots(run: Run) -> None:
    """On returning home, the lot in use for each weapon is empty, whether or not it was shot from."""
    for member in run.members if run.applies("ammo") and not run.rules.numbers.counted_ammo else ():
        for weapon in [item for item in member.contents if item.spec.ammo]:
            if lot := lot_for(member, weapon):
                items.split(lot).opened = True
        for lot in [item for item in member.contents if item.opened]:
            run.tell("{Actor's} {lot} are used up.", actor=member, lot=lot.name)
            items.use_up(lot, lot.count)
