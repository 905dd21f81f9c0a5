"""Time, torches and the dark."""

import pytest

from tests.fights import caster, member
from tests.table import load

KIT = {"gear": ["long sword", "2 torches", "flint and steel"]}


@pytest.fixture
def cave(table):
    return lambda **hall: table(**{"lit": False, "hero": KIT} | hall)


def test_time_an_exit_takes_two_minutes_unless_it_says_otherwise(table):
    game = table(
        north={"exits": {"up": {"to": "loft", "time": "5 minutes"}}}, adventure={"rooms": {"loft": {"lit": True}}}
    )
    game.do("north")
    assert game.state["clock"] == 20
    game.do("up")
    assert game.state["clock"] == 70


@pytest.mark.parametrize(
    ("command", "rounds"),
    [
        ("take rope", 1),
        ("wait", 1),
        ("wait 5 rounds", 5),
        ("wait 10 minutes", 100),
        ("wait half an hour", 300),
        ("wait two hours", 1200),
    ],
)
def test_time_a_simple_act_takes_a_round_and_waiting_what_it_says(table, command, rounds):
    game = table(items="rope")
    game.do(command)
    assert game.state["clock"] == rounds


def test_time_looking_asking_and_mistakes_are_free_and_roll_nothing(table):
    game = table(features={"altar": "Black."}, items="rope")
    for command in (
        "look",
        "x altar",
        "x rope",
        "i",
        "map",
        "slots",
        "south",
        "take altar",
        "frobnicate",
        "wait 9 moons",
    ):
        game.do(command)
    assert (game.state["clock"], game.state["turn"]) == (0, 0)


def test_light_a_torch_burns_for_an_hour_with_two_warnings(cave):
    game = cave()
    assert "A bare hall" in game.do("light torch").text
    assert game.state["light"] == 600
    assert "left" not in game.do("wait 499 rounds").text
    assert "10 minutes left" in game.do("wait").text
    assert "1 minute left" in game.do("wait 90 rounds").text
    assert "goes out" in game.do("wait 10 rounds").text
    assert (game.state["light"], game.state["party"][0]["items"]["torch"]) == (0, 1)


def test_light_needs_flint_or_another_flame(cave):
    assert "flint and steel" in cave(hero={"gear": ["torch"]}).do("light torch").text
    game = cave()
    game.do("light torch. drop flint. drop lit torch")
    assert game.do("light torch").status == "done"


def test_light_doused_keeps_its_time(cave):
    game = cave()
    game.do("light torch. wait 100 rounds. douse torch. wait 1 hour")
    assert game.state["light"] == 0
    game.do("light used torch")
    assert game.state["light"] == 500


def test_light_dropped_burns_on_and_lights_only_that_room(cave):
    game = cave(north={"lit": False})
    game.do("light torch. drop lit torch")
    assert "A bare hall" in game.do("look").text
    assert "pitch dark" in game.do("north").text
    game.do("south")
    assert game.state["light"] == 600 - 1 - 40


def test_light_takes_a_hand_so_the_shield_is_put_away(cave):
    game = cave(hero={"gear": [*KIT["gear"], "shield"]})
    game.do("light torch")
    assert game.state["party"][0]["ac"] == 10


def test_light_a_companion_with_a_free_hand_carries_it_and_the_next_one_too(cave):
    game = cave(hero={"gear": [*KIT["gear"], "shield"]}, companions=1)
    game.do("light torch. wait 55 minutes")
    assert "drops the old torch" in game.do("light torch").text
    assert (game.state["party"][0]["ac"], game.state["party"][1]["items"]["torch"]) == (12, 1)


@pytest.mark.parametrize("again", ["light another torch", "light new torch", "light torch from lit torch"])
def test_light_a_second_torch_must_be_asked_for_while_the_first_burns_well(cave, again):
    game = cave(companions=1)
    game.do("light torch")
    slip = game.do("light torch")
    assert (slip.status, game.state["clock"]) == ("refused", 1)
    assert "light another torch" in slip.text
    assert "Another torch is still burning" in game.do(again).text
    game.do("douse all")
    assert game.state["light"] == 0
    assert "not lit" in game.do("douse torch").text


def test_light_a_half_burnt_torch_lights_the_next_with_no_more_asked(cave):
    game = cave()
    game.do("light torch. drop flint. wait 299 rounds. light torch")
    assert game.state["light"] == 600


def test_light_what_the_party_let_fall_can_be_groped_for_and_nothing_else(cave):
    game = cave(items="gem")
    game.do("drop all")
    assert "You can feel on the floor: a long sword, 2 torches and flint and steel." in game.do("look").text
    assert game.do("take gem").status == "refused"
    game.do("take all")
    assert game.state["party"][0]["items"] == {"long sword": 1, "torch": 2, "flint and steel": 1}


def test_light_is_struck_with_what_a_dead_companion_left_in_the_dark(cave):
    game = cave(companions=1, on={"pray": {"damage": "40"}})
    game.do("give torches to bram. give flint to bram. bram, pray")
    assert len(game.state["party"]) == 1
    game.do("light torch")
    assert game.state["light"] == 600


def test_light_dying_interrupts_a_long_search(cave):
    game = cave(hides={"dc": 20, "items": "gem"})
    game.do("light torch. wait 55 minutes")
    assert "cut short" in game.do("search thoroughly").text
    assert (game.state["clock"], game.state["light"]) == (601, 0)
    assert "gem" not in game.state["party"][0]["items"]


def test_light_in_the_dark_nothing_can_be_searched_read_or_seen_but_exits_can_be_groped_to(cave):
    game = cave(items="gem", hero={"gear": ["scroll of light"]})
    assert "gem" not in game.do("look").text
    assert [game.do(it).status for it in ("search", "read scroll", "take gem")] == ["refused"] * 3
    game.do("north")
    assert game.state["room"] == "yard"


