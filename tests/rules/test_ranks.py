"""Whom a blow was aimed at shows in its target: the plain hero has AC 10, Bram 12 and Ilse 14."""

import pytest

from tests.fights import BRUTE, DUMMY, KINDS, close, fight, foe, member, play, rolls, scene

MAGE = {"class_": "magic user"}
SLINGER = MAGE | {"gear": ["sling", "bullets"]}
WARRIOR = {"class_": "warrior"}
MORE_KINDS = {
    "monsters": KINDS | {"bat": BRUTE | {"flies": 30}, "skulker": DUMMY | {"tags": ["fearless", "keeps back"]}}
}


def brutes(count=1, distance=5, **keys):
    return {"kind": "brute", "count": count, "distance": distance} | keys


def aimed_at(reply, kind="brute"):
    """The AC that each of their blows was rolled against."""
    return [it["target"] for it in reply.rolls if it["rule"] == "attack" and it["actor"].endswith(kind)]


def strikers(reply):
    return [it["actor"] for it in reply.rolls if it["rule"] == "attack"]


def test_by_default_a_magic_user_marches_behind_those_who_fight():
    reply = play(scene(hero=MAGE, companions=2), "marching order")
    assert reply.text == "Marching order: Bram and Ilse in front, then you in the rear."


def test_by_default_one_with_a_bow_in_hand_marches_in_the_rear():
    game = scene(hero={"gear": ["shortbow", "arrows"]}, companions=1)
    assert "Bram in front, then you in the rear" in play(game, "marching order").text


def test_the_first_two_named_go_in_front_and_the_others_behind():
    game = scene(companions=3)
    assert "Odo and Ilse in front, then you and Bram in the rear" in play(game, "formation odo ilse me bram").text


def test_a_marching_order_of_strangers_is_refused():
    assert play(scene(companions=1), "marching order fred").status == "refused"


def test_one_of_the_party_can_be_sent_to_either_end():
    game = scene(companions=2)
    assert "Ilse, you and Bram in front" in play(game, "ilse, take the lead").text
    assert "Ilse and Bram in front, then you in the rear" in play(game, "go last").text


@pytest.mark.parametrize(("order", "hp"), [("marching order", [10, 5]), ("take the lead", [7, 8])])
def test_whoever_goes_first_meets_a_trap_in_the_floor(order, hp):
    game = scene(hero=MAGE, companions=1, north={"trap": {"damage": 3}})
    play(game, order)
    play(game, "north", 2)
    assert [it["hp"] for it in game.state["party"]] == hp


def test_the_rear_is_out_of_reach_while_the_front_holds():
    game = fight(brutes(2, 15), hero=MAGE, companions=1)
    assert aimed_at(play(game, "wait", then=2)) == [12, 12]


def test_a_third_foe_goes_round_a_front_of_one():
    game = fight(brutes(3, 15), hero=MAGE, companions=1, quick=False)
    assert aimed_at(play(game, "wait", then=2)) == [12, 12, 10]


def test_a_front_of_two_holds_off_four():
    game = fight(brutes(4, 15), hero=MAGE, companions=2, quick=False)
    targets = aimed_at(play(game, "wait", then=2))
    assert len(targets) == 4
    assert 10 not in targets


def test_a_flier_passes_over_the_front():
    game = fight({"kind": "bat", "distance": 15}, hero=MAGE, companions=1, quick=False, adventure=MORE_KINDS)
    assert aimed_at(play(game, "wait", then=2), "bat") == [10]


def test_not_even_a_flier_gets_by_in_a_narrow_place():
    bat = {"kind": "bat", "distance": 15}
    game = fight(bat, hero=MAGE, companions=1, quick=False, adventure=MORE_KINDS, space="narrow")
    assert aimed_at(play(game, "wait", then=2), "bat") == [12]


def test_the_rear_is_in_reach_once_the_front_has_fallen():
    game = fight(brutes(), hero=MAGE, companions=1)
    play(game, "wait", 2, 15, 8, then=2)  # Bram misses, and is hit for all his 8 HP
    assert aimed_at(play(game, "wait", then=2)) == [10]


