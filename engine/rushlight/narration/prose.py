"""Turns events into styled lines: prose first, then the dice."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rushlight.english.text import capital, listing, printable
from rushlight.narration.rolls import brief, is_visible
from rushlight.world.events import Event, First, Gain, Heading, Heard, Listing, Noun, Prose, Roll, Scene, Told, Traced

PARTS = re.compile(r"\{(\w+)('s)?\}|\[([^\]]+)\]")
IRREGULAR = {"is": ("are", "is"), "has": ("have", "has")}
MOST_ROLLS_SHOWN = 8


class Line(NamedTuple):
    """One paragraph. Its style is heading, room, text, good, bad, aside, refusal, dice, tip, row or map."""

    style: str
    text: str


@lru_cache(maxsize=2048)  # a run keeps every line, and most of them come again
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
            out.append(subject.its if subject and role == "its" else "they" if subject and subject.plural else "it")
        elif role:
            noun: Noun = told.nouns[role.lower()]
            subject = subject or noun
            name = noun.text if not owns else "your" if noun.its == "your" else f"{noun.text}'s"
            out.append(capital(name) if role[0].isupper() else name)
        else:
            out.append(endings[not (subject and subject.plural)])
    return "".join(out)


@lru_cache(maxsize=256)
def scene_lines(scene: Scene, short: bool) -> tuple[Line, ...]:
    parts = [
        ("text", "" if short and scene.again else scene.text),
        ("text", f"You see {listing(scene.items)}." if scene.items else ""),
        *(("text", note) for note in scene.notes),
        ("creatures", f"Here: {listing(scene.creatures)}." if scene.creatures else ""),
        ("exits", f"Exits: {', '.join(scene.exits) or 'none that you know of'}."),
    ]
    return (line("room", scene.name), *(line(style, text) for style, text in parts if text))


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
    return ([line("room", title)] if title else []) + [line("row", f"  {text}".rstrip()) for text in cells]


def _dice_line(rolls: list[Roll]) -> Line:
    shown = [brief(roll, rolls[at - 1] if at else None) for at, roll in enumerate(rolls)]
    if len(shown) > MOST_ROLLS_SHOWN:
        shown[2:-2] = [f"{len(shown) - 4} more rolls"]
    return line("dice", "  " + " · ".join(shown))


def _stands_alone(roll: Roll) -> bool:
    """Whether no sentence is coming to tell of it."""
    return roll.rule in ("initiative", "level") or roll.rule in (("morale", "focus") if roll.won else ("dying",))


def _gains_line(gains: list[Gain]) -> Line:
    by_reason: dict[str, int] = {}
    for gain in gains:
        by_reason[gain.reason] = by_reason.get(gain.reason, 0) + gain.xp
    parts = [f"+{xp} XP{f' for {reason}' if reason else ''}" for reason, xp in by_reason.items() if xp]
    parts += ["noted in your journal"] if any(gain.clue for gain in gains) else []
    return line("aside", f"({capital('; '.join(parts))}.)")


def _together(first: Told, second: Told) -> Told | None:
    """One sentence for two who fare alike, as in `You and Bram are blessed.`"""
    if first.template != second.template or not first.template.startswith("{Who} "):
        return None
    one, other = first.nouns["who"], second.nouns["who"]
    if one == other or first.nouns | {"who": other} != second.nouns:
        return None
    names = f"{one.text.replace(' and ', ', ')} and {other.text}"
    return first._replace(nouns=first.nouns | {"who": Noun(names, True, "your" if one.its == "your" else "their")})


class _Page:
    """Rolls are made before their outcome is told, so each waits for the next sentence and goes under it."""

    def __init__(self, short: bool, called: Mapping[Noun, Noun] | None) -> None:
        self.short, self.called = short, called
        self.lines: list[Line] = []
        self.rolls: list[Roll] = []
        self.gains: list[Gain] = []
        self.firsts: list[First] = []  # in the order in which they are done
        self.last_told: Told | None = None  # while it is still the last line

    def add(self, event: Event) -> None:
        if type(event) is First:
            self.firsts.insert(0, event)
            return
        if self.firsts:
            self.tell_firsts()
        if type(event) is Told:
            self.tell(event)
        elif type(event) is Scene:
            self.write(scene_lines(event, self.short))
        elif type(event) is Roll and is_visible(event):
            if self.rolls and _stands_alone(self.rolls[-1]) and event.rule != self.rolls[-1].rule:
                self.write(())
            self.rolls.append(event)
        elif type(event) is Prose:
            self.write([line("text", event.text)])
        elif type(event) is Traced:
            self.write([line("aside", f"[{event.text}]")])
        elif type(event) is Heard:
            self.write([line("text", f"{capital(event.way)}: {event.sounds}")])
        elif type(event) is Listing:
            self.write(table(*event))
        elif type(event) is Gain:
            self.gains.append(event)
        elif type(event) is Heading:
            self.close()
            self.write([line("heading", event.text)])

    def tell_firsts(self) -> None:
        firsts, self.firsts = self.firsts, []
        steps = ", then ".join(f"{it.doing} {{thing{at}}}" for at, it in enumerate(firsts))
        self.tell(Told(f"(first {steps})", {f"thing{at}": it.noun for at, it in enumerate(firsts)}, "aside"))

    def tell(self, told: Told) -> None:
        if self.rolls and _stands_alone(self.rolls[-1]):
            self.write(())
        if self.called:
            told = told._replace(nouns={role: self.called.get(noun, noun) for role, noun in told.nouns.items()})
        had_rolls = bool(self.rolls)
        if self.last_told and not had_rolls and (both := _together(self.last_told, told)):
            told = both
            self.lines.pop()
        self.write([line("text" if told.tone in ("", "stock") else told.tone, sentence(told))])
        self.last_told = None if had_rolls else told

    def write(self, lines: Iterable[Line]) -> None:
        self.lines += lines
        self.last_told = None
        if self.rolls:
            self.lines.append(_dice_line(self.rolls))
            self.rolls = []

    def close(self) -> list[Line]:
        if self.firsts:
            self.tell_firsts()
        self.write(())
        if self.gains:
            self.write([_gains_line(self.gains)])
            self.gains = []
        return self.lines


def narrate(events: Iterable[Event], short: bool = False, called: Mapping[Noun, Noun] | None = None) -> list[Line]:
    """`short` leaves out the text of a room seen before, and `called` has the player's own words for things."""
    page = _Page(short, called)
    for event in events:
        page.add(event)
    return page.close()
