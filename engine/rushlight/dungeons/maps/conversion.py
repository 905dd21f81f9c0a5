"""Builds an adventure's rooms and exits on a traced map, dressed by a theme."""

from collections import defaultdict
from collections.abc import Collection

from rushlight.dungeons import stocking
from rushlight.dungeons.chamber import Chamber
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.furnishing import SHELVES, Furnisher
from rushlight.dungeons.layout import opposite
from rushlight.dungeons.maps import folding, prose
from rushlight.dungeons.maps.creatures import Bestiary
from rushlight.dungeons.maps.tracing import STEPS, Area, End, Link, Plan, name_exits, trace
from rushlight.dungeons.maps.visitors import Visitors
from rushlight.dungeons.tables import Data, import_tables
from rushlight.english.text import capital, counted

SMALL_FEET, LARGE_FEET = 900, 2500
LONGEST_WAY = 11
MOST_ROOMS_DRESSED = 36  # in a larger map, a room with words of its own leaves the theme's to those that have none


def _named_for(noun: str, kind: str) -> str:
    if noun.endswith("s") and not noun.endswith(("'s", "ss")):
        return f"{kind} of {capital(noun)}"
    return f"{capital(noun)} {kind}".strip()


def _is_dry(kind: Data) -> bool:
    return not prose.word_list("dry words").isdisjoint(prose.words_of(str(kind["text"])))


