"""Walking by itself, and saying why it stops."""

import pytest

from tests.table import load

ORC = {"kind": "orc", "attitude": "hostile"}


@pytest.fixture
def road(table):
    """A hall, a yard and a den, from south to north."""

    def lay(yard=None, way=None, **scene):
        yard = {"exits": {"north": {"to": "den"} | (way or {})}} | (yard or {})
        return table(north=yard, adventure={"rooms": {"den": {"name": "Den", "lit": True}}}, **scene)

    return lay


def test_go_to_walks_through_known_rooms_in_their_time(road):
    game = road()
    game.do("n. n")
    text = game.do("go to hall").text
    assert (game.state["room"], game.state["clock"]) == ("hall", 80)
    assert "pass through Yard" in text
    assert "A bare yard" not in text


def test_go_to_passes_old_acquaintances_without_a_word(road):
    game = road(yard={"monsters": ORC | {"attitude": "friendly"}})
    game.do("n")
    game.do("n")
    assert "pass through Yard" in game.do("go to hall").text


def test_go_to_knows_no_room_that_has_not_been_seen(road):
    game = road()
    assert game.do("go to den").text == game.do("go to attic").text.replace("attic", "den")


def test_go_to_stops_before_a_climb_and_says_so(road):
    game = road(way={"climb": 5}, dice=[20, 20])
    game.do("n. n. s. s")
    assert "the way on is north, but it is a climb" in game.do("go to den").text
    assert game.state["room"] == "yard"
    load(game, 20).do("go to den")  # from next door, that names the way
    assert game.state["room"] == "den"


def test_go_to_stops_when_the_light_dies(road):
    game = road(yard={"lit": False}, hero={"gear": ["torch", "flint and steel"]})
    game.do("light torch. n. n. wait 55 minutes")
    assert "You stop in Yard: the light has gone out" in game.do("go to hall").text


def test_go_to_stops_where_something_has_come(road):
    game = road(on={"pray": {"spawn": ORC | {"room": "yard", "hp": 5}}}, then=6)
    game.do("n. n. s. s. pray")
    assert "You stop in Yard: you are not alone" in game.do("go to den").text


@pytest.mark.parametrize(("face", "room", "party"), [(17, "yard", 2), (1, "hall", 1)])
def test_the_party_sees_to_the_dying_before_it_moves_and_stays_if_they_die(road, face, room, party):
    game = road(on={"pray": {"who": "party", "damage": 8}}, hero={"hp": 50}, companions=1, then=face)
    game.do("pray")
    assert "first seeing to Bram" in game.do("north").text
    assert (game.state["room"], len(game.state["party"])) == (room, party)


def test_explore_stops_at_each_new_room_and_says_when_there_are_no_more(road):
    game = road()
    for room in ("yard", "den"):
        assert "somewhere new" in game.do("explore").text
        assert game.state["room"] == room
    assert "every exit that you know of" in game.do("explore").text


def test_explore_names_the_hard_way_that_is_left(road):
    game = road(way={"door": "gate", "pick": 12})
    game.do("explore")
    assert "north from Yard, but the gate is locked" in game.do("explore").text


def test_explore_does_not_give_away_a_secret_exit(road):
    game = road(way={"secret": 12})
    game.do("explore")
    assert "every exit that you know of" in game.do("explore").text


def test_a_way_that_turned_the_party_back_is_walked_again_once_it_has_been_passed(road):
    game = road(way={"on": {"go": {"once": True, "say": "A wind drives you back."}}})
    game.do("n")
    assert "the way is not clear" in game.do("explore").text
    game.do("n. go to hall. go to den")
    assert game.state["room"] == "den"


def test_explore_names_a_climb_further_off_before_a_locked_gate_close_by(table):
    exits = {"north": "yard", "east": {"to": "vault", "door": "gate", "pick": 12}}
    rooms = {"vault": {"text": "A vault."}, "loft": {"text": "A loft."}}
    game = table(exits=exits, north={"exits": {"up": {"to": "loft", "climb": 12}}}, adventure={"rooms": rooms})
    game.do("north. south")
    assert "up from Yard, but it is a climb" in game.do("explore").text


def test_a_walk_steps_round_a_trap_that_has_been_found(road):
    game = road(way={"trap": {"name": "pit", "find": 5, "damage": "1d6"}}, then=20)
    game.do("n. search. n")
    game.do("go to hall")
    assert (game.state["room"], game.state["party"][0]["hp"]) == ("hall", 10)


def test_a_walk_goes_on_past_the_suspicious_once_they_are_known(road):
    game = road(yard={"monsters": ORC | {"attitude": "suspicious"}})
    game.do("n")
    game.do("n")
    game.do("go to hall")
    assert game.state["room"] == "hall"
