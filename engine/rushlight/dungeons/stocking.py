"""Puts monsters, traps, treasure and supplies into rooms, by the party's level."""

from rushlight.dungeons.draft import Chamber, Draft, Fact, named
from rushlight.dungeons.tables import Data, common, listed, suits
from rushlight.dungeons.threat import MOST_IN_A_GROUP, fight_budget, how_many, level_row, threat
from rushlight.english.text import capital, fold, with_article
from rushlight.loading import load_ruleset

ROOMS_TO_A_CACHE, ROOMS_ON_OWN_LIGHT = 7, 14
WANDERING_PERCENT = 45
Ranks = dict[str, str]  # monsters by name, each with the ruleset's monster that it fights like


def toward(way: str) -> str:
    """An exit's place in a sentence: `to the north`, or `on the way down`."""
    heading = way.split()[0]
    return f"on the way {heading}" if heading in ("up", "down") else f"to the {heading}"


def ranks_of(*kinds: str) -> Ranks:
    return {kind: kind for kind in kinds}


def group(draft: Draft, ranks: Ranks, percent: int = 100) -> Data:
    """A placement worth so much of an ordinary fight, or {} if even one of the weakest is too much."""
    budget = fight_budget(draft.level, percent)
    counts = {name: count for name, kind in ranks.items() if (count := how_many(kind, draft.level, budget))}
    if not counts:
        return {}
    worthy = [name for name, count in counts.items() if count < MOST_IN_A_GROUP]
    name = draft.pick(worthy) if worthy else max(counts, key=lambda name: threat(ranks[name], draft.level))
    return {"kind": name} | ({"count": counts[name]} if counts[name] > 1 else {})


def vermin() -> Ranks:
    """What turns up in any dungeon."""
    return ranks_of(*common()["vermin"])


def settle(draft: Draft, room: Chamber, ranks: Ranks, percent: int) -> None:
    """Place a group, which may be caught off its guard. Vermin stand in where all the ranks are too strong."""
    if not (placement := group(draft, ranks, percent)):
        placement = group(draft, ranks := vermin(), percent)
    kind = load_ruleset().monsters[ranks[placement["kind"]]]
    if not kind.disguise and "lurker" not in kind.tags and draft.one_in(4):
        placement["alert"] = "distracted" if "undead" in kind.tags else draft.pick(("asleep", "distracted"))
    room.add("monsters", placement)


def wanderers(draft: Draft, *tables: Ranks) -> None:
    for ranks in tables:
        if (placement := group(draft, ranks, WANDERING_PERCENT)) and placement not in draft.data.get("wandering", ()):
            draft.add("wandering", placement)


def worth(draft: Draft, times: int = 1) -> str:
    """The value of a treasure that fills so many slots."""
    return f"{(int(level_row(draft.level)['slot']) * times * (7 + draft.dice.roll(6)) // 50 + 1) * 5} gp"


def coins(draft: Draft) -> str:
    return f"{draft.level * 2 + draft.dice.roll(6 + draft.level * 3)} gp"


def treasure(draft: Draft, table: list[Data]) -> str:
    [(name, item)] = named(draft.fill(draft.draw(table))).items()
    return draft.define("items", {name: item | {"value": worth(draft, max(1, item.get("slots", 1)))}})


def marvel(draft: Draft) -> str:
    """A named piece of gear, for whoever finds the best-kept secrets."""
    return draft.define("items", draft.fill(draft.draw(common()["marvels"])))


def potion_or_scroll(draft: Draft) -> str:
    found: str = draft.pick([entry["item"] for entry in common()["magic"] if suits(entry, draft.level)])
    return found


def trap(draft: Draft, entry: Data, **words: str) -> Data:
    made: Data = draft.fill(entry, harm=level_row(draft.level)["trap"], **words)
    return made


def warn_of(draft: Draft, snare: Data, sign: Data, sides: list[tuple[Chamber, str]]) -> None:
    """Show a trap in each room that it can be come upon from, by the exit that leads to it."""
    sign = draft.fill(sign, there="$there")  # every side sees the same thing
    for room, way in sides:
        room.show(snare, draft.fill(sign, there=toward(way)))


def trap_the_way(draft: Draft, near: tuple[Chamber, str], far: tuple[Chamber, str], table: list[Data]) -> Fact:
    """Trap the exit between two rooms, and give what someone who knew would say."""
    room, way = near
    taken = {*room.features, *far[0].features}  # one sign must not stand for two traps
    drawn = (draft.draw(table) for _ in table)
    entry = next((it for it in drawn if taken.isdisjoint(named(it["sign"]["features"]))), table[0])
    snare = room.exits[way]["trap"] = trap(draft, entry["trap"])
    warn_of(draft, snare, entry["sign"], [near, far])
    return Fact(f"there is {with_article(snare['name'])} in the {room.name}, {toward(way)}", (room.spot(way),))


def conceal(draft: Draft, room: Chamber, way: str) -> Fact:
    """Make an exit a secret door, with a sign of it. A door that the map describes keeps what it has."""
    entry = draft.fill(draft.draw(common()["secrets"]), way=way.split()[0])
    passage = room.exits[way]
    for key, value in (draft.fill(common()["secret door"]) | entry["exit"]).items():
        passage.setdefault(key, value)
    room.show(passage, entry["sign"])
    return Fact(f"the {way} wall of the {room.name} has a hidden door in it", (room.spot(way),))


def coffer(draft: Draft, room: Chamber, items: list[str], table: list[Data]) -> None:
    """Put items in a container, which may be locked, or trapped in a way that shows."""
    entry = trap(draft, draft.draw(table))
    [(name, box)] = named(entry["features"]).items()
    if "sign" in entry:
        room.show(box["trap"], {"features": entry["sign"]})
    room.dress({"text": entry["text"], "features": {name: box | {"contains": items}}})


def stash(draft: Draft, room: Chamber, items: list[str], dc: str = "normal") -> Fact:
    """Hide items in a room's first feature, with a tell for whoever looks. Gives where they are."""
    if not room.hiding:
        room.add("items", *items)
        return Fact(f"in the {room.name}")
    name, feature = next(iter(room.features.items()))
    if "hides" not in feature:
        tell = draft.fill(draft.draw(common()["tells"]), hiding=room.hiding)
        rifled = f"{fold(room.name)} rifled"
        feature["text"] = [feature["text"], {"if": f'not "{rifled}"', "text": tell["text"]}]
        feature["aliases"] = [*feature.get("aliases", []), tell["noun"]]
        found = f"{capital(room.hiding)}, your fingers close on something."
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


def supply(draft: Draft, rooms: list[Chamber], table: list[Data]) -> None:
    """Leave food and healing along the way. There is light only for the rooms that a party's own would not last for."""
    for cache, first in enumerate(range(0, len(rooms) - ROOMS_TO_A_CACHE // 2, ROOMS_TO_A_CACHE)):
        room = min(rooms[first : first + ROOMS_TO_A_CACHE], key=lambda room: (room.additions, draft.dice.roll(100)))
        entry = draft.fill(draft.draw(table))
        entry["items"] = [*listed(entry["items"])]
        if first >= ROOMS_ON_OWN_LIGHT and cache % 2 == 0:
            entry["items"].append("torch")
        if "torch end" in entry["items"]:
            draft.define("items", {"torch end": common()["torch end"]})
        if cache % 2:
            entry["items"].append(level_row(draft.level)["healing"])
        room.dress(entry)
