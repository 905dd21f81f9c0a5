"""Which entry under `on:` answers, and each test that a condition can make."""

import pytest

ORC = {"kind": "orc", "hp": 1}


def says(words, **keys):
    return {"say": words, **keys}


def test_the_object_is_asked_before_the_room_and_the_room_before_the_adventure(table):
    game = table(
        features={"gong": {"on": {"push": says("Gong.")}}, "bench": "Oak."},
        on={"push": says("Room.")},
        north={"features": {"cart": "Oak."}},
        adventure={"on": {"push": says("Adventure.")}},
    )
    assert [game.do(it).text for it in ("shove gong", "press bench")] == ["Gong.", "Room."]
    game.do("north")
    assert game.do("push cart").text == "Adventure."


def test_the_first_entry_that_fits_runs_and_once_fits_once(table):
    game = table(on={"pray": [says("Dark.", **{"if": "dark"}), says("First.", once=True), says("Again.")]})
    assert [game.do("pray").text for _ in range(3)] == ["First.", "Again.", "Again."]
    assert game.state["clock"] == 3


@pytest.mark.parametrize("goes_on", [True, False])
def test_an_entry_replaces_the_action_unless_it_continues(table, goes_on):
    idol = {"items": {"idol": {"on": {"take": says("It hums.", **{"continue": goes_on})}}}}
    game = table(items="idol", adventure=idol)
    assert "It hums." in game.do("take idol").text
    assert ("idol" in game.state["party"][0]["items"], game.state["clock"]) == (goes_on, 1)


def test_with_matches_the_other_object_and_use_finds_the_verb(table):
    bowl = {"bowl": {"on": {"put": says("It glows.", **{"with": "gem"})}}}
    game = table(features=bowl, hero={"gear": ["gem", "rope"]})
    assert ["It glows." in game.do(it).text for it in ("put rope in bowl", "put gem in bowl", "use gem on bowl")] == [
        False,
        True,
        True,
    ]


def test_with_matches_whole_words_that_are_said(table):
    game = table(features={"face": {"on": {"say": says("Right.", **{"with": ["comb", "saw"]})}}})
    assert ["Right." in game.do(it).text for it in ("say honeycomb", 'say "A comb!"')] == [False, True]


def test_an_adventure_adds_a_verb_and_its_synonyms(table):
    game = table(features={"pool": {"on": {"scry": says("A tower.")}}}, adventure={"verbs": {"scry": ["gaze into"]}})
    assert game.do("gaze into pool").text == "A tower."


def test_a_room_answers_leaving_and_entering(table):
    text = table(on={"leave": says("Farewell.")}, north={"on": {"enter": says("Welcome.")}}).do("north").text
    assert text.index("Farewell.") < text.index("A bare yard.") < text.index("Welcome.")


def test_a_creature_answers_meeting_death_and_its_groups_defeat(table):
    imp = {"hp": 1, "attitude": "neutral", "on": {"meet": says("Hee."), "death": says("Pop."), "defeat": says("Done.")}}
    game = table(then=19, north={"monsters": {"kind": "imp", "count": 2}}, adventure={"monsters": {"imp": imp}})
    assert game.do("north").text.count("Hee.") == 1
    text = game.do("attack first imp").text + game.do("fight").text
    assert (text.count("Pop."), text.count("Done.")) == (2, 1)


def test_a_creature_answers_being_swayed(table):
    guard = {"monsters": {"guard": {"attitude": "suspicious", "on": {"swayed": says("Pass, then.")}}}}
    game = table(dice=[20, 1], north={"monsters": "guard"}, adventure=guard)
    game.do("north")
    assert "Pass, then." in game.do("persuade guard").text


def test_a_features_trap_springs_when_its_trigger_is_touched_but_not_read(table):
    lever = {"lever": {"trap": {"damage": 1}, "on": {"pull": says("Clunk."), "read": says("PULL.")}}}
    game = table(dice=[1], features=lever)
    assert not game.do("read lever").rolls
    assert "1 damage" in game.do("pull lever").text


def test_triggers_that_set_each_other_off_are_stopped(table):
    game = table(on={"pray": {"move": "yard"}}, north={"on": {"enter": {"move": "yard"}}})
    assert "loop" in game.do("pray").text


SCENE = {
    "hero": {"gear": ["long sword", "2 torches"], "coins": "50 sp"},
    "items": "crowbar",
    "features": {"chest": {"closed": True, "contains": "mirror"}},
    "monsters": [ORC],
    "north": {"monsters": {"kind": "goblin", "alert": "asleep", "attitude": "hostile"}},
}
CONDITIONS = [  # each with the commands played first, and whether it then holds
    ("sung", [], False), ("sung", ["sing"], True), ("sung >= 2", ["sing"], False), ("sung >= 2", ["sing"] * 2, True),
    ("sung < 1", [], True), ("sung <= 0", ["sing"], False), ("sung != 1", ["sing"], False),
    ("sung > 0", ["sing"], True),
    ("carrying 2 torches", [], True), ("carrying 3 torches", [], False), ("carrying crowbar", [], False),
    ("carrying 5 gp", [], True), ("carrying 6 gp", [], False),
    ("lying crowbar", [], True), ("lying mirror", [], True), ("lying crowbar", ["take crowbar"], False),
    ("in hall", [], True), ("in yard", [], False), ("visited yard", [], False), ("visited yard", ["n", "s"], True),
    ("open chest", [], False), ("open chest", ["open chest"], True),
    ("here orc", [], True), ("here goblin", [], False), ("asleep goblin", [], True), ("asleep orc", [], False),
    ("hostile goblin", [], True), ("friendly orc", [], False),
    ("dead orc", [], False), ("dead orc", ["attack orc"], True), ("overcome orc", ["attack orc"], True),
    ("overcome goblin", [], False),
    ("party thief", [], True), ("party sea", [], True), ("party dwarf", [], False),
    ("dark", [], False), ("fighting", [], False), ("fighting", ["n", "shout"], True),
    ("in hall and not (dark or here goblin)", [], True), ('carrying "long sword" and dark', [], False),
]  # fmt: skip


@pytest.mark.parametrize(("condition", "commands", "holds"), CONDITIONS)
def test_a_condition_is_answered_from_the_run(table, condition, commands, holds):
    triggers = {"sing": {"add": "sung"}, "pray": [says("It holds.", **{"if": condition}), says("It does not.")]}
    game = table(then=19, adventure={"on": triggers}, **SCENE)
    for command in commands:
        assert game.do(command).status == "done"
    assert ("It holds." if holds else "It does not.") in game.do("pray").text


def test_text_features_and_exits_follow_their_conditions(table):
    game = table(
        text=[{"if": "drained", "text": "Dry.", "else": "Wet."}],
        features={"drain": {"if": "drained", "text": "Rusty."}},
        exits={"north": {"to": "yard", "if": "drained", "blocked": "Too deep.", "say": "Squelch."}},
        on={"pray": {"set": "drained"}},
    )
    before = [game.do(it).text for it in ("look", "x drain", "north")]
    game.do("pray")
    after = [game.do(it).text for it in ("look", "x drain", "north")]
    assert ["Wet." in before[0], "Rusty." in before[1], before[2]] == [True, False, "Too deep."]
    assert ["Dry." in after[0], after[1], "Squelch." in after[2]] == [True, "Rusty.", True]
