"""Writing heroes to files, and keeping them."""

import pytest

from rushlight.content.ruleset import HeroSheet
from rushlight.heroes.hero_files import hero_text, keep_hero, kept_heroes
from rushlight.loading import load_hero, load_ruleset

RULES = load_ruleset()
WREN = """\
# A Rushlight hero. Scores are final: culture and race are already in them.
name: Wren
class: thief
culture: sea
race: halfling
level: 1
scores: {str: 10, dex: 16, wis: 12, int: 9, con: 11, cha: 8}
hp: 7
coins: 12 gp
gear: [crawling kit, dagger, light armor]
spells: []
"""


@pytest.fixture
def wren(tmp_path):
    (path := tmp_path / "paper.txt").write_text(WREN, encoding="utf-8")
    return load_hero(path, RULES)[0]


def changed(sheet, **changes):
    return HeroSheet.model_validate(sheet.model_dump(by_alias=True) | changes)


def test_a_hero_is_written_as_a_person_would_write_one(wren):
    assert hero_text(wren) == WREN


def test_a_veteran_reads_back_the_same(wren, tmp_path):
    lines = ["Well, then: #1.", "null"]
    veteran = changed(
        wren, level=3, xp=12, coins=["1,200 gp", "3 sp"], text="One.\nTwo: #3", voice={"join": lines, "talk": lines}
    )
    assert load_hero(keep_hero(veteran, tmp_path), RULES)[0] == veteran


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Zoë O'Dell", "zoë-o-dell.yaml"),
        ("../../up", "up.yaml"),
        ("C:\\temp\\x", "c-temp-x.yaml"),
        ("~", "hero.yaml"),
        ("null", "null.yaml"),
        ("Con", "con-hero.yaml"),
        ("No: #1 *", "no-1.yaml"),
        ("灯" * 60, "灯" * 40 + ".yaml"),
    ],
)
def test_any_name_gives_a_plain_file_inside_the_folder(wren, tmp_path, name, file):
    sheet = changed(wren, name=name)
    path = keep_hero(sheet, tmp_path / "heroes")
    assert path == tmp_path / "heroes" / file
    assert load_hero(path, RULES)[0] == sheet


def test_keeping_overwrites_nothing_and_keeps_no_hero_twice(wren, tmp_path):
    (tmp_path / "wren.yaml").write_text("my: [notes", encoding="utf-8")
    namesake = changed(wren, race="elf")
    paths = [keep_hero(sheet, tmp_path) for sheet in (wren, namesake, wren)]
    assert [path.name for path in paths] == ["wren-2.yaml", "wren-3.yaml", "wren-2.yaml"]
    assert (tmp_path / "wren.yaml").read_text("utf-8") == "my: [notes"
    assert kept_heroes(tmp_path) == {paths[0]: wren, paths[1]: namesake}


def test_a_folder_that_is_not_there_keeps_nobody(tmp_path):
    assert kept_heroes(tmp_path / "heroes") == {}
