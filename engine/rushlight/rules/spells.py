"""What a spell is good for, and whom it reaches."""

from rushlight.content.effects import Step
from rushlight.content.things import Spell
from rushlight.dice.expression import Dice
from rushlight.rules.checks import throw_dice
from rushlight.rules.positions import distance
from rushlight.rules.sides import allies_of, enemies_of
from rushlight.world.creatures import Creature


def _amount(step: Step) -> Dice | None:
    damage, grant = step.value_of("damage"), step.value_of("grant")
    amount: Dice | None = step.value_of("heal") or (damage and damage.dice) or (grant and grant.amount)
    return amount


def _comes_to_nothing(amount: Dice | None, caster: Creature) -> bool:
    return amount is not None and bool(amount.attribute) and amount.bounds[1] + caster.bonus(amount.attribute) <= 0


def is_useless(caster: Creature, spell: Spell) -> bool:
    """Whether all that it does is an amount that the caster's bonus brings to nothing."""
    return bool(spell.do) and all(_comes_to_nothing(_amount(step), caster) for step in spell.do)


def heals(spell: Spell) -> bool:
    return any(step.value_of("heal") for step in spell.do)


def affects(spell: Spell, creature: Creature) -> bool:
    return not spell.only or spell.only in creature.spec.tags


def prepared(caster: Creature) -> list[tuple[str, Spell]]:
    """The useful spells that it could cast now, highest first. A power is used only when it is asked for."""
    ready = [(name, caster.spell(name)) for name in caster.spells if name not in caster.lost]
    ready = [(name, spell) for name, spell in ready if spell.kind != "power"]
    return sorted((it for it in ready if not is_useless(caster, it[1])), key=lambda it: -it[1].level)


def healing_of(caster: Creature) -> str:
    """The name of the best healing spell that it has ready, if any."""
    return next((name for name, spell in prepared(caster) if heals(spell)), "")


def spread(caster: Creature, spell: Spell, first_target: Creature) -> tuple[Creature, ...]:
    """The target, and as many others of its side as the spell's count and reach allow."""
    chosen = [first_target]
    number = throw_dice("casting", "targets", caster, spell.count)
    side = enemies_of(caster) if spell.target == "foe" else allies_of(caster)
    for other in sorted(side, key=lambda it: distance(it, first_target)):
        is_bunched = not spell.spread or all(distance(other, it) <= spell.spread for it in chosen)
        in_range = distance(caster, other) <= spell.range
        if len(chosen) < number and other not in chosen and is_bunched and in_range and affects(spell, other):
            chosen.append(other)
    return tuple(chosen)
