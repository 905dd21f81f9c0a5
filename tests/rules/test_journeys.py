"""What a journey needs and costs, and what coming home settles."""

import pytest

from rushlight import Game
from tests.fights import member, play, rolls, scene
from tests.table import hero_sheet, load

FORD = """
title: Ford
base:
  expeditions:
    barrow: {adventure: barrow.yaml, days: 0}
    copse: {adventure: barrow.yaml, days: 0, terrain: forest}
    hill: {adventure: barrow.yaml, days: 1}
    dunes: {adventure: barrow.yaml, days: 2, terrain: desert}
    waste: {adventure: barrow.yaml, days: 5, terrain: desert}
    peak: {adventure: barrow.yaml, days: 1, terrain: cold}
people:
  Tull: {shop: yes}
monsters:
  butt: {hp: 40, move: 0, attitude: neutral}
rooms:
  gate: {lit: yes, people: Tull, monsters: butt, offers: [journeys, bank, hiring]}
"""
BARROW = """
title: Barrow
people:
  Moll: {buys: yes}
conditions:
  itchy: {attacks: -1}
items:
  thorn: {damage: 1, hit: {grant: itchy}}
rooms:
  mouth: {lit: yes, items: [30 gp, 2 gems, thorn], people: Moll, on: {sing: {damage: 99}, dance: {damage: 11}}}
"""
LIGHT = ["torch", "flint and steel"]


@pytest.fixture
def ford(tmp_path, rules_without):
    (tmp_path / "barrow.yaml").write_text(BARROW, "utf-8")
    (tmp_path / "ford.yaml").write_text(FORD, "utf-8")

    def begin(*gear, companions=0, off=None, **hero):
        sheet, rules = hero_sheet(gear=gear, **hero), rules_without(off) if off else "gorgana"
        game = Game.new(tmp_path / "ford.yaml", seed=1, hero=sheet, companions=companions, rules=rules)
        game.do("tips off")
        return load(game)

    return begin


@pytest.mark.parametrize(
    ("gear", "off", "status"),
    [(["lantern"], None, "refused"), (["lantern", "oil flask"], None, "done"), ([], "light", "done")],
)
def test_journey_a_lantern_counts_as_a_light_only_with_oil(ford, gear, off, status):
    assert play(ford("2 rations", *gear, off=off), "journey hill").status == status


@pytest.mark.parametrize("where", ["dunes", "peak"])
def test_journey_needs_no_food_water_or_furs_with_hardship_off(ford, where):
    assert play(ford(*LIGHT, off="hardship"), f"journey {where}").status == "done"


def test_journey_nobody_gets_lost_on_the_way_to_somewhere_close_by(ford):
    game = ford(*LIGHT)
    play(game, "journey copse")
    assert (game.state["room"], game.state["clock"]) == ("mouth", 0)


def test_journey_the_desert_born_drink_every_third_day(ford):
    game = ford("6 rations", "flask", culture="desert")
    assert rolls(play(game, "journey waste anyway"), "hardship") == []  # they drink on the third of five


def test_journey_each_drinks_from_their_own_flask_first(ford):
    game = ford("8 rations", "5 flasks", *LIGHT, companions=1, str=18)
    play(game, "give 2 flasks to bram. journey dunes anyway")
    assert play(game, "inventory").text.count("2 empty flasks") == 2


def test_journey_the_frost_born_give_up_their_furs_to_one_who_needs_them(ford):
    game = ford("4 rations", "furs", *LIGHT, culture="frost", companions=1)
    assert play(game, "journey peak").status == "done"
    assert ("furs" in member(game)["items"], "furs" in member(game, 1)["items"]) == (False, True)


def test_journey_furs_that_are_needed_are_not_spare(ford):
    assert "Buy furs," in play(ford("4 rations", "furs", *LIGHT, companions=1), "journey peak").text


def test_journey_what_nobody_can_carry_is_lost_with_the_dead_of_the_road(ford):
    game = ford("10 torches", companions=1, hp=900)
    assert "Bram is dead" in play(game, "journey waste anyway", then=4).text
    assert member(game)["items"] == {"torch": 10}
    assert "spear" not in play(game, "go home. look", then=20).text


