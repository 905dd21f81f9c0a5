"""The treasury's draughts, foods, powders and bottled oddities."""

from rushlight.rules import dying, items
from rushlight.world.facts import party_coins
from tests.table import load
from tests.treasury.finding import found

ORCS = [{"kind": "orc", "hp": 40, "count": 2}]
CURSED_RING = {"items": {"ring": {"properties": "worn", "cursed": True}}}


def carried(game):
    return game.state["party"][0]["items"]


def gold(game):
    return party_coins(game.run) // 100


def curio(game, name):
    return next(item for item in game.run.hero.contents if item.kind == name)


def light_a_torch(game):
    items.create(game.run.hero, "torch", 1, game.run.site)
    items.create(game.run.hero, "flint and steel", 1, game.run.site)
    game.do("light torch")
    assert curio(game, "torch").burns_until


def lever(damage):
    return {"lever": {"on": {"pull": {"damage": damage}}}}


def test_the_cordial_heals_everything_for_a_point_of_max_hp_and_is_not_wasted_on_the_well():
    game = found("tallyman's cordial")
    hero = game.run.hero
    game.do("drink cordial")
    assert (hero.max_hp, curio(game, "tallyman's cordial").counters["charges"]) == (10, 3)
    for left in (9, 8, 7):
        hero.hp = 1
        game.do("drink cordial")
        assert (hero.hp, hero.max_hp) == (left, left)
    assert "tallyman's cordial" not in carried(game)


def test_the_cordial_charges_the_dying_friend_who_is_given_it():
    game = found("tallyman's cordial", companions=1, then=4)
    friend = game.run.members[1]
    most = friend.max_hp
    dying.hurt(friend, friend.hp + 2, "a test")
    game.do(f"use cordial on {friend.name}")
    assert (friend.hp, friend.max_hp, game.run.hero.max_hp) == (most - 1, most - 1, 10)


def test_the_pickle_trades_dex_for_str():
    game = found("ploughman's pickle")
    game.do("eat pickle")
    assert (game.run.hero.score("str"), game.run.hero.score("dex")) == (12, 8)
    assert "ploughman's pickle" not in carried(game)


def test_the_pickle_will_not_stay_down_in_one_with_no_dex_to_pay():
    game = found("ploughman's pickle", hero={"dex": 4})
    game.do("eat pickle")
    assert (game.run.hero.score("str"), carried(game)["ploughman's pickle"]) == (10, 1)


def test_the_spare_breath_routs_the_foes_and_frightens_the_party():
    game = found("spare breath", monsters=ORCS, then=3)
    assert game.do("squeeze breath").status == "refused"
    game.do("attack orc")
    game.do("squeeze breath")
    assert not game.state["in_combat"]
    assert "frightened" in game.run.hero.conditions and "spare breath" not in carried(game)


def test_the_soap_lifts_a_curse_and_takes_some_skin():
    game = found("penitent's soap", adventure=CURSED_RING, items="ring", then=6)
    assert "will not lather" in game.do("use soap").text
    game.do("take ring")
    game.do("wear ring")
    before = game.run.clock
    game.do("wash with soap")
    assert game.run.clock - before >= 100
    game.do("drop ring")
    assert "ring" not in carried(game) and "penitent's soap" not in carried(game)
    assert game.state["party"][0]["ac"] == 8


def test_the_tea_identifies_what_is_carried_and_makes_a_bore_of_its_drinker():
    wand = {"items": {"wand": {"unidentified": {"name": "twig"}}}}
    game = found("pedant's tea", adventure=wand, items="wand", monsters=[{"kind": "orc"}], then=6)
    game.do("drink tea")
    game.do("take twig")
    before = game.run.clock
    game.do("brew tea")
    assert not curio(game, "wand").is_unidentified
    assert game.run.clock - before >= 200
    assert curio(game, "pedant's tea").counters["charges"] == 1
    load(game, 13, 11, then=6).do("persuade orc")  # 13 - 4 loses
    assert not game.run.room.monsters[0].overcome


def test_the_ginger_beer_does_a_die_for_each_shake_to_every_foe():
    game = found("aggrieved ginger beer", monsters=ORCS, dice=[1, 2], then=3)
    game.do("shake beer")
    game.do("shake beer")
    game.do("throw beer")  # there is no fight yet
    game.do("attack orc")
    load(game, 2, 20, 5, 4, then=3).do("throw beer")  # two saves, and 2d6
    assert [orc.hp for orc in game.run.room.monsters] == [40 - 9, 40 - 4]
    assert "aggrieved ginger beer" not in carried(game)


def test_the_ginger_beer_bursts_on_a_third_shake_two_times_in_six():
    game = found("aggrieved ginger beer", dice=[6, 6, 2, 4], then=6)  # three shakes, and the damage
    for _ in range(3):
        game.do("shake beer")
    assert game.run.hero.hp == 6
    assert "aggrieved ginger beer" not in carried(game)


def test_just_one_of_the_five_humbugs_is_a_wasp():
    game = found("twist of humbugs", then=3)
    twist = curio(game, "twist of humbugs")
    twist.counters = twist.counters | {"wasp": 4}  # the second to be eaten
    game.do("eat humbug")
    assert game.run.hero.hp == 10 and "in mint condition" in game.run.hero.conditions
    game.do("suck humbug")
    assert game.run.hero.hp == 7
    assert "accounted for" in game.do("x humbugs").text
    for _ in range(3):
        game.do("eat humbug")
    assert game.run.hero.hp == 7 and "twist of humbugs" not in carried(game)


