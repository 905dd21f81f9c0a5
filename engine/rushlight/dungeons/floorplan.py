"""A layout's rooms, and where in them a situation's parts can go."""

from collections import defaultdict

from rushlight.dungeons.chamber import Chamber, named
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.furnishing import Furnisher
from rushlight.dungeons.layout import ENTRANCE, SANCTUM, Cell, Layout
from rushlight.dungeons.tables import Data

SECRET, NOWHERE = "secret", "none"
NEAR_THE_PLAN = 2  # rooms, so that a story's errands are no longer in a large dungeon


class Floorplan:
    def __init__(self, draft: Draft, plot: Data, layout: Layout, rooms: dict[Cell, Chamber]) -> None:
        self.draft, self.plot, self.layout, self.rooms = draft, plot, layout, rooms
        self.cells = list(rooms)
        self.own = _own_rooms(plot, layout)
        self.creatures = named(draft.theme["natives"])  # what its fights are with
        self._zones: dict[str, list[Cell]] = defaultdict(list)
        for cell in self.cells:
            if not cell.secret and cell.mark not in (ENTRANCE, SANCTUM):
                self._zones[cell.zone].append(cell)
        draft.words |= {f"room_{mark.lower()}": rooms[cell].name for mark, cell in layout.marks.items()}
        draft.words |= {"entrance": draft.words["room_e"], "sanctum": draft.words["room_s"]}
        self.entrance = rooms[layout.marks[ENTRANCE]]
        self.entrance.data |= {"lit": True, "safe": True}

    def ordinary(self, zone: str = "") -> list[Cell]:
        """The rooms that can be stocked, in one zone or in all."""
        return self._zones[zone] if zone else [cell for cells in self._zones.values() for cell in cells]

    def quietest(self, cells: list[Cell]) -> Cell:
        """A room near the plan with little in it so far, and deep in if there is a choice."""

        def bustle(cell: Cell) -> tuple[int, int]:
            room = self.rooms[cell]
            return room.additions + 2 * room.is_lived_in + 2 * (cell in self.own), self.draft.dice.roll(6) - cell.depth

        return min([it for it in cells if it.remove <= NEAR_THE_PLAN] or cells or self.cells[:1], key=bustle)

    def find(self, place: str) -> Cell:
        """The room at a mark, the secret room, or a quiet one in a zone. With no place, a quiet one anywhere."""
        if place == SECRET:
            return min((it for it in self.cells if it.secret), key=lambda it: it.remove, default=None) or self.find("")
        if place and place not in self.plot["zones"]:
            return self.layout.at(place)
        whole_zone = [cell for cell in self.cells if cell.zone == place and not cell.secret]
        return self.quietest(self.ordinary(place) or whole_zone or self.ordinary())

    def stage(self, cell: Cell, dressing: Data, **words: str) -> list[str]:
        """Add some of the story's prose to a room."""
        room = self.rooms[cell]
        self.draft.unfinished[room] = None
        return room.dress(self.draft.fill(dressing, here=room.name, **words))

    def approaches(self, cell: Cell) -> list[tuple[Cell, str]]:
        """The rooms that one can come from, nearest the entrance first, each with its way to this one."""
        others = {it for it in cell.ways.values() if it is not cell and (cell.secret or not it.secret)}
        doors = [(other, way) for other in others for way, there in other.ways.items() if there is cell]
        return sorted(doors, key=lambda door: (door[0].depth, door[0].spot))


def _own_rooms(plot: Data, layout: Layout) -> dict[Cell, Data]:
    """The scenes that are whole rooms."""
    sanctums = [{"at": SANCTUM, "name": name} | room for name, room in plot.get("sanctum", {}).items()]
    return {layout.at(scene["at"]): scene for scene in (*sanctums, *plot.get("scenes", {}).values()) if "name" in scene}


def furnish(draft: Draft, plot: Data, layout: Layout) -> Floorplan:
    """The situation's own rooms at their marks, and the theme's everywhere else."""
    own, furnisher = _own_rooms(plot, layout), Furnisher(draft)
    rooms: dict[Cell, Chamber] = {}
    for cell in layout.cells.values():
        if cell in own:
            rooms[cell] = draft.chamber(draft.fill(own[cell]["name"]))
            continue
        shelf = "hidden" if cell.secret else plot["zones"][cell.zone].get("rooms", "middle")
        after = next((rooms[it] for it in cell.ways.values() if it in rooms), None)
        rooms[cell] = furnisher.furnish("entrances" if cell.mark == ENTRANCE else shelf, after)
    return Floorplan(draft, plot, layout, rooms)
