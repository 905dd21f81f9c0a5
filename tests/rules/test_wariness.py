from functools import cache

import pytest

from rushlight.loading import load_ruleset
from tests.fights import BRUTE, KINDS, close, fight, play, rolls, scene

CERTAIN = "extends: gorgana\nnumbers: {wariness_chance: 1 in 1}\n"
BEASTS = {"hound": BRUTE | {"tags": ["beast", "fearless"]}, "bear": BRUTE | {"hd": 4, "tags": ["beast", "fearless"]}}
FOOD = {"hero": {"gear": ["3 rations"]}, "adventure": {"monsters": KINDS | BEASTS}}
TORCH = {"gear": ["torch", "flint and steel", "mace"], "hp": 100}
IN_THE_WAY = [("orc", "challenging"), ("orc", "demanding"), ("wolf", "barring")]


@pytest.fixture(scope="module")
def house_rules(tmp_path_factory):
    """They are slow to check, so each file is read only once."""

    @cache
    def read(house):
        (path := tmp_path_factory.mktemp("rules") / "certain.yaml").write_text(CERTAIN + house, "utf-8")
        return load_ruleset(path)

    return read


@pytest.fixture
def meeting(house_rules, monkeypatch):
    """Walks into a yard where something suspicious takes a given bearing, if that is open to it. A den lies beyond."""

    def meet(kind, bearing, den=None, house=""):
        monkeypatch.setattr("tests.table.load_ruleset", lambda _: house_rules(house))
        monkeypatch.setattr("rushlight.rules.wariness.pick", lambda _, ways: bearing if bearing in ways else ways[0])
        yard = {"monsters": {"kind": kind, "attitude": "suspicious"}, "exits": {"north": "den"}}
        rooms = {"den": {"name": "Den", "text": "A den.", "lit": True} | (den or {})}
        game = scene(north=yard, adventure={"rooms": rooms}, hero={"coins": "30 gp"})
        return game, play(game, "north").text

    return meet


@pytest.mark.parametrize(
    ("kind", "bearing", "words"),
    [
        ("orc", "challenging", "wants to know your business"),
        ("orc", "demanding", "a price for passing: 10 gp"),  # 5 gp for each of 2 hit dice
        ("orc", "trailing", "means to see where you go"),
        ("wolf", "barring", "bar the way on"),
        ("wolf", "demanding", "bar the way on"),  # a beast names no price
        ("orc", "sending", "wants to know your business"),  # it has nobody to send for
    ],
)
def test_the_suspicious_show_what_they_mean_to_do(meeting, kind, bearing, words):
    assert words in meeting(kind, bearing)[1]


@pytest.mark.parametrize(("kind", "bearing"), IN_THE_WAY)
def test_pressing_on_gets_a_warning_and_then_a_fight(meeting, kind, bearing):
    game, _ = meeting(kind, bearing)
    assert "will not let you by" in play(game, "north").text
    assert not game.state["in_combat"]
    play(game, "north", 6)
    assert (game.state["room"], game.state["in_combat"]) == ("yard", True)


def test_anyone_may_go_back_and_is_left_alone(meeting):
    game, _ = meeting("orc", "challenging")
    play(game, "south")
    play(game, "wait 30 minutes")
    assert (game.state["room"], game.state["in_combat"]) == ("hall", False)


def test_lingering_gets_a_last_warning_before_the_fight(meeting):
    game, _ = meeting("wolf", "barring")
    assert "will not wait much longer" in play(game, "wait 30 minutes").text
    clock = game.state["clock"]
    assert "has waited long enough" in play(game, "wait 30 minutes", 6).text
    assert (game.state["clock"], game.state["in_combat"]) == (clock + 15, True)


def test_a_toll_that_is_paid_opens_the_way_with_no_roll(meeting):
    game, _ = meeting("orc", "demanding")
    play(game, "pay orc")
    play(game, "north")
    assert (game.state["room"], game.state["party"][0]["coins"]) == ("den", 2000)  # in copper


def test_a_challenge_can_be_talked_past(meeting):
    game, _ = meeting("orc", "challenging")
    play(game, "persuade orc", 19, then=2)
    play(game, "north")
    assert game.state["room"] == "den"


def test_one_that_sends_for_friends_gets_them(meeting):
    game, text = meeting("orc", "sending", den={"monsters": {"kind": "orc", "attitude": "suspicious"}})
    assert "calls for friends" in text
    assert "Something comes in: an orc." in play(game, "wait 1 minute").text


def test_one_that_trails_the_party_follows_it_but_not_into_a_safe_room(meeting):
    game, _ = meeting("orc", "trailing", den={"safe": True})
    assert "comes after you" in play(game, "south").text
    play(game, "north")
    assert "orc" not in play(game, "north").text
    assert game.state["room"] == "den"


