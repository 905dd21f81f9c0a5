"""A game credits its author, and its ending offers a friend only what the command can give."""

import pytest

from rushlight import Game
from rushlight.heroes.creation import random_hero
from rushlight.heroes.hero_files import keep_hero
from rushlight.loading import load_adventure, load_ruleset
from rushlight.saves.web_page import page_of

LANE = """
title: The Lane
author: Wat Tyler
intro: Go north.
rooms: {lane: {lit: true, exits: {north: inn}}, inn: {lit: true}}
endings: {when: in inn, win: Supper.}
"""


@pytest.fixture(autouse=True)
def lane(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lane.yaml").write_text(LANE)


def test_the_author_is_named_under_the_title():
    assert Game.new("lane.yaml").opening.text.startswith("The Lane\nBy Wat Tyler\nGo north.")


def test_a_random_hero_comes_again_with_the_seed():
    game = Game.new("lane.yaml", seed=3, hero="random")
    assert game.state == Game.new("lane.yaml", seed=3, hero="random").state
    assert game.do("north").text.endswith("play the same dungeon with: rushlight play lane.yaml --seed 3 --hero random")


@pytest.mark.parametrize("kept", [False, True])
def test_a_friend_is_not_promised_a_hero_that_only_the_player_has(tmp_path, kept):
    sheet = random_hero(load_ruleset(), "1", "")
    game = Game.new("lane.yaml", seed=3, hero=keep_hero(sheet, tmp_path) if kept else sheet)
    offer = "a hero of their own into the same dungeon with: rushlight play lane.yaml --seed 3"
    assert game.do("north").text.endswith(offer)
    assert str(tmp_path) not in page_of(game.chronicle, game.run)


def test_an_adventure_with_no_name_offers_no_command():
    game = Game.new(load_adventure("lane.yaml"), seed=3)
    assert "rushlight play" not in game.do("north").text + game.do("seed").text + page_of(game.chronicle, game.run)
