import re

import pytest

from tests.fights import close, fight, member, play, rolls, scene


def trial(dc, **keys):
    test = {"attribute": "str", "dc": dc, "success": {"say": "It lifts."}, "failure": {"say": "It stays."}}
    return scene(features={"slab": {"on": {"push": {"check": test}}}}, **keys)


def darts(attribute="dex", **keys):
    return scene(on={"sing": {"damage": {"dice": 3, "save": attribute}}}, **keys)


@pytest.mark.parametrize(
    ("rules", "word", "target"),
    [
        *[("gorgana", *it) for it in {"easy": 9, "normal": 12, "hard": 15, "difficult": 18, "extreme": 21}.items()],
        *[("gorgana", *it) for it in {"medium": 12, "ridiculous": 21, "14": 14}.items()],
        *[("nights", *it) for it in {"easy": 5, "medium": 10, "hard": 15, "difficult": 18, "ridiculous": 20}.items()],
    ],
)
def test_check_meeting_the_target_succeeds_and_one_less_fails(rules, word, target):
    game = trial(word, hero={"str": 15}, rules=rules)
    assert "It lifts" in play(game, "push slab", target - 2).text
    assert "It stays" in play(game, "push slab", target - 3).text


def test_check_a_natural_20_is_only_a_20():
    assert "It stays" in play(trial("extreme"), "push slab", 20).text


def test_check_advantage_and_disadvantage_cancel():
    game = scene({"kind": "bandit", "alert": "asleep"}, hero={"gear": ["medium armor"]})
    assert rolls(play(game, "steal from bandit", 12, 3), "stealth") == [(13, None), (3, None)]  # a thief has +1


@pytest.mark.parametrize(("ours", "says"), [(10, "not moved"), (11, "hears you out")])
def test_roll_off_whoever_started_it_loses_a_tie(ours, says):
    reply = play(fight("dummy"), "persuade dummy", ours, 10)
    assert says in reply.text
    assert rolls(reply, "reaction") == [(ours, None), (10, None)]


@pytest.mark.parametrize(("die", "hp"), [(12, 10), (11, 7)])
def test_save_adds_the_bonus_against_the_class_target(die, hp):
    game = darts(hero={"dex": 15})
    assert rolls(play(game, "sing", die), "save") == [(die + 2, 14)]
    assert member(game)["hp"] == hp


@pytest.mark.parametrize(
    ("calling", "first", "last"),
    [("warrior", 15, 7), ("barbarian", 14, 6), ("cleric", 16, 9), ("thief", 14, 6), ("magic user", 17, 8)],
)
def test_save_drops_with_each_level_until_the_class_stops(calling, first, last):
    for level, target in ((1, first), (2, first - 1), (12, last)):
        assert rolls(play(darts(hero={"class_": calling, "level": level}), "sing", 20), "save") == [(20, target)]


@pytest.mark.parametrize(
    ("kind", "hd", "target"), [("goblin", 1, 17), ("orc", 2, 15), ("troll", 4, 14), ("dragon", 10, 8), ("ogre", 5, 13)]
)
def test_save_a_monster_adds_its_hd(kind, hd, target):
    harm = {"who": kind, "damage": {"dice": 1, "save": "dex"}}
    game = scene({"kind": kind, "alert": "asleep"}, on={"sing": harm})
    assert rolls(play(game, "sing", 19), "save") == [(19 + hd, target)]


def cart(table, dice=(), dc=12, **more):
    lift = {"check": {"attribute": "str", "dc": dc, "success": {"say": "Up."}, "failure": {"say": "No."}} | more}
    return table(dice=dice, features={"cart": {"on": {"lift": lift}}})


@pytest.mark.parametrize(
    ("command", "dc", "said", "rounds"),
    [
        ("lift cart carefully", 10, "Up.", 1),
        ("lift cart carefully", 11, "No.", 1),
        ("take 10 and lift the cart", 10, "Up.", 1),
        ("lift cart thoroughly", 9, "Up.", 10),
        ("lift cart thoroughly", 15, "Up.", 15),
        ("lift cart thoroughly", 21, "No.", 20),
    ],
)
def test_an_adventures_own_check_may_be_taken_at_10_or_20(table, command, dc, said, rounds):
    game = cart(table, dc=dc)
    assert (game.do(command).text.splitlines()[0], game.state["clock"]) == (said, rounds)


def test_an_adventures_check_is_not_taken_at_20_if_failing_would_hurt(table):
    game = cart(table, failure={"damage": 2})
    for command in ("lift cart thoroughly", "lift cart carefully"):  # 10 would fail, and so hurt for certain
        assert game.do(command).status == "refused"
    assert (game.state["clock"], game.state["party"][0]["hp"]) == (0, 10)


