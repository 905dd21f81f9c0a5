"""Works out which saves are of one run, so that what they share is counted once.

A save does not name its run. Copies of one begin with the same records, but so do two testers who were given one seed,
for as long as they type alike.
"""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.save_file import FrameKind
from rushlight.workshop.report.findings import Finding, findings_in

MOST_ALIKE_BY_CHANCE = 10  # records after the opening


class Playtest(NamedTuple):
    """All that a report needs of a save."""

    opening: int  # the index of that record
    trail: list[bytes]  # from the opening on, a digest of each record and all before it but the header
    is_named: bool
    is_branched: bool
    findings: list[Finding]
    is_whole: bool = True


def read_playtest(path: Path) -> Playtest:
    """Raises SaveError."""
    chronicle, contents = read_chronicle(path, salvage=True)
    digest, trail = sha256(), []
    for _, payload in chronicle.frames(1):
        digest.update(payload)
        trail.append(digest.digest())
    header, opening = chronicle.header, chronicle.kinds.index(FrameKind.OPENING)
    findings = findings_in(chronicle)
    return Playtest(opening, trail[opening - 1 :], header.named, header.branched, findings, not contents.fault)


def _is_of_the_same_run(save: Playtest, shared: list[bytes], named_moments: set[bytes]) -> bool:
    """As another save, with which it shares the start of its trail."""
    if not shared:
        return False
    is_a_copy = len(shared) == len(save.trail)
    went_on_from_a_named_save = not named_moments.isdisjoint(shared[1:])
    return is_a_copy or save.is_branched or went_on_from_a_named_save or len(shared[1:]) > MOST_ALIKE_BY_CHANCE


def by_tester(saves: Sequence[Playtest]) -> list[list[Finding]]:
    """Each run's findings, from all of its saves."""
    testers: list[list[Finding]] = []
    tester_at: dict[bytes, list[Finding]] = {}
    named_moments = {save.trail[-1] for save in saves if save.is_named}
    # A copy or a branch must come after the save that it was made from.
    for save in sorted(saves, key=lambda it: (it.is_branched, -len(it.trail), it.trail[-1])):
        shared = [moment for moment in save.trail if moment in tester_at]
        if _is_of_the_same_run(save, shared, named_moments):
            tester = tester_at[shared[-1]]
            tester += [it for it in save.findings if it.record >= save.opening + len(shared)]
        else:
            tester = list(save.findings)
            testers.append(tester)
        tester_at |= dict.fromkeys(save.trail[len(shared) :], tester)
    return testers
