"""What `trace` shows an author: which entries run, what they do, and why others do not."""

import re
from functools import lru_cache
from textwrap import shorten

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Test, tests_in
from rushlight.content.effects import Step
from rushlight.content.located import Location, Map, locate, trail
from rushlight.world.context import Context
from rushlight.world.counters import value_of
from rushlight.world.events import Traced
from rushlight.world.run import Run

LONGEST_VALUE = 50


@lru_cache(maxsize=4)
def _locations(adventure: Adventure) -> dict[int, Location]:
    return {id(step): at for at, step in adventure.definitions if type(step) is Step}


def _where(context: Context, step: Step) -> str:
    """As in `rooms > hall > on > pull > 2, line 14`. A run that was resumed knows no lines."""
    adventure = context.run.sites[context.site]
    if (at := _locations(adventure).get(id(step))) is None:
        return "the rules"
    path = " > ".join(str(key + 1 if isinstance(key, int) else key) for _, key in trail(adventure.data, at))
    return f"{path}, line {locate(adventure.data, at).line}" if isinstance(adventure.data, Map) else path


def trace(run: Run, text: str) -> None:
    if not run.supposing:
        run.events.append(Traced(text))


def trace_an_entry(context: Context, entry: Step, outcome: str) -> None:
    trace(context.run, f"{_where(context, entry)}: {outcome}")


def _answer(context: Context, test: Test) -> str:
    if test.kind == "flag":
        names = filter(None, (test.name, test.other))
        return ", ".join(f"{name} is {value_of(context, name)}" for name in names)
    return f"{test.words}: {'yes' if context.answer(test) else 'no'}"


def trace_a_miss(context: Context, step: Step) -> None:
    tests = tests_in(context.run.sites[context.site].condition(step.if_))
    answers = "; ".join(dict.fromkeys(_answer(context, test) for test in tests))
    trace_an_entry(context, step, f'not "{step.if_}" ({answers})')


def trace_an_effect(context: Context, step: Step, key: str) -> None:
    """With its value as it was written, unless that is more steps."""
    adventure = context.run.sites[context.site]
    at = _locations(adventure).get(id(step), ())
    written = next((holder[it] for holder, it in trail(adventure.data, (*at, key))[-1:] if it == key), "")
    shown = "" if key in ("do", "check") else re.sub(r"[\[\]{}'\"]", "", str(written))
    trace(context.run, f"  {key}: {shorten(shown, LONGEST_VALUE, placeholder='...')}".removesuffix(": "))
