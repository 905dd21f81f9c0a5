"""Conditions such as `dazed` and `blessed`: gaining them, and their wearing off."""

from rushlight.content.things import ConditionKind
from rushlight.world.creatures import Creature
from rushlight.world.fight import FOES
from rushlight.world.items import Item
from rushlight.world.things import Affected
from rushlight.world.timers import ConditionEnds

FOREVER = 0
OF_THE_RULES = ("dazed", "demoralized", "leaderless", "raging", "sprawling", "wide open")  # no effect need grant these


def _round_is_spent(bearer: Affected, kind: ConditionKind) -> bool:
    """Whether the turn that a condition bears on has gone by this round, so that the round should not count."""
    fight = bearer.run.fight
    if not fight.on:
        return True  # the round of gaining it
    if isinstance(bearer, Item):  # a weapon keeps its bearer's time
        bearer = bearer.owner if isinstance(bearer.owner, Creature) else bearer.run.hero
    assert isinstance(bearer, Creature)
    if kind.ac or kind.saves:
        return fight.index >= fight.order.index(FOES) if bearer.is_ours else fight.index > 0
    slot = bearer.id if bearer.is_ours else FOES
    return slot not in fight.order or fight.index >= fight.order.index(slot)


def grant(creature: Affected, name: str, rounds: int, amount: int = 1, site: str = "", at_once: bool = False) -> None:
    """Give a condition for a number of rounds, or FOREVER. One gained `at_once` counts the present turn."""
    run = creature.run
    site = site if site and name in run.sites[site].file.conditions else ""
    if rounds and not at_once:
        rounds += _round_is_spent(creature, run.catalogues[site].conditions[name])
    creature.conditions = dict(
        sorted({**creature.conditions, name: (amount, rounds and run.clock + rounds, site)}.items())
    )
    _watch(creature)


def cure(creature: Affected, name: str) -> bool:
    had = name in creature.conditions
    creature.conditions = {key: value for key, value in creature.conditions.items() if key != name}
    return had


def _watch(creature: Affected) -> None:
    if ends := [until for _, until, _ in creature.conditions.values() if until]:
        creature.run.schedule(min(ends) - creature.run.clock, ConditionEnds(creature))


def _is_noticed(bearer: Affected) -> bool:
    run = bearer.run
    if isinstance(bearer, Creature):
        return bearer.standing and bearer.is_here and not bearer.beaten
    return isinstance(bearer, Item) and bearer.holder in (*run.party, run.room_id)


def wear_off(creature: Affected) -> None:
    run = creature.run
    for name, (_, until, _) in creature.conditions.items():
        if until and until <= run.clock:
            if _is_noticed(creature):
                run.tell("{Who} [is] no longer {condition}.", who=creature, condition=creature.name_of(name))
            cure(creature, name)
    _watch(creature)
