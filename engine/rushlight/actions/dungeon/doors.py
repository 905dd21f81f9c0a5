"""Doors and lids: opening, locking, picking, forcing and spiking them."""

from rushlight.actions.dungeon.traps import touch_safely
from rushlight.actions.handler import Cost, Part, Spend, Steps, Unanswered, action, first
from rushlight.english.text import counted, listing
from rushlight.rules import items
from rushlight.rules.checks import check, take_20_tries, taken_number
from rushlight.rules.descriptions import contents_of
from rushlight.rules.locks import keys_for, will_open
from rushlight.rules.monsters import stock
from rushlight.rules.reaction import make_noise
from rushlight.rules.stances import Stance, stance
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import AlreadySo, Refusal, Unruled
from rushlight.world.facts import is_called
from rushlight.world.items import Item
from rushlight.world.perception import known_exits
from rushlight.world.places import Backdrop, Doorway, Fixture, Latch
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.things import Receptacle, Thing


def _latched(thing: Thing | None, doing: str) -> tuple[Doorway | Receptacle, Latch]:
    if isinstance(thing, Doorway | Receptacle) and thing.latch:
        return thing, thing.latch
    raise Unruled("{Thing} [is] not something you can {doing}.", thing=thing, doing=doing)


def _ways_in(latch: Latch) -> str:
    spec, ways = latch.door.spec, []
    if spec.key:
        ways.append("find its key" if len(spec.key) == 1 else f"find its {counted(len(spec.key), 'key')}")
    if spec.pick:
        ways.append("pick the lock")
    if spec.force:
        ways.append("force it")
    return listing(ways, "or")


def _shut_out(thing: Thing, latch: Latch) -> Refusal:
    """The obstacle, and the ways round it."""
    if latch.state == "barred":
        side = " from the other side" if latch.door.opens_from else ". Something else must open it"
        return Refusal("{Door} [is] barred{side}.", door=thing, side=side)
    return Refusal("{Door} [is] {state}. You could {ways}.", door=thing, state=latch.state, ways=_ways_in(latch))


def _swing_open(run: Run, thing: Doorway | Receptacle, latch: Latch) -> None:
    latch.changed = "open"
    if isinstance(thing, Receptacle):
        run.say(contents_of(thing))


@action("open", cost=Cost.FREE)
def open_(run: Run, act: Action) -> Steps:
    lidless = isinstance(act.thing, Fixture) and act.thing.is_container and not act.thing.latch
    if lidless or (isinstance(act.thing, Item) and not act.thing.latch):
        yield act.as_("read" if isinstance(act.thing, Item) and act.thing.spec.read else "look in", act.thing)
        return
    thing, latch = _latched(act.thing, "open")
    if latch.state == "open":
        raise AlreadySo("{Door} [is] already open.", door=thing)
    if isinstance(act.other, Item) and "crowbar" in act.other.spec.properties:
        yield act.as_("force", thing)
        return
    if not will_open(run, latch, run.room.key[1]):
        if not latch.spiked:
            raise _shut_out(thing, latch)
        latch.spiked = False
        run.tell("{Actor} knock[s] the spike loose.", actor=act.actor)
        run.events.append(_shut_out(thing, latch).told)
        yield Spend(1, steady=True)
        return
    if latch.state == "locked":
        going_on = yield from first(run, "unlocking", act.as_("unlock", thing, act.other))
        if not going_on or latch.state != "shut":
            return
    if not (yield from touch_safely(thing, act)):
        return
    if latch.spiked:
        latch.spiked = False
        run.tell("({Actor} knock[s] the spike loose.)", "aside", actor=act.actor)
    template = "{Actor} unbar[s] and open[s] {door}." if latch.state == "barred" else "{Actor} open[s] {door}."
    run.tell(template, actor=act.actor, door=thing)
    _swing_open(run, thing, latch)
    yield Spend(1, steady=True)


@action("close")
def close(run: Run, act: Action) -> None:
    thing, latch = _latched(act.thing, "close")
    if latch.state != "open":
        raise AlreadySo("{Door} [is] already shut.", door=thing)
    if latch.door.spec.barred and not latch.door.opens_from:
        raise Refusal("{Door} [is] not moved by hand.", door=thing)
    latch.changed = "shut"
    run.tell("{Actor} close[s] {door}.", actor=act.actor, door=thing)


def _turn_keys(run: Run, act: Action, thing: Thing, latch: Latch, doing: str) -> None:
    if isinstance(act.other, Item) and not any(is_called(act.other, it, latch.key[0]) for it in latch.door.spec.key):
        raise Refusal("{Key} do[es] not fit {door}.", key=act.other, door=thing)
    if not (keys := keys_for(run, latch)):
        raise _shut_out(thing, latch) if doing == "unlock" else Refusal("You have no key for {door}.", door=thing)
    names = listing([key.noun.text for key in keys])
    run.tell("{Actor} " + doing + "[s] {door} with {keys}.", actor=act.actor, door=thing, keys=names)


@action("unlock")
def unlock(run: Run, act: Action) -> None:
    thing, latch = _latched(act.thing, "unlock")
    if latch.state in ("open", "shut"):
        raise Refusal("{Door} [is] not locked.", door=thing)
    if latch.state != "locked" and not will_open(run, latch, run.room.key[1]):
        raise _shut_out(thing, latch)
    if latch.state == "locked":
        _turn_keys(run, act, thing, latch, "unlock")
    else:
        run.tell("{Actor} unbar[s] {door}.", actor=act.actor, door=thing)
    latch.changed = "shut"


def _shut_first(run: Run, act: Action, thing: Thing, latch: Latch) -> Part:
    if latch.state != "open":
        return True
    return (yield from first(run, "closing", act.as_("close", thing))) and latch.state != "open"


