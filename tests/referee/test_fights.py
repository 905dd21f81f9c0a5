import pytest

from rushlight.rules import conditions
from tests.fights import close, fight, foe, member, play, rolls, scene


def attackers(reply):
    return [roll["actor"] for roll in reply.rolls if roll["rule"] == "attack"]


@pytest.mark.parametrize(("die", "order"), [(4, ["Ash", "brute"]), (3, ["brute", "Ash", "brute"])])
def test_initiative_4_or_more_acts_before_the_foes_for_the_whole_fight(die, order):
    game = scene("brute")
    assert attackers(play(game, "attack brute", die, then=2)) == order
    assert attackers(play(game, "attack brute", 2, 2)) == ["Ash", "brute"]


def test_initiative_each_of_the_party_rolls():
    reply = play(scene(close("brute"), companions=2), "attack brute", 4, 3, 6, then=2)
    assert attackers(reply) == ["Ash", "Ilse", "brute", "Bram"]


def test_turn_a_quick_act_replaces_the_move_and_a_second_the_action():
    game = fight(close("brute"), items=["rope", "mirror"])
    start = game.state["clock"]
    play(game, "take rope")
    play(game, "take mirror", 2)
    assert game.state["clock"] == start + 1


def test_turn_a_refusal_costs_nothing():
    game = fight("brute")
    before = game.state
    for command in ("shoot brute", "search", "rest", "cast heal", "stabilize me"):
        assert play(game, command).status == "refused"
    assert game.state == before


def test_turn_the_dead_never_act():
    game = fight({"kind": "brute", "count": 2, "hp": 1})
    assert attackers(play(game, "attack first brute", 10, 1, 2)) == ["Ash", "second brute"]


def test_turn_a_foe_that_burns_to_death_on_its_own_turn_does_not_strike():
    game = fight({"kind": "brute", "hp": 2}, on={"dance": {"who": "foes", "grant": "burning"}})
    play(game, "dance")
    assert attackers(play(game, "wait", 2)) == []
    assert not game.state["in_combat"]


def test_turn_a_fight_that_cannot_be_won_is_handed_back():
    game = fight("dummy")
    assert "going nowhere" in play(game, "fight", then=2).text


@pytest.mark.parametrize(("faces", "struck"), [([11, 10], []), ([10, 10, 2], ["brute"])])
def test_flee_gets_away_either_way_but_losing_gives_those_close_a_parting_attack(faces, struck):
    foes = [close("brute", attitude="hostile"), {"kind": "goblin", "attitude": "hostile"}]
    game = scene(north={"monsters": foes})
    play(game, "north", 6)
    assert attackers(play(game, "flee", *faces)) == struck
    assert (game.state["room"], game.state["in_combat"]) == ("hall", False)


def test_flee_monsters_keep_their_wounds():
    game = fight("dummy")
    play(game, "attack", 10, 7)
    play(game, "flee north", 11, 10)
    play(game, "south", 6)
    assert (foe(game).hp, game.state["in_combat"]) == (33, True)


def test_companions_an_order_waits_for_their_turn():
    game = fight("dummy", "husk", companions=1)
    play(game, "bram, attack husk")
    play(game, "wait", 10, 3)
    assert (foe(game).hp, foe(game, 1).hp) == (40, 37)


def test_companions_an_order_that_starts_a_fight_is_kept_if_the_hero_is_quicker():
    game = scene("dummy", companions=1)
    play(game, "bram, throw spear at dummy", 6, 6)
    assert "Bram throws" in play(game, "wait", then=2).text


@pytest.mark.parametrize(("order", "attacks"), [("follow me", ["Bram"]), ("hang back", []), ("guard me", [])])
def test_companions_standing_orders_decide_whether_they_charge(order, attacks):
    game = fight("dummy", companions=1)
    play(game, f"bram, {order}")
    assert attackers(play(game, "wait", then=2)) == attacks


def test_companions_a_guard_fights_what_comes_at_the_hero():
    game = fight(close("dummy"), companions=1)
    play(game, "bram, guard me")
    assert attackers(play(game, "wait", then=2)) == ["Bram"]


@pytest.mark.parametrize(("order", "hp"), [("follow me", 8), ("save spells", 3)])
def test_companions_a_cleric_heals_the_badly_hurt_unless_saving_spells(order, hp):
    game = fight(close("dummy"), companions=2)
    game.run.hero.hp = 3
    play(game, f"ilse, {order}")
    play(game, "wait", then=3)
    assert member(game)["hp"] == hp


