"""The controller of everyone who is not of the party."""

from collections.abc import Iterator

from rushlight.content.things import Spell
from rushlight.content.values import CLOSE
from rushlight.dice.stream import pick
from rushlight.referee.controllers.controller import Controller
from rushlight.rules import intent, ranks, spells
from rushlight.rules.attack import natural_blow, out_of_reach
from rushlight.rules.positions import distance, speed
from rushlight.rules.sides import allies_of, enemies_of
from rushlight.rules.weapons import has_arms
from rushlight.world.action import Action
from rushlight.world.blows import attacks_of, shot_of
from rushlight.world.creatures import Creature
from rushlight.world.sight import bears_the_light


class Tactics(Controller):
    """Magic if it can, a shot at whoever it cannot strike, and otherwise a charge."""

    def choices(self) -> Iterator[Action]:
        creature, victim = self.creature, self.victim(self._within_reach())
        is_warned_of = [name for name in creature.spells if self._needs_a_warning(name, victim)]
        if len(is_warned_of) < len(creature.spells):
            for name, target in self._castings(victim, [it for it in creature.spells if it not in is_warned_of]):
                yield Action("cast", creature, other=None if target is creature else target, text=name)
        if self._would_shoot(victim):
            yield Action("shoot", creature, self._mark(victim))
        is_casting = any(self._is_castable(name, victim) for name in is_warned_of)
        if not has_arms(creature) or (is_casting and distance(creature, victim) > CLOSE):
            return
        yield Action("attack" if ranks.has_room(creature) else "approach", creature, victim)

    def _needs_a_warning(self, name: str, victim: Creature) -> bool:
        return victim.is_ours and bool(intent.ploy_for(self.creature, self.creature.spell(name)))

    def _is_castable(self, name: str, victim: Creature) -> bool:
        spell = self.creature.spell(name)
        return spell.kind != "power" and self._target_for(spell, victim) is not None

    def spell_in_mind(self) -> tuple[str, Creature] | None:
        """What it will cast at the party next turn, and at whom."""
        caster = self.creature
        if not (names := [name for name in caster.spells if self._needs_a_warning(name, self.run.hero)]):
            caster.used_power = False
            return None
        return next(self._castings(self._mark(self.victim(self.run.standing)), names), None)

    def _within_reach(self) -> list[Creature]:
        """One that finds the front rank fully occupied goes round it."""
        creature, enemies = self.creature, enemies_of(self.creature)
        if attacks := attacks_of(creature):
            blow = natural_blow(creature, attacks[0])
            enemies = [it for it in enemies if not out_of_reach(blow, it)] or enemies
        if len(enemies) == 1 or not self.run.applies("ranks") or ranks.is_engaged(creature):
            return enemies
        front = ranks.front_rank(enemies)
        behind = [it for it in enemies if it.able and it not in front and not ranks.is_screened(it, creature)]
        return [it for it in behind if it.is_ours and distance(creature, it) <= speed(creature) + CLOSE] or enemies

    def victim(self, enemies: list[Creature]) -> Creature:
        """One of the nearest."""
        creature = self.creature
        nearest = max(CLOSE, min(distance(creature, it) for it in enemies))
        near = [it for it in enemies if distance(creature, it) <= nearest]
        return pick(self.run.dice, self._beset(near) or self._lit_up(near) or near)

    def _lit_up(self, enemies: list[Creature]) -> list[Creature]:
        """In a dark room, the light draws half of all blows."""
        bearers = list(filter(bears_the_light, enemies)) if self.run.flames and self.run.applies("dark") else []
        return bearers if bearers and self.run.happens("1 in 2", "light", self.creature.id) else []

    def _mark(self, victim: Creature) -> Creature:
        """For a shot or a spell, which can pass over the front rank."""
        return next(iter(self._lit_up(self.run.standing)), victim) if victim.is_ours else victim

    def _beset(self, near: list[Creature]) -> list[Creature]:
        """A pack goes for whoever its fellows have set on, and followers for whoever their leader has."""
        creature, ledger = self.creature, self.run.ledger
        if "pack" in creature.spec.tags:
            return [it for it in near if it.attackers]
        if any(ally.leader and ally is not creature for ally in allies_of(creature)):
            return [it for it in near if any(ledger[key].leader for key in it.attackers)]
        return []

    def _castings(self, victim: Creature, names: list[str]) -> Iterator[tuple[str, Creature]]:
        """Spells are cast in order. A power comes on half of its turns, and never twice running."""
        caster = self.creature
        is_rested, caster.used_power = not caster.used_power, False
        for name in names:
            spell = caster.spell(name)
            if (target := self._target_for(spell, victim)) is None:
                continue
            if spell.kind != "power" or (is_rested and self.run.luck.dice("power", caster).roll(2) == 2):
                yield name, target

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
