"""The README and the manual tell the truth about the program, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from rushlight import Game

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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
