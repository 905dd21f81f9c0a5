import pytest

from rushlight.loading import load_ruleset
from tests.fights import DUMMY, caster, close, fight, foe, member, play, rolls, scene
from tests.table import house_rules

TOUGH = {"hp": 100}
UNWARNED = house_rules("intent")  # so that a blow or a spell comes on the first turn


@pytest.mark.parametrize(
    ("kind", "hd", "ac", "bonuses", "move"),
    [("goblin", 1, 11, [0], 25), ("orc", 2, 13, [2], 20), ("dragon", 10, 18, [7, 7, 7], 30)],
)
def test_monsters_have_their_printed_figures(kind, hd, ac, bonuses, move):
    no_breath = [1] * (kind == "dragon")
    game = fight(close(kind), hero=TOUGH, rules=UNWARNED)
    reply = play(game, "attack", 2, *no_breath, *[12, 6] * len(bonuses))
    assert rolls(reply, "attack") == [(2, ac), *((12 + bonus, 10) for bonus in bonuses)]
    assert member(game)["hp"] == 100 - 6 * len(bonuses)
    assert hd <= foe(game).max_hp <= 6 * hd
    assert f"at {200 - 2 * move} ft" in play(fight({"kind": kind, "distance": 200}, rules=UNWARNED), "wait").text


def lair(kind, **keys):
    return scene(north={"monsters": close(kind, attitude="hostile")}, **keys)


@pytest.mark.parametrize(
    ("kind", "guise", "target"), [("troll", "boulder", 12), ("grey ooze", "puddle", 12), ("gargoyle", "statue", 15)]
)
def test_monsters_a_disguise_holds_until_a_wis_check_sees_through_it(kind, guise, target):
    reply = play(lair(kind), "north", target - 1)
    assert (guise in reply.text, kind in reply.text, reply.rolls) == (True, False, [])
    assert f"{kind} attacks" in play(lair(kind), "north", target, 6).text


def test_monsters_an_unseen_troll_ambushes_with_two_blows_and_no_refusal_names_it():
    game = lair("troll")
    play(game, "north", 2)
    for command in ("talk to boulder", "steal from boulder", "x boulder", "fight", "odds", "bribe boulder"):
        assert not {"troll", "pocket"} & {*play(game, command).text.replace(".", "").split()}
    assert rolls(play(game, "wait 1 round", 6, 2, 2), "attack") == [(6, 10), (6, 10)]


def test_monsters_a_dragon_never_breathes_twice_running():
    game = fight(close("dragon"), hero=TOUGH, rules=UNWARNED)
    play(game, "wait", 2, 1, 14, 3, 4, 4)  # it chooses breath, one target, a save, 3d6
    assert member(game)["hp"] == 95
    assert len(rolls(play(game, "wait", 2, 2, 2), "attack")) == 3
    play(game, "wait", 2, 1, 13, 3, 4, 4)
    assert member(game)["hp"] == 84


@pytest.mark.parametrize(
    ("kind", "command", "modifier"),
    [
        *[("orc", "intimidate", -2), ("orc captain", "intimidate", -2), ("cultist", "lie to", 4)],
        *[("cultist", "bribe", -6), ("cultist", "intimidate", -10), ("bandit", "bribe", 6), ("ogre", "lie to", 4)],
        *[("lich", "persuade", 2), ("lich", "intimidate", -10)],
    ],
)
def test_monsters_some_are_easier_or_harder_to_sway(kind, command, modifier):
    game = fight(kind, hero=TOUGH | {"coins": "50 gp"})
    assert play(game, f"{command} {kind}", 20, then=2).rolls[0]["modifier"] == modifier


@pytest.mark.parametrize(("kind", "sneak", "flee"), [("zombie", 2, 4), ("iron sentinel", 4, 4)])
def test_monsters_the_slow_are_easy_to_pass_and_to_leave(kind, sneak, flee):
    assert play(lair(kind), "sneak north", 20, 1).rolls[0]["modifier"] == sneak
    assert play(fight(kind), "flee north", 20, 1).rolls[0]["modifier"] == flee


@pytest.mark.parametrize(
    ("kind", "type_", "damage"),
    [
        *[("skeleton", "point", 2), ("skeleton", "blunt", 10), ("skeleton", "poison", 0), ("wick moth", "fire", 10)],
        *[("giant spider", "fire", 10), ("grey ooze", "edge", 2), ("grey ooze", "acid", 0), ("wight", "cold", 0)],
        *[("gargoyle", "point", 2), ("wraith", "blunt", 2), ("wraith", "holy", 10), ("frost giant", "fire", 10)],
        *[("iron sentinel", "fire", 0), ("iron sentinel", "acid", 10), ("lich", "cold", 0)],
    ],
)
def test_monsters_resist_or_dread_kinds_of_harm(kind, type_, damage):
    harm = {"who": kind, "damage": {"dice": 5, "type": type_}}
    game = scene({"kind": kind, "hp": 40, "alert": "asleep"}, on={"sing": harm})
    assert f"takes {damage} damage" in play(game, "sing").text or not damage
    assert foe(game).hp == 40 - damage


