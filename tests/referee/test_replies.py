"""Every command is answered, and only a true loop is called one."""

import pytest

from tests.table import load


def test_a_trigger_that_says_nothing_still_has_a_reply(table):
    game = table(on={"sing": {"add": "verses", "do": {"who": "foes", "damage": "1d6"}}})
    assert game.do("sing").text == "Nothing seems to happen."


def test_a_table_with_no_row_left_still_has_a_reply(table):
    songs = {"tables": {"songs": [{"say": "La.", "if": "not sung", "set": "sung"}]}}
    game = table(then=1, on={"sing": {"roll": "songs"}}, adventure=songs)
    assert [game.do("sing").text for _ in range(2)] == ["La.", "Nothing seems to happen."]


def test_a_crowd_that_a_timer_has_spawned_is_no_loop_and_stops_at_the_limit(table):
    spawn = {"spawn": {"kind": "goblin", "room": "yard"}}
    game = table(adventure={"timers": {"tick": {"after": "1 minute", "repeat": True, "running": True, "do": spawn}}})
    text = load(game, then=5).do("wait 10 hours").text + game.do("north").text
    assert ("loop" in text, game.state["room"], len(game.run.room.monsters)) == (False, "yard", 300)


@pytest.mark.parametrize("happening", ["death", "defeat"])
def test_a_blow_that_fells_a_crowd_is_no_loop(table, happening):
    rats = {"monsters": {"rat": {"hp": 1, "on": {happening: {"add": "slain"}}}}}
    crowd = [{"kind": "rat", "count": 100}] * 3
    game = table(then=5, monsters=crowd, adventure=rats, on={"sing": {"who": "rat", "damage": 1}})
    assert ("loop" in game.do("sing").text, game.run.room.monsters) == (False, [])
