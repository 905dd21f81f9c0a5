"""Directions, from someone friendly, to a room that the party has seen or that lies next to one."""

from rushlight.english.text import words
from rushlight.rules.routes import known_rooms, route
from rushlight.script.candidates import mentions
from rushlight.world.creatures import Creature
from rushlight.world.perception import known_exits
from rushlight.world.places import Place

FOR_THE_WAY = ("where is the", "where the", "which way", "get to", "get back to", "way to", "find the", "reach the")


def _is_named(room: Place, text: str) -> bool:
    name = words(room.name)
    return mentions(text, room.name) or (
        name[-1] not in ("room", "hall") and text.rstrip("?. ").endswith(f"the {name[-1]}")
    )


def give_directions(guide: Creature, text: str) -> bool:
    """Returns whether the words asked for any that could be given."""
    run = guide.run
    if not any(mentions(text, it) for it in FOR_THE_WAY):
        return False
    ways = [(room, it) for room in known_rooms(run) for it in known_exits(room) if _is_named(it.beyond, text)]
    if len({it.beyond for _, it in ways}) != 1 or (goal := ways[0][1].beyond) is run.room:
        return False
    if not (path := route(run, lambda room: room is goal, lambda run, it: True)):
        return False
    template = "{Who} point[s] {first}." + " {Room} [is] {last} from {before}." * (len(path) > 1)
    before = run.place(path[-1].way.room).name
    run.tell(template, who=guide, first=path[0].way.name, room=goal.name, last=path[-1].way.name, before=before)
    return True
