"""Companions' wants and loyalty, burials, and new heroes."""

import pytest

from tests.campaign.ford import gold, play


def names(game):
    return [member["name"] for member in game.state["party"]]


def test_a_companion_has_a_past_and_a_want_which_is_met_once(campaign):
    game = campaign()
    assert "wants a ferry" in play(game, "hire")
    assert "A ferryman." in play(game, "hire bram", "sheet bram")
    assert play(game, "build ferry", "wait").count("Bram is glad.") == 1
    assert game.state["party"][1]["conditions"] == ["devoted"]
    assert "devoted  has had their wish" in play(game, "party")
    assert "Doreen." in play(game, "ask bram about the ferry")


def test_one_who_falls_off_the_ladder_leaves_for_good_with_only_their_own_gear(campaign):
    game = campaign("hire bram", "give torch to bram")
    assert "Bram is now sullen." in play(game, "feast")
    assert "leaves for good" in play(game, "feast")
    assert names(game) == ["Ash"]
    assert "Bram" not in play(game, "hire")
    assert [item.kind for item in game.run.room.contents] == ["torch"]


def test_a_burial_at_home_costs_money_ends_any_hope_of_raising_and_is_noticed(campaign):
    game = campaign("hire bram", "hire ilse", "journey barrow", "ilse, dance", "go home", coins="200 gp", str=18)
    play(game, "bury ilse")
    assert (gold(game), game.state["party"][1]["conditions"]) == (200 - 4 - 5, ["devoted"])
    assert "is buried" in game.do("raise ilse").text
    assert "at rest already" in game.do("bury ilse").text


def test_all_the_dead_can_be_buried_at_once(campaign):
    game = campaign("hire bram", "hire ilse", "journey barrow", "ilse, dance", "bram, dance", "go home", "bury all")
    assert gold(game) == 50 - 4 - 10


def test_a_cairn_in_the_dungeon_costs_half_an_hour_and_needs_the_body(campaign):
    game = campaign("hire bram", "journey barrow", "bram, dance", "north", then=10)
    assert "lies in Mouth" in game.do("bury bram").text
    play(game, "south")
    clock = game.state["clock"]
    play(game, "bury bram")
    assert (game.state["clock"] - clock, gold(game)) == (300, 48)


def test_when_everyone_is_dead_a_new_hero_carries_the_campaign_on(campaign):
    game = campaign("deposit 40 gp", "journey barrow", level=3, hp=12)
    assert "new hero" in play(game, "sing")
    assert game.state["outcome"] == "dead"
    play(game, "new hero cleric called Mab")
    hero = game.state["party"][0]
    assert (hero["name"], hero["class"], hero["level"], game.run.bank) == ("Mab", "cleric", 2, 4000)
    assert (game.state["outcome"], game.state["campaign"]["day"]) == (None, 1 + 1 + 1 + 2)
    assert "lying where they fell" in game.do("raise ash").text
    assert "10 gold pieces" in play(game, "journey barrow anyway")


def test_the_dead_are_told_how_to_carry_on(campaign):
    assert "Type new hero" in campaign("journey barrow", "sing").do("north").text


def test_a_new_hero_takes_the_lead_back_from_a_companion(campaign):
    game = campaign("hire bram", "journey barrow", "dance")
    assert "when you are home" in game.do("new hero").text
    play(game, "take rations", "go home", "new hero called Mab")
    assert names(game) == ["Mab", "Bram"]


def test_retiring_is_asked_about_and_hands_on_the_same_gear_and_no_more(campaign):
    game = campaign(str=10)
    gear = game.state["party"][0]["items"]
    assert game.do("retire").status == "question"
    play(game, "no")
    assert names(game) == ["Ash"]
    game.do("new hero thief called Mab")
    play(game, "yes")
    assert (names(game), game.state["party"][0]["items"], gold(game)) == (["Mab"], gear, 50)


@pytest.mark.parametrize("words", ["juggler", "called " + "x" * 61])
def test_a_new_hero_who_cannot_be_is_refused(campaign, words):
    assert campaign().do(f"new hero {words}").status == "refused"


def test_outside_a_campaign_there_is_no_successor(table):
    assert "only in a campaign" in table().do("new hero").text


def test_one_who_joined_in_a_dungeon_leaves_their_greeting_there(campaign):
    game = campaign("journey barrow", "shout")
    assert "Get me out of here." in play(game, "talk to pip")
    play(game, "go home")
    assert play(game, "talk to pip") == "Pip talks of old times in Barrow."


def test_one_with_no_want_of_their_own_is_dealt_another(campaign):
    assert "wants a dyke" in play(campaign("hire ilse"), "party")


def test_a_companion_who_is_asked_about_the_dead_grieves(campaign):
    game = campaign("hire bram", "hire ilse", "journey barrow", "bram, dance", "go home")
    grief = game.run.rules.file.recruits[1].voice["grief"]
    assert play(game, "ask ilse about bram").removeprefix("Ilse: ") in grief


def test_a_new_level_names_the_spells_that_it_opens(campaign):
    game = campaign("journey barrow", "take crown", class_="cleric")
    second = [name for name, it in game.run.rules.spells.items() if (it.kind, it.level) == ("prayer", 2)]
    told = next(it for it in play(game, "level up").splitlines() if it.startswith("You can now prepare"))
    assert [name in told for name in second] == [True] * max(1, len(second))


def test_a_hero_who_is_sent_away_is_not_replaced_by_one_with_a_fresh_purse(campaign):
    game = campaign("hire bram", "become bram", "dismiss ash", "new hero")
    assert (game.run.hero.voice, [*game.run.hero.contents]) == (-1, [])


def test_a_new_hero_does_not_win_by_arriving_where_the_last_one_meant_to_come_out(campaign):
    game = campaign("journey barrow", "north", "jump", "new hero", then=10)
    assert "You are out." not in play(game, "journey barrow anyway", "look", "north")
    assert "You are out." in play(game, "south")


def test_one_who_is_asked_about_their_want_tells_it(campaign):
    assert play(campaign("hire ilse"), "ask ilse about the dyke").strip() == "Ilse still wants a dyke."
