"""What changes as the party goes from one room to the next."""

import pytest

from tests.fights import caster, fight, member, play, scene


@pytest.mark.parametrize(("attitude", "faces", "stays"), [("neutral", [], False), ("hostile", [6, 20, 1], True)])
def test_wandering_a_wanderer_moves_on_when_you_do_unless_it_is_a_foe(attitude, faces, stays):
    game = scene(adventure={"wandering": {"kind": "dummy", "attitude": attitude}})
    play(game, "wait 20 minutes", 1, *faces[:1])
    play(game, "north", *faces[1:])
    assert ("dummy" in play(game, "south", then=6).text) == stays


def test_stealth_a_foe_that_was_left_behind_can_be_sneaked_up_on_again():
    game = fight("dummy")
    play(game, "flee north", 20, 1)
    assert "not noticed" in play(game, "sneak south", 11, 10).text


def test_search_a_secret_way_is_known_once_you_have_come_through_it():
    game = scene(north={"exits": {"south": {"to": "hall", "secret": 20}}})
    play(game, "north. south")
    assert game.state["room"] == "hall"


@pytest.mark.parametrize(
    ("adventure", "ready"), [({}, False), ({"base": {"expeditions": {"wilds": {"generated": True}}}}, True)]
)
def test_casting_the_days_spells_are_settled_on_leaving_the_first_room_except_at_the_base(adventure, ready):
    game = scene(hero=caster("light"), adventure=adventure)
    play(game, "north. prepare acid spray")
    assert ("acid spray" in member(game)["spells"]) == ready


def test_light_struck_on_the_way_shows_the_new_room_once():
    game = scene(lit=False, north={"lit": False}, on={"pray": {"light": "1 hour", "move": "yard"}})
    assert play(game, "pray").text.count("A bare yard.") == 1


def test_casting_spells_may_be_prepared_before_setting_out():
    game = scene(hero=caster("light"))
    play(game, "prepare acid spray")
    assert "acid spray" in member(game)["spells"]
