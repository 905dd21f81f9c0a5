"""What `report` tells an author of testers' saves."""

import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import rushlight
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.save_file import FrameKind, write_new
from tests.saves.runs import CELLAR

ROOT = Path(__file__).parents[2]


def cli(*arguments):
    return CliRunner().invoke(rushlight, list(map(str, arguments)), catch_exceptions=False)


def report(*saves):
    result = cli("report", *saves)
    assert result.exit_code == 0
    return result.output


def places(output):
    """Each line that is listed, with its adventure and its room."""
    found, adventure, room = [], "", ""
    for row in output.splitlines()[1:]:
        if heading := re.fullmatch(r"(  )?(\S.*) \(\d+\)", row):
            adventure, room = (adventure, heading[2]) if heading[1] else (heading[2], "")
        elif re.match(r"    \S", row):
            found.append((adventure, room, row.strip().removeprefix("> ")))
    return found


@pytest.fixture
def played(tmp_path, cellar, monkeypatch):
    """Plays lines, and keeps them in runs/NAME.rush."""
    monkeypatch.chdir(tmp_path)

    def play(name, *lines, adventure=cellar, seed=1):
        with Game.new(adventure, seed=seed, companions=0, save=f"runs/{name}.rush") as game:
            for typed in lines:
                game.do(typed)
        return Path(f"runs/{name}.rush")

    return play


def test_the_manual_s_report_has_the_worst_room_and_the_commonest_line_first(played):
    played("ann", "west", "north", "Touch  Bell", "frobnicate", "touch bell", "* I expected the bell to swing")
    played("bob", "north", "TOUCH BELL", "search crate", seed=2)
    assert report("runs") == (
        "2 saves from 2 testers: 1 not understood, 1 refused, 3 with a stock reply, 1 comment.\n"
        "\nThe Cellar (6)\n"
        "\n  yard (5)\n"
        "    > touch bell\n"
        "      3 times, 2 testers, stock reply: You touch the bell. Nothing stirs.\n"
        "    * I expected the bell to swing\n"
        "      1 time, 1 tester, comment after: touch bell\n"
        "    > frobnicate\n"
        '      1 time, 1 tester, not understood: "frobnicate" is not a verb that Rushlight knows. '
        "Type help for some commands.\n"
        "\n  hall (1)\n"
        "    > west\n"
        "      1 time, 1 tester, refused: There is no way west. You can go north or east.\n"
    )
    assert report("runs") in (ROOT / "docs" / "testing.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "is_stock"),
    [
        ("touch gong", True),
        ("x gong", True),
        ("smell gong", True),
        ("listen to gong", True),
        ("knock", True),
        ("say swordfish to nan", True),
        ("ask nan about whales", True),
        ("rub gong", True),  # its trigger shows nothing
        ("touch gong. x gong", True),
        ("ring gong", False),
        ("ask nan about tea", False),
        ("touch gong. ring gong", False),
        ("ring gong. touch gong", False),
        ("odds touch gong", False),
        ("look", False),
    ],
)
def test_a_line_is_counted_if_all_that_it_got_was_stock(table, typed, is_stock):
    gong = {"on": {"ring": "It booms.", "rub": {"set": "rubbed"}}}
    people = {"people": {"nan": {"topics": {"tea": "Strong."}}}}
    game = table(features={"gong": gong}, monsters=[{"kind": "nan"}], adventure=people, then=10)
    reply = game.do(typed)
    assert (reply.status, game.player.stock_replies) == ("done", int(is_stock))
    assert "stock" not in [it.style for it in reply.lines]


def test_a_line_belongs_to_the_room_it_was_typed_in_through_undo_and_snapshots(played):
    save = played("ann", "north. frob", "undo", "blorp", "north", *["look"] * 60, "zork", "undo", "* back")
    assert FrameKind.SNAPSHOT in read_chronicle(save)[0].kinds
    assert [it[1:] for it in places(report(save))] == [
        ("hall", "* back"),
        ("hall", "blorp"),
        ("hall", "north. frob"),
        ("yard", "zork"),
    ]


def test_a_chain_is_shown_with_the_reply_to_the_part_that_failed(played):
    assert "refused: There is no way west. You can go south." in report(played("ann", "north. west"))


def test_a_dark_room_has_its_id(played, cellar):
    cellar.write_text(CELLAR.replace("A bare yard.\n    lit: true", "A bare yard.").replace("title", "Title"), "utf-8")
    assert places(report(played("ann", "north", "frob"))) == [("The Cellar", "yard", "frob")]


def test_a_campaign_s_lines_go_under_each_adventure(played):
    campaign = played("ann", "frob", "journey lamplighter", "zork", adventure="colony")
    alone = played("bob", "zork", adventure="lamplighter")
    start = Game.new("lamplighter").state["room"]
    assert places(report(campaign, alone)) == [("The Lamplighter", start, "zork"), ("The Colony", "gate", "frob")]


