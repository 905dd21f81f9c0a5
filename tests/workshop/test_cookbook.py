"""Every recipe plays as the cookbook shows, is proven, and saves, undoes and verifies."""

import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import replaying
from rushlight.loading import load_adventure, load_ruleset
from rushlight.workshop.proof.check import check_adventure
from rushlight.workshop.schema import adventure_schema
from rushlight.workshop.simulation import Setting, Simulation
from tests.workshop.cookbook import RECIPES

each_recipe = pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)


@each_recipe
def test_it_plays_as_the_page_shows_and_is_won(recipe, tmp_path):
    game = Game.new(recipe.write(tmp_path)[0], seed=1)
    for typed, shown in recipe.play:
        lines = game.do(typed).text.split("\n")
        assert [line for line in lines if line in shown] == shown, typed
    assert "You have won" in lines


@each_recipe
def test_it_passes_check_and_is_proven(recipe, tmp_path):
    for path in recipe.write(tmp_path):
        result = check_adventure(path, load_ruleset())
        assert result.problems == []
        assert result.adventure.file.base or result.proof.verdict == "proven"


@each_recipe
def test_it_survives_being_saved_again_and_again_and_the_whole_can_be_verified_and_undone(recipe, tmp_path):
    path, save = recipe.write(tmp_path)[0], tmp_path / "run.rush"
    unbroken = Game.new(path, seed=1)
    Game.new(path, seed=1, save=save).close()
    at_the_start = unbroken.run.ledger.snapshot()
    for first in range(0, len(recipe.play), 2):
        with Game.resume(save) as resumed:
            for typed, _ in recipe.play[first : first + 2]:
                assert resumed.do(typed).text == unbroken.do(typed).text
    verdict = CliRunner().invoke(replaying.replay, [str(save), "--verify"])
    assert verdict.exit_code == 0, verdict.output
    while unbroken.do("undo").status == "done":
        pass
    assert unbroken.run.ledger.snapshot() == at_the_start


def test_an_editor_finds_no_fault_in_any():
    validator = jsonschema.Draft202012Validator(json.loads(adventure_schema()))
    files = {name: text for recipe in RECIPES.values() for name, text in recipe.files.items()}
    faults = {
        name: [it.message for it in validator.iter_errors(yaml.load(text, yaml.BaseLoader))]
        for name, text in files.items()
    }
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_cloak_s_message_is_trampled_by_blundering(tmp_path):
    game = Game.new(RECIPES["Cloak of Darkness"].write(tmp_path)[0], seed=1)
    for typed in ("south", "look", "east", "back", "west", "drop cloak", "east", "south", "read sawdust"):
        game.do(typed)
    assert game.state["outcome"] == "lost"


@pytest.mark.parametrize("typed", ["go into the bar", "go to the bar", "enter bar"])
def test_the_bar_that_the_foyer_speaks_of_is_the_room_and_no_iron_bar(tmp_path, typed):
    game = Game.new(RECIPES["Cloak of Darkness"].write(tmp_path)[0], seed=1)
    game.do(typed)
    assert game.state["room"] == "bar"


def test_pip_comes_when_she_is_asked_to(tmp_path):
    game = Game.new(RECIPES["An escort"].write(tmp_path)[0], seed=1)
    for typed in ("north", "north", "hi Pip, come with us", "south", "south"):
        game.do(typed)
    assert game.state["outcome"] == "won"


def test_the_wand_says_how_many_charges_it_has(tmp_path):
    game = Game.new(RECIPES["A wand with charges"].write(tmp_path)[0], seed=1)
    game.do("take wand")
    assert "(2 charges" in game.do("how many charges does it have?").text


@each_recipe
def test_the_bot_is_never_stuck_in_it(recipe, tmp_path):
    path = recipe.write(tmp_path)[0]
    if not load_adventure(path).file.base:
        assert {it.outcome for it in Simulation(Setting(str(path))).results(5, jobs=1)} <= {"won", "dead", "lost"}
