"""The generate and import commands, and what they do to files."""

import json

from click.testing import CliRunner

from rushlight.cli.dungeons import generate, import_
from rushlight.loading import load_adventure


def run(command, *words):
    return CliRunner().invoke(command, [str(word) for word in words])


def test_generate_writes_a_file_and_names_the_seed_it_picked(tmp_path):
    first, second = tmp_path / "first.yaml", tmp_path / "second.yaml"
    seed = run(generate, "--rooms", 6, "--level", 2, "-o", first).output.split("seed ")[1].split(")")[0]
    run(generate, "--rooms", 6, "--level", 2, "--seed", seed, "-o", second)
    assert first.read_bytes() == second.read_bytes()
    assert (len(load_adventure(first).rooms), load_adventure(first).file.level) == (6, 2)


def test_a_file_is_overwritten_only_with_force(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("a week's work")
    for refused in (run(generate, "-o", path), run(import_, "map.json", "-o", path)):
        assert (refused.exit_code, path.read_text()) == (1, "a week's work")
        assert "--force" in refused.output
    assert run(generate, "-o", path, "--force").exit_code == 0
    assert path.read_text().startswith("format: 2\ntitle: ")


def test_a_size_that_would_not_fit_in_a_file_is_refused(tmp_path):
    result = run(generate, "--rooms", 50_000, "--seed", 1, "-o", tmp_path / "vast.yaml")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "20 MB" in result.output


def test_an_unknown_theme_is_wrong_usage(tmp_path):
    result = run(generate, "--theme", "min", "-o", tmp_path / "x.yaml")
    assert result.exit_code == 2 and 'Did you mean "mine"?' in result.output


def test_import_says_what_it_could_not_carry_over(tmp_path):
    note = {"text": "A stuffed frog, recites verse when stroked.", "pos": {"x": 1, "y": 1}}
    export = {"title": "Cupboard", "rects": [{"x": 0, "y": 0, "w": 3, "h": 3}], "doors": [], "notes": [note]}
    (tmp_path / "map.json").write_text(json.dumps(export))
    result = run(import_, tmp_path / "map.json", "-o", tmp_path / "map.yaml")
    assert 'another effect than the map\'s: "recites verse"' in result.output
    assert load_adventure(tmp_path / "map.yaml").title == "Cupboard"
