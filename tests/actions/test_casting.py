import pytest

from rushlight import Game
from tests.fights import caster, close, fight, foe, member, play, rolls, scene

CHASM = {"north": {"to": "yard", "leap": "extreme"}}


def hps(game, count):
    return [foe(game, index).hp for index in range(count)]


def test_casting_needs_no_roll_and_spends_the_preparation():
    game = fight("dummy", hero=caster("acid spray", "acid spray"))
    for hp in (38, 36):
        play(game, "cast acid spray")
        assert foe(game).hp == hp
    assert play(game, "cast acid spray").status == "refused"


def test_casting_a_spell_takes_its_level_in_slots_and_may_not_exceed_the_casters():
    game = scene(hero=caster("light", level=2))  # 3 slots
    assert "above your level" in play(game, "prepare fireball").text
    assert "those take 4" in play(game, "prepare magic missile, barrier").text
    play(game, "prepare magic missile and light")
    assert member(game)["spells"] == ["magic missile", "light"]


@pytest.mark.parametrize(
    "said",
    [
        "prepare veil instead of light",
        "prepare veil in place of light",
        "replace light with veil",
        "swap light for veil",
    ],
)
def test_casting_one_spell_can_be_prepared_in_place_of_another(said):
    game = scene(hero=caster("light", "acid spray"))
    play(game, said)
    assert member(game)["spells"] == ["veil", "acid spray"]


@pytest.mark.parametrize("said", ["choose light and veil", "I want to prepare light and veil"])
def test_casting_a_spell_that_is_being_chosen_is_not_cast(said):
    game = scene(hero=caster("veil"))
    play(game, said)
    assert member(game)["spells"] == ["light", "veil"]


def test_casting_preparing_after_a_spell_is_spent_waits_for_the_next_day():
    game = scene(hero=caster("light"))
    play(game, "cast light")
    assert "After a rest" in play(game, "prepare 2 acid spray").text
    assert member(game)["spells"] == []


def test_casting_a_useless_spell_is_neither_prepared_nor_spent():
    game = fight("dummy", hero=caster("acid spray", int=10))
    for command in ("cast acid spray", "prepare acid spray"):
        assert "would do nothing" in play(game, command).text
    assert member(game)["spells"] == ["acid spray"]


def test_casting_out_of_range_moves_up_and_keeps_the_spell():
    game = fight({"kind": "dummy", "distance": 76}, hero=caster("magic missile"))
    play(game, "cast magic missile")
    assert member(game)["spells"] == ["magic missile"]
    play(game, "cast magic missile", 6)
    assert foe(game).hp == 34


def test_casting_heal_is_a_d6_plus_wis_and_is_not_wasted_on_the_unhurt():
    game = scene(hero=caster("heal", hp=20), on={"sing": {"damage": 9}})
    assert "unhurt" in play(game, "cast heal").text
    play(game, "sing")
    play(game, "cast heal", 4)
    assert member(game)["hp"] == 17


def test_casting_bless_lasts_through_the_next_turn():
    game = fight("dummy", hero=caster("bless"))
    play(game, "cast bless")
    assert [rolls(play(game, "attack", 2), "attack") for _ in range(2)] == [[(4, 10)], [(2, 10)]]


def test_casting_blast_undead_hits_d4_of_the_undead_only():
    game = fight({"kind": "husk", "count": 3}, "dummy", hero=caster("blast undead"))
    assert "only works on the undead" in play(game, "cast blast undead on dummy").text
    play(game, "cast blast undead", 2, 5)
    assert hps(game, 4) == [35, 35, 40, 40]


def test_casting_stop_undead_holds_them_for_3_rounds():
    game = fight("skeleton", hero=caster("stop undead"))
    for command, faces in (("cast stop undead", [1]), ("wait", []), ("wait", [])):
        play(game, command, *faces)
    assert rolls(play(game, "wait", 2), "attack") == [(2, 10)]


def test_casting_stopped_undead_can_still_strike():
    game = fight(close("skeleton"), hero=caster("stop undead"))
    assert rolls(play(game, "cast stop undead", 1, 2), "attack") == [(2, 10)]


def test_casting_invigorate_adds_wis_to_saves_for_5_rounds():
    game = scene(hero=caster("invigorate"), on={"sing": {"damage": {"dice": 1, "save": "dex"}}})
    play(game, "cast invigorate", 1)
    assert [rolls(play(game, "sing", 15), "save")[0][0] for _ in range(6)] == [17] * 5 + [15]


