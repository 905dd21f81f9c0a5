"""Attributes, the gifts of culture, race and class, experience and levels."""

import pytest

from tests.fights import caster, member, play, rolls, scene
from tests.table import load

ORC = {"kind": "orc", "attitude": "hostile"}
STUCK = {"north": {"to": "yard", "door": "door", "force": 25}}
WAY_OUT = {"endings": {"when": "in yard", "win": "Out."}}


def hero(game):
    return game.state["party"][0]


@pytest.mark.parametrize(("scores", "bonus"), [((3, 7), -1), ((8, 10), 0), ((11, 14), 1), ((15, 17), 2), ((18, 20), 3)])
def test_attributes_give_their_bonus_to_a_check(table, scores, bonus):
    for score in scores:
        assert table(dice=[1], hero={"str": score}, exits=STUCK).do("force door").rolls[0]["modifier"] == bonus


@pytest.mark.parametrize(("culture", "sees"), [("stone", True), ("night", True), ("sea", False)])
def test_culture_stone_and_night_see_in_the_dark(table, culture, sees):
    game = table(then=1, lit=False, items="gem", hero={"culture": culture})
    assert ("a gem" in game.do("look").text) == sees
    assert (game.do("search").status == "done") == sees


@pytest.mark.parametrize(("face", "knows"), [(1, True), (2, False)])
def test_culture_stone_knows_a_structures_history_one_time_in_three(table, face, knows):
    reply = table(dice=[face], hero={"culture": "stone"}, north={"history": "Dwarves cut it."}).do("north")
    assert ("Dwarves cut it." in reply.text, bool(reply.rolls)) == (knows, knows)


@pytest.mark.parametrize(("face", "smells"), [(1, True), (2, False)])
def test_culture_desert_smells_poison_one_time_in_three(table, face, smells):
    well = {"features": {"well": {"water": True, "poisoned": True}}}
    reply = table(dice=[face], hero={"culture": "desert"}, north=well).do("north")
    assert ("poison in the well" in reply.text, bool(reply.rolls)) == (smells, smells)


def test_culture_night_has_plus_two_to_stealth(table):
    game = table(dice=[7], hero={"culture": "night"}, north={"monsters": ORC | {"alert": "asleep"}})
    assert "sleeps on" in game.do("north").text


def test_culture_forest_has_plus_two_to_climb(table):
    game = table(dice=[10], hero={"culture": "forest"}, exits={"up": {"to": "yard", "climb": 12}})
    game.do("up")
    assert game.state["room"] == "yard"


def test_culture_frost_needs_no_furs_and_has_plus_two_to_con_saves(table):
    game = table(cold=True, hero={"culture": "frost"})
    assert not game.do("wait 23 hours").rolls
    assert "bear the hunger" in load(game, 12).do("wait 1 hour").text


@pytest.mark.parametrize(
    ("race", "feet"), [("human", 25), ("dwarf", 20), ("elf", 30), ("halfling", 20), ("gnome", 20), ("orc", 25)]
)
def test_race_sets_the_move_in_a_fight(table, race, feet):
    statue = {"monsters": {"statue": {"move": 0, "attitude": "hostile"}}}
    game = table(then=6, hero={"race": race}, north={"monsters": "statue", "distance": 120}, adventure=statue)
    game.do("north")
    game.do("attack statue")  # out of reach, so it is two moves
    assert game.run.hero.position == 2 * feet


@pytest.mark.parametrize(("hero_class", "bonus"), [("thief", 1), ("warrior", 0)])
def test_class_a_thief_has_plus_one_to_locks_traps_and_pockets(table, hero_class, bonus):
    game = table(
        then=10,
        hero={"class": hero_class},
        exits={"north": {"to": "yard", "door": "door", "pick": 9}},
        north={"trap": {"name": "pit", "find": 9, "disarm": 9}},
        monsters=[{"kind": "goblin", "carries": "gem"}],
    )
    game.do("search")
    modifiers = [game.do(it).rolls[0]["modifier"] for it in ("pick lock", "disarm pit", "steal gem from goblin")]
    assert modifiers == [bonus] * 3


