"""Carries out actions: their triggers, their steps, their time, and whatever follows from them."""

from collections.abc import Callable
from operator import itemgetter

from rushlight.actions.fighting import likeliest_foe
from rushlight.actions.handler import Cost, Engage, Spend, Steps
from rushlight.actions.registry import handlers
from rushlight.content.verbs import Trait, verb_table
from rushlight.referee import clock, cues, endings, fights, replies, tactics, tips
from rushlight.referee.encounters import is_threatened, sniff_for_poison
from rushlight.rules import initiative, items, light
from rushlight.script.running import Runaway
from rushlight.script.triggers import find_answer, run_answer
from rushlight.world.action import Action, is_borrowed
from rushlight.world.events import Refusal, Tip
from rushlight.world.perception import keeper_of
from rushlight.world.run import Run
from rushlight.world.sight import clarity

MOST_NESTED = 12
FIELD_WRITTEN = itemgetter(1)  # of a line of the ledger's log


def attempt(run: Run, act: Action, depth: int = 0) -> None:
    """Do one action. A refusal takes back all that it had begun: no time passes and no dice are used."""
    mark, events, pending, alarms = len(run.log), len(run.events), run.cues[:], len(run.alarms)
    noted = run.noted_clarity
    try:
        _do(run, act, depth)
    except Refusal:
        run.note_clarity(noted)
        run.ledger.roll_back(mark)
        run.events[events:] = [event for event in run.events[events:] if type(event) is Tip][:1]
        run.cues[:] = pending
        del run.alarms[alarms:]
        raise


def _do(run: Run, act: Action, depth: int) -> None:
    if depth > MOST_NESTED:
        raise Refusal("You can see no way to do that.")
    handler = handlers().get(act.verb)
    if answer := None if handler and handler.asks_triggers else find_answer(run, act):
        room = run.room_id
        run_answer(run, act, answer)
        gone = act.thing is not None and getattr(act.thing, "count", 1) == 0
        if not answer.entry.continue_ or run.outcome or run.room_id != room or gone or not act.actor.able:
            _spend(run, Spend(not act.has(Trait.GLANCE), steady=True))
            return
    _do_usual(run, act, depth, answered=answer is not None)


def _do_usual(run: Run, act: Action, depth: int, answered: bool) -> None:
    for thing in (act.thing, act.other):
        if (keeper := keeper_of(thing)) and not act.has(Trait.ON_OTHERS_THINGS):
            ways = "ask for it, or steal it" if keeper.speaks else "steal it"
            raise Refusal("{Who} [has] {item}. You could {ways}.", who=keeper, item=thing, ways=ways)
    if act.verb not in handlers() or is_borrowed(act):
        verb = verb_table().get(act.verb)
        reply = verb and ((verb.reply if act.thing else "") or verb.alone)
        if not answered and not act.actor.is_hero and (reply or "").startswith("You"):
            run.tell("{Actor} tr[y|ies], and nothing comes of it.", actor=act.actor)
        elif not answered:
            run.tell(reply or "Nothing comes of it.", thing=act.thing or "")
        _spend(run, Spend(answered, steady=True))
        return
    handler, cost = handlers()[act.verb].carry_out, handlers()[act.verb].cost
    fighting = run.fight.on
    finished = (steps := handler(run, act)) is None or _follow(run, act, steps, depth)
    if cost is Cost.FREE or (fighting and not run.fight.on):
        return
    if cost is Cost.TURN and run.fight.on:
        run.fight.acted = run.fight.acted or finished
    elif not run.fight.acted:
        _spend(run, Spend(1, steady=True))


def _follow(run: Run, act: Action, steps: Steps, depth: int) -> bool:
    """Take a handler through its steps. Returns False if a fight began and the actor's turn never came."""
    had_turn = True
    try:
        step = next(steps)
        while True:
            if type(step) is Spend:
                step = steps.send(_spend(run, step))
            elif type(step) is Engage:
                had_turn = _engage(run, act)
                step = steps.send(had_turn)
            else:
                assert type(step) is Action
                alarms = len(run.alarms)
                try:
                    attempt(run, step, depth + 1)
                except Refusal as refusal:
                    step = steps.throw(refusal)
                    continue
                cues.drain(run)
                if not run.outcome and not run.ending:
                    endings.watch_for_ending(run)
                calm = not run.fight.acted if run.fight.on else len(run.alarms) == alarms and not is_threatened(run)
                step = steps.send(calm and act.actor.able and not run.outcome)
    except StopIteration:
        return had_turn


def _pass_time(run: Run, spend: Spend) -> bool:
    """A spell held on setting out is still held on arriving, or no veil would outlast the walk's twenty checks."""
    arriving = bool(run.cues) and any(cue.happening == "arrive" for cue in run.cues)
    if not (arriving and spend.steady and any(member.focus for member in run.members)):
        return clock.pass_time(run, spend.rounds, spend.steady)
    cues.drain(run)
    run.arrived += spend.rounds
    return clock.pass_time(run, spend.rounds, steady=True)


