"""Flags, which are counters that start at 0."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Test
from rushlight.content.language import Fate, NameOf, Takes
from rushlight.content.values import Bonus, Holds, Name, Names
from rushlight.script.defining import each, primitive_effect, primitive_test
from rushlight.script.logic import Change, Is, Need, Ops


def _one_each(value: Any) -> Any:
    """`add: bells` and `add: [bells, alarms]` add 1 to each."""
    names = [value] if isinstance(value, str) else value
    are_names = isinstance(names, list) and all(type(name) is str for name in names)
    return dict.fromkeys(names, 1) if are_names else value


Counters = Annotated[
    dict[Name, Bonus], BeforeValidator(_one_each, json_schema_input_type=str | list[str] | dict[str, int]), Holds.NAMES
]


@primitive_effect(
    "set",
    Names,
    manual="Makes flags 1. A flag is a counter that starts at 0.",
    refers_to=each(NameOf.FLAG, Fate.SET),
    is_local=False,
)
def set_flags(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    return tuple(Change(("flag", name), 1) for name in names)


@primitive_effect("clear", Names, manual="Makes flags 0.", refers_to=each(NameOf.FLAG), is_local=False)
def clear_flags(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    return tuple(Change(("flag", name), 0) for name in names)


@primitive_effect(
    "add",
    Counters,
    manual="`add: bells` adds 1 to a flag, and `add: {bells: -2}` any number.",
    refers_to=each(NameOf.FLAG, Fate.SET),
    is_local=False,
)
def add_to_flags(adventure: Adventure, room: str, amounts: dict[str, int]) -> Ops:
    return tuple(Change(("flag", name), amount, adds=True) for name, amount in amounts.items())


@primitive_test(
    "flag",
    "raised",
    "bells >= 3",
    manual="the flag is not 0; the comparison is true (`<`, `<=`, `=`, `!=`, `>=`, `>`)",
    refers_to=NameOf.FLAG,
    takes=Takes.COMPARISON,
)
def flag_is(adventure: Adventure, room: str, test: Test) -> Need:
    return Is(("flag", test.name), test.compare, test.number)
