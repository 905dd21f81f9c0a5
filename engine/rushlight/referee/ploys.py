"""A foe's ploys: choosing one, which the player is then shown, and carrying it out a turn later."""

from collections.abc import Callable, Iterator

from rushlight.actions.combat.blows import cause_of, stepped_in_for, strike, strike_all
from rushlight.content.ploys import RUSH, VOLLEY, Ploy
from rushlight.content.values import CLOSE
from rushlight.referee.controllers.tactics import Tactics
from rushlight.rules import alarm, hands, intent, ranks
from rushlight.rules.attack import Blow, blows_of, out_of_reach
from rushlight.rules.intent import Threat
from rushlight.rules.positions import advance, distance, speed
from rushlight.rules.sides import allies_of
from rushlight.rules.weapons import has_arms
from rushlight.script.running import Scope, run_script
from rushlight.world.action import Action
from rushlight.world.blows import shot_of
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.run import Run
from rushlight.world.sight import bears_the_light

# Choosing


def _blows(foe: Creature, ploy: Ploy) -> list[Blow]:
    if not (shot_of(foe) if ploy.attack == "shot" else has_arms(foe)):
        return []
    return blows_of(foe, hands.weapon_in_hand(foe), shooting=ploy.attack == "shot")


def _can_get_at(foe: Creature, ploy: Ploy, target: Creature) -> bool:
    if not ploy.attack:
        return True
    if not (blows := _blows(foe, ploy)) or out_of_reach(blows[0], target):
        return False
    stride = ploy.moves * speed(foe)
    if (tether := foe.spec.bounds.feet) is not None:
        stride = min(stride, tether)
    return distance(foe, target) <= blows[0].reach + stride and not ranks.why_out_of_reach(foe, target, blows[0].reach)


def _is_its_moment(foe: Creature, ploy: Ploy) -> bool:
    if ploy.fetches_help and not (alarm.can_leave(foe) and alarm.friends_of(foe)):
        return False
    match ploy.only:
        case "close" | "apart":
            return ranks.is_engaged(foe) == (ploy.only == "close")
        case "hurt":
            return foe.hp < foe.max_hp
        case "outnumbered":
            return len(allies_of(foe)) <= len(foe.run.standing)
    return True


def _target_for(foe: Creature, ploy: Ploy) -> Creature | None:
    """Itself, if the ploy is aimed at nobody in particular."""
    if ploy.at in ("self", "band"):
        return foe if ploy.at == "self" or len(allies_of(foe)) > 1 else None
    party = sorted(foe.run.standing, key=lambda it: max(CLOSE, distance(foe, it)))
    party = [it for it in party if _can_get_at(foe, ploy, it)]
    if not party:
        return None
    match ploy.at:
        case "light":
            return next(filter(bears_the_light, party), None)
        case "rear":
            return party[-1]
        case "weakest":
            return min(party, key=lambda it: it.hp)
        case "nearest":
            return Tactics(foe).victim(party)
    return foe


def _own_ploys(foe: Creature) -> Iterator[tuple[str, Ploy]]:
    """Those that come to mind. Only so many are afoot at once, so that each can be answered."""
    run = foe.run
    afoot = [it.intent[0] for it in run.foes if it.intent and it.intent[0] not in (RUSH, VOLLEY)]
    for name in foe.spec.ploys if len(afoot) < run.rules.numbers.most_ploys else ():
        ploy = intent.ploy_called(foe, name)
        is_taken = ploy is not None and name in afoot and (ploy.fetches_help or ploy.at in ("light", "band"))
        if ploy and not is_taken and run.happens(ploy.chance, "ploy", foe.id, name) and _is_its_moment(foe, ploy):
            yield name, ploy


def _first_moves(foe: Creature) -> Iterator[tuple[str, Ploy]]:
    for name in (VOLLEY, RUSH):
        if ploy := intent.ploy_called(foe, name):
            yield name, ploy