@pytest.mark.parametrize(("light", "faces"), [("wait", 2), ("light torch", 2), ("light lantern", 1)])
def test_light_a_lantern_reaches_twice_as_far_as_a_torch(cave, light, faces):
    gear = ["javelin", "torch", "lantern", "oil flask", "flint and steel"]
    game = cave(
        hero={"gear": gear}, distance=60, on={"pray": {"spawn": {"kind": "orc", "attitude": "hostile", "hp": 9}}}
    )
    game.do(light)
    load(game, 6).do("pray")
    rolls = load(game, then=2).do("throw javelin at orc").all_rolls
    assert len(next(roll for roll in rolls if roll.rule == "attack").faces) == faces


def test_light_the_older_of_two_torches_is_called_so(table):
    game = table(hero={"gear": ["2 torches", "flint and steel"]})
    game.do("light torch. wait 45 minutes. light another torch")
    assert "The old torch goes out." in game.do("wait 20 minutes").text


DARKNESS = "The dark closes in."
NIB = {"people": {"Nib": {"attitude": "friendly", "on": {"give": {"with": "torch", "remove": "torch"}}}}}
CHEST = {"chest": {"closed": True, "contains": []}}


@pytest.mark.parametrize(
    ("scene", "command"),
    [
        ({}, "douse torch"),
        ({}, "wait 2 hours"),
        ({"people": "Nib", "adventure": NIB}, "give lit torch to nib"),
        ({"on": {"sing": {"remove": "2 torches"}}}, "sing"),
        ({"on": {"sing": {"douse": True}}}, "sing"),
        ({"features": CHEST}, "open chest. put lit torch in chest. close chest"),
    ],
)
def test_light_however_it_goes_the_dark_is_told_of_once(cave, scene, command):
    game = cave(**scene)
    game.do("light torch")
    assert (game.do(command).text.count(DARKNESS), game.state["light"]) == (1, 0)


def test_light_a_gift_of_a_torch_is_of_the_spare_one(cave):
    game = cave(people="Nib", adventure=NIB)
    text = game.do("light torch. give torch to nib").text
    assert (DARKNESS in text, game.state["light"], game.state["party"][0]["items"]["torch"]) == (False, 599, 1)


def test_light_goes_on_shining_from_something_open(cave):
    game = cave(features={"bracket": {"contains": []}})
    game.do("light torch. put lit torch in bracket")
    assert (game.state["light"], "A bare hall." in game.do("look").text) == (599, True)
    assert game.do("take torch from bracket").status == "done"


def test_light_that_an_effect_brings_shows_the_room(cave):
    assert "A bare hall." in cave(on={"sing": {"light": "1 hour"}}).do("sing").text


def test_light_sight_in_the_dark_is_told_of_as_it_comes_and_goes(cave):
    ring = {"conditions": {"keen": {"tags": "darkvision"}}, "items": {"ring": {"grants": "keen"}}}
    on = {"sing": {"give": "ring"}, "pray": {"grant": {"condition": "keen", "for": "1 minute"}}}
    game = cave(adventure=ring, on=on)
    assert "A bare hall." in game.do("sing. wear ring").text
    assert DARKNESS in game.do("remove ring").text
    assert "Hall" in game.do("pray").text
    start = game.state["clock"]
    assert (DARKNESS in game.do("wait 1 hour").text, game.state["clock"] - start) == (True, 10)


def test_light_that_was_shut_away_can_be_let_out_again(cave):
    game = cave(features=CHEST)
    game.do("light torch. open chest. put lit torch in chest. close chest")
    assert ("Hall" in game.do("open chest").text, game.state["light"] > 0) == (True, True)


@pytest.mark.parametrize(("burnt", "torches"), [(499, 2), (500, 1)])
def test_light_a_torch_with_ten_minutes_left_is_dropped_for_the_next_and_a_better_one_is_kept(cave, burnt, torches):
    game = cave()
    game.do(f"light torch. wait {burnt} rounds. light torch")
    assert member(game)["items"]["torch"] == torches


def test_light_the_warnings_come_at_ten_minutes_and_at_one(cave):
    game = cave()
    game.do("light torch")
    assert "The torch is burning low: 10 minutes left." in game.do("wait 50 minutes").text
    assert "The torch gutters: 1 minute left." in game.do("wait 9 minutes").text


def test_light_a_burning_lantern_that_is_filled_has_an_hour_again(cave):
    game = cave(hero={"gear": ["lantern", "2 oil flasks", "flint and steel"]})
    game.do("light lantern. wait 30 minutes. fill lantern")
    assert game.state["light"] == 599  # filling it took a round
    assert "burning low" not in game.do("wait 498 rounds").text
    assert "goes out" in game.do("wait 101 rounds").text


def test_light_the_end_of_a_spells_light_is_told(cave):
    game = cave(hero=caster("light"))
    game.do("cast light")
    assert "fades" in game.do("wait 1 hour").text


def test_light_a_burning_torch_that_is_taken_away_is_heard_of_no_more(cave):
    game = cave(hero={"gear": ["torch", "flint and steel"]}, on={"pray": {"remove": "torch"}})
    game.do("light torch. pray")
    assert game.do("wait 2 hours").text == "2 hours go by."


def test_light_what_is_let_fall_on_a_heap_of_its_kind_can_be_groped_for(cave):
    game = cave(items="rope", hero={"gear": ["rope"]})
    assert game.do("drop rope. take rope").status == "done"
    assert "rope" in member(game)["items"]


def test_light_that_the_party_puts_out_itself_is_no_alarm(cave):
    game = cave()
    game.do("light torch. douse torch. north")
    assert game.state["room"] == "yard"
