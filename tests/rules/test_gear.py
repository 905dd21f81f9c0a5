"""The price and the use of each piece of gear, and armor."""

import pytest

from tests.fights import play, scene
from tests.table import load

PEDLAR = {"people": {"pedlar": {"shop": True}}}
PIT = {"name": "pit", "damage": "1d6"}
ORC = {"kind": "orc", "attitude": "hostile", "hp": 12}


def hero(game):
    return game.state["party"][0]


@pytest.fixture
def shop(table):
    def open_shop(coins="100 gp", gear=(), rules="gorgana", **scores):
        return table(
            hero={"coins": coins, "gear": list(gear), **scores}, people="pedlar", adventure=PEDLAR, rules=rules
        )

    return open_shop


# Copper, and slots when bought.
PRICES = {
    "caltrops": (50, 1), "crowbar": (50, 1), "flask": (30, 1), "flint and steel": (50, 1), "grappling hook": (100, 1),
    "lantern": (500, 1), "oil flask": (50, 1), "mirror": (1000, 1), "10 ft pole": (50, 1), "rope": (100, 1),
    "torch": (50, 1), "iron spikes": (100, 1), "rations": (50, 1), "backpack": (200, 0), "pouch": (10, 1),
    "crawling kit": (500, 6), "furs": (500, 1), "healing potion": (2500, 1),
    "light armor": (1000, 1), "medium armor": (6000, 2), "shield": (1000, 1),
    "dagger": (100, 1), "short sword": (700, 1), "long sword": (900, 1), "war axe": (1000, 2), "great sword": (1200, 2),
    "club": (5, 1), "hammer": (500, 1), "mace": (500, 1), "maul": (1000, 1), "javelin": (50, 1), "spear": (50, 1),
    "staff": (50, 1), "sling": (10, 0), "shortbow": (600, 1), "crossbow": (800, 1), "longbow": (800, 1),
    "bullets": (100, 1), "bolts": (100, 1), "arrows": (100, 1), "sling repair kit": (5, 1),
    "shortbow repair kit": (300, 1), "crossbow repair kit": (400, 1), "longbow repair kit": (400, 1),
}  # fmt: skip


def test_gear_each_piece_has_its_price_and_slots(shop):
    game, bought = shop("80 gp"), {}
    for name in PRICES:
        game.do(f"buy {name}")
        bought[name] = (8000 - hero(game)["coins"], hero(game)["slots_used"])
        game.do("undo")
    assert bought == PRICES


def test_gear_the_crawling_kit_unpacks(shop):
    game = shop()
    game.do("buy kit")
    kit = {"backpack": 1, "flint and steel": 1, "torch": 2, "ration": 3, "grappling hook": 1, "iron spike": 10}
    assert hero(game)["items"] == kit | {"rope": 1}


@pytest.mark.parametrize(
    ("gear", "command", "copper"),
    [
        ("lantern", "sell lantern", 250),
        ("3 rations", "sell 2 rations", 16),  # two thirds of half of 50
        ("10 iron spikes", "sell 3 spikes", 15),
        ("club", "sell club", 2),
        ("3 gems", "sell 3 gems", 3000),
    ],
)
def test_gear_sells_at_half_price_and_treasure_at_full(shop, gear, command, copper):
    game = shop("0 gp", [gear])
    game.do(command)
    assert hero(game)["coins"] == copper


def test_gear_a_purchase_with_no_coin_or_no_room_changes_nothing(shop):
    game = shop("4 gp", ["9 torches"])
    before = game.state
    assert "costs 5 gp, and you have 4 gp" in game.do("buy lantern").text
    assert "2 more slots" in game.do("buy 3 ropes").text
    assert game.state == before


def test_gear_buying_what_lies_on_the_floor_leaves_that_alone(shop):
    game = shop(gear=["2 torches"])
    game.do("drop 2 torches. buy 3 torches")
    assert hero(game)["items"] == {"torch": 3}
    assert "You see 2 torches." in game.do("look").text


def test_gear_a_crowbar_gives_advantage_to_force(table):
    game = table(dice=[2, 12], hero={"gear": ["crowbar"]}, exits={"north": {"to": "yard", "door": "door", "force": 12}})
    assert "bursts open" in game.do("force door").text


@pytest.mark.parametrize(
    ("command", "done"),
    [
        ("use crowbar", "bursts open"),
        ("use spike", "drive a spike"),
        ("use mirror", "In the mirror"),
        ("look north with mirror", "In the mirror"),
        ("look under door with mirror", "In the mirror"),
        ("use oil", "fill the lantern"),
        ("pour oil in lantern", "fill the lantern"),
        ("use flint", "light the lantern"),
    ],
)
def test_gear_a_tool_is_used_on_the_one_thing_that_it_suits(table, command, done):
    tools = ["crowbar", "iron spikes", "mirror", "oil flask", "lantern", "flint and steel"]
    game = table(then=20, hero={"gear": tools}, exits={"north": {"to": "yard", "door": "door", "force": 12}})
    assert done in game.do(command).text


