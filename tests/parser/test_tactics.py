"""Tactics, as people say them in a fight."""

import pytest

from tests.fights import DUMMY, KINDS, caster, close, fight, foe, play, scene


def melee(**keys):
    return fight(close("brute"), companions=2, **keys)


@pytest.mark.parametrize(
    ("said", "reading"),
    [
        ("shields up!", "brace"),
        ("I raise my shield", "brace"),
        ("plant my feet and let it come", "brace"),
        ("slam my shield into the brute", "push brute"),
        ("keep hacking at the brute", "attack the brute"),
        ("get behind the brute", "attack brute"),
    ],
)
def test_a_deed_takes_the_turn(said, reading):
    game = melee()
    assert f"(taking that as: {reading})" in play(game, said, then=2).text
    assert game.state["clock"] == 2  # one round for the song that began it


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Bram, swap places with me", "Front: Bram 8, Ilse 7. Rear: you 10."),
        ("flank the brute", "brute close (marked)"),
        ("everyone attack the brute", "brute close (marked)"),
        ("keep the brute off Ilse", "you 10 (guarding Ilse)"),
    ],
)
def test_an_order_takes_none(said, shown):
    game = melee()
    assert shown in play(game, said).text
    assert game.state["clock"] == 1


@pytest.mark.parametrize("said", ["should I raise my shield?", "don't raise my shield"])
def test_a_question_or_a_refusal_is_no_tactic(said):
    game = melee()
    assert play(game, said).status != "done"
    assert game.state["clock"] == 1


def test_the_adventures_own_answer_comes_first():
    lever = {"shield": {"name": "shield", "text": "A boss of bronze.", "on": {"raise": "The gate grinds up."}}}
    assert "The gate grinds up." in play(melee(features=lever), "raise shield", then=2).text


def test_it_is_the_foe_at_hand():
    game = fight(close("dummy"))
    play(game, "hit it", 15, 4)
    assert foe(game).hp == 36


@pytest.mark.parametrize(
    ("said", "keys", "reply"),
    [
        (
            "hold the door",
            {"features": {"door": {"text": "It swings.", "on": {"hold": "You lean on it."}}}},
            "You lean",
        ),
        ("hold the door", {"features": {"door": "It swings."}}, "You take your stand"),
        ("take the lead", {"items": "lead"}, "You take the lead."),
        ("take the lead", {}, "Marching order"),
        ("focus on idol", {"features": {"idol": {"text": "Squat.", "on": {"focus": "It blinks."}}}}, "It blinks."),
    ],
)
def test_an_idiom_gives_way_to_what_the_adventure_means_by_its_words(said, keys, reply):
    adventure = {"items": {"lead": "For a dog."}, "verbs": {"focus": []}}
    assert reply in play(scene(companions=2, adventure=adventure, **keys), said).text


@pytest.mark.parametrize(
    "said",
    [
        "hurl a magic missile into the middle of them",
        "let them have it with the magic missile",
        "loose a magic missile",
    ],
)
def test_a_sentence_that_names_a_spell_casts_it(said):
    game = fight(close("dummy"), hero=caster("magic missile"))
    assert "You cast magic missile on the dummy." in play(game, said, then=2).text


@pytest.mark.parametrize(
    "said", ["threaten it with a magic missile", "pretend to loose a magic missile", "never loose a magic missile"]
)
def test_but_not_one_that_only_speaks_of_it(said):
    game = fight(close("dummy"), hero=caster("magic missile"))
    play(game, said, then=2)
    assert foe(game).hp == 40


@pytest.mark.parametrize("said", ["heal him", "Bram's down! Heal him", "Bram is hurt, I cast heal on him"])
def test_healing_is_for_a_friend_whoever_was_last_spoken_of(said):
    game = melee(hero=caster("heal"), on={"pray": {"who": "actor", "damage": 3}})
    play(game, "bram, pray. wait. examine brute", then=2)
    assert "You cast heal on Bram." in play(game, said, then=2).text


@pytest.mark.parametrize("said", ["Bram, attack the brute and get behind me", "Bram, brace and stay at the back"])
def test_the_second_half_of_an_order_is_for_the_same_ears(said):
    assert "you and Ilse in front, then Bram in the rear" in play(melee(), said).text


def test_a_title_will_do_for_a_name():
    game = fight(close("Captain Odd"), companions=1, adventure={"monsters": {"Captain Odd": DUMMY | {"proper": True}}})
    play(game, "Bram, throw your spear at the captain")
    assert "Bram throws the spear." in play(game, "wait", then=2).text


@pytest.mark.parametrize(("said", "struck"), [("attack the weakest", "rat"), ("hit the toughest one", "dummy")])
def test_a_foe_is_picked_out_by_how_it_compares(said, struck):
    kinds = {"monsters": {"rat": DUMMY | {"hd": 1}, "dummy": DUMMY | {"hd": 3}}}
    game = fight(close("dummy"), close("rat"), adventure=kinds)
    play(game, said, 19, 4, then=2)
    assert [it.kind for it in game.run.foes if it.hp < it.max_hp] == [struck]


def brawl():
    """The brute's last blow was at the hero, whose own left the dummy at 1 of 5. The husk has stood by."""
    kinds = {"monsters": KINDS | {"dummy": DUMMY | {"hp": 5}}}
    game = fight(close("husk"), close("brute"), close("dummy"), adventure=kinds)
    play(game, "attack dummy", 19, 4, then=2)
    return game


