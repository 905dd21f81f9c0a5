"""The way between a base and a site: what it takes, finding it, and each day's hardships."""

from rushlight.content.base import Expedition
from rushlight.english.text import counted
from rushlight.rules import items, rest
from rushlight.rules.board import is_guided
from rushlight.rules.checks import lucky
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.run import Run

TRACKLESS = ("forest", "water")


def may_get_lost(run: Run, expedition: Expedition) -> bool:
    return expedition.days > 0 and expedition.terrain in TRACKLESS and not is_guided(run, expedition)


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


def days_away(run: Run, expedition: Expedition) -> int:
    """There and back, if the party gets lost both times."""
    return 2 * (expedition.days + may_get_lost(run, expedition))


def lacking(run: Run, expedition: Expedition, spare_days: int = 0) -> dict[str, int]:
    """The food, water and furs that the party lacks for the way, by item."""
    days, party = days_away(run, expedition), run.members
    short = {"ration": (days + spare_days) * len(party) - rations_left(run)}
    if expedition.terrain == "desert":
        short["flask"] = sum(_flasks_needed(it, days) for it in party) - _number(rest.full_flasks(run))
    if expedition.terrain == "cold":
        short["furs"] = sum(not rest.is_warm(member) for member in party) - _number(rest.spare_furs(run))
    return {kind: number for kind, number in short.items() if number > 0 and run.applies("hardship")}


def _so_many(number: int, kind: str) -> str:
    if kind == "furs":
        return "furs" if number == 1 else f"{number} sets of furs"
    return counted(number, kind)


def shortages(run: Run, expedition: Expedition) -> list[str]:
    """What the party should not set out without, in words."""
    if not expedition.days:
        return []
    short = [_so_many(number, kind) for kind, number in lacking(run, expedition).items()]
    return short if _has_light(run) else [*short, "2 torches"]
