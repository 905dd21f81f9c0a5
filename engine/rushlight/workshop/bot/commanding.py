"""The careful bot as a captain: where the party stands, whom it goes for, and how it answers what is coming."""

from collections.abc import Iterator

from rushlight.actions.rulings.cases import case_for, pinned_in
from rushlight.content.rulings import Ruling
from rushlight.content.values import CLOSE
from rushlight.rules import intent, ranks
from rushlight.rules.intent import Threat
from rushlight.rules.pieces import scenery_here
from rushlight.rules.positions import distance, speed
from rushlight.workshop.bot.peril import WORTH_A_WORD
from rushlight.workshop.bot.player import Player
from rushlight.workshop.bot.styles import Tactic
from rushlight.world.action import STEPPING_BACK, Action
from rushlight.world.blows import attacks_of
from rushlight.world.creatures import Creature

LONGEST_SIEGE = 3  # rounds in a doorway with nobody coming


def _will_come(foe: Creature) -> bool:
    """Whether it has to, to do any harm."""
    return bool(attacks_of(foe) and speed(foe)) and not (foe.spec.shoots or foe.spells or foe.spec.tether)


def _would_swamp(comers: list[Creature], foes: list[Creature]) -> bool:
    run = foes[0].run
    is_too_late = any(it.at_half_hp and ranks.is_engaged(it) for it in run.standing)
    return len(comers) > max(run.rules.numbers.abreast, len(foes) // 2) and not (ranks.is_narrow(run) or is_too_late)


def _ground(player: Player, foes: list[Creature]) -> Iterator[Action]:
    run, fight = player.run, player.run.fight
    comers = [foe for foe in foes if _will_come(foe)]
    if fight.holding:
        is_idle = not any(map(ranks.is_engaged, run.standing))
        if is_idle and player.may_try("idle", run.clock):
            player.tries["besieged", run.clock - fight.round] += 1
        if is_idle and (not comers or player.tries["besieged", run.clock - fight.round] > LONGEST_SIEGE):
            yield Action("approach", next(iter(ranks.vanguard(run)), run.standing[0]))
    elif _would_swamp(comers, foes) and player.may_try("door", run.room, run.clock - fight.round):
        yield Action("hold door", run.hero)


def _mark(player: Player, foes: list[Creature]) -> Iterator[Action]:
    """One whose ploy a wound would spoil, or else a leader, or else the one that is nearest to falling."""
    run = player.run
    spoilable = [it.foe for it in intent.threats(run) if "wound" in it.ploy.answers and player.uses(Tactic.ANSWERS)]
    reachable = [it for it in foes if any(not ranks.why_out_of_reach(one, it, CLOSE) for one in run.standing)]
    mark = max(
        reachable if len(foes) > 1 else (),
        key=lambda it: (it in spoilable, ranks.is_engaged(it), it.at_half_hp, it.leader, it.wounds != "unhurt"),
        default=None,
    )
    if mark and mark.id != run.fight.mark:
        yield Action("gang up", run.hero, mark)


def _reliefs(player: Player) -> Iterator[Action]:
    """The badly hurt change places with the hale, if there are enough of those to hold the front."""
    run = player.run
    hale = [it for it in run.standing if not it.at_half_hp and not ranks.is_frail(it)]
    for member in run.standing:
        is_spent = (
            member.at_half_hp and len(hale) >= (2 if ranks.is_narrow(run) else 1) and 3 * member.hp <= member.max_hp + 3
        )
        if is_spent and not ranks.keeps_back(member):
            yield Action("take rear", member)
        elif not is_spent and member.rank == "rear" and not ranks.is_frail(member):
            yield Action("take front", member)


def _at_risk(threat: Threat) -> list[Creature]:
    run = threat.foe.run
    if threat.ploy.attack == "sweep":
        return [it for it in run.standing if distance(it, threat.foe) <= CLOSE]
    if threat.is_aimed:
        return [threat.target] * threat.target.standing
    is_met = any(map(ranks.is_engaged, run.standing))
    return ranks.front_rank(run.standing) if threat.ploy.attack and not is_met else []


def _answer(threat: Threat, member: Creature) -> Action | None:
    """What one who is at risk can do about it."""
    run, ploy = member.run, threat.ploy
    if intent.is_answered(ploy, member) or not member.able:
        return None
    if ploy.attack and not ploy.moves:
        return Action("withdraw", member) if distance(member, threat.foe) <= CLOSE else None
    if "cover" in ploy.answers and run.room.spec.cover and not ranks.is_engaged(member):
        return Action("hide", member)
    if "brace" in ploy.answers or ("shield" in ploy.answers and intent.has_a_shield(member)):
        return Action("stand firm", member)
    return None


def _answers(player: Player) -> Iterator[Action]:
    """One who can shelter the rest does, when more than one would have to brace."""
    run = player.run
    if not player.uses(Tactic.ANSWERS):
        return
    threats = [it for it in intent.threats(run) if it.foe.wounds != "near death"]
    answers = [act for threat in threats for it in _at_risk(threat) if (act := _answer(threat, it))]
    shelterer = next((it for it in run.standing if it.able and it.has_knack("shelter") and not it.braced), None)
    shielded = {it.actor for it in answers if it.verb == "stand firm"}
    is_exposed = any(
        "shield" in it.ploy.answers and it.spell and not intent.is_answered(it.ploy, it.target) for it in threats
    )
    is_worth_it = len(shielded) > 1 or (bool(shielded) and shelterer not in ranks.front_rank(run.standing))
    if shelterer and (is_exposed or (is_worth_it and any(map(ranks.is_engaged, run.standing)))):
        yield Action("stand firm", shelterer)
    yield from answers
    if run.fight.holding and not any(map(ranks.is_engaged, run.standing)):  # there is nothing better to do
        yield from (Action("stand firm", it) for it in ranks.vanguard(run) if not it.braced and not it.is_hero)


def orders(player: Player, foes: list[Creature]) -> Iterator[Action]:
    """Those that cost the hero no action. Each is given once in a round."""
    run = player.run
    sources = (
        (Tactic.DOORWAY, _ground(player, foes)),
        (Tactic.RANKS, _reliefs(player)),
        (Tactic.FOCUS, _mark(player, foes)),
        (Tactic.ANSWERS, (it for it in _answers(player) if not it.actor.is_hero and not it.actor.bidden)),
    )
    for tactic, wanted in sources:
        for order in wanted if player.uses(tactic) else ():
            if player.may_try("order", order.verb, order.actor, run.clock):
                yield order


def heros_answer(player: Player) -> Iterator[Action]:
    """A step back can wait until after a blow, if the hero has not yet moved."""
    return (it for it in _answers(player) if it.actor.is_hero and it.verb != "withdraw")


def with_any_step_back(player: Player, act: Action) -> Action:
    """After a blow on the spot, if something is coming that a step would avoid."""
    must_step = any(it.actor.is_hero and it.verb == "withdraw" for it in _answers(player))
    return act._replace(manner=(STEPPING_BACK,)) if must_step and act.verb in ("attack", "cast") else act


def stunts(player: Player, danger: int) -> Iterator[Action]:
    """A trip for a ploy that nothing else answers, and whatever the room has that can be brought down on a foe."""
    run, hero = player.run, player.run.hero
    if not player.uses(Tactic.STUNTS) or danger < WORTH_A_WORD:
        return
    for threat in intent.threats(run):
        is_unanswerable = not threat.ploy.answers and not threat.ploy.attack
        if is_unanswerable and distance(hero, threat.foe) <= CLOSE and "trip" not in threat.foe.tricks_seen:
            yield Action("trip", hero, threat.foe)
    if not player.may_try("look for a stunt", run.room, run.arrived):
        return
    foe = max(run.foes, key=lambda it: it.stats.hit_dice)
    for piece in scenery_here(hero):
        for act in (Action("topple", hero, piece.thing, foe), Action("push", hero, foe, piece.thing)):
            case = case_for(act) if piece.meets(("tall or hanging or round or drop or burning",)) else None
            if case and not case.is_a_no and not pinned_in(case) and _does_two_dice(case.row):
                yield act


def _does_two_dice(row: Ruling) -> bool:
    harms = filter(None, (step.value_of("damage") for step in row.success.do))
    return any(harm.dice.bounds[0] > 1 for harm in harms)