def test_companions_one_takes_a_dead_heros_place_in_the_middle_of_a_fight():
    game = fight(close("dummy"), companions=2, on={"dance": {"damage": 30}})
    assert "You carry on as Bram" in play(game, "dance", then=2).text
    assert attackers(play(game, "attack dummy", then=2)) == ["Bram", "Ilse"]
    assert [it["name"] for it in game.state["party"]] == ["Bram", "Ilse"]


def test_a_trigger_that_continues_into_a_refusal_is_taken_back_with_it():
    anvil = {"slots": 20, "on": {"take": {"say": "Alarm!", "spawn": "brute", "continue": True}}}
    game = scene(items="anvil", adventure={"items": {"anvil": anvil}})
    reply = play(game, "take anvil")
    assert (reply.status, "Alarm" in reply.text, game.run.room.monsters) == ("refused", False, [])


def test_triggers_that_loop_in_a_fight_are_stopped_and_play_goes_on():
    phoenix = {"hp": 1, "ac": 10, "move": 0, "on": {"death": {"spawn": "phoenix", "kill": "phoenix"}}}
    game = fight("phoenix", adventure={"monsters": {"phoenix": phoenix}})
    assert "loop" in play(game, "attack", 10, 1, then=2).text
    assert not game.state["in_combat"]
    assert rolls(play(game, "north"), "flee") == []


def test_initiative_a_fight_that_the_hero_picks_is_not_blamed_on_the_foe():
    text = play(scene("brute"), "attack brute", 6, then=2).text
    assert text.startswith("The brute sees what is coming, and fights back.")


def test_turn_an_order_that_takes_no_time_does_not_wait_for_the_companions_turn():
    game = fight("dummy", companions=2, quick=False, on={"dance": {"say": "The floor tilts."}})
    before = game.state
    assert "If anyone hears" in play(game, "ilse, pray").text
    assert game.state == before
    assert "next turn" in play(game, "ilse, dance").text


def test_companions_do_not_crow_over_a_beast_that_was_only_fed():
    for minutes in range(1, 10):  # whether they speak hangs on the clock
        game = scene({"kind": "wolf"}, companions=2, on={"sing": {"attitude": {"wolf": "hostile"}}}, items="ration")
        game.do(f"take ration. wait {minutes} minutes")
        play(game, "sing", 6, 1, 1)
        assert play(game, "throw ration", 20, 1).text.split("The fight is over.")[1].count('"') == 0


def test_morale_the_routed_are_healed_by_a_nights_rest_and_stay_beaten():
    game = fight(close("goblin", hp=6))
    play(game, "attack goblin", 15, 3, 2)  # hit, damage, morale
    assert "cowering, badly hurt" in play(game, "north").text
    play(game, "wait 7 hours")
    assert foe(game).hp == 3
    play(game, "wait 1 hour")
    assert (foe(game).hp, game.state["in_combat"]) == (6, False)
    assert "a goblin (keeping clear)" in game.do("look").text


def with_tips(game):
    game.do("tips on")
    return game


def test_the_fight_tip_is_kept_until_a_fight_waits_for_the_player():
    game = with_tips(scene(close("dummy", hp=1), close("brute")))
    assert "Tip" not in play(game, "attack dummy", 6, 15, 1).text
    assert "Tip: Type attack" in play(game, "attack brute", 6, then=2).text


def test_the_dying_tip_is_not_given_to_a_hero_who_is_up_again():
    game = with_tips(scene(on={"pray": {"do": [{"damage": "10"}, {"heal": "10"}]}, "sing": {"damage": "10"}}))
    assert "Tip" not in play(game, "pray", 4).text
    assert "Tip: You have a few rounds" in play(game, "sing", 4, then=2).text


def test_the_morale_tip_waits_for_a_monster_to_check():
    game = with_tips(fight(close("brute"), close("goblin", hp=6)))
    assert "Tip" not in play(game, "wait", 15, 5, 20, 2).text  # the brute hits, Ash holds firm, the goblin misses
    assert "Tip: Anyone at half HP" in play(game, "attack goblin", 15, 3, 20, 2, 2).text


def test_dying_the_last_words_are_the_epitaph_and_it_reads_as_a_place():
    game = scene(name="Under the Bridge", on={"sing": {"damage": "10"}})
    play(game, "sing", 2, 2)  # a timer of 2, and one failed rally
    text = play(game, "wait", 2).text
    assert "killed by misadventure under the Bridge." in text
    assert "goes by" not in text


def test_a_grip_ends_with_the_fight():
    game = fight(close("dummy", hp=1))
    conditions.grant(game.run.hero, "crushed", 3)
    play(game, "attack", 15, 3)  # hit, damage
    assert (game.state["in_combat"], game.run.hero.conditions, game.run.hero.hp) == (False, {}, 10)
