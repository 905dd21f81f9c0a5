"""Choices: by number and in words, in each interface, and through saving and undo."""

import json

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import playing
from rushlight.world.context import holds
from tests.workshop.cookbook import RECIPES

GATE = """
format: 2
title: The Gate
items: {seal: {slots: 0}}
people:
  Warden: {conversation: gate, topics: {weather: '"Wet."'}}
conversations:
  gate:
    say: '"Halt."'
    choices:
      Who are you?: {set: named, once: true}
      Where does the north road go?: {set: road}
      Pay the toll: {with: [bribe, coin], remove: 1 sp, set: paid, talk: end}
      Refuse to pay: {set: refused, attitude: {Warden: hostile}}
      Show the seal: {if: carrying seal, set: sealed}
      Farewell: {talk: end}
rooms:
  gate: {lit: true, people: Warden, exits: {north: road}, on: {pray: {give: seal}}}
  road: {lit: true}
"""
CHOICES = ["Who are you?", "Where does the north road go?", "Pay the toll", "Refuse to pay", "Farewell"]
FLAGS = ("named", "road", "paid", "refused", "sealed")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "gate.yaml").write_text(GATE, "utf-8")
    return path


@pytest.fixture
def game(path):
    game = Game.new(path, seed=1)
    game.do("talk to warden")
    return game


def flags(game):
    return [name for name in FLAGS if holds(game.run, name)]


@pytest.mark.parametrize(
    ("typed", "flag"),
    [
        *((it, "road") for it in ("2", "2.", "say 2", "option 2", "the second one", "ask him where the road goes")),
        *((it, "named") for it in ("who are you", "Who are you?", '"who are you?"', "warden, who are you?")),
        *((it, "paid") for it in ("pay", "pay the toll", "I'll pay the toll", "ok, we will pay", "bribe")),
        *((it, "refused") for it in ("refuse", "I won't pay", "we are not going to pay")),
    ],
)
def test_a_choice_is_made_by_its_number_or_in_words(game, typed, flag):
    assert (game.do(typed).status, flags(game)) == ("done", [flag])


@pytest.mark.parametrize(
    "typed",
    [
        "north",
        "look",
        "i",
        "9",
        "0",
        "should I pay the toll?",
        "ask about weather",
        "show the seal",
        "frobnicate",
        "who",
    ],
)
def test_anything_else_makes_no_choice(game, typed):
    game.do(typed)
    assert flags(game) == []


@pytest.mark.parametrize("typed", ["goodbye", "bye", "never mind", "that's all", "5", "north", "attack warden", "4"])
def test_it_ends_with_a_parting_a_move_or_a_fight(game, typed):
    game.do(typed)
    assert "choices" not in game.state


def test_the_list_follows_once_and_if_and_is_shown_again_when_it_changes(game):
    assert game.state["choices"] == CHOICES
    assert "Who are you?" not in game.do("1").lines[-1].text and game.state["choices"] == CHOICES[1:]
    assert "  1." not in game.do("look").text
    assert "  4.  Show the seal" in game.do("pray").text
    game.do("4")
    assert (flags(game), game.state["clock"]) == (["named", "sealed"], 1)


def test_numbers_can_be_chained(path):
    game = Game.new(path, seed=1)
    game.do("talk to warden. 1. 2. north")
    assert (flags(game), game.state["room"]) == (["named", "paid"], "road")


def test_undo_and_a_save_bring_back_the_same_choices(path, tmp_path):
    with Game.new(path, seed=1, save=tmp_path / "a.rush") as game:
        game.do("talk to warden"), game.do("3")
        assert "  3.  Pay the toll" in game.do("undo").text
    with Game.resume(tmp_path / "a.rush") as game:
        assert "  3.  Pay the toll" in game.opening.text
        game.do("3")
        assert flags(game) == ["paid"]


def test_it_works_in_json_and_plain(path):
    def play(option):
        return CliRunner().invoke(playing.play, [str(path), option], input="talk to warden\n3\n").output

    _, talking, after = map(json.loads, play("--json").splitlines())
    assert (talking["state"]["choices"], "choices" in after["state"]) == (CHOICES, False)
    assert "3.  Pay the toll" in play("--plain")


def test_talking_again_keeps_the_place_in_it(tmp_path):
    game = Game.new(RECIPES["A conversation"].write(tmp_path)[0], seed=1)
    game.do("talk to ferryman. 2")
    for typed in ("talk to ferryman", "lovely weather we are having"):
        assert "1.  Pay him" in game.do(typed).text
    assert game.do("are the fish biting?").text.startswith("The ferryman has no answer to that, and waits.")


def test_how_much_is_asked_of_the_speaker_and_not_of_the_help(game):
    assert "Warden" in game.do("how much?").text
    assert flags(game) == []
    assert "Warden" not in game.do("how do I play?").text
