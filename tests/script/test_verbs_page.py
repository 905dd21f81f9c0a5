"""docs/verbs.md says what the verb table does."""

import pytest

from rushlight.content.verbs import Trait, verb_table
from rushlight.world.action import Action
from tests.script.verbs_page import PAGE, row, sections, verbs_page

LISTED = [verb for verbs in sections().values() for verb in verbs]


def test_the_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == verbs_page(), "Run: uv run python -m tests.script.verbs_page"


def test_every_verb_that_is_done_in_the_world_is_listed_under_its_heading():
    assert [verb for verb in verb_table().values() if Trait.ASIDE not in verb.traits] == LISTED
    assert [(heading, verbs[0].name) for heading, verbs in sections().items()][:2] == [
        ("Looking", "look"),
        ("Moving", "go"),
    ]


def test_a_row_has_synonyms_shapes_and_fallbacks():
    assert row(verb_table()["unlock"]) == (
        "`unlock`",
        "",
        "a thing; two things<br>`unlock THING`, `unlock THING with OTHER`, `unlock with OTHER`",
        "objects",
        "`use` (given two objects, only entries whose `with` fits)",
    )


def test_with_matches_a_second_object_that_the_verb_s_shapes_do_not_show(table):
    gong = {"on": {"ring": {"with": "mace", "say": "It booms."}}}
    game = table(features={"gong": gong}, hero={"gear": ["mace"]}, then=10)
    assert game.do("ring gong with mace").text == "It booms."


@pytest.mark.parametrize("verb", [it for it in LISTED if it.name != "cast"], ids=lambda it: it.name)
def test_a_trigger_answers_each_verb_that_is_listed(table, verb):
    """`cast` is left out, since it needs a spell."""
    on = {"on": {verb.name: "It answers."}}
    if verb.takes_a_thing:
        game = table(features={"idol": on}, then=10)
        action = Action(verb.name, game.run.hero, game.run.room.fixtures["idol"])
    else:
        game = table(then=10, **on)
        action = Action(verb.name, game.run.hero)
    assert game.act(action).text == "It answers."
