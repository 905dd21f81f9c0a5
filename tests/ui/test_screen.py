"""The full-screen game, played by its keys."""

import re

import pytest
from prompt_toolkit.output import ColorDepth

from rushlight import Game
from rushlight.narration.prose import Line
from rushlight.ui import stage
from rushlight.ui.screen import Screen
from rushlight.ui.story import Story
from rushlight.ui.wrapping import wrap
from tests.terminal import CTRL_D, DOWN, ENTER, F2, F3, PAGE_DOWN, PAGE_UP, TAB, UP, terminal

WIDE = (140, 40)
TORCH = {"gear": ["long sword", "torch", "flint and steel"]}
SAGA = "\n".join(f"Verse {number}." for number in range(1, 41))


def play(game, *moves, size=(80, 24)):
    with terminal(*size) as it:
        return it.play(Screen(game).app, *moves)


def prompt(screen):
    return screen.splitlines()[-2]


def test_status_bar_follows_the_hero_north(table):
    before, after = play(table(then=10), "north\r")
    assert re.fullmatch(r" Hall +│ HP 10/10 │ no flame │ AC 10 │ Slots 1/10 │ Turn 0", before.splitlines()[0])
    assert after.startswith(" Yard ")
    assert " > north\n Yard\n A bare yard." in after


def test_panel_is_folded_at_80_columns_until_f2(table):
    folded, unfolded, again = play(table(), F2, F2)
    assert "@" not in folded + again
    assert "[ @ ]" in unfolded
    assert "Ash      ■■■■■■■■   10/10 AC 10" in unfolded


def test_map_grows_as_rooms_are_seen(table):
    before, after = play(table(then=10), "north\r", size=WIDE)
    assert "?" in before
    assert "[Hall ]" in after
    assert "?" not in after


def test_map_command_draws(table):
    assert "[@ Hall]" in play(table(), "map\r")[-1]


def test_torch_burns_down(table):
    _, lit, half = play(table(then=10, hero=TORCH), "light torch\r", "wait 30 minutes\r", size=WIDE)
    # The gauge has 22 cells besides the flame.
    assert f"Light    {'━' * 22}♦   60 min" in lit
    assert f"Light    {'━' * 11}♦{'·' * 11}   30 min" in half


def test_a_light_spell_runs_down_as_a_torch_does(table):
    mage = {"class_": "magic user", "spells": ["light"]}
    _, lit, half = play(table(then=10, hero=mage), "cast light\r", "wait 30 minutes\r", size=WIDE)
    assert f"Light    {'━' * 22}♦   60 min" in lit
    assert f"Light    {'━' * 11}♦{'·' * 11}   30 min" in half


def test_dark_room_is_neither_named_nor_mapped(table):
    game = table(then=10, north={"lit": False, "monsters": [{"kind": "goblin", "alert": "asleep"}]})
    dark = play(game, "north\r", size=WIDE)[-1]
    assert dark.startswith(" Darkness ")
    assert "Lost in the dark" in dark
    assert "Yard" not in dark


@pytest.mark.parametrize(("size", "seen"), [(WIDE, r"g goblin +5 ft hurt"), ((80, 24), r"goblin 5 ft, hurt")])
def test_fight_shows_how_a_foe_looks_but_not_its_hp_nor_a_lurker(table, size, seen):
    # The hero wins initiative, hits for 3, and is missed.
    game = table(dice=[6, 15, 3], then=2, monsters=[{"kind": "goblin", "hp": 77}])
    game.do("attack goblin")
    lurker = game.run.make(type(game.run.foes[0]))
    vars(lurker).update(game.run.foes[0].written(), called="creeper", lurking=True)
    game.run.room.creatures += (lurker.id,)
    screen = play(game, size=size)[0]
    assert re.search(seen, screen)
    assert not re.search("77|74|creeper", screen)


def test_death_timer_does_not_show(table):
    game = table()
    screens = set()
    for rounds in (1, 4):
        game.run.hero.hp, game.run.hero.death_timer = 0, rounds
        screens.update(play(game, size=WIDE))
    (screen,) = screens
    assert "HP 0/10 dying" in screen


def test_long_reply_is_read_from_its_start(table):
    _, start, onward, back, end = play(table(text=SAGA), "look\r", ENTER, PAGE_UP, PAGE_DOWN * 5)
    assert start.splitlines()[1:4] == [" > look", " Hall", " Verse 1."]
    assert "More" in start
    assert onward.splitlines()[1] == " Verse 18."  # 21 rows, of which 2 stay in view
    assert back == start
    assert "Exits: north." in end
    assert "More" not in end


