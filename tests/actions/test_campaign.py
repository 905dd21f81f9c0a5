"""A campaign: the base's services, journeys, and coming home."""

import pytest

from rushlight import Game
from rushlight.heroes.creation import Creation
from rushlight.loading import load_adventure, load_ruleset
from rushlight.rules import dying
from rushlight.world.context import holds
from tests.fights import caster
from tests.table import hero_sheet, load

BASE = """
title: Ford
base:
  hire: 2 gp
  bed: 2 sp
  raising: 100 gp
  expeditions:
    barrow: {adventure: barrow.yaml, days: 0}
    hill: {adventure: barrow.yaml, days: 2}
    wood: {adventure: barrow.yaml, terrain: forest}
    isle: {adventure: barrow.yaml, terrain: water, fare: 5 gp}
    dunes: {adventure: barrow.yaml, terrain: desert, days: 3}
    peak: {adventure: barrow.yaml, terrain: cold}
    east: {generated: yes, days: 0}
    west: {generated: yes, days: 0}
people:
  Tull: {shop: yes}
rooms:
  gate: {name: Gate, lit: yes, offers: journeys, exits: {north: green}}
  green: {name: Green, text: Mud., lit: yes, exits: {north: inn}}
  inn: {name: Inn, text: Smoke., lit: yes, people: Tull, offers: [hiring, beds, bank, training, raising]}
"""
BARROW = """
title: Barrow
items:
  crown: {value: 100 gp}
timers:
  tide: {after: 1 hour, running: yes, do: {say: The tide turns.}}
on:
  pray: {end: cursed}
  sing: {who: party, damage: 40}
  dance: {damage: 4}
rooms:
  mouth: {name: Mouth, lit: yes, items: 30 gp, exits: {north: {to: tomb, door: slab}}}
  tomb: {name: Tomb, items: crown}
endings:
  - {when: carrying crown and in mouth, win: You have it., xp: 1}
  - {id: cursed, lose: The barrow falls in.}
"""


