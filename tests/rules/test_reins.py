import pytest

from rushlight import Game
from rushlight.loading import build_adventure, load_ruleset
from tests.fights import BRUTE, close, fight, foe, member, play, rolls, scene
from tests.table import hero_sheet

FALLS = {"pray": {"who": "actor", "damage": 10}}


def hero_down(**keys):
    """A fight in which the hero has 4 rounds to live, and Bram stands."""
    game = fight(close("dummy"), companions=1, on=FALLS, **keys)
    play(game, "pray", 4, then=2)
    assert member(game)["hp"] == 0
    return game


def standing(game):
    return sum(it["hp"] > 0 for it in game.state["party"])


def test_the_player_is_told_who_takes_their_commands():
    game = fight(close("dummy"), companions=1, on=FALLS)
    assert "Your commands go to Bram" in play(game, "pray", 4, then=2).text


def test_while_the_hero_is_down_a_command_goes_to_whoever_stands():
    game = hero_down()
    reply = play(game, "attack dummy", 15, 4, 2)  # Bram's blow, and then the hero's try at rallying
    assert reply.rolls[0]["actor"] == "Bram"
    assert foe(game).hp == 36


def test_whoever_stands_can_be_told_to_save_the_hero():
    game = hero_down()
    assert "stops your bleeding" in play(game, "stabilize ash", 14, then=2).text  # 14 + 1 against 15


def test_whoever_stands_can_lead_the_flight():
    game = hero_down()
    play(game, "flee", 15, then=2)
    assert game.state["room"] == "yard"


def test_commands_are_the_heros_again_once_they_are_up():
    game = hero_down()
    play(game, "attack dummy", 2, 18, 15)  # Bram misses, and the hero rallies and keeps heart
    assert play(game, "attack dummy", then=2).rolls[0]["actor"] == "Ash"


def test_a_lone_hero_who_is_down_can_only_wait():
    game = scene(on=FALLS)
    play(game, "pray", 4, 2)
    assert "You can only wait" in play(game, "north").text


@pytest.mark.parametrize("command", ["fight", "wait", "wait 10 minutes"])
def test_one_reply_plays_one_round_of_dying_in_a_fight(command):
    assert len(rolls(play(hero_down(), command, then=2), "dying")) == 1


@pytest.mark.parametrize("command", ["wait 10 minutes", "rest", "north", "search"])
def test_one_reply_plays_one_round_of_dying_outside_a_fight(command):
    game = scene(companions=1, on=FALLS)
    play(game, "pray", 4, then=2)
    clock = game.state["clock"]
    assert len(rolls(play(game, command, then=2), "dying")) == 1
    assert (game.state["clock"], game.state["room"]) == (clock + 1, "hall")


def test_fight_stops_at_every_round_while_a_companion_is_dying():
    game = fight(close("brute"), companions=1)
    assert "Bram is down" in play(game, "fight", 2, 2, 2, 15, 8, 4).text  # the brute picks Bram, and hits for 8
    assert "Bram is dying" in play(game, "fight", 2, 2, 2).text


def test_the_last_one_standing_does_not_fall_in_the_same_reply_as_the_others():
    game = fight(close("brute", count=4), companions=2)
    assert "the last one standing" in play(game, "wait", then=15).text  # every blow hits for 15
    assert standing(game) == 1
    play(game, "wait", then=15)
    assert standing(game) == 0


def test_a_hero_who_is_alone_is_not_spared():
    game = fight(close("brute"))
    play(game, "wait", 15, 10, then=2)
    assert standing(game) == 0


def hard_fights(kind, count):
    """Each reply of a dozen fights with ordinary dice, with the party as it was before and after."""
    den = {"text": "A den.", "lit": True, "monsters": {"kind": kind, "count": count, "attitude": "hostile"}}
    rooms = {"hall": {"text": "A hall.", "exits": {"north": "den"}}, "den": den}
    adventure = build_adventure({"title": "Test", "rooms": rooms}, load_ruleset())
    for seed in range(12):
        game = Game.new(adventure, seed=seed, hero=hero_sheet(), companions=2)
        for command in ["north", *["fight"] * 12]:
            yield game.state["party"], game.do(command), game.state["party"]


@pytest.mark.parametrize(
    ("kind", "count"), [("orc", 5), ("troll", 2), ("wolf", 6), ("cave bear", 2), ("ghoul", 4), ("zombie", 8)]
)
def test_with_ordinary_dice_no_reply_fells_the_whole_party_or_plays_two_rounds_of_dying(kind, count):
    falls = 0
    for before, reply, after in hard_fights(kind, count):
        stood, stand = (sum(it["hp"] > 0 for it in party) for party in (before, after))
        assert stood < 2 or stand, reply.text
        falls += stand < stood
        rallies = [it["actor"] for it in reply.rolls if it["rule"] == "dying"]
        assert all(rallies.count(it["name"]) < 2 for it in after if "dying" in it["conditions"]), reply.text
    assert falls >= 12  # or the fights were too easy to show anything


def test_reins_when_off_a_fallen_hero_can_only_wait_and_nobody_is_spared(rules_without):
    rules = rules_without("reins")
    assert "You can only wait" in play(hero_down(rules=rules), "attack dummy").text
    game = fight(close("brute", count=4), companions=2, rules=rules)
    play(game, "wait", then=15)
    assert standing(game) == 0


def test_the_last_one_standing_does_not_bleed_out_in_the_reply_that_fells_the_others():
    on = {"pray": [{"do": [{"who": "party", "damage": 8}, {"who": "actor", "damage": 1, "grant": "bleeding"}]}]}
    game = fight(close("dummy"), companions=1, on=on)
    play(game, "pray", then=4)
    assert [it["hp"] for it in game.state["party"]] == [1, 0]


def test_a_quicker_foe_that_shows_its_hand_leaves_the_player_to_think_again():
    smash = {"chance": "1 in 1", "warning": "{Who} wind[s] up.", "do": {"damage": 3}}
    kinds = {"monsters": {"brute": BRUTE | {"ploys": "smash"}}, "ploys": {"smash": smash}}
    game = scene(close("brute"), adventure=kinds)
    reply = play(game, "attack brute", 1, 2)  # the hero's initiative, and the brute's miss
    assert "still your turn" in reply.text
    assert [it["actor"] for it in reply.rolls if it["rule"] == "attack"] == ["brute"]
