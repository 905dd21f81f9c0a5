"""Tactics, as people say them in a fight."""

import pytest

from tests.fights import close, fight, foe, play, scene


def melee(**keys):
    return fight(close("brute"), companions=2, **keys)


@pytest.mark.parametrize(
    ("said", "reading"),
    [
        ("shields up!", "brace"),
        ("I raise my shield", "brace"),
        ("plant my feet and let it come", "brace"),
        ("get behind the brute", "attack brute"),
    ],
)
def test_a_deed_takes_the_turn(said, reading):
    game = melee()
    assert f"(taking that as: {reading})" in play(game, said, then=2).text
    assert game.state["clock"] == 2  # one round for the song that began it


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Bram, swap places with me", "Front: Bram 8, Ilse 7. Rear: you 10."),
        ("flank the brute", "brute close (marked)"),
        ("everyone attack the brute", "brute close (marked)"),
        ("keep the brute off Ilse", "you 10 (guarding Ilse)"),
    ],
)
def test_an_order_takes_none(said, shown):
    game = melee()
    assert shown in play(game, said).text
    assert game.state["clock"] == 1


@pytest.mark.parametrize("said", ["should I raise my shield?", "don't raise my shield"])
def test_a_question_or_a_refusal_is_no_tactic(said):
    game = melee()
    assert play(game, said).status != "done"
    assert game.state["clock"] == 1


def test_the_adventures_own_answer_comes_first():
    lever = {"shield": {"name": "shield", "text": "A boss of bronze.", "on": {"raise": "The gate grinds up."}}}
    assert "The gate grinds up." in play(melee(features=lever), "raise shield", then=2).text


def test_it_is_the_foe_at_hand():
    game = fight(close("dummy"))
    play(game, "hit it", 15, 4)
    assert foe(game).hp == 36


@pytest.mark.parametrize(
    ("said", "keys", "reply"),
    [
        (
            "hold the door",
            {"features": {"door": {"text": "It swings.", "on": {"hold": "You lean on it."}}}},
            "You lean",
        ),
        ("hold the door", {"features": {"door": "It swings."}}, "You take your stand"),
        ("take the lead", {"items": "lead"}, "You take the lead."),
        ("take the lead", {}, "Marching order"),
        ("focus on idol", {"features": {"idol": {"text": "Squat.", "on": {"focus": "It blinks."}}}}, "It blinks."),
    ],
)
def test_an_idiom_gives_way_to_what_the_adventure_means_by_its_words(said, keys, reply):
    adventure = {"items": {"lead": "For a dog."}, "verbs": {"focus": []}}
    assert reply in play(scene(companions=2, adventure=adventure, **keys), said).text
