"""Sentences as people say them at a table, one kind at a time."""

import pytest

from tests.parser.scene import meaning
from tests.table import load

GEAR = ["long sword", "dagger", "2 torches", "flint and steel", "3 rations", "oil flask", "rope", "grappling hook"]
MILLER = {
    "topics": {
        "wheel, paddles": "It stopped on Monday.",
        "key": "It is in the loft.",
        "rats": "Dozens.",
    },
    "sells": {"torch": "5 sp"},
    "on": {"give": {"with": "scarf", "say": "She ties it on."}},
}
PROSE = "A ledger lies on a desk beside a stool. A broom leans on a chest. A towpath runs north, and steps go up."
FEATURES = {
    "ledger": {"text": "Calf-bound.", "read": "Ten sacks short."},
    "desk": "Inky.",
    "stool": "Low.",
    "chest": {"text": "Pine.", "contains": "gem", "closed": True},
    "bell": {"text": "Bronze.", "on": {"pull": "It rings.", "ring": "It rings."}},
}


@pytest.fixture
def mill(table):
    def make(**keys):
        adventure = {
            "people": {"miller": MILLER, "Tam Sorrel": {"topics": {"tide": "Going out."}}},
            "items": {"scarf": {"slots": 0}},
            "monsters": {"thug": {"hp": 40, "ac": 10, "tags": "fearless"}},
            "rooms": {"loft": {"name": "Loft", "lit": True}},
        }
        hall = {"text": PROSE, "features": FEATURES, "items": "scarf", "exits": {"north": "yard", "up": "loft"}}
        hero = {"gear": GEAR, "coins": ["20 gp"], "hp": 50, "str": 18}
        return load(table(dice=None, hero=hero, companions=2, adventure=adventure, **hall | keys), then=3)

    return make


def thug(**keys):
    return [{"kind": "thug", "attitude": "suspicious", "alert": "asleep"} | keys]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        # Extra words
        ("I'd like to quietly open the chest, if you don't mind", "open | chest"),
        ("Before we go any further, I search the desk for anything useful.", "search | desk"),
        ("Standing well to one side, I open the chest.", "open | chest"),
        ("Might as well bring the scarf along.", "take | scarf"),
        ("We go north with no flame lit.", "go | way north"),
        ("Right. We go up the steps.", "go | way up"),
        ("That chest looks old. I open it.", "open | chest"),
        # Light verbs, particles and parts
        ("Take a close look at the ledger on the desk.", "examine | ledger"),
        ("I give the bell a good pull.", "pull | bell"),
        ("I read the last few entries in the ledger.", "read | ledger"),
        ("I lift the lid off the chest.", "open | chest"),
        ("I put my ear to the chest.", "listen | chest"),
        # Moving
        ("Feel our way north.", "go | way north"),
        ("Keep going north.", "go | way north"),
        ("We go up and walk about.", "go | way up"),
        ("On north to see what is there.", "go | way north"),
        ("Nice one, Ilse. Let's go north.", "go | way north"),
        ("Let's push on north, with me in front.", "go | way north"),
        ("We follow the rat up the steps.", "go | way up"),
        ("I peek round the north passage.", "scout | way north"),
        ("We ignore the miller and go back to sleep.", "rest"),
        ("Let's rest by the desk for a few minutes.", "wait | 10 minutes"),
        ("Bram and I pull the bell.", "pull | bell"),
        ("Ilse, heal Bram too.", "Ilse: cast | Bram | heal"),
        ("I try the lid of the chest.", "open | chest"),
        ("I pry the chest's lid with my dagger.", "force | chest | dagger"),
        ("I look for the bell.", "examine | bell"),
        ("I cut the rope with my knife.", "cut | rope | dagger"),
        ("We'll let them be. I read the ledger.", "read | ledger"),
        ("Give Bram a torch to carry.", "give | torch | Bram"),
        ("Don't touch the bell. We go north.", "go | way north"),
        ("Up the stairs.", "go | way up"),
        ("I light my last torch.", "light | torch | another"),
        ("Ilse, patch me up, would you?", "Ilse: cast | Ash | heal"),
        ("I open the chest with my shield up.", "open | chest"),
        ("I scratch our names on the desk.", "write | desk"),
        ("A fine thing, that. I pull the bell.", "pull | bell"),
        ("Bram, tell me about your ferry.", "ask | Bram"),
        ("Everyone, fight normally again.", "orders | fight"),
        ("How heavy is the desk?", "size up | desk"),
        ("Those shelves look odd. I read the ledger.", "read | ledger"),
        ("Everyone, stop hanging back.", "orders | fight"),
        ("We go north, with no light.", "go | way north"),
        ("How many torches do we have left?", "inventory"),
        # Questions for the referee
        ("What are we all carrying?", "inventory"),
        ("How much longer will my torch last?", "time"),
        ("Remind me, what are the ways out of here?", "exits"),
        ("Are there any footprints, and which way do they lead?", "search"),
        ("Bram, are you all right?", "ask | Bram"),
        # Orders
        ("Bram, keep an eye on the steps.", "Bram: orders | guard"),
        ("Ilse, stay behind me.", "Ilse: orders | hang back"),
        ("Bram, help me force the chest.", "Bram: force | chest | together"),
    ],
)
def test_a_sentence_is_read_as_its_deed(mill, typed, meant):
    assert meaning(mill(), typed).startswith(meant)