def test_one_that_trails_the_party_falls_on_it_when_it_rests(meeting):
    game, _ = meeting("orc", "trailing")
    assert "sees its chance" in play(game, "rest", 6).text
    assert game.state["in_combat"]


def test_one_that_trails_the_party_joins_a_fight_against_it(meeting):
    game, _ = meeting("orc", "trailing", den={"monsters": {"kind": "skeleton"}})
    assert "sees its chance" in play(game, "north", 6).text
    assert {it.kind for it in game.run.foes} == {"orc", "skeleton"}


def test_wariness_when_off_the_suspicious_only_watch(meeting):
    game, _ = meeting("orc", "challenging", house="off: [wariness]")
    play(game, "north")
    assert game.state["room"] == "den"


def test_food_distracts_a_beast_on_a_won_roll_off():
    game = fight(close("hound"), **FOOD)
    assert "forgets you for now" in play(game, "throw ration at hound", 11, 10).text
    assert not game.state["in_combat"]


def test_food_that_fails_is_gone_and_so_is_the_turn():
    game = fight(close("hound"), **FOOD)
    assert rolls(play(game, "throw ration at hound", 9, 10, 2), "attack") == [(2, 10)]
    assert game.state["party"][0]["items"] == {"ration": 2}


def test_a_greater_beast_adds_one_for_each_hit_die_after_the_first():
    game = fight(close("bear"), **FOOD)
    assert "is no friendlier for it" in play(game, "throw ration at bear", 12, 10, 2).text  # 12 against 10 + 3


def test_a_second_helping_is_rolled_at_disadvantage():
    game = fight(close("hound"), **FOOD)
    play(game, "throw ration at hound", 9, 10, 2)
    assert "is no friendlier for it" in play(game, "throw ration at hound", 18, 9, 10, 2).text


def test_food_lasts_ten_minutes():
    game = fight(close("hound"), **FOOD)
    clock = game.state["clock"]
    play(game, "throw ration at hound", 11, 10)
    assert "has finished eating" in play(game, "wait 30 minutes", 6).text
    assert (game.state["clock"], game.state["in_combat"]) == (clock + 100, True)


def test_bait_when_off_food_needs_no_roll_and_lasts(rules_without):
    game = fight(close("bear"), rules=rules_without("bait"), **FOOD)
    play(game, "throw ration at bear")
    play(game, "wait 30 minutes")
    assert not game.state["in_combat"]


def blows_at_the_torch(**keys):
    """Of 40. The dice always pick Bram, so any at the hero's AC 10 were drawn by the light."""
    game = fight(close("brute", count=2), hero=TORCH, companions=1, **keys)
    play(game, "light torch", then=2)
    return sum(
        it["target"] == 10 for _ in range(20) for it in play(game, "wait", then=2).rolls if "brute" in it["actor"]
    )


def test_in_a_dark_room_the_light_draws_about_half_of_the_blows():
    assert 10 <= blows_at_the_torch(lit=False) <= 30


def test_in_a_lit_room_a_torch_draws_none():
    assert blows_at_the_torch(lit=True) == 0


def test_dark_when_off_a_torch_draws_none(rules_without):
    assert blows_at_the_torch(lit=False, rules=rules_without("dark")) == 0


def test_a_foe_that_makes_for_the_light_puts_it_out_with_a_hit():
    snuffers = {
        "monsters": {"brute": BRUTE | {"ploys": "snuff"}},
        "ploys": {"snuff": {"like": "snuffing", "chance": "1 in 1"}},
    }
    game = fight(close("brute"), hero=TORCH, lit=False, adventure=snuffers)
    play(game, "light torch")
    assert "makes for your light" in play(game, "wait", 2).text
    play(game, "wait", 2, 15, 1)
    assert game.state["light"] == 0


def test_in_the_dark_a_foe_that_can_see_has_advantage():
    assert rolls(play(fight(close("brute"), lit=False), "wait", 3, 9), "attack") == [(9, 10)]


def test_one_that_trails_the_party_falls_on_it_soon_after_it_lies_down(meeting):
    game, _ = meeting("orc", "trailing")
    text = play(game, "rest", then=6).text
    assert "broken after 30 minutes" in text
    assert game.state["in_combat"]


@pytest.mark.parametrize("said", ["tell the orc the truth", "we are just passing through"])
def test_a_challenge_can_be_answered_in_plain_words(meeting, said):
    game, _ = meeting("orc", "challenging")
    assert "lets you be" in play(game, said, 15, 15, 2).text
