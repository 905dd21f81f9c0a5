import pytest

from tests.fights import DUMMY, close, fight, foe, member, play, rolls, scene
from tests.table import house_rules


def goblins(count=1, hp=8, **keys):
    return {"kind": "goblin", "count": count, "hp": hp, "distance": "close"} | keys


def test_morale_a_goblin_at_half_hp_flees_on_a_failed_check(table):
    game = table(monsters=[{"kind": "goblin", "hp": 6}], dice=[6, 15, 3, 14])  # initiative, hit, damage, morale
    assert "flees north" in game.do("attack goblin").text
    assert not game.state["in_combat"]
    assert "goblin (cowering" in game.do("north").text


def test_morale_comes_at_half_once_a_fight_and_every_round_under_a_quarter():
    game = fight(goblins())
    assert rolls(play(game, "attack", 15, 3, 2), "morale") == []  # 5 of 8
    assert rolls(play(game, "attack", 15, 1, 15, 2), "morale") == [(15, 15)]
    assert rolls(play(game, "attack", 15, 2, 2), "morale") == []  # a quarter is not under a quarter
    assert rolls(play(game, "attack", 15, 1, 15, 2), "morale") == [(15, 15)]
    assert "flees" in play(game, "wait", 14).text


def test_morale_a_group_of_three_uses_its_leaders_wis_at_12():
    game = fight(close("goblin chief"), goblins(2))
    assert rolls(play(game, "attack first goblin", 15, 4, 10, then=2), "morale") == [(12, 12)]


def test_morale_two_are_no_group():
    game = fight(close("goblin chief"), {"kind": "bandit", "hp": 8, "distance": "close"})
    assert rolls(play(game, "attack bandit", 15, 4, 15, then=2), "morale") == [(15, 15)]


def test_morale_is_15_again_once_half_the_group_is_lost():
    game = fight(close("goblin chief"), goblins(3))
    play(game, "attack third goblin", 15, 8, then=2)
    play(game, "attack second goblin", 15, 8, then=2)
    assert rolls(play(game, "attack first goblin", 15, 4, 13, then=2), "morale") == [(15, 15)]


def test_morale_a_group_carries_on_without_its_dead_leader_also_after_loading():
    game = fight(close("goblin chief", hp=1), goblins(3))
    play(game, "attack chief", 15, 1, then=2)
    assert game.do("save slain").status == game.do("load slain").status == "done"
    assert rolls(play(game, "attack first goblin", 15, 4, 15, then=2), "morale") == [(15, 15)]


@pytest.mark.parametrize(("kind", "rules"), [("dummy", "gorgana"), ("husk", "gorgana"), ("orc", "nights")])
def test_morale_is_never_checked_by_the_fearless_the_undead_or_under_nights(kind, rules):
    game = fight({"kind": kind, "hp": 6}, rules=rules)
    assert rolls(play(game, "attack", 19, 5, then=2), "morale") == []


def test_morale_a_cornered_monster_gives_up():
    game = fight({"kind": "orc", "hp": 8}, exits={"north": {"to": "yard", "door": "door"}})
    assert "surrenders" in play(game, "attack", 15, 4, 2).text
    assert not game.state["in_combat"]


def test_morale_a_demoralized_hero_has_minus_2_until_ten_safe_minutes_pass():
    game = fight({"kind": "brute", "hp": 1})
    play(game, "wait", 15, 5, 14)
    assert rolls(play(game, "attack", 12, 1), "attack") == [(10, 10)]
    play(game, "wait 98 rounds")  # the round in which the fight ended was the first
    assert member(game)["conditions"] == ["demoralized"]
    play(game, "wait 1 round")
    assert member(game)["conditions"] == []


@pytest.mark.parametrize(
    ("companions", "who", "check"), [(2, "party", [(19, 15), (19, 12), (19, 12)]), (1, "party", [(19, 15), (17, 15)])]
)
def test_morale_only_two_or_more_followers_gain_from_the_hero(table, companions, who, check):
    game = table(hero={"wis": 18, "hp": 8}, companions=companions, on={"sing": {"who": who, "damage": 4}})
    assert rolls(play(game, "sing", then=16), "morale") == check


def test_morale_a_hero_under_a_quarter_checks_each_turn():
    game = fight("brute")
    assert rolls(play(game, "wait", 15, 8, 15, 15), "morale") == [(15, 15), (15, 15)]
    assert rolls(play(game, "wait", 2, 14), "morale") == [(14, 15)]
    assert foe(game).is_foe
    assert member(game)["conditions"] == ["demoralized"]


