"""At the table: the signs of a generated dungeon's secrets, what its guide makes known, and its plain deeds."""

import json
from copy import copy
from functools import lru_cache

import pytest

from rushlight import Game
from rushlight.dungeons.generate import generate
from rushlight.dungeons.tables import listed
from rushlight.english.text import fold
from rushlight.loading import build_adventure, load_ruleset
from rushlight.rules.knowledge import signs_of

SEEDS = range(16)


def quiet(seed, rooms=24):
    """A dungeon's data, with light everywhere and nothing to fight."""
    data = generate(str(seed), rooms)
    cast = [it for room in data["rooms"].values() for it in listed(room.pop("monsters", []))]
    rooms = {name: room | {"lit": True, "safe": True} for name, room in data["rooms"].items()}
    return data | {"rooms": rooms | {"Offstage": {"monsters": cast}}}


@lru_cache(maxsize=1)
def built(written):
    return build_adventure(json.loads(written), load_ruleset(), [])


def game_in(data, room):
    """Building takes far longer than starting."""
    adventure = copy(built(json.dumps(data)))
    adventure.start = fold(room)
    return Game.new(adventure, seed=1, companions=0)


def without_a_roll(game, command):
    return all(roll.rule == "wandering" for roll in game.do(command).all_rolls)


def room_with(prose):
    """The first dungeon whose prose has these words, as a game in that room."""
    for data in map(quiet, range(100)):
        for name, room in data["rooms"].items():
            if prose in str(room.get("text")):
                return game_in(data, name)
    raise AssertionError(f"no dungeon has {prose}")


def trapped_ways(data):
    """Both sides of each."""
    ways = built(json.dumps(data)).ways
    return [way for room in ways.values() for way in room.values() if way.spec.trap]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_traps_sign_finds_it_from_either_side_with_no_roll(seed):
    data = quiet(seed)
    assert trapped_ways(data)
    for way in trapped_ways(data):
        for verb in ("examine", way.spec.trap.acts[0]):
            game = game_in(data, way.room)
            snare = game.run.room.doorways[way.name].snare
            [sign] = signs_of(game.run, snare.spec)
            assert without_a_roll(game, f"{verb} {sign.name}")
            assert (snare.state, game.run.room.key[1]) == ("found", way.room), f"{verb} {sign.name}"


@pytest.mark.parametrize("seed", SEEDS)
def test_explore_stops_at_a_traps_sign(seed):
    data = quiet(seed)
    for way in trapped_ways(data):
        game = game_in(data, way.room)
        for room in data["rooms"]:
            game.run.place(room.lower()).visited = room.lower() != way.to
        assert "do not like the look of" in game.do("explore").text
        assert not game.run.room.doorways[way.name].snare.state


@pytest.mark.parametrize("seed", SEEDS)
def test_a_secret_doors_sign_finds_it_and_it_can_be_opened(seed):
    data = quiet(seed)
    for name, room in data["rooms"].items():
        for way, passage in room.get("exits", {}).items():
            for verb in ("search", *listed(passage["acts"])) if "secret" in passage else ():
                game = game_in(data, name)
                assert without_a_roll(game, f"{verb} {passage['sign']}")
                game.do("open the hidden door")
                assert game.run.room.doorways[way].is_open, f"{verb} {passage['sign']}"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hiding_place_gives_way_to_a_search_of_its_tell(seed):
    data = quiet(seed)
    for name, room in data["rooms"].items():
        for key, feature in room.get("features", {}).items():
            if isinstance(feature, dict) and "hides" in feature:
                game = game_in(data, name)
                assert without_a_roll(game, f"search {listed(feature['aliases'])[-1]}")
                assert game.run.room.fixtures[key.lower()].found


@pytest.mark.parametrize(("box", "sign"), [("strongbox", "dead rat"), ("painted casket", "scorch mark")])
def test_a_containers_trap_is_found_by_its_sign_and_not_by_a_glance_at_the_container(box, sign):
    game = room_with(box)
    snare = game.run.room.fixtures[box].snare
    game.do(f"examine {box}")
    assert not snare.state
    assert without_a_roll(game, f"examine {sign}") and snare.state == "found"


@pytest.mark.parametrize("seed", SEEDS)
def test_what_the_guide_tells_of_is_known(seed):
    data = quiet(seed)
    [(guide, person)] = [it for it in data["people"].items() if "kid" not in it[1].get("aliases", ())]
    game = game_in(data, next(name for name, room in data["rooms"].items() if guide in str(room.get("people"))))
    run = game.run
    for words, answer in person["topics"].items():
        if isinstance(answer, dict) and "know" in answer:
            game.do(f"ask {guide} about {words.split(', ')[0]}")
    doorways = [it for room in run.adventure.rooms for it in run.place(room).doorways.values()]
    assert any(it.snare and it.snare.state == "found" for it in doorways)
    [door] = [it for it in doorways if it.spec.secret and it.id in run.progress.told_of]
    stashes = [it for room in run.adventure.rooms for it in run.place(room).fixtures.values() if it.spec.hides]
    needed = [it for it in stashes if f"in the {run.place(it.key[1]).name}, " in str(person)]
    assert all(it.id in run.progress.told_of for it in needed if not it.spec.hides[0].items[-1].endswith(" gp"))
    run.room_id = run.place(door.way.room).id
    run.room.visited = True
    assert without_a_roll(game, f"push the {door.way.name} wall") and door.found


@pytest.mark.parametrize("command", ["knock the pole", "take the pole", "kick the prop", "cut the net"])
def test_any_plain_way_of_moving_the_prop_raises_the_slab(command):
    assert "stone rumbles upward" in room_with("net of boulders").do(command).text


@pytest.mark.parametrize("command", ["take slime", "smear slime on my sword"])
def test_the_bright_slime_clings_and_shines(command):
    assert "shines like a lamp" in room_with("bright slime").do(command).text


@pytest.mark.parametrize("has_the_slate", [True, False])
def test_the_doctor_can_be_told_his_mistake_by_whoever_has_the_slate(has_the_slate):
    data = generate("1", rooms=2, theme="observatory") | {"level": 10}
    game = game_in(data, data["start"])
    game.do("take corrected sum" if has_the_slate else "look")
    game.do(next(iter(data["rooms"][data["start"]]["exits"])))
    reply = game.do("say you forgot to carry the one").text
    assert ("lots of time" if has_the_slate else "Words alone") in reply
