"""Each effect of the adventure format, set off in play by a prayer."""

import pytest

from tests.fights import fight, foe, member, play
from tests.table import load

ORC = {"kind": "orc", "hp": 9}
DEN = {"rooms": {"den": {"name": "Den", "lit": True}}}


@pytest.fixture
def shrine(table):
    """A table at which `pray` runs the effects. The game is returned with the text of that prayer."""

    def pray(effects, **scene):
        game = table(**scene | {"on": scene.get("on", {}) | {"pray": effects}})
        return game, game.do("pray").text

    return pray


def hero(game):
    return game.state["party"][0]


def gate(**keys):
    return {"north": {"to": "yard", "door": "gate", **keys}}


def test_say_and_clue(shrine):
    game, text = shrine({"say": "A bell rings.", "clue": "Bells matter."})
    game.do("pray")
    assert "A bell rings." in text
    assert game.do("journal").text.count("Bells matter.") == 1


@pytest.mark.parametrize(
    ("effects", "number"),
    [([{"set": "n"}], 1), ([{"add": "n"}, {"add": "n"}], 2), ([{"add": {"n": 5}}, {"add": {"n": -2}}], 3),
     ([{"add": {"n": 5}}, {"set": "n"}], 1), ([{"set": "n"}, {"clear": "n"}], 0)],
)  # fmt: skip
def test_flags_are_counters(shrine, effects, number):
    assert "Just so." in shrine({"do": [*effects, {"if": f"n = {number}", "say": "Just so."}]})[1]


@pytest.mark.parametrize(
    ("door", "effects", "state"),
    [
        ({"barred": True}, [{"open": "gate"}], "open"),
        ({"pick": 30}, [{"open": "gate"}], "open"),
        ({"pick": 30}, [{"unlock": "gate"}], "shut"),
        ({"open": True}, [{"close": "gate"}], "shut"),
        ({"barred": True}, [{"open": "gate"}, {"close": "gate"}], "barred"),
        ({"pick": 30}, [{"open": "gate"}, {"lock": "gate"}], "locked"),
        ({"open": True}, [{"lock": "gate"}], "barred"),
    ],
)
def test_doors_open_close_lock_and_unlock(shrine, door, effects, state):
    game, _ = shrine({"do": effects}, exits=gate(**door))
    assert f"and is {state}." in game.do("x gate").text


def test_reveal_shows_a_hidden_exit_or_feature_here_or_elsewhere(table):
    niche = {"features": {"niche": {"hidden": True, "text": "Sooty."}}}
    game = table(
        exits={"north": {"to": "yard", "hidden": True}}, north=niche, on={"pray": {"reveal": ["north", "yard/niche"]}}
    )
    game.do("search thoroughly")
    assert game.do("north").status == "refused"
    game.do("pray. north")
    assert game.do("x niche").text == "Sooty."


def test_give_and_place_keep_what_lies_here_apart(shrine):
    game, _ = shrine({"place": "2 ropes", "give": "3 ropes"}, hero={"gear": ["9 torches"]})
    assert hero(game)["items"] == {"torch": 9, "rope": 1}
    assert "You see 4 ropes." in game.do("look").text


def test_remove_takes_from_the_party_and_then_from_the_room(shrine):
    game, _ = shrine({"remove": ["2 ropes", "5 sp"]}, hero={"gear": ["rope"], "coins": "1 gp"}, items="2 ropes")
    assert (hero(game)["items"], hero(game)["coins"]) == ({}, 50)
    assert "You see a rope." in game.do("look").text


def test_move_takes_the_party_to_a_room(shrine):
    game, text = shrine({"move": "den"}, adventure=DEN)
    assert (game.state["room"], "Den" in text) == ("den", True)


def test_spawn_places_creatures_here_or_in_a_room(shrine):
    game, text = shrine(
        {"spawn": [ORC | {"attitude": "neutral", "count": 2}, ORC | {"attitude": "neutral", "room": "yard"}]}
    )
    assert "2 orcs" in text
    assert "Here: an orc." in game.do("north").text


