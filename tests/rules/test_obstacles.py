"""Doors, locks, traps, climbs and lore, and what wanders in meanwhile."""

import pytest

from tests.fights import play, rolls, scene
from tests.table import load

PIT = {"name": "pit", "damage": "1d6", "find": 12, "disarm": 12}
RATS = {"wandering": {"kind": "goblin", "attitude": "neutral"}}


def door(**keys):
    return {"north": {"to": "yard", "door": "oak door", **keys}}


def hp(game):
    return game.state["party"][0]["hp"]


@pytest.mark.parametrize(
    ("rules", "targets"), [("gorgana", (9, 12, 12, 15, 18, 21, 21)), ("nights", (5, 10, 10, 15, 18, 20, 20))]
)
def test_obstacles_have_the_rulesets_targets(table, rules, targets):
    words = ("easy", "normal", "medium", "hard", "difficult", "extreme", "ridiculous")
    games = [table(dice=[1], rules=rules, exits=door(force=word)) for word in words]
    assert tuple(game.do("force door").rolls[0]["target"] for game in games) == targets


def test_obstacles_a_stuck_door_is_forced_with_str(table):
    game = table(dice=[9, 10], hero={"str": 16}, exits=door(force=12))
    assert "stuck. You could force it" in game.do("north").text
    assert "holds" in game.do("force door").text
    assert "bursts open" in game.do("force door").text
    assert game.state["clock"] == 2


def test_obstacles_forcing_is_noisy(table):
    game = table(dice=[1], exits=door(force=12), monsters=[{"kind": "orc", "alert": "asleep"}])
    assert "wakes" in game.do("force door").text


def test_obstacles_each_try_at_a_lock_takes_a_minute_and_uses_dex(table):
    game = table(dice=[9, 10], hero={"dex": 16, "class": "warrior"}, exits=door(pick=12))
    assert "holds" in game.do("pick lock").text
    assert "gives" in game.do("pick lock").text
    assert game.state["clock"] == 20


def test_obstacles_a_lock_with_only_a_key_names_the_way_round(table):
    game = table(exits=door(key="iron key"), items="iron key", adventure={"items": {"iron key": "Cold."}})
    for command in ("north", "pick lock", "force door"):
        assert "find its key" in game.do(command).text
    game.do("take key. north")
    assert game.state["room"] == "yard"


def test_obstacles_a_barred_door_opens_from_one_side(table):
    assert "other side" in table(exits=door(barred=True, opens_from="yard")).do("north").text
    assert "unbar" in table(exits=door(barred=True, opens_from="hall")).do("north").text


@pytest.mark.parametrize(("half", "dice", "left"), [(False, [13, 3], 7), (False, [14], 10), (True, [14, 5], 8)])
def test_obstacles_a_save_avoids_a_trap_or_halves_it(table, half, dice, left):
    game = table(dice=dice, north={"trap": PIT | {"half": half}})
    game.do("north")
    assert hp(game) == left


def test_obstacles_a_rooms_trap_springs_once_on_the_first_to_enter(table):
    game = table(dice=[1, 3], north={"trap": PIT}, companions=1)
    for way in ("north", "south", "north"):
        game.do(way)
    assert [member["max_hp"] - member["hp"] for member in game.state["party"]] == [3, 0]


def test_obstacles_a_trap_found_from_next_door_is_stepped_round(table):
    game = table(dice=[12], north={"trap": PIT})
    game.do("search north")
    assert "still set" in game.do("north").text
    assert hp(game) == 10


# A thief disarms at +1.
@pytest.mark.parametrize(("dice", "outcome"), [([11], "disarm the"), ([7], "but holds"), ([6, 1, 2], "2 damage")])
def test_obstacles_disarming_is_a_dex_check_that_springs_the_trap_if_missed_by_five(table, dice, outcome):
    game = table(dice=[12, *dice], exits=door(trap=PIT))
    game.do("search door")
    assert "Disarm it" in game.do("open door").text
    assert outcome in game.do("disarm trap").text


def test_obstacles_a_trapped_chest_springs_when_opened_and_says_that_it_is_still_shut(table):
    game = table(dice=[1, 2], features={"chest": {"closed": True, "contains": "gem", "trap": PIT}})
    assert "still shut" in game.do("open chest").text
    assert "a gem" in game.do("open chest").text
    assert hp(game) == 8


def test_obstacles_an_unfound_trap_does_not_show_in_a_refusal(table):
    trapped, plain = table(exits=door(pick=12, trap=PIT)), table(exits=door(pick=12))
    for command in ("open door", "disarm door", "x door", "force door", "go to yard", "explore"):
        assert trapped.do(command).text == plain.do(command).text


