"""Checks that what a save holds has the fields and types that this code stores."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, get_args

from pydantic import TypeAdapter

from rushlight.saves.player_state import PLAYER_RECORDS
from rushlight.world.changes import Change
from rushlight.world.records import SEPARATOR, Snapshot, Words
from rushlight.world.run import WORLD_RECORDS

RECORDS = {kind.prefix: kind for kind in (*WORLD_RECORDS, *PLAYER_RECORDS) if kind.defaults}


class Misfit(ValueError):
    """Something in a save that this code would never have written, in a player's words."""


@cache
def checker(annotation: Any) -> Callable[[Any], Any]:
    """A function that returns a value of the type, or raises ValueError. Nothing is converted."""
    validate = TypeAdapter(annotation).validator.validate_python
    return lambda value: validate(value, strict=True)


@cache
def _field_checker(prefix: str, field: str, in_world: bool) -> Callable[[Any], Any]:
    kind = RECORDS.get(prefix)
    if kind is None or (kind in PLAYER_RECORDS) == in_world:
        raise Misfit(f'an unknown kind of record, "{prefix[:40]}"')
    if field not in kind.defaults:
        raise Misfit(f'an unknown field, "{field[:40]}" of "{prefix}"')
    annotation = kind.types[field]
    words = next((it for it in get_args(annotation) if isinstance(it, Words)), None)
    return checker(Literal[(kind.defaults[field], *words.allowed)] if words else annotation)


def _check_value(record_id: str, field: str, value: Any, in_world: bool) -> None:
    prefix = record_id.partition(SEPARATOR)[0]
    check = _field_checker(prefix, field, in_world)
    try:
        check(value)
    except ValueError:
        raise Misfit(f'"{field}" of "{prefix}" cannot be {value!r:.40}') from None


def check_changes(changes: Iterable[Change], in_world: bool) -> None:
    for record_id, field, old, new, *at in changes:
        _check_value(record_id, field, old, in_world)
        _check_value(record_id, field, new, in_world)
        if at and (list(map(type, at)) != [int] or type(old) not in (tuple, dict)):
            raise Misfit(f'a change to "{field}" of an unknown shape')


def check_snapshot(snapshot: Snapshot, in_world: bool) -> None:
    for record_id, fields in snapshot.items():
        for field, value in fields.items():
            _check_value(record_id, field, value, in_world)
