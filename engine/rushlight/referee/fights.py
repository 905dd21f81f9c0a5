"""Runs a fight's rounds, from one of the hero's turns to the next."""

from collections.abc import Callable

from rushlight.content.happenings import Moment
from rushlight.referee import clock, cues, party_upkeep, ploys
from rushlight.referee.controllers.controller import Controller
from rushlight.referee.controllers.standing_orders import StandingOrders
from rushlight.referee.controllers.tactics import Tactics
from rushlight.rules import alarm, conditions, initiative, intent, monsters, morale
from rushlight.rules.checks import save
from rushlight.rules.reaction import as_one
from rushlight.rules.reins import is_spared
from rushlight.rules.sides import enemies_of, fighters, is_brawling
from rushlight.rules.voices import remark
from rushlight.rules.wariness import seize_the_chance
from rushlight.script.moments import pass_a_round
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.cues import Happening, Remark
from rushlight.world.events import Refusal, Round
from rushlight.world.facts import is_heard
from rushlight.world.fight import FOES
from rushlight.world.run import Run

Attempt = Callable[[Run, Action], None]
MOST_ACTIONS = 4  # in one turn: a free one, a quick one, and one that ends it
CRUSHED = "crushed"


def begin(run: Run, picked_by_party: bool = False) -> None:
    seize_the_chance(run)
    for stranger in fighters(run):
        stranger.met = True
    if not run.foes:
        run.tell("{Bands} fall[s] on each other.", bands=as_one(fighters(run)))
    elif run.fight.surprised == "foes":
        run.tell("You catch {foes} off guard.", "good", foes=as_one(run.foes))
        for foe in run.foes:
            foe.alert = "alert"  # the first blow wakes them, and that needs no telling
    elif picked_by_party:
        run.tell("{Foes} see[s] what is coming, and fight[s] back.", "bad", foes=as_one(run.foes))
    else:
        run.tell("{Foes} attack[s]!", "bad", foes=as_one(run.foes))
    run.alarms.append("a fight has begun")
    remark(run, "fight")
    run.events.append(Round())
    run.fight.sudden = not picked_by_party and run.hero.able and run.applies("intent")
    initiative.begin(run)
    run.tip("fight")


def whose_turn(run: Run) -> str:
    return run.fight.order[run.fight.index]


def _start_turn(creature: Creature) -> None:
    clock.start_of_turn(creature)
    if intent.WIDE_OPEN in creature.conditions:
        conditions.cure(creature, intent.WIDE_OPEN)
    regrowth = creature.spec.regenerates
    if regrowth and not creature.seared and 0 < creature.hp < creature.max_hp:
        creature.hp = min(creature.max_hp, creature.hp + regrowth)
        creature.run.tell("{Who's} wounds are closing.", "good" if creature.is_ours else "bad", who=creature)
    morale.each_round(creature)


def _do_best(controller: Controller, attempt: Attempt) -> bool:
    """Do the first of a controller's choices that is not refused, and say whether there was one."""
    while act := controller.choose():
        try:
            attempt(controller.run, act)
        except Refusal as refusal:
            controller.hear_refusal(act, refusal)
        else:
            return True
    return False


def _take_turn(creature: Creature, attempt: Attempt) -> None:
    """For anyone but the hero, whose controller is at the keyboard. An order outlasts the walk to it."""
    fight, order = creature.run.fight, creature.bidden
    if order:
        fight.fell_short = ""
    controller = StandingOrders if creature.is_ours else Tactics
    for _ in range(MOST_ACTIONS):
        has_work = creature.bidden or enemies_of(creature)
        if not fight.on or fight.has_acted(creature) or not creature.able or not has_work:
            break
        if not _do_best(controller(creature), attempt):
            break
    if order and fight.on and fight.fell_short == creature.id and creature.able:
        creature.bidden = order
    fight.use_action(creature)


def _is_taken_in(run: Run, foe: Creature) -> bool:
    """Whether it wastes its turn on the party's illusion."""
    if run.illusion != (run.room_id, "") or not foe.is_foe or not foe.able or not run.standing or save(foe, "wis"):
        return False
    run.tell("{Who} lash[es] out at the illusion.", "good", who=foe)
    return True


