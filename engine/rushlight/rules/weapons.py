"""Which of a creature's weapons it would fight with."""

from rushlight.content.values import CLOSE
from rushlight.rules import ammo
from rushlight.world.blows import attacks_of
from rushlight.world.creatures import Creature
from rushlight.world.items import Item


def is_usable(bearer: Creature, weapon: Item) -> bool:
    return weapon.spec.damage is not None and not weapon.broken and ammo.can_shoot(bearer, weapon)


def _arms(bearer: Creature) -> list[Item]:
    """A monster fights as its kind does. What it carries is only loot, unless it has been put in its hand."""
    at_hand = bearer.contents if bearer.class_name else bearer.in_use
    return [item for item in at_hand if is_usable(bearer, item)]


def has_arms(bearer: Creature) -> bool:
    """Anyone with a class has their fists, at least."""
    return bool(bearer.class_name or attacks_of(bearer) or _arms(bearer))


def _heft(weapon: Item) -> int:
    return sum(weapon.spec.damage.bounds) if weapon.spec.damage else 0


def best_weapon(bearer: Creature, ranged: bool) -> Item | None:
    """The one in hand if it will do, or else the heaviest of the kind wanted."""
    suited = [it for it in _arms(bearer) if (min(it.spec.range) > CLOSE) == ranged]
    return max(suited, key=lambda it: (bool(it.use), _heft(it)), default=None)
