import pytest

from rushlight.content.problems import ContentError
from tests.fights import BRUTE, KINDS, close, fight, foe, member, play, rolls, scene

WARNING = "The brute winds up at you."
BLOW = {"attack": "blow", "dice": 2, "answers": "brace"}
HEX = {"do": {"damage": 3}}
SHIELD = {"gear": ["mace", "shield"]}
RUNNERS = {"monsters": {"runner": BRUTE | {"ploys": "bolt"}}}
RUNNERS["ploys"] = {"bolt": {"like": "run for help", "chance": "1 in 1"}}


def smashers(**ploy):
    """An adventure whose brutes have one ploy, and use it whenever they may."""
    smash = {"chance": "1 in 1", "warning": "{Who} wind[s] up at {target}."} | ploy
    return {"monsters": KINDS | {"brute": BRUTE | {"ploys": "smash"}}, "ploys": {"smash": smash}}


def warned(ploy, **keys):
    """A fight in which the brute has missed once, and shown its ploy."""
    game = fight(close("brute"), adventure=smashers(**ploy), **keys)
    assert WARNING in play(game, "wait", 2).text
    return game


def facing_a_spell(**keys):
    """The cultist's acid spray does 2 damage, and never misses."""
    game = fight(close("cultist", hp=20), **keys)
    assert "begins a spell" in play(game, "wait", 2).text
    return game


def facing_a_breath(**keys):
    """A power comes on a 2 of a d2."""
    drake = {"hp": 40, "ac": 10, "move": 0, "spells": "fire breath", "tags": "fearless"}
    game = fight(close("drake"), adventure={"monsters": {"drake": drake}}, **keys)
    assert "draws a long breath" in play(game, "wait", 2).text
    return game


def test_a_ploy_is_shown_a_turn_ahead_with_its_answers():
    game = fight(close("brute"), adventure=smashers(**HEX, answers=["brace", "wound"]))
    assert f"{WARNING} (Brace, wound or shove.)" in play(game, "wait", 2).text
    assert member(game)["hp"] == 10
    play(game, "wait")
    assert member(game)["hp"] == 7


def test_an_unanswered_blow_has_advantage_and_the_ploys_dice():
    game = warned(BLOW)
    assert rolls(play(game, "wait", 3, 12, 1, 2), "attack") == [(12, 10)]
    assert member(game)["hp"] == 7


@pytest.mark.parametrize(("faces", "hp"), [((12, 3, 1), 6), ((3, 3), 10)])
def test_what_a_ploys_blow_does_besides_needs_a_hit(faces, hp):
    game = warned(HEX | {"attack": "blow"})
    play(game, "wait", *faces)
    assert member(game)["hp"] == hp


def test_no_ploy_comes_twice_running():
    game = warned(HEX)
    assert WARNING not in play(game, "wait").text
    assert WARNING in play(game, "wait", 2).text


def test_bracing_makes_it_a_plain_blow_at_disadvantage():
    game = warned(BLOW | HEX)
    assert rolls(play(game, "brace", 18, 12, 4), "attack") == [(12, 10)]
    assert member(game)["hp"] == 6


def test_an_answered_foe_is_wide_open_until_its_next_turn():
    game = warned(BLOW)
    assert "left wide open" in play(game, "brace", 2, 2).text
    assert rolls(play(game, "attack", 2, 2), "attack")[0] == (2, 6)
    assert rolls(play(game, "attack", 2, 2, 2), "attack")[0] == (2, 10)


def test_a_brace_lasts_one_round():
    game = fight(close("brute"))
    assert rolls(play(game, "brace", 9, 2), "attack") == [(2, 10)]
    assert rolls(play(game, "wait", 9), "attack") == [(9, 10)]


def test_bracing_is_no_help_against_a_ploy_that_it_does_not_answer():
    game = warned(HEX | {"answers": "wound"})
    play(game, "brace")
    assert member(game)["hp"] == 7


@pytest.mark.parametrize(("hero", "command", "hp"), [(SHIELD, "brace", 10), (SHIELD, "wait", 7), ({}, "brace", 7)])
def test_a_shield_answers_only_if_its_bearer_braces(hero, command, hp):
    game = warned(HEX | {"answers": "shield"}, hero=hero)
    play(game, command)
    assert member(game)["hp"] == hp


def test_cover_answers_and_takes_only_the_move():
    game = warned(HEX | {"answers": "cover"}, cover="a cart")
    play(game, "take cover")
    assert "ready for it" in play(game, "wait").text
    assert member(game)["hp"] == 10


