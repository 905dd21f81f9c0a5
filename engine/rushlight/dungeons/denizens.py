"""Peoples a generated dungeon: the band that has moved in, what was there before, and someone to talk to."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.draft import Chamber, Draft, Fact, named
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import Cell
from rushlight.dungeons.stocking import Ranks, group, ranks_of, toward
from rushlight.dungeons.tables import Data, common, suits
from rushlight.dungeons.threat import lieutenant

ROOMS_TO_A_LAIR = 16
ROOMS_TO_A_FIGHT = 5
FOLLOWERS_PERCENT = 60


def choose_band(draft: Draft) -> Data:
    band: Data = draft.pick([band for band in common()["bands"] if suits(band, draft.level)])
    draft.learn(band["words"])
    return band


def natives(site: Floorplan) -> Ranks:
    """The theme's own creatures. `define_natives` writes down those that were used."""
    return {name: kind["like"] for name, kind in named(site.theme["natives"]).items()}


def define_natives(site: Floorplan) -> None:
    placed = [it for room in site.rooms.values() for it in room.data.get("monsters", ())]
    used = {placement["kind"] for placement in placed + site.draft.data.get("wandering", [])}
    for name, kind in named(site.theme["natives"]).items():
        if name in used:
            site.draft.define("monsters", {name: site.draft.fill(kind)})


def _leader(draft: Draft, band: Data, key: str) -> str:
    [(name, leader)] = named(draft.fill(band[key])).items()
    figures = lieutenant(draft.level, leader.pop("blow"))
    return draft.define("monsters", {name: leader | figures})


def make_lairs(site: Floorplan, band: Data) -> Cell | None:
    """Camps of the band, each with a leader, a hoard and signs outside. Gives the chief's own."""
    draft = site.draft
    ward = draft.dice.roll(min(2, site.wards)) - 1
    gated = [cell.parent for cell in site.cells if cell.role in ("gate", "sanctum")]
    cells = [cell for cell in site.ordinary(ward) if cell.depth > 1]
    cells = [cell for cell in cells if cell not in gated] or cells or site.ordinary(ward)
    if len(site.cells) < 4:
        return None
    chiefs = site.quietest(cells)
    others = [cell for cell in shuffled(draft.dice, site.ordinary(0, 1)) if cell is not chiefs and cell.depth > 1]
    for cell in [chiefs, *others[: max(0, len(site.cells) // ROOMS_TO_A_LAIR - 1)]]:
        room = site.rooms[cell]
        room.dress(draft.fill(band["camp"]))
        mood = {"attitude": draft.pick(band["attitudes"])}
        mood |= {"alert": draft.pick(("asleep", "distracted"))} if draft.one_in(3) else {}
        leader = _leader(draft, band, "chief" if cell is chiefs else "lieutenant")
        room.add("monsters", {"kind": leader, "leader": True} | mood)
        if followers := group(draft, ranks_of(*band["ranks"]), FOLLOWERS_PERCENT):
            room.add("monsters", followers | mood)
        hoard = [stocking.treasure(draft, site.theme["treasures"]), stocking.coins(draft)]
        stocking.coffer(draft, room, hoard, site.coffers)
        if cell.parent:
            site.rooms[cell.parent].dress(draft.fill(draft.draw(band["signs"]), there=toward(cell.way)))
    site.facts[draft.fill(band["topic"])] = Fact(draft.fill(band["fact"], lair=site.rooms[chiefs].name))
    return chiefs


def scatter_monsters(site: Floorplan, band: Data) -> None:
    """The band's pickets near the surface, and the place's own creatures deeper in."""
    draft, own, ranks = site.draft, natives(site), ranks_of(*band["ranks"])
    empty = [cell for cell in site.ordinary() if not site.rooms[cell].data.keys() & {"monsters", "people"}]
    for first in range(0, len(empty) - 1, ROOMS_TO_A_FIGHT - 1):
        cell = draft.pick(empty[first : first + ROOMS_TO_A_FIGHT - 1])
        table = ranks if cell.ward == 0 and draft.one_in(2) else stocking.vermin() if draft.one_in(5) else own
        stocking.settle(draft, site.rooms[cell], table, 75 + 20 * cell.ward)
    stocking.wanderers(draft, own, own, ranks, stocking.vermin())


def seat_stranger(site: Floorplan) -> Chamber:
    """Keep a room near the entrance for someone to talk to."""
    cells = [cell for cell in site.ordinary(0) if "monsters" not in site.rooms[cell].data]
    room = site.rooms[site.quietest(cells)]
    room.add("people", site.draft.words["stranger"])
    room.data["safe"] = True
    room.additions += 1
    return room


def _directions(site: Floorplan) -> dict[str, Fact]:
    """The way into each hidden room that the stranger has cause to mention. Anyone can point to the others."""
    told, facts = " ".join(fact.text for fact in site.facts.values()), {}
    for cell in site.cells:
        if cell.parent and cell.role == "secret" and f"the {(name := site.rooms[cell].name)}" in told:
            facts[name] = Fact(
                f"a hidden door to the {name} is in the {site.rooms[cell.parent].name}, {toward(cell.way)}"
            )
    return facts


def voice_stranger(site: Floorplan, stranger: Data) -> None:
    """Give the stranger every true thing that was noted while the dungeon was made."""
    draft = site.draft
    [(name, person)] = named(draft.fill(stranger["person"])).items()
    topics: Data = {}
    for words, fact in (site.facts | _directions(site)).items():
        line = draft.fill(draft.draw(stranger["manner"]), fact=fact.text)
        topics[words] = {"say": f'"{line}"', "clue": f"{name} says that {fact.text}."}
        topics[words] |= {"know": list(fact.spots)} if fact.spots else {}
    topics |= {words: f'"{answer}"' for words, answer in person.pop("topics").items()}
    greeting = f'"{person.pop("greeting")}"'
    draft.define("people", {name: person | {"attitude": "friendly", "greeting": greeting, "topics": topics}})