@pytest.mark.parametrize(("effect", "gem_left", "xp"), [("dismiss", False, 0), ("kill", True, 2)])
def test_dismiss_removes_a_creature_with_its_things_and_kill_leaves_them(shrine, effect, gem_left, xp):
    game, _ = shrine({effect: "orc"}, monsters=[ORC | {"carries": "gem"}])
    text = game.do("look").text
    assert ("orc" in text, "gem" in text, hero(game)["xp"]) == (False, gem_left, xp)


def test_send_moves_a_creature(shrine):
    game, _ = shrine({"send": {"orc": "yard"}}, monsters=[ORC])
    assert "orc" not in game.do("look").text
    assert "orc" in game.do("north").text


def test_wake_alert_and_attitude(shrine):
    assert "wakes" in shrine({"wake": "orc"}, monsters=[ORC | {"alert": "asleep"}])[1]
    assert "distracted" in shrine({"alert": {"orc": "distracted"}}, monsters=[ORC])[0].do("look").text
    assert shrine({"attitude": {"orc": "hostile"}}, monsters=[ORC], dice=[6])[0].state["in_combat"]


@pytest.mark.parametrize(
    ("damage", "dice", "left"),
    [
        ("1d6", [3], 7),
        ({"dice": "1d6", "save": "dex"}, [14], 10),
        ({"dice": "1d6", "save": "dex", "dc": 15}, [14, 3], 7),
        ({"dice": "1d6", "save": "dex", "half": True}, [14, 5], 8),
        ({"dice": "1d6", "save": "dex", "against": "int"}, [10], 10),
    ],
)
def test_damage_may_allow_a_save(shrine, damage, dice, left):
    assert hero(shrine({"damage": damage}, dice=dice)[0])["hp"] == left


def test_heal_adds_the_bonus_of_whoever_acts(shrine):
    game, _ = shrine({"do": [{"damage": 4}, {"heal": "1d4 + wis"}]}, dice=[1], hero={"wis": 16})
    assert hero(game)["hp"] == 9


def test_raise_brings_back_the_dead(shrine):
    game, _ = shrine({"who": "party", "damage": 30}, hero={"hp": 100}, companions=1, on={"sing": {"raise": 2}}, then=20)
    assert len(game.state["party"]) == 1
    game.do("sing")
    assert game.state["party"][1]["hp"] == 2


def test_grant_lasts_its_time_or_until_cured(shrine):
    game, _ = shrine({"grant": {"condition": "poisoned", "for": "1 minute"}}, on={"sing": {"cure": "poisoned"}})
    game.do("wait 9 rounds")
    assert hero(game)["conditions"] == ["poisoned"]
    game.do("wait")
    assert hero(game)["conditions"] == []
    game.do("pray. sing")
    assert hero(game)["conditions"] == []


def test_an_adventures_condition_modifies_rolls_and_acts_each_round(shrine):
    cursed = {"conditions": {"cursed": {"skills": {"search": -1}, "ac": -1, "each_round": {"add": "pangs"}}}}
    grant = {"grant": {"condition": "cursed", "amount": 2, "for": "1 hour"}}
    game, _ = shrine(grant, adventure=cursed, on={"sing": {"if": "pangs = 11", "say": "Eleven."}})
    assert (load(game, 5).do("search").rolls[0]["modifier"], hero(game)["ac"]) == (-2, 8)
    assert "Eleven." in game.do("sing").text


def test_light_and_douse(shrine):
    game, text = shrine({"light": "10 minutes"}, lit=False)
    assert ("A bare hall." in text, game.state["light"]) == (True, 100)
    game, _ = shrine({"douse": True}, lit=False, hero={"gear": ["torch", "flint and steel"]})
    assert "dark closes in" in game.do("light torch. pray").text


def test_noise_wakes_the_room(shrine):
    assert "wakes" in shrine({"noise": True}, monsters=[ORC | {"alert": "asleep"}])[1]


def test_time_passes_on_top_of_the_round_of_the_act(shrine):
    assert shrine({"time": "1 hour"})[0].state["clock"] == 601