@pytest.mark.parametrize(
    ("hero_class", "first", "last"),
    [("warrior", 15, 7), ("barbarian", 14, 6), ("cleric", 16, 9), ("thief", 14, 6), ("magic user", 17, 8)],
)
def test_class_save_targets_drop_by_one_a_level_until_the_classs_last(table, hero_class, first, last):
    def target(level):
        game = table(dice=[20], hero={"class": hero_class, "level": level}, north={"trap": {"damage": 1}})
        return game.do("north").rolls[0]["target"]

    assert [target(1), target(2), target(20)] == [first, first - 1, last]


@pytest.mark.parametrize(
    ("hero_class", "sides", "gained"),
    [("warrior", 6, 7), ("barbarian", 8, 8), ("cleric", 6, 6), ("thief", 6, 6), ("magic user", 4, 5)],
)
def test_level_adds_the_hit_die_without_con(table, hero_class, sides, gained):
    game = table(then=20, hero={"class": hero_class, "con": 18, "xp": 10}, offers="training")
    assert game.do("level up").rolls[0]["natural"] == sides
    assert (hero(game)["level"], hero(game)["max_hp"], hero(game)["xp"]) == (2, 10 + gained, 0)


def test_level_raises_each_score_that_a_d20_shows_less_than_but_not_past_twenty(table):
    game = table(dice=[1, 9, 10, 11, 1, 19, 19], hero={"xp": 10, "con": 20, "cha": 19}, offers="training")
    game.do("level up")
    assert game.run.hero.scores == (11, 10, 10, 11, 20, 19)
    assert hero(game)["slots_max"] == 11


def test_level_costs_ten_xp_times_the_level_left(table):
    assert "costs 30" in table(hero={"level": 3, "xp": 29}, offers="training").do("level up").text
    game = table(then=20, hero={"level": 3, "xp": 35}, offers="training")
    game.do("level up")
    assert (hero(game)["level"], hero(game)["xp"]) == (4, 5)


def test_level_twenty_is_the_last(table):
    assert "is the last" in table(hero={"level": 20, "xp": 999}, offers="training").do("level up").text


def test_level_brings_a_caster_a_slot_and_fills_it(table):
    game = table(then=20, hero={"class": "cleric", "spells": ["heal"], "xp": 10}, offers="training")
    game.do("level up")
    assert game.run.hero.book == ("heal", "heal")


def test_xp_one_for_each_ten_gold_brought_home_to_every_survivor(table):
    game = table(hero={"coins": "50 gp"}, items=["19 gp", "2 gems"], companions=1, adventure=WAY_OUT)
    game.do("take all")
    game.do("drop 2 gems. drop 19 gp. take all")
    game.do("north")
    assert [member["xp"] for member in game.state["party"]] == [3, 3]


def test_xp_comes_from_no_treasure_that_is_left_behind_or_was_already_owned(table):
    game = table(hero={"gear": ["gem"], "coins": "50 gp"}, items="40 gp", adventure=WAY_OUT)
    game.do("take gold. drop 40 gp. north")
    assert (game.state["outcome"], hero(game)["xp"]) == ("won", 0)


def test_xp_a_sale_adds_nothing_to_what_the_treasure_is_worth(table):
    pedlar = WAY_OUT | {"people": {"pedlar": {"buys": True}}}
    game = table(hero={"gear": ["heavy armor"]}, items="2 gems", people="pedlar", adventure=pedlar)
    game.do("take 2 gems. sell gem. sell armor. north")
    assert hero(game)["xp"] == 2


def test_xp_one_for_each_hd_sneaked_past_and_no_more_for_slaying_it_later(table):
    den = {"rooms": {"den": {"lit": True}}}
    game = table(
        then=20, north={"monsters": ORC | {"alert": "asleep", "hp": 1}, "exits": {"north": "den"}}, adventure=den
    )
    for command in ("north", "north"):
        game.do(command)
    assert hero(game)["xp"] == 2
    game.do("south")
    assert "dies" in game.do("attack orc").text
    assert hero(game)["xp"] == 2