def test_one_who_is_left_behind_a_foe_does_not_keep_it_from_the_rear():
    game = fight(brutes(distance=10), hero=MAGE, companions=1, quick=False)
    game.run.members[1].position, game.run.members[1].orders = 60, "hang back"
    assert aimed_at(play(game, "wait", then=2)) == [10]


def test_the_foes_have_a_rear_too_which_only_a_shot_reaches():
    hero = WARRIOR | {"gear": ["long sword", "dagger"]}
    game = fight(close("dummy"), close("skulker"), hero=hero, adventure=MORE_KINDS)
    assert "behind the others" in play(game, "attack skulker").text
    play(game, "throw dagger at skulker", 15, 15, 3)  # with a foe close, so at disadvantage
    assert foe(game, 1).hp == 37


def test_the_third_to_strike_at_one_foe_has_advantage():
    game = fight(close("dummy"), companions=2)
    assert rolls(play(game, "attack", 2, 2, 3, 7, then=1), "attack") == [(2, 10), (5, 10), (8, 10)]


@pytest.mark.parametrize("place", [{"space": "narrow"}, {"name": "Low Tunnel"}])
def test_only_two_of_each_side_fight_in_a_narrow_place(place):
    game = fight(brutes(4), companions=3, **place)
    assert strikers(play(game, "attack", then=2)) == ["Ash", "Bram", "first brute", "second brute"]


def test_an_author_can_say_that_a_tunnel_is_not_narrow():
    game = fight(brutes(4), name="Low Tunnel", space="open")
    assert len(aimed_at(play(game, "wait", then=2))) == 4


def test_stepping_back_in_a_narrow_place_makes_room_for_the_next():
    game = fight(close("dummy"), companions=2, space="narrow")
    play(game, "step back")
    assert strikers(play(game, "wait", then=2)) == ["Bram", "Ilse"]
    assert "no room in the front rank" in play(game, "attack").text


def test_holding_the_door_lets_only_two_foes_strike():
    game = fight(brutes(4, 15), companions=1)
    play(game, "hold the door")
    assert len(aimed_at(play(game, "wait", then=2))) == 2


def test_the_door_can_be_held_before_the_fight_begins():
    game = scene(brutes(4, 15), on={"sing": {"attitude": {"brute": "hostile"}}})
    play(game, "hold the door")
    play(game, "sing", 6)
    assert len(aimed_at(play(game, "wait", then=2))) == 2


def test_nobody_leaves_the_doorway_unless_the_player_advances():
    game = fight({"kind": "dummy", "distance": 20}, companions=1)
    play(game, "hold the door")
    assert play(game, "attack").status == "refused"
    assert "dummy at 30 ft" in play(game, "wait", then=1).text  # the doorway is 10 ft back
    assert "You leave the doorway" in play(game, "advance").text


def test_open_ground_has_no_doorway_to_hold():
    assert play(fight(brutes(2, 15), space="open"), "hold the door").status == "refused"


def test_falling_back_from_melee_is_free_on_a_won_roll_off():
    game = fight(brutes(3))
    reply = play(game, "fall back", 15, 5)
    assert "fall back to the doorway" in reply.text
    assert aimed_at(reply) == []
    assert len(aimed_at(play(game, "wait", then=2))) == 2


def test_falling_back_too_late_gives_each_close_foe_a_blow():
    game = fight(brutes(2), brutes(1, 30))
    reply = play(game, "fall back", 5, 15, 2, 2)
    assert aimed_at(reply) == [10, 10]
    assert "Doorway: you 10." in reply.text


def test_a_companion_told_to_fall_back_goes_to_the_rear():
    game = fight(close("dummy"), companions=1)
    play(game, "bram, fall back")
    assert "Front: you 10. Rear: Bram 8." in play(game, "wait", then=2).text