def test_xp_goes_to_everyone(shrine):
    assert [member["xp"] for member in shrine({"xp": 3}, companions=1)[0].state["party"]] == [3, 3]


@pytest.mark.parametrize(("natural", "outcome"), [(9, "No."), (10, "Yes.")])
def test_check_runs_the_effects_of_its_outcome(shrine, natural, outcome):
    check = {"attribute": "str", "skill": "climb", "dc": 12, "success": {"say": "Yes."}, "failure": {"say": "No."}}
    assert outcome in shrine({"check": check}, dice=[natural], hero={"culture": "forest"})[1]


@pytest.mark.parametrize(("face", "omen"), [(3, "Crows."), (4, "Owls.")])
def test_roll_picks_a_row_by_weight_among_those_that_hold(shrine, face, omen):
    omens = [{"weight": 3, "say": "Crows."}, {"if": "dark", "say": "Bats."}, {"say": "Owls."}]
    assert shrine({"roll": "omens"}, dice=[face], adventure={"tables": {"omens": omens}})[1] == omen


@pytest.mark.parametrize(("repeat", "drips"), [(False, 1), (True, 3)])
def test_a_timer_starts_repeats_and_stops(shrine, repeat, drips):
    timers = {"timers": {"drip": {"after": "1 minute", "repeat": repeat, "do": {"say": "Drip."}}}}
    game, _ = shrine({"start": "drip"}, adventure=timers, on={"sing": {"stop": "drip"}})
    assert game.do("wait 3 minutes").text.count("Drip.") == drips
    assert "Drip." not in game.do("pray. sing. wait 3 minutes").text


def test_end_reaches_an_ending_by_its_id(shrine):
    game, text = shrine({"end": "doom"}, adventure={"endings": {"id": "doom", "lose": "The roof falls.", "xp": 2}})
    assert (game.state["outcome"], hero(game)["xp"], "The roof falls." in text) == ("lost", 2, True)


@pytest.mark.parametrize(("who", "wounds"), [("actor", [1, 0, 0]), ("party", [1, 1, 0]), ("orc", [0, 0, 1])])
def test_who_says_on_whom_an_effect_falls(shrine, who, wounds):
    game, _ = shrine({"who": who, "damage": 1}, companions=1, monsters=[ORC])
    assert [it.max_hp - it.hp for it in (*game.run.members, *game.run.room.monsters)] == wounds


def test_who_foes_spares_the_party_and_the_neutral():
    game = fight({"kind": "dummy", "count": 2}, on={"pray": {"who": "foes", "damage": "3"}}, people="commoner")
    play(game, "pray")
    assert [foe(game, 0).hp, foe(game, 1).hp, member(game)["hp"]] == [37, 37, 10]
    assert foe(game, 2).hp == foe(game, 2).max_hp


def test_who_close_is_those_of_the_party_beside_the_creature():
    pod = {"hp": 1, "ac": 10, "move": 0, "on": {"death": {"who": "close", "damage": "2"}}}
    game = fight({"kind": "pod"}, adventure={"monsters": {"pod": pod}}, companions=1, quick=False)
    play(game, "attack pod", 15, 1)  # Ash walks 25 ft to it, and Bram stays by the door
    assert [it["max_hp"] - it["hp"] for it in game.state["party"]] == [2, 0]


def test_a_condition_is_told_by_its_name(shrine):
    fey, grant = {"conditions": {"fey": {"name": "touched by the fey"}}}, {"condition": "fey", "for": "2 rounds"}
    game, text = shrine({"grant": grant}, on={"sing": {"cure": "fey"}}, adventure=fey)
    assert text == "You are touched by the fey."
    assert "You are no longer touched by the fey." in game.do("wait 1 minute").text
    assert "You are no longer touched by the fey." in game.do("pray. sing").text


def test_damage_can_say_what_an_epitaph_should_blame(table):
    game = table(on={"pray": {"damage": {"dice": 30, "by": "a thunderbolt"}}})
    assert "killed by a thunderbolt" in game.do("pray").text
