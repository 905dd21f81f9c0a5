"""Orders that cost no turn: the marching order, holding a doorway, guarding someone, and one foe for all."""

from rushlight.actions.combat.parting import parting_blows
from rushlight.actions.handler import Cost, Steps, action
from rushlight.content.values import CLOSE
from rushlight.english.text import listing, words
from rushlight.rules import ranks
from rushlight.rules.positions import DOORWAY, distance, speed
from rushlight.rules.targets import as_target
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.cues import Remark
from rushlight.world.events import AlreadySo, Refusal
from rushlight.world.perception import known_exits
from rushlight.world.run import Run

THE_HERO = ("me", "myself", "i")


def _need_ranks(run: Run) -> None:
    if not run.applies("ranks"):
        raise Refusal("These rules have no ranks.")


def _tell_the_order(run: Run) -> None:
    order = ranks.marching_order(run)
    front, rear = ([it.noun.text for it in order if ranks.keeps_back(it) == back] for back in (False, True))
    parts = [f"{listing(front)} in front"] * bool(front) + [f"{listing(rear)} in the rear"] * bool(rear)
    run.tell("Marching order: {order}.", order=", then ".join(parts))


def _named_in(run: Run, text: str) -> list[Creature]:
    """In the order of their naming."""
    named = []
    for word in words(text):
        member = run.hero if word in THE_HERO else next((it for it in run.members if word in words(it.name)), None)
        named += [member] if member and member not in named else []
    return named


@action("march", cost=Cost.FREE)
def march(run: Run, act: Action) -> None:
    """Those named go first, two abreast, and the rest follow. With no names it tells the order."""
    _need_ranks(run)
    abreast = run.rules.numbers.abreast
    if named := _named_in(run, act.text):
        for at, member in enumerate([*named, *(it for it in run.members if it not in named)]):
            is_in_front, is_full = at < min(len(named), abreast), len(named) >= abreast
            member.rank = "first" if not at else "front" if is_in_front else "rear" if is_full else ""
    elif act.text:
        raise Refusal("Name the party from first to last, as in: marching order {example}", example="me, bram")
    _tell_the_order(run)


@action("take front", "take rear", cost=Cost.FREE)
def take_a_place(run: Run, act: Action) -> Steps:
    """In a fight a companion moves there on their turn, and the hero at once."""
    _need_ranks(run)
    actor, is_forward = act.actor, act.verb == "take front"
    for member in run.members:
        if is_forward and member.rank == "first":
            member.rank = "front"
    actor.rank = "first" if is_forward else "rear"
    if actor.orders == ("hang back" if is_forward else "guard"):
        actor.orders, actor.ward = "fight", ""
    _tell_the_order(run)
    if run.fight.on and actor.is_hero and not is_forward and actor in ranks.front_rank(run.standing):
        yield act.as_("withdraw")
    elif run.fight.on and not actor.is_hero and is_forward != (actor in ranks.front_rank(run.standing)):
        run.tell("{Who} will move there next turn.", who=actor)


def _can_pass(*pair: Creature) -> bool:
    """Whether each still has a move that would reach the other's place."""
    return all(it.able and not it.run.fight.has_moved(it) and speed(it) >= distance(*pair) for it in pair)


@action("change places", cost=Cost.FREE)
def change_places(run: Run, act: Action) -> Steps:
    """Of the two, the one who is further forward goes to the rear, or else the one who is worse hurt."""
    other = act.thing
    if not is_ours(other) or not other.in_party or other is act.actor:
        raise Refusal("Name another of the party, to change places with.")
    spent, fresh = sorted((other, act.actor), key=lambda it: (-it.position, ranks.keeps_back(it), it.hp / it.max_hp))
    fresh.rank = "front"
    if run.fight.on and run.applies("ranks") and spent.position > fresh.position and _can_pass(spent, fresh):
        spent.position, fresh.position = fresh.position, spent.position
        spent.covered = fresh.covered = False
        run.fight.moved += (spent.id, fresh.id)
        run.tell("{Who} take[s] {other's} place.", who=fresh, other=spent)
    yield Action("take rear", spent)


def _refuse_without_a_doorway(run: Run) -> None:
    if run.room.spec.space == "open":
        raise Refusal("This is open ground, with no doorway to hold. You could flee to somewhere narrower.")
    if all(it.obstacle or it.spec.by for it in known_exits(run.room)):
        raise Refusal("There is no doorway here to fall back to.")
    if stuck := next((it for it in run.standing if it.is_("immobile") or not it.able), None):
        raise Refusal("{Who} can't move, and would be left to them.", who=stuck)


@action("hold door", "fall back", cost=Cost.FREE)
def hold_the_door(run: Run, act: Action) -> Steps:
    """It takes everyone's move. Those who are in the thick of it have to break off first."""
    if act.verb == "fall back" and not act.actor.is_hero and act.actor.able and run.hero.able:
        yield act.as_("take rear")
        return
    if act.verb == "fall back" and not (run.fight.on and run.applies("ranks")):
        yield act.as_("flee")
        return
    _need_ranks(run)
    if run.fight.holding and not act.actor.is_hero:
        raise AlreadySo("{Actor} [is] with you in the doorway.", actor=act.actor)
    if run.fight.holding:
        raise AlreadySo("You hold the doorway already. To leave the fight, flee.")
    _refuse_without_a_doorway(run)
    run.fight.holding = True
    if not run.fight.on:
        run.tell("You take your stand in the doorway. If it comes to a fight, only two can come at you abreast.")
        return
    if engaged := [foe for foe in run.foes if foe.able and ranks.is_engaged(foe)]:
        parting_blows(act.actor, engaged, "You break off cleanly.", "You break off, a moment too late.")
    if not run.standing:
        return
    ranks.form_up(run)
    for foe in run.foes:
        foe.position = max(foe.position, DOORWAY + CLOSE)
    run.fight.moved += tuple(it.id for it in run.standing if not run.fight.has_moved(it))
    run.tell("You fall back to the doorway, where only two can fight abreast.", "good")


@action("gang up", cost=Cost.FREE)
def gang_up(run: Run, act: Action) -> Steps:
    """Outside a fight it is an attack, and so starts one."""
    foe = as_target(act.actor, act.thing)
    _need_ranks(run)
    if not run.fight.on or not foe.is_foe:
        run.fight.mark = foe.id
        yield Action("attack", run.hero, foe)
        return
    run.fight.mark = foe.id
    run.tell("Everyone who can will go for {foe}.", foe=foe)
    run.cue(Remark("order"))


@action("protect", cost=Cost.FREE)
def protect(run: Run, act: Action) -> Steps:
    """The hero goes to them at once, if too far off to step in."""
    _need_ranks(run)
    actor, ward = act.actor, act.thing
    if not is_ours(ward) or not ward.in_party:
        raise Refusal("Only one of the party can be guarded.")
    if ward is actor:
        actor.orders, actor.ward = "fight", ""
        run.tell("{Actor} will look to {its} own skin.", actor=actor)
        return
    actor.orders, actor.ward = "guard", ward.id
    run.tell("{Actor} will stay by {ward}, and step in front of any blow.", actor=actor, ward=ward)
    run.cue(Remark("order", actor))
    if run.fight.on and actor.is_hero and distance(actor, ward) > ranks.DEPTH and not run.fight.has_moved(actor):
        yield act.as_("approach", ward)