@pytest.mark.parametrize("command", ["sneak north carefully", "go north carefully", "carefully sneak north"])
def test_take_10_creeps_past_a_sleeper(table, command):
    reply = table(north={"monsters": {"kind": "orc", "attitude": "hostile", "alert": "asleep"}}).do(command)
    assert [(roll["total"], roll["target"]) for roll in reply.rolls] == [(10, 9)]
    assert "sleeps on" in reply.text


def test_a_roll_that_cannot_be_taken_says_why(table):
    guard = {"monsters": {"kind": "orc", "attitude": "hostile"}}
    assert "can't take 20" in table(north=guard).do("sneak north thoroughly").text
    assert "(No Take-10: a roll-off is always rolled.)" in table([20, 1], north=guard).do("sneak north carefully").text
    nights = table([20], rules="nights", north={"monsters": guard["monsters"] | {"alert": "asleep"}}, then=1)
    assert "(No Take-10: these rules have none.)" in nights.do("sneak north carefully").text


def test_care_that_is_spent_on_a_climb_leaves_the_stealth_to_the_dice(table):
    sleeper = {"monsters": {"kind": "orc", "attitude": "hostile", "alert": "asleep"}}
    reply = table([15], exits={"up": {"to": "yard", "climb": 9}}, north=sleeper).do("climb up carefully")
    assert ([roll["total"] for roll in reply.rolls], "No Take" in reply.text) == ([10, 15], False)


@pytest.mark.parametrize("command", ["say comb carefully", 'say "comb" carefully', "carefully say comb"])
def test_take_10_goes_for_a_check_that_a_word_sets_off(table, command):
    test = {"attribute": "cha", "dc": 10, "success": {"say": "It opens."}}
    assert "It opens." in table(on={"say": {"with": "comb", "check": test}}).do(command).text


@pytest.mark.parametrize(
    ("attribute", "total"), [("str", 8), ("dex", 8), ("con", 8), ("wis", 10), ("int", 10), ("cha", 10)]
)
def test_check_being_dazed_is_minus_2_with_the_body_and_not_the_mind(attribute, total):
    game = scene(on={"pray": {"grant": "dazed"}, "sing": {"check": {"attribute": attribute, "dc": 12}}})
    assert rolls(play(game, "pray. sing", 10), "check") == [(total, 12)]


@pytest.mark.parametrize(("ours", "verdicts"), [(11, ["it wins", "it loses"]), (10, ["it loses", "it wins"])])
def test_roll_off_why_says_who_won(ours, verdicts):
    game = fight("dummy")
    play(game, "persuade dummy", ours, 10)
    assert re.findall(r"it wins|it loses", play(game, "why").text) == verdicts


def test_check_why_names_each_modifier():
    skills = {"attribute": "dex", "dc": 12, "skill": "stealth"}
    game = scene(hero={"culture": "night", "dex": 18}, on={"pray": {"grant": "veiled"}, "sing": {"check": skills}})
    play(game, "pray. sing", 2)
    assert "Dex +3, night culture +2, veiled +4, total 11" in play(game, "why").text


def test_check_the_target_for_listening_is_secret():
    game = scene(exits={"north": {"to": "yard", "door": "door"}})
    assert rolls(play(game, "listen at door", 10), "obstacles") == [(10, None)]


@pytest.mark.parametrize(("dex", "dc", "tries"), [(16, 19, 17), (16, 21, 19), (16, 22, 20), (16, 23, 20), (5, 18, 19)])
def test_take_20_counts_the_bonus_in_what_the_roll_would_have_needed(dex, dc, tries):
    game = scene(hero={"class_": "warrior", "dex": dex}, exits={"north": {"to": "yard", "door": "door", "pick": dc}})
    play(game, "pick lock thoroughly")
    assert game.state["clock"] == 10 * tries


def test_check_the_die_is_a_d20_and_a_roll_is_never_below_0():
    game = scene(
        hero={"wis": 3}, on={"sing": {"check": {"attribute": "str", "dc": 12}}, "pray": {"damage": "1d4 + wis"}}
    )
    assert rolls(play(game, "sing", then=99), "check") == [(20, 12)]
    play(game, "pray", 1)
    assert member(game)["hp"] == 10


def test_check_the_dice_line_names_whoever_is_not_the_hero():
    lines = play(fight(close("brute")), "attack", 3, 4).text
    assert ("attack 3 vs AC 10" in lines, "Ash's" in lines, "brute's attack 4" in lines) == (True, False, True)


def test_check_a_roll_does_not_name_a_creature_that_has_not_been_seen():
    game = scene(north={"lit": False, "monsters": {"kind": "brute", "attitude": "hostile"}})
    assert [roll["actor"] for roll in play(game, "sneak north", 11, 10).rolls] == ["Ash", "something"]
