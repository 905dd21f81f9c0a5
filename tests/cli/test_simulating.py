"""What `simulate` prints, saves and refuses."""

import json
from itertools import groupby
from pathlib import Path

import pytest
from click.testing import CliRunner

from rushlight.cli import rushlight
from tests.workshop.puzzles import OGRES_DEN, WINNABLE, puzzle


def run(*arguments):
    return CliRunner().invoke(rushlight, list(arguments), catch_exceptions=False)


@pytest.fixture(autouse=True)
def den(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("den.yaml").write_text(WINNABLE["a guard with the key"], encoding="utf-8")


def against_an_ogre(*options):
    Path("den.yaml").write_text(OGRES_DEN, encoding="utf-8")
    run("simulate", "den.yaml", "--runs", "1", "--saves", "runs", *options)
    (save,) = Path("runs").glob("*.rush")
    return [it[2:] for it in run("replay", str(save)).stdout.splitlines() if it.startswith("> ")]


def test_the_runs_are_shared_among_the_classes_and_add_up():
    figures = json.loads(run("simulate", "den.yaml", "--runs", "7", "--json").stdout)
    assert figures["runs"] == figures["won"] + figures["dead"] + figures["stuck"] == 7
    assert [it["runs"] for it in figures["classes"].values()] == [2, 2, 1, 1, 1]


def test_the_report_has_a_row_for_the_hero_and_a_seed_to_look_at():
    lines = run("simulate", "den.yaml", "--runs", "1", "--hero", "thief", "--seed", "owl").stdout.splitlines()
    assert lines[:2] == ["Test: 1 run from seed owl", "1 won, 0 dead, 0 stuck."]
    assert lines[4].split()[:4] == ["thief", "1", "100%", "21%-100%"]
    assert "  Seeds    typical win owl-1" in lines


def test_saves_replay_and_verify_and_never_take_anothers_place():
    for _ in range(2):
        run("simulate", "den.yaml", "--runs", "1", "--saves", "runs")
    assert sorted(it.name for it in Path("runs").glob("*.rush")) == ["warrior-win-2.rush", "warrior-win.rush"]
    assert "> take iron key" in run("replay", "runs/warrior-win.rush").stdout
    assert run("replay", "runs/warrior-win.rush", "--verify").exit_code == 0


def test_an_adventure_with_a_mistake_in_it_gets_a_message():
    Path("den.yaml").write_text(puzzle("rooms:\n  hall: {exits: {north: valt}}\n  vault:\n"), encoding="utf-8")
    result = run("simulate", "den.yaml")
    assert result.exit_code == 1
    assert "den.yaml:4:" in result.stderr


def test_an_adventure_that_cannot_be_won_is_explored_and_the_report_says_why():
    Path("den.yaml").write_text(puzzle("rooms:\n  hall:\n  vault:\n"), encoding="utf-8")
    result = run("simulate", "den.yaml", "--runs", "2")
    assert result.exit_code == 0
    assert "1 in hall: no way leads to vault from here" in result.stdout
    assert "Endings that the bot did not set out for\n  ending 1: it can never come." in result.stdout
    assert "In 2 runs it had no route." in result.stdout


def test_a_base_with_no_epilogue_is_not_simulated(tmp_path):
    (base := tmp_path / "base.yaml").write_text("title: Ford\nbase: {hire: 1 gp}\nrooms: {gate: {lit: yes}}\n", "utf-8")
    result = run("simulate", str(base))
    assert result.exit_code == 1
    assert "is a base" in result.stderr


@pytest.mark.parametrize(
    ("options", "flees"), [((), True), (("--style", "reckless"), False), (("--without", "flight"), False)]
)
def test_only_a_bot_with_that_tactic_runs_from_a_hopeless_fight(options, flees):
    assert ("flee south" in against_an_ogre(*options)) == flees


def test_the_reckless_bot_only_attacks_until_its_hero_is_down():
    typed = against_an_ogre("--style", "reckless")
    assert [key for key, _ in groupby(typed[typed.index("go north") + 1 :])] == ["attack ogre", "wait"]


def test_the_report_names_an_ending_that_no_run_picked_and_those_that_lose():
    endings = "endings: [{id: up, when: in vault, win: A.}, {id: down, when: in pit, win: B.}, {id: ruin, lose: C.}]"
    rooms = "rooms:\n  hall: {lit: yes, exits: {north: vault, down: pit}}\n  vault:\n  pit:\n"
    Path("den.yaml").write_text(puzzle(rooms, endings), encoding="utf-8")
    figures = json.loads(run("simulate", "den.yaml", "--runs", "1", "--json").stdout)
    assert {*figures["aims"], *figures["untried"]} == {"up", "down"}
    assert list(figures["untried"].values()) == ["none of so few runs picked it"]
    assert "  ruin: it never sets out to lose." in run("simulate", "den.yaml", "--runs", "1").stdout
