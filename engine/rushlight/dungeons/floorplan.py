"""A layout made into rooms: the situation's own at their marks, and the theme's everywhere else."""

from collections import defaultdict

from rushlight.dungeons.chamber import Chamber
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.furnishing import Furnisher
from rushlight.dungeons.layout import ENTRANCE, SANCTUM, Cell, Layout, opposite
from rushlight.dungeons.tables import Data

SECRET, NOWHERE = "secret", "none"


class Floorplan:
    def __init__(self, draft: Draft, plot: Data, layout: Layout) -> None:
        self.draft, self.plot, self.layout = draft, plot, layout
        self.cells = list(layout.cells.values())
        self.rooms: dict[Cell, Chamber] = {}
        self.own: dict[Cell, Data] = {}  # the rooms that the story writes whole
        self.staged: dict[Chamber, None] = {}  # those with any of its prose, whose blanks are filled last
        self._zones: dict[str, list[Cell]] = defaultdict(list)
        [(name, sanctum)] = plot["sanctum"].items()
        for scene in ({"at": SANCTUM, "name": name} | sanctum, *plot.get("scenes", {}).values()):
            if "name" in scene:
                self.own[self.at_mark(scene["at"])] = scene
        furnisher = Furnisher(draft)
        for cell in self.cells:
            self.rooms[cell] = self._furnish(cell, furnisher)
            if not cell.secret and cell.mark not in (ENTRANCE, SANCTUM):
                self._zones[cell.zone].append(cell)
        draft.words |= {f"room_{mark.lower()}": self.rooms[cell].name for mark, cell in layout.marks.items()}
        draft.words |= {"entrance": draft.words["room_e"], "sanctum": draft.words["room_s"]}
        self.entrance, self.sanctum = (self.rooms[layout.marks[mark]] for mark in (ENTRANCE, SANCTUM))
        self.entrance.data |= {"lit": True, "safe": True}

    def _furnish(self, cell: Cell, furnisher: Furnisher) -> Chamber:
        if cell in self.own:
            return self.draft.chamber(self.draft.fill(self.own[cell]["name"]))
        shelf = "hidden" if cell.secret else self.plot["zones"][cell.zone].get("rooms", "middle")
        after = next((self.rooms[it] for it in cell.ways.values() if it in self.rooms), None)
        return furnisher.furnish("entrances" if cell.mark == ENTRANCE else shelf, after)

    def at_mark(self, mark: str) -> Cell:
        if mark not in self.layout.marks:
            raise ValueError(f'"{mark}" is not a mark or a zone of the structure "{self.plot["structure"]}".')
        return self.layout.marks[mark]

    def ordinary(self, zone: str = "") -> list[Cell]:
        """The rooms that can be stocked, in one zone or in all."""
        return self._zones[zone] if zone else [cell for cells in self._zones.values() for cell in cells]

    def quietest(self, cells: list[Cell]) -> Cell:
        """A room with little in it so far, and deep in if there is a choice."""

        def bustle(cell: Cell) -> tuple[int, int]:
            room = self.rooms[cell]
            return room.additions + 2 * room.is_lived_in + 2 * (cell in self.own), self.draft.dice.roll(6) - cell.depth

        return min(cells or self.cells[:1], key=bustle)

    def find(self, place: str) -> Cell:
        """The room at a mark, the secret room, or a quiet one in a zone. With no place, a quiet one anywhere."""
        if place == SECRET:
            return next((cell for cell in self.cells if cell.secret), None) or self.find("")
        if place and place not in self.plot["zones"]:
            return self.at_mark(place)
        whole_zone = [cell for cell in self.cells if cell.zone == place and not cell.secret]
        return self.quietest(self.ordinary(place) or whole_zone or self.ordinary())

    def stage(self, cell: Cell, dressing: Data, **words: str) -> list[str]:
        """Add some of the story's prose to a room."""
        room = self.rooms[cell]
        self.staged[room] = None
        return room.dress(self.draft.fill(dressing, here=room.name, **words))

    def approaches(self, cell: Cell) -> list[tuple[Cell, str]]:
        """The rooms next door, nearest the entrance first, each with its way to this one."""
        doors = [(other, opposite(way)) for way, other in cell.ways.items() if not other.secret]
        return sorted(doors, key=lambda door: door[0].depth)
