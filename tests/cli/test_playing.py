"""What `play`, `resume` and `--json` promise to people and to scripts."""

import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import rushlight

PROGRAM = [sys.executable, "-m", "rushlight"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def run(*arguments, typed=""):
    return CliRunner().invoke(rushlight, list(map(str, arguments)), input=typed, catch_exceptions=False)


def turn_in(save):
    with Game.resume(save) as game:
        return game.state["turn"]


def test_json_answers_every_line_even_blank_or_not_utf8(own_home):
    typed = b"\n   \r\n\xff\xfe\nlight torch\nnorth"
    done = subprocess.run([*PROGRAM, "play", "--json", "--seed", "1"], input=typed, capture_output=True)
    replies = [json.loads(text) for text in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [reply["state"]["turn"] for reply in replies] == [0, 0, 0, 0, 1, 2]
    assert replies[3]["status"] == "unknown"
    assert not own_home.exists()


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_ends_cleanly_with_the_turn_saved(tmp_path):
    def as_in_the_foreground():  # a script that starts the tests with & has them ignore SIGINT
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*PROGRAM, "play", "--json", "--save", tmp_path / "run.rush"]
    with subprocess.Popen(command, bufsize=0, preexec_fn=as_in_the_foreground, **PIPES) as game:
        game.stdin.write(b"east\n")
        assert [json.loads(game.stdout.readline())["state"]["turn"] for _ in range(2)] == [0, 1]
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (0, b"")
    assert turn_in(tmp_path / "run.rush") == 1


def test_closed_pipe_ends_cleanly_with_the_turn_saved(tmp_path):
    with subprocess.Popen([*PROGRAM, "play", "--save", tmp_path / "run.rush"], bufsize=0, **PIPES) as game:
        game.stdin.write(b"east\n")
        assert b"> east\n" in iter(game.stdout.readline, b"")
        game.stdout.close()
        assert (game.communicate(b"look\n")[1], game.returncode) == (b"", 0)
    assert turn_in(tmp_path / "run.rush") == 1


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_in_a_terminal_the_story_and_the_way_back_are_left_after_quitting(own_home):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen([*PROGRAM, "play"], stdin=theirs, stdout=theirs, env=environment) as game:
        shown = b""
        for awaited, keys in [(b"Who are you?", b"\r"), (b"Road Gate", b"east\r\x04"), (b"rushlight resume ", b"")]:
            while awaited not in shown:
                shown += os.read(ours, 65536)
            os.write(ours, keys)
    os.close(ours)
    os.close(theirs)
    (save,) = (own_home / "saves").glob("*.rush")
    left = shown.decode().rpartition("\x1b[?1049l")[2]
    assert "\r\n> east\r\n" in left
    assert f"Saved in {save}" in left
    assert (game.returncode, turn_in(save)) == (0, 1)


def test_a_process_that_has_played_nothing_can_rebuild_a_save(tmp_path):
    run("play", "--save", tmp_path / "run.rush", typed="light torch\nnote a word\n")
    done = subprocess.run([*PROGRAM, "replay", "run.rush", "--html", "run.html"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", [["--help"], ["roll", "2d6"]])
def test_help_and_roll_load_no_engine(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], *arguments], capture_output=True, text=True
    )
    loaded = {text.rpartition("|")[2].strip() for text in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "click" in loaded
    assert not loaded & {"pydantic", "yaml", "prompt_toolkit", "msgpack", "rushlight.world"}


def test_piped_input_with_no_command_plays_the_first_adventure(own_home):
    done = run(typed="east\nquit\nwest\n")
    assert (done.exit_code, done.output.count("\n> ")) == (0, 2)
    assert done.output.startswith("The Lamplighter\n")
    assert not own_home.exists()


def test_resume_carries_on_in_the_same_file(tmp_path):
    run("play", "--save", tmp_path / "run.rush", typed="east\n")
    replies = run("resume", tmp_path / "run.rush", "--json", typed="west\n").output.splitlines()
    assert [json.loads(reply)["state"]["room"] for reply in replies] == ["lodge", "gate"]
    assert turn_in(tmp_path / "run.rush") == 2


def test_transcript_can_create_a_hero():
    answers = ["", "", "", "", "bard", "thief", "none", "buy dagger", "done", "Odo", "inventory"]
    done = run("play", "colony", "--seed", "1", "--hero", "new", typed="\n".join(answers))
    assert '"bard" is not one of the choices.' in done.output
    assert "You are Odo, a level 1 thief." in done.output
    assert "Holding: a dagger" in done.output


def test_input_that_ends_during_creation_ends_cleanly(tmp_path):
    assert run("play", "--hero", "new", "--save", tmp_path / "run.rush", typed="1\n").exit_code == 0
    assert not (tmp_path / "run.rush").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("play --plain --json", 2, "cannot be used together"),
        ("play --save x --no-save", 2, "cannot be used together"),
        ("play --json --hero new", 2, "--json asks none"),
        ("play --companions 99", 2, "companions"),
        ("play generated:11", 2, "level is from 1 to 10"),
        ("play lamplihgter --hero new", 1, 'Did you mean "lamplighter"?'),
        ("play --hero wizzard", 1, "no such hero file"),
        ("play --save taken", 1, "will not be overwritten"),
        ("play --save taken --hero new", 1, "will not be overwritten"),
        ("resume", 1, "no save to resume"),
        ("resume taken", 1, "taken"),
    ],
)
def test_bad_start_has_its_exit_status_and_asks_nothing(tmp_path, monkeypatch, arguments, status, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("Not a save.")
    done = run(*arguments.split())
    assert (done.exit_code, done.stdout) == (status, "")
    assert said in done.stderr
    assert (tmp_path / "taken").read_text() == "Not a save."


def test_help_is_a_command_too_and_a_mistyped_one_gets_the_nearest():
    assert run("help").output == run("--help").output
    assert run("help", "check").output == run("check", "--help").output
    slip = run("chek")
    assert (slip.exit_code, 'Did you mean "check"?' in slip.output) == (2, True)


def test_a_closed_input_is_an_empty_one():
    done = subprocess.run([*PROGRAM, "play", "--plain"], capture_output=True, preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"The Lamplighter")
