"""Leaves treasure, magic and supplies about a dungeon."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons import marvels, stocking
from rushlight.dungeons.chamber import Chamber
from rushlight.dungeons.draft import Draft, Fact
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.marvels import Marvel

ROOMS_TO_A_TREASURE = 8
SECRET_FINDS = (
    (stocking.coins,),
    (stocking.treasure, stocking.treasure, stocking.coins),
    (stocking.potion_or_scroll, stocking.potion_or_scroll),
    (stocking.treasure, stocking.potion_or_scroll),
)


def _speak_of(draft: Draft, marvel: Marvel, where: Fact) -> None:
    draft.rumours.append(where._replace(text=f"there is {marvel.written['rumour']}, {where.text}"))


def _lay_out(draft: Draft, marvel: Marvel, room: Chamber) -> None:
    room.add("items", marvels.define(draft, marvel))
    _speak_of(draft, marvel, Fact(f"in the {room.name}"))


def _fill_secret_rooms(site: Floorplan, best: Marvel) -> None:
    draft, rooms = site.draft, [site.rooms[cell] for cell in site.cells if cell.secret]
    for room in rooms:
        room.add("items", *(find(draft) for find in draft.draw(SECRET_FINDS)))
    if rooms and draft.theme.get("marvels"):
        rooms[0].add("items", stocking.marvel(draft))
    elif rooms:
        _lay_out(draft, best, rooms[0])


def _hide(draft: Draft, room: Chamber, marvel: Marvel | None) -> None:
    hoard = [stocking.treasure(draft), stocking.coins(draft), *([marvels.define(draft, marvel)] if marvel else [])]
    draft.tell_of("cache", "where", cache := stocking.stash(draft, room, hoard))
    draft.facts.append(cache._replace(text=f"something good is hidden {cache.text}"))
    if marvel:
        _speak_of(draft, marvel, cache)


def leave_treasure(site: Floorplan, magic: list[Marvel]) -> None:
    """One marvel is guarded, one hidden and one in a secret room. The rest is hidden and locked up by turns."""
    draft, (guarded_marvel, hidden_marvel, secret_marvel, page) = site.draft, magic
    _fill_secret_rooms(site, secret_marvel)
    rooms = [site.rooms[cell] for cell in shuffled(draft.dice, site.ordinary())]
    rooms.sort(key=lambda room: (not room.hiding, room.additions))
    guarded = [room for room in rooms[1:] if "monsters" in room.data and "people" not in room.data]
    rooms = [*rooms[:1], *guarded[:1], *(room for room in rooms[1:] if room not in guarded[:1])]  # a reason to fight
    for index, room in enumerate(rooms[: (len(site.cells) + 1) // ROOMS_TO_A_TREASURE]):
        if index % 2:
            stocking.coffer(draft, room, [stocking.treasure(draft), stocking.potion_or_scroll(draft)])
        else:
            _hide(draft, room, None if index else hidden_marvel)
    if rooms:
        _lay_out(draft, guarded_marvel, (guarded or rooms)[-1])
        _lay_out(draft, page, rooms[len(rooms) // 2])
    stocking.supply(draft, [site.rooms[cell] for cell in site.ordinary()])
