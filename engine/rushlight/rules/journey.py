"""The way between a base and a site: what it takes, finding it, and each day's hardships."""

from rushlight.content.dungeon import Expedition
from rushlight.english.text import counted
from rushlight.rules import items, rest
from rushlight.rules.checks import lucky
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.run import Run

TRACKLESS = ("forest", "water")


def may_get_lost(expedition: Expedition) -> bool:
    return expedition.days > 0 and expedition.terrain in TRACKLESS


def find_a_guide(run: Run, terrain: str) -> Creature | None:
    """Each whose culture may know the way has their chance, until one does."""
    for member in run.standing:
        if (odds := member.culture.chances.get(terrain)) and lucky("journey", "finding the way", member, odds):
            return member
    return None


def _number(stacks: list[Item]) -> int:
    return sum(item.count for item in stacks)


def rations_left(run: Run) -> int:
    return _number(rest.rations(run))


def _flasks_needed(member: Creature, days: int) -> int:
    return days // (member.culture.days_without_water + 1)


def _has_light(run: Run) -> bool:
    if not run.applies("light") or run.hero.has_gift("darkvision"):
        return True
    lights = [item for member in run.members for item in member.contents if item.spec.burns]
    return any(item.light_left or items.party_item(run, "oil") for item in lights)


def shortages(run: Run, expedition: Expedition) -> list[str]:
    """What the party lacks for the way there and back, if it gets lost both times."""
    days = 2 * (expedition.days + may_get_lost(expedition))
    if not days:
        return []
    lacking = {}
    if run.applies("hardship"):
        lacking["ration"] = days * len(run.members) - rations_left(run)
        if expedition.terrain == "desert":
            lacking["flask"] = sum(_flasks_needed(it, days) for it in run.members) - _number(rest.full_flasks(run))
    short = [counted(number, name) for name, number in lacking.items() if number > 0]
    cold = sum(not rest.is_warm(member) for member in run.members) - _number(rest.spare_furs(run))
    if run.applies("hardship") and expedition.terrain == "cold" and cold > 0:
        short.append("furs" if cold == 1 else f"{cold} sets of furs")
    if not _has_light(run):
        short.append("2 torches")
    return short
