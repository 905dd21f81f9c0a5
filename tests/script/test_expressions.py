"""Counters, the game's values, `else`, text that varies, and tables."""

from itertools import pairwise

import pytest

from rushlight import Game
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.world.context import holds

FORMAT_2 = {"format": 2}


def said(game, *commands):
    return [game.do(it).text for it in commands]


@pytest.mark.parametrize(
    ("condition", "answer"),
    [
        ("hp = 10", True),
        ("hp < max hp", False),
        ("str >= 16 and dex = 10", True),
        ("level > 1", False),
        ("goblin's hp = 4 and goblin's level = 1", True),
        ("gold = 2", True),  # 25 sp
        ("party size = 1", True),
        ("number of torches = 3", True),
        ("number of goblin = 2", True),
        ("time >= 2 minutes and time < 3 minutes", True),
        ("wearing light armor and not wearing any metal and wielding any metal", True),
        ("wielding any weapon and not wielding torch", True),
        ("carrying any light and not carrying any treasure", True),
        ("goblin in hall and not goblin in yard", True),
        ("rope in yard", True),  # which has not been entered
        ("chance 100%", True),
    ],
)
def test_a_test_asks_about_the_party_and_the_world(table, condition, answer):
    hero = {"str": 16, "gear": ["long sword", "light armor", "3 torches"], "coins": ["25 sp"]}
    goblins = [{"kind": "goblin", "hp": 4, "count": 2}]
    game = table(hero=hero, monsters=goblins, north={"items": "rope"}, adventure=FORMAT_2)
    game.do("wait 2 minutes")
    assert holds(game.run, condition) is answer


def test_counters_are_set_by_dice_and_from_each_other_and_shown(table):
    pray = {"do": [{"set": {"a": "2d6 + 1", "b": "a"}}, {"add": {"b": "-hp", "a": "-1d4"}}], "say": "<a>, <b>, <<a>."}
    game = table(on={"pray": pray}, adventure=FORMAT_2, dice=[3, 5, 2])
    reply = game.do("pray")
    assert (reply.text, reply.rolls) == ("7, -1, <a>.", [])  # 3 + 5 + 1 = 9; 9 - 2; 9 - 10
    assert holds(game.run, "a > b")


def test_in_format_1_brackets_are_text_and_new_tests_are_flags(table):
    on = {"pray": {"set": "bells", "say": "<bells> <<"}, "sing": [{"if": "hp > 0", "say": "New."}, {"say": "Old."}]}
    assert said(table(on=on), "pray", "sing") == ["<bells> <<", "Old."]


def test_an_author_s_own_flag_or_verb_is_meant_before_a_new_word(table):
    on = {"pray": {"set": "wearing rope"}, "hurt": "Ouch."}
    game = table(on=on, adventure=FORMAT_2 | {"verbs": {"hurt": None}})
    game.do("pray")
    assert holds(game.run, "wearing rope")
    assert game.do("hurt").text == "Ouch."


def test_a_chance_comes_up_as_often_as_it_says_and_two_are_not_one(table):
    tries = [{"if": "chance 1 in 4", "add": "a"}, {"if": "chance 25%", "add": "b"}]
    both = {"do": [{"clear": ["a", "b"]}, *tries, {"if": "a", "add": "heads"}, {"if": "a and b", "add": "pairs"}]}
    game = table(on={"round": both}, adventure=FORMAT_2)
    game.do("wait 160 minutes")
    assert holds(game.run, "heads > 340 and heads < 460 and pairs > 60 and pairs < 140")  # 400 and 100, of 1,600


def test_else_answers_for_an_if_or_a_once_and_can_be_chained(table):
    chain = {"if": "n = 0", "say": "None.", "add": "n", "else": {"if": "n = 1", "add": "n", "else": ["Many.", "Stop."]}}
    game = table(on={"pray": chain, "sing": {"once": True, "say": "First.", "else": "Again."}})
    assert said(game, "pray", "pray", "pray") == ["None.", "Nothing seems to happen.", "Many.\nStop."]
    assert said(game, "sing", "sing") == ["First.", "Again."]


def test_an_else_keeps_its_entry_s_with_and_may_continue(table):
    drop = {"with": "rope", "if": "raised", "say": "No.", "else": {"say": "Well then.", "continue": True}}
    game = table(on={"drop": drop, "pray": {"set": "raised"}}, hero={"gear": ["rope", "torch"]})
    assert said(game, "drop torch", "drop rope") == ["You drop the torch.", "Well then.\nYou drop the rope."]


@pytest.mark.parametrize(("key", "shown"), [("sequence", "abccc"), ("cycle", "abcab")])
def test_text_moves_on_only_when_it_is_shown(table, key, shown):
    game = table(features={"bell": {"text": {key: ["a", "b", "c"]}}})
    replies = said(game, *["examine bell", "odds pull bell", "frobnicate bell"] * 5)
    assert "".join(replies[::3]) == shown


