"""A campaign's generated expeditions, which fit their terrain and repeat nothing until they must."""

from collections.abc import Sequence

from rushlight.content.base import Base
from rushlight.dungeons.casting import Outing, cast_in_campaign
from rushlight.dungeons.generate import generate_for
from rushlight.dungeons.marvels import share_of
from rushlight.dungeons.tables import Data

ROOMS_BEFORE_LEVEL = 12


def _outing(base: Base, site: str) -> Outing:
    """From a site's name, such as `generated 3 1 wildwood`."""
    _, level, _, *key = site.split(maxsplit=3)
    expedition = base.expeditions.get("".join(key))
    return Outing(int(level), ROOMS_BEFORE_LEVEL + int(level), expedition.terrain if expedition else "")


def generate_expedition(seed: str, base: Base, sites: Sequence[str]) -> Data:
    """The dungeon for the last of a run's generated sites."""
    outings = [_outing(base, site) for site in sites]
    casting = cast_in_campaign(seed, outings)
    return generate_for(
        casting, share_of(seed, len(sites) - 1), f"{seed}-{len(sites)}", outings[-1].rooms, outings[-1].level
    )
