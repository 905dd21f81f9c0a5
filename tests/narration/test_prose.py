"""Templates conjugate themselves, and the dice go under the prose."""

import pytest

from rushlight.narration.prose import sentence
from rushlight.world.events import YOU, Noun, Told

TEMPLATE = "{Who} [is] hurt, carr[y|ies] on and raise[s] {its} shield against {foe's} blow."


@pytest.mark.parametrize(
    ("who", "foe", "expected"),
    [
        (YOU, Noun("the orc"), "You are hurt, carry on and raise your shield against the orc's blow."),
        (Noun("the orc"), YOU, "The orc is hurt, carries on and raises its shield against your blow."),
    ],
)
def test_one_template_serves_you_and_the_orc(who, foe, expected):
    assert sentence(Told(TEMPLATE, {"who": who, "foe": foe})) == expected


def test_the_dice_come_on_a_dim_line_under_what_they_decided(table):
    game = table(hero={"str": 16}, monsters=[{"kind": "goblin", "hp": 3}], dice=[6, 15, 3])
    lines = game.do("attack goblin").lines
    at = lines.index(("dice", "  initiative 6, first · attack 15+2 = 17 vs AC 11 · damage 3"))
    assert lines[at - 1].style != "dice"
    assert "goblin" in lines[at - 1].text


def test_those_who_fare_alike_share_a_sentence(table):
    game = table(companions=2, on={"pray": {"who": "party", "grant": "blessed"}})
    assert game.do("pray").text == "You, Bram and Ilse are blessed."


def test_gains_are_summed_up_after_the_prose(table):
    game = table(on={"pray": {"do": [{"clue": "A sign.", "xp": 1}, {"xp": 2, "say": "The floor hums."}]}})
    assert game.do("pray").text == "The floor hums.\n(+3 XP; noted in your journal.)"


def test_a_feature_is_called_what_the_player_called_it(table):
    game = table(features={"pot": {"aliases": "bone counters"}})
    assert "the bone counters" in game.do("turn counters").text
