"""Peoples the rooms that a situation leaves empty: with its guards, the place's own creatures, and a band."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons import monsters, stocking
from rushlight.dungeons.chamber import named
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import Cell
from rushlight.dungeons.monsters import Approach, ranks_of, vermin
from rushlight.dungeons.tables import Data

ROOMS_TO_A_LAIR = 16
USUAL_ROOMS, USUAL_FIGHTS, ROOMS_TO_A_FIGHT = 15, 2, 5
FOLLOWERS_PERCENT, GUARDS = 60, 2
FIRST_FIGHT_PERCENT, LAST_FIGHT_PERCENT = 70, 110


def approaches(site: Floorplan, cell: Cell) -> list[Approach]:
    return [(site.rooms[other], way) for other, way in site.approaches(cell)]


def _empty_rooms(site: Floorplan) -> list[Cell]:
    """Side rooms first, so that a fight can be declined. A structure has its own uses for its marks."""
    cells = [it for it in shuffled(site.draft.dice, site.ordinary()) if it not in site.own]
    cells = [it for it in cells if not site.rooms[it].is_lived_in and not site.rooms[it].data.get("safe")]
    return sorted(
        cells, key=lambda cell: (bool(cell.mark), cell.depth < 2, not cell.remove, site.rooms[cell].additions)
    )


def make_lairs(site: Floorplan, band: Data) -> None:
    """Camps of a band that has moved in, each with a leader, a hoard and signs outside."""
    draft = site.draft
    for index, cell in enumerate(_empty_rooms(site)[: max(1, len(site.cells) // ROOMS_TO_A_LAIR)]):
        room = site.rooms[cell]
        room.dress(draft.fill(band["camp"]))
        mood = {"attitude": draft.pick(band["attitudes"]), "side": draft.words["band"]}
        mood |= {"alert": draft.pick(("asleep", "distracted"))} if draft.one_in(3) else {}
        [(name, leader)] = draft.fill(band["lieutenant" if index else "chief"]).items()
        room.add(
            "monsters", {"kind": draft.define("monsters", {name: leader | {"rank": "leader"}}), "leader": True} | mood
        )
        if followers := monsters.group(draft, ranks_of(*band["ranks"]), FOLLOWERS_PERCENT):
            room.add("monsters", followers | mood)
        stocking.coffer(draft, room, [stocking.treasure(draft), stocking.coins(draft)])
        monsters.leave_spoor(draft, draft.draw(band["signs"]), approaches(site, cell)[:1])


def scatter_fights(site: Floorplan) -> None:
    """They grow harder from zone to zone."""
    draft, zones, size = site.draft, site.plot["zones"], len(site.cells)
    usual = int(site.plot.get("fights", USUAL_FIGHTS))
    count = (usual * min(size, USUAL_ROOMS) + USUAL_ROOMS // 2) // USUAL_ROOMS
    count += max(0, size - USUAL_ROOMS) // ROOMS_TO_A_FIGHT
    own, step = site.creatures, (LAST_FIGHT_PERCENT - FIRST_FIGHT_PERCENT) // max(1, len(zones) - 1)
    for index, cell in enumerate(_empty_rooms(site)[:count]):
        room = site.rooms[cell]
        if guards := zones[cell.zone].get("held_by"):
            room.add("monsters", {"kind": draft.fill(guards), "count": GUARDS})
            monsters.set_the_ground(draft, room)
        else:
            percent = FIRST_FIGHT_PERCENT + step * list(zones).index(cell.zone)
            ranks = (own, named(draft.theme["natives"]), own, own, vermin())[index % 5]
            monsters.stage_fight(draft, room, approaches(site, cell), ranks, percent)
    if "wandering" not in site.plot:
        monsters.wanderers(draft, own, own)
