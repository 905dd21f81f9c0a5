"""Lays an adventure over the one that it `extends`."""

from rushlight.content.located import Map
from rushlight.content.problems import Problem, did_you_mean
from rushlight.content.source import LIST_KEYS, as_a_list
from rushlight.english.text import keyword

ADDED_TO = frozenset(["people", "monsters", "items", "wandering", "hints", "endings", "rumours", "shared"])
SCRIPTS_BY_NAME = ("on", "topics", "choices", "tables", "scripts")  # each is replaced whole
SHORT_FOR = {"exits": "to", "features": "text", "scenery": "text", "items": "text"}


def _is_by_name(key: str, value: object, depth: int) -> bool:
    """Whether it is a table of things by id. In a room, `people: {kind: cook}` is one placement, and no table."""
    return isinstance(value, Map) and not (keyword(key) in ADDED_TO and (depth == 2 or keyword(key) in LIST_KEYS))


def _in_full(base: Map, key: str, main_key: str) -> Map:
    """`north: hall` as `north: {to: hall}`."""
    written = Map(base.places[key][1])
    written[main_key], written.places[main_key] = base[key], base.places[key]
    return written


def lay_over(base: Map, changes: Map, problems: list[Problem], depth: int = 0, section: str = "") -> Map:
    """Mappings merge key by key, and `null` removes. What a room or the adventure lists is added to."""
    known = {keyword(key): key for key in base}
    for written, value in changes.items():
        key = known.get(keyword(written), written)
        if value is None:
            if written not in changes.blanks and key not in base:
                message = f'there is no "{written}" to remove.{did_you_mean(written, base)}'
                problems.append(Problem(changes.places[written][0], message, "warning"))
            elif written not in changes.blanks:
                del base[key]
            continue
        if isinstance(base.get(key), str) and isinstance(value, Map) and section in SHORT_FOR:
            base[key] = _in_full(base, key, SHORT_FOR[section])
        old = base.get(key)
        if isinstance(old, Map) and _is_by_name(key, value, depth) and section not in SCRIPTS_BY_NAME:
            lay_over(old, value, problems, depth + 1, keyword(key))
        elif old is not None and keyword(key) in ADDED_TO and depth in (0, 2):
            whole, more = as_a_list(base, key), as_a_list(changes, written)
            whole += more
            whole.places += more.places
            base[key] = whole
        else:
            base[key], base.places[key] = value, changes.places[written]
    return base