@pytest.mark.parametrize(("wis", "days", "hp"), [(16, 0, [2]), (10, 0, [1]), (16, 3, [2]), (16, 4, [])])
def test_casting_raise_dead_within_3_days_gives_the_wis_bonus_in_hp(wis, days, hp):
    game = scene(hero=caster("raise dead", wis=wis), companions=1, on={"sing": {"damage": 99}})
    play(game, "bram, sing")
    game.run.ledger[game.run.fallen[0]].died = game.run.clock - days * 14400
    play(game, "cast raise dead on bram")
    assert [it["hp"] for it in game.state["party"][1:]] == hp


def test_casting_light_shows_a_dark_room_for_an_hour_with_both_hands_full():
    game = scene(hero=caster("light", gear=["maul"]), lit=False)
    assert "A bare hall" in play(game, "cast light").text
    assert game.state["light"] == 600
    play(game, "wait 600 rounds")
    assert "pitch dark" in play(game, "look").text


def test_casting_barrier_is_2_ac_for_4_rounds():
    game = fight("brute", hero=caster("barrier"))
    targets = [rolls(play(game, command, 2), "attack")[0][1] for command in ["cast barrier"] + ["wait"] * 4]
    assert targets == [12, 12, 12, 12, 10]


def test_casting_fireball_catches_those_within_10_ft_and_a_save_against_int_halves_it():
    game = fight({"kind": "dummy", "count": 2}, {"kind": "husk", "distance": 41}, hero=caster("fireball"))
    assert rolls(play(game, "cast fireball", 4, 15, 14, 3, 4), "save") == [(16, 16), (15, 16)]
    assert hps(game, 3) == [37, 33, 40]


def test_casting_freeze_stops_those_who_fail_for_2_rounds():
    game = fight({"kind": "brute", "count": 2}, hero=caster("freeze"))
    assert len(rolls(play(game, "cast freeze", 2, 15, 14, 2), "attack")) == 1
    play(game, "wait", 2)
    assert len(rolls(play(game, "wait", 2, 2), "attack")) == 2


def test_casting_vorpal_weapon_adds_a_d6_for_4_rounds():
    game = fight("dummy", hero=caster("vorpal weapon"))
    play(game, "cast vorpal weapon")
    for _ in range(4):
        play(game, "attack", 10, 1, 6)
    play(game, "attack", 10, 1)
    assert foe(game).hp == 40 - 4 * 7 - 1


def test_casting_fly_is_above_melee_for_10_rounds():
    game = fight("brute", hero=caster("fly"))
    assert "can't reach" in play(game, "cast fly").text
    for _ in range(10):
        play(game, "wait")
    assert rolls(play(game, "wait", 2), "attack") == [(2, 10)]


def test_casting_fly_crosses_a_chasm_without_a_check():
    game = scene(hero=caster("fly"), exits=CHASM, companions=1)
    play(game, "cast fly")
    assert "ferry the rest" in play(game, "north").text


def test_casting_teleport_crosses_to_a_place_in_sight():
    game = scene(hero=caster("teleport"), exits=CHASM)
    play(game, "cast teleport north")
    assert game.state["room"] == "yard"


def test_casting_teleport_reaches_a_visited_room_two_exits_off_and_no_farther():
    rooms = {"lane": {"lit": True, "exits": {"south": "yard", "north": "field"}}, "field": {"lit": True}}
    game = scene(hero=caster("teleport"), adventure={"rooms": rooms})
    play(game, "n. n. n")
    assert play(game, "cast teleport to hall").status == "refused"
    play(game, "cast teleport to yard")
    assert game.state["room"] == "yard"


def test_casting_teleport_leaves_a_fight_without_a_parting_blow():
    game = fight(close("brute"), hero=caster("teleport"))
    play(game, "cast teleport north")
    assert (game.state["room"], game.state["in_combat"]) == ("yard", False)


def test_casting_teleport_puts_100_ft_between_you_and_a_foe():
    game = fight("brute", hero=caster("teleport"))
    assert "80 ft off" in play(game, "cast teleport").text  # 30 + 100, less its two moves


@pytest.mark.parametrize("command", ["cast illusion", "cast illusion of a dragon", "I make an illusion of a big fire"])
def test_casting_illusion_draws_the_attacks_of_those_who_fail_a_save(command):
    game = fight("brute", hero=caster("illusion"))
    reply = play(game, command, 15, 12)
    assert "lashes out at the illusion" in reply.text
    assert rolls(reply, "focus") == [(14, 14)]
    assert rolls(play(game, "wait", 16, 2, 12), "attack") == [(2, 10)]


def test_casting_illusion_at_an_exit_distracts_the_guards_beyond():
    game = scene(hero=caster("illusion"), north={"monsters": {"kind": "brute", "attitude": "hostile"}})
    play(game, "cast illusion north", 2)
    assert rolls(play(game, "north", 9), "stealth") == [(9, 9)]


