"""Questions, pronouns, again, oops and typos."""

import pytest

from rushlight import Game
from rushlight.parser.dialogue import read_command
from rushlight.parser.memory import Question
from rushlight.saves.migrations.to_format_2 import ToFormat2
from tests.parser.scene import crypt, meaning


def carried(game):
    return game.state["party"][0]["items"]


@pytest.mark.parametrize(
    ("answer", "key"),
    [("1", "iron"), ("first", "iron"), ("iron", "iron"), ("2", "brass"), ("the brass one", "brass"), ("last", "brass")],
)
def test_an_answer_picks_from_the_list_that_was_shown(answer, key):
    game = crypt()
    question = game.do("take key")
    assert (question.status, question.text) == ("question", "Which do you mean: (1) the iron key or (2) the brass key?")
    game.do(answer)
    assert [name for name in carried(game) if "key" in name] == [f"{key} key"]


def test_a_number_past_the_list_is_refused():
    game = crypt()
    game.do("take key")
    assert game.do("3").status == "refused"


def test_a_new_command_drops_the_question():
    game = crypt()
    game.do("take key")
    game.do("n")
    assert game.state["room"] == "chapel"
    assert game.do("1").status == "unknown"


def test_two_questions_about_one_command_are_both_remembered():
    game = crypt("take keys", "take lamp")
    assert [game.do(line).status for line in ("use key on light", "brass", "lamp")] == [
        "question",
        "question",
        "refused",
    ]


def test_a_missing_object_is_asked_for():
    game = crypt()
    assert game.do("take").text == "Take what?"
    game.do("the lamp")
    assert "lamp" in carried(game)


def test_a_missing_second_object_is_asked_for():
    game = crypt()
    assert game.do("give rope").text == "Give rope to whom?"
    game.do("bram")
    assert "rope" in game.state["party"][1]["items"]


def test_a_missing_listener_goes_before_the_topic():
    game = crypt()
    assert game.do("ask about bell").status == "question"
    assert "cracked in the frost" in game.do("monk").text


def test_the_only_likely_object_is_inferred_aloud():
    assert crypt("take iron key").do("unlock").text.startswith("(the east oak door)\nYou unlock")


def test_taking_a_torch_takes_the_one_on_the_floor_and_asks_nothing():
    game = crypt("light torch")
    assert game.do("take torch").status == "done"
    assert carried(game)["torch"] == 3


@pytest.mark.parametrize("article", ["", "the ", "a ", "my ", "that "])
def test_an_article_makes_no_difference(article):
    assert meaning(crypt(), f"throw {article}dagger at {article}guard") == "throw | dagger | guard"


def test_take_all_leaves_the_scenery():
    game = crypt()
    reply = game.do("take all")
    assert not game.run.room.items
    assert not any(word in reply.text for word in ("altar", "rug", "boat", "pillar"))


def test_pronouns_mean_what_was_last_named():
    game = crypt("x ledger", "talk to monk", "x lamp")
    assert meaning(game, "take it") == "take | lamp"
    assert meaning(game, "talk to her") == "talk | monk"
    game.do("take keys")
    assert meaning(game, "drop them") == "drop | iron key; drop | brass key"


def test_it_still_means_a_thing_that_has_joined_a_stack():
    assert meaning(crypt("take torch"), "light it") == "light | torch"


def test_kill_it_with_nothing_named_means_the_foe(table):
    assert meaning(table(monsters=[{"kind": "goblin"}]), "kill it") == "attack | goblin"


def test_again_repeats_the_last_command_with_its_answer():
    game = crypt("wait 3 rounds", "g", "again")
    assert game.state["clock"] == 9
    game.do("x key")
    first = game.do("brass").text
    assert game.do("g").text == first


def test_again_at_the_start_has_nothing_to_repeat(table):
    game = table()
    game.memory.last = ""
    assert "no command to repeat" in game.do("g").text


