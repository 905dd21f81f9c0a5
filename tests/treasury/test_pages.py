"""The spells and prayers that can be found, read once, or learnt."""

from rushlight.rules import conditions, dying
from tests.table import load
from tests.treasury.finding import found

GEAR = ["mace", "torch", "flint and steel", "ration", "ration"]
MAGE = {"class_": "magic user", "level": 3, "hp": 12, "gear": GEAR}
CLERIC = MAGE | {"class_": "cleric"}
GATE = {"north": {"to": "yard", "door": "gate", "pick": "extreme"}}
GOBLIN = {"kind": "goblin", "hp": 40, "attitude": "hostile"}


def den_of(*monsters):
    """Two rooms north of the hall, which is too far off to disturb a rest."""
    return {"rooms": {"den": {"lit": True, "distance": "close", "exits": {"south": "yard"}, "monsters": [*monsters]}}}


def make_ready(game, spell):
    """Learn it, prepare it and sleep on it. From then on every die shows 4."""
    load(game, then=4)
    assert "by heart" in game.do(f"learn {spell}").text
    game.do(f"prepare {spell}")
    game.do("rest")
    assert spell in game.run.hero.spells


def walk_into_a_fight(game):
    game.do("north")
    game.do("north")
    assert game.state["in_combat"]
    return game.run.room.monsters


def test_housebreak_opens_what_could_be_picked_and_is_spent():
    game = found("scroll of housebreak", hero=MAGE, exits=GATE)
    make_ready(game, "housebreak")
    game.do("cast housebreak on gate")
    game.do("north")
    assert game.state["room"] == "yard"
    assert "housebreak" not in game.run.hero.spells


def test_housebreak_does_nothing_to_a_barred_door():
    game = found("scroll of housebreak", hero=MAGE, exits={"north": {"to": "yard", "door": "gate", "barred": True}})
    make_ready(game, "housebreak")
    game.do("cast housebreak on gate")
    game.do("north")
    assert game.state["room"] == "hall"


def test_lockjaw_holds_the_door_and_the_caster_s_tongue():
    exits = {"north": {"to": "yard", "door": "gate", "open": True}}
    game = found("scroll of lockjaw", hero=MAGE, exits=exits)
    make_ready(game, "lockjaw")
    game.do("cast lockjaw")
    assert game.run.room.doorways["north"].is_sealed
    assert "tight jawed" in game.run.hero.conditions
    carried = game.state["party"][0]["items"]
    game.do("north")
    assert game.state["party"][0]["items"] == carried  # there was no spike to keep


def test_mothsight_trades_the_torch_for_half_an_hour_of_seeing_in_the_dark():
    game = found("scroll of mothsight", hero=MAGE, north={"lit": False})
    make_ready(game, "mothsight")
    game.do("light torch")
    assert "torch goes out" in game.do("cast mothsight").text
    assert "A bare yard" in game.do("north").text
    game.do("wait 30 minutes")
    assert "A bare yard" not in game.do("look").text


def test_avarice_finds_a_hiding_place_and_lowers_the_caster_s_guard():
    game = found("scroll of avarice", hero=MAGE, features={"cot": {"hides": {"dc": "extreme", "items": "5 gp"}}})
    make_ready(game, "avarice")
    assert "hidden at the cot" in game.do("cast avarice").text
    assert game.state["party"][0]["ac"] == 10 - 2
    assert "5 gold pieces" in game.do("search cot").text


def test_levity_makes_a_climb_easy_and_a_blow_light():
    exits = {"north": {"to": "yard", "climb": "easy"}}
    game = found("scroll of levity", hero=MAGE, exits=exits, adventure=den_of(GOBLIN))
    make_ready(game, "levity")
    game.do("cast levity")
    [goblin] = walk_into_a_fight(game)  # the climb is 4 + 6 against 9
    load(game, 15, 5, then=4).do("attack goblin")
    assert goblin.hp == 40 - (5 - 2)


