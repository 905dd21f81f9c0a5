"""The runs in saves/ were recorded by releases, and must always open whole. docs/saves.md says how to add one."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rushlight import Game, SaveError
from rushlight.dice.stream import Stream
from rushlight.loading import load_adventure, load_ruleset
from rushlight.saves import save_file, writer
from rushlight.saves.chronicle import RULES_REVISION, read_chronicle
from rushlight.saves.restoring import check_every_turn
from tests.saves.released import facts, history
from tests.saves.runs import forge, full_disk
from tests.soak import census, play_checked, random_command

PROJECT = Path(__file__).parents[2]
SAVES = sorted((PROJECT / "saves").glob("format-*/*.rush"))
each_save = pytest.mark.parametrize("released", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")


@pytest.fixture
def copy_of(tmp_path):
    return lambda name: Path(shutil.copy(PROJECT / "saves" / "format-1" / f"{name}.rush", tmp_path))


def expected(released):
    return json.loads(released.with_suffix(".json").read_bytes())


def test_every_moment_that_was_promised_is_kept():
    names = {"campaign", "dev", "dying", "fight", "focus", "ironman", "named", "nights", "question", "won"}
    assert {path.stem for path in SAVES if path.parent.name == "format-1"} == names


@each_save
def test_it_opens_as_it_was_left_and_undoes_to_its_first_turn(released, tmp_path):
    assert released.parent.name == f"format-{save_file.read(released).format}"
    with Game.resume(shutil.copy(released, tmp_path)) as game:
        assert history(game) == expected(released)


@each_save
def test_it_plays_on_and_all_its_past_is_still_in_the_file(released, tmp_path):
    dice = Stream(released.stem, "commands")
    with Game.resume(shutil.copy(released, tmp_path)) as game:
        items = census(game.run)
        for _ in range(60):
            typed = random_command(game, dice)
            items = play_checked(game, "look" if "undo" in typed else typed, items)
        left, path = facts(game), game.save_path
    assert save_file.read(path).format == save_file.FORMAT
    check_every_turn(read_chronicle(path)[0])
    with Game.resume(path) as game:
        found, was = history(game), expected(released)
    assert (found["opens"], found["undone"][-len(was["undone"]) :]) == (left, was["undone"])
    assert found["began"] | {"notes": []} == was["began"] | {"notes": []}


@each_save
def test_it_holds_no_path_of_the_machine_that_recorded_it(released):
    header = read_chronicle(released)[0].header
    assert "/" not in header.source + header.command


def test_opening_one_and_leaving_changes_no_byte(copy_of):
    data = (save := copy_of("fight")).read_bytes()
    with Game.resume(save) as game:
        assert "from an earlier Rushlight" in game.opening.text
        game.do("quit")
        assert game.save_path == save
    assert save.read_bytes() == data


def test_one_that_cannot_be_written_anew_is_left_as_it_was_until_it_can(copy_of):
    data = (save := copy_of("nights")).read_bytes()
    with Game.resume(save) as game:
        with full_disk(1000):
            assert "could not be saved" in game.do("wait").text
        assert (save.read_bytes(), list(save.parent.iterdir())) == (data, [save])
        assert "caught up" in game.do("wait").text
    assert read_chronicle(save)[0].summary[0] == 20


def test_one_that_is_read_only_is_not_replaced(copy_of, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(writer, "_open_to_append", refuse)  # root may write to anything
    data = (save := copy_of("nights")).read_bytes()
    with Game.resume(save) as game:
        assert "could not be saved" in game.do("wait").text
    assert save.read_bytes() == data


def test_what_was_under_way_carries_on(copy_of):
    with Game.resume(copy_of("question")) as game:
        assert game.opening.text.endswith("Drop what?")
        assert game.do("rope").text == "You drop the rope."
    with Game.resume(copy_of("fight")) as game:
        assert (game.state["in_combat"], game.run.members[1].bidden[0]) == (True, "attack")
    with Game.resume(copy_of("focus")) as game:
        assert game.do("release").text == "Your veil ends."
    with Game.resume(copy_of("ironman")) as game:
        assert game.do("undo").status == "refused"
    with Game.resume(copy_of("dev")) as game:
        assert "Tallow and lye." in game.do("goto lodge. smell").text
        assert "Mutton fat and soap." in game.do("reload. smell").text


def test_a_campaign_plays_on_under_the_rules_that_have_been_mended_since(copy_of):
    with Game.resume(copy_of("campaign")) as game:
        run, bundled = game.run, load_adventure("colony", load_ruleset())
        assert run.sites[run.home].file.on["work"] == bundled.rooms["green"].on["work"]
        assert "weapon" in run.rules.conditions["vorpal"].tags
        gear = [(item.issued_to, member.id) for member in run.members for item in member.contents if item.issued_to]
        assert gear and all(owner == bearer for owner, bearer in gear)


def test_a_named_one_never_changes(copy_of):
    data = (save := copy_of("named")).read_bytes()
    with Game.resume(save) as game:
        game.do("wait")
        assert game.save_path not in (None, save)
    assert save.read_bytes() == data


def test_starting_again_is_under_today_s_rules(copy_of):
    with Game.resume(copy_of("dying")) as game:
        game.do("restart")
        assert (game.state["turn"], game.chronicle.header.revision) == (0, RULES_REVISION)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (("run", "weather", "", "rain"), 'an unknown field, "weather" of "run"'),
        (("cloud\t1", "rain", 0, 1), 'an unknown kind of record, "cloud"'),
        (("pc\t1", "hp", 9, "nine"), '"hp" of "creature" cannot be \'nine\''),
    ],
)
def test_what_an_old_save_cannot_have_held_is_refused_and_never_dropped(copy_of, change, why):
    save = copy_of("nights")
    forge(save, save_file.FrameKind.TURN, lambda body: (*body[:5], (*body[5], change), *body[6:]), at=0)
    data = save.read_bytes()
    with pytest.raises(SaveError, match=why):
        Game.resume(save)
    assert save.read_bytes() == data


def test_the_folders_that_an_old_save_named_are_not_carried_over(copy_of, tmp_path):
    save, folder = copy_of("dev"), tmp_path / "Jo Smith" / "drafts"
    folder.mkdir(parents=True)
    (folder / "mine.yaml").write_text((PROJECT / "adventures" / "lamplighter.yaml").read_text().replace("soap", "ash"))
    options = [f"{folder}/mine.yaml", "--seed", "a/b", "--rules", "C:\\Jo Smith\\house.yaml"]
    lines = [
        ("text", f"Again: rushlight play '{folder}/mine.yaml' --seed a/b --rules 'C:\\Jo Smith\\house.yaml'"),
        ("refusal", f"{folder}/mine.yaml:3:1: error: one and/or other.\n{folder}/mine.yaml:4:1: warning: two."),
        ("refusal", f'Did you mean "{folder}/yours.yaml"?'),
    ]
    forge(save, save_file.FrameKind.HEADER, lambda body: body | {"options": options, "source": options[0]})
    forge(save, save_file.FrameKind.TURN, lambda body: (*body[:2], lines, *body[3:]))
    with Game.resume(save) as game:
        assert [it.text for it in next(game.chronicle.entries(backwards=True))[1].lines] == [
            "Again: rushlight play mine.yaml --seed a/b --rules house.yaml",
            "mine.yaml:3:1: error: one and/or other.\nmine.yaml:4:1: warning: two.",
            'Did you mean "yours.yaml"?',
        ]
        game.do("wait")
    assert b"Jo Smith" not in save.read_bytes()
    with Game.resume(save) as game:
        assert "Mutton fat and ash." in game.do("reload. goto lodge. smell").text


def test_a_run_of_earlier_rules_is_not_judged_and_one_of_today_s_verifies_under_other_hashes(copy_of, tmp_path):
    def verify(save):
        command = [sys.executable, "-m", "rushlight", "replay", save, "--verify"]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "7"})

    assert "recorded under revision 1" in verify(copy_of("won")).stderr
    with Game.new(seed=2, save=tmp_path / "again.rush") as game:
        for _, entry in list(read_chronicle(copy_of("won"))[0].entries())[1:]:
            game.do(entry.typed)
    assert verify(game.save_path).stdout.startswith("Verified")
