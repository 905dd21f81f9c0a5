"""Turns a donjon export into an adventure."""

import re
from collections import Counter

from rushlight.dungeons import monsters, stocking
from rushlight.dungeons.chamber import Chamber, named
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.layout import opposite
from rushlight.dungeons.maps import magic, prose, quest
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.maps.creatures import can_talk
from rushlight.dungeons.maps.donjon_export import DonjonMap, DonjonRoom, Mark
from rushlight.dungeons.maps.statblocks import StatReader, is_a_trap, without_asides
from rushlight.dungeons.maps.theming import draft_for
from rushlight.dungeons.maps.tracing import STEPS, Area, Plan, Spot, Threshold
from rushlight.dungeons.tables import import_tables
from rushlight.dungeons.threat import MAX_LEVEL

FEET_TO_A_CELL = 10
MOST_VISITORS = 2
MARVEL = re.compile(r"(?P<thing>An? (?:magical|enchanted) .+?) (?P<effect>[a-z]+(?<![sua])s (?!of |in |on ).+)", re.I)
BIOGRAPHY = re.compile(r"(?P<name>[A-Z][^\W\d_]+): (?:Male|Female) [^.]*\. (?P<looks>.+)")
BEARING = re.compile(r" in the [\w-]+ (?:side|corner) of the room")
ENDS_IN_A_VERB = re.compile(r"\b(lies?|sits?|stands?)$")
NPC_PARTY = re.compile(r"\bNPCs?\b")


def _spot(mark: Mark) -> Spot:
    return mark.col, mark.row


