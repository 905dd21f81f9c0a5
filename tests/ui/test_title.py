"""The title screen and the choice of a hero, on the full screen and in plain lines."""

import io
import shlex

import pytest

from rushlight import Game
from rushlight.ui.menus import ask_on_screen
from rushlight.ui.plain import ask_plainly
from rushlight.ui.title import title_screen
from tests.terminal import CTRL_D, DOWN, ENTER, terminal


def choose(keys):
    """The game that these keys start from the title screen, and the last question that it asked."""
    asked = []
    with terminal() as it:
        it.pipe.send_text(keys)
        if game := title_screen(lambda question: asked.append(question) or ask_on_screen(question)):
            game.close()
    return game, asked[-1]


def party(game):
    return [member["class"] for member in game.state["party"]]


def test_enter_twice_starts_the_first_adventure():
    game, _ = choose(ENTER * 2)
    assert (game.run.adventure.title, party(game)[0], len(party(game))) == ("The Lamplighter", "warrior", 3)
    assert game.save_path.exists()


def test_arrows_and_back_lead_to_a_thief():
    game, _ = choose("2b" + ENTER + DOWN * 3 + ENTER)
    assert (game.run.adventure.title, party(game)[0]) == ("The Lamplighter", "thief")


def test_quitting_starts_nothing(own_home):
    assert choose("q")[0] is None
    with pytest.raises(EOFError):
        choose("1n" + CTRL_D)
    assert not own_home.exists()


def test_continue_passes_over_a_finished_run_which_the_list_still_has():
    with Game.new(seed="unfinished", save=True) as game:
        game.do("east")
    with Game.new(seed="finished", save=True) as game:
        game.run.outcome = "lost"
        game.do("look")
    assert choose(ENTER)[0].run.seed == "unfinished"
    game, saves = choose("s1")
    assert game.run.seed == "finished"
    assert saves.choices[0].about.startswith("Road Gate (lost), turn 1, 20")


def test_save_in_use_is_explained_and_the_title_stays():
    with Game.new(save=True) as playing:
        game, title = choose("cq")
    assert game is None
    assert playing.save_path.name in title.lines[-1].text


def test_generated_dungeon_is_the_one_that_its_command_starts():
    game, _ = choose("g32r")  # level 3, small, a random hero
    _, _, name, _, seed, _, hero = shlex.split(game.chronicle.header.command)
    again = Game.new(name, seed=seed, hero=hero)
    assert (len(game.run.adventure.rooms), game.run.hero.level) == (8, 3)
    assert (again.run.adventure.data, again.state) == (game.run.adventure.data, game.state)


def test_created_hero_is_kept_and_offered_companions_except_in_the_colony(own_home):
    game, _ = choose("1nr\ry1")
    assert len(party(game)) == 2
    assert len(list((own_home / "heroes").iterdir())) == 1
    campaign, _ = choose("4k1")
    assert campaign.run.at_home
    assert [member.name for member in campaign.run.members] == [game.run.hero.name]


def test_plain_lines_offer_the_same_choices_by_key_or_name(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("77\nxyzzy\ncolony\nmagic\n"))
    with title_screen(ask_plainly) as game:
        assert (game.run.adventure.title, party(game)[0]) == ("The Colony", "magic user")
    shown = capsys.readouterr().out
    assert "  1. The Lamplighter: Level 1. " in shown
    assert "No choice has that number." in shown
    assert '"xyzzy" is not one of the choices.' in shown
    assert "\x1b" not in shown
