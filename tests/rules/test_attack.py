import pytest

from tests.fights import BRUTE, DUMMY, close, fight, foe, member, play, rolls, scene
from tests.table import house_rules

STRONG = {"str": 15, "dex": 11}  # +2 and +1
NIMBLE = {"str": 11, "dex": 15}
AMMO = {"sling": "bullets", "shortbow": "arrows", "longbow": "arrows", "crossbow": "bolts"}


def armed(weapon, *more, **keys):
    return {"gear": [weapon, *filter(None, [AMMO.get(weapon)]), *more]} | keys


def damage_dice(reply):
    return [roll.dice for roll in reply.all_rolls if roll.rule == "damage"]


@pytest.mark.parametrize(("die", "damage", "hp"), [(8, [5], 35), (7, [], 40)])
def test_attack_meets_the_ac_and_adds_no_attribute_to_damage(die, damage, hp):
    game = fight("dummy", hero=STRONG)
    assert rolls(play(game, "attack", die, *damage), "attack") == [(die + 2, 10)]
    assert foe(game).hp == hp


def test_attack_a_natural_20_hits_anything_and_doubles_the_dice():
    game = fight("wall", adventure={"monsters": {"wall": {"hp": 40, "ac": 30, "move": 0}}})
    assert "critical" in play(game, "attack", 20, 3, 4).text
    assert foe(game).hp == 33


@pytest.mark.parametrize(("rules", "damage", "hp"), [("gorgana", [], 40), ("nights", [2], 38)])
def test_attack_a_natural_1_misses_unless_criticals_are_off(rules, damage, hp):
    game = fight("dummy", hero={"class_": "warrior", "level": 6, "str": 18}, rules=rules)
    assert rolls(play(game, "attack", 1, *damage), "attack") == [(10, 10)]
    assert foe(game).hp == hp


def test_attack_cover_is_worth_2_ac():
    game = fight("goblin archer", cover="the pews")
    assert rolls(play(game, "hide"), "attack") == []
    assert rolls(play(game, "wait", 10), "attack") == [(11, 12)]


def test_attack_in_the_dark_has_disadvantage_unless_you_see_in_it():
    assert rolls(play(fight("dummy", lit=False), "attack", 15, 4), "attack") == [(4, 10)]
    assert rolls(play(fight("dummy", lit=False, hero={"culture": "stone"}), "attack", 4), "attack") == [(4, 10)]


@pytest.mark.parametrize(("level", "bonus"), [(1, 1), (6, 6), (7, 6)])
def test_class_a_warrior_has_1_to_hit_a_level_up_to_6(level, bonus):
    game = fight("dummy", hero={"class_": "warrior", "level": level})
    assert rolls(play(game, "attack", 2), "attack") == [(2 + bonus, 10)]


def test_class_rage_is_free_adds_a_d4_for_three_rounds_and_comes_once():
    game = fight("dummy", hero={"class_": "barbarian"})
    play(game, "rage")
    for _ in range(3):
        play(game, "attack", 10, 1, 4)
    play(game, "attack", 10, 1)
    assert foe(game).hp == 40 - 3 * 5 - 1
    assert play(game, "rage").status == play(fight("dummy"), "rage").status == "refused"


@pytest.mark.parametrize(
    ("weapon", "dice", "bonus"),
    [
        *[("dagger", "1d4", 2), ("short sword", "1d6", 2), ("long sword", "1d8", 1), ("war axe", "1d10", 1)],
        *[("great sword", "1d12", 1), ("club", "1d4", 1), ("hammer", "1d6", 1), ("mace", "1d8", 1)],
        *[("maul", "1d10", 1), ("javelin", "1d4", 1), ("spear", "1d8", 1), ("staff", "1d6", 1)],
        *[("sling", "1d4", 2), ("shortbow", "1d4", 2), ("crossbow", "1d6", 2), ("longbow", "1d8", 2)],
        ("superior mace", "1d8", 2),
    ],
)
def test_weapons_each_has_its_die_and_attribute_with_a_hand_free(weapon, dice, bonus):
    reply = play(fight("dummy", hero=armed(weapon, **NIMBLE)), "attack", 12, 1)
    assert (rolls(reply, "attack"), damage_dice(reply)) == ([(12 + bonus, 10)], [dice])


