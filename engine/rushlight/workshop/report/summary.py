"""Counts testers' findings by adventure, room and line, and words the report."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from rushlight.english.text import counted, fold
from rushlight.workshop.report.findings import Finding, Sort


class Sighting(NamedTuple):
    tester: int
    finding: Finding


def _groups(sightings: list[Sighting], key: Callable[[Finding], Hashable]) -> list[list[Sighting]]:
    """The largest first. Ties go by their keys, so that the order of the saves does not matter."""
    groups: dict[Hashable, list[Sighting]] = {}
    for sighting in sightings:
        groups.setdefault(key(sighting.finding), []).append(sighting)
    return [groups[it] for it in sorted(groups, key=lambda it: (-len(groups[it]), str(it)))]


def _line_of(finding: Finding) -> tuple[str, ...]:
    """A comment means something else after another command."""
    return fold(finding.typed), finding.sort, fold(finding.context) if finding.sort is Sort.COMMENT else ""


def _rows(alike: list[Sighting]) -> list[str]:
    first = alike[0].finding
    tally = f"{counted(len(alike), 'time')}, {counted(len({it.tester for it in alike}), 'tester')}"
    if first.sort is Sort.COMMENT:
        after = f"after: {first.context}" if first.context else "before any command"
        return [f"    {first.typed}", f"      {tally}, {first.sort} {after}"]
    reply = Counter(it.finding.context for it in alike).most_common(1)[0][0]
    return [f"    > {fold(first.typed)}", f"      {tally}, {first.sort}: {reply}"]


def _totals(sightings: list[Sighting]) -> str:
    sorts = Counter(it.finding.sort for it in sightings)
    stock = f"{sorts[Sort.STOCK]} with a stock reply"
    failures = f"{sorts[Sort.UNKNOWN]} not understood, {sorts[Sort.REFUSED]} refused, {stock}"
    return f"{failures}, {counted(sorts[Sort.COMMENT], 'comment')}"


def report_rows(testers: Sequence[Sequence[Finding]], saves: int) -> Iterator[str]:
    sightings = [Sighting(tester, it) for tester, findings in enumerate(testers) for it in findings]
    yield f"{counted(saves, 'save')} from {counted(len(testers), 'tester')}: {_totals(sightings)}."
    for adventure in _groups(sightings, lambda it: it.where.adventure):
        yield from ("", f"{adventure[0].finding.where.adventure} ({len(adventure)})")
        for room in _groups(adventure, lambda it: it.where.room):
            yield from ("", f"  {room[0].finding.where.room} ({len(room)})")
            for alike in _groups(room, _line_of):
                yield from _rows(alike)
