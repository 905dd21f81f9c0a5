"""People who follow, join, take sides, steal, loot, flee, and keep to a tether."""

import pytest

from rushlight.world.context import holds

CELLAR = {"cellar": {"lit": True, "exits": {"up": "hall"}}}


@pytest.fixture
def scene(table):
    def set_scene(nan=None, placed=None, pray=None, **hall):
        adventure = {"format": 2, "people": {"Nan": nan or {}}, "rooms": CELLAR, "items": {"ruby": {"value": "9 gp"}}}
        adventure["on"] = {"pray": pray} if pray else {}
        return table(people=[{"kind": "Nan"} | (placed or {})], adventure=adventure, **hall)

    return set_scene


@pytest.mark.parametrize(
    "order",
    [
        "nan, wait here",
        "tell nan to stay",
        "nan, stop following us",
        "ask nan to wait",
        "Nan, you had better wait for us",
    ],
)
def test_a_follower_waits_when_told_and_comes_when_called(scene, order):
    game = scene(placed={"follows": True})
    game.do("north"), game.do(order), game.do("south")
    assert holds(game.run, "nan in yard and not following nan")
    game.do("north"), game.do("follow me"), game.do("south")
    assert holds(game.run, "nan in hall and following nan")


def test_nobody_else_can_be_talked_into_following(scene):
    game = scene(placed={"follows": True}, pray={"stay": "nan"})
    game.do("pray")
    assert game.do("nan, come with me").text == "Nan will not come with you."


def test_a_follower_does_not_stop_a_rest_a_walk_or_wanderers(table):
    adventure = {"people": {"Nan": {}}, "wandering": {"kind": "wolf", "attitude": "neutral"}, "rooms": CELLAR}
    game = table(people={"kind": "Nan", "follows": True}, adventure=adventure, then=6, hero={"gear": ["ration"]})
    game.do("down. up. north. go to cellar")
    assert (game.state["room"], game.do("rest").status) == ("cellar", "done")
    game.run.dice.then = 1
    assert "a wolf" in game.do("wait 2 hours").text


def test_a_tether_of_rooms_holds_a_follower_back(scene):
    game = scene({"tether": ["hall", "yard"]}, {"follows": True})
    game.do("north. south")
    assert "Nan can't come with you." in game.do("down").text
    assert holds(game.run, "nan in hall")


def test_a_chained_monster_cannot_close_chase_or_run(table):
    dog = {"like": "wolf", "hp": 8, "tether": 10, "tags": ["beast", "pursues"]}
    game = table(
        monsters=[{"kind": "dog"}],
        adventure={"monsters": {"dog": dog}, "on": {"pray": {"attitude": {"dog": "hostile"}}}},
        then=1,
    )
    game.do("pray"), game.do("wait")
    assert (game.run.foes[0].position, game.run.hero.hp) == (20, 10)  # from 30 ft
    game.do("flee north")
    assert (game.run.room.monsters, game.run.hero.hp) == ([], 10)


def test_allies_fight_whoever_attacks_the_party_and_nobody_else(table):
    guard = {"side": "allies", "attacks": {"bonus": 20, "damage": 50}}
    adventure = {"people": {"guard": guard}, "on": {"pray": {"attitude": {"goblin": "hostile"}}}}
    game = table(people="guard", monsters=[{"kind": "goblin", "hp": 5}], adventure=adventure, then=2)
    game.do("wait")
    assert not game.state["in_combat"]
    game.do("pray")
    assert holds(game.run, "dead goblin")


def test_bands_fight_each_other_and_leave_the_party_alone(table):
    monsters = [{"kind": "goblin", "hp": 1, "side": "red"}, {"kind": "skeleton", "hp": 50}]
    game = table(monsters=monsters, on={"pray": {"side": {"skeleton": "blue"}}}, then=20)
    game.do("pray"), game.do("wait")
    assert holds(game.run, "dead goblin") and (game.run.hero.hp, game.run.hero.xp) == (10, 0)


def test_one_who_has_joined_can_turn_on_the_party(scene):
    turn = {"if": "following nan", "side": {"nan": "none"}, "attitude": {"nan": "hostile"}, "else": {"join": "nan"}}
    game = scene(pray=turn, then=6)
    game.do("pray. north")
    assert [it["name"] for it in game.state["party"]] == ["Ash", "Nan"]
    game.do("pray")
    assert (len(game.state["party"]), [it.name for it in game.run.foes]) == (1, ["Nan"])


def test_a_thief_takes_the_dearest_thing_not_in_use_and_drops_it_if_slain(scene):
    hero = {"gear": ["long sword", "torch", "mirror"]}
    game = scene({"hp": 1}, pray={"steal": {"nan": "any item"}}, hero=hero, then=20)
    assert game.do("pray").text == "Nan takes the mirror from you."
    game.do("attack nan")
    assert holds(game.run, "lying mirror and wielding long sword")


