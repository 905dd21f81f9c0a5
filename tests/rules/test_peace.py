"""The peace of a base: whom the party may not set on."""

import pytest

from tests.fights import DUMMY, play, scene

BASE = {"base": {"expeditions": {"wilds": {"generated": True}}}}


def may_attack(tull, base=BASE, **adventure):
    kinds = {"monsters": {"tull": DUMMY | {"tags": []} | tull, "dummy": DUMMY}}
    game = scene("tull", "dummy", adventure=base | kinds | adventure)
    return play(game, "attack tull", then=6).status == "done"


@pytest.mark.parametrize(
    "tull", [{"tags": "person"}, {"shop": True}, {"buys": True}, {"sells": {"rope": "1 gp"}}], ids=" ".join
)
def test_peace_protects_a_bases_people_and_traders_and_only_at_the_base(tull):
    assert (may_attack(tull), may_attack(tull, base={})) == (False, True)


def test_peace_does_not_protect_other_creatures():
    assert may_attack({})


@pytest.mark.parametrize(("trigger", "allowed"), [("death", True), ("defeat", True), ("meet", False)])
def test_peace_is_waived_for_one_whose_death_or_defeat_has_a_trigger(trigger, allowed):
    assert may_attack({"tags": "person", "on": {trigger: {"say": "Oh."}}}) == allowed


@pytest.mark.parametrize(
    ("test", "allowed"),
    [("dead tull", True), ("overcome tull", True), ("hostile tull", True), ("here tull", False), ("dead dummy", False)],
)
def test_peace_is_waived_for_one_whom_a_condition_expects_to_be_fought(test, allowed):
    assert may_attack({"tags": "person"}, on={"pray": {"if": test, "say": "Oh."}}) == allowed
