"""Lays the known rooms of a dungeon out on sheets of squared paper, for the maps to draw."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.ways import DIRECTIONS, Way
from rushlight.english.text import counted, printable

Square = tuple[int, int]  # east, south

# Rooms stand three squares apart, so each has the eight around it to itself, as ports for its exits.
PITCH = 3
COMPASS = {name: (east, south) for name, (_, _, (east, south, _)) in DIRECTIONS.items() if east or south}
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
PORTS = (*SIDES, (1, 1), (-1, 1), (1, -1), (-1, -1))
# These two bound the work for one sheet and one passage, which keeps the whole in step with the dungeon's size.
MOST_ROOMS = 120
DETOUR = 2 * PITCH + 2


class Known(NamedTuple):
    """What is known of one exit."""

    way: Way
    door: str = ""  # open, shut, stuck, locked or barred; "" for no door
    secret: bool = False  # marks it as a secret
    explored: bool = True  # False keeps where it leads unknown, even if that room has been seen

    @property
    def descent(self) -> int:
        return {"up": -1, "down": 1}.get(self.way.heading, 0)


@dataclass(frozen=True, slots=True)
class Chart:
    """All that a map may show: the rooms in the order seen, each with its known exits by name.

    The view around the party only looks rooms up, so `rooms` may be a mapping that works them out on demand.
    """

    adventure: Adventure
    rooms: Mapping[str, Mapping[str, Known]]
    here: str = ""
    survey: bool = False  # the author's view, in which `here` is the start

    def name(self, room: str) -> str:
        return one_line(self.adventure.rooms[room].name)

    def beyond(self, known: Known) -> str:
        """The room that an exit is known to lead to, or "" while it is unexplored."""
        return known.way.to if known.explored and known.way.to in self.rooms else ""

    def way_back(self, known: Known) -> Known | None:
        return self.rooms[known.way.to].get(known.way.back) if self.beyond(known) else None

    def descent(self, known: Known) -> int:
        """How many levels an exit goes down, going by either of its ends."""
        back = self.way_back(known)
        return known.descent or (-back.descent if back else 0)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def whole_chart(adventure: Adventure) -> Chart:
    """The author's view: every room from the start onward, with doors as they begin and secrets marked."""
    rooms = {
        room: {
            name: Known(way, way.door.starts if way.door else "", way.concealed)
            for name, way in adventure.ways[room].items()
        }
        for room in dict.fromkeys([adventure.start, *adventure.rooms])
    }
    return Chart(adventure, rooms, adventure.start, survey=True)


def _by_compass(*ends: Known | None) -> bool:
    return any(end and end.way.heading in COMPASS for end in ends)


class Connection(NamedTuple):
    """A connection, with its squares from port to port. With no `far` end, no way back is known."""

    near: Known
    far: Known | None
    squares: list[Square]

    @property
    def by_compass(self) -> bool:
        """Whether either end has a direction. If not, where it lies on the sheet means nothing."""
        return _by_compass(self.near, self.far)


class Stub(NamedTuple):
    """An exit drawn only as far as its port, or one square more: it is unexplored, or could not be joined up."""

    known: Known
    squares: list[Square]


