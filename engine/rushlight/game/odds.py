"""Exact chances for a command, worked out only from what the party knows."""

from fractions import Fraction

from rushlight.actions.action import Action
from rushlight.actions.doors import force_stance, pick_stance
from rushlight.actions.fighting import as_foe, choose_weapon, likeliest_foe
from rushlight.actions.moving import flee_stances
from rushlight.actions.talking import APPROACHES, steal_stance, sway_stances
from rushlight.actions.traps import disarm_stance, known_trap
from rushlight.actions.triggers import find_answer
from rushlight.content.text import capital
from rushlight.dice.odds import chance, roll_off_chance
from rushlight.narration.prose import Line, line, table
from rushlight.rules import hands, initiative, stealth
from rushlight.rules.attack import Blow, damage_dice, defence, monster_blow, situation, weapon_blow
from rushlight.rules.checks import Stance, stance, taken_number
from rushlight.rules.dying import aid_stance, aid_target
from rushlight.rules.search import search_stance
from rushlight.rules.travel import crossing_stance
from rushlight.world.creatures import Character, Creature, Monster
from rushlight.world.events import Refusal
from rushlight.world.perception import known_monsters
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Item


def percent(odds: Fraction) -> str:
    return f"{float(odds * 100):.4g}%"


def _working(stand: Stance) -> str:
    parts = [f"{name} {amount:+}" for name, amount in stand.modifiers]
    return ", ".join(parts + [f"{'advantage' if edge > 0 else 'disadvantage'}: {why}" for why, edge in stand.edges])


def _chance(act: Action, stand: Stance, target: int) -> str:
    taken = taken_number(act.actor, act.manner)
    return percent(Fraction(taken + stand.modifier >= target) if taken else chance(stand.modifier, target, stand.edge))


def _check(act: Action, stand: Stance, difficulty: int | str | None) -> str:
    target = act.actor.run.rules.target(difficulty)
    return f"{_chance(act, stand, target)} ({_working(stand)}, against {target})."


def _roll_off(ours: Stance, theirs: Stance) -> str:
    odds = roll_off_chance(ours.modifier, ours.edge, theirs.modifier, theirs.edge)
    return f"{percent(odds)} ({_working(ours)}, in a roll-off against {theirs.modifier:+})."


def _blow(blow: Blow, target: Creature) -> str:
    stand, ac = situation(blow, target), defence(target, blow.stand.roller)
    odds = chance(stand.modifier, ac, stand.edge, target.run.applies("criticals"))
    dice = [dice for _, dice in damage_dice(blow)]
    damage = f", for {' + '.join(it.text for it in dice)} (usually {sum(sum(it.bounds) for it in dice) / 2:g})" * bool(
        dice
    )
    return f"{percent(odds)} to hit{damage}. ({_working(stand)}, against AC {ac})"


def _sneak(run: Run, act: Action) -> str:
    """Against the guards beyond if they have been met, and otherwise against any that there might be."""
    beyond = act.thing.beyond if isinstance(act.thing, Doorway) else None
    guards = [it for it in beyond.monsters if it.met and it.wary] if beyond else []
    guard = stealth.keenest(guards) if guards else None
    stand = stealth.worst_sneak(run, guard, dark_room=not (beyond and beyond.seen and beyond.spec.lit))
    if guard and guard.alert == "alert":
        return _roll_off(stand, stance(guard, "wis"))
    easy = chance(stand.modifier, run.rules.target("easy"), stand.edge)
    alert = (
        "" if guard else f", and {percent(roll_off_chance(stand.modifier, stand.edge, 0))} past an ordinary alert guard"
    )
    return f"{percent(easy)} past the asleep or distracted{alert} ({stand.roller.name}: {_working(stand)})."


