"""The start and the end of a fight."""

from tests.fights import DUMMY, close, fight, member, play, rolls, scene
from tests.table import house_rules

PEACE = {"pray": {"attitude": {"dummy": "neutral", "brute": "neutral"}}}


def test_initiative_is_a_d6_against_4():
    assert rolls(play(scene("dummy"), "attack dummy", then=9), "initiative") == [(6, 4)]


def test_initiative_a_fight_does_not_show_up_a_thing_in_disguise():
    game = scene("dummy", {"kind": "troll", "alert": "asleep"})
    assert "troll" not in play(game, "attack dummy", 6, 2).text + play(game, "look").text


def test_a_rage_ends_with_the_fight_and_comes_again_in_the_next():
    game = fight("dummy", "brute", hero={"class_": "barbarian"}, on=PEACE)
    play(game, "rage. pray")
    assert (game.state["in_combat"], member(game)["conditions"]) == (False, [])
    play(game, "sing", 6)
    assert play(game, "rage").status == "done"


def test_a_new_fight_starts_out_of_cover_and_from_the_same_place():
    game = fight({"kind": "dummy", "distance": 100}, close("brute"), cover="the pews", on=PEACE)
    play(game, "hide. pray", then=2)
    play(game, "sing", 6)
    assert rolls(play(game, "wait", 2), "attack") == [(2, 10)]
    assert "50 ft off" in play(game, "attack dummy", then=2).text


def test_the_morale_check_at_half_hp_comes_again_in_a_new_fight():
    game = fight("dummy", close("brute"), on=PEACE, hero={"hp": 20})
    assert rolls(play(game, "wait", 15, 10, 15), "morale") == [(15, 15)]
    play(game, "pray")
    play(game, "sing", 6)
    assert rolls(play(game, "wait", 15, 1, 15), "morale") == [(15, 15)]


def test_a_power_that_ended_one_fight_may_open_the_next():
    game = fight(
        "giant spider",
        on={"pray": {"attitude": {"giant spider": "neutral"}}},
        adventure={"monsters": {"giant spider": DUMMY | {"spells": "web"}}},
        rules=house_rules("intent"),
    )
    assert rolls(play(game, "wait", 2, 15), "save") == [(15, 14)]
    play(game, "pray")
    play(game, "sing", 6)
    assert rolls(play(game, "wait", 2, 15), "save") == [(15, 14)]
