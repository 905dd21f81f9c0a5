"""The terms of a d20 roll, and its exact chance. This is how `odds` learns them from the rules themselves."""

from fractions import Fraction
from math import prod
from typing import NamedTuple

from rushlight.dice.expression import Dice
from rushlight.dice.odds import chance, roll_off_chance
from rushlight.rules.stances import Stance


class CheckTerms(NamedTuple):
    """A roll to meet a target, by one creature or by several."""

    rule: str
    label: str
    stances: tuple[Stance, ...]
    target: int | None
    taken: int = 0  # 10 or 20, in place of the die
    is_secret: bool = False  # whether the target is
    needs_all: bool = True  # to succeed; otherwise any one will do

    def chance_against(self, target: int) -> Fraction:
        each = [self._chance_for(stand, target) for stand in self.stances]
        return Fraction(prod(each) if self.needs_all else 1 - prod(1 - it for it in each))

    def _chance_for(self, stand: Stance, target: int) -> Fraction:
        if self.taken:
            return Fraction(self.taken + stand.modifier >= target)
        return chance(stand.modifier, target, stand.edge)


class RollOff(NamedTuple):
    rule: str
    starter: Stance
    other: Stance

    @property
    def chance(self) -> Fraction:
        return roll_off_chance(self.starter.modifier, self.starter.edge, self.other.modifier, self.other.edge)


class ToHit(NamedTuple):
    stand: Stance
    ac: int
    damage: tuple[Dice, ...]

    @property
    def chance(self) -> Fraction:
        return chance(self.stand.modifier, self.ac, self.stand.edge, self.stand.roller.run.applies("criticals"))


class OneIn(NamedTuple):
    """A plain chance, such as 1 in 3."""

    label: str
    chance: Fraction


class UnknownGuards(NamedTuple):
    """Sneaking into a room where anyone might be."""

    if_unwatchful: CheckTerms
    if_alert: RollOff


Terms = CheckTerms | RollOff | ToHit | OneIn | UnknownGuards


class AboutToRoll(Exception):
    """Raised in place of a roll while an action is only being supposed."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
