"""The referee shows its working, and answers questions that cost no time and no dice."""

import pytest

from tests.parser.scene import crypt

GOBLIN = {"kind": "goblin", "hp": 6}


QUESTIONS = """i, sheet, party, slots, spells, time, exits, map, journal, note x, why, help, rules light, hint,
roll 3d6, oracle is it locked?, seed, brief, odds pick lock, odds attack orc, x altar, look"""


@pytest.mark.parametrize("typed", QUESTIONS.split(","))
def test_time_a_question_changes_nothing_in_the_world(typed):
    game = crypt()
    before = game.run.ledger.snapshot()
    assert game.do(typed).status == "done"
    assert game.run.ledger.snapshot() == before


def test_why_gives_the_die_each_modifier_the_target_and_the_rule(table):
    game = table(hero={"str": 16, "class": "warrior"}, monsters=[GOBLIN], dice=[6, 8, 6])
    game.do("attack goblin")
    game.do("i")
    explained = "Ash's attack: d20 shows 8, Str +2, warrior +1, total 11, against AC 11: a hit. (rules attack)"
    assert explained in game.do("why").text


def test_hints_get_plainer_and_follow_the_puzzle(table):
    hints = [{"if": "not visited yard", "steps": ["Try outside.", "Go north."]}, "You are there."]
    game = table(adventure={"hints": hints})
    assert [game.do("hint").lines[0].text for _ in range(3)] == ["Try outside.", "Go north.", "Go north."]
    game.do("n")
    assert game.do("hint").lines[0].text == "You are there."


def test_the_journal_keeps_clues_and_notes_and_undo_takes_back_only_the_clues(table):
    game = table(north={"on": {"enter": {"clue": "The yard was swept."}}})
    for typed in ("n", "note Who swept it?"):
        game.do(typed)
    assert game.do("journal").text.split("\n")[1::2] == ["  - The yard was swept.", "  - Who swept it?"]
    game.do("undo")
    assert game.do("journal").text == "Your notes\n  - Who swept it?"


def test_a_tip_appears_once(table):
    game = table(dice=[2, 2])
    game.do("tips on")
    assert ["Tip:" in game.do("search").text for _ in range(2)] == [True, False]


def test_brief_leaves_out_a_known_room_until_it_is_looked_at(table):
    game = table()
    assert ["A bare" in game.do(typed).text for typed in ("brief", "n", "s", "look")] == [False, True, False, True]


def test_the_oracle_leans_as_it_is_told(table):
    game = table()
    yeses = {lean: sum(game.do(f"oracle {lean}").text[0] == "Y" for _ in range(200)) for lean in ("unlikely", "likely")}
    assert 30 < yeses["unlikely"] < 70  # a quarter
    assert 130 < yeses["likely"] < 170  # three quarters


@pytest.mark.parametrize(
    ("topic", "word"), [("", "explore"), ("fighting", "flee"), ("sneak", "unseen"), ("morale", "half")]
)
def test_help_finds_a_page_a_verb_or_a_rule(table, topic, word):
    assert word in table().do(f"help {topic}").text


def test_roll_refuses_more_dice_than_the_limit(table):
    assert "1,000 dice" in table().do("roll 1001d6").text
