from collections import Counter

from rushlight.loading import load_ruleset
from tests.fights import play, scene

RECRUITS = load_ruleset().file.recruits
BRAM = RECRUITS[0]


def spoken(game, *commands):
    """What Bram says in reply to these."""
    lines = [line.text for command in commands for line in play(game, command).lines]
    return [it.removeprefix("Bram: ") for it in lines if it.startswith("Bram: ")]


def test_a_companion_says_each_of_their_lines_before_any_comes_again():
    lines = BRAM.voice["talk"]
    assert sorted(spoken(scene(companions=1), *["talk to bram"] * len(lines))) == sorted(lines)


def test_a_companion_with_no_small_talk_left_only_nods():
    game = scene(companions=1)
    spoken(game, *["talk to bram"] * len(BRAM.voice["talk"]))
    assert play(game, "talk to bram").text == "Bram nods."


def test_orders_are_never_answered_in_the_same_words_twice():
    lines = BRAM.voice["order"]
    assert sorted(spoken(scene(companions=1), *["bram, hang back", "bram, guard me"] * len(lines))) == sorted(lines)


def test_a_question_asked_too_often_gets_the_oldest_answer_again():
    first, second, third, fourth = spoken(scene(companions=1), *["ask bram about his mother"] * 4)  # he has two
    assert first != second
    assert (third, fourth) == (first, second)


def test_what_has_been_said_is_remembered_after_loading():
    game, lines = scene(companions=1), BRAM.voice["talk"]
    said = spoken(game, *["talk to bram"] * 3)
    assert game.do("save talked").status == game.do("load talked").status == "done"
    assert sorted(said + spoken(game, *["talk to bram"] * len(lines))) == sorted(lines)


def test_no_two_recruits_share_a_line():
    speakers = Counter(
        line
        for it in RECRUITS
        for line in {line for lines in (*it.voice.values(), *it.topics.values()) for line in lines}
    )
    assert len(speakers) > len(RECRUITS)
    assert [line for line, count in speakers.items() if count > 1] == []
