"""At the table: each sort of weakness gives an edge and no more, in an author's own bare theme."""

from pathlib import Path

import pytest

from rushlight import Game
from rushlight.content.source import read_source
from rushlight.dungeons import casting, tables
from rushlight.dungeons.generate import generate
from rushlight.dungeons.writing import write_adventure
from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.check import check_adventure
from tests.table import load

KEEPSAKE, WORD, DEED = "0", "1", "2"


@pytest.fixture(autouse=True)
def cellar_theme(monkeypatch):
    cellar, read = read_source(Path(__file__).with_name("cellar.yaml"), []), tables._read
    monkeypatch.setattr(tables, "_read", lambda name: cellar if name == "cellar.yaml" else read(name))
    monkeypatch.setattr(casting, "theme_names", lambda: ["cellar"])


def cellar(story, *first):
    """A game of two rooms, after some commands and a walk to the warden. Every die shows 1, so nobody is hit."""
    adventure = build_adventure(generate(story, rooms=2), load_ruleset())
    game = load(Game.new(adventure, seed=1, companions=0), then=1)
    for command in (*first, next(iter(adventure.ways[adventure.start]))):
        game.do(command)
    [butler] = [it for it in game.run.room.monsters if it.kind == "butler"]
    return game, butler


@pytest.mark.parametrize(
    ("story", "first", "then"),
    [
        (KEEPSAKE, "take tray", "give tray to butler"),
        (KEEPSAKE, "take tray", "show tray to butler"),
        (KEEPSAKE, "take tray", "say I have the salver"),
        (WORD, "read card", "say Jenkins"),
        (DEED, "cut bell", "wait"),
    ],
)
def test_a_weakness_shakes_the_warden_and_the_fight_goes_on(story, first, then):
    game, butler = cellar(story, first)
    game.do(then)
    assert ("shaken" in butler.conditions, butler.hp, game.state["in_combat"]) == (True, 26, True)


@pytest.mark.parametrize(("story", "attempt"), [(KEEPSAKE, "say I have the salver"), (WORD, "say Jenkins")])
def test_a_weakness_cannot_be_bluffed_or_guessed(story, attempt):
    game, butler = cellar(story)
    game.do(attempt)
    assert "shaken" not in butler.conditions


@pytest.mark.parametrize("order", [("show tray to butler", "attack"), ("attack", "show tray to butler")])
def test_a_warden_gives_up_when_it_is_both_shaken_and_down_to_half(order):
    game, butler = cellar(KEEPSAKE, "take tray")
    butler.hp, replies = 14, []  # of 26, so that any wound takes it to half
    game.do("attack")
    for command in order:
        replies.append(load(game, *([19, 2] if command == "attack" else []), then=1).do(command).text)
    assert ["He bows out." in it for it in replies] == [False, True]


@pytest.mark.parametrize("story", [KEEPSAKE, WORD, DEED])
def test_a_story_with_no_situation_is_a_delve_that_can_be_won_at_any_size(story, tmp_path):
    write_adventure(generate(story, rooms=20), tmp_path / "cellar.yaml")
    checkup = check_adventure(tmp_path / "cellar.yaml", load_ruleset())
    assert (checkup.problems, checkup.proof.verdict) == ([], "proven")
