"""The kinds of value that files hold, read in the many ways that people write them."""

import re
from collections.abc import Callable, Collection
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    model_validator,
)

from rushlight.content.problems import did_you_mean
from rushlight.dice.expression import Dice, parse_dice
from rushlight.english.text import COIN_VALUES, fold, keyword

T = TypeVar("T")

ROUNDS_PER_MINUTE = 10
ROUNDS_PER_HOUR = 60 * ROUNDS_PER_MINUTE
ROUNDS_PER_DAY = 24 * ROUNDS_PER_HOUR
ROUNDS = {"round": 1, "minute": ROUNDS_PER_MINUTE, "min": ROUNDS_PER_MINUTE, "hour": ROUNDS_PER_HOUR}
ROUNDS["day"] = ROUNDS_PER_DAY
CLOSE, NEAR, FAR = 5, 30, 120
RANGES = {"self": 0, "close": CLOSE, "near": NEAR, "far": FAR}
ATTRIBUTES = ("str", "dex", "wis", "int", "con", "cha")
ATTRIBUTE_NAMES = dict(
    zip(("strength", "dexterity", "wisdom", "intelligence", "constitution", "charisma"), ATTRIBUTES, strict=True)
)
DIFFICULTIES = ("easy", "normal", "hard", "difficult", "extreme")
DIFFICULTY_NAMES = {"medium": "normal", "ridiculous": "extreme", "true": "normal", "yes": "normal"}
COIN_NAMES = {"gold": "gp", "silver": "sp", "copper": "cp"}
AMOUNT = re.compile(
    r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d{1,2})?) ?(gp|sp|cp|gold|silver|copper)(?: pieces?| coins?)?\b[ ,]*"
)
BIGGEST = 10**6


class Holds(Enum):
    """Marks a type with what a bare value of it is, for proofreading."""

    PROSE = "text to show"
    NAMES = "one name, or several with commas between"
    NUMBER = "a number, perhaps with its unit"


def scalar(value: Any) -> str:
    if isinstance(value, dict | list) or value is None:
        raise ValueError("a plain value is needed here, or a list of them like [one, two] where several may stand")
    return fold(str(value))


def prose(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError('text is needed here. Put it in quotes if it contains ": " or starts with a bracket')
    return value.strip() if isinstance(value, str) else value


def _name(value: Any) -> str:
    if not (name := scalar(value)):
        raise ValueError("a name cannot be blank")
    return name


def parse_money(value: Any) -> int:
    """Copper pieces, from `12 gp`, `12GP` or `3 gp 5 sp`."""
    text = scalar(value)
    if text in ("0", "free"):
        return 0
    if text.isdecimal():
        raise ValueError(f'"{value}" does not say which coin. Write {value} gp, {value} sp or {value} cp')
    if not text or AMOUNT.sub("", text):
        raise ValueError(f'"{value}" is not a sum of money. Write one like 12 gp, 5 sp or 3 cp')
    return sum(
        int(Fraction(number.replace(",", "")) * COIN_VALUES[COIN_NAMES.get(coin, coin)])
        for number, coin in AMOUNT.findall(text)
    )


def parse_duration(value: Any) -> int:
    """Rounds, from `3 rounds`, `10 minutes` or `an hour`."""
    text = scalar(value)
    found = re.fullmatch(r"(\d{1,6}|an?|one) ?(round|minute|min|hour|day)s?", text)
    if not found and text != "0":
        raise ValueError(f'"{value}" is not a length of time. Write one like 3 rounds, 10 minutes or 1 hour')
    return (int(found[1]) if found[1].isdigit() else 1) * ROUNDS[found[2]] if found else 0


def parse_feet(value: Any) -> int:
    text = scalar(value)
    if found := re.fullmatch(r"(\d{1,4}) ?(ft|feet)?", text):
        return int(found[1])
    if text not in RANGES:
        raise ValueError(f'"{value}" is not a distance. Write close, near, far or a number of feet')
    return RANGES[text]


def _target(value: Any) -> int | str | None:
    text = scalar(value)
    if found := re.fullmatch(r"(?:dc ?)?(\d{1,3})", text):
        return int(found[1])
    if text in ("no", "false"):
        return None
    if (word := DIFFICULTY_NAMES.get(text, text)) not in DIFFICULTIES:
        raise ValueError(f'"{value}" is neither a number nor a difficulty.{did_you_mean(text, DIFFICULTIES)}')
    return word


def one_of(*words: str, also: dict[str, str] | None = None) -> PlainValidator:
    """A validator for a closed set of words, in any letter case."""
    known = {keyword(word): word for word in words} | (also or {})

    def check(value: Any) -> str:
        text = scalar(value)
        if keyword(text) not in known:
            raise ValueError(f'"{value}" is not allowed here.{did_you_mean(text, words)}')
        return known[keyword(text)]

    return PlainValidator(check, json_schema_input_type=Annotated[str, Field(examples=list(words))])


def reader(read: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(read, json_schema_input_type=str | int | bool)


class OrSeveral:
    """Tells the schema that a list may stand where one value may."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        one = handler(schema)
        return {"anyOf": [one, {"type": "array", "items": one}]}


class _OneOrMany:
    """Lets one value stand where a list may, in files and in the schema."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        validator = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
        return validator.__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many["items"], many]}


