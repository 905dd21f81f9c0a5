"""Arriving in a room, and meeting whatever is there or comes in."""

from rushlight.content.effects import Placement
from rushlight.content.happenings import Moment
from rushlight.dice.stream import pick
from rushlight.english.text import listing
from rushlight.rules import alarm, barriers, monsters, stealth, wariness
from rushlight.rules.checks import lucky
from rushlight.rules.ranks import marching_order
from rushlight.rules.reaction import as_one, meet, notice
from rushlight.rules.sides import is_brawling
from rushlight.script.moments import announce
from rushlight.script.traps import spring
from rushlight.script.triggers import happen
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.cues import Arrival, Company, Wanderers
from rushlight.world.items import Item
from rushlight.world.perception import in_view, known_monsters, monster_labels, show_the_room
from rushlight.world.places import Fixture, Place
from rushlight.world.run import Run
from rushlight.world.sight import can_see, clarity, is_lit
from rushlight.world.timers import PatrolMoves


def is_threatened(run: Run) -> bool:
    """Whether a fight is about to start: a foe knows that the party is here, or two bands have met in its sight."""
    if not run.room.creatures or not run.standing:
        return False
    return any(foe.aware for foe in run.foes) or is_brawling(run)


def _first_to_sense(run: Run, gift: str) -> Creature | None:
    """A failure stays secret, since the roll alone would say that there is something to know."""
    for member in run.standing:
        if (odds := member.culture.chances.get(gift)) and lucky("culture", gift, member, odds, secret="failure"):
            return member
    return None


def sniff_for_poison(run: Run) -> None:
    """Those who might smell it have one chance at each poisoned thing, when they first meet it."""
    for member in run.members:
        if "poison" in member.culture.chances and member.standing:
            break
    else:
        return
    poisoned: list[Fixture | Item] = [
        it
        for it in in_view(run)
        if (isinstance(it, Fixture) and it.spec.poisoned) or (isinstance(it, Item) and "poisoned" in it.spec.properties)
        if not it.sniffed
    ]
    for thing in poisoned:
        thing.sniffed = True
    if poisoned and (nose := _first_to_sense(run, "poison")):
        things = listing([thing.noun.text for thing in poisoned])
        run.tell("{Who} smell[s] poison in {things}.", "bad", who=nose, things=things)
        run.alarms.append("there is poison here")


def take_in(run: Run) -> None:
    """Look over the room, on arriving or when a light is struck."""
    room = run.room
    run.note_clarity(clarity(run))
    first_sight = not room.seen and can_see(run.hero)
    familiar = all(monster.met and not monster.wary for monster in room.monsters)
    if can_see(run.hero):
        room.seen = True
        for monster in room.monsters if room.creatures else ():
            if monster.disguised and first_sight and run.standing and stealth.sees_through(run, monster):
                run.tell("{Thing} [is] breathing.", "bad", thing=monster)
                meet(monster)
            elif not monster.disguised and not monster.lurking:
                meet(monster)
    if run.passing and not run.at_home and not first_sight and familiar:
        run.tell("(You pass through {room}.)", "aside", room=room.name if room.seen else "the dark")
    elif not (run.passing and run.at_home):
        show_the_room(run, again=not first_sight)
    if first_sight and room.spec.history and (member := _first_to_sense(run, "history")):
        run.tell("{Who} know[s] this stonework. {history}", who=member, history=room.spec.history)
    sniff_for_poison(run)
    if not can_see(run.hero):
        run.tip("darkness")


def arrive(run: Run, manner: tuple[str, ...]) -> None:
    room = run.room
    run.arrived = run.clock
    if not room.visited:
        run.serial += 1
        room.visited = run.serial
    take_in(run)
    if room.snare and not room.snare.state and run.standing and not (first := marching_order(run)[0]).is_("flying"):
        spring(room.snare, first)
    if not run.outcome and run.room is room:
        happen(run, "enter", room)
    if not run.outcome and run.room is room:
        announce(run, Moment.ARRIVE)
    if room.creatures and run.room is room:
        run.cue(Company(manner))


def _lurk(run: Run, lurkers: list[Creature]) -> None:
    ambush = stealth.stalks(run, max(lurkers, key=lambda it: it.bonus("dex")))
    for lurker in lurkers:
        lurker.attitude = lurker.attitude or "hostile"
        meet(lurker)
    template = "{Who} [is] on you before you know it." if ambush else "You spot {who} creeping up on you."
    run.tell(template, "bad", who=as_one(lurkers))
    notice(run, lurkers)
    if ambush and not run.fight.on and any(lurker.is_foe for lurker in lurkers):
        run.fight.surprised = "party"


