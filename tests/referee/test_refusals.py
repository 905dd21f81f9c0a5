"""A refusal takes back all that its action had begun, and nothing that came before."""

import pytest

GHOST = {"monsters": {"ghost": {"hp": 1, "on": {"death": {"say": "It wails.", "xp": 5}}}}}
DOOM = {"endings": {"id": "doom", "lose": "The roof falls."}}
RATS = {"wandering": {"kind": "giant rat", "attitude": "neutral"}}


@pytest.mark.parametrize(
    "effect", [{"time": "1 hour"}, {"end": "doom"}, {"kill": "ghost"}, {"noise": True}], ids=" ".join
)
def test_refusal_what_a_trigger_had_set_in_train_never_follows(table, effect):
    anvil = {"items": {"anvil": {"slots": 10, "on": {"take": effect | {"continue": True}}}}}
    game = table(items=["anvil", "gem"], monsters=[{"kind": "ghost"}], adventure=anvil | GHOST | DOOM | RATS)
    assert "1 more slot" in game.do("take anvil and gem").text  # and no die is loaded for a wanderer
    hero = game.state["party"][0]
    assert (game.state["clock"], game.state["outcome"]) == (1, None)
    assert (hero["items"], hero["xp"]) == ({"long sword": 1, "gem": 1}, 0)


def test_refusal_of_one_step_leaves_what_the_steps_before_it_set_in_train(table):
    anvil = {"slots": 9, "on": {"take": {"time": "1 hour", "continue": True}}}
    game = table(
        dice=[11],
        hero={"gear": ["5 torches"]},
        hides={"dc": 5, "items": "anvil", "do": {"time": "5 minutes"}},
        adventure={"items": {"anvil": anvil}},
    )
    assert "4 more slots" in game.do("search").text
    assert game.state["clock"] == 10 + 50  # the search, and what finding the anvil took
