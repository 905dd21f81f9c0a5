"""Lays a situation on an imported map: a prize, what guards it, and people who want something done about them."""

import re
from itertools import pairwise
from typing import NamedTuple

from rushlight.dice.stream import shuffled
from rushlight.dungeons import denizens, hoards, monsters, situation, stocking, warden
from rushlight.dungeons.chamber import named
from rushlight.dungeons.draft import Draft, Fact
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import ENTRANCE, SANCTUM, Cell, Layout
from rushlight.dungeons.maps import prose
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.maps.creatures import breed_of, can_talk, tags_of
from rushlight.dungeons.maps.tracing import Area
from rushlight.dungeons.maps.visitors import FIRST_RUMOUR
from rushlight.dungeons.marvels import share_of
from rushlight.dungeons.tables import Data, import_tables, laid_over
from rushlight.english.plurals import plural
from rushlight.english.text import capital

MASTER = re.compile(r" of (the \w.*)")  # in a title
MOST_NEAR_ROOMS, MOST_PROPS, MOST_ROOMS_UNMARKED = 3, 12, 28
VAST = 150
ROOMS_ON_OWN_LIGHT, ROOMS_TO_A_TORCH = 7, 4  # on the way to the lair, which has to be walked both ways


class Legend(NamedTuple):
    """What a map's story says. Any of it may be missing."""

    title: str
    story: str
    beast: str = ""  # that has made its lair here
    horde: str = ""  # one of those that hold the place
    prize: Data | None = None


