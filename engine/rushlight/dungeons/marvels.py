"""Deals the treasury's magic items and scrolls, so that none comes again in a campaign until all have."""

from functools import cache
from typing import NamedTuple

from rushlight.dice.stream import Stream, shuffled
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.tables import Data, treasury
from rushlight.english.text import fold

PAGES = "pages"
MARVELS_TO_A_DUNGEON = 3


class Marvel(NamedTuple):
    names: str  # as in `widow's sword, blade`
    written: Data
    shelf: str


@cache
def entries() -> dict[str, Marvel]:
    """By the item's id."""
    marvels = (Marvel(names, it, shelf) for shelf, table in treasury().items() for names, it in table.items())
    return {fold(it.names.split(", ")[0]): it for it in marvels}


def share_of(seed: str, number: int = 0) -> list[Marvel]:
    """For the dungeon of that number among a seed's: some items, and last a scroll."""
    deck = shuffled(Stream(seed, "treasury"), list(entries().values()))
    pages, things = [it for it in deck if it.shelf == PAGES], [it for it in deck if it.shelf != PAGES]
    dealt = range(number * MARVELS_TO_A_DUNGEON, (number + 1) * MARVELS_TO_A_DUNGEON)
    return [*(things[at % len(things)] for at in dealt), pages[number % len(pages)]]


def define(draft: Draft, marvel: Marvel) -> str:
    """Add it to the adventure, and give its name."""
    item = {key: it for key, it in marvel.written.items() if key != "rumour"}
    return draft.define("items", draft.fill({marvel.names: item}))