def _holds_off(stranger: Creature) -> bool:
    """Whether it spends its turn in getting ready, as foes do until the player has had a say."""
    run = stranger.run
    if not stranger.is_foe or not run.standing:
        return False
    if run.fight.sudden and run.fight.surprised != "party":
        return bool(stranger.intent) or ploys.declare(stranger, is_opening=True)
    return is_spared(run.standing[0])


def _strangers_turn(run: Run, attempt: Attempt) -> None:
    """One that has died or run by the time its turn comes does not act. Then each shows what it will do next."""
    for stranger in fighters(run):
        if run.is_cued(Happening) and is_heard(run, Moment.HURT, Moment.HALF_HP):
            cues.drain(run)  # a wound is answered before the next blow falls
        if run.fight.on and stranger.aware and enemies_of(stranger):
            _start_turn(stranger)
            if _is_taken_in(run, stranger) or _holds_off(stranger):
                continue
            if not (stranger.intent and ploys.carry_out(stranger, attempt)):
                _take_turn(stranger, attempt)
    if not run.fight.on:
        return
    if run.foes and run.standing and is_spared(run.standing[0]):
        run.tell("{Foes} turn[s] on {last}, the last one standing.", "bad", foes=as_one(run.foes), last=run.standing[0])
    for member in run.members:
        if member.braced:
            member.braced = False
    for foe in run.foes:
        ploys.declare(foe)


def _is_over(run: Run) -> bool:
    has_foes = any(foe.aware for foe in run.foes) and bool(run.standing)
    return not has_foes and not is_brawling(run)


def _end(run: Run) -> None:
    """Foes leave the fallen alone, and go back to their business when nobody stands."""
    victors = [foe for foe in run.foes if foe.aware]
    if victors:
        run.tell("{Foes} lose[s] interest in the fallen.", foes=as_one(victors))
        for foe in victors:
            foe.aware, foe.alert = False, "distracted"
        monsters.go_back_to_posts(run.room)
    elif run.standing:
        run.tell("The fight is over.", "good")
        mustered: list[Creature] = [run.ledger[key] for key in run.fight.mustered]
        if any(it.dead or it.beaten for it in mustered if not it.is_ours):
            run.cue(Remark("victory"))
    to_pick_up = [] if victors else [(member, key) for member in run.standing for key in member.set_down]
    initiative.end(run)
    for member in run.members:
        conditions.cure(member, CRUSHED)  # nothing is holding on any more
    for member, key in to_pick_up:
        party_upkeep.pick_up_again(member, run.ledger[key])
    run.alarms.append("the fight is over")
    clock.tick(run, 1)


def _next_turn(run: Run) -> None:
    fight = run.fight
    fight.started_turn = False
    fight.index = (fight.index + 1) % len(fight.order)
    if fight.index > 0:
        return
    fight.surprised, fight.moved, fight.acted = "", (), ()
    fight.order += tuple(key for key in run.party if key not in fight.order)
    fight.mustered += tuple(key for key in run.party if key not in fight.mustered)
    for key in fight.mustered:
        run.ledger[key].attackers = ()
    fight.round += 1
    clock.tick(run, 1)
    pass_a_round(run)
    if fight.on and fight.round % run.rules.numbers.din_every == 0:
        alarm.spread(run)


def _member_to_act(run: Run) -> Creature | None:
    """The one of the party whose turn it is, if they still have it to take."""
    key = whose_turn(run)
    if key not in run.party or run.fight.surprised == "party" or key in run.fight.acted:
        return None
    member: Creature = run.ledger[key]
    return member


def play_on(run: Run, attempt: Attempt, until: Creature | None = None) -> None:
    """Play turns until the hero, or the companion named, has a choice to make, or the fight is over."""
    fight = run.fight
    while True:
        cues.drain(run)
        if not fight.on or run.outcome:
            return
        if _is_over(run):
            _end(run)
            return
        initiative.muster(run)
        member = _member_to_act(run)
        if member is None:
            if whose_turn(run) == FOES and fight.surprised != "foes":
                _strangers_turn(run, attempt)
            if fight.on:
                _next_turn(run)
        elif not fight.started_turn:
            fight.started_turn = True
            _start_turn(member)
        elif member.is_hero or member is until:
            if fight.sudden:
                fight.sudden = False
            return
        else:
            _take_turn(member, attempt)
