"""Turns events into styled lines: prose first, then the dice."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rushlight.english.text import capital, listing, printable
from rushlight.narration import rounds
from rushlight.narration.rolls import briefly, is_visible
from rushlight.narration.sentences import sentence, together
from rushlight.world.events import (
    Event,
    First,
    Gain,
    Heading,
    Heard,
    Listing,
    Noun,
    Prose,
    Roll,
    Round,
    Scene,
    Told,
    Traced,
)

MOST_ROLLS_SHOWN = 8
STYLES = {"": "text", "stock": "text", "miss": "text", "call": "aside"}  # of the tones that are not styles themselves


class Line(NamedTuple):
    """One paragraph. Its style is heading, room, text, good, bad, aside, refusal, dice, tip, row or map."""

    style: str
    text: str


@lru_cache(maxsize=2048)  # a run keeps every line, and most of them come again
def line(style: str, text: str) -> Line:
    return Line(style, text if text.isprintable() else "\n".join(map(printable, text.split("\n"))))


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
    shown = briefly(rolls)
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


class _Page:
    """Rolls are made before their outcome is told, so each waits for the next sentence and goes under it."""

    def __init__(self, short: bool, called: Mapping[Noun, Noun] | None) -> None:
        self.short, self.called = short, called
        self.lines: list[Line] = []
        self.rolls: list[Roll] = []
        self.gains: list[Gain] = []
        self.firsts: list[First] = []  # in the order in which they are done
        self.last_told: Told | None = None  # while it is still the last line
        self.is_a_round = False  # of a fight, whose sentences run on and whose dice wait until its end
        self.round: list[Told] = []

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
            if self._has_a_lone_roll() and event.rule != self.rolls[-1].rule:
                self.write(())
            self.rolls.append(event)
        elif type(event) is Round:
            self.end_round()
            self.is_a_round = event.begins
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

    def _has_a_lone_roll(self) -> bool:
        return bool(self.rolls) and not self.is_a_round and _stands_alone(self.rolls[-1])

    def tell(self, told: Told) -> None:
        if self._has_a_lone_roll():
            self.write(())
        if self.called:
            told = told._replace(nouns={role: self.called.get(noun, noun) for role, noun in told.nouns.items()})
        if self.is_a_round and told.tone not in ("refusal", "stock", "call"):
            self.round.append(told)
            return
        had_rolls = bool(self.rolls)
        if self.last_told and not had_rolls and (both := together(self.last_told, told)):
            told = both
            self.lines.pop()
        if self.is_a_round:
            self.end_round()
        self.write([line(STYLES.get(told.tone, told.tone), sentence(told))])
        self.last_told = None if had_rolls or self.is_a_round else told

    def write(self, lines: Iterable[Line]) -> None:
        if self.round:
            tones = {STYLES.get(it.tone, it.tone) for it in self.round}
            self.lines.append(line(tones.pop() if len(tones) == 1 else "text", rounds.paragraph(self.round)))
            self.round = []
        self.lines += lines
        self.last_told = None
        if self.rolls and not self.is_a_round:
            self.lines.append(_dice_line(self.rolls))
            self.rolls = []

    def end_round(self) -> None:
        self.write(())
        if self.rolls:
            self.lines.append(line("dice", f"  {rounds.dice_of(self.rolls)}"))
            self.rolls = []

    def close(self) -> list[Line]:
        if self.firsts:
            self.tell_firsts()
        self.end_round()
        if self.gains and self.is_a_round and self.lines and self.lines[-1].style == "dice":
            self.lines[-1] = line("dice", f"{self.lines[-1].text} {_gains_line(self.gains).text}")
        elif self.gains:
            self.write([_gains_line(self.gains)])
        self.gains = []
        return self.lines


def narrate(events: Iterable[Event], short: bool = False, called: Mapping[Noun, Noun] | None = None) -> list[Line]:
    """`short` leaves out the text of a room seen before, and `called` has the player's own words for things."""
    page = _Page(short, called)
    for event in events:
        page.add(event)
    return page.close()