def test_tedium_puts_those_next_door_to_sleep_unless_they_save():
    game = found("scroll of tedium", hero=MAGE, adventure=den_of(GOBLIN | {"count": 2}))
    make_ready(game, "tedium")
    game.do("north")
    load(game, 8, 9, then=4).do("cast tedium north")  # a goblin adds 1, against Int 10
    assert [it.alert for it in game.run.place("den").monsters] == ["asleep", "alert"]


def test_tedium_only_makes_foes_yawn_in_a_fight():
    game = found("scroll of tedium", hero=MAGE, adventure=den_of(GOBLIN))
    make_ready(game, "tedium")
    [goblin] = walk_into_a_fight(game)
    game.do("cast tedium")
    assert goblin.alert == "alert"
    assert "bored stiff" in goblin.conditions


def test_brittleness_doubles_a_mace_and_halves_a_dagger():
    game = found("scroll of brittleness", hero=MAGE | {"gear": [*GEAR, "dagger"]}, adventure=den_of(GOBLIN))
    make_ready(game, "brittleness")
    [goblin] = walk_into_a_fight(game)
    game.do("cast brittleness")
    load(game, 15, 3, then=4).do("attack goblin with mace")
    assert goblin.hp == 40 - 6
    load(game, 15, 4, then=4).do("attack goblin with dagger")
    assert goblin.hp == 40 - 6 - 2


def test_overdraft_hurts_the_foe_and_the_caster():
    game = found("scroll of overdraft", hero=MAGE, adventure=den_of(GOBLIN))
    make_ready(game, "overdraft")
    [goblin] = walk_into_a_fight(game)
    load(game, 6, 5, 4, 3, then=4).do("cast overdraft")
    assert (goblin.hp, game.run.hero.hp) == (40 - 15, 12 - 3)


def test_overdraft_lends_nothing_to_a_caster_whom_it_could_fell():
    game = found("scroll of overdraft", hero=MAGE | {"hp": 4}, adventure=den_of(GOBLIN))
    make_ready(game, "overdraft")
    [goblin] = walk_into_a_fight(game)
    load(game, 6, then=4).do("cast overdraft")
    assert (goblin.hp, game.run.hero.hp) == (40 - 6, 4)


def test_trepidation_finds_the_pit_next_door_and_slows_the_caster():
    game = found("scroll of trepidation", hero=CLERIC, north={"trap": {"name": "pit", "find": "extreme", "damage": 6}})
    make_ready(game, "trepidation")
    game.do("pray for trepidation")
    game.do("north")
    assert (game.state["room"], game.run.hero.hp) == ("yard", 12)
    assert game.run.hero.is_("slowed")


def test_goodwill_tells_who_is_next_door_and_makes_a_poor_liar():
    game = found("scroll of goodwill", hero=CLERIC, adventure=den_of(GOBLIN | {"attitude": "suspicious"}))
    make_ready(game, "goodwill")
    game.do("north")
    assert "a goblin" in game.do("cast goodwill").text
    game.do("north")
    assert "10-4 = 6" in load(game, 10, 5, then=4).do("lie to goblin").text


def test_dispensation_finds_the_secret_way_out():
    game = found("scroll of dispensation", hero=CLERIC, exits={"north": {"to": "yard", "secret": "extreme"}})
    make_ready(game, "dispensation")
    game.do("cast dispensation")
    game.do("north")
    assert game.state["room"] == "yard"


def test_dispensation_helps_the_party_to_flee():
    game = found("scroll of dispensation", hero=CLERIC, adventure=den_of(GOBLIN))
    make_ready(game, "dispensation")
    walk_into_a_fight(game)
    game.do("cast dispensation")
    assert "flee 4+4 = 8" in game.do("flee").text


def test_small_mercies_heal_everyone_a_little_and_stop_the_bleeding():
    game = found("scroll of small mercies", hero=CLERIC, companions=1)
    make_ready(game, "small mercies")
    assert game.do("cast small mercies").status == "refused"  # nobody is hurt
    hero, bram = game.run.members
    dying.hurt(hero, 5, "a test")
    dying.hurt(bram, bram.hp + 3, "a test")
    game.do("cast small mercies")
    assert (hero.hp, bram.hp, bram.dying) == (12 - 5 + 2, -3 + 2, False)


