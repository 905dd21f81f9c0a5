"""What can come due on the clock, and how a save holds it: as a name, and the id of what it is about."""

from typing import NamedTuple

from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.records import Ledger, Record
from rushlight.world.things import Affected, Holder, Thing


class FlameSinks(NamedTuple):
    """It is time to warn that it is low, or to let it die."""

    flame: Item


class GlowFades(NamedTuple):
    bearer: Creature


class ConditionEnds(NamedTuple):
    bearer: Affected


class ComesRound(NamedTuple):
    sleeper: Creature


class Recovers(NamedTuple):
    """From being routed, or surrendering."""

    creature: Creature


class Rallies(NamedTuple):
    """One that was routed finds its nerve again."""

    creature: Creature


class Comes(NamedTuple):
    """It has heard the party, or been fetched, and arrives with its band."""

    creature: Creature


class LosesPatience(NamedTuple):
    creature: Creature


class Hungers(NamedTuple):
    """A beast has finished the food that it was thrown."""

    creature: Creature


class PatrolMoves(NamedTuple):
    leader: Creature


class FireDies(NamedTuple):
    room: Holder


class TrapResets(NamedTuple):
    trap: Thing


class Hunger(NamedTuple):
    """Someone has gone a day without food."""


class IllusionEnds(NamedTuple):
    """One that nobody holds in focus."""


class WanderingRoll(NamedTuple):
    """Something may come in."""


class ScriptedTimer(NamedTuple):
    """One of an adventure's own `timers`."""

    name: str


Timer = (
    FlameSinks
    | GlowFades
    | ConditionEnds
    | ComesRound
    | Recovers
    | Rallies
    | Comes
    | LosesPatience
    | Hungers
    | PatrolMoves
    | FireDies
    | TrapResets
    | Hunger
    | IllusionEnds
    | WanderingRoll
    | ScriptedTimer
)
StoredTimer = tuple[int, str, str]  # when, what, and about whom
TIMERS: dict[str, type[Timer]] = {
    "flame": FlameSinks,
    "glow": GlowFades,
    "conditions": ConditionEnds,
    "wake": ComesRound,
    "recover": Recovers,
    "rally": Rallies,
    "come": Comes,
    "patience": LosesPatience,
    "bait": Hungers,
    "patrol": PatrolMoves,
    "fire": FireDies,
    "trap": TrapResets,
    "hunger": Hunger,
    "illusion": IllusionEnds,
    "wander": WanderingRoll,
    "timer": ScriptedTimer,
}
_NAMES = {kind: name for name, kind in TIMERS.items()}


def subject_type(name: str) -> type | None:
    """What a timer of this name is about, if anything."""
    return next(iter(TIMERS[name].__annotations__.values()), None)


def stored(timer: Timer) -> tuple[str, str]:
    subject = next(iter(timer), "")
    return _NAMES[type(timer)], subject.id if isinstance(subject, Record) else str(subject)


def restored(ledger: Ledger, name: str, about: str) -> Timer:
    kind = subject_type(name)
    subjects = [] if kind is None else [about if kind is str else ledger[about]]
    return TIMERS[name]._make(subjects)
