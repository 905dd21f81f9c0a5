"""Walking by itself: `go to` a room seen before, and `explore`. Both say why they stop."""

from collections.abc import Callable, Generator

from rushlight.actions.handler import Cost, Part, Steps, action
from rushlight.rules.knowledge import warning_sign
from rushlight.rules.landmarks import exit_meant
from rushlight.rules.routes import hard_route, hindrance, is_easy, route
from rushlight.world.action import Action
from rushlight.world.events import AlreadySo, Refusal
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.sight import can_see


def _step(run: Run, act: Action, doorway: Doorway, last: bool) -> Generator[Action, bool, str]:
    """Go through one exit of a walk. Returns why the walk must stop, if it must."""
    alarms, could_see = len(run.alarms), can_see(run.hero)
    if (
        act.verb == "explore"
        and could_see
        and not doorway.walked
        and run.applies("knowledge")
        and (sign := warning_sign(run, doorway))
    ):
        doorway.balked = True
        return f"you do not like the look of {sign.noun.text}"
    try:
        calm = yield act.as_("go", doorway)
    except Refusal as refusal:
        run.events.append(refusal.told)
        calm = False
    alarm = run.alarms[alarms] if len(run.alarms) > alarms else ""
    if run.room is not doorway.beyond:
        doorway.balked = not alarm and not doorway.beyond.visited
        return alarm or "the way is not clear"
    if last:
        return ""
    if not calm:
        return alarm or "you are not alone"
    return "it is dark here" if could_see and not can_see(run.hero) else ""


def walk(run: Run, act: Action, path: list[Doorway], errand: bool = False) -> Part:
    """Whether the party got to the end of a path. On an `errand`, a room seen before is not described again."""
    for doorway in path:
        last = doorway is path[-1]
        run.passing = passing = not last or (errand and doorway.beyond.seen)
        why = yield from _step(run, act, doorway, last)
        run.passing = False
        if run.outcome or run.ending:
            return False
        if why:
            where = run.room.name if run.room.seen else "the dark"
            run.tell("(You stop in {room}: {why}.)", "aside", room=where, why=why)
            return False
        if last and passing:
            run.tell("(You walk to {room}.)", "aside", room=run.room.name)
    return True


def run_errand(run: Run, act: Action, serves: Callable[[Place], bool], refusal: str) -> Part:
    """Whether the party is in a room that serves its purpose. At its base, it walks to one by itself."""
    if serves(run.room):
        return True
    if run.fight.on or not run.at_home or not (path := route(run, serves)):
        raise Refusal("{refusal}", refusal=refusal)
    arrived = yield from walk(run, act, path, errand=True)
    if arrived and not serves(run.room):  # whoever should be there is dead, asleep or gone
        raise Refusal("{refusal}", refusal=refusal)
    return arrived


def _not_in_a_fight(run: Run) -> None:
    if run.fight.on:
        raise Refusal("You can't stroll out of a fight. You could flee.")


@action("go to", cost=Cost.FREE)
def go_to(run: Run, act: Action) -> Steps:
    if not isinstance(room := act.thing, Place):
        doorway = exit_meant(act)
        yield act.as_("go", doorway) if doorway else act.as_("approach", room)
        return
    if room is run.room:
        raise AlreadySo("You are already in {room}.", room=room.name)
    _not_in_a_fight(run)
    if path := route(run, lambda it: it is room):
        yield from walk(run, act, path)
        return
    hard = hard_route(run, lambda it: it is room)
    if not (block := next((doorway for doorway in hard if not is_easy(run, doorway)), None)):
        raise Refusal("You know of no way from here to {room}.", room=room.name)
    if hard == [block]:  # to name the room next door is to name the way
        yield act.as_("go", block)
        return
    if block is hard[0]:
        template = "The way to {room} is {way} from here, but {why}. Name that way to try it."
        raise Refusal(template, room=room.name, way=block.way.name, why=hindrance(run, block))
    if (yield from walk(run, act, hard[: hard.index(block)])):
        run.tell("(You stop: the way on is {way}, but {why}.)", "aside", way=block.way.name, why=hindrance(run, block))


@action("explore", cost=Cost.FREE)
def explore(run: Run, act: Action) -> Steps:
    _not_in_a_fight(run)
    if not can_see(run.hero):
        raise Refusal("It is too dark to explore. Light a torch, or name a way to grope along.")
    if path := route(run, lambda room: not room.visited):
        if (yield from walk(run, act, path)):
            run.tell("(You stop: this is somewhere new.)", "aside")
        return
    hard = hard_route(run, lambda room: not room.visited)
    if not hard:
        raise Refusal(
            "You have tried every exit that you know of. There may be hidden ones: search, or ask for a hint."
        )
    block = next(doorway for doorway in hard if not is_easy(run, doorway))
    template = "Every easy way is explored. One that is left is {way} from {room}, but {why}."
    raise Refusal(template, way=block.way.name, room=run.place(block.way.room).name, why=hindrance(run, block))
