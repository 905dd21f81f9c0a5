"""The treasury's lamps, instruments, bags and household goods."""

from rushlight.rules import dying
from rushlight.rules.stances import stance
from rushlight.world.facts import party_coins
from rushlight.world.sight import flames_here, is_lit
from tests.table import load
from tests.treasury.finding import found

MINUTE = 10  # rounds
GP = 100  # copper pieces
ORC = {"kind": "orc", "hp": 30, "attitude": "neutral"}
TORCH = {"gear": ["torch", "flint and steel"]}
LOCKED = {"north": {"to": "yard", "door": "oak door", "pick": "hard"}}


def carried(game, kind):
    return sum(item.count for item in game.run.hero.all_within if item.kind == kind)


def conditions(creature):
    return [name for name, _, _ in creature.affected_by]


def test_the_leech_lamp_sells_half_an_hour_of_light_for_2_hp_but_never_the_last():
    game = found("leech lamp", lit=False, hero={"hp": 4}, then=6)
    game.do("rub lamp")
    game.do("wait 29 minutes")
    assert is_lit(game.run)
    assert game.run.hero.hp == 2
    game.do("wait 2 minutes")
    game.do("rub lamp")
    assert not is_lit(game.run)
    assert game.run.hero.hp == 2


def test_the_owl_snuffer_keeps_one_flame_a_day_to_let_out_later():
    game = found("owl snuffer", lit=False, hero=TORCH, then=6)
    assert "nothing to snuff" in game.do("use cone").text
    game.do("light torch")
    assert "owl snuffer" in game.do("use cone").text
    assert not is_lit(game.run)
    game.do("use snuffer")
    assert is_lit(game.run) and not flames_here(game.run)
    game.do("wait 21 minutes")
    assert not is_lit(game.run)
    game.do("light torch")
    assert "until tomorrow" in game.do("use snuffer").text


def test_the_owl_snuffer_lights_a_fight_that_starts_in_the_dark():
    game = found("owl snuffer", hero=TORCH, north={"lit": False, "monsters": [ORC | {"attitude": "hostile"}]}, then=3)
    for command in ("light torch", "use cone", "north"):
        game.do(command)
    assert game.run.fight.on and is_lit(game.run)


def test_the_tuning_fork_finds_a_door_then_wakes_the_room_then_hurts_then_stops():
    secret = {"north": {"to": "yard", "secret": "hard"}}
    game = found("mason's tuning fork", exits=secret, monsters=[ORC | {"alert": "asleep"}], then=4)
    orc = game.run.room.monsters[0]
    game.do("ring fork")
    assert game.run.room.doorways["north"].found
    assert orc.alert == "asleep"
    game.do("strike fork")
    assert (orc.alert, game.run.hero.hp) == ("alert", 10)
    game.do("tap fork")
    assert game.run.hero.hp == 10 - 4
    assert "only clicks" in game.do("use fork").text
    assert game.run.hero.hp == 10 - 4


def test_the_tin_canary_finds_traps_twice_for_each_flask_of_oil():
    chest = {"chest": {"contains": [], "trap": {"name": "needle", "find": "hard", "damage": "1d4"}}}
    game = found("tin canary", features=chest, hero={"gear": ["oil flask"]})
    game.do("fill canary")
    assert carried(game, "oil flask") == 1
    assert ["needle" in game.do("wind canary").text for _ in range(3)] == [True, True, False]
    game.do("oil canary")
    assert carried(game, "oil flask") == 0
    assert ["needle" in game.do("wind canary").text for _ in range(3)] == [True, True, False]


def test_the_doormat_makes_the_party_quiet_and_tender_footed():
    tack = {"tack": {"on": {"touch": {"damage": {"dice": 2, "type": "point"}}}}}
    game = found("landlady's doormat", features=tack, then=3)
    start = game.run.clock
    game.do("stand on mat")
    assert game.run.clock - start == 5 * MINUTE + 1
    assert stance(game.run.hero, "dex", "stealth").modifier == 6
    game.do("touch tack")
    assert game.run.hero.hp == 10 - 2 * 2


def test_the_music_box_pens_the_foes_once_a_day():
    game = found("shepherd's music box", monsters=[ORC], then=3)
    assert game.do("play box").status == "refused"
    game.do("attack orc")
    game.do("play box")
    orc = game.run.room.monsters[0]
    assert orc.is_("immobile") and orc.able
    assert "until tomorrow" in game.do("play box").text


def test_the_braggart_s_sack_carries_treasure_for_nothing_and_boasts_only_when_full():
    idol = {"items": {"idol": {"value": "50 gp", "slots": 8}}}
    game = found("braggart's sack", items="idol", adventure=idol, hero={"gear": ["torch"]}, then=6)

    def boasts():
        return sum("NEVER GUESS" in game.do(way).text for way in ("north", "south") * 10)

    assert boasts() == 0
    assert game.do("put torch in sack").status == "refused"
    game.do("take idol")
    game.do("put idol in sack")
    assert "(2 of 10 slots)" in game.do("inventory").text
    assert 0 < boasts() < 10


