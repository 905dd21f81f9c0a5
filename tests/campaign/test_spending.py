"""Buildings, the shop's shelf, supplies, and a base's own verbs."""

import pytest

from rushlight import Game
from rushlight.dice.stream import Stream, pick
from rushlight.rules.trade import sale_price
from rushlight.world.facts import party_wealth
from tests.campaign.ford import gold, play


def carried(game):
    return game.state["party"][0]["items"]


@pytest.mark.parametrize("command", ["build ferry", "build a ferry", "buy the ferry", "I'd like to build the ferry"])
def test_a_building_is_paid_for_once_and_changes_play(campaign, command):
    game = campaign()
    assert "It floats." in play(game, command)
    assert "built already" in game.do(command).text
    play(game, "journey isle")
    assert (gold(game), game.state["campaign"]["day"]) == (20, 2)  # no fare, and no day lost


def test_only_what_can_be_built_is_listed(campaign):
    game = campaign()
    assert "dyke" not in play(game, "build")
    assert game.do("build dyke").status == "refused"
    assert "dyke" in play(game, "build ferry", "buildings")


def test_one_that_repeats_can_be_had_again_and_the_bank_helps_to_pay(campaign):
    game = campaign("deposit 45 gp", "build sandbags", "build sandbags")
    assert (game.run.bank, game.state["campaign"]["threats"]) == (3000, {"flood": 14})


def test_the_stock_changes_and_there_is_one_of_each(campaign):
    game = campaign()
    first = "antidote" if "antidote" in play(game, "wares") else "scroll of light"
    second = ({"antidote", "scroll of light"} - {first}).pop()
    assert game.do(f"buy {second}").status == "refused"
    play(game, f"buy {first}")
    assert game.do(f"buy {first}").status == "refused"
    play(game, "wait 3 days", f"buy {second}")
    assert (gold(game), first in carried(game), second in carried(game)) == (50 - 21 - 22, True, True)


def test_the_shop_sells_back_what_it_bought_at_the_price_and_for_no_more_xp(campaign):
    game = campaign("journey barrow", "take crown", "sell crown", "wait 3 days", str=18)
    assert "You could buy back: a crown 100 gp." in play(game, "wares")
    play(game, "buy crown", "journey wood", "go home")
    assert (gold(game), carried(game)["crown"], game.state["party"][0]["xp"]) == (90, 1, 10)


def test_buy_supplies_is_for_the_journey_that_was_refused(campaign):
    game = campaign(gear=[], str=18)
    assert game.do("journey dunes").status == "refused"
    play(game, "inventory", "buy supplies")
    assert carried(game) == {"ration": 5, "flask": 4, "torch": 3, "flint and steel": 1}
    assert game.do("buy supplies for the dunes").status == "refused"
    play(game, "journey dunes")


def test_buy_supplies_gets_what_it_can_and_names_the_rest(campaign):
    game = campaign(gear=[], coins="1 gp")
    text = play(game, "buy supplies for barrow")  # 3 rations for 5 sp, no torches at 15 sp, and flint for 5 sp
    assert carried(game) == {"ration": 3, "flint and steel": 1}
    assert "You still lack 3 torches, for want of 1 gp 5 sp more." in text


def test_a_base_s_own_verb_is_done_where_it_is_offered_and_only_if_it_can_be_paid_for(campaign):
    game = campaign(coins="20 gp")
    play(game, "feast")
    assert (game.state["room"], gold(game)) == ("inn", 5)
    play(game, "south")
    assert game.do("feast").text == "That costs 15 gp, and you have 5 gp."
    assert game.state["room"] == "gate"


AT_HOME = """
    work; gossip; carouse; sage; 1; 2; rest; wait 3 days; talk to warden; buy kit; buy supplies; sell loot; sell all;
    sell rope; sell torch; sell rushlight; sell posset; sell potion; buy antidote; sell antidote; buy pepper;
    buy scroll; sell scroll; hire bram; hire odo; hire nettle; dismiss bram; dismiss odo; take all; retire. yes;
    deposit all; withdraw all; build infirmary; build stable; build cottage; level up; journey lamplighter. go home;
    journey road anyway. go home; become bram; sell spear; sell light armor; become bram. dismiss maud. new hero
"""


def worth(run):
    goods = (it for member in run.members for it in member.all_within if not it.is_coin and not it.issued_to)
    return run.bank + party_wealth(run) + sum(map(sale_price, goods))


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_commands_in_the_colony_makes_money_or_xp(seed):
    game, dice = Game.new("colony", seed=seed, dev=True), Stream("loops", str(seed))
    play(game, "talk to warden", "give 600 gp")  # the Warden's stake is given once
    commands, before = [it.strip() for it in AT_HOME.split(";")], worth(game.run)
    for _ in range(150):
        command = pick(dice, commands)
        for part in command.split(". "):
            game.do(part)
        assert game.run.at_home
        assert worth(game.run) <= before + (200 if command == "work" else 0), command
        before = worth(game.run) if command != "take all" else before
        before += sum(sale_price(it) for room in game.run.adventure.rooms for it in game.run.place(room).contents)
    assert {member.xp for member in game.run.members} == {0}


@pytest.mark.parametrize(("number", "left"), [(4, 1), (5, 0), (9, 0)])
def test_a_number_to_sell_is_made_up_from_everyone_s_packs(campaign, number, left):
    game = campaign("hire bram", "buy 3 flasks", "buy 2 flasks for bram", f"sell {number} flasks", str=18)
    assert sum(it.count for member in game.run.members for it in member.contents if it.kind == "flask") == left


def test_a_delivery_is_not_lumped_with_the_like_that_was_sold(campaign):
    game = campaign()
    ware = "antidote" if "antidote" in play(game, "wares") else "scroll of light"
    play(game, f"buy {ware}", f"sell {ware}", "wait 3 days", "wait 3 days")
    assert f"{ware} 10 gp." in play(game, "wares").partition("You could buy back:")[2]
    play(game, f"buy {ware}")
    assert carried(game)[ware] == 1


def test_buy_supplies_gets_arrows_for_whoever_has_the_bow(campaign):
    game = campaign("hire bram", "buy shortbow for bram", "buy supplies", coins="90 gp", str=18)
    assert [it.name for it in game.run.members if any(item.kind == "arrows" for item in it.contents)] == ["Bram"]
