"""Making a hero, by dialogue and at random."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rushlight.content.values import ATTRIBUTES, parse_money
from rushlight.english.text import printable
from rushlight.heroes import new_hero
from rushlight.heroes.creation import Creation, random_hero
from rushlight.heroes.hero_files import keep_hero
from rushlight.loading import load_hero, load_ruleset
from rushlight.rules.slots import slots_for_gear

RULES = load_ruleset()
# Stone culture, raising Str and lowering Cha; a halfling, so Dex rises too.
PEOPLE = ("stone", "str", "cha", "halfling")
TO_THE_SHOP = (*PEOPLE, "warrior", "none")


class LoadedDice:
    def __init__(self, faces):
        self.faces, self.used = faces, 0

    def roll(self, sides):
        self.used += 1
        return min(sides, self.faces[self.used - 1])


@pytest.fixture
def create(monkeypatch):
    """Start a dialogue with loaded dice, and give it some answers."""
    stream = new_hero.Stream

    def start(*answers, rules=RULES, gold=3, hit_die=4, **scores):
        totals = [scores.get(attribute, 10) for attribute in ATTRIBUTES]
        faces = [(total + die) // 3 for total in totals for die in range(3)] + [gold, hit_die]
        monkeypatch.setattr(
            new_hero, "Stream", lambda seed, *why: LoadedDice(faces) if why == ("creation",) else stream(seed, *why)
        )
        return say(Creation(rules, "1"), *answers)

    return start


def say(creation, *answers):
    for answer in answers:
        creation.answer(answer)
    return creation


def house_rules(tmp_path, text):
    (tmp_path / "house.yaml").write_text(f"extends: gorgana\n{text}", encoding="utf-8")
    return load_ruleset(tmp_path / "house.yaml")


def test_attributes_are_3d6_in_order_with_the_dice_and_bonus_shown(create):
    question = create(str=7, dex=8, wis=11, int=15, con=18, cha=3).question
    for line in (
        "Str [2, 2, 3] =  7 (-1)",
        "Dex [2, 3, 3] =  8 (+0)",
        "Wis [3, 4, 4] = 11 (+1)",
        "Int [5, 5, 5] = 15 (+2)",
        "Con [6, 6, 6] = 18 (+3)",
        "Cha [1, 1, 1] =  3 (-1)",
    ):
        assert line in question


def test_attributes_stay_within_3_and_20(create, tmp_path):
    scores = create("stone", "str", "cha", "dwarf", "r", str=18, cha=3).sheet.scores
    assert (scores["str"], scores["cha"]) == (20, 3)
    giants = house_rules(tmp_path, "numbers: {attribute_dice: 3d6 + 10}")
    assert create("stone", "str", "cha", "dwarf", "r", rules=giants, str=18).sheet.scores["str"] == 20


@pytest.mark.parametrize(
    ("culture", "raises", "lowers"),
    [
        ("stone", ["str", "con"], ["dex", "cha"]),
        ("sea", ["dex", "cha"], ["con", "int"]),
        ("desert", ["wis", "con"], ["str", "dex"]),
        ("night", ["dex", "cha"], ["wis", "con"]),
        ("forest", ["dex", "int"], ["cha", "str"]),
        ("frost", ["con", "dex"], ["cha", "wis"]),
    ],
)
def test_culture_offers_its_own_scores_to_raise_and_lower(create, culture, raises, lowers):
    assert create(culture).choices == [*raises, "back", "random"]
    assert create(culture, "1").choices == [*lowers, "back", "random"]


def test_culture_raises_one_score_and_lowers_another(create):
    sheet = create("Al Hadar", "wisdom", "2", "gnome", "r").sheet
    assert sheet.culture == "desert"
    assert sheet.scores == {"str": 10, "dex": 9, "wis": 11, "int": 10, "con": 10, "cha": 11}


def test_culture_will_not_raise_a_score_that_is_not_its_own(create):
    question = create("stone", "int").question
    assert "Choose from: con, str." in question
    assert "raise by 1?" in question


def test_culture_suggests_the_raise_that_gains_a_bonus_and_the_lowering_that_costs_none(create):
    assert create("stone", str=16, con=14).question.endswith("[con]")
    assert create("stone", "con", str=16, dex=11, cha=13).question.endswith("[cha]")


@pytest.mark.parametrize(
    ("race", "move", "attribute", "score"),
    [
        ("human", 25, "int", 11),
        ("dwarf", 20, "str", 12),
        ("elf", 30, "wis", 11),
        ("halfling", 20, "dex", 11),
        ("gnome", 20, "cha", 10),
        ("orc", 25, "con", 11),
    ],
)
def test_race_adds_one_to_its_score_and_any_is_open_to_any_culture(create, race, move, attribute, score):
    creation = create("stone", "str", "cha")
    assert f"{race}: Moves {move} ft." in creation.question
    assert say(creation, race, "r").sheet.scores[attribute] == score


@pytest.mark.parametrize(
    ("hero_class", "hp"), [("warrior", 9), ("barbarian", 10), ("cleric", 8), ("thief", 8), ("magic user", 7)]
)
def test_class_hit_die_at_its_best_with_a_con_bonus_of_two(create, hero_class, hp):
    creation = create(*PEOPLE, hero_class, hit_die=8, con=15)
    assert f"You have {hp} HP" in creation.question
    assert say(creation, "r").sheet.hp == hp


@pytest.mark.parametrize(
    ("best", "suited"),
    [("str", {"warrior", "barbarian"}), ("dex", {"thief"}), ("wis", {"cleric"}), ("int", {"magic user"})],
)
def test_class_suggested_suits_the_best_score(create, best, suited):
    assert create("r", **{best: 16}).sheet.class_ in suited


def test_creation_gives_at_least_one_hp(create):
    assert create(*PEOPLE, "thief", "r", hit_die=1, con=5).sheet.hp == 1


def test_creation_shows_extra_hp_but_leaves_it_off_the_sheet(create):
    creation = create(*PEOPLE, "thief", rules=load_ruleset("gentle"))
    assert "You have 9 HP: d6 [4] = 4, +0 for Con, +5 by these rules. Without armor your AC is 11." in creation.question
    assert say(creation, "r").sheet.hp == 4


def test_creation_gold_is_a_d6_times_ten(create):
    sheet = create(*TO_THE_SHOP, "done", "Ida", gold=5).sheet
    assert (sheet.coins, sheet.gear, sheet.name) == (("50 gp",), (), "Ida")


@pytest.mark.parametrize("answer", ["5", "MAGIC USER", "magic-user", "m", " Wizard "])
def test_creation_takes_a_number_a_name_or_the_start_of_one(create, answer):
    assert create(*PEOPLE, answer, "r").sheet.class_ == "magic user"


@pytest.mark.parametrize(
    ("answer", "notice"),
    [("f", "Do you mean forest or frost?"), ("7", "from 1 to 6"), ("0", "from 1 to 6"), ("forrest", 'mean "forest"?')],
)
def test_creation_explains_a_bad_answer_and_asks_again(create, answer, notice):
    creation = create(answer)
    assert notice in creation.question
    assert "Which culture raised you?" in creation.question
    assert creation.sheet is None


def test_creation_back_undoes_choices_and_rolls_nothing_again():
    creation = Creation(RULES, "back")
    first, direct = creation.question, say(Creation(RULES, "back"), *PEOPLE, "thief", "r").sheet
    assert say(creation, "sea", "1", "1", "elf", "barbarian", *["back"] * 5).question == first
    assert "no choice to take back" in say(creation, "back").question
    assert say(creation, *PEOPLE, "warrior", "back", "thief", "r").sheet == direct


@pytest.mark.parametrize(
    ("answer", "tags"), [("none", ()), ("1 5", ("proud", "brave")), ("Loyal, griz and loyal", ("loyal", "grizzled"))]
)
def test_creation_tags_are_optional_and_come_from_culture_and_class(create, answer, tags):
    assert create(*PEOPLE, "warrior", answer, "r").sheet.tags == tags


def test_creation_says_when_a_spell_is_useless_and_does_not_suggest_it(create):
    creation = create(*PEOPLE, "mage", "none", int=10)
    assert "Int bonus. Useless with your scores." in creation.question
    assert "Acid spray will do nothing" in say(creation, "acid").question
    assert say(creation, "back", "r").sheet.spells == ("light", "veil")


def test_creation_fills_the_class_slots_and_a_spell_may_be_prepared_twice(create):
    assert create(*PEOPLE, "mage", "r", int=11).sheet.spells == ("acid spray", "light")
    assert create(*PEOPLE, "mage", "none", "1", "1", "r", int=11).sheet.spells == ("acid spray", "acid spray")
    assert create(*PEOPLE, "cleric", "r", wis=3).sheet.spells == ("heal",)
    assert create(*PEOPLE, "cleric", "none", "none", "r").sheet.spells == ()


@pytest.mark.parametrize(
    ("orders", "gear", "spent"),
    [
        (["buy 2 torches"], ("2 torches",), "1 gp"),
        (["buy rations"], ("3 rations",), "5 sp"),
        (["buy a ration"], ("1 ration",), "17 cp"),
        (["buy 1 ration", "buy two rations"], ("3 rations",), "5 sp"),
        (["buy 4 spikes"], ("4 iron spikes",), "4 sp"),
        (["flint and steel and 2 10 ft poles, and crowb"], ("flint and steel", "2 10 ft poles", "crowbar"), "2 gp"),
        (["buy 5 torches", "remove 2 torches"], ("3 torches",), "15 sp"),
        (["buy 5 torches, rope", "remove torch"], ("rope",), "1 gp"),
        (["buy rope", "buy mace", "back"], ("rope",), "1 gp"),
        (["list", "buy 13"], ("rope",), "1 gp"),
        (["buy dagger", "buy long sword"], ("long sword", "dagger"), "10 gp"),
    ],
)
def test_creation_shopping_charges_by_the_stack_and_part_stacks_round_up(create, orders, gear, spent):
    sheet = create(*TO_THE_SHOP, *orders, "done", "").sheet
    assert sheet.gear == gear
    assert parse_money(" ".join(sheet.coins)) == 3000 - parse_money(spent)


@pytest.mark.parametrize(
    ("order", "notice"),
    [
        ("buy rope and heavy armor", "would cost 130 gp, and you have 29 gp"),
        ("buy 12 torches", "You would need 1 more slot"),
        ("buy gem", "Nobody here sells gems"),
        ("buy 0 torches", "from 1 up"),
        ("buy sword", "short sword, long sword or great sword?"),
        ("remove rope", "You have bought no ropes"),
        ("buy", "Say what to buy"),
    ],
)
def test_creation_shopping_refuses_with_a_reason_and_buys_nothing(create, order, notice):
    creation = create(*TO_THE_SHOP, order)
    assert notice in creation.question
    assert say(creation, "done", "").sheet.gear == ()


def test_creation_shopping_counts_the_backpacks_free_slots(create):
    creation = create(*TO_THE_SHOP, "buy backpack and 13 torches")
    assert "21 gp 5 sp left, and 11 of 11 slots used" in creation.question
    assert "You would need 2 more slots without the backpack" in say(creation, "remove backpack").question


def test_creation_suggests_the_class_gear_as_far_as_the_gold_goes(create):
    # The kit, spear and armor leave 4 gp 5 sp, which buys neither the shield nor the sword.
    sheet = create(*TO_THE_SHOP, "", "", "", gold=2).sheet
    assert (sheet.gear, sheet.coins) == (("spear", "light armor", "crawling kit"), ("4 gp", "5 sp"))


@pytest.mark.parametrize("name", ["x" * 61, "Al\x1b[2J", "..."])
def test_creation_refuses_a_name_that_cannot_go_on_a_sheet(create, name):
    creation = create(*TO_THE_SHOP, "done", name)
    assert creation.sheet is None
    assert say(creation, "Zoë  O'Dell").sheet.name == "Zoë O'Dell"


def test_creation_by_enter_by_one_key_and_at_random_agree():
    by_enter = Creation(RULES, "7")
    while not by_enter.sheet:
        by_enter.answer("")
    assert by_enter.sheet == say(Creation(RULES, "7"), "R").sheet == random_hero(RULES, "7")


@pytest.mark.parametrize("ruleset", ["gorgana", "nights", "gentle"])
def test_creation_at_random_makes_legal_heroes_of_every_class(ruleset, tmp_path):
    rules, classes = load_ruleset(ruleset), Counter()
    for seed in range(40):
        sheet = random_hero(rules, str(seed))
        classes[sheet.class_] += 1
        assert load_hero(keep_hero(sheet, tmp_path), rules)[0] == sheet
        lots = [(lot.kind, lot.number.constant) for lot in map(rules.lot, sheet.gear)]
        assert ("crawling kit", 1) in lots
        assert slots_for_gear(rules, lots, 0) <= max(10, sheet.scores["str"])
    assert classes.keys() == rules.classes.keys()


def test_ten_gold_under_nights_buys_light_and_oil_to_throw_and_says_why():
    creation = say(Creation(load_ruleset("nights"), "0"), "", "", "", "", "warrior", "")
    assert "You start with 10 gp" in creation.question
    assert "That has no weapon" in creation.question
    gear = say(creation, "r").sheet.gear
    assert gear[0] == "crawling kit"
    assert "oil flask" in gear[1]


def test_thirty_gold_under_nights_buys_cloth_armor_and_not_a_second_d6_weapon():
    sheet = random_hero(load_ruleset("nights"), "11", "warrior")
    assert (sheet.gear, sheet.coins) == (("spear", "cloth armor", "crawling kit"), ("5 gp",))  # 30 - 10 - 10 - 5


def test_class_of_a_house_rule_needs_only_a_hit_die_and_a_save(tmp_path):
    rules = house_rules(
        tmp_path, "classes: {witch: {hit_die: d4, save: 16, casts: spell, first_slots: 1, most_slots: 4}}"
    )
    sheet = random_hero(rules, "1", "Witch")
    assert (sheet.class_, len(sheet.spells)) == ("witch", 1)
    assert "crawling kit" in sheet.gear
    with pytest.raises(ValueError, match='Did you mean "witch"'):
        random_hero(rules, "1", "wich")


WORDS = st.sampled_from(["", "", "", "1", "2", "back", "none", "buy 3", "remove 1", "remove all", "-", ",", "²", "٣"])


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(0, 14), st.lists(WORDS | st.text(max_size=8), max_size=10))
def test_creation_survives_any_answers(taken, answers):
    creation = say(Creation(RULES, "any"), *[""] * taken)
    for answer in answers:
        question = say(creation, answer).question
        assert question == printable(question)
    assert say(creation, "random").sheet.hp >= 1


def test_an_answer_may_have_an_article_and_the_suggestion_may_be_bought(create):
    plain = create(*PEOPLE, "thief", "none", "suggested", "done", "Wren", "")
    assert create(*PEOPLE, "a thief", "none", "buy suggested", "done", "Wren", "").sheet == plain.sheet
    assert plain.sheet.gear
