"""House rules can add, change and remove rulings and nouns, and a mistake in one is an error."""

import pytest

from rushlight.content.problems import ContentError
from rushlight.loading import load_ruleset
from tests.table import load

THUG = {"monsters": [{"kind": "thug", "distance": "close"}], "adventure": {"monsters": {"thug": {"hp": 20}}}}


@pytest.fixture
def house(tmp_path):
    def write(text):
        path = tmp_path / "house.yaml"
        path.write_text(f"extends: gorgana\n{text}\n", "utf-8")
        return path

    return write


def test_a_new_row_comes_before_the_bundled_ones(table, house):
    row = "{verbs: trip, target: stranger, roll: cha, dc: 5, success: {tell: '{Target} swoon[s].', do: {damage: 3}}}"
    game = table(rules=house(f"rulings:\n  charm: {row}"), dice=[5], **THUG)
    reply = game.do("trip thug")
    assert [(it["rule"], it["target"]) for it in reply.rolls if it["rule"] != "damage"] == [("stunt", 5)]
    assert "The thug swoons." in reply.text and game.run.room.monsters[0].hp == 17


def test_a_row_can_be_removed(table, house):
    name = next(name for name, row in load_ruleset().file.rulings.items() if "feign" in row.verbs)
    rules = load_ruleset(house(f"rulings:\n  {name}: null"))
    assert rules.rulings_for("feign") == []


def test_a_row_that_hands_on_to_a_verb_with_too_few_objects_is_a_plain_no(table, house):
    game = table(rules=house("rulings:\n  mine: {verbs: trip, target: stranger, success: {then: give}}"), **THUG)
    assert game.do("trip thug").status == "refused"


def test_a_new_noun_has_its_traits(table, house):
    game = table(rules=house("lexicon:\n  gizmos: {traits: [loose, long], nouns: gizmo}"), text="A gizmo lies here.")
    game.do("take gizmo")
    assert game.run.hero.having("pole").name == "gizmo"


def test_with_stunts_off_nothing_is_ruled_on(table, house):
    game = table(rules=house("off: [stunt]"), text="A broom lies here.", **THUG)
    replies = [load(game).do(typed) for typed in ("take broom", "trip thug", "barricade north")]
    assert [it.rolls for it in replies] == [[], [], []]
    assert (game.run.room.marks, game.state["in_combat"]) == ({}, False)


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ("{verbs: tripp}", 'there is no verb "tripp". Did you mean "trip"?'),
        ("{verbs: save}", "is about the game"),
        ("{verbs: trip, target: not hevy}", 'there is no trait "hevy". Did you mean "heavy"?'),
        ("{verbs: trip, success: '{Victim} falls.'}", '"{Victim}" stands for nothing'),
        ("{verbs: trip, success: {target: tppled}}", "toppled"),
        ("{verbs: trip, success: {do: {set: won}}}", 'a ruling cannot "set"'),
        ("{verbs: trip, success: {do: {do: {set: won}}}}", 'a ruling cannot "set"'),
        ("{verbs: trip, success: {do: {grant: sprawlng}}}", 'there is no condition "sprawlng"'),
    ],
)
def test_a_mistake_in_a_row_says_where_and_what(house, row, error):
    with pytest.raises(ContentError) as raised:
        load_ruleset(house(f"rulings:\n  mine: {row}"))
    assert "house.yaml:3:" in str(raised.value) and error in str(raised.value)
