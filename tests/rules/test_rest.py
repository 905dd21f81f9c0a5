"""Rest, hunger and cold."""

import pytest

from tests.fights import caster, member, play, rolls, scene
from tests.table import load

WOUND = {"pray": {"damage": 4}}


def hero(game):
    return game.state["party"][0]


def test_rest_takes_eight_hours_and_a_ration_and_restores_all_hp(table):
    game = table(hero={"gear": ["3 rations"]}, on=WOUND)
    game.do("pray")
    game.do("rest")
    assert (game.state["clock"], hero(game)["hp"], hero(game)["items"]) == (1 + 4800, 10, {"ration": 2})


@pytest.mark.parametrize(("gear", "command"), [([], "rest"), (["ration"], "rest 7 hours")])
def test_rest_without_a_ration_or_cut_short_heals_nothing(table, gear, command):
    game = table(hero={"gear": gear}, on=WOUND)
    game.do("pray")
    game.do(command)
    assert hero(game)["hp"] == 6


def test_rest_over_the_days_end_eats_one_ration_and_not_two(table):
    game = table(hero={"gear": ["3 rations"]})
    game.do("wait 20 hours. rest")
    assert hero(game)["items"] == {"ration": 2}


def test_rest_counts_a_ration_eaten_just_before_it_but_only_once(table):
    game = table(hero={"gear": ["ration"]}, on=WOUND)
    game.do("pray")
    game.do("eat ration. rest")
    assert hero(game)["hp"] == 10
    game.do("pray")
    game.do("rest")
    assert hero(game)["hp"] == 6


def test_rest_does_not_eat_a_thing_with_effects_of_its_own(table):
    cake = {"items": {"cake": {"like": "ration", "eat": {"damage": 1}}}}
    game = table(items="cake", adventure=cake)
    game.do("take cake. rest")
    assert "cake" in hero(game)["items"]


def test_rest_begins_a_new_day_for_spells_only_once_in_24_hours(table):
    game = table(hero={"class": "magic user", "spells": ["light"], "gear": ["6 rations"]})
    ready = []
    for _ in range(4):
        game.do("cast light")
        game.do("rest")
        ready.append(hero(game)["spells"])
    assert ready == [["light"], [], [], ["light"]]


def test_rest_spares_the_torch_and_lights_it_again(table):
    game = table(lit=False, hero={"gear": ["torch", "flint and steel", "ration"]})
    game.do("light torch. rest")
    assert (game.state["clock"], game.state["light"]) == (4801, 600)


def test_rest_that_is_broken_can_be_taken_up_again(table):
    alarm = {"timers": {"drip": {"after": "3 hours", "running": True, "do": {"damage": 1}}}}
    game = table(hero={"gear": ["ration"]}, adventure=alarm)
    assert "broken after 3 hours" in game.do("rest").text
    game.do("rest")
    assert (game.state["clock"], hero(game)["hp"]) == (4800, 10)


def test_rest_is_refused_with_an_enemy_near(table):
    game = table(dice=[20], north={"monsters": {"kind": "orc", "attitude": "hostile", "alert": "asleep"}})
    game.do("north")
    assert game.do("rest").status == "refused"


@pytest.mark.parametrize(("dice", "left"), [([13, 3], 7), ([14], 10)])
def test_hardship_a_day_without_food_is_a_con_save_or_a_d4(table, dice, left):
    game = table()
    game.do("wait 23 hours")
    load(game, *dice).do("wait 1 hour")
    assert hero(game)["hp"] == left


def test_hardship_a_ration_is_eaten_each_day_if_there_is_one(table):
    game = table(hero={"gear": ["3 rations"]})
    game.do("wait 2 days")
    assert hero(game)["items"] == {"ration": 1}


def test_hardship_each_hour_of_cold_without_furs_is_a_save(table):
    game = table(cold=True)
    game.do("wait 59 minutes")
    assert "2 HP to cold" in load(game, 13, 2).do("wait 1 minute").text


def test_hardship_furs_keep_out_the_cold(table):
    assert not table(cold=True, hero={"gear": ["furs"]}).do("wait 5 hours").rolls


def test_hardship_is_off_in_the_gentle_rules(table):
    assert not table(cold=True, rules="gentle").do("wait 2 days").rolls


def test_rest_each_eats_their_own_ration_first():
    game = scene(hero={"gear": ["5 rations"]}, companions=1)
    play(game, "give 2 rations to bram. rest")
    assert [it["items"]["ration"] for it in game.state["party"]] == [2, 1]


@pytest.mark.parametrize(("waited", "left"), [(599, 1), (600, 0)])
def test_rest_counts_a_ration_eaten_up_to_an_hour_before_it(waited, left):
    game = scene(hero={"gear": ["2 rations"]})
    play(game, f"eat ration. wait {waited} rounds. rest")  # eating takes a round
    assert member(game)["items"].get("ration", 0) == left


def test_rest_a_new_day_lets_spells_be_prepared_afresh():
    game = scene(hero=caster("light", gear=["3 rations"]))
    play(game, "cast light")
    assert "new day" in play(game, "rest").text
    play(game, "prepare acid spray")
    assert "acid spray" in member(game)["spells"]
    assert "new day" not in play(game, "rest").text


def test_rest_a_new_day_can_begin_24_hours_to_the_round_after_the_last():
    game = scene(hero=caster("light", gear=["3 rations"]))
    play(game, "rest. cast light. wait 9599 rounds. rest")
    assert member(game)["spells"] == ["light"]


def test_hardship_each_eats_a_day_after_their_own_last_meal():
    game = scene(hero={"gear": ["6 rations"]}, companions=1)
    play(game, "wait 12 hours. eat ration")
    left = []
    for _ in range(3):
        play(game, "wait 12 hours")
        left.append(member(game)["items"]["ration"])
    assert left == [4, 3, 2]  # Bram, Ash, and Bram again


def test_hardship_the_saves_for_cold_come_a_whole_hour_apart():
    game = scene(cold=True)
    assert rolls(play(game, "wait 1199 rounds", 14), "hardship") == [(14, 14)]
    assert rolls(play(game, "wait", 14), "hardship") == [(14, 14)]


def test_hardship_is_what_the_epitaph_blames():
    assert "killed by cold" in play(scene(cold=True, hero={"hp": 1}, rules="nights"), "wait 1 hour", 2, 4).text
