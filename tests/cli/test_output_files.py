"""Every file is written whole or not at all, destroys no save or source, and names no folder if it may be shared."""

import errno
import os
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from rushlight import Game, shell
from rushlight.cli import rushlight
from rushlight.output import write_whole
from tests.saves.runs import CELLAR, full_disk, record

MAP = '{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}], "doors": []}'


def run(*arguments, typed=""):
    return CliRunner().invoke(rushlight, list(map(str, arguments)), input=typed, catch_exceptions=False)


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """A folder with an adventure, its transcript, a map and a save."""
    monkeypatch.chdir(tmp_path)
    Path("cellar.yaml").write_text(CELLAR)
    Path("map.json").write_text(MAP)
    Path("cellar.tests").mkdir()
    Path("cellar.tests/walk.txt").write_text("seed: 1\n\n> north\n")
    record("cellar.yaml", "run.rush", "n")


def every_file():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


OVERWRITING = ["generate -o out.yaml", "import map.json -o out.yaml", "map cellar.yaml -o out.svg"]
OVERWRITING += ["replay run.rush --html out.html"]
WRITING = [*OVERWRITING, "new out.yaml", "new out", "replay run.rush --branch out.rush", "test cellar.yaml --update"]
WRITING += ["simulate cellar.yaml --runs 1 --jobs 1 --saves out", "test cellar.yaml --update --save out.rush"]


@pytest.mark.parametrize("command", WRITING)
def test_on_a_full_disk_nothing_is_left_and_the_same_command_works_later(command):
    before = every_file()
    with full_disk(100):
        failed = run(*command.split())
    assert (failed.exit_code, "File too large" in failed.stderr, every_file()) == (1, True, before)
    assert run(*command.split()).exit_code == 0
    assert every_file() != before


@pytest.mark.parametrize("command", OVERWRITING)
def test_on_a_full_disk_the_old_file_stands(command):
    Path(command.split()[-1]).write_text("mine")
    before = every_file()
    with full_disk(100):
        assert run(*command.split(), "--force").exit_code == 1
    assert every_file() == before


@pytest.mark.parametrize("typed", ["keep", "transcript mine", "save mine"])
def test_on_a_full_disk_a_command_in_play_leaves_nothing_either(typed):
    game, before = Game.new("cellar.yaml"), every_file()
    with full_disk(100):
        assert (game.do(typed).status, every_file()) == ("refused", before)
    assert game.do(typed).status == "done"


@pytest.mark.parametrize("command", OVERWRITING)
def test_not_even_force_overwrites_a_save(command):
    Path(command.split()[-1]).symlink_to("run.rush")
    before = every_file()
    done = run(*command.split(), "--force")
    assert (done.exit_code, "is a save" in done.stderr, every_file()) == (1, True, before)


def test_not_even_force_overwrites_the_map_that_is_being_read():
    done = run("import", "map.json", "-o", "./cellar.tests/../map.json", "--force")
    assert (done.exit_code, Path("map.json").read_text()) == (1, MAP)


def test_not_even_force_overwrites_the_rules_that_are_being_read():
    Path("rules.svg").write_text("extends: gorgana\n")
    arguments = ["map", "cellar.yaml", "--rules", "rules.svg", "-o", "rules.svg", "--force"]
    assert "is being read" in CliRunner().invoke(rushlight, arguments).output
    assert Path("rules.svg").read_text() == "extends: gorgana\n"


def test_overwriting_keeps_a_link_and_the_file_s_mode():
    Path("link").symlink_to("map.json")
    Path("map.json").chmod(0o600)
    write_whole(Path("link"), "new", overwrite=True)
    assert (Path("link").is_symlink(), Path("map.json").read_text()) == (True, "new")
    assert Path("map.json").stat().st_mode & 0o777 == 0o600