def test_weapons_finesse_takes_str_when_that_is_better_and_a_bow_never_does():
    assert rolls(play(fight("dummy", hero=armed("dagger", **STRONG)), "attack", 2), "attack") == [(4, 10)]
    assert rolls(play(fight("dummy", hero=armed("longbow", **STRONG)), "attack", 2), "attack") == [(3, 10)]


def test_weapons_versatile_is_no_larger_beside_a_shield():
    assert damage_dice(play(fight("dummy", hero=armed("spear", "shield")), "attack", 12, 1)) == ["1d6"]


def test_weapons_two_handed_leaves_no_hand_for_a_shield():
    game = fight("dummy", hero=armed("mace", "shield", "maul"))
    assert member(game)["ac"] == 12
    play(game, "attack dummy with maul")  # drawing it is the move, so closing in is the action
    assert member(game)["ac"] == 10


@pytest.mark.parametrize(("rules", "bonus"), [("gorgana", 2), ("nights", 1)])
def test_weapons_thrown_takes_the_better_attribute_and_is_picked_up_after(rules, bonus):
    game = fight({"kind": "dummy", "hp": 3}, hero=armed("spear", **STRONG), rules=rules)
    reply = play(game, "throw spear at dummy", 12, 3)
    assert rolls(reply, "attack") == [(12 + bonus, 10)]
    assert "Your spear strikes the dummy" in reply.text
    assert member(game)["items"] == {"spear": 1}


def test_weapons_loading_costs_the_move():
    game = fight("dummy", hero=armed("crossbow"))
    play(game, "shoot dummy", 2)
    assert "loading" in play(game, "shoot dummy", 2).text
    play(game, "withdraw")
    assert rolls(play(game, "shoot dummy"), "attack") == []


def test_weapons_bare_hands_do_1():
    game = fight("dummy", hero={"gear": []})
    play(game, "attack", 12)
    assert foe(game).hp == 39


@pytest.mark.parametrize("weapon", ["dagger", "spear", "great sword"])
def test_weapons_under_nights_all_do_a_d6_by_str(weapon):
    reply = play(fight("dummy", hero=armed(weapon, **NIMBLE), rules="nights"), "attack", 12, 6)
    assert (rolls(reply, "attack"), damage_dice(reply)) == ([(13, 10)], ["d6"])


def test_armor_a_shield_covers_two_attackers_a_round():
    game = fight({"kind": "brute", "count": 3}, hero=armed("mace", "shield"), rules=house_rules("ranks"))
    for _ in range(2):
        assert rolls(play(game, "wait", 2, 2, 2), "attack") == [(2, 12), (2, 12), (2, 10)]


def test_armor_a_shield_is_no_help_in_an_ambush():
    game = scene(north={"monsters": {"kind": "brute", "lurks": True}}, hero=armed("mace", "shield"))
    assert rolls(play(game, "north", 15, 3, 6, 2), "attack") == [(2, 10)]  # the roll-off, initiative, its attack
    assert rolls(play(game, "wait", 2), "attack") == [(2, 12)]


@pytest.mark.parametrize(
    ("armor", "ac"), [("light armor", 13), ("medium armor", 15), ("heavy armor", 15), ("mithral medium armor", 15)]
)
def test_armor_is_what_an_attack_must_meet(armor, ac):
    assert rolls(play(fight("brute", hero=armed("mace", armor, dex=15)), "wait", 2), "attack") == [(2, ac)]


@pytest.mark.parametrize(
    ("mishap", "arrows", "next_shot"), [(1, 0, "no arrows"), (2, 0, "no arrows"), (3, 1, "broken"), (4, 1, "misses")]
)
def test_ammo_a_critical_failure_may_empty_the_lot_or_break_the_bow(mishap, arrows, next_shot):
    game = fight("dummy", hero=armed("longbow"))
    play(game, "shoot dummy", 1, mishap)
    assert member(game)["items"].get("arrows", 0) == arrows
    assert next_shot in play(game, "shoot dummy", then=2).text


