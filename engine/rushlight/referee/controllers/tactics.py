"""The controller of everyone who is not of the party."""

from collections.abc import Iterator

from rushlight.content.things import Spell
from rushlight.content.values import CLOSE
from rushlight.dice.stream import pick
from rushlight.referee.controllers.controller import Controller
from rushlight.rules import spells
from rushlight.rules.attack import natural_blow, out_of_reach
from rushlight.rules.positions import distance, speed
from rushlight.rules.sides import allies_of, enemies_of
from rushlight.rules.weapons import has_arms
from rushlight.world.action import Action
from rushlight.world.blows import attacks_of, shot_of
from rushlight.world.creatures import Creature


class Tactics(Controller):
    """Magic if it can, a shot at whoever it cannot strike, and otherwise a charge."""

    def choices(self) -> Iterator[Action]:
        creature, victim = self.creature, self._victim()
        yield from self._castings(victim)
        if self._would_shoot(victim):
            yield Action("shoot", creature, victim)
        if has_arms(creature):
            yield Action("attack", creature, victim)

    def _victim(self) -> Creature:
        """One of the nearest that it can reach."""
        creature, enemies = self.creature, enemies_of(self.creature)
        if attacks := attacks_of(creature):
            blow = natural_blow(creature, attacks[0])
            enemies = [it for it in enemies if not out_of_reach(blow, it)] or enemies
        nearest = max(CLOSE, min(distance(creature, it) for it in enemies))
        near = [it for it in enemies if distance(creature, it) <= nearest]
        return pick(self.run.dice, self._beset(near) or near)

    def _beset(self, near: list[Creature]) -> list[Creature]:
        """A pack goes for whoever its fellows have set on, and followers for whoever their leader has."""
        creature, ledger = self.creature, self.run.ledger
        if "pack" in creature.spec.tags:
            return [it for it in near if it.attackers]
        if any(ally.leader and ally is not creature for ally in allies_of(creature)):
            return [it for it in near if any(ledger[key].leader for key in it.attackers)]
        return []

    def _castings(self, victim: Creature) -> Iterator[Action]:
        """Spells are cast in order. A power comes on half of its turns, and never twice running."""
        caster = self.creature
        is_rested, caster.used_power = not caster.used_power, False
        for name in caster.spells:
            spell = caster.spell(name)
            if (target := self._target_for(spell, victim)) is None:
                continue
            if spell.kind != "power" or (is_rested and self.run.luck.dice("power", caster).roll(2) == 2):
                yield Action("cast", caster, other=None if target is caster else target, text=name)

    def _target_for(self, spell: Spell, victim: Creature) -> Creature | None:
        caster = self.creature
        if spell.target == "foe":
            in_range = distance(caster, victim) <= spell.range
            return victim if in_range and not spells.is_useless(caster, spell) else None
        if not spells.heals(spell):
            return caster
        patients = allies_of(caster) if spell.target == "ally" else [caster]
        return next((it for it in patients if it.at_half_hp), None)

    def _would_shoot(self, victim: Creature) -> bool:
        """If it cannot strike them, and one move brings them into range."""
        creature, shot = self.creature, shot_of(self.creature)
        gap = distance(creature, victim)
        can_strike = gap <= CLOSE and attacks_of(creature) and not victim.is_("flying")
        return shot is not None and not can_strike and gap <= shot.range + speed(creature)