@pytest.mark.parametrize(("obstacle", "modifier"), [("climb", 2), ("swim", 2), ("leap", -1)])
def test_obstacles_climbs_and_swims_are_str_and_leaps_dex_and_failing_hurts(table, obstacle, modifier):
    game = table(
        dice=[11 - modifier, 3, 12 - modifier],
        hero={"str": 16, "dex": 5},
        exits={"north": {"to": "yard", obstacle: 12}},
    )
    game.do("north")
    assert (game.state["room"], hp(game)) == ("hall", 7)
    game.do("north")
    assert game.state["room"] == "yard"


def test_obstacles_lore_is_an_int_check(table):
    game = table(dice=[9, 10], hero={"int": 16}, features={"idol": {"lore": {"dc": 12, "text": "A river god."}}})
    assert "Nothing about" in game.do("recall idol").text
    assert "A river god." in game.do("recall idol").text


def test_obstacles_listening_is_a_wis_check_and_failing_sounds_like_silence(table):
    game = table(dice=[9, 10], hero={"wis": 16}, exits=door(), north={"sound": "Dripping."})
    silence = table(dice=[9], hero={"wis": 16}, exits=door())
    assert game.do("listen at door").text == silence.do("listen at door").text
    assert "Dripping." in game.do("listen at door").text


@pytest.mark.parametrize(
    ("lit", "face", "comes"), [(True, 1, True), (True, 2, False), (False, 2, True), (False, 3, False)]
)
def test_wandering_is_one_in_six_every_twenty_minutes_and_two_in_the_dark(table, lit, face, comes):
    game = table(lit=lit, adventure=RATS)
    game.do("wait 199 rounds")
    reply = load(game, face, then=1).do("wait")
    assert ("comes in" in reply.text) == comes
    assert "wandering" not in {roll["rule"] for roll in reply.rolls}


def test_wandering_is_rolled_after_loud_noise(table):
    assert "comes in" in table(dice=[1, 1], then=1, exits=door(force=12), adventure=RATS).do("force door").text


def test_wandering_never_comes_to_a_safe_room(table):
    game = table(safe=True, adventure=RATS)
    game.do("wait 3 hours")
    assert game.state["clock"] == 1800


@pytest.mark.parametrize(("first", "rolls"), [("spike door", 4), ("wait", 24)])
def test_wandering_is_rolled_only_every_two_hours_of_rest_behind_a_spiked_door(table, first, rolls):
    game = table(then=6, hero={"gear": ["1 iron spike", "ration"]}, exits=door(), adventure=RATS)
    game.do(first)
    assert sum(roll.rule == "wandering" for roll in game.do("rest").all_rolls) == rolls
    assert sum(roll.rule == "wandering" for roll in game.do("wait 20 minutes").all_rolls) == 1


def test_take_10_is_refused_where_it_would_be_a_certain_fall(table):
    game = table(exits={"north": {"to": "yard", "leap": 11}})
    assert game.do("jump north carefully").status == "refused"
    assert game.state["party"][0]["hp"] == 10


@pytest.mark.parametrize(
    "lock",
    [
        {"exits": door(key="iron key", force=12)},
        {"features": {"oak chest": {"contains": [], "key": "iron key", "force": 12}}},
    ],
)
def test_obstacles_forcing_breaks_the_lock_and_failing_does_not(table, lock):
    game = table(dice=[11, 12], items="iron key", adventure={"items": {"iron key": "Cold."}}, **lock)
    game.do("take key. force oak")
    assert game.do("unlock oak. lock oak").text.endswith("with the iron key.")
    assert "bursts open" in game.do("force oak").text
    assert game.do("close oak").status == "done"
    reply = game.do("lock oak")
    assert (reply.status, "broken" in reply.text) == ("refused", True)
    assert game.do("open oak").text.startswith("You open")


def test_obstacles_a_picked_lock_is_left_whole(table):
    game = table(
        dice=[12], items="iron key", adventure={"items": {"iron key": "Cold."}}, exits=door(key="iron key", pick=12)
    )
    game.do("pick lock. open door. take key")
    assert game.do("lock door").status == "done"


@pytest.mark.parametrize(("lit", "faces"), [(True, [12]), (False, [18, 12])])
def test_obstacles_a_leap_in_the_dark_has_disadvantage_and_armor_is_no_matter(lit, faces):
    game = scene(lit=lit, hero={"gear": ["heavy armor"]}, exits={"north": {"to": "yard", "leap": 12}})
    assert rolls(play(game, "north", *faces), "obstacles") == [(12, 12)]


def test_a_wanderer_who_comes_into_a_spiked_room_has_forced_a_spike(table):
    game = table(
        exits={"north": {"to": "yard", "door": "door"}},
        hero={"gear": ["10 iron spikes"]},
        adventure={"wandering": ["wolf"]},
        dice=None,
    )
    game.do("spike door")
    replies = (game.do("wait 20 minutes").text for _ in range(60))
    assert "A spike squeals, and gives way." in next(it for it in replies if "comes in" in it)
    assert not game.run.room.doorways["north"].latch.spiked
