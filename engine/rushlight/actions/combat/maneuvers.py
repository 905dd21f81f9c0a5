"""What can be done in a fight besides striking: moving, taking cover and raging."""

from rushlight.actions.handler import Cost, Spend, Steps, Unanswered, action
from rushlight.actions.movement.riding import is_a_vehicle
from rushlight.actions.rulings.cases import is_ruled_on
from rushlight.content.values import CLOSE
from rushlight.rules import conditions, intent, ranks
from rushlight.rules.positions import advance, distance, give_ground, speed
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import AlreadySo, Refusal
from rushlight.world.run import Run


def _in_a_fight(run: Run, doing: str) -> None:
    if not run.fight.on:
        raise Refusal("There is no fight to {doing}.", doing=doing)


@action("approach", cost=Cost.FREE)
def approach(run: Run, act: Action) -> Steps:
    if not run.fight.on:
        if is_stranger(act.thing) and act.thing.wary and not act.thing.aware:
            run.tell("{Actor} get[s] close to {thing}, unnoticed.", actor=act.actor, thing=act.thing)
        yield act.as_("examine", act.thing) if act.thing else act.as_("forwards")
        return
    target = act.thing if isinstance(act.thing, Creature) else likeliest_foe(act.actor)
    actor = act.actor
    is_shut_out = target is not None and target.side != actor.side and not ranks.has_room(actor)
    if target is None or not advance(actor, target, CLOSE + ranks.DEPTH * is_shut_out):
        raise AlreadySo("{Actor} can get no closer.", actor=actor)
    if is_shut_out:
        run.tell("{Who} crowd[s] up behind, with no room to strike.", who=actor)
    else:
        run.tell("{Actor} move[s] to {gap} ft from {target}.", actor=actor, gap=distance(actor, target), target=target)
    yield Spend(1)


@action("withdraw")
def withdraw(run: Run, act: Action) -> Steps:
    if not run.fight.on and act.actor.is_hero and not act.thing:
        yield act.as_("back")
        return
    _in_a_fight(run, "back away from")
    foe = act.thing if is_stranger(act.thing) else likeliest_foe(act.actor)
    if foe is None or not speed(act.actor):
        raise Refusal("{Actor} can't get away.", actor=act.actor)
    actor, line = act.actor, ranks.front_line(act.actor) if run.applies("ranks") else None
    if line is not None and 0 < (feet := actor.position - line + ranks.DEPTH) <= speed(actor):
        give_ground(actor, foe, feet)
        run.tell("{Who} step[s] back into the rear rank.", who=actor)
        return
    give_ground(actor, foe, speed(actor))
    run.tell("{Actor} back[s] off to {gap} ft from {foe}.", actor=actor, gap=distance(actor, foe), foe=foe)


@action("stand firm", cost=Cost.FREE)
def brace(run: Run, act: Action) -> Steps:
    """The turn's action goes on defence."""
    if not run.fight.on or not run.applies("intent"):
        yield Action("wait", act.actor)
        return
    if act.actor.braced:
        raise AlreadySo("{Actor} [is] braced already.", actor=act.actor)
    act.actor.braced, act.actor.has_countered = True, False
    run.tell("{Who} brace[s].", who=act.actor)
    in_vain = (
        it for it in intent.threats(run) if it.target is act.actor and not intent.is_answered(it.ploy, it.target)
    )
    if threat := next(in_vain, None):
        but = " without a shield" * ("shield" in threat.ploy.answers)
        run.tell("(That is no answer to the {ploy}" + but + ".)", "aside", ploy=threat.name)
    run.fight.use_action(act.actor)


@action("rage", cost=Cost.FREE)
def rage(run: Run, act: Action) -> None:
    """Once a fight, and starting it is free."""
    if not act.actor.hero_class.rage:
        raise Refusal("Only a barbarian's anger is any use.")
    _in_a_fight(run, "rage in")
    if act.actor.raged:
        raise Refusal("{Actor} [has] already raged in this fight.", actor=act.actor)
    act.actor.raged = True
    conditions.grant(act.actor, "raging", run.rules.numbers.rage_time, at_once=True)
    run.tell("{Actor} fl[y|ies] into a rage.", "good", actor=act.actor)


@action("hide")
def hide(run: Run, act: Action) -> Steps:
    """In a fight this takes cover. Outside one, whatever wanders in must first spot the party."""
    cover = run.room.spec.cover
    if is_a_vehicle(act.thing):  # only one that stays where it is, such as a wardrobe, is a hiding place
        is_in = act.thing is run.vehicle or (yield act.as_("enter", act.thing))
        if not is_in or not act.thing.spec.fixed:
            return
    elif (act.thing or (run.fight.on and not cover)) and not act.actor.covered and is_ruled_on(act):
        raise Unanswered
    if not run.fight.on:
        run.hiding = True
        run.tell("You keep to the shadows. Anything that comes in will have to spot you.")
    elif act.actor.covered:
        raise AlreadySo("{Actor} [is] already in cover.", actor=act.actor)
    elif not cover:
        raise Refusal("There is no cover here.")
    else:
        act.actor.covered = True
        run.tell("{Actor} duck[s] behind {cover}.", actor=act.actor, cover=cover)