def test_tab_completes_verbs_and_goes_through_the_nouns_in_view(table):
    game = table(items=["lantern", "oil flask"], features={"loose brick": {"text": "Loose.", "hidden": True}})
    _, verb, first, second = play(game, f"exam{TAB}", f" l{TAB}", TAB)
    assert prompt(verb) == " > examine"
    assert {prompt(first), prompt(second)} == {" > examine long sword", " > examine lantern"}
    assert "brick" not in second


def test_history_goes_back_and_returns_to_the_draft(table):
    screens = play(table(), "look\rexits\rdra", UP, UP, DOWN + DOWN)
    assert list(map(prompt, screens[1:])) == [" > dra", " > exits", " > look", " > dra"]


def test_pasted_lines_are_played_in_turn(table):
    game = table(then=10)
    assert prompt(play(game, "\x1b[200~north\nsouth\nlo\x1b[201~")[-1]) == " > lo"
    assert game.state["turn"] == 2


def test_wheel_scrolls_only_once_asked_for(table):
    with terminal() as it:
        it.play(Screen(table()).app, "look\r")
        assert "\x1b[?1000h" not in it.written.getvalue()
        scrolled = it.play(Screen(table(text=SAGA)).app, "look\r" + F3, "\x1b[<65;5;5M")[-1]
    assert scrolled.splitlines()[1] == " Verse 2."


def test_resizing_to_any_size_and_back_leaves_the_same_screen(table):
    game = table(dice=None, companions=2, monsters=[{"kind": "goblin", "hp": 50, "count": 9}])
    sizes = [(100, 9), (56, 8), (30, 6), (10, 3), (2, 2), (1, 1), (1, 30), (200, 1)]
    screens = play(game, "attack first goblin\rlook at", *sizes, WIDE, size=WIDE)
    assert screens[-1] == screens[1]
    assert screens[4].startswith(" Hall ")


def test_control_characters_and_markup_stay_text(table):
    evil = "\x1b]0;owned\x07<b>{x}</b>\u202e"
    game = table(name=f"Hall{evil}", text=evil, hero={"name": f"Ash{evil}"})
    with terminal(*WIDE) as it:
        screen = it.play(Screen(game).app, "look\rmap\r")[-1]
    assert r"\x1b]0;owned\x07<b>{x}</b>\u202e" in screen
    assert not re.search("\x1b]|\x07|\u202e", it.written.getvalue())


def test_no_color_leaves_only_bold_and_the_like(table, monkeypatch):
    colors = re.compile(r"\x1b\[[\d;]*\b([349]\d)[;m]")
    for no_color in ("", "1"):
        monkeypatch.setenv("NO_COLOR", no_color)
        with terminal(*WIDE, ColorDepth.from_env()) as it:
            it.play(Screen(table()).app, "look\r")
        assert bool(colors.search(it.written.getvalue())) != bool(no_color)


@pytest.mark.parametrize("leaving", ["quit\r", CTRL_D, "\x03"])
def test_resuming_shows_the_last_of_the_story_and_its_history(tmp_path, leaving):
    with Game.new(seed=1, save=tmp_path / "run.rush") as game:
        assert len(play(game, f"note remember the milk\r{leaving}")) == 1
    with Game.resume(tmp_path / "run.rush") as game:
        screen = play(game, UP + UP, size=WIDE)[-1]
    assert screen.index("> note remember the milk") < screen.index("Resumed at turn 0")
    assert prompt(screen) == " > note remember the milk"


def test_typing_does_not_redraw_the_panel(table, monkeypatch):
    drawings = []
    monkeypatch.setattr(stage, "panel_rows", lambda *asked: drawings.append(asked) or [])
    play(table(), "l", "o", "o", "k", ENTER, size=WIDE)
    assert len(drawings) == 2


def test_only_the_paragraphs_in_view_are_wrapped():
    story = Story()
    for number in range(5000):
        story.tell([Line("text", f"Reply {number}.")], "wait")
    wrap.cache_clear()
    story.turn_page(-1)
    assert len(story.page()) == story.height
    assert wrap.cache_info().misses <= 2 * story.height


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        (Line("text", "one two three four five"), ("one two three four", "five")),
        (Line("row", "  XP  ten of twenty more"), ("  XP  ten of twenty", "      more")),
        (Line("row", "  veil  lvl 1  Hides the whole party."), ("  veil  lvl 1", "    Hides the whole", "    party.")),
        (Line("text", "x" * 25), ("x" * 20, "x" * 5)),
        (Line("text", "灯" * 12), ("灯" * 10, "灯" * 2)),
        (Line("map", "─" * 25), ("─" * 19 + "…",)),
    ],
)
def test_wrapping_at_twenty_columns(line, rows):
    assert wrap(line, 20) == rows