def test_the_cheese_heals_two_hp_for_each_fight_that_it_has_seen():
    game = found("campaign cheese", monsters=[{"kind": "goblin", "hp": 1}], then=15)
    game.run.hero.hp = 6
    game.do("eat cheese")  # unripe
    game.do("attack goblin")
    game.do("eat cheese")
    assert game.run.hero.hp == 8 and "campaign cheese" not in carried(game)


def test_the_cheese_deserts_after_a_seventh_fight():
    game = found("campaign cheese", monsters=[{"kind": "goblin", "hp": 1}], then=15)
    curio(game, "campaign cheese").counters = {"ripeness": 6}
    game.do("attack goblin")
    assert "campaign cheese" not in carried(game)


def test_the_snuff_finds_a_secret_door_and_a_sneeze_puts_out_the_torch():
    game = found("exciseman's snuff", exits={"north": {"to": "yard", "secret": "extreme"}}, then=6)
    light_a_torch(game)
    load(game, 12).do("sniff dust")
    assert game.run.room.doorways["north"].found and curio(game, "torch").burns_until
    load(game, 11, then=6).do("use snuff")
    assert not curio(game, "torch").burns_until
    assert curio(game, "exciseman's snuff").counters["charges"] == 2


def test_the_gin_lifts_only_the_lightly_laden():
    cliff = {"north": {"to": "yard", "climb": "extreme"}}
    game = found("dandelion gin", hero={"gear": ["heavy armor", "great sword", "crowbar"]}, exits=cliff, then=6)
    game.do("drink gin")  # 7 slots, with the bottle
    assert not game.run.hero.is_("flying")
    game.do("drop crowbar")
    game.do("drink gin")
    game.do("north")
    assert (game.state["room"], game.run.hero.hp) == ("yard", 10)
    assert curio(game, "dandelion gin").counters["charges"] == 2


def test_the_pie_heals_two_hp_a_round_for_ten_rounds_and_slows_its_eater():
    game = found("repeating pie", hero={"hp": 40}, then=3)
    hero = game.run.hero
    hero.hp = 1
    game.do("eat pie")
    game.do("wait 20 rounds")
    assert hero.hp == 1 + 2 + 10 * 2
    assert hero.is_("slowed") and "repeating pie" not in carried(game)


def test_the_quarrel_distracts_the_guards_next_door_and_the_party_too():
    game = found("bottled quarrel", north={"monsters": {"kind": "orc", "attitude": "hostile"}}, then=6)
    game.do("throw quarrel north")
    assert game.run.place("yard").monsters[0].alert == "distracted"
    assert "taking sides" in game.run.hero.conditions and "bottled quarrel" not in carried(game)


def test_the_seed_cake_ends_a_fight_and_takes_an_hour():
    game = found("vicarage seed cake", monsters=ORCS, then=3)
    game.do("cut cake")  # there is no fight yet
    game.do("attack orc")
    before = game.run.clock
    game.do("cut cake")
    assert [orc.attitude for orc in game.run.room.monsters] == ["neutral", "neutral"]
    assert game.run.clock - before >= 600 and "vicarage seed cake" not in carried(game)


def test_the_pint_of_midnight_covers_a_flight_but_drowns_the_torch():
    game = found("pint of midnight", monsters=ORCS, then=3)
    light_a_torch(game)
    game.do("attack orc")
    game.do("throw jug")
    assert all("drenched in midnight" in orc.conditions for orc in game.run.room.monsters)
    assert not curio(game, "torch").burns_until
    load(game, 5, 9, then=3).do("flee")  # 5 + 6 beats 9 + 1
    assert game.state["room"] == "yard"


def test_the_toffee_halves_a_blow_and_roots_its_eater():
    game = found("gargoyle toffee", features=lever({"dice": 6, "type": "blunt"}), then=6)
    game.do("eat slab")
    game.do("pull lever")
    game.do("north")
    assert (game.run.hero.hp, game.state["room"]) == (7, "hall")
    game.do("chew toffee")
    assert "gargoyle toffee" not in carried(game)


def test_the_noggin_pours_at_the_start_of_a_fight_and_stays_on_until_it_is_dry():
    game = found("sergeant's noggin", monsters=[{"kind": "orc", "hp": 40}], then=3)
    game.do("wear noggin")
    game.do("drop noggin")
    curio(game, "sergeant's noggin").counters = {"charges": 1}
    load(game, 6, 15, 3, 4, then=3).do("attack orc")  # initiative, hit, d8, and the d6 more
    assert game.run.room.monsters[0].hp == 40 - 3 - 4
    assert game.state["party"][0]["ac"] == 8
    assert "sergeant's noggin" not in carried(game)


def test_the_physician_heals_unasked_and_is_paid_in_gold_or_else_in_con():
    game = found("pickled physician", hero={"gear": ["30 gp"]}, features=lever(5), then=2)
    hero = game.run.hero
    game.do("wear phial")
    game.do("pull lever")
    assert (hero.hp, gold(game), hero.score("con")) == (10 - 5 + 4, 5, 10)
    game.do("drop physician")
    game.do("pull lever")
    assert (hero.hp, gold(game), hero.score("con")) == (9 - 5 + 4, 5, 9)
