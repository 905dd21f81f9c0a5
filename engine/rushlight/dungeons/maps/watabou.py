"""Reads the JSON that Watabou's One Page Dungeon exports."""

import re
from collections.abc import Sequence
from math import floor
from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.layout import opposite
from rushlight.dungeons.maps import notes, prose, quest
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.maps.creatures import creature_name
from rushlight.dungeons.maps.theming import draft_for
from rushlight.dungeons.maps.tracing import STEPS, Area, Plan, Spot, Threshold, step
from rushlight.dungeons.passages import ROOMS_TO_A_TRAP
from rushlight.dungeons.tables import import_tables
from rushlight.english.text import capital, with_article

FEET_TO_A_CELL = 10
MOST_CELLS = 200_000
STAIRS = {3: "rear entrance", 8: "stairs down"}
KEYHOLES = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
GREAT_DOOR = re.compile(
    r"an? (?P<door>[^.,]*?(?:door|gate))(?: with (?P<holes>\w+) keyholes?)? (?:to|on) the (?:nor|sou|eas|wes)", re.I
)
REAR = re.compile(r"(A rear entrance[^.]*\.) ?(.*)")
LONE_BEAST = re.compile(r"\b[Aa]n? ((?:(?! of )[^.,])+?) has made its (?:home|lair)")
HORDE = re.compile(r"(?:infested by|overrun with|(?:band|party|gang|pack) of) ([^.,]+?)(?=[.,]| ha(?:ve|s) | redis|$)")
LEGENDS = (
    re.compile(r"[Aa] legendary (?P<what>[a-z ]+?) (?P<name>[A-Z][\w-]*)"),
    re.compile(r"(?P<name>[A-Z][\w-]*), a legendary (?P<what>[a-z ]+),"),
)


class Point(BaseModel):
    x: FiniteFloat
    y: FiniteFloat

    @property
    def spot(self) -> Spot:
        return floor(self.x), floor(self.y)


class Rect(Point):
    w: Annotated[int, Field(ge=1)]
    h: Annotated[int, Field(ge=1)]
    rotunda: bool = False
    ending: bool = False


class WatabouDoor(Point):
    dir: Point
    type: int = 0


class Note(BaseModel):
    text: Annotated[str, Field(max_length=1000)]
    pos: Point


class WatabouMap(BaseModel):
    title: str = ""
    story: Annotated[str, Field(max_length=5000)] = ""
    rects: Annotated[list[Rect], Field(min_length=1, max_length=5000)]
    doors: list[WatabouDoor]
    notes: list[Note] = []
    columns: list[Point] = []
    water: list[Point] = []


def _plan(export: WatabouMap) -> tuple[Plan, Area]:
    if sum(rect.w * rect.h for rect in export.rects) > MOST_CELLS:
        raise ValueError(f"its rooms cover more than {MOST_CELLS:,} squares")
    plan, ways = Plan(), {offset: way for way, offset in STEPS.items()}
    for rect in export.rects:
        x, y = rect.spot
        cells = [(x + east, y + south) for east in range(rect.w) for south in range(rect.h)]
        plan.floor.update(cells)
        if min(rect.w, rect.h) > 1:
            room = Area("room", rect.spot, (rect.w * FEET_TO_A_CELL, rect.h * FEET_TO_A_CELL), rect.rotunda)
            plan.areas |= dict.fromkeys(cells, room)
    if not plan.areas:
        raise ValueError("it has no rooms")
    start = next(iter(plan.areas.values()))
    for index, door in enumerate(export.doors):
        if door.dir.spot not in ways:
            raise ValueError(f"doors[{index}] does not face north, east, south or west")
        plan.floor.add(door.spot)
        way = ways[door.dir.spot]
        entry = import_tables()["doors"].get(str(door.type), {})
        doorway = Threshold(way, {key: it for key, it in entry.items() if key != "kind"}, entry.get("kind", ""))
        if not plan.has_door(door.spot):
            plan.doors[door.spot] = doorway
        if door.type in STAIRS and not all(step(door.spot, side) in plan.floor for side in (way, opposite(way))):
            stairs = plan.stop(door.spot, STAIRS[door.type] if index else "entrance")
            start = start if index else stairs
    return plan, start