@pytest.mark.parametrize(
    ("kind", "faces", "condition"),
    [
        ("giant spider", [1, 15, 1, 2], "poisoned"),
        ("giant spider", [2, 2], "held"),
        ("ghoul", [15, 1, 2], "frozen"),
        ("cave bear", [15, 1, 2, 2], "bleeding"),
        ("wight", [15, 15, 1, 2], "weakened"),
        ("wraith", [2, 1, 2], "frightened"),
        ("basilisk", [2, 2], "frozen"),
    ],
)
def test_monsters_leave_their_mark_on_a_failed_save(kind, faces, condition):
    game = fight(close(kind), hero=TOUGH, rules=UNWARNED)
    play(game, "wait", *faces)
    assert member(game)["conditions"] == [condition]


def test_monsters_a_ghouls_claws_cost_one_turn():
    game = fight(close("ghoul"), hero=TOUGH, rules=UNWARNED)
    play(game, "wait", 15, 1, 2)
    assert play(game, "attack").status == "refused"
    play(game, "wait", 2)
    assert play(game, "attack", 2, 2).status == "done"


def test_monsters_an_ooze_eats_armor():
    game = lair("grey ooze", hero=TOUGH, rules=UNWARNED)
    play(game, "north", 12, 1, 15, 1)
    assert member(game)["ac"] == 9


def test_monsters_a_wick_moth_puts_out_the_torch():
    game = scene(close("wick moth"), hero={"gear": ["torch", "flint and steel"]})
    play(game, "light torch")
    play(game, "attack moth", 6, 2, 15)
    assert game.state["light"] == 0


@pytest.mark.parametrize("kind", ["giant rat", "wolf"])
def test_monsters_a_pack_has_advantage_beside_a_fellow(kind):
    reply = play(fight({"kind": kind, "count": 2}), "wait", 2, 3, 4)
    assert [roll["natural"] for roll in reply.rolls] == [2, 4]


@pytest.mark.parametrize(("lit", "faces"), [(True, [19, 2]), (False, [1, 2])])
def test_monsters_a_creeper_fights_badly_in_the_light(lit, faces):
    """In the dark it is unseen, and takes the better die."""
    assert rolls(play(fight("pale creeper", lit=lit, rules=UNWARNED), "wait", *faces), "attack") == [(4, 10)]


@pytest.mark.parametrize(
    ("kind", "missile"), [("goblin archer", "arrow"), ("bandit", "sling"), ("ogre", "rock"), ("frost giant", "ice")]
)
def test_monsters_shoot_until_you_are_close(kind, missile):
    game = fight(kind, rules=UNWARNED)
    assert missile in play(game, "wait", 2).text
    assert missile not in play(game, "attack", 2, 2).text


def test_monsters_a_band_goes_for_its_leaders_victim():
    game = fight(
        close("goblin chief"), close("bandit", count=2), companions=1, quick=False, rules=house_rules("intent", "ranks")
    )
    reply = play(game, "wait", 2, 2, 2, 2, 2)  # the chief picks Bram, three miss him, and he misses
    assert [target for _, target in rolls(reply, "attack")][:3] == [12, 12, 12]


@pytest.mark.parametrize(("kind", "chases"), [("wolf", True), ("ghoul", True), ("basilisk", False)])
def test_monsters_pursuers_follow_into_the_next_room(kind, chases):
    game = fight(kind)
    play(game, "flee north", 2, 19, 2, then=6)
    assert (game.state["room"], game.state["in_combat"]) == ("yard", chases)


def test_monsters_a_goblin_with_no_way_out_but_past_you_surrenders():
    game = scene(north={"monsters": {"kind": "goblin", "hp": 6, "attitude": "hostile"}})
    play(game, "north", 6)
    assert "surrenders" in play(game, "attack", 15, 3, 2).text


def test_monsters_food_distracts_a_beast_and_words_do_not():
    game = fight("cave bear", hero={"gear": ["rations"]})
    assert "wasted" in play(game, "persuade bear").text
    play(game, "throw rations", then=10)
    assert not game.state["in_combat"]


@pytest.mark.parametrize(
    ("gear", "faces", "conditions"), [(["mace"], [2], ["poisoned"]), (["sling", "bullets"], [], [])]
)
def test_monsters_a_puffcap_bursts_on_those_close(gear, faces, conditions):
    game = fight({"kind": "puffcap", "hp": 1}, hero={"gear": gear})
    play(game, "attack", 15, 1, *faces)
    assert member(game)["conditions"] == conditions


def test_monsters_a_hedge_wizard_runs_out_of_spells():
    game = fight("hedge wizard", hero=TOUGH, rules=UNWARNED)
    for faces in ([6], [5], []):
        play(game, "wait", *faces)
    assert member(game)["hp"] == 100 - 6 - 5 - 2
    assert rolls(play(game, "wait", 2), "attack") == [(2, 10)]


