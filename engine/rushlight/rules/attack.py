"""Attacks: the roll to hit, and damage."""

from typing import NamedTuple

from rushlight.content.effects import Script
from rushlight.content.things import Attack
from rushlight.content.values import CLOSE, NEAR
from rushlight.dice.expression import Dice
from rushlight.rules import hands
from rushlight.rules.checks import roll_unreported, throw_dice
from rushlight.rules.positions import distance
from rushlight.rules.ranks import is_surrounded, is_the_sneak
from rushlight.rules.roll_terms import AboutToRoll, ToHit
from rushlight.rules.sides import allies_of, enemies_of
from rushlight.rules.stances import Stance, bare
from rushlight.world.blows import attacks_of, shot_of
from rushlight.world.creatures import Creature
from rushlight.world.events import Roll
from rushlight.world.items import Item
from rushlight.world.sight import in_light

DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20)


class Blow(NamedTuple):
    """One attack, ready to roll."""

    name: str
    stand: Stance
    damage: Dice | None
    type: str
    reach: int
    hit: Script = ()
    site: str = ""
    missile: str = "shot"  # what flies, if it is ranged
    weapon: Item | None = None
    is_natural: bool = False  # one of the attacks of a monster's kind
    rule: str = "attack"
    repeats: int = 1  # of its damage dice

    @property
    def ranged(self) -> bool:
        return self.reach > CLOSE


def one_die_larger(dice: Dice) -> Dice:
    if not dice.terms:
        return dice
    first = dice.terms[0]
    sides = next((size for size in DIE_SIZES if size > first.sides), first.sides)
    return dice._replace(
        terms=(first._replace(sides=sides), *dice.terms[1:]), text=dice.text.replace(f"d{first.sides}", f"d{sides}", 1)
    )


def _with_conditions(stand: Stance) -> Stance:
    for name, kind, amount in stand.roller.affected_by:
        stand = stand.plus(name, amount * (kind.attacks + kind.physical))
    return stand


def _attack_stance(member: Creature, attributes: tuple[str, ...]) -> Stance:
    """An attack with the better of some attributes."""
    stand = bare(member, max(attributes, key=member.bonus))
    return _with_conditions(stand.plus(member.class_name, min(member.level, member.hero_class.most_to_hit)))


def weapon_blow(member: Creature, weapon: Item | None, thrown: bool = False) -> Blow:
    numbers = member.run.rules.numbers
    if weapon is None:
        return Blow("fist", _attack_stance(member, ("str",)), numbers.unarmed_damage, "blunt", CLOSE)
    spec, damage = weapon.spec, weapon.spec.damage
    reach = max(spec.range) if thrown else min(spec.range)
    attributes: tuple[str, ...] = ("str", "dex")
    if reach > CLOSE and (not thrown or numbers.thrown_by_dex):
        attributes = ("dex",)
    elif reach <= CLOSE and "finesse" not in spec.properties:
        attributes = ("str",)
    if damage and reach <= CLOSE and "versatile" in spec.properties and hands.free_hands(member):
        damage = one_die_larger(damage)
    stand = _attack_stance(member, attributes).plus(weapon.name, spec.bonus)
    for name, kind, amount in weapon.affected_by:
        stand = stand.plus(name, amount * kind.attacks)
    return Blow(weapon.name, stand, damage, spec.type, reach, spec.hit, weapon.site, weapon=weapon)


def oil_blow(member: Creature) -> Blow:
    numbers = member.run.rules.numbers
    stand = _attack_stance(member, ("dex",) if numbers.thrown_by_dex else ("str", "dex"))
    return Blow("oil", stand, numbers.oil_damage, "fire", NEAR)


def improvised_blow(member: Creature, name: str, damage: Dice, kind: str, reach: int, rule: str) -> Blow:
    stand = _attack_stance(member, ("str", "dex") if reach > CLOSE else ("str",))
    return Blow(name, stand, damage, kind, reach, missile=name, rule=rule)


def natural_blow(attacker: Creature, attack: Attack) -> Blow:
    stand = _with_conditions(Stance(attacker, ((attack.name, attack.bonus),)))
    name, site = attack.name, attacker.site
    return Blow(name, stand, attack.damage, attack.type, attack.range, attack.hit, site, missile=name, is_natural=True)


def blows_of(attacker: Creature, weapon: Item | None, shooting: bool = False) -> list[Blow]:
    """What one attack action comes to: a weapon's blow, else its kind's shot or all its kind's blows, else a fist."""
    shot, attacks = shot_of(attacker), attacks_of(attacker)
    if weapon is None and shot and (shooting or not attacks):
        return [natural_blow(attacker, shot)]
    if weapon is None and attacks:
        return [natural_blow(attacker, attack) for attack in attacks]
    return [weapon_blow(attacker, weapon)]