def test_a_wound_spoils_a_ploy_and_leaves_the_foe_a_plain_blow():
    game = warned(HEX | {"answers": "wound"})
    assert "smash is spoilt" in play(game, "attack", 15, 1, 2).text
    assert member(game)["hp"] == 10


@pytest.mark.parametrize(("answer", "faces"), [("wound", [2]), ("brace", [15, 1])])
def test_a_miss_spoils_nothing_nor_a_wound_that_is_not_the_answer(answer, faces):
    game = warned(HEX | {"answers": answer})
    play(game, "attack", *faces)
    assert member(game)["hp"] == 7


def test_stepping_back_answers_a_blow_that_is_made_on_the_spot():
    text = play(warned({"attack": "blow", "moves": 0}), "attack and step back", 2).text
    assert "smash finds nobody" in text
    assert "wide open" in text


def test_stepping_back_is_no_answer_to_a_foe_that_may_move_first():
    assert rolls(play(warned(BLOW), "attack and step back", 2, 3, 9), "attack") == [(2, 10), (9, 10)]


@pytest.mark.parametrize(("faces", "hp"), [((15, 5, 2), 10), ((5, 15), 7)])
def test_a_shove_spoils_any_ploy_if_it_wins_the_roll_off(faces, hp):
    game = warned(HEX)
    play(game, "shove brute", *faces)
    assert member(game)["hp"] == hp


def test_a_companion_braces_at_once_in_place_of_their_next_turn():
    game = fight(close("brute"), companions=1, adventure=smashers(**HEX, at="weakest", answers="brace"))
    assert "winds up at Bram" in play(game, "wait", then=2).text
    play(game, "bram, brace")
    assert "Bram is ready for it" in play(game, "wait").text  # no dice, so he has not struck
    assert member(game, 1)["hp"] == 8


def test_a_sweep_strikes_at_all_the_front_rank():
    game = fight(close("brute"), companions=1, adventure=smashers(attack="sweep", at="any", moves=0))
    play(game, "wait", then=2)
    assert rolls(play(game, "wait", then=2), "attack") == [(5, 10), (2, 10), (2, 12)]  # Bram's own blow is first


def test_fight_stops_for_a_warning():
    game = fight(close("brute"), adventure=smashers(**HEX))
    assert WARNING in play(game, "fight", 2, 2).text
    assert member(game)["hp"] == 10


def test_foes_who_win_the_initiative_show_a_rush_before_any_blow():
    game = scene({"kind": "brute", "distance": 50}, on={"sing": {"attitude": {"brute": "hostile"}}})
    assert "gathers for a rush" in play(game, "sing", 1).text
    assert rolls(play(game, "wait", 3, 9), "attack") == [(9, 10)]  # two moves, and a blow with advantage


def test_a_spell_is_cast_the_turn_after_its_warning():
    game = facing_a_spell()
    play(game, "wait")
    assert member(game)["hp"] == 8


def test_a_spell_that_a_wound_spoils_is_spent():
    game = facing_a_spell()
    text = play(game, "attack", 15, 1, 2).text + play(game, "wait", 2).text + play(game, "wait", 2).text
    assert "acid spray is spoilt" in text
    assert "begins a spell" not in text
    assert member(game)["hp"] == 10


def test_cover_shelters_from_a_spell():
    game = facing_a_spell(cover="a cart")
    play(game, "take cover")
    assert "sheltered" in play(game, "wait").text
    assert member(game)["hp"] == 10


def test_a_breath_comes_the_turn_after_its_warning_even_through_a_wound():
    game = facing_a_breath()
    play(game, "attack", 15, 1, then=1)  # the save fails, and 3d6 shows 3
    assert member(game)["hp"] == 7


def test_a_shield_turns_a_breath():
    game = facing_a_breath(hero=SHIELD)
    assert "sheltered" in play(game, "brace", then=1).text
    assert (member(game)["hp"], foe(game).hp) == (10, foe(game).max_hp)


def test_a_shove_spoils_a_breath():
    game = facing_a_breath()
    assert "fire breath is spoilt" in play(game, "shove drake", 15, 5, then=1).text
    assert member(game)["hp"] == 10


def about_to_run(**north):
    game = scene(close("runner"), adventure=RUNNERS, north=north)
    return game, play(game, "attack runner", 6, 2, 2).text


def test_a_foe_that_runs_for_help_comes_back_with_it():
    game, text = about_to_run(monsters={"kind": "runner", "count": 2})
    assert "about to run for help" in text
    text = play(game, "wait", then=6).text
    assert "runs off north" in text
    assert not game.state["in_combat"]  # there is time to leave
    assert "Something comes in: 3 runners." in play(game, "wait 4 rounds", then=6).text


