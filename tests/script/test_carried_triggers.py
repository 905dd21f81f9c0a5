"""An item takes its triggers with it, but they change no place outside the adventure that wrote them."""

import json

import pytest

from rushlight import Game
from tests.table import hero_sheet, load

# The town and the barrow are twins, so whatever an effect names is there to be changed in both.
TWIN = {
    "monsters": {"ogre": {"hp": 30, "attitude": "neutral", "tags": "fearless"}},
    "timers": {
        "tide": {"after": "1 minute", "do": {"say": "The tide turns."}},
        "bell": {"after": "1 hour", "running": True, "do": {"say": "A bell tolls."}},
    },
    "tables": {"omens": [{"open": "gate"}]},
    "endings": {"id": "doom", "lose": "The roof falls."},
    "rooms": {
        "hall": {
            "lit": True,
            "offers": "journeys",
            "monsters": [{"kind": "ogre"}, {"kind": "goblin", "attitude": "neutral", "alert": "asleep", "hp": 3}],
            "exits": {
                "north": {"to": "yard", "door": "gate"},
                "east": {"to": "shed", "door": "wicket", "open": True},
                "west": {"to": "cell", "door": "grille", "pick": 12},
                "down": {"to": "cellar", "hidden": True},
            },
        },
        **{room: {"lit": True, "text": f"A bare {room}."} for room in ("yard", "shed", "cell", "cellar")},
    },
}

BASE = {"base": {"expeditions": {"barrow": {"adventure": "barrow.yaml", "days": 0}}}}

LOCAL_EFFECTS = [
    {"open": "gate"},
    {"close": "wicket"},
    {"lock": "gate"},
    {"unlock": "grille"},
    {"reveal": "down"},
    {"move": "yard"},
    {"spawn": {"kind": "orc", "attitude": "neutral"}},
    {"dismiss": "ogre"},
    {"kill": "ogre"},
    {"send": {"ogre": "yard"}},
    {"wake": "goblin"},
    {"alert": {"ogre": "asleep"}},
    {"attitude": {"ogre": "friendly"}},
    {"start": "tide"},
    {"stop": "bell"},
    {"end": "doom"},
    {"who": "ogre", "damage": 5},
    {"do": [{"open": "gate"}]},
    {"check": {"attribute": "str", "dc": 10, "success": {"open": "gate"}}},
    {"roll": "omens"},
]
ROADS = {"town": ("wait", "journey barrow", "leave"), "barrow": ("journey barrow", "leave", "journey barrow")}


@pytest.fixture
def with_charm(tmp_path):
    """A game in the adventure that wrote a charm, with the charm in hand. Rubbing it has an effect."""

    def begin(writer, effect):
        charm = {"items": {"charm": {"on": {"rub": {"say": "It hums."} | effect}}}, "on": {"pray": {"give": "charm"}}}
        for name, adventure in (("town", TWIN | BASE), ("barrow", TWIN)):
            written = adventure | {"title": name} | (charm if name == writer else {})
            (tmp_path / f"{name}.yaml").write_text(json.dumps(written), "utf-8")
        game = load(Game.new(tmp_path / "town.yaml", seed=1, hero=hero_sheet(), companions=0), then=20)
        game.do(f"tips off. {ROADS[writer][0]}. pray")
        assert "charm" in game.state["party"][0]["items"]
        return game

    return begin


def survey(game):
    """All that can be seen of a place in an hour."""
    return [game.do(command).text for command in ("look", "examine ogre", "wait 1 hour")]


def after_rubbing_abroad(game, writer):
    """What is to be seen where the charm was rubbed, and then back where it came from."""
    _, away, back = ROADS[writer]
    assert game.do(away).status == "done"
    assert "It hums." in game.do("rub charm").text
    abroad = survey(game)
    assert game.do(back).status == "done"
    return abroad, survey(game)


@pytest.mark.parametrize("effect", LOCAL_EFFECTS, ids=" ".join)
def test_a_charm_changes_the_adventure_that_wrote_it(with_charm, effect):
    idle, working = with_charm("barrow", {}), with_charm("barrow", effect)
    idle.do("rub charm")
    working.do("rub charm")
    assert survey(working) != survey(idle)


@pytest.mark.parametrize("writer", ["town", "barrow"])
@pytest.mark.parametrize("effect", LOCAL_EFFECTS, ids=" ".join)
def test_a_charm_rubbed_in_another_adventure_changes_neither_that_one_nor_its_own(with_charm, effect, writer):
    untouched = after_rubbing_abroad(with_charm(writer, {}), writer)
    assert after_rubbing_abroad(with_charm(writer, effect), writer) == untouched


@pytest.mark.parametrize("who", [{}, {"who": "actor"}, {"who": "party"}])
def test_a_charm_still_works_on_the_party_in_another_adventure(with_charm, who):
    game = with_charm("barrow", who | {"open": "gate", "damage": 3, "grant": "warded", "give": "2 gp", "xp": 1})
    game.do("leave. rub charm")
    hero = game.state["party"][0]
    assert (hero["hp"], hero["conditions"], hero["coins"], hero["xp"]) == (7, ["warded"], 200, 1)


def test_a_charm_keeps_its_flags_in_the_adventure_that_wrote_it(with_charm):
    game = with_charm("barrow", {"add": "rubs", "do": {"if": "rubs = 2", "say": "It cracks."}})
    assert "It cracks." not in game.do("rub charm. leave").text
    assert "It cracks." in game.do("rub charm").text