def test_ammo_a_spare_lot_keeps_you_shooting():
    game = fight("dummy", hero=armed("longbow", "arrows"))
    play(game, "shoot dummy", 1, 1)
    assert rolls(play(game, "shoot dummy", 2), "attack") == [(2, 10)]


def test_ammo_is_counted_under_nights():
    game = fight("dummy", hero={"gear": ["longbow", "2 arrows"]}, rules="nights")
    play(game, "shoot dummy", 1)
    play(game, "shoot dummy", 2)
    assert play(game, "shoot dummy").status == "refused"


def test_range_an_attack_becomes_a_second_move_when_the_foe_is_out_of_reach():
    game = fight({"kind": "dummy", "distance": 80})
    assert "30 ft off" in play(game, "attack").text
    assert rolls(play(game, "attack", 2), "attack") == [(2, 10)]


def test_range_a_dwarf_cannot_reach_a_near_foe_in_one_move():
    assert "close on" in play(fight("dummy", hero={"race": "dwarf"}), "attack").text


def test_range_shooting_with_a_foe_close_has_disadvantage():
    assert rolls(play(fight(close("dummy"), hero=armed("longbow")), "shoot", 18, 3), "attack") == [(3, 10)]


def test_range_a_sling_must_move_up_to_near():
    game = fight({"kind": "dummy", "distance": 50}, hero=armed("sling"))
    play(game, "shoot", 2)
    assert game.run.hero.position == 20


@pytest.mark.parametrize(("rules", "bonus"), [("nights", 0), ("gorgana", 3)])
def test_oil_is_thrown_with_dex_under_nights_and_otherwise_with_the_better(rules, bonus):
    hero = {"gear": ["torch", "flint and steel", "oil"], "str": 18}
    game = fight("dummy", hero=hero, rules=rules)
    play(game, "light torch")
    assert rolls(play(game, "throw oil at dummy", 2), "attack") == [(2 + bonus, 10)]


def test_attack_two_disadvantages_are_one_and_an_advantage_cancels_it():
    assert rolls(play(fight(close("dummy"), hero=armed("sling"), lit=False), "attack", 15, 4), "attack") == [(4, 10)]
    lurchers = {"monsters": {"lurcher": BRUTE | {"tags": ["pack", "shuns light"]}}}
    game = fight(close("lurcher", count=2), adventure=lurchers)
    assert rolls(play(game, "wait", 4, 5), "attack") == [(4, 10), (5, 10)]


@pytest.mark.parametrize(("distance", "faces"), [(30, [15, 4]), (35, [4])])
def test_attack_one_that_shuns_light_is_hindered_only_within_the_torchs_reach(distance, faces):
    sniper = DUMMY | {"tags": "shuns light", "shoots": {"name": "dart", "damage": 1, "range": "far"}}
    hero = {"gear": ["torch", "flint and steel"]}
    game = fight(
        {"kind": "sniper", "distance": distance}, adventure={"monsters": {"sniper": sniper}}, hero=hero, lit=False
    )
    assert rolls(play(game, "light torch. wait", *faces), "attack") == [(4, 10)]


@pytest.mark.parametrize(
    ("kind", "cover", "ac"), [("goblin archer", "pews", 13), ("goblin archer", "", 11), ("dummy", "pews", 10)]
)
def test_attack_only_foes_who_shoot_start_behind_the_rooms_cover(kind, cover, ac):
    game = fight(kind, hero=armed("longbow"), cover=cover)
    assert rolls(play(game, "attack", then=2), "attack")[0] == (2, ac)


def test_attack_a_flyer_can_strike_another():
    game = fight(close("dummy"), on={"pray": {"who": "foes", "grant": "flying"}, "dance": {"grant": "flying"}})
    assert "can't reach" in play(game, "pray. attack").text
    assert rolls(play(game, "dance. attack", 2), "attack") == [(2, 10)]


