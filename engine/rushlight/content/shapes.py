"""Tells the reader what may stand at each point of a file, going by the definitions' own types."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rushlight.content.effects import Step
from rushlight.content.language import Language
from rushlight.content.ruleset import HeroSheet
from rushlight.content.values import Definition, Holds
from rushlight.english.text import keyword


class Shape:
    def __init__(self, annotation: Any = None, language: Language | None = None) -> None:
        self.language = language  # for the effects of any step in it
        self.holds: Holds | None = None  # what a bare value here is
        self.is_list = False  # whether several may stand here
        self.definition: type[Definition] | None = None
        self._values: Any = None  # the type under every key, in a table
        self._under: dict[str, Shape] = {}
        self._read(annotation)

    def _read(self, annotation: Any) -> None:
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            self._read(parts[0])
            self.holds = next((it for it in reversed(parts) if isinstance(it, Holds)), self.holds)
            self.is_list |= self.holds is Holds.NAMES
        elif origin in (Union, UnionType):
            self._read(next(part for part in parts if part is not NoneType))
        elif origin is tuple:
            self._read(parts[0])
            self.is_list = True
        elif origin is dict:
            self._values = parts[1]
        elif annotation is int:
            self.holds = Holds.NUMBER
        elif isinstance(annotation, type) and issubclass(annotation, Definition):
            self.definition = annotation
            self.holds = self.under(annotation.shorthand).holds if annotation.shorthand else None

    def under(self, key: str) -> "Shape":
        key = keyword(key) if self.definition else ""
        if self.is_list and self.definition is HeroSheet and key not in HeroSheet.known_keys:
            return self  # house rules change a recruit by name
        if key not in self._under:
            self._under[key] = self._shape_of(key)
        return self._under[key]

    def _shape_of(self, key: str) -> "Shape":
        if self.definition is None:
            return Shape(self._values, self.language)
        return _field_shape(self.definition, key, self.language)

    @property
    def is_a_step(self) -> bool:
        return self.definition is Step


@cache
def _field_shape(definition: type[Definition], key: str, language: Language | None) -> Shape:
    if definition is Step and language and key in language.effects:
        return Shape(language.effects[key].schema, language)
    field = definition.model_fields.get(key) or definition.model_fields.get(f"{key}_")
    return Shape(field.rebuild_annotation(), language) if field else Shape()
