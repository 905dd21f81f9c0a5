"""Lines of several sentences or deeds, of which none is lost and none is answered twice."""

import pytest

ROOMS = {"rooms": {"loft": {"name": "Loft", "lit": True}}}
GEAR = ["healing potion", "2 torches", "flint and steel", "3 rations"]


@pytest.fixture
def hall(table):
    def make(**keys):
        features = {"winch": {"text": "Stiff.", "aliases": "crank", "on": {"turn": "It turns."}}}
        keys = {"features": features, "adventure": ROOMS, "north": {"exits": {"up": "loft"}}} | keys
        return table(then=3, companions=2, hero={"gear": GEAR}, **keys)

    return make


@pytest.mark.parametrize("typed", ["We go north and up the stairs.", "Onward, north. Then up."])
def test_both_moves_are_made(hall, typed):
    game = hall()
    game.do(typed)
    assert game.run.room.name == "Loft"


def test_a_verb_that_is_also_a_name_is_not_the_inventory(hall):
    assert hall().do("I crank the winch.").text.endswith("It turns.")


def test_an_order_that_follows_a_gift_is_obeyed(hall):
    game = hall()
    game.run.members[1].hp = 1
    assert "Bram drinks the healing potion." in game.do("I give Bram my potion and tell him to drink it.").text


def test_a_companion_who_is_told_to_try_again_repeats_their_own_deed(hall):
    game = hall()
    game.do("bram, search")
    game.do("x winch")
    assert "Bram searches the room" in game.do("Try again, Bram.").text


@pytest.mark.parametrize("typed", ["I examine the winch. Is it old?", "Look at the winch. Is anything missing?"])
def test_a_question_that_follows_a_look_adds_nothing(hall, typed):
    assert hall().do(typed).text.count("Stiff.") == 1
    assert hall().do(typed).status == "done"


def test_two_questions_get_two_answers(hall):
    text = hall().do("How is everyone doing, and what are we carrying?").text
    assert "The party" in text and "slots" in text


def test_a_length_of_rest_is_kept(hall):
    game = hall()
    game.do("We sit down and rest here for an hour.")
    assert game.run.clock == 600


def test_a_room_that_a_torch_has_just_shown_is_not_shown_again(hall):
    assert hall(lit=False).do("Light a torch and look around.").text.count("A bare hall.") == 1


def test_a_greeting_in_an_empty_room_is_called_out(hall):
    assert hall().do("Hello? Is anyone there?").text.endswith("Nobody answers.")


def test_speech_that_begins_with_a_deed_is_read(hall):
    game = hall(monsters=[{"kind": "bandit", "attitude": "friendly"}])
    assert game.do("I tell him: rest now, brother, your watch is over.").status == "done"


def test_words_that_lead_up_to_an_offer_cost_no_turn(hall):
    ogre = {"like": "bandit", "on": {"give": {"with": "ration", "say": "He eats."}}}
    game = hall(monsters=[{"kind": "ogre", "attitude": "suspicious"}], adventure=ROOMS | {"monsters": {"ogre": ogre}})
    reply = game.do("We mean you no harm. I hand him a ration.")
    assert ("He eats." in reply.text, reply.rolls) == (True, [])


def test_hands_find_what_is_big_in_the_dark(hall):
    game = hall(lit=False, text="An anvil and a thimble.", features={"anvil": "Black.", "thimble": "Tin."})
    text = game.do("I feel around the walls.").text
    assert ("the way north" in text, "anvil" in text, "thimble" in text) == (True, True, False)


def test_an_unanswerable_question_gets_what_has_been_told(hall):
    game = hall(on={"pray": {"clue": "The abbot went down on Monday."}})
    game.do("pray")
    assert game.do("What became of the abbot?").text == "You know no more than this: The abbot went down on Monday."


@pytest.mark.parametrize(
    "typed",
    ["We make camp here and sleep for the night.", "I turn the winch and heave.", "Turn the winch and enjoy the view."],
)
def test_what_only_says_a_deed_again_is_passed_over(hall, typed):
    game = hall()
    assert game.do(typed).status == "done"
    assert game.run.clock <= 4800  # eight hours


def test_a_slip_in_a_string_of_commands_is_not_passed_over(hall):
    assert hall().do("look. pill the winch").status == "unknown"


def test_bare_commands_are_each_played(hall):
    assert hall().do("x winch. x winch").text.count("Stiff.") == 2


def test_all_from_a_chest_is_only_what_is_in_it(hall):
    game = hall(items="rope", features={"chest": {"closed": True, "contains": "dagger"}})
    game.do("open chest. take all from it")
    assert [it.kind for it in game.run.room.contents] == ["rope"]
    assert "dagger" in [it.kind for it in game.run.hero.contents]


def test_what_is_taken_back_is_not_done(hall):
    game = hall()
    game.do("I drink my potion... no wait. I turn the winch.")
    assert "healing potion" in [it.kind for it in game.run.hero.contents]


def test_to_tell_an_enemy_to_surrender_is_not_to_surrender(hall):
    game = hall(monsters=[{"kind": "bandit", "attitude": "hostile"}])
    assert "You lower your weapons" not in game.do("I tell the last bandit to drop his weapon and surrender.").text


def test_two_moves_are_two_though_one_script_answers_both(hall):
    noted = {"go": {"continue": True, "say": "Mind the step."}}
    game = hall(exits={"north": {"to": "yard", "on": noted}}, north={"exits": {"up": {"to": "loft", "on": noted}}})
    game.do("We head north and then up to the loft.")
    assert game.run.room.name == "Loft"
