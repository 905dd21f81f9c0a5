"""Whatever is done to a save during play, every answered turn ends up in a file that the player was told of."""

import errno
import json
import os
import re
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import rushlight
from rushlight.dice.stream import Stream, pick
from rushlight.saves import save_file, writer
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.restoring import check_every_turn, restore
from rushlight.saves.verifying import first_difference
from rushlight.ui import json_lines
from tests.saves.runs import THOROUGH, full_disk, random_line, record, state_in

pytestmark = pytest.mark.skipif(os.name != "posix", reason="moves and deletes open files")


def told_of(reply):
    return [Path(name) for name in re.findall(r"now saved in (.*)", reply.text)]


def story_in(save):
    return [entry.typed for _, entry in read_chronicle(save)[0].entries()]


def put_by_rename(save, data):
    save.with_suffix(".sync").write_bytes(data)
    save.with_suffix(".sync").replace(save)


def meddle(save, earlier, dice):
    """Do one thing to a save. Returns what is left at its path, if that is no longer the run."""
    data = save.read_bytes()
    deed = pick(dice, ["move", "move folder", "delete", "same", "older", "cut", "byte", "junk", "more"])
    if deed == "move":
        save.rename(save.parent.parent / f"trash-{dice.roll(10**9)}")
    elif deed == "move folder":
        shutil.copytree(save.parent.rename(save.parent.with_name(f"old-{dice.roll(10**9)}")), save.parent)
    elif deed == "delete":
        save.unlink()
    else:
        at = dice.roll(len(data)) - 1
        other = {
            "same": data,
            "older": pick(dice, earlier),
            "cut": data[: pick(dice, [at, len(data) - dice.roll(40), 0])],
            "byte": data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :],
            "junk": b"A shopping list.",
            "more": data + bytes(dice.roll(50)),
        }[deed]
        pick(dice, [put_by_rename, Path.write_bytes])(save, other)
        return other if other != data else None
    return None


@pytest.mark.parametrize("seed", range(200 if THOROUGH else 8))
def test_every_answered_turn_is_in_a_save_that_the_player_was_told_of(cellar, save, seed):
    dice, earlier, others = Stream(str(seed), "meddling"), [], {}
    game = Game.new(cellar, seed=seed, hero="thief", companions=1, save=save)
    for step in range(60, -1, -1):
        earlier.append(save.read_bytes())
        if (not step or dice.roll(3) == 1) and (other := meddle(save, earlier, dice)) is not None:
            others[save] = other
        reply = game.do(random_line(game, dice)) if step else game.close()
        save = [save, *told_of(reply)][-1]
        assert story_in(save) == [entry.typed for _, entry in game.chronicle.entries()]
        assert {path: path.read_bytes() for path in others} == others
    assert restore(read_chronicle(save)[0], game.run.rules)[0].ledger.snapshot() == game.run.ledger.snapshot()


def test_a_moved_save_is_written_again_whole_and_the_moved_one_is_let_go(cellar, save, tmp_path):
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("n")
        save.rename(tmp_path / "trash.rush")
        assert told_of(game.do("s")) == [save]
        assert state_in(tmp_path / "trash.rush")["turn"] == 1
    assert story_in(save) == ["", "n", "s"]


def test_an_identical_copy_is_saved_on_with_no_word(cellar, save):
    with Game.new(cellar, seed=1, save=save) as game:
        put_by_rename(save, save.read_bytes())
        assert "save" not in game.do("n").text
    assert (story_in(save), list(save.parent.iterdir())) == (["", "n"], [save])


def test_with_an_older_version_copied_over_it_both_are_kept_and_named(cellar, save):
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("n")
        older = save.read_bytes()
        game.do("s")
        save.write_bytes(older)
        reply = game.do("take all")
    assert f"changed {save}, so that version is left" in reply.text
    assert told_of(reply) == [save.with_name("run-2.rush")]
    assert (story_in(save), story_in(game.save_path)) == (["", "n"], ["", "n", "s", "take all"])


