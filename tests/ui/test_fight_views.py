"""Ranks, intent and conditions, in each place that shows a fight."""

import re

import pytest

from rushlight.ui.screen import Screen
from tests.fights import BRUTE, close, fight, play
from tests.terminal import terminal

SMASH = {"chance": "1 in 1", "warning": "{Who} wind[s] up.", "do": {"damage": 3}}


@pytest.fixture
def game():
    """The hero is behind Bram and Ilse, and a burning brute is about to smash."""
    kinds = {"monsters": {"brute": BRUTE | {"ploys": "smash"}}, "ploys": {"smash": SMASH}}
    game = fight(close("brute"), companions=2, adventure=kinds, on={"pray": {"who": "brute", "grant": "burning"}})
    play(game, "take rear")
    play(game, "pray", then=2)
    return game


def screen_of(game, *size):
    with terminal(*size) as it:
        return it.play(Screen(game).app)[0]


def test_the_panel(game):
    panel = "\n".join(row.rpartition("│")[2].strip() for row in screen_of(game, 140, 40).splitlines())
    assert re.search(r"Front +Bram, Ilse\nRear +Ash\nb brute +5 ft hurt\n! smash at Ilse\nburning\n", panel)


def test_the_rows_that_stand_in_for_it(game):
    assert "brute 5 ft, hurt, burning ! smash at Ilse" in screen_of(game, 80, 24)


def test_plain_text(game):
    assert (
        "Front: Bram 8, Ilse 7. Rear: you 10. Foes: brute close (burning).\nThe brute winds up." in game.do("look").text
    )
    assert re.search(r"Ash .* rear\n.*front\n.*front\n.*\n.*hurt, burning\nThe brute winds up", game.do("party").text)


def test_the_state(game):
    brute = {"name": "brute", "distance": 5, "wounds": "hurt", "conditions": ["burning"], "intent": "smash at Ilse"}
    assert game.state["fight"] == {"ground": None, "ranks": ["rear", "front", "front"], "foes": [brute]}


def test_the_panel_says_once_what_is_true_of_every_foe():
    game = fight(close("dummy") | {"count": 3}, on={"pray": {"who": "dummy", "grant": "burning"}})
    play(game, "pray", then=2)
    panel = [row.rpartition("│")[2].strip() for row in screen_of(game, 140, 40).splitlines()]
    assert [row for row in panel if "burning" in row] == ["all burning"]
