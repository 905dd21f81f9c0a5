"""Makes a whole adventure from a seed: a place, what went wrong there, who has moved in, and a reason to go."""

from rushlight.content.problems import did_you_mean
from rushlight.dice.stream import Stream, shuffled
from rushlight.dungeons import denizens, plot, stocking
from rushlight.dungeons.draft import Draft, Fact, named
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import lay_out, opposite
from rushlight.dungeons.tables import Data, common, theme_names, theme_table
from rushlight.english.text import fold
from rushlight.loading import MAX_ROOMS

MAX_LEVEL = 10
ROOMS_TO_A_TRAP = 8
ROOMS_TO_A_TREASURE = 5
ROOMS_TO_A_CURIOSITY = 12


def _turn(seed: str) -> int:
    """A seed's place in the order in which themes, stories and tellings come round."""
    return int(seed[-9:]) if seed.isdecimal() else Stream(seed, "theme").roll(10**6)


def _theme_and_story(seed: str, name: str) -> tuple[Data, Data]:
    """Seeds that count up take the themes, and then their stories, in turn."""
    names = theme_names()
    if name and name not in names:
        raise ValueError(f'there is no theme "{name}".{did_you_mean(name, names)}')
    turn = _turn(seed)
    theme = theme_table(name or names[turn % len(names)])
    return theme, theme["stories"][(turn if name else turn + turn // len(names)) % len(theme["stories"])]


def _set_traps(site: Floorplan) -> None:
    draft, table = site.draft, [*site.theme["traps"], *site.theme["traps"], *common()["traps"]]
    cells = [cell for cell in shuffled(draft.dice, site.ordinary()) if cell.depth > 1 and not cell.role]
    cells = [cell for cell in cells if "door" not in site.rooms[cell.parent or cell].exits[cell.way]]
    cells.sort(key=lambda cell: site.rooms[cell.parent or cell].additions)
    for cell in cells[: (len(site.cells) + 3) // ROOMS_TO_A_TRAP]:
        near, far = (site.rooms[cell.parent or cell], cell.way), (site.rooms[cell], opposite(cell.way))
        site.facts.setdefault("traps, trap, danger", stocking.trap_the_way(draft, near, far, table))


def _leave_treasure(site: Floorplan) -> None:
    draft, table = site.draft, site.theme["treasures"]
    for index, cell in enumerate(cell for cell in site.cells if cell.role == "secret"):
        prize = stocking.marvel(draft) if index % 4 == 0 else stocking.potion_or_scroll(draft)
        site.rooms[cell].add("items", stocking.treasure(draft, table), prize)
    rooms = [site.rooms[cell] for cell in shuffled(draft.dice, site.ordinary())]
    rooms.sort(key=lambda room: room.additions)
    for room in rooms[: len(site.cells) // ROOMS_TO_A_TREASURE]:
        items = [stocking.treasure(draft, table) if draft.dice.roll(3) > 1 else stocking.potion_or_scroll(draft)]
        if room.hiding and draft.one_in(2):
            stocking.stash(draft, room, [*items, stocking.coins(draft)])
        else:
            stocking.coffer(draft, room, items, site.coffers)
    rooms.sort(key=lambda room: room.additions)
    for room in rooms[: (len(site.cells) + 3) // ROOMS_TO_A_CURIOSITY]:
        room.dress(stocking.trap(draft, draft.draw(common()["curiosities"])))


def generate(seed: str, rooms: int = 15, level: int = 1, theme: str = "") -> Data:
    """The data of an adventure with exactly so many rooms. A bad size, level or theme raises ValueError."""
    if not 1 <= rooms <= MAX_ROOMS:
        raise ValueError(f"a dungeon has from 1 to {MAX_ROOMS:,} rooms.")
    if not 1 <= level <= MAX_LEVEL:
        raise ValueError(f"a dungeon's level is from 1 to {MAX_LEVEL}.")
    draft = Draft(seed, level)
    table, story = _theme_and_story(seed, fold(theme))
    goal, stranger = draft.pick(common()["goals"]), draft.pick(common()["strangers"])
    for part in (common(), table, story, goal, stranger):
        draft.learn(part["words"])
    for word, thing in (("relic", "relic"), ("warden_id", "warden")):
        draft.words[word] = draft.fill(next(iter(named(story[thing]))))
    draft.words["warden_names"] = draft.fill(next(iter(story["warden"])))
    draft.words["reward"] = f"{3 * level + 2} gems"
    band = denizens.choose_band(draft)
    site = Floorplan(draft, table, story, lay_out(Stream(seed, "layout"), rooms))
    draft.words |= {"entrance": site.entrance.name, "sanctum": site.sanctum.name}
    draft.data["title"] = draft.fill(story["title"])
    draft.define("scenery", draft.fill(table["scenery"]))
    site.entrance.data["history"] = draft.fill(table["history"])

    lair = denizens.make_lairs(site, band)
    denizens.seat_stranger(site)
    plot.bar_gates(site, lair)
    plot.set_warden(site)
    plot.leave_records(site)
    plot.set_goal(site, goal, _turn(seed))
    denizens.scatter_monsters(site, band)
    denizens.define_natives(site)
    _set_traps(site)
    _leave_treasure(site)
    stocking.supply(draft, [site.rooms[cell] for cell in site.ordinary()], [*table["supplies"], *common()["supplies"]])
    site.facts[draft.fill("$place, history, story, here")] = Fact(draft.fill(story["history"]))
    denizens.voice_stranger(site, stranger)
    return draft.finish()
