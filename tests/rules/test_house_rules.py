"""House rules: every number and every switch of a ruleset changes something in play."""

import re
from pathlib import Path

import pytest

from rushlight.content.ruleset import SWITCHES, Numbers
from rushlight.heroes.creation import random_hero
from rushlight.loading import load_hero, load_ruleset
from tests.table import house_rules, load

ORC = {"kind": "orc", "hp": 20}
FOE = ORC | {"attitude": "hostile", "distance": 5}


def wound(hp, who="actor"):
    return {"on": {"pray": {"who": who, "damage": hp}}}


def gear(*names, **hero):
    return {"hero": {"gear": list(names), **hero}}


SHOP = {"people": "pedlar", "adventure": {"people": {"pedlar": {"shop": True}}}}
PROWLER = {"adventure": {"wandering": {"kind": "orc", "attitude": "neutral"}}}
DOOR = {"exits": {"north": {"to": "yard", "door": "door", "pick": 5}}}
GEM = {"items": "gem", "adventure": {"endings": {"when": "carrying gem", "win": "Yours."}}}
AMBUSH = {"north": {"monsters": FOE}}
TARGET = {"monsters": [ORC]}
TOLL = gear(coins="20 gp") | {"monsters": [ORC | {"attitude": "suspicious"}]}
OGRE = {"monsters": [{"kind": "ogre", "alert": "asleep"}], "adventure": {"monsters": {"ogre": {"hd": 2}}}}
SIGNED = {"features": {"flagstone": "Loose."}, "hides": {"items": "rope", "sign": "flagstone"}}
TOWPATH = {"text": "A towpath runs north."}
BOW = gear("shortbow", "arrows", "shortbow repair kit")
BOW_BREAKS = BOW | TARGET | {"dice": [6, 1, 3], "on": {"pray": {"kill": "orc"}}}
SNIPER = BOW | {
    "north": {"monsters": FOE | {"distance": 60, "kind": "slinger"}, "cover": "a cart"},
    "adventure": {"monsters": {"slinger": {"ac": 10, "shoots": {"range": "far"}}}},
}
FALLS = wound(10) | {"companions": 1}
BEREAVED = wound(40, "party") | {"hero": {"hp": 100}, "companions": 1}
PRIEST = {"hero": {"class": "cleric", "spells": ["vigil"]}}
INN = {"offers": "hiring", "adventure": {"base": {"hire": "0"}}}
LUNGE = {"chance": "1 in 1", "attack": "blow"}
CHAINED = {"tags": "beast", "attacks": {"damage": 1}, "tether": 10}
PAIR = {"north": {"monsters": FOE | {"kind": "skeleton", "count": 2}, "space": "narrow"}}
TRIO = gear(hp=99) | {"north": {"monsters": FOE | {"kind": "skeleton", "count": 2}}}
WARY = {"north": {"monsters": {"kind": "dog", "attitude": "suspicious"}}} | {
    "adventure": {"monsters": {"dog": CHAINED}}
}
DEN = {"north": {"monsters": FOE}, "hero": {"hp": 99, "gear": ["mace", "ration"]}}
BRAWL = DEN | {"monsters": [{"kind": "puffcap", "hp": 99, "distance": 200}]}
ROUT = {"monsters": [ORC | {"hp": 12, "distance": 5}], "north": {"monsters": FOE | {"alert": "asleep"}}}
FED = gear("ration", wis=18) | {"north": {"monsters": FOE | {"kind": "giant rat"}}}
SHOWY = {
    "north": {"monsters": FOE | {"kind": "duellist"}},
    "adventure": {"monsters": {"duellist": {"attacks": {"damage": 1}, "ploys": "lunge"}}, "ploys": {"lunge": LUNGE}},
}
LED = {"monsters": [ORC | {"leader": True}, ORC | {"kind": "goblin"}]}

