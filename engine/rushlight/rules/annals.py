"""A campaign's calendar, and its dated record of what has happened."""

from typing import NamedTuple

from rushlight.content.values import ROUNDS_PER_DAY
from rushlight.world.run import Run

DAYS_IN_A_MONTH = 30
# What an entry is: the start of an expedition, what came of one, a death, the end of the story, or anything else.
OUT, DEED, FATE, EPILOGUE, NEWS = "out", "deed", "fate", "epilogue", ""


class Annal(NamedTuple):
    clock: int
    sort: str
    text: str


def annals(run: Run) -> list[Annal]:
    return [*map(Annal._make, run.annals)]


def record(run: Run, text: str, sort: str = NEWS) -> None:
    if run.home:
        run.annals += ((run.clock, sort, text),)


def last_deed(run: Run) -> str:
    return next((it.text for it in reversed(annals(run)) if it.sort == DEED), "")


def date(run: Run, clock: int) -> str:
    """As in `3 Sowing`, or `day 33` where the base names no months."""
    days, months = clock // ROUNDS_PER_DAY, run.base.months
    if not months:
        return f"day {days + 1}"
    month, day = divmod(days, DAYS_IN_A_MONTH)
    year, month = divmod(month, len(months))
    return f"{day + 1} {months[month]}" + f", year {year + 1}" * bool(year)
