"""The language of `if` and `when`."""

import pytest

from rushlight.content import conditions
from rushlight.content.conditions import evaluate, parse_condition
from rushlight.script.registry import language


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("lit or wet and cold", True),
        ("(lit or wet) and cold", False),
        ("not wet and lit", True),
        ("not (wet or lit)", False),
        ("not not lit", True),
        ("notable or orb", False),
    ],
)
def test_not_binds_tightest_and_then_and(text, holds):
    assert evaluate(parse_condition(text, language()), lambda test: test.name == "lit") is holds


def test_a_name_with_and_in_it_stays_whole():
    flint = conditions.Test(language().tests["carrying"], "flint and steel")
    assert parse_condition("carrying flint and steel", language(), ("flint and steel",)) == flint
    assert parse_condition('carrying "flint and steel"', language()) == flint


def test_a_counter_is_compared_with_a_number():
    assert parse_condition("bells rung>=-3", language()) == conditions.Test(
        language().flag_test, "bells rung", ">=", -3
    )