def test_a_disk_without_links_is_written_to_and_not_overwritten(monkeypatch):
    def fail(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", fail)
    write_whole(Path("new"), "first")
    with pytest.raises(FileExistsError):
        write_whole(Path("new"), "second")
    assert Path("new").read_text() == "first"


@pytest.mark.parametrize("whole", [True, False], ids=["whole path", "relative path"])
def test_nothing_that_is_shared_holds_a_folder_s_name(tmp_path, own_home, monkeypatch, whole):
    (folder := (tmp_path if whole else Path()) / "Jo Smith").mkdir()
    (adventure := folder / "cellar.yaml").write_text(CELLAR)
    (rules := folder / "house.yaml").write_text("extends: gorgana\n")
    with Game.new(adventure, seed=1, rules=rules, dev=True, save="mine.rush") as game:
        adventure.write_text(CELLAR.replace("north: yard", "north: yrad"))
        assert game.do("reload").text.startswith("cellar.yaml:")
        adventure.write_text(CELLAR.replace("when: rung", "when: rung or rang"))
        assert "warning" in game.do("reload").text
        assert game.do("seed").text.endswith("rushlight play cellar.yaml --seed 1 --hero warrior --rules house.yaml")
        game.do("n. ring bell")
        game.do("undo. save named. transcript told. keep")
    run("replay", "mine.rush", "--html", "page.html", "--branch", "branch.rush")
    run("simulate", adventure, "--rules", rules, "--runs", 1, "--jobs", 1, "--saves", "runs")
    shared = {path: data for path, data in every_file().items() if path.parent.name != "bookmarks"}
    assert {".rush", ".html", ".txt"} <= {path.suffix for path in shared}
    assert [path for path, data in shared.items() if b"Jo Smith" in data or tmp_path.name.encode() in data] == []
    adventure.write_text(CELLAR.replace("A bare hall.", "A wet hall."))
    monkeypatch.chdir(own_home)
    with Game.resume(tmp_path / "mine.rush") as game:
        assert "A wet hall." in game.do("reload").text


def test_on_another_machine_reload_looks_in_the_current_folder(tmp_path, monkeypatch):
    record(tmp_path / "cellar.yaml", "dev.rush", dev=True)
    monkeypatch.setenv("RUSHLIGHT_HOME", str(tmp_path / "elsewhere"))
    assert "Nothing in the adventure has changed." in run("resume", "dev.rush", typed="reload\n").output


def test_notes_are_on_the_page_only_if_asked_for():
    notes = ["note secret1", "n. jot down secret2", "undo", "nte secret3", "g", "w. note secret4", "journal", "look"]
    notes += ["Please note Secret6, Secret7!", "z. ntoe secret8", "undo", "bram, jot SECRET9"]
    record("cellar.yaml", "notes.rush", *notes, "x sword, then Note: secret5")
    run("replay", "notes.rush", "--html", "shy.html")
    run("replay", "notes.rush", "--html", "frank.html", "--notes")
    shy, frank = (Path(name).read_text(encoding="utf-8") for name in ("shy.html", "frank.html"))
    assert [f"secret{number}" in shy.lower() for number in range(1, 10)] == [False] * 9
    assert [f"secret{number}" in frank.lower() for number in range(1, 10)] == [True] * 9
    assert "A bare yard." in shy


@pytest.mark.parametrize("name", ["my dungeon.yaml", "back\\slash.yaml", "it's $5.yaml", "./-x.yaml"])
@pytest.mark.parametrize("command", ["generate --rooms 3 -o", "import map.json -o", "new"])
def test_a_suggested_command_is_ready_to_paste(command, name):
    suggested = run(*command.split(), name).output.rpartition("rushlight play ")[2].partition("\n")[0]
    assert run("play", *shlex.split(suggested)).exit_code == 0


def test_on_windows_it_is_quoted_as_cmd_reads(monkeypatch):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform="win32"))
    command = shell.command_line("resume", "C:\\saves\\a.rush", "C:\\Jo Smith\\a.rush", "R&D\\", 'say "hi"', "")
    assert command == 'rushlight resume C:\\saves\\a.rush "C:\\Jo Smith\\a.rush" "R&D\\\\" "say ""hi""" ""'
