"""Visits everything that is written in a file."""

from collections.abc import Iterable, Iterator
from typing import Any

from rushlight.content.effects import ChangingName, Step
from rushlight.content.language import Fate, NameOf
from rushlight.content.located import Location
from rushlight.content.rulings import Ruling
from rushlight.content.values import Definition

CONDITION_KEYS = ("if_", "when", "lit", "while_", "guided")


def _parts(value: Any) -> Iterable[tuple[str | int, Any]]:
    """What is written in a definition, a table or a list, each part with its key."""
    if type(value) is Step:
        return [*((effect.key, effect.value) for effect in value.effects), ("else", value.else_)]
    if isinstance(value, Definition):
        given = value.model_fields_set
        return [(name.removesuffix("_"), it) for name, it in vars(value).items() if name in given]
    return value.items() if isinstance(value, dict) else enumerate(value)


def walk(value: Any, at: Location = ()) -> Iterator[tuple[Location, Definition]]:
    """Every definition inside a value, with its location."""
    if isinstance(value, Definition):
        yield at, value
    for key, it in _parts(value):
        if isinstance(it, Definition | dict) or (type(it) is tuple and it and isinstance(it[0], Definition)):
            yield from walk(it, (*at, key))
        elif type(it) is ChangingName:
            yield from walk(it.passages, (*at, key))


def conditions_in(definition: Definition) -> list[tuple[str, str]]:
    """Its own conditions, each with the key that it is written under."""
    fields = {} if type(definition) is Ruling else vars(definition)  # its `when` is no condition
    return [(key.removesuffix("_"), text) for key in CONDITION_KEYS if type(text := fields.get(key)) is str and text]


def names_in(steps: Iterable[Step], kind: NameOf, fate: Fate = Fate.NONE) -> set[str]:
    """The names of a kind that the steps' effects have in them; or only those that meet a certain fate."""
    mentions = (mention for step in steps for effect in step.effects for mention in effect.mentions)
    return {mention.name for mention in mentions if mention.kind is kind and fate in mention.fate}
