"""Harm, healing and raising the dead."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure
from rushlight.content.effects import DamageType
from rushlight.content.values import DiceRoll, Prose
from rushlight.dice.expression import Dice
from rushlight.rules import dying
from rushlight.rules.checks import throw_dice
from rushlight.rules.reins import is_spared
from rushlight.script.defining import effect
from rushlight.script.logic import Chance, Change, Is, Need, Ops, both, no, unless, when
from rushlight.script.model_facts import FELLED, Group, mood
from rushlight.script.modelling import ModelScope, Possibility, changes_nothing
from rushlight.script.resisting import Resistible, is_in_view, saves_against
from rushlight.script.running import Scope
from rushlight.world.creatures import Creature


class Damage(Resistible):
    """Harm, which a save avoids or halves."""

    shorthand = "dice"
    dice: DiceRoll
    half: bool = False
    type: DamageType = ""
    by: Prose = ""  # for an epitaph


def _most_hp_of_a_hero(adventure: Adventure) -> int:
    rules = adventure.rules
    die = max(hero_class.hit_die.bounds[1] for hero_class in rules.classes.values())
    return adventure.file.level * die + max(rules.bonuses) + rules.numbers.extra_hp


def _model_damage_to_the_party(scope: ModelScope, damage: Damage) -> Ops:
    """The solver counts no HP, so only what is sure to fell everyone matters."""
    if scope.who != "party" or damage.save or damage.dice.bounds[0] < _most_hp_of_a_hero(scope.adventure):
        return ()
    return when(unless(scope.model.doubt(f"the party lives through {damage.dice.text} damage")), (Change(FELLED),))


def _model_damage_to(scope: ModelScope, damage: Damage, group: Group) -> Ops:
    """Enough slays it, and enough on a good roll may. Any at all may add up in time, or put it to flight."""
    model, kind = scope.model, group.kind
    if kind.is_immune_to(damage.type):
        return ()
    least, most = (dying.after_resistance(kind, roll, damage.type)[0] for roll in damage.dice.bounds)
    most_hp = group.placement.hp or kind.hp or kind.hd * scope.adventure.rules.numbers.monster_hit_die
    death = model.slay(group, scope.room, in_a_script=True)
    if least >= most_hp and not damage.save and not damage.dice.attribute:
        return death
    wounds = model.from_now_on(f"wounds to {group.key}", lambda: _fates_of_the_wounded(scope, group))
    return (Chance((death, wounds)),) if most >= most_hp else wounds


def _fates_of_the_wounded(scope: ModelScope, group: Group) -> Iterator[Possibility]:
    model, is_alive = scope.model, Is(("alive", group.key), idle=True)
    yield Possibility(f"the damage done to {group.called} kills it", model.slay(group, ""), is_alive)
    rout = (Change(("overcome", group.key)), *mood(group.key, "neutral"), *model.befall(group, "defeat", ""))
    has_heart: Need = both(is_alive, no(("overcome", group.key)))
    yield Possibility(f"the damage done to {group.called} routs it", rout, has_heart)


def _model_damage(scope: ModelScope, damage: Damage) -> Ops:
    ops = _model_damage_to_the_party(scope, damage)
    for group, is_meant in scope.strangers:
        ops += when(is_meant, _model_damage_to(scope, damage, group))
    return ops


def _tell_of_damage(victim: Creature, taken: int, kind: str) -> None:
    felt, _ = dying.after_resistance(victim.nature, taken, kind)
    if felt:
        victim.run.tell("{Who} take[s] {damage} damage.", "bad" if victim.is_ours else "", who=victim, damage=felt)
    elif not taken:
        victim.run.tell("{Who} [is] unharmed.", who=victim)


@effect(
    "damage",
    Damage,
    manual="Dice of damage, or `{dice, type, save, dc, against, half, by}`. "
    "`against: int` makes the target the caster's Int score, and `by` is what an epitaph blames.",
    is_local=False,
    solver=_model_damage,
)
def deal_damage(scope: Scope, damage: Damage) -> None:
    victims = [victim for victim in scope.targets if not victim.dead]
    saved = [saves_against(scope, victim, damage) for victim in victims]
    at_foe = all(victim.in_party != scope.actor.in_party for victim in victims)
    lands = damage.half or not all(saved)
    rolled = throw_dice("damage", "damage", scope.actor, damage.dice, at_foe=at_foe) if lands else 0
    on_a_save = rolled // 2 if damage.half else 0
    for victim, has_saved in zip(victims, saved, strict=True):
        taken = on_a_save if has_saved else rolled
        if taken >= victim.hp and not scope.actor.is_ours and is_spared(victim):
            scope.run.tell("The others take the brunt of it, and {who} [is] left standing.", who=victim)
            continue
        if is_in_view(victim):
            _tell_of_damage(victim, taken, damage.type)
        dying.hurt(victim, taken, damage.by or scope.cause, damage.type)


@effect("heal", DiceRoll, manual="Dice of HP, for the living.", is_local=False, solver=changes_nothing)
def heal(scope: Scope, dice: Dice) -> None:
    for patient in scope.targets:
        if patient.hp < patient.max_hp or len(scope.targets) == 1:
            dying.heal(patient, throw_dice("casting", "healing", scope.actor, dice))


def _model_raise(scope: ModelScope, dice: Dice) -> Ops:
    """Only a spell can be aimed at a stranger's body, and the solver does not know at whose."""
    model = scope.model

    def raisings() -> Iterator[Possibility]:
        for group in model.around(""):
            life = (Change(("alive", group.key)), Change(("slain", group.key), 0))
            lies_here = both(model.near(group, ""), Is(("slain", group.key), idle=True))
            yield Possibility(f"{group.called} is raised", life, lies_here)

    return model.from_now_on("raise", raisings)


@effect("raise", DiceRoll, manual="Dice of HP, for the dead.", is_local=False, solver=_model_raise)
def raise_the_dead(scope: Scope, dice: Dice) -> None:
    """The target, or else the latest of the party to have died."""
    run = scope.run
    bodies = [target for target in scope.targets if target.dead] or run.bodies[::-1]
    if body := next(filter(dying.can_be_raised, bodies), None):
        dying.raise_dead(body, throw_dice("casting", "HP", scope.actor, dice))
