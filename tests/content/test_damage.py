"""However a valid file is damaged, the answer is a list of located problems and never a traceback."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from rushlight.content.problems import ContentError
from rushlight.loading import bundled_rulesets, load_hero, load_ruleset
from rushlight.workshop.proof.check import check_adventure, report
from tests.workshop.puzzles import WINNABLE

STARTER = Path(__file__).parents[2] / "engine/rushlight/workshop/starter.yaml"
ADVENTURES = [STARTER.read_text("utf-8"), *WINNABLE.values()]
HERO = """\
name: Ash
class: cleric
culture: sea
race: elf
level: 2
scores: {str: 10, dex: 16, wis: 12, int: 9, con: 11, cha: 8}
hp: 7
coins: [12 gp, 3 sp]
gear: [crawling kit, 2 daggers]
spells: [heal]
"""
SCRAPS = [
    *"{}[]:,#-*&!|>'\"\n\t\0é²/",
    "",
    "~",
    "[]",
    "{}",
    "0",
    "-1",
    "99999999999",
    "no",
    "d0",
    "[[a]]",
    "{a: b}",
    '""',
]
BLOWS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9999), st.integers(0, 3)), min_size=1, max_size=3)


def damaged(text, blows):
    """Each blow replaces a word with a scrap or with another word, or drops or doubles a line."""
    for where, what, how in blows:
        parts = re.findall(r"\w+|\W", text) if how < 2 else text.splitlines(keepends=True)
        words = [index for index, part in enumerate(parts) if part.strip(" :,{}[]\n")] or [0]
        index, other = words[where % len(words)], parts[words[what % len(words)]]
        parts[index] = [SCRAPS[what % len(SCRAPS)], other, "", parts[index] + other][how]
        text = "".join(parts) or "\n"
    return text


def assert_located(problems, text):
    assert all(1 <= it.place.line <= text.count("\n") + 2 or "house" not in it.place.path for it in problems)
    assert all(re.fullmatch(r".+:\d+:\d+: (error|warning): .+", str(it)) for it in problems)


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(st.sampled_from(ADVENTURES), BLOWS)
def test_a_damaged_adventure(tmp_path_factory, text, blows):
    (path := tmp_path_factory.getbasetemp() / "house.yaml").write_text(text := damaged(text, blows), "utf-8")
    checkup = check_adventure(path, load_ruleset())
    assert_located(checkup.problems, text)
    assert checkup.errors or checkup.adventure
    assert list(report(checkup))


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(BLOWS)
def test_a_damaged_hero(tmp_path_factory, blows):
    (path := tmp_path_factory.getbasetemp() / "house.yaml").write_text(text := damaged(HERO, blows), "utf-8")
    try:
        assert load_hero(path, load_ruleset())[0].hp > 0
    except ContentError as error:
        assert_located(error.problems, text)


@settings(derandomize=True, deadline=None, max_examples=10, database=None)
@given(BLOWS)
def test_a_damaged_ruleset(tmp_path_factory, blows):
    text = damaged(re.sub("#.*\n", "", bundled_rulesets()["gentle"].read_text("utf-8")), blows)
    (path := tmp_path_factory.getbasetemp() / "house.yaml").write_text(text, "utf-8")
    try:
        assert load_ruleset(path).classes
    except ContentError as error:
        assert_located(error.problems, text)
