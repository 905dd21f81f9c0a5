"""Topics, companions who answer as themselves, and `yes` and `no`."""

import pytest

from rushlight.loading import load_ruleset
from tests.table import house_rules

TOPICS = {
    "secret door, hidden door": "Behind the arras.",
    "bronze door": "It wants a seal.",
    "yes": {"say": "Good, then take this.", "give": "rope"},
    "no": "Suit yourself.",
}


@pytest.fixture
def wat(table):
    person = {"attitude": "friendly", "greeting": "Will you help?", "topics": TOPICS}
    return table(people="Wat", adventure={"people": {"Wat": person}}, hero={"gear": []})


def said_by_bram(table, typed):
    return table(companions=1).do(typed).text.removeprefix("Bram: ")


def bram():
    return load_ruleset().file.recruits[0]


def test_a_companion_answers_a_topic_of_their_own_by_any_of_its_words(table):
    [past] = [lines for words, lines in bram().topics.items() if "family" in words]
    assert said_by_bram(table, "ask bram about his family") in past


@pytest.mark.parametrize("typed", ["ask bram for advice", "ask bram what he thinks"])
def test_a_companion_gives_advice(table, typed):
    assert said_by_bram(table, typed) == "Bram is for trying the way north, where you have not been."


def test_with_nothing_left_to_try_a_companion_falls_back_on_a_maxim(table):
    game = table(dice=None, companions=1)
    game.do("n. s")
    assert game.do("ask bram for advice").text.removeprefix("Bram: ") in bram().voice["advice"]


def test_a_companion_shrugs_at_the_rest(table):
    assert said_by_bram(table, "ask bram about zebras") in bram().voice["shrug"]


def test_every_recruit_has_topics_advice_and_a_shrug():
    recruits = load_ruleset().file.recruits
    assert [it.name for it in recruits if not (it.topics and it.voice.get("advice") and it.voice.get("shrug"))] == []


def test_a_whole_phrase_beats_a_word_that_another_topic_has_twice(wat):
    assert wat.do("ask wat about bronze door").text == "It wants a seal."


@pytest.mark.parametrize(("answer", "heard", "items"), [("yes", "Good", {"rope": 1}), ("no", "Suit yourself.", {})])
def test_yes_and_no_answer_whoever_has_just_asked(wat, answer, heard, items):
    wat.do("talk to wat")
    assert heard in wat.do(answer).text
    assert wat.state["party"][0]["items"] == items


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_yes_and_no_are_for_whoever_was_last_spoken_to(table, answer):
    people = {name: {"topics": {"yes": f"{name} heard.", "no": f"{name} heard."}} for name in ("Wat", "Joan")}
    game = table(people=["Wat", "Joan"], adventure={"people": people})
    for name in people:
        game.do(f"talk to {name}")
        assert game.do(answer).text == f"{name} heard."


@pytest.mark.parametrize("question", ["ask about yourself", "who are you"])
def test_a_question_is_for_whoever_was_last_spoken_to(table, question):
    people = {name: {"topics": {"yourself": f"{name} answers."}} for name in ("Wat", "Joan")}
    game = table(people=["Wat", "Joan"], adventure={"people": people})
    game.do("talk to Joan")
    assert "Joan answers." in game.do(question).text


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("I'll help you", "Good"),
        ("yes, we will help", "Good"),
        ("yes, I will", "Good"),
        ("not yet", "Suit yourself."),
        ("confront Wat about the bronze door", "It wants a seal."),
        ("accuse Wat of hiding a secret door", "Behind the arras."),
        ("help him with the bronze door", "It wants a seal."),
    ],
)
def test_an_offer_or_an_accusation_is_said_to_the_person(wat, said, heard):
    wat.do("talk to wat")
    assert heard in wat.do(said).text


@pytest.mark.parametrize(("patrol", "minutes"), [(["yard", "hall"], 5), (["yard", "yard"], 10)])
def test_waiting_for_someone_lasts_until_they_come_or_for_ten_minutes(table, patrol, minutes):
    game = table(then=10, north={"people": {"kind": "Joan", "patrol": patrol}}, adventure={"people": {"Joan": {}}})
    game.do("wait for Joan")
    assert game.state["clock"] == minutes * 10


def test_one_of_a_group_answers_for_the_rest(table):
    game = table(people={"kind": "pirate", "count": 3}, adventure={"people": {"pirate": {"topics": {"rum": "Gone."}}}})
    assert game.do("ask the pirates about rum").text == "Gone."


def test_a_hidden_door_that_one_has_been_told_of_is_found_by_trying_to_open_it(table):
    people = {"Wat": {"topics": {"door": {"say": "South.", "know": "hall/south"}}}}
    exits = {"south": {"to": "yard", "secret": "extreme"}}
    game = table(people="Wat", exits=exits, adventure={"people": people}, then=1)
    game.do("ask wat about door"), game.do("open the hidden door in the south wall")
    assert game.run.room.doorways["south"].found


