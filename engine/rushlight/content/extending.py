"""Lays an adventure over the one that it `extends`."""

from rushlight.content.located import Map
from rushlight.content.source import LIST_KEYS, as_a_list
from rushlight.english.text import keyword

ADDED_TO = frozenset(["people", "monsters", "items", "wandering", "hints", "endings", "shared"])
SCRIPTS_BY_NAME = ("on", "topics", "choices", "tables", "scripts")  # each is replaced whole


def _is_by_name(key: str, value: object, depth: int) -> bool:
    """Whether it is a table of things by id. In a room, `people: {kind: cook}` is one placement, and no table."""
    return isinstance(value, Map) and not (keyword(key) in ADDED_TO and (depth == 2 or keyword(key) in LIST_KEYS))


def lay_over(base: Map, changes: Map, depth: int = 0, is_of_scripts: bool = False) -> Map:
    """Mappings merge key by key, and `null` removes. What a room or the adventure lists is added to."""
    known = {keyword(key): key for key in base}
    for written, value in changes.items():
        key = known.get(keyword(written), written)
        old = base.get(key)
        if value is None:
            if written not in changes.blanks:
                base.pop(key, None)
            continue
        if isinstance(old, Map) and _is_by_name(key, value, depth) and not is_of_scripts:
            lay_over(old, value, depth + 1, keyword(key) in SCRIPTS_BY_NAME)
        elif old is not None and keyword(key) in ADDED_TO and depth in (0, 2):
            whole, more = as_a_list(base, key), as_a_list(changes, written)
            whole += more
            whole.places += more.places
            base[key] = whole
        else:
            base[key], base.places[key] = value, changes.places[written]
    return base
