"""Leaves treasure and supplies about a dungeon."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.floorplan import Floorplan

ROOMS_TO_A_TREASURE = 8
SECRET_FINDS = (
    (stocking.marvel,),
    (stocking.treasure, stocking.treasure, stocking.coins),
    (stocking.potion_or_scroll, stocking.potion_or_scroll),
    (stocking.treasure, stocking.potion_or_scroll),
)


def leave_treasure(site: Floorplan) -> None:
    """The best is in the secret rooms. The rest is hidden and locked up by turns."""
    draft = site.draft
    for cell in (cell for cell in site.cells if cell.secret):
        site.rooms[cell].add("items", *(find(draft) for find in draft.draw(SECRET_FINDS)))
    rooms = [site.rooms[cell] for cell in shuffled(draft.dice, site.ordinary())]
    rooms.sort(key=lambda room: (not room.hiding, room.additions))
    guarded = [room for room in rooms[1:] if "monsters" in room.data and "people" not in room.data]
    rooms = [*rooms[:1], *guarded[:1], *(room for room in rooms[1:] if room not in guarded[:1])]  # a reason to fight
    for index, room in enumerate(rooms[: (len(site.cells) + 1) // ROOMS_TO_A_TREASURE]):
        if index % 2:
            stocking.coffer(draft, room, [stocking.treasure(draft), stocking.potion_or_scroll(draft)])
        else:
            hoard = [stocking.treasure(draft), stocking.coins(draft)]
            draft.tell_of("cache", "where", cache := stocking.stash(draft, room, hoard))
            draft.facts.append(cache._replace(text=f"something good is hidden {cache.text}"))
    stocking.supply(draft, [site.rooms[cell] for cell in site.ordinary()])
