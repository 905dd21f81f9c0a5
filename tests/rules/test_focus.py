import pytest

from tests.fights import caster, fight, member, play, rolls, scene


def keeping_vigil(**keys):
    """Vigil is level 1, so the check is Wis +2 against 11. It has just been made once."""
    game = scene(hero=caster("vigil", "vigil"), **keys)
    play(game, "cast vigil", 9)
    return game


def test_focus_a_success_lasts_to_the_next_turn():
    game = keeping_vigil()
    assert rolls(play(game, "wait 2 rounds", 9, 9), "focus") == [(11, 11)] * 2
    assert member(game)["ac"] == 12


def test_focus_a_critical_success_needs_no_more_checks_but_is_still_held():
    game = keeping_vigil()
    play(game, "wait 2 hours", 20)
    assert member(game)["ac"] == 12
    assert "already holding" in play(game, "cast vigil").text
    play(game, "release")
    assert member(game)["ac"] == 10


@pytest.mark.parametrize(("faces", "ac"), [([9, 9], 12), ([8], 10)])
def test_focus_a_failure_returns_the_spell_and_casting_it_again_needs_a_check(faces, ac):
    game = keeping_vigil()
    play(game, "wait 1 round", 8)
    assert (member(game)["ac"], member(game)["spells"]) == (10, ["vigil", "vigil"])
    play(game, "cast vigil", *faces)
    assert (member(game)["ac"], member(game)["spells"]) == (ac, ["vigil"])


def test_focus_a_critical_failure_loses_the_spell_for_the_day():
    game = keeping_vigil()
    play(game, "wait 1 round", 1)
    assert "new day" in play(game, "cast vigil").text


def test_focus_is_checked_at_the_start_of_each_turn_in_a_fight():
    game = fight("brute", hero=caster("vigil"))
    reply = play(game, "cast vigil", 11, 9)
    assert (rolls(reply, "attack"), rolls(reply, "focus")) == ([(11, 12)], [(11, 11)])


def test_focus_ends_on_falling():
    game = keeping_vigil(on={"sing": {"damage": 10}})
    assert "vigil ends" in play(game, "sing", 4, 2).text


def test_focus_ends_on_rest():
    assert "vigil ends" in play(keeping_vigil(), "rest", then=10).text


def test_focus_a_veil_held_on_setting_out_helps_the_party_sneak_in():
    sleeper = {"kind": "brute", "alert": "asleep", "attitude": "hostile"}
    game = scene(hero=caster("veil", level=1), companions=1, north={"monsters": sleeper})
    play(game, "cast veil", 9)
    assert [it["ac"] for it in game.state["party"]] == [11, 13]
    assert rolls(play(game, "north", 5, 2), "stealth") == [(9, 9)]  # and then the veil slips
    assert (game.state["clock"], game.state["in_combat"]) == (21, False)


def test_focus_is_off_under_nights_where_such_spells_last_10_rounds():
    game = scene(hero=caster("vigil"), rules="nights")
    play(game, "cast vigil")
    play(game, "wait 9 rounds")
    assert member(game)["ac"] == 12
    play(game, "wait 1 round")
    assert member(game)["ac"] == 10


@pytest.mark.parametrize("command", ["read scroll", "cast illusion", "use scroll"])
def test_focus_a_scroll_of_a_focus_spell_waits_until_the_one_held_is_let_go(command):
    scroll = {"items": {"scroll": {"spell": "illusion"}}}
    game = scene(hero=caster("veil"), items="scroll", adventure=scroll)
    play(game, "take scroll. cast veil", then=15)
    assert play(game, command).status == "refused"
    assert member(game)["items"]["scroll"] == 1
    assert play(game, f"release. {command}", then=15).status == "done"


def test_focus_a_natural_1_is_a_plain_failure_with_criticals_off(rules_without):
    game = keeping_vigil(rules=rules_without("criticals"))
    play(game, "wait 1 round", 1)
    assert member(game)["spells"] == ["vigil", "vigil"]


def test_focus_every_spell_that_is_lost_stays_lost():
    game = scene(hero=caster("veil", "veil", "illusion"))
    play(game, "cast veil", 1)
    play(game, "cast illusion", 1)
    assert "new day" in play(game, "cast veil").text


def test_focus_every_spell_that_has_slipped_needs_its_check():
    game = scene(hero=caster("veil", "illusion"))
    play(game, "cast veil", 2)
    play(game, "cast illusion", 2)
    play(game, "cast veil", 2)  # the check to cast it again
    assert member(game)["spells"] == ["illusion"]
