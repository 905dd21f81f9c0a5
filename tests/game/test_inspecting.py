"""`trace` and `inspect`, under --dev."""

import pytest

from rushlight import Game

BELL = """format: 2
title: The Bell
items: {wand: {charges: 3}}
timers: {tide: {after: 5 minutes, running: true, do: {add: depth}}}
rooms:
  hall:
    lit: true
    exits: {north: {to: den, door: gate, key: wand}}
    features:
      bell:
        on:
          ring:
            - {if: depth >= 1 and carrying wand, say: Glug.}
            - {add: {peals: 2}, say: Dong.}
  den: {items: wand, monsters: {kind: goblin, hp: 3, alert: asleep}}
"""


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "bell.yaml").write_text(BELL, "utf-8")
    return Game.new(path, seed=1, dev=True)


def rows(reply):
    return [" ".join(line.text.split()) for line in reply.lines]


def test_trace_shows_why_an_entry_did_not_run_and_what_the_next_did(game):
    game.do("trace")
    assert rows(game.do("ring bell")) == [
        '[rooms > hall > features > bell > on > ring > 1, line 13: not "depth >= 1 and carrying wand" '
        "(depth is 0; carrying wand: no)]",
        "[rooms > hall > features > bell > on > ring > 2, line 14: runs]",
        "[ add: peals: 2]",
        "[ say: Dong.]",
        "Dong.",
    ]
    assert "[timers > tide: runs]" in game.do("wait 5 minutes").text
    game.do("trace off")
    assert game.do("ring bell").text == "Dong."


def test_inspect_finds_things_anywhere_and_changes_nothing(game):
    before = game.run.ledger.snapshot()
    assert {"where den", "charges 3"} <= {*rows(game.do("inspect wand"))}
    assert {"where den", "hp 3", "alert asleep"} <= {*rows(game.do("inspect goblin"))}
    assert {"to den", "door locked"} <= {*rows(game.do("inspect gate"))}
    assert "on ring if depth >= 1 and carrying wand (does not hold)" in rows(game.do("inspect the bell"))
    assert rows(game.do("inspect tide")) == rows(game.do("inspect")) == ["Timers", "tide due in 5 minutes"]
    assert 'Did you mean "goblin"?' in game.do("inspect goblim").text
    assert game.run.ledger.snapshot() == before


def test_neither_is_a_player_s(tmp_path):
    (path := tmp_path / "bell.yaml").write_text(BELL, "utf-8")
    game = Game.new(path, seed=1)
    game.do("trace")
    assert (game.do("ring bell").text, game.do("inspect goblin").status) == ("Dong.", "refused")


def test_reload_parts_a_stack_that_becomes_containers_and_spills_one_that_is_gone(tmp_path):
    text = "title: T\nitems: {NAME: {KEY: 5}}\nrooms: {a: {lit: true, items: 2 NAMEs}}\n"
    (path := tmp_path / "a.yaml").write_text(text.replace("NAME", "tub").replace("KEY", "text"), "utf-8")
    game = Game.new(path, seed=1, dev=True, companions=0)
    game.do("take all")
    path.write_text(text.replace("NAME", "tub").replace("KEY", "capacity"), "utf-8")
    game.do("reload"), game.do("put rope in first tub")
    assert sorted(len(it.items) for it in game.run.hero.contents if it.kind == "tub") == [0, 1]
    path.write_text(text.replace("NAME", "vat").replace("KEY", "capacity"), "utf-8")
    game.do("reload")
    assert game.state["party"][0]["items"]["rope"] == 1


def test_an_exit_is_inspected_by_the_id_that_is_shown_and_a_counter_is_set_with_no_warning(game):
    assert rows(game.do("inspect hall/north")) == rows(game.do("inspect north"))
    assert "never sets" not in game.do("flags wand's charges 7").text
    assert "charges 7" in rows(game.do("inspect wand"))


def test_reload_does_not_place_again_one_who_has_joined(tmp_path):
    text = "title: T\npeople: {Jo: {hp: 5, on: {talk: {join: it}}}}\nrooms: {a: {lit: true, people: Jo}}\n"
    (path := tmp_path / "a.yaml").write_text(text, "utf-8")
    game = Game.new(path, seed=1, dev=True, companions=0)
    game.do("talk to jo")
    path.write_text(text.replace("5", "6"), "utf-8")
    assert game.do("reload").status == "done"
    assert (len(game.state["party"]), list(game.run.room.monsters)) == (2, [])