def size_up(run: Run, manner: tuple[str, ...]) -> None:
    """The party and the room's creatures find out about each other, or do not."""
    if not run.standing:
        return
    if lurkers := [monster for monster in run.room.monsters if monster.lurking]:
        _lurk(run, lurkers)
    strangers = [monster for monster in run.room.monsters if not monster.aware and not monster.disguised]
    guards = [monster for monster in strangers if monster.wary]
    if guards and stealth.would_sneak(run, guards, manner) and not run.fight.on and not is_threatened(run):
        if "sneak" not in manner:
            run.tip("stealth")
        if stealth.sneak_by(run, guards, manner):
            asleep = all(guard.alert == "asleep" for guard in guards)
            run.tell("{Who} sleep[s] on." if asleep else "{Who} [has] not noticed you.", "good", who=as_one(guards))
            run.alarms.append("you are not alone")
            guards = []
        else:
            run.tell("You are not quiet enough.", "bad")
    noticing = guards + [it for it in strangers if not it.wary and it.alert == "alert"]
    if any(not it.met or (it.wary and it.attitude != "suspicious") for it in noticing):
        run.alarms.append("you are not alone")
    notice(run, noticing)
    if not is_threatened(run):
        wariness.take_a_stand(run)


def _wanderers(run: Run) -> list[Placement]:
    """A room's own stand in place of the adventure's."""
    return [it for it in run.room.spec.wandering or run.adventure.file.wandering if holds(run, it.if_)]


def _is_occupied(room: Place) -> bool:
    return any(not monster.beaten and not monster.follows for monster in room.monsters)


def roll_for_wanderers(run: Run) -> None:
    """Nothing wanders into a fight, a safe room or another creature's. The roll is secret."""
    room, numbers = run.room, run.rules.numbers
    if not run.applies("wandering") or room.spec.safe or not run.standing or not _wanderers(run):
        return
    screened = run.illusion and run.illusion[0] == room.id and run.illusion[1]
    if run.fight.on or screened or _is_occupied(room):
        return
    odds = numbers.wandering_chance if is_lit(run) or run.resting else numbers.wandering_dark_chance
    if lucky("wandering", "wandering monsters", run.hero, odds, secret="all"):
        run.cue(Wanderers())


def wander_in(run: Run) -> None:
    if not _is_occupied(run.room) and (wanderers := _wanderers(run)):
        group = monsters.place(run.room, pick(run.dice, wanderers), run.dice)
        for monster in group:
            monster.wandering, monster.disguised = True, False
            for item in monster.all_within:
                item.fresh = False  # or waiting for wanderers would be a living
        _break_in(run)
        _announce(run, group)


def come_looking(run: Run, leader: Creature) -> None:
    if band := alarm.set_out(leader):
        _announce(run, band)


def _break_in(run: Run) -> None:
    """If every way is spiked, one spike must have given."""
    latches = [it.latch for it in run.room.doorways.values()]
    if latches and (latch := latches[0]) and all(it and it.spiked for it in latches):
        latch.spiked = False
        run.tell("A spike squeals, and gives way.", "bad")


def _announce(run: Run, group: list[Creature]) -> None:
    seen = [monster for monster in known_monsters(run) if monster in group]
    for monster in seen:
        meet(monster)
    if any(not monster.lurking for monster in group):
        run.tell(
            "Something comes in: {who}." if seen else "Something comes in.", "bad", who=listing(monster_labels(seen))
        )
    run.alarms.append("something has come in")
    barriers.trip_newcomers(run, group)
    run.cue(Company())


def patrol(run: Run, leader: Creature) -> None:
    """A patrol walks its rooms in turn, unless it is busy, beaten or shut out."""
    if leader.dead or leader.beaten or not leader.room:
        return
    run.schedule(monsters.PATROL_TIME, PatrolMoves(leader))
    here: Place = run.ledger[leader.room]
    rooms = leader.patrol if leader.patrol[0] != here.key[1] else (*leader.patrol[1:], leader.patrol[0])
    there = monsters.stock(run.place(rooms[0]))
    sides = [it for near, far in ((here, there), (there, here)) for it in near.doorways.values() if it.beyond is far]
    if (
        leader.alert != "alert"
        or leader.follows
        or not monsters.may_go(leader, there)
        or any(it.is_sealed for it in sides)
        or (here is run.room and leader.aware and leader.wary)
    ):
        return
    leader.patrol, group = rooms, monsters.group_of(leader)
    if there is here:  # a room named twice running is a pause
        return
    arrived = not run.is_cued(Arrival)
    if arrived and here is run.room and leader in known_monsters(run):
        run.tell("{Who} move[s] on.", who=as_one(group))
    monsters.roam(group, there)
    if arrived and there is run.room:
        _announce(run, group)
