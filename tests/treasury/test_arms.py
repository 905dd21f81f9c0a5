"""The treasury's weapons, armor and shields."""

from rushlight.rules import conditions, hands
from rushlight.rules.positions import distance
from rushlight.rules.stances import stance
from tests.table import load
from tests.treasury.finding import found

UNARMED = {"gear": []}
STOUT = {"gear": [], "hp": 40}
ORC = {"kind": "orc", "hp": 60}  # AC 13, and a mace at +2 for d6
ZOMBIE = {"kind": "zombie", "hp": 60}  # AC 8, and never runs
GATE = {"north": {"to": "yard", "door": "gate", "open": True}}


def play(game, *commands):
    """The text of all the replies."""
    return "\n".join(game.do(command).text for command in commands)


def carried(game, kind):
    return next(item for item in game.run.hero.contents if item.kind == kind)


def sleep_on_it(game):
    game.run.clock += 24 * 60 * 10


def test_the_widow_s_sword_trades_its_bearer_s_hp_for_damage():
    game = found("widow's sword", monsters=[ORC], hero=UNARMED, then=6)
    assert "in your hand" in game.do("kiss sword").text
    play(game, "wield sword", "kiss sword")
    assert game.run.hero.hp == 9
    load(game, 6, 15, 3, 4, then=6)  # initiative, hit, d8, and the d8 more
    game.do("attack orc")
    assert game.run.room.monsters[0].hp == 60 - 3 - 4


def test_the_widow_s_sword_leaves_the_last_hp():
    game = found("widow's sword", hero={"gear": [], "hp": 3}, then=15)
    play(game, "wield sword", "kiss sword", "wait 10 rounds")
    assert game.run.hero.hp == 1


def test_the_sellsword_fights_well_for_10_gp_and_is_not_paid_twice():
    game = found("sellsword", monsters=[ORC], hero={"gear": ["pouch", "25 gp"]}, then=6)
    play(game, "wield sellsword", "put 10 gp in sellsword", "pay sellsword")
    assert carried(game, "gp").count == 15
    load(game, 6, 10, 2, 5, then=6)  # initiative, 10 - 1 + 4 against AC 13, d6, and the d6 more
    game.do("attack orc")
    assert game.run.room.monsters[0].hp == 60 - 2 - 5


def test_the_sellsword_gives_no_credit_and_can_be_handed_over_for_nothing():
    game = found("sellsword", hero={"gear": ["pouch", "9 gp"]}, companions=1, then=15)
    assert "no credit" in play(game, "wield sellsword", "pay sellsword")
    assert carried(game, "gp").count == 9
    game.do("give sellsword to Bram")
    assert "sellsword" in [item.kind for item in game.run.members[1].contents]


def test_the_morning_star_rises_on_the_first_hit_of_each_day():
    game = found("morning star", monsters=[ZOMBIE], hero=STOUT, then=6)
    game.do("wield mace")
    zombie = game.run.room.monsters[0]
    load(game, 6, 15, 2, 3, 4, 5, then=6)  # initiative, hit, d4, and the sunrise's 3d6
    game.do("attack zombie")
    assert zombie.hp == 60 - 2 - 12
    assert game.run.hero.glow_until > game.run.clock
    assert not carried(game, "morning star").is_unidentified
    load(game, then=15)
    game.do("attack zombie")
    assert zombie.hp == 46 - 4
    sleep_on_it(game)
    assert "pink" in game.do("rub star").text


def test_the_ballad_axe_demoralizes_the_other_foes_when_it_kills():
    game = found("ballad axe", monsters=[{"kind": "goblin", "hp": 2, "count": 3}], hero=UNARMED, then=15)
    game.do("wield axe")
    load(game, 6, 15, 5, 2, 2, then=15)  # initiative, hit, damage, and two saves
    assert "roof of a barn" in game.do("attack goblin").text
    assert ["demoralized" in it.conditions for it in game.run.room.monsters if not it.dead] == [True, True]