def _note_places(export: WatabouMap, plan: Plan) -> list[tuple[Area, str]]:
    placed = []
    for note in export.notes:
        x, y = spot = note.pos.spot
        if spot not in plan.floor or spot in plan.doors:
            spot = min(plan.areas, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
        text = prose.tidy(note.text)
        parts = rear.groups() if (rear := REAR.match(text)) else (text,)
        placed += [(plan.stop(spot, "passage"), part) for part in parts if part]
    return placed


def _lock_great_door(conversion: Conversion, reader: notes.NoteReader, found: re.Match[str]) -> None:
    link = next((link for link in conversion.links if link.door and link.door.kind == "great"), None)
    if link is None:
        return
    passage = conversion.exits[link]
    door = " ".join(prose.words_of(found["door"]))
    described = f"{with_article(door)} with {found['holes']} keyhole" if found["holes"] else with_article(door)
    described += "s" * (KEYHOLES.get((found["holes"] or "").lower(), 1) > 1)
    passage |= {"door": door, "text": prose.sentence(described)}
    conversion.rooms[link.near.area].say(f"{capital(stocking.toward(link.near.name))} stands {described}.")
    if not found["holes"]:
        return
    before = [conversion.rooms[area] for area in conversion.reachable("great")]
    keys = [key for key, room in reader.keys.items() if room in before]
    while len(keys) < KEYHOLES.get(found["holes"].lower(), 1):
        room = conversion.draft.pick(before)
        keys.append(reader.key(room))
        room.add("items", keys[-1])
        conversion.draft.lose("A key that the map does not place before its door is left in", f"the {room.name}")
    passage |= {"key": keys, "aliases": ["keyhole", "keyholes", "lock"]}
    finds = {key: f"The {key} is in the {reader.keys[key].name}." for key in keys}
    stuck = f'visited "{conversion.rooms[link.near.area].name}" and not visited "{passage["to"]}"'
    opening = f"The {door} needs a key for each keyhole. They are all on this side of it."
    conversion.draft.add_hints(stuck, opening, finds, [f"Open the {door}."])


def _named_in(story: str, pattern: re.Pattern[str]) -> str:
    return " ".join(prose.words_of(found[1])) if (found := pattern.search(story)) else ""


def _legend(title: str, story: str) -> quest.Legend:
    for slip, meant in import_tables()["corrections"].items():
        story = story.replace(slip, meant)
    horde = creature_name(prose.singular(_named_in(story, HORDE)))
    legend = quest.Legend(title, story, creature_name(_named_in(story, LONE_BEAST)), horde)
    if found := next((found for pattern in LEGENDS if (found := pattern.search(story))), None):
        prize = {"article": "the", "text": f"The legendary {found['what']}."}
        return legend._replace(prize={f"{found['what']} {found['name']}": prize})
    return legend


def _set_traps(conversion: Conversion) -> None:
    draft = conversion.draft
    links = [link for link in shuffled(draft.dice, conversion.links) if link.near.area is not conversion.start]
    for link in [link for link in links if not link.door][: (len(conversion.inner_rooms()) + 2) // ROOMS_TO_A_TRAP]:
        stocking.trap_the_way(draft, conversion.side(link.near), conversion.side(link.far))


def _areas_of(plan: Plan, points: Sequence[Point]) -> list[Area]:
    areas = dict.fromkeys(plan.areas.get(point.spot) for point in points)
    return [area for area in areas if area and area.kind == "room"]


def convert(export: WatabouMap, seed: str, level: int | None) -> Draft:
    plan, start = _plan(export)
    placed, legend = _note_places(export, plan), _legend(prose.tidy(export.title), prose.tidy(export.story))
    draft = draft_for(legend.title, legend.story, seed, level or 1)
    draft.data["author"] = "Watabou's One Page Dungeon"
    conversion = Conversion(draft, plan, start, {area for area, _ in placed})
    great = next((found for _, note in placed if (found := GREAT_DOOR.match(note))), None)
    described = {area: "gate" if GREAT_DOOR.match(note) else notes.subject(note) for area, note in placed}
    conversion.build(described, frozenset(_areas_of(plan, export.water)))
    for table, points in (("columns", export.columns), ("water", export.water)):
        for area in _areas_of(plan, points):
            room = conversion.rooms[area]
            if prose.word_list(f"{table} words").isdisjoint(prose.words_of(str([room.data["text"], *room.features]))):
                room.dress(draft.fill(draft.draw(import_tables()[table])))
    reader = notes.NoteReader(conversion)
    for area, note in placed:
        if not GREAT_DOOR.match(note) and not REAR.match(note):
            reader.read(conversion.rooms.get(area, conversion.rooms[start]), note)
    if great:
        _lock_great_door(conversion, reader, great)
    if any(area.kind == "stairs down" for area in conversion.areas):
        conversion.draft.lose("The stairs down lead off the map, so they end in rubble")
    _set_traps(conversion)
    endings = _areas_of(plan, [rect for rect in export.rects if rect.ending])
    quest.lay_on(conversion, legend, endings[0] if endings else conversion.farthest_room())
    return draft