@pytest.mark.parametrize(("ware", "needs"), [("lantern", "a flask of oil"), ("sling", "bullets")])
def test_gear_that_needs_feeding_says_so_when_bought(shop, ware, needs):
    assert f"no use without {needs}" in shop().do(f"buy {ware}").text


def test_gear_a_spike_holds_a_door_against_a_patrol(table):
    guard = {"kind": "orc", "patrol": ["yard", "hall"]}
    game = table(
        hero={"gear": ["2 iron spikes"]}, exits={"north": {"to": "yard", "door": "door"}}, north={"monsters": guard}
    )
    game.do("spike door")
    assert "orc" not in game.do("wait 1 hour").text
    assert hero(game)["items"] == {"iron spike": 1}


def test_gear_a_pole_springs_a_floor_trap_safely(table):
    game = table(hero={"gear": ["10 ft pole"]}, north={"trap": PIT})
    assert "sets off the pit" in game.do("prod floor with pole").text
    game.do("north")
    assert (game.state["room"], hero(game)["hp"]) == ("yard", 10)


def test_gear_prodding_needs_a_pole_whether_or_not_there_is_a_trap(table):
    assert table(north={"trap": PIT}).do("prod north").text == table().do("prod north").text


@pytest.mark.parametrize(("gear", "dice"), [(["rope", "grappling hook"], [2, 12]), (["rope"], [12])])
def test_gear_rope_and_hook_together_give_advantage_to_climb(table, gear, dice):
    game = table(dice=dice, hero={"gear": gear}, exits={"up": {"to": "yard", "climb": 12}})
    game.do("climb")
    assert (game.state["room"], game.run.dice.faces) == ("yard", [])


def test_gear_a_mirror_shows_the_next_room_unseen(table):
    game = table(hero={"gear": ["mirror"]}, north={"monsters": ORC})
    assert "an orc" in game.do("peek north").text
    assert not game.state["in_combat"]
    assert "orc" not in table([1], north={"monsters": ORC}).do("peek north").text  # without one, it takes stealth


@pytest.mark.parametrize(("scattered", "feet_off"), [("drop caltrops", 40), ("drop rope", 20)])
def test_gear_caltrops_halve_a_foes_move(table, scattered, feet_off):
    game = table(hero={"gear": ["caltrops", "rope"]}, distance=60, on={"pray": {"spawn": ORC}})
    game.do(scattered)
    load(game, 1).do("pray")  # the orc goes first, and moves twice: 10 ft each time, or 20
    assert game.run.foes[0].position == feet_off


def test_gear_oil_fuels_a_lantern_for_an_hour(table):
    game = table(hero={"gear": ["lantern", "oil flask", "flint and steel"]})
    game.do("light lantern")
    assert (game.state["light"], hero(game)["items"]) == (600, {"lantern": 1, "flint and steel": 1})
    assert "goes out" in game.do("wait 1 hour").text
    assert "flask of oil" in game.do("light lantern").text
    assert "lantern" in hero(game)["items"]


def test_gear_thrown_oil_burns_for_a_d6(table):
    game = table(then=6, hero={"gear": ["oil flask", "flint and steel"]}, north={"monsters": ORC})
    game.do("north")
    load(game, 15, 5, then=1).do("throw oil at orc")
    assert game.run.foes[0].hp == 7
    assert "oil flask" not in hero(game)["items"]


def test_gear_a_ration_distracts_a_beast(table):
    hound = {"monsters": {"hound": {"tags": "beast", "attitude": "hostile", "attacks": {"damage": 1}}}}
    game = table(then=6, hero={"gear": ["2 rations"]}, north={"monsters": "hound"}, adventure=hound)
    game.do("north")
    load(game, 12, 6).do("throw ration at hound")  # Wis against Wis
    assert not game.state["in_combat"]
    assert hero(game)["items"] == {"ration": 1}


def test_gear_a_healing_potion_restores_a_d6_and_one_and_is_not_wasted(table):
    game = table(dice=[2], hero={"gear": ["healing potion"]}, on={"pray": {"damage": 4}})
    assert game.do("drink potion").status == "refused"
    game.do("pray")
    game.do("drink potion")
    assert (hero(game)["hp"], hero(game)["items"]) == (9, {})


@pytest.mark.parametrize(
    ("gear", "ac"),
    [
        ([], 12),
        (["light armor"], 13),
        (["medium armor"], 15),
        (["heavy armor"], 15),
        (["mithral heavy armor"], 15),
        (["light armor", "shield"], 15),
    ],
)
def test_armor_sets_ac_with_a_dex_of_plus_two(table, gear, ac):
    assert hero(table(hero={"dex": 16, "gear": gear}))["ac"] == ac


