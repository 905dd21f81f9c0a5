"""Turns a layout into a theme's rooms, and joins them with doors, secrets and shortcuts."""

from rushlight.dungeons.draft import Chamber, Draft, Fact, named
from rushlight.dungeons.layout import Cell, Layout, opposite
from rushlight.dungeons.stocking import conceal
from rushlight.dungeons.tables import Data, common, listed

WARDS = ("outer", "middle", "inner")


class Floorplan:
    """A generated dungeon's rooms, with where each lies and which are still unused."""

    def __init__(self, draft: Draft, theme: Data, story: Data, layout: Layout) -> None:
        self.draft, self.theme, self.story = draft, theme, story
        self.cells = list(layout.cells.values())
        self.wards = self.cells[-1].ward + 1
        self.rooms: dict[Cell, Chamber] = {}
        self.facts: dict[str, Fact] = {}  # by the words they can be asked about with
        self.coffers = [*theme["coffers"], *theme["coffers"], *common()["coffers"]]
        self._kinds: dict[Cell, Data] = {}
        self._unused: dict[str, list[str]] = {}
        self._outgrown: set[str] = set()
        for cell in self.cells:
            self._furnish(cell)
        self.entrance, self.sanctum = self.rooms[self.cells[0]], self.rooms[self.cells[-1]]
        self.entrance.data |= {"lit": True, "safe": True}
        for cell in self.cells:
            if cell.parent:
                self._join(cell.parent, cell.way, cell)
        for cell, way, other in layout.loops:
            self._loop(*((cell, way, other) if cell.ward <= other.ward else (other, opposite(way), cell)))

    def ordinary(self, *wards: int) -> list[Cell]:
        """The rooms that can be stocked, in some wards or in all."""
        return [cell for cell in self.cells if cell.role in ("", "gate") and (not wards or cell.ward in wards)]

    def quietest(self, cells: list[Cell]) -> Cell:
        """A room with little in it so far, and deep in if there is a choice."""
        rooms, roll = self.rooms, self.draft.dice.roll
        return min(
            cells or self.cells[:1],
            key=lambda cell: (rooms[cell].additions + 3 * ("monsters" in rooms[cell].data), roll(6) - cell.depth),
        )

    def _kind(self, cell: Cell) -> tuple[str, Data]:
        """What a room was built for: if it can be, something that belongs next to the room before it."""
        if cell is self.cells[-1]:
            [(name, kind)] = self.story["sanctum"].items()
            return name, kind
        shelf = {"entrance": "entrances", "secret": "hidden"}.get(cell.role) or WARDS[cell.ward]
        kinds = self.theme[shelf]
        if shelf not in self._unused:
            self._unused[shelf] = list(kinds)
        elif not self._unused[shelf]:
            self._unused[shelf] = [*kinds] if shelf == "hidden" else self._second_helping(shelf)
        unused = self._unused[shelf]
        wanted = listed(self._kinds[cell.parent].get("leads", [])) if cell.parent else []
        name = self.draft.pick([name for name in wanted if name in unused] or unused)
        unused.remove(name)
        return name, kinds.get(name) or common()["rooms"][name]

    def _second_helping(self, shelf: str) -> list[str]:
        """When a ward outgrows its own kinds of room, it takes its third of the common ones before it repeats."""
        plain = list(common()["rooms"])[WARDS.index(shelf) :: len(WARDS)]
        repeats = shelf in self._outgrown
        self._outgrown.add(shelf)
        return [*plain, *(self.theme[shelf] if repeats else ())]

    def _furnish(self, cell: Cell) -> None:
        name, self._kinds[cell] = self._kind(cell)
        entry = self.draft.fill(self._kinds[cell])
        room = self.rooms[cell] = self.draft.chamber(self.draft.fill(name), common()["qualifiers"])
        room.hiding = entry.pop("hiding", "")
        entry.pop("leads", None)
        room.dress(entry)

    def _join(self, cell: Cell, way: str, other: Cell) -> Data:
        draft, room = self.draft, self.rooms[cell]
        passage: Data = {"to": self.rooms[other].name}
        room.exits[way] = passage
        if other.role == "secret":
            self.facts.setdefault("secret door, secrets, hidden door, treasure", conceal(draft, room, way))
        elif way == "down":
            room.dress(draft.fill(self.theme["stairs"]))
        elif other.parent is cell and not other.role and draft.one_in(3):
            [(door, details)] = named(draft.fill(draft.draw(self.theme["doors"]))).items()
            passage |= {"door": door} | details
        return passage

    def _loop(self, cell: Cell, way: str, other: Cell) -> None:
        """A second way between rooms: a shortcut if it would bypass a gate, and otherwise often an awkward one."""
        passage = self._join(cell, way, other)
        if cell.ward != other.ward:
            passage |= self.draft.fill(self.draft.draw(common()["shortcuts"]), far=self.rooms[other].name)
        elif self.draft.one_in(2):
            passage |= self.draft.fill(self.draft.draw(common()["obstacles"]))
