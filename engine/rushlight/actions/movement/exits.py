"""Going through an exit, past all that stands in the way: a door, a trap, a climb, or foes."""

from rushlight.actions.combat.parting import parting_blows
from rushlight.actions.dungeon.traps import touch_safely
from rushlight.actions.handler import Cost, Part, Spend, Steps, action, first
from rushlight.actions.movement.riding import is_a_vehicle, see_to_the_vehicle
from rushlight.content.ways import DIRECTIONS, exit_name
from rushlight.english.text import listing, words
from rushlight.rules import barriers, coins, items, monsters, wariness
from rushlight.rules.checks import check, taken_number, throw_dice
from rushlight.rules.dying import hurt
from rushlight.rules.landmarks import exit_meant
from rushlight.rules.positions import speed
from rushlight.rules.reaction import as_one, unmask
from rushlight.rules.reins import is_touch_and_go
from rushlight.rules.travel import came_by_way_of, crossing_stance, relocate, slip_past
from rushlight.script.triggers import happen
from rushlight.world.action import Action
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.cues import Remark
from rushlight.world.events import AlreadySo, Refusal, Unruled
from rushlight.world.perception import known_exits
from rushlight.world.places import Backdrop, Doorway
from rushlight.world.run import Run
from rushlight.world.things import Thing
from rushlight.world.wording import recite, wording

CROSSINGS = {"climb": "{Actor} make[s] the climb", "swim": "{Actor} swim[s] it", "leap": "{Actor} clear[s] it"}
SLIPS = {
    "climb": "{Actor} lose[s] {its} grip and fall[s], for {damage} damage, and get[s] no further.",
    "swim": "{Actor} go[es] under, and struggle[s] back with {damage} damage.",
    "leap": "{Actor} land[s] short, and scramble[s] back with {damage} damage.",
}


def why_no_way(run: Run, direction: str) -> str:
    """What the room says of a way that leads nowhere, or that is not there just now."""
    specs = [spec for name, spec in run.room.spec.exits.items() if exit_name(name) == direction]
    return "".join(wording(run, it.blocked) for it in specs if not it.to or (it.while_ and not holds(run, it.while_)))


def no_way(run: Run, thing: Thing | None) -> Refusal:
    exits = listing([doorway.way.name for doorway in known_exits(run.room)], "or")
    advice = f" You can go {exits}." if exits else ""
    if isinstance(thing, Backdrop) and (why := why_no_way(run, thing.name)):
        return Refusal("{why}", why=why)
    if isinstance(thing, Backdrop) and thing.name in DIRECTIONS:
        return Refusal("There is no way {way}.{advice}", way=thing.name, advice=advice)
    if thing:
        return Unruled("You can't get anywhere by {thing}.{advice}", thing=thing, advice=advice)
    return Unruled("Which way?{advice}", advice=advice)


def only_way(run: Run, doorways: list[Doorway], thing: Thing | None = None) -> Doorway:
    if len(doorways) != 1:
        raise no_way(run, thing)
    return doorways[0]


def way_through(act: Action) -> Doorway:
    if doorway := exit_meant(act):
        return doorway
    raise no_way(act.actor.run, act.thing)


def _cross(run: Run, act: Action, doorway: Doorway) -> Part:
    """Whether the party gets over a climb, a swim or a leap."""
    obstacle, leader = doorway.obstacle, act.actor
    if flyer := next((member for member in run.standing if member.is_("flying")), None):
        run.tell("{Flyer} fl[y|ies] across" + (", and ferr[y|ies] the rest." if run.party[1:] else "."), flyer=flyer)
        return True
    stand, taken = crossing_stance(leader, obstacle), taken_number(leader, act.manner, "means a fall")
    target = run.rules.target(getattr(doorway.spec, obstacle))
    if taken and taken + stand.modifier < target:
        raise Refusal("Care alone won't do for this {obstacle}. Chance it, or send someone abler.", obstacle=obstacle)
    if check("obstacles", obstacle, stand, target, taken).won:
        run.tell(CROSSINGS[obstacle] + (", and the rest follow." if run.party[1:] else "."), actor=leader)
        return True
    damage = throw_dice("damage", "damage", leader, doorway.spec.fall or run.rules.numbers.fall_damage)
    run.tell(SLIPS[obstacle], "bad", actor=leader, damage=damage)
    hurt(leader, damage, "drowning" if obstacle == "swim" else "a fall")
    run.tip("take-10")
    run.fight.use_action(leader)
    yield Spend(1, steady=True)
    return False


