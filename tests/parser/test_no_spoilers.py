"""Nothing that the party has not found shows in an error, a correction, a completion, the odds or the map."""

import pytest

from rushlight.parser.completion import completions
from tests.parser.scene import crypt
from tests.table import load

SECRETS = ("ruby", "zanzibar", "trapdoor", "panel", "ossuary", "vestry")


def offered(game, typed):
    return [word for word, _ in completions(game.run, typed)]


@pytest.mark.parametrize("verb", ["x", "take", "open", "go to", "odds search", "search", "use dagger on"])
@pytest.mark.parametrize("secret", SECRETS)
def test_a_hidden_thing_reads_the_same_as_one_that_does_not_exist(verb, secret):
    hidden, absent = crypt().do(f"{verb} {secret}"), crypt().do(f"{verb} quixote")
    assert (hidden.status, hidden.text.replace(secret, "quixote")) == (absent.status, absent.text)


@pytest.mark.parametrize(
    "typed", ["take rubby", "x trapdor", "open pannel", "go to osuary", "map", "exits", "hint", "look"]
)
def test_no_correction_or_view_names_a_secret(typed):
    assert not any(secret in crypt().do(typed).text.lower() for secret in SECRETS)


def test_a_secret_exit_reads_the_same_as_a_wall():
    assert crypt().do("w").text.replace("west", "south") == crypt().do("s").text


def test_completion_offers_verbs_and_what_is_in_view_and_no_more():
    game = crypt()
    assert offered(game, "exa") == ["examine"]
    assert offered(game, "take iron k") == ["iron key"]
    assert completions(game.run, "n. x pap") == [("scrap of paper", 3)]
    assert not any(
        secret in word.lower() for typed in ("x ", "go to ") for word in offered(game, typed) for secret in SECRETS
    )
    game.do("search altar carefully")
    assert offered(game, "x rub") == ["ruby of zanzibar"]


def test_the_odds_of_a_search_are_the_same_whatever_is_hidden():
    assert crypt().do("odds search altar").text == crypt().do("odds search rug").text


def test_why_keeps_a_search_target_secret():
    hiding, empty = load(crypt(), 3), load(crypt(), 3)
    hiding.do("search altar")
    empty.do("search rug")
    assert hiding.do("why").text == empty.do("why").text
    assert "The target is secret" in hiding.do("why").text


def test_the_death_timer_is_in_no_roll_and_no_explanation(table):
    trap = {"name": "pit", "damage": 10}
    game = table(north={"trap": trap}, dice=[1, 4], then=20)  # save, timer
    reply = game.do("n")
    assert [roll["rule"] for roll in reply.rolls] == ["save"]
    assert "timer" not in reply.text + game.do("why").text + game.do("sheet").text
