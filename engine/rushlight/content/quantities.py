"""What can be counted: a flag, a counter of a thing's own, or a value of the game's such as `hp`."""

import re
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator

from rushlight.content.language import ValueDefinition
from rushlight.content.values import BIGGEST, DiceRoll, Holds, Name, reader, scalar
from rushlight.dice.expression import Dice, parse_dice

ITS = "its"
NUMBER_TYPED = "number typed"
OWNED = re.compile(r"(?:(its)|(.+?)['’]s) (.+)")
SHOWN = re.compile(r"<<|<([^\W\d][^<>\n]{0,80})>")  # in text, `<bells>` shows a quantity and `<<` one bracket
ODDS = re.compile(r"(\d{1,4}) in (\d{1,4})|(\d{1,3}) ?%")


class Quantity(NamedTuple):
    name: str  # of the flag or the counter; or what follows a value's key
    owner: str = ""  # ITS, or the name of an item or a creature
    value: ValueDefinition | None = None

    @property
    def is_a_flag(self) -> bool:
        return not self.owner and self.value is None


def read_quantity(text: str, values: dict[str, ValueDefinition], is_a_counter: Callable[[str], bool]) -> Quantity:
    if owned := OWNED.fullmatch(text):
        owner, name = owned[1] or owned[2], owned[3]
        if is_a_counter(name):
            return Quantity(name, owner)
        if name in values and values[name].is_personal:
            return Quantity("", owner, values[name])
    written, text = text, re.sub("^slots on ", "slots in ", text)
    for key, value in values.items():
        if text.startswith(f"{key} ") if value.refers_to else text == key:
            return Quantity(text.removeprefix(key).strip(), value=value)
    return Quantity(written)


class Amount(NamedTuple):
    """What a counter is set to, or has added to it: a number, dice, or the quantity of a name."""

    dice: Dice = Dice("0")
    name: str = ""
    sign: int = 1


def _amount(value: Any) -> Amount:
    text = scalar(value)
    text = {"true": "1", "yes": "1", "false": "0", "no": "0"}.get(text, text)
    sign, text = -1 if text.startswith("-") else 1, text.lstrip("+- ")
    if not re.match(r"\d|d[\d%]|$", text):
        return Amount(name=text, sign=sign)
    dice = parse_dice(text)
    if dice.bounds[1] > BIGGEST:
        raise ValueError(f'"{value}" is over the limit of a million')
    return Amount(dice, sign=sign)


def each_to(usual: str) -> BeforeValidator:
    """For a table by name, where one name or a list of them stands for each with the usual value."""

    def as_a_table(value: Any) -> Any:
        names = [value] if isinstance(value, str) else value
        are_names = isinstance(names, list) and all(type(name) is str for name in names)
        return dict.fromkeys(names, usual) if are_names else value

    return BeforeValidator(as_a_table, json_schema_input_type=str | list[str] | dict[str, str | int])


Amounts = Annotated[dict[Name, Annotated[Amount, reader(_amount), Holds.NUMBER]], each_to("1"), Holds.NAMES]
OwnCounters = Annotated[dict[Name, DiceRoll], each_to("0"), Holds.NAMES]


def odds_in(text: str) -> tuple[int, int]:
    """The chances and the whole, from `1 in 6` or `25%`. Else raise ValueError."""
    found = ODDS.fullmatch(text)
    chances, whole = (int(found[1] or found[3]), int(found[2] or 100)) if found else (0, 0)
    if not 0 <= chances <= whole or not whole:
        raise ValueError(f'"{text}" is not a chance. Write one like 1 in 6, or 25%')
    return chances, whole
