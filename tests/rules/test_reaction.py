import pytest

from tests.fights import fight, member, play, rolls, scene
from tests.table import house_rules


@pytest.mark.parametrize(
    ("dice", "says"),
    [
        *[((2, 3, 6), "attacks"), ((3, 3), "narrowly"), ((3, 4), "narrowly"), ((4, 4), "looks you over")],
        *[((4, 5), "curious"), ((5, 5), "curious"), ((5, 6), "glad")],
    ],
)
def test_reaction_is_2d6_plus_cha(dice, says):
    assert says in play(scene(north={"monsters": "goblin"}, hero={"cha": 11}), "north", *dice).text


@pytest.mark.parametrize(("verb", "says"), [("persuade", "hears"), ("lie to", "believes"), ("intimidate", "flees")])
def test_reaction_winning_cha_against_wis_ends_a_fight(verb, says):
    game = fight("brute", hero={"cha": 15})
    assert says in play(game, f"{verb} brute", 9, 10).text
    assert not game.state["in_combat"]


def test_reaction_each_approach_is_tried_once():
    game = fight("dummy")
    play(game, "persuade dummy", 2, 10)
    assert play(game, "persuade dummy").status == "refused"
    assert play(game, "lie to dummy", 2, 10).status == "done"


@pytest.mark.parametrize(("offer", "bonus", "left"), [("", 4, 2500), ("10 gp", 8, 2000), ("30 gp", 8, 0)])
def test_reaction_a_bribe_helps_up_to_double(offer, bonus, left):
    game = fight("dummy", hero={"coins": "30 gp"})
    assert rolls(play(game, f"bribe dummy {offer}", 10, 10), "reaction")[0] == (10 + bonus, None)
    assert member(game)["coins"] == left


def test_reaction_a_refused_bribe_is_kept():
    game = fight("dummy", hero={"coins": "5 gp"})
    play(game, "bribe dummy", 2, 10)
    assert member(game)["coins"] == 500


def test_reaction_the_suspicious_attack_when_talk_fails_or_you_help_yourself():
    for command, faces in (("persuade dummy", [2, 10]), ("take rope", [])):
        game = scene(
            north={"items": "rope", "monsters": {"kind": "dummy", "attitude": "suspicious"}},
            rules=house_rules("wariness"),
        )
        play(game, "north")
        assert "attacks" in play(game, command, *faces, 6).text


def test_reaction_a_band_is_named_by_its_leader_and_its_kind():
    band = [{"kind": "goblin chief", "name": "Nub"}, {"kind": "goblin", "count": 2}]
    game = scene(north={"monsters": [it | {"attitude": "hostile"} for it in band]})
    assert "Nub and the goblins attack!" in play(game, "north", 6).text


def test_reaction_in_the_dark_a_peaceable_beast_is_only_something(table):
    game = table(north={"lit": False, "monsters": "wolf"}, dice=[5, 5])
    text = game.do("n").text + game.do("look").text
    assert "Something seems curious" in text
    assert "wolf" not in text


def test_himself_asks_after_the_topic_yourself(table):
    game = table(adventure={"people": {"Corley": {"topics": {"yourself": "A tinker."}}}}, people="corley")
    assert game.do("ask corley about himself").text == "A tinker."


def test_reaction_is_rolled_in_the_open_by_whoever_leads():
    reply = play(scene(north={"monsters": "goblin"}, companions=1), "north", 5, 5)
    assert [(roll["rule"], roll["actor"], roll["total"]) for roll in reply.rolls] == [("reaction", "Ash", 10)]


def test_reaction_a_second_group_reacts_though_the_first_has_already_noticed_you():
    game = scene("dummy", on={"pray": {"spawn": {"kind": "brute", "alert": "asleep", "attitude": "neutral"}}})
    play(game, "pray")
    assert "The brute wakes" in play(game, "shout").text


def test_reaction_in_the_dark_one_that_speaks_or_attacks_is_known_for_what_it_is():
    assert "goblin" in play(scene(north={"lit": False, "monsters": "goblin"}), "north", 5, 5).text
    assert "wolf" in play(scene(north={"lit": False, "monsters": "wolf"}), "north", 1, 1, 6).text