def test_xp_a_wanderer_and_its_purse_give_none(table):
    prowler = WAY_OUT | {"wandering": {"kind": "orc", "attitude": "neutral", "hp": 1, "carries": "30 gp"}}
    game = table(then=1, adventure=prowler)
    game.do("wait 20 minutes")
    load(game, then=19)
    for command in ("attack orc", "take gold", "north"):
        game.do(command)
    assert (hero(game)["coins"] >= 3000, game.state["outcome"], hero(game)["xp"]) == (True, "won", 0)


@pytest.mark.parametrize(("face", "smells"), [(1, True), (2, False), (3, False)])
def test_culture_desert_has_one_chance_at_a_poisoned_thing_that_was_shut_away(table, face, smells):
    wine = {"items": {"wine": {"properties": "poisoned"}}}
    game = table(hero={"culture": "desert"}, adventure=wine, features={"chest": {"closed": True, "contains": "wine"}})
    assert ("poison in the wine" in load(game, face).do("open chest").text) == smells
    assert game.run.dice.faces == []
    assert "poison" not in game.do("close chest. open chest. take wine. drop wine. north. south").text


def test_level_always_adds_an_hp_and_adds_it_to_the_wounded_too():
    game = scene(hero={"xp": 10}, offers="training", on={"sing": {"damage": 3}})
    play(game, "sing")
    reply = play(game, "level up", 1, then=99)
    assert (member(game)["hp"], member(game)["max_hp"]) == (8, 11)
    assert rolls(reply, "level") == [(1, None)] + [(20, None)] * 6  # the hit die, and a d20 for each score


def test_level_does_not_wake_the_unconscious():
    game = scene(companions=1, offers="training", on={"pray": {"xp": 10}, "sing": {"damage": 11}})
    play(game, "pray. bram, sing", 4, 2)  # his timer, and the hero's first aid
    play(game, "stabilize bram", 18)
    play(game, "level up", then=20)
    assert (member(game, 1)["level"], member(game, 1)["hp"], member(game, 1)["max_hp"]) == (2, -3, 15)


ASLEEP = ORC | {"alert": "asleep"}


@pytest.mark.parametrize(("exits", "xp"), [({}, 2), ({"north": "den"}, 0)])
def test_xp_backing_out_unnoticed_counts_only_from_a_dead_end(exits, xp):
    den = {"rooms": {"den": {"lit": True}}}
    game = scene(north={"monsters": ASLEEP, "exits": exits}, adventure=den)
    play(game, "north", 20)
    play(game, "south")
    assert member(game)["xp"] == xp


def test_xp_none_for_creeping_past_the_harmless_or_walking_past_the_watchful():
    game = scene({"kind": "orc", "alert": "asleep"}, {"kind": "goblin", "attitude": "suspicious"})
    play(game, "north")
    assert (game.state["room"], member(game)["xp"]) == ("yard", 0)


def test_a_recruit_who_has_the_heros_name_comes_under_another():
    names = [it["name"] for it in scene(hero={"name": "Bram"}, companions=2).state["party"]]
    assert (len(set(names)), names[0], names[2]) == (3, "Bram", "Ilse")


@pytest.mark.parametrize("heaps", [["10 gp", "100 sp"], ["10 gp", "1000 cp"]])
def test_xp_counts_every_heap_of_coins_of_every_metal(heaps):
    game = scene(hero={"gear": []}, items=heaps, adventure=WAY_OUT)
    play(game, "take all. north")
    assert member(game)["xp"] == 2


def test_xp_won_is_counted_up_for_the_base():
    home = {"base": {"expeditions": {"wilds": {"generated": True}}}}
    game = scene(adventure=home, on={"sing": {"xp": 2}, "pray": {"if": "xp won = 4", "say": "Four."}})
    assert "Four." in play(game, "sing. sing. pray").text


def test_level_fills_a_new_slot_beside_spells_of_the_casters_own_choosing():
    game = scene(hero=caster("veil", "veil", level=1, xp=10), offers="training")
    play(game, "level up", then=20)
    play(game, "rest", then=20)
    assert (len(member(game)["spells"]), member(game)["spells"].count("veil")) == (3, 2)
