"""A change to one field of a record: working it out, making it, and taking it back.

A change is `(record, field, old, new)`. That of a long list or mapping is `(record, field, old, new, at)`, where
`old` and `new` are only the stretch that differs, so that a turn costs what it did and not all that came before it.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

Change = tuple[Any, ...]
Stretch = tuple[int, int, int, int]  # where it starts and ends in the old value, and then in the new

LONG = 8


def _entries(value: Any) -> tuple[Any, ...]:
    return tuple(value.items()) if type(value) is dict else tuple(value)


def _shared_start(old: tuple[Any, ...], new: tuple[Any, ...]) -> int:
    """Found by halves, since comparing whole stretches is far quicker than comparing entries one by one."""
    same, most = 0, min(len(old), len(new))
    while same < most:
        middle = (same + most + 1) // 2
        same, most = (middle, most) if old[same:middle] == new[same:middle] else (same, middle - 1)
    return same


def _stretches(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Stretch]:
    start = _shared_start(old, new)
    shared_end = _shared_start(old[start:][::-1], new[start:][::-1])
    old_end, new_end = len(old) - shared_end, len(new) - shared_end
    if min(old_end, new_end) - start < LONG:
        return [(start, old_end, start, new_end)]
    edits = SequenceMatcher(None, old[start:old_end], new[start:new_end]).get_opcodes()
    return [(start + a, start + b, start + c, start + d) for edit, a, b, c, d in edits if edit != "equal"]


def changes_between(record: str, field: str, old: Any, new: Any) -> list[Change]:
    """The last stretch comes first, so that making one does not move the next."""
    kind = type(old)
    if (kind is not tuple and kind is not dict) or len(old) < LONG:
        return [(record, field, old, new)]
    is_reordered = kind is dict and [key for key in old if key in new] != [key for key in new if key in old]
    old, new = _entries(old), _entries(new)
    stretches = _stretches(old, new)
    if is_reordered:  # stretch by stretch, a key would be in it twice for a moment
        stretches = [(stretches[0][0], stretches[-1][1], stretches[0][2], stretches[-1][3])]
    return [
        (record, field, kind(old[start:end]), kind(new[new_start:new_end]), start)
        for start, end, new_start, new_end in reversed(stretches)
    ]


def after(change: Change, value: Any) -> Any:
    """What a field's value is once a change is made. Raises ValueError if the change is not of this value."""
    if len(change) == 4:
        return change[3]
    _, field, old, new, start = change
    entries, end = _entries(value), start + len(old)
    if not 0 <= start <= len(entries) or entries[start:end] != _entries(old):
        raise ValueError(f"a change to {field} does not follow from the one before it")
    return type(value)(entries[:start] + _entries(new) + entries[end:])


def reversal(changes: Sequence[Change]) -> list[Change]:
    return [(record, field, new, old, *at) for record, field, old, new, *at in reversed(changes)]
