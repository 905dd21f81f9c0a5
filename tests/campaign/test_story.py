"""Threats, patrons, memory and epilogues."""

import pytest

from rushlight import Game
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.verifying import first_difference
from tests.campaign.ford import gold, play


def flood(game):
    return game.state["campaign"]["threats"].get("flood")


def test_a_threat_loses_a_day_each_day_and_passes_each_stage_once(campaign):
    game = campaign()
    assert "cellars" not in play(game, "wait 2 days")
    assert flood(game) == 8
    assert play(game, "wait 1 day", "wait 1 day").count("The cellars fill.") == 1
    assert "Ford, 5 Frost\n  Flood  6 days  It rises." in play(game, "threats")


def test_the_days_spent_away_count_and_their_news_waits_for_the_homecoming(campaign):
    game = campaign("journey barrow", then=10)
    assert "cellars" not in play(game, "wait 2 days")
    assert flood(game) == 7
    assert "The cellars fill." in play(game, "go home")
    assert flood(game) == 6


def test_a_patron_pays_what_the_notice_promised_and_the_ending_changes_the_place(campaign):
    game = campaign()
    assert "The reeve pays 40 gp" in play(game, "journey")
    assert "Fetch the crown." in play(game, "journey barrow")
    assert "The bells ring." in play(game, "take crown")
    assert (gold(game), flood(game)) == (50 + 40, 10 - 2 + 5)
    assert "They say you fetched the crown." in play(game, "ask tull about news")


def test_nothing_is_paid_for_a_failure_or_a_retreat(campaign):
    game = campaign("journey barrow", "go home")
    assert (gold(game), flood(game)) == (50, 8)
    play(game, "journey barrow", "pray")
    assert (gold(game), flood(game)) == (50, 8 - 2 - 1)


def test_a_generated_job_is_the_one_on_the_notice_and_pays_by_its_level(campaign):
    game = campaign(level=3, hp=12)
    notice = play(game, "journey").splitlines()[5]
    play(game, "journey barrow", "go home", "journey wood")
    assert f"Level 3. {game.run.adventure.title}: " in notice
    assert "The reeve pays 30 gp" in notice


def test_the_rescued_settle_under_their_own_names(campaign):
    game = campaign("journey barrow")
    assert "Pip of Barrow settles." in play(game, "take crown")
    assert "Here: Pip." in play(game, "look")


def test_anyone_at_home_knows_what_became_of_a_name(campaign):
    game = campaign("hire bram", "journey barrow", "bram, dance", "go home")
    assert "that Bram was killed by misadventure in Mouth." in play(game, "ask tull about bram")


def test_the_dead_do_not_settle(campaign):
    game = campaign("journey barrow", then=20)
    play(game, "attack pip")
    while game.state["in_combat"]:
        game.do("attack pip")
    assert "settles" not in play(game, "take crown")


def test_a_spared_enemy_turns_up_after_the_next_expedition(campaign):
    game = campaign("journey barrow", "north", then=10)
    goblin = game.run.room.monsters[0]
    goblin.overcome = "surrendered"
    assert "turns up" not in play(game, "south", "take crown")
    assert "the goblin of Barrow turns up." in play(game, "journey wood", "go home")
    assert "turns up" not in play(game, "journey wood", "go home")


def test_a_rumour_is_true_and_is_told_once(campaign):
    game = campaign()
    assert "There is gold in the urn." in play(game, "listen in")
    assert game.do("listen in").status == "refused"
    assert "gold in the urn" in play(game, "journal")
    play(game, "journey barrow", "search urn")  # no roll could meet its target
    assert gold(game) == 57


def test_a_camp_offers_more_than_can_be_carried_and_what_is_left_is_gone(campaign):
    game = campaign("journey quarry", "take crown", gear=["torch"])
    assert game.state["room"] == "lay-by"
    assert game.do("buy rope").status == "refused"
    game.do("take 2 anvils")
    play(game, "go home")
    assert (game.state["room"], game.state["party"][0]["items"]["anvil"]) == ("gate", 1)
    assert game.state["party"][0]["xp"] == 10  # for the crown: a gift gives none
    assert not game.run.place("lay-by").items


def test_the_epilogue_tells_what_the_party_did_and_play_goes_on(campaign):
    game = campaign("hire bram", "journey barrow", "take crown", "sell crown", "build ferry", coins="300 gp", str=18)
    text = play(game, "build dyke")
    assert "Ash is thanked." in text
    assert "2 Frost  You fetched the crown." in text
    assert "Ford is saved" in text
    assert (game.state["outcome"], game.state["campaign"]["epilogue"]) == (None, "dry")
    assert "Epilogue" not in play(game, "wait 7 days", "wait 7 days", "journey wood")


def test_a_threat_that_runs_out_loses_the_base_and_undo_takes_that_back(campaign):
    game = campaign("wait 7 days", "wait 2 days")
    assert game.state["campaign"]["epilogue"] is None
    assert "The water wins." in play(game, "wait 1 day")
    play(game, "undo")
    assert game.state["campaign"] == {"day": 10, "threats": {"flood": 1}, "epilogue": None}


def test_all_of_it_is_saved_and_verifies(campaign, save):
    commands = ("journey", "listen in", "hire bram", "build ferry", "journey barrow", "sing", "new hero cleric")
    with campaign(*commands, "bury ash", "oracle who is it?", "journey quarry", "take crown", save=save) as game:
        state, record = game.state, game.do("journal all").text
    with Game.resume(save) as game:
        assert (game.state, game.do("journal all").text) == (state, record)
        play(game, "go home", "sell crown")
    with Game.resume(save) as game:
        assert "You buy a crown" in play(game, "buy crown")
    assert first_difference(read_chronicle(save)[0]) is None


@pytest.mark.parametrize("meanwhile", [["buy torch", "south"], ["sing", "goodbye"]])
def test_a_question_that_waits_outlasts_errands_and_other_talk(campaign, meanwhile):
    game = campaign("knock", *meanwhile)
    assert "waiting for your answer: (1) Feed him" in game.do("journey barrow").text
    assert "He eats." in play(game, "feed him", "journey barrow")


def test_a_question_that_is_walked_out_on_is_not_asked_again(campaign):
    assert "Feed him" not in play(campaign("knock"), "journey barrow anyway", "go home", "journey barrow")


def test_what_is_left_in_camp_is_named(campaign):
    assert "(You leave behind 2 anvils.)" in play(campaign("journey quarry", "take crown"), "go home")
