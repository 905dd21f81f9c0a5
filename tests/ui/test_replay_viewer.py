"""Watching a recorded run."""

import pytest

from rushlight import Game
from rushlight.game.reply import state_of
from rushlight.saves.chronicle import read_chronicle
from rushlight.ui import replay_viewer
from rushlight.ui.replay_viewer import Viewer, watch
from tests.terminal import END, HOME, LEFT, RIGHT, terminal

COMMANDS = ["light torch", "east", "undo", "north", "inventory", "north", "north", "attack lookout"]


@pytest.fixture
def recorded(tmp_path):
    """A saved run's chronicle, and its state at the start and after each line."""
    with Game.new(seed=1, save=tmp_path / "run.rush") as game:
        states = [game.state, *(game.do(typed) and game.state for typed in COMMANDS)]
    return read_chronicle(tmp_path / "run.rush")[0], states


def test_each_step_has_the_state_that_play_had_in_either_direction(recorded):
    chronicle, states = recorded
    with terminal():
        viewer = Viewer(chronicle)
    for step in [*range(len(states)), *reversed(range(len(states))), 8, 2, 6]:
        viewer.go(step)
        assert state_of(viewer.run) == states[step]


def test_keys_step_seek_and_change_speed(recorded):
    with terminal(140, 40) as it:
        start, lit, back, second, end, home, fast = it.play(
            Viewer(recorded[0]).app, RIGHT, LEFT, "2\r", END, HOME, "++"
        )
    assert "> light torch" in lit
    assert start == back == home
    assert second.startswith(" First Lamp ")  # and not the lodge, which was undone
    assert "The end ×1    turn 5 of 5" in end
    assert "×4" in fast


def test_playing_runs_to_the_end_and_stops(recorded, monkeypatch):
    monkeypatch.setattr(replay_viewer, "LONGEST_PAUSE", 0)
    with terminal() as it:
        viewer = Viewer(recorded[0])
        viewer.app.after_render += lambda _: viewer.step and not viewer.playing and it.pipe.send_text("q")
        it.pipe.send_text(" ")
        viewer.app.run()
    assert state_of(viewer.run) == recorded[1][-1]


def test_watching_from_a_turn_starts_paused_there(recorded):
    with terminal() as it:
        it.pipe.send_text("q")
        watch(recorded[0], 3)
    assert "Paused" in it.written.getvalue()
    assert "turn 3 of 5" in it.written.getvalue()