def test_casting_illusion_screens_a_flight():
    game = fight(close("brute"), hero=caster("illusion"))
    play(game, "cast illusion north", 2, 20)
    assert rolls(play(game, "flee north"), "flee") == []


def test_casting_anyone_can_read_a_scroll_once():
    game = fight("dummy", hero={"gear": ["scroll of magic missile"]})
    play(game, "read scroll", 5)
    assert (foe(game).hp, member(game)["items"]) == (35, {})


def test_casting_a_healing_potion_is_a_d6_plus_1():
    game = scene(hero={"gear": ["healing potion"]}, on={"sing": {"damage": 4}})
    play(game, "sing")
    play(game, "drink potion", 2)
    assert (member(game)["hp"], member(game)["items"]) == (9, {})


def test_casting_a_blessing_on_the_party_says_nothing_of_the_unhurt_or_the_already_blessed():
    game = scene(companions=2, on={"sing": {"who": "party", "say": "Peace.", "heal": "1d6", "grant": "warded"}})
    assert play(game, "sing").text == "Peace.\nYou, Bram and Ilse are warded."
    assert play(game, "sing").text == "Peace."


def test_casting_preparing_keeps_what_still_fits_and_names_what_does_not():
    game = scene(hero=caster("freeze", "light"))  # 6 slots
    assert "no room for freeze" in play(game, "prepare fireball").text
    assert member(game)["spells"] == ["fireball", "light"]


def test_casting_raise_dead_is_done_beside_the_body():
    game = scene(hero=caster("raise dead"), companions=1, on={"sing": {"damage": 99}})
    play(game, "bram, sing")
    play(game, "north")
    for command in ("cast raise dead", "cast raise dead on bram"):
        assert "Bram lies in Hall" in play(game, command).text
    assert member(game)["spells"] == ["raise dead"]
    play(game, "south. cast raise dead")
    assert member(game, 1)["hp"] == 2


def test_casting_raise_dead_brings_back_a_stranger_but_not_the_undead():
    slay = {"sing": {"do": [{"who": "Wat", "damage": 99}, {"who": "husk", "damage": 99}]}}
    people = {"people": {"Wat": {"hp": 5, "attitude": "friendly", "topics": {"ale": "Yes, please."}}}}
    game = scene("husk", hero=caster("raise dead"), people="Wat", adventure=people, on=slay)
    play(game, "sing")
    assert "no life to give back" in play(game, "cast raise dead on husk").text
    play(game, "cast raise dead on wat")
    assert "Yes, please." in play(game, "ask wat about ale").text
    assert [(it.name, it.hp) for it in game.run.room.monsters] == [("Wat", 2)]


@pytest.mark.parametrize("aim", ["", " on dagger", " on me"])
def test_casting_vorpal_weapon_adds_a_d6_to_that_weapon_alone(aim):
    game = fight(close("dummy"), hero=caster("vorpal weapon", gear=["dagger"]))
    assert "The dagger is vorpal." in play(game, "cast vorpal weapon" + aim).text
    play(game, "attack", 15, 3, 5)
    assert foe(game).hp == 32
    play(game, "drop dagger")
    play(game, "attack", 15, then=1)  # a fist does 1
    assert foe(game).hp == 31


def test_casting_vorpal_weapon_goes_with_the_weapon_and_wears_off():
    game = scene(hero=caster("vorpal weapon", gear=["2 daggers"]), companions=1)
    play(game, "cast vorpal weapon on dagger. give dagger to bram")
    edged = [
        [item.kind for item in it.contents if item.conditions for _ in range(item.count)] for it in game.run.members
    ]
    assert sorted(edged) == [[], ["dagger"]]
    assert "no longer vorpal" in play(game, "wait 4 rounds").text


def test_casting_vorpal_weapon_on_bare_fists_is_refused_and_not_spent():
    game = scene(hero=caster("vorpal weapon", gear=[]))
    assert "works on a weapon" in play(game, "cast vorpal weapon").text
    assert member(game)["spells"] == ["vorpal weapon"]


def test_casting_a_hero_is_offered_other_spells_until_leaving_the_first_room():
    game = Game.new(seed=1, hero="magic user")
    assert "Before you set out you may pick light or veil instead" in game.opening.text
    game.do("talk to tolly. wait 5 minutes. prepare light, veil")
    assert game.state["party"][0]["spells"] == ["light", "veil"]
    assert "After a rest" in game.do("east. prepare 2 acid spray").text
    assert "Before you set out" not in Game.new(seed=1, hero="warrior").opening.text
