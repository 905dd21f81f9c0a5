"""What `test` promises an author."""

import shutil

import pytest
from click.testing import CliRunner

from rushlight.cli import rushlight
from tests.saves.runs import CELLAR

WIN = "# The short way.\nseed: 7\nhero: thief\nending: rung\noutcome: won\n> n\n# Now the bell.\n> ring bell\n"


def run_test(*arguments):
    return CliRunner().invoke(rushlight, ["test", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def written(tmp_path):
    def write(transcript, adventure="cellar.yaml", folder="cellar.tests"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / adventure).write_text(CELLAR, encoding="utf-8")
        (tmp_path / folder / "win.txt").write_bytes(transcript.encode())
        return tmp_path / adventure, tmp_path / folder / "win.txt"

    return write


def test_update_fills_in_a_new_transcript_and_a_change_shows_as_a_diff(written):
    adventure, transcript = written("\ufeff" + WIN.replace("\n", "\r\n"))
    assert run_test(adventure).exit_code == 1
    assert run_test(adventure, "--update").exit_code == 0
    recorded = transcript.read_text(encoding="utf-8")
    assert recorded.startswith("# The short way.\nseed: 7\n")
    assert "\n\n> n\nYard\nA bare yard.\n" in recorded
    assert "\n\n# Now the bell.\n> ring bell\n" in recorded
    assert run_test(adventure).output.endswith("won (rung) on turn 2\n1 of 1 transcript passed.\n")
    adventure.write_text(CELLAR.replace("A bare yard.", "A cobbled yard."))
    result = run_test(adventure)
    assert (result.exit_code, "\n-A bare yard.\n+A cobbled yard.\n" in result.output) == (1, True)
    assert transcript.read_text(encoding="utf-8") == recorded


def test_the_text_does_not_depend_on_where_the_files_are_or_touch_the_players_own(written, tmp_path, own_home):
    commands = "hero: ash.yaml\n> save\n> saves\n> keep\n> restart\n> seed\n> n\n> ring bell\n"
    _, transcript = written(commands, "a/cellar/rooms.yaml", "a/cellar/tests")
    scores = "{str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}"
    hero = f"name: Ash\nclass: thief\nrace: human\nculture: sea\nhp: 4\nscores: {scores}\n"
    transcript.with_name("ash.yaml").write_text(hero)
    assert run_test(tmp_path / "a" / "cellar", "--update").exit_code == 0
    assert "rushlight play cellar --seed 1 --hero ash.yaml" in transcript.read_text(encoding="utf-8")
    shutil.move(tmp_path / "a", tmp_path / "b")
    assert run_test(tmp_path / "b" / "cellar").exit_code == 0
    assert not own_home.exists()


def test_prose_that_looks_like_a_command_is_not_played(written):
    adventure, _ = written("> n\n")
    adventure.write_text(CELLAR.replace("A bare yard.", '"> ring bell"'))
    run_test(adventure, "--update")
    assert run_test(adventure).output.endswith("still playing on turn 1\n1 of 1 transcript passed.\n")


def test_update_does_not_hide_a_missed_ending(written):
    adventure, _ = written(WIN.replace("> n\n", ""))
    result = run_test(adventure, "--update")
    assert result.exit_code == 1
    assert 'the outcome should be "won", and is "none"' in result.output
    assert "refused or not understood: ring bell" in result.output


def test_every_fault_in_a_header_is_placed_and_the_file_is_left_alone(written):
    adventure, transcript = written(text := "sead: 1\noutcome: win\ncompanions: two\nlook\n")
    result = run_test(adventure, "--update")
    places = [row.partition(" error: ")[0] for row in result.output.splitlines() if " error: " in row]
    assert (result.exit_code, places) == (1, [f"{transcript}:{number}:1:" for number in (1, 2, 3, 4)])
    assert 'Did you mean "seed"?' in result.output
    assert transcript.read_text() == text


def test_with_no_transcripts_it_says_where_they_go(written):
    adventure, _ = written(WIN, folder="elsewhere")
    result = run_test(adventure)
    assert (result.exit_code, "cellar.tests" in result.output) == (1, True)
    assert run_test(adventure, "--transcripts", adventure.with_name("elsewhere"), "--update").exit_code == 0


def test_a_header_goes_on_past_blank_lines_and_comments(written):
    adventure, transcript = written("seed: 7\nhero: thief\n\n# The end.\noutcome: won\n\n# Go.\n> north\n")
    result = run_test(adventure, "--update")
    assert (result.exit_code, 'the outcome should be "won"' in result.output) == (1, True)
    assert transcript.read_text().startswith("seed: 7\nhero: thief\n# The end.\noutcome: won\n\nThe Cellar\n")
    assert "\n# Go.\n> north\n" in transcript.read_text()


@pytest.mark.parametrize("stray", ["north", "  > light torch", " > wait", "outcome: lost", "outcom: won", "  # Why."])
@pytest.mark.parametrize("recorded", [False, True])
def test_update_names_a_line_that_it_would_lose_and_changes_nothing(written, stray, recorded):
    adventure, transcript = written(WIN)
    if recorded:
        run_test(adventure, "--update")
    transcript.write_text(text := transcript.read_text().replace("> ring bell", f"{stray}\n> ring bell"))
    result = run_test(adventure, "--update")
    assert (result.exit_code, transcript.read_text()) == (1, text)
    assert f'win.txt:{text.splitlines().index(stray) + 1}:1: error: "{stray.strip()}" is not read' in result.output


def test_a_transcript_may_be_in_utf_16_and_litter_beside_it_is_ignored(written):
    adventure, transcript = written("")
    transcript.write_bytes(WIN.replace("\n", "\r\n").encode("utf-16"))
    transcript.with_name("._win.txt").write_bytes(b"\0\5\26\7")
    assert run_test(adventure, "--update").output.endswith("1 of 1 transcript passed.\n")
