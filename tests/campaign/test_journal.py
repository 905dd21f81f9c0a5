"""The dated journal, the oracle and the player's tables."""

from collections import Counter

import pytest

from rushlight import ContentError, Game
from rushlight.loading import load_ruleset
from tests.campaign.ford import play


def test_the_journal_keeps_every_expedition_with_its_dates(campaign):
    game = campaign("journey barrow", "go home", "journey barrow", "take crown")
    assert play(game, "journal all").splitlines() == [
        "Barrow",
        "  1 Frost  Ash set out, for The reeve.",
        "  3 Frost  Turned back, and came home.",
        "Barrow",
        "  3 Frost  Ash set out, for The reeve.",
        "  4 Frost  We fetched the crown.",
        "  5 Frost  Came home.",
        "  5 Frost  Brought home 100 gp of treasure: a crown.",
        "  5 Frost  The reeve paid 40 gp.",
    ]


def test_it_is_exported_as_markdown_in_which_the_player_s_words_stay_text(campaign, own_home):
    game = campaign("journey barrow", "oracle is <b>it</b> [here](x)?", "note # *not* a heading", "take crown")
    play(game, "export journal saga")
    page = (own_home / "transcripts" / "saga.md").read_text("utf-8")
    assert page.startswith("# Ford: a journal\n\n## Barrow\n\n- **1 Frost.** Ash set out, for The reeve.\n")
    assert r"Is \<b\>it\</b\> \[here\](x)? " in page
    assert page.endswith("## Notes\n\n- \\# \\*not\\* a heading\n")
    assert "already" in game.do("export journal saga").text


def test_an_open_question_gets_a_prompt_and_any_other_a_yes_or_a_no(table):
    game = table()
    who, whether = game.do("oracle who has the key?"), game.do("oracle has he the key?")
    assert "oracle who" in who.lines[1].text
    assert "<" not in who.text
    assert whether.text.startswith(("Yes", "No"))
    assert f"Who has the key? {who.lines[0].text}" in game.do("journal").text
    assert (game.state["turn"], game.run.dice.faces) == (0, [])


def test_an_answer_outlasts_undo(table):
    game = table()
    answer = play(game, "north", "oracle where is it?").splitlines()[-2]
    assert answer in play(game, "undo", "journal")


def with_tables(tmp_path, tables):
    (path := tmp_path / "house.yaml").write_text(f"extends: gorgana\ntables:\n{tables}", "utf-8")
    return path


@pytest.mark.parametrize(
    "written",
    [
        "  My Omens: [Rain, Rain, Rain, Crows]",
        "  my omens: [{text: Rain, weight: 3}, Crows]",
        "  my omens: {1-3: Rain, 4: Crows}",
        "  my omens:\n    dice: d8\n    1–6: Rain\n    7 to 8: <birds>\n  birds: crows",
    ],
)
def test_a_player_s_own_table_is_rolled_by_its_odds(tmp_path, written):
    game = Game.new(rules=with_tables(tmp_path, written), seed=1)
    rolled = Counter(game.do("roll on my omens").lines[0].text for _ in range(200))
    assert {*rolled} == {"Rain", "Crows"}
    assert 130 <= rolled["Rain"] <= 170


def test_a_table_of_the_same_name_replaces_ours_whole(tmp_path):
    game = Game.new(rules=with_tables(tmp_path, "  weather: {1: Fog, 2: Fog}"), seed=1)
    assert game.do("roll on the weather table").lines[0].text == "Fog"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("  x: {1: a, 3: b}", "there is no row for 2 on"),
        ("  x: {1-2: a, 2-3: b}", "two rows are for 2"),
        ("  x: {dice: d2, rows: [a, b, c]}", "can never give"),
        ("  x: [a <y>]", 'there is none called "y"'),
        ("  x: {dice: 1000d1000, rows: [a]}", "up to 10,000 results"),
    ],
)
def test_a_faulty_table_is_an_error_with_its_place(tmp_path, written, message):
    with pytest.raises(ContentError) as error:
        load_ruleset(with_tables(tmp_path, written))
    assert [it.place.line for it in error.value.problems if message in it.message] == [3]


def test_tables_that_lead_to_each_other_for_ever_are_stopped(tmp_path):
    assert "limit of 50" in Game.new(rules=with_tables(tmp_path, "  x: <x> <x>")).do("roll on x").text


def test_an_unknown_table_lists_those_that_there_are(table):
    assert "weather" in table().do("roll on wether").text


def test_tables_in_the_player_s_folder_are_there_for_a_game_that_has_begun(tmp_path, own_home):
    game = Game.new(rules=with_tables(tmp_path, "  weather: Fog"))
    own_home.mkdir(exist_ok=True)
    for row in ("Crows", "Rooks"):
        (own_home / "tables.yaml").write_text(f"extends: gorgana\ntables: {{birds: {row}}}", "utf-8")
        assert [game.do(f"roll on {name}").lines[0].text for name in ("birds", "weather")] == [row, "Fog"]
    (own_home / "tables.yaml").write_text("extends: gorgana\ntables: {birds: <bees>}", "utf-8")
    assert game.do("roll on birds").text.startswith("tables.yaml:2:")
