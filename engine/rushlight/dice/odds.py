"""Exact chances for d20 rolls. An edge is 1 for advantage, -1 for disadvantage and 0 for neither."""

from fractions import Fraction

FACES = range(1, 21)


def face_chance(natural: int, edge: int) -> Fraction:
    if not edge:
        return Fraction(1, 20)
    return Fraction(2 * (natural if edge > 0 else 21 - natural) - 1, 400)


def chance(modifier: int, target: int, edge: int = 0, criticals: bool = False) -> Fraction:
    """The chance of meeting a target. With criticals a 20 always does and a 1 never does."""
    wins = [n for n in FACES if (n == 20 if criticals and n in (1, 20) else n + modifier >= target)]
    return sum((face_chance(natural, edge) for natural in wins), Fraction())


def roll_off_chance(modifier: int, edge: int, their_modifier: int, their_edge: int = 0) -> Fraction:
    """The chance that whoever starts a roll-off wins it; they lose a tie."""
    return sum((face_chance(n, their_edge) * chance(modifier, n + their_modifier + 1, edge) for n in FACES), Fraction())
