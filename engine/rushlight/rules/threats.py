"""How a base's threats stand. Each is a flag of the base's, which counts the days that are left."""

from rushlight.english.text import counted
from rushlight.rules.annals import date
from rushlight.world.context import holds
from rushlight.world.events import Listing
from rushlight.world.places import Flag
from rushlight.world.run import Run
from rushlight.world.wording import wording


def days_left(run: Run, key: str) -> Flag:
    return run.get(Flag, run.home, key)


def is_pressing(run: Run, key: str) -> bool:
    return not run.epilogue and holds(run, run.base.threats[key].if_, run.home)


def wind_up(run: Run) -> None:
    for key, threat in run.base.threats.items():
        days_left(run, key).value = run.get(Flag, run.home, "seen", key).value = threat.days


def pressing(run: Run) -> dict[str, int]:
    """The days that are left of each, less any that have gone by since the party was home."""
    away = run.day - run.reckoned
    return {key: max(0, days_left(run, key).value - away) for key in run.base.threats if is_pressing(run, key)}


def in_brief(run: Run) -> str:
    return ", ".join(f"{run.base.threats[key].name} in {counted(days, 'day')}" for key, days in pressing(run).items())


def in_full(run: Run) -> Listing:
    left, rows = pressing(run), []
    for key, threat in run.base.threats.items():
        if key in left:
            rows.append((threat.name, counted(left[key], "day"), wording(run, threat.text, run.home)))
        elif holds(run, threat.if_, run.home):
            state = "stopped" if days_left(run, key).value else "came"
            rows.append((threat.name, state, "The story has ended, and the days are no longer counted."))
        else:
            rows.append((threat.name, "over", wording(run, threat.ended, run.home)))
    return Listing(f"{run.sites[run.home].title}, {date(run, run.clock)}", tuple(rows))