@action("lock")
def lock(run: Run, act: Action) -> Steps:
    thing, latch = _latched(act.thing, "lock")
    if latch.state == "locked" or latch.broken:
        raise Refusal("{Door} [is] {state}.", door=thing, state="broken" if latch.broken else "already locked")
    if (yield from _shut_first(run, act, thing, latch)):
        _turn_keys(run, act, thing, latch, "lock")
        latch.changed = "locked"


def pick_stance(actor: Creature) -> Stance:
    return stance(actor, "dex", "pick").with_edge("darkness", -(not can_see(actor)))


@action("pick", cost=Cost.FREE)
def pick(run: Run, act: Action) -> Steps:
    """A try at a lock takes a minute."""
    if not (isinstance(act.thing, Doorway | Receptacle) and act.thing.latch):
        yield act._replace(verb="take")
        return
    thing, latch = _latched(act.thing, "pick")
    if latch.state in ("open", "shut"):
        raise Refusal("{Door} [is] not locked.", door=thing)
    if latch.state != "locked":
        raise _shut_out(thing, latch)
    if latch.door.spec.pick is None:
        raise Refusal("The lock of {door} is past picking. You could {ways}.", door=thing, ways=_ways_in(latch))
    stand, target = pick_stance(act.actor), run.rules.target(latch.door.spec.pick)
    taken = taken_number(act.actor, act.manner)
    tries = take_20_tries(target, stand.modifier) if taken == 20 else 1
    if not (yield from touch_safely(thing, act)) or not (yield Spend(tries * run.rules.numbers.lock_time)):
        return
    if check("obstacles", "pick lock", stand, target, taken).won:
        latch.changed = "shut"
        run.tell("The lock of {door} gives.", "good", door=thing)
    else:
        run.tell("The lock of {door} holds.", door=thing)
        run.tip("take-20")


def force_stance(actor: Creature) -> Stance:
    return stance(actor, "str", "force").with_edge("crowbar", bool(items.party_item(actor.run, "crowbar")))


@action("force", cost=Cost.FREE)
def force(run: Run, act: Action) -> Steps:
    """Forcing is noisy, whether it works or not."""
    if not (isinstance(act.thing, Doorway | Receptacle) and act.thing.latch):
        yield act._replace(verb="pull" if act.other else "break")
        return
    thing, latch = _latched(act.thing, "force")
    if latch.state == "open":
        raise Refusal("{Door} [is] already open.", door=thing)
    if latch.state == "shut" or (latch.door.spec.force is None and will_open(run, latch, run.room.key[1])):
        if (yield from touch_safely(thing, act)):
            yield act.as_("open", thing)
        return
    if latch.state == "barred":
        raise _shut_out(thing, latch)
    if latch.door.spec.force is None:
        raise Refusal("{Door} [is] too strong to force. You could {ways}.", door=thing, ways=_ways_in(latch))
    stand = force_stance(act.actor)
    target, taken = run.rules.target(latch.door.spec.force), taken_number(act.actor, act.manner)
    if not (yield from touch_safely(thing, act)):
        return
    if taken == 20 and not (yield Spend(take_20_tries(target, stand.modifier) - 1)):  # the last try is spent below
        return
    if check("obstacles", "force", stand, target, taken).won:
        run.tell("{Door} burst[s] open with a crash.", "good", door=thing)
        latch.broken, latch.spiked = True, False
        _swing_open(run, thing, latch)
    else:
        run.tell("{Door} hold[s], and the noise carries.", door=thing)
    make_noise(run)
    yield Spend(1, steady=True)


@action("break", cost=Cost.FREE)
def break_(run: Run, act: Action) -> Steps:
    if isinstance(act.thing, Doorway | Receptacle) and act.thing.latch:
        yield act._replace(verb="force")
    elif getattr(act.thing, "standing", False):
        yield act._replace(verb="attack")
    else:
        raise Unanswered


@action("spike")
def spike(run: Run, act: Action) -> Steps:
    thing, latch = _latched(act.thing, "spike")
    if isinstance(thing, Receptacle):
        raise Unruled("A spike is for holding a door shut.")
    if latch.spiked:
        raise Refusal("{Door} [is] already spiked.", door=thing)
    if act.other and not (isinstance(act.other, Item) and "spike" in act.other.spec.properties):
        raise Unruled("{Other} will not hold {door} shut.", other=act.other, door=thing)
    if not (wedge := items.party_item(run, "spike", act.actor)):
        raise Unruled("You need an iron spike to hold {door} shut.", door=thing)
    if latch.state == "open" and latch.door.spec.barred and not latch.door.opens_from:
        raise Refusal("{Door} [is] held open by its own works, and needs no spike.", door=thing)
    if (yield from _shut_first(run, act, thing, latch)):
        items.use_up(wedge)
        latch.spiked = True
        template = "{Actor} drive[s] a spike under {door}. Nothing will come that way in a hurry."
        run.tell(template, actor=act.actor, door=thing)


@action("knock")
def knock(run: Run, act: Action) -> None:
    if isinstance(act.thing, Creature | Fixture | Backdrop):
        raise Unanswered("{Actor} knock[s] on {thing}. Nobody answers.")
    shut = [doorway for doorway in known_exits(run.room) if not doorway.is_open]
    thing = act.thing or (shut[0] if len(shut) == 1 else "the wall")
    run.tell("{Actor} knock[s] on {thing}. Nobody answers.", "stock", actor=act.actor, thing=thing)
    if isinstance(thing, Doorway):
        for monster in stock(thing.beyond).monsters:
            monster.alert = "alert"
