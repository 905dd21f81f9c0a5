"""What the player knows counts: signs, plain acts, being told, and landmarks. None gives a secret away."""

import pytest

from rushlight.content.problems import ContentError
from tests.table import load

PIT = {"name": "pit", "damage": "1d6", "sign": "crack", "acts": "knock"}
TRAPPED = {"features": {"crack": "A thin crack."}, "north": {"trap": PIT}}
SECRET = {"to": "vault", "secret": "hard"}
VAULT = {"rooms": {"vault": {"name": "Vault", "lit": True}}}


def turned_up(game):
    return [item.kind for holder in (game.run.room, game.run.hero) for item in holder.contents if not item.use]


# Signs and acts. No dice are loaded, so any roll fails the test.


@pytest.mark.parametrize("typed", ["search flagstone", "lift flagstone"])
def test_a_search_or_a_plain_act_at_the_sign_finds_a_cache_with_no_roll(table, typed):
    game = table(features={"flagstone": "It rocks."}, hides={"items": "rope", "sign": "flagstone", "acts": "lift"})
    game.do("examine flagstone")
    assert turned_up(game) == []
    game.do(typed)
    assert turned_up(game) == ["rope"]


def test_looking_without_knowing_where_still_takes_a_roll(table):
    game = table(features={"flagstone": "It rocks."}, hides={"items": "rope", "sign": "flagstone"}, dice=[2])
    game.do("search")
    assert (turned_up(game), game.run.dice.faces) == ([], [])


def test_an_act_with_no_sign_is_done_to_what_holds_the_cache(table):
    game = table(features={"mattress": {"hides": {"items": "rope", "acts": "cut"}}})
    assert "rope" in game.do("cut mattress").text


def test_a_plain_act_at_its_sign_finds_a_secret_door(table):
    exits = {"east": SECRET | {"sign": "sconce", "acts": "pull"}, "north": "yard"}
    game = table(features={"sconce": "It is askew."}, exits=exits, adventure=VAULT)
    game.do("pull sconce")
    assert game.run.room.doorways["east"].found


@pytest.mark.parametrize("typed", ["examine crack", "knock on crack", "prod crack"])
def test_a_trap_is_found_by_its_sign_from_next_door_and_then_stepped_round(table, typed):
    game = table(**TRAPPED)
    game.do(typed)
    assert game.run.place("yard").snare.state == "found"
    game.do("north")
    assert (game.state["room"], game.run.hero.hp) == ("yard", 10)


def test_a_known_trap_can_be_jammed(table):
    game = table(hero={"gear": ["dagger"]}, **TRAPPED)
    game.do("examine crack")
    load(game, 9).do("jam pit with dagger")
    assert game.run.place("yard").snare.state == "disarmed"


def test_explore_stops_at_a_sign(table):
    game = table(**TRAPPED)
    assert "crack" in game.do("explore").text
    assert (game.state["room"], game.run.place("yard").snare.state) == ("hall", "")


# Being told


def test_a_trap_that_is_told_of_is_known(table):
    game = table(north={"trap": {"damage": "1"}}, on={"pray": {"know": "yard"}})
    game.do("pray")
    assert game.run.place("yard").snare.state == "found"


def test_a_cache_that_is_told_of_needs_a_search_but_no_roll(table):
    game = table(features={"cot": {"hides": "rope"}}, on={"pray": {"know": "cot"}})
    assert "rope" not in game.do("pray").text
    assert "rope" in game.do("search cot").text


def test_a_door_that_is_told_of_opens_to_a_push_on_its_wall(table):
    game = table(exits={"east": SECRET, "north": "yard"}, on={"pray": {"know": "hall/east"}}, adventure=VAULT)
    game.do("pray")
    assert not game.run.room.doorways["east"].found
    game.do("push east wall")
    assert game.run.room.doorways["east"].found


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"features": {"crack": ""}, "hides": {"items": "rope", "sign": "crak"}}, 'Did you mean "crack"?'),
        ({"north": {"features": {"crack": ""}}, "hides": {"items": "rope", "sign": "crack"}}, "here to be its sign"),
        ({"hides": {"items": "rope", "acts": "lfit"}}, 'there is no verb "lfit"'),
        ({"exits": {"north": {"to": "yard", "acts": "push"}}}, 'are for a "secret" exit'),
        ({"on": {"pray": {"know": "cot"}}}, 'there is no trap, hiding place or secret exit at "cot"'),
        ({"features": {"cot": {"traits": "lose"}}}, "loose"),
    ],
)
def test_a_mistake_is_an_error_that_says_what_to_do(table, keys, error):
    with pytest.raises(ContentError) as raised:
        table(**keys)
    assert error in str(raised.value)


