"""A sample of `tests.workshop.differential`."""

import pytest

from rushlight.loading import build_adventure, load_ruleset
from tests.workshop.differential import AUTHORS, cases_of


@pytest.mark.parametrize("seed", range(1, 13))
def test_what_play_has_won_is_never_called_impossible_and_every_route_wins_as_printed(seed):
    cases = cases_of(seed)
    assert [fault for *_, fault, _ in cases if fault] == []
    assert "proven" in [verdict for _, _, verdict, _, _ in cases]


def test_its_adventures_use_every_effect_and_every_test():
    rules, effects, tests = load_ruleset(), set(), set()
    for author in AUTHORS:
        adventure = build_adventure(author(1).adventure(), rules)
        effects |= {*author.effects_known}
        tests |= {adventure.condition(text).kind for text in author.tests}
    assert effects == {*rules.language.effects}
    assert tests == {*rules.language.tests}
