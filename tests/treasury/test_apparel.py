"""The treasury's things that are worn."""

import pytest

from rushlight.rules import hands
from tests.treasury.finding import found

ORC = {"kind": "orc", "hp": 40, "distance": "close"}
IDOL = {"items": {"idol": {"value": "5 gp"}}}


def play(game, *commands):
    for command in commands:
        game.do(command)


def hurts(dice, kind=None):
    """A feature that does damage when it is touched."""
    return {"on": {"touch": {"damage": {"dice": dice} | ({"type": kind} if kind else {})}}}


def count_of(game, kind):
    return sum(item.count for item in game.run.hero.all_within if item.kind == kind)


def test_the_rainy_day_ring_keeps_two_hp_in_three_for_a_fight():
    game = found("rainy-day ring", monsters=[ORC], hero={"hp": 20}, then=6)
    play(game, "wear ring", "turn ring", "turn ring")
    assert game.run.hero.hp == 20 - 3 - 3
    play(game, "attack orc", "turn ring")
    assert game.run.hero.hp == 14 + 2 + 2
    assert "nothing put by" in game.do("turn ring").text


def test_the_rainy_day_ring_takes_nothing_once_it_holds_eight():
    game = found("rainy-day ring", hero={"hp": 40})
    play(game, "wear ring", *["turn ring"] * 5)
    assert game.run.hero.hp == 40 - 4 * 3


def test_the_rearguard_s_boots_hit_harder_at_half_hp_and_will_not_run():
    game = found("rearguard's boots", monsters=[ORC], features={"thorn": hurts(5)}, then=6)
    play(game, "wear boots", "remove boots", "attack orc", "touch thorn", "flee north")
    assert game.run.room.name == "Hall"
    game.run.dice.faces[:] = [18, 3, 4]  # hit, d8, and the d6 more
    game.do("attack orc")
    assert game.run.room.monsters[0].hp == 40 - 3 - 4


def test_the_hindsight_spectacles_find_a_secret_door_for_a_bruise_once_a_day():
    game = found("hindsight spectacles", exits={"north": {"to": "yard", "secret": "hard"}}, dice=[3])
    play(game, "wear spectacles", "use spectacles", "use spectacles", "north")
    assert game.run.hero.hp == 10 - 3
    assert game.run.room.name == "Yard"


def test_the_hindsight_spectacles_answer_an_accident_unasked():
    exits = {"north": {"to": "yard", "secret": "hard"}}
    game = found("hindsight spectacles", exits=exits, features={"thorn": hurts(1)})
    play(game, "wear spectacles", "touch thorn", "north")
    assert game.run.room.name == "Yard"


def test_the_colonel_s_moustache_carries_a_lie_and_spoils_a_fight():
    game = found("colonel's moustache", monsters=[ORC], dice=[7, 10], then=6)
    play(game, "wear moustache", "lie to orc")
    orc = game.run.room.monsters[0]
    assert orc.overcome == "swayed"  # 7 + 4 beats 10
    game.run.dice.faces[:] = [6, 16, 6]  # initiative, 16 - 4 against AC 13, and the orc's 6 + 2 against AC 10 - 2
    game.do("attack orc")
    assert orc.hp == 40
    assert game.run.hero.hp < 10


def test_the_bankrupt_s_hat_pleads_only_for_the_penniless():
    game = found("bankrupt's hat", monsters=[ORC], hero={"gear": ["5 gp"]}, items="idol", adventure=IDOL, dice=[5, 10])
    play(game, "wear hat", "wave hat", "drop 5 gp", "take idol", "wave hat")
    assert not game.run.hero.conditions
    play(game, "drop idol", "tip hat", "persuade orc")
    assert game.run.room.monsters[0].overcome == "swayed"  # 5 + 6 beats 10
    assert "twice in a day" in game.do("wave hat").text


def test_the_yawning_nightcap_puts_foes_to_sleep_and_its_wearer_too():
    game = found("yawning nightcap", monsters=[ORC], then=6)
    play(game, "wear nightcap", "pull nightcap")
    assert game.run.hero.able
    play(game, "attack orc", "pull nightcap")
    assert game.run.room.monsters[0].alert == "asleep"
    assert not game.run.hero.able


def test_the_cracksman_s_gloves_trade_skin_and_swordplay_for_a_lock():
    exits = {"north": {"to": "yard", "door": "gate", "pick": 15}}
    game = found("cracksman's gloves", exits=exits, north={"monsters": ORC | {"attitude": "neutral"}}, then=6)
    play(game, "wear gloves", "rub gloves")
    assert game.run.hero.hp == 10 - 2
    game.run.dice.faces[:] = [9]  # with 1 for a thief and 5 for the gloves
    play(game, "pick gate", "north")
    assert game.run.room.name == "Yard"
    game.run.dice.faces[:] = [6, 16]  # initiative, and 16 - 4 against AC 13
    game.do("attack orc")
    assert game.run.room.monsters[0].hp == 40


def test_the_cloak_of_moths_eats_the_foes_armor_bares_its_wearer_and_is_fed_a_rope():
    game = found("cloak of moths", monsters=[ORC], hero={"gear": ["rope"]}, then=6)
    play(game, "wear cloak", "use rope on cloak", "attack orc", "shake cloak")
    assert count_of(game, "rope") == 1
    assert (hands.ac(game.run.room.monsters[0]), hands.ac(game.run.hero)) == (13 - 4, 10 - 2)
    play(game, "flee north")
    assert "too hungry" in game.do("shake cloak").text
    game.do("feed rope to cloak")
    assert count_of(game, "rope") == 0
    assert "They are fed" in game.do("x cloak").text


