"""Items stack only when they differ in nothing but their number."""

import pytest

from tests.fights import fight, member, play, scene

PEDLAR = {"people": "pedlar", "adventure": {"people": {"pedlar": {"shop": True}}}}


@pytest.mark.parametrize(
    "packing", ["put away broken shortbow", "drop all. take broken shortbow. take all", "drop all. take all"]
)
def test_stacks_a_broken_bow_stays_apart_from_a_whole_one(packing):
    game = fight("dummy", hero={"gear": ["2 shortbows", "arrows"]}, on={"pray": {"dismiss": "dummy"}})
    assert "breaks" in play(game, "attack dummy", 1, 3).text
    play(game, "pray")
    assert play(game, packing).status == "done"
    pack = play(game, "inventory").text
    assert ("a broken shortbow" in pack, "a shortbow" in pack) == (True, True)


@pytest.mark.parametrize(
    "packing",
    ["bram, give spear to ash", "bram, drop spear. drop spear. take all", "drop spear. bram, drop spear. take all"],
)
def test_stacks_a_recruits_spear_stays_apart_from_the_partys_own(packing):
    game = scene(hero={"gear": ["dagger", "spear"]}, companions=1, **PEDLAR)
    assert play(game, packing).status == "done"
    assert member(game)["items"]["spear"] == 2
    assert play(game, "sell spear").status == "done"
    assert "not yours to sell" in play(game, "sell spear").text
    assert (member(game)["coins"], member(game)["items"]["spear"]) == (25, 1)  # half of 5 sp


def test_stacks_each_recruit_takes_back_their_own_armor():
    home = {"base": {"expeditions": {"wilds": {"generated": True}}}}
    game = scene(hero={"gear": ["heavy armor"]}, companions=2, adventure=home, offers="hiring")
    play(game, "bram, give light armor to ash. ilse, give light armor to ash")
    assert member(game)["items"]["light armor"] == 2
    play(game, "dismiss bram")
    assert member(game)["items"]["light armor"] == 1
    play(game, "dismiss ilse")
    assert member(game)["items"] == {"heavy armor": 1}


def test_stacks_a_used_torch_stays_apart_from_a_new_one():
    game = scene(hero={"gear": ["2 torches", "flint and steel"]})
    play(game, "light torch. wait 10 minutes. douse torch")
    pack = play(game, "inventory").text
    assert ("a torch" in pack, "a used torch" in pack) == (True, True)


def test_stacks_a_gem_that_was_found_stays_apart_from_one_that_was_brought():
    game = scene(hero={"gear": ["2 gems"]}, items="3 gems", adventure={"endings": {"when": "in yard", "win": "Out."}})
    play(game, "take gems. north")
    assert member(game)["xp"] == 3


def test_stacks_a_spare_does_not_join_the_weapon_in_hand():
    game = scene(hero={"gear": ["dagger"]}, items="dagger")
    play(game, "take dagger")
    pack = play(game, "inventory").text
    assert ("Holding: a dagger" in pack, "Packed: a dagger" in pack) == (True, True)


def test_stacks_a_new_torch_does_not_join_one_that_burns_on_the_floor():
    game = scene(hero={"gear": ["2 torches", "flint and steel"]})
    play(game, "light torch. drop torch. drop torch")
    seen = play(game, "look").text
    assert ("a lit torch" in seen, "a torch" in seen) == (True, True)


def test_caltrops_that_are_swept_up_stack_with_the_rest(table):
    game = table(hero={"gear": ["2 caltrops"]})
    game.do("drop 1 caltrops")
    assert [item.scattered for item in game.run.room.contents] == [True]
    game.do("take caltrops")
    assert [(item.count, item.scattered) for item in game.run.hero.contents] == [(2, False)]
