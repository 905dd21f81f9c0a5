"""What `check` makes of format 2, and random adventures that use all of it."""

import pytest

from rushlight import Game
from rushlight.content.source import parse_yaml
from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.check import check_adventure, report
from rushlight.workshop.proof.prover import prove
from tests.workshop.random_adventures import winnable_adventures
from tests.workshop.random_format_2 import WildAuthor, soak_one


@pytest.fixture
def check(tmp_path):
    def check_it(hall, more="", when="won"):
        text = f"format: 2\ntitle: T\nendings: {{when: {when}, win: Done.}}\n"
        text += f"rooms:\n  hall: {{lit: yes, {hall}}}\n{more}\n"
        (path := tmp_path / "a.yaml").write_text(text, "utf-8")
        return check_adventure(path, load_ruleset())

    return check_it


@pytest.mark.parametrize(
    ("hall", "more", "when", "verdict"),
    [
        ("on: {enter: {set: {n: 5}}, pray: {add: {n: -1}}}", "", "n = 2", "proven"),
        ("on: {enter: {set: {n: 5}}, pray: {add: n}}", "", "n = 2", "impossible"),
        ("on: {pray: {if: n, set: won, else: {set: n}}}", "", "won", "proven"),
        ("on: {pray: {if: not n, set: n, else: {if: not n, set: won}}}", "", "won", "impossible"),
        (
            "on: {pray: {talk: a}}",
            "conversations: {a: {choices: {Go: {talk: b}}}, b: {choices: {Win: {set: won}}}}",
            "won",
            "proven",
        ),
        ("on: {pray: {talk: a}}", "conversations: {a: {choices: {Win: {if: won, set: won}}}}", "won", "impossible"),
        ("exits: {north: {to: b, while: in b}}", "  b: {lit: yes}", "in b", "impossible"),
        ("on: {pray: {if: chance 1 in 6, set: won}}", "", "won", "proven"),
        ("on: {pray: {if: hp > 0, set: won}}", "", "won", "proven"),
        ("on: {pray: {if: str = 3, set: won}}", "", "won", "not proven"),
        ("features: {dial: {on: {turn: {if: number typed = 416, set: won}}}}", "", "won", "proven"),
        ("monsters: t", "monsters: {t: {hp: 1, on: {burn: {if: dead t, set: won}}}}", "won", "proven"),
    ],
)
def test_the_verdict(check, hall, more, when, verdict):
    assert check(hall, more, when).proof.verdict == verdict


def test_what_is_followed_only_roughly_is_never_called_impossible_and_is_named(check):
    result = check("on: {pray: {once: yes, set: {n: 1d6}}}", when="n = 3")
    assert (result.proof.verdict, result.errors) == ("not proven", 0)
    assert "only roughly follows a counter that is set by dice" in result.problems[0].message
    won = check("on: {pray: {once: yes, set: {n: 1d6}}}", when="n > 0")
    assert any(line.startswith("Dead ends were not looked for") for line in report(won))


def test_a_walk_is_not_tried_from_the_room_where_a_creature_was_slain():
    for data in winnable_adventures(127, turns=200, endings=3, author_class=WildAuthor):
        assert prove(build_adventure(data, load_ruleset())).verdict in ("proven", "not proven")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_breaks_nothing_and_verifies(seed):
    soak_one(seed, commands=100)


def game_of(text):
    return Game.new(build_adventure(parse_yaml(f"format: 2\ntitle: T\n{text}", "t.yaml", []), load_ruleset()), seed=1)


@pytest.mark.parametrize("verb", ["talk", "any"])
def test_a_deed_goes_no_further_when_its_entry_dismisses_whom_it_was_for(verb):
    people = "people: {Pip: {on: {" + verb + ": {dismiss: Pip, continue: yes}}}}"
    game = game_of(people + "\nrooms: {hall: {lit: yes, people: Pip}}")
    assert game.do("talk to pip").status == "done"
    assert game.run.room.monsters == []


@pytest.mark.parametrize("leaves", ["flee: Pip", "send: {Pip: loft}"])
@pytest.mark.parametrize("verb", ["attack", "any"])
def test_an_attack_goes_no_further_when_its_entry_sends_the_target_away(verb, leaves):
    people = "people: {Pip: {on: {" + verb + ": {" + leaves + ", continue: yes}}}}"
    game = game_of(people + "\nrooms: {hall: {lit: yes, people: Pip, exits: {up: loft}}, loft: {lit: yes}}")
    assert game.do("attack pip").status == "done"
    assert (game.run.room.monsters, game.run.fight.on) == ([], False)


def test_a_trigger_s_teleport_with_nowhere_to_go_does_nothing():
    game = game_of("rooms: {hall: {lit: yes, on: {enter: {teleport: near}}}}")
    assert game.state["room"] == "hall"
