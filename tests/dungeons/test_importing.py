"""Importing Watabou and donjon maps, from small ones drawn here and from real exports where there are some."""

import json
from pathlib import Path

import pytest

from rushlight import Game
from rushlight.content.problems import ContentError
from rushlight.dungeons.importing import import_map
from rushlight.dungeons.maps.notes import holding
from rushlight.dungeons.writing import write_adventure
from rushlight.english.plurals import plural
from rushlight.loading import build_adventure, load_ruleset
from rushlight.rules import items
from rushlight.workshop.proof.check import check_adventure
from tests.table import load

REAL_EXPORTS = sorted((Path(__file__).parents[3] / "shared" / "maps").glob("*/*.json"))


def door(x, y, kind, east=0, south=0):
    return {"x": x, "y": y, "dir": {"x": east, "y": south}, "type": kind}


def watabou():
    """A hall with two north doors: one to a study and one, barred, round a bend from it. A vault and a secret cell."""
    rooms = [(-2, -3, 5, 3), (-2, -7, 3, 3), (4, -3, 3, 3), (-6, -3, 3, 3), (2, -6, 1, 2)]
    doors = [door(0, 0, 3, south=-1), door(-1, -4, 1, south=-1), door(2, -4, 7, south=-1), door(1, -6, 0, east=1)]
    doors += [door(3, -2, 5, east=1), door(-3, -2, 6, east=-1)]
    rects = [dict(zip("xywh", room, strict=True)) for room in rooms + [(it["x"], it["y"], 1, 1) for it in doors]]
    rects[2]["ending"] = True
    notes = {
        (0.5, -1.5): "A dented tin gate with two keyholes to the east.",
        (-0.5, -5.5): "A chest holds a key, some gold and a weird, humming rapier.",
        (-4.5, -1.5): "A dead cook, a key nearby.",
        (5.5, -1.5): "A stuffed pike, recites verse when stroked.",
    }
    return {
        "title": "Larder of Um",
        "story": "It was shut for ages. Now it is held by a gang of goblins. A legendary ladle Spoonhild is here.",
        "rects": rects,
        "doors": doors,
        "notes": [{"text": text, "ref": "1", "pos": {"x": x, "y": y}} for (x, y), text in notes.items()],
    }


def donjon(padding=2):
    """Stairs, a corridor, and three rooms in a row."""
    rows = ["               ", " ###+111+222   ", " #   111 222+3 ", " #           3 "]
    bits = {" ": 0, "#": 4, "+": 4, "1": 2 + 64, "2": 2 + 128, "3": 2 + 192}
    blank = [[0] * (len(rows[0]) + 2 * padding)] * padding
    cells = blank + [[0] * padding + [bits[cell] for cell in row] + [0] * padding for row in rows] + blank
    needle = "Needle Trap: DC 13 to find, DC 14 to disable;\n affects one target, DC 11 save or take 4d10 poison damage"
    locked = {"row": 1, "col": 4, "type": "trapped", "trap": needle}
    locked["desc"] = "Trapped and Locked Iron Door (DC 16 to open, DC 30 to break; 60 hp)"
    stuck = {"row": 1, "col": 8, "type": "door", "desc": "Stuck Stone Door (DC 25 to break; 60 hp)"}
    secret = {"row": 2, "col": 12, "type": "secret", "desc": "Secret (DC 17 to find) Unlocked Stone Door (60 hp)"}
    secret["secret"] = "The door is concealed behind a stuffed moose"
    guards = ["2 x Goblin (cr 1/4) and 1 x Gnoll (cr 1/2); hard", "--", "Treasure: 300 cp, 2 x opal (50 gp)"]
    details = [{"room_features": "A rusty anvil sits in the north side of the room"}, {"monster": guards}, {}]
    boxes = [(1, 2, 5, 7), (1, 2, 9, 11), (2, 3, 13, 13)]
    doors = [{"west": [locked], "east": [stuck]}, {"west": [stuck], "east": [secret]}, {"west": [secret]}]
    rooms = [
        dict(zip(("north", "south", "west", "east"), box, strict=True), id=n, doors=ways, contents={"detail": detail})
        for n, (box, ways, detail) in enumerate(zip(boxes, doors, details, strict=True), 1)
    ]
    return {
        "settings": {"name": "The Short Cellar", "n_rows": len(rows), "level": 3},
        "cell_bit": {"room": 2, "corridor": 4, "room_id": 65472},
        "cells": cells,
        "rooms": [None, *rooms],
        "stairs": [{"row": 3, "col": 1, "key": "up"}],
    }


