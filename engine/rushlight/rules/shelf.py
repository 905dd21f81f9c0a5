"""The things that a base's shop has only one of: what has come into stock, and what it has bought from the party."""

from rushlight.dice.stream import Stream, shuffled
from rushlight.english.text import fold
from rushlight.rules import items
from rushlight.world.context import holds
from rushlight.world.items import Item
from rushlight.world.places import Shelf
from rushlight.world.run import Run


def shelf_of(run: Run) -> Shelf:
    return run.get(Shelf, run.home)


def on_the_shelf(run: Run) -> dict[str, Item]:
    """By name, and of two alike the later."""
    return {fold(item.name): item for item in shelf_of(run).contents} if run.at_home else {}


def restock(run: Run) -> bool:
    """Whether it was time to. The wares come round in an order of the seed's."""
    shelf, stock = shelf_of(run), run.base.stock
    if stock is None or (delivery := run.clock // stock.every + 1) == shelf.delivery:
        return False
    for item in [it for it in shelf.contents if it.id in shelf.prices]:
        items.destroy(item)
    deck = [it for it in shuffled(Stream(run.seed, "stock"), stock.wares) if holds(run, it.if_, run.home)]
    dealt = [deck[(delivery * stock.shown + at) % len(deck)] for at in range(min(stock.shown, len(deck)))]
    kinds = run.sites[run.home].item_names
    shelf.prices = {items.create(shelf, kinds[it.item], 1, run.home).id: it.price for it in dealt}
    shelf.delivery = delivery
    return True


def keep(item: Item) -> None:
    """It is no longer new treasure, or buying it back would give its XP twice."""
    item.fresh = False
    items.set_apart_in(item, shelf_of(item.run))
