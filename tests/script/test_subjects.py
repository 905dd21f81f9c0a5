"""Whom and what an effect is about: the command's `thing`, and the target of a blow or a `who`."""

import pytest

from rushlight.content.problems import ContentError
from rushlight.rules.attack import roll_damage, weapon_blow
from rushlight.world.context import holds
from tests.table import load

FORMAT_2 = {"format": 2}
GEAR = {"gear": ["rope", "crowbar", "dagger"]}


def test_the_thing_of_a_command_is_put_or_removed(table):
    on = {"throw": {"put": {"thing": "yard"}}, "eat": {"remove": "thing", "say": "You eat <thing>."}}
    game = table(hero=GEAR, on=on, adventure=FORMAT_2)
    game.do("throw crowbar")
    assert game.do("eat rope").text == "You eat the rope."
    assert holds(game.run, "crowbar in yard and carrying dagger and not carrying rope and not lying rope")


def test_the_thing_of_a_command_may_be_a_creature(table):
    goblins = [{"kind": "goblin", "attitude": "neutral", "name": name} for name in ("Ug", "Og")]
    game = table(monsters=goblins, on={"kiss": {"kill": "thing"}}, adventure=FORMAT_2)
    game.do("kiss Og")
    assert holds(game.run, "dead og and not dead ug")


def test_an_item_that_is_called_thing_is_meant_first(table):
    adventure = FORMAT_2 | {"items": {"thing": "Odd."}}
    game = table(hero=GEAR, items="thing", on={"throw": {"remove": "thing"}}, adventure=adventure)
    game.do("throw rope")
    assert holds(game.run, "carrying rope and not lying thing")


def test_a_sort_is_taken_from_a_named_place(table):
    chest = {"chest": {"contains": ["dagger", "mace", "rope"]}}
    game = table(features=chest, on={"pray": {"put": {"any weapon in chest": "yard"}}}, adventure=FORMAT_2)
    game.do("pray")
    assert holds(game.run, "dagger in yard and mace in yard and rope in chest")
    with pytest.raises(ContentError, match='no room, container or creature "chst"'):
        table(features=chest, on={"pray": {"put": {"any weapon in chst": "yard"}}}, adventure=FORMAT_2)


def test_a_blow_changes_the_values_of_its_victim(table):
    hit = {"add": {"max hp": -3, "actor's max hp": 1}, "say": "<actor> drains <target>."}
    wight = {"hp": 20, "attitude": "hostile", "attacks": {"name": "touch", "bonus": 30, "damage": 1, "hit": hit}}
    leech = {"kind": "leech", "attitude": "hostile"}
    game = table(on={"pray": {"spawn": leech}}, adventure=FORMAT_2 | {"monsters": {"leech": wight}}, then=2)
    drains = "".join(game.do(it).text for it in ("pray", "wait")).count(f"leech drains {game.run.hero.name}.")
    assert drains
    assert holds(game.run, f"max hp = {10 - 3 * drains} and leech's max hp = {20 + drains}")


def test_a_who_changes_the_values_of_each(table):
    goblins = [{"kind": "goblin", "attitude": "neutral", "hp": 4, "count": 2}]
    game = table(monsters=goblins, on={"pray": {"who": "goblin", "add": {"hp": -1}}}, adventure=FORMAT_2)
    game.do("pray")
    assert [it.hp for it in game.run.room.monsters] == [3, 3]
    assert holds(game.run, "hp = 10")


@pytest.mark.parametrize(("penalty", "dice", "hp"), [("-2", [5], 17), ("-1d4", [5, 3], 18), ("-1d4", [2, 4], 19)])
def test_a_condition_may_take_damage_away(table, penalty, dice, hp):
    ogre = {"kind": "ogre", "hp": 20, "attitude": "neutral"}
    adventure = {"conditions": {"tiny": {"damage": penalty}}}
    game = table(hero={"gear": ["long sword"]}, monsters=[ogre], on={"pray": {"grant": "tiny"}}, adventure=adventure)
    game.do("pray")
    blow = weapon_blow(game.run.hero, game.run.hero.contents[0])
    load(game, *dice)
    assert 20 - roll_damage(blow, critical=False) == hp


