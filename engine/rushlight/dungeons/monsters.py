"""Places groups of monsters to suit the party's level, each among things to use and with a sign next door."""

from rushlight.dice.stream import shuffled
from rushlight.dungeons.chamber import Chamber
from rushlight.dungeons.draft import Draft, Fact
from rushlight.dungeons.stocking import toward
from rushlight.dungeons.tables import Data, common, listed
from rushlight.dungeons.threat import fight_budget, how_many, threat
from rushlight.english.text import counted, with_article
from rushlight.loading import load_ruleset

WANDERING_PERCENT = 45
FOLLOWERS_TO_A_FIGHT = 3
MOST_UNNAMED = 4  # a larger crowd can fell someone before they act
AMBUSH_PERCENT = 60  # of an open fight's strength, for what may strike first
Ranks = dict[str, Data]  # monsters by name, each `like` one of the ruleset's
Approach = tuple[Chamber, str]  # a room next door, and its way here


def ranks_of(*kinds: str) -> Ranks:
    return {kind: {"like": kind} for kind in kinds}


def vermin() -> Ranks:
    """What turns up in any dungeon."""
    return {kind: {"like": kind, "spoor": spoor} for kind, spoor in common()["vermin"].items()}


def ambushes(kind: Data) -> bool:
    """Whether it lurks, or passes for something else."""
    like = load_ruleset().monsters[kind["like"]]
    return bool(kind.get("disguise", like.disguise)) or "lurker" in kind.get("tags", like.tags)


def strength(draft: Draft, kind: Data, percent: int) -> int:
    """How many of a kind are worth so much of an ordinary fight."""
    if ambushes(kind):
        percent = percent * AMBUSH_PERCENT // 100
    if "rank" in kind:
        return max(1, (FOLLOWERS_TO_A_FIGHT * percent + 30) // 100) if kind["rank"] == "follower" else 1
    return how_many(kind["like"], draft.level, fight_budget(draft.level, percent))


def define(draft: Draft, name: str, kind: Data) -> str:
    """Write a kind down, unless it is the ruleset's own, and give its id."""
    kind = {key: value for key, value in kind.items() if key != "spoor"}
    if kind == {"like": name} or name in draft.data.get("monsters", ()):
        return name
    return draft.define("monsters", {name: draft.fill(kind)})


def so_many(draft: Draft, name: str, kind: Data, count: int) -> Data:
    """A placement of a kind, which is written down if it needs to be."""
    return {"kind": define(draft, name, kind)} | ({"count": count} if count > 1 else {})


def group(draft: Draft, ranks: Ranks, percent: int) -> Data:
    """A placement worth so much of an ordinary fight, or {} if even one of the weakest is too much."""
    counts = {name: count for name, kind in ranks.items() if (count := strength(draft, kind, percent))}
    if not counts:
        return {}
    worthy = [name for name, count in counts.items() if count <= MOST_UNNAMED]
    strongest = max(counts, key=lambda name: threat(ranks[name]["like"], draft.level))
    name = min(shuffled(draft.dice, worthy), key=draft.groups.__getitem__, default=strongest)
    draft.groups[name] += 1
    return so_many(draft, name, ranks[name], min(MOST_UNNAMED, counts[name]))


def place_group(draft: Draft, room: Chamber, ranks: Ranks, percent: int) -> Data:
    """Vermin stand in where all the ranks are too strong."""
    placement = group(draft, ranks, percent) or group(draft, vermin(), percent) or {"kind": next(iter(vermin()))}
    room.add("monsters", placement)
    return placement


def set_the_ground(draft: Draft, room: Chamber) -> None:
    """Give a fight something that a ruling can use."""
    for name in room.dress(draft.fill(draft.deal("props"), here=room.name)):
        traits = listed(room.features[name].get("traits", []))
        if "heavy" in traits and ("tall" in traits or "hanging" in traits):
            room.features[name]["traits"] = [*traits, "poised"]
            if name.split()[-1] in room.data.get("cover", ""):  # no ruling moves what gives cover
                del room.data["cover"]


def leave_spoor(draft: Draft, spoor: Data, approaches: list[Approach]) -> None:
    sign = draft.fill(spoor)  # every side sees the same thing
    for room, way in dict(reversed(approaches)).items():
        room.dress(draft.fill(sign, there=toward(way), here=room.name))


def stage_fight(draft: Draft, room: Chamber, approaches: list[Approach], ranks: Ranks, percent: int) -> None:
    """An ambush is signalled on every side. Any other fight is on its first, and may be caught off its guard."""
    placement = place_group(draft, room, ranks, percent)
    kind = (vermin() | ranks).get(placement["kind"]) or ranks[placement["kind"].removeprefix("wild ")]
    is_ambush = ambushes(kind)
    if not is_ambush and draft.one_in(4):
        never_sleeps = "undead" in load_ruleset().monsters[kind["like"]].tags
        placement["alert"] = "distracted" if never_sleeps else draft.pick(("asleep", "distracted"))
    spoor = kind.get("spoor") or draft.deal("spoor")
    leave_spoor(
        draft, draft.draw(spoor) if isinstance(spoor, list) else spoor, approaches if is_ambush else approaches[:1]
    )
    set_the_ground(draft, room)
    name = placement["kind"]
    foes = counted(placement["count"], name) if "count" in placement else with_article(name)
    draft.gossip.append(Fact(draft.fill(draft.draw(common()["facts"]["fight"]), foes=foes, room=room.name)))


def wanderers(draft: Draft, *tables: Ranks) -> None:
    """None that ambushes, as no sign could be left of it."""
    for ranks in tables:
        in_the_open = {name: kind for name, kind in ranks.items() if not ambushes(kind)}
        placement = group(draft, in_the_open, WANDERING_PERCENT)
        if placement and placement not in draft.data.get("wandering", ()):
            draft.add("wandering", placement)
