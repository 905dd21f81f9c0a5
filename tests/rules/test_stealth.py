import pytest

from tests.fights import member, play, rolls, scene


def guarded(alert="alert", kind="brute", dark=False, **keys):
    return scene(north={"lit": not dark, "monsters": {"kind": kind, "alert": alert, "attitude": "hostile"}}, **keys)


@pytest.mark.parametrize("alert", ["asleep", "distracted"])
def test_stealth_walking_in_on_the_inattentive_is_an_easy_check(alert):
    assert rolls(play(game := guarded(alert), "north", 9), "stealth") == [(9, 9)]
    assert not game.state["in_combat"]
    play(game := guarded(alert), "north", 8, 6)
    assert game.state["in_combat"]


def test_stealth_against_the_alert_is_a_roll_off_and_only_when_sneaking():
    assert "not noticed" in play(guarded(), "sneak north", 11, 10).text
    assert "attacks" in play(guarded(), "sneak north", 10, 10, 6).text
    assert rolls(play(guarded(), "north", 6), "stealth") == []


def test_stealth_the_worst_sneak_rolls_against_the_keenest_guard():
    guards = [{"kind": kind, "attitude": "hostile"} for kind in ("goblin", "wolf")]
    game = scene(north={"monsters": guards}, hero={"dex": 18}, companions=1)
    assert rolls(play(game, "sneak north", 12, 10), "stealth") == [(13, None), (12, None)]  # Bram's +1, the wolf's +2


@pytest.mark.parametrize(
    ("armor", "faces"), [("medium armor", [18, 9]), ("heavy armor", [18, 9]), ("mithral heavy armor", [9])]
)
def test_stealth_metal_armor_has_disadvantage_unless_it_is_mithral(armor, faces):
    assert rolls(play(guarded("asleep", hero={"gear": [armor]}), "north", *faces), "stealth") == [(9, 9)]


def test_stealth_a_light_in_a_dark_room_has_disadvantage():
    game = guarded("asleep", dark=True, hero={"gear": ["torch", "flint and steel"]})
    play(game, "light torch")
    assert rolls(play(game, "north", 18, 9), "stealth") == [(9, 9)]


def test_stealth_a_win_gives_a_free_round():
    game = guarded("asleep")
    play(game, "north", 9)
    reply = play(game, "attack brute", 1, 2, 2)  # slow, and still the first to strike
    assert "off guard" in reply.text
    assert [roll["actor"] for roll in reply.rolls if roll["rule"] == "attack"] == ["Ash", "brute"]
    assert "wakes" not in reply.text


def test_stealth_a_win_holds_for_taking_things_but_not_for_noise():
    game = scene(north={"items": "rope", "monsters": {"kind": "brute", "alert": "asleep", "attitude": "hostile"}})
    play(game, "north", 9)
    play(game, "take rope")
    assert "attacks" in play(game, "shout", 6).text


def test_stealth_a_greeting_to_an_unaware_foe_is_advice_and_takes_no_time():
    game = guarded("distracted")
    play(game, "north", 9)
    reply = play(game, "talk to brute")
    assert (reply.status, game.state["in_combat"]) == ("refused", False)
    assert "persuade" in reply.text


def test_stealth_a_spotted_lurker_has_no_ambush():
    game = guarded(kind="pale creeper")
    assert "You spot" in play(game, "north", 10, 10, 6).text


def test_stealth_a_pocket_is_picked_once():
    game = scene({"kind": "dummy", "carries": ["rope", "mirror"]})
    play(game, "steal rope from dummy", 10, 10)  # a thief has +1
    assert member(game)["items"]["rope"] == 1
    assert play(game, "steal mirror from dummy").status == "refused"


def test_stealth_a_caught_pickpocket_has_a_fight():
    game = scene({"kind": "dummy", "carries": "rope"})
    assert "attacks" in play(game, "steal from dummy", 9, 10, 6).text


def test_stealth_an_unseen_sleeper_is_not_given_away_by_a_refusal():
    hidden, empty = scene({"kind": "brute", "alert": "asleep", "attitude": "neutral"}, lit=False), scene(lit=False)
    hidden.run.room.monsters[0].attitude = "hostile"
    for command in ("fight", "attack", "attack brute", "talk", "wake", "odds"):
        assert play(hidden, command).text == play(empty, command).text