def test_washday_cures_the_party_and_puts_out_the_torch():
    game = found("scroll of washday", hero=CLERIC, companions=1)
    make_ready(game, "washday")
    game.do("light torch")
    for member, ill in zip(game.run.members, ("poisoned", "weakened"), strict=True):
        conditions.grant(member, ill, 100)
    assert "torch goes out" in game.do("cast washday").text
    assert not any(member.conditions for member in game.run.members)


def test_longsuffering_guards_a_friend_at_the_caster_s_expense():
    game = found("scroll of longsuffering", companions=1, then=4)
    mine, theirs = (it["ac"] for it in game.state["party"])
    game.do("cast longsuffering")
    assert [it["ac"] for it in game.state["party"]] == [mine - 2, theirs + 4]


def test_longsuffering_is_not_spent_by_one_who_is_alone():
    game = found("scroll of longsuffering", then=4)
    assert game.do("cast longsuffering").status == "refused"
    assert "scroll of longsuffering" in game.state["party"][0]["items"]


def test_meekness_ends_a_fight_and_leaves_the_party_meek():
    game = found("scroll of meekness", hero=CLERIC, adventure=den_of(GOBLIN))
    make_ready(game, "meekness")
    [goblin] = walk_into_a_fight(game)
    game.do("cast meekness")  # it saves with 4 + 1, against Wis 10
    assert (goblin.attitude, game.state["in_combat"]) == ("neutral", False)
    assert "meek as milk" in game.run.hero.conditions


def test_meekness_is_lost_on_the_undead_but_not_on_the_party():
    game = found("scroll of meekness", hero=CLERIC, adventure=den_of(GOBLIN | {"kind": "skeleton"}))
    make_ready(game, "meekness")
    walk_into_a_fight(game)
    game.do("cast meekness")
    assert game.state["in_combat"]
    assert "meek as milk" in game.run.hero.conditions


def test_prodigality_takes_the_party_out_of_a_fight_and_its_gold_from_it():
    game = found("scroll of prodigality", hero=CLERIC | {"coins": "30 gp 4 sp"}, adventure=den_of(GOBLIN))
    make_ready(game, "prodigality")
    walk_into_a_fight(game)
    game.do("cast prodigality")
    assert (game.state["room"], game.state["in_combat"]) == ("hall", False)
    assert "Coins: 4 sp" in game.do("inventory").text


def test_one_who_casts_nothing_can_read_a_scroll_once():
    game = found("scroll of housebreak", exits=GATE, then=4)
    game.do("cast housebreak on gate")
    game.do("north")
    assert game.state["room"] == "yard"
    assert "scroll of housebreak" not in game.state["party"][0]["items"]
    assert game.do("cast housebreak").status == "refused"


def test_a_companion_learns_what_the_hero_cannot():
    game = found("scroll of goodwill", hero={"gear": [*GEAR, "ration"]}, companions=2, then=4)
    game.do("learn goodwill")
    [cleric] = [it for it in game.run.members if "goodwill" in it.learnt]
    assert cleric.class_name == "cleric"
    game.do(f"{cleric.name}, prepare goodwill")
    game.do("rest")
    game.do(f"{cleric.name}, cast goodwill")
    assert "neighbourly" in game.run.hero.conditions


def test_a_prayer_is_not_learnt_without_a_cleric_and_the_scroll_is_kept():
    game = found("scroll of goodwill", hero=MAGE)
    assert game.do("learn goodwill").status == "refused"
    assert not game.run.hero.learnt
    assert "scroll of goodwill" in game.state["party"][0]["items"]


def test_a_spell_above_the_caster_s_level_is_learnt_but_not_prepared():
    game = found("scroll of overdraft", hero=MAGE | {"level": 1}, then=4)
    assert "from level 3" in game.do("learn overdraft").text
    assert "overdraft" in game.run.hero.learnt
    assert game.do("prepare overdraft").status == "refused"
    assert "overdraft" not in game.run.hero.book
