"""One blow, from the roll to what follows it, whoever strikes it."""

from typing import Any

from rushlight.dice.stream import Stream, pick
from rushlight.english.text import with_article
from rushlight.rules.attack import Blow, out_of_reach, roll_damage, roll_to_hit
from rushlight.rules.dying import hurt
from rushlight.script.running import Scope, run_script
from rushlight.world.creatures import Creature
from rushlight.world.events import Roll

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


def _hit_wording(blow: Blow) -> str:
    attacker = blow.stand.roller
    if not blow.is_natural:
        if blow.ranged:
            return "{Attacker's} {missile} strikes {target}"
        return _phrase(attacker, HITS.get(blow.type, HITS["blunt"]))
    verb = _phrase(attacker, ("hit[s]", "catch[es]", "strike[s]"))
    # Nothing says whether someone with a name is a he or a she.
    impersonal = not (blow.ranged or attacker.proper or "person" in attacker.spec.tags)
    return "{Attacker} " + verb + " {target} with " + ("{its} {weapon}" if impersonal else "{some}")


def strike(blow: Blow, target: Creature) -> Roll | None:
    attacker = blow.stand.roller
    run = attacker.run
    if out_of_reach(blow, target):
        run.tell("{Attacker} can't reach {target} up there.", attacker=attacker, target=target)
        return None
    roll = roll_to_hit(blow, target)
    nouns: dict[str, Any] = {"attacker": attacker, "target": target, "weapon": blow.name, "missile": blow.missile}
    nouns["some"] = blow.name if blow.name.endswith("s") else with_article(blow.name)
    if not roll.won:
        run.tell("{Attacker's} {missile} misses {target}." if blow.ranged else _phrase(attacker, MISSES), **nouns)
        return roll
    critical = roll.natural == 20 and run.applies("criticals")
    damage = roll_damage(blow, critical)
    tone = "bad" if target.is_ours else ""
    run.tell(_hit_wording(blow) + (": a critical hit!" if critical else "."), tone, **nouns)
    hurt(target, damage, cause_of(attacker), blow.type)
    if blow.hit:
        run_script(Scope(attacker, blow.site, (target,), cause_of(attacker)), blow.hit)
    return roll
