import pytest

from rushlight.loading import load_ruleset
from tests.fights import close, fight, foe, play, rolls, scene

CERTAIN = "extends: gorgana\nnumbers: {alarm_chance: 1 in 1, rally_chance: 1 in 1, prowl_chance: 1 in 1}\n"
ENEMY = {"kind": "brute", "attitude": "hostile"}
SLEEPER = ENEMY | {"alert": "asleep"}
COMING, STIRS = "Something is coming, to the north.", "Something stirs to the north."


@pytest.fixture(scope="module")
def certain(tmp_path_factory):
    """Rules under which all that an alarm may do, it does."""
    (path := tmp_path_factory.mktemp("rules") / "certain.yaml").write_text(CERTAIN, "utf-8")
    return load_ruleset(path)


@pytest.fixture
def house(certain, monkeypatch):
    """They are slow to check, so the file is read only once."""
    monkeypatch.setattr("tests.table.load_ruleset", {"certain": certain}.get)
    return "certain"


def with_a_den(dwellers, **yard):
    """The keys for a scene with a den beyond the yard."""
    den = {"name": "Den", "text": "A den.", "lit": True, "monsters": dwellers}
    return {"north": {"exits": {"north": "den"}} | yard, "adventure": {"rooms": {"den": den}}}


def rout_a_goblin(rules, **keys):
    game = scene(close("goblin", hp=6), rules=rules, **keys)
    assert "flees north" in play(game, "attack goblin", 6, 15, 3, 2).text  # initiative, hit, damage, morale
    return game


def test_a_noise_brings_those_who_are_up_next_door_in_two_rounds(house):
    game = scene(north={"monsters": ENEMY}, rules=house)
    clock = game.state["clock"]
    assert COMING in play(game, "shout").text
    assert "Something comes in: a brute." in play(game, "wait 1 minute", 6).text
    assert game.state["in_combat"]
    assert game.state["clock"] == clock + 1 + 2  # the shout takes a round


def test_one_noise_wakes_a_sleeper_and_the_next_brings_it(house):
    game = scene(north={"monsters": SLEEPER}, rules=house)
    assert STIRS in play(game, "shout").text
    assert "comes in" not in play(game, "wait 5 minutes").text
    assert COMING in play(game, "shout").text


@pytest.mark.parametrize("way", [{"door": "door"}, {"time": "10 minutes"}])
def test_a_noise_is_not_heard_through_a_shut_door_or_down_a_long_way(house, way):
    game = scene(north={"monsters": ENEMY}, exits={"north": {"to": "yard"} | way}, rules=house)
    assert "Something" not in play(game, "shout").text


def test_a_noise_is_not_heard_two_rooms_off_nor_heeded_by_the_neutral(house):
    game = scene(rules=house, **with_a_den(ENEMY, monsters=ENEMY | {"attitude": "neutral"}))
    assert "Something" not in play(game, "shout").text


def test_a_noise_brings_nothing_into_a_safe_room(house):
    game = scene(north={"monsters": ENEMY}, safe=True, rules=house)
    play(game, "shout")
    assert "comes in" not in play(game, "wait 5 minutes").text


def test_the_din_of_a_fight_carries_after_four_rounds(house):
    game = fight(close("dummy"), north={"monsters": ENEMY}, rules=house)
    assert [COMING in play(game, "wait").text for _ in range(4)] == [False, False, False, True]


@pytest.mark.parametrize(("hearer", "is_awake"), [("brute", True), ("wolf", False)])
def test_those_who_can_speak_pass_the_alarm_on(house, hearer, is_awake):
    game = scene(rules=house, **with_a_den(SLEEPER, monsters=SLEEPER | {"kind": hearer}))
    play(game, "shout")
    assert any(it.alert == "alert" for it in game.run.place("den").monsters) == is_awake


def test_one_that_was_routed_comes_back_with_others_after_ten_minutes(house):
    game = rout_a_goblin(house, **with_a_den({"kind": "goblin", "count": 2, "alert": "asleep"}))
    assert "Something" not in play(game, "wait 9 minutes").text
    assert COMING in play(game, "wait 9 minutes").text
    play(game, "wait 1 minute", 6)
    assert len(game.run.foes) == 3


def test_one_that_was_routed_and_has_no_friends_lies_in_wait(house):
    game = rout_a_goblin(house)
    assert "Something" not in play(game, "wait 11 minutes").text
    assert "on you before you know it" in play(game, "north", 18, 2, then=2).text  # its stealth, and the hero's watch


