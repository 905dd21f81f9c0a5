"""What differs from one generated dungeon to the next, and what a campaign's dungeons never repeat."""

from collections import Counter

import pytest

from rushlight import Game
from rushlight.dungeons.casting import Outing, cast, cast_in_campaign
from rushlight.dungeons.chamber import named
from rushlight.dungeons.furnishing import SHELVES
from rushlight.dungeons.tables import story_count, story_table, theme_names, theme_table
from tests.dungeons.catalogue import CATALOGUE, SEEDS, entry, structure_of
from tests.dungeons.variety import sentences, share_met_before, shares

STORIES = [(theme, number) for theme in theme_names() for number in range(story_count(theme))]
EFFECTS = {"give", "heal", "grant", "damage", "noise", "time", "light", "douse", "check", "xp", "place", "cure", "roll"}


def keys_in(value):
    if isinstance(value, dict):
        return {*value, *(key for inner in value.values() for key in keys_in(inner))}
    return {key for inner in value for key in keys_in(inner)} if isinstance(value, list) else set()


def test_the_seed_catalogue_is_unchanged():
    assert [entry(*it) for it in SEEDS] == CATALOGUE.read_text(encoding="utf-8").strip().split("\n\n")


def test_the_measure_counts_each_sentence_of_the_last_five_that_any_earlier_dungeon_has():
    assert list(sentences({"a": ['"Go." She goes.', "north"], "b": "Why?"})) == ["Go.", "She goes.", "Why?"]
    assert share_met_before([["a"], [], [], [], [], ["a", "b"], ["b", "c"], [], [], []]) == 2 / 4


def test_under_a_tenth_of_the_last_five_of_any_ten_has_been_read_before():
    assert max(shares(range(32))) < 0.1


def test_there_are_eight_structures_and_none_comes_three_times_in_ten():
    structures = [structure_of(str(seed)) for seed in range(42)]
    assert len(set(structures)) == 8
    assert max(max(Counter(structures[first : first + 10]).values()) for first in range(32)) == 2


def test_a_structure_or_a_terrain_can_be_chosen():
    sieges = [cast(str(seed), 1, structure="siege") for seed in range(8)]
    assert {story_table(it.theme, it.visit)["situation"]["structure"] for it in sieges} == {"siege"}
    assert {cast(str(seed), 1, terrain="desert").theme for seed in range(8)} == {"gaol", "mine", "observatory", "tomb"}


@pytest.mark.parametrize("theme", theme_names())
def test_every_room_of_a_theme_has_something_to_do(theme):
    rooms = {name: it for shelf in (*SHELVES, "entrances", "hidden") for name, it in theme_table(theme)[shelf].items()}
    assert [name for name, room in rooms.items() if not keys_in(room) & {*EFFECTS, "hides", "contains", "items"}] == []


def test_no_two_stories_share_a_named_person():
    casts = [story_table(*it)["situation"] for it in STORIES]
    names = Counter(name for it in casts for name in named(it.get("people", {}) | it.get("monsters", {})))
    assert [name for name, count in names.items() if count > 1 and name[0].isupper()] == []


def castings(terrains, level=1):
    outings = [Outing(level, 12 + level, terrain) for terrain in terrains]
    return [cast_in_campaign("owl", outings[:count]) for count in range(1, len(outings) + 1)]


@pytest.mark.parametrize(
    "terrains", [["desert"] * 16, ["forest"] * 24, ["forest", "desert"] * 8, ["desert"] * 9 + ["forest"] * 15]
)
def test_a_campaign_tells_no_story_twice_while_its_country_has_another(terrains):
    told = [(it.theme, it.visit % story_count(it.theme)) for it in castings(terrains)]
    assert len(set(told)) == len(terrains)


def test_a_campaigns_bands_come_round_with_new_chiefs():
    met = [(it.band["words"]["band"], it.band_visit % 3) for it in castings(["forest"] * 9, level=9)]
    assert len(set(met)) == 9  # three bands suit the level, and each has three chiefs


def test_the_colonys_desert_has_only_what_belongs_there():
    game = Game.new("colony", seed=5)
    sites = [f"generated 1 {number} salt" for number in range(1, 5)]
    game.run.ventures += tuple(sites)
    doors = {name.lower(): it for it in theme_names() for name in theme_table(it)["entrances"]}
    found = {doors.get(game.run.sites[site].start) for site in sites}
    assert found - {None} <= {"gaol", "mine", "observatory", "tomb"} and len(found) > 1
