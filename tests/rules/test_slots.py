"""Slots and coins: what fits, what is free, and what gets lost."""

import pytest

from rushlight.loading import load_ruleset
from rushlight.rules.slots import slots_for_gear
from tests.fights import member, play, scene
from tests.table import load

GOBLIN = {"kind": "goblin", "attitude": "hostile"}
PEDLAR = {"people": {"pedlar": {"shop": True}}}


def hero(game):
    return game.state["party"][0]


@pytest.mark.parametrize(("strength", "limit"), [(3, 10), (10, 10), (11, 11), (18, 18)])
def test_slots_are_the_greater_of_strength_and_ten(table, strength, limit):
    assert hero(table(hero={"str": strength}))["slots_max"] == limit


def test_slots_taking_too_much_is_refused_with_the_shortfall_and_takes_no_time(table):
    game = table(hero={"gear": ["9 torches"]}, items=["heavy armor"])
    reply = game.do("take armor")
    assert reply.status == "refused"
    assert "2 more slots" in reply.text  # 9 + 3 of 10
    assert (game.state["clock"], hero(game)["items"]) == (0, {"torch": 9})


@pytest.mark.parametrize(("inside", "counted"), [(4, 4), (5, 4), (9, 8), (10, 8), (15, 12), (16, 13), (20, 17)])
def test_slots_the_fifth_tenth_and_fifteenth_in_a_pack_are_free(table, inside, counted):
    assert hero(table(hero={"str": 18, "gear": ["backpack", f"{inside} torches"]}))["slots_used"] == counted


def test_slots_what_is_held_or_worn_is_outside_the_pack(table):
    game = table(hero={"gear": ["backpack", "dagger", "4 torches"]})
    assert hero(game)["slots_used"] == 5
    game.do("sheathe dagger")
    assert hero(game)["slots_used"] == 4


def test_slots_a_pack_takes_one_unless_it_is_worn_and_only_one_is_worn(table):
    game = table(hero={"gear": ["2 backpacks"]})
    assert hero(game)["slots_used"] == 1
    game.do("take off backpack")
    assert hero(game)["slots_used"] == 2


def test_slots_a_pack_that_is_needed_cannot_be_taken_off(table):
    game = table(hero={"gear": ["backpack", "12 torches"]})
    assert "3 more slots" in game.do("take off backpack").text  # 12 and the pack itself, of 10
    assert hero(game)["slots_used"] == 10


def test_slots_dropping_a_full_pack_spills_what_no_longer_fits(table):
    game = table(hero={"gear": ["backpack", "12 torches"]})
    game.do("drop backpack")
    assert hero(game)["items"] == {"torch": 10}
    assert "2 torches" in game.do("look").text


def test_slots_a_spare_pack_takes_the_place_of_one_that_is_given_up(table):
    game = table(hero={"gear": ["2 backpacks", "11 torches"]}, on={"pray": {"remove": "backpack"}})
    game.do("pray")
    assert (hero(game)["items"], hero(game)["slots_used"]) == ({"backpack": 1, "torch": 11}, 9)


def test_slots_giving_up_a_pack_overloads_nobody_in_a_full_party(table):
    gear = ["long sword", "backpack", "10 torches", "backpack"]
    game = table(hero={"gear": gear}, companions=1, items="13 ropes")
    game.do("bram, take 13 ropes")
    game.do("drop backpack")
    assert [member["slots_used"] <= member["slots_max"] for member in game.state["party"]] == [True, True]


def test_slots_drawing_a_weapon_out_of_a_free_slot_never_overloads(table):
    game = table(hero={"gear": ["backpack", "dagger", "4 torches", "medium armor", "shield", "furs", "great sword"]})
    game.do("wield great sword")
    assert hero(game)["slots_used"] <= 10


@pytest.mark.parametrize(
    ("gear", "slots"),
    [("10 iron spikes", 1), ("11 iron spikes", 2), ("10 gems", 1), ("11 gems", 2), ("3 rations", 1), ("4 rations", 2)],
)
def test_slots_spikes_gems_and_rations_stack(table, gear, slots):
    assert hero(table(hero={"gear": [gear]}))["slots_used"] == slots


def test_slots_part_of_a_heap_is_taken_and_the_rest_stays_in_one_heap(table):
    game = table(hero={"gear": ["8 ropes"]}, items=["5 torches"])
    assert "other 2" in game.do("take 4 torches").text
    assert hero(game)["items"]["torch"] == 2
    assert "You see 3 torches." in game.do("look").text


def test_slots_a_companion_carries_what_the_hero_cannot(table):
    game = table(hero={"gear": ["10 torches"]}, items=["rope"], companions=1)
    game.do("take rope")
    assert game.state["party"][1]["items"]["rope"] == 1