def test_a_wound_stops_a_foe_running_for_help():
    game, _ = about_to_run(monsters="runner")
    assert "spoilt" in play(game, "attack", 15, 15, 1, 2).text  # a thief has advantage on it
    assert foe(game).is_here


def test_a_foe_with_no_friends_near_does_not_run_for_help():
    assert "run for help" not in about_to_run()[1]


def test_no_more_than_two_ploys_are_afoot_at_once():
    game = fight(close("brute", count=4), adventure=smashers(**HEX))
    play(game, "wait", then=2)
    play(game, "wait", then=2)
    assert member(game)["hp"] == 10 - 2 * 3


def test_a_house_rule_can_allow_fewer_ploys_at_once(tmp_path):
    (house := tmp_path / "house.yaml").write_text("extends: gorgana\nnumbers: {most_ploys: 1}", "utf-8")
    game = fight(close("brute", count=4), adventure=smashers(**HEX), rules=house)
    play(game, "wait", then=2)
    play(game, "wait", then=2)
    assert member(game)["hp"] == 10 - 3


def test_an_authors_ploy_has_its_own_moment_words_and_effects():
    ploy = {"at": "self", "only": "hurt", "warning": "{Who} lick[s] {its} lips.", "tell": "{Who} lick[s] the cut."}
    game = fight(close("brute"), adventure=smashers(**ploy, do={"heal": 3}))
    assert "lips" not in play(game, "wait", 2).text
    assert "The brute licks its lips." in play(game, "attack", 15, 5, 2).text
    assert "The brute licks the cut." in play(game, "wait").text
    assert foe(game).hp == 38


def test_a_warning_outlasts_saving_and_loading():
    game = warned(HEX)
    assert game.do("save warned").status == game.do("load warned").status == "done"
    play(game, "wait")
    assert member(game)["hp"] == 7


@pytest.mark.parametrize(
    ("ploy", "words"),
    [
        ({"do": {"kill": "brute"}}, 'a ploy cannot "kill"'),
        ({"do": {"grant": {"condition": "flored", "for": "1 round"}}}, "flored"),
        ({"answers": "pray"}, "pray"),
        ({"at": "strongest"}, "strongest"),
        ({"attack": "kick"}, "kick"),
        ({"chance": "often"}, "often"),
        ({"dice": 0}, "dice"),
        ({"warning": "{Whom} winds up."}, "Whom"),
    ],
)
def test_a_bad_ploy_is_a_load_error(ploy, words):
    with pytest.raises(ContentError, match=words):
        scene("brute", adventure=smashers(**ploy))


def test_a_misspelt_ploy_is_a_load_error_that_suggests_the_right_one():
    with pytest.raises(ContentError, match='Did you mean "charge"'):
        scene("brute", adventure={"monsters": {"brute": BRUTE | {"ploys": "chrage"}}})


def test_intent_when_off_there_are_no_ploys_and_spells_come_unannounced(rules_without):
    game = fight(close("brute"), close("cultist"), adventure=smashers(**HEX), rules=rules_without("intent"))
    assert WARNING not in play(game, "wait", 2).text
    assert member(game)["hp"] == 8


@pytest.mark.parametrize("command", ["brace behind a shield", "raise shield", "brace for it", "raise my shield"])
def test_the_words_of_a_warning_are_understood(command):
    game = fight(close("brute"), hero={"gear": ["mace", "shield"]})
    assert "You brace." in play(game, command, 2, 2).text


@pytest.mark.parametrize("cover", ["", "a cart"])
def test_a_warning_advises_cover_only_where_there_is_some(cover):
    game = fight("hedge wizard", cover=cover)
    assert ("take cover" in play(game, "wait").text) == bool(cover)


@pytest.mark.parametrize(
    ("warning", "shown"),
    [
        ("{Its} club rises over {target}.", "Its club rises over you."),
        ("{Who} roars. {It} charges.", "roars. It charges."),
    ],
)
def test_a_warning_may_start_a_sentence_with_a_pronoun(warning, shown):
    game = fight(close("brute"), adventure=smashers(**HEX, warning=warning))
    assert shown in play(game, "wait", 2).text


@pytest.mark.parametrize(("hero", "is_told"), [({}, True), (SHIELD, False)])
def test_one_who_braces_in_vain_is_told_so(hero, is_told):
    reply = play(warned(HEX | {"answers": "shield"}, hero=hero), "brace")
    assert ("That is no answer to the smash without a shield." in reply.text) == is_told
