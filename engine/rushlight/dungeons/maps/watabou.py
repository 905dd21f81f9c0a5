"""Reads the JSON that Watabou's One Page Dungeon exports."""

import re
from math import floor
from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.draft import Chamber, Draft, named
from rushlight.dungeons.generate import MAX_LEVEL, ROOMS_TO_A_TRAP
from rushlight.dungeons.layout import opposite
from rushlight.dungeons.maps import notes, prose
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.maps.tracing import STEPS, Area, Plan, Spot, Threshold, step
from rushlight.dungeons.tables import Data, common
from rushlight.dungeons.threat import MOST_IN_A_GROUP, champion
from rushlight.english.text import listing

FEET_TO_A_CELL = 10
MOST_CELLS = 200_000
ROOMS_TO_A_FIGHT = 4
MOST_FIGHTS = 6
# A map has more ways round its fights than a generated dungeon has, so each is harder.
FIGHT_PERCENT, GUARDS_PERCENT, LONE_HP_PERCENT = 165, 100, 170
WATCHFUL = -6  # to sneak past what guards the prize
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
        entry = prose.lexicon()["doors"].get(str(door.type), {})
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
    passage |= {"door": found["door"], "text": found.string}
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
    stuck = f"visited {conversion.rooms[link.near.area].name} and not visited {passage['to']}"
    opening = f"The {found['door']} needs a key for each keyhole. They are all on this side of it."
    conversion.draft.add_hints(stuck, opening, finds, [f"Open the {found['door']}."])


def _named_in(story: str, pattern: re.Pattern[str]) -> str:
    return " ".join(prose.words_of(found[1])) if (found := pattern.search(story)) else ""


def _guard(draft: Draft, story: str, horde: str) -> str:
    """What keeps the prize: the story's lone beast, or else the chief of its horde."""
    beast = _named_in(story, LONE_BEAST)
    company = "beast" if beast or not horde else "band" if re.search("(band|party|gang) of", story) else "swarm"
    entry = draft.fill(prose.lexicon()["guards"][company], horde=horde)
    name = beast or entry["name"]
    guard: Data = {"like": ours, "spells": []} if (ours := prose.our_monster(beast or horde)) else {}
    undead = not prose.word_list("undead").isdisjoint(name.split())
    guard |= {"text": entry["text"], "attitude": "hostile", "tags": entry["tags"] + ["undead"] * undead}
    guard |= champion(min(MAX_LEVEL, draft.level + 1), entry["blow"]) | {"against": {"stealth": WATCHFUL}}
    guard["hp"] = guard["hp"] * (100 if horde else LONE_HP_PERCENT) // 100
    return draft.define("monsters", {name: guard})


def _bestiary(conversion: Conversion, story: str, lair: Chamber) -> None:
    """The story's own creatures where it names any, and vermin by the level."""
    draft, horde = conversion.draft, prose.singular(_named_in(story, HORDE))
    rooms = [room for room in conversion.inner_rooms()[1:] if room is not lair and "people" not in room.data]
    fights = min(MOST_FIGHTS + len(rooms) // 20, (len(rooms) + 4) // ROOMS_TO_A_FIGHT)
    for index, room in enumerate(shuffled(draft.dice, rooms)[:fights]):
        if horde and index % 3 < 2:
            room.add("monsters", conversion.creature(horde, MOST_IN_A_GROUP, FIGHT_PERCENT))
        else:
            stocking.settle(draft, room, stocking.vermin(), FIGHT_PERCENT)
    if lair is not conversion.rooms[conversion.start]:
        lair.add("monsters", {"kind": _guard(draft, story, horde)})
        if horde:
            lair.add("monsters", conversion.creature(horde, MOST_IN_A_GROUP, GUARDS_PERCENT))
    stocking.wanderers(draft, stocking.vermin(), stocking.vermin())
    if horde:
        draft.add("wandering", conversion.creature(horde, MOST_IN_A_GROUP, stocking.WANDERING_PERCENT))


def _set_traps(conversion: Conversion) -> None:
    draft = conversion.draft
    links = [link for link in shuffled(draft.dice, conversion.links) if link.near.area is not conversion.start]
    for link in [link for link in links if not link.door][: len(conversion.inner_rooms()) // ROOMS_TO_A_TRAP]:
        stocking.trap_the_way(draft, conversion.side(link.near), conversion.side(link.far), common()["traps"])


def _prize(draft: Draft, story: str) -> tuple[str, Data]:
    if found := next((found for pattern in LEGENDS if (found := pattern.search(story))), None):
        return found["name"], {"article": "", "aliases": found["what"], "text": f"The legendary {found['what']}."}
    return next(iter(named(draft.fill(draft.pick(prose.lexicon()["prizes"]))).items()))


def _brief_people(reader: notes.NoteReader, lair: Chamber, prize: str, story: str) -> None:
    keys = listing([f"the {room.name}" for room in reader.keys.values()])
    for person in reader.people:
        person["greeting"] = reader.draft.fill(reader.draft.draw(prose.lexicon()["greetings"]))
        person["topics"] = {f"{prize}, treasure, prize": f'"In the {lair.name}, they say. I would not go in there."'}
        person["topics"] |= {"place, dungeon, history": f'"{story}"'} if story else {}
        person["topics"] |= {"keys, key, door, gate": f'"For keys, try {keys}."'} if keys else {}


def convert(export: WatabouMap, seed: str, level: int | None) -> Draft:
    plan, start = _plan(export)
    placed, story = _note_places(export, plan), prose.tidy(export.story)
    draft = Draft(seed, level or 1)
    draft.data |= {"title": prose.tidy(export.title), "author": "Watabou's One Page Dungeon"}
    conversion = Conversion(draft, plan, start)
    great = next((found for _, note in placed if (found := GREAT_DOOR.match(note))), None)
    conversion.build({area: "gate" if GREAT_DOOR.match(note) else notes.subject(note) for area, note in placed})
    for table, points in (("columns", export.columns), ("water", export.water)):
        for area in dict.fromkeys(plan.areas.get(point.spot) for point in points):
            if area in conversion.rooms and area.kind == "room":
                conversion.rooms[area].dress(draft.fill(prose.lexicon()[table]))
    reader = notes.NoteReader(conversion)
    for area, note in placed:
        room = conversion.rooms.get(area, conversion.rooms[start])
        if GREAT_DOOR.match(note) or REAR.match(note):
            room.say(note)
        else:
            reader.read(room, note)
    if great:
        _lock_great_door(conversion, reader, great)
    if any(area.kind == "stairs down" for area in conversion.areas):
        conversion.draft.lose("The stairs down lead off the map, so they end in rubble")
    ending = next((plan.areas.get(rect.spot) for rect in export.rects if rect.ending), None)
    farthest = (conversion.inner_rooms() or [conversion.rooms[start]])[-1]
    lair = conversion.rooms.get(ending, farthest) if ending else farthest
    _bestiary(conversion, story, lair)
    _set_traps(conversion)
    conversion.stock()
    prize, item = _prize(draft, story)
    conversion.set_prize(lair, prize, item, story)
    _brief_people(reader, lair, prize, story)
    return draft
