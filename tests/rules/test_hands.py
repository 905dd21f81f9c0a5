"""Two hands: what is put away, handed on or set down to free one, and what is picked up after a fight."""

import pytest

from tests.fights import close, fight, member, play, rolls, scene

ARMS = ["dagger", "maul", "torch", "flint and steel"]
DISMISS = {"pray": {"dismiss": "dummy"}}


def holding(game):
    """What each of the party has in hand."""
    lines = play(game, "inventory").text.splitlines()
    return [line.partition("Holding: ")[2].partition(" (")[0] for line in lines if "Holding: " in line]


def test_hands_a_weapon_takes_the_place_of_a_weapon_and_the_shield_stays():
    game = scene(hero={"gear": ["mace", "shield", "dagger"]})
    play(game, "wield dagger")
    assert holding(game) == ["a shield, a dagger"]


def test_hands_a_weapon_is_put_away_for_another_even_with_a_hand_free():
    game = scene(hero={"gear": ["mace", "dagger"]})
    play(game, "wield dagger")
    assert holding(game) == ["a dagger"]


def test_hands_a_shield_goes_in_the_free_hand_and_nothing_is_put_away():
    game = scene(hero={"gear": ["mace", "shield"]})
    play(game, "put away shield. wear shield")
    assert holding(game) == ["a mace, a shield"]


def test_hands_a_shield_takes_the_place_of_the_weapon_and_not_of_the_torch():
    game = scene(hero={"gear": ["mace", "shield", "torch", "flint and steel"]})
    assert play(game, "light torch. wear shield").status == "done"
    assert holding(game) == ["a lit torch"]


def test_hands_a_torch_is_handed_to_a_companion_with_a_hand_and_a_slot_to_spare():
    game = scene(hero={"gear": ARMS}, companions=1, items="12 ropes")
    play(game, "bram, take ropes")  # 14 of his 15 slots
    play(game, "light torch. wield maul")
    assert ("torch" in member(game)["items"], member(game, 1)["items"]["torch"]) == (False, 1)
    assert game.state["light"] == 599


def test_hands_a_torch_is_not_handed_to_a_companion_with_no_slot_for_it():
    game = scene(hero={"gear": ARMS}, companions=1, items="13 ropes")
    play(game, "bram, take ropes. light torch")
    assert play(game, "wield maul").status == "refused"


def test_hands_a_weapon_is_refused_while_both_hold_a_flame():
    game = scene(hero={"gear": ["dagger", "2 torches", "flint and steel"]})
    play(game, "put away dagger. light torch. light another torch")
    assert "needs a hand" in play(game, "wield dagger").text


def test_hands_a_torch_is_set_down_for_a_blow_with_both_and_picked_up_after_the_fight():
    game = fight(close("dummy"), hero={"gear": [*ARMS, "hammer"]}, on=DISMISS)
    play(game, "light torch. wait")
    play(game, "throw hammer at dummy", 2, 2)
    play(game, "attack dummy with maul", 2)
    assert member(game)["items"] == {"dagger": 1, "maul": 1, "flint and steel": 1}
    play(game, "pray")
    assert member(game)["items"] == {"dagger": 1, "maul": 1, "flint and steel": 1, "torch": 1, "hammer": 1}
    assert holding(game) == ["a lit torch"]


def test_hands_a_thrown_weapon_is_left_behind_by_those_who_flee():
    game = fight("dummy", hero={"gear": ["hammer"]})
    play(game, "throw hammer at dummy", 2)
    play(game, "flee north", 20, 1)
    assert (game.state["room"], member(game)["items"]) == ("yard", {})


@pytest.mark.parametrize(("then", "hammers"), [("wait", 1), ("take rope. wait", 0)])
def test_hands_a_thrown_weapon_is_picked_up_if_a_slot_is_free_for_it(then, hammers):
    game = fight("dummy", hero={"gear": ["hammer", "9 torches"]}, items="rope", on=DISMISS)
    play(game, "throw hammer at dummy", 2)
    play(game, f"{then}. pray")
    assert member(game)["items"].get("hammer", 0) == hammers


def test_hands_a_thrown_weapon_that_a_companion_picked_up_stays_with_them():
    game = fight("dummy", hero={"gear": ["hammer"]}, on=DISMISS, companions=1)
    play(game, "throw hammer at dummy", then=2)
    play(game, "bram, take hammer. wait. pray", then=2)
    assert ("hammer" in member(game)["items"], "hammer" in member(game, 1)["items"]) == (False, True)


@pytest.mark.parametrize(
    ("ac", "no_dex", "becomes"), [(12, False, 13), (13, True, 13), (12, True, 12), (10, False, 12)]
)
def test_armor_a_companion_changes_into_a_suit_only_if_it_is_better_with_their_dex(ac, no_dex, becomes):
    coat = {"items": {"coat": {"ac": ac, "properties": ["no dex"] * no_dex}}}
    game = scene(companions=1, items="coat", adventure=coat)  # Bram's light armor and Dex make 12
    reply = play(game, "take coat. give coat to bram")
    assert (member(game, 1)["ac"], "puts on" in reply.text) == (becomes, becomes > 12)


def test_armor_a_companion_counts_what_magic_adds_to_a_suit():
    game = scene(companions=1, items="coat", adventure={"items": {"coat": {"ac": 11, "ac_bonus": 1}}})
    play(game, "take coat. give coat to bram")
    assert member(game, 1)["ac"] == 13


def test_armor_is_noisy_under_a_backpack_that_was_put_on_first():
    sleeper = {"kind": "brute", "alert": "asleep", "attitude": "hostile"}
    game = scene(hero={"gear": ["backpack", "medium armor"]}, north={"monsters": sleeper})
    assert rolls(play(game, "north", 18, 9), "stealth") == [(9, 9)]


def test_hands_a_shield_takes_the_place_of_a_shield():
    game = scene(
        hero={"gear": ["shield"]}, items="buckler", adventure={"items": {"buckler": {"like": "shield", "ac_bonus": 1}}}
    )
    play(game, "take buckler. wield buckler")
    assert (holding(game), member(game)["ac"]) == (["a buckler"], 11)


@pytest.mark.parametrize(("thing", "worn"), [("satchel", "a satchel"), ("furs", "a backpack, some furs")])
def test_a_pack_is_worn_in_place_of_another_pack_and_of_nothing_else(thing, worn):
    game = scene(hero={"gear": ["backpack"]}, items=thing, adventure={"items": {"satchel": {"like": "backpack"}}})
    play(game, f"take {thing}. wear {thing}")
    assert f"Wearing: {worn}" in play(game, "inventory").text.splitlines()[1]
