"""Ordinary slips in a file give the same game as a clean one, or a message that names the cause."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from rushlight import ContentError, Game, loading
from rushlight.bundled import bundled
from rushlight.content.pyyaml import PlainLoader, load_own
from rushlight.dungeons import tables
from rushlight.dungeons.importing import import_map
from rushlight.english.plurals import plural
from rushlight.heroes.hero_files import hero_text
from rushlight.loading import load_adventure, load_hero, load_ruleset

HERO = "name: Wren\nclass: cleric\nculture: sea\nrace: elf\nhp: 4\nlevel: 2\n"
HERO += "scores: {str: 10, dex: 10, wis: 10, int: 10, con: 10, cha: 10}\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="file.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def in_hall(lines, top=""):
    indented = "".join(f"    {line}\n" for line in lines.split("\n"))
    return f"title: T\n{top}\nrooms:\n  yard: {{}}\n  hall:\n{indented}"


def problems_in(path, load=load_adventure):
    try:
        return getattr(load(path), "warnings", [])
    except ContentError as error:
        return error.problems


def house(file, text):
    return load_ruleset(file(f"extends: gorgana\n{text}\n"))


@pytest.mark.parametrize(
    "text",
    [
        in_hall("sound: Cell #3 drips."),
        in_hall("smell: Vat #3"),
        in_hall("cover: pew #3"),
        in_hall("text: #3 is scratched here."),
        in_hall("features:\n  sign: Locker #3 has the key."),
        in_hall("features:\n  sign:\n    lore: Rule\t#3"),
        in_hall("exits:\n  n:\n    to: yard\n    door: cell #3"),
        in_hall("trap:\n  found: Wire #3"),
        in_hall("on:\n  pray: Hymn #3"),
        in_hall("on:\n  pray:\n    check:\n      attribute: wis\n      success:\n      - Hymn #3"),
        in_hall("lit: yes", "items:\n  key: Stamped #3"),
        in_hall("lit: yes", "hints:\n- Try #3"),
        in_hall("lit: yes", "tables:\n  t:\n  - Omen #3"),
        in_hall("lit: yes", "people:\n  Wat:\n    topics:\n      cell: Try #3"),
        in_hall("lit: yes", "blurb: Part #three"),
    ],
    ids=lambda text: text.partition("#")[0].split("\n")[-1].strip(),
)
def test_prose_that_a_hash_cuts_short_is_an_error_wherever_prose_can_stand(file, text):
    (problem,) = problems_in(file(text))
    assert (problem.severity, problem.place.line) == ("error", text[: text.index("#")].count("\n") + 1)
    assert '" #" starts a comment' in problem.message


def test_it_is_reported_in_house_rules_and_heroes_too(file):
    rules = file("extends: gorgana\nrecruits:\n  Ilse:\n    voice:\n      talk: Psalm #3")
    assert "cut short" in problems_in(rules, load_ruleset)[0].message
    hero = file(HERO + "text: Novice #3")
    assert "cut short" in problems_in(hero, lambda path: load_hero(path, load_ruleset()))[0].message


def test_a_comment_after_anything_but_unfinished_prose_is_only_a_comment(file):
    lines = "lit: yes #1 of them\nsound: Drips. # todo\nsmell: damp  # todo\nitems: torch #spare\nexits:\n  n: yard #2"
    assert problems_in(file(in_hall(lines))) == []


@pytest.mark.parametrize(
    "listed",
    [
        in_hall("items: <torch, 2,500 gp,rope>"),
        in_hall("aliases: <nave, great hall>"),
        in_hall("monsters: <goblin, orc>"),
        in_hall("on:\n  say:\n    with: <comb, key, saw>\n    set: <a, b>\n    add: <c, d>"),
        in_hall("hides:\n  items: <gem, torch>"),
        in_hall("lit: yes", "monsters:\n  wight:\n    tags: <undead, fearless>\n    immune: <cold, poison>"),
        in_hall("lit: yes", "items:\n  dart:\n    range: <close, near>\n    properties: <thrown, finesse>"),
        in_hall("lit: yes", "verbs:\n  scry: <gaze into, divine>"),
    ],
    ids=lambda text: text.partition("<")[0].split("\n")[-1].strip(),
)
def test_names_with_commas_between_are_a_list_wherever_names_are_listed(file, listed):
    bare = load_adventure(file(listed.replace("<", "").replace(">", "")))
    clean = listed.replace("<", "[").replace(">", "]").replace("2,500 gp", '"2,500 gp"')
    assert bare.file == load_adventure(file(clean)).file


def test_they_are_a_list_in_house_rules_in_heroes_and_under_a_dash(file):
    rules = house(file, "off: morale, light\nraces:\n  elf:\n    names: Ann, Bo")
    assert (rules.off, rules.races["elf"].names) == ({"morale", "light"}, ("Ann", "Bo"))
    sheet, _ = load_hero(file(HERO + "spells: heal, heal\ncoins: 1,200 gp, 3 sp\ngear:\n- mace, rope\n- torch"), rules)
    assert (sheet.spells, sheet.coins) == (("heal", "heal"), ("1,200 gp", "3 sp"))
    assert sheet.gear == ("mace", "rope", "torch")


def test_a_comma_stays_in_quotes_in_prose_and_in_a_name_that_is_defined_with_one(file, save):
    lines = 'lit: yes\nitems: sword, broken\non:\n  say:\n    with: "open, sesame"\n'
    lines += "    say: Well, well.\n    give: gem, rope"
    path = file(in_hall(lines, "start: hall\nitems:\n  sword, broken: Old."))
    Game.new(path, save=save).close()
    with Game.resume(save) as game:
        assert "a sword, broken" in game.opening.text
        assert "Well" not in game.do("say open").text
        assert game.do('say "open sesame"').text == "Well, well.\nYou take a gem.\nYou take a rope."


@pytest.fixture
def save(tmp_path):
    return tmp_path / "run.rush"


@pytest.mark.parametrize(
    "text",
    [
        "items:\n  torch:\n    burns:",
        "items:\n  torch:",
        "items:",
        "numbers:\n#  exit_time: 1 minute",
        "recruits:\n#  Ilse: {hp: 8}",
        "recruits:\n  Ilse:",
        "recruits:\n  ilse:\n    gear:",
    ],
)
def test_a_blank_in_house_rules_changes_nothing(file, text):
    assert house(file, text).data | {"name": "gorgana"} == load_ruleset().data


def test_only_null_removes(file):
    rules = house(file, "items: {torch: {burns: null}, mirrors: ~}\nrecruits: {Ilse: null}")
    assert (rules.items["torch"].burns, "mirror" in rules.items) == (0, False)
    assert [it.name for it in rules.file.recruits] == ["Bram", "Odo", "Nettle", "Pell", "Hesk"]
    assert 'Did you mean "mirror"?' in str(problems_in(file("extends: gorgana\nitems: {miror: null}"), load_ruleset))


def test_a_plural_or_another_spelling_in_house_rules_changes_the_thing_itself(file):
    text = "monsters:\n  goblins: {hp: 20}\nclasses:\n  thieves: {save: 9}\nitems:\n  torches: {burns: 2 hours}\n"
    rules = house(file, text + "  arrow: {price: 2 gp}\n  longsword: {bonus: 1}\n  light armour: {ac: 12}")
    items = rules.items
    assert (rules.monsters["goblin"].hp, rules.classes["thief"].save, items["torch"].burns) == (20, 9, 1200)
    assert (items["arrows"].price, items["long sword"].bonus, items["light armor"].ac) == (200, 1, 12)
    assert items.keys() == load_ruleset().items.keys()
    assert house(file, "items: {gems: {like: gem, value: 50 gp}}").items["gem"].value == 1000


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("items: {lanturn: {price: 1 gp}}", "lantern"),
        ("items: {torchs: {burns: 2 hours}}", "torch"),
        ("monsters: {gobblin: {hp: 3}}", "goblin"),
        ("recruits: {Ilsa: {hp: 8}}", "ilse"),
    ],
)
def test_a_misspelt_change_in_house_rules_is_asked_about(file, text, meant):
    [problem] = problems_in(file(f"extends: gorgana\n{text}"), load_ruleset)
    assert f'Did you mean "{meant}"?' in problem.message


def test_something_new_in_house_rules_leaves_its_near_namesake_alone(file):
    items = house(file, "items: {bolt: {price: 30 gp, damage: 1d10}, lanturn: {name: lanturn, price: 1 gp}}").items
    assert [items[it].price for it in ("bolt", "bolts", "lanturn")] == [3000, 100, 100]


def test_a_phrase_that_ends_as_a_sentence_does_is_kept_whole_and_asked_about(file):
    path = file(in_hall("on:\n  say:\n    with: speak, friend, and enter\n    say: Open."))
    assert load_adventure(path).rooms["hall"].on["say"][0].with_ == ("speak, friend, and enter",)
    assert 'take out "and"' in problems_in(path)[0].message


def test_a_plural_of_the_ruleset_s_in_an_adventure_is_warned_of(file):
    (problem,) = problems_in(file(in_hall("lit: yes", "items: {torches: {burns: 2 hours}}")))
    assert problem.message.startswith('"torches" is a new thing, and not the ruleset\'s torch.')


@pytest.mark.parametrize(
    "lines",
    [
        "monsters: {kind: goblin, hp: 1.000}",
        "monsters: {kind: goblin, hp: '12.500'}",
        "items: 1.000 gp",
        "on: {pray: {xp: 1.000}}",
        "on: {pray: {time: 1.000 rounds}}",
        "on: {pray: {damage: 1.000}}",
    ],
)
def test_a_dot_before_three_digits_is_named_as_ambiguous(file, lines):
    (problem,) = problems_in(file(in_hall(lines)))
    assert (problem.severity, "is ambiguous" in problem.message) == ("error", True)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_a_mark_is_the_same_file(file, encoding):
    def both(text, name):
        return file(text, name), file("\ufeff" + text.replace("\n", "\r\n"), f"wide {name}", encoding)

    plain, wide = both(in_hall("text: Le café, 出口 𝄞.\nsound: Drips. # todo"), "cave.yaml")
    assert load_adventure(wide).file == load_adventure(plain).file
    assert load_ruleset(both("extends: gorgana\noff: light\n", "rules.yaml")[1]).off == {"light"}
    assert hero_text(load_hero(both(HERO, "wren.yaml")[1], load_ruleset())[0]).count("Wren") == 1
    plain, wide = both('{"title": "Café", "rects": [{"x": 0, "y": 0, "w": 3, "h": 3}], "doors": []}', "map.json")
    assert import_map(wide, "1") == import_map(plain, "1")


def test_what_a_system_leaves_in_a_folder_is_ignored(tmp_path, monkeypatch):
    copy = Path(shutil.copytree(bundled("adventures"), tmp_path / "adventures"))
    before = (list(loading.bundled_adventures()), list(loading.bundled_rulesets()), tables.theme_names())
    for folder in (copy, copy / "rulesets", copy / "themes", copy / "eelmoot"):
        (folder / "__MACOSX").mkdir()
        for name in (".DS_Store", "._abbey.yaml", "Thumbs.db", "Icon\r", "__MACOSX/1-things.yaml"):
            (folder / name).write_bytes(b"\0\5\26\7")
    for module in (loading, tables):
        monkeypatch.setattr(module, "bundled", lambda name: copy)
    assert (list(loading.bundled_adventures()), list(loading.bundled_rulesets()), tables.theme_names()) == before
    assert load_adventure("eelmoot").title == "The Long Suit at Eelmoot"


def test_pyyaml_without_libyaml_gives_the_same_results(tmp_path):
    (tmp_path / "cut.yaml").write_text(
        in_hall("sound: Café #3\ntext: [Who?]\nsmell: a: b\nitems: gem, torhc"), encoding="utf-8"
    )
    program = """if True:
        import sys
        if sys.argv[1] == "plain":
            sys.modules["yaml._yaml"] = None
        import yaml
        from click.testing import CliRunner
        from rushlight.cli import rushlight
        assert yaml.__with_libyaml__ != (sys.argv[1] == "plain")
        for command in ("generate --seed 1 --rooms 3 --force -o d.yaml", "play d.yaml --seed 1", "check cut.yaml"):
            done = CliRunner().invoke(rushlight, command.split(), "help\\nrules xp", catch_exceptions=False)
            print(ascii(done.output))
    """
    quick, plain = (
        subprocess.run([sys.executable, "-c", program, it], cwd=tmp_path, capture_output=True, check=True).stdout
        for it in ("quick", "plain")
    )
    assert plain == quick
    assert all(said in plain for said in (b"Caf\\xe9", b"torhc", b"Wrote"))


def test_every_bundled_file_reads_the_same_without_libyaml():
    for path in bundled("adventures").parent.glob("[aeg]*/**/*.yaml"):
        assert yaml.load(path.read_bytes(), PlainLoader) == load_own(path)


@pytest.mark.parametrize(
    "rows",
    ["t: [" + "a," * 400_000 + "a]", "\n  ".join(f"t{n}: [{'a,' * 50}a]" for n in range(2000))],
    ids=["one table", "many tables"],
)
def test_a_file_of_little_but_rows_is_refused_at_the_limit(file, rows):
    text = in_hall("lit: yes", f"tables:\n  {rows}")
    (problem,) = problems_in(file(text))
    assert f"over the limit of {20_000 + len(text) // 40:,} table rows" in problem.message


def test_a_ruleset_has_a_format_and_one_without_is_the_first(file):
    assert house(file, "format: 1").file.format == house(file, "").file.format == 2
    (problem,) = problems_in(file("extends: gorgana\nformat: 3"), load_ruleset)
    assert problem.message == "this is format 3, and this Rushlight reads up to format 2. Upgrade Rushlight."
    parts = [path.read_text() for path in sorted((bundled("adventures") / "rulesets" / "gorgana").iterdir())]
    parts = [part for part in parts if not any(f"\n{key}:" in part for key in ("rulings", "lexicon", "ploys"))]
    first = "\n".join(parts).replace("format: 2\n", "").replace(", tags: weapon", "")
    assert load_ruleset(file(first)).conditions["vorpal"].tags == ("weapon",)
    assert load_ruleset(file(first)).file.rulings == load_ruleset().file.rulings
    assert load_ruleset(file(first)).file.ploys == load_ruleset().file.ploys
    assert load_adventure(file(in_hall("lit: yes"))).file.format == 1


@pytest.mark.parametrize(
    "pair",
    [
        *("knife/knives", "gold tooth/gold teeth", "loaf of bread/loaves of bread", "thief/thieves", "torch/torches"),
        *("watchman/watchmen", "talisman/talismans", "Staff/Staves", "an old boot/old boots", "boots/boots"),
        *("clé/clés", "giant mouse/giant mice", "man in grey/men in grey", "sword +1/sword +1s", "dais/daises"),
    ],
)
def test_plurals(pair):
    assert plural(pair.partition("/")[0]) == pair.partition("/")[2]


def test_a_plural_by_rule_of_thumb_still_names_the_thing(file):
    adventure = load_adventure(file(in_hall("items: [2 knifes, 3 teeth, 4 tooths]", "items: {knife: , tooth: }")))
    assert [adventure.lot(it).kind for it in adventure.rooms["hall"].items] == ["knife", "tooth", "tooth"]