def _break_away(run: Run, runner: Creature, doorway: Doorway) -> list[Creature]:
    """The party gets away either way; losing the roll-off gives parting attacks. Returns who gives chase."""
    foes = [foe for foe in run.foes if foe.able]
    screened = run.illusion == (run.room_id, doorway.way.name)
    if not foes or screened:
        run.tell("You run for it.")
        return []
    onward = doorway.way.name != run.came_by
    got_clear = parting_blows(
        runner, foes, "You run for it, and get clear.", "You run for it, a moment too late.", onward
    )
    coins.lose_loose_coins(run)
    slowest = min(map(speed, run.standing), default=0)
    return [
        foe for foe in foes if not got_clear and foe.is_foe and "pursues" in foe.spec.tags and speed(foe) >= slowest
    ]


def _see_to_the_dying(run: Run) -> Part:
    """Nobody is dragged off while they bleed. Returns whether they all pulled through."""
    if not (patients := [member for member in run.members if member.dying]):
        return True
    run.tell("(first seeing to {who})", "aside", who=listing([patient.noun.text for patient in patients]))
    while any(patient.dying for patient in patients) and not run.outcome:
        yield Spend(2, steady=True)  # the hero lends a hand in any steady span longer than a round
        if is_touch_and_go(run):
            run.tell("(Nobody can be moved while they bleed. Try again, or heal them.)", "aside")
            return False
    return not run.outcome and not any(patient.dead for patient in patients)


def _get_to_the_far_side(run: Run, act: Action, doorway: Doorway) -> Part:
    """Whether the party gets past all that stands in the way: the dying, a door, a lurker, a trap, a climb."""
    if doorway.spec.if_ and not holds(run, doorway.spec.if_):
        raise Refusal("{why}", why=wording(run, doorway.spec.blocked) or "You can't go that way yet.")
    if act.actor.conditions and act.actor.is_("immobile"):
        raise Refusal("{Actor} can't move.", actor=act.actor)
    if not run.fight.on and not (yield from _see_to_the_dying(run)):
        return False
    if run.room.creatures and not wariness.lets_pass(run, doorway):
        return False
    if (run.aboard or doorway.spec.by) and not (yield from see_to_the_vehicle(run, act, doorway)):
        return False
    if doorway.barrier or doorway.beyond.visited:
        barriers.get_past(run, doorway)
    if not doorway.is_open:
        going_on = yield from first(run, "opening", act.as_("open", doorway))
        if not going_on or not doorway.is_open:
            return False
    if run.room.creatures and doorway.way.name != run.came_by and unmask(run):
        return False
    if doorway.snare and not doorway.snare.state and not (yield from touch_safely(doorway, act)):
        return False
    return not doorway.obstacle or (yield from _cross(run, act, doorway))


def _depart(run: Run, act: Action, doorway: Doorway) -> Steps:
    spec, room = doorway.spec, run.room
    is_a_flight = run.fight.on
    pursuers = _break_away(run, act.actor, doorway) if is_a_flight else []
    if room.creatures and not run.fight.on:
        slip_past(run, doorway)
    happen(run, "leave", room)
    if run.outcome or run.room is not room:
        return
    if spec.say:
        recite(run, spec.say)
    doorway.found, doorway.walked, doorway.balked = True, True, False
    care_is_spent = doorway.obstacle and "sneak" not in act.manner  # `climb carefully` is about the climb
    there, came_by = doorway.destination, came_by_way_of(doorway)
    pursuers = [it for it in pursuers if monsters.may_go(it, there) and not it.follows and not spec.by]
    if vehicle := run.vehicle:
        items.move(vehicle, monsters.stock(there))
    if room.creatures:
        wariness.trail(run, there)
    relocate(run, there, came_by, () if care_is_spent else act.manner)
    if is_a_flight and not pursuers:
        run.cue(Remark("flight"))
    if pursuers and doorway.barrier in barriers.UNDERFOOT:
        run.tell(
            "{Who} find[s] {hazard}, and go[es] down.",
            "good",
            who=as_one(pursuers),
            hazard=barriers.UNDERFOOT[doorway.barrier],
        )
        doorway.barrier = ""
    elif pursuers and not doorway.obstacle:
        run.tell("{Who} give[s] chase.", "bad", who=as_one(pursuers))
        for pursuer in pursuers:
            monsters.send(pursuer, run.room)
    yield Spend(run.rules.numbers.exit_time if spec.time is None else spec.time, steady=True)


@action("go", cost=Cost.FREE)
def go(run: Run, act: Action) -> Steps:
    way = act.thing
    if isinstance(way, Backdrop) and why_no_way(run, way.name):
        raise no_way(run, way)
    if is_a_vehicle(way):
        yield act.as_("enter", way)
    elif isinstance(way, Backdrop) and way.name in ("out", "in"):
        yield act.as_("leave" if way.name == "out" else "enter")
    elif isinstance(way, Backdrop) and words(way.name)[-1] in words(run.room.name)[-1:] and not exit_meant(act):
        raise AlreadySo("You are already in {room}.", room=run.room.name)
    elif not isinstance(way, Doorway):
        yield act._replace(thing=way_through(act))
    elif (yield from _get_to_the_far_side(run, act, way)):
        yield from _depart(run, act, way)