def test_slots_a_dead_companions_load_falls_to_the_floor(table):
    doom = {"pray": {"who": "party", "damage": 30}}
    game = table(then=20, hero={"gear": ["10 torches"], "hp": 100}, items=["rope"], companions=1, on=doom)
    game.do("take rope")
    game.do("pray")
    assert hero(game)["items"] == {"torch": 10}
    assert "a rope" in game.do("look").text


def test_slots_finding_what_also_lies_on_the_floor_takes_only_the_find(table):
    game = table(dice=[20], hero={"gear": []}, items=["2 torches"], hides={"dc": 5, "items": "3 torches"})
    game.do("search")
    assert hero(game)["items"] == {"torch": 3}
    assert "You see 2 torches." in game.do("look").text


@pytest.mark.parametrize(
    ("coins", "gear", "slots"),
    [("100 gp", [], 0), ("101 gp", [], 1), ("200 sp", [], 1), ("201 cp", [], 2), ("200 gp", ["pouch"], 1)],
)
def test_coins_the_first_hundred_are_free_and_each_other_hundred_takes_a_slot(table, coins, gear, slots):
    assert hero(table(hero={"coins": coins, "gear": gear}))["slots_used"] == slots


def test_coins_are_worth_ten_and_a_hundred_of_the_next(table):
    assert hero(table(hero={"coins": ["1 gp", "2 sp", "3 cp"]}))["coins"] == 123


def test_coins_outside_a_pouch_are_marked_loose(table):
    assert "30 loose" in table(hero={"coins": "130 gp"}).do("i").text
    assert "loose" not in table(hero={"coins": "130 gp", "gear": ["pouch"]}).do("i").text


@pytest.mark.parametrize(("coins", "secret_dice", "left"), [(130, [1, 7], 123), (130, [2], 130), (103, [1, 7], 100)])
def test_coins_loose_ones_are_lost_in_secret_on_a_flight(table, coins, secret_dice, left):
    game = table(then=6, hero={"coins": f"{coins} gp", "gear": ["backpack"]}, north={"monsters": GOBLIN})
    game.do("north")
    reply = load(game, 20, 1, *secret_dice).do("flee")
    assert hero(game)["coins"] == left * 100
    assert "coin" not in reply.text
    assert {roll["rule"] for roll in reply.rolls} == {"flee"}


def test_coins_change_is_given(table):
    game = table(hero={"coins": "1 gp"}, people="pedlar", adventure=PEDLAR)
    game.do("buy club")
    assert "9 sp, 5 cp" in game.do("i").text


def test_coins_change_that_does_not_fit_is_left_on_the_floor(table):
    game = table(hero={"coins": "100 gp", "gear": ["10 torches"]}, people="pedlar", adventure=PEDLAR)
    game.do("buy sling")  # 99 gold and 1 silver fill the pouch
    assert (hero(game)["slots_used"], hero(game)["coins"]) == (10, 9910)
    assert "8 silver pieces" in game.do("look").text


@pytest.mark.parametrize(("gear", "status"), [(["10 torches"], "done"), (["backpack", "12 torches"], "refused")])
def test_slots_a_first_backpack_needs_no_slot_and_a_second_does(gear, status):
    assert play(scene(hero={"gear": gear}, items="backpack"), "take backpack").status == status


def test_slots_of_several_backpacks_one_is_worn_and_the_rest_are_packed():
    game = scene(hero={"gear": ["10 torches"]}, items="5 backpacks")
    play(game, "take 5 backpacks")
    assert (member(game)["items"]["backpack"], member(game)["slots_used"]) == (3, 10)  # 12 packed, and 2 are free


def test_slots_a_backpack_that_is_picked_up_is_worn():
    game = scene(hero={"gear": ["5 torches"]}, items="backpack")
    play(game, "take backpack")
    assert member(game)["slots_used"] == 4
    assert "Wearing: a backpack" in play(game, "inventory").text


@pytest.mark.parametrize(
    ("things", "parted"),
    [(["rope", "arrows"], "rope"), (["arrows", "gem"], "arrows"), (["gem", "locket"], "gem")],
)
def test_slots_what_no_longer_fits_is_plain_gear_first_then_ammunition_treasure_and_the_adventures_own(things, parted):
    keys = {"items": {"locket": "Tin.", "idol": {"slots": 9}}}
    game = scene(
        hero={"gear": ["backpack"]}, items=["idol", *things], adventure=keys, on={"pray": {"remove": "backpack"}}
    )
    play(game, f"take idol. take {things[0]}. take {things[1]}")
    play(game, "pray. wait")
    assert {"idol", *things} - set(member(game)["items"]) == {parted}