def _plan(export: DonjonMap) -> tuple[Plan, dict[Area, DonjonRoom]]:
    plan, bits = Plan(), export.cell_bit
    padding = (len(export.cells) - export.settings.n_rows) // 2
    rooms = {room.id: room for room in export.rooms if room}
    areas = {}
    for number, room in rooms.items():
        feet = ((room.east - room.west + 1) * FEET_TO_A_CELL, (room.south - room.north + 1) * FEET_TO_A_CELL)
        areas[number] = Area("room", (room.west, room.north), feet, room.shape == "circle")
    for y, row in enumerate(export.cells, -padding):
        for x, cell in enumerate(row, -padding):
            if cell & (bits.room | bits.corridor):
                plan.floor.add((x, y))
            if cell & bits.room and (area := areas.get((cell & bits.room_id) // (bits.room_id & -bits.room_id))):
                plan.areas[x, y] = area
    drawn = set(plan.areas.values())
    if not drawn or len(drawn) < len(areas):
        raise ValueError("its cells do not show all of its rooms" if areas else "it has no rooms")
    return plan, {areas[number]: room for number, room in rooms.items()}


def _hang_doors(plan: Plan, rooms: dict[Area, DonjonRoom], stats: StatReader) -> None:
    for room in rooms.values():
        for wall, doors in room.doors.items():
            if wall not in STEPS:
                raise ValueError(f'room {room.id} has a door in a wall called "{wall[:20]}"')
            for door in doors:
                if _spot(door) not in plan.doors:
                    plan.floor.add(_spot(door))
                    passage = stats.door(door.type, prose.tidy(door.desc), prose.tidy(door.trap))
                    clue = stats.secret(prose.tidy(door.secret)) if "secret" in passage else {}
                    plan.doors[_spot(door)] = Threshold(wall, passage, "secret" if "secret" in passage else "", clue)


def _way_in(export: DonjonMap, plan: Plan, rooms: dict[Area, DonjonRoom]) -> Area:
    """The stairs up, or else a corridor that leaves the map, or else the first room."""
    stairs = [stair for stair in export.stairs if _spot(stair) in plan.floor]
    marks = [stair for stair in stairs if stair.key == "up"] + [it for it in export.egress if _spot(it) in plan.floor]
    start = plan.stop(_spot(marks[0]), "entrance") if marks else next(iter(rooms))
    for stair in stairs:
        plan.stop(_spot(stair), "rear entrance" if stair.key == "up" else "stairs down")
    return start


def _describe(conversion: Conversion, room: Chamber, text: str) -> None:
    """Rules in brackets are for other games, and what a marvel does is for a closer look to tell."""
    draft, text = conversion.draft, BEARING.sub("", without_asides(prose.tidy(text)))
    for clause in filter(None, re.split(r", and |, (?=[A-Z])", text)):
        wonder = MARVEL.fullmatch(clause)
        features = named(prose.feature(wonder["thing"] if wonder else clause))
        if wonder and features:
            marvel = next(iter(features.values()))
            marvel["text"] += " " + draft.fill(draft.draw(import_tables()["legends"]), legend=wonder["effect"])
            marvel["on"] = magic.marvel(draft, wonder["effect"], clause)
            draft.unfinished[room] = None
        room.dress(
            {
                "text": f"There is {wonder['thing'].lower()}."
                if wonder
                else prose.sentence(ENDS_IN_A_VERB.sub(r"\1 here", clause))
            }
        )
        room.dress({"features": features})
    if re.search("(?i)burning torches|lit candles", text):
        room.data["lit"] = True


def _fill_room(conversion: Conversion, area: Area, source: DonjonRoom, stats: StatReader) -> None:
    room, detail = conversion.rooms[area], source.contents.detail
    room.data["aliases"] = f"room {source.id}"
    _describe(conversion, room, detail.room_features)
    for line in map(prose.tidy, detail.monster):
        if line.startswith("Treasure"):
            room.add("items", *stats.hoard(line.partition(":")[2]))
        elif life := BIOGRAPHY.fullmatch(line):
            if len(room.data.get("people", ())) < MOST_VISITORS:
                conversion.visitors.seat(room, life["name"], "", life["looks"])
            else:
                conversion.draft.lose(f"Of a party of adventurers, only the first {MOST_VISITORS} are kept")
        elif area is not conversion.start and not NPC_PARTY.search(line):
            for group in stats.creatures(conversion, line):
                room.add("monsters", group)
    if detail.trap:
        room.data["trap"] = stats.trap(prose.tidy(detail.trap[0]))
    if detail.hidden_treasure:
        stats.hide_chest(room, [prose.tidy(line) for line in detail.hidden_treasure])


def _signal_traps(conversion: Conversion) -> None:
    """A trap shows on both sides of its door, and a room's shows next door. A secret door's shows once it is found."""
    draft, lexicon = conversion.draft, import_tables()
    for link, passage in conversion.exits.items():
        is_secret, sides = "secret" in passage, [conversion.side(link.near), conversion.side(link.far)]
        if "trap" in passage and is_secret:
            sign = draft.fill(draft.draw(lexicon["trapped doors"]), thing="the door")
            for side in (room.exits[way] for room, way in sides if way in room.exits):
                side["text"] += f" {sign['text']}"
            passage["trap"]["acts"] = ["examine", "search", "disarm"]
        elif "trap" in passage:
            sign = draft.fill(draft.draw(lexicon["trapped doors"]), thing=f"the {passage['door']} $there")
            stocking.warn_of(draft, passage["trap"], sign, sides)
        for here, there in ((link.near, link.far), (link.far, link.near)):
            if (
                (snare := conversion.rooms[there.area].data.get("trap"))
                and here.area is not there.area
                and not is_secret
            ):
                snare["acts"] = ["follow"]
                stocking.warn_of(draft, snare, draft.draw(lexicon["trap signs"]), [conversion.side(here)])


def _hide_from_both_sides(conversion: Conversion) -> None:
    """donjon's secret doors have no inside, so the far room needs its own clue."""
    for link in conversion.links:
        if link.door and link.door.kind == "secret" and link.near.area is not link.far.area:
            far = conversion.rooms[link.far.area]
            far.exits[link.far.name] = {"to": conversion.rooms[link.near.area].name}
            far.exits[link.far.name] |= {key: conversion.exits[link][key] for key in ("door", "secret")}
            if link.far.name != opposite(link.near.way) or link.near.name != link.near.way:
                far.exits[link.far.name]["back"] = link.near.name
            stocking.conceal(conversion.draft, far, link.far.name)


def _light_and_masonry(conversion: Conversion, details: dict[str, str | None]) -> None:
    for key in ("walls", "floor"):
        if (text := details.get(key)) and key in conversion.draft.data["scenery"]:
            masonry = prose.sentence(prose.tidy(text.partition(" (")[0]).lower())
            conversion.draft.data["scenery"][key]["text"] = masonry
    if not (details.get("illumination") or "Dark").startswith("Dark"):
        for area in conversion.inner_rooms():
            conversion.rooms[area].data["lit"] = True
        conversion.draft.lose("Dim light is not kept: the rooms are lit, and the corridors are dark")


def _commonest_creature(conversion: Conversion) -> str:
    """Those who hold the place: of the ones that can talk, if there are any."""
    placed = Counter(it["kind"] for room in conversion.rooms.values() for it in room.data.get("monsters", ()))
    kinds = conversion.bestiary.kinds
    bands = (name for name, _ in placed.most_common() if name in kinds and kinds[name].get("rank") != "leader")
    fit = [name for name in bands if not monsters.ambushes(kinds[name])]
    return next((name for name in fit if can_talk(name)), fit[0] if fit else "")


def convert(export: DonjonMap, seed: str, level: int | None) -> Draft:
    own_level = str(export.settings.level)
    level = level or (min(MAX_LEVEL, max(1, int(own_level))) if own_level.isdecimal() else 1)
    title, story = prose.tidy(export.settings.name), prose.tidy(export.details.get("history") or "")
    draft = draft_for(title, story, seed, level)
    draft.data["author"] = "donjon"
    (plan, rooms), stats = _plan(export), StatReader(draft)
    _hang_doors(plan, rooms, stats)
    start = _way_in(export, plan, rooms)
    marks = [
        (plan.stop(_spot(mark), "passage"), prose.tidy(feature.detail))
        for feature in export.corridor_features.values()
        for mark in feature.marks
        if _spot(mark) in plan.floor and _spot(mark) not in plan.doors
    ]
    conversion = Conversion(draft, plan, start, {area for area, _ in marks})
    texts = {area: room.contents.detail.room_features for area, room in rooms.items()}
    subjects = {area: next(iter(named(prose.feature(text))), "") for area, text in texts.items() if text}
    conversion.build({area: subject.rpartition(" ")[2] for area, subject in subjects.items()})
    for area, source in rooms.items():
        _fill_room(conversion, area, source, stats)
    for area, text in marks:
        if area in conversion.rooms and is_a_trap(text):
            conversion.rooms[area].data["trap"] = stats.trap(text)
        elif area in conversion.rooms:
            _describe(conversion, conversion.rooms[area], text)
    conversion.rooms[start].data.pop("trap", None)
    _hide_from_both_sides(conversion)
    _signal_traps(conversion)
    _light_and_masonry(conversion, export.details)
    for line in export.wandering_monsters.values():
        stats.wanderers(conversion, prose.tidy(line))
    legend = quest.Legend(title, story, horde=_commonest_creature(conversion))
    quest.lay_on(conversion, legend, conversion.farthest_room())
    if any(area.kind == "stairs down" for area in conversion.areas):
        conversion.draft.lose("The stairs down lead off the map, so they end in rubble")
    return draft
