"""Joins a floorplan's rooms, with doors, stairs, locks, secrets, shortcuts and traps."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.chamber import named, spelled_out
from rushlight.dungeons.draft import Fact
from rushlight.dungeons.floorplan import Floorplan
from rushlight.dungeons.layout import Join, opposite
from rushlight.dungeons.stocking import toward
from rushlight.dungeons.tables import Data

ROOMS_TO_A_TRAP = 10


def _lock(site: Floorplan, join: Join, passage: Data) -> Fact:
    """Shut a way with one of the theme's locks, and leave the means of opening it on the near side."""
    draft, before, lock = site.draft, site.rooms[join.near], site.draft.deal("locks")
    cells = [cell for cell in site.ordinary(join.near.zone) if cell not in (join.near, join.far)]
    cells = cells or [cell for cell in site.cells if cell.zone == join.near.zone and cell is not join.far][:1]
    aside = site.rooms[site.quietest(cells)]
    aside.additions += "aside" in lock
    words = {"before": before.name, "aside": aside.name, "there": toward(join.way), "here": before.name}
    words |= {word: str(text) for word, text in draft.fill(draft.pick(lock.get("words", [{}]))).items()}
    needed: list[str] = []
    spots: tuple[str, ...] = ()
    for blank, item in lock.get("needs", {}).items():
        needed.append(draft.define("items", draft.fill(item, **words)))
        where = stocking.stash(draft, site.rooms[site.quietest(cells)], needed[-1:], "easy")
        words[blank], spots = where.text, spots + where.spots
    made = draft.fill({key: lock[key] for key in lock if key not in ("words", "needs")}, **words)
    passage |= spelled_out(made["exit"])
    if "door" in passage and isinstance(text := made["before"].get("text"), str):
        made["before"]["text"] = {"if": f'not open "{passage.get("id", passage["door"])}"', "text": text}
    before.dress(made["before"])
    aside.dress(made.get("aside", {}))
    opening, *steps = made["hints"]  # then where each thing that it needs is, and then what to do
    stuck = f'in "{before.name}" and not visited "{passage["to"]}"'
    draft.add_hints(stuck, opening, dict(zip(needed, steps, strict=False)), steps[len(needed) :])
    return Fact(made["fact"], spots)


def _written_way(site: Floorplan, join: Join, passage: Data, way: Data) -> None:
    """A way that the situation writes itself."""
    back = opposite(join.way)
    keys = {key: value for key, value in way.items() if key not in ("near", "far", "from_far")}
    passage |= spelled_out(site.draft.fill(keys, there=toward(join.way)))
    site.stage(join.near, way.get("near", {}), there=toward(join.way))
    site.stage(join.far, way.get("far", {}), there=toward(back))
    if "from_far" in way:
        keys = spelled_out(site.draft.fill(way["from_far"], there=toward(back)))
        site.rooms[join.far].exits[back] = {"to": site.rooms[join.near].name} | keys


def _special_way(site: Floorplan, join: Join, passage: Data) -> None:
    draft, room = site.draft, site.rooms[join.near]
    fact = Fact("", (room.spot(join.way),))
    match way := site.plot.get("ways", {}).get(join.digit, {}):
        case "lock":
            fact = _lock(site, join, passage)
        case "secret":
            fact = stocking.conceal(draft, room, join.way)
        case "shortcut" | "obstacle":
            passage |= spelled_out(draft.fill(draft.deal(f"{way}s"), far=passage["to"], here=room.name))
        case _:
            _written_way(site, join, passage, way)
    draft.words |= {f"toward_{join.digit}": toward(join.way), f"spot_{join.digit}": ", ".join(fact.spots)}
    draft.words |= {f"fact_{join.digit}": fact.text} if fact.text else {}


def _plain_way(site: Floorplan, join: Join, passage: Data) -> None:
    """Between two marks it stays open, as the structure's creatures may have to walk it."""
    draft, room = site.draft, site.rooms[join.near]
    if join.far.secret:
        draft.tell_of("secret", "fact", stocking.conceal(draft, room, join.way))
        draft.words.setdefault("secret_room", passage["to"])
    elif join.closes_a_loop and draft.one_in(2):
        passage |= spelled_out(draft.fill(draft.deal("obstacles"), here=room.name))
    elif join.way not in ("up", "down") and not (join.near.mark and join.far.mark) and draft.one_in(3):
        [(door, details)] = named(draft.fill(draft.deal("doors"), here=room.name)).items()
        passage |= {"door": door} | details


def join_rooms(site: Floorplan) -> None:
    for join in site.layout.joins:
        passage = site.rooms[join.near].exits[join.way] = {"to": site.rooms[join.far].name}
        (_special_way if join.digit else _plain_way)(site, join, passage)
        is_bare = not passage.keys() & {"door", "secret", "text", "hidden", "while", "one_way"}
        if join.way in ("up", "down") and is_bare:
            site.rooms[join.near if join.way == "down" else join.far].dress(site.draft.fill(site.draft.theme["stairs"]))


def set_traps(site: Floorplan) -> None:
    """On open ways between quiet rooms, and for choice on the way into a side room, which needs only one sign."""
    draft, rooms = site.draft, site.rooms
    joins = [it for it in shuffled(draft.dice, site.layout.joins) if not it.digit and not it.far.secret]

    def unfitness(join: Join) -> tuple[bool, bool, bool, int]:
        is_taken = len(rooms[join.near].exits[join.way]) > 1
        sides = rooms[join.near], rooms[join.far]
        is_well_trodden = any(room.data.get("safe") or "people" in room.data for room in sides)
        return is_taken, is_well_trodden, len(join.far.ways) > 1, sum(room.additions for room in sides)

    for join in sorted(joins, key=unfitness)[: (len(site.cells) + 2) // ROOMS_TO_A_TRAP]:
        sides = [(rooms[join.near], join.way), (rooms[join.far], opposite(join.way))][: len(join.far.ways)]
        draft.tell_of("trap", "fact", stocking.trap_the_way(draft, *sides))
        draft.words.setdefault("trap_room", rooms[join.near].name)
