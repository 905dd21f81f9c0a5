"""Writes an adventure's data as the YAML that an author would have typed."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from rushlight.content.files import MAX_BYTES
from rushlight.content.problems import ContentError, FilePlace, Problem
from rushlight.content.pyyaml import DUMPER
from rushlight.dungeons.tables import Data
from rushlight.output import write_whole

WIDTH = 100
LONGEST_INLINE = 70
# What the loader reads as nothing at all, unless it is quoted.
NULLS = ("", "~", "null")
SECTION = re.compile(r"\n(?=\w+:\n)")


def _inline_length(value: Any) -> int:
    """About how long a value is between brackets. Prose does not belong there."""
    if isinstance(value, dict):
        return sum(len(key) + 4 + _inline_length(inner) for key, inner in value.items())
    if isinstance(value, list):
        return sum(2 + _inline_length(inner) for inner in value)
    return WIDTH if isinstance(value, str) and value.endswith((".", '"', "?", "!")) else len(str(value))


def _events(value: Any, depth: int, is_key: bool = False) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=depth > 1 and _inline_length(value) < LONGEST_INLINE)
        for key, inner in value.items():
            yield from _events(key, depth + 1, is_key=True)
            yield from _events(inner, depth + 1)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=_inline_length(value) < LONGEST_INLINE)
        for inner in value:
            yield from _events(inner, depth + 1)
        yield yaml.SequenceEndEvent()
    else:
        text = str(value).lower() if isinstance(value, bool) else str(value)
        folded = len(text) > LONGEST_INLINE and not is_key
        yield yaml.ScalarEvent(None, None, (text not in NULLS, True), text, style=">" if folded else None)


def _emitted(data: Data) -> str:
    events = (yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(data, 0), yaml.DocumentEndEvent())
    text: str = yaml.emit((*events, yaml.StreamEndEvent()), Dumper=DUMPER, width=WIDTH, allow_unicode=True)
    return text


def to_yaml(data: Data) -> str:
    """The text of an adventure file, with a blank line before each section and between rooms."""
    parts = []
    for key, value in data.items():
        if key == "rooms":
            rooms = (_emitted({key: {name: room}}).removeprefix("rooms:\n") for name, room in value.items())
            parts.append("rooms:\n" + "\n".join(rooms))
        else:
            parts.append(_emitted({key: value}))
    return SECTION.sub("\n\n", "".join(parts))


def write_adventure(data: Data, path: Path, overwrite: bool = False) -> None:
    """Write an adventure file. Raises FileExistsError if there is one already, unless told to overwrite it."""
    text = to_yaml(data).encode()
    if len(text) > MAX_BYTES:
        message = (
            f"the file would be over the limit of {MAX_BYTES // 10**6} MB, so it was not written. Use fewer rooms."
        )
        raise ContentError([Problem(FilePlace(str(path)), message)])
    write_whole(path, text, overwrite)
