"""The facts that only the solver keeps, of light, the party and creatures. Those of primitives.py it shares with play.

An item's is ("carrying", kind), and a condition's ("granted", name). A group's are each (kind, key): `alive`, `slain`,
`overcome`, `asleep`, `heedless`, `hostile`, `wary` and `friendly` are 0 or 1, and `where` is a room. One that has
`relapsed` was talked round and is hostile again, which gives the party no second try at talking.
"""

from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Placement
from rushlight.content.located import Location
from rushlight.content.things import MonsterKind
from rushlight.english.text import the
from rushlight.script.logic import HERE, Change, Fact, Is, Ops, both, when

LIGHT: Fact = ("light",)  # a flame
GLOW: Fact = ("glow",)  # a magic light
TALKING: Fact = ("talking",)  # its value is a conversation's node
HIDING: Fact = ("hiding",)
FELLED: Fact = ("felled",)  # the whole party, with no roll


class Group(NamedTuple):
    """The creatures of one placement."""

    key: str
    placement: Placement
    kind: MonsterKind
    room: str  # "" for those that appear wherever the party is
    spawned: bool
    at: Location

    @property
    def called(self) -> str:
        name = self.placement.name or self.kind.name
        return name if self.kind.proper or name[:1].isupper() else the(name)

    @property
    def lurks(self) -> bool:
        return (self.placement.lurks or "lurker" in self.kind.tags) and self.placement.alert == "alert"

    @property
    def attitude(self) -> str:
        """A reaction that is left to the dice is taken as neutral."""
        return self.placement.attitude or self.kind.attitude or ("hostile" if self.lurks else "")


class Pile(NamedTuple):
    """A lot that lies somewhere. Its fact counts such lots."""

    room: str  # "" for one that is left wherever the party is
    holder: str  # the container that it is in, if any
    lot: str

    @property
    def fact(self) -> Fact:
        return ("pile", *self)


def mood(key: str, attitude: str) -> Ops:
    moods = {"hostile": ("hostile",), "wary": ("hostile", "suspicious"), "friendly": ("friendly",)}
    return tuple(Change((kind, key), int(attitude in words)) for kind, words in moods.items())


def burning(kind: str) -> Fact:
    return LIGHT if kind == "torch" else ("burning", kind)


def each_round(condition: str) -> Fact:
    return ("timer", f"\0each round {condition}")


def lasting(condition: str) -> Fact:
    """A timer that runs for as long as a condition is sure to last."""
    return ("timer", f"\0lasting {condition}")


def own_counter(adventure: Adventure, owner: str, name: str) -> Fact:
    placed = (placement.kind for _, placement in adventure.lairs.get(owner, ()))
    return ("flag", f"{adventure.item_names.get(owner) or next(placed, owner)}'s {name}")


def left_behind(key: str) -> Ops:
    """A group that follows the party stops where it is."""
    return when(Is(("following", key)), (Change(("where", key), HERE), Change(("following", key), 0)))


def falling_in(key: str) -> Ops:
    """A group that is willing to follow the party does so, if it is in the same room."""
    return when(both(Is(("willing", key)), Is(("where", key), "=", HERE)), (Change(("following", key)),))


def told_to_follow(key: str, follows: bool) -> Ops:
    return (Change(("willing", key), int(follows)), *(falling_in(key) if follows else left_behind(key)))
