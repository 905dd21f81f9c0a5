"""Searching: how long it takes, and what there is to find."""

from typing import NamedTuple

from rushlight.content.dungeon import Hidden
from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.rules.stances import Stance, stance
from rushlight.world.creatures import Creature
from rushlight.world.perception import snares_near
from rushlight.world.places import Doorway, Fixture, Place, Snare
from rushlight.world.run import Run
from rushlight.world.things import Thing


class Cache(NamedTuple):
    """One of the things that a room or a feature hides."""

    holder: Place | Fixture
    number: int

    @property
    def spec(self) -> Hidden:
        return self.holder.spec.hides[self.number]


class Secret(NamedTuple):
    target: int
    what: Cache | Doorway | Snare
    where: Thing


def search_rounds(natural: int, minute: int = ROUNDS_PER_MINUTE) -> int:
    """A search takes a minute, less a round for each point the die shows over 11."""
    return max(1, minute - max(0, natural - 11))


def search_stance(searcher: Creature, manner: tuple[str, ...]) -> Stance:
    """Wis or Int: the better, unless one is named."""
    named = [attribute for attribute in ("wis", "int") if attribute in manner]
    return stance(searcher, max(named or ("wis", "int"), key=searcher.bonus), "search")


def secrets_of(run: Run, where: Thing) -> list[Secret]:
    """What is still hidden in a feature, at an exit, or in the room itself with its secret exits and traps."""
    target, whole_room = run.rules.target, isinstance(where, Place)
    secrets = [
        Secret(target(snare.spec.find), snare, at)
        for snare, at in snares_near(run)
        if not snare.state and snare.spec.find and (at is where or (whole_room and isinstance(at, Doorway)))
    ]
    if isinstance(where, Place | Fixture):
        caches = (Cache(where, number) for number in range(len(where.spec.hides)) if number not in where.found)
        secrets += [Secret(target(cache.spec.dc), cache, where) for cache in caches]
    if whole_room:
        doorways = (doorway for doorway in run.room.doorways.values() if doorway.spec.secret and not doorway.found)
        secrets += [Secret(target(doorway.spec.secret), doorway, where) for doorway in doorways]
    return secrets
