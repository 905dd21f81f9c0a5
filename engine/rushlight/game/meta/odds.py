"""Exact chances for a command, worked out only from what the party knows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction

from rushlight.actions.combat.attacks import choose_weapon
from rushlight.actions.dungeon.doors import force_stance, pick_stance
from rushlight.actions.dungeon.traps import disarm_stance, known_trap
from rushlight.actions.movement.exits import flee_stances, no_way
from rushlight.actions.people.stealing import steal_stance
from rushlight.actions.people.swaying import APPROACHES, sway_stances
from rushlight.dice.odds import chance, roll_off_chance
from rushlight.english.text import capital
from rushlight.narration.prose import Line, line, table
from rushlight.narration.rolls import edge_reasons
from rushlight.rules import hands, initiative, stealth
from rushlight.rules.attack import Blow, damage_dice, defence, natural_blow, situation, weapon_blow
from rushlight.rules.checks import Stance, stance, taken_number
from rushlight.rules.dying import aid_stance, aid_target
from rushlight.rules.search import search_stance
from rushlight.rules.targets import as_target, likeliest_foe
from rushlight.rules.travel import crossing_stance
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.events import Refusal
from rushlight.world.perception import known_exits, known_monsters
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Item


def percent(odds: Fraction) -> str:
    return f"{float(odds * 100):.4g}%"


def _working(stand: Stance) -> str:
    parts = [f"{name} {amount:+}" for name, amount in stand.modifiers]
    return ", ".join(parts + edge_reasons(stand.edges))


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
    damage = (
        f", for {' + '.join(it.text for it in dice)} (usually {sum(sum(it.bounds) for it in dice) / 2:g})"
        if dice
        else ""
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


def _attack(run: Run, act: Action) -> str:
    if is_stranger(act.thing):
        weapon = choose_weapon(act._replace(verb="shoot" if act.verb == "shoot" else "attack"))
        return _blow(weapon_blow(act.actor, weapon), as_target(act.actor, act.thing))
    if act.verb != "throw" or not (isinstance(act.thing, Item) and "thrown" in act.thing.spec.properties):
        return ""
    return _blow(
        weapon_blow(act.actor, act.thing, thrown=True), as_target(act.actor, act.other or likeliest_foe(act.actor))
    )


def _lock(run: Run, act: Action) -> str:
    if not isinstance(lock := act.thing, Doorway | Fixture) or lock.is_open:
        return ""
    target, stand = (lock.spec.pick, pick_stance) if act.verb == "pick" else (lock.spec.force, force_stance)
    return _check(act, stand(act.actor), target) if target else "No chance at all."


def _disarm(run: Run, act: Action) -> str:
    target = known_trap(run, act.thing).spec.disarm
    return _check(act, disarm_stance(act.actor), target) if target else "No chance at all."


def _first_aid(run: Run, act: Action) -> str:
    if not (is_ours(patient := act.thing) and patient.dying):
        return ""
    return _check(act, aid_stance(act.actor), aid_target(patient))


def _talk(run: Run, act: Action) -> str:
    if not is_stranger(other := act.thing):
        return ""
    if act.verb == "steal":
        return _roll_off(steal_stance(act.actor, other), stance(other, "wis"))
    return _roll_off(*sway_stances(run, act, other))


def _going(run: Run, act: Action) -> str:
    exits = [act.thing] if isinstance(act.thing, Doorway) else known_exits(run.room) * (act.verb in CLAMBERS)
    if way := next((it for it in exits if it.obstacle), None):
        return _check(act, crossing_stance(act.actor, way.obstacle), getattr(way.spec, way.obstacle))
    if not run.fight.on:
        return ""
    return "You get away whatever happens. Without parting attacks: " + _roll_off(*flee_stances(act.actor, run.foes))


CLAMBERS = ("climb", "descend", "swim", "jump")
RECKONINGS: dict[str, Callable[[Run, Action], str]] = {
    **dict.fromkeys(("search", "listen", "recall"), _secret_target),
    **dict.fromkeys(("attack", "shoot", "fight", "throw"), _attack),
    **dict.fromkeys(("pick", "force"), _lock),
    **dict.fromkeys((*APPROACHES, "steal"), _talk),
    **dict.fromkeys(("go", "flee", "back", *CLAMBERS), _going),
    "cast": lambda run, act: "A spell never misses, though a target may get a save. Type spells for what each does.",
    "sneak": _sneak,
    "disarm": _disarm,
    "stabilize": _first_aid,
}


def _odds(run: Run, act: Action) -> str:
    reckoning = RECKONINGS.get(act.verb)
    if reckoning in (_going, _sneak) and isinstance(act.thing, Backdrop) and not find_answer(run, act):
        raise no_way(run, act.thing)
    if any(is_stranger(it) and it.disguised for it in (act.thing, act.other)):
        return ""
    if reckoning is not _secret_target and (answer := find_answer(run, act)) and (test := answer.entry.check):
        return _check(act._replace(manner=()), stance(act.actor, test.attribute, test.skill), test.dc)
    return reckoning(run, act) if reckoning else ""


@contextmanager
def _supposing(run: Run) -> Iterator[None]:
    """Whatever is changed to work something out is put back."""
    mark = len(run.log)
    try:
        yield
    finally:
        run.ledger.roll_back(mark)


def odds_of(run: Run, act: Action) -> list[Line]:
    with _supposing(run):
        if not run.fight.on:
            initiative.muster(run)  # so that a shot is judged at the distance that the fight would start from
        return [line("text", _odds(run, act) or "As far as you know, that needs no roll.")]


def _row(attacker: str, blow: Blow, target: Creature, name: str) -> tuple[str, str]:
    return f"{attacker} on {name}", _blow(blow, target).partition(". (")[0]


def odds_of_the_fight(run: Run) -> list[Line]:
    foes = [it for it in known_monsters(run) if it.is_foe]
    if not run.fight.on or not foes:
        raise Refusal("Name a command, as in: odds pick lock, odds sneak north, odds attack goblin.")
    rows = []
    with _supposing(run):
        for member in run.standing:
            member.attackers = ()  # the foes' next blows meet a fresh shield
            foe = likeliest_foe(member) or foes[0]
            rows.append(_row(member.name, weapon_blow(member, hands.weapon_in_hand(member)), foe, foe.short_name))
        for foe in {it.name: it for it in foes}.values():
            for attack in {it.name: it for it in (*foe.spec.attacks, foe.spec.shoots) if it}.values():
                attacker, blow = f"{capital(foe.name)}'s {attack.name}", natural_blow(foe, attack)
                rows += [_row(attacker, blow, member, member.name) for member in run.standing]
    return table("The odds", rows)
