import pytest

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
