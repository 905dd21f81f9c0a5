"""What the suspicious do about the party: challenge it, demand a toll, bar its way, dog it or send for friends."""

from rushlight.dice.stream import Stream, pick
from rushlight.english.text import money
from rushlight.rules import alarm, monsters
from rushlight.rules.pieces import is_pinned_creature
from rushlight.rules.reaction import as_one, asking_price, provoke
from rushlight.world.creatures import Creature
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.timers import LosesPatience

IN_THE_WAY = ("challenging", "demanding", "barring", "sending")
TELLINGS = {
    "challenging": "{Who} step[s] into your path, and want[s] to know your business. Persuade, lie, or go back.",
    "demanding": "{Who} name[s] a price for passing: {price}. Pay it, talk, or go back.",
    "barring": "{Who} move[s] to bar the way on, and will not stand your being here for long.",
    "trailing": "{Who} keep[s] {its} distance, and mean[s] to see where you go.",
    "sending": "{Who} block[s] the way on, and call[s] for friends.",
}


def _is_on_its_guard(monster: Creature) -> bool:
    return monster.attitude == "suspicious" and monster.aware and monster.will_fight and not monster.overcome


def _bearings_open_to(band: list[Creature]) -> list[str]:
    speaker = band[0]
    bearings = ["challenging", "demanding"] if speaker.speaks else ["barring"]
    if speaker.stats.speed and not speaker.spec.tether and not any(map(is_pinned_creature, band)):
        bearings.append("trailing")
    return bearings + ["sending"] * (speaker.speaks and alarm.friends_of(speaker) is not None)


def _is_scripted(band: list[Creature]) -> bool:
    """Its author has said how it treats strangers."""
    return any(it.triggers or it.spec.conversation or it.spec.sells or it.spec.shop or it.patrol for it in band)


def take_a_stand(run: Run) -> None:
    """Each suspicious band that has seen the party settles what to do about it, once, and starts to lose patience."""
    if not run.applies("wariness") or run.fight.on or run.at_home or run.room.spec.safe:
        return
    for monster in filter(_is_on_its_guard, run.room.monsters):
        band = monsters.band_of(monster)
        if monster is not band[0] or _is_scripted(band):
            continue
        if not monster.bearing and run.happens(run.rules.numbers.wariness_chance, "wariness", monster.id):
            _bear_itself(band, pick(Stream(run.seed, "bearing", monster.id), _bearings_open_to(band)))
        if monster.bearing in IN_THE_WAY and LosesPatience(monster) not in [it for _, it in run.pending]:
            run.schedule(run.rules.numbers.patience, LosesPatience(monster))


def _bear_itself(band: list[Creature], bearing: str) -> None:
    run = band[0].run
    for one in band:
        one.bearing = bearing
    run.tell(TELLINGS[bearing], "bad", who=as_one(band), price=money(asking_price(band[0])))
    run.alarms.append("you have been noticed")
    if bearing == "sending" and (friends := alarm.friends_of(band[0])):
        alarm.summon(*friends)


def in_the_way(run: Run) -> Creature | None:
    return next((it for it in run.room.monsters if it.bearing in IN_THE_WAY and _is_on_its_guard(it) and it.able), None)


def lets_pass(run: Run, doorway: Doorway) -> bool:
    """Anyone may go back. One who presses on is warned, and the second time attacked."""
    guard = None if run.fight.on or doorway.way.name == run.came_by else in_the_way(run)
    if guard is None:
        return True
    band = monsters.band_of(guard)
    if guard.warned:
        provoke(guard)
    else:
        run.tell("{Who} will not let you by. Try it again, and it is a fight.", "bad", who=as_one(band))
        run.alarms.append("the way is barred")
        guard.warned = True
    return False


def lose_patience(monster: Creature) -> None:
    """A last warning comes before the blow."""
    run = monster.run
    if not monster.is_here or not _is_on_its_guard(monster):
        return
    who = as_one(monsters.band_of(monster))
    if monster.warned:
        run.tell("{Who} [has] waited long enough.", "bad", who=who)
        provoke(monster)
        return
    run.tell("{Who} will not wait much longer.", "warning", who=who)
    run.alarms.append("you are not wanted here")
    run.schedule(run.rules.numbers.patience // 2, LosesPatience(monster))
    monster.warned = True


def trail(run: Run, room: Place) -> None:
    """Those who dog the party come after it, as far as somewhere safe."""
    band = trailers(run)
    if band and room in alarm.rooms_near(run.room, 1, by_opening=True) and not room.spec.safe:
        run.tell("{Who} come[s] after you, keeping {its} distance.", who=as_one(band))
        for one in band:
            monsters.send(one, monsters.stock(room))


def trailers(run: Run) -> list[Creature]:
    return [it for it in run.room.monsters if it.bearing == "trailing" and _is_on_its_guard(it) and it.able]


def seize_the_chance(run: Run) -> None:
    """Those who have dogged the party fall on it once it is fighting, or asleep."""
    for monster in trailers(run):
        if _is_on_its_guard(monster):  # or its band has been set on already
            run.tell("{Who} see[s] {its} chance.", "bad", who=as_one(monsters.band_of(monster)))
            provoke(monster)
