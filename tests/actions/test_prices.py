"""There is no way round a price, and no losing a treasure or a shop by a slip."""

import pytest

from rushlight import Game
from rushlight.rules.characters import to_sheet
from rushlight.rules.experience import award
from rushlight.world.facts import party_coins
from tests.actions.test_campaign import play
from tests.table import hero_sheet, load

GP = 100


@pytest.fixture
def colony():
    def begin(*commands, companions=0, **hero):
        game = load(Game.new("colony", seed=1, hero=hero_sheet(**hero), companions=companions), then=10)
        play(game, "tips off", *commands)
        return game

    return begin


def wealth(game):
    return party_coins(game.run) + game.run.bank


def gear(game, index=0):
    return game.state["party"][index]["items"]


@pytest.mark.parametrize("hiding", ["", "deposit all", "drop coins", "buy 2 torches. drop coins"])
def test_odd_jobs_pay_for_three_days_wherever_the_wages_are_put(colony, hiding):
    game = colony()
    paid = 0
    for _ in range(8):
        paid += "You dig postholes" in game.do("work").text
        game.do(hiding)
    assert paid == 3


def test_odd_jobs_are_to_be_had_again_once_xp_has_been_won(colony):
    game = colony("work", "work", "work", "drop coins")
    assert "all the posts it needs" in game.do("work").text
    award(game.run, 1)
    assert ("You dig postholes" in game.do("work").text, wealth(game)) == (True, 2 * GP)


def test_a_bed_is_paid_for_out_of_the_bank_if_need_be(colony):
    game = colony("deposit all", "rest", coins="1 gp")
    assert wealth(game) == GP - game.run.adventure.file.base.bed


def test_a_companion_who_is_hired_again_is_as_they_left(colony):
    game = colony(companions=1, coins="20 gp")
    game.run.hero.xp, game.run.members[1].xp = 30, 7
    play(game, "dismiss bram", "level up", "level up", "hire bram")
    assert [(it.level, it.xp) for it in game.run.members] == [(3, 0), (1, 7)]


@pytest.mark.parametrize("hiding", ["", "drop mace", "give mace to bram", "wield mace"])
def test_a_companions_own_gear_leaves_with_them(colony, hiding):
    game = colony("take mace from ilse", companions=2)
    game.do(hiding)
    assert "Ilse takes back the mace." in play(game, "dismiss ilse")
    kept = [
        item.kind
        for holder in (*game.run.members, *map(game.run.place, game.run.adventure.rooms))
        for item in holder.contents
    ]
    assert "mace" not in kept


def test_a_companions_own_gear_is_neither_sold_nor_kept_in_a_hero_file(colony):
    game = colony("take mace from ilse", companions=2)
    assert game.do("sell mace").status == "refused"
    assert "mace" not in to_sheet(game.run.hero).gear


@pytest.mark.parametrize("deed", ["attack {}", "throw dagger at {}", "cast acid spray on {}", "intimidate {}"])
def test_the_shopkeeper_cannot_be_set_upon(colony, deed):
    game = colony("wares", class_="magic user", int=16, spells=["acid spray"], gear=["dagger"])
    [keeper] = [it for it in game.run.room.monsters if it.spec.shop]
    reply = game.do(deed.format(keeper.name))
    assert (reply.status, "you have to live here" in reply.text, keeper.hp) == ("refused", True, keeper.max_hp)


LOOT = {
    "ruby": {"value": "50 gp", "on": {"taste": "Glassy."}},
    "fine sword": {"like": "long sword", "bonus": 1, "value": "200 gp"},
    "gold lantern": {"like": "lantern", "value": "80 gp"},
    "chime": {"value": "30 gp", "on": {"ring": {"set": "rung"}}},
}


@pytest.fixture
def shop(table):
    return lambda **scene: table(people="Tull", adventure={"people": {"Tull": {"shop": True}}, "items": LOOT}, **scene)


@pytest.mark.parametrize("command", ["sell loot", "sell all", "sell treasure"])
def test_selling_loot_keeps_what_is_of_use_and_says_so(shop, command):
    game = shop(items=[*LOOT], hero={"str": 18})
    text = play(game, "take all", command)
    assert ({*gear(game)}, wealth(game)) == ({"long sword", "fine sword", "gold lantern", "chime"}, 50 * GP)
    assert "(Keeping the fine sword, the gold lantern and the chime" in text
    play(game, "sell fine sword")
    assert wealth(game) == 250 * GP


def test_better_armor_that_is_bought_for_a_companion_is_put_on(shop):
    game = shop(companions=1, hero={"coins": "200 gp"})
    assert "(Bram puts on the medium armor.)" in play(game, "buy medium armor for bram")
    assert [it.kind for it in game.run.members[1].in_use if it.spec.ac] == ["medium armor"]


def test_a_weapon_that_a_companion_does_not_ready_says_how_to(shop):
    assert "(To use it, type: bram, wield dagger)" in play(
        shop(companions=1, hero={"coins": "9 gp"}), "buy dagger for bram"
    )


@pytest.mark.parametrize(
    "use",
    [
        {"exits": {"north": {"to": "yard", "door": "gate", "key": "ruby"}}},
        {"features": {"socket": {"on": {"put": {"with": "ruby", "say": "Click."}}}}},
        {"on": {"pray": {"if": "carrying ruby", "say": "It glows."}}},
    ],
)
def test_selling_loot_keeps_what_an_unfinished_adventure_asks_for(shop, use):
    game = shop(items="ruby", **use)
    play(game, "take ruby")
    assert ("Sell by name" in game.do("sell loot").text, gear(game)["ruby"]) == (True, 1)