def test_coins_the_least_valuable_are_the_loose_ones():
    game = scene(hero={"coins": ["100 gp", "5 sp", "4 cp"]}, north={"monsters": GOBLIN})
    play(game, "north", 6)
    play(game, "flee", 20, 1, 1, 7)
    assert member(game)["coins"] == 10020  # 4 cp and 3 sp are gone


def test_coins_the_last_copper_of_a_price_is_paid():
    game = scene(hero={"coins": ["4 cp", "1 sp"], "gear": []}, people="pedlar", adventure=PEDLAR)
    play(game, "buy club")
    assert "Coins: 9 cp" in play(game, "inventory").text


def test_slots_a_spare_pack_is_put_on_when_the_worn_one_is_lost_and_not_before():
    satchel = {"items": {"satchel": {"like": "backpack"}}}
    game = scene(
        hero={"gear": ["backpack", "11 torches"]},
        items="satchel",
        adventure=satchel,
        on={"pray": {"remove": "backpack"}},
    )
    play(game, "take satchel. pray")
    assert (member(game)["items"], member(game)["slots_used"]) == ({"torch": 11, "satchel": 1}, 9)


@pytest.mark.parametrize(("ropes", "passed"), [(11, 2), (12, 1), (13, 0)])
def test_slots_what_no_longer_fits_goes_to_a_companion_as_far_as_they_have_room(ropes, passed):
    hero = {"gear": ["sling", "backpack", "light armor", "bullets", "10 torches"]}
    game = scene(hero=hero, companions=1, items=f"{ropes} ropes", on={"pray": {"remove": "backpack"}})
    play(game, "bram, take ropes. pray")  # he has 13 slots free
    assert member(game)["items"] == {"sling": 1, "light armor": 1, "bullets": 1, "torch": 8}
    assert member(game, 1)["items"].get("torch", 0) == passed


def test_slots_coins_that_no_longer_fit_are_set_down_by_the_hundred():
    game = scene(hero={"gear": ["backpack"], "coins": "1200 gp"}, on={"pray": {"remove": "backpack"}})
    play(game, "pray")
    assert member(game)["coins"] == 110000


def test_slots_part_stacks_of_one_kind_share_a_slot_and_of_two_kinds_do_not():
    game = scene(hero={"gear": ["4 gems", "2 rations", "2 iron spikes"]}, items="6 gems")
    play(game, "take gems")  # found, and so kept apart from the others
    assert member(game)["slots_used"] == 3
    game = scene(hero={"gear": ["5 gems"]}, items="6 gems")
    play(game, "take gems")
    assert member(game)["slots_used"] == 2


def test_slots_what_is_in_hand_or_takes_no_slot_is_kept_though_it_is_the_newest():
    game = scene(
        hero={"gear": ["backpack", "10 torches"]}, items=["dagger", "sling"], on={"pray": {"remove": "backpack"}}
    )
    play(game, "take dagger. take sling. wield dagger. pray")
    assert member(game)["items"] == {"torch": 9, "dagger": 1, "sling": 1}


def test_slots_are_no_limit_with_the_rule_off(rules_without):
    game = scene(hero={"gear": ["dagger", "20 torches"]}, items="rope", rules=rules_without("slots"))
    play(game, "take rope. put away dagger")
    assert member(game)["items"] == {"dagger": 1, "torch": 20, "rope": 1}


@pytest.mark.parametrize(
    ("lots", "coins", "slots"),
    [
        ({"crawling kit": 1}, 0, 6),  # 7 in the pack, of which one is free
        ({"crawling kit": 2}, 0, 12),  # 15 in the pack, the spare pack among them
        ({"backpack": 1, "torch": 4, "mace": 1, "light armor": 1, "shield": 1, "furs": 1}, 0, 8),  # 4 in the pack
        ({"backpack": 1, "torch": 3, "mace": 2, "dagger": 1}, 0, 5),  # one weapon in hand, and 5 in the pack
        ({"backpack": 1, "torch": 4}, 101, 4),
    ],
)
def test_slots_a_new_heros_gear_is_counted_as_it_will_be_worn(lots, coins, slots):
    assert slots_for_gear(load_ruleset(), list(lots.items()), coins) == slots


def test_coins_that_do_not_fit_are_left_on_the_floor_at_a_base_with_no_bank():
    home = PEDLAR | {"base": {"expeditions": {"wilds": {"generated": True}}}}
    game = scene(hero={"gear": ["9 torches", "2 gems"], "coins": "100 gp"}, people="pedlar", adventure=home)
    assert "left here" in play(game, "sell gem").text
