"""`any treasure`, `any metal` and the like, which stand for every item of a sort."""

from collections.abc import Callable

from rushlight.content.things import PROPERTIES, ItemKind

ANY = "any "
Sort = Callable[[ItemKind], object]


def _having(quality: str) -> Sort:
    return lambda spec: quality in spec.properties


SORTS: dict[str, Sort] = {quality: _having(quality) for quality in PROPERTIES} | {
    "item": lambda spec: True,
    "treasure": lambda spec: spec.value and "coin" not in spec.properties,
    "weapon": lambda spec: spec.damage,
    "armor": lambda spec: spec.ac or "shield" in spec.properties,
    "light": lambda spec: spec.burns,
    "potion": lambda spec: spec.drink,
    "scroll": lambda spec: spec.spell,
}


def sort_called(name: str) -> Sort | None:
    return SORTS.get(name.removeprefix(ANY)) if name.startswith(ANY) else None
