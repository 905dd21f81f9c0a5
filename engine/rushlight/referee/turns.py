"""Plays out what the player asks for, and all that follows from it, until they must choose again."""

from collections.abc import Callable

from rushlight.actions.base.calendar import keep_the_calendar
from rushlight.actions.magic.casting import source_of_the_spell
from rushlight.actions.registry import handlers
from rushlight.actions.rulings.cases import case_for
from rushlight.content.verbs import Trait
from rushlight.referee import clock, cues, endings, fights, party_upkeep, replies, tips
from rushlight.referee.attempts import attempt
from rushlight.referee.controllers.player import PlayerControl, Watch
from rushlight.referee.controllers.standing_orders import give_order, refuse_if_spent
from rushlight.referee.encounters import is_threatened, sniff_for_poison
from rushlight.rules import slots
from rushlight.rules.positions import speed
from rushlight.rules.reins import is_touch_and_go, stand_in
from rushlight.script.choices import offer_choices
from rushlight.script.running import Runaway
from rushlight.script.triggers import find_answer
from rushlight.world.action import STEPPING_BACK, TOGETHER, Action
from rushlight.world.creatures import Creature
from rushlight.world.cues import TimeTaken
from rushlight.world.events import Refusal, Round
from rushlight.world.run import Run
from rushlight.world.sight import clarity


def _play_next(run: Run) -> bool:
    """See to one thing that is left to happen, and say whether there may be more."""
    cues.drain(run)
    if not run.outcome and not run.ending:
        endings.watch_for_ending(run)
    if run.outcome:
        return False
    if run.ending and run.home:
        run.ending = ""
        attempt(run, Action("go home", run.hero))
        return True
    if run.fight.on or is_threatened(run):
        return _play_the_fight(run)
    if not run.cues and run.home and run.at_home and (run.log or not run.turn):
        keep_the_calendar(run)
        return bool(run.cues)
    if not run.cues:
        return False
    cue = run.cues.pop(0)
    assert type(cue) is TimeTaken  # draining leaves no other
    clock.pass_time(run, cue.rounds, steady=True, is_scripted=True)
    return True


def _play_the_fight(run: Run) -> bool:
    """Returns False if it has come round to the hero's turn."""
    if not run.fight.on:
        fights.begin(run)
    fights.play_on(run, attempt)
    if not run.fight.on or run.outcome or endings.watch_for_ending(run):
        return True
    run.cues.clear()  # no long time passes in a fight
    return False


def _play_all(run: Run) -> None:
    for _ in range(cues.MOST_CUES + len(run.cues)):
        if not _play_next(run):
            return
    raise Runaway


def settle(run: Run) -> None:
    """Follow up an action until there is nothing left to happen before the player's next choice."""
    _play_all(run)
    if run.log and not run.outcome:
        sniff_for_poison(run)
        if overloaded := [member for member in run.members if slots.excess(member)]:
            for member in overloaded:
                party_upkeep.shed_excess(member)
            _play_all(run)  # a trigger may have answered
    if not run.fight.on:
        run.fight.surprised = ""


def as_commanded(run: Run, act: Action) -> Action:
    """While the hero is down, what the player says is for whoever stands."""
    if run.hero.able or act.actor is not run.hero or act.has(Trait.WHILE_DOWN):
        return act
    return act._replace(actor=stand_in(run) or act.actor)


def refuse_the_unfit(run: Run, act: Action) -> None:
    """Raises Refusal if this is no time for the player to ask it of this actor."""
    hero, actor = run.hero, act.actor
    if run.outcome and not act.has(Trait.AFTER_THE_END):
        if run.home and run.outcome == "dead":
            raise Refusal("The whole party is dead. Type new hero to carry on the campaign, or undo.")
        raise Refusal("This run is over. You can restart or quit, or undo unless it is ironman.")
    if not hero.able and not act.has(Trait.WHILE_DOWN) and not stand_in(run):
        state = "dying" if hero.dying else "unconscious" if not hero.standing else "unable to move"
        raise Refusal("You are {state}. You can only wait.", state=state)
    if actor is not hero and not actor.able:
        raise Refusal("{Who} [is] in no state to take orders.", who=actor)
    if actor is not hero and act.has(Trait.HERO_ONLY) and actor is not stand_in(run):
        raise Refusal("The party stays together, so that is for you to do.")


def perform(run: Run, command: Action) -> None:
    """Do what the player asked, and play on until they must choose again. Raises Refusal if it can't be done."""
    act = as_commanded(run, command)
    refuse_the_unfit(run, act)
    mark = len(run.log)
    play_out(run, lambda: _begin(run, act, in_the_heros_place=act is not command))
    replies.break_the_silence(run, mark)
    replies.explain_the_roll(run, act)