def situation(blow: Blow, target: Creature) -> Stance:
    """The attack's stance, with the edges that light, distance and company give."""
    attacker, stand = blow.stand.roller, blow.stand
    run = attacker.run
    if blow.ranged and any(distance(attacker, enemy) <= CLOSE for enemy in enemies_of(attacker)):
        stand = stand.with_edge("a foe is close", -1)
    if not attacker.has_gift("darkvision") and not in_light(run, target.position):
        stand = stand.with_edge("beyond the light" if run.flames else "darkness", -1)
    tags = attacker.spec.tags
    if "shuns light" in tags and in_light(run, attacker.position):
        stand = stand.with_edge("shuns light", -1)
    if "pack" in tags and any(it is not attacker and distance(it, target) <= CLOSE for it in allies_of(attacker)):
        stand = stand.with_edge("pack", 1)
    return _with_tactics(stand, blow, target)


def _with_tactics(stand: Stance, blow: Blow, target: Creature) -> Stance:
    attacker, run = stand.roller, target.run
    if run.applies("dark") and attacker.has_gift("darkvision") and not target.has_gift("darkvision"):
        stand = stand.with_edge("unseen in the dark", not in_light(run, attacker.position) and not blow.ranged)
    if attacker.has_knack("flank") and target.intent and target.intent[1] != attacker.id:
        stand = stand.with_edge("its eye is elsewhere", 1)
    stand = stand.with_edge("unawares", is_the_sneak(attacker))
    stand = stand.with_edge("surrounded", not blow.ranged and is_surrounded(target, attacker))
    return stand.with_edge("braced", -target.braced)


def defence(target: Creature, attacker: Creature) -> int:
    """The AC against this attacker. A shield covers the first two in a round, and never an ambush."""
    run = target.run
    rank = (*target.attackers, attacker.id).index(attacker.id)
    is_ambushed = run.fight.surprised == ("party" if target.is_ours else "foes")
    shield = rank < run.rules.numbers.shield_covers and not is_ambushed
    return hands.ac(target, shield) + run.rules.numbers.cover_ac * target.covered


def out_of_reach(blow: Blow, target: Creature) -> bool:
    """Whether a flyer is above this melee attack."""
    attacker = blow.stand.roller
    winged = attacker.is_("flying") or attacker.spec.flies > 0
    return not blow.ranged and target.is_("flying") and not winged


def to_hit(blow: Blow, target: Creature) -> ToHit:
    damage = tuple(dice for _, dice in damage_dice(blow))
    return ToHit(situation(blow, target), defence(target, blow.stand.roller), damage)


def roll_to_hit(blow: Blow, target: Creature) -> Roll:
    """A natural 20 hits, and a natural 1 misses."""
    attacker = blow.stand.roller
    if attacker.run.supposing:
        raise AboutToRoll(to_hit(blow, target))
    roll = roll_unreported(blow.rule, "attack", situation(blow, target), defence(target, attacker))
    if attacker.id not in target.attackers:
        target.attackers += (attacker.id,)
    attacker.last_target = target.id
    if attacker.run.applies("criticals") and roll.natural in (1, 20):
        roll = roll._replace(won=roll.natural == 20)
    attacker.run.events.append(roll)
    return roll


def damage_dice(blow: Blow) -> list[tuple[str, Dice]]:
    """The weapon's dice, and those that rage or magic adds."""
    attacker = blow.stand.roller
    is_armed = blow.weapon is not None or blow.is_natural
    conditions = attacker.affected_by + (blow.weapon.affected_by if blow.weapon else ())
    extra = {
        name: kind.damage for name, kind, _ in conditions if kind.damage and (is_armed or "weapon" not in kind.tags)
    }
    return [("damage", blow.damage), *extra.items()] if blow.damage else []


def roll_damage(blow: Blow, critical: bool) -> int:
    """No attribute is added. A critical hit doubles the dice. A penalty leaves at least 1."""
    attacker, repeats = blow.stand.roller, blow.repeats + critical
    total = lost = 0
    for label, dice in damage_dice(blow):
        if dice is not blow.damage and dice.bounds[1] < 0:
            lost += throw_dice("damage", f"less for {label}", attacker, dice.negated)
        else:
            total += throw_dice("damage", label, attacker, dice, repeats, at_foe=True)
    return max(min(total, 1), total - lost)