# Landmarks


TWO_WAYS = {"exits": {"north": "yard", "east": "vault"}, "adventure": VAULT}


@pytest.mark.parametrize(("typed", "room"), [("follow towpath", "yard"), ("go to abbey", "vault")])
def test_what_the_prose_says_lies_that_way_names_the_exit(table, typed, room):
    game = table(text="A towpath runs north, and the abbey lies to the east.", **TWO_WAYS)
    game.do(typed)
    assert game.state["room"] == room


def test_furniture_by_a_wall_is_no_landmark(table):
    game = table(text="A table stands against the north wall.", then=10, **TWO_WAYS)
    game.do("go to table")
    assert game.state["room"] == "hall"


# Twins: two halls that look alike, one of which has a secret. Every d20 shows 10, which finds none of them.

PROSE = "A tapestry hangs here. A towpath runs east. A broom leans by a lever. A table stands here."
MIMIC = {"kind": "mimic", "attitude": "hostile"}
KINDS = {"mimic": {"hp": 9, "disguise": {"name": "chest", "dc": 30}}, "spider": {"hp": 9}}
TWINS = {
    "a secret exit": {
        "exits": {"north": "yard", "east": SECRET | {"aliases": "tapestry", "text": "Behind the table."}}
    },
    "a hidden feature": {"features": {"lever": {"hidden": True, "on": {"pull": "Clunk."}}}},
    "a lurker next door": {"north": {"monsters": {"kind": "spider", "lurks": True}}},
    "an unfound trap": {"north": {"trap": {"damage": "1"}}},
}
TRIES = """
    take tapestry; burn tapestry; cut tapestry; follow towpath; go to vault; scout east; scout north; take broom;
    burn table; topple table; barricade east with table; throw broom east; throw broom north; pour oil on east;
    pour oil on floor; tie rope across east; ambush; barricade; scout; trip spider; lure; hide behind tapestry
"""


def replies(table, typed, **keys):
    gear = ["dagger", "flint and steel", "oil", "rope"]
    game = table(text=PROSE, hero={"gear": gear}, then=10, adventure=VAULT | {"monsters": KINDS}, **keys)
    return [game.do(it).text for it in (f"odds {typed}", typed, "look")]


@pytest.mark.parametrize("secret", TWINS)
def test_no_landmark_or_ruling_gives_a_secret_away(table, secret):
    for typed in map(str.strip, TRIES.split(";")):
        assert replies(table, typed, **TWINS[secret]) == replies(table, typed), typed


def test_a_scout_sees_a_disguised_monster_as_what_it_seems(table):
    seen = replies(table, "scout north", north={"monsters": "mimic"})[1]
    assert "Yard" in seen and "mimic" not in seen


@pytest.mark.parametrize(
    "typed", ["take chest", "burn chest", "topple chest", "barricade north with chest", "trip chest"]
)
def test_a_disguised_monster_is_ruled_on_as_the_chest_that_it_seems(table, typed):
    mimic = replies(table, typed, monsters=[MIMIC])
    chest = replies(table, typed, features={"chest": {"contains": "1 gp", "closed": True}})
    assert mimic[:2] == chest[:2]


def test_oil_on_a_disguised_monster_leaves_no_note_once_it_has_shown_itself(table):
    _, poured, seen = replies(table, "pour oil on chest", monsters=[MIMIC])
    assert "It is a mimic." in poured and "oil" not in seen


@pytest.mark.parametrize("typed", ["lure", "trip", "throw broom", "topple table", "play dead", "surrender"])
def test_a_lurker_here_is_never_taken_for_the_target(table, typed):
    def game(*lurkers):
        made = table(text=PROSE, then=2, monsters=lurkers, adventure={"monsters": KINDS})
        for it in made.run.room.monsters:
            it.attitude, it.lurking, it.met, it.aware = "hostile", True, False, False
        return made

    haunted, empty = game({"kind": "spider"}), game()
    assert haunted.do(f"odds {typed}").text == empty.do(f"odds {typed}").text
    assert haunted.do(typed).lines[0] == empty.do(typed).lines[0]
