"""Takes a player's own notes out of the story, for a page that others will read."""

import re
from functools import cache

from rushlight.content.verbs import verb_table
from rushlight.game.chronicle import Entry
from rushlight.narration.prose import Line, line
from rushlight.narration.sheets import NOTES_HEADING

LEFT_OUT = "…"


@cache
def _note_command() -> re.Pattern[str]:
    """A note runs to the end of its line, which may be quoted, as in `(Undone: "north. note a draught".)`."""
    verbs = "|".join(sorted(verb_table()["note"].words, key=len, reverse=True))
    return re.compile(rf'((?:^|[.;,"]|\bthen\b|\band\b)\s*(?:{verbs})\b)(?!"?\.\)$|$).*?("\.\)$|$)', re.IGNORECASE)


def _cut(text: str) -> str:
    return _note_command().sub(rf"\1 {LEFT_OUT}\2", text, count=1)


def _without_the_journal_s(lines: tuple[Line, ...]) -> list[Line]:
    kept, in_notes = [], False
    for it in lines:
        in_notes = it == ("room", NOTES_HEADING) or (in_notes and it.style == "row")
        if not in_notes:
            kept.append(it)
    return kept


def without_notes(entry: Entry) -> Entry:
    lines = (line(it.style, _cut(it.text)) if it.style == "aside" else it for it in _without_the_journal_s(entry.lines))
    typed = _cut(entry.typed)
    for _, field, _, notes, *_ in entry.desk_changes:  # however it was asked for, as by a typo that was corrected
        if field == "notes" and notes and notes[-1] and typed.endswith(notes[-1]):
            typed = typed.removesuffix(notes[-1]) + LEFT_OUT
    return entry._replace(typed=typed, lines=tuple(lines))
