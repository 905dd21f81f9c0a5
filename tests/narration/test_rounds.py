from tests.fights import BRUTE, close, fight, play

SMASHERS = {
    "monsters": {"brute": BRUTE | {"ploys": "smash"}},
    "ploys": {"smash": {"like": "heavy blow", "chance": "1 in 1"}},
}


def styled(reply, style):
    return [line.text.strip() for line in reply.lines if line.style == style]


def a_crowded_round():
    """Three of the party and two brutes. Only the hero hits, for 4, and Ilse is third to strike, so has advantage."""
    game = fight(close("brute", count=2), companions=2)
    return game, play(game, "attack first brute", 15, 4, 3, 2, 5, 1, 6, 1, 7)  # a 1 picks the hero as victim


def test_a_round_is_one_paragraph_one_line_of_dice_and_the_field():
    _, reply = a_crowded_round()
    assert [line.style for line in reply.lines] == ["text", "dice", "field"]
    assert "\n" not in reply.lines[0].text


def test_a_hit_has_its_own_sentence_and_the_misses_of_a_side_share_one():
    _, reply = a_crowded_round()
    assert reply.lines[0].text.endswith(" for 4. Bram and Ilse miss. Two brutes miss.")


def test_a_few_dice_are_shown_in_full():
    reply = play(fight(close("brute")), "attack", 15, 4, 2)
    assert styled(reply, "dice") == ["attack 15 vs AC 10 · damage 4 · brute's attack 2 vs AC 10"]


def test_dice_too_many_for_a_line_are_cut_to_their_totals():
    assert styled(a_crowded_round()[1], "dice") == ["you 15 · Bram 6 · Ilse 6 · brutes 6, 7"]


def test_the_reply_has_every_roll_that_the_line_leaves_out():
    _, reply = a_crowded_round()
    assert [(it["actor"], it["rule"], it["total"]) for it in reply.rolls] == [
        ("Ash", "attack", 15),
        ("Ash", "damage", 4),
        ("Bram", "attack", 6),
        ("Ilse", "attack", 6),
        ("first brute", "attack", 6),
        ("second brute", "attack", 7),
    ]


def test_why_has_every_roll_with_its_working():
    game, _ = a_crowded_round()
    workings = play(game, "why").text.splitlines()
    assert len(workings) == 6
    assert "d20 shows 2, 5 (advantage: surrounded; keeps 5)" in workings[3]


def test_fight_gives_each_round_its_own_paragraph_and_dice():
    reply = play(fight(close("brute", hp=4)), "fight", 2, 2, 3, 3, 15, 4)
    assert [line.style == "dice" for line in reply.lines[:6]] == [False, True] * 3


def test_a_death_is_told_in_the_sentence_of_the_blow():
    assert " for 4, and it dies." in play(fight(close("brute", hp=4)), "attack", 15, 4).text


def test_the_cause_of_disadvantage_is_named():
    reply = play(fight(close("dummy"), lit=False), "attack", 15, 3)
    assert styled(reply, "dice") == ["attack 3 (disadvantage: darkness) vs AC 10"]


def test_the_cause_of_disadvantage_is_named_once_when_the_dice_are_cut_short():
    (dice,) = styled(play(fight(close("dummy"), companions=1, lit=False), "attack", then=2), "dice")
    assert dice == "you 2 · Bram 5 · disadvantage for you and Bram: darkness"


def test_the_field_says_who_is_in_which_rank_and_how_far_off_the_foes_are():
    game = fight(close("dummy", count=2), {"kind": "husk", "distance": 40}, hero={"class_": "magic user"}, companions=1)
    assert styled(play(game, "wait", 2), "field") == [
        "Front: Bram 8. Rear: you 10. Foes: 2 dummies close, husk at 40 ft."
    ]


def test_the_field_says_who_is_down():
    reply = play(fight(close("brute"), companions=1), "wait", 2, 2, 15, 8, 4)  # the brute picks Bram, and hits for 8
    assert styled(reply, "field") == ["Front: you 10. Down: Bram (dying). Foes: brute close."]


def test_the_field_says_what_state_each_is_in():
    game = fight(close("dummy"), companions=1, cover="a cart")
    for command in ("take cover", "bram, guard me", "all on dummy"):
        reply = play(game, command)
    assert styled(reply, "field") == ["Front: you 10 (in cover), Bram 8 (guarding you). Foes: dummy close (marked)."]


def test_the_field_names_a_doorway_that_is_held():
    reply = play(fight({"kind": "dummy", "distance": 20}), "hold the door")
    assert styled(reply, "field") == ["Doorway: you 10. Foes: dummy at 30 ft."]


def test_an_intent_comes_last_with_its_answers():
    reply = play(fight(close("brute"), adventure=SMASHERS), "wait", 2)
    assert reply.lines[-1] == ("warning", "The brute winds up for a heavy blow at you. (Brace or shove.)")


def test_foes_with_the_same_intent_share_one_warning():
    reply = play(fight(close("brute", count=2), adventure=SMASHERS), "wait", 2, 2)
    assert styled(reply, "warning") == ["The brutes wind up for a heavy blow at you. (Brace or shove.)"]


def test_there_is_no_field_once_the_fight_is_over():
    assert styled(play(fight(close("brute", hp=4)), "attack", 15, 4), "field") == []
