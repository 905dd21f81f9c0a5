"""What `replay` promises: a transcript, a verdict, a branch and a page."""

from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli import replaying, rushlight
from rushlight.narration.prose import Line
from rushlight.saves.chronicle import RULES_REVISION, read_chronicle
from rushlight.saves.save_file import FrameKind, write_new
from rushlight.ui import replay_viewer
from tests.saves.runs import CELLAR, state_in

MARKUP = "<script>alert(1)</script><img src=x>"


def replay(*arguments):
    return CliRunner().invoke(rushlight, ["replay", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def played(tmp_path, monkeypatch):
    """Plays lines in the cellar, and keeps them in run.rush."""
    monkeypatch.chdir(tmp_path)

    def play(*lines, adventure=CELLAR, **options):
        (tmp_path / "cellar.yaml").write_text(adventure, encoding="utf-8")
        with Game.new("cellar.yaml", save="run.rush", **{"seed": 1} | options) as game:
            for typed in lines:
                game.do(typed)
        return game

    return play


def forged(tmp_path, kind, index, change, **header):
    """The run in another save, with a record of it changed."""
    chronicle = read_chronicle(tmp_path / "run.rush")[0].copy(**header)
    at = [at for at, it in enumerate(chronicle.kinds) if it == kind][index]
    chronicle.bodies[at] = change(chronicle.body(at) if kind == FrameKind.SNAPSHOT else chronicle.entry(at))
    write_new(tmp_path / "forged.rush", chronicle.frames())
    return "forged.rush"


def test_piped_it_prints_the_story_as_far_as_asked(played):
    played("take all", "n", "save mine", "s")
    whole, part = replay("run.rush").output, replay("run.rush", "--to", 2).output
    assert [row for row in whole.splitlines() if row.startswith(">")] == ["> take all", "> n", "> s"]
    assert whole.startswith(f"{part}\n> s\n")
    assert replay("mine").output == part
    beyond = replay("run.rush", "--to", 4)
    assert (beyond.exit_code, beyond.output) == (1, "error: There is no turn 4 in this run. Choose one from 0 to 3.\n")


def test_in_a_terminal_it_opens_the_viewer_at_the_turn(played, monkeypatch):
    played("n", "s")
    watched = []
    monkeypatch.setattr(replaying, "wants_screen", lambda plain: True)
    monkeypatch.setattr(replay_viewer, "watch", lambda chronicle, turn: watched.append((chronicle.summary[0], turn)))
    replay("run.rush", "--to", 1)
    assert watched == [(2, 1)]


def test_verify_ignores_prose_and_a_strangers_text_cannot_work_the_terminal(played, tmp_path):
    played("search", "n", "undo", "e")
    reworded = forged(tmp_path, FrameKind.TURN, 0, lambda it: it._replace(lines=(Line("text", "\x1b[2JBoo"),)))
    verdict = replay(reworded, "--verify")
    assert (verdict.exit_code, verdict.output.startswith("Verified")) == (0, True)
    assert "\\x1b[2JBoo" in replay(reworded).output


def test_verify_names_the_first_roll_that_differs(played, tmp_path):
    played("n", "search", "s")
    save = forged(tmp_path, FrameKind.TURN, 1, lambda it: it._replace(rolls=(it.rolls[0]._replace(faces=(21,)),)))
    verdict = replay(save, "--verify")
    assert verdict.exit_code == 1
    assert verdict.output.startswith('Turn 2 ("search") differs:\n  roll 1: recorded search [21]')
    assert replay(save, "--verify", "--to", 1).exit_code == 0


def test_verify_names_a_change_that_the_rules_did_not_make(played, tmp_path):
    played("n", "s")
    save = forged(tmp_path, FrameKind.TURN, 1, lambda it: it._replace(changes=(*it.changes, ("run", "bank", 0, 9))))
    assert replay(save, "--verify").output == 'Turn 2 ("s") differs:\n  bank of run: recorded 9; now left as it was\n'


def test_verify_checks_snapshots_since_resuming_trusts_them(played, tmp_path):
    played("n", *["time"] * 200)
    save = forged(tmp_path, FrameKind.SNAPSHOT, 0, lambda it: (it[0] | {"run": it[0]["run"] | {"bank": 9}}, it[1]))
    assert "Turn 1 differs:\n  in the snapshot after it, bank of run: recorded 9" in replay(save, "--verify").output


def test_under_other_rules_verify_says_why_it_cannot_judge_and_the_run_can_still_be_watched(played, tmp_path):
    played("n")
    save = forged(tmp_path, FrameKind.TURN, 0, lambda it: it, revision=RULES_REVISION + 1)
    verdict = replay(save, "--verify")
    assert verdict.exit_code == 1
    assert f"recorded under revision {RULES_REVISION + 1} of the rules" in verdict.output
    assert "A bare yard." in replay(save).output


def test_a_branch_plays_on_from_its_turn_and_says_what_it_is(played, tmp_path):
    played("take all", "n", "s", ironman=True)
    data = (tmp_path / "run.rush").read_bytes()
    assert replay("run.rush", "--to", 2, "--branch", "other.rush").exit_code == 0
    with Game.resume("other.rush") as game:
        assert (game.state["turn"], game.state["room"]) == (2, "yard")
        assert game.chronicle.header.marks == ["branched"]
        assert "branched" in game.opening.text
        assert "branched" in game.do("ring bell").text
    assert "branched" in replay("other.rush").output
    assert "3 turns, won, branched" in replay("other.rush", "--verify").output
    assert (tmp_path / "run.rush").read_bytes() == data


@pytest.mark.parametrize(("turn", "room"), [(0, "hall"), (1, "hall"), (2, "den")])
def test_a_turn_means_the_last_time_that_it_was_played(played, turn, room):
    played("n", "undo", "take all", "e", "undo")
    replay("run.rush", "--to", turn, "--branch", "other.rush")
    state = state_in("other.rush")
    assert (state["turn"], state["room"]) == (turn, room)


def test_a_damaged_save_is_salvaged_by_the_command_that_its_refusal_gives(played, tmp_path):
    played("take all", "n", "s")
    data = (tmp_path / "run.rush").read_bytes()
    (tmp_path / "run.rush").write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    refusal = replay("run.rush")
    assert refusal.exit_code == 1
    assert replay(*refusal.output.partition("rushlight replay ")[2].split()).exit_code == 0
    assert state_in("recovered.rush")["room"] == "yard"


def test_nothing_is_overwritten_unasked_and_a_save_never(played, tmp_path):
    played("n")
    (page := tmp_path / "page.html").write_text("mine")
    data = (tmp_path / "run.rush").read_bytes()
    for options in (["--html", page], ["--branch", page], ["--branch", "run.rush"], ["--html", "run.rush", "--force"]):
        result = replay("run.rush", *options)
        assert (result.exit_code, "already exists" in result.output) == (1, True)
    assert (page.read_text(), (tmp_path / "run.rush").read_bytes()) == ("mine", data)
    replay("run.rush", "--html", page, "--force")
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_all_its_text_stays_text(played, tmp_path):
    adventure = CELLAR.replace("The Cellar", MARKUP).replace("name: Yard", f"name: {MARKUP}")
    played("n", f"note {MARKUP}", MARKUP, "search", adventure=adventure, seed=MARKUP)
    replay("run.rush", "--html", "page.html", "--notes")
    page = Page(tmp_path / "page.html")
    assert {"svg", "details", "style"} <= page.tags
    assert not {"script", "img", "link"} & page.tags
    assert not {"src", "href"} & page.attributes
    assert f"note {MARKUP}" in page.text
    assert "Den" not in page.text  # the party has not seen it


def test_secret_rolls_are_on_the_page_only_once_the_run_has_ended(played, tmp_path):
    (tmp_path / "calm.yaml").write_text("extends: gorgana\nnumbers: {wandering_chance: 1 in 1000}\n")
    game = played("n", "wait 1 hour", "ring bell", rules="calm.yaml")
    assert game.state["outcome"] == "won"
    replay("run.rush", "--html", "ended.html")
    replay("run.rush", "--to", 2, "--html", "going.html")
    assert "wandering monsters" in Page(tmp_path / "ended.html").text
    assert "wandering monsters" not in Page(tmp_path / "going.html").text
