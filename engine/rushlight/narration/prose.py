"""Turns events into styled lines: prose first, then the dice."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rushlight.content.text import capital, listing, printable
from rushlight.narration.rolls import brief, is_visible
from rushlight.world.events import Event, Heading, Listing, Noun, Prose, Roll, Scene, Told

PARTS = re.compile(r"\{(\w+)('s)?\}|\[([^\]]+)\]")
IRREGULAR = {"is": ("are", "is"), "has": ("have", "has")}
MOST_ROLLS_SHOWN = 8


class Line(NamedTuple):
    """One paragraph. Its style is heading, room, text, good, bad, aside, refusal, dice, tip, row or map."""

    style: str
    text: str


def line(style: str, text: str) -> Line:
    return Line(style, text if text.isprintable() else "\n".join(map(printable, text.split("\n"))))


@lru_cache(maxsize=2048)
def _parts(template: str) -> tuple[tuple[str, str, bool, tuple[str, ...]], ...]:
    """Each stretch of a template: its plain text, then a noun's role or a verb's two endings."""
    pieces = [*PARTS.split(template), None, None, None]
    parts = []
    for at in range(0, len(pieces), 4):
        text, role, owns, ending = pieces[at : at + 4]
        endings = IRREGULAR.get(ending or "") or (tuple(f"|{ending or ''}".split("|")[-2:]))
        parts.append((text or "", role or "", bool(owns), endings))
    return tuple(parts)


def sentence(told: Told) -> str:
    """Fill a template. Its verbs agree with its first noun, so that one line serves "you hit" and "the orc hits"."""
    out, subject = [], None
    for text, role, owns, endings in _parts(told.template):
        out.append(text)
        if role in ("its", "it"):
            out.append(subject.its if subject and role == "its" else "it")
        elif role:
            noun: Noun = told.nouns[role.lower()]
            subject = subject or noun
            name = noun.text if not owns else "your" if noun.its == "your" else f"{noun.text}'s"
            out.append(capital(name) if role[0].isupper() else name)
        else:
            out.append(endings[not (subject and subject.plural)])
    return "".join(out)


def scene_lines(scene: Scene, short: bool) -> Iterator[Line]:
    yield line("room", scene.name)
    if scene.text and not (short and scene.again):
        yield line("text", scene.text)
    if scene.items:
        yield line("text", f"You see {listing(scene.items)}.")
    for note in scene.notes:
        yield line("text", note)
    if scene.creatures:
        yield line("creatures", f"Here: {listing(scene.creatures)}.")
    yield line("exits", f"Exits: {', '.join(scene.exits) or 'none that you know of'}.")


def table(title: str, rows: Iterable[tuple[str, ...]]) -> list[Line]:
    """Rows in columns. The last cell of a row is left to wrap."""
    rows = list(rows)
    widths = [
        max(len(row[at]) for row in rows if len(row) > at + 1) for at in range(max(map(len, rows), default=1) - 1)
    ]
    cells = (
        "  ".join([*(cell.ljust(width) for cell, width in zip(row[:-1], widths, strict=False)), *row[-1:]])
        for row in rows
    )
    return [line("room", title)] * bool(title) + [line("row", f"  {text}".rstrip()) for text in cells]


def _dice_line(rolls: list[Roll]) -> Line:
    shown = [brief(roll, rolls[at - 1] if at else None) for at, roll in enumerate(rolls)]
    if len(shown) > MOST_ROLLS_SHOWN:
        shown[2:-2] = [f"{len(shown) - 4} more rolls"]
    return line("dice", "  " + " · ".join(shown))


def narrate(events: Iterable[Event], short: bool = False) -> list[Line]:
    """Rolls are made before their outcome is told, so each waits for the next sentence and goes under it."""
    lines: list[Line] = []
    waiting: list[Roll] = []
    for event in events:
        if type(event) is Roll:
            if not is_visible(event):
                continue
            if waiting and _stands_alone(waiting[-1]) and event.rule != waiting[-1].rule:
                lines.append(_dice_line(waiting))
                waiting = []
            waiting.append(event)
            continue
        if waiting and _stands_alone(waiting[-1]) and type(event) is Told:
            lines.append(_dice_line(waiting))
            waiting = []
        told = len(lines)
        if type(event) is Told:
            lines.append(line(event.tone or "text", sentence(event)))
        elif type(event) is Prose:
            lines.append(line("text", event.text))
        elif type(event) is Scene:
            lines += scene_lines(event, short)
        elif type(event) is Listing:
            lines += table(*event)
        elif type(event) is Heading:
            lines.append(line("heading", event.text))
        if waiting and len(lines) > told:
            lines.append(_dice_line(waiting))
            waiting = []
    return [*lines, _dice_line(waiting)] if waiting else lines


def _stands_alone(roll: Roll) -> bool:
    """Whether no sentence is coming to tell of it."""
    return roll.rule in ("initiative", "level") or (roll.rule in ("morale", "focus") and bool(roll.won))
