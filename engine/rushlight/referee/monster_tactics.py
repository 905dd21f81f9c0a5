"""What a monster does with its turn."""

from rushlight.actions.casting import is_useless, release_spell
from rushlight.actions.striking import monster_strikes
from rushlight.content.things import Spell
from rushlight.content.values import CLOSE
from rushlight.dice.stream import pick
from rushlight.rules import morale
from rushlight.rules.attack import close_to, distance, monster_blow, out_of_reach, speed
from rushlight.rules.checks import save
from rushlight.script.running import Scope
from rushlight.world.creatures import Character, Creature, Monster
from rushlight.world.records import without
from rushlight.world.run import Run


def _victim(run: Run, monster: Monster) -> Character:
    """One of the nearest that it can reach. A pack goes for whoever its fellows have set on."""
    blows = [monster_blow(monster, attack) for attack in monster.spec.attacks[:1]]
    standing = [it for it in run.standing if not any(out_of_reach(blow, it) for blow in blows)] or run.standing
    nearest = min(max(CLOSE, distance(monster, member)) for member in standing)
    near = [member for member in standing if distance(monster, member) <= nearest]
    beset = []
    if "pack" in monster.spec.tags:
        beset = [member for member in near if member.attackers]
    elif any(foe.leader and foe is not monster for foe in run.foes):
        beset = [member for member in near if any(run.ledger[key].leader for key in member.attackers)]
    return pick(run.dice, beset or near)


def _spell_target(run: Run, monster: Monster, spell: Spell, victim: Character) -> Creature | None:
    if spell.target == "foe":
        return victim if distance(monster, victim) <= spell.range and not is_useless(monster, spell) else None
    friends = run.foes if spell.target == "ally" else [monster]
    if any(step.heal for step in spell.do):
        return next((friend for friend in friends if 2 * friend.hp <= friend.max_hp), None)
    return monster


def _casts(run: Run, monster: Monster, victim: Character) -> bool:
    """Spells are cast in order and spent. A power comes on half of its turns, and never twice running."""
    rested, monster.used_power = not monster.used_power, False
    for name in monster.spells:
        spell = run.catalogues[monster.site].spells[name]
        target = _spell_target(run, monster, spell, victim)
        dice = run.luck.dice("power", monster)
        if target is None or (spell.kind == "power" and not (rested and dice.roll(2) == 2)):
            continue
        if spell.kind == "power":
            monster.used_power = True
        else:
            monster.spells = without(monster.spells, name)
        release_spell(Scope(monster, monster.site), spell, target)
        return True
    return False


def _shoots(monster: Monster, victim: Character) -> bool:
    """It shoots whoever it cannot strike, if one move brings them into range."""
    shot, gap = monster.spec.shoots, distance(monster, victim)
    can_strike = gap <= CLOSE and monster.spec.attacks and not victim.is_("flying")
    if not shot or can_strike or gap > shot.range + speed(monster):
        return False
    close_to(monster, victim, shot.range)
    monster_strikes(monster, shot, victim)
    return True


def _closes_in(run: Run, monster: Monster, victim: Character) -> None:
    """All its attacks are one action. Once the victim is down, the rest go to another in reach."""
    attacks = monster.spec.attacks
    if not attacks or not close_to(monster, victim, min(attack.range for attack in attacks)):
        return
    for attack in attacks:
        in_reach = [member for member in run.standing if distance(monster, member) <= attack.range]
        if in_reach and run.fight.on and monster.is_foe:
            monster_strikes(monster, attack, victim if victim in in_reach else in_reach[0])


def take_turn(run: Run, monster: Monster) -> None:
    spec = monster.spec
    if spec.regenerates and not monster.seared and 0 < monster.hp < monster.max_hp:
        monster.hp = min(monster.max_hp, monster.hp + spec.regenerates)
        run.tell("{Who's} wounds are closing.", "bad", who=monster)
    morale.each_round(monster)
    if not monster.is_foe or not monster.able or not run.standing:
        return
    if run.illusion == (run.room_id, "") and not save(monster, "wis"):
        run.tell("{Who} lash[es] out at the illusion.", "good", who=monster)
        return
    run.fight.moved = run.fight.acted = False
    victim = _victim(run, monster)
    if not _casts(run, monster, victim) and not _shoots(monster, victim):
        _closes_in(run, monster, victim)