# For each number: a house value, a scene, the face that every die shows, commands, and what is seen only in that house.
NUMBERS = {
    "mighty_by": (1, OGRE, 1, "knock out ogre", "too much"),
    "extra_hp": (3, {}, 1, "sheet", "13/13 HP"),
    "last_level": (1, {}, 1, "level up", "is the last"),
    "xp_per_level": (7, {}, 1, "level up", "costs 7"),
    "xp_treasure": ("1 gp", GEM, 1, "take gem", "+10 XP"),
    "least_slots": (12, {}, 1, "i", "of 12 slots"),
    "pack_slots": (5, gear("backpack", "10 torches"), 1, "i", "9 of"),
    "pack_free_every": (2, gear("backpack", "4 torches"), 1, "i", "2 of"),
    "coins_per_slot": (50, gear(coins="60 gp"), 1, "i", "10 loose"),
    "coins_lost_chance": ("6 in 6", gear(coins="110 gp") | AMBUSH, 4, "n;flee;i", "106 gp"),
    "coins_lost": (5, gear(coins="110 gp") | AMBUSH, 1, "n;flee;i", "105 gp"),
    "sale_percent": (100, SHOP, 1, "sell sword", "for 9 gp"),
    "superior_price": ("30 gp", SHOP, 1, "buy superior club", "costs 30 gp"),
    "mithral_times": (2, SHOP, 1, "buy mithral medium armor", "costs 120 gp"),
    "shield_covers": (0, gear("shield") | AMBUSH, 2, "n;wait", "vs AC 10"),
    "unarmed_damage": (3, gear() | {"monsters": [ORC | {"hp": 3, "distance": 5}]}, 19, "attack orc", "dies"),
    "oil_damage": (20, gear("oil flask", "flint and steel") | TARGET, 19, "throw oil at orc", "dies"),
    "counted_ammo": (True, BOW | TARGET, 6, "shoot orc;drop arrows", 'no "arrows"'),
    "thrown_by_dex": (True, gear("spear", str=18) | TARGET, 6, "throw spear at orc", "attack 6 vs"),
    "repair_time": ("1 hour", BOW_BREAKS, 2, "shoot orc;pray;repair bow;time", "1 hour"),
    "exit_time": ("5 minutes", {}, 1, "n;time", "5 minutes"),
    "lock_time": ("5 minutes", DOOR, 1, "pick lock;time", "5 minutes"),
    "search_time": ("5 minutes", {}, 1, "search;time", "5 minutes"),
    "fall_damage": (3, {"exits": {"up": {"to": "yard", "climb": 9}}}, 1, "up", "3 damage"),
    "wandering_every": ("5 minutes", PROWLER, 1, "wait 5 minutes", "comes in"),
    "wandering_barricaded": ("1 hour", PROWLER | DOOR | gear("1 iron spike"), 1, "spike door;rest", "after 1 hour"),
    "wandering_chance": ("3 in 6", PROWLER, 3, "wait 20 minutes", "comes in"),
    "wandering_dark_chance": ("3 in 6", PROWLER | {"lit": False}, 3, "wait 20 minutes", "comes in"),
    "bribe_per_hd": ("1 gp", TOLL, 9, "bribe orc;i", "18 gp"),
    "bribe_bonus": (7, TOLL, 9, "bribe orc", "= 16"),
    "rest_time": ("6 hours", {}, 1, "rest", "6 hours"),
    "hardship_damage": (3, {}, 1, "wait 1 day", "3 HP to hunger"),
    "initiative_target": (2, AMBUSH, 2, "n", "2, first"),
    "cover_ac": (5, SNIPER, 6, "n;shoot slinger", "vs AC 15"),
    "rage_time": ("1 round", AMBUSH | {"hero": {"class": "barbarian"}}, 6, "n;rage;wait", "no longer raging"),
    "morale_target": (19, wound(5), 1, "pray", "vs 19"),
    "morale_led_target": (7, wound(4, "party") | {"companions": 2}, 1, "pray", "vs 7"),
    "morale_recovery": ("1 minute", wound(5), 1, "pray;wait 2 minutes", "no longer demoralized"),
    "dying_timer": (9, wound(10), 1, "pray;wait;wait;sheet", "dying, unconscious"),
    "dying_target": (5, wound(10), 4, "pray;wait", "vs 5"),
    "stabilize_target": (7, FALLS, 4, "pray;wait", "vs 7"),
    "stable_time": ("5 minutes", FALLS, 17, "pray;wait 10 minutes", "round, dazed"),
    "dazed_rest": ("5 minutes", wound(10), 20, "pray;wait;wait 5 minutes", "no longer dazed"),
    "raise_within": ("1 minute", BEREAVED, 20, "pray;wait 2 minutes;raise bram", "too long"),
    "focus_target": (3, PRIEST, 9, "cast vigil on me;wait", "vs 4"),
    "most_companions": (0, INN, 1, "hire bram", "0 companions at most"),
    "abreast": (1, PAIR, 6, "n;wait", "first skeleton's attack 6 vs AC 10\nNarrows"),
    "front_holds": (1, TRIO, 6, "n;wait;why", "surrounded"),
    "most_ploys": (0, SHOWY, 2, "n", "gathers for a rush"),
    "wariness_chance": ("0 in 6", WARY, 6, "n;wait 5 minutes", "5 minutes go by"),
    "patience": ("2 rounds", WARY, 6, "n;wait 5 rounds", "wait much longer"),
    "earshot": ("1 minute", DEN, 6, "shout;shout;shout;shout;wait 1 minute", "1 minute goes by"),
    "din_every": ("1 round", BRAWL, 6, "wait 4 rounds;attack puffcap;wait", "Something is coming"),
    "alarm_chance": ("1 in 1", DEN, 6, "shout", "is coming"),
    "help_time": ("1 hour", DEN, 6, "shout;shout;shout;shout;shout;shout;wait 1 minute", "1 minute goes by"),
    "rally_chance": ("1 in 1", ROUT, 14, "attack orc;wait 11 minutes", "Something is coming"),
    "rally_time": ("1 minute", ROUT, 14, "wait 2 rounds;attack orc;wait 2 minutes", "Something is coming"),
    "prowl_chance": ("0 in 6", DEN, 6, "rest", "8 hours"),
    "bait_time": ("1 minute", FED, 6, "n;throw ration;wait 2 minutes", "finished eating"),
    "monster_hit_die": (1, wound(4, "troll") | {"monsters": [{"kind": "troll"}]}, 1, "pray", "dies"),
}
# For each rule that can be switched off, what is seen only while it is on.
SWITCHED = {
    "take-10": ({}, 1, "search carefully", "(take 10)"),
    "take-20": ({}, 1, "search thoroughly", "(take 20)"),
    "slots": ({"items": "20 ropes"}, 1, "take 20 ropes", "no slots left"),
    "light": ({"lit": False}, 1, "look", "pitch dark"),
    "wandering": (PROWLER, 1, "wait 1 hour", "comes in"),
    "hardship": ({}, 1, "wait 1 day", "hunger"),
    "ammo": (gear("shortbow") | TARGET, 6, "shoot orc", "arrows"),
    "criticals": ({"monsters": [ORC | {"hp": 12, "distance": 5}]}, 20, "attack orc", "dies"),
    "morale": (wound(5), 1, "pray", "demoralized"),
    "dying": (wound(10), 4, "pray", "dying"),
    "stunt": (TARGET, 10, "trip orc", "trip 1"),
    "knowledge": (SIGNED, 1, "search flagstone", "rope"),
    "landmarks": (TOWPATH, 1, "follow towpath", "A bare yard."),
    "ranks": ({"companions": 1}, 1, "marching order", "in front"),
    "intent": (AMBUSH, 2, "n", "Brace"),
    "knacks": (AMBUSH | {"hero": {"class": "warrior"}}, 6, "n;brace", "strike back"),
    "reins": (FALLS, 4, "pray;sing", "Bram manages"),
    "bands": (LED, 6, "attack goblin", "orc and"),
    "wariness": (WARY, 6, "n", "bar the way"),
    "alarm": (DEN, 6, "rest", "comes in"),
    "bait": (FED, 6, "n;throw ration", "for now"),
    "dark": (AMBUSH | {"north": {"monsters": FOE, "lit": False}}, 6, "n;wait;why", "unseen in the dark"),
    "focus": (PRIEST, 2, "cast vigil on me;wait", "focus 2"),
}