def test_the_ballad_axe_hums_and_will_not_be_put_down():
    game = found("ballad axe", hero=UNARMED, then=15)
    play(game, "wield axe", "drop axe")
    assert carried(game, "ballad axe").use == "held"
    assert stance(game.run.hero, "dex", "stealth").modifier == -4


def test_the_bailiff_s_maul_tells_who_is_next_door_and_wakes_who_is_here():
    sleeper = {"kind": "goblin", "alert": "asleep"}
    game = found("bailiff's maul", monsters=[sleeper], north={"monsters": "orc"}, hero=UNARMED, then=15)
    assert "an orc beyond the way north" in play(game, "wield maul", "knock with maul")
    assert game.run.room.monsters[0].alert == "alert"
    maul = carried(game, "bailiff's maul")
    assert maul.counters["charges"] == 7 - 1
    maul.counters = {"charges": 0}
    assert "last warrant" in game.do("use maul").text


def test_the_barber_s_lancet_bleeds_everyone_to_cure_anyone():
    game = found("barber's lancet", companions=1, then=15)
    hero, friend = game.run.members
    assert "disappointed" in play(game, "use striped knife", "use lancet")
    assert hero.hp == 10
    conditions.grant(friend, "poisoned", 100)
    game.do("use lancet")
    assert not friend.conditions
    assert (hero.hp, friend.hp) == (8, friend.max_hp - 2)


def test_the_beanpole_takes_twenty_minutes_to_give_ten_of_easy_climbing():
    cliff = {"up": {"to": "yard", "climb": 18}}
    game = found("beanpole spear", exits=cliff, hero=UNARMED, then=10)
    game.do("wield beanpole")
    began = game.run.clock
    game.do("water beanpole")
    assert (game.run.clock - began) // 10 == 20
    game.do("up")  # 10 + 8
    assert game.state["room"] == "yard"
    game.do("wait 10 minutes")
    assert not game.run.hero.conditions


def test_the_nursemaid_s_sling_puts_one_foe_to_sleep_for_a_charge():
    game = found("nursemaid's sling", monsters=[ORC], hero={"gear": ["bullets"]}, then=15)
    play(game, "wield sling", "rock sling", "rock sling", "shoot orc")
    assert game.run.room.monsters[0].alert == "asleep"
    assert carried(game, "nursemaid's sling").counters["charges"] == 6 - 1
    game.do("shoot orc")
    assert game.run.room.monsters[0].alert == "alert"


def test_the_snuffer_s_bow_sends_the_party_s_flame_after_the_arrow():
    archer = {"gear": ["arrows", "torch", "flint and steel"], "hp": 40}
    game = found("snuffer's bow", monsters=[ZOMBIE], hero=archer, companions=1, then=15)
    zombie = game.run.room.monsters[0]
    play(game, "light torch", "wield bow", "Bram, hold back")
    assert game.run.flames
    game.do("shoot zombie")
    assert "burning" in zombie.conditions
    assert not game.run.flames


def test_the_mule_crossbow_kicks_its_bearer_away_from_the_foe():
    game = found("mule crossbow", monsters=[ZOMBIE], hero={"gear": ["bolts"]}, then=15)
    assert "20 ft farther off" in play(game, "wield crossbow", "shoot zombie")
    hero, zombie = game.run.hero, game.run.room.monsters[0]
    assert (hero.hp, zombie.hp) == (9, 60 - 12)
    assert distance(hero, zombie) == 30 + 20 - 2 * 10  # near, the kick, and the two moves of a rush


def test_the_pawnbroker_s_hauberk_lends_hp_and_collects_with_interest():
    game = found("pawnbroker's hauberk", monsters=[{"kind": "orc", "hp": 2}], hero=STOUT, then=15)
    hero = game.run.hero
    assert "in a fight" in play(game, "wear hauberk", "ring hauberk")
    load(game, 6, 2, 15, 6, then=15)  # initiative, a miss, and the orc hits for 6
    game.do("attack orc")
    assert hero.hp == 34
    game.do("shake hauberk")
    assert hero.hp == 40
    game.run.room.monsters[0].hp = 1
    play(game, "attack orc", "wait", "wait")
    assert hero.hp == 40 - 6 - 2
    assert not hero.conditions


