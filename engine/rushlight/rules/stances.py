"""Who rolls a d20, and all that helps or hinders them."""

from typing import NamedTuple

from rushlight.world.creatures import Creature
from rushlight.world.events import Modifiers

PHYSICAL = ("str", "dex", "con")


class Stance(NamedTuple):
    """Who rolls a d20, and all that bears on it."""

    roller: Creature
    modifiers: Modifiers = ()
    edges: Modifiers = ()

    @property
    def modifier(self) -> int:
        return sum(amount for _, amount in self.modifiers)

    @property
    def edge(self) -> int:
        return net_edge(self.edges)

    def plus(self, name: str, amount: int) -> "Stance":
        return self._replace(modifiers=(*self.modifiers, (name, amount))) if amount else self

    def with_edge(self, reason: str, edge: int) -> "Stance":
        return self._replace(edges=(*self.edges, (reason, edge))) if edge else self


def net_edge(edges: Modifiers) -> int:
    """Advantage and disadvantage cancel, however many reasons there are for each."""
    return sum({edge for _, edge in edges})


def bare(roller: Creature, attribute: str) -> Stance:
    """The attribute's bonus alone, as morale and dying use it."""
    return Stance(roller, ((attribute.title(), roller.bonus(attribute)),))


def stance(roller: Creature, attribute: str, skill: str = "") -> Stance:
    """A check with an attribute, helped or hindered by class, culture and conditions."""
    result = bare(roller, attribute)
    if skill:
        result = result.plus(roller.class_name, roller.hero_class.skills.get(skill, 0))
        result = result.plus(f"{roller.culture_name} culture", roller.culture.skills.get(skill, 0))
    for name, kind, amount in roller.affected_by:
        result = result.plus(
            name, amount * (kind.checks + kind.physical * (attribute in PHYSICAL) + kind.skills.get(skill, 0))
        )
    return result
