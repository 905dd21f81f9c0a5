"""Lays rooms out on a compass grid, in up to three wards with one gate between each and the next."""

from dataclasses import dataclass, field

from rushlight.content.ways import DIRECTIONS
from rushlight.dice.stream import Roller, pick, shuffled

COMPASS = ("north", "east", "south", "west")
LEAST_FLOOR, MOST_FLOORS = 30, 9
TRIES = 30
Spot = tuple[int, int, int]


@dataclass(eq=False, slots=True)
class Cell:
    """A room's place on the grid, and the way by which it is first reached."""

    spot: Spot
    ward: int
    parent: "Cell | None" = None
    way: str = ""  # from the parent
    depth: int = 0
    role: str = ""  # entrance, gate (the first room of a later ward), secret or sanctum


@dataclass(slots=True)
class Layout:
    cells: dict[Spot, Cell] = field(default_factory=dict)
    loops: list[tuple[Cell, str, Cell]] = field(default_factory=list)

    def beside(self, cell: Cell, way: str) -> Spot:
        (x, y, z), (east, south, down) = cell.spot, DIRECTIONS[way][2]
        return x + east, y + south, z + down

    def free_ways(self, cell: Cell) -> list[str]:
        return [way for way in COMPASS if self.beside(cell, way) not in self.cells]

    def attach(self, parent: Cell, way: str, ward: int, role: str = "") -> Cell:
        cell = Cell(self.beside(parent, way), ward, parent, way, parent.depth + 1, role)
        self.cells[cell.spot] = cell
        return cell


def opposite(way: str) -> str:
    return DIRECTIONS[way][1]


def _deepest(cells: list[Cell]) -> Cell:
    """The farthest room of the lowest floor, which always has solid rock beneath it."""
    return max(cells, key=lambda cell: (cell.spot[2], cell.depth))


def _extend(layout: Layout, dice: Roller, cells: list[Cell], ward: int, role: str) -> Cell:
    last = _deepest(cells)
    ways = layout.free_ways(last)
    return layout.attach(last, pick(dice, ways) if ways and dice.roll(4) > 1 else "down", ward, role)


def _grow(layout: Layout, dice: Roller, root: Cell, size: int, floor_size: int) -> list[Cell]:
    """A ward that mostly winds on from its newest room, and now and then branches from an older one."""
    cells, floor, growing = [root], [root], [root]
    while len(cells) < size:
        if not growing or (len(floor) >= floor_size and size - len(cells) > LEAST_FLOOR // 3):
            cells.append(layout.attach(_deepest(floor), "down", root.ward))
            floor, growing = [cells[-1]], [cells[-1]]
            continue
        index = len(growing) - 1 if dice.roll(2) == 1 else dice.roll(len(growing)) - 1
        if ways := layout.free_ways(growing[index]):
            cell = layout.attach(growing[index], pick(dice, ways), root.ward)
            for group in (cells, floor, growing):
                group.append(cell)
        else:
            growing[index] = growing[-1]
            growing.pop()
    return cells


def _hide_rooms(layout: Layout, dice: Roller, cells: list[Cell], count: int) -> int:
    """Tuck secret rooms against a ward's walls, and give the number that found no place."""
    for host in shuffled(dice, cells):
        if count and host.role != "entrance" and (ways := layout.free_ways(host)):
            layout.attach(host, pick(dice, ways), host.ward, "secret")
            count -= 1
    return count


def _join_neighbours(layout: Layout, dice: Roller) -> None:
    for cell in layout.cells.values():
        for way in ("east", "south"):
            other = layout.cells.get(layout.beside(cell, way))
            if not other or other.parent is cell or cell.parent is other:
                continue
            if not {cell.role, other.role} & {"secret", "sanctum"} and dice.roll(2) == 1:
                layout.loops.append((cell, way, other))


def _attempt(dice: Roller, rooms: int) -> Layout:
    entrance = Cell((0, 0, 0), 0, role="entrance")
    layout = Layout({entrance.spot: entrance})
    if rooms == 1:
        return layout
    secrets = (rooms + 4) // 11
    shares = (5, 5, 3) if rooms >= 11 else (3, 2) if rooms >= 5 else (1,)
    left, cells = rooms - 1 - secrets, [entrance]
    for ward, share in enumerate(shares):
        size = -(-left * share // sum(shares[ward:]))
        root = _extend(layout, dice, cells, ward, "gate") if ward else entrance
        cells = _grow(layout, dice, root, size, max(LEAST_FLOOR, rooms // MOST_FLOORS))
        left -= size
        here = (secrets + dice.roll(len(shares) - ward) - 1) // (len(shares) - ward)
        secrets += _hide_rooms(layout, dice, cells, here) - here
    for _ in range(secrets):
        cells.append(_extend(layout, dice, cells, len(shares) - 1, ""))
    _extend(layout, dice, cells, len(shares) - 1, "sanctum")
    _join_neighbours(layout, dice)
    return layout


def lay_out(dice: Roller, rooms: int) -> Layout:
    """Exactly so many rooms, the entrance first and the sanctum last. A plan with too few loops is redrawn."""
    wanted = 0 if rooms < 6 else 1 if rooms < 14 else 2
    for _ in range(TRIES):
        layout = _attempt(dice, rooms)
        if len(layout.loops) >= wanted:
            break
    return layout
