"""What an import adds to a map: a theme, powers for its magic and signs of its ambushes, in any edition."""

import json

import pytest

from rushlight import Game
from rushlight.dungeons import monsters
from rushlight.dungeons.importing import import_map
from rushlight.dungeons.maps.creatures import creature_name
from rushlight.dungeons.maps.statblocks import is_a_trap
from rushlight.dungeons.tables import listed, theme_table
from rushlight.english.text import words
from rushlight.loading import build_adventure, load_ruleset
from tests.dungeons.test_importing import REAL_EXPORTS, donjon, door, watabou


@pytest.fixture
def imported(tmp_path):
    def load(export, seed="1", **options):
        (tmp_path / "map.json").write_text(json.dumps(export))
        return import_map(tmp_path / "map.json", seed, **options).data

    return load


def with_note(text):
    """The note is in the hall, which is the second room."""
    export = watabou()
    export["notes"].append({"text": text, "pos": {"x": 0.5, "y": -1.5}})
    return export


def in_the_hall(data, rules="gorgana"):
    for room in data["rooms"].values():
        room["lit"] = True
    hall = list(data["rooms"])[1]
    for key in ("monsters", "on", "trap"):
        data["rooms"][hall].pop(key, None)
    game = Game.new(build_adventure(data, load_ruleset(rules), []), seed=1, dev=True)
    game.do(f"goto {hall}")
    return game


def with_monsters(*lines):
    export = donjon()
    export["rooms"][2]["contents"]["detail"]["monster"] = list(lines)
    return export


def theme_of(data):
    return next(
        name
        for name in ("abbey", "gaol", "observatory", "tomb", "mine")
        if data["start"] in theme_table(name)["entrances"]
    )


@pytest.mark.parametrize(
    ("title", "story", "theme"),
    [
        ("Prison of Um", "", "gaol"),
        ("Um", "The catacombs were shut for ages.", "tomb"),
        ("Temple of Um", "It stands in the marshes.", "abbey"),
        ("Temple of Um", "It stands high in the mountains.", "observatory"),
    ],
)
def test_the_theme_is_chosen_by_the_maps_own_words_and_country(imported, title, story, theme):
    assert theme_of(imported(watabou() | {"title": title, "story": story})) == theme


def test_an_empty_junction_gives_its_ways_to_the_room_beside_it(imported):
    rooms = [(-1, -3, 3, 3), (-5, -6, 3, 3), (3, -6, 3, 3), (-1, -5, 3, 1)]
    doors = [door(0, 0, 3, south=-1), door(0, -4, 0, south=-1), door(-2, -5, 1, east=-1), door(2, -5, 1, east=1)]
    rects = [dict(zip("xywh", it, strict=True)) for it in rooms + [(it["x"], it["y"], 1, 1) for it in doors]]
    _, hall, *others = imported({"rects": rects, "doors": doors})["rooms"].values()
    assert (set(hall["exits"]) - {"south"}, len(others)) == ({"northwest", "northeast"}, 2)


@pytest.mark.parametrize("rules", ["gorgana", "nights"])
def test_a_wand_casts_a_spell_and_says_which(imported, rules):
    game = in_the_hall(imported(with_note("A wand of light hovering in the middle of the hall.")), rules)
    game.do("take wand")
    assert "castings of light" in game.do("examine wand").text
    game.do("use wand")
    assert game.state["light"]


@pytest.mark.parametrize(
    ("thing", "keys"),
    [
        ("a cursed flail", {"like": "mace", "bonus": 1, "cursed": True}),
        ("a glaive of frost", {"bonus": 1, "hit": {"damage": {"dice": "1d2", "type": "cold"}}}),
        ("a strange, translucent helm", {"properties": "worn", "grants": "hard to see"}),
        ("a weird, unnaturally heavy scale mail", {"like": "medium armor", "grants": "proof"}),
        ("a flute of magic missile", {"spell": "magic missile"}),
        ("a potion of climbing", {"drink": {"grant": {"condition": "sure-fingered", "for": "1 hour"}}}),
    ],
)
def test_what_a_note_calls_magic_has_a_power(imported, thing, keys):
    items, said = imported(with_note(f"A crate holds {thing}."))["items"].values(), sorted(words(thing))
    [item] = [it for it in items if isinstance(it, dict) and sorted(words(str(it.get("text")).split(".")[0])) == said]
    assert keys.items() <= item.items()