def test_a_comment_follows_the_last_command_and_not_another_comment(played):
    output = report(played("ann", "* first", "wait", "* second", "* third, note this"))
    assert "* first\n      1 time, 1 tester, comment before any command\n" in output
    assert "* third, note this\n      1 time, 1 tester, comment after: wait\n" in output


@pytest.mark.parametrize(
    "lines",
    [
        ["note my SECRET plan", "* hm"],
        ["frob. note my SECRET plan", "* hm"],
        ["west, then jot my SECRET plan"],
        ["note my SECRET plan", "journal. frob"],
        ["ntoe my SECRET plan", "* hm"],
        ["qqqq my SECRET plan", "oops note"],
        ["qqqq my SECRET plan", "* hm", "note my SECRET plan"],
    ],
)
def test_private_notes_never_appear(played, lines):
    assert "secret" not in report(played("ann", *lines)).lower()


def test_copies_named_saves_and_branches_of_a_run_count_what_they_share_once(played, own_home):
    save = played("ann", "frob", "north", "save early", "frob", "south")
    shutil.copy(save, "runs/copy.rush")
    cli("replay", save, "--to", 1, "--branch", "runs/branch.rush")
    for other in ("runs/branch.rush", own_home / "saves" / "early.rush"):
        with Game.resume(other) as game:
            game.do("zork" if "branch" in str(other) else "blorp")
    output = report("runs", own_home / "saves", save)
    assert output.startswith("5 saves from 1 tester: 4 not understood,")
    assert [it[1:] for it in places(output)] == [
        ("yard", "blorp"),
        ("yard", "frob"),
        ("yard", "zork"),
        ("hall", "frob"),
    ]


def test_two_testers_with_one_seed_are_two_though_they_begin_alike(played):
    played("ann", "frob", "north"), played("bob", "frob", "wait")
    assert "> frob\n      2 times, 2 testers," in report("runs")


def test_saves_that_part_only_after_a_long_start_are_of_one_run(played):
    played("ann", *["frob"] * 11, "north"), played("bob", *["frob"] * 11, "wait")
    assert "> frob\n      11 times, 1 tester," in report("runs")


def test_saves_of_format_1_are_read_and_left_as_they_are(tmp_path):
    folder = shutil.copytree(ROOT / "saves" / "format-1", tmp_path / "old")
    before = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}
    assert report(folder).startswith("10 saves from 10 testers: 0 not understood, 15 refused,")
    assert {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()} == before


def test_an_upgraded_save_is_the_same_run_as_its_original(tmp_path):
    old = ROOT / "saves" / "format-1" / "fight.rush"
    with Game.resume(shutil.copy(old, tmp_path)) as game:
        game.do("* still here")
    assert report(old, tmp_path / "fight.rush").startswith("2 saves from 1 tester:")


def test_what_cannot_be_read_is_named_and_the_rest_is_reported(played, tmp_path):
    chronicle = read_chronicle(played("ann", "frob", "north"))[0]
    Path("runs/junk.rush").write_text("junk")
    turn = chronicle.undoable[0]
    chronicle.bodies[turn] = chronicle.entry(turn)._replace(changes=(("run", "room_id", "", "nowhere"),))
    write_new(Path("runs/odd.rush"), chronicle.frames())
    (tmp_path / "empty").mkdir()
    result = cli("report", "empty", "runs", "gone.rush")
    assert (result.exit_code, places(result.stdout)) == (1, [("The Cellar", "hall", "frob")])
    assert [row.split()[:2] for row in result.stderr.splitlines()] == [
        ["error:", str(Path(name))] for name in ("empty", "runs/junk.rush", "runs/odd.rush", "gone.rush")
    ]


def test_a_save_that_is_cut_short_is_reported_as_far_as_it_goes_and_named(played):
    path = Path(played("ann", "frob", "north", "* the last word"))
    path.write_bytes(path.read_bytes()[:-5])
    result = cli("report", str(path))
    assert (result.exit_code, places(result.stdout)[0]) == (1, ("The Cellar", "hall", "frob"))
    assert "cut short" in result.stderr


def test_a_tester_s_text_cannot_act_on_the_terminal_or_forge_a_row(played):
    chronicle = read_chronicle(played("ann", "* hm"))[0]
    chronicle.bodies[-1] = chronicle.entry(len(chronicle.kinds) - 1)._replace(typed="* \x1b]0;owned\x07\nvault (9)")
    write_new(Path("forged.rush"), chronicle.frames())
    assert "    * \\x1b]0;owned\\x07 vault (9)\n" in report("forged.rush")
