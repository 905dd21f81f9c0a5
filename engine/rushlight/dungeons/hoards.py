"""Leaves treasure and supplies about a dungeon."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.floorplan import Floorplan

ROOMS_TO_A_TREASURE = 7


def leave_treasure(site: Floorplan) -> None:
    """The best is in the secret rooms. The rest is hidden and locked up by turns."""
    draft = site.draft
    for index, cell in enumerate(cell for cell in site.cells if cell.secret):
        prize = stocking.marvel(draft) if index % 4 == 0 else stocking.potion_or_scroll(draft)
        site.rooms[cell].add("items", stocking.treasure(draft), prize)
    rooms = [site.rooms[cell] for cell in shuffled(draft.dice, site.ordinary())]
    rooms.sort(key=lambda room: (not room.hiding, room.additions))
    for index, room in enumerate(rooms[: len(site.cells) // ROOMS_TO_A_TREASURE]):
        if index % 2:
            stocking.coffer(draft, room, [stocking.treasure(draft), stocking.potion_or_scroll(draft)])
        else:
            hoard = [stocking.treasure(draft), stocking.coins(draft)]
            draft.tell_of("cache", "where", stocking.stash(draft, room, hoard))
    stocking.supply(draft, [site.rooms[cell] for cell in site.ordinary()])
