"""What rulings leave behind is state like any other: it is undone, saved, verified, reloaded and taken home."""

import pytest

from rushlight import Game
from rushlight.loading import load_hero, load_ruleset
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.restoring import check_every_turn
from rushlight.saves.verifying import first_difference
from tests.table import hero_sheet

SCULLERY = """\
title: Scullery
monsters:
  thug: {hp: 50, tags: fearless}
rooms:
  hall:
    text: A broom lies here. A table stands here. A pail sits here. A pool fills one corner.
    lit: yes
    features: {broom: Worn to a stub., table: Deal.}
    exits: {north: {to: yard, time: 10 minutes}}
  yard: {lit: yes, text: A stool stands here., monsters: {kind: thug, attitude: hostile, distance: close}}
endings: {when: never, win: No.}
on: {pray: {set: never}}
"""
FORD = """\
title: Ford
base: {expeditions: {scullery: {adventure: scullery.yaml, days: 0}}}
people: {Tull: {shop: yes}}
rooms: {gate: {lit: yes, people: Tull, offers: journeys}}
"""
HERO = hero_sheet(hp=100, gear=["flint and steel", "oil flask", "rope"])
DOINGS = {
    "a makeshift item": ["take broom"],
    "a filled vessel": ["take pail", "fill pail from pool"],
    "a fire": ["burn table"],
    "a burnt table": ["burn table", "wait 11 minutes"],
    "a burning way": ["pour oil on north", "burn north"],
    "a tripline": ["tie rope across north"],
    "a trick that has been seen": ["north", "trip thug"],
    "a companion's order": ["north", "bram, push thug into stool"],
}


@pytest.fixture
def scullery(tmp_path):
    (tmp_path / "ford.yaml").write_text(FORD, "utf-8")
    (tmp_path / "scullery.yaml").write_text(SCULLERY, "utf-8")
    return tmp_path / "scullery.yaml"


def play(game, *commands):
    replies = [game.do(typed) for typed in commands]
    assert [it.text for it in replies if it.status != "done"] == []
    return "\n".join(it.text for it in replies)


def assert_verifies(save):
    chronicle = read_chronicle(save)[0]
    check_every_turn(chronicle)
    assert first_difference(chronicle) is None


@pytest.mark.parametrize("doing", DOINGS)
def test_it_is_undone(scullery, doing):
    game = Game.new(scullery, seed=1, hero=HERO, companions=1)
    *before, last = DOINGS[doing]
    play(game, *before)
    state = game.run.ledger.snapshot()
    play(game, last)
    assert game.run.ledger.snapshot() != state
    play(game, "undo")
    assert game.run.ledger.snapshot() == state


@pytest.mark.parametrize("doing", DOINGS)
def test_a_resumed_run_goes_on_as_an_unbroken_one_does_and_verifies(scullery, save, doing):
    unbroken = Game.new(scullery, seed=1, hero=HERO, companions=1)
    play(unbroken, *DOINGS[doing])
    with Game.new(scullery, seed=1, hero=HERO, companions=1, save=save) as game:
        play(game, *DOINGS[doing])
    with Game.resume(save) as game:
        assert game.run.ledger.snapshot() == unbroken.run.ledger.snapshot()
        for typed in ("wait", "look", "inventory", "wait 11 minutes", "look"):
            assert game.do(typed).text == unbroken.do(typed).text
    assert_verifies(save)


def test_a_companion_carries_out_an_ordered_ruling_on_their_turn(scullery):
    game = Game.new(scullery, seed=1, hero=HERO, companions=1)
    play(game, "north", "bram, trip thug")
    assert game.run.members[1].bidden
    assert ("stunt", "Bram") in [(it["rule"], it["actor"]) for it in game.do("wait").rolls]


def test_a_kept_hero_leaves_makeshift_things_behind(scullery, own_home):
    game = Game.new(scullery, seed=1, hero=hero_sheet(hp=4, gear=HERO.gear), companions=0)
    play(game, "take broom", "keep")
    [path] = own_home.rglob("ash*.yaml")
    assert sorted(load_hero(path, load_ruleset())[0].gear) == sorted(HERO.gear)


def test_a_broom_comes_home_and_fetches_nothing_and_the_fire_is_out_on_going_back(scullery, save):
    with Game.new(scullery.with_name("ford.yaml"), seed=1, hero=HERO, companions=0, save=save) as game:
        play(game, "journey scullery", "take broom", "burn table", "go home")
        assert game.do("sell broom").status == "refused"
        game.do("sell loot")
        hero = game.state["party"][0]
        assert (game.state["room"], hero["coins"], hero["items"]["makeshift broom"]) == ("gate", 0, 1)
        play(game, "wait 1 hour", "journey scullery")
        seen = play(game, "look")
        assert "broom" not in seen and "burnt" in seen
    assert_verifies(save)


@pytest.mark.parametrize(
    ("old", "new"),
    [("Deal.", "Oak."), ("features: {broom: Worn to a stub., table: Deal.}", ""), ("hall:", "porch:")],
    ids=["reworded", "the features are gone", "the room is gone"],
)
def test_a_reload_copes_with_makeshift_things_and_fires(scullery, save, old, new):
    with Game.new(scullery, seed=1, hero=HERO, companions=0, dev=True, save=save) as game:
        play(game, "take broom", "burn table")
        scullery.write_text(SCULLERY.replace(old, new), "utf-8")
        play(game, "reload", "look", "wait 11 minutes")
        assert game.state["party"][0]["items"]["makeshift broom"] == 1
        assert not game.run.room.aflame
    assert_verifies(save)
    with Game.resume(save) as game:
        assert "broom" in play(game, "inventory")


def test_a_reload_brings_back_a_feature_that_now_has_a_part_to_play(scullery):
    game = Game.new(scullery, seed=1, hero=HERO, companions=0, dev=True)
    play(game, "burn table", "wait 11 minutes")
    scullery.write_text(SCULLERY.replace("table: Deal.", "table: {read: Wat was here.}"), "utf-8")
    play(game, "reload")
    assert game.run.room.marks == {}
