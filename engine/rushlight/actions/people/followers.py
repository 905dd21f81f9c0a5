"""Telling someone who goes with the party to wait, or to come along again."""

import re

from rushlight.actions.people.topics import ASKING_WHAT
from rushlight.english.text import words
from rushlight.world.creatures import Creature
from rushlight.world.run import Run

ORDER = re.compile(
    r"\b(?:(?P<come>(?:dont|do not) (?:wait|stay)|stay (?:close|with|near|behind me)|follow|come|lets go|keep up|heel)"
    r"|(?:dont|do not|stop) (?:follow|com|mov)\w*|wait|stay|remain)\b"
)


def heeds(run: Run, follower: Creature, text: str) -> bool:
    """Returns whether the words were such an order. Of several, the first counts."""
    said = words(text)
    found = ORDER.search(" ".join(said)) if ASKING_WHAT.isdisjoint(said[:2]) else None
    if not found or not follower.follows or follower.wary or not follower.able:
        return False
    follower.follows = "following" if found["come"] else "waiting"
    run.tell("{Who} will follow you." if found["come"] else "{Who} will wait here.", who=follower)
    return True
