"""The many ways of writing one thing all give the same game."""

import unicodedata

import pytest

from rushlight.loading import load_adventure, load_hero, load_ruleset
from rushlight.workshop.proof.prover import prove

PLAIN = """\
title: Le Café
items:
  clé: {slots: 0, value: 12 gp}
  blade: {damage: 1d6+1}
rooms:
  hall:
    text: “Mind the step,” says the sign. 出口
    lit: true
    items: [clé, 12 gp]
    exits:
      north: {to: miller's crypt, door: gate, key: [clé], one_way: false}
  miller's crypt:
    monsters: [{kind: goblin, count: d6, alert: asleep}]
    features:
      lever: {on: {pull: [{if: not raised, set: [raised]}]}}
endings: [{when: raised and in miller's crypt, win: Done.}]
"""
REWRITES = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
    "document markers": lambda text: f"---\n{text}...\n",
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "decomposed accents": lambda text: text.replace("[clé", unicodedata.normalize("NFD", "[clé")),
    "curly apostrophe": lambda text: text.replace("to: miller's", "to: miller’s"),
    "keys in capitals": lambda text: text.replace("rooms:", "ROOMS:").replace("lit:", "Lit:").replace("on:", "On:"),
    "ids in capitals": lambda text: text.replace("[clé", "[CLÉ").replace("not raised", "NOT Raised"),
    "keywords in capitals": lambda text: text.replace("asleep", "Asleep").replace("north", "North"),
    "yes and no": lambda text: text.replace("true", "Yes").replace("false", "NO"),
    "one way": lambda text: text.replace("one_way", "one way"),
    "12gp": lambda text: text.replace("12 gp", "12gp"),
    "12 GP": lambda text: text.replace("12 gp", "12 GP"),
    "12 gold pieces": lambda text: text.replace("12 gp", "12 gold pieces"),
    "D6": lambda text: text.replace("d6", "D6"),
    "1d6 + 1": lambda text: text.replace("1d6+1", "1d6 + 1"),
    "one for a list": lambda text: text.replace("[clé]", "clé").replace("[{", "{").replace("}]", "}"),
}


def game_in(path):
    adventure = load_adventure(path)
    hall, crypt = adventure.rooms.values()
    lots = [adventure.lot(text) for text in hall.items]
    items = (adventure.items["clé"].value, adventure.items["blade"].damage)
    return adventure.title, hall.text, hall.lit, lots, items, crypt.monsters, prove(adventure), adventure.warnings


@pytest.mark.parametrize("rewrite", REWRITES)
def test_an_adventure_saved_another_way_is_the_same_game(tmp_path, rewrite):
    (plain := tmp_path / "plain.yaml").write_bytes(PLAIN.encode())
    (other := tmp_path / "other.yaml").write_bytes(REWRITES[rewrite](PLAIN).encode())
    assert plain.read_bytes() != other.read_bytes()
    assert game_in(other) == game_in(plain)


def test_words_that_yaml_would_take_for_something_else_stay_words(tmp_path):
    (path := tmp_path / "odd.yaml").write_text("title: 1984\nrooms: {010: {name: No, exits: {north: on}}, on: }")
    adventure = load_adventure(path)
    assert (adventure.title, list(adventure.rooms), adventure.rooms["010"].name) == ("1984", ["010", "on"], "No")


def test_a_folder_joins_its_rooms_and_its_endings_however_many_each_file_gives(tmp_path):
    (tmp_path / "1.yaml").write_text("title: T\nrooms: {hall: {exits: {up: loft}}}\nendings: {when: in loft, win: Up.}")
    (tmp_path / "2.YML").write_text("Rooms: {loft: }\nendings: {when: carrying gem, lose: Cursed.}")
    (tmp_path / ".2.yaml").write_text("an editor's scrap")
    adventure = load_adventure(tmp_path)
    assert list(adventure.rooms) == ["hall", "loft"]
    assert [ending.when for ending in adventure.file.endings] == ["in loft", "carrying gem"]


def test_a_hero_may_be_written_as_on_paper(tmp_path):
    scores = "{Strength: 10, DEX: 16, wis: 12, Int: 14, con: 11, cha: 8}"
    text = f"\ufeffName: Wren\r\nClass: Magic-User\r\nCulture: Sea\r\nRace: Elf\r\nScores: {scores}\r\nHP: 5\r\n"
    (path := tmp_path / "wren.yaml").write_bytes(f"{text}Coins: 12GP\r\nGear: Dagger\r\n".encode())
    sheet, _ = load_hero(path, rules := load_ruleset())
    assert (rules.class_named(sheet.class_), sheet.scores["str"], sheet.gear) == ("magic user", 10, ("dagger",))
