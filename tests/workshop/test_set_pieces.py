"""Set pieces that a model wrote from the manual alone, as a new author would. Each has the commands that win it."""

from pathlib import Path

import pytest

from rushlight import Game
from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure

PIECES = sorted((Path(__file__).parent / "set_pieces").glob("*.yaml"))


@pytest.mark.parametrize("path", PIECES, ids=lambda it: it.stem)
def test_it_is_won_and_check_finds_nothing_wrong(path):
    game = Game.new(path, seed=1)
    for typed in path.with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        game.do(typed)
    assert game.state["outcome"] == "won"
    result = check_adventure(path, load_ruleset())
    assert (result.problems, result.proof.verdict) == ([], "proven")
