"""Searching, and taking 10 or 20."""

import pytest

from rushlight import Game
from rushlight.loading import build_adventure, load_ruleset
from tests.fights import play, rolls, scene
from tests.table import hero_sheet, load

ORC = {"kind": "orc", "attitude": "hostile"}


def vat(dc=12):
    return {"vat": {"hides": {"dc": dc, "items": "gem"}}}


def has_gem(game):
    return "gem" in game.state["party"][0]["items"]


@pytest.mark.parametrize(("natural", "rounds"), [(1, 10), (11, 10), (12, 9), (14, 7), (20, 1)])
def test_search_takes_a_round_less_for_each_point_that_the_die_shows_over_11(table, natural, rounds):
    game = table(dice=[natural], hero={"wis": 18})
    game.do("search")
    assert game.state["clock"] == rounds


def test_search_as_a_script_sees_it():
    rooms = {
        "stair": {"exits": {"north": "vats"}},
        "vats": {"features": {"vat": {"hides": {"dc": "normal", "items": "iron key"}}}},
    }
    cellar = build_adventure({"title": "Cellar", "items": {"iron key": {"slots": 0}}, "rooms": rooms}, load_ruleset())
    wren = hero_sheet(name="Wren", dex=16, wis=12, int=9, coins="12 gp", gear=["crawling kit", "dagger", "light armor"])
    game = load(Game.new(cellar, seed=1, hero=wren), 14)
    game.do("light torch")
    game.do("n")
    roll = {"rule": "search", "actor": "Wren", "natural": 14, "modifier": 1, "total": 15, "target": None}
    assert game.do("search vat").rolls == [roll]
    state, wren = game.state, game.state["party"][0]
    assert (state["turn"], state["clock"], state["light"]) == (3, 28, 573)
    assert (wren["ac"], wren["slots_used"], wren["items"]["torch"], wren["items"]["iron key"]) == (13, 8, 2, 1)


@pytest.mark.parametrize(("command", "modifier"), [("search", 2), ("search with wis", -1), ("search with int", 2)])
def test_search_uses_the_better_of_wis_and_int_unless_one_is_named(table, command, modifier):
    assert table(dice=[5], hero={"wis": 5, "int": 16}).do(command).rolls[0]["modifier"] == modifier


def test_search_may_be_tried_again_and_finds_a_thing_once(table):
    game = table(dice=[11, 12, 20], features=vat())
    game.do("search vat")
    assert not has_gem(game)
    game.do("search vat. search vat")
    assert game.state["party"][0]["items"]["gem"] == 1


@pytest.mark.parametrize("command", ["search vat", "search vat carefully", "search vat thoroughly", "search together"])
def test_search_a_failure_reads_the_same_as_nothing_to_find(table, command):
    games = [table(then=11, features=features) for features in (vat(25), {"vat": "Empty."})]
    failed, empty = [(game.do(command).text, game.do("why").text, game.state) for game in games]
    assert failed == empty


def test_search_of_the_room_finds_exits_and_traps_but_not_what_a_feature_hides(table):
    exits = {"north": "yard", "east": {"to": "den", "secret": 12}}
    den = {"rooms": {"den": {"lit": True}}}
    game = table(dice=[12], features=vat(), exits=exits, north={"trap": {"name": "pit", "find": 12}}, adventure=den)
    assert game.do("east").text.partition(".")[0] == game.do("west").text.replace("west", "east").partition(".")[0]
    assert "a pit" in game.do("search").text
    game.do("east")
    assert (game.state["room"], has_gem(game)) == ("den", False)


def test_search_a_secret_way_in_cannot_be_entered(table):
    game = table(exits={"in": {"to": "yard", "secret": 12}})
    assert game.do("enter").status == "refused"


def test_search_of_the_room_covers_its_scenery(table):
    game = table(dice=[12], adventure={"scenery": {"walls": vat()["vat"]}})
    game.do("search walls")
    assert has_gem(game)


def test_search_is_refused_in_a_fight_however_quick_it_would_be(table):
    game = table(then=6, north={"monsters": ORC})
    game.do("north")
    assert load(game, 20).do("search").status == "refused"


