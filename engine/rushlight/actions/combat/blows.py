"""One blow, from the roll to what follows it, whoever strikes it."""

from typing import Any

from rushlight.content.values import CLOSE
from rushlight.dice.stream import Stream, pick
from rushlight.english.text import with_article
from rushlight.rules import ammo, hands, intent
from rushlight.rules.attack import Blow, out_of_reach, roll_damage, roll_to_hit, weapon_blow
from rushlight.rules.dying import after_resistance, hurt
from rushlight.rules.positions import distance
from rushlight.rules.ranks import guardian_of, is_narrow
from rushlight.rules.reins import is_spared
from rushlight.rules.sides import enemies_of
from rushlight.script.running import Scope, run_script
from rushlight.world.creatures import Creature
from rushlight.world.events import Roll
from rushlight.world.things import seems_plural

HITS = {
    "edge": ("{Attacker} cut[s] {target}", "{Attacker} slash[es] {target}", "{Attacker} lay[s] {target} open"),
    "point": ("{Attacker} stab[s] {target}", "{Attacker} jab[s] {target}", "{Attacker} pierce[s] {target}"),
    "fire": ("{Attacker} sear[s] {target}", "{Attacker} scorch[es] {target}"),
    "blunt": ("{Attacker} batter[s] {target}", "{Attacker} land[s] a blow on {target}", "{Attacker} thump[s] {target}"),
}
MISSES = (
    "{Attacker} miss[es] {target}.",
    "{Attacker} go[es] for {target} and miss[es].",
    "{Target} dodge[s] {attacker's} attack.",
    "{Target} turn[s] {attacker's} attack aside.",
)


def _phrase(attacker: Creature, choices: tuple[str, ...]) -> str:
    """Wording has its own dice, so that changing it changes no roll."""
    run = attacker.run
    return pick(Stream(run.seed, "flavour", str(run.dice_state)), choices)


def cause_of(attacker: Creature) -> str:
    return attacker.name if attacker.proper else with_article(attacker.name)


def _miss_wording(blow: Blow) -> str:
    if not blow.ranged:
        return _phrase(blow.stand.roller, MISSES)
    return "{Attacker's} {missile} " + ("miss" if seems_plural(blow.missile) else "misses") + " {target}."


def _hit_wording(blow: Blow) -> str:
    attacker = blow.stand.roller
    if not blow.is_natural:
        if blow.ranged:
            return "{Attacker's} {missile} " + ("strike" if seems_plural(blow.missile) else "strikes") + " {target}"
        return _phrase(attacker, HITS.get(blow.type, HITS["blunt"]))
    verb = _phrase(attacker, ("hit[s]", "catch[es]", "strike[s]"))
    # Nothing says whether someone with a name is a he or a she.
    impersonal = not (blow.ranged or attacker.proper or "person" in attacker.spec.tags)
    return "{Attacker} " + verb + " {target} with " + ("{its} {weapon}" if impersonal else "{some}")


def _counter(defender: Creature, attacker: Creature) -> None:
    """One with the knack has kept their blow for the first foe to miss them."""
    weapon = hands.weapon_in_hand(defender)
    is_armed = weapon is not None and min(weapon.spec.range) <= CLOSE
    if is_armed and defender.has_knack("riposte") and not defender.has_countered and defender.able:
        defender.has_countered = True
        defender.run.tell("{Who} strike[s] back.", who=defender)
        blow = weapon_blow(defender, weapon)
        strike(blow._replace(stand=blow.stand.with_edge("riposte", 1)), attacker)


def strike_all(attacker: Creature, blows: list[Blow], target: Creature) -> None:
    """A creature's blows are one action. Once the target is down, the rest go to another in reach."""
    run = attacker.run
    for blow in blows:
        in_reach = [it for it in enemies_of(attacker) if distance(attacker, it) <= blow.reach]
        if not in_reach or not run.fight.on or not attacker.able:
            continue
        roll = strike(blow, target if target in in_reach else in_reach[0])
        if roll and blow.weapon and blow.ranged:
            ammo.spend_shot(attacker, blow.weapon, fumbled=roll.natural == 1 and run.applies("criticals"))


def stepped_in_for(target: Creature) -> Creature:
    """Whoever takes a blow that is meant for them: a guardian, or else themselves."""
    if guardian := guardian_of(target):
        target.run.tell("{Who} step[s] in front of {ward}.", who=guardian, ward=target)
        behind, guardian.position = guardian.position, max(guardian.position, target.position)
        if is_narrow(target.run):  # there is no room for both
            target.position = min(behind, target.position)
    return guardian or target


def strike(blow: Blow, target: Creature) -> Roll | None:
    attacker = blow.stand.roller
    run = attacker.run
    if not attacker.is_ours and is_spared(target):
        return None
    if out_of_reach(blow, target):
        run.tell("{Attacker} can't reach {target} up there.", attacker=attacker, target=target)
        return None
    roll = roll_to_hit(blow, target)
    nouns: dict[str, Any] = {"attacker": attacker, "target": target, "weapon": blow.name, "missile": blow.missile}
    nouns["some"] = blow.name if blow.name.endswith("s") else with_article(blow.name)
    if not roll.won:
        run.tell(_miss_wording(blow), "miss", side=attacker.side, **nouns)
        if target.braced and not blow.ranged:
            _counter(target, attacker)
        return roll
    critical = roll.natural == 20 and run.applies("criticals")
    damage = roll_damage(blow, critical)
    tone = "bad" if target.is_ours else ""
    felt, _ = after_resistance(target.nature, damage, blow.type)
    ending = (" for {damage}" if felt else ", to no effect" * bool(damage)) + (": a critical hit!" if critical else ".")
    run.tell(_hit_wording(blow) + ending, tone, damage=felt, **nouns)
    target.last_hit_by = attacker.id
    hurt(target, damage, cause_of(attacker), blow.type)
    if felt and target.intent and attacker.has_knack("fury") and "raging" in attacker.conditions:
        intent.spoil(target)
    if blow.hit:
        run_script(Scope(attacker, blow.site, (target,), cause_of(attacker)), blow.hit)
    return roll
