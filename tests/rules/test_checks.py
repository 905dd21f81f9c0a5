import pytest

from tests.fights import fight, member, play, rolls, scene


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
