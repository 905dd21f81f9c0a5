"""Makes a whole adventure from a seed: a situation first, and then the rooms for it."""

from rushlight.dice.stream import Stream, shuffled
from rushlight.dungeons import denizens, passages, situation, stocking, warden
from rushlight.dungeons.casting import ROOMS_FOR_A_BAND, Casting, cast
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import lay_out
from rushlight.dungeons.tables import Data, story_table, theme_table
from rushlight.dungeons.threat import MAX_LEVEL
from rushlight.english.text import fold
from rushlight.loading import MAX_ROOMS

ROOMS_TO_A_TREASURE = 7


def _leave_treasure(site: Floorplan) -> None:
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


def generate(seed: str, rooms: int = 15, level: int = 1, theme: str = "", terrain: str = "") -> Data:
    """The data of an adventure with exactly so many rooms. A bad size, level or theme raises ValueError."""
    if not 1 <= rooms <= MAX_ROOMS:
        raise ValueError(f"a dungeon has from 1 to {MAX_ROOMS:,} rooms.")
    if not 1 <= level <= MAX_LEVEL:
        raise ValueError(f"a dungeon's level is from 1 to {MAX_LEVEL}.")
    return generate_for(cast(seed, level, fold(theme), terrain), seed, rooms, level)


def generate_for(casting: Casting, seed: str, rooms: int, level: int) -> Data:
    draft = Draft(seed, level, theme_table(casting.theme), casting.visit)
    plot = situation.choose_plot(draft, story_table(casting.theme, casting.visit), rooms)
    site = Floorplan(draft, plot, lay_out(Stream(seed, "layout"), plot, rooms))
    draft.define("scenery", draft.fill(draft.theme["scenery"]))
    site.entrance.data["history"] = draft.fill(draft.theme["history"])
    situation.set_scenes(site)
    passages.join_rooms(site)
    warden.set_warden(site)
    warden.leave_relic(site)
    if rooms >= ROOMS_FOR_A_BAND:
        draft.learn(casting.band["words"], casting.band_visit)
        denizens.make_lairs(site, casting.band)
    denizens.scatter_fights(site)
    warden.leave_records(site)
    passages.set_traps(site)
    _leave_treasure(site)
    stocking.supply(draft, [site.rooms[cell] for cell in site.ordinary()])
    situation.write_out(site)
    return draft.finish()
