"""No kill, cut, changed byte or full disk costs an answered turn, or passes for another game."""

import errno
import json
import os
import re
import subprocess
import sys
import time
from io import FileIO

import msgpack
import pytest

from rushlight import Game, SaveError
from rushlight.dice.stream import Stream
from rushlight.saves import save_file, writer
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.save_file import FrameKind
from tests.saves.runs import THOROUGH, full_disk, random_run, record, state_in

LINES = ("take all", "n", "note hello", "s", "undo 2", "drop iron key")


@pytest.mark.parametrize("number", range(200 if THOROUGH else 2))
def test_a_kill_at_a_random_moment_loses_no_answered_turn(cellar, save, number):
    played = [(typed, reply[3]) for _, typed, reply in random_run(cellar, number, 150)]
    options = ["--json", "--seed", str(number), "--hero", "thief", "--companions", "1", "--save", save]
    command, dice = [sys.executable, "-m", "rushlight", "play", cellar, *options], Stream(str(number), "kill")
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write("".join(f"{typed}\n" for typed, _ in played).encode())
        process.stdin.flush()
        output = b"".join(process.stdout.readline() for _ in range(dice.roll(100)))
        time.sleep(dice.roll(2000) / 10**6)
        process.kill()
        output += process.stdout.read()
    answered = [json.loads(text)["state"] for text in output.split(b"\n")[:-1]]
    assert answered[1:] == [state for _, state in played[: len(answered) - 1]]
    allowed = [answered[-1]]
    for typed, state in played[len(answered) - 1 : len(answered)]:  # the line in flight, or a turn of it
        allowed += [state] if "undo" not in typed else _passed_through(cellar, number, played, len(answered) - 1)
    assert state_in(save) in allowed


def _passed_through(cellar, seed, played, at):
    game = Game.new(cellar, seed=seed, hero="thief", companions=1)
    for typed, _ in played[:at]:
        game.do(typed)
    # What a chain does before an undo is one turn, however many commands it has.
    steps = ["undo"] * 6 if played[at][0] == "undo 6" else re.split(r"\. (?=undo)|(?<=undo)\. ", played[at][0])
    return [(game.do(step), game.state)[1] for step in steps]


def _offsets(data, frames):
    """Every byte; or, to be quick, all but a sample of the rules and the opening, which are most of a short save."""
    dense = len(data) - sum(save_file.FRAME.size + len(payload) for _, payload in frames[3:])
    return [at for at in range(len(data)) if THOROUGH or at < 64 or at >= dense or at % 499 == 0]


def test_a_save_cut_at_any_length_holds_only_its_own_earlier_records(cellar, save):
    record(cellar, save, *LINES)
    data, whole = save.read_bytes(), save_file.read(save).frames
    for length in _offsets(data, whole):
        if length <= len(save_file.SIGNATURE):
            with pytest.raises(SaveError, match="not a Rushlight save"):
                save_file.decode(data[:length], "cut")
            continue
        cut = save_file.decode(data[:length], "cut")
        assert cut.frames == whole[: len(cut.frames)]
        assert cut.fault == ("" if cut.extent.size == length else "torn")


def test_any_one_changed_byte_is_found(cellar, save):
    record(cellar, save, *LINES)
    data, dice = save.read_bytes(), Stream("1", "damage")
    for at in _offsets(data, save_file.read(save).frames):
        for byte in {0, data[at] ^ dice.roll(255)} - {data[at]}:
            changed = data[:at] + bytes([byte]) + data[at + 1 :]
            if at < len(save_file.SIGNATURE) or (at == len(save_file.SIGNATURE) and byte > save_file.FORMAT):
                with pytest.raises(SaveError, match=r"not a Rushlight save|newer"):
                    save_file.decode(changed, "changed")
            else:
                assert save_file.decode(changed, "changed").fault == "damaged"