def declare(foe: Creature, is_opening: bool = False) -> bool:
    """Settle what it will do next turn, if that is anything special. Nothing special is done twice running."""
    run = foe.run
    if not run.applies("intent") or not (foe.is_foe and foe.aware and foe.able and run.standing) or foe.intent:
        return False
    if any(map(foe.is_, intent.SPOILING)):
        return False
    is_rested = not foe.used_power
    if casting := Tactics(foe).spell_in_mind():
        name, target = casting
        foe.intent = (intent.ploy_for(foe, foe.spell(name)), target.id, name)
    else:
        for name, ploy in (*(_own_ploys(foe) if is_rested else ()), *(_first_moves(foe) if is_opening else ())):
            if mark := _target_for(foe, ploy):
                foe.intent = (name, mark.id, "")
                break
    if foe.intent:
        run.tip("intent")
    return bool(foe.intent)


# Carrying out


def _do_its_worst(threat: Threat, targets: tuple[Creature, ...]) -> None:
    foe = threat.foe
    if targets and foe.standing:
        run_script(Scope(foe, foe.site, targets, cause_of(foe)), threat.ploy.do)


def _attack(threat: Threat, target: Creature) -> None:
    """Unanswered, its first blow has advantage and the ploy's dice. Answered, it is plain and leaves an opening."""
    foe, ploy = threat.foe, threat.ploy
    first, *rest = _blows(foe, ploy)
    for _ in range(ploy.moves):
        advance(foe, target, first.reach)
    in_reach = [it for it in foe.run.standing if distance(foe, it) <= first.reach]
    victims = in_reach if ploy.attack == "sweep" else [stepped_in_for(target)] * (target in in_reach)
    is_foiled = all(intent.is_answered(ploy, it) for it in victims)
    if not victims:
        foe.run.tell("{Who's} {ploy} finds nobody.", "good", who=foe, ploy=ploy.name)
    elif ploy.tell:
        foe.run.tell(ploy.tell, who=foe, target=victims[0])
    for victim in victims:
        if not foe.able or not foe.is_foe:
            return
        if intent.is_answered(ploy, victim):
            strike(first, victim)
            continue
        roll = strike(first._replace(stand=first.stand.with_edge(ploy.name, 1), repeats=ploy.dice), victim)
        _do_its_worst(threat, (victim,) if roll and roll.won and victim.standing else ())
    if victims and ploy.attack != "sweep" and foe.is_foe:
        strike_all(foe, rest, victims[0])
    if is_foiled and not first.ranged:
        intent.leave_open(foe)


def _try_on(threat: Threat) -> None:
    """A ploy that needs no attack roll."""
    foe, ploy, target = threat.foe, threat.ploy, threat.target
    if ploy.tell:
        foe.run.tell(ploy.tell, who=foe, target=target)
    if ploy.fetches_help:
        alarm.fetch_help(foe)
    elif not threat.is_aimed:
        _do_its_worst(threat, tuple(allies_of(foe)) if ploy.at == "band" else (foe,))
    elif intent.is_answered(ploy, target):
        foe.run.tell("{Who} [is] ready for it.", "good", who=target)
        intent.leave_open(foe)
    else:
        _do_its_worst(threat, (target,))


def _victim_of(threat: Threat) -> Creature | None:
    """For an attack. One that was made ready on the spot is made even if its target has stepped away."""
    foe, ploy = threat.foe, threat.ploy
    if not _blows(foe, ploy):
        return None
    if threat.is_aimed and not ploy.moves:
        return threat.target
    party = [threat.target] if threat.is_aimed else foe.run.standing
    within = [it for it in party if _can_get_at(foe, ploy, it)]
    return Tactics(foe).victim(within) if within else None if ploy.moves else party[0]


def carry_out(foe: Creature, attempt: Callable[[Run, Action], None]) -> bool:
    """Do what it meant to. Returns False if that has come to nothing, so that it still has its turn."""
    threat, foe.intent = intent.threat_of(foe), ()
    if threat is None or not threat.target.standing or not foe.able:
        return False
    if threat.spell:
        try:
            attempt(foe.run, Action("cast", foe, other=threat.target, text=threat.spell))
        except Refusal:
            return False
        return True
    if not threat.ploy.attack:
        _try_on(threat)
    elif victim := _victim_of(threat):
        _attack(threat, victim)
    else:
        return False
    foe.used_power = threat.ploy is not intent.ploy_called(foe, RUSH)
    return True
