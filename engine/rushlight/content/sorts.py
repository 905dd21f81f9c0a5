"""`any treasure`, `any equipped metal` and the like, which stand for every item of a sort."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rushlight.content.lexicon import Lexicon
from rushlight.content.rulings import TRAITS
from rushlight.content.things import PROPERTIES, ItemKind

ANY = "any "
KINDS: dict[str, Callable[[ItemKind], object]] = {
    "item": lambda spec: True,
    "treasure": lambda spec: spec.value and "coin" not in spec.properties,
    "weapon": lambda spec: spec.damage,
    "armor": lambda spec: spec.ac or "shield" in spec.properties,
    "light": lambda spec: spec.burns,
    "potion": lambda spec: spec.drink,
    "scroll": lambda spec: spec.spell,
}
PLACES = ("equipped", "packed", "lying")
SORT_WORDS = frozenset([*KINDS, *PLACES, *PROPERTIES, *TRAITS])
TWO_WORDS = [it for it in SORT_WORDS if " " in it]


class Sort(NamedTuple):
    words: tuple[str, ...]  # which must all fit
    place: str = ""

    def fits(self, spec: ItemKind, lexicon: Lexicon) -> bool:
        """Wherever the item is."""
        return all(
            KINDS[word](spec) if word in KINDS else word in spec.properties or word in lexicon.traits_of(spec)
            for word in self.words
        )


def words_of_a_sort(text: str) -> list[str]:
    return [text] if text in TWO_WORDS else text.split()


@lru_cache(maxsize=1024)
def sort_called(name: str) -> Sort | None:
    said = words_of_a_sort(name.removeprefix(ANY))
    if not name.startswith(ANY) or not SORT_WORDS.issuperset(said):
        return None
    return Sort(tuple(it for it in said if it not in PLACES), next((it for it in said if it in PLACES), ""))
