"""Carries out one action, for any creature: its triggers, its handler's steps, and its time."""

from rushlight.actions.base.services import do_it_there, is_offered_elsewhere
from rushlight.actions.dungeon.searching import find_plainly, plainly_found
from rushlight.actions.handler import Cost, Engage, Handler, Spend, Steps, Unanswered
from rushlight.actions.implicit import Thwarted, tidy_up
from rushlight.actions.registry import handlers
from rushlight.actions.rulings.cases import case_for
from rushlight.actions.rulings.ruling import rule_on
from rushlight.actions.trigger_gate import Answered, offer_to_catch_alls, offer_to_triggers
from rushlight.content.verbs import Trait
from rushlight.referee import clock, cues, endings, fights
from rushlight.referee.controllers.standing_orders import give_order
from rushlight.referee.encounters import is_threatened
from rushlight.rules import initiative, light
from rushlight.rules.knowledge import door_worked_by
from rushlight.rules.ranks import is_the_sneak
from rushlight.world.action import Action, is_borrowed
from rushlight.world.creatures import Creature
from rushlight.world.cues import Arrival
from rushlight.world.events import Refusal, Tip, Traced, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import keeper_of
from rushlight.world.run import Run

MOST_NESTED = 12


class ComesToNothing(Exception):
    """A supposed action would get only a stock reply."""


def attempt(run: Run, act: Action, depth: int = 0, is_the_deed: bool = True) -> None:
    """Do one action. A refusal takes back all that it had begun, and leaves only a tip and any trace.

    It `is_the_deed` unless it is only a step towards another, such as opening a door to go through.
    """
    before = run.checkpoint()
    try:
        if is_the_deed and not act.has(Trait.REDIRECTS) and offer_to_catch_alls(run, act) is Answered.INSTEAD:
            _spend(act.actor, 0 if act.has(Trait.GLANCE) else 1)
        else:
            _do(run, act, depth)
    except Refusal:
        told = run.events[before.events :]
        run.roll_back(before)
        run.events.extend([it for it in told if type(it) is Traced] + [it for it in told if type(it) is Tip][:1])
        raise


def _do(run: Run, act: Action, depth: int) -> None:
    if depth > MOST_NESTED:
        raise Refusal("You can see no way to do that.")
    _refuse_what_is_shut_away(act)
    if run.site == run.home and is_offered_elsewhere(run, act):
        _follow(run, act, do_it_there(run, act), depth)
        return
    answered = offer_to_triggers(run, act)
    if answered is Answered.INSTEAD:
        _spend(act.actor, 0 if act.has(Trait.GLANCE) else 1)
        return
    _refuse_what_another_holds(act)
    if secrets := plainly_found(run, act):
        _follow(run, act, find_plainly(run, act, secrets), depth)
        return
    if answered is Answered.NOT and run.room.has_telltales and (door := door_worked_by(run, act)):
        _do(run, act.as_("open", door), depth + 1)
        return
    handler = None if is_borrowed(act) else handlers().get(act.verb)
    before = run.checkpoint()
    try:
        if handler:
            _follow_the_rules(run, act, handler, depth)
        elif answered is Answered.AND_GOES_ON:
            _spend(act.actor, 1)
        else:
            raise Unanswered
    except (Unruled, Unanswered) as gap:
        run.roll_back(before)
        if answered is Answered.NOT and (case := case_for(act)):
            _follow_the_rules(run, act, Handler((), lambda run, act: rule_on(run, case), Cost.FREE, False), depth)
        elif isinstance(gap, Unruled):
            raise
        elif run.supposing:
            raise ComesToNothing from None
        else:
            gap.come_to_nothing(act)


def _refuse_what_is_shut_away(act: Action) -> None:
    """It can be seen, as in a cage, and no more."""
    for thing in (act.thing, act.other):
        if type(thing) is Item and (container := thing.shut_in) and not act.has(Trait.HANDS_OFF):
            raise Refusal("{Container} [is] shut. Open it first.", container=container)


