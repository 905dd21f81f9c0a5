"""Traps: springing, disarming and prodding them."""

from rushlight.actions.handler import Cost, Part, Spend, Steps, Unanswered, action
from rushlight.actions.rulings.cases import case_for
from rushlight.content.ways import DIRECTIONS
from rushlight.rules import items
from rushlight.rules.checks import check, taken_number
from rushlight.rules.knowledge import trap_at
from rushlight.rules.pieces import GROUND
from rushlight.rules.ranks import marching_order
from rushlight.rules.stances import Stance, stance
from rushlight.script.traps import spring
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import snares_near
from rushlight.world.places import Backdrop, Doorway, Fixture, Place, Snare
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.things import Receptacle, Thing

BOTCH = 5


def touch_safely(thing: Doorway | Receptacle, act: Action) -> Part:
    """Whether it can be handled in safety. Only force springs a trap that has been found and could be disarmed."""
    snare = thing.snare if isinstance(thing, Doorway | Fixture) else None
    if snare and snare.state == "found" and snare.spec.disarm and not thing.is_open and act.verb != "force":
        raise Refusal("{Trap} on {thing} [is] still set. Disarm it, or force {thing} anyway.", trap=snare, thing=thing)
    is_the_partys_step = isinstance(thing, Doorway) and act.actor.is_hero and act.verb not in ("pick", "force")
    if not snare or not spring(snare, marching_order(act.actor.run)[0] if is_the_partys_step else act.actor):
        return True
    if not thing.is_open and act.actor.standing:
        act.actor.run.tell("({Thing} [is] still shut.)", "aside", thing=thing)
    yield Spend(1, steady=True)
    return False


def known_trap(run: Run, thing: Thing | None) -> Snare:
    if snare := trap_at(run, thing):
        return snare
    raise Unruled("You know of no trap on {thing}. Search it to be sure.", thing=thing)


def disarm_stance(actor: Creature) -> Stance:
    return stance(actor, "dex", "disarm").with_edge("darkness", -(not can_see(actor)))


@action("disarm", cost=Cost.FREE)
def disarm(run: Run, act: Action) -> Steps:
    snare = known_trap(run, act.thing)
    if not snare.armed:
        raise Refusal("{Trap} can do no more harm.", trap=snare)
    if snare.spec.disarm is None:
        raise Refusal("{Trap} can't be disarmed, only avoided.", trap=snare)
    taken, target = taken_number(act.actor, act.manner, "could spring the trap"), run.rules.target(snare.spec.disarm)
    if not (yield Spend(run.rules.numbers.lock_time)):
        return
    roll = check("obstacles", "disarm", disarm_stance(act.actor), target, taken)
    if roll.won:
        snare.state = "disarmed"
        run.tell("{Actor} disarm[s] {trap}.", "good", actor=act.actor, trap=snare)
    elif target - roll.total >= BOTCH:
        run.tell("{Actor's} hand slips.", "bad", actor=act.actor)
        spring(snare, act.actor)
    else:
        run.tell("{Trap} defeat[s] {actor} for now, but hold[s].", trap=snare, actor=act.actor)


@action("prod")
def prod(run: Run, act: Action) -> None:
    """A pole springs floor traps safely: this room's, and those just past an open exit."""
    thing, pole = act.thing, items.party_item(run, "pole")
    if act.other and not isinstance(act.other, Item) and case_for(act):
        raise Unanswered
    if isinstance(thing, Fixture):
        thing = trap_at(run, thing) or thing
    floor = thing in (None, pole) or isinstance(thing, Backdrop) or (isinstance(thing, Fixture) and thing.is_scenery)
    underfoot = isinstance(thing, Doorway) or (isinstance(thing, Snare) and not isinstance(thing.host, Fixture))
    if not floor and not underfoot:
        raise Unanswered("{Actor} prod[s] {thing}. Nothing comes of it.")
    if isinstance(thing, Backdrop) and thing.name not in (*GROUND, *DIRECTIONS) and case_for(act):
        raise Unanswered
    if not pole:
        raise Unruled("You would need a 10 ft pole to prod for traps at a safe distance. You could search instead.")
    if isinstance(thing, Doorway) and not thing.is_open:
        raise Refusal("{Door} [is] shut. Open it, and then prod the floor beyond.", door=thing)
    sprung = [
        snare
        for snare, at in snares_near(run)
        if snare.armed and (floor or thing in (snare, at))
        if isinstance(at, Place) or (isinstance(at, Doorway) and at.is_open)
    ]
    for snare in sprung:
        snare.go_off()
        run.tell("{Pole} set[s] off {trap}, ten feet from anyone.", "good", pole=pole, trap=snare)
    if not sprung:
        run.tell("{Actor} prod[s] ahead with {pole}. Nothing goes off.", actor=act.actor, pole=pole)


@action("avoid", cost=Cost.FREE)
def avoid(run: Run, act: Action) -> None:
    """A floor trap that is known is stepped round in any case. This only says so."""
    snare = trap_at(run, act.thing)
    if snare is None or not snare.armed:
        run.tell("{Actor} give[s] {thing} a wide berth.", actor=act.actor, thing=act.thing)
    elif isinstance(snare.host, Place) or (isinstance(snare.host, Doorway) and snare.host.is_open):
        run.tell("You mark the place, and will all keep clear of {trap} as you pass.", "good", trap=snare)
    else:
        raise Refusal("{Trap} [is] on {host} itself. Leave that alone, or disarm it.", trap=snare, host=snare.host)