@pytest.mark.parametrize(
    ("gear", "command", "faces", "hp"),
    [([], "attack", [], 38), (["oil flask", "flint and steel"], "throw oil at tinder", [5], 30)],
)
def test_attack_a_fist_is_blunt_and_burning_oil_is_fire(gear, command, faces, hp):
    tinder = {"monsters": {"tinder": DUMMY | {"weak": "fire" if gear else "blunt"}}}
    game = fight("tinder", hero={"gear": gear}, adventure=tinder)
    play(game, command, 15, *faces)
    assert foe(game).hp == hp


def wielding(weapon):
    """A fight with a close dummy, and in hand a weapon that the adventure has written. Praying makes it keen."""
    adventure = {"items": {"blade": weapon}, "conditions": {"keen": {"attacks": 3, "tags": "weapon"}}}
    game = fight(close("dummy"), hero={"gear": []}, items="blade", adventure=adventure, on={"pray": {"grant": "keen"}})
    play(game, "take blade. wield blade")
    return game


def test_weapons_a_hit_has_the_weapons_own_effects_on_the_victim():
    game = wielding({"damage": 1, "hit": {"damage": 3}})
    play(game, "attack", 9)
    assert foe(game).hp == 40
    play(game, "attack", 10)
    assert foe(game).hp == 36


def test_weapons_a_condition_on_the_weapon_adds_to_its_attacks():
    game = wielding({"damage": 1})
    assert rolls(play(game, "pray. attack", 2), "attack") == [(5, 10)]


@pytest.mark.parametrize(("damage", "most"), [("1d6 + 1d4", 8 + 4), ("1d20", 20), ("2", 2)])
def test_weapons_versatile_steps_up_the_first_die_as_far_as_a_d20(damage, most):
    game = wielding({"damage": damage, "properties": "versatile"})
    play(game, "attack", 15, then=99)
    assert foe(game).hp == 40 - most


def test_weapons_a_vorpal_edge_that_falls_on_bare_hands_adds_nothing_but_rage_does():
    game = fight(close("dummy"), hero={"class_": "barbarian", "gear": []}, on={"pray": {"grant": "vorpal"}})
    play(game, "rage. pray. attack", 15, then=99)
    assert foe(game).hp == 40 - 1 - 4


@pytest.mark.parametrize(("condition", "feet_off"), [("slowed", 76), ("held", 100)])
def test_range_the_slowed_move_at_half_speed_and_the_held_not_at_all(condition, feet_off):
    game = fight({"kind": "dummy", "distance": 100}, on={"pray": {"grant": condition}})
    play(game, "pray. wait")
    assert f"{feet_off} ft off" in play(game, "attack").text  # two moves of 12 ft, or of none


def test_range_caltrops_do_not_slow_the_party():
    game = fight({"kind": "dummy", "distance": 100}, hero={"gear": ["caltrops"]})
    play(game, "drop caltrops. wait")
    assert "50 ft off" in play(game, "attack").text


def test_range_nobody_can_get_closer_than_close():
    assert play(fight(close("dummy")), "approach dummy").status == "refused"


def test_ammo_the_lot_that_has_been_shot_from_is_the_one_that_runs_out():
    shop = {"people": "pedlar", "adventure": {"people": {"pedlar": {"shop": True}}}}
    game = fight("dummy", hero={"gear": ["longbow", "3 arrows"]}, on={"pray": {"dismiss": "dummy"}}, **shop)
    play(game, "attack dummy", 2)
    play(game, "attack dummy", 2)
    assert rolls(play(game, "attack dummy", 1, 1), "ammo") == [(1, None)]  # and that lot is empty
    play(game, "pray")
    play(game, "sell 2 arrows")
    assert (member(game)["coins"], member(game)["items"]) == (100, {"longbow": 1})


def test_ammo_a_critical_failure_costs_nothing_with_the_rule_off(rules_without):
    game = fight("dummy", hero=armed("longbow"), rules=rules_without("ammo"))
    assert rolls(play(game, "attack", 1), "ammo") == []


def test_attack_one_with_no_damage_has_only_its_effects():
    leech = DUMMY | {"attacks": {"name": "kiss", "hit": {"grant": "weakened"}}}
    game = fight(close("leech"), adventure={"monsters": {"leech": leech}})
    play(game, "wait", 15)
    assert (member(game)["hp"], member(game)["conditions"]) == (10, ["weakened"])