@pytest.fixture
def imported(tmp_path):
    def load(export, **options):
        path = tmp_path / "map.json"
        path.write_text(export if isinstance(export, str) else json.dumps(export))
        result = import_map(path, "1", **options)
        return build_adventure(result.data, load_ruleset()), " ".join(result.notes)

    return load


def follow(adventure, *names):
    room = adventure.start
    for name in names:
        way = adventure.ways[room][name]
        room = way.to
    return way


def test_watabou_keeps_the_title_and_story_and_puts_the_legend_in_the_ending_room(imported):
    adventure, _ = imported(watabou())
    assert adventure.title == "Larder of Um" and adventure.file.intro[0].text.startswith("It was shut for ages.")
    assert "ladle spoonhild" in adventure.rooms[follow(adventure, "north", "east").to].items


def test_watabou_doors_in_one_wall_each_get_an_exit_and_the_bend_is_folded_away(imported):
    adventure, _ = imported(watabou())
    left, right = follow(adventure, "north", "north left"), follow(adventure, "north", "north right")
    assert len(adventure.rooms) == 5
    assert (left.to, left.back, right.back) == (right.to, "south", "east")
    assert (left.door.starts, right.door.starts, right.door.opens_from) == ("shut", "barred", right.to)


def test_watabou_two_keyholes_need_both_keys(imported):
    gate = follow(imported(watabou())[0], "north", "east").door
    assert (gate.name, gate.spec.key, gate.spec.pick) == ("dented tin gate", ("long key", "short key"), None)


def test_watabou_a_missing_key_is_supplied_and_owned_up_to(imported):
    export = watabou()
    del export["notes"][2]
    adventure, notes = imported(export)
    assert len(follow(adventure, "north", "east").door.spec.key) == 2
    assert "A key that the map does not place" in notes


def test_watabou_a_secret_door_is_hidden_from_outside_only(imported):
    adventure, _ = imported(watabou())
    assert follow(adventure, "north", "west").concealed
    assert not follow(adventure, "north", "west", "east").concealed


def test_watabou_notes_become_things_and_the_story_names_the_monsters(imported):
    adventure, notes = imported(watabou())
    key, gold, rapier = adventure.rooms[follow(adventure, "north", "north left").to].features["chest"].contains
    vault = adventure.rooms[follow(adventure, "north", "east").to]
    assert (key, adventure.lot(gold).kind, adventure.items[rapier].like) == ("long key", "gp", "short sword")
    assert "stuffed pike" in vault.features and "recites verse" in notes
    assert {"goblin leader", "goblin"} <= {it.kind for it in vault.monsters}
    assert (adventure.items[rapier].bonus, bool(vault.features["stuffed pike"].on)) == (1, True)


def test_watabou_a_room_that_nothing_reaches_is_joined_on(imported):
    export = watabou()
    export["rects"].append({"x": 20, "y": -3, "w": 3, "h": 3})
    adventure, notes = imported(export)
    assert follow(adventure, "north", "east", "east").back == "west"
    assert "no passage reached" in notes


@pytest.mark.parametrize(
    ("note", "holder", "things"),
    [
        ("Gems and a hat in a basket.", "a basket", ["gems", "a hat"]),
        ("A box with a strange, wet fan in it.", "a box", ["a strange, wet fan"]),
        ("A statue of a newt, a key in its hands.", "a statue of a newt", ["a key"]),
        ("A mitre hovering in the middle of the hall.", "", ["a mitre"]),
        ("A fresco on the ceiling.", "", []),
        ("A burning fire in a pool, sings when touched.", "", []),
        ("A tinker, sleeping in a chest.", "", []),
    ],
)
def test_a_note_is_split_into_what_holds_and_what_is_held(note, holder, things):
    assert holding(note) == (holder, things)


@pytest.mark.parametrize("padding", [0, 2])
def test_donjon_locks_traps_and_dcs_carry_over(imported, padding):
    adventure, notes = imported(donjon(padding))
    locked, stuck, secret = (follow(adventure, "north", *["east"] * steps).spec for steps in range(3))
    assert (locked.door, locked.pick, locked.force) == ("iron door", 16, 30)
    assert (locked.trap.find, locked.trap.disarm, locked.trap.dc, locked.trap.type) == (13, 14, 11, "poison")
    assert (stuck.pick, stuck.force, secret.secret) == (None, 20, 17)
    assert "lowered to 20" in notes