def _secret_target(run: Run, act: Action) -> str:
    skills = {"listen": ("wis", "listen"), "recall": ("int", "lore")}
    stand = stance(act.actor, *skills[act.verb]) if act.verb in skills else search_stance(act.actor, act.manner)
    chances = ", ".join(f"{_chance(act, stand, target)} if {name}" for name, target in run.rules.file.targets.items())
    return f"The target is secret, if there is one: {chances} ({_working(stand)})."


def _odds(run: Run, act: Action) -> str:
    actor, thing, verb = act.actor, act.thing, act.verb
    if verb in ("search", "listen", "recall"):
        return _secret_target(run, act)
    if (answer := find_answer(run, act)) and (test := answer.entry.check):
        return _check(act._replace(manner=()), stance(actor, test.attribute, test.skill), test.dc)
    if isinstance(thing, Monster) and thing.disguised:
        return ""
    if verb in ("attack", "shoot", "fight") and isinstance(thing, Monster):
        return _blow(
            weapon_blow(actor, choose_weapon(act._replace(verb="shoot" if verb == "shoot" else "attack"))),
            as_foe(thing),
        )
    if verb == "throw" and isinstance(thing, Item) and "thrown" in thing.spec.properties:
        return _blow(weapon_blow(actor, thing, thrown=True), as_foe(act.other or likeliest_foe(run, actor)))
    if verb in ("flee", "go", "back") and run.fight.on:
        return "You get away whatever happens. Without parting attacks: " + _roll_off(*flee_stances(actor, run.foes))
    if verb == "sneak":
        return _sneak(run, act)
    if verb in ("pick", "force") and isinstance(thing, Doorway | Fixture) and not thing.is_open:
        target = thing.spec.pick if verb == "pick" else thing.spec.force
        return _check(act, pick_stance(actor) if verb == "pick" else force_stance(actor), target) if target else "None."
    if verb == "disarm" and (snare := known_trap(run, thing)).spec.disarm:
        return _check(act, disarm_stance(actor), snare.spec.disarm)
    if verb == "stabilize" and isinstance(thing, Character) and thing.dying:
        return _check(act, aid_stance(actor), aid_target(thing))
    if verb in APPROACHES and isinstance(thing, Monster):
        return _roll_off(*sway_stances(run, act, thing))
    if verb == "steal" and isinstance(thing, Monster):
        return _roll_off(steal_stance(actor, thing), stance(thing, "wis"))
    ways = (
        [thing]
        if isinstance(thing, Doorway)
        else [it for it in run.room.doorways.values() if it.apparent and it.obstacle]
    )
    if verb in ("go", "climb", "descend", "swim", "jump") and ways and ways[0].obstacle:
        return _check(act, crossing_stance(actor, ways[0].obstacle), getattr(ways[0].spec, ways[0].obstacle))
    return ""


def odds_of(run: Run, act: Action) -> list[Line]:
    mark = len(run.log)
    try:
        if not run.fight.on:
            initiative.muster(run)  # so that a shot is judged at the distance that the fight would start from
        return [line("text", _odds(run, act) or "As far as you know, that needs no roll.")]
    finally:
        run.ledger.roll_back(mark)


def odds_of_the_fight(run: Run) -> list[Line]:
    foes = [it for it in known_monsters(run) if it.is_foe]
    if not run.fight.on or not foes:
        raise Refusal("Name a command, as in: odds pick lock, odds sneak north, odds attack goblin.")
    rows = []
    for member in run.standing:
        foe = likeliest_foe(run, member) or foes[0]
        rows.append(
            (
                f"{member.name} on {foe.short_name}",
                _blow(weapon_blow(member, hands.weapon_in_hand(member)), foe).partition(". (")[0],
            )
        )
    for foe in {it.name: it for it in foes}.values():
        for attack in {it.name: it for it in (*foe.spec.attacks, foe.spec.shoots) if it}.values():
            rows += [
                (
                    f"{capital(foe.name)}'s {attack.name} on {it.name}",
                    _blow(monster_blow(foe, attack), it).partition(". (")[0],
                )
                for it in run.standing
            ]
    return table("The odds", rows)
