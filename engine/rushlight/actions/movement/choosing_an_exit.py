"""The verbs that pick an exit to suit them, and go through it: back, flee, enter, leave, climb, sneak and so on."""

from rushlight.actions.base.expeditions import retreat
from rushlight.actions.handler import Cost, Steps, Unanswered, action
from rushlight.actions.items.first_steps import is_carried
from rushlight.actions.movement.exits import no_way, only_way, way_through, why_no_way
from rushlight.actions.movement.riding import alight, board, is_a_vehicle
from rushlight.actions.people.followers import heeds
from rushlight.actions.rulings.cases import case_for
from rushlight.content.ways import DIRECTIONS
from rushlight.english.text import words
from rushlight.rules.landmarks import exit_meant
from rushlight.rules.pieces import piece_of
from rushlight.world.action import THOROUGHLY, Action, care_in
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import known_exits, known_monsters, loose_items
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Thing
from rushlight.world.vocabulary import bare


def way_back(run: Run) -> Doorway:
    if run.came_by:
        return run.room.doorways[run.came_by]
    raise Refusal("There is no way back that you know of. Name the way that you want.")


@action("back", cost=Cost.FREE)
def back(run: Run, act: Action) -> Steps:
    yield act.as_("go", way_back(run))


@action("flee", cost=Cost.FREE)
def flee(run: Run, act: Action) -> Steps:
    if act.thing is None and not run.fight.on and run.room.key[1] == run.adventure.start:
        yield act.as_("leave")
    elif act.thing or run.came_by:
        yield act.as_("go", act.thing or way_back(run))
    else:
        yield act.as_("go", next((doorway for doorway in known_exits(run.room) if doorway.is_open), None))


@action("forwards", cost=Cost.FREE)
def forwards(run: Run, act: Action) -> Steps:
    yield act.as_("go", only_way(run, [it for it in known_exits(run.room) if it.way.name != run.came_by]))


@action("enter", cost=Cost.FREE)
def enter(run: Run, act: Action) -> Steps:
    if is_a_vehicle(act.thing):
        yield from board(run, act, act.thing)
    elif (
        act.thing is None
        and not run.vehicle
        and (parked := [*filter(is_a_vehicle, loose_items(run))])
        and "in" not in run.room.doorways
    ):
        yield act.as_("enter", parked[0])
    elif act.thing is None:
        inward = [doorway for doorway in known_exits(run.room) if doorway.way.name == "in"]
        yield act.as_("go", inward[0]) if inward else act.as_("forwards")
    else:
        yield act.as_("go", way_through(act))


@action("climb", "descend", "swim", "jump", cost=Cost.FREE)
def clamber(run: Run, act: Action) -> Steps:
    """These choose the exit that suits them. Any check comes with going through it."""
    exits = known_exits(run.room)
    obstacle = {"descend": "climb", "jump": "leap"}.get(act.verb, act.verb)
    suited = [it for it in exits if it.obstacle == obstacle and (act.verb != "descend" or it.way.heading != "up")]
    headings = {"climb": ("up", "down"), "descend": ("down",)}.get(act.verb, ())
    suited = suited or [it for heading in headings for it in exits if it.way.heading == heading][:1]
    if is_a_vehicle(act.thing):
        yield act.as_("leave" if act.thing is run.vehicle else "enter", act.thing)
    elif isinstance(act.thing, Doorway) or (isinstance(act.thing, Backdrop) and act.thing.name in DIRECTIONS):
        yield act._replace(verb="go")
    elif act.thing and (landmark := exit_meant(act)) and (landmark in suited or not case_for(act)):
        yield act._replace(verb="go", thing=landmark)
    elif act.thing and not any(it.obstacle for it in suited) and case_for(act):
        raise Unanswered
    elif act.thing and not any(it.obstacle for it in suited) and "loose" in piece_of(act.thing, act.actor).traits:
        raise Unruled("{Thing} would not get you anywhere.", thing=act.thing)
    elif suited:
        yield act._replace(verb="go", thing=only_way(run, suited))
    else:
        raise Unruled("There is nothing here to {verb} that would get you anywhere.", verb=obstacle)


