import pytest

from rushlight.content.values import parse_money
from rushlight.loading import load_ruleset

MOST_GOLD = parse_money("60 gp")  # 1d6 x 10


@pytest.mark.parametrize("name", ["gorgana", "nights", "gentle"])
def test_creation_could_have_made_every_ready_made_hero_and_recruit(name):
    rules = load_ruleset(name)
    for sheet in (*rules.file.heroes.values(), *rules.file.recruits):
        spent = sum(map(parse_money, sheet.coins))
        for lot in map(rules.lot, sheet.gear):
            item = rules.items[lot.kind]
            spent += item.price * lot.number.bounds[1] // item.stack
        assert spent <= MOST_GOLD, sheet.name
        least, most = rules.classes[sheet.class_].hit_die.bounds
        assert least <= sheet.hp - rules.bonuses[sheet.scores["con"]] <= most, sheet.name
        assert all(3 <= score <= 18 for score in sheet.scores.values()), sheet.name


def test_companions_changed_by_name_keep_their_voices_and_their_fellows():
    ours, theirs = load_ruleset("gorgana").file.recruits, load_ruleset("nights").file.recruits
    assert [it.voice for it in theirs] == [it.voice for it in ours]
    assert theirs[1].gear == ("mace", "leather armor")