@pytest.mark.parametrize("tail", [b"", bytes(500)], ids=["cut", "zeros after a power cut"])
def test_a_torn_tail_is_recovered_with_a_word_and_mended_by_the_next_turn(cellar, save, tail):
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("take all")
        before, size = game.state, save.stat().st_size
        game.do("n")
    save.write_bytes(save.read_bytes()[:size] + tail if tail else save.read_bytes()[:-1])
    with Game.resume(save) as game:
        assert "recovered up to its last whole turn" in game.opening.text
        assert game.state == before
        game.do("i")
    assert save_file.read(save).fault == ""
    assert state_in(save) == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-5] + bytes([data[-5] ^ 1]) + data[-4:], "is damaged after turn 1.*--to 1 --branch"),
        (lambda data: data[:1000], "cut short before its first turn"),
        (lambda data: data[:15] + b"\x63" + data[16:], "newer Rushlight .save format 99."),
        (lambda data: b"title: The Cellar\n", "is not a Rushlight save"),
        (lambda data: b"", "is not a Rushlight save"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_name_and_left_untouched(cellar, save, spoil, message):
    record(cellar, save, "n", "s")
    save.write_bytes(data := spoil(save.read_bytes()))
    with pytest.raises(SaveError, match=rf"run\.rush.* {message}"):
        Game.resume(save)
    assert save.read_bytes() == data


@pytest.mark.parametrize("kind", [FrameKind.HEADER, FrameKind.SITE, FrameKind.OPENING, FrameKind.TURN])
def test_a_record_of_the_wrong_shape_is_refused_though_its_checksum_is_right(cellar, save, tmp_path, kind):
    record(cellar, save, "n")
    frames = [(it, msgpack.packb([7, {}]) if it == kind else body) for it, body in save_file.read(save).frames]
    save_file.write_new(tmp_path / "odd.rush", frames)
    with pytest.raises(SaveError, match="cannot read"):
        Game.resume(tmp_path / "odd.rush")


def test_a_save_is_plain_msgpack(cellar, save):
    record(cellar, save, "n")
    with save.open("rb") as file:
        signature, version, *frames = msgpack.Unpacker(file)
    assert (signature, version, [frame[0] for frame in frames]) == ("rushlight save", 2, [1, 2, 4, 5])
    assert msgpack.unpackb(frames[-1][3])[0] == "n"


def test_on_a_full_disk_play_goes_on_and_the_last_good_save_stands(cellar, save, own_home):
    with Game.new(cellar, seed=1, save=save) as game:
        good = save.read_bytes()
        with full_disk(len(good) + 20):
            first, second = game.do("n"), game.do("s")
        with full_disk(100):
            named, written = game.do("save mine"), game.do("transcript")
        assert (first.status, game.state["turn"]) == ("done", 2)
        assert "could not be saved" in first.text
        assert "could not be saved" not in second.text
        assert (named.status, written.status) == ("refused", "refused")
        assert "Saved" not in named.text
        assert [path for path in own_home.rglob("*") if path.is_file()] == []
        assert save.read_bytes() == good
        assert "caught up" in game.do("n").text
    assert state_in(save)["turn"] == 3


def read_only(path, *_, **__):
    raise OSError(errno.EROFS, "Read-only file system", str(path))


def test_in_a_read_only_folder_the_player_is_told_and_again_on_quitting(cellar, save, monkeypatch):
    monkeypatch.setattr(writer, "write_whole", read_only)
    with Game.new(cellar, seed=1, save=save) as game:
        assert "Read-only file system" in game.opening.text
        assert game.do("n").status == "done"
        assert "could not be saved" in game.do("quit").text
        assert game.save_path is None


def test_a_game_that_could_not_write_never_cuts_off_turns_that_another_has_since_saved(cellar, save, monkeypatch):
    record(cellar, save, "n")
    monkeypatch.setattr(writer, "FileIO", read_only)
    with Game.resume(save) as stale:
        monkeypatch.setattr(writer, "FileIO", FileIO)
        with Game.resume(save) as other:
            other.do("s")
        data = save.read_bytes()
        assert "Something else has changed" in stale.do("wait").text
    assert (save.read_bytes(), state_in(stale.save_path)["room"]) == (data, "yard")


@pytest.mark.skipif(os.name != "posix", reason="deletes an open file")
def test_a_save_that_is_deleted_in_play_is_written_again(cellar, save):
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("n")
        save.unlink()
        game.do("s")
    assert state_in(save)["turn"] == 2


@pytest.mark.parametrize("where", ["_narrate", "_summary"])
def test_ctrl_c_in_mid_turn_leaves_the_game_and_its_save_at_the_last_whole_turn(cellar, save, monkeypatch, where):
    def interrupt(game, **_):
        raise KeyboardInterrupt

    with Game.new(cellar, seed=1, save=save) as game:
        before = game.state
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Game, where, interrupt)
            game.do("e")
        assert game.state == before
        game.do("n")
        after = game.state
    assert (after["turn"], after["room"]) == (1, "yard")
    assert state_in(save) == after
    assert read_chronicle(save)[0].kinds.count(FrameKind.TURN) == 1
