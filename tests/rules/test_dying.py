import pytest

from tests.fights import caster, fight, member, play, rolls, scene


def pit(damage, **keys):
    """Singing does the hero this damage, and a round passes."""
    return scene(on={"sing": {"damage": damage}}, **keys)


def felled(hp, timer=4, **keys):
    """Bram lies dying at this HP."""
    game = scene(companions=1, **keys)
    bram = game.run.members[1]
    bram.hp, bram.death_timer = hp, timer
    return game


@pytest.mark.parametrize(("con", "die", "turns"), [(10, 3, 3), (15, 3, 5), (3, 1, 1)])
def test_dying_the_timer_is_a_d4_plus_con_and_at_least_1(con, die, turns):
    game = pit(10, hero={"con": con})
    play(game, "sing", die, 2)
    for _ in range(turns - 1):
        assert game.state["outcome"] is None
        play(game, "wait 1 round", 2)
    assert game.state["outcome"] == "dead"


def test_dying_the_timer_shows_nowhere():
    seen = []
    for die in (3, 4):
        game = pit(10)
        replies = [play(game, "sing", die, 2), *map(game.do, ["why", "stats", "odds", "x me", "party", "north"])]
        seen.append(([(it.text, it.rolls) for it in replies], game.state))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("die", "hp", "conditions"), [(18, 1, ["dazed"]), (17, -2, ["dying", "unconscious"])])
def test_dying_a_cha_check_at_18_plus_the_hp_below_zero_wakes_you_dazed(die, hp, conditions):
    game = pit(12, hero={"cha": 15})
    assert rolls(play(game, "sing", 4, die), "dying") == [(die + 2, 20)]
    assert (member(game)["hp"], member(game)["conditions"]) == (hp, conditions)


def test_dying_the_check_comes_before_the_last_tick_and_dazed_is_minus_2_until_a_rest():
    game = scene("dummy", on={"sing": {"damage": 10}})
    play(game, "sing", 1, 18)
    assert rolls(play(game, "attack dummy", 6, 15, 11, 15), "attack") == [(9, 10)]  # initiative, morale, hit, morale


@pytest.mark.parametrize(("damage", "faces", "outcome"), [(20, [4, 2], None), (21, [], "dead")])
def test_dying_further_below_zero_than_con_is_death(damage, faces, outcome):
    game = pit(damage)
    play(game, "sing", *faces)
    assert game.state["outcome"] == outcome


def test_dying_is_death_at_0_under_nights():
    assert "Here lies Ash" in play(pit(10, rules="nights"), "sing").text


def test_dying_is_slower_under_gentle():
    game = pit(15, rules="gentle")
    play(game, "sing", 1, 2)
    play(game, "wait 1 round", 2)
    play(game, "wait 1 round", 2)
    assert game.state["outcome"] is None
    play(game, "wait 1 round", 2)
    assert game.state["outcome"] == "dead"


def test_dying_foes_go_back_to_their_business_when_nobody_stands():
    game = fight("brute")
    assert "loses interest" in play(game, "wait", 15, 10, 4).text
    assert not game.state["in_combat"]
    assert "only wait" in play(game, "attack brute").text
    assert "come round" in play(game, "wait", 18).text


def test_dying_wait_passes_the_turn_of_a_hero_who_is_down():
    game = fight("dummy", companions=1, on={"dance": {"damage": 12}})
    play(game, "dance", 4)
    play(game, "wait", 2, 2)  # Bram's first aid, and the hero's rally
    reply = play(game, "wait", 16, 2)
    assert (rolls(reply, "stabilize"), rolls(reply, "dying")) == ([(17, 17)], [(2, 20)])
    assert member(game)["conditions"] == ["stable", "unconscious"]


@pytest.mark.parametrize(("die", "state"), [(17, "stable"), (16, "dying")])
def test_stabilize_is_an_int_check_at_15_plus_the_hp_below_zero(die, state):
    game = felled(-3, hero={"int": 11})
    assert rolls(play(game, "stabilize bram", die, then=2), "stabilize") == [(die + 1, 18)]
    assert (member(game, 1)["hp"], member(game, 1)["conditions"]) == (-3, [state, "unconscious"])


def test_stabilize_the_stable_wake_dazed_after_an_hour():
    game = felled(-3)
    play(game, "stabilize bram", 18)
    play(game, "wait 598 rounds")
    assert member(game, 1)["hp"] == -3
    play(game, "wait 1 round")
    assert (member(game, 1)["hp"], member(game, 1)["conditions"]) == (1, ["dazed"])


def test_stabilize_the_stable_keep_trying_to_wake():
    game = felled(0)
    assert "Bram comes round" in play(game, "stabilize bram", 15, 18).text


def test_stabilize_is_easier_under_gentle():
    assert rolls(play(felled(-3, rules="gentle"), "stabilize bram", 13), "stabilize") == [(13, 13)]


def test_stabilize_failed_helpers_share_one_sentence():
    game = pit(13, companions=2, hero={"class_": "cleric"})
    reply = play(game, "sing", 4, then=2)
    assert reply.text.count("bleeding goes on") == 1
    assert "Bram and Odo work on you" in reply.text