def _layout(conversion: Conversion, lair: Area) -> tuple[Layout, dict[Area, Cell]]:
    """Its zones are the first rooms on or beside the way to the lair, the others there, and the rest."""
    before_the_lair = conversion.way_to(lair)[:-1]
    depths, removes = (conversion.steps_from({conversion.start, *it}) for it in ((), before_the_lair))
    cells = {it: Cell((*it.spot, 0), "aside", depth=depths[it], remove=removes[it]) for it in conversion.areas}
    for link in conversion.links:
        cells[link.near.area].ways[link.near.name] = cells[link.far.area]
        cells[link.far.area].ways[link.far.name] = cells[link.near.area]
    open_to_all, before_the_gate = set(conversion.reachable("secret")), conversion.routes("secret", "great")
    way = {cells[area] for area in before_the_lair}
    beside_it = {it for cell in way for it in cell.ways.values()}
    rooms = [area for area in before_the_gate if area.kind == "room" and area not in (conversion.start, lair)]
    rooms = [area for area in rooms if cells[area] in way or cells[area] in beside_it]
    near = sorted(rooms, key=lambda area: cells[area].depth + 2 * (cells[area] not in way))
    for index, area in enumerate(near):
        cells[area].zone = "near" if index < min(MOST_NEAR_ROOMS, (len(rooms) + 1) // 2) else "far"
    for area, cell in cells.items():
        cell.zone = cell.zone if area in before_the_gate else "beyond"
        cell.secret = area not in open_to_all and len(cell.ways) == 1 and area is not lair
    cells[lair].mark, cells[conversion.start].mark = SANCTUM, ENTRANCE
    marks = {ENTRANCE: cells[conversion.start], SANCTUM: cells[lair]}
    return Layout({cell.spot: cell for cell in cells.values()}, [], marks), cells


def _guard(draft: Draft, legend: Legend) -> tuple[str, Data]:
    """What keeps the prize, and what company it keeps: the story's lone beast, or else the chief of its horde."""
    creature = legend.beast or legend.horde or draft.pick(import_tables()["guardians"])
    company = "lone" if legend.beast or not legend.horde else "band" if can_talk(creature) else "swarm"
    guard = draft.fill(import_tables()["guards"][company], kind=" ".join(creature.split()[-2:]))
    name = guard.pop("name")
    while (
        name in draft.data.get("people", ())
        or name in draft.data.get("monsters", ())
        or name == prose.our_monster(name)
    ):
        name = f"old {name}"
    guard["tags"] += ["undead"] * ("undead" in tags_of(creature)) + ["beast"] * (company != "band")
    guard["blow"] = draft.fill(breed_of(creature)["monster"]["blow"])
    own_name = f"{draft.pick(import_tables()['leaders'])} the {creature}"
    draft.words |= {"guard": name, "warden": own_name if company == "band" else f"the {name}"}
    guard["aliases"] = name
    return company, guard


def _prize(draft: Draft, legend: Legend) -> Data:
    [(name, item)] = named(legend.prize or draft.fill(draft.pick(import_tables()["prizes"]))).items()
    if not legend.prize and (master := MASTER.search(legend.title)):
        item["text"] = f"{capital(master[1])} was never seen without it. {item['text']}"
        draft.words["origin"] += f" {capital(master[1])} came later, and left the {name} behind."
    while prose.is_taken(name.lower()) or name.lower() in draft.data.get("items", ()):
        name = f"true {name}"
    draft.words["prize"] = f"the {name}"
    return {name: item}


def _plot(draft: Draft, legend: Legend) -> Data:
    company, guard = _guard(draft, legend)
    story = {"title": legend.title or "A Nameless Dungeon", "warden": {"$guard": guard}, "relic": _prize(draft, legend)}
    plot = laid_over(
        laid_over(import_tables()["structure"], story), draft.pick(import_tables()[f"{company} situations"])
    )
    situation.learn_words(draft, plot)
    return plot


def _signal_the_maps_own_fights(site: Floorplan, conversion: Conversion) -> None:
    kinds, fights = conversion.bestiary.kinds, [cell for cell in site.cells if "monsters" in site.rooms[cell].data]
    for index, cell in enumerate(fights):
        placed = [kinds[it["kind"].removeprefix("wild ")] for it in site.rooms[cell].data["monsters"]]
        if lurker := next(filter(monsters.ambushes, placed), None):
            spoor = monsters.vermin().get(lurker["like"], {}).get("spoor") or site.draft.deal("spoor")
            monsters.leave_spoor(site.draft, spoor, denizens.approaches(site, cell))
        if index < MOST_PROPS:
            monsters.set_the_ground(site.draft, site.rooms[cell])


def _mark_the_way(site: Floorplan, way: list[Cell]) -> None:
    """A long way has torches, and in a large map its forks have signs."""
    is_vast = len(site.cells) > VAST  # so there will be wrong turnings to light as well
    for cell in way[1:] if is_vast else way[ROOMS_ON_OWN_LIGHT::ROOMS_TO_A_TORCH]:
        site.rooms[cell].add("items", "torch")
    for cell, onward in pairwise(way[:-1]) if len(site.cells) > MOST_ROOMS_UNMARKED else ():
        if len(cell.ways) > 2 or (cell is way[0] and len(cell.ways) > 1):
            heading = next(name for name, there in cell.ways.items() if there is onward)
            monsters.leave_spoor(site.draft, site.draft.draw(import_tables()["trail"]), [(site.rooms[cell], heading)])


def _spread_rumours(site: Floorplan, conversion: Conversion) -> None:
    """Each of those who can talk gets a different true thing to tell, while there are enough."""
    draft, facts = site.draft, shuffled(site.draft.dice, site.draft.facts) + site.draft.gossip[::-1]
    facts.append(Fact(f"{draft.words['prize']} is in the {draft.words['sanctum']}"))
    for number, room in enumerate(["nowhere"] * (FIRST_RUMOUR - 1) + [*conversion.visitors.rooms.values()]):
        news = [fact for fact in facts if f"the {room}" not in fact.text] or facts
        draft.tell_of(f"rumour_{number + 1}", "fact", news[number % len(news)])


def lay_on(conversion: Conversion, legend: Legend, lair: Area) -> None:
    draft = conversion.draft
    layout, cells = _layout(conversion, lair)
    site = Floorplan(draft, _plot(draft, legend), layout, {cells[area]: conversion.rooms[area] for area in cells})
    if has_its_own_fights := any("monsters" in room.data for room in site.rooms.values()):
        _signal_the_maps_own_fights(site, conversion)
    if legend.horde:
        spoor = import_tables()["band spoor" if can_talk(legend.horde) else "swarm spoor"]
        site.creatures = {legend.horde: conversion.bestiary.kind(legend.horde, 2) | {"spoor": spoor}}
        draft.words["horde_id"] = monsters.define(draft, legend.horde, site.creatures[legend.horde])
        draft.words |= {"horde": plural(legend.horde), "horde_one": legend.horde}
    ways_out = [area for area in cells if area is conversion.start or area.kind == "rear entrance"]
    draft.words["outside"] = "({})".format(" or ".join(f'in "{conversion.rooms[it].name}"' for it in ways_out))
    situation.set_scenes(site)
    warden.set_warden(site)
    if draft.data["monsters"][draft.words["guard"]]["attitude"] == "hostile":  # and so is all its company
        for placement in conversion.rooms[lair].data.get("monsters", ()):
            placement.setdefault("attitude", "hostile")
    warden.leave_relic(site)
    warden.leave_records(site)
    for number, item in enumerate(conversion.visitors.lost, 1):
        draft.tell_of(f"lost_{number}", "where", stocking.stash(draft, site.rooms[site.find("")], [item]))
    if not has_its_own_fights:
        denizens.scatter_fights(site)
    hoards.leave_treasure(site, share_of(draft.seed))
    _mark_the_way(site, [cells[area] for area in conversion.way_to(lair)])
    _spread_rumours(site, conversion)
    site.plot["intro"] = f"{capital(legend.story)} {draft.words['origin']}".strip()
    draft.words["story"] = capital(legend.story) or draft.fill(draft.theme["history"])
    situation.write_out(site)
