"""How a dungeon comes to hear of the party: noise, runners, the routed, and neighbours in the night."""

from collections.abc import Iterator

from rushlight.dice.stream import Stream
from rushlight.rules import monsters
from rushlight.rules.morale import whither
from rushlight.rules.pieces import has_a_scene, is_pinned_creature
from rushlight.world.creatures import Creature
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.timers import Comes

FARTHEST_HELP = 2  # exits


def _lets_through(doorway: Doorway, by_opening: bool) -> bool:
    """Both ways, and with nothing that the party itself would have to work at."""
    back = doorway.beyond.doorways.get(doorway.way.back)
    if back is None or doorway.destination is not doorway.beyond:
        return False
    if any(it.is_sealed or not it.apparent or it.obstacle or it.spec.if_ or it.spec.by for it in (doorway, back)):
        return False
    return doorway.is_open or (by_opening and doorway.latch is not None and doorway.latch.state == "shut")


def rooms_near(room: Place, exits: int, by_opening: bool = False) -> dict[Place, Doorway]:
    """Each within so many exits, nearest first, with the way to it. Sound dies on a long walk, and hunters do not."""
    numbers, found, edge = room.run.rules.numbers, dict[Place, Doorway](), [room]
    for _ in range(exits):
        before, edge = edge, []
        for here, doorway in ((it, way) for it in before for way in it.doorways.values()):
            there, is_near = doorway.beyond, by_opening or (doorway.spec.time or numbers.exit_time) <= numbers.earshot
            if there is not room and there not in found and is_near and _lets_through(doorway, by_opening):
                found[there] = found.get(here, doorway)
                edge.append(there)
    return found


def _bands_in(room: Place) -> Iterator[list[Creature]]:
    """The wary ones. A room is not filled early if that would start a patrol on its round."""
    if not room.stocked and (not room.spec.monsters or any(it.patrol for it in room.spec.monsters)):
        return
    counted: list[Creature] = []
    for monster in monsters.stock(room).monsters:
        if monster not in counted and monster.wary and monster.will_fight and not monster.follows:
            counted += (band := monsters.band_of(monster))
            yield band


def _is_free_to_come(band: list[Creature], room: Place) -> bool:
    """Those with a part to play keep their places."""
    return all(it.stats.speed and monsters.may_go(it, room) and not is_pinned_creature(it) for it in band)


def can_leave(monster: Creature) -> bool:
    return not monster.spec.tether and not is_pinned_creature(monster)


def _is_on_its_way(band: list[Creature]) -> bool:
    return any(type(timer) is Comes and timer.creature in band for _, timer in band[0].run.pending)


def _rouse(band: list[Creature]) -> None:
    for one in band:
        one.alert = "alert"


def spread(run: Run) -> None:
    """A din here wakes those next door, or brings them if they are up already. They pass the word on."""
    if not run.applies("alarm") or run.at_home:
        return
    for room, doorway in rooms_near(run.room, 1).items():
        for band in _bands_in(room):
            if not _is_free_to_come(band, run.room) or _is_on_its_way(band):
                continue
            if not run.happens(run.rules.numbers.alarm_chance, "alarm", band[0].id):
                continue
            if band[0].alert == "alert" and not run.room.spec.safe:
                summon(band, doorway)
            else:
                run.tell("Something stirs {way}.", "warning", way=_whence(doorway))
            _rouse(band)
            if band[0].speaks:
                _pass_the_word(room)


def _pass_the_word(room: Place) -> None:
    for other in rooms_near(room, 1):
        for band in _bands_in(other) if other is not room.run.room else ():
            if band[0].speaks and _is_free_to_come(band, room):
                _rouse(band)


def _whence(doorway: Doorway) -> str:
    way = whither(doorway)
    return f"to the {way}" if way == doorway.way.name else {"upward": "above", "downward": "below"}.get(way, way)


def summon(band: list[Creature], doorway: Doorway, trips: int = 1) -> None:
    """They set out for the party, which hears them coming."""
    run = band[0].run
    _rouse(band)
    run.schedule(trips * run.rules.numbers.help_time, Comes(band[0]))
    run.tell("Something is coming, {way}.", "warning", way=_whence(doorway))
    run.alarms.append("something is coming")
    run.tip("alarm")