def test_morale_one_lost_of_three_is_not_half_and_those_who_fled_are_lost_too():
    game = fight(close("goblin chief"), goblins(2))
    play(game, "attack second goblin", 15, 8, then=2)
    assert rolls(play(game, "attack first goblin", 15, 4, 13, then=2), "morale") == [(15, 12)]
    game = fight(close("goblin chief"), goblins(3))
    for which in ("third", "second"):
        assert "flees" in play(game, f"attack {which} goblin", 15, 4, 2, then=2).text
    assert rolls(play(game, "attack first goblin", 15, 4, 13, then=2), "morale") == [(15, 15)]


@pytest.mark.parametrize(("wis", "check"), [(4, (18, 15)), (2, (14, 12))])
def test_morale_a_follower_makes_its_own_check_if_that_has_the_better_chance(wis, check):
    kinds = {"sage": {"hp": 8, "move": 0, "bonuses": {"wis": wis}}, "dolt": DUMMY | {"tags": "leader"}}
    game = fight("dolt", close("sage", count=2), adventure={"monsters": kinds})
    assert rolls(play(game, "attack first sage", 15, 4, 14), "morale") == [check]


def test_morale_the_demoralized_check_no_more_and_do_not_recover_in_a_fight():
    game = fight("dummy", on={"pray": {"damage": 8}})
    assert rolls(play(game, "pray", 2), "morale") == [(2, 15)]
    for _ in range(101):
        play(game, "wait")
    assert member(game)["conditions"] == ["demoralized"]


def test_morale_a_wound_outside_a_fight_demoralizes_for_ten_minutes_counting_that_round():
    game = scene(on={"pray": {"damage": 5}})
    play(game, "pray", 2)
    play(game, "wait 98 rounds")
    assert member(game)["conditions"] == ["demoralized"]
    play(game, "wait")
    assert member(game)["conditions"] == []


def test_morale_a_new_fight_stops_the_safe_minutes():
    game = scene("dummy", on={"pray": {"damage": 5}})
    play(game, "pray", 2)
    play(game, "wait 97 rounds")
    play(game, "attack dummy", 6, 2)
    for _ in range(101):
        play(game, "wait")
    assert member(game)["conditions"] == ["demoralized"]


@pytest.mark.parametrize("condition", ["held", "frozen"])
def test_morale_one_that_cannot_run_gives_up(condition):
    game = fight(close("orc", hp=8), on={"pray": {"who": "foes", "grant": condition}})
    assert "surrenders" in play(game, "pray. attack", 15, 4, 2).text


def cornered(kind, **yard):
    """A fight in the yard, which the party has entered from the south."""
    rooms = {"rooms": {"lane": {"lit": True}, "shed": {"lit": True}}}
    game = scene(north={"monsters": close(kind, hp=8, attitude="hostile")} | yard, adventure=rooms)
    play(game, "north", 6)
    return game


@pytest.mark.parametrize(("kind", "does"), [("orc", "flees south"), ("goblin", "surrenders")])
def test_morale_only_some_give_up_rather_than_run_past_you(kind, does):
    assert does in play(cornered(kind), "attack", 15, 4, 2).text


@pytest.mark.parametrize(("die", "way"), [(1, "flees east"), (2, "flees upward")])
def test_morale_it_runs_by_any_way_but_the_one_you_came(die, way):
    game = cornered("orc", exits={"east": "lane", "up": "shed"})
    assert way in play(game, "attack", 15, 4, 2, die).text


@pytest.mark.parametrize("way", ["yard", {"to": "yard", "door": "door"}])
def test_morale_a_wanderer_that_breaks_is_gone_for_good(way):
    game = scene(exits={"north": way}, adventure={"wandering": close("orc", hp=8, attitude="neutral")})
    play(game, "wait 20 minutes", 1)
    assert "flees" in play(game, "attack orc", 6, 15, 4, 2).text
    assert "orc" not in play(game, "north").text


def test_morale_one_that_gave_up_and_is_set_on_again_is_not_cowed_by_the_night():
    game = fight(
        close("orc", hp=8),
        exits={"north": {"to": "yard", "door": "door"}},
        hero={"gear": ["long sword", "ration"]},
        rules=house_rules("alarm"),
    )
    play(game, "attack", 15, 4, 2)
    play(game, "attack orc", 6, 2, then=2)
    play(game, "flee north", 20, 1, then=2)
    play(game, "rest")
    play(game, "south", 6)
    assert game.state["in_combat"]
