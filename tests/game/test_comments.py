"""A line that starts with * is kept for the author, and disturbs nothing."""

import json

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import rushlight
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.save_file import FrameKind
from rushlight.ui.screen import Screen
from tests.terminal import terminal

COMMENT = '*  The Lever  confused me. north; then "undo", note that'
KEPT = "(Your comment is kept for the author.)"


def cli(*arguments, typed=None):
    return CliRunner().invoke(rushlight, list(map(str, arguments)), input=typed, catch_exceptions=False)


def test_a_comment_is_saved_as_typed_and_changes_nothing(cellar, save):
    with Game.new(cellar, seed=1, save=save) as game:
        before = game.state
        reply = game.do(COMMENT)
        assert (reply.status, reply.lines, game.state) == ("done", (("aside", KEPT),), before)
    kind, entry = next(read_chronicle(save)[0].entries(backwards=True))
    assert (kind, entry.typed) == (FrameKind.ASIDE, COMMENT)
    assert entry.actions == entry.changes == entry.player_changes == ()


def test_undo_passes_over_a_comment(table):
    game = table(then=10)
    game.do("north"), game.do(COMMENT)
    assert game.do("undo").text.startswith('(Undone: "north".)')


def test_again_passes_over_a_comment(table):
    game = table(then=10)
    game.do("wait"), game.do(COMMENT), game.do("again")
    assert (game.state["turn"], game.state["room"]) == (2, "hall")


def test_oops_passes_over_a_comment(table):
    game = table(items=["rope"], then=10)
    game.do("take qwzx"), game.do(COMMENT), game.do("oops rope")
    assert game.state["party"][0]["items"]["rope"] == 1


def test_a_question_waits_through_a_comment(table):
    game = table(items=["rope", "mirror"], then=10)
    assert [game.do(it).status for it in ("take", COMMENT, "mirror")] == ["question", "done", "done"]
    assert game.state["party"][0]["items"]["mirror"] == 1


def test_comments_push_nothing_out_of_what_was_lately_heard(table):
    game = table()
    heard = game.story_lately()
    for _ in range(45):
        game.do(COMMENT)
    assert game.story_lately() == heard


def test_plain_and_json_play_answer_a_comment(cellar):
    assert cli("play", cellar, "--plain", typed=f"{COMMENT}\n").output.endswith(f"> {COMMENT}\n{KEPT}\n")
    answer = json.loads(cli("play", cellar, "--json", typed=f"{COMMENT}\n").output.splitlines()[1])
    assert (answer["status"], answer["text"], answer["state"]["turn"]) == ("done", KEPT, 0)


def test_the_screen_answers_a_comment(table):
    with terminal(80, 24) as it:
        assert f" > * too bare\n {KEPT}" in it.play(Screen(table()).app, "* too bare\r")[-1]


def test_a_transcript_may_hold_a_comment(cellar, tmp_path):
    transcript = tmp_path / "remark.txt"
    transcript.write_text(f"> {COMMENT}\n", "utf-8")
    cli("test", cellar, "--transcripts", transcript, "--update")
    assert transcript.read_text("utf-8").endswith(f"> {COMMENT}\n{KEPT}\n")
    assert cli("test", cellar, "--transcripts", transcript).exit_code == 0


@pytest.mark.parametrize(("options", "is_shown"), [((), False), (("--notes",), True)])
def test_a_run_with_a_comment_verifies_and_its_page_has_it_only_if_asked(cellar, save, tmp_path, options, is_shown):
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("wait"), game.do(COMMENT), game.do("wait")
    assert cli("replay", save, "--verify", "--html", tmp_path / "run.html", *options).output.startswith("Verified")
    page = (tmp_path / "run.html").read_text("utf-8")
    assert ("confused me" in page, KEPT in page) == (is_shown, is_shown)


def test_help_tells_of_comments(table):
    assert "* TEXT" in table().do("help game").text