def test_armor_is_changed_by_wearing_and_taking_off(table):
    game = table(hero={"gear": ["light armor", "medium armor"]})
    assert "AC 13" in game.do("wear medium armor").text
    game.do("take off medium armor")
    assert hero(game)["ac"] == 10


@pytest.mark.parametrize(
    ("armor", "gold", "slots"),
    [("heavy armor", 130, 3), ("mithral medium armor", 240, 1), ("mithral heavy armor", 520, 2)],
)
def test_armor_in_mithral_costs_four_times_as_much_and_takes_a_slot_less(shop, armor, gold, slots):
    game = shop(f"{gold} gp")
    game.do(f"buy {armor}")
    assert (hero(game)["coins"], hero(game)["slots_used"]) == (0, slots)


def test_armor_that_is_not_metal_is_not_made_in_mithral(shop):
    assert shop().do("buy mithral light armor").status == "refused"


@pytest.mark.parametrize(
    ("armor", "dice", "room"),
    [("light armor", [12], "yard"), ("medium armor", [12, 11, 1], "hall"), ("mithral heavy armor", [12], "yard")],
)
def test_armor_of_metal_hampers_a_swimmer(table, armor, dice, room):
    game = table(dice=dice, hero={"gear": [armor]}, exits={"north": {"to": "yard", "swim": 12}})
    game.do("swim")
    assert game.state["room"] == room


def test_armor_that_is_heavy_cannot_swim(table):
    game = table(hero={"gear": ["heavy armor"]}, exits={"north": {"to": "yard", "swim": 12}})
    assert "Take it off first" in game.do("swim").text


@pytest.mark.parametrize(("armor", "faces"), [("light armor", 1), ("medium armor", 2), ("mithral medium armor", 1)])
def test_armor_of_metal_is_noisy(table, armor, faces):
    game = table(then=15, hero={"gear": [armor]}, north={"monsters": ORC | {"alert": "asleep"}})
    assert len(game.do("north").all_rolls[0].faces) == faces


def test_armor_a_shield_needs_the_hand_that_a_great_sword_takes(table):
    game = table(hero={"gear": ["mace", "shield", "great sword"]})
    game.do("wield great sword")
    assert hero(game)["ac"] == 10
    game.do("wear shield")
    assert "Holding: a shield\n" in game.do("i").text


def test_armor_hands_a_two_handed_weapon_is_refused_while_a_torch_is_held(table):
    game = table(hero={"gear": ["dagger", "maul", "torch", "flint and steel"]})
    game.do("light torch")
    reply = game.do("wield maul")
    assert (reply.status, "both hands" in reply.text) == ("refused", True)


@pytest.mark.parametrize(
    ("armor", "gold", "slots", "ac"),
    [
        ("cloth", 10, 1, 14),
        ("leather", 50, 1, 15),
        ("chain", 120, 2, 15),
        ("plate", 600, 3, 15),
        ("mithril", 2000, 2, 16),
    ],
)
def test_armor_in_nights_adds_to_ten_and_caps_a_dex_of_plus_three(shop, armor, gold, slots, ac):
    game = shop(f"{gold} gp", rules="nights", dex=18, str=20)
    game.do(f"buy {armor}")
    assert (hero(game)["coins"], hero(game)["slots_used"], hero(game)["ac"]) == (0, slots, ac)


def test_armor_in_nights_an_adventures_armor_is_translated_and_no_shield_is_sold(shop):
    game = shop(gear=["medium armor"], rules="nights")
    assert hero(game)["items"] == {"chain armor": 1}
    assert game.do("buy shield").status == "refused"


def test_gear_in_nights_a_weapon_is_ten_gold_and_ten_arrows_are_three(shop):
    game = shop("13 gp", rules="nights")
    game.do("buy club and arrows")
    assert (hero(game)["coins"], hero(game)["items"]) == (0, {"club": 1, "arrows": 10})


@pytest.mark.parametrize(("rules", "offered"), [("nights", False), ("gorgana", True)])
def test_gear_mithral_is_spoken_of_only_where_it_is_sold(table, rules, offered):
    game = table(rules=rules, people="Tull", adventure={"people": {"Tull": {"shop": True}}})
    assert ("mithral" in game.do("wares").text) == offered


def test_gear_caltrops_that_are_swept_up_are_as_good_as_new():
    game = scene(hero={"gear": ["2 caltrops"]})
    play(game, "drop 1 caltrops. take caltrops")
    assert "2 bags of caltrops" in play(game, "inventory").text


def test_gear_whoever_acts_uses_their_own_before_anyone_elses():
    game = scene(hero={"gear": ["5 iron spikes"]}, companions=1, exits={"north": {"to": "yard", "door": "door"}})
    play(game, "give 2 spikes to bram. bram, spike door")
    assert [it["items"]["iron spike"] for it in game.state["party"]] == [3, 1]
