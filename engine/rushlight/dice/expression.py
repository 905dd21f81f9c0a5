"""Dice expressions such as `2d6 + 1`: reading and rolling them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from rushlight.bundled import bundled
from rushlight.dice.stream import Roller

MAX_DICE = 1000
DIGIT_DICE = {66: 2, 666: 3}  # how many d6 are read as its digits


class Term(NamedTuple):
    sign: int
    number: int
    sides: int
    keep: int = 0  # the highest this many, or the lowest if negative; 0 keeps all

    @property
    def lowest(self) -> int:
        return self.sides // 6 if self.sides in DIGIT_DICE else 1

    def throw(self, dice: Roller) -> int:
        if self.sides in DIGIT_DICE:
            return int("".join(str(dice.roll(6)) for _ in range(DIGIT_DICE[self.sides])))
        return dice.roll(self.sides)

    def kept(self, faces: list[int]) -> list[int]:
        if not self.keep:
            return faces
        return sorted(faces)[-self.keep :] if self.keep > 0 else sorted(faces)[: -self.keep]


class Thrown(NamedTuple):
    faces: tuple[int, ...]
    natural: int
    total: int


class Dice(NamedTuple):
    text: str
    terms: tuple[Term, ...] = ()
    constant: int = 0
    attribute: str = ""  # whose bonus the roller adds
    times: int = 1

    def roll(self, dice: Roller, repeats: int = 1) -> Thrown:
        """Roll, throwing each die `repeats` times. The attribute's bonus is the caller's to add."""
        faces: list[int] = []
        natural = 0
        for term in self.terms * repeats:
            thrown = [term.throw(dice) for _ in range(term.number)]
            faces += thrown
            natural += term.sign * sum(term.kept(thrown))
        return Thrown(tuple(faces), natural, (natural + self.constant) * self.times)

    @property
    def negated(self) -> "Dice":
        terms = tuple(term._replace(sign=-term.sign) for term in self.terms)
        text = self.text.translate(str.maketrans("+-", "-+")).lstrip("+ ")
        return self._replace(text=text, terms=terms, constant=-self.constant)

    @property
    def bounds(self) -> tuple[int, int]:
        low = high = self.constant
        for term in self.terms:
            number = abs(term.keep) or term.number
            ends = (term.sign * number * term.lowest, term.sign * number * term.sides)
            low, high = low + min(ends), high + max(ends)
        return low * self.times, high * self.times

    @property
    def results(self) -> Iterator[int]:
        """From the lowest to the highest, but for those that a plain d66 cannot show."""
        low, high = self.bounds
        is_in_digits = self.text.lstrip("1") in ("d66", "d666")
        return (it for it in range(low, high + 1, self.times or 1) if not is_in_digits or {*str(it)} <= {*"123456"})


@cache
def _grammar() -> Lark:
    return Lark((bundled("grammar") / "dice.lark").read_text("utf-8"), parser="lalr")


def _term(sign: int, text: str) -> Term:
    count, _, rest = text.partition("d")
    sides, keeps, keep = rest.partition("k")
    term = Term(sign, int(count or 1), 100 if sides == "%" else int(sides), int(keep.lstrip("hl") or bool(keeps)))
    if term.number < 1 or term.sides < 1:
        raise ValueError(f'"{text}" needs at least one die, with at least one side')
    if keeps and not 1 <= term.keep <= term.number:
        raise ValueError(f'"{text}" must keep between 1 and {term.number} dice')
    return term._replace(keep=-term.keep) if keep.startswith("l") else term


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read an expression, or raise ValueError saying what is wrong with it."""
    try:
        parts = _grammar().parse(text.lower()).children
    except UnexpectedInput:
        raise ValueError(f'"{text[:60]}" is not a dice expression. Write one like d6, 2d6 + 1 or 4d6kh3') from None
    terms, constant, attribute, times, sign = [], 0, "", 1, 1
    for part in parts:
        match part:
            case None:  # an optional part that was left out
                continue
            case Tree(children=[Token() as number]):
                times = int(number)
            case Token(type="SIGN"):
                sign *= 1 if part == "+" else -1
                continue
            case Token(type="DICE"):
                terms.append(_term(sign, str(part)))
            case Token(type="NUMBER"):
                constant += sign * int(part)
            case Token(type="ATTRIBUTE"):
                if attribute or sign < 0:
                    raise ValueError(f'"{text}" can only add one attribute\'s bonus')
                attribute = str(part)
        sign = 1
    if sum(term.number for term in terms) > MAX_DICE:
        raise ValueError(f"that is over the limit of {MAX_DICE:,} dice in a roll")
    return Dice("".join(text.lower().split()), tuple(terms), constant, attribute, times)


def report_roll(text: str, dice: Roller) -> str:
    """Roll an expression for a player, and show the dice: `2d6+1: [3, 5] = 9`."""
    expression = parse_dice(text)
    if expression.attribute:
        raise ValueError(f"give {expression.attribute}'s bonus as a number, as in d20 + 2")
    thrown = expression.roll(dice)
    return f"{expression.text}: {list(thrown.faces)} = {thrown.total}"