@pytest.mark.parametrize(
    ("said", "struck"),
    [
        ("attack the one that's nearly dead", "dummy"),
        ("finish off the one who is bleeding", "dummy"),
        ("hit the one I just hit", "dummy"),
        ("hit the same one", "dummy"),
        ("attack the one attacking me", "brute"),
        ("stab the one that hit me", "brute"),
        ("go for the brute that's on me", "brute"),
    ],
)
def test_a_foe_is_picked_out_by_what_has_passed(said, struck):
    game = brawl()
    before = {it: it.hp for it in game.run.foes}
    play(game, said, 19, 1, then=2)
    assert [it.kind for it, hp in before.items() if it.hp < hp] == [struck]


@pytest.mark.parametrize("foe_said", ["the one on the ground", "the husk that is hurt", "the dummy attacking me"])
def test_a_description_that_fits_no_foe_costs_no_turn(foe_said):
    game = brawl()
    assert f'No foe here is "{foe_said}".' in play(game, f"attack {foe_said}").text
    assert game.state["clock"] == 2


def test_where_a_foe_is_to_be_put_does_not_describe_it():
    assert "You send the brute sprawling." in play(brawl(), "knock the brute on the ground", 19, then=2).text


def test_the_one_that_hit_is_not_one_that_missed():
    game = fight(close("brute", count=2))
    play(game, "wait", 2, 15, 1)  # the first misses, and the second hits for 1
    play(game, "hit the one that hit me", 19, 3, then=2)
    assert [it.hp for it in game.run.foes] == [40, 37]


@pytest.mark.parametrize("said", ["Ilse, stop guarding me and hit the brute", "Ilse, stop dawdling and hit the brute"])
def test_an_order_is_never_carried_out_by_the_hero(said):
    game = melee()
    assert "Ilse will do it next turn." in play(game, said).text
    assert game.state["clock"] == 1


@pytest.mark.parametrize(
    "said",
    ["Bram take the left one, Ilse take the right", "Bram, attack the first dummy and Ilse attack the second"],
)
def test_two_companions_are_each_given_a_foe(said):
    game = fight(close("dummy", count=2), companions=2)
    play(game, said)
    play(game, "wait", 19, 2, 19, 5, then=1)
    assert [it.hp for it in game.run.foes] == [38, 35]


def test_a_spell_that_is_to_be_saved_is_not_cast():
    game = fight(close("dummy"), hero=caster("fireball", "magic missile"))
    play(game, "I'll save the fireball and cast magic missile", then=2)
    assert game.state["party"][0]["spells"] == ["fireball"]


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("what are brutes weak to?", "recall"),
        ("what do I know about this thing?", "recall brute"),
        ("are they bunched close enough for a fireball?", "Against you"),
        ("Ilse, any heals left?", "Ilse's prayers"),
        ("what does the poison do?", "-2 to attacks and -2 to checks"),
    ],
)
def test_a_question_in_a_fight_is_answered_at_no_cost(asked, shown):
    game = melee()
    assert shown in play(game, asked, then=10).text
    assert game.state["clock"] == 1


def test_an_unlit_torch_burns_nobody():
    game = fight(close("dummy"), hero={"gear": ["torch"]})
    assert "That needs a flame, and the torch is not lit." in play(game, "burn the dummy with my torch").text


def test_running_to_a_friend_is_no_flight():
    game = melee(hero=caster("heal"), on={"pray": {"who": "actor", "damage": 3}})
    play(game, "bram, pray. wait. step back", then=2)
    assert "You cast heal on Bram." in play(game, "I run up to Bram and lay hands on him", then=2).text


def test_what_follows_a_cry_to_a_companion_is_for_them():
    assert "Bram will keep out of melee" in play(melee(), "Bram, what are you doing? Get back here!").text


@pytest.mark.parametrize(
    "said", ["hit it with everything you have got", "smash its skull in", "I throw myself at the dummy"]
)
def test_a_blow_is_for_the_foe_though_a_friend_was_last_spoken_of(said):
    game = fight(close("dummy"), companions=1)
    play(game, "examine bram")
    play(game, said, 19, 3, then=2)
    assert foe(game).hp == 37


def test_to_hold_your_ground_and_wait_is_one_turn():
    game = melee()
    play(game, "I hold my ground and wait", then=2)
    assert game.state["clock"] == 2


def test_a_stunt_is_tried_on_the_one_that_is_numbered():
    game = fight(close("dummy", count=2))
    reply = play(game, "I flick my cloak at the second dummy to put it off", 19, 2, then=2)
    assert "The second dummy is off balance." in reply.text


def test_a_weapon_thrown_at_a_numbered_foe_is_an_attack():
    game = fight(close("dummy", count=2), companions=1)
    play(game, "Bram, throw your spear at the second dummy")
    assert "Bram's spear strikes the second dummy for 3" in play(game, "wait", 19, 19, 3, then=1).text


def test_to_bind_the_wounds_of_the_dying_is_first_aid():
    game = scene(companions=1, on={"pray": {"who": "actor", "damage": 8}})
    play(game, "bram, pray", then=4)
    assert "You stop Bram's bleeding." in play(game, "I bind his wounds", 20, then=2).text


@pytest.mark.parametrize("said", ["kill the wounded one", "finish off the wounded one"])
def test_to_kill_the_wounded_one_is_a_blow_and_no_order(said):
    game = brawl()
    play(game, said, 19, 1, then=2)
    assert [it.kind for it in game.run.foes] == ["husk", "brute"]


def test_only_a_spell_or_gear_is_taken_to_be_kept_for_later():
    assert "(taking that as: hold brute)" in play(melee(), "hold back the brute and attack", then=2).text


@pytest.mark.parametrize(
    ("said", "left"), [("blast them", ["stop undead"]), ("stop the husk", ["blast undead", "stop undead"])]
)
def test_only_a_verb_of_attack_stands_for_the_spell_that_it_begins(said, left):
    game = fight(close("husk"), hero=caster("blast undead", "stop undead"))
    play(game, said, then=2)
    assert game.state["party"][0]["spells"] == left
