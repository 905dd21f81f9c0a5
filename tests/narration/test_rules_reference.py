"""The rules reference, its page in the manual, and the tests that each rule must have."""

import re
from pathlib import Path

import pytest

from rushlight.content.ruleset import SWITCHES, Numbers
from rushlight.loading import bundled_rulesets, load_ruleset
from rushlight.narration import rules_reference
from rushlight.narration.rules_reference import explain, rule_ids
from tests.narration.rules_page import PAGE, rules_page

IDS = """check roll-off save take-10 take-20 stunt attributes creation culture race class level xp slots coins gear
armor weapons ammo time light dark search knowledge landmarks stealth obstacles wandering reaction wariness alarm bait
rest hardship journey initiative turn range ranks intent knacks attack flee morale bands reins dying stabilize
companions casting focus monsters"""


def text(asked, rules="gorgana"):
    return "\n".join(line.text for line in explain(load_ruleset(rules), asked))


def test_the_list_has_every_rule():
    assert rule_ids() == IDS.split()
    assert [rule for rule in IDS.split() if f"  {rule} " not in text("")] == []


def test_every_rule_has_a_test_named_for_it():
    tests = "".join(path.read_text("utf-8") for path in sorted(Path(__file__).parents[1].rglob("test_*.py")))
    assert [rule for rule in rule_ids() if f"def test_{rule.replace('-', '_')}_" not in tests] == []


def test_the_page_in_the_manual_is_current():
    assert PAGE.read_text("utf-8") == rules_page(), "write it again with: uv run python -m tests.narration.rules_page"


@pytest.mark.parametrize("rules", bundled_rulesets())
def test_each_rule_is_explained_with_its_sources_under_each_ruleset(rules):
    for rule in rule_ids():
        assert re.search(r"^\[(Dungeon Nights|Gorgana Colony|Assumed|Our ruling)", text(rule, rules), re.MULTILINE)
        assert "{" not in text(rule, rules)


def test_each_number_is_shown_under_some_rule():
    words = Path(rules_reference.__file__).with_suffix(".yaml").read_text("utf-8")
    assert [name for name in Numbers.model_fields if name not in words] == []


@pytest.mark.parametrize(
    ("asked", "rule"),
    [("Take 10", "take-10"), ("take20", "take-20"), ("ARMOUR", "armor"), ("stabilise", "stabilize"),
     ("weapon", "weapons"), ("roll off", "roll-off"), ("thief", "class"), ("advantage", "check")],
)  # fmt: skip
def test_a_rule_answers_to_any_spelling(asked, rule):
    assert text(asked).startswith(f"{rule}: ")


def test_the_numbers_are_the_active_rulesets():
    assert re.search(r"easy +9\b", text("check"))
    assert re.search(r"easy +5\b", text("check", "nights"))
    assert "against 10 plus" in text("stabilize", "gentle")
    assert "billhook" in text("weapons", "gentle")


@pytest.mark.parametrize("rule", ["morale", "take-10", "dying"])
def test_a_rule_that_is_off_says_so(rule):
    assert "switched off" in text(rule, "nights")
    assert "switched off" not in text(rule)


def test_each_switch_is_a_rule_or_a_part_of_one():
    assert [switch for switch in SWITCHES if switch not in rule_ids()] == ["criticals"]
    assert "natural 20" in text("criticals")
    assert "no criticals" in text("criticals", "nights")


@pytest.mark.parametrize(("asked", "fact"), [("fireball", "2d6"), ("troll", "club +4"), ("Long Sword", "9 gp")])
def test_a_spell_a_monster_or_an_item_is_looked_up(asked, fact):
    assert fact in text(asked)


def test_anything_else_names_the_nearest_rule():
    with pytest.raises(ValueError, match='Did you mean "morale"'):
        text("moral")
