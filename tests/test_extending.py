"""The effect, test and verb of docs/architecture.md each work from one new Python file, in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "architecture.md"
FILES = re.findall(r"```(?:python|yaml)\n# (\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.S)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python on a copy of the project that has the page's files added to it."""
    copy = tmp_path_factory.mktemp("project")
    for folder in ("engine", "grammar", "adventures", "docs"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name, text in FILES:
        with (copy / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def run(*arguments):
        env = os.environ | {"PYTHONPATH": str(copy / "engine")}
        return subprocess.run([sys.executable, *arguments], cwd=copy, env=env, capture_output=True, encoding="utf-8")

    return run


def test_each_takes_one_python_file_and_changes_none():
    sources = [name for name, _ in FILES if name.endswith(".py")]
    assert len(sources) == 3
    assert not any((ROOT / name).exists() for name in sources)


def test_the_examples_play_as_the_page_shows(python):
    result = python("-m", "doctest", "-v", str(PAGE))
    assert result.returncode == 0, result.stdout
    assert int(re.search(r"(\d+) passed", result.stdout)[1]) == PAGE.read_text("utf-8").count(">>> ")


@pytest.mark.parametrize(("adventure", "reason"), [("debt.yaml", '"halve"'), ("thorn.yaml", '"hurt"')])
def test_check_names_what_it_cannot_follow(python, adventure, reason):
    result = python("-m", "rushlight", "check", adventure)
    said = " ".join((result.stdout + result.stderr).split())
    assert (result.returncode, "not proven" in said, reason in said) == (0, True, True), said


def test_the_schema_describes_the_effect(python):
    step = json.loads(python("-m", "rushlight", "schema").stdout)
    assert "Halves counters." in json.dumps(step)