def test_a_guard_takes_the_blow_that_was_meant_for_their_ward():
    game = fight(brutes(), companions=1)
    play(game, "bram, guard me")
    reply = play(game, "wait", 2, 1, 15, 3)  # Bram misses; the brute picks the hero, and hits for 3
    assert "Bram steps in front of you" in reply.text
    assert (member(game)["hp"], member(game, 1)["hp"]) == (10, 5)


def test_all_on_one_foe_turns_every_blow_on_it():
    game = fight(close("dummy"), close("husk"), companions=1)
    play(game, "all on husk")
    play(game, "attack", 15, 3, 15, 4, then=1)
    assert (foe(game).hp, foe(game, 1).hp) == (40, 33)


@pytest.mark.parametrize(
    "order", ["hold the door", "fall back", "bram, guard me", "all on brute", "bram, go last", "marching order bram"]
)
def test_an_order_costs_no_turn(order):
    game = fight(brutes(1, 15), companions=1)
    clock = game.state["clock"]
    assert play(game, order).status == "done"  # and with no dice loaded, nobody has struck
    assert game.state["clock"] == clock


def test_fight_keeps_a_magic_user_behind_the_front():
    game = fight(close("dummy", hp=3), hero=MAGE, companions=1)
    assert strikers(play(game, "fight", 2, 15, 3)) == ["Bram", "Bram"]


def test_fight_has_a_magic_user_shoot_from_the_rear():
    game = fight(close("dummy", hp=3), hero=SLINGER, companions=1)
    assert "Your shot strikes the dummy for 3" in play(game, "fight", 15, 3).text


def test_fight_asks_a_lone_magic_user_rather_than_walk_into_melee():
    game = fight({"kind": "dummy", "distance": 20}, hero=MAGE)
    text = play(game, "fight").text
    assert "will not take you into melee" in text
    assert "dummy at 20 ft" in text


def test_a_magic_user_who_says_attack_does_go_into_melee():
    game = fight({"kind": "dummy", "distance": 20}, hero=MAGE)
    assert "dummy close" in play(game, "attack", 2).text


def test_a_turns_move_may_come_after_its_attack():
    game = fight(close("dummy"))
    assert "dummy at 30 ft" in play(game, "attack and step back", 15, 3).text  # 5 ft, and a move of 25
    assert foe(game).hp == 37


def test_one_who_moved_to_attack_cannot_also_step_back():
    text = play(fight({"kind": "dummy", "distance": 20}), "attack and step back", 2).text
    assert "no move left" in text
    assert "dummy close" in text


def test_a_won_sneak_ends_in_the_sneaks_own_blow_with_advantage():
    game = scene(companions=1, north={"monsters": brutes(1, 60, alert="asleep", hp=4)})
    play(game, "sneak north", 15)
    reply = play(game, "attack brute", 1, 6, 3, 15, 4)  # Bram is the quicker, and 60 ft is more than a move
    assert strikers(reply) == ["Ash"]
    assert not game.state["in_combat"]


def test_ranks_when_off_there_is_no_rear_no_narrow_place_and_no_marching_order(rules_without):
    game = fight(brutes(4), hero=MAGE, companions=1, space="narrow", rules=rules_without("ranks"))
    assert play(game, "marching order").status == "refused"
    assert aimed_at(play(game, "wait", then=1)) == [10, 10, 10, 10]


@pytest.mark.parametrize("names", ["ilse, me, bram", "ilse, me and bram", "ilse me bram", "Ilse and me, Bram"])
def test_a_marching_order_is_read_however_its_names_are_joined(names):
    reply = play(scene(companions=2), f"marching order {names}")
    assert reply.text == "Marching order: Ilse and you in front, then Bram in the rear."


@pytest.mark.parametrize("command", ["guard ilse", "protect ilse", "defend ilse", "bram, guard ilse"])
def test_a_companion_can_be_guarded_at_no_cost_of_a_turn(command):
    game = fight(brutes(), companions=2)
    assert "will stay by Ilse" in play(game, command).text


