"""Finds the way through rooms that the party knows."""

from collections import deque
from collections.abc import Callable, Iterator

from rushlight.english.text import listing, the
from rushlight.rules.locks import will_open
from rushlight.rules.vehicles import vehicle_for
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.perception import known_exits
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run


def _known_ways(run: Run, room: Place) -> list[Doorway]:
    """The party knows its way about its own base."""
    return [it for it in room.doorways.values() if it.apparent] if run.at_home else known_exits(room)


def is_known(run: Run, room: Place) -> bool:
    return bool(room.visited) or run.at_home


def known_rooms(run: Run) -> Iterator[Place]:
    """The rooms of this site that the party could name."""
    if run.at_home:
        return (run.place(key) for key in run.adventure.rooms if key not in run.base.camps)
    return (it for it in list(run.ledger.values()) if type(it) is Place and it.seen and it.key[0] == run.site)


def neighbours(run: Run) -> list[Creature]:
    """At its base the party can name anyone who lives there, and walks to them."""
    rooms = known_rooms(run) if run.at_home else ()
    return [it for room in rooms if room is not run.room for it in room.monsters if not it.wary and not it.disguised]


def _is_fast(run: Run, doorway: Doorway) -> bool:
    return doorway.latch is not None and not will_open(run, doorway.latch, doorway.way.room)


def hindrance(run: Run, doorway: Doorway) -> str:
    """The roll or known danger that keeps the party from just walking through, if any."""
    if doorway.latch and _is_fast(run, doorway):
        return f"{doorway.noun.text} is {doorway.latch.state}"
    if doorway.spec.elsewhere:
        return "there is no telling where it leads"
    if doorway.spec.by and not vehicle_for(run, doorway):
        return f"it needs {listing([the(name) for name in doorway.spec.by], 'or')}"
    if doorway.obstacle:
        return f"it is a {doorway.obstacle}"
    if doorway.snare and doorway.snare.state == "found" and not doorway.is_open:  # or it is stepped round
        return "it is trapped"
    if doorway.beyond.visited and any(monster.is_foe and monster.met for monster in doorway.beyond.monsters):
        return "there are enemies beyond"
    return "it is not clear" if doorway.balked or not holds(run, doorway.spec.if_) else ""


def is_easy(run: Run, doorway: Doorway) -> bool:
    return not hindrance(run, doorway)


def route(run: Run, goal: Callable[[Place], bool], passable: Callable[[Run, Doorway], bool] = is_easy) -> list[Doorway]:
    """The shortest way through known rooms to one that is wanted, or nothing."""

    def ways_from(room: Place) -> list[Doorway]:
        return (
            [it for it in _known_ways(run, room) if passable(run, it)]
            if room is run.room or is_known(run, room)
            else []
        )

    return _shortest(run.room, goal, ways_from)


def open_route(run: Run, goal: Place) -> list[Doorway]:
    """As one who lives there knows it, by no secret way."""
    return _shortest(run.room, lambda it: it is goal, lambda room: [it for it in room.doorways.values() if it.apparent])


def route_by_any_way(run: Run, goal: Callable[[Place], bool]) -> list[Doorway]:
    return _shortest(run.room, goal, lambda room: [*room.doorways.values()])


def route_to_the_party(start: Place, passable: Callable[[Doorway], bool]) -> list[Doorway]:
    return _shortest(start, lambda it: it is start.run.room, lambda room: [*filter(passable, room.doorways.values())])


def _shortest(
    start: Place, goal: Callable[[Place], bool], ways_from: Callable[[Place], list[Doorway]]
) -> list[Doorway]:
    reached_by: dict[Place, Doorway | None] = {start: None}
    frontier = deque([start])
    while frontier:
        for doorway in ways_from(frontier.popleft()):
            if (room := doorway.beyond) in reached_by:
                continue
            reached_by[room] = doorway
            if goal(room):
                path = []
                while step := reached_by[room]:
                    path.append(step)
                    room = start.run.place(step.way.room)
                return path[::-1]
            frontier.append(room)
    return []


def hard_route(run: Run, goal: Callable[[Place], bool]) -> list[Doorway]:
    """Failing an easy way: a risk that the party may choose to take, before a door that will not open."""
    return route(run, goal, lambda run, it: not _is_fast(run, it)) or route(run, goal, lambda run, it: True)
