"""Lays rooms out on a compass grid: one of a structure's plans, with loops and side rooms added to its zones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rushlight.content.ways import DIRECTIONS
from rushlight.dice.stream import Roller, pick, shuffled
from rushlight.dungeons.tables import Data

COMPASS = ("north", "east", "south", "west")
ENTRANCE, SANCTUM = "E", "S"
LEAST_FLOOR, MOST_FLOORS = 12, 9
ROOMS_TO_A_SECRET = 11
Spot = tuple[int, int, int]


@dataclass(eq=False, slots=True)
class Cell:
    """A room's place on the grid."""

    spot: Spot
    zone: str
    mark: str = ""
    secret: bool = False
    depth: int = 0
    remove: int = 0  # how many rooms it lies from the plan, or from the way through a map
    ways: dict[str, "Cell"] = field(default_factory=dict)


class Join(NamedTuple):
    near: Cell
    way: str
    far: Cell
    digit: str = ""  # of a special way
    closes_a_loop: bool = False


def opposite(way: str) -> str:
    return DIRECTIONS[way][1]


@dataclass(slots=True)
class Layout:
    cells: dict[Spot, Cell] = field(default_factory=dict)
    joins: list[Join] = field(default_factory=list)
    marks: dict[str, Cell] = field(default_factory=dict)

    def at(self, mark: str) -> Cell:
        if mark not in self.marks:
            raise ValueError(f'a story names "{mark}", which is not a mark or a zone of its structure.')
        return self.marks[mark]

    def beside(self, cell: Cell, way: str) -> Spot:
        (x, y, z), (east, south, down) = cell.spot, DIRECTIONS[way][2]
        return x + east, y + south, z + down

    def free_ways(self, cell: Cell, ways: tuple[str, ...] = COMPASS) -> list[str]:
        return [way for way in ways if self.beside(cell, way) not in self.cells]

    def join(self, near: Cell, way: str, digit: str = "", closes_a_loop: bool = False) -> None:
        far = near.ways[way] = self.cells[self.beside(near, way)]
        far.ways[opposite(way)] = near
        self.joins.append(Join(near, way, far, digit, closes_a_loop))

    def attach(self, host: Cell, way: str) -> Cell:
        cell = Cell(self.beside(host, way), host.zone, remove=host.remove + 1)
        self.cells[cell.spot] = cell
        self.join(host, way)
        return cell


def _symbols(plan: Data) -> Iterator[tuple[Spot, str]]:
    """What is drawn, by half steps: rooms lie on the even ones."""
    for z, floor in enumerate(plan["floors"]):
        for y, row in enumerate(floor.splitlines()):
            yield from (((x, y, z), symbol) for x, symbol in enumerate(row) if symbol not in " .")


def _size(plan: Data) -> int:
    return sum(symbol.isalpha() for _, symbol in _symbols(plan))