def test_a_trap_on_a_door_meets_the_first_in_the_marching_order():
    game = scene(hero=MAGE, companions=1, exits={"north": {"to": "yard", "door": "door", "trap": {"damage": 3}}})
    play(game, "north", then=2)
    assert [it["max_hp"] - it["hp"] for it in game.state["party"]] == [0, 3]


def test_fight_braces_in_the_doorway_while_the_foe_is_still_coming():
    game = fight(brutes(distance=70))
    play(game, "hold the door")
    assert "You brace." in play(game, "fight", then=2).text


def left_behind():
    """Bram has run 25 ft to the dummy, and the hero has stood still."""
    game = fight("dummy", companions=1)
    return game, play(game, "wait", then=2)


def test_the_field_says_how_far_back_the_hero_is():
    assert "Rear: you 10 (25 ft back). Foes: dummy close." in left_behind()[1].text


def test_a_hero_who_is_to_guard_someone_goes_to_them():
    assert "back)" not in play(left_behind()[0], "guard bram").text


def test_a_guard_is_told_of_once_in_a_round():
    game = fight(close("brute", count=2), companions=1)
    play(game, "bram, guard me")
    assert play(game, "wait", then=1).text.count("Bram steps in front of you.") == 1


def test_a_companions_stunt_that_fails_says_whose_it_was():
    game = fight(close("dummy"), companions=1)
    play(game, "bram, trip dummy")
    assert "Bram tries to trip the dummy. The dummy steps over it." in play(game, "wait", 2, 19, then=2).text


def test_two_who_change_places_in_a_fight_do_so_at_once():
    game = fight(close("dummy"), companions=2, space="narrow")
    assert "Narrows: Bram 8, Ilse 7. Rear: you 10." in play(game, "ilse, swap places with me").text
    assert game.state["clock"] == 1


def test_a_guard_who_steps_up_in_a_narrow_place_puts_their_ward_behind():
    game = fight(brutes(), companions=2, space="narrow")
    play(game, "ilse, guard me")
    reply = play(game, "wait", then=1)  # everyone misses, and the brute picks the hero
    assert "Narrows: Bram 8, Ilse 7 (guarding you). Rear: you 10." in reply.text


def test_a_guard_who_is_sent_to_the_rear_guards_no_longer():
    game = fight(close("dummy"), companions=1)
    assert "guarding" not in play(game, "bram, guard me. bram, take the rear").lines[-1].text


def test_those_left_out_of_a_full_front_rank_go_behind_it():
    assert "Bram and Ilse in front, then you in the rear" in play(scene(companions=2), "march bram, ilse").text


def test_a_hero_is_told_why_an_attack_came_to_a_walk():
    game = fight({"kind": "dummy", "distance": 45})
    assert "You close on the dummy, which takes the rest of your turn." in play(game, "attack").text


def test_an_order_to_strike_one_who_has_since_died_lapses_unremarked():
    game = fight(close("rat"), close("dummy"), companions=1, adventure={"monsters": KINDS | {"rat": DUMMY | {"hp": 1}}})
    play(game, "bram, attack rat")
    reply = play(game, "attack rat", 19, 4, then=2)
    assert strikers(reply)[1:] == ["Bram"]
    assert "past hurting" not in reply.text


def test_an_order_that_is_too_far_off_stands_until_it_is_done():
    game = fight({"kind": "dummy", "distance": 45}, companions=1)
    play(game, "bram, trip dummy")
    assert "Bram closes on the dummy." in play(game, "wait", then=2).text
    assert rolls(play(game, "wait", then=2), "stunt")


def test_a_companion_who_has_just_made_cover_stays_behind_it():
    game = fight("dummy", companions=1, features={"table": "Oak, and heavy."})
    play(game, "bram, flip the table over for cover")
    assert "Bram 8 (in cover)" in play(game, "wait", then=15).text


def test_an_order_lapses_for_one_who_cannot_move():
    game = fight("dummy", companions=1, on={"pray": {"who": "party", "grant": "held"}})
    play(game, "bram, trip dummy")
    assert "Bram can't get any nearer" in play(game, "pray. wait", then=2).text
    assert not game.run.members[1].bidden