def _needs_a_turn(run: Run, act: Action) -> bool:
    """A verb with no rules of its own takes no time, unless the adventure or a ruling answers it."""
    if act.has(Trait.AT_ONCE) or act.has(Trait.GLANCE):
        return False
    return act.verb in handlers() or find_answer(run, act) is not None or case_for(act) is not None


def _begin(run: Run, act: Action, in_the_heros_place: bool) -> None:
    if act.verb == "fight":
        _fight(run, act)
    elif _is_for_the_companions(run, act):
        _order_them_all(run, act)
    elif run.fight.on and not act.actor.is_hero and not act.has(Trait.HERO_ONLY) and _needs_a_turn(run, act):
        _order(run, act)
        if in_the_heros_place:
            run.fight.use_action(run.hero)
    else:
        attempt(run, opening_action(run, act))
        if STEPPING_BACK in act.manner:
            _step_back(run, act.actor)


def _is_for_the_companions(run: Run, act: Action) -> bool:
    """What everyone is told to do in a fight leaves the hero's own turn to the player."""
    is_an_order = act.has(Trait.REFLEX) or (act.verb == "attack" and act.thing in run.foes and run.applies("ranks"))
    return run.fight.on and TOGETHER in act.manner and is_an_order and any(it.able for it in run.members[1:])


def _order_them_all(run: Run, act: Action) -> None:
    if act.verb == "attack":
        attempt(run, act.as_("gang up", act.thing))
        return
    for companion in [it for it in run.members[1:] if it.able]:
        before = run.checkpoint()
        try:
            _order(run, act._replace(actor=companion, manner=()))
        except Refusal as refusal:
            run.roll_back(before)
            run.events.append(refusal.told)


def _order(run: Run, act: Action) -> None:
    """A companion does it on their turn, or else at once in place of their turn."""
    fight, companion = run.fight, act.actor
    if not act.has(Trait.REFLEX) or not run.applies("intent"):
        if act.verb == "cast" and not find_answer(run, act):
            source_of_the_spell(run, act)  # or the player would learn a round too late that there is none
        give_order(act)
        return
    refuse_if_spent(companion)
    moved, acted = companion.id in fight.moved, companion.id in fight.acted
    attempt(run, act)
    if fight.on:
        fight.moved = tuple(key for key in fight.moved if moved or key != companion.id)
        fight.acted = tuple(key for key in fight.acted if acted or key != companion.id)
        companion.forgo_next_turn()


def _step_back(run: Run, actor: Creature) -> None:
    """A turn's move may come after its attack."""
    if not run.fight.on or not run.foes or not actor.able:
        return
    if run.fight.has_moved(actor) or not speed(actor):
        run.tell("{Actor} [has] no move left to step back with.", actor=actor)
    else:
        attempt(run, Action("withdraw", actor))


def opening_action(run: Run, command: Action) -> Action:
    """What a command comes to, as things stand."""
    act = PlayerControl(command.actor, command).choose()
    assert act
    return act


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
    run.note_who_stands()
    if run.fight.on:
        run.events.append(Round())
    if not _runs_its_course(run, deed):
        run.alarms.append("the adventure's triggers loop")
        run.tell(
            "This adventure's triggers set each other off in a loop, so they were stopped. Tell its author.", "bad"
        )
        _runs_its_course(run, lambda: None)  # a fight must still come round to the hero's turn, or end
    if run.outcome and not run.ending:
        endings.mourn(run)
    if run.conversation.node or run.unanswered:
        offer_choices(run)
    tips.drop_stale(run)


def _fight(run: Run, act: Action) -> None:
    """Play the hero's turns too, until there is a decision to make."""
    if not run.fight.on:
        attempt(run, opening_action(run, act))
        settle(run)
        if len(run.standing) < run.stood or _is_a_ploy_afoot(run) or is_touch_and_go(run):
            return
    watch = Watch(run)
    while run.fight.on and not run.outcome:
        run.events.append(Round())
        attempt(run, opening_action(run, act))
        has_had_a_turn = run.fight.has_acted(run.hero)
        settle(run)
        if run.fight.on and _is_a_ploy_afoot(run) and has_had_a_turn:
            return
        if run.fight.on and (why := watch.decision()):
            run.tell("(Your call: {why}.)", "call", why=why)
            return


def _is_a_ploy_afoot(run: Run) -> bool:
    """The warning is reason enough to stop, and needs no other."""
    return any(foe.intent for foe in run.foes)