def test_the_woodlouse_plate_rolls_up_once_a_day():
    game = found("woodlouse plate", monsters=[ORC], hero=STOUT, then=6)
    hero = game.run.hero
    play(game, "wear plate", "attack orc", "fold plate")
    assert hands.ac(hero) == 14 + 10
    assert hero.is_("immobile")
    load(game, 19, 6, then=6)  # 19 + 2 misses
    game.do("wait")
    assert hero.hp == 40
    play(game, "wait", "wait", "wait", "fold plate")
    assert hands.ac(hero) == 14


def test_the_cork_cuirass_floats_softens_blows_and_burns():
    features = {
        "beam": {"on": {"touch": {"damage": {"dice": 4, "type": "blunt"}}}},
        "stove": {"on": {"touch": {"damage": {"dice": 4, "type": "fire"}}}},
    }
    game = found("cork cuirass", features=features, exits={"north": {"to": "yard", "swim": 18}}, hero=STOUT, then=8)
    play(game, "wear cuirass", "touch beam")
    assert game.run.hero.hp == 40 - 2
    game.do("touch stove")
    assert game.run.hero.hp == 38 - 8
    game.do("north")  # 8 + 10
    assert game.state["room"] == "yard"


def test_the_flatterer_s_breastplate_helps_the_tongue_and_hinders_the_eyes():
    game = found("flatterer's breastplate", monsters=[ORC], then=10)
    game.do("listen to breastplate")
    assert not carried(game, "flatterer's breastplate").is_unidentified
    play(game, "wear breastplate", "remove breastplate")
    assert hands.ac(game.run.hero) == 13
    assert "10-4 = 6" in game.do("search").text
    assert "10+4 = 14" in game.do("lie to orc").text


def test_the_coward_s_shield_bolts_for_the_entrance_at_half_hp_once_a_day():
    orc = ORC | {"attitude": "neutral"}
    game = found("coward's shield", north={"monsters": orc}, hero={"gear": [], "hp": 12}, then=15)
    play(game, "wield shield", "drop shield", "north")
    assert hands.ac(game.run.hero) == 13
    game.do("attack orc")  # it hits back for 6
    assert (game.state["room"], game.state["in_combat"]) == ("hall", False)
    assert not carried(game, "coward's shield").is_unidentified
    game.run.hero.hp = 12
    play(game, "north", "attack orc")
    assert game.run.hero.hp <= 6
    assert game.state["room"] == "yard"


def test_the_herald_s_buckler_stays_both_sides_hands_and_the_fight_goes_on():
    game = found("herald's buckler", monsters=[ORC], hero=STOUT, then=6)
    assert "no fight" in play(game, "wield buckler", "wave buckler")
    play(game, "attack orc", "wave buckler")
    load(game, then=17).do("attack orc")  # 17 - 10 misses AC 13, and 17 + 2 - 10 misses AC 11
    assert (game.run.room.monsters[0].hp, game.run.hero.hp, game.state["in_combat"]) == (60, 40, True)
    assert "one truce today" in play(game, "wave buckler")


def test_the_ballad_axe_can_kill_the_last_foe():
    game = found("ballad axe", monsters=[{"kind": "goblin", "hp": 2}], hero=UNARMED, then=15)
    assert "nobody here" not in play(game, "wield axe", "attack goblin")
    assert not game.state["in_combat"]
    assert "demoralized" not in game.run.hero.conditions


def test_the_porter_s_pavise_spikes_the_doors_and_wakes_the_room():
    sleeper = {"kind": "goblin", "alert": "asleep"}
    game = found("porter's pavise", exits=GATE, monsters=[sleeper], hero=UNARMED, then=15)
    latch = game.run.room.doorways["north"].latch
    game.do("slam pavise")
    assert not latch.spiked
    play(game, "wield pavise", "slam pavise")
    assert (latch.state, latch.spiked) == ("shut", True)
    assert game.run.room.monsters[0].alert == "alert"
