"""Whom a blow or a spell may be aimed at, and whom it is aimed at when nobody is named."""

from typing import cast

from rushlight.content.values import CLOSE
from rushlight.rules import hands
from rushlight.rules.positions import distance
from rushlight.rules.ranks import is_screened
from rushlight.rules.sides import enemies_of
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal, Unruled
from rushlight.world.perception import known_monsters
from rushlight.world.things import Thing

MOST_HURT_FIRST = ("near death", "badly hurt", "hurt", "unhurt")


def likeliest_foe(creature: Creature) -> Creature | None:
    """The one that the party has marked, if it can be got at, and otherwise the nearest."""
    run = creature.run
    if creature.is_ours and run.fight.mark and (mark := run.ledger[run.fight.mark]) in run.foes:
        weapon = hands.weapon_in_hand(creature)
        can_shoot = weapon is not None and min(weapon.spec.range) > CLOSE
        is_in_reach = distance(creature, mark) <= CLOSE or not (run.fight.holding or is_screened(mark, creature))
        if can_shoot or is_in_reach:
            return cast(Creature, mark)
    return nearest_foe(creature)


def nearest_foe(creature: Creature) -> Creature | None:
    """Of those that it knows of. Between two, it is the one that looks most hurt."""
    foes = [it for it in known_monsters(creature.run) if it.is_foe] if creature.is_ours else enemies_of(creature)
    return min(
        foes, key=lambda it: (max(CLOSE, distance(creature, it)), MOST_HURT_FIRST.index(it.wounds)), default=None
    )


def as_target(attacker: Creature, thing: Thing | None) -> Creature:
    """Raises Refusal unless it is something that the attacker could hurt."""
    if not isinstance(thing, Creature):
        raise Unruled("{Thing} [has] done nothing to you.", thing=thing or "The air")
    if thing.side == attacker.side:
        raise Refusal("There are enough enemies here without making more.")
    if thing.dead:
        raise Refusal("{Who} [is] past hurting.", who=thing)
    return thing
