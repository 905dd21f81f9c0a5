"""What an adventure's conditions and effects are about, which decides how much of the game its puzzle must follow."""

from collections.abc import Iterator
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Condition, Test
from rushlight.content.effects import Passage, Step
from rushlight.content.language import Fate, NameOf, Watches
from rushlight.content.located import Location
from rushlight.content.references import names_in, walk


class Outline(NamedTuple):
    asks_about_darkness: bool
    put_down: dict[tuple[str, str], None]  # each lot that a condition wants lying or not carried, and where
    removed: set[str]  # the lots that effects take away
    sent: set[str]  # the names of the creatures that effects send from room to room


def _tests(condition: Condition, denied: bool = False) -> Iterator[tuple[Test, bool]]:
    """Each test, and whether it is under a `not`."""
    if isinstance(condition, Test):
        yield condition, denied
        return
    for part in condition.parts:
        yield from _tests(part, denied != (condition.joint == "not"))


def _rooms_where_asked(adventure: Adventure, at: Location, tests: list[Test]) -> list[str]:
    rooms = [test.name for test in tests if test.kind == "in"]
    if at[0] == "rooms":
        rooms.append(str(at[1]))
    if at[0] in ("monsters", "people"):
        rooms += [room for room, _ in adventure.lairs.get(str(at[1]), ())]
    return rooms or [adventure.start]


def outline_of(adventure: Adventure) -> Outline:
    asks_about_darkness = False
    put_down: dict[tuple[str, str], None] = {}
    steps = []
    for at, definition in walk(adventure.file):
        fields = vars(definition)
        if isinstance(definition, Step):
            steps.append(definition)
        condition = fields.get("if_") or fields.get("when")
        if not condition or isinstance(definition, Passage):  # a passage's changes only the wording
            continue
        tests = list(_tests(adventure.condition(condition)))
        for test, denied in tests:
            watches = test.definition.watches
            asks_about_darkness |= watches is Watches.LIGHT
            if watches is Watches.FLOOR or (watches is Watches.CARRIED and denied):
                rooms = _rooms_where_asked(adventure, at, [it for it, _ in tests])
                put_down |= {(test.name, room): None for room in rooms}
    removed, sent = names_in(steps, NameOf.ITEM, Fate.REMOVED), names_in(steps, NameOf.CREATURE, Fate.MOVED)
    return Outline(asks_about_darkness, put_down, removed, sent)
