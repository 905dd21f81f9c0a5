"""What is on sale, and what the party's things will fetch."""

from rushlight.content.effects import effect_keys
from rushlight.content.references import items_asked_for
from rushlight.content.things import MonsterKind
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters
from rushlight.world.places import Place, Site
from rushlight.world.run import Run


def traders(run: Run, room: Place) -> list[MonsterKind]:
    if room is run.room:
        return [it.spec for it in known_monsters(run) if not it.wary and not it.disguised and it.alert != "asleep"]
    return [run.adventure.monsters[placement.kind] for placement in room.spec.people + room.spec.monsters]


def on_sale(run: Run, room: Place | None = None) -> dict[str, int]:
    """Prices by item in a room; by default, here and anywhere else in the party's base."""
    rooms = [room] if room else [*map(run.place, run.adventure.rooms)] if run.at_home else [run.room]
    sellers = (seller for it in rooms for seller in traders(run, it))
    return {key: price for seller in sellers for key, price in run.adventure.wares(seller).items()}


def price_of(run: Run, kind: str, number: int, prices: dict[str, int]) -> int:
    """A listed price is for a whole stack, and part of one is rounded up."""
    return -(-prices[kind] * number // run.adventure.items[kind].stack)


def is_only_treasure(item: Item) -> bool:
    """Whether it is good for nothing but selling: it does nothing, and no unfinished adventure asks for it."""
    run, spec, site = item.run, item.spec, item.site or item.run.site
    adventure = run.sites[site]
    is_gear = spec.damage or spec.ac or spec.ac_bonus or spec.burns or spec.grants or spec.repairs
    is_tool = {*spec.properties} - {"worn", "poisoned", "metal"}
    uses = (entries for word, entries in spec.on.items() if adventure.verb(word, spec.on) not in ("take", "sell"))
    does_something = any(effect_keys(entries) - {"say"} for entries in uses)
    is_needed = not run.get(Site, site).outcome and (spec.read or item.kind in items_asked_for(adventure))
    return not (
        item.is_container
        or is_gear
        or is_tool
        or spec.spell
        or spec.drink
        or spec.eat
        or does_something
        or is_needed
        or item.use
    )


def sale_price(item: Item) -> int:
    """Treasure fetches its value. Gear fetches half its price, less for part of a stack or of a torch."""
    spec, percent = item.spec, item.run.rules.numbers.sale_percent
    if spec.value:
        return spec.value * item.count
    if item.broken or item.opened:
        return 0
    left, whole = (item.light_left, spec.burns) if spec.burns and not spec.refills else (1, 1)
    return (spec.price or 0) * item.count * percent * left // (100 * spec.stack * whole)
