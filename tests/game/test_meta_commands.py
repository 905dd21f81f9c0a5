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


def test_odds_of_a_lock_are_exact(table):
    game = table(hero={"dex": 16}, exits={"north": {"to": "yard", "pick": "hard"}})
    # Dex +2 and thief +1 need a 12 or more: 9 faces of 20.
    assert game.do("odds pick lock").text == "45% (Dex +2, thief +1, against 15)."
    assert game.do("odds pick lock carefully").text.startswith("0%")
    assert game.do("odds pick lock thoroughly").text.startswith("100%")


def test_odds_count_advantage(table):
    game = table(hero={"gear": ["crowbar"]}, exits={"north": {"to": "yard", "force": 11}})
    assert game.do("odds force door").text.startswith("75%")  # 1 - 1/2 * 1/2


def test_odds_of_an_attack_give_the_chance_and_the_usual_damage(table):
    assert table(monsters=[GOBLIN]).do("odds attack goblin").text.startswith("50% to hit, for 1d8 (usually 4.5)")


def test_odds_of_a_sneak_are_for_guards_in_general_until_they_are_met(table):
    guarded, empty = table(north={"monsters": "orc"}), table()
    # An easy check needs 9 or more; a roll-off between equals is won in 190 ways of 400.
    expected = "60% past the asleep or distracted, and 47.5% past an ordinary alert guard (Ash: Dex +0)."
    assert guarded.do("odds sneak north").text == empty.do("odds sneak north").text == expected


def test_odds_in_a_fight_show_both_sides(table):
    game = table(monsters=[GOBLIN], dice=[6], then=2)
    game.do("attack goblin")
    ours, theirs = game.do("odds").text.split("\n")[1:]
    assert ours.split() == ["Ash", "on", "goblin", "50%", "to", "hit,", "for", "1d8", "(usually", "4.5)"]
    assert theirs.split() == ["Goblin's", "sword", "on", "Ash", "55%", "to", "hit,", "for", "d6", "(usually", "3.5)"]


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


@pytest.mark.parametrize(
    ("typed", "odds"),
    [
        ("odds climb", "45%"),  # 12 or more
        ("odds persuade goblin", "47.5%"),  # a roll-off between equals
        ("odds bribe goblin", "66%"),  # +4 wins in 264 ways of 400
        ("odds steal from goblin", "52.5%"),  # a thief's +1 wins in 210
        ("odds throw dagger at goblin", "50%"),
        ("odds pull lever", "30%"),  # 15 or more
        ("odds drop dagger", "As far as you know, that needs no roll."),
    ],
)
def test_odds_of_other_rolls(table, typed, odds):
    game = table(
        hero={"gear": ["dagger"], "coins": "5 gp"},
        monsters=[GOBLIN],
        exits={"up": {"to": "yard", "climb": "normal"}},
        features={"lever": {"on": {"pull": {"check": {"attribute": "str", "dc": "hard"}}}}},
    )
    assert game.do(typed).text.startswith(odds)


def test_odds_in_a_fight_count_a_shield_that_this_round_has_used_up(table):
    hero = {"gear": ["long sword", "shield"]}
    game = table(hero=hero, monsters=[GOBLIN | {"count": 3}, {"kind": "bandit"}], dice=[1], then=2)
    game.do("attack goblin")
    game.run.hero.attackers = ("one", "another")
    assert "45% to hit" in game.do("odds").text.split("\n")[2]  # 12 or more, and not 10