def test_new_items_are_made_where_they_are_wanted_and_the_party_s_own_stay(table):
    on = {"pray": {"make": {"2 daggers": "chest", "mace": "party", "rope": "yard"}}}
    game = table(hero=GEAR, features={"chest": {"contains": []}}, on=on, adventure=FORMAT_2)
    game.do("pray")
    assert holds(game.run, "number of daggers in chest = 2 and number of daggers = 1")
    assert holds(game.run, "carrying mace and rope in yard and carrying rope and not lying mace")


@pytest.mark.parametrize(("harm", "hp"), [({"type": "silver"}, 7), ({"type": "edge"}, 10), ({}, 10)])
def test_a_monster_may_be_hurt_by_one_thing_alone(table, harm, hp):
    adventure = FORMAT_2 | {"monsters": {"werewolf": {"hp": 10, "hurt_only_by": "silver", "tags": "fearless"}}}
    on = {"pray": {"who": "werewolf", "damage": {"dice": 3} | harm}}
    game = table(monsters=[{"kind": "werewolf"}], on=on, adventure=adventure)
    assert "from ." not in game.do("pray").text
    assert holds(game.run, f"werewolf's hp = {hp}")


def test_one_that_is_met_in_its_lair_flees_from_it(table):
    adventure = FORMAT_2 | {"monsters": {"hermit": {"lair": "hall"}}}
    game = table(monsters=[{"kind": "hermit"}], on={"pray": {"flee": "hermit"}}, adventure=adventure)
    game.do("pray")
    assert holds(game.run, "hermit in yard")


def test_an_item_with_the_name_of_one_of_the_ruleset_s_monsters_is_an_item(table):
    game = table(
        items="wolf",
        on={"pray": {"if": "wolf in hall", "say": "Yes."}},
        adventure=FORMAT_2 | {"items": {"wolf": "Tame."}},
    )
    assert (game.do("pray").text, game.run.adventure.warnings) == ("Yes.", [])


def test_what_is_on_the_floor_can_be_put_in_the_pack(table):
    game = table(hero={"gear": ["backpack"]}, items="crowbar")
    assert game.do("put crowbar in backpack").status == "done"
    assert holds(game.run, "carrying crowbar")


def test_a_feature_is_prodded_with_a_tool_though_a_door_has_its_name(table):
    exits = {"north": {"to": "yard", "door": "oak door"}}
    game = table(hero=GEAR, exits=exits, features={"keyhole": {"on": {"prod": "Poked."}}})
    assert game.do("poke keyhole with dagger").text == "Poked."


def test_of_a_stack_the_thing_is_as_many_as_were_typed(table):
    on = {"throw": {"put": {"thing": "yard"}}, "rub": {"remove": "thing", "say": "Gone: <thing>."}}
    game = table(hero={"coins": ["50 gp"], "gear": ["3 rations"]}, on=on, adventure=FORMAT_2)
    game.do("throw 5 gp"), game.do("throw a ration")
    assert game.do("rub 7 gp").text == "Gone: the 7 gold pieces."
    assert holds(game.run, "gold = 38 and number of gp in yard = 5 and number of rations = 2")


def test_only_a_blow_or_a_spell_has_a_target_to_kill(table):
    with pytest.raises(ContentError, match='write "thing"'):
        table(on={"kiss": {"kill": "target"}}, adventure=FORMAT_2)


def test_loot_in_an_open_bag_is_sold_with_the_rest(table):
    items = {"gem": {"value": "10 gp"}, "bag": {"capacity": 2, "contains": "gem"}}
    adventure = FORMAT_2 | {"items": items, "people": {"Mab": {"shop": True}}}
    game = table(items="bag", people="Mab", adventure=adventure)
    game.do("take bag"), game.do("sell loot")
    assert holds(game.run, "carrying bag and not carrying gem")
