"""Runs a fight's rounds, from one of the hero's turns to the next."""

from collections.abc import Callable

from rushlight.referee import clock, cues, monster_tactics, tactics
from rushlight.rules import initiative, morale
from rushlight.rules.reaction import as_one
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Monster
from rushlight.world.events import Refusal
from rushlight.world.run import FOES, Run

Attempt = Callable[[Run, Action], None]
MOST_ACTIONS = 4  # in one companion's turn: a free one, a quick one, and one that ends it


def begin(run: Run, picked_by_party: bool = False) -> None:
    surprised = run.fight.surprised
    for foe in run.foes:
        foe.met = True
    if surprised == "foes":
        run.tell("You catch {foes} off guard.", "good", foes=as_one(run.foes))
        for foe in run.foes:
            foe.alert = "alert"  # the first blow wakes them, and that needs no telling
    elif picked_by_party:
        run.tell("{Foes} see[s] what is coming, and fight[s] back.", "bad", foes=as_one(run.foes))
    else:
        run.tell("{Foes} attack[s]!", "bad", foes=as_one(run.foes))
    run.alarms.append("a fight has begun")
    initiative.begin(run)
    run.cue("remark", "fight")
    run.tip("fight")


def whose_turn(run: Run) -> str:
    return run.fight.order[run.fight.index]


def bid(run: Run, order: Action) -> None:
    """Keep an order for the companion's next turn."""
    things = (thing.id if thing else "" for thing in (order.thing, order.other))
    order.actor.bidden = (order.verb, *things, order.text, order.number, order.manner)
    run.tell("{Who} nod[s], and will do it next turn.", who=order.actor)


def _companion_turn(run: Run, member: Character, attempt: Attempt) -> None:
    for _ in range(MOST_ACTIONS):
        if not run.fight.on or run.fight.acted or not member.able or not run.foes:
            return
        ordered = tactics.order_given(run, member)
        for choice in [ordered] if ordered else tactics.choices(run, member):
            try:
                attempt(run, choice)
                break
            except Refusal as refusal:
                if ordered:
                    run.events.append(refusal.told._replace(tone=""))
        else:
            if not ordered:
                return


def _foes_turn(run: Run) -> None:
    """One that has died or run by the time its turn comes does not act."""
    for foe in run.foes if run.fight.surprised != "foes" else ():
        if run.fight.on and foe.aware and foe in run.foes and run.standing:
            clock.start_of_turn(foe)
            monster_tactics.take_turn(run, foe)


def _is_over(run: Run) -> bool:
    """Foes leave the fallen alone, and go back to their business when nobody stands."""
    foes = [foe for foe in run.foes if foe.aware]
    if foes and run.standing:
        return False
    if foes:
        run.tell("{Foes} lose[s] interest in the fallen.", foes=as_one(foes))
        for foe in foes:
            foe.aware, foe.alert = False, "distracted"
    elif run.standing:
        run.tell("The fight is over.", "good")
        if any(it.dead or it.beaten for key in run.fight.mustered if isinstance(it := run.ledger[key], Monster)):
            run.cue("remark", "victory")
    initiative.end(run, holds_the_room=not foes)
    run.alarms.append("the fight is over")
    clock.tick(run, 1)
    return True


def _next_turn(run: Run) -> None:
    fight = run.fight
    fight.started_turn = fight.moved = fight.acted = False
    fight.index = (fight.index + 1) % len(fight.order)
    if fight.index == 0:
        fight.surprised = ""
        fight.order += tuple(key for key in run.party if key not in fight.order)
        fight.mustered += tuple(key for key in run.party if key not in fight.mustered)
        for member in run.members:
            member.attackers = ()
        clock.tick(run, 1)


def play_on(run: Run, attempt: Attempt, until: Character | None = None) -> None:
    """Play turns until the hero, or the character named, has a choice to make, or the fight is over."""
    fight = run.fight
    while True:
        cues.drain(run)
        if not fight.on or run.outcome or _is_over(run):
            return
        initiative.muster(run)
        turn = whose_turn(run)
        if turn == FOES:
            _foes_turn(run)
        elif turn in run.party and fight.surprised != "party" and not fight.acted:
            member: Character = run.ledger[turn]
            if not fight.started_turn:
                fight.started_turn = True
                clock.start_of_turn(member)
                morale.each_round(member)
                continue
            if member.is_hero or member is until:
                return
            _companion_turn(run, member, attempt)
            fight.acted = fight.on
            continue
        if fight.on:
            _next_turn(run)