# The first companion has +1 to search.
@pytest.mark.parametrize(
    ("dice", "found", "rounds"), [([20, 11], True, 10), ([20, 10], False, 10), ([13, 15], True, 8)]
)
def test_search_together_covers_everything_on_the_worst_total_in_the_slowest_time(table, dice, found, rounds):
    game = table(dice=dice, features=vat(), companions=1)
    game.do("search together")
    assert (has_gem(game), game.state["clock"]) == (found, rounds)


def test_search_together_on_one_feature_adds_the_times_and_counts_the_best(table):
    game = table(dice=[2, 14], features=vat(), companions=1)
    game.do("search vat together")
    assert (has_gem(game), game.state["clock"]) == (True, 10 + 7)


def test_search_companions_keep_out_of_it_unless_asked(table):
    assert len(table(dice=[5], companions=2).do("search").rolls) == 1


@pytest.mark.parametrize(("dc", "found"), [(11, True), (12, False)])
def test_take_10_counts_the_die_as_ten_and_takes_a_minute(table, dc, found):
    game = table(hero={"wis": 12}, features=vat(dc))
    game.do("search vat carefully")
    assert (has_gem(game), game.state["clock"]) == (found, 10)


def test_take_10_is_refused_with_an_enemy_near(table):
    game = table(dice=[20], north={"monsters": ORC | {"alert": "asleep"}})
    game.do("north")
    assert "enemy" in game.do("take 10").text
    assert game.state["clock"] == 20


def test_take_10_is_allowed_on_a_climb_and_take_20_is_not(table):
    game = table(exits={"up": {"to": "yard", "climb": 10}})
    assert "means a fall" in game.do("climb thoroughly").text
    game.do("climb carefully")
    assert game.state["room"] == "yard"


@pytest.mark.parametrize(
    ("dc", "wis", "minutes", "found"),
    [(9, 10, 10, True), (12, 10, 12, True), (15, 16, 13, True), (21, 12, 20, True), (21, 10, 20, False)],
)
def test_take_20_takes_ten_tries_and_one_more_for_each_point_needed_over_ten(table, dc, wis, minutes, found):
    game = table(hero={"wis": wis}, features=vat(dc))
    game.do("search vat thoroughly")
    assert (has_gem(game), game.state["clock"]) == (found, minutes * 10)


def test_take_20_takes_all_twenty_where_there_is_nothing_to_find(table):
    game = table()
    game.do("take 20")
    assert game.state["clock"] == 200


@pytest.mark.parametrize(("command", "rounds"), [("pick lock take 20", 140), ("force door thoroughly", 15)])
def test_take_20_multiplies_the_time_of_one_try(table, command, rounds):
    game = table(exits={"north": {"to": "yard", "door": "door", "pick": 15, "force": 15}})  # a thief picks at +1
    game.do(command)
    assert game.state["clock"] == rounds
    assert game.do("north").status == "done"


def test_take_20_is_refused_at_a_trap(table):
    game = table(dice=[20], north={"trap": {"name": "pit"}})
    game.do("search")
    assert "could spring" in game.do("disarm pit thoroughly").text


@pytest.mark.parametrize("command", ["search carefully", "search thoroughly"])
def test_take_10_and_take_20_are_off_in_nights(table, command):
    assert "no Take-" in table(rules="nights").do(command).text


def test_search_with_int_is_with_int_though_wis_is_better():
    game = scene(hero={"wis": 16, "int": 5})
    assert rolls(play(game, "search with int", 10), "search") == [(9, None)]


@pytest.mark.parametrize(("die", "found"), [(17, False), (18, True)])
def test_search_a_secret_exit_has_its_own_target(die, found):
    game = scene(exits={"north": {"to": "yard", "secret": 18}})
    assert ("hidden way" in play(game, "search", die).text) == found


def test_search_finds_a_features_trap_only_there_and_an_exits_trap_not_at_a_feature():
    needle, pit = {"name": "needle", "find": 5}, {"name": "pit", "find": 5}
    game = scene(
        features={"chest": {"closed": True, "contains": [], "trap": needle}, "vat": "Empty."}, north={"trap": pit}
    )
    found = [play(game, f"search {where}", 10).text for where in ("vat", "room", "chest")]
    assert [("pit" in text, "needle" in text) for text in found] == [(False, False), (True, False), (False, True)]
    assert "find only the needle, still set" in play(game, "search chest", 10).text
