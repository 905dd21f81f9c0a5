"""A quick slice of the soak: each bundled adventure, a generated one and the campaign, under both rulesets."""

import pytest

from tests.soak import soak


@pytest.mark.parametrize("number", range(10))
def test_random_play_breaks_nothing_and_verifies(number):
    soak(number, commands=150)