def test_shuffled_text_shows_each_once_a_lap_and_none_twice_running(table):
    replies = said(table(on={"pray": {"say": {"shuffle": ["a", "b", "c"]}}}), *["pray"] * 60)
    assert all(sorted(replies[at : at + 3]) == ["a", "b", "c"] for at in range(0, 60, 3))
    assert all(one != other for one, other in pairwise(replies))
    assert len({tuple(replies[at : at + 3]) for at in range(0, 60, 3)}) > 1


def test_what_a_room_s_text_last_showed_can_be_named(table):
    game = table(text={"cycle": ["A broom leans here.", "A ladle lies here."]})
    assert "ladle" in game.do("look").text
    assert game.do("take ladle").status == "done"


@pytest.mark.parametrize(("faces", "row"), [((1, 1), "a"), ((3, 6), "a"), ((4, 1), "b"), ((4, 2), "c"), ((6, 6), "d")])
def test_a_d66_table_is_read_by_its_results(table, faces, row):
    rows = [{"result": "11-36", "say": "a"}, "b", {"result": "42-65", "say": "c"}, "d"]
    game = table(on={"pray": {"roll": {"table": "t", "dice": "d66"}}}, adventure={"tables": {"t": rows}}, dice=faces)
    assert game.do("pray").lines[0].text == row


def test_a_bonus_past_the_end_of_a_table_gives_its_last_row(table):
    on = {"pray": {"roll": {"table": "t", "dice": "d2 + cha"}}}
    game = table(on=on, adventure={"tables": {"t": ["low", "high"]}}, hero={"cha": 18}, dice=[1])
    assert game.do("pray").lines[0].text == "high"


def test_draw_deals_every_row_that_fits_before_any_comes_again(table):
    rows = ["a", "b", {"if": "raised", "say": "x"}, "c"]
    on = {"pray": {"draw": "t"}, "sing": {"set": "raised"}}
    game = table(on=on, adventure=FORMAT_2 | {"tables": {"t": rows}}, dice=[2, 2, 1])
    assert said(game, "pray", "pray", "pray") == ["b", "c", "a"]
    assert holds(game.run, "exhausted t")
    assert game.do("pray").text == "b"  # a new deal, which does not begin with the last row


def test_each_item_has_its_own_counter_and_they_do_not_stack(table):
    brand = {"counters": {"heat": 2}, "text": "Heat <its heat>.", "on": {"rub": {"add": "its heat"}}}
    game = table(items=["2 brands"], adventure=FORMAT_2 | {"items": {"brand": brand}})
    first, second = game.run.room.contents
    game.do("take 1 brand. rub my brand")
    assert sorted(it.counters["heat"] for it in (first, second)) == [2, 3]
    assert holds(game.run, "brand's heat = 3")  # the party's is the nearest


def test_a_name_and_a_light_can_depend_on_a_condition(table):
    yard = {"lit": "fired", "name": {"if": "fired", "text": "Burning Yard", "else": "Yard"}}
    sword = {"name": [{"if": "fired", "text": "flaming blade"}, "cold blade"]}
    on = {"pray": {"set": "fired"}}
    game = table(north=yard, items=["sword"], adventure={"items": {"sword": sword}, "on": on})
    assert said(game, "take cold blade") == ["You take the cold blade."]
    assert game.do("north").lines[0].text == "Darkness"
    assert "Burning Yard" in game.do("pray").text
    assert "a flaming blade" in game.do("i").text
    assert game.do("drop flaming blade").text == "You drop the flaming blade."


def test_wanderers_are_by_room_and_by_condition(table):
    hall = [{"kind": "wolf", "attitude": "neutral", "if": "raised"}]
    adventure = {"wandering": {"kind": "goblin", "attitude": "neutral"}, "on": {"pray": {"set": "raised"}}}
    game = table(wandering=hall, adventure=adventure, then=1)
    assert "comes in" not in game.do("wait 2 hours").text
    assert "a wolf" in game.do("pray. wait 2 hours").text
    assert "a goblin" in game.do("north. wait 2 hours").text


def test_a_counter_that_doubles_for_ever_can_still_be_saved(tmp_path):
    (path := tmp_path / "a.yaml").write_text("title: T\nrooms: {a: {on: {round: {add: {n: n}}, pray: {set: n}}}}")
    with Game.new(path, save=tmp_path / "a.rush") as game:
        game.do("pray. wait 1 hour")
    with Game.resume(tmp_path / "a.rush") as game:
        assert holds(game.run, "n > 999999999")


