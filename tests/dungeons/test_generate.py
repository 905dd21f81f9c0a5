"""Generated dungeons: their size, shape, fairness and variety."""

import re

import msgpack
import pytest

from rushlight import Game
from rushlight.content.dungeon import AdventureFile
from rushlight.content.shapes import Shape
from rushlight.content.source import parse_yaml
from rushlight.content.ways import DIRECTIONS
from rushlight.dungeons.generate import generate
from rushlight.dungeons.tables import common, listed, theme_names
from rushlight.dungeons.threat import fight_budget, how_many, threat
from rushlight.dungeons.writing import to_yaml, write_adventure
from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.check import check_adventure
from rushlight.workshop.proof.confirm.kind_luck import KindLuck


def built(seed, rooms=15, level=1, rules="gorgana"):
    return build_adventure(generate(str(seed), rooms, level), load_ruleset(rules))


@pytest.fixture(scope="module")
def dozen():
    return [built(seed, level=seed % 10 + 1) for seed in range(12)]


@pytest.mark.parametrize("rooms", [1, 2, 3, 4, 5, 7, 11, 40, 300])
def test_a_dungeon_has_exactly_the_rooms_asked_for(rooms):
    assert len(built("size", rooms).rooms) == rooms


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rooms": 0}, "1 to 50,000"),
        ({"level": 11}, "1 to 10"),
        ({"theme": "abby"}, 'Did you mean "abbey"'),
        ({"structure": "seige"}, 'Did you mean "siege"'),
        ({"structure": "siege", "rooms": 10}, "from 11 to 100 rooms"),
        ({"structure": "siege", "theme": "tomb"}, "no story of tomb"),
        ({"theme": "abbey", "terrain": "desert"}, "does not belong"),
    ],
)
def test_a_choice_that_there_is_not_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        generate("1", **options)


def test_the_same_seed_gives_the_same_plain_data():
    assert msgpack.unpackb(msgpack.packb(generate("owl"))) == generate("owl") != generate("owls")


def test_a_theme_can_be_chosen():
    assert len(theme_names()) >= 5
    assert "Tortoise Pen" in generate("1", rooms=30, theme="Menagerie")["rooms"]


def test_rooms_lie_on_a_grid_with_loops(dozen):
    for adventure in dozen:
        spots = {adventure.start: (0, 0, 0)}
        for room in (queue := [adventure.start]):
            for way in adventure.ways[room].values():
                spot = tuple(a + b for a, b in zip(spots[room], DIRECTIONS[way.name][2], strict=True))
                queue += [way.to] if way.to not in spots else []
                assert spots.setdefault(way.to, spot) == spot
        assert len(set(spots.values())) == 15
        assert sum(map(len, adventure.ways.values())) // 2 >= 15


def test_a_long_dungeon_has_light_along_the_way():
    rooms = generate("long", rooms=200)["rooms"].values()
    torches = sum("torch" in room.get("items", ()) for room in rooms)
    assert torches >= (200 - 20 - 14) // 14  # one to 14 of the rooms that are not secret, after the first 14


def test_no_treasure_replaces_the_rulesets_own_gear_or_monsters():
    for seed in range(32):
        data = generate(str(seed), rooms=60, level=seed % 10 + 1)
        for rules in map(load_ruleset, ("gorgana", "nights")):
            assert not data["items"].keys() & rules.item_names.keys()
            assert not {name.lower() for name in data["monsters"]} & rules.monsters.keys()


def test_each_one_more_in_a_group_costs_more_than_the_last():
    one = threat("goblin", 1)
    assert [how_many("goblin", 1, one * times) for times in (0, 1, 2, 3, 5, 6)] == [0, 1, 1, 2, 2, 3]
    assert how_many("dragon", 1, fight_budget(1)) == 0


def test_every_level_has_bands_to_choose_from():
    spans = [[int(end) for end in listed(band["levels"].split("-"))] for band in common()["bands"]]
    assert all(sum(least <= level <= most for least, most in spans) >= 3 for level in range(1, 11))


def test_the_file_loads_back_to_the_same_adventure():
    data, problems = generate("5", rooms=30, level=4), []
    data["rooms"]["null"] = {"text": '- It says: "no" # twice, {really}.\nAnd *more*', "name": "~"}
    reloaded = build_adventure(
        parse_yaml(to_yaml(data), "file", problems, Shape(AdventureFile, load_ruleset().language)),
        load_ruleset(),
        problems,
    )
    assert reloaded.file == build_adventure(data, load_ruleset()).file
    assert problems == []


def test_the_file_is_tidy():
    text = to_yaml(generate("5"))
    assert text.startswith("format: 2\ntitle: ") and "\n\nrooms:\n" in text and "text: >-\n" in text
    assert max(map(len, text.splitlines())) <= 120


def test_a_relic_that_is_handed_over_at_the_door_is_not_treasure():
    dungeons = [generate(str(seed), rooms=4) for seed in range(12)]
    lent = [
        it["items"][name] for it in dungeons if (name := it["rooms"][it["start"]]["on"].get("enter", {}).get("give"))
    ]
    assert lent and not any(isinstance(relic, dict) and "value" in relic for relic in lent)


def test_a_rescued_child_walks_with_the_party_and_must_be_there_at_the_end():
    adventure = next(it for seed in range(40) if "rescue" in (it := built(seed, rooms=3)).file.scripts)
    child = next(key for key, it in adventure.file.people.items() if "kid" in it.aliases)
    [(sanctum, _)] = adventure.lairs[child]
    game = Game.new(adventure, seed=1, dev=True, luck=KindLuck())
    game.do("light torch"), game.do(f"goto {sanctum}")
    while game.run.foes:
        game.do("fight")
    assert "takes hold of your belt" in game.do("pull the pin").text
    game.do(f"{child}, wait here"), game.do(f"goto {adventure.start}")
    assert game.state["outcome"] is None and f"You came for {child.title()}." in game.do("hint").text
    game.do(f"goto {sanctum}"), game.do("tell the child to follow us")
    assert f"{child.title()} (following)" in game.do(f"goto {adventure.start}").text
    assert game.state["outcome"] == "won"


@pytest.mark.parametrize("seed", range(32))
def test_every_ending_of_every_situation_is_proven_with_no_warnings(seed, tmp_path):
    path = tmp_path / "dungeon.yaml"
    write_adventure(generate(str(seed), rooms=11 + seed % 3, level=seed % 10 + 1), path)
    checkup = check_adventure(path, load_ruleset("nights" if seed % 5 == 0 else "gorgana"))
    assert (checkup.problems, {it.verdict for it in checkup.endings.values()}) == ([], {"proven"})
    assert len(checkup.endings) >= 2


@pytest.mark.parametrize("seed", range(32))
def test_every_story_stands_alone_as_a_plain_delve(seed, tmp_path):
    write_adventure(generate(str(seed), rooms=(9, 5, 2)[seed % 3], level=seed % 10 + 1), path := tmp_path / "a.yaml")
    checkup = check_adventure(path, load_ruleset())
    assert (checkup.problems, checkup.proof.verdict) == ([], "proven")


@pytest.mark.parametrize("seed", range(8))
def test_a_dungeon_that_uses_up_its_theme_loads_with_no_blank_left_unfilled(seed):
    data, problems = generate(str(seed), rooms=70, level=seed + 2), []
    build_adventure(data, load_ruleset(), problems)
    assert (problems, re.findall(r"\$\w+|<[^<>]*\|", str(data))) == ([], [])
