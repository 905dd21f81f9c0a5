"""Sizes fights, by how many HP they should cost a ready-made party of three."""

from functools import cache

from rushlight.dice.expression import Dice
from rushlight.dungeons.tables import Data, common, listed
from rushlight.loading import load_ruleset

MAX_LEVEL = 10
PARTY_AC = 13
PARTY_DAMAGE = 13  # in a round when every blow lands
MOST_IN_A_GROUP = 6
PLOYS_BY_BLOW = {  # a named foe's, by the type of its damage
    "blunt": ("crushing blow", "heavy blow"),
    "edge": ("sweep", "heavy blow"),
    "point": ("charge", "seize", "heavy blow"),
    "": ("sweep", "crushing blow"),
}
BURST_TENTHS = 15  # for one that does harm as it dies
POWER_DAMAGE = 2  # a round's worth of a spell, a poison or a paralysing touch


def level_row(level: int) -> Data:
    """What the tables hold for a level."""
    row: Data = common()["levels"][str(level)]
    return row


def _twice_mean(dice: Dice | None) -> int:
    return sum(dice.bounds) if dice else 0


@cache
def threat(kind: str, level: int) -> int:
    """Tenths of an HP that one of the ruleset's monsters takes from the party before it falls."""
    monster = load_ruleset().monsters[kind]
    hp_tenths = 10 * monster.hp if monster.hp else 35 * monster.hd
    hp_tenths += hp_tenths * (len(monster.resists) + monster.regenerates) // 4
    party_hits = min(19, max(4, 24 + min(level, 6) * 2 // 3 - monster.ac))  # in 20
    round_tenths = (hp_tenths + 15) * 20 // (PARTY_DAMAGE * party_hits)
    damage_40ths = sum(_twice_mean(blow.damage) * (21 + blow.bonus - PARTY_AC) for blow in monster.attacks)
    if monster.spells or any(blow.hit for blow in monster.attacks):
        damage_40ths += 40 * POWER_DAMAGE * (monster.hd + 1) // 4
    return max(1, round_tenths * damage_40ths // 40) + (BURST_TENTHS if "death" in monster.on else 0)


def fight_budget(level: int, percent: int = 100) -> int:
    return int(level_row(level)["fight"]) * percent // 10


def how_many(kind: str, level: int, budget: int) -> int:
    """The largest group within a budget. They fall one at a time, so each one more costs more than the last."""
    each = threat(kind, level)
    return max(count for count in range(MOST_IN_A_GROUP + 1) if each * count * (count + 1) // 2 <= budget)


def _attacks(blows: list[Data], count: int, row: Data) -> list[Data]:
    """Several blows are used in turn, and each at least once."""
    figures = {"bonus": int(row["bonus"]), "damage": row["damage"]}
    return [figures | blows[index % len(blows)] for index in range(max(count, len(blows)))]


def champion(level: int, blows: list[Data]) -> Data:
    """The figures of a named foe who is a hard fight, alone, for a party of this level."""
    row = level_row(level)
    attacks = _attacks(blows, int(row["blows"]), row)
    ploys = list(PLOYS_BY_BLOW.get(blows[0].get("type", ""), PLOYS_BY_BLOW[""]))
    return {"hd": min(10, level + 2), "hp": int(row["hp"]), "ac": int(row["ac"]), "attacks": attacks, "ploys": ploys}


def leader(level: int, blows: list[Data]) -> Data:
    """The figures of a lesser named foe, who needs followers to be a hard fight."""
    figures = champion(max(1, level * 2 // 3), blows)
    figures["ploys"] = ["war cry", figures["ploys"][-1]]
    return figures | {"hd": figures["hd"] - 1, "hp": figures["hp"] * 3 // 5}


def follower(level: int, blows: list[Data]) -> Data:
    """The figures of one of three who are an ordinary fight."""
    row = common()["followers"][str(level)]
    return {"hd": int(row["hd"]), "hp": int(row["hp"]), "ac": int(row["ac"]), "attacks": _attacks(blows, 1, row)}


RANKS = {"champion": champion, "leader": leader, "follower": follower}


def ranked(definition: Data, level: int) -> Data:
    """A definition with figures in place of its `rank` and `blow`, but for those that it gives itself."""
    if "rank" not in definition:
        return definition
    own = {key: value for key, value in definition.items() if key not in ("rank", "blow")}
    figures = RANKS[definition["rank"]](level, listed(definition.get("blow", {"name": "blow"})))
    return own | {key: value for key, value in figures.items() if key not in own}