@pytest.mark.parametrize(
    ("mistyped", "oops"),
    [("gyve rope to bram", "oops give"), ("give rope to brxx", "oops bram"), ("give rp to bram", "o rope")],
)
def test_oops_repairs_a_verb_or_either_noun(mistyped, oops):
    game = crypt()
    assert game.do(mistyped).status != "done"
    game.do(oops)
    assert "rope" in game.state["party"][1]["items"]


def test_oops_with_nothing_mistyped_says_how_it_is_used():
    assert crypt().do("oops lamp").status == "refused"


def test_undo_at_the_first_turn_says_there_is_nothing_to_undo():
    assert crypt().do("undo").text == "There is nothing to undo."


@pytest.mark.parametrize(("typo", "word"), [("exmaine altar", "examine"), ("x atlar", "altar"), ("tkae lamp", "take")])
def test_a_safe_typo_is_corrected_aloud(typo, word):
    reply = crypt().do(typo)
    assert reply.status == "done"
    assert f'as "{word}")' in reply.text


@pytest.mark.parametrize(
    ("typo", "word"), [("atack monk", "attack"), ("attack mnok", "monk"), ("drop dager", "dagger")]
)
def test_a_risky_typo_is_only_suggested_and_costs_nothing(typo, word):
    game = crypt()
    before = game.run.ledger.snapshot()
    assert f'Did you mean "{word}"?' in game.do(typo).text
    assert game.run.ledger.snapshot() == before


def test_a_real_thing_that_is_absent_is_not_taken_for_a_typo(table):
    game = table(adventure={"items": {"robe": "Grey."}}, items=["robe"])
    assert game.do("take rope").text == 'You see no "rope" here.'


@pytest.mark.parametrize(
    ("typed", "word"), [("frob altar", "frob"), ("hit altar with grue", "grue"), ("map frob", "frob")]
)
def test_a_failure_names_the_word(typed, word):
    assert f'"{word}"' in crypt().do(typed).text


def test_an_order_to_someone_absent_is_understood_and_refused():
    assert crypt().do("wilhelmina, open the door").text == 'You see no "wilhelmina" here.'


def test_a_hero_with_no_gear_plays(table):
    game = table(hero={"gear": []})
    assert [game.do(line).status for line in ("i", "sheet", "n", "drop all")] == ["done", "done", "done", "refused"]


def test_a_command_past_the_limit_is_refused_by_name():
    assert "2,000 characters" in crypt().do("x " * 1001).text


def test_a_bare_topic_is_asked_of_the_only_one_here(table):
    game = table(adventure={"people": {"Marit": {"topics": {"why": "Moths."}}}}, people="marit")
    assert game.do("ask why").text == "Moths."
    assert game.do("ask tolly about why").status == "refused"


def test_help_is_first_aid_when_it_names_someone_who_needs_it(table):
    game = table(features={"carter": {"on": {"stabilize": "He stirs."}}})
    assert game.do("help the carter").text == "He stirs."


def test_a_spell_at_something_absent_blames_the_thing_and_not_the_spell():
    assert crypt().do("tell ilse to heal dunnock").text == 'You see no "dunnock" here.'


def test_a_burning_torch_answers_to_flame():
    assert meaning(crypt("light torch"), "put out the flame") == "douse | torch"
    assert meaning(crypt(), "douse my torch") == "douse | torch"


def test_heal_without_the_prayer_is_first_aid(table):
    game = table(features={"carter": {"on": {"stabilize": "He stirs."}}})
    assert [game.do(typed).text for typed in ("heal carter", "bandage him")] == ["He stirs."] * 2


def test_a_preposition_is_no_part_of_what_is_missing():
    assert crypt().do("talk to hob").text == 'You see no "hob" here.'


def test_feeding_infers_the_food_and_giving_asks():
    game = crypt()
    assert meaning(game, "feed guard") == "give | ration | guard"
    assert game.do("give bram").text == "Give bram what?"
    game.do("rope")
    assert "rope" in game.state["party"][1]["items"]


