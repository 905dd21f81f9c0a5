"""What must hold of the treasury as a whole."""

import re
from collections import Counter
from pathlib import Path

import pytest

from rushlight.dungeons.draft import Draft
from rushlight.dungeons.marvels import PAGES, define, entries, share_of
from rushlight.dungeons.tables import theme_table, treasury
from rushlight.english.text import fold
from rushlight.loading import build_adventure, load_ruleset
from rushlight.world.facts import party_coins
from tests.treasury.finding import found

DAY = 24 * 60 * 10  # rounds


def test_every_entry_is_found_by_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert set(entries()) - {fold(name) for name in re.findall(r'found\(\s*"([^"]+)"', tests)} == set()


def test_there_are_at_least_60_items_and_12_scrolls():
    scrolls = sum(it.shelf == PAGES for it in entries().values())
    assert len(entries()) - scrolls >= 60
    assert scrolls >= 12


def test_every_entry_has_a_price_and_a_rumour_and_no_value():
    for name, it in entries().items():
        assert {"price", "rumour", "value"} & set(it.written) == {"price", "rumour"}, name


def test_no_text_repeats_the_charges_that_examine_shows():
    assert [name for name, it in entries().items() if "<its charges>" in str(it.written["text"])] == []


@pytest.mark.parametrize("seed", ["1", "2", "eel"])
def test_nothing_is_dealt_twice_in_the_first_15_dungeons(seed):
    dealt = [it.names for number in range(15) for it in share_of(seed, number)]
    assert len(set(dealt)) == len(dealt) == 15 * 4


def test_no_name_is_used_twice_or_is_the_ruleset_s():
    names = Counter()
    for shelf in treasury().values():
        for key, it in shelf.items():
            guise = [it["unidentified"]["name"]] if "unidentified" in it else []
            defined = [name for section in it.get("defines", {}).values() for name in section]
            names.update(map(fold, [*key.split(", "), *guise, *defined]))
    rules = load_ruleset().data
    names.update({fold(name) for section in ("items", "conditions", "spells") for name in rules[section]})
    assert [name for name, count in names.items() if count > 1] == []


def test_all_the_entries_build_together_with_no_warnings():
    draft = Draft("1", 1, theme_table("mine"), 0)
    hall = {"lit": True, "text": "A bare hall.", "items": [define(draft, it) for it in entries().values()]}
    whole = {"title": "All", "rooms": {"hall": hall}, "endings": {"when": "time > 1 day", "win": "Done."}}
    assert build_adventure(draft.data | whole, load_ruleset()).warnings == []


@pytest.mark.parametrize("name", entries())
def test_using_it_daily_in_an_empty_room_gains_nothing(name):
    game = found(name, hero={"str": 14, "gear": ["30 gp"]}, then=3)
    hero = game.run.hero

    def worth():
        return party_coins(game.run), hero.xp, sum(hero.scores), hero.max_hp

    before = worth()
    for verb in ("wear", "wield", "use", "use", "use"):
        game.do(f"{verb} {entries()[name].written.get('unidentified', {}).get('name', name)}")
        game.run.clock += DAY
    assert all(now <= then for now, then in zip(worth(), before, strict=True))


def test_a_refusal_costs_no_time_and_takes_back_the_charge():
    game = found("bottled quarrel", then=3)
    start = game.run.clock
    assert game.do("throw quarrel").status == "refused"
    assert game.run.clock == start
    assert "bottled quarrel" in game.state["party"][0]["items"]
