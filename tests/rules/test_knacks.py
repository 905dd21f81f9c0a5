import pytest

from tests.fights import BRUTE, DUMMY, KINDS, caster, close, fight, foe, member, play, rolls

# The hexer's ploy does 3 damage to whoever has the least HP, and no ordinary wound spoils it.
HEXERS = {
    "monsters": KINDS
    | {
        "hexer": DUMMY | {"ploys": "hex"},
        "skulker": DUMMY | {"tags": ["fearless", "keeps back"]},
        "archer": BRUTE | {"move": 0, "shoots": {"range": "far"}},
    },
    "ploys": {"hex": {"chance": "1 in 1", "at": "weakest", "do": {"damage": 3}, "answers": "brace"}},
}
WARRIOR = {"class_": "warrior"}


def about_to_hex(hero, **keys):
    game = fight(close("hexer"), hero=hero, adventure=HEXERS, **keys)
    assert "up to something" in play(game, "wait", then=2).text
    return game


def test_riposte_a_braced_warrior_strikes_back_with_advantage_at_a_foe_that_misses():
    game = fight(close("brute"), hero=WARRIOR)
    assert rolls(play(game, "brace", 2, 2, 3, 12, 5), "attack") == [(2, 10), (13, 10)]
    assert foe(game).hp == 35


def test_riposte_comes_once_for_each_brace():
    game = fight(close("brute", count=2), hero=WARRIOR)
    assert [play(game, "brace", then=2).text.count("strike back") for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    ("hero", "command", "faces"),
    [
        (WARRIOR, "wait", [2]),
        (WARRIOR, "brace", [15, 15, 1]),
        (WARRIOR | {"gear": []}, "brace", [2, 2]),
        ({}, "brace", [2, 2]),
    ],
)
def test_riposte_needs_a_brace_a_miss_a_weapon_and_a_warrior(hero, command, faces):
    assert len(rolls(play(fight(close("brute"), hero=hero), command, *faces), "attack")) == 1


def test_riposte_is_no_answer_to_a_shot():
    game = fight({"kind": "archer", "distance": 30}, hero=WARRIOR, adventure=HEXERS)
    assert len(rolls(play(game, "brace", 2, 2), "attack")) == 1


def test_fury_a_raging_blow_spoils_any_ploy():
    game = about_to_hex({"class_": "barbarian"})
    play(game, "rage")
    assert "hex is spoilt" in play(game, "attack", 15, 1, 1).text
    assert member(game)["hp"] == 10


def test_fury_needs_the_rage():
    game = about_to_hex({"class_": "barbarian"})
    play(game, "attack", 15, 1)
    assert member(game)["hp"] == 7


@pytest.mark.parametrize(("calling", "brams_hp"), [("cleric", 8), ("thief", 5)])
def test_shelter_a_cleric_braces_for_the_whole_party(calling, brams_hp):
    game = about_to_hex({"class_": calling}, companions=1)
    play(game, "brace", 2)
    assert member(game, 1)["hp"] == brams_hp


def test_flank_a_thief_has_advantage_on_a_foe_that_is_intent_on_another():
    game = about_to_hex({}, companions=1)
    assert rolls(play(game, "attack", 3, 9, 2), "attack") == [(9, 10), (5, 10)]


def test_flank_gives_nothing_while_the_foe_is_intent_on_the_thief():
    assert rolls(play(about_to_hex({}), "attack", 3), "attack") == [(3, 10)]


def test_flank_a_thief_slips_past_a_front_rank():
    game = fight(close("dummy"), close("skulker"), adventure=HEXERS)
    play(game, "attack skulker", 15, 4)
    assert foe(game, 1).hp == 36


def test_flank_finds_no_way_past_in_a_narrow_place():
    game = fight(close("dummy"), close("skulker"), adventure=HEXERS, space="narrow")
    assert play(game, "attack skulker").status == "refused"


def test_disrupt_a_magic_users_spell_spoils_any_ploy():
    game = about_to_hex(caster("acid spray"))
    assert "hex is spoilt" in play(game, "cast acid spray on hexer").text
    assert member(game)["hp"] == member(game)["max_hp"]


def test_disrupt_needs_a_spell_and_not_a_blade():
    game = about_to_hex({"class_": "magic user"})
    play(game, "attack", 15, 1)
    assert member(game)["hp"] == 7


def test_knacks_when_off_a_braced_warrior_does_not_strike_back(rules_without):
    game = fight(close("brute"), hero=WARRIOR, rules=rules_without("knacks"))
    assert rolls(play(game, "brace", 2, 2), "attack") == [(2, 10)]