@dataclass
class Sheet:
    """Rooms of one level that are drawn together. No two things on it share a square."""

    rooms: dict[str, Square]
    passages: list[Connection] = field(default_factory=list)
    stubs: list[Stub] = field(default_factory=list)
    untold: dict[str, list[Known]] = field(default_factory=dict)  # by room, the exits that need words as well
    title: str = ""

    def bounds(self) -> tuple[int, int, int, int]:
        """The westmost, northmost, eastmost and southmost squares in use."""
        lines = [it.squares for it in self.passages] + [it.squares for it in self.stubs]
        xs, ys = zip(*self.rooms.values(), *(square for line in lines for square in line), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def ahead(square: Square, step: Square, times: int = 1) -> Square:
    return square[0] + step[0] * times, square[1] + step[1] * times


def toward(start: Square, end: Square) -> Square:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _distance(start: Square, end: Square) -> int:
    return abs(end[0] - start[0]) + abs(end[1] - start[1])


def _between(start: Square, end: Square) -> list[Square]:
    step, length = toward(start, end), max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    return [ahead(start, step, times) for times in range(1, length)]


def _facing(step: Square) -> list[Square]:
    """The ports, from the one in a direction round to the one opposite."""
    return sorted(PORTS, key=lambda port: (port[0] - step[0]) ** 2 + (port[1] - step[1]) ** 2)


def _compass_ports(exits: Mapping[str, Known]) -> dict[str, Square]:
    """A port for each exit that has a direction. Those that share a wall spread to its corners."""
    ports = {name: COMPASS[name] for name in exits if name in COMPASS}
    sharing = [known.way for name, known in exits.items() if name not in ports and known.way.heading in COMPASS]
    crowds = Counter(known.way.heading for known in exits.values())
    for way in sorted(sharing, key=lambda way: not {"left", "right"} & {*way.name.split()}):
        east, south = step = COMPASS[way.heading]
        middle, *corners = _facing(step)[:3]
        left, right = sorted(corners, key=lambda port: port[1] * east - port[0] * south)
        words, crowd = way.name.split(), crowds[way.heading]
        if "right" in words and crowd > 1:
            choices = (right, middle, left)
        else:
            choices = (left, middle, right) if "left" in words and crowd > 2 else (middle, left, right)
        if port := next((port for port in choices if port not in ports.values()), None):
            ports[way.name] = port
    return ports


class _Link(NamedTuple):
    near: Known
    far: Known | None
    out: Square  # the ports at either end
    into: Square


class _Draft:
    """Places rooms outward from the first, a step apart, and stretches the plan where they would collide."""

    def __init__(self, chart: Chart, first: str, columns: int) -> None:
        self.chart, self.columns = chart, columns
        self.places = {first: (0, 0)}
        self.covered = {(0, 0)}
        self.ports = {first: _compass_ports(chart.rooms[first])}
        self.links: list[_Link] = []
        self.straight: list[tuple[str, str, Square]] = []  # the links that run true along a row or column

    def grow(self, admits: Callable[[str, Square], bool]) -> None:
        """Take in each room that `admits` allows, given the place that it is reached from."""
        # Exits with no direction wait their turn, and take what space the others leave.
        by_compass, named, joined = deque[Known](), deque[Known](), set[tuple[str, str]]()

        def enter(room: str) -> None:
            for known in self.chart.rooms[room].values():
                if self.chart.beyond(known) not in ("", room) and not self.chart.descent(known):
                    (by_compass if _by_compass(known, self.chart.way_back(known)) else named).append(known)

        enter(next(iter(self.places)))
        while by_compass or named:
            known = (by_compass or named).popleft()
            way, new = known.way, known.way.to not in self.places
            if new and (len(self.places) >= MOST_ROOMS or not admits(way.to, self.places[way.room])):
                continue
            if (way.room, way.name) not in joined and self.join(known):
                joined.add((way.to, way.back))
                if new:
                    enter(way.to)

    def join(self, near: Known) -> bool:
        room, other, far = near.way.room, near.way.to, self.chart.way_back(near)
        ours, theirs = self.ports[room], self.ports.get(other) or _compass_ports(self.chart.rooms[other])
        into = theirs.get(far.way.name) if far else None
        out = ours.get(near.way.name) or self.spare_port(room, other, into, theirs)
        if out and not into:
            east, south = toward(self.places[other], self.places[room]) if other in self.places else (0, 0)
            facing = (east or out[0], south or out[1]) if east or south else (-out[0], -out[1])
            into = next((port for port in _facing(facing) if port not in theirs.values()), None)
        if not out or not into:
            return False
        if other not in self.places and not self.place(room, other, toward(into, out) if into != out else out[::-1]):
            return False
        ours[near.way.name] = out
        self.ports[other] = theirs | {far.way.name if far else f"from {room}/{near.way.name}": into}
        self.links.append(_Link(near, far, out, into))
        if out in SIDES and ahead(out, into) == (0, 0):
            self.straighten(room, other, out)
        return True

    def spare_port(self, room: str, other: str, into: Square | None, theirs: dict[str, Square]) -> Square | None:
        """The best port for an exit that has no direction of its own."""
        place, used = self.places[room], self.ports[room].values()
        if other in self.places:
            ports = _facing(toward(place, self.places[other]))
        elif into:
            ports = _facing((-into[0], -into[1]))
        else:
            ports = sorted(PORTS, key=lambda p: (ahead(place, p) in self.covered, (-p[0], -p[1]) in theirs.values()))
        return next((port for port in ports if port not in used), None)

    def place(self, room: str, other: str, step: Square) -> bool:
        """Put a room one step from another, opening a new column or row for it if need be."""
        (x, y), target = self.places[room], ahead(self.places[room], step)
        if target not in self.covered and self.fits(self.places | {other: target}):
            self.places[other] = target
            self.covered.add(target)
            return True
        for east, south in ((step[0], 0), (0, step[1]), step) if target in self.covered else ():
            opened = {
                key: (px + east * ((px - x) * east > 0), py + south * ((py - y) * south > 0))
                for key, (px, py) in self.places.items()
            }
            if self.adopt(opened | {other: target}):
                return True
        return False

    def straighten(self, room: str, other: str, step: Square) -> None:
        """Make a passage run true if it can, by lengthening others where it closes a loop."""
        self.straight.append((room, other, step))
        if ahead(self.places[room], step) == self.places[other]:
            return
        for signs in ((1, 1), (-1, -1), (1, -1), (-1, 1)):
            xs, ys = self.pushed(0, signs[0]), self.pushed(1, signs[1])
            if xs and ys and self.adopt({key: (xs[key], ys[key]) for key in self.places}):
                return
        self.straight.pop()

    def pushed(self, axis: int, sign: int) -> dict[str, int] | None:
        """Positions on one axis, pushed one way until the newest straight passage and all the others hold."""
        gaps: dict[str, list[tuple[str, int]]] = {}
        for start, end, step in self.straight:
            for behind, before, gap in ((start, end, step[axis] * sign), (end, start, -step[axis] * sign)):
                if gap >= 0:
                    gaps.setdefault(behind, []).append((before, gap))
        at = {key: place[axis] * sign for key, place in self.places.items()}
        queue, limit = deque(self.straight[-1][:2]), max(at.values()) + PITCH
        while queue:
            behind = queue.popleft()
            for before, gap in gaps.get(behind, ()):
                if at[before] < at[behind] + gap:
                    at[before] = at[behind] + gap
                    if at[before] > limit:
                        return None
                    queue.append(before)
        return {key: position * sign for key, position in at.items()}

    def fits(self, places: dict[str, Square]) -> bool:
        return max(places.values())[0] - min(places.values())[0] < self.columns

    def adopt(self, places: dict[str, Square]) -> bool:
        """Take up a new plan, unless something in it lies on something else."""
        covered = [*places.values(), *(it for a, b, _ in self.straight for it in _between(places[a], places[b]))]
        if len(set(covered)) < len(covered) or not self.fits(places):
            return False
        self.places, self.covered = places, set(covered)
        return True

    def sheet(self) -> Sheet:
        """Draw the straight passages, then wind the others round them, shortest first, and then mark what is left."""
        sheet = Sheet({room: (x * PITCH, y * PITCH) for room, (x, y) in self.places.items()})
        at, (west, north, east, south) = sheet.rooms, sheet.bounds()
        taken = {*at.values(), *(ahead(at[room], port) for room in at for port in self.ports[room].values())}
        straight = set(self.straight)

        def awkwardness(link: _Link) -> int:
            room, other = link.near.way.room, link.near.way.to
            return 0 if (room, other, link.out) in straight else _distance(at[room], at[other])

        for near, far, out, into in sorted(self.links, key=awkwardness):
            start, end = at[near.way.room], at[near.way.to]
            if (near.way.room, near.way.to, out) in straight or ahead(start, out, 2) == ahead(end, into):
                squares = _between(start, end)
            else:
                paper = (west - 2, north - 2, east + 2, south + 2)
                squares = _wind(ahead(start, out), out, ahead(end, into), taken, paper)
            if squares:
                taken.update(squares)
                sheet.passages.append(Connection(near, far, squares))
        drawn = {(end.way.room, end.way.name) for it in sheet.passages for end in (it.near, it.far) if end}
        for room in at:
            for name, known in self.chart.rooms[room].items():
                port, joined, explored = self.ports[room].get(name), (room, name) in drawn, self.chart.beyond(known)
                if name not in COMPASS or (explored and not joined):
                    sheet.untold.setdefault(room, []).append(known)
                if port and not joined:
                    squares = [ahead(at[room], port)]
                    if not explored and (further := ahead(at[room], port, 2)) not in taken:
                        squares.append(further)
                        taken.add(further)
                    sheet.stubs.append(Stub(known, squares))
        return sheet


def _wind(start: Square, out: Square, end: Square, taken: set[Square], paper: tuple[int, ...]) -> list[Square]:
    """The shortest way with fewest bends from one port to another over free squares, or [] if none is near."""
    west, east = max(paper[0], min(start[0], end[0]) - DETOUR), min(paper[2], max(start[0], end[0]) + DETOUR)
    north, south = max(paper[1], min(start[1], end[1]) - DETOUR), min(paper[3], max(start[1], end[1]) + DETOUR)
    heap = [(0, 0, start, out, start)]
    came_from: dict[Square, Square] = {}
    while heap:
        _, cost, square, facing, previous = heappop(heap)
        if square in came_from:
            continue
        came_from[square] = previous
        if square == end:
            squares = [end]
            while squares[-1] != start:
                squares.append(came_from[squares[-1]])
            return squares[::-1]
        for step in SIDES:
            x, y = onward = ahead(square, step)
            if onward == end or (onward not in taken and west <= x <= east and north <= y <= south):
                spent = cost + 1 + (step != facing)
                heappush(heap, (spent + _distance(onward, end), spent, onward, step, square))
    return []


def sheet_around(chart: Chart, reach: Square) -> Sheet:
    """The party's level as far as `reach` rooms east or west, and north or south, with the party at (0, 0)."""
    draft = _Draft(chart, chart.here, MOST_ROOMS)
    draft.grow(lambda _, start: abs(start[0]) <= reach[0] and abs(start[1]) <= reach[1])
    x, y = draft.places[chart.here]
    draft.places = {room: ahead(place, (-x, -y)) for room, place in draft.places.items()}
    return draft.sheet()


def _levels(chart: Chart) -> dict[str, list[str]]:
    """The rooms by the title of their level, from the top down. Those with no known way to them are elsewhere."""
    depths: dict[str, int] = {}
    # The best evidence first: flat passages, then stairs, then named exits and falls, which may skip levels.
    flat, stairs, others = queues = [deque[tuple[str, int]]() for _ in range(3)]
    flat.extend((room, 0) for room in islice(chart.rooms, 1))
    while any(queues):
        room, depth = (flat or stairs or others).popleft()
        if room not in depths:
            depths[room] = depth
            for known in filter(chart.beyond, chart.rooms[room].values()):
                back, descent = chart.way_back(known), chart.descent(known)
                queue = (stairs if back else others) if descent else flat if _by_compass(known, back) else others
                queue.append((known.way.to, depth + descent))
    titles = {
        depth: f"{counted(abs(depth), 'level')} {'down' if depth > 0 else 'up'}" if depth else "Entrance level"
        for depth in sorted(set(depths.values()))
    }
    levels: dict[str, list[str]] = {title: [] for title in titles.values()}
    for room in chart.rooms:
        levels.setdefault(titles[depths[room]] if room in depths else "Elsewhere", []).append(room)
    return levels


def _parts(chart: Chart, rooms: list[str], columns: int) -> Iterator[Sheet]:
    left = set(rooms)
    for first in rooms:
        if first in left:
            draft = _Draft(chart, first, columns)
            draft.grow(lambda room, _: room in left)
            left.difference_update(draft.places)
            yield draft.sheet()


def all_sheets(chart: Chart, columns: int) -> list[Sheet]:
    """Every known room, on sheets at most `columns` rooms wide. A lone sheet has no title."""
    sheets = []
    for title, rooms in _levels(chart).items():
        parts = list(_parts(chart, rooms, columns))
        for number, sheet in enumerate(parts, 1):
            sheet.title = f"{title}, part {number}" if len(parts) > 1 else title
        sheets += parts
    if len(sheets) == 1:
        sheets[0].title = ""
    return sheets
