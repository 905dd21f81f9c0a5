"""The ledger captures every change, so that it can be applied, reverted and saved."""

from rushlight.world.changes import reversal
from rushlight.world.places import Flag, Latch, Site
from rushlight.world.records import Ledger

FLAG = "flag\tcrypt\tbells"


def test_a_turn_closes_with_each_field_s_first_and_last_value():
    ledger = Ledger([Flag, Latch, Site])
    for value in (1, 2, 3):
        ledger[FLAG].value = value
    assert ledger.close() == [(FLAG, "value", 0, 3)]
    assert ledger.close() == []


def test_a_value_that_comes_back_is_no_change():
    ledger = Ledger([Flag, Latch, Site])
    ledger[FLAG].value = 1
    ledger[FLAG].value = 0
    assert (ledger.close(), ledger.snapshot()) == ([], {})


def test_rolling_back_keeps_what_came_before_the_mark():
    ledger = Ledger([Flag, Latch, Site])
    ledger[FLAG].value = 1
    mark = len(ledger.log)
    ledger[FLAG].value = 2
    ledger.roll_back(mark)
    assert ledger.close() == [(FLAG, "value", 0, 1)]


def test_changes_carry_state_to_another_ledger_and_back_out():
    ours, theirs = Ledger([Flag, Latch, Site]), Ledger([Flag, Latch, Site])
    ours[FLAG].value = 2
    changes = ours.close()
    theirs.apply(changes)
    assert theirs.snapshot() == {FLAG: {"value": 2}}
    theirs.apply(reversal(changes))
    assert theirs.snapshot() == {}


def test_what_is_kept_about_a_member_follows_a_change_an_undo_and_a_script_s_meddling(table):
    game = table(hero={"gear": ["2 torches"]})
    before = game.state["party"][0]
    game.state["party"][0]["items"].clear()
    assert game.state["party"][0] == before
    game.do("drop torch")
    assert game.state["party"][0]["items"] == {"torch": 1}
    game.do("undo")
    assert game.state["party"][0] == before
