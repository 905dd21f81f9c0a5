"""The `odds` command: puts the terms of a roll into words."""

import re
from fractions import Fraction
from typing import assert_never

from rushlight.content.things import Attack
from rushlight.content.verbs import verb_called
from rushlight.english.text import capital
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration.prose import Line, line, narrate, table
from rushlight.narration.rolls import edge_reasons
from rushlight.parser.commands import Command
from rushlight.parser.dialogue import read_command
from rushlight.parser.memory import Question, Unreadable
from rushlight.referee.supposing import first_roll, supposing
from rushlight.rules.attack import natural_blow, out_of_reach, to_hit
from rushlight.rules.positions import advance
from rushlight.rules.roll_terms import CheckTerms, OneIn, RollOff, Terms, ToHit, UnknownGuards
from rushlight.rules.stances import Stance
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.blows import attacks_of, shot_of
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal
from rushlight.world.perception import known_monsters
from rushlight.world.run import Run

LEAD_IN = re.compile(r"^(?:of|to|for|if|on|that) ", re.IGNORECASE)
NO_ROLL = "As far as you know, that needs no roll."
NO_SAVE = "A spell never misses, and as far as you know this one allows no save."
ONLY_A_GUESS = "(If it is the answer to some puzzle, only trying it will tell.)"
# What the chance is of, where that is not simply the deed's success.
PREFACES = {
    "flee": "You get away whatever happens. Without parting attacks: ",
    "save": "It would set off the trap. To escape that: ",
    "hardship": "To bear the first hardship: ",
    "stabilize": "To stop the bleeding: ",
    "focus": "To catch hold of the spell again: ",
}


def _percent(chance: Fraction) -> str:
    return f"{float(chance * 100):.4g}%"


def _working(stand: Stance) -> str:
    parts = [f"{name} {amount:+}" for name, amount in stand.modifiers]
    return ", ".join(parts + edge_reasons(stand.edges))


def _working_of(check: CheckTerms, actor: Creature) -> str:
    """Names whoever rolls, unless it is the actor alone."""
    if [stand.roller for stand in check.stances] == [actor]:
        return _working(check.stances[0])
    return "; ".join(f"{stand.roller.short_name}: {_working(stand)}" for stand in check.stances)


def _check(check: CheckTerms, actor: Creature) -> str:
    working = _working_of(check, actor)
    if check.is_secret or check.target is None:
        targets = actor.run.rules.file.targets.items()
        chances = ", ".join(f"{_percent(check.chance_against(target))} if {name}" for name, target in targets)
        return f"The target is secret, if there is one: {chances} ({working})."
    chance = check.chance_against(check.target)
    if check.stances[0].roller.side != actor.side:
        return f"{_percent(1 - chance)} that the {check.label} fails ({working}, against {check.target})."
    return f"{PREFACES.get(check.rule, '')}{_percent(chance)} ({working}, against {check.target})."


def _roll_off(roll_off: RollOff, actor: Creature) -> str:
    starter, other = roll_off.starter, roll_off.other
    who = "" if starter.roller is actor else f"{starter.roller.short_name}: "
    working = f"{who}{_working(starter)}, in a roll-off against {other.modifier:+}"
    return f"{PREFACES.get(roll_off.rule, '')}{_percent(roll_off.chance)} ({working})."


def _hit_and_damage(attack: ToHit) -> str:
    if not attack.damage:
        return f"{_percent(attack.chance)} to hit"
    usual = sum(sum(dice.bounds) for dice in attack.damage) / 2
    return (
        f"{_percent(attack.chance)} to hit, for {' + '.join(dice.text for dice in attack.damage)} (usually {usual:g})"
    )


def _sneaking(guards: UnknownGuards) -> str:
    easy, roll_off = guards.if_unwatchful, guards.if_alert
    unwatchful = _percent(easy.chance_against(easy.target or 0))
    chances = (
        f"{unwatchful} past the asleep or distracted, and {_percent(roll_off.chance)} past an ordinary alert guard"
    )
    return f"{chances} ({roll_off.starter.roller.name}: {_working(roll_off.starter)})."


def _in_words(terms: Terms, actor: Creature) -> str:
    match terms:
        case CheckTerms():
            return _check(terms, actor)
        case RollOff():
            return _roll_off(terms, actor)
        case ToHit():
            return f"{_hit_and_damage(terms)}. ({_working(terms.stand)}, against AC {terms.ac})"
        case OneIn():
            return f"{_percent(terms.chance)} for {terms.label}."
        case UnknownGuards():
            return _sneaking(terms)
        case _:
            assert_never(terms)


def _odds_of(run: Run, command: Command) -> list[Line]:
    act = command.actions[0]
    try:
        terms = first_roll(run, act)
    except Refusal as refusal:
        why = narrate([refusal.told], called=command.called)[0].text  # in the player's own words for things
        if act.is_a_guess and not is_ours(act.other):
            return [line("text", why), line("aside", ONLY_A_GUESS)]
        raise Refusal("{why}", why=why) from None
    if terms is not None:
        return say(_in_words(terms, act.actor))
    return say(NO_SAVE if verb_called(act.verb).has_slot("SPELL") else NO_ROLL)


def _our_blow(run: Run, member: Creature, foe: Creature) -> str:
    try:
        terms = first_roll(run, Action("attack", member, foe))
    except Refusal:
        terms = None
    return _hit_and_damage(terms) if isinstance(terms, ToHit) else "no blow to strike"


def _their_blow(foe: Creature, attack: Attack, member: Creature) -> str:
    """As it will be once the foe has come within reach, and the shield is fresh."""
    with supposing(foe):
        blow, member.attackers = natural_blow(foe, attack), ()
        while advance(foe, member, blow.reach):
            continue
        return "out of reach" if out_of_reach(blow, member) else _hit_and_damage(to_hit(blow, member))


def _odds_of_the_fight(run: Run) -> list[Line]:
    foes = [it for it in known_monsters(run) if it.is_foe]
    if not run.fight.on or not foes:
        raise Refusal("Name a command, as in: odds pick lock, odds sneak north, odds attack goblin.")
    rows = []
    for member in run.standing:
        foe = likeliest_foe(member) or foes[0]
        rows.append((f"{member.name} on {foe.short_name}", _our_blow(run, member, foe)))
    for foe in {it.name: it for it in foes}.values():
        for attack in {it.name: it for it in (*attacks_of(foe), shot_of(foe)) if it}.values():
            attacker = f"{capital(foe.name)}'s {attack.name}"
            rows += [(f"{attacker} on {it.name}", _their_blow(foe, attack, it)) for it in run.standing]
    return table("The odds", rows)


@aside("odds")
def odds(game: Session, act: Action) -> list[Line]:
    if not act.text:
        return _odds_of_the_fight(game.run)
    try:
        command = read_command(game.run, LEAD_IN.sub("", act.text), game.memory, mend=True)
    except (Unreadable, Question) as failure:
        raise Refusal("{why}", why=failure.message) from None
    return _odds_of(game.run, command)
