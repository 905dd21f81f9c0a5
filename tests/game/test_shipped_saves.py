"""The recorded runs in saves/ pin each format: they must always open. docs/saves.md says how to record one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from rushlight import Game
from rushlight.game.chronicle import RULES_REVISION, read_chronicle
from rushlight.game.savefile import FORMAT, SIGNATURE

PROJECT = Path(__file__).parents[2]
SAVES = [PROJECT / "saves" / f"format-{number}" / "won.rush" for number in range(1, FORMAT + 1)]
each_save = pytest.mark.parametrize("save", SAVES, ids=lambda path: path.stem)


@each_save
def test_it_opens_and_plays_on_in_a_new_file(save):
    data = save.read_bytes()
    assert save.parent.name == f"format-{data[len(SIGNATURE)]}"
    with Game.resume(save) as game:
        assert game.state["outcome"] == "won"
        game.do("undo 9999")
        assert (game.state["turn"], game.do("wait").status) == (0, "done")
        assert game.save_path not in (None, save)
    assert save.read_bytes() == data


@each_save
def test_it_holds_no_path_of_the_machine_that_recorded_it(save):
    header = read_chronicle(save)[0].header
    assert (header.source, "/" in header.command) == ("", False)
    assert os.fsencode(PROJECT) not in save.read_bytes()


@each_save
def test_it_verifies_in_a_process_with_other_hashes(save):
    """If this fails, a rule has changed: raise RULES_REVISION, or record the run again if it was never released."""
    command = [sys.executable, "-m", "rushlight", "replay", save, "--verify"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    if read_chronicle(save)[0].header.revision == RULES_REVISION:
        assert done.stdout.startswith("Verified"), done.stdout + done.stderr
    else:
        assert "recorded under revision" in done.stderr
