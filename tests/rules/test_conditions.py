"""How long a condition lasts: so many of the turns that it bears on, whenever in the round it was gained."""

import pytest

from tests.fights import BRUTE, DUMMY, caster, close, fight, member, play, rolls, scene
from tests.table import house_rules

QUICK, SLOW = 6, 1  # initiative: before the foes, or after them
STING = {"damage": {"dice": 0, "save": "dex"}}  # asks for a save, and does no harm


def for_2_rounds(condition, **step):
    return {"grant": {"condition": condition, "for": "2 rounds"}} | step


def duel(foe, initiative, *, companions=0, **keys):
    """A fight with one close foe, and the reply to its start. After initiative, every d20 shows 15."""
    on = {"sing": {"attitude": {"foe": "hostile"}}} | keys.pop("on", {})
    adventure = {"monsters": {"foe": foe}} | keys.pop("adventure", {})
    game = scene(close("foe"), on=on, adventure=adventure, companions=companions, **keys)
    return game, play(game, "sing", initiative, then=15)


def round_by_round(game, rule, *commands):
    """The total and target of each roll under a rule, while every d20 shows 15."""
    return [roll for command in commands for roll in rolls(play(game, command, then=15), rule)]


def striker(**attack):
    return BRUTE | {"attacks": {"name": "club", "damage": 1} | attack}


@pytest.mark.parametrize("initiative", [QUICK, SLOW])
def test_conditions_2_rounds_of_ac_meet_2_of_the_foes_turns_whether_gained_before_or_after_them(initiative):
    game, _ = duel(striker(), initiative, hero={"hp": 40}, on={"pray": for_2_rounds("shielded")})
    attacks = round_by_round(game, "attack", "pray. wait", "wait", "wait")
    assert [target for _, target in attacks] == [12, 12, 10]


@pytest.mark.parametrize("initiative", [QUICK, SLOW])
def test_conditions_2_rounds_of_saves_meet_2_of_the_foes_turns_whether_gained_before_or_after_them(initiative):
    game, _ = duel(striker(hit=STING), initiative, hero={"hp": 40}, on={"pray": for_2_rounds("invigorated")})
    saves = round_by_round(game, "save", "pray. wait", "wait", "wait")
    assert [total for total, _ in saves] == [16, 16, 15]


@pytest.mark.parametrize("initiative", [QUICK, SLOW])
def test_conditions_armor_that_a_foe_corrodes_for_2_rounds_is_worse_on_its_next_2_turns(initiative):
    once = [for_2_rounds("corroded", set="pitted") | {"if": "not pitted"}]
    game, start = duel(striker(hit=once), initiative, hero={"hp": 40})
    attacks = rolls(start, "attack") + round_by_round(game, "attack", *["wait"] * 4)
    assert [target for _, target in attacks[:4]] == [10, 9, 9, 10]


def warlock(condition):
    """A foe that casts one spell on itself, on its first turn."""
    ward = {"target": "self", "do": for_2_rounds(condition)}
    return DUMMY | {"hp": 400, "spells": "ward"}, {"spells": {"ward": ward}}


@pytest.mark.parametrize(("initiative", "targets"), [(SLOW, [12, 12, 10, 10]), (QUICK, [10, 12, 12, 10])])
def test_conditions_a_foes_2_rounds_of_ac_meet_2_of_the_heros_turns(initiative, targets):
    foe, spells = warlock("shielded")
    game, _ = duel(foe, initiative, adventure=spells)
    assert [target for _, target in round_by_round(game, "attack", *["attack"] * 4)] == targets


@pytest.mark.parametrize(("initiative", "totals"), [(SLOW, [17, 17, 16, 16]), (QUICK, [16, 17, 17, 16])])
def test_conditions_a_foes_2_rounds_of_saves_meet_2_of_the_heros_turns(initiative, totals):
    foe, spells = warlock("invigorated")  # it adds its 1 HD as well
    game, _ = duel(foe, initiative, adventure=spells, on={"pray": STING | {"who": "foes"}})
    assert [total for total, _ in round_by_round(game, "save", *["pray. wait"] * 4)] == totals


def test_conditions_a_foe_that_is_corroded_as_the_round_opens_is_so_for_that_turn_and_the_next():
    game, _ = duel(DUMMY, QUICK, on={"pray": for_2_rounds("corroded", who="foes")})
    attacks = round_by_round(game, "attack", "pray. attack", "attack", "attack")
    assert [target for _, target in attacks] == [9, 9, 10]


@pytest.mark.parametrize("initiative", [QUICK, SLOW])
def test_conditions_a_foes_2_rounds_of_fright_spoil_its_next_2_attacks(initiative):
    game, _ = duel(striker(), initiative, hero={"hp": 40}, on={"pray": for_2_rounds("frightened", who="foes")})
    attacks = round_by_round(game, "attack", "pray. wait", "wait", "wait")
    assert [total for total, _ in attacks] == [13, 13, 15]


@pytest.mark.parametrize("initiative", [QUICK, SLOW])
def test_conditions_2_rounds_of_fright_from_a_foe_spoil_the_heros_next_2_attacks(initiative):
    once = [for_2_rounds("frightened", set="scared") | {"if": "not scared"}]
    game, _ = duel(striker(hit=once) | {"ac": 11}, initiative, hero={"hp": 40}, rules=house_rules("intent"))
    commands = ["wait"] * (initiative == QUICK) + ["attack"] * 3
    attacks = round_by_round(game, "attack", *commands)
    assert [total for total, target in attacks if target == 11] == [13, 13, 15]


def test_conditions_outside_a_fight_the_round_of_gaining_one_does_not_count():
    game = scene(on={"pray": for_2_rounds("shielded")})
    armor = []
    for command in ("pray", "wait", "wait"):
        play(game, command)
        armor.append(member(game)["ac"])
    assert armor == [12, 12, 10]


def test_conditions_each_wears_off_at_its_own_time():
    longer = {"grant": {"condition": "warded", "for": "4 rounds"}}
    game = scene(on={"pray": {"do": [longer, for_2_rounds("shielded")]}})
    held = []
    for command in ("pray", "wait 2 rounds", "wait", "wait"):
        play(game, command)
        held.append(member(game)["conditions"])
    assert held == [["shielded", "warded"], ["warded"], ["warded"], []]


def test_conditions_a_weapons_edge_keeps_the_time_of_whoever_holds_it():
    edge = {"grant": {"condition": "vorpal", "for": "1 round"}, "who": "party"}
    game = fight(close("dummy"), companions=1, on={"pray": edge})
    dice = [len(rolls(play(game, command, then=15), "damage")) for command in ("pray. wait", "attack", "wait")]
    assert dice == [2, 2 + 1, 1]  # Bram's turn was yet to come, and the hero's had begun


def test_conditions_one_with_no_end_outlasts_one_that_wears_off():
    game = scene(hero=caster("vigil"), on={"pray": for_2_rounds("shielded")})
    play(game, "cast vigil", 20)
    play(game, "pray. wait 5 rounds")
    assert member(game)["conditions"] == ["warded", "focusing"]


@pytest.mark.parametrize(("commands", "told"), [("wait 1 minute", True), ("north", False)])
def test_conditions_a_monsters_wearing_off_is_told_only_in_its_room(commands, told):
    game = scene("dummy", on={"pray": for_2_rounds("held", who="dummy")})
    play(game, "pray")
    assert ("no longer held" in play(game, commands).text) == told
