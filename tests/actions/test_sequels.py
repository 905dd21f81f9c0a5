"""A base that extends another, and what carries from one adventure to the next."""

from pathlib import Path

import pytest

from rushlight import ContentError, Game
from rushlight.loading import load_adventure, load_ruleset
from rushlight.workshop.proof.check import check_adventure
from rushlight.world.context import holds
from tests.workshop.cookbook import RECIPES


@pytest.fixture
def home(tmp_path):
    return RECIPES["A sequel that is unlocked"].write(tmp_path)[0]


def test_an_expedition_is_not_offered_until_its_if_holds(home):
    game = Game.new(home, seed=1)
    assert "hermit's tower" not in game.do("journey").text and game.do("journey tower").status == "refused"
    game.do("journey cell"), game.do("talk to hermit")
    assert "hermit's tower" in game.do("journey").text and holds(game.run, "hermit spared")


def test_only_a_shared_item_counts_elsewhere(home, tmp_path):
    tower = tmp_path / "tower.yaml"
    tower.write_text(tower.read_text("utf-8").replace(", star key]", "]"), "utf-8")
    game = Game.new(home, seed=1)
    for typed in ("journey cell", "talk to hermit", "journey tower"):
        game.do(typed)
    assert game.do("up").status == "refused"


def test_gear_that_is_left_behind_comes_back_on_the_way_home(home, tmp_path):
    cell = tmp_path / "cell.yaml"
    cell.write_text(cell.read_text("utf-8") + "party: {without: any item}\n", "utf-8")
    game = Game.new(home, seed=1)
    before = [(it["items"], it["coins"], it["ac"]) for it in game.state["party"]]
    game.do("journey cell")
    assert [(it["items"], it["coins"]) for it in game.state["party"]] == [({}, 0)] * 3
    game.do("leave")
    assert [(it["items"], it["coins"], it["ac"]) for it in game.state["party"]] == before


def test_extending_merges_mappings_adds_to_what_is_listed_and_finds_the_parent_s_files(home, tmp_path):
    (tmp_path / "more").mkdir()
    parent = load_adventure(home)
    room = next(key for key, it in parent.rooms.items() if it.people)
    (path := tmp_path / "more" / "mine.yaml").write_text(
        f"extends: ../home.yaml\ntitle: Mine\npeople: {{Nan: {{}}}}\nrooms: {{{room}: {{people: Nan}}}}\n"
        "base: {expeditions: {tower: null}}\n",
        "utf-8",
    )
    mine = load_adventure(path)
    assert [it.kind for it in mine.rooms[room].people] == [*(it.kind for it in parent.rooms[room].people), "nan"]
    assert mine.rooms[room].text == parent.rooms[room].text and "tower" not in mine.file.base.expeditions
    assert "The Cell" in Game.new(path, seed=1).do("journey cell").text


@pytest.mark.parametrize(
    ("extends", "message"), [("colny", 'Did you mean "colony"?'), ("a.yaml", "extends itself"), ("[a, b]", "takes one")]
)
def test_a_bad_extends_is_placed(tmp_path, extends, message):
    (path := tmp_path / "a.yaml").write_text(f"title: T\nextends: {extends}\n", "utf-8")
    with pytest.raises(ContentError) as caught:
        load_adventure(path)
    assert [(it.place.line, message in it.message) for it in caught.value.problems] == [(2, True)]


def test_what_was_written_short_is_kept_and_a_null_that_removes_nothing_is_named(tmp_path):
    rooms = "{hall: {lit: yes, exits: {north: yard}, features: {urn: Blue.}}, yard: {}}"
    (tmp_path / "a.yaml").write_text(f"title: T\nrooms: {rooms}\n", "utf-8")
    changes = "{hall: {exits: {north: {door: gate}}, features: {urn: {aliases: pot}}}, yrad: null}"
    (path := tmp_path / "b.yaml").write_text(f"extends: a.yaml\nrooms: {changes}\n", "utf-8")
    assert [it.message for it in load_adventure(path).warnings] == [
        'there is no "yrad" to remove. Did you mean "yard"?'
    ]
    game = Game.new(path, seed=1)
    assert game.do("x pot").text.startswith("Blue.")
    assert "You open the gate." in game.do("north").text


def test_check_names_an_expedition_that_is_missing_or_broken(home, tmp_path):
    def errors():
        problems = check_adventure(home, load_ruleset()).problems
        return [(Path(it.place.path).name, it.place.line) for it in problems if it.severity == "error"]

    (tmp_path / "tower.yaml").write_text("title: T\nrooms: {top: {exits: {up: sky}}}\n", "utf-8")
    assert errors() == [("tower.yaml", 2)]
    (tmp_path / "tower.yaml").unlink()
    assert errors() == [("home.yaml", 7)]