@action("fly", cost=Cost.FREE)
def fly(run: Run, act: Action) -> Steps:
    if not any(member.is_("flying") for member in run.standing):
        run.tell("You would need a spell for that.")
        return
    yield act.as_("go", act.thing)


@action("sneak", cost=Cost.FREE)
def sneak(run: Run, act: Action) -> Steps:
    if run.fight.on:
        raise Refusal("They have seen you. It is too late to sneak, but you could flee.")
    if THOROUGHLY in act.manner:
        raise Refusal("You can't take 20 where failing would give you away. Take 10, or roll.")
    quietly = ("sneak", *care_in(act.manner))
    if isinstance(act.thing, Doorway | Backdrop) or exit_meant(act):
        yield act._replace(verb="go", other=None, manner=quietly)
    elif act.thing is None and not any(monster.wary and monster.met for monster in run.room.monsters):
        raise no_way(run, None)
    else:
        onward = [it for it in known_exits(run.room) if it.way.name != run.came_by]
        yield Action("go", act.actor, only_way(run, onward), manner=quietly)


@action("follow", cost=Cost.FREE)
def follow(run: Run, act: Action) -> Steps:
    """One that has been seen to run may be followed, though it is out of sight or its dead twin is not."""
    followers = [it for it in known_monsters(run) if it.follows] if act.thing is run.hero else []
    if [it for it in followers if heeds(run, it, "follow")]:  # `follow me`
        return
    if isinstance(act.thing, Creature) and not act.thing.dead:
        raise Refusal("{Who} [is] right here.", who=act.thing)
    if act.thing is None or isinstance(act.thing, Creature):
        name = {*bare(words(act.thing.name if act.thing else act.text))} - {"it", "him", "her", "them", "one"}
        for doorway in known_exits(run.room):
            if any(
                it.met and it.overcome == "routed" and name <= it.vocabulary.every for it in doorway.beyond.monsters
            ):
                yield act.as_("go", doorway)
                return
        raise Unruled("You have seen nothing of the kind go by. Name the way that you want.")
    is_a_trail = isinstance(act.thing, Fixture) and not exit_meant(act)
    yield act.as_("examine", act.thing) if is_a_trail else act.as_("go", way_through(act))


def _stands_for_the_room(run: Run, thing: Thing) -> bool:
    """As in `leave the smokehouse`, and not `go out on the balcony`."""
    called = {*words(" ".join((*run.room.names, run.adventure.title, "room")))}
    return isinstance(thing, Creature) or not called.isdisjoint(words(thing.name))


@action("leave", cost=Cost.FREE)
def leave(run: Run, act: Action) -> Steps:
    exits = known_exits(run.room)
    if is_a_vehicle(act.thing) and not is_carried(act.thing):
        yield from alight(run, act.thing)
    elif act.thing is None and run.vehicle:
        yield act.as_("leave", run.vehicle)
    elif isinstance(act.thing, Item):
        yield act._replace(verb="drop")
    elif isinstance(act.thing, Fixture) and not exit_meant(act) and not _stands_for_the_room(run, act.thing):
        run.tell("{Actor} leave[s] {thing} alone.", actor=act.actor, thing=act.thing)
    elif act.thing and not _stands_for_the_room(run, act.thing):
        yield act.as_("go", act.thing)
    elif outward := next((doorway for doorway in exits if doorway.way.name == "out"), None):
        yield act.as_("go", outward)
    elif run.in_camp:
        yield from retreat(run, act)
    elif why := why_no_way(run, "out"):
        raise Refusal("{why}", why=why)
    elif run.room.key[1] != run.adventure.start or run.fight.on:
        ways_out = [it for it in exits if it.way.heading not in ("up", "down") and not run.fight.on] or exits
        yield act.as_("go", ways_out[0]) if len(ways_out) == 1 else act.as_("back")
    elif run.at_home:
        yield act.as_("journey")
    elif run.home:
        yield from retreat(run, act)
    else:
        raise Refusal("This is the way out, but your errand is not done. Type journal for your goal, or quit to stop.")