def test_a_named_script_is_run_from_anywhere_and_one_that_runs_itself_is_stopped(table):
    scripts = {"toll": [{"add": "n"}, {"if": "n = 2", "say": "Two."}], "echo": [{"run": "echo"}, {"run": "echo"}]}
    on = {"pray": {"run": "toll"}, "sing": {"run": "toll"}, "dance": {"run": "echo"}}
    game = table(on=on, adventure={"scripts": scripts})
    assert said(game, "pray", "sing")[1] == "Two."
    assert "in a loop" in game.do("dance").text


def test_a_typed_number_is_compared_whole(table):
    dial = {"on": {"turn": {"if": "number typed = code", "say": "Click.", "else": "No."}}}
    game = table(features={"dial": dial}, on={"pray": {"set": {"code": 416}}}, adventure=FORMAT_2)
    typed = ("pray", "turn dial", "turn dial to 100 416", "turn dial to 416", "turn dial to 4 1 6")
    assert said(game, *typed)[1:] == ["No.", "No.", "Click.", "Click."]


def test_burning_nearby_and_equip(table):
    hero, yard = {"gear": ["torch", "flint and steel"]}, {"monsters": "goblin"}
    adventure = FORMAT_2 | {"items": {"fish": {"properties": "worn"}}}
    game = table(hero=hero, north=yard, on={"pray": {"give": "fish", "equip": "fish"}}, adventure=adventure)
    assert holds(game.run, "nearby goblin and not burning any light")
    game.do("light torch. pray")
    assert holds(game.run, "burning torch and wearing fish")


def test_hp_scores_and_gold_can_be_changed(table):
    pray = {"set": {"goblin's max hp": "hero's hp", "goblin's hp": 99, "str": 30}, "add": {"gold": -2, "max hp": -3}}
    on = {"pray": pray, "sing": {"set": {"goblin's hp": 0}}}
    game = table(
        north={"monsters": {"kind": "goblin", "hp": 2}}, hero={"coins": ["5 gp 3 sp"]}, on=on, adventure=FORMAT_2
    )
    game.do("pray")
    assert holds(game.run, f"goblin's hp = 10 and str = {HIGHEST_SCORE} and hp = 7")
    assert game.state["party"][0]["coins"] == 330
    game.do("sing")
    assert holds(game.run, "dead goblin")


def test_a_container_is_weighed_and_its_contents_counted(table):
    plate = {"surface": True, "contains": ["3 rations", "rope"]}
    game = table(
        features={"plate": plate}, on={"pray": "<slots on plate> <number of any food on plate>"}, adventure=FORMAT_2
    )
    assert game.do("pray").text == "2 3"  # three rations to a slot


def test_what_a_creature_carries_is_counted_before_its_room_is_seen(table):
    imps = {"kind": "imp", "count": 2, "carries": "rope", "attitude": "friendly"}
    adventure = FORMAT_2 | {"monsters": {"imp": {"like": "goblin", "carries": "3 rations"}}}
    game = table(north={"monsters": imps}, adventure=adventure)
    carried = "rope in imp and number of rope in imp = 1 and number of rations in imp = 6 and not crowbar in imp"
    assert holds(game.run, carried)
    game.do("north")
    assert holds(game.run, carried)


def test_a_sort_can_say_where_the_item_is(table):
    on = {"pray": {"remove": "any equipped metal"}, "sing": {"put": {"any lying metal": "nowhere"}}}
    game = table(items=["dagger", "rope"], hero={"gear": ["mace", "crowbar"]}, on=on, adventure=FORMAT_2)
    game.do("pray. sing")
    assert (game.state["party"][0]["items"], [it.kind for it in game.run.room.contents]) == ({"crowbar": 1}, ["rope"])


def test_a_monster_s_blows_go_by_its_counters(table):
    attacks = [{"name": "bite", "bonus": 20, "damage": 1, "times": "its heads"}, {"if": "its heads > 3", "damage": 9}]
    hydra = {"hp": 50, "counters": {"heads": 3}, "attacks": attacks, "move": 50}
    on = {"pray": {"attitude": {"hydra": "hostile"}}}
    game = table(monsters=[{"kind": "hydra"}], on=on, adventure=FORMAT_2 | {"monsters": {"hydra": hydra}}, then=2)
    game.do("pray")
    game.do("wait")
    assert game.run.hero.hp == 7


def test_kill_can_fall_on_whoever_acted(table):
    game = table(on={"pray": {"kill": "actor"}}, companions=1)
    game.do("pray")
    assert [it["name"] for it in game.state["party"]] == ["Bram"]


def test_conditions_that_might_ask_about_themselves_do_not(table):
    rows = ["a", {"if": "exhausted t", "say": "No more."}]
    exits = {"north": {"to": "yard", "while": "not nearby goblin"}}
    game = table(
        exits=exits,
        north={"monsters": "goblin"},
        on={"pray": {"draw": "t"}},
        adventure=FORMAT_2 | {"tables": {"t": rows}},
    )
    assert said(game, "pray", "pray", "north") == ["a", "No more.", "There is no way north."]