def test_monsters_a_lich_opens_with_its_worst():
    game = fight("lich", hero=TOUGH, rules=UNWARNED)
    assert rolls(play(game, "wait", 1, 2, 6, 6), "save") == [(2, 16)]
    assert "freeze" in play(game, "wait", 1, 16).text
    play(game, "wait", 2, 1, 14, 4, 4)  # grave chill, halved
    assert member(game)["hp"] == 100 - 12 - 4


def test_monsters_a_hydra_heals_until_it_is_seared():
    game = fight(close("marsh hydra", hp=30), hero=caster("acid spray"))
    play(game, "attack", 15, 8, 2, 2, 2)
    assert foe(game).hp == 25
    play(game, "cast acid spray", 2, 2, 2)
    assert foe(game).hp == 23


def test_monsters_with_wings_reach_a_flyer():
    assert rolls(play(fight("wick moth", hero=caster("fly")), "cast fly", 2), "attack") == [(3, 10)]


def test_monsters_a_resistance_is_told_once():
    game = fight({"kind": "skeleton", "hp": 20}, hero={"gear": ["dagger"]})
    assert "takes only half damage from points" in play(game, "attack", 15, 4, 2).text
    assert "half" not in play(game, "attack", 15, 4, 2).text


def test_monsters_each_resistance_is_told_once_and_an_immunity_every_time():
    golem = {"monsters": {"golem": DUMMY | {"resists": ["fire", "cold"], "immune": "acid"}}}
    harms = {"fire": "sing", "cold": "pray", "acid": "dance"}
    on = {verb: {"who": "golem", "damage": {"dice": 2, "type": harm}} for harm, verb in harms.items()}
    game = scene("golem", adventure=golem, on=on)
    told = ["damage from" in play(game, harms[harm]).text for harm in ("fire", "cold", "fire", "acid", "acid")]
    assert (told, foe(game).hp) == ([True, True, False, True, True], 37)


def test_monsters_a_defeat_comes_when_the_last_of_the_group_falls():
    rats = {"monsters": {"rat": DUMMY | {"hp": 1, "on": {"defeat": {"say": "Silence."}}}}}
    game = fight(close("rat", count=2), adventure=rats)
    assert ["Silence." in play(game, "attack", 15, 1).text for _ in range(2)] == [False, True]


def test_monsters_an_effect_reaches_one_in_a_room_not_yet_seen():
    game = scene(north={"monsters": "dummy"}, on={"pray": {"dismiss": "dummy"}})
    assert "dummy" not in play(game, "pray. north").text


def test_monsters_the_first_of_a_placement_leads_and_carries():
    band = close("orc", count=3, hp=8, leader=True, carries="mirror")
    game = fight(band)
    assert "mirror" not in play(game, "attack third orc", 15, 8, then=2).text
    assert rolls(play(game, "attack second orc", 15, 4, 12, then=2), "morale") == [(12, 12)]
    assert "mirror" in play(game, "attack first orc", 15, 8, then=2).text


def test_monsters_and_loot_may_be_counted_in_dice_and_a_roll_of_none_skips_only_that():
    vat = {"vat": {"contains": "2d1 mirrors"}}
    game = scene({"kind": "dummy", "count": "2d1"}, items=["1d100 - 99 ropes", "3d1 torches"], features=vat)
    seen = play(game, "look. look in vat").text
    assert [it in seen for it in ("2 dummies", "3 torches", "2 mirrors", "rope")] == [True, True, True, False]


def test_monsters_a_groups_meeting_is_answered_once():
    kinds = {"monsters": {"imp": DUMMY | {"on": {"meet": {"say": "Hello."}}}}}
    game = scene(north={"monsters": {"kind": "imp", "count": 3, "attitude": "neutral"}}, adventure=kinds)
    assert play(game, "north").text.count("Hello.") == 1


@pytest.mark.parametrize("harm", ["fire", "acid"])
def test_monsters_fire_or_acid_stops_regeneration(harm):
    newt = {"monsters": {"newt": DUMMY | {"regenerates": 1}}}
    game = fight("newt", adventure=newt, on={"pray": {"who": "foes", "damage": {"dice": 5, "type": harm}}})
    play(game, "pray. wait")
    assert foe(game).hp == 35


def test_monsters_only_the_first_of_a_placement_leads():
    game = fight(close("orc", count=5, hp=8, leader=True))
    play(game, "attack first orc", 15, 8, then=2)
    assert rolls(play(game, "attack third orc", 15, 4, 15, then=2), "morale") == [(15, 15)]


def test_monsters_each_ask_a_question_of_their_own_and_say_what_it_is():
    kinds = [it for it in load_ruleset().monsters.values() if it.name != "commoner"]
    questions = {
        (*map(frozenset, (it.ploys, it.spells, it.tags, it.resists, it.weak)), bool(it.shoots), bool(it.regenerates))
        for it in kinds
    }
    assert len(questions) == len({str(it.lore) for it in kinds if it.lore}) == len(kinds)