def test_a_landmark_takes_its_exit(mill):
    game = mill()
    game.do("We follow the towpath.")
    assert game.state["room"] == "yard"


@pytest.mark.parametrize(
    "typed", ["I take the ledger down off the desk.", "I try to disarm the needles.", "Leave the chest."]
)
def test_a_thing_is_not_taken_for_a_way_out(mill, typed):
    game = mill()
    game.do(typed)
    assert game.state["room"] == "hall"


def test_no_part_of_a_journey_is_left_out(mill):
    game = mill()
    game.do("north")
    game.do("Let's go back south and then take the steps up.")
    assert game.state["room"] == "loft"


def test_a_reading_is_echoed_only_if_it_is_more_than_the_sentence_without_its_subject(mill):
    assert mill().do("I have a look at the desk").text == "(taking that as: look at the desk)\nInky."
    assert mill().do("I examine the desk").text == "Inky."


def test_the_rest_of_a_sentence_does_not_do_its_point_over_again(mill):
    assert mill().do("I pull the bell and ring it.").text.count("It rings.") == 1
    assert mill().do("pull bell. ring bell").text.count("It rings.") == 2


def test_try_again_repeats_the_last_command(mill):
    game = mill()
    game.do("pull bell")
    assert game.do("Ouch. I try again.").text.endswith("It rings.")


def test_a_new_command_is_no_answer_to_a_question(mill):
    game = mill()
    assert game.do("maybe I should eat a ration").status == "question"
    assert game.do("I read the ledger").text.endswith("Ten sacks short.")
    assert game.state["party"][0]["items"]["ration"] == 3


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("Tell me about the rats.", ["Dozens."]),
        ("Are there any rats we should know about?", ["Dozens."]),
        ("Where is the key for the wheel?", ["It is in the loft."]),
        ("I ask her about the wheel and the key.", ["It stopped on Monday.", "It is in the loft."]),
        ("Miller, come with us.", ["The miller will not come with you."]),
    ],
)
def test_speech_reaches_whoever_is_here(mill, typed, answers):
    reply = mill(people="miller").do(typed)
    assert [line.text for line in reply.lines if line.style != "aside"] == answers


def test_a_first_name_is_enough_to_address_someone(mill):
    assert mill(people="Tam Sorrel").do("Tam, have you seen the tide?").text == "Going out."


def test_an_offer_is_a_gift_and_a_question_of_price_lists_the_wares(mill):
    game = mill(people="miller")
    assert "5 sp" in game.do("How much are your torches?").text
    game.do("take scarf")
    assert game.do("Here's a scarf for you, miller.").text.endswith("She ties it on.")


@pytest.mark.parametrize(
    "typed",
    ["I bang my sword on my shield.", "I wrap my cloak round the miller.", "I put my rope over the miller."],
)
def test_no_violence_to_the_peaceable_is_read_into_a_sentence(mill, typed):
    game = mill(people="miller")
    game.do(typed)
    [miller] = game.run.room.monsters
    assert (game.state["in_combat"], miller.wary, dict(miller.conditions)) == (False, False, {})


def test_to_let_someone_sleep_is_not_to_rest(mill):
    game = mill(monsters=thug())
    game.do("x bram")
    game.do("Let him sleep.")
    assert game.state["clock"] == 0


def test_both_of_you_may_be_the_enemy(mill):
    game = mill(monsters=thug(kind="goblin", count=2, alert="distracted"))
    assert meaning(game, "Drop your weapons and surrender, both of you!").startswith("intimidate | ")


def test_one_who_is_woken_to_be_spoken_to_hears_it(mill):
    game = mill(monsters=thug(kind="goblin"))
    assert meaning(game, "I wake the goblin and tell him we mean no harm.") == (
        "persuade | goblin | we mean no harm | mildly | waking"
    )
    assert game.do("persuade goblin").status == "refused"


