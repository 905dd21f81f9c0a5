"""Each kind of mistake in a hero file or a ruleset gets one message, at the right place."""

import pytest

from rushlight.content.problems import ContentError
from rushlight.loading import load_hero, load_ruleset
from tests.content.marks import assert_only, write_marked

WREN = {
    "name": "Wren",
    "class": "thief",
    "culture": "sea",
    "race": "halfling",
    "scores": "{str: 10, dex: 16, wis: 12, int: 9, con: 11, cha: 8}",
    "hp": "7",
}
HERO_ERRORS = [
    ({"class": "‸theif"}, 'Did you mean "thief"?'),
    ({"culture": "‸see"}, 'Did you mean "sea"?'),
    ({"race": "‸hobbit"}, 'there is no race "hobbit"'),
    ({"name": "‸" + "W" * 61}, "limit of 60 characters"),
    ({"name": '‸""'}, "cannot be empty"),
    ({"level": "‸21"}, "level 20 is the last"),
    ({"hp": "‸8"}, "a level 1 thief with Con 11 has at most 7 HP"),
    ({"scores": "{str: ‸21, dex: 16, wis: 12, int: 9, con: 11, cha: 8}"}, "str must be at most 20"),
    ({"scores": "{str: 9, dex: 16, wis: 12, int: 9, con: 11, cha: 8, ‸luck: 9}"}, '"luck" is not allowed'),
    ({"scores": None, "‸scores": "{str: 10, dex: 16, wis: 12, con: 11}"}, "scores needs int, cha too"),
    ({"gear": "[dagger, ‸lnatern]"}, 'Did you mean "lantern"?'),
    ({"coins": "‸12"}, "does not say which coin"),
    ({"spells": "‸heal"}, "a thief cannot prepare the prayer heal"),
    ({"class": "cleric", "spells": "‸heel"}, 'Did you mean "heal"?'),
    ({"class": "cleric", "spells": "‸bless"}, "above the hero's level"),
    ({"class": "cleric", "‸spells": "[heal, heal]"}, "these take 2 slots, and a level 1 cleric has 1"),
    ({"‸gaer": "dagger"}, 'Did you mean "gear"?'),
    ({"‸name": "Wren", "name": None, "race": None}, '"race" is missing'),
]
RULES_ERRORS = [
    ("extends: ‸gorgona", 'Did you mean "gorgana"?'),
    ("extends: ‸house.yaml", "extends itself"),
    ("‸numbers: {extra_hp: 5}", 'Add "extends: gorgana"'),
    ("extends: gorgana\noff: ‸moral", 'Did you mean "morale"?'),
    ("extends: gorgana\nraces: {human: {move: ‸0}}", "move must be at least 5"),
    ("extends: gorgana\nnumbers: {‸extra_pH: 5}", 'Did you mean "extra_hp"?'),
    ("extends: gorgana\nnumbers: {extra_hp: ‸-5}", "at least 0"),
    ("extends: gorgana\nnumbers: {wandering_chance: ‸7 in 6}", "not a possible chance"),
    ("extends: gorgana\nnumbers: {dying_timer: ‸1d}", "not a dice expression"),
    ("extends: gorgana\nclasses: {thief: {hit_die: ‸d6 - 3}}", "at least 1 HP"),
    ("extends: gorgana\nclasses: {thief: {gear: ‸dager}}", 'Did you mean "dagger"?'),
    ("extends: gorgana\nclasses: {‸ranger: {hit_die: d8}}", '"save" is missing'),
    ("extends: gorgana\nmonsters: {imp: {like: ‸gobiln}}", 'Did you mean "goblin"?'),
    ("extends: gorgana\n‸targets: {easy: null}", "cannot do without these targets: easy"),
]


@pytest.mark.parametrize(("changes", "words"), HERO_ERRORS, ids=str)
def test_a_hero_error_says_where_and_what(tmp_path, changes, words):
    lines = [f"{key}: {value}\n" for key, value in (WREN | changes).items() if value]
    lines.sort(key=lambda line: not line.startswith("‸name"))
    place = write_marked(path := tmp_path / "wren.yaml", "".join(lines))
    with pytest.raises(ContentError) as caught:
        load_hero(path, load_ruleset())
    assert_only(caught.value.problems, place, "error", words)


@pytest.mark.parametrize(("text", "words"), RULES_ERRORS)
def test_a_ruleset_error_says_where_and_what(tmp_path, text, words):
    place = write_marked(path := tmp_path / "house.yaml", text)
    with pytest.raises(ContentError) as caught:
        load_ruleset(path)
    assert_only(caught.value.problems, place, "error", words)
    assert caught.value.problems[0].place.path == str(path)
