"""The one clock: passing time, and the timers that come due."""

from typing import assert_never

from rushlight.content.values import ROUNDS_PER_HOUR
from rushlight.referee import cues, encounters, party_upkeep
from rushlight.rules import alarm, barriers, conditions, dying, focus, light, morale, reaction, rest, wariness
from rushlight.rules.reins import is_spared, is_touch_and_go, takes_a_turn_down
from rushlight.rules.rest import wandering_interval
from rushlight.script.moments import hears_rounds, pass_a_round
from rushlight.script.running import Scope, run_script
from rushlight.script.tracing import trace
from rushlight.world import timers
from rushlight.world.creatures import Creature
from rushlight.world.places import Snare
from rushlight.world.run import Run, Unforeseeable
from rushlight.world.timers import (
    Comes,
    ComesRound,
    ConditionEnds,
    FireDies,
    FlameSinks,
    GlowFades,
    Hunger,
    Hungers,
    IllusionEnds,
    LosesPatience,
    PatrolMoves,
    Rallies,
    Recovers,
    ScriptedTimer,
    Timer,
    TrapResets,
    WanderingRoll,
)


def start_of_turn(creature: Creature) -> None:
    """What happens to a creature each round, in a fight or out of one."""
    run = creature.run
    for name, (_, _, site) in creature.conditions.items():
        if script := run.catalogues[site].conditions[name].each_round:
            is_felt = creature.standing and not is_spared(creature)
            run_script(Scope(creature, site, cause=f"being {name}"), script if is_felt else ())
    if creature.is_ours and not creature.dead:
        if creature.standing:
            focus.keep_focus(creature)
        elif takes_a_turn_down(creature):
            dying.take_turn_down(creature)


def _is_eventful(member: Creature) -> bool:
    """Whether their rounds must be played one by one."""
    if member.hp <= 0:
        return member.dying or dying.can_rally(member)
    if member.focus and not member.focus_sure:
        return True
    return bool(member.conditions) and any(kind.each_round for _, kind, _ in member.affected_by)


def _fire(run: Run, timer: Timer) -> None:
    match timer:
        case FlameSinks(flame):
            light.burn_down(flame)
        case GlowFades(bearer):
            light.fade(bearer)
        case ConditionEnds(affected):
            conditions.wear_off(affected)
        case ComesRound(sleeper):
            dying.wake(sleeper)
        case Recovers(creature):
            morale.recover(creature)
        case Rallies(creature):
            alarm.rally(creature)
        case Comes(creature):
            encounters.come_looking(run, creature)
        case LosesPatience(creature):
            wariness.lose_patience(creature)
        case Hungers(creature):
            reaction.hunger_again(creature)
        case FireDies(room):
            barriers.burn_out(room)
        case TrapResets(trap):
            if isinstance(trap, Snare) and trap.state == "sprung":
                trap.state = ""
        case Hunger():
            rest.feed_the_hungry(run)
        case IllusionEnds():
            run.illusion = ()
            run.tell("The illusion thins, and is gone.")
        case PatrolMoves(leader):
            encounters.patrol(run, leader)
        case WanderingRoll():
            run.schedule(wandering_interval(run), timer)
            encounters.roll_for_wanderers(run)
        case ScriptedTimer(name):
            written = run.adventure.file.timers[name]
            if written.repeat:
                run.schedule(written.after, timer)
            if run.tracing:
                trace(run, f"timers > {name}: runs")
            run_script(Scope(run.hero, run.site), written.do)
        case _:
            assert_never(timer)


def tick(run: Run, rounds: int) -> None:
    """Move the clock on, no further than the next timer, and fire what is due."""
    run.clock += rounds
    if run.room.spec.cold and not run.travelling:
        rest.feel_the_cold(run, rounds)
    while run.timers and run.timers[0][0] <= run.clock and not run.outcome:
        (_, what, about), run.timers = run.timers[0], run.timers[1:]
        _fire(run, timers.restored(run.ledger, what, about))
        light.notice_change(run, alarming=True)


def _suppose_time(run: Run, tending: bool) -> bool:
    """None passes for a supposed action, but the party knows that it would stop to give first aid."""
    if tending and any(member.dying for member in run.members):
        party_upkeep.tend_the_dying(run, hero_too=True)
        if any(member.dying for member in run.members):
            raise Unforeseeable
    return True


def pass_time(run: Run, rounds: int, steady: bool, is_scripted: bool = False) -> bool:
    """Let rounds go by outside a fight. Returns whether they all did: unless `steady`, new danger stops the clock.

    While anyone is dying only one goes by, unless the adventure has said how long it is to be.
    """
    if run.supposing:
        return _suppose_time(run, tending=steady and rounds > 1)
    end, alarms, hero_was_down = run.clock + rounds, len(run.alarms), run.hero.hp <= 0
    while run.clock < end and not run.outcome:
        members, is_heard, was_dying = run.members, hears_rounds(run), False
        if is_heard or any(map(_is_eventful, members)):
            was_dying = not is_scripted and is_touch_and_go(run)
            party_upkeep.tend_the_dying(run, hero_too=steady and rounds > 1)
            for member in members:
                start_of_turn(member)
            step = 1
        else:
            step = min(end, run.timers[0][0] if run.timers else end) - run.clock
            if run.room.spec.cold:
                step = min(step, *(ROUNDS_PER_HOUR - member.chill for member in members))
        tick(run, step)
        if is_heard and not run.outcome:
            pass_a_round(run)
        if was_dying and run.clock < end and is_touch_and_go(run):
            return False
        if not steady:
            cues.drain(run)
            if len(run.alarms) > alarms or encounters.is_threatened(run) or (hero_was_down and run.hero.standing):
                return False
    return not run.outcome