def test_a_plan_is_said_back_and_wins_an_edge_that_suits_its_purpose(mill):
    game = load(mill(), 15)
    reply = game.do("I rub soot on my shield so it won't glint.")
    assert reply.lines[0].text == "You set out to rub soot on your shield so it will not glint."
    assert [(roll["rule"], roll["natural"], roll["target"]) for roll in reply.rolls] == [("stunt", 15, 9)]
    assert all("camouflaged" in member.conditions for member in game.run.members)


def test_a_plan_for_something_shut_is_left_to_its_rules(mill):
    game = mill()
    assert "a gem" in game.do("We stand well back and Bram flips the chest open with the broom.").text


def test_a_plan_for_later_starts_no_fight(mill):
    game = load(mill(monsters=thug()), then=15)
    game.do("I lean the broom on the stool so it will trip the thug if he follows us.")
    assert not game.state["in_combat"]


def test_a_plan_cannot_use_gear_that_the_party_lacks(mill):
    reply = mill().do("I wedge my crowbar under the desk so it will fall on whoever comes in.")
    assert (reply.status, "crowbar" in reply.text, reply.rolls) == ("refused", True, [])


def test_scenery_with_no_description_is_sized_up_by_its_traits(mill):
    assert mill().do("x broom").text == "The broom looks easy to pick up, and would burn. A glance tells you no more."


def test_the_odds_of_a_plan_are_those_of_its_check(mill):
    # Dex and Int give +0, so it needs a 9.
    assert "60%" in mill().do("odds I rub soot on my shield so it won't glint").text


def test_what_is_carried_is_not_used_up_in_place_of_what_was_named(table):
    game = table(
        text="A spring rises here.", features={"spring": "Corks float in it."}, hero={"gear": ["healing potion"]}
    )
    game.do("I kneel at the spring and have a drink.")
    assert game.state["party"][0]["items"]["healing potion"] == 1


def test_single_quotes_are_quotes(mill):
    assert mill(people="miller").do("I say to the miller, 'Tell me about the rats.'").text.endswith("Dozens.")


def test_a_couple_is_two(mill):
    game = mill(people="miller")
    assert "2 torches for 1 gp" in game.do("I'd like to buy a couple of torches.").text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("How is Bram doing?", "examine | Bram"),
        ("Where are the goblins?", "examine | first goblin"),
        ("I hack at the first goblin with all my strength.", "attack | first goblin"),
        ("I rush to Ilse and stop her bleeding.", "stabilize | Ilse"),
    ],
)
def test_an_enemy_s_being_here_does_not_change_whom_a_sentence_is_about(mill, typed, meant):
    assert meaning(mill(monsters=thug(kind="goblin", count=2, alert="distracted")), typed).startswith(meant)


def test_goblin_archers_are_goblins(mill):
    game = mill(monsters=thug(kind="goblin archer", count=2, alert="distracted"))
    assert meaning(game, "I look at the goblins.").startswith("examine | first goblin archer")


def test_a_move_that_is_said_in_two_ways_is_made_once(mill):
    game = mill(north={"exits": {"north": "loft"}})
    game.do("We follow the towpath and go north.")
    assert game.state["room"] == "yard"


def test_a_thing_that_was_seen_elsewhere_can_be_gone_back_to(mill):
    game = mill()
    game.do("north")
    assert game.do("I read the ledger on the desk.").text == 'You see no "ledger" here. (Last seen in Hall.)'
    game.do("We go back to the desk.")
    assert game.state["room"] == "hall"


def test_what_the_prose_never_named_is_not_remembered(mill):
    game = mill()
    game.do("north")
    assert game.do("I ring the bell.").text == 'You see no "bell" here.'


@pytest.mark.parametrize(
    ("typed", "verb"), [("Give up!", "intimidate"), ("Surrender!", "intimidate"), ("I give up.", "surrender")]
)
def test_a_call_to_surrender_is_for_the_enemy(mill, typed, verb):
    game = mill(monsters=thug(alert="alert", attitude="hostile"))
    assert meaning(game, typed).startswith(verb)


def test_a_door_answers_to_what_its_description_calls_it(mill):
    game = mill(exits={"north": {"to": "yard", "door": "low door", "text": "The slab runs on rollers."}})
    assert meaning(game, "I slide the slab open.") == "open | low door"


def test_the_door_that_was_last_spoken_of_is_the_door(mill):
    game = mill(exits={"north": {"to": "yard", "door": "oak door"}, "up": {"to": "loft", "door": "pine door"}})
    assert game.do("listen at the door").status == "question"
    game.do("open the pine door")
    assert meaning(game, "listen at the door") == "listen | pine door"