def test_a_thief_keeps_his_own_things_and_leaves_the_rest_in_his_lair(scene):
    nan = {"lair": "cellar", "carries": "rope"}
    game = scene(nan, pray={"loot": {"nan": "any treasure"}, "flee": "nan"}, items=["ruby", "torch"])
    assert game.do("pray").text == "Nan takes the ruby.\nNan flees downward."
    assert holds(game.run, "ruby in cellar and not ruby in nan and rope in nan and lying torch and not overcome nan")


def test_a_looter_leaves_what_is_shut_away(scene):
    features = {"chest": {"closed": True, "contains": "ruby"}, "dish": {"contains": "2 rubies"}}
    game = scene(pray={"loot": {"nan": "ruby"}}, features=features)
    game.do("pray")
    assert holds(game.run, "ruby in chest and 2 rubies in nan and not 3 rubies in nan")


def test_fleeing_ends_a_fight_and_it_names_only_the_one_whose_trigger_it_is(table):
    imp = {"like": "goblin", "hp": 20, "tags": "fearless", "on": {"hurt": {"flee": {"it": "yard"}}}}
    game = table(
        monsters=[{"kind": "imp", "count": 2}],
        adventure={"format": 2, "monsters": {"imp": imp}},
        dice=[6, 19, 1],
        then=1,
    )
    game.do("attack imp")
    assert holds(game.run, "imp in yard and imp in hall and number of imp = 2")


def test_the_adventure_sets_the_cast_and_gives_gear_back_at_the_end(table):
    party = {"gear": "rope", "without": ["any weapon", "any armor"], "companions": "Nan"}
    adventure = {"party": party, "people": {"Nan": {}}, "endings": {"when": "in yard", "win": "Out."}}
    game = table(adventure=adventure, companions=2, hero={"gear": ["long sword", "light armor", "torch"]})
    assert [(it["name"], it["items"]) for it in game.state["party"]] == [("Ash", {"torch": 1, "rope": 1}), ("Nan", {})]
    game.do("north")
    assert [it.kind for it in game.run.hero.in_use] == ["long sword", "light armor"]


def test_the_adventure_can_have_a_hero_of_its_own(table):
    scores = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 9)
    hero = {"name": "Wren", "class": "thief", "culture": "sea", "race": "human", "hp": 4, "scores": scores}
    assert [it["name"] for it in table(adventure={"party": {"hero": hero}}).state["party"]] == ["Wren"]


def test_one_that_is_revived_is_whole_and_gives_xp_once(table):
    game = table(monsters=[{"kind": "goblin", "hp": 3}], on={"pray": {"revive": "goblin"}, "sing": {"kill": "goblin"}})
    game.do("sing"), game.do("pray")
    assert [it.hp for it in game.run.room.monsters] == [3]
    game.do("sing")
    assert game.run.hero.xp == 1


def test_an_unnamed_listener_is_not_the_follower_unless_they_were_last_spoken_to(table):
    people = {"Nan": {"topics": {"rain": "Nan."}}, "Tom": {"topics": {"rain": "Tom."}}}
    game = table(people=[{"kind": "Nan", "follows": True}, "Tom"], adventure={"people": people})
    assert [game.do(it).text for it in ("ask about rain", "ask nan about rain", "ask about rain")] == [
        "Tom.",
        "Nan.",
        "Nan.",
    ]


def test_a_hunter_comes_a_room_at_a_time_and_not_past_a_lock(table):
    rooms = {"den": {"people": "Nan", "exits": {"south": {"to": "yard", "door": "gate", "barred": True}}}}
    on = {"pray": {"hunt": "nan"}, "sing": {"unlock": "gate"}}
    game = table(adventure={"format": 2, "people": {"Nan": {}}, "rooms": rooms, "on": on})
    game.do("pray")
    assert holds(game.run, "nan in den")
    game.do("sing"), game.do("pray")
    assert holds(game.run, "nan in yard")
    assert game.do("pray").text == "Here now: Nan."


def test_send_can_bring_someone_to_wherever_the_party_is(scene):
    game = scene(pray={"send": {"nan": "here"}})
    game.do("north. pray")
    assert holds(game.run, "nan in yard")


def test_a_looter_finds_nothing_in_a_feature_that_is_not_there(scene):
    game = scene(pray={"loot": {"nan": "ruby"}, "set": "x"}, features={"dish": {"if": "x", "contains": "ruby"}})
    game.do("pray")
    assert not holds(game.run, "ruby in nan")
