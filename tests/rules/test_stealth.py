import pytest

from tests.fights import DUMMY, caster, member, play, rolls, scene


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
    reply = play(game, "attack brute", 1, 2, 2, 2)  # slow, and still the first to strike, with two dice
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


def test_stealth_the_clumsiest_may_be_the_one_in_noisy_armor():
    game = guarded("asleep", hero={"dex": 18, "gear": ["medium armor"]}, companions=1)
    assert rolls(play(game, "north", 18, 9), "stealth") == [(12, 9)]  # +3 with disadvantage is worse than Bram's +1


def test_stealth_an_alert_guard_is_the_keenest_though_a_sleeper_is_wiser():
    guards = [{"kind": "wolf", "alert": "asleep", "attitude": "hostile"}, {"kind": "goblin", "attitude": "hostile"}]
    assert rolls(play(scene(north={"monsters": guards}), "sneak north", 11, 10), "stealth") == [(11, None), (10, None)]


def test_stealth_the_keenest_guard_is_the_wisest_and_not_the_biggest():
    guards = [{"kind": kind, "attitude": "hostile"} for kind in ("ogre", "goblin chief")]
    assert rolls(play(scene(north={"monsters": guards}), "sneak north", 13, 10), "stealth") == [(13, None), (12, None)]


@pytest.mark.parametrize(("dark", "command"), [(False, "light torch. north"), (True, "north")])
def test_stealth_a_light_in_a_lit_room_or_none_in_a_dark_one_is_no_hindrance(dark, command):
    game = guarded("asleep", dark=dark, hero={"gear": ["torch", "flint and steel"]})
    assert rolls(play(game, command, 9), "stealth") == [(9, 9)]


def test_stealth_whoever_holds_a_spell_in_focus_cannot_take_10():
    game = guarded("asleep", hero=caster("vigil"))
    play(game, "cast vigil", 20)
    assert rolls(play(game, "sneak north carefully", 14), "stealth") == [(14, 9)]


def stalked(dark=False, **keys):
    lurker = DUMMY | {"tags": "lurker", "bonuses": {"dex": 3}}
    adventure = {"monsters": {"lurker": lurker}, "conditions": {"watchful": {"skills": {"spot": 2}}}}
    return guarded(
        kind="lurker",
        dark=dark,
        adventure=adventure,
        on={"pray": {"grant": {"condition": "watchful", "for": "1 hour"}}},
        **keys,
    )


def test_stealth_a_lurkers_dex_is_rolled_against_the_partys_best_watch():
    reply = play(stalked(companions=2), "north", 10, 11, then=6)
    assert rolls(reply, "stealth") == [(13, None), (13, None)]  # Ilse's +2
    assert rolls(play(stalked(), "pray. north", 10, 11, 6), "stealth") == [(13, None), (13, None)]


def test_stealth_the_watch_has_disadvantage_in_the_dark_so_one_who_sees_there_keeps_it():
    assert rolls(play(stalked(dark=True), "north", 10, 18, 13, 6), "stealth") == [(13, None), (13, None)]
    game = stalked(dark=True, hero={"culture": "stone"}, companions=2)
    assert rolls(play(game, "north", 10, 13, then=6), "stealth") == [(13, None), (13, None)]


@pytest.mark.parametrize(("die", "shown"), [(15, [(15, 15)]), (14, [])])
def test_stealth_the_check_to_see_through_a_disguise_shows_only_if_it_works(die, shown):
    mimic = {"monsters": {"mimic": DUMMY | {"disguise": {"name": "chest", "dc": 15}}}}
    game = scene(north={"monsters": {"kind": "mimic", "attitude": "neutral"}}, adventure=mimic)
    assert rolls(play(game, "north", die), "monsters") == shown


@pytest.mark.parametrize(("commands", "rolled"), [("hide", 2), ("hide. shout", 0), ("hide. north. south", 0)])
def test_stealth_hiding_lasts_until_you_make_a_noise_or_move(commands, rolled):
    game = scene(on={"pray": {"spawn": {"kind": "dummy", "attitude": "hostile"}}})
    play(game, commands)
    assert len(rolls(play(game, "pray", then=6), "stealth")) == rolled


def test_stealth_a_light_is_no_hindrance_with_that_rule_off(rules_without):
    game = guarded("asleep", dark=True, hero={"gear": ["torch", "flint and steel"]}, rules=rules_without("light"))
    assert rolls(play(game, "light torch. north", 9), "stealth") == [(9, 9)]
