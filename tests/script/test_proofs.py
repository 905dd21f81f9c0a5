"""The proof asks the same triggers as play, in the same order, and follows their effects to whomever they fall on."""

import pytest
import yaml

from rushlight.dungeons.generate import generate
from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.prover import prove

PIT = "pit: {monsters: {kind: ogre, hp: 10}}"
RING = "items: {ring: {properties: worn, on: {wear: {set: wed, continue: yes}, remove: %s}}}"


def proof_of(hall, win, rooms="", top=""):
    text = f"title: T\nrooms: {{hall: {{{hall}}}, {rooms}}}\nendings: {{when: {win}, win: Won.}}\n{top}"
    return prove(build_adventure(yaml.load(text, yaml.BaseLoader), load_ruleset()))


@pytest.mark.parametrize(
    ("adventure", "route"),
    [
        (("on: {pray: {who: ogre, damage: 10}}", "dead ogre", PIT), ["pray"]),
        (("on: {pray: {who: ogre, do: {damage: 2d6}}}", "dead ogre", PIT), ["pray"]),
        (
            ("on: {pray: {light: 1 hour, set: a}, sing: {if: a, douse: yes, set: b}}", "b and dark"),
            ["pray", "sing", "wait 1 hour"],
        ),
        (
            (
                "on: {pray: {once: yes, do: [{if: not a, move: yard}, {set: a}]}}",
                "b",
                "yard: {on: {enter: {if: a, set: b}}}",
            ),
            ["pray"],
        ),
        (
            (
                "on: {pray: {kill: troll, set: a}, death: {if: a, set: b}}",
                "b",
                "pit: {monsters: troll}",
            ),
            ["pray"],
        ),
        (  # the first to overhear has to be got out of the way
            (
                "lit: yes, features: {owl: {if: not a, on: {sing: {with: la, say: Hoo.}, push: {set: a}}}, "
                "wren: {on: {sing: {with: la, set: b}}}}",
                "b",
            ),
            ["push owl", "sing la"],
        ),
        (
            ("lit: yes, items: ring", "wed and lying ring", "", RING % "{if: wed and not a, say: Stuck., set: a}"),
            ["wear ring", "remove ring", "remove ring", "drop ring"],
        ),
    ],
)
def test_it_finds_the_route(adventure, route):
    assert [step.command for step in proof_of(*adventure).route if step.command != "take ring"] == route


@pytest.mark.parametrize(
    "adventure",
    [
        ("on: {pray: {who: ogre, damage: 1}}", "dead ogre", PIT),
        ("on: {enter: {if: party thief and party barbarian, set: a}}", "a"),
        ("on: {pray: {who: ogre, grant: dazed}}", "party dazed", PIT),
        ("on: {pray: {once: yes, roll: again}}", "n = 5", "", "tables: {again: [{add: n, roll: again}, Done.]}"),
    ],
)
def test_it_is_in_doubt_with_a_reason(adventure):
    proof = proof_of(*adventure)
    assert proof.verdict == "not proven" and proof.doubts


def test_a_condition_that_only_a_stranger_is_given_is_never_the_party_s():
    assert proof_of("on: {pray: {who: ogre, grant: blessed}}", "party blessed", PIT).verdict == "impossible"


def test_a_win_for_one_class_is_proven_with_that_class():
    assert proof_of("on: {pray: {if: party thief, set: a}}", "a").party.hero == "thief"


def test_damage_that_cannot_hurt_wins_nothing():
    fireproof = "monsters: {ogre: {like: ogre, immune: fire}}"
    proof = proof_of("on: {pray: {who: ogre, damage: {dice: 500, type: fire}}}", "dead ogre", PIT, fireproof)
    assert proof.verdict == "impossible"


@pytest.mark.parametrize("loss", ["gold = 0", "gold < 500", "not hp > 50", "chance 1 in 100 or hp < 20"])
def test_a_losing_ending_that_the_proof_cannot_judge_makes_nothing_impossible(loss):
    endings = f"[{{when: in yard, win: Won.}}, {{when: {loss}, lose: Lost.}}]"
    text = f"format: 2\ntitle: T\nrooms: {{hall: {{exits: {{east: yard}}}}, yard: {{}}}}\nendings: {endings}"
    proof = prove(build_adventure(yaml.load(text, yaml.BaseLoader), load_ruleset()))
    assert proof.verdict == ("proven" if loss == "gold = 0" else "not proven")


def test_the_verbs_that_a_catch_all_asks_about_are_tried():
    proof = proof_of("lit: yes, features: {urn: {on: {any: {if: doing kiss, set: a}}}}", "a", top="format: 2")
    assert [step.command for step in proof.route] == ["kiss urn"]


def test_what_is_used_up_and_had_again_is_had_as_often_as_it_is_needed():
    bottle = "items: {bottle: {on: {fill: {if: in hall, set: full}, pour: {if: full, clear: full, add: poured}}}}"
    proof = proof_of("lit: yes, items: bottle", "poured >= 3", top=bottle)
    assert [step.command for step in proof.route if "take" not in step.command] == ["fill bottle", "pour bottle"] * 3


def test_a_follower_does_not_make_every_walk_a_choice():
    delves = (generate(str(seed), rooms=101, level=10) for seed in range(40))
    adventure = build_adventure(next(it for it in delves if "rescue" in it["scripts"]), load_ruleset())
    assert any(step.value_of("follow") for step in adventure.steps)
    assert prove(adventure).verdict == "proven"
