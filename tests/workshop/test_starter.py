"""`new` writes an adventure that is ready to play, and overwrites nothing."""

import json

import pytest
from click.testing import CliRunner

from rushlight.cli.checking import new, schema
from rushlight.content.problems import ContentError
from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure
from rushlight.workshop.starter import write_starter


@pytest.mark.parametrize(
    ("name", "title"), [("deep/old-mine.yaml", "Old Mine"), ("rat_hole", "Rat Hole"), ("cell #3, é.YML", "Cell #3, É")]
)
def test_a_new_adventure_passes_check_at_once(tmp_path, name, title):
    assert CliRunner().invoke(new, [str(tmp_path / name)]).exit_code == 0
    checkup = check_adventure(tmp_path / name, load_ruleset())
    assert (checkup.problems, checkup.proof.verdict, checkup.adventure.title) == ([], "proven", title)


def test_its_first_line_points_an_editor_at_the_schema_beside_it(tmp_path):
    file = write_starter(tmp_path / "mine.yaml")
    name = file.read_text("utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert json.loads((tmp_path / name).read_text("utf-8")) == json.loads(CliRunner().invoke(schema).output)


def test_nothing_is_overwritten(tmp_path):
    for name in ("mine.yaml", "notes", "rushlight.schema.json"):
        (tmp_path / name).write_text("precious")
    for path in (tmp_path / "mine.yaml", tmp_path / "notes", tmp_path):
        with pytest.raises(ContentError, match="nothing was changed"):
            write_starter(path)
    write_starter(tmp_path / "other.yaml")
    assert [file.name for file in tmp_path.iterdir() if file.read_text("utf-8") != "precious"] == ["other.yaml"]