def test_a_dead_recruits_gear_may_be_kept_but_not_sold(ford):
    game = ford("mirror", *LIGHT, companions=1)
    play(game, "give mirror to bram. journey barrow. bram, sing")
    play(game, "take spear and mirror. go home")
    assert (play(game, "sell spear").status, play(game, "sell mirror").status) == ("refused", "done")


@pytest.mark.parametrize(("off", "left"), [(None, 1), ("ammo", 2)])
def test_ammo_each_bow_has_a_lot_in_use_on_coming_home_unless_the_rule_is_off(ford, off, left):
    game = ford("shortbow", "sling", "2 arrows", "2 bullets", *LIGHT, off=off)
    play(game, "journey barrow. go home")
    assert [member(game)["items"][lot] for lot in ("arrows", "bullets")] == [left, left]


def test_xp_treasure_that_was_brought_home_once_is_worth_no_more_after_another_trip(ford):
    game = ford(*LIGHT)
    play(game, "journey barrow. take gems and 20 gp. go home")
    assert member(game)["xp"] == 4
    play(game, "journey barrow. take gold. go home")
    assert member(game)["xp"] == 5
    play(game, "journey barrow. sell gems. go home")
    assert member(game)["xp"] == 5


def test_coins_that_do_not_fit_are_added_to_the_bank_at_home_and_left_on_the_floor_abroad(ford):
    game = ford("9 torches", "3 gems", coins="100 gp")
    play(game, "deposit 5 gp. sell gem")
    assert "10 gp banked, and 100 gp in hand" in play(game, "bank").text
    assert "gold" not in play(game, "look").text
    assert "left here" in play(game, "journey barrow. sell gem").text


def test_a_kept_hero_has_their_own_gear_and_all_the_partys_money(ford, own_home):
    game = ford("dagger", "mace", "3 rations", "2 torches", "1 iron spike", coins="50 gp", companions=1, xp=7, hp=6)
    play(game, "wield mace. deposit 20 gp. give 5 gp to bram. bram, give spear to ash. keep")
    kept = Game.new("colony", seed=1, hero=next(own_home.rglob("ash.yaml")), companions=0)
    assert member(kept)["items"] == {"mace": 1, "dagger": 1, "ration": 3, "torch": 2, "iron spike": 1}
    assert "Holding: a mace" in kept.do("inventory").text
    assert "25 gp banked, and 25 gp in hand" in kept.do("bank").text
    assert (member(kept)["xp"], member(kept)["max_hp"]) == (7, 6)


def test_a_kept_companion_has_their_own_gear_and_none_of_the_bank(ford, own_home):
    game = ford(coins="50 gp", companions=1)
    play(game, "deposit 20 gp. give 5 gp to bram. bram, keep")
    kept = Game.new("colony", seed=1, hero=next(own_home.rglob("bram.yaml")), companions=0)
    assert (member(kept)["items"], member(kept)["coins"]) == ({"spear": 1, "light armor": 1}, 500)
    assert "have 0 gp banked" in kept.do("bank").text


def test_journey_a_nights_rest_on_the_road_heals_the_stable_for_good(ford):
    game = ford("4 rations", *LIGHT, companions=1)
    play(game, "journey hill. bram, dance", 4, 2)
    play(game, "stabilize bram", 18)
    play(game, "go home")
    assert (member(game, 1)["hp"], member(game, 1)["conditions"]) == (8, [])


def test_a_weapon_brings_its_own_adventures_condition_home(ford):
    game = ford(*LIGHT)
    play(game, "journey barrow. take thorn. wield thorn. go home")
    assert "is itchy" in play(game, "attack butt", 6, 15).text


def test_a_kept_hero_leaves_behind_the_hp_that_the_rules_added(own_home):
    play(scene(hero={"hp": 6}, rules="gentle"), "keep")
    assert "hp: 6" in next(own_home.rglob("ash.yaml")).read_text("utf-8")
