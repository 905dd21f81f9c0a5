"""What the referee must follow up once an action has done its part. No cue outlasts a turn, so none is saved."""

from typing import NamedTuple

from rushlight.content.dungeon import Ending
from rushlight.content.happenings import Moment
from rushlight.world.creatures import Creature


class Arrival(NamedTuple):
    """The party has come into a room."""

    manner: tuple[str, ...]


class Company(NamedTuple):
    """There are creatures here that may not yet know of the party."""

    manner: tuple[str, ...] = ()


class FreshLook(NamedTuple):
    """The room is to be seen anew, as when a light is struck."""


class Noise(NamedTuple):
    """A din, which may bring wanderers."""


class Wanderers(NamedTuple):
    """Something comes in."""


class LeaderLost(NamedTuple):
    """A band that was fighting the party has lost one who led it."""

    side: str


class Remark(NamedTuple):
    """A moment at which a companion may speak."""

    moment: str
    speaker: Creature | None = None


class Happening(NamedTuple):
    """Something that befell a creature, which `on:` can answer."""

    name: str
    creature: Creature
    detail: str = ""  # for a `with`: the type of the damage


class Announcement(NamedTuple):
    """A moment that everything here may answer."""

    moment: Moment


class TimeTaken(NamedTuple):
    """Rounds that pass once all else is settled."""

    rounds: int


class TheEnd(NamedTuple):
    ending: Ending


Cue = (
    Arrival
    | Company
    | FreshLook
    | Noise
    | Wanderers
    | LeaderLost
    | Remark
    | Happening
    | Announcement
    | TimeTaken
    | TheEnd
)