Many = Annotated[tuple[T, ...], _OneOrMany()]
Prose = Annotated[str, BeforeValidator(prose), Holds.PROSE]
Name = Annotated[str, reader(_name)]
Names = Many[Name]
Money = Annotated[int, reader(parse_money), Holds.NUMBER]
Duration = Annotated[int, reader(parse_duration), Holds.NUMBER]
Feet = Annotated[int, reader(parse_feet), Holds.NUMBER]
Target = Annotated[int | str | None, reader(_target), Holds.NUMBER]
DiceRoll = Annotated[Dice, reader(lambda value: parse_dice(scalar(value))), Holds.NUMBER]
Attribute = Annotated[str, one_of(*ATTRIBUTES, also=ATTRIBUTE_NAMES)]
Count = Annotated[int, Field(ge=0, le=BIGGEST)]
Positive = Annotated[int, Field(ge=1, le=BIGGEST)]
Bonus = Annotated[int, Field(ge=-100, le=100)]
ONE = Dice("1", constant=1)


class UnknownKey(NamedTuple):
    """Stands in for an unknown key's value, so that its error can suggest a known key."""

    written: str
    known: frozenset[str]


class Definition(BaseModel):
    """Something written in a file. Keys ignore letter case, and an empty value is the same as none."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=False)
    shorthand: ClassVar[str] = ""  # the key that a bare value stands for
    known_keys: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.known_keys = frozenset(name.removesuffix("_") for name in cls.model_fields)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        return cls.tidied(data)

    @classmethod
    def tidied(cls, data: Any, other_keys: Collection[str] = ()) -> Any:
        """With its keys in the form in which they are compared, and each unknown one marked."""
        if data is None:
            return {}
        if not isinstance(data, dict):
            return {cls.shorthand: data} if cls.shorthand else data
        tidy = {}
        for written, value in data.items():
            key = keyword(written)
            if key not in cls.known_keys and key not in other_keys:
                unknown = UnknownKey(written, cls.known_keys.union(other_keys))
                tidy[f"{key} " if key in cls.model_fields else key] = unknown
            elif value is not None:
                tidy[key] = value
        return tidy

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        whole = handler(schema)
        own = handler.resolve_ref_schema(whole)
        if cls.shorthand and own.get("type") == "object":
            own["type"] = ["object", "string", "integer"]
        return whole


def _labelled(table: dict[str, Any]) -> dict[str, Any]:
    """Key a table by id, and name each entry as its key was written unless it has a name of its own."""
    return {
        _name(key): entry if entry.name else entry.model_copy(update={"name": key.lower() if key.isupper() else key})
        for key, entry in table.items()
    }


Named = Annotated[dict[str, T], AfterValidator(_labelled)]


def _possible(odds: str) -> str:
    wins, _, sides = odds.partition(" in ")
    if not (wins.isdecimal() and sides.isdecimal() and int(wins) <= int(sides) and 1 <= int(sides) <= 1000):
        raise ValueError(f'"{odds}" is not a possible chance. Write one like 1 in 6')
    return odds


Chance = Annotated[Name, AfterValidator(_possible)]
