"""At the table: each theme's traps, secrets and locks give way as they should, and its props to stunts."""

import pytest

from rushlight import Game
from rushlight.dungeons import monsters, stocking
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.generate import generate
from rushlight.dungeons.tables import common, listed, theme_names, theme_table
from rushlight.dungeons.writing import write_adventure
from rushlight.loading import build_adventure, load_ruleset
from rushlight.rules.knowledge import signs_of
from rushlight.workshop.proof.check import check_adventure

THEMES = [*theme_names(), "common"]


def drafts(theme, table):
    """For each entry of a theme's table, a draft of a lit hall and a yard to its north, which will be dealt it."""
    own = theme_table("mine") | common() if theme == "common" else theme_table(theme)
    for entry in own.get(table, []):
        draft = Draft("1", 1, own | {table: [entry]}, 0)
        hall, yard = draft.chamber("Hall"), draft.chamber("Yard")
        hall.dress({"lit": True, "safe": True, "text": "A bench.", "hiding": "under it", "features": {"bench": "Oak."}})
        yard.dress({"lit": True, "safe": True, "text": "Bare."})
        hall.exits["north"] = {"to": "Yard"}
        draft.data |= {"title": "Test"}
        yield draft, hall, yard


def built(draft, start="Hall"):
    return build_adventure(draft.finish() | {"start": start}, load_ruleset(), [])


def without_a_roll(game, command):
    return all(roll.rule == "wandering" for roll in game.do(command).all_rolls)


@pytest.mark.parametrize("theme", THEMES)
def test_a_traps_sign_finds_it_from_either_side_with_no_roll_and_stops_explore(theme):
    for draft, hall, yard in drafts(theme, "traps"):
        stocking.trap_the_way(draft, (hall, "north"), (yard, "south"))
        for start, way in (("Hall", "north"), ("Yard", "south")):
            adventure = built(draft, start)
            assert "do not like the look of" in Game.new(adventure, seed=1).do("explore").text
            for verb in ("examine", listed(hall.exits["north"]["trap"]["acts"])[0]):
                game = Game.new(adventure, seed=1)
                snare = game.run.room.doorways[way].snare
                command = f"{verb} {signs_of(game.run, snare.spec)[0].name}"
                assert without_a_roll(game, command) and snare.state == "found", command


@pytest.mark.parametrize("theme", THEMES)
def test_a_secret_doors_sign_finds_it_and_it_can_be_opened(theme):
    for draft, hall, _ in drafts(theme, "secrets"):
        stocking.conceal(draft, hall, "north")
        adventure, passage = built(draft), hall.exits["north"]
        for verb in ("search", *listed(passage["acts"])):
            game, command = Game.new(adventure, seed=1), f"{verb} {passage['sign'][0]}"
            assert without_a_roll(game, command), command
            game.do("north")
            assert game.run.room.name == "Yard", command


@pytest.mark.parametrize("theme", THEMES)
def test_a_hiding_place_gives_way_to_a_search_of_its_tell(theme):
    for draft, hall, _ in drafts(theme, "tells"):
        stocking.stash(draft, hall, ["gem"])
        game = Game.new(built(draft), seed=1)
        assert without_a_roll(game, f"search {hall.features['bench']['aliases'][-1]}")
        assert game.run.room.fixtures["bench"].found


@pytest.mark.parametrize("theme", THEMES)
def test_a_coffers_trap_is_found_by_its_sign(theme):
    for draft, hall, _ in drafts(theme, "coffers"):
        stocking.coffer(draft, hall, ["gem"])
        game = Game.new(built(draft), seed=1)
        for snare in [it.snare for it in game.run.room.fixtures.values() if it.snare]:
            assert without_a_roll(game, f"examine {signs_of(game.run, snare.spec)[0].name}") and snare.state == "found"


@pytest.mark.parametrize("theme", THEMES)
def test_every_prop_can_be_used_against_a_foe(theme):
    for draft, hall, _ in drafts(theme, "props"):
        monsters.set_the_ground(draft, hall)
        hall.add("monsters", {"kind": "orc", "attitude": "hostile", "alert": "distracted", "distance": "close"})
        adventure, props = built(draft), list(hall.features)[1:]
        stunts = ("topple the {} onto the orc", "shove the orc into the {}", "throw the {} at the orc")
        replies = (Game.new(adventure, seed=1).do(stunt.format(prop)) for prop in props for stunt in stunts)
        assert any(roll["rule"] == "stunt" for reply in replies for roll in reply.rolls), props


@pytest.mark.parametrize("seed", range(0, 32, 3))
def test_what_is_told_of_a_trap_or_a_secret_door_is_where_one_is(seed):
    data = generate(str(seed))
    rooms = data["rooms"]
    ways = {f"{name}/{way}": it for name, room in rooms.items() for way, it in room.get("exits", {}).items()}
    secrets = {spot for spot, it in ways.items() if isinstance(it, dict) and it.keys() & {"trap", "secret"}}
    told = {spot for spot in ways if f"'know': {spot!r}" in str(data)}
    assert told and told <= secrets


@pytest.mark.parametrize(("theme", "number"), [(theme, number) for theme in theme_names() for number in range(4)])
def test_every_lock_can_be_passed_and_draws_no_warning(theme, number, monkeypatch, tmp_path):
    """Each delve of nine rooms has a lock and a shortcut."""
    own = theme_table(theme)
    ways = [*own["shortcuts"], *own["obstacles"]]
    chosen = own | {"locks": [own["locks"][number]], "shortcuts": [ways[number]], "obstacles": ways[4:]}
    monkeypatch.setattr("rushlight.dungeons.generate.theme_table", lambda name: chosen)
    write_adventure(generate("0", rooms=9, theme=theme), tmp_path / "delve.yaml")
    checkup = check_adventure(tmp_path / "delve.yaml", load_ruleset())
    assert (checkup.problems, checkup.proof.verdict) == ([], "proven")


def test_a_prop_that_is_made_to_fall_needs_only_a_five_and_no_walk_up_to_it():
    draft, hall, _ = next(drafts("common", "props"))
    monsters.set_the_ground(draft, hall)
    hall.add("monsters", {"kind": "orc", "attitude": "hostile", "alert": "distracted", "distance": "far"})
    reply = Game.new(built(draft), seed=1).do("push the pillar over onto the orc")
    assert [roll["target"] for roll in reply.rolls if roll["rule"] == "stunt"] == [5]