def test_a_marvel_does_what_its_note_says_and_the_room_does_not_give_it_away(imported):
    game = in_the_hall(imported(with_note("A brass toad, heals a person when stroked.")))
    game.run.hero.hp = 1
    assert "heals" not in game.do("look").text and "when stroked" in game.do("examine toad").text
    game.do("stroke the toad")
    assert game.run.hero.hp > 1


def test_a_thing_that_holds_something_has_more_to_it_than_its_name(imported):
    game = in_the_hall(imported(with_note("A comb at the bottom of a pool.")))
    assert "as deep as your arm" in (seen := game.do("examine pool").text) and "comb" in seen


def test_a_horde_that_is_only_called_beasts_is_of_some_beast(imported):
    kinds = imported(watabou() | {"story": "It is infested by beasts."})["monsters"]
    assert "beast" not in kinds and "beast" in kinds["tusked boar"]["tags"]


def test_a_maps_text_stays_text(imported):
    story = "Pay $harm to <this|that>, or <hp>."
    data = imported(watabou() | {"story": story, "title": "<Um|Er> $place"})
    game = Game.new(build_adventure(data, load_ruleset()), seed=1)
    assert data["title"] == "<Um|Er> $place" and story in game.opening.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Swinging Log", True),
        ("Stones from Above", True),
        ("Gas Trap (2d6 damage)", True),
        ("Dart: DC 10 to find", True),
        ("Cobwebs hang in the corridor", False),
        ('Someone has written "Turn Back" here', False),
    ],
)
def test_a_corridors_trap_is_told_from_its_scenery_in_any_edition(text, expected):
    assert is_a_trap(text) == expected


def test_a_trap_with_no_figures_is_named_hurts_and_has_a_sign(imported):
    export = donjon() | {"corridor_features": {"a": {"detail": "Swinging Log", "marks": [{"row": 1, "col": 2}]}}}
    export["rooms"][1]["contents"]["detail"]["trap"] = ["3 x Arrow Trap (Perception DC 12 to find, Damage 1d10)"]
    traps = [room["trap"] for room in imported(export)["rooms"].values() if "trap" in room]
    assert [(it["name"], it["damage"], bool(it["sign"])) for it in traps] == [
        ("swinging log", "1d8", True),
        ("arrow trap", "1d8", True),
    ]


@pytest.mark.parametrize(("written", "name"), [("1st Level Warrior Goblin", "goblin"), ("NPC", "adventurer")])
def test_a_creature_is_called_what_it_is(written, name):
    assert creature_name(written) == name


def test_a_biography_is_a_person(imported):
    life = "Orla: Female Human, 4th-level Fighter, N. Orla has red hair. She carries a rake."
    data = imported(with_monsters("1 x NPC and 3 x Henchmen", "--", life))
    assert "red hair" in str(data["people"]["Orla"]["text"])
    assert not {"adventurer", "hireling", "orla"} & data["monsters"].keys()


def test_stand_ins_are_of_their_own_sorts(imported):
    kinds = imported(with_monsters("2 x Stirge and 2 x Poltergeist and 2 x Spined Devil"), level=6)["monsters"]
    assert (kinds["stirge"]["flies"], kinds["spined devil"]["resists"]) == (40, "fire")
    assert "undead" in kinds["poltergeist"]["tags"]


def test_a_gem_is_treasure_and_a_magic_weapon_is_not_a_gem(imported):
    hoard = "Treasure: 2 x Uncut Onyx (83 gp each); +2 Magic Weapon (phb 235, 1800 gp) Glaive (phb 218)"
    items = imported(with_monsters("1 x Goblin", "--", hoard))["items"]
    assert items["uncut onyx"].keys() == {"text", "value", "slots"} and items["uncut onyx"]["value"] == "83 gp"
    assert (items["magic glaive"]["like"], items["magic glaive"]["bonus"]) == ("war axe", 1)


def test_a_lurker_leaves_a_sign_next_door_and_does_not_wander(imported):
    export = with_monsters("1 x Giant Spider") | {"wandering_monsters": {"1": "1 x Giant Spider, hungry"}}
    data = imported(export)
    assert "A thread as thick as a bowstring" in str(list(data["rooms"].values())[1]["text"])
    assert "spider" not in str(data.get("wandering"))


@pytest.mark.parametrize("path", REAL_EXPORTS[::6], ids=lambda path: path.stem)
def test_nothing_that_ambushes_wanders_in_a_real_export(path):
    data = import_map(path, "7").data
    for placement in listed(data.get("wandering", [])):
        kind = placement if isinstance(placement, str) else placement["kind"]
        assert not monsters.ambushes({"like": kind} | data["monsters"].get(kind, {}))
