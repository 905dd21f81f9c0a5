"""Adventures of 19 to 27 rooms that a model wrote from the manual alone, with no thought for the solver."""

from pathlib import Path

import pytest

from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure
from rushlight.workshop.simulation import Setting, Simulation
from tests.workshop.following import assert_wins_as_printed

ADVENTURES = sorted((Path(__file__).parent / "whole_adventures").glob("*.yaml"))
each_adventure = pytest.mark.parametrize("path", ADVENTURES, ids=lambda it: it.stem)
# Their authors' own slips.
WARNINGS = {"night-audit": "this entry never runs", "patience": "money without end", "tuesday": "money without end"}


@each_adventure
def test_each_of_its_three_winning_endings_is_proven_with_a_route_that_wins(path):
    result = check_adventure(path, load_ruleset())
    assert [it.ending for it in result.endings.values()] == list(result.endings)
    assert len(result.endings) == 3
    for proof in result.endings.values():
        assert_wins_as_printed(result.adventure, proof)
    assert [WARNINGS.get(path.stem, "none") in it.message for it in result.problems] == [True] * (path.stem in WARNINGS)


@each_adventure
def test_the_bot_plays_it_to_an_end_with_each_class(path):
    outcomes = [it.outcome for it in Simulation(Setting(str(path))).results(5, jobs=1)]
    assert "won" in outcomes
    assert set(outcomes) <= {"won", "dead", "lost"}