@pytest.mark.parametrize(("die", "hp", "conditions"), [(2, 0, ["stable", "unconscious"]), (3, 1, [])])
def test_dying_healing_counts_up_from_below_zero(die, hp, conditions):
    game = felled(-4, hero=caster("heal"))
    play(game, "cast heal on bram", die, then=2)
    assert (member(game, 1)["hp"], member(game, 1)["conditions"]) == (hp, conditions)


def test_dying_fight_only_waits_when_nobody_stands():
    game = fight("brute")
    play(game, "wait", 15, 10, 4)
    assert "off guard" not in play(game, "fight", 2).text


def test_stabilize_a_companions_prayer_comes_before_first_aid():
    reply = play(pit(10, companions=2), "sing", 4, 4)
    assert ("Ilse casts heal on you" in reply.text, rolls(reply, "stabilize")) == (True, [])


def test_dying_the_stable_with_cha_enough_for_a_natural_20_keep_trying():
    game = pit(14, hero={"cha": 15}, companions=1)  # 4 below zero, so the target is 22
    play(game, "sing", 4, 18, 2)  # the timer, Bram's first aid, and a first try
    assert rolls(play(game, "wait 1 round", 20), "dying") == [(22, 22)]
    assert member(game)["hp"] == 1


def test_dying_whoever_has_come_round_is_not_woken_again_an_hour_later():
    game = felled(0, on={"pray": {"who": "party", "heal": 5}})
    play(game, "stabilize bram", 15, 18)
    play(game, "pray. wait 61 minutes")
    assert member(game, 1)["hp"] == 6


def test_dying_whoever_is_healed_awake_is_not_woken_again_an_hour_later():
    game = felled(-3, on={"pray": {"who": "party", "heal": 8}})
    play(game, "pray. wait 61 minutes")
    assert (member(game, 1)["hp"], member(game, 1)["conditions"]) == (5, [])


def test_dying_a_fresh_wound_starts_the_timer_again_and_the_hour_no_longer_wakes_them():
    game = felled(-3, hero={"hp": 100}, on={"pray": {"who": "party", "damage": 1}})
    play(game, "stabilize bram", 18)
    play(game, "wait 597 rounds")
    play(game, "pray", 4, 2)
    play(game, "wait 1 round", 2)
    assert (member(game, 1)["hp"], member(game, 1)["conditions"]) == (-4, ["dying", "unconscious"])


def test_dying_the_stable_who_are_killed_do_not_wake():
    game = felled(-3, hero={"hp": 100}, on={"pray": {"who": "party", "damage": 20}})
    play(game, "stabilize bram", 18)
    assert "Bram is dead" in play(game, "pray").text
    assert "Bram" not in play(game, "wait 2 hours").text


def test_dying_the_lead_passes_to_the_first_who_still_stands():
    game = scene(hero={"class_": "cleric"}, companions=2, on={"sing": {"damage": 99}, "pray": {"damage": 11}})
    play(game, "bram, pray", 4, then=1)
    assert "You carry on as Odo" in play(game, "sing", then=1).text


def test_dying_healing_stops_at_full_hp():
    game = pit(2, hero=caster("heal"))
    play(game, "sing")
    play(game, "cast heal", 6)
    assert member(game)["hp"] == 10


def test_stabilize_may_be_taken_at_10_and_is_not_then_told_as_a_failure():
    game = felled(
        0,
        hero={"int": 18},
        on={"pray": {"grant": "deft"}},
        adventure={"conditions": {"deft": {"skills": {"stabilize": 2}}}},
    )
    reply = play(game, "pray. stabilize bram carefully", then=2)
    assert rolls(reply, "stabilize") == [(15, 15)]
    assert ("stable" in member(game, 1)["conditions"], "bleeding goes on" in reply.text) == (True, False)


def test_dying_the_raised_are_among_the_fallen_no_longer():
    game = scene(hero=caster("raise dead", "raise dead", level=10), companions=1, on={"sing": {"damage": 99}})
    play(game, "bram, sing")
    play(game, "cast raise dead")
    assert play(game, "become bram").status == "refused"  # which is allowed while anyone lies dead
    assert play(game, "cast raise dead").status == "refused"


def test_dying_1_hp_is_still_standing():
    game = pit(9)
    play(game, "sing", 15)  # morale
    assert (member(game)["hp"], member(game)["conditions"]) == (1, [])


def test_dying_no_damage_is_no_wound():
    game = scene(on={"sing": {"damage": 5}, "pray": {"damage": 0}})
    play(game, "sing", 15)  # morale
    assert play(game, "pray").rolls == []


def test_dying_whoever_falls_again_after_coming_round_has_a_new_timer():
    game = pit(10)
    play(game, "sing", 4, 18)
    play(game, "sing", 2, 2)
    assert game.state["outcome"] is None
    play(game, "wait 1 round", 2)
    assert game.state["outcome"] == "dead"