def test_yes_and_no_are_not_offered_as_topics(wat):
    assert "(You could ask about secret door or bronze door.)" in wat.do("talk to wat").text


def test_yes_to_nobody_changes_nothing(table):
    game = table()
    assert (game.do("yes").status, game.state["clock"]) == ("done", 0)


@pytest.fixture
def carter(table):
    topics = {
        "ankle": "It will not bear me.",
        "suit": "It has run forty years.",
        "mule": "She bolted for the Old Kiln.",
        "rope": {"say": "Take this, and mind the ladder.", "give": "rope"},
    }
    return table(
        people="Wat", adventure={"people": {"Wat": {"attitude": "friendly", "topics": topics}}}, hero={"gear": []}
    )


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Wat, are you hurt?", "It will not bear me."),
        ("Wat, what about the lawsuit?", "It has run forty years."),
        ("Wat, where is the Old Kiln?", "She bolted for the Old Kiln."),
        ("Wat, open the gate.", "Wat is not yours to command, and leaves that to you."),
    ],
)
def test_words_that_fit_no_topic_get_the_nearest_answer(carter, typed, answer):
    assert carter.do(typed).text == answer


def test_a_near_miss_hands_nothing_over(carter):
    assert carter.do("Wat, where is the ladder?").text.startswith("Wat has nothing to say about that.")
    assert carter.state["party"][0]["items"] == {}


@pytest.fixture
def captive(table):
    game = table(monsters=[{"kind": "bandit", "carries": "7 gp", "attitude": "neutral"}], hero={"gear": []})
    game.run.room.monsters[0].overcome = "surrendered"
    return game


def test_a_captive_hands_over_what_it_has_with_no_roll(captive):
    reply = captive.do("Bandit, hand over your money.")
    assert (reply.rolls, captive.run.room.monsters[0].contents) == ([], ())


def test_a_captive_is_not_asked_what_the_referee_can_answer(captive):
    assert captive.do("Where to now?").text.endswith("Exits: north.")


def test_what_is_done_by_saying_it_is_done(table):
    adventure = {"verbs": {"challenge": None}, "people": {"Wat": {"on": {"challenge": "He accepts."}}}}
    assert table(people="Wat", adventure=adventure).do("I shout: Wat, I challenge you!").text.endswith("He accepts.")


def test_an_order_is_not_answered_as_a_question_about_what_it_names(carter):
    assert carter.do("Wat, catch the mule.").text == "Wat is not yours to command, and leaves that to you."


def test_a_promise_is_not_taken_for_a_question(carter):
    assert carter.do("Wat, we'll find your mule.").text == "Wat hears you out, and nods."


@pytest.fixture
def guide(table):
    topics = {"Marit": "She is in the Loft.", "lamps": "They are out.", "advice": "Go up."}
    rooms = {"loft": {"name": "Loft"}, "vault": {"name": "Vault"}, "cellar": {"name": "Cellar"}}
    north = {"exits": {"up": "loft", "down": "cellar", "east": {"to": "vault", "secret": 15}}}
    person = {"attitude": "friendly", "topics": topics | {"gold": "It is in the Vault."}}
    return table(people="Wat", north=north, adventure={"people": {"Wat": person}, "rooms": rooms})


def test_someone_points_the_way_to_a_room_that_they_speak_of(guide):
    assert guide.do("Wat, where is the loft?").text == "Wat points north. Loft is up from Yard."


@pytest.mark.parametrize("room", ["vault", "cellar"])
def test_nobody_points_through_a_secret_door_or_to_a_room_that_they_never_mention(guide, room):
    assert "points" not in guide.do(f"Wat, how do we get to the {room}?").text


def test_news_is_not_answered_with_a_speech_that_has_been_heard(guide):
    guide.do("ask wat about marit")
    assert guide.do("Wat, we have found Marit alive.").text == "Wat hears you out, and nods."
    assert guide.do("ask wat about marit").text == "She is in the Loft."


def test_the_question_at_the_end_is_what_is_answered(guide):
    assert guide.do('"Wat, Marit sent us, so what should we do?"').text.endswith("Go up.")


def test_a_question_put_to_an_enemy_is_no_lie(table):
    game = table(monsters=[{"kind": "bandit", "attitude": "suspicious"}])
    assert game.do("I ask the bandit about the other half of the badge.").rolls == []


def test_a_civil_word_that_fails_starts_no_fight(table):
    game = table([1, 20], monsters=[{"kind": "bandit", "attitude": "suspicious"}], rules=house_rules("wariness"))
    assert "is not moved" in game.do("Good evening. We mean no harm.").text
    assert not game.state["in_combat"]


def test_a_companion_says_how_they_are(table):
    game = table(companions=1)
    game.run.members[1].hp = 3
    assert game.do("Bram, are you all right?").text.endswith(
        "badly hurt, and could do with healing or a rest. (3/8 HP.)"
    )


def test_to_keep_doing_something_is_to_do_it(table):
    assert table(on={"sing": "The walls hum."}).do("keep singing").text.endswith("The walls hum.")