def test_donjon_a_trapped_door_and_a_secret_one_are_found_by_their_signs(imported):
    adventure, _ = imported(donjon())
    trapped, secret = follow(adventure, "north"), follow(adventure, "north", "east", "east")
    game = Game.new(adventure, seed=1)
    assert "needle trap" in game.do(f"examine {trapped.spec.trap.sign[0]}").text
    assert secret.spec.sign == ("stuffed moose",) and "pull" in secret.spec.acts
    [sign] = adventure.ways[secret.to][secret.back].spec.sign
    assert sign in adventure.rooms[secret.to].features


def test_donjon_rooms_keep_their_features_monsters_and_treasure(imported):
    adventure, notes = imported(donjon())
    first, second, last = (adventure.rooms[follow(adventure, "north", *["east"] * steps).to] for steps in range(3))
    assert "rusty anvil" in first.features and "stuffed moose" in second.features
    assert [(it.kind, it.count.bounds[0]) for it in second.monsters] == [("goblin", 2), ("gnoll", 1)]
    assert second.items[:2] == ("3 gp", "2 opal") and adventure.items["opal"].value == 5000
    assert any(item in adventure.file.intro[0].text for item in last.items) and "gnoll (as" in notes


def test_donjon_gives_its_own_level_unless_told_another(imported):
    assert (imported(donjon())[0].file.level, imported(donjon(), level=6)[0].file.level) == (3, 6)


@pytest.mark.parametrize(
    ("export", "message"),
    [
        ('{"rects": [\n  oops', "map.json:2:3: error: this is not valid JSON"),
        ("[" * 200_000, "nested too deep"),
        ([1, 2], "not a map from Watabou's One Page Dungeon or from donjon"),
        ({"name": "package"}, "not a map from"),
        (watabou() | {"rects": [{"x": 0, "y": 0, "w": 2}]}, r"damaged: rects\[0\].h is missing"),
        (watabou() | {"rects": [{"x": 0, "y": 0, "w": 10**6, "h": 10**6}]}, "more than 200,000 squares"),
        (watabou() | {"doors": [door(0, 0, 1)]}, r"doors\[0\] does not face"),
        (donjon() | {"cells": []}, "cells do not show all of its rooms"),
        (donjon() | {"rooms": "none"}, "damaged: rooms should be a valid list"),
    ],
    ids=range(9),
)
def test_anything_else_gets_a_located_error(imported, export, message):
    with pytest.raises(ContentError, match=message):
        imported(export)


def proven(path, tmp_path):
    write_adventure(import_map(path, "1").data, tmp_path / "map.yaml")
    checkup = check_adventure(tmp_path / "map.yaml", load_ruleset())
    return checkup.problems == [] and checkup.proof.verdict == "proven"


@pytest.mark.parametrize("export", [watabou, donjon])
def test_the_small_maps_are_proven_winnable(export, tmp_path):
    (tmp_path / "map.json").write_text(json.dumps(export()))
    assert proven(tmp_path / "map.json", tmp_path)


@pytest.mark.parametrize("path", REAL_EXPORTS[1::3], ids=lambda path: path.stem)  # the survey tries them all
def test_real_exports_are_proven_winnable(path, tmp_path):
    assert proven(path, tmp_path)


@pytest.mark.parametrize("kind", ["gnoll", "goblin", "witch", "wolf"])
def test_watabou_one_of_those_who_hold_the_place_may_also_be_met_in_a_note(tmp_path, kind):
    export = watabou() | {"story": f"It was shut for ages. Now it is held by a gang of {plural(kind)}."}
    export["notes"][3]["text"] = f"A {kind}, hiding in a corner."
    (tmp_path / "map.json").write_text(json.dumps(export))
    write_adventure(import_map(tmp_path / "map.json", "1").data, tmp_path / "map.yaml")
    checkup = check_adventure(tmp_path / "map.yaml", load_ruleset())
    assert (checkup.problems, kind in [name.split()[-1] for name in checkup.adventure.file.people]) == ([], True)


def test_watabou_a_hint_does_not_point_to_a_key_that_is_carried(imported):
    adventure, _ = imported(watabou())
    game = load(Game.new(adventure, seed=1), then=10)
    game.run.place(follow(adventure, "north").to).visited = True

    def hints():
        return " ".join(game.do("hint").text for _ in range(4))

    assert "long key is in" in hints()
    items.create(game.run.hero, "long key", 1, site=game.run.site)
    assert ("long key is in" in (told := hints()), "short key is in" in told) == (False, True)
    items.create(game.run.hero, "short key", 1, site=game.run.site)
    assert ("key is in" in (told := hints()), "Open the dented tin gate." in told) == (False, True)
