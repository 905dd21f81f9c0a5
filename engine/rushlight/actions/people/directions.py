"""Directions from someone friendly: to a room that they speak of, or that lies beside one that the party has seen."""

import re

from rushlight.english.text import words
from rushlight.rules.routes import open_route
from rushlight.script.candidates import mentions
from rushlight.world.creatures import Creature
from rushlight.world.places import Place
from rushlight.world.wording import wording

FOR_THE_WAY = re.compile(
    r"\b(?:where(?: is)?|which way(?: is| to)?|(?:get|go)(?: back)? to|way to|route to|find|reach) the (.+?)"
    r"(?: (?:is|from|again|please|then|and)\b|$)"
)


def _is_called(name: str, asked: tuple[str, ...]) -> bool:
    own = words(name)
    return own[-len(asked) :] == asked and asked not in (("room",), ("hall",))


def _speaks_of(guide: Creature, room: Place) -> bool:
    speeches = (it.value_of("say") or () for script in guide.spec.topics.values() for it in script)
    return any(mentions(wording(guide.run, it, guide.site), room.name) for it in speeches)


def give_directions(guide: Creature, text: str) -> bool:
    """Returns whether the words asked for any that could be given. No secret way is ever part of them."""
    run, asked = guide.run, FOR_THE_WAY.search(" ".join(words(text)))
    keys = [key for key, it in run.adventure.rooms.items() if _is_called(it.name, words(asked[1]))] if asked else []
    if len(keys) != 1 or not (path := open_route(run, goal := run.place(keys[0]))):
        return False
    before = run.place(path[-1].way.room)
    if not before.seen and not _speaks_of(guide, goal):
        return False
    template = "{Who} point[s] {first}." + " {Room} is {last} from {before}." * (len(path) > 1)
    run.tell(template, who=guide, first=path[0].way.name, room=goal.name, last=path[-1].way.name, before=before.name)
    return True
