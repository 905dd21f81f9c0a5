"""Makes a whole adventure from a seed: a situation first, and then the rooms for it."""

from rushlight.dice.stream import Stream
from rushlight.dungeons import denizens, hoards, passages, situation, warden
from rushlight.dungeons.casting import ROOMS_FOR_A_BAND, Casting, cast
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.floorplan import furnish
from rushlight.dungeons.layout import lay_out
from rushlight.dungeons.marvels import Marvel, share_of
from rushlight.dungeons.situation import LEAST_ROOMS, MOST_ROOMS
from rushlight.dungeons.tables import Data, story_table, theme_table
from rushlight.dungeons.threat import MAX_LEVEL
from rushlight.english.text import fold
from rushlight.loading import MAX_ROOMS


def generate(
    seed: str, rooms: int = 15, level: int = 1, theme: str = "", terrain: str = "", structure: str = ""
) -> Data:
    """The data of an adventure with exactly so many rooms. A bad choice raises ValueError."""
    if not 1 <= rooms <= MAX_ROOMS:
        raise ValueError(f"a dungeon has from 1 to {MAX_ROOMS:,} rooms.")
    if not 1 <= level <= MAX_LEVEL:
        raise ValueError(f"a dungeon's level is from 1 to {MAX_LEVEL}.")
    if structure and not LEAST_ROOMS <= rooms <= MOST_ROOMS:
        raise ValueError(f"a structure needs from {LEAST_ROOMS} to {MOST_ROOMS} rooms.")
    return generate_for(cast(seed, level, fold(theme), terrain, fold(structure)), share_of(seed), seed, rooms, level)


def generate_for(casting: Casting, magic: list[Marvel], seed: str, rooms: int, level: int) -> Data:
    draft = Draft(seed, level, theme_table(casting.theme), casting.visit)
    plot = situation.choose_plot(draft, story_table(casting.theme, casting.visit), rooms)
    site = furnish(draft, plot, lay_out(Stream(seed, "layout"), plot, rooms))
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
    hoards.leave_treasure(site, magic)
    situation.leave_rumours(draft)
    situation.write_out(site)
    return draft.finish()
