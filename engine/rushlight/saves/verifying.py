"""Plays a recorded run again from its seed, and finds the first turn that comes out differently."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any, NamedTuple

from rushlight.content.problems import ContentError
from rushlight.referee import turns
from rushlight.saves.chronicle import ENTRIES, MISSHAPEN, RULES_REVISION, Chronicle, Entry, reading
from rushlight.saves.restoring import apply, begin, close_turn, empty_run, unstored
from rushlight.saves.save_file import FrameKind, SaveError
from rushlight.world.changes import Change, reversal
from rushlight.world.events import Refusal, Roll
from rushlight.world.records import SEPARATOR, Snapshot
from rushlight.world.run import Run

PROSE = ("epitaph",)  # state that is only wording
UNCHANGED = "left as it was"
MOST_TOLD = 8


class Difference(NamedTuple):
    turn: int
    typed: str
    how: list[str]

    def __str__(self) -> str:
        where = f'Turn {self.turn} ("{self.typed}")' if self.typed else f"Turn {self.turn}"
        more = [f"and {len(self.how) - MOST_TOLD} more"] if self.how[MOST_TOLD:] else []
        return "\n  ".join([f"{where} differs:", *self.how[:MOST_TOLD], *more])


def _roll_in_numbers(roll: Roll | None) -> str:
    """All of a roll but its wording."""
    if roll is None:
        return "no roll"
    target = "" if roll.target is None else f" against {roll.target}"
    verdict = "" if roll.won is None else ", won" if roll.won else ", lost"
    return f"{roll.rule} {list(roll.faces)}, {roll.natural}{roll.total - roll.natural:+}{target}{verdict}"


def _compare_rolls(recorded: Sequence[Roll], now: Sequence[Roll]) -> Iterator[str]:
    for number, pair in enumerate(zip_longest(recorded, now), 1):
        was, found = map(_roll_in_numbers, pair)
        if was != found:
            yield f"roll {number}: recorded {was}; now {found}"
            return  # the later ones follow from it


def _compare_values(recorded: dict[tuple[str, str], Any], now: dict[tuple[str, str], Any]) -> Iterator[str]:
    for record, field in recorded | now:
        was, found = recorded.get((record, field), UNCHANGED), now.get((record, field), UNCHANGED)
        if was != found and field not in PROSE:
            yield f"{field} of {record}: recorded {was}; now {found}".replace(SEPARATOR, " ").replace("\\t", " ")


def _new_values(changes: Sequence[Change]) -> dict[tuple[str, str], Any]:
    return {(record, f"{field} at {at[0]}" if at else field): new for record, field, _, new, *at in changes}


def _values(snapshot: Snapshot) -> dict[tuple[str, str], Any]:
    return {(record, field): value for record, fields in snapshot.items() for field, value in fields.items()}


class _Rerun:
    def __init__(self, chronicle: Chronicle) -> None:
        self.header = chronicle.header
        with reading(chronicle.name):
            self.run: Run = empty_run(chronicle)
        self.standing: list[list[Change]] = []

    def play(self, kind: int, entry: Entry) -> tuple[list[Roll], list[Change]]:
        run = self.run
        if kind == FrameKind.UNDO:
            changes = reversal(self.standing.pop())
            apply(run, changes)
            return [], changes
        if (
            kind == FrameKind.OPENING and self.header.continued
        ):  # where it starts from is for the save before it to prove
            apply(run, entry.changes)
            return [], list(entry.changes)
        if kind == FrameKind.OPENING:
            begin(run, self.header)
        for fields in entry.actions:
            with suppress(Refusal):  # then it changes less than it did, which is the difference
                turns.perform(run, unstored(run, fields))
        rolls = [event for event in run.events if type(event) is Roll]
        run.events.clear()
        changes = close_turn(run, counts=kind != FrameKind.OPENING)
        if kind == FrameKind.TURN:
            self.standing.append(changes)
        return rolls, changes

    def differences(self, kind: int, entry: Entry) -> list[str]:
        try:
            rolls, changes = self.play(kind, entry)
        except (ContentError, *MISSHAPEN) as error:
            return [f"its actions cannot be played: {error!r}"]
        return [*_compare_rolls(entry.rolls, rolls), *_compare_values(_new_values(entry.changes), _new_values(changes))]


def first_difference(chronicle: Chronicle) -> Difference | None:
    """Compares rolls and state, and never prose. Raises SaveError if the run was recorded under other rules."""
    if (revision := chronicle.header.revision) != RULES_REVISION:
        raise SaveError(
            f"This run cannot be verified: it was recorded under revision {revision} of the rules, and this Rushlight "
            f"plays revision {RULES_REVISION}, where the same commands may roll differently. "
            "It can still be watched and resumed."
        )
    rerun = _Rerun(chronicle)
    for index, kind in enumerate(chronicle.kinds):
        if kind in ENTRIES:
            entry = chronicle.entry(index)
            if how := rerun.differences(kind, entry):
                return Difference(entry.summary[0], entry.typed, how)
        elif kind == FrameKind.SNAPSHOT:
            recorded, now = chronicle.snapshot(index)[0], rerun.run.ledger.snapshot()
            if how := [f"in the snapshot after it, {it}" for it in _compare_values(_values(recorded), _values(now))]:
                return Difference(rerun.run.turn, "", how)
    return None
