"""The generator, dice expressions and exact odds."""

from fractions import Fraction

import pytest

from rushlight.dice.expression import parse_dice, report_roll
from rushlight.dice.odds import chance, roll_off_chance
from rushlight.dice.stream import MASK, Stream, face, pick, shuffled, split_mix


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0)


def test_splitmix64_gives_its_published_numbers():
    state, first = split_mix(1234567)
    assert (first, split_mix(state)[1]) == (6457827717110365317, 3203168211198807973)


def test_the_least_and_greatest_bits_are_the_end_faces():
    assert (face(0, 20), face(MASK, 20), face(2**63, 6)) == (1, 20, 4)


def test_a_stream_depends_on_its_seed_and_its_purpose():
    def rolls(*name):
        stream = Stream(*name)
        return [stream.roll(1000) for _ in range(4)]

    assert rolls("7", "room", "hall") == rolls("7", "room", "hall")
    assert rolls("7", "room", "hall") not in (rolls("8", "room", "hall"), rolls("7", "roomh", "all"))


def test_picking_from_one_rolls_nothing_and_shuffling_loses_nothing():
    assert pick(Loaded(), ["only"]) == "only"
    assert shuffled(Loaded(1, 1), "abc") == ["b", "c", "a"]


@pytest.mark.parametrize(
    ("text", "faces", "total", "bounds"),
    [
        ("D6", [4], 4, (1, 6)),
        ("2d6 + 1", [3, 5], 9, (3, 13)),
        ("d8 - d4", [2, 4], -2, (-3, 7)),
        ("4d6kh3", [1, 6, 3, 4], 13, (3, 18)),
        ("2d20kl1", [17, 5], 5, (1, 20)),
        ("1d6 x 10", [3], 30, (10, 60)),
        ("d%", [73], 73, (1, 100)),
        ("7", [], 7, (7, 7)),
    ],
)
def test_an_expression_rolls_as_written(text, faces, total, bounds):
    dice = parse_dice(text)
    assert (dice.roll(Loaded(*faces)).total, dice.bounds) == (total, bounds)


def test_a_critical_hit_doubles_the_dice_and_not_the_bonus():
    assert parse_dice("d6 + 2").roll(Loaded(3, 5), repeats=2).total == 10


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a dice expression"),
        ("2d", "not a dice expression"),
        ("d6 +", "not a dice expression"),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("2d6kh3", "keep between 1 and 2"),
        ("d6 + wis + int", "one attribute"),
        ("600d6 + 401d4", "limit of 1,000 dice"),
    ],
)
def test_a_bad_expression_is_refused_with_the_reason(text, words):
    with pytest.raises(ValueError, match=words):
        parse_dice(text)


def test_a_players_roll_shows_its_dice():
    assert report_roll("2D6 + 1", Loaded(3, 5)) == "2d6+1: [3, 5] = 9"


def test_odds_of_a_check():
    assert chance(1, 12) == Fraction(1, 2)
    assert (chance(1, 12, edge=1), chance(1, 12, edge=-1)) == (Fraction(3, 4), Fraction(1, 4))
    assert (chance(0, 30), chance(0, 30, criticals=True), chance(30, 5, criticals=True)) == (
        0,
        Fraction(1, 20),
        Fraction(19, 20),
    )


def test_whoever_starts_an_even_roll_off_loses_the_ties():
    assert roll_off_chance(0, 0, 0) == Fraction(190, 400)


@pytest.mark.parametrize(
    ("text", "faces", "total", "bounds"),
    [
        ("d66", (3, 1), 31, (11, 66)),
        ("2d66 + 1", (3, 1, 6, 6), 98, (23, 133)),
        ("d666", (1, 2, 3), 123, (111, 666)),
        ("1d20+-5", (12,), 7, (-4, 15)),
        ("1d20 - -5 + 1", (12,), 18, (7, 26)),
        ("4d6kh", (2, 5, 1, 3), 5, (1, 6)),
        ("2d20kl + 2", (17, 4), 6, (3, 22)),
    ],
)
def test_dice_as_tables_and_dice_rollers_write_them(text, faces, total, bounds):
    assert (parse_dice(text).roll(Loaded(*faces)).total, parse_dice(text).bounds) == (total, bounds)
