"""Reads from one save the lines that an author should see. It follows the recorded changes, and runs no rules."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from rushlight.english.text import fold
from rushlight.saves.chronicle import ENTRIES, Chronicle, Entry, reading
from rushlight.saves.comments import is_comment
from rushlight.saves.private_notes import LEFT_OUT, NoteRemover, notes_added
from rushlight.saves.save_file import FrameKind
from rushlight.world.records import SEPARATOR


class Sort(StrEnum):
    UNKNOWN = "not understood"
    REFUSED = "refused"
    STOCK = "stock reply"
    COMMENT = "comment"


class Where(NamedTuple):
    adventure: str  # its title, which is the same whether it is played alone or in a campaign
    room: str  # its id


class Finding(NamedTuple):
    record: int  # its place in the save
    where: Where
    sort: Sort
    typed: str
    context: str  # the reply's first line; or, for a comment, the command before it


def _sort_of(entry: Entry) -> Sort | None:
    if not entry.typed:
        return None
    if is_comment(entry.typed):
        return Sort.COMMENT
    if any(change[1] == "stock_replies" for change in entry.player_changes):
        return Sort.STOCK
    return {"unknown": Sort.UNKNOWN, "refused": Sort.REFUSED}.get(entry.status)


def _first_line(entry: Entry) -> str:
    """A chain may do well before it fails, and an aside such as `(the iron key)` may come before the answer."""
    refusals = [it for it in entry.lines if it.style == "refusal"]
    answers = refusals or [it for it in entry.lines if it.style != "aside"]
    return answers[0].text.partition("\n")[0] if answers else ""


def _title(chronicle: Chronicle, site: str) -> str:
    """A save that carries on from a full one has some editions blank."""
    editions = (chronicle.body(index)[1] for index in chronicle.editions[site])
    titles = (value for data in editions for key, value in data.items() if fold(key) == "title")
    return str(next(titles, site))


def _typed_lines(chronicle: Chronicle) -> Iterator[tuple[int, Where, Entry]]:
    """Each with where the party was before it. An undo is changes like any other, and a snapshot adds nothing."""
    titles = {site: _title(chronicle, site) for site in chronicle.editions}
    where = Where("", "")
    for index, kind in enumerate(chronicle.kinds):
        if kind not in ENTRIES:
            continue
        entry = chronicle.entry(index)
        if kind in (FrameKind.TURN, FrameKind.ASIDE):
            yield index, where, entry
        for change in entry.changes:
            if change[:2] == ("run", "room_id"):
                _, site, room = change[3].split(SEPARATOR)
                where = Where(titles[site], room)


def _public(entry: Entry) -> Entry:
    return NoteRemover().without_notes(entry)


def _was_a_try_at_a_note(failure: Finding, next_entry: Entry) -> bool:
    """As `ntoe the key is a fake` was, if the next command mends it. Comments between the two quote it as well."""
    return any(fold(note) in fold(failure.typed) for note in notes_added(next_entry))


def findings_in(chronicle: Chronicle) -> list[Finding]:
    """In the order typed, with those of turns that were taken back. Raises SaveError if the save makes no sense."""
    findings: list[Finding] = []
    command: Entry | None = None  # the last line that was no comment
    failure: Finding | None = None  # what was found in it
    with reading(chronicle.name):
        for index, where, entry in _typed_lines(chronicle):
            sort = _sort_of(entry)
            if sort is Sort.COMMENT:
                findings.append(Finding(index, where, sort, entry.typed, _public(command).typed if command else ""))
                continue
            if failure and _was_a_try_at_a_note(failure, entry):
                findings.remove(failure)
                findings = [it._replace(context=LEFT_OUT) if it.record > failure.record else it for it in findings]
            command, failure = entry, None
            if sort:
                public = _public(entry)
                failure = Finding(index, where, sort, public.typed, _first_line(public))
                findings.append(failure)
    return findings