def test_a_companion_who_wears_the_pelican_brooch_is_the_one_who_bleeds():
    game = found("pelican brooch", hero={"hp": 20}, companions=1, then=3)
    hero, friend = game.run.members
    hero.hp, friend.max_hp, friend.hp = 10, 20, 20
    play(game, "give brooch to Bram", "Bram, wear brooch", "press brooch")
    assert (hero.hp, friend.hp) == (10 + 3, 20 - 5 + 3)


def test_the_pelican_brooch_bleeds_one_to_heal_all_once_a_day():
    game = found("pelican brooch", hero={"hp": 20}, companions=1, then=3)
    hero, friend = game.run.members
    friend.hp = 1
    play(game, "wear brooch", "press brooch", "press brooch")
    assert (hero.hp, friend.hp) == (20 - 5 + 3, 1 + 3)


def test_the_sutler_s_petticoat_carries_stores_in_two_slots_and_nothing_else():
    game = found("sutler's petticoat", hero={"gear": ["6 torches", "rope", "flint and steel"]})
    play(game, "wear petticoat", "put rope in petticoat", "put 6 torches in petticoat")
    assert "(4 of 10 slots)" in game.do("inventory").text  # itself, the rope and the flint
    game.do("light torch")
    assert any(item.burns_until for item in game.run.hero.contents)


def test_the_once_bitten_muffler_halves_the_last_harm_and_doubles_the_others():
    features = {"stove": hurts(4, "fire"), "ice": hurts(4, "cold")}
    game = found("once-bitten muffler", hero={"hp": 50}, features=features)
    play(game, "wear scarf", "touch stove", "touch stove", "touch ice", "touch ice")
    assert game.run.hero.hp == 50 - 4 - 2 - 8 - 2


def test_the_tragedian_s_mask_ends_a_fight_with_the_undead_and_leaves_one_hp():
    game = found("tragedian's mask", monsters=[ORC | {"kind": "skeleton"}], then=6)
    play(game, "wear mask", "use mask")
    assert game.run.hero.hp == 10
    play(game, "attack skeleton", "use mask")
    assert not game.run.fight.on
    assert game.run.room.monsters[0].alert == "distracted"
    assert game.run.hero.hp == 1


def test_the_heckler_s_earring_spoils_a_ploy_and_its_wearer_is_blamed():
    game = found("heckler's earring", monsters=[ORC], then=6)
    play(game, "wear earring", "attack orc")
    orc = game.run.room.monsters[0]
    assert orc.intent
    game.do("tug earring")
    assert not orc.intent
    game.do("wait")
    assert game.run.hero.hp == 10 - 6  # the orc's 6 + 2 hits AC 10 - 2


@pytest.mark.parametrize(("purse", "left", "hp"), [(3, 1, 10), (1, 1, 4)])
def test_the_racketeer_s_signet_protects_those_who_pay_and_exposes_those_who_cannot(purse, left, hp):
    game = found("racketeer's signet", monsters=[ORC], hero={"gear": [f"{purse} gp"]}, then=6)
    play(game, "wear ring", "remove ring")
    game.run.dice.faces[:] = [6, 2, 9 if purse > 1 else 6]  # initiative, a miss, and 11 against AC 12 or 8 against 8
    game.do("attack orc")
    assert (count_of(game, "gp"), game.run.hero.hp) == (left, hp)


def test_the_reversible_cap_swaps_str_and_int_once_a_day():
    game = found("reversible cap", hero={"str": 16, "int": 7})
    play(game, "wear cap", "turn cap", "turn cap", "remove cap")
    assert (game.run.hero.score("str"), game.run.hero.score("int")) == (7, 16)


def test_the_run_up_garters_spend_six_rooms_of_walking_on_a_climb():
    ledge = {"rooms": {"ledge": {"lit": True}}}
    game = found("run-up garters", exits={"north": "yard", "up": {"to": "ledge", "climb": 14}}, adventure=ledge, then=6)
    play(game, "wear garters", "north", "south", "north", "south", "north", "pull garters")
    assert not game.run.hero.conditions
    play(game, "south", "pull garters", "up")
    assert game.run.room.name == "ledge"  # 6 + 8
    assert "Wound to: 1" in game.do("x garters").text


def test_the_run_up_garters_run_down_when_a_fight_starts():
    game = found("run-up garters", monsters=[ORC], then=6)
    play(game, "wear garters", "north", "south", "attack orc")
    assert "Wound to: 0" in game.do("x garters").text


@pytest.mark.parametrize(("wounds", "damage"), [(3, 0), (4, 2), (8, 3 * 2)])
def test_the_grudging_nettle_shirt_pays_back_wounds_and_stays_on(wounds, damage):
    game = found("grudging nettle shirt", monsters=[ORC], hero={"hp": 40}, features={"thorn": hurts(1)}, then=2)
    play(game, "wear shirt", "remove shirt", "attack orc", *["touch thorn"] * wounds, "scratch shirt")
    assert game.run.room.monsters[0].hp == 40 - damage
    assert f"Grudges kept: {0 if damage else wounds}" in game.do("x shirt").text
