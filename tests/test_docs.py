"""The README and the manual tell the truth about the program, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from rushlight import Game
from tests.workshop.manual import EXAMPLES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readme_s_lines_of_play_are_real():
    typed, *shown = re.search(r"```\n> (.*?)\n```", (ROOT / "README.md").read_text("utf-8"), re.S)[1].split("\n")
    game = Game.new(seed=5)
    game.do("light torch. n. n. search cart")
    assert [line for line in game.do(typed).text.split("\n") if line in shown] == shown


def test_the_python_example_runs_as_written():
    result = doctest.testfile(str(ROOT / "docs" / "interfaces.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.fixture
def almshouse(tmp_path):
    path = tmp_path / "almshouse.yaml"
    path.write_text(next(text for text in EXAMPLES.values() if "The Almshouse" in text), "utf-8")
    return Game.new(str(path), seed=1)


def test_stunt_the_manual_s_broom_is_loose_and_its_portrait_is_fixed(almshouse):
    assert [almshouse.do(f"take {it}").status for it in ("broom", "portrait")] == ["done", "refused"]
    assert "makeshift broom" in almshouse.state["party"][0]["items"]


def test_knowledge_the_manual_s_secrets_are_found_with_no_roll(almshouse):
    replies = [almshouse.do(typed) for typed in ("talk to nan", "yes", "search cot", "push scuffs", "east")]
    assert (almshouse.state["outcome"], [roll for it in replies for roll in it.rolls]) == ("won", [])


def test_landmarks_the_manual_s_towpath_leads_north(almshouse):
    almshouse.do("follow the towpath")
    assert almshouse.state["room"] == "lock"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
