"""Telling someone who goes with the party to wait, or to come along again."""

from rushlight.english.text import words
from rushlight.world.creatures import Creature
from rushlight.world.run import Run

WAIT = ("wait", "stay", "remain", "stop following", "dont follow", "do not follow", "dont move", "sit")
COME = ("follow", "come", "lets go", "stay close", "stay with", "stay behind me", "keep up", "heel")


def _leading(text: str, phrases: tuple[str, ...]) -> int:
    """The length of the longest of some phrases that the words begin with."""
    said = [word for word in words(text) if word not in ("to", "please", "you", "now", "just")]
    return max((len(it) for it in map(words, phrases) if tuple(said[: len(it)]) == it), default=0)


def heeds(run: Run, follower: Creature, text: str) -> bool:
    """Returns whether the words were such an order."""
    wait, come = _leading(text, WAIT), _leading(text, COME)
    if not follower.follows or follower.wary or not follower.able or wait == come:
        return False
    follower.follows = "waiting" if wait > come else "following"
    run.tell("{Who} will wait here." if wait > come else "{Who} will follow you.", who=follower)
    return True
