"""What is known of each effect and each test. They are defined in script/, and handed to whatever reads a file."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, Flag, StrEnum, auto
from functools import cache, cached_property
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from rushlight.content.located import Location


class NameOf(StrEnum):
    """What a name in an effect or a test must stand for."""

    FLAG = auto()
    ITEM = auto()  # with a number, if it likes
    ITEMS = auto()  # such an item, or a sort of item, as in `any treasure`
    SORT = auto()  # the word after `any`
    THING = auto()  # such items, or a creature
    HOLDER = auto()  # a room, a container or a creature
    ROOM = auto()
    DOOR = auto()
    SECRET = auto()
    SPOT = auto()  # a room, a feature or an exit that has a trap, hides something, or is secret
    CREATURE = auto()
    CONDITION = auto()
    TRAIT = auto()  # a class, a culture, a race or a condition
    TIMER = auto()
    TABLE = auto()
    ENDING = auto()
    SCRIPT = auto()
    NODE = auto()  # of a conversation
    CHANCE = auto()  # no name, but odds such as `1 in 6`
    VERB = auto()
    EXPEDITION = auto()


class Fate(Flag):
    """What an effect does to a thing that it names, where that has to be known before any script is followed."""

    NONE = 0
    SET = auto()  # a flag is set, or a timer started
    MOVED = auto()  # a creature goes to another room
    REMOVED = auto()  # an item is taken from the party
    ANYTHING = SET | MOVED | REMOVED


class Mention(NamedTuple):
    """A name in an effect's value."""

    kind: NameOf
    name: str
    at: Location = ()  # within the value
    fate: Fate = Fate.NONE


@cache
def reader_of(schema: Any) -> TypeAdapter[Any]:
    """It is built when first needed, since most files use few of the effects."""
    return TypeAdapter(schema)


@dataclass(frozen=True, eq=False, repr=False)
class EffectDefinition:
    """script/defining.py makes these, and explains each field."""

    key: str
    schema: Any
    manual: str
    mentions: Callable[[Any], Iterable[Mention]]
    is_local: bool
    play: Callable[[Any, Any], None]
    solver: Callable[[Any, Any], Any]


class Takes(Enum):
    """What follows a test's key."""

    NOTHING = auto()
    NAME = auto()
    PAIR = auto()  # its key is `in` or `on`, and stands between two names
    COMPARISON = auto()  # it has no key: this is what a test is when it starts with no other's


class Watches(Enum):
    """What a test looks at, of the things that a party can change at will and a proof follows only when it must."""

    NOTHING = auto()
    CARRIED = auto()
    FLOOR = auto()
    IN_USE = auto()  # what is worn or held
    LIGHT = auto()
    PLACE = auto()  # which room the party is in, or a creature


@dataclass(frozen=True, eq=False, repr=False)
class TestDefinition:
    """script/defining.py makes these, and explains each field."""

    key: str
    takes: Takes
    refers_to: NameOf | None
    pattern: str
    watches: Watches
    examples: tuple[str, ...]
    manual: str
    play: Callable[[Any, Any], bool]
    solver: Callable[[Any, Any], Any]
    since: int = 1

    def accepts(self, name: str) -> bool:
        """Whether its key and then these words are this test, and not the name of a flag."""
        if self.takes is Takes.NAME:
            return bool(name and re.fullmatch(self.pattern, name))
        return self.takes is Takes.NOTHING and not name


@dataclass(frozen=True, eq=False, repr=False)
class ValueDefinition:
    """script/defining.py makes these, and explains each field."""

    key: str
    example: str
    manual: str
    refers_to: NameOf | None
    is_personal: bool
    usually: int | None
    play: Callable[[Any, str], int | str]
    change: Callable[[Any, int], None] | None


class Language:
    """All the effects, tests and values that a file may use."""

    def __init__(
        self,
        effects: Iterable[EffectDefinition],
        tests: Iterable[TestDefinition],
        values: Iterable[ValueDefinition] = (),
    ) -> None:
        self.effects: dict[str, EffectDefinition] = _by_key(effects)
        self.tests: dict[str, TestDefinition] = _by_key(tests)
        self.values: dict[str, ValueDefinition] = _by_key(values)
        self.flag_test = next(test for test in self.tests.values() if test.takes is Takes.COMPARISON)
        self.pair_test = next((test for test in self.tests.values() if test.takes is Takes.PAIR), None)

    @cached_property
    def of_format_1(self) -> "Language":
        """There, the words of any later test or value are only the name of a flag."""
        return Language(self.effects.values(), (test for test in self.tests.values() if test.since == 1))


def _by_key(definitions: Iterable[Any]) -> dict[str, Any]:
    table = {}
    for definition in sorted(definitions, key=lambda it: it.key):
        if definition.key in table:
            raise TypeError(f'"{definition.key}" is defined twice')
        table[definition.key] = definition
    return table
