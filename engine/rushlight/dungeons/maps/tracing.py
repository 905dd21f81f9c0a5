"""Traces a grid of floor cells into places and the passages between them, folding bends away."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from rushlight.dungeons.layout import opposite
from rushlight.dungeons.tables import Data

Spot = tuple[int, int]  # east, south
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
HEADINGS = STEPS | {"northeast": (1, -1), "southeast": (1, 1), "southwest": (-1, 1), "northwest": (-1, -1)}
ONE_CROSSING = 2  # junctions with fewer cells than this between them are one place
SIDES = {2: ("left", "right"), 3: ("left", "middle", "right"), 4: ("far left", "left", "right", "far right")}


def step(spot: Spot, way: str) -> Spot:
    return spot[0] + STEPS[way][0], spot[1] + STEPS[way][1]


@dataclass(eq=False, slots=True)
class Area:
    """A room, or a stretch of corridor that is worth stopping in."""

    kind: str  # room, passage, junction, dead end, entrance, rear entrance or stairs down
    spot: Spot
    feet: tuple[int, int] = (0, 0)
    round: bool = False


@dataclass(eq=False, slots=True)
class Threshold:
    """A cell that is passed through along one line."""

    facing: str
    exit: Data = field(default_factory=dict)  # what an exit through it says, if it is more than a gap
    kind: str = ""  # shortcut, secret or great
    clue: Data = field(default_factory=dict)


@dataclass(slots=True)
class End:
    area: Area
    way: str
    spot: Spot
    name: str = ""


@dataclass(eq=False, slots=True)
class Link:
    """A passage. If it has a door, that faces from the near end to the far."""

    near: End
    far: End
    door: Threshold | None = None
    bends: int = 0


@dataclass(slots=True)
class Plan:
    """A map as cells. Those of `areas` belong to a place already, and the rest of the `floor` is corridor."""

    floor: set[Spot] = field(default_factory=set)
    areas: dict[Spot, Area] = field(default_factory=dict)
    doors: dict[Spot, Threshold] = field(default_factory=dict)

    def ways(self, spot: Spot) -> list[str]:
        return [
            way
            for way in STEPS
            if (beyond := step(spot, way)) in self.floor
            and all(way in (door.facing, opposite(door.facing)) for door in map(self.doors.get, (spot, beyond)) if door)
        ]

    def stop(self, spot: Spot, kind: str) -> Area:
        """The place at a cell, which is made one if it was only corridor."""
        return self.areas.setdefault(spot, Area(kind, spot))

    def has_door(self, spot: Spot) -> bool:
        return spot in self.doors and bool(self.doors[spot].exit or self.doors[spot].kind)

    def walk(self, spot: Spot, way: str) -> list[tuple[Spot, str]]:
        """Each cell, with the way it is entered, from a place to the next."""
        path = [(step(spot, way), way)]
        while (here := path[-1][0]) not in self.areas:
            way = next(onward for onward in self.ways(here) if onward != opposite(way))
            path.append((step(here, way), way))
        return path

    def passages(self) -> Iterator[tuple[Spot, list[tuple[Spot, str]]]]:
        """Each way out of each place."""
        for spot, area in sorted(self.areas.items()):
            for way in self.ways(spot):
                if self.areas.get(step(spot, way)) is not area:
                    yield spot, self.walk(spot, way)


def _prune(plan: Plan) -> int:
    """Drop corridors that lead to nothing and have no door. Gives how many there were."""
    stubs = 0
    for spot in sorted(plan.floor):
        pruned = False
        while spot in plan.floor and spot not in plan.areas and len(ways := plan.ways(spot)) < 2:
            if ways and (plan.has_door(spot) or plan.has_door(step(spot, ways[0]))):
                break
            plan.floor.remove(spot)
            spot, pruned = step(spot, ways[0]) if ways else spot, True
        stubs += pruned
    return stubs


def _find_stops(plan: Plan) -> None:
    for spot in sorted(plan.floor - plan.areas.keys()):
        if (ways := plan.ways(spot)) and len(ways) == 1 and plan.has_door(spot):
            behind = step(spot, opposite(ways[0]))  # a door needs somewhere to lead
            plan.floor.add(behind)
            plan.stop(behind, "dead end")
        if len(ways := plan.ways(spot)) != 2:
            plan.stop(spot, "junction" if len(ways) > 2 else "dead end")
    for spot, path in list(plan.passages()):
        doors = [index for index, (cell, _) in enumerate(path[:-1]) if plan.has_door(cell)]
        if spot <= path[-1][0] and not any(cell in plan.areas for cell, _ in path[:-1]):
            for first, second in pairwise(doors):
                if second - first > 1:
                    plan.stop(path[(first + second) // 2][0], "passage")


def _merge_junctions(plan: Plan) -> None:
    done: set[Area] = set()
    for start in sorted(plan.areas):
        area, queue = plan.areas[start], [start]
        if area.kind != "junction" or area in done:
            continue
        done.add(area)
        for spot in queue:
            for way in plan.ways(spot):
                path = [cell for cell, _ in plan.walk(spot, way)]
                other = plan.areas[path[-1]]
                close = len(path) <= ONE_CROSSING and not any(map(plan.has_door, path))
                if close and other.kind == "junction" and other not in done:
                    plan.areas |= dict.fromkeys(path, area)
                    queue.append(path[-1])


def _link(plan: Plan, spot: Spot, path: list[tuple[Spot, str]]) -> Link:
    near = End(plan.areas[spot], path[0][1], spot)
    far = End(plan.areas[path[-1][0]], opposite(path[-1][1]), path[-1][0])
    bends = sum(way != onward for (_, way), (_, onward) in pairwise(path))
    for cell, way in path[:-1]:
        if plan.has_door(cell):
            door = plan.doors[cell]
            return Link(near, far, door, bends) if way == door.facing else Link(far, near, door, bends)
    return Link(near, far, None, bends)


def name_exits(links: list[Link]) -> None:
    """Tell apart the exits that share a wall, from left to right as you face it."""
    walls: dict[tuple[Area, str], list[End]] = defaultdict(list)
    for link in links:
        for end in (link.near, link.far):
            walls[end.area, end.way].append(end)
    for (_, way), ends in walls.items():
        east, south = HEADINGS[way]
        ends.sort(key=lambda end: end.spot[1] * east - end.spot[0] * south)
        for index, end in enumerate(ends):
            side = SIDES[len(ends)][index] if len(ends) in SIDES else index + 1
            end.name = f"{way} {side}" if len(ends) > 1 else way


def trace(plan: Plan) -> tuple[list[Link], int]:
    """The passages of a plan, and the number of blind corridors that were left out. Adds to the plan's areas."""
    stubs = _prune(plan)
    _find_stops(plan)
    _merge_junctions(plan)
    links = [
        _link(plan, spot, path)
        for spot, path in plan.passages()
        if (spot, path[0][1]) < (path[-1][0], opposite(path[-1][1]))
    ]
    return [link for link in links if link.door or link.near.area is not link.far.area], stubs