def test_what_is_done_after_the_last_command_is_told_of_on_leaving(cellar, save, monkeypatch):
    monkeypatch.setattr(json_lines, "play_json", lambda game: (game.do("n"), save.write_bytes(b"")))
    done = CliRunner().invoke(rushlight, ["play", str(cellar), "--json", "--save", str(save)])
    assert (done.stdout, story_in(Path(done.stderr.split("now saved in ")[1].strip()))) == ("", ["", "n"])


@pytest.fixture
def no_locks(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", fail)


@pytest.mark.parametrize("at_the_same_instant", [False, True])
def test_two_games_on_one_save_with_no_locks_lose_nothing(cellar, save, no_locks, monkeypatch, at_the_same_instant):
    record(cellar, save, "n")
    with Game.resume(save) as one, Game.resume(save) as other:
        if at_the_same_instant:
            monkeypatch.setattr(other.autosave.writer, "check", lambda: None)
        one.do("s")
        assert told_of(other.do("ring bell")) == [save.with_name("run-2.rush")]
        assert "save" not in one.do("take all").text
    assert (story_in(save), story_in(other.save_path)) == (["", "n", "s", "take all"], ["", "n", "ring bell"])


def test_on_windows_the_lock_is_on_no_byte_that_a_reader_needs(cellar, save, monkeypatch):
    locked = []

    def locking(descriptor, mode, length):
        if locked:
            raise PermissionError(errno.EACCES, "Permission denied")
        locked.append(os.lseek(descriptor, 0, os.SEEK_CUR))

    monkeypatch.setattr(writer, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("n")
        assert (locked[0] > save_file.MAX_BYTES, story_in(save)) == (True, ["", "n"])
        with pytest.raises(save_file.SaveError, match="open in another game"):
            Game.resume(save)


@pytest.mark.parametrize("typed", ["load other", "restart", "quit"])
def test_leaving_a_run_that_is_not_saved_says_so_and_asks(cellar, save, own_home, typed):
    record(cellar, own_home / "saves" / "other.rush")
    with Game.new(cellar, seed=1, save=save) as game, full_disk(save.stat().st_size):
        game.do("n")
        for answer in ("no", "look"):
            reply = game.do(typed)
            assert (reply.status, "unsaved turns would be lost" in reply.text) == ("question", True)
            game.do(answer)
            game.do("yes")  # too late to be the answer
            assert (game.state["room"], game.finished) == ("yard", False)
        game.do(typed)
        assert game.do("Yes").status == "done"
        assert game.finished or game.state["room"] == "hall"


def test_nothing_is_asked_once_saving_works_again_or_the_moment_is_saved_by_name(cellar, save, monkeypatch):
    with Game.new(cellar, seed=1, save=save) as game:
        with full_disk(save.stat().st_size):
            game.do("n")
        assert (game.do("restart").status, state_in(save)["room"]) == ("done", "yard")
        monkeypatch.setattr(game.autosave.writer, "append", lambda frames: os.stat(save / "x"))  # noqa: PTH116
        assert (game.do("n. save here. quit").status, game.finished) == ("done", True)


def test_at_the_limit_the_run_carries_on_in_a_new_file(cellar, save, monkeypatch):
    with Game.new(cellar, seed=1, save=save, dev=True) as game:
        cellar.write_text(cellar.read_text().replace("A bare yard.", "A wet yard."))
        game.do("note first")
        game.do("reload")
        monkeypatch.setattr(save_file, "MAX_BYTES", save.stat().st_size + 15_000)
        while not (moved := told_of(game.do("wait"))):
            assert game.state["turn"] < 500
        turn = game.state["turn"]
        assert "A wet yard." in game.do("n").text
        assert [game.do("undo").status for _ in range(2)] == ["done", "refused"]
        game.do("take all")
        state = game.state
    assert (state_in(save)["turn"], state_in(moved[0])) == (turn - 1, state)
    rest = read_chronicle(moved[0])[0]
    check_every_turn(rest)
    assert (first_difference(rest), rest.up_to(turn).summary[0]) == (None, turn)
    with Game.resume(moved[0]) as game:
        assert "first" in game.do("journal").text
        assert json.dumps(game.do("restart").text).count("A bare hall.") == 1
