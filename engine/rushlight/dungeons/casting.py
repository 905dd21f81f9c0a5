"""Chooses a dungeon's theme, story and band, so that nothing comes round again before it must."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rushlight.content.problems import did_you_mean
from rushlight.dice.stream import Stream
from rushlight.dungeons.tables import Data, common, story_count, story_table, structure_names, suits, theme_names
from rushlight.english.text import listing

ROOMS_FOR_A_BAND = 18  # a smaller dungeon has room only for its story's own people


class Casting(NamedTuple):
    theme: str
    visit: int  # to this theme: it picks the story, the names, and which half of each table is dealt
    band: Data
    band_visit: int


class Outing(NamedTuple):
    """One of a campaign's generated dungeons."""

    level: int
    rooms: int
    terrain: str


def _turn(seed: str) -> int:
    """A seed's place in the order in which things come round."""
    return int(seed[-9:]) if seed.isdecimal() else Stream(seed, "theme").roll(10**6)


def themes_in(terrain: str) -> list[str]:
    homes = common()["terrains"]
    return [name for name in theme_names() if not terrain or terrain in homes.get(name, [terrain])]


def _bands_at(level: int) -> dict[str, Data]:
    return {band["words"]["band"]: band for band in common()["bands"] if suits(band, level)}


def _stories_built_as(structure: str, themes: list[str]) -> list[tuple[str, int]]:
    """Each one's theme, and its place in that theme's list."""
    if structure not in structure_names():
        raise ValueError(f'there is no structure "{structure}".{did_you_mean(structure, structure_names())}')
    stories = [(theme, number) for theme in themes for number in range(story_count(theme))]
    found = [it for it in stories if story_table(*it).get("situation", {}).get("structure") == structure]
    if not found:
        raise ValueError(f'no story of {listing(themes, "or")} has the structure "{structure}".')
    return found


def cast(seed: str, level: int, theme: str = "", terrain: str = "", structure: str = "") -> Casting:
    """Seeds that count up take the themes, and then their stories, in turn."""
    if theme and theme not in theme_names():
        raise ValueError(f'there is no theme "{theme}".{did_you_mean(theme, theme_names())}')
    if theme and theme not in themes_in(terrain):
        raise ValueError(f'the theme "{theme}" does not belong in the terrain "{terrain}".')
    turn, themes, bands = _turn(seed), [theme] if theme else themes_in(terrain), list(_bands_at(level).values())
    theme, visit = themes[turn % len(themes)], turn // len(themes)
    if structure:
        stories = _stories_built_as(structure, themes)
        theme, number = stories[turn % len(stories)]
        visit = number + turn // len(stories) * story_count(theme)
    return Casting(theme, visit, bands[turn % len(bands)], turn // len(bands))


class _Rota:
    """Deals whichever has been used least, and of those the one that has waited longest."""

    def __init__(self, turn: int) -> None:
        self.turn = turn
        self.uses: Counter[str] = Counter()
        self.last_used: dict[str, int] = {}

    def deal(self, names: list[str]) -> tuple[str, int]:
        first = self.turn % len(names)
        name = min(names[first:] + names[:first], key=lambda it: (self.uses[it], self.last_used.get(it, 0)))
        self.uses[name] += 1
        self.last_used[name] = self.uses.total()
        return name, self.turn // 10 + self.uses[name]


def cast_in_campaign(seed: str, outings: Sequence[Outing]) -> Casting:
    """For the last of a campaign's outings. Those before it are dealt again, to see what they used."""
    themes, bands = _Rota(_turn(seed)), _Rota(_turn(seed))
    for outing in outings:
        theme, visit = themes.deal(themes_in(outing.terrain))
        suitable = _bands_at(outing.level)
        band, band_visit = (bands if outing.rooms >= ROOMS_FOR_A_BAND else _Rota(0)).deal(list(suitable))
    return Casting(theme, visit, suitable[band], band_visit)
