"""The steps that triggers, traps, spells and potions are written with, and the texts and placements beside them."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, ConfigDict, Field, PlainValidator, ValidationInfo, model_validator
from pydantic_core import PydanticKnownError

from rushlight.content.language import EffectDefinition, Language, Mention, reader_of
from rushlight.content.values import (
    ONE,
    Definition,
    DiceRoll,
    Feet,
    Holds,
    Many,
    Name,
    Names,
    OrSeveral,
    Positive,
    Prose,
    UnknownKey,
    one_of,
    reader,
    scalar,
)
from rushlight.dice.expression import Dice

ATTITUDES = ("hostile", "suspicious", "neutral", "curious", "friendly")
Attitude = Annotated[str, one_of(*ATTITUDES)]
Alertness = Annotated[
    str, one_of("alert", "asleep", "distracted", also={"yes": "alert", "true": "alert", "awake": "alert"})
]
DamageType = Annotated[
    str, one_of("edge", "point", "blunt", "fire", "cold", "acid", "poison", "holy", "magic", "silver")
]
If = Annotated[Name, Field(alias="if")]


class Passage(Definition):
    """A piece of text, shown while its condition holds."""

    shorthand = "text"
    if_: If = ""
    text: Prose = ""
    else_: Annotated[Prose, Field(alias="else")] = ""
    sequence: Many[Prose] = ()
    cycle: Many[Prose] = ()
    shuffle: Many[Prose] = ()

    @cached_property
    def variants(self) -> tuple[str, ...]:
        return self.sequence or self.cycle or self.shuffle


Text = Many[Passage]


class ChangingName(str):
    """As a string, it is the name for when none of its conditions holds."""

    passages: Text


def _label(value: Any) -> str:
    if not isinstance(value, dict | list):
        return str(value).strip()
    passages = reader_of(Text).validate_python(value)
    usual = "".join(it.else_ if it.if_ else it.text for it in passages[-1:])
    if not usual or not all(it.text for it in passages):
        raise ValueError('a name that changes needs "text" for each "if", and then a plain name or an "else"')
    name = ChangingName(usual)
    name.passages = passages
    return name


Label = Annotated[str, PlainValidator(_label, json_schema_input_type=str | Text), Holds.PROSE]


def results_in(value: Any) -> range:
    found = re.fullmatch(r"(\d{1,4})(?: ?(?:[-–]|to) ?(\d{1,4}))?", scalar(value))
    if not found or not (results := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise ValueError(f'"{value}" is not a result of dice. Write one like 7, or 11-16')
    return results


class Placement(Definition):
    """Creatures of one kind, in a room."""

    shorthand = "kind"
    kind: Name
    count: DiceRoll = ONE
    id: Name = ""
    name: Prose = ""
    hp: Positive | None = None
    alert: Alertness = "alert"
    attitude: Attitude = ""
    leader: bool = False
    lurks: bool = False
    carries: Names = ()
    patrol: Names = ()
    side: Name = ""
    follows: bool = False
    if_: If = ""
    room: Name = ""
    distance: Feet | None = None


ONLY_WORDS = frozenset(["say", "clue", "know"])  # effects that change nothing but what the party knows


class Effect(NamedTuple):
    """One effect of a step."""

    definition: EffectDefinition
    value: Any

    @property
    def key(self) -> str:
        return self.definition.key

    @property
    def mentions(self) -> list[Mention]:
        return list(self.definition.mentions(self.value))


def _read_effect(written: Effect | UnknownKey, info: ValidationInfo) -> Effect:
    if isinstance(written, UnknownKey):
        raise PydanticKnownError("extra_forbidden")
    definition, value = written
    return Effect(definition, reader_of(definition.schema).validate_python(value, context=info.context))


class Step(Definition):
    """Effects, run in the order written when `if` holds."""

    # Every other key is an effect's, from the Language that is the context of validation.
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[Effect, PlainValidator(_read_effect, json_schema_input_type=Any)]]

    shorthand = "say"
    if_: If = ""
    with_: Annotated[Names, Field(alias="with")] = ()
    continue_: Annotated[bool, Field(alias="continue")] = False
    once: bool = False
    weight: Positive = 1
    result: Annotated[Any, reader(results_in)] = None
    who: Name = ""
    else_: Annotated["Step | None", Field(alias="else"), OrSeveral()] = None

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(language := info.context, Language):
            raise TypeError("a step cannot be read without the language of effects")
        effects = language.effects
        written = cls.tidied(data, effects)
        if isinstance(written.get("else"), list):
            written["else"] = {"do": written["else"]}
        return {key: Effect(effects[key], it) if key in effects else it for key, it in written.items()}

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """In the order written. One with an empty value, such as `noise: false`, is not there."""
        return tuple(effect for effect in self.__pydantic_extra__.values() if effect.value)

    def value_of(self, key: str) -> Any:
        """What is written for one of its effects, or None."""
        effect = self.__pydantic_extra__.get(key)
        return effect.value if effect else None

    @cached_property
    def inner_steps(self) -> tuple["Step", ...]:
        """Those that its own effects hold, and its `else`."""
        return tuple(_steps_in((*(effect.value for effect in self.effects), self.else_)))

    @cached_property
    def alternatives(self) -> tuple["Step", ...]:
        """Itself, its `else`, and any `else` of that."""
        return (self, *self.else_.alternatives) if self.else_ else (self,)


def _steps_in(value: Any) -> Iterator[Step]:
    if isinstance(value, Step):
        yield value
    elif isinstance(value, Definition):
        yield from _steps_in(vars(value))
    elif type(value) in (tuple, dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _steps_in(part)


Script = Many[Step]
Triggers = dict[Name, Script]
Step.model_rebuild()  # once, here, and not again inside both the ruleset's validator and the adventure's


class ThingTriggers(dict[str, Script]):
    """Those of something with a name, on which `look` means to examine it and `move` to push it."""


OnThing = Annotated[Triggers, AfterValidator(lambda triggers: ThingTriggers(triggers))]


def rows_by_result(rows: Script, dice: Dice) -> dict[int, Step]:
    """A row that names no result of the dice has the next one, or as many as its weight."""
    by_result: dict[int, Step] = {}
    for row in rows:
        last = max(by_result, default=dice.bounds[0] - 1)
        following = islice((it for it in dice.results if it > last), row.weight)
        by_result |= dict.fromkeys(row.result or following, row)
    return by_result


def all_steps(script: Script) -> Iterator[Step]:
    """A script's steps, with those nested in them."""
    for step in script:
        yield step
        yield from all_steps(step.inner_steps)


def is_only_words(entry: Step) -> bool:
    return effect_keys((entry,)) <= ONLY_WORDS


def effect_keys(script: Script) -> set[str]:
    """Those of all the effects in a script, however deep."""
    return {effect.key for step in all_steps(script) for effect in step.effects}
