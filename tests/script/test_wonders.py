"""The effects that work in any dungeon, and refusing."""

import pytest


def praying(table, step, **hall):
    return table(adventure={"format": 2, "on": {"pray": step}}, **hall)


def test_a_refusal_takes_no_time_and_takes_back_its_entry(table):
    game = praying(table, {"give": "gem", "refuse": "Not now, <hero>."})
    reply = game.do("pray")
    assert (reply.status, reply.text, game.state["turn"]) == ("refused", "Not now, Ash.", 0)


def test_sensing_finds_traps_and_secret_doors_but_not_a_hidden_way(table):
    exits = {"north": {"to": "yard", "secret": 30}, "up": {"to": "yard", "hidden": True, "one_way": True}}
    game = praying(table, {"sense": ["doors", "traps"]}, exits=exits, north={"trap": {"name": "pit", "find": 30}})
    assert "a pit" in game.do("pray").text
    assert game.do("exits").text == "Exits: north."


def test_sensing_treasure_points_the_way(table):
    assert "treasure next door, north" in praying(table, {"sense": "treasure"}, north={"items": "gem"}).do("pray").text


@pytest.mark.parametrize(
    ("lock", "status"), [({"pick": 30}, "done"), ({"key": "gem"}, "refused"), ({"barred": True}, "refused")]
)
def test_unfastening_opens_only_what_a_roll_could(table, lock, status):
    game = praying(table, {"unfasten": True}, exits={"north": {"to": "yard", "door": "gate"} | lock})
    assert (game.do("pray").status, game.do("north").status) == (status, status)


@pytest.mark.parametrize(
    ("kind", "alert"),
    [({}, "asleep"), ({"hd": 3}, "alert"), ({"tags": "undead"}, "alert"), ({"against": {"persuade": -5}}, "alert")],
)
def test_swaying_fails_on_the_great_the_undead_and_the_stubborn(table, kind, alert):
    adventure = {
        "format": 2,
        "monsters": {"imp": kind},
        "on": {"pray": {"who": "imp", "sway": {"mood": "asleep", "hd": 2}}},
    }
    game = table(adventure=adventure, monsters=[{"kind": "imp"}])
    game.do("pray")
    assert game.run.room.monsters[0].alert == alert


def test_a_condition_can_halve_one_harm_and_double_another(table):
    steps = [{"grant": "icy"}, {"damage": {"dice": 4, "type": "cold"}}, {"damage": {"dice": 1, "type": "fire"}}]
    icy = {"icy": {"resists": "cold", "weak": "fire"}}
    game = table(adventure={"format": 2, "conditions": icy, "on": {"pray": {"do": steps}}})
    game.do("pray")
    assert game.run.hero.hp == 10 - 2 - 2
