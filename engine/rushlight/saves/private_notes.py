"""Takes a player's own notes out of the story, for a page that others will read."""

import re
from functools import cache

from rushlight.content.verbs import verb_table
from rushlight.narration.journal import NOTES_HEADING
from rushlight.narration.prose import Line, line
from rushlight.saves.chronicle import Entry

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


def _up_to_the_note(typed: str, note: str) -> str:
    """The parser may have changed a note's letter case and punctuation, so it is found by its first word."""
    word = re.search(r"\w+", note)
    start = re.search(rf"(?<!\w){re.escape(word[0])}", typed, re.IGNORECASE) if word else None
    return typed[: start.start() if start else 0] + LEFT_OUT


def notes_added(entry: Entry) -> list[str]:
    return [notes[-1] for _, field, _, notes, *_ in entry.player_changes if field == "notes" and notes]


class NoteRemover:
    """It is given a run's entries in order, since `undo` quotes an earlier one."""

    def __init__(self) -> None:
        self._quotes: dict[str, str] = {}

    def without_notes(self, entry: Entry) -> Entry:
        typed = _cut(entry.typed)
        added = notes_added(entry)
        if added and typed == entry.typed:  # it was asked for in some other way, as by a typo that was corrected
            typed = self._quotes[entry.typed] = _up_to_the_note(typed, added[-1])
        lines = (self._aside(it.text) if it.style == "aside" else it for it in _without_the_journal_s(entry.lines))
        return entry._replace(typed=typed, lines=tuple(lines))

    def _aside(self, text: str) -> Line:
        quoted = text.partition('"')[2].rpartition('"')[0]
        return line("aside", text.replace(quoted, self._quotes[quoted]) if quoted in self._quotes else _cut(text))
