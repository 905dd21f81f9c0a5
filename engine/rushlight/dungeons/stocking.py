"""Puts traps, secrets, treasure and supplies into rooms, by the party's level."""

from rushlight.dungeons.chamber import Chamber, named, spelled_out
from rushlight.dungeons.draft import Draft, Fact
from rushlight.dungeons.tables import Data, common, listed, suits
from rushlight.dungeons.threat import level_row
from rushlight.english.text import fold, with_article

ROOMS_TO_A_CACHE, ROOMS_ON_OWN_LIGHT = 7, 14
DRAWS_FOR_A_TRAP = 4


def toward(way: str) -> str:
    """An exit's place in a sentence: `to the north`, or `on the way down`."""
    heading = way.split()[0]
    return f"on the way {heading}" if heading in ("up", "down") else f"to the {heading}"


def worth(draft: Draft, times: int = 1) -> str:
    """The value of a treasure that fills so many slots."""
    return f"{(int(level_row(draft.level)['slot']) * times * (7 + draft.dice.roll(6)) // 50 + 1) * 5} gp"


def coins(draft: Draft) -> str:
    return f"{draft.level * 2 + draft.dice.roll(6 + draft.level * 3)} gp"


def treasure(draft: Draft) -> str:
    [(name, item)] = named(draft.fill(draft.deal("treasures"))).items()
    return draft.define("items", {name: item | {"value": worth(draft, max(1, item.get("slots", 1)))}})


def marvel(draft: Draft) -> str:
    """One of the theme's own, for whoever finds the best-kept secrets."""
    return draft.define("items", draft.fill(draft.deal("marvels")))


def potion_or_scroll(draft: Draft) -> str:
    found: str = draft.pick([entry["item"] for entry in common()["magic"] if suits(entry, draft.level)])
    return found


def warn_of(draft: Draft, snare: Data, sign: Data, sides: list[tuple[Chamber, str]]) -> None:
    """Show a trap in each room that it can be come upon from, by the exit that leads to it."""
    sign = draft.fill(sign)  # every side sees the same thing
    for room, way in sides:
        room.show(snare, draft.fill(sign, there=toward(way)))


def _told(draft: Draft, sort: str, room: Chamber, way: str, **words: str) -> Fact:
    """What someone who knew of a trap or a secret door might say."""
    text = draft.fill(draft.draw(common()["facts"][sort]), room=room.name, there=toward(way), **words)
    draft.facts.append(Fact(text, (room.spot(way),)))
    return draft.facts[-1]


def trap_the_way(draft: Draft, *sides: tuple[Chamber, str]) -> Fact:
    """Trap an exit of the first of the rooms that it can be come upon from, and give what one who knew would say."""
    room, way = sides[0]
    taken = {name for side, _ in sides for name in side.features}  # one sign must not stand for two traps
    for _ in range(DRAWS_FOR_A_TRAP):
        entry = draft.fill(draft.deal("traps"), here=room.name)
        if taken.isdisjoint(named(entry["sign"]["features"])):
            break
    snare = room.exits[way]["trap"] = entry["trap"]
    warn_of(draft, snare, entry["sign"], list(sides))
    return _told(draft, "trap", room, way, trap=with_article(snare["name"]))


def conceal(draft: Draft, room: Chamber, way: str) -> Fact:
    """Make an exit a secret door, with a sign of it. A door that the map describes keeps what it has."""
    heading = way.split()[0]
    is_a_wall = heading not in ("up", "down")
    entry = draft.deal("secrets") if is_a_wall else common()["hatches"][heading]
    entry = draft.fill(entry, way=heading, there=toward(way), here=room.name)
    passage = room.exits[way]
    for key, value in (draft.fill(common()["secret door"]) | spelled_out(entry["exit"])).items():
        passage.setdefault(key, value)
    room.show(passage, entry["sign"])
    side = f"{way} wall" if is_a_wall else "floor" if heading == "down" else "ceiling"
    return _told(draft, "secret", room, way, side=side)


def coffer(draft: Draft, room: Chamber, items: list[str]) -> None:
    """Put items in a container, which may be locked, or trapped in a way that shows."""
    entry = draft.fill(draft.deal("coffers"), here=room.name)
    features = named(entry["features"])
    box = next(iter(features.values()))
    box["contains"] = items
    if "sign" in entry:
        room.show(box["trap"], {"features": entry["sign"]})
    room.dress({"text": entry["text"], "features": features})
    told = draft.fill(draft.draw(common()["facts"]["coffer"]), box=next(iter(features)), room=room.name)
    draft.gossip.append(Fact(told))


def stash(draft: Draft, room: Chamber, items: list[str], dc: str = "normal") -> Fact:
    """Hide items in a room's first feature, with a tell for whoever looks. Gives where they are."""
    room.additions += 1
    if not room.hiding:
        room.add("items", *items)
        return Fact(f"in the {room.name}")
    name, feature = next(iter(room.features.items()))
    if "hides" not in feature:
        tell = draft.fill(draft.deal("tells"), hiding=room.hiding)
        rifled = f"{fold(room.name)} rifled"
        feature["text"] = [*listed(feature["text"]), {"if": f'not "{rifled}"', "text": tell["text"]}]
        feature["aliases"] = [*feature.get("aliases", []), tell["noun"]]
        # One who was told the place has not seen the tell.
        found = f"{tell['text']} {tell.get('found', 'Your fingers close on something.')}"
        feature["hides"] = {
            "dc": dc,
            "sign": name,
            "acts": tell["acts"],
            "text": found,
            "items": [],
            "do": {"set": rifled},
        }
    feature["hides"]["items"] += items
    return Fact(f"in the {room.name}, {room.hiding}", (room.spot(name),))


def supply(draft: Draft, rooms: list[Chamber]) -> None:
    """Leave a scrap of food or light, and healing, by turns. Torches come only once a party's own would be gone."""
    for cache, first in enumerate(range(0, len(rooms) - ROOMS_TO_A_CACHE // 2, ROOMS_TO_A_CACHE)):
        room = min(rooms[first : first + ROOMS_TO_A_CACHE], key=lambda room: (room.additions, draft.dice.roll(100)))
        if cache % 2:
            coffer(draft, room, [draft.words["healing"]])
            continue
        if cache or draft.one_in(2):
            room.dress(draft.fill(draft.deal("supplies"), here=room.name))
        if first >= ROOMS_ON_OWN_LIGHT:
            room.add("items", "torch")
    draft.define("items", draft.fill({"torch end": common()["torch end"]}))
