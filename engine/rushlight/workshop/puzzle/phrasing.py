"""Puts a move into the words that a player would type."""

from typing import NamedTuple

from rushlight.content.effects import Triggers
from rushlight.content.source import Location
from rushlight.workshop.puzzle.logic import ALWAYS, Deed, Need, Ops, Snag

# Verbs whose first object is something carried, and the word that comes before the second.
HANDED = {"give": "to", "show": "to", "tie": "to", "put": "in", "pour": "on", "use": "on", "throw": "at"}
WORDS = {"pick": "pick the lock of", "lie": "lie to"}
# Verbs that take words: the sentence with a thing, and without.
SPOKEN = {
    "say": ("say {words} to {thing}", "say {words}"),
    "ask": ("ask {thing} about {words}", "ask about {words}"),
    "consult": ("consult {thing} about {words}", "look up {words}"),
    "cast": ("cast {words} on {thing}", "cast {words}"),
    "write": ("write {words} on {thing}", "write {words}"),
    "turn": ("turn {thing} to {words}", "turn {words}"),
    "push": ("push {thing} {words}", "push {words}"),
    **{verb: (f"{verb} {{words}}",) * 2 for verb in ("play", "sing", "shout", "pray")},
}


class Thing(NamedTuple):
    """Something that a command can name, or a room or the adventure, which have triggers but no name."""

    key: str  # unique in the adventure
    names: tuple[str, ...] = ()  # what `with` may call it, its id first
    typed: str = ""
    on: Triggers | None = None
    need: Need = ALWAYS  # for it to be at hand
    at: Location = ()
    carried: bool = False
    trap: Ops = ()
    snag: Snag | None = None

    @property
    def id(self) -> str:
        return self.names[0] if self.names else ""


NOTHING = Thing("nothing")


def plain(verb: str, thing: Thing = NOTHING, other: Thing = NOTHING) -> Deed:
    second = f" {HANDED.get(verb, 'with')} {other.typed}" if other.typed else ""
    return Deed(f"{WORDS.get(verb, verb)} {thing.typed}{second}".strip(), verb, thing.id, other.id)


def spoken(verb: str, thing: Thing, words: str) -> Deed:
    sentence = SPOKEN[verb][not thing.typed]
    return Deed(sentence.format(thing=thing.typed, words=words), verb, thing.id, words)


def in_order(verb: str, holder: Thing, other: Thing) -> tuple[Thing, Thing]:
    """A trigger's holder and its `with`, as the first and second objects of the command."""
    swapped = other.carried and not holder.carried if verb in HANDED else holder.carried and not other.carried
    return (other, holder) if swapped or not holder.typed else (holder, other)