def test_the_sweep_s_brush_lands_the_party_in_a_known_room_sooty_and_unlit():
    game = found("sweep's brush", hero=TORCH, then=3)
    hall = game.run.room
    game.do("light torch")
    game.do("north")
    assert "cast sootfall" in game.do("use brush").text
    game.do("cast sootfall to hall")
    assert game.run.room is hall
    assert not flames_here(game.run)
    assert "black with soot" in conditions(game.run.hero)
    assert "4 charges" in game.do("x brush").text


def test_the_jemmy_undoes_a_lock_in_five_minutes_and_will_not_be_put_down():
    game = found("housebreaker's jemmy", exits=LOCKED, hero={"gear": []}, then=6)
    latch = game.run.room.doorways["north"].latch
    game.do("use bar on door")
    assert latch.state == "locked"
    game.do("wield bar")
    start = game.run.clock
    game.do("pry door with bar")
    assert latch.state == "shut"
    assert game.run.clock - start == 5 * MINUTE + 1
    assert game.do("drop jemmy").status == "refused"
    assert "caught red handed" in conditions(game.run.hero)


def test_the_ear_trumpet_tells_of_the_neighbours_in_15_minutes_and_stays_in():
    game = found("dowager's ear trumpet", north={"monsters": [ORC]}, then=3)
    assert "orc" not in game.do("listen to funnel").text
    game.do("wear funnel")
    start = game.run.clock
    assert "an orc beyond the way north" in game.do("listen to funnel").text
    assert game.run.clock - start == 15 * MINUTE + 1
    assert game.do("remove trumpet").status == "refused"
    assert "talked about" in conditions(game.run.hero)


def test_the_hourglass_stops_the_foes_and_collects_an_hour_after_the_fight():
    game = found("usurer's hourglass", monsters=[ORC], then=3)
    game.do("turn hourglass")
    game.do("attack orc")
    game.do("turn hourglass")
    assert game.run.room.monsters[0].is_("helpless")
    start = game.run.clock
    game.do("flee north")
    assert game.run.clock - start == (2 + 60) * MINUTE


def test_the_teapot_heals_in_20_minutes_and_its_leaves_can_be_bad_news():
    game = found("great aunt's teapot")
    game.run.hero.hp, start = 2, game.run.clock
    load(game, 3, 1, then=6).do("pour teapot")  # the d4, and the leaves
    assert game.run.hero.hp == 2 + 3
    assert game.run.clock - start == 20 * MINUTE + 1
    assert "due a stranger" in conditions(game.run.hero)
    game.do("drink from teapot")
    assert game.run.hero.hp == 2 + 3


def test_the_finder_s_spoon_points_to_treasure_and_doubles_its_fee():
    game = found("finder's spoon", north={"items": "50 gp"}, hero={"gear": ["20 gp"]})
    assert ["next door, north" in game.do("spin spoon").text for _ in range(4)] == [True, True, True, False]
    assert party_coins(game.run) == (20 - 2 - 4 - 8) * GP


def test_the_paper_tragedian_needs_a_flame_and_burns_on_a_1():
    game = found("paper tragedian", hero=TORCH, monsters=[ORC | {"attitude": "suspicious"}], then=4)
    orc = game.run.room.monsters[0]
    game.do("wave puppet")
    assert orc.alert == "alert"
    game.do("light torch")
    game.do("wave puppet")
    assert orc.alert == "distracted"
    assert carried(game, "paper tragedian") == 1
    load(game, 1, then=4).do("wave puppet")
    assert carried(game, "paper tragedian") == 0


def test_the_umbrella_keeps_off_half_a_fire_for_an_hour_of_bad_luck():
    stove = {"stove": {"on": {"touch": {"damage": {"dice": 4, "type": "fire"}}}}}
    game = found("indoor umbrella", features=stove, then=2)
    game.do("open umbrella")
    game.do("touch stove")
    assert game.run.hero.hp == 10 - 2
    assert "owed bad luck" in conditions(game.run.hero)
    assert game.do("open umbrella").status == "refused"
    game.do("wait 1 hour")
    assert game.do("open umbrella").status == "done"


def test_the_tablecloth_turns_three_rations_into_good_saves_until_there_is_a_fight():
    game = found("company tablecloth", monsters=[ORC], hero={"gear": ["4 rations"]}, then=3)
    game.do("unfold cloth")
    assert carried(game, "ration") == 1
    assert "properly dined" in conditions(game.run.hero)
    game.do("attack orc")
    game.do("wait")
    assert "properly dined" not in conditions(game.run.hero)


def test_the_bellows_raise_the_dead_for_2_of_the_pumper_s_max_hp():
    game = found("sexton's bellows", companions=1, then=3)
    friend = game.run.members[1]
    assert "name of the dead" in game.do("use bellows").text
    dying.die(friend)
    game.do(f"use bellows on {friend.name}")
    assert (friend.dead, friend.hp) == (False, 1)
    assert game.run.hero.max_hp == 10 - 2
    assert "1 charge" in game.do("x bellows").text