def test_turning_the_undead_is_a_prayer_and_turning_a_wheel_is_not():
    assert crypt().do("turn undead").text == "You have no blast undead prepared."
    assert crypt().do("turn wheel").text == 'You see no "wheel" here.'


@pytest.mark.parametrize(
    ("asked", "answer", "meant"),
    [
        ("bram, give spear", "to ilse", "Bram: give | spear | Ilse"),
        ("put rope", "under the rug", "put | rope | rug"),
        ("drop", "rope and 2 torches", "drop | rope; drop | torch | x2"),
        ("give", "the rope to bram", "give | rope | Bram"),
        ("talk about the bell", "monk", "ask | monk | the bell"),
        ("recall thoroughly", "altar", "recall | altar | take 20"),
        ("cast", "light", "cast | light"),
        ("drop", "light torch", "light | torch"),
    ],
)
def test_an_answer_fills_the_hole_and_again_repeats_the_whole(asked, answer, meant):
    game = crypt()
    assert game.do(asked).status == "question"
    assert [meaning(game, answer), meaning(game, "again")] == [meant, meant]


def test_the_rest_of_an_answers_line_is_played_after_it():
    game = crypt()
    game.do("ask about bell")
    assert "cracked in the frost" in game.do("monk. n").text
    assert game.state["room"] == "chapel"


@pytest.mark.parametrize(
    ("stored", "answer", "meant"),
    [
        ("drop \n ", "rope", "drop | rope"),
        ("tell bram to give spear to \n", "ilse", "Bram: give | spear | Ilse"),
        ("put flint and steel in \n", "on altar", "put | flint and steel | altar"),
        ("ask \n about bell, gong", "monk", "ask | monk | bell, gong"),
        ("talk to \n about 5gp", "monk", "ask | monk | 5gp"),
        ("look in \n ", "crate", "look in | crate"),
        ("unlock \n with bram's spear", "door", "unlock | oak door | spear"),
    ],
)
def test_a_question_from_a_format_1_save_can_be_answered(stored, answer, meant):
    game = crypt()
    for field, value in ToFormat2({}).record("memory", {"asked": stored}).items():
        setattr(game.memory, field, value)
    assert meaning(game, answer) == meant


def test_reading_a_command_for_its_odds_leaves_no_question_pending():
    game = crypt("x lamp")
    before = game.memory.written()
    assert read_command(game.run, "take it", game.memory).actions[0].thing.name == "lamp"
    with pytest.raises(Question):
        read_command(game.run, "take key", game.memory, mend=True)
    assert game.memory.written() == before


@pytest.mark.parametrize("typed", ["take wset", "get nest", "pick up the vest"])
def test_a_thing_that_is_not_there_to_take_is_never_corrected_to_an_exit(typed):
    game = Game.new("lamplighter", seed=1)
    game.do("east")
    lodge = game.state["room"]
    assert (game.do(typed).status, game.state["room"]) == ("refused", lodge)
    assert game.do("go wset").status == "done" and game.state["room"] != lodge


@pytest.mark.parametrize("orders", ["hang back and save spells", "save your spells, hang back", "guard and no spells"])
def test_two_standing_orders_at_once_are_refused_and_neither_is_read_as_a_command(orders):
    game = Game.new("lamplighter", seed=1)
    before = [member.orders for member in game.run.members]
    reply = game.do(f"ilse, {orders}")
    assert reply.status == "refused" and reply.text.startswith("A companion keeps one standing order at a time.")
    assert [member.orders for member in game.run.members] == before


def test_the_hero_s_own_command_can_follow_a_standing_order():
    reply = Game.new("lamplighter", seed=1).do("ilse, hang back and fight")
    assert "Ilse will keep out of melee" in reply.text and "Nothing here is fighting you." in reply.text