@pytest.fixture
def played(table):
    """The text of a scene under changes to the default rules."""

    def play(scene, face, commands, numbers=None, off=()):
        game = table(then=face, rules=house_rules(*off, **numbers or {}), **scene)
        return "\n".join(game.do(command).text for command in commands.split(";"))

    return play


def test_every_number_and_switch_is_tried_below():
    assert {*NUMBERS, "attribute_dice", "starting_gold"} == set(Numbers.model_fields)
    assert set(SWITCHED) == set(SWITCHES)


@pytest.mark.parametrize("name", NUMBERS)
def test_a_changed_number_shows_in_play(played, name):
    value, *scene, seen = NUMBERS[name]
    assert seen in played(*scene, numbers={name: value})
    assert seen not in played(*scene)


@pytest.mark.parametrize("rule", SWITCHED)
def test_a_rule_that_is_switched_off_is_gone_from_play(played, rule):
    *scene, seen = SWITCHED[rule]
    assert seen in played(*scene)
    assert seen not in played(*scene, off=[rule])


def test_the_dice_of_creation_are_numbers_too(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: gorgana\nnumbers: {attribute_dice: 15, starting_gold: 0}", "utf-8")
    sheet = random_hero(load_ruleset(house), "1")
    assert sum(sheet.scores.values()) == 6 * 15 + 1  # a culture gives one and takes one, and a race gives one
    assert not sheet.gear


def test_the_gentle_rules_change_numbers_and_add_a_class_and_a_weapon(table):
    game = table(rules="gentle", hero={"class": "ranger", "gear": ["billhook", "torch", "flint and steel"]})
    game.do("light torch")
    assert (game.state["party"][0]["max_hp"], game.state["light"]) == (15, 1200)
    assert load(game, 5).do("search").rolls[0]["modifier"] == 1


def test_the_examples_in_the_manual_load(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
    rules_text, tables_text, hero_text = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    (tmp_path / "rules.yaml").write_text(rules_text, "utf-8")
    (tmp_path / "hero.yaml").write_text(hero_text, "utf-8")
    (tmp_path / "tables.yaml").write_text(tables_text, "utf-8")
    assert "omens" in load_ruleset(tmp_path / "tables.yaml").file.tables
    rules = load_ruleset(tmp_path / "rules.yaml")
    assert load_hero(tmp_path / "hero.yaml", rules)[0].class_ in rules.classes
    assert [name for name in (*Numbers.model_fields, *SWITCHES) if f"`{name}`" not in page] == []
