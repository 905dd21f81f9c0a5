"""Every example in the authors' manual does what the page says."""

import re

import pytest
from click.testing import CliRunner

from rushlight.cli import checking
from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure
from tests.workshop.manual import DOCS, EXAMPLES


@pytest.mark.parametrize("page", ["tutorial.md", "checking.md"])
def test_each_command_prints_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
    assert blocks[-1][0] == "console"
    for (before, written), (language, text) in zip([("", ""), *blocks], blocks, strict=False):
        if language == "console":
            typed, _, shown = text.partition("\n")
            command, file = typed.removeprefix("$ rushlight ").split()
            if before == "yaml":
                (tmp_path / file).write_text(written, "utf-8")
            assert CliRunner().invoke(getattr(checking, command), [file]).output == shown
        else:
            assert before != "yaml"


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name.startswith("format")])
def test_each_example_of_the_reference_passes_clean(name, tmp_path):
    (path := tmp_path / "example.yaml").write_text(EXAMPLES[name], "utf-8")
    checkup = check_adventure(path, load_ruleset())
    assert (checkup.problems, checkup.proof.verdict) == ([], "proven")