def friends_of(monster: Creature) -> tuple[list[Creature], Doorway] | None:
    """The nearest band that it could fetch, and the way there."""
    run = monster.run
    if not run.applies("alarm") or run.room.spec.safe:
        return None
    for room, doorway in rooms_near(run.ledger[monster.room], FARTHEST_HELP, by_opening=monster.speaks).items():
        for band in _bands_in(room) if room is not run.room else ():
            are_akin = band[0].side == monster.side and (
                band[0].kind == monster.kind or (band[0].speaks and monster.speaks)
            )
            if are_akin and _is_free_to_come(band, run.room) and not _is_on_its_way(band):
                return band, doorway
    return None


def fetch_help(runner: Creature) -> None:
    """It leaves the fight, and comes back with them."""
    if (friends := friends_of(runner)) is None:
        return
    run, (band, doorway) = runner.run, friends
    run.tell("{Who} run[s] off {way}, yelling for help.", "bad", who=runner, way=whither(doorway))
    _join(runner, band)
    summon(band, doorway, trips=2)


def _join(monster: Creature, band: list[Creature]) -> None:
    monsters.send(monster, monster.run.ledger[band[0].room])
    monster.group = band[0].group
    for one in band:
        one.attitude = "hostile"


def rally(monster: Creature) -> None:
    """One that was routed comes back with others if it can find any, and otherwise lies in wait."""
    run = monster.run
    if monster.overcome != "routed" or monster.dead or not monster.room or monster.is_here:
        return
    if run.ledger[monster.room].key[0] != run.site or is_pinned_creature(monster):
        return
    monster.overcome, monster.attitude = "", "hostile"
    bands = ([it for it in band if it is not monster] for band in _bands_in(run.ledger[monster.room]))
    company = list(filter(None, bands))
    friends = friends_of(monster)
    band = next((it for it in company if _is_free_to_come(it, run.room)), friends[0] if friends else None)
    if band is None:
        monster.lurking = True
        return
    _join(monster, band)
    doorway = rooms_near(run.room, FARTHEST_HELP, by_opening=True).get(run.ledger[monster.room])
    if doorway and not run.room.spec.safe:
        summon(band, doorway)
    else:
        _rouse(band)


def prowlers(run: Run) -> Iterator[tuple[list[Creature], Doorway]]:
    """The enemies next door who would find a party that stayed long. Only those that it has met brave a safe room."""
    for room, doorway in rooms_near(run.room, 1, by_opening=True).items() if run.applies("alarm") else ():
        for band in _bands_in(room):
            is_up = band[0].attitude in ("hostile", "") and band[0].alert != "asleep" and band[0].stats.speed
            knows_of_them = any(it.met and it.alert == "alert" for it in band)
            is_curious = not run.room.spec.safe and _is_free_to_come(band, run.room)
            if is_up and (knows_of_them or is_curious) and all(monsters.may_go(it, run.room) for it in band):
                yield band, doorway


def settle_down(run: Run, rounds: int) -> None:
    """The party means to stay put for so long."""
    for band, _ in () if run.at_home else prowlers(run):
        if not _is_on_its_way(band) and run.happens(run.rules.numbers.prowl_chance, "prowl", band[0].id):
            when = Stream(run.seed, "prowl", str(run.clock), band[0].id).roll(run.rules.numbers.rest_time // 2)
            if when < rounds:
                run.schedule(when, Comes(band[0]))


def set_out(leader: Creature) -> list[Creature]:
    """Those who now come in with it, if the party is still to be found."""
    run = leader.run
    if not leader.room or not leader.wary or leader.is_here or run.travelling or not run.standing:
        return []
    post: Place = run.ledger[leader.room]
    if (doorway := rooms_near(run.room, FARTHEST_HELP, by_opening=True).get(post)) is None:
        return []
    band = monsters.band_of(leader)
    if any(map(has_a_scene, band)):  # it keeps its place, but lets nobody rest
        run.tell("Something prowls, just {way}. Nobody can rest here.", "warning", way=_whence(doorway))
        run.alarms.append("something is prowling")
        return []
    for one in band:
        monsters.send(one, run.room)
        one.post, one.alert = post.id, "alert"
    return band