def _draw(plan: Data, zones: Data, dice: Roller) -> Layout:
    """A plan, turned or mirrored in one of eight ways."""
    layout, zone_of = Layout(), {letter: name for name, zone in zones.items() for letter in zone["marks"]}
    east, south, is_turned = pick(dice, (1, -1)), pick(dice, (1, -1)), dice.roll(2) == 1

    def placed(x: int, y: int, z: int) -> Spot:
        return (y // 2 * south, x // 2 * east, z) if is_turned else (x // 2 * east, y // 2 * south, z)

    for spot, symbol in _symbols(plan):
        if symbol.isalpha():
            cell = layout.cells[placed(*spot)] = Cell(placed(*spot), zone_of[symbol], symbol * symbol.isupper())
            layout.marks |= {symbol: cell} if cell.mark else {}
    for (x, y, z), symbol in _symbols(plan):
        if not symbol.isalpha():
            near, far = layout.cells[placed(x, y, z)], placed(x + x % 2, y + y % 2, z)
            layout.join(near, next(it for it in COMPASS if layout.beside(near, it) == far), symbol.strip("-|"))
    for mark, digit in plan.get("down", {}).items():
        layout.join(layout.marks[mark], "down", "" if digit == "open" else digit)
    layout.marks.setdefault(SANCTUM, layout.marks[ENTRANCE])
    return layout


def _add_loop(layout: Layout, dice: Roller, host: Cell, way: str, special: set[Cell]) -> list[Cell]:
    """Two rooms alongside an open way, so that they lead round nothing. Gives none if there is no space."""
    for along in shuffled(dice, [it for it in host.ways if it in COMPASS]):
        other = host.ways[along]
        is_open = other.zone == host.zone and not (host in special and other in special)
        if is_open and not other.secret and other.mark != SANCTUM and way in layout.free_ways(other):
            pair = [layout.attach(host, way), layout.attach(other, way)]
            layout.join(pair[0], along, closes_a_loop=True)
            return pair
    return []


def _grow(layout: Layout, dice: Roller, zone: str, count: int, floor_size: int) -> int:
    """Add rooms to a zone, and give the number that found no place. It winds on from its newest room, or branches."""
    cells = [it for it in layout.cells.values() if it.zone == zone and it.mark != SANCTUM and not it.secret]
    floor = [it for it in cells if it.mark != ENTRANCE] or cells
    special = {cell for join in layout.joins if join.digit for cell in (join.near, join.far)}
    growing = shuffled(dice, floor)
    while count:
        if not growing or (len(floor) >= floor_size and count > LEAST_FLOOR // 2):
            stairs = ((it, way) for way in ("down", "up") for it in reversed(floor) if layout.free_ways(it, (way,)))
            if not (stair := next(stairs, None)):
                break
            added = [layout.attach(*stair)]
            floor, growing = [], []
        else:
            index = len(growing) - 1 if dice.roll(3) == 1 else dice.roll(len(growing)) - 1
            if not (ways := layout.free_ways(host := growing[index])):
                growing[index] = growing[-1]
                growing.pop()
                continue
            way = pick(dice, ways)
            added = _add_loop(layout, dice, host, way, special) if count > 1 and dice.roll(5) <= 2 else []
            added = added or [layout.attach(host, way)]
        floor += added
        growing += added
        count -= len(added)
    return count


def _hide_rooms(layout: Layout, dice: Roller, count: int) -> int:
    """Tuck secret rooms against the walls, of plain rooms if it can. Gives the number that found no place."""
    hosts = [it for it in shuffled(dice, list(layout.cells.values())) if it.mark not in (ENTRANCE, SANCTUM)]
    hosts.sort(key=lambda it: bool(it.mark))
    if nearest := next((it for it in hosts if it.remove < 2 and layout.free_ways(it)), None):
        hosts.insert(0, hosts.pop(hosts.index(nearest)))  # a story may need one
    for host in hosts:
        if count and (ways := layout.free_ways(host)):
            layout.attach(host, pick(dice, ways)).secret = True
            count -= 1
    return count


def _put_in_order(layout: Layout, zones: list[str]) -> None:
    """Rooms come by zone and then by depth, and each way is written from its near side."""
    queue, seen = [layout.marks[ENTRANCE]], {layout.marks[ENTRANCE]}
    for cell in queue:
        for other in cell.ways.values():
            if other not in seen:
                other.depth = cell.depth + 1
                seen.add(other)
                queue.append(other)
    queue[1:] = sorted(queue[1:], key=lambda cell: zones.index(cell.zone))
    layout.cells, rank = {cell.spot: cell for cell in queue}, {cell: index for index, cell in enumerate(queue)}
    for index, join in enumerate(layout.joins):
        if rank[join.far] < rank[join.near]:
            layout.joins[index] = join._replace(near=join.far, way=opposite(join.way), far=join.near)


def lay_out(dice: Roller, structure: Data, rooms: int) -> Layout:
    """Exactly so many rooms, the entrance first, on one of the largest plans that fit."""
    secrets, zones = (rooms + 4) // ROOMS_TO_A_SECRET, structure["zones"]
    plans = [plan for plan in structure["plans"] if _size(plan) <= rooms - secrets]
    largest = max(map(_size, plans))
    layout = _draw(pick(dice, [plan for plan in plans if 4 * _size(plan) >= 3 * largest]), zones, dice)
    left, floor_size = rooms - secrets - len(layout.cells), max(LEAST_FLOOR, rooms // MOST_FLOORS)
    shares = {name: int(zone.get("share", 1)) for name, zone in zones.items()}
    for name in list(shares):
        total = max(1, sum(shares.values()))
        count = (left * shares.pop(name) + dice.roll(total) - 1) // total
        left += _grow(layout, dice, name, count, floor_size) - count
    left += _hide_rooms(layout, dice, secrets)
    for name in zones:
        left = _grow(layout, dice, name, left, floor_size)
    _put_in_order(layout, list(zones))
    return layout