@pytest.fixture(scope="module")
def ford(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    (folder / "barrow.yaml").write_text(BARROW, "utf-8")
    (folder / "ford.yaml").write_text(BASE, "utf-8")
    return folder / "ford.yaml"


@pytest.fixture
def campaign(ford):
    def begin(*commands, companions=0, dice=(), then=None, **hero):
        hero = {"coins": "20 gp", "gear": ["torch", "flint and steel", "12 rations"], "culture": "night"} | hero
        game = load(Game.new(ford, seed=1, hero=hero_sheet(**hero), companions=companions), *dice, then=then)
        play(game, "tips off", *commands)
        return game

    return begin


def play(game, *commands):
    """The text of some commands, none of which is refused."""
    replies = [game.do(command) for command in commands]
    assert [reply.text for reply in replies if reply.status != "done"] == []
    return "\n".join(reply.text for reply in replies)


def hero(game):
    return game.state["party"][0]


def days(game):
    return game.state["clock"] // 14400


def test_a_hero_is_made_shops_journeys_crawls_returns_levels_up_and_sets_out_again(ford, tmp_path):
    creation = Creation(load_ruleset(), "ash")
    creation.answer("random")
    save = tmp_path / "campaign.save"
    with Game.new(ford, seed="ash", hero=creation.sheet, save=save) as game:
        assert "For sale" in play(game, "wares")
        assert "You buy a torch" in play(game, "sell rope", "sell hook", "buy torch")
        assert "Barrow" in play(game, "journey barrow")
        assert "a crown" in play(game, "take gold", "light torch", "north")
        text = play(game, "take crown", "south")
        assert "You have won" in text
        assert (game.state["room"], game.state["outcome"], hero(game)["xp"]) == ("gate", None, 1 + 13)
        assert "100 gp" in play(game, "sell loot")
        assert "reach level 2" in play(game, "level up")
        assert hero(game)["xp"] == 4
        play(game, "hire bram", "deposit 50 gp", "rest")
        assert "story is over" in game.do("journey barrow").text
        play(game, "journey east")
        state = game.state
    with Game.resume(save) as game:
        assert game.state == state
        assert [member["level"] for member in state["party"]] == [2, 1]
        play(game, "journey home")
        assert "50 gp banked" in play(game, "bank")


def test_an_errand_walks_there_briefly(campaign):
    game = campaign()
    first, again = play(game, "buy rope"), play(game, "go to gate") and play(game, "buy rope")
    assert ("Mud." in first, "Smoke." in first) == (False, True)
    assert again == "(You walk to Inn.)\nYou buy a rope for 1 gp."


def test_a_refused_errand_goes_nowhere(campaign):
    game = campaign()
    assert game.do("buy heavy armor").status == "refused"
    assert (game.state["room"], game.state["clock"]) == ("gate", 0)


def test_companions_are_hired_from_anywhere_up_to_three(campaign):
    game = campaign("hire bram", "hire ilse", "hire odo")
    assert (len(game.state["party"]), hero(game)["coins"]) == (4, 1400)
    assert "already" in game.do("hire bram").text
    assert "not for hire" in game.do("hire tull").text
    assert "not yours to sell" in game.do("sell mace").text
    play(game, "journey barrow", "leave")
    assert "3 companions at most" in game.do("hire nettle").text
    play(game, "dismiss odo", "hire nettle")


def test_recruits_keep_a_level_behind_the_hero(campaign):
    game = campaign("level up", "level up", "journey barrow", "leave", "hire bram", xp=30, then=20)
    assert (game.state["party"][1]["level"], hero(game)["coins"]) == (2, 1600)


def test_the_bank_keeps_coins_and_what_cannot_be_carried(campaign):
    game = campaign("deposit 15 gp", gear=["9 torches", "mirror"])
    assert "only 5 gp in hand" in game.do("deposit 6 gp").text
    assert "That costs 60 gp, and you have 20 gp." in game.do("buy medium armor").text
    assert "only 15 gp" in game.do("withdraw 16 gp").text
    assert "0 gp banked, and 20 gp in hand" in play(game, "withdraw all")
    game = campaign("sell gem", gear=["9 torches", "2 gems"], coins="95 gp")
    assert "5 gp banked, and 100 gp in hand" in play(game, "bank")


@pytest.mark.parametrize(("coins", "left"), [("1 gp", 80), ("1 sp", 10)])
def test_rest_at_the_base_costs_a_bed_or_nothing_for_the_poor_and_no_ration(campaign, coins, left):
    game = campaign("journey barrow", "dance", "leave", "rest", coins=coins)
    assert (hero(game)["hp"], hero(game)["coins"], hero(game)["items"]["ration"]) == (10, left, 12)


def test_journey_takes_its_days_and_a_ration_each_for_each(campaign):
    game = campaign("journey hill", companions=1)
    assert (game.state["room"], days(game), hero(game)["items"]["ration"]) == ("mouth", 2, 8)
    play(game, "wait 23 hours")
    assert hero(game)["items"]["ration"] == 8


@pytest.mark.parametrize(
    ("where", "gear", "short"),
    [
        ("hill", ["torch", "3 rations"], "1 ration,"),
        ("wood", ["torch", "3 rations"], "1 ration,"),
        ("dunes", ["torch", "6 rations", "flask"], "5 flasks,"),
        ("peak", ["torch", "2 rations"], "furs,"),
        ("hill", ["4 rations"], "2 torches,"),
    ],
)
def test_journey_is_refused_without_supplies_for_both_ways_unless_anyway(campaign, where, gear, short):
    game = campaign(gear=gear, culture="sea", then=20)
    assert f"Buy {short} or type: journey {where} anyway" in game.do(f"journey {where}").text
    assert game.state["clock"] == 0
    play(game, f"journey {where} anyway")
    assert game.state["room"] == "mouth"


def test_journey_advice_can_be_typed_back(campaign):
    game = campaign(gear=[], culture="sea", companions=1)
    advice = game.do("journey peak").text
    play(game, "buy " + advice.partition("Buy ")[2].partition(", or type")[0], "journey peak")
    assert hero(game)["hp"] == 10


@pytest.mark.parametrize(
    ("where", "culture", "dice", "taken"),
    [("wood", "night", [], 2), ("wood", "forest", [4], 1), ("wood", "forest", [5], 2),
     ("isle", "forest", [], 2), ("isle", "sea", [1], 1), ("isle", "sea", [2], 2)],
)  # fmt: skip
def test_culture_finds_the_way_through_forest_or_over_water_or_a_day_is_lost(campaign, where, culture, dice, taken):
    assert days(campaign(f"journey {where}", culture=culture, dice=dice)) == taken


@pytest.mark.parametrize(("culture", "copper"), [("sea", 2000), ("night", 1500)])
def test_culture_of_the_sea_sails_and_pays_no_fare(campaign, culture, copper):
    assert hero(campaign("journey isle", "leave", culture=culture, then=4))["coins"] == copper


@pytest.mark.parametrize(
    ("culture", "flasks", "saves"), [("night", 1, 2), ("night", 3, 0), ("desert", 0, 1), ("desert", 1, 0)]
)
def test_hardship_a_flask_is_a_days_water_and_the_desert_born_go_two_days_without(campaign, culture, flasks, saves):
    game = campaign(culture=culture, gear=["3 rations", *["flask"] * flasks], then=20)
    assert len(game.do("journey dunes anyway").rolls) == saves


def test_gear_flasks_are_full_again_at_home(campaign):
    game = campaign("journey dunes", gear=["6 rations", "6 flasks"])
    assert "3 empty flasks" in game.do("i").text
    assert "6 flasks" in play(game, "leave", "i")


def test_hardship_spare_furs_are_handed_round_on_the_ice(campaign):
    game = campaign("buy 2 furs", companions=1)
    assert not game.do("journey peak").rolls
    assert game.state["party"][1]["items"]["furs"] == 1


def test_coins_may_be_lost_on_each_day_of_travel(campaign):
    assert hero(campaign("journey hill", coins="150 gp", dice=[1, 10, 2]))["coins"] == 14000


def test_journey_leaves_a_dungeon_as_it_was_with_its_timers_stopped(campaign):
    game = campaign("journey hill", "north", "drop flint", "wait 50 minutes", "journey home", "journey hill")
    assert "slab, open" in game.do("look").text
    assert "tide" not in play(game, "wait 5 minutes")  # 54 minutes and a little had gone
    assert "The tide turns." in play(game, "wait 1 minute")
    assert "flint and steel" in play(game, "north")


def test_journey_to_somewhere_else_is_not_a_retreat(campaign):
    game = campaign("journey barrow")
    assert "journey home" in game.do("journey wood").text
    assert game.state["room"] == "mouth"


def test_xp_for_treasure_comes_once_however_often_it_is_carried_to_and_fro(campaign):
    game = campaign("journey barrow", "take gold", "leave")
    assert hero(game)["xp"] == 3
    play(game, "journey barrow", "drop 50 gp", "leave", "journey barrow", "take gold", "leave")
    assert (hero(game)["xp"], hero(game)["coins"]) == (3, 5000)


def test_a_lost_expedition_ends_at_home_and_the_campaign_goes_on(campaign):
    game = campaign("journey barrow", "pray")
    assert (game.state["room"], game.state["outcome"]) == ("gate", None)
    assert "Finished, and lost." in play(game, "journey")


def test_each_generated_expedition_keeps_a_dungeon_of_its_own(campaign):
    game, sites = campaign(then=1), []
    for where in ("east", "west", "east", "new east"):
        play(game, f"journey {where}")
        sites.append(game.run.site)
        play(game, "journey home")
    assert sites[0] == sites[2]
    assert len(set(sites)) == 3


def test_the_fallen_get_one_epitaph_and_can_be_raised_for_three_days(campaign):
    game = campaign("journey barrow", "sing", hp=100, coins="100 gp", companions=1)
    assert "cut into the wall: Bram, level 1 warrior, killed by" in play(game, "leave")
    assert "cut into the wall" not in play(game, "journey barrow", "leave")
    assert "Bram, level 1" in play(game, "journal")
    play(game, "raise bram")
    assert (game.state["party"][1]["hp"], hero(game)["coins"]) == (1, 0)
    play(game, "undo", "wait 3 days", "wait")
    assert "too long" in game.do("raise bram").text


def test_the_death_of_the_whole_party_ends_the_campaign(campaign):
    game = campaign("journey barrow", companions=1)
    assert play(game, "sing").count("Here lies") == 2
    assert game.state["outcome"] == "dead"


def test_journey_the_survivors_carry_on_what_the_dead_of_the_road_had(campaign):
    game = campaign("give mirror to bram", gear=["mirror"], hp=900, companions=1, then=4)
    play(game, "journey dunes anyway")
    assert (len(game.state["party"]), hero(game)["items"].get("mirror")) == (1, 1)


def test_the_colony_lets_a_hero_with_nothing_earn_a_start():
    game = Game.new("colony", seed=1, hero=hero_sheet(gear=[]))
    play(game, "rest", "work", "work", "hire bram", "buy 2 torches and flint")
    assert (len(game.state["party"]), hero(game)["xp"]) == (2, 0)


@pytest.mark.parametrize("key", load_adventure("colony").file.base.expeditions)
def test_the_colony_has_a_way_to_each_expedition_and_back(key):
    game = Game.new(
        "colony", seed=1, hero=hero_sheet(coins="90 gp", gear=["crawling kit", "furs", "2 flasks", "ration"])
    )
    play(game, f"journey {key}")
    assert not game.run.at_home
    play(game, "journey home")
    assert (game.run.at_home, hero(game)["hp"]) == (True, 10)


def test_companions_are_hired_by_the_list_and_go_home_walks_out_of_a_dungeon():
    game = Game.new("colony", seed=1, hero="thief", companions=0)
    game.do("hire bram and ilse")
    assert [member["name"] for member in game.state["party"]] == ["Sable", "Bram", "Ilse"]
    for typed in ("journey lamplighter", "e", "go home"):
        assert game.do(typed).status == "done"
    assert game.run.at_home
    assert "You have begun The Lamplighter" in game.do("journey").text


@pytest.mark.parametrize("errand", ["buy torch", "sell torch", "wares"])
def test_an_errand_to_a_dead_shopkeeper_is_refused_where_the_party_stands(campaign, errand):
    game = campaign("n", "n", "s")
    game.run.place("inn").monsters[0].dead = True
    reply = game.do(errand)
    assert (reply.status, reply.text[:11], game.state["room"]) == ("refused", "Nobody here", "green")


@pytest.mark.parametrize(("deeds", "flag"), [("light torch. n. take crown. s", "won"), ("pray", "lost")])
def test_the_base_has_a_flag_for_how_an_expedition_ended(campaign, deeds, flag):
    game = campaign("journey barrow", deeds)
    assert [end for end in ("won", "lost") if holds(game.run, f"barrow {end}")] == [flag]


def test_a_former_hero_looking_for_work_still_answers(campaign):
    game = campaign("become bram", "dismiss ash", companions=1)
    assert play(game, "talk to ash") == "Ash nods."


@pytest.mark.parametrize(
    ("gear", "left"), [(["shortbow", "2 arrows"], 1), (["2 arrows"], 2), (["sling", "2 arrows"], 2)]
)
def test_the_lot_in_use_is_empty_on_coming_home_though_no_shot_was_fired(campaign, gear, left):
    game = campaign("journey barrow", "go home", gear=[*gear, "torch", "flint and steel"])
    assert game.state["party"][0]["items"]["arrows"] == left


def test_the_dead_are_carried_home_and_can_be_raised_there(campaign):
    game = campaign("journey barrow", companions=1, then=1, **caster("raise dead"))
    dying.hurt(game.run.members[1], 99, "a fall")
    play(game, "go home")
    assert len(game.run.party) == 1
    play(game, "cast raise dead")
    assert game.state["party"][1]["hp"] == 2