def test_an_order_to_cast_what_is_not_prepared_is_refused_at_once(mill):
    game = mill(monsters=thug(alert="alert", attitude="hostile"))
    assert game.do("Ilse, turn the undead!").text.endswith("Ilse has no blast undead prepared.")


@pytest.mark.parametrize("typed", ["Open the oak door and go through.", "Unbolt the oak door, then enter."])
def test_to_go_through_is_by_the_door_that_was_opened(mill, typed):
    game = mill(exits={"north": {"to": "yard", "door": "oak door"}, "up": "loft"})
    game.do(typed)
    assert game.state["room"] == "yard"


def test_a_fresh_torch_is_not_the_stub_in_hand(mill):
    game = mill()
    game.do("light torch. wait 50 minutes. douse torch")
    assert "It has 1 hour in it." in game.do("I light a fresh torch.").text


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("rest here for an hour", "1 hour goes by."),
        ("wait a couple of minutes", "2 minutes go by."),
        ("We wait five minutes for the rain to stop.", "5 minutes go by."),
        ("We wait five minutes for the day shift.", "5 minutes go by."),
    ],
)
def test_a_length_of_time_is_found_among_other_words(mill, typed, told):
    assert mill().do(typed).text.endswith(told)


def test_to_walk_in_openly_is_not_to_sneak(mill):
    def stealth_rolls(typed):
        return [it for it in mill(north={"monsters": thug()}).do(typed).rolls if it["rule"] == "stealth"]

    assert (len(stealth_rolls("We walk north.")), stealth_rolls("We walk north openly.")) == (1, [])


def test_a_trader_says_whether_they_would_buy(mill):
    assert (
        mill(people="miller").do("How much would you give me for the dagger?").text.endswith("will not buy the dagger.")
    )


def test_one_that_is_taken_from_many_is_it(mill):
    game = mill(text="Spades stand in a row.")
    game.do("I take a spade and hand it to Bram.")
    assert "makeshift spade" in game.state["party"][1]["items"]


def test_sizing_up_adds_what_a_thing_is_good_for(mill):
    assert mill().do("size up desk").text == "Inky.\nThe desk looks too heavy to carry, and could be climbed."


def test_it_is_the_enemy_once_the_gear_is_out_of_mind(mill):
    game = mill(monsters=thug())
    game.do("x dagger")
    assert meaning(game, "examine it") == "examine | dagger"
    game.do("look")
    assert meaning(game, "I knock it out.") == "subdue | thug"


def test_the_second_half_of_an_order_is_for_the_same_companion(mill):
    game = mill(items="club")
    game.do("Bram, take the club and wield it.")
    assert [[it.kind for it in member.in_use if it.spec.damage] for member in game.run.members[:2]] == [
        ["long sword"],
        ["club"],
    ]


def test_an_order_that_the_end_of_a_fight_cuts_off_is_not_dropped_in_silence(mill):
    game = mill(monsters=thug(alert="alert", attitude="hostile"))
    game.do("ilse, cast heal on me")
    assert "(It ended before Ilse could do as you said.)" in game.do("north").text


def test_an_order_goes_on_to_what_a_companion_is_to_do_for_themselves(mill):
    game = mill()
    game.run.members[2].hp = 1
    assert "Ilse casts heal" in game.do("Ilse, get back and heal yourself!").text


def test_one_scroll_is_not_taken_for_another(mill):
    game = mill(items="scroll of freeze")
    assert game.do("I take the scroll of heal.").status == "refused"
    assert "scroll of freeze" not in game.state["party"][0]["items"]


def test_a_gesture_and_then_speech_is_read(mill):
    game = mill(monsters=thug(alert="alert"))
    assert game.do("I wave the scarf at him and say, here is our chit, signed by the abbot!").status == "done"


@pytest.mark.parametrize(
    "span", ["a quarter of an hour", "twenty five minutes", "2 hours 30", "1 hour and 10 minutes", "an hour and a half"]
)
def test_a_part_of_a_length_of_time_is_not_taken_for_the_whole(mill, span):
    game = mill()
    clock = game.state["clock"]
    assert (game.do(f"wait {span}").status, game.state["clock"]) == ("refused", clock)


@pytest.mark.parametrize(
    ("read", "told"),
    [
        ("Ten sacks short.", "A card says WREN in red. Ten sacks short."),
        ("WREN, in red. Run.", "A card says WREN in red. You could read it."),
    ],
)
def test_examining_shows_the_writing_or_says_that_there_is_some(mill, read, told):
    assert mill(features={"card": {"text": "A card says WREN in red.", "read": read}}).do("x card").text == told
