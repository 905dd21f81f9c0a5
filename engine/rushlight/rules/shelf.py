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
    """Whether it was time to. What has been longest out of stock comes first, and of the new, what had to be earned."""
    shelf, stock = shelf_of(run), run.base.stock
    if stock is None or (delivery := run.clock // stock.every + 1) == shelf.delivery:
        return False
    for item in [it for it in shelf.contents if it.id in shelf.prices]:
        items.destroy(item)
    deck = shuffled(Stream(run.seed, "stock"), range(len(stock.wares)))
    deck = [at for at in deck if holds(run, stock.wares[at].if_, run.home)]
    deck.sort(key=lambda at: (shelf.dealt.index(at) if at in shelf.dealt else -1, not stock.wares[at].if_))
    dealt, kinds = deck[: stock.shown], run.sites[run.home].item_names
    new = {items.lay_out(run, kinds[stock.wares[at].item], 1, run.home): stock.wares[at].price for at in dealt}
    for item in new:  # apart from any like it that the party has sold, which have their own price
        items.set_apart_in(item, shelf)
    shelf.prices = {item.id: price for item, price in new.items()}
    shelf.dealt = (*(at for at in shelf.dealt if at not in dealt), *dealt)
    shelf.delivery = delivery
    return True


def take_off_the_list(item: Item) -> None:
    """It is no longer new stock, should it be sold back."""
    shelf = shelf_of(item.run)
    shelf.prices = {key: price for key, price in shelf.prices.items() if key != item.id}


def keep(item: Item) -> None:
    """It is no longer new treasure, or buying it back would give its XP twice."""
    item.fresh = False
    items.set_apart_in(item, shelf_of(item.run))