def _refuse_what_another_holds(act: Action) -> None:
    for thing in (act.thing, act.other):
        keeper = keeper_of(thing)
        if keeper and keeper is not act.actor and not act.has(Trait.ON_OTHERS_THINGS):
            ways = "ask for it, or steal it" if keeper.speaks else "steal it"
            raise Refusal("{Who} [has] {item}. You could {ways}.", who=keeper, item=thing, ways=ways)


def _follow_the_rules(run: Run, act: Action, handler: Handler, depth: int) -> None:
    fight, was_fighting = run.fight, run.fight.on
    try:
        steps = handler.carry_out(run, act)
        had_turn = steps is None or _follow(run, act, steps, depth)
    except Thwarted:
        tidy_up(run)
        _spend(act.actor, 1)  # as for any trigger that answers in an action's place
        return
    if handler.cost is Cost.FREE or (was_fighting and not fight.on):
        return
    if handler.cost is Cost.TURN and fight.on:
        if had_turn:
            fight.use_action(act.actor)
    elif not fight.has_acted(act.actor):
        _spend(act.actor, 1)


def _follow(run: Run, act: Action, steps: Steps, depth: int) -> bool:
    """Take a handler through its steps. Returns False if a fight began and the actor's turn never came."""
    had_turn = True
    try:
        step = next(steps)
        while True:
            if isinstance(step, Spend):
                step = steps.send(_spend(act.actor, step.rounds, step.steady))
            elif isinstance(step, Engage):
                had_turn = _engage(run, act)
                step = steps.send(had_turn)
            else:
                try:
                    is_safe = _do_as_a_step(run, act, step, depth + 1)
                except Refusal as refusal:
                    step = steps.throw(refusal)
                else:
                    step = steps.send(is_safe)
    except StopIteration:
        return had_turn


def _do_as_a_step(run: Run, act: Action, step: Action, depth: int) -> bool:
    """Do an action that another needs, and say whether it is safe for that one to go on."""
    alarms, actor = len(run.alarms), act.actor
    attempt(run, step, depth, is_the_deed=act.has(Trait.REDIRECTS))
    cues.drain(run)
    if not run.outcome and not run.ending:
        endings.watch_for_ending(run)
    if run.outcome or not actor.able:
        return False
    if run.fight.on:
        return not run.fight.has_acted(actor)
    return len(run.alarms) == alarms and not is_threatened(run)


def _pass_time(run: Run, rounds: int, steady: bool) -> bool:
    """A spell held on setting out is still held on arriving, or no veil would outlast the walk's twenty checks."""
    if steady and run.cues and run.is_cued(Arrival) and any(member.focus for member in run.members):
        cues.drain(run)
        run.arrived += rounds
    return clock.pass_time(run, rounds, steady)


def _spend(actor: Creature, rounds: int, steady: bool = True) -> bool:
    """Take time, and say whether the actor can go on."""
    run = actor.run
    light.notice_change(run)
    if not run.fight.on:
        return _pass_time(run, rounds, steady)
    if rounds > 1:
        raise Refusal("There is no time for that in a fight.")
    if rounds:  # a quick act takes the place of the move
        run.fight.use_move(actor)
    return not run.fight.has_acted(actor)


def _were_too_quick(run: Run, hp: dict[Creature, int]) -> bool:
    """Whether the foes' first turn has left something to answer before their second."""
    return any(foe.intent for foe in run.foes) or any(it.at_half_hp and it.hp < had for it, had in hp.items())


def _engage(run: Run, act: Action) -> bool:
    if run.fight.on:
        initiative.muster(run)
        return True
    fights.begin(run, picked_by_party=True)
    if is_the_sneak(act.actor):
        cues.drain(run)
        return run.fight.on and act.actor.able
    hp = {member: member.hp for member in run.members}
    fights.play_on(run, attempt, until=act.actor)
    if not run.fight.on or not act.actor.able:
        return False
    has_the_turn = fights.whose_turn(run) == act.actor.id
    if act.actor.is_hero and run.applies("reins") and _were_too_quick(run, hp):
        run.tell("(Your call: they were quicker, and it is still your turn.)", "call")
        return False
    if not has_the_turn and not act.actor.is_hero:
        give_order(act)  # the hero's turn has come first
    return has_the_turn