def test_one_that_is_followed_at_once_is_still_cowering(house):
    assert "cowering" in play(rout_a_goblin(house), "north").text


def test_enemies_next_door_break_a_nights_rest_even_through_a_shut_door(house):
    game = scene(north={"monsters": ENEMY}, exits={"north": {"to": "yard", "door": "door"}}, rules=house)
    assert "rest is broken" in play(game, "rest", 6).text
    assert game.state["in_combat"]


def test_a_spiked_door_keeps_the_neighbours_out(house):
    door = {"north": {"to": "yard", "door": "door"}}
    game = scene(north={"monsters": ENEMY}, exits=door, hero={"gear": ["1 iron spike"]}, rules=house)
    play(game, "spike door")
    assert "You rest for 8 hours" in play(game, "rest").text


@pytest.mark.parametrize(
    "keys", [{"north": {"monsters": SLEEPER}}, {"north": {"monsters": ENEMY}, "safe": True}, with_a_den(ENEMY)]
)
def test_rest_is_safe_from_sleepers_in_a_safe_room_and_two_rooms_off(house, keys):
    assert "You rest for 8 hours" in play(scene(rules=house, **keys), "rest").text


def test_those_who_came_looking_go_back_once_the_party_is_down(house):
    game = scene(north={"monsters": ENEMY | {"distance": 5}}, rules=house)
    play(game, "shout")
    play(game, "wait 1 minute", 6)
    play(game, "wait", 15, 10, then=2)
    assert (len(game.run.place("hall").monsters), len(game.run.place("yard").monsters)) == (0, 1)


def test_alarm_when_off_no_noise_carries_and_no_neighbour_calls(tmp_path):
    (house := tmp_path / "house.yaml").write_text(f"{CERTAIN}off: [alarm]", "utf-8")
    game = scene(north={"monsters": ENEMY}, rules=house)
    assert "Something" not in play(game, "shout").text
    assert "You rest for 8 hours" in play(game, "rest").text


def foes_after_attacking_a_goblin(*others, **keys):
    game = scene("goblin", *others, **keys)
    play(game, "attack goblin", 6, then=2)
    return [it.kind for it in game.run.foes]


def test_a_band_fights_as_one_leader_included():
    assert foes_after_attacking_a_goblin("goblin chief", "orc") == ["goblin", "goblin chief", "orc"]


def test_with_no_leader_another_kind_keeps_out_of_it():
    assert foes_after_attacking_a_goblin("orc") == ["goblin"]


def test_a_leader_of_another_side_keeps_out_of_it():
    assert foes_after_attacking_a_goblin({"kind": "orc captain", "side": "orcs"}) == ["goblin"]


def test_a_friend_of_the_party_keeps_out_of_it():
    assert foes_after_attacking_a_goblin({"kind": "goblin chief", "attitude": "friendly"}) == ["goblin"]


def test_a_band_that_had_made_peace_turns_as_one():
    game = scene(*({"kind": kind, "attitude": "friendly"} for kind in ("goblin", "goblin chief")))
    play(game, "attack goblin", 6, then=2)
    assert [it.kind for it in game.run.foes] == ["goblin", "goblin chief"]


def test_a_band_has_one_reaction_roll():
    game = scene(north={"monsters": ["goblin chief", "goblin", "orc"]})
    assert rolls(play(game, "north", 4, 5), "reaction") == [(9, None)]
    assert {it.attitude for it in game.run.room.monsters} == {"neutral"}


def test_a_band_that_loses_its_leader_strikes_at_minus_two():
    game = fight(close("goblin chief", hp=1), close("brute"))
    assert rolls(play(game, "attack chief", 15, 1, 11), "attack") == [(15, 12), (9, 10)]
    assert foe(game).dead


def test_bands_when_off_a_leader_looks_on(rules_without):
    assert foes_after_attacking_a_goblin("goblin chief", rules=rules_without("bands")) == ["goblin"]


def test_neighbours_who_have_yet_to_make_up_their_minds_come_to_look_too(house):
    game = scene(north={"monsters": "brute"}, rules=house)
    assert "Something comes in: a brute." in play(game, "rest", then=4).text


def test_a_leader_names_the_price_of_the_whole_band():
    kinds = {"boss": {"hd": 3}, "thug": {"hd": 2}}
    game = fight({"kind": "boss", "leader": True}, "thug", adventure={"monsters": kinds})
    assert "a bribe of 25 gp" in play(game, "ask boss what would it take", then=2).text  # 5 gp a hit die