def _spend(run: Run, spend: Spend) -> bool:
    light.notice_change(run)
    fight = run.fight
    if not fight.on:
        return _pass_time(run, spend)
    if spend.rounds > 1:
        raise Refusal("There is no time for that in a fight.")
    if spend.rounds:  # a quick act takes the place of the move, or else of the action
        fight.acted, fight.moved = fight.acted or fight.moved, True
    return not fight.acted


def _engage(run: Run, act: Action) -> bool:
    if run.fight.on:
        initiative.muster(run)
        return True
    fights.begin(run, picked_by_party=True)
    fights.play_on(run, attempt, until=act.actor)
    if not run.fight.on or not act.actor.able:
        return False
    if fights.whose_turn(run) != act.actor.id and not act.actor.is_hero:
        fights.bid(run, act)  # the hero's turn has come first
    return fights.whose_turn(run) == act.actor.id


def settle(run: Run) -> None:
    """Follow up an action until there is nothing left to happen before the player's next choice."""
    for _ in range(cues.MOST_CUES + len(run.cues)):
        cues.drain(run)
        if not run.outcome and not run.ending:
            endings.watch_for_ending(run)
        if run.ending and run.home and not run.outcome:
            run.ending = ""
            attempt(run, Action("go home", run.hero))
        elif run.outcome:
            break
        elif run.fight.on or is_threatened(run):
            if not run.fight.on:
                fights.begin(run)
            fights.play_on(run, attempt)
            if run.fight.on and not run.outcome and not endings.watch_for_ending(run):
                run.cues.clear()  # no long time passes in a fight
                break
        elif run.cues:
            clock.pass_time(run, run.cues.pop(0).subject, steady=True)
        else:
            break
    else:
        raise Runaway
    if run.log and not run.outcome:
        sniff_for_poison(run)
    if not run.fight.on:
        run.fight.surprised = ""
    for member in run.members if "use" in map(FIELD_WRITTEN, run.log) else ():
        items.shed_excess(member)


def perform(run: Run, act: Action) -> None:
    """Do what the player asked, and play on until they must choose again. Raises Refusal if it can't be done."""
    hero, actor = run.hero, act.actor
    if run.outcome and not act.has(Trait.AFTER_THE_END):
        raise Refusal("This run is over. You can restart or quit, or undo unless it is ironman.")
    if not hero.able and not act.has(Trait.WHILE_DOWN):
        state = "dying" if hero.dying else "unconscious" if not hero.standing else "unable to move"
        raise Refusal("You are {state}. You can only wait.", state=state)
    if actor is not hero and not actor.able:
        raise Refusal("{Who} [is] in no state to take orders.", who=actor)
    if actor is not hero and act.has(Trait.HERO_ONLY):
        raise Refusal("The party stays together, so that is for you to do.")
    mark = len(run.log)
    play_out(run, lambda: _begin(run, act))
    replies.break_the_silence(run, mark)
    replies.explain_the_roll(run, act)


def _needs_a_turn(run: Run, act: Action) -> bool:
    """A verb with no rules of its own takes no time, unless the adventure answers it."""
    if act.has(Trait.AT_ONCE) or act.has(Trait.GLANCE):
        return False
    return act.verb in handlers() or find_answer(run, act) is not None


def _begin(run: Run, act: Action) -> None:
    if act.verb == "fight":
        _fight(run, act)
    elif run.fight.on and not act.actor.is_hero and _needs_a_turn(run, act):
        fights.bid(run, act)
    else:
        attempt(run, act)


def _runs_its_course(run: Run, deed: Callable[[], None]) -> bool:
    try:
        deed()
        settle(run)
    except Runaway:
        run.cues.clear()
        return False
    return True


def play_out(run: Run, deed: Callable[[], None]) -> None:
    """Do something, and all that follows from it."""
    if run.room_id:
        run.note_clarity(clarity(run))
    if not _runs_its_course(run, deed):
        run.alarms.append("the adventure's triggers loop")
        run.tell(
            "This adventure's triggers set each other off in a loop, so they were stopped. Tell its author.", "bad"
        )
        _runs_its_course(run, lambda: None)  # a fight must still come round to the hero's turn, or end
    if run.outcome and not run.ending:
        endings.mourn(run)
    tips.drop_stale(run)


def _fight(run: Run, act: Action) -> None:
    """Play the hero's turns too, until there is a decision to make."""
    if not run.fight.on and not run.hero.able:
        attempt(run, act.as_("wait"))
        return
    if not run.fight.on:
        if not (foe := act.thing or likeliest_foe(run, run.hero)):
            raise Refusal("Nothing here is fighting you. To start a fight, attack something by name.")
        attempt(run, act._replace(verb="attack", thing=foe))
        settle(run)
    watch = tactics.Watch(run)
    while run.fight.on and not run.outcome:
        attempt(run, tactics.hero_choice(run, act))
        settle(run)
        if run.fight.on and (why := watch.decision()):
            run.tell("(Your call: {why}.)", "aside", why=why)
            return