class Conversion:
    """One import. A reader names the rooms that its map describes, calls `build`, and then fills them."""

    def __init__(self, draft: Draft, plan: Plan, start: Area, noted: set[Area]) -> None:
        self.draft, self.start = draft, start
        self.rooms: dict[Area, Chamber] = {}
        self.exits: dict[Link, Data] = {}
        self.bestiary, self.visitors = Bestiary(draft), Visitors(draft)
        self.links, stubs = trace(plan)
        if stubs := stubs + len({it for it in plan.areas.values() if it.kind == "dead end"} - noted):
            self.draft.lose(f"Blind corridors with nothing in them are left out ({stubs})")
        self._reach_everything(list(dict.fromkeys(area for _, area in sorted(plan.areas.items()))))
        self.links = folding.fold(self.links, noted)
        name_exits(self.links)
        self.areas = self.reachable()

    def routes(self, *closed: str) -> dict[Area, Area]:
        """The places that can be reached without doors of some kinds, nearest first, each with the one before it."""
        onward = defaultdict(list)
        for link in self.links:
            kind = link.door.kind if link.door else ""
            if kind not in closed:
                onward[link.far.area].append(link.near.area)
                onward[link.near.area] += [] if kind == "shortcut" else [link.far.area]
        queue, came_from = [self.start], {self.start: self.start}
        for area in queue:
            fresh = [other for other in dict.fromkeys(onward[area]) if other not in came_from]
            came_from |= dict.fromkeys(fresh, area)
            queue += fresh
        return came_from

    def way_to(self, goal: Area) -> list[Area]:
        """The shortest, from the start to the goal."""
        came_from, way = self.routes(), [goal]
        while way[-1] is not self.start:
            way.append(came_from[way[-1]])
        return way[::-1]

    def reachable(self, *closed: str) -> list[Area]:
        return list(self.routes(*closed))

    def _reach_everything(self, areas: list[Area]) -> None:
        while True:
            reached = self.reachable()
            seen = set(reached)
            cut_off = [area for area in areas if area not in seen and area.kind == "room"]
            barred = [link for link in self.links if link.near.area in seen and link.far.area not in seen]
            if barred and (door := barred[0].door):
                door.kind, door.exit = "", door.exit | {"force": "normal"}
                self.draft.lose("A shortcut that is the only way to its rooms can be forced from either side")
            elif cut_off:
                self._dig(reached, cut_off[0])
            else:
                self.links = [link for link in self.links if link.near.area in seen]
                return

    def _dig(self, reached: list[Area], goal: Area) -> None:
        x, y = goal.spot
        near = min(reached, key=lambda area: abs(area.spot[0] - x) + abs(area.spot[1] - y))
        way = max(STEPS, key=lambda way: STEPS[way][0] * (x - near.spot[0]) + STEPS[way][1] * (y - near.spot[1]))
        self.links.append(Link(End(near, way, near.spot), End(goal, opposite(way), goal.spot)))
        self.draft.lose("Rooms that no passage reached are joined to their nearest neighbours")

    def _bare_room(self, area: Area, noun: str) -> Chamber:
        """A corridor, or a room that has only its size until the map's own words are added."""
        draft, tables = self.draft, import_tables()
        if area.kind == "room":
            square_feet = area.feet[0] * area.feet[1]
            size = "small" if square_feet <= SMALL_FEET else "large" if square_feet >= LARGE_FEET else "middling"
            shape = tables["shapes"]["round" if area.round else size]
            entry = draft.fill(shape, width=str(area.feet[0]), length=str(area.feet[1]))
            entry["name"] = _named_for(noun, entry["name"])
        else:
            entry = draft.fill(draft.draw(tables["corridors"]["passage" if area.kind == "junction" else area.kind]))
        room = draft.chamber(entry.pop("name"))
        room.dress(entry)
        return room

    def build(self, described: dict[Area, str], wet: frozenset[Area] = frozenset()) -> None:
        """Make the rooms and exits. Those that the map describes come with a noun to name them by."""
        furnisher, came_from, open_to_all = Furnisher(self.draft), self.routes(), set(self.reachable("secret"))
        rooms = [area for area in self.areas if area.kind == "room"]
        dressed = [it for it in rooms if len(rooms) <= MOST_ROOMS_DRESSED or it not in described]
        shelves = {area: SHELVES[index * len(SHELVES) // len(dressed)] for index, area in enumerate(dressed)}
        hidden = [area for area in dressed if area not in open_to_all and area not in wet]
        shelves |= dict.fromkeys(hidden[: len(self.draft.theme["hidden"])], "hidden") | {self.start: "entrances"}
        for area in self.areas:
            if area in shelves:
                unfit = _is_dry if area in wet else lambda _: False
                self.rooms[area] = furnisher.furnish(shelves[area], self.rooms.get(came_from[area]), unfit)
            else:
                self.rooms[area] = self._bare_room(area, described.get(area, ""))
        self.draft.define("scenery", self.draft.fill(self.draft.theme["scenery"]))
        for link in self.links:
            self._join(link)

    def _join(self, link: Link) -> None:
        near, far, door = self.rooms[link.near.area], self.rooms[link.far.area], link.door
        passage: Data = {"to": far.name}
        if (link.near.name, link.far.name) != (link.near.way, opposite(link.near.way)):
            passage["back"] = link.far.name
        if link.bends and not door:
            passage["text"] = f"The passage has {counted(link.bends, 'bend')} in it."
        self.exits[link] = near.exits[link.near.name] = passage | (door.exit if door else {})
        if door and door.kind == "shortcut":
            self.exits[link]["opens_from"] = far.name
        elif door and door.clue:
            self.exits[link] |= {"text": door.clue["found"], "acts": door.clue["acts"]}
            sign = {"text": f"At the {link.near.way} wall is {door.clue['cover']}.", "features": door.clue["features"]}
            near.show(self.exits[link], sign)
        elif door and door.kind == "secret":
            stocking.conceal(self.draft, near, link.near.name)

    def side(self, end: End) -> tuple[Chamber, str]:
        """The room at one end of a link, and what the link is called there."""
        return self.rooms[end.area], end.name

    def steps_from(self, places: Collection[Area]) -> dict[Area, int]:
        """How far each place is along its shortest way, since that last left some places. The start is one of them."""
        steps: dict[Area, int] = {}
        for area, before in self.routes().items():
            steps[area] = 0 if area in places else steps[before] + 1
        return steps

    def farthest_room(self) -> Area:
        """Of those that a party's light could get it to and back from."""
        steps = self.steps_from({self.start})
        return next((it for it in reversed(self.inner_rooms()) if steps[it] <= LONGEST_WAY), self.start)

    def inner_rooms(self) -> list[Area]:
        return [area for area in self.areas[1:] if area.kind == "room"]
