"""Rulings at the table: each approach, what is answered first, and what things are like."""

import pytest

from rushlight.loading import load_ruleset
from rushlight.rules.items import hand_over
from rushlight.workshop.proof.prover import Verdict, prove
from tests.table import load

# A thug has no bonuses, no attack and no fear, so that the only dice are the ruling's own.
KINDS = {
    "thug": {"hp": 20, "ac": 10, "tags": "fearless"},
    "guard": {"hp": 20, "ac": 10, "tags": "fearless", "attacks": {"name": "spear", "damage": "1"}},
    "hound": {"hp": 20, "ac": 10, "tags": ["beast", "fearless"]},
    "troll": {"hp": 20, "ac": 10, "tags": "fearless", "regenerates": 3},
    "statue": {"hp": 20, "ac": 10, "tags": ["mindless", "fearless"]},
    "idol": {"hp": 20, "ac": 10, "tags": "fearless", "on": {"attack": "Your blow turns aside."}},
}
FIRST = 6  # on the initiative die
WINS, LOSES = (15, 5), (5, 15)  # a roll-off: the hero's die, and then the other's
FIRE = ["torch", "flint and steel"]


@pytest.fixture
def scene(table):
    """The hall, with the first monster as `scene.foe`. They stand close, and are neutral unless told otherwise."""

    def make(*monsters, gear=("long sword",), hero=None, adventure=None, **hall):
        placed = [{"distance": "close"} | ({"kind": it} if isinstance(it, str) else it) for it in monsters]
        adventure = {"monsters": KINDS} | (adventure or {})
        game = table(monsters=placed, hero={"gear": list(gear)} | (hero or {}), adventure=adventure, **hall)
        game.foe = next(iter(game.run.room.monsters), None)
        return game

    return make


@pytest.fixture
def fight(scene):
    """The same, at the hero's first turn of a fight."""

    def make(*kinds, **keys):
        game = scene(*kinds, on={"pray": {"attitude": dict.fromkeys(kinds, "hostile")}}, **keys)
        if "torch" in keys.get("gear", ()):
            game.do("light torch")
        play(game, "pray", FIRST)
        assert game.state["in_combat"]
        return game

    return make


def play(game, typed, *dice, then=None):
    """A command that is done, and uses just the dice given."""
    reply = load(game, *dice, then=then).do(typed)
    assert (reply.status, game.run.dice.faces) == ("done", []), reply.text
    return reply


def carried(game):
    return game.state["party"][0]["items"]


def unaware(kind, alert="distracted"):
    return {"kind": kind, "attitude": "suspicious", "alert": alert}


# Shoving and tripping


@pytest.mark.parametrize("verb", ["push", "trip"])
def test_a_won_roll_off_puts_a_foe_on_the_floor(fight, verb):
    game = fight("thug")
    reply = play(game, f"{verb} thug", *WINS)
    assert [(it["rule"], it["actor"], it["total"]) for it in reply.rolls] == [
        ("stunt", "Ash", 15),
        ("stunt", "thug", 5),
    ]
    assert (game.foe.states, game.foe.hp) == (["sprawling"], 20)


def test_a_foe_whose_nerve_breaks_at_the_bottom_of_a_pit_cannot_run(fight):
    kinds = {"monsters": {"coward": {"hp": 20, "ac": 10}}}
    game = fight("coward", features={"pit": "Deep."}, adventure=kinds)
    play(game, "shove coward into pit", *WINS, 5, 5, 1)  # 2d6 halves its 20 HP, and it fails its morale
    assert (game.foe.hp, game.foe.overcome, game.foe.is_here) == (10, "surrendered", True)


def test_a_failed_shove_costs_the_turn_and_your_footing(fight):
    game = fight("guard")
    reply = play(game, "push guard", *LOSES, 8, then=1)
    blow = next(it for it in reply.rolls if it["rule"] == "attack")
    assert (game.foe.states, blow["target"]) == ([], 10 - 2)


def test_a_shove_into_a_brazier_burns(fight):
    game = fight("thug", text="A brazier stands here.")
    reply = play(game, "push thug into brazier", *WINS, 4, then=2)
    damage = [it["total"] for it in reply.rolls if it["rule"] == "damage"]
    assert (damage, game.foe.hp) == ([4, 2], 14)  # the coals, and a round on fire


def test_a_cold_brazier_does_not(fight):
    game = fight("thug", text="A cold brazier stands here.")
    play(game, "push thug into brazier", *WINS, 3)
    assert game.foe.hp == 17


def test_a_shove_over_a_drop_does_two_dice(fight):
    game = fight("thug", text="A chasm splits the floor.")
    play(game, "push thug into chasm", *WINS, 3, 4)
    assert game.foe.hp == 20 - 7


def trapped_door(**trap):
    snare = {"name": "scythe", "damage": "1d8", "sign": "slot"} | trap
    return {"features": {"slot": "A long slot."}, "exits": {"north": {"to": "yard", "trap": snare}}}


def test_a_shove_into_a_known_trap_does_its_harm_and_springs_it(fight):
    game = fight("thug", **trapped_door())
    snare = game.run.room.doorways["north"].snare
    snare.state = "found"
    play(game, "push thug into scythe", *WINS, 7)
    assert (game.foe.hp, snare.state) == (13, "sprung")


def test_the_same_trick_has_disadvantage_on_those_who_have_seen_it(fight):
    game = fight("thug")
    play(game, "trip thug", *LOSES)
    again = play(game, "trip thug", 18, 4, 10)
    assert (again.rolls[0]["natural"], game.foe.states) == (4, [])
    assert "seen before" in game.do("why").text
    assert play(game, "grapple thug", *WINS).rolls[0]["natural"] == 15


# Holding and taking captive


def test_a_grapple_holds_and_a_rope_then_makes_a_captive_with_advantage(fight):
    game = fight("thug", gear=["rope"])
    play(game, "grapple thug", *WINS)
    assert game.foe.is_("immobile")
    play(game, "tie thug", 2, 15, 5)
    assert (game.foe.overcome, game.state["in_combat"]) == ("surrendered", False)


def test_tying_needs_a_rope(scene):
    game = scene(unaware("thug", "asleep"))
    reply = game.do("tie thug")
    assert (reply.status, game.foe.alert) == ("refused", "asleep")
    assert "rope" in reply.text


def test_a_sleeper_is_knocked_out_with_advantage_and_no_fight(scene):
    game = scene(unaware("thug", "asleep"))
    play(game, "knock out thug", 2, 15, 10)
    assert (game.foe.able, game.foe.hp, game.foe.overcome) == (False, 20, "surrendered")
    assert not game.state["in_combat"]


def test_a_bungled_blow_wakes_the_sleeper_to_a_fight(scene):
    game = scene(unaware("thug", "asleep"))
    play(game, "knock out thug", 2, 3, 10, then=FIRST)
    assert (game.foe.alert, game.foe.attitude, game.state["in_combat"]) == ("alert", "hostile", True)


@pytest.mark.parametrize(("hit_dice", "status"), [(3, "done"), (4, "refused")])
def test_one_with_three_hit_dice_over_your_level_is_too_mighty_to_knock_out(scene, hit_dice, status):
    game = scene(unaware("ogre", "asleep"), adventure={"monsters": {"ogre": {"hd": hit_dice}}})
    assert load(game, 20, 20, 1).do("knock out ogre").status == status


def test_a_captive_tells_of_neighbours_and_traps_but_not_of_lurkers(scene):
    yard = {"monsters": ["goblin", {"kind": "hound", "lurks": True}], "trap": {"name": "pit", "damage": "1"}}
    game = scene(unaware("thug", "asleep"), gear=["rope"], north=yard)
    play(game, "tie thug", 15, 15, 5)
    told = play(game, "ask thug about traps").text
    assert "a goblin" in told and "a pit" in told and "hound" not in told
    assert game.run.place("yard").snare.state == "found"


# Spoiling their blows


@pytest.mark.parametrize("typed", ["disarm guard", "throw sand at guard"])
def test_one_who_is_disarmed_or_blinded_strikes_at_four_less(fight, typed):
    game = fight("guard", text="Sand covers the floor.")
    usual = next(it for it in play(game, "wait", 2).rolls if it["rule"] == "attack")
    spoilt = next(it for it in play(game, typed, *WINS, 2).rolls if it["rule"] == "attack")
    assert spoilt["modifier"] == usual["modifier"] - 4


def test_a_beast_has_no_weapon_to_lose(fight):
    assert fight("hound").do("disarm hound").status == "refused"


# Toppling


def test_shelves_fall_on_two_and_a_save_halves_it(fight):
    game = fight("thug", "statue", text="Tall shelves line the room.")
    play(game, "topple shelves onto thug", 12, 1, 20, 4, 4)
    assert [it.hp for it in game.run.room.monsters] == [20 - 8, 20 - 4]
    assert game.run.room.marks == {"shelves": "toppled"}


def test_shelves_that_stay_up_hurt_nobody(fight):
    game = fight("thug", text="Tall shelves line the room.")
    play(game, "topple shelves onto thug", 11)
    assert (game.foe.hp, game.run.room.marks) == (20, {})


def test_an_authors_attack_trigger_answers_any_violence(fight):
    game = fight("idol", text="Tall shelves line the room.")
    for typed in ("trip idol", "topple shelves onto idol"):
        assert "Your blow turns aside." in play(game, typed).text
    assert (game.foe.hp, game.foe.states) == (20, [])


def test_nor_is_it_got_round_by_aiming_at_a_neighbour(fight):
    game = fight("thug", "idol", text="Tall shelves line the room.")
    play(game, "topple shelves onto thug", 12, then=3)
    assert [it.hp for it in game.run.room.monsters] == [20 - 6, 20]


# Fire


def test_a_torch_sears_a_troll_so_that_its_wounds_stay_open(fight):
    game = fight("troll", gear=FIRE)
    reply = play(game, "hit troll with torch", 10, 3)
    assert [it["total"] for it in reply.rolls if it["rule"] == "stunt"] == [10]
    play(game, "wait")
    assert (game.foe.hp, game.foe.seared) == (20 - 3, True)


def test_a_waved_torch_cows_a_beast(fight):
    game = fight("hound", gear=FIRE)
    play(game, "wave torch at hound", *WINS)
    assert (game.foe.states, game.foe.hp) == (["cowed by fire"], 20)


def test_a_burning_table_lights_the_room_for_ten_minutes(scene):
    game = scene(gear=FIRE, text="A table stands here.", lit=False)
    for typed in ("light torch", "burn table", "douse torch", "wait 9 minutes"):
        play(game, typed)
    assert "The table is burning." in game.do("look").text
    play(game, "wait 1 minute")
    assert "pitch dark" in game.do("look").text
    assert game.run.room.marks == {"table": "burnt"}


def test_nothing_is_set_alight_without_a_flame(scene):
    game = scene(text="A table stands here.")
    assert (game.do("burn table").status, game.run.room.marks) == ("refused", {})


def test_burning_oil_bars_a_way_until_it_dies(scene):
    game = scene(gear=["oil", "flint and steel"])
    play(game, "pour oil on north")
    play(game, "burn north")
    assert (game.do("north").status, carried(game)) == ("refused", {"flint and steel": 1})
    play(game, "wait 10 minutes")
    play(game, "north")
    assert game.state["room"] == "yard"


# Making ready


COMES_IN = {"adventure": {"wandering": {"kind": "thug", "attitude": "suspicious"}}}


def wait_for_company(game, face):
    """The wandering die shows 1, and each d20 shows a face."""
    load(game).run.dice.roll = lambda sides: face if sides == 20 else 1
    game.do("wait 1 hour")
    [newcomer] = game.run.room.monsters
    return newcomer


@pytest.mark.parametrize(("gear", "typed"), [("oil", "pour oil on north"), ("rope", "tie rope across north")])
@pytest.mark.parametrize(("save", "states"), [(2, ["sprawling"]), (20, [])])
def test_oil_or_a_line_fells_a_newcomer_who_fails_a_save(scene, gear, typed, save, states):
    game = scene(gear=[gear], **COMES_IN)
    play(game, typed)
    newcomer = wait_for_company(game, save)
    assert (newcomer.states, carried(game), game.run.room.doorways["north"].barrier) == (states, {}, "")


def test_a_barricade_seals_a_way_until_the_party_drags_it_aside(scene):
    game = scene(text="A table stands here.")
    way = game.run.room.doorways["north"]
    play(game, "barricade north with table", 8)
    assert not way.is_sealed
    play(game, "barricade north with table", 9)
    assert way.is_sealed
    play(game, "north")
    assert (game.state["room"], way.is_sealed) == ("yard", False)


def test_a_newcomer_must_spot_an_ambush(scene):
    in_the_open = scene(hero={"dex": 18}, **COMES_IN)
    assert wait_for_company(in_the_open, 10).aware
    game = scene(hero={"dex": 18}, **COMES_IN)
    play(game, "ambush")
    assert not wait_for_company(game, 10).aware


def test_a_scout_sees_the_next_room_and_comes_back(scene):
    game = scene(north={"monsters": unaware("thug")})
    assert "a thug" in play(game, "scout north", 9).text
    assert (game.state["room"], game.run.place("yard").visited) == ("hall", 0)


def test_a_clumsy_scout_puts_them_on_their_guard(scene):
    game = scene(north={"monsters": unaware("thug", "asleep")})
    assert "thug" not in play(game, "scout north", 2).text
    assert game.run.place("yard").monsters[0].alert == "alert"


def test_a_disguise_is_worth_four_on_a_lie(scene):
    def lie(*commands):
        game = scene(text="A cloak hangs here.", north={"monsters": {"kind": "thug", "attitude": "suspicious"}})
        for typed in (*commands, "north"):
            play(game, typed, then=10)
        return play(game, "lie to thug", then=10).rolls[0]["modifier"]

    assert lie("disguise me with cloak") == lie() + 4


# Tricks


def test_a_lure_draws_a_guard_next_door(scene):
    game = scene(unaware("thug"))
    play(game, "lure thug", *WINS)
    assert game.run.place("yard").monsters == [game.foe]


def test_a_failed_distraction_gives_you_away(scene):
    game = scene(unaware("thug"))
    play(game, "distract thug", *LOSES)
    assert (game.foe.aware, game.foe.is_here) == (True, True)


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("thug", {"on": {"pray": {"if": "here thug", "say": "Amen."}}}),
        ("thug", {"on": {"defeat": {"say": "A panel opens."}}}),
        ("statue", {}),
    ],
    ids=["named by a condition", "its room awaits its defeat", "no rule could move it"],
)
def test_one_that_must_stay_only_looks_away(scene, kind, keys):
    game = scene(unaware(kind), **keys)
    play(game, f"lure {kind}", *WINS)
    assert (game.foe.is_here, game.foe.aware) == (True, False)


def test_playing_dead_ends_a_fight(fight):
    game = fight("thug")
    play(game, "play dead", *WINS)
    assert (game.state["in_combat"], game.foe.alert, game.foe.attitude) == (False, "distracted", "hostile")


def test_surrender_costs_your_coins(fight):
    game = fight("thug", hero={"coins": "5 gp"})
    play(game, "surrender", 9)
    assert (game.state["in_combat"], game.state["party"][0]["coins"]) == (False, 0)
    assert [(it.kind, it.count) for it in game.foe.contents] == [("gp", 5)]


def test_a_beast_takes_no_prisoners(fight):
    game = fight("hound")
    assert (game.do("surrender").status, game.state["in_combat"]) == ("refused", True)


# What is answered first


def test_a_trigger_comes_before_a_rule(scene):
    game = scene(features={"box": {"closed": True, "on": {"open": "It bites."}}})
    assert (game.do("open box").text, game.run.room.fixtures["box"].is_open) == ("It bites.", False)


def test_a_rule_comes_before_a_ruling(scene):
    game = scene(features={"box": {"closed": True}})
    play(game, "open box")
    assert game.run.room.fixtures["box"].is_open


def test_a_trigger_comes_before_a_ruling(scene):
    game = scene(features={"broom": {"on": {"take": "It sweeps out of reach."}}}, gear=[])
    assert (game.do("take broom").text, carried(game)) == ("It sweeps out of reach.", {})


@pytest.mark.parametrize(("noun", "fact"), [("table", "heavy"), ("pillar", "part of the place")])
def test_an_honest_no_names_the_fact_and_takes_no_time(scene, noun, fact):
    game = scene(text=f"A {noun} stands here.")
    reply = game.do(f"take {noun}")
    assert (reply.status, game.state["clock"]) == ("refused", 0)
    assert fact in reply.text


def test_a_trigger_on_make_is_asked_though_its_thing_is_read_as_words(scene):
    game = scene(gear=["rope"], features={"net": {"on": {"make": {"with": "rope", "say": "It is mended."}}}})
    assert game.do("combine net with rope").text == "It is mended."


# What things are like


def test_the_lexicon_has_eight_hundred_nouns():
    assert len(load_ruleset().lexicon.nouns) >= 800


def test_a_broom_is_a_pole_worth_nothing_and_look_no_longer_describes_it(scene):
    game = scene(text="The hall is cold. A broom leans in a corner.", features={"broom": "Worn to a stub."}, gear=[])
    play(game, "take broom")
    [broom] = game.run.hero.contents
    assert ("pole" in broom.spec.properties, broom.spec.value, broom.spec.price) == (True, 0, None)
    assert "Worn to a stub." in game.do("examine broom").text
    assert game.do("look").text == "Hall\nThe hall is cold.\nExits: north."


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Here are a stool, a broom and a pail.", "Here are a stool and a pail."),
        ("A broom lies here, and a stool stands by it.", "A stool stands by it."),
        ("It is cold. A broom lies here. Its bristles are gone.", "It is cold."),
        ("A broom leans on an oak table.", "You can see the table."),
        ("It is cold. A broom with a tin handle lies here.", "It is cold."),
        ("A broom points north.", "A broom points north. (No longer there: the broom.)"),
    ],
)
def test_the_prose_loses_what_has_gone_and_keeps_the_rest(scene, before, after):
    game = scene(text=before)
    play(game, "take broom")
    assert game.do("look").text.split("\n")[1] == after


def test_one_taken_from_a_heap_leaves_the_heap(scene):
    game = scene(text="Bricks are piled here.", gear=[])
    play(game, "take brick")
    assert carried(game) == {"makeshift brick": 1}
    assert "Bricks are piled here." in game.do("look").text


def test_an_author_may_state_a_features_traits(scene):
    game = scene(features={"gizmo": {"traits": ["loose"]}, "doodad": "Odd."}, gear=[])
    assert [game.do(f"take {it}").status for it in ("gizmo", "doodad")] == ["done", "refused"]


def test_a_feature_keeps_its_stated_traits_when_it_is_picked_up(scene):
    game = scene(features={"gizmo": {"traits": ["loose", "long", "flammable"]}}, gear=FIRE)
    play(game, "take gizmo")
    assert game.run.hero.having("pole").name == "gizmo"
    play(game, "burn gizmo")
    assert list(carried(game)) == FIRE


def test_an_author_may_state_an_items_traits(fight):
    game = fight("thug", items="whatsit", adventure={"items": {"whatsit": {"traits": ["shiny"]}}})
    play(game, "blind thug with whatsit", *WINS)
    assert game.foe.states == ["half blind"]
    plain = fight("thug", items="whatsit", adventure={"items": {"whatsit": {}}})
    assert plain.do("blind thug with whatsit").status == "refused"


@pytest.mark.parametrize("typed", ["take broom", "burn broom", "break broom", "throw broom"])
@pytest.mark.parametrize(
    "keys",
    [
        {"features": {"broom": {"traits": ["fixed", "flammable"]}}},
        {"features": {"broom": {"hides": "1 gp"}}},
        {"features": {"broom": {"read": "Property of Wat."}}},
        {"features": {"broom": "Old."}, "on": {"sing": {"with": "broom", "say": "It dances."}}},
    ],
    ids=["fixed", "hides", "writing", "with"],
)
def test_a_feature_that_is_fixed_or_has_a_part_to_play_stays(scene, keys, typed):
    game = scene(gear=FIRE, **keys)
    assert (game.do(typed).status, game.run.room.marks) == ("refused", {})


def test_the_last_of_what_a_puzzle_asks_for_is_not_used_up(scene):
    game = scene(gear=["2 ropes"], on={"pray": {"if": "carrying rope", "say": "Amen."}})
    assert [game.do("tie rope across north").status for _ in range(2)] == ["done", "refused"]
    assert carried(game) == {"rope": 1}


# What `check` takes for granted


def test_what_a_puzzle_asks_for_is_not_thrown_where_the_party_cannot_go(scene):
    barred = {"north": {"to": "yard", "if": "carrying lantern"}}
    game = scene(gear=["2 mirrors"], exits=barred, north={"on": {"enter": {"if": "lying mirror", "say": "Aha."}}})
    play(game, "throw mirror north", 15)
    assert ([it.kind for it in game.run.room.contents], game.run.place("yard").contents) == (["mirror"], ())


@pytest.mark.parametrize(("does", "state"), [({"noise": True}, "sprung"), ({"move": "yard"}, "found")])
def test_a_trap_is_sprung_from_afar_unless_the_plot_depends_on_it(scene, does, state):
    game = scene(**trapped_door(do=does))
    play(game, "examine slot")
    load(game, 15).do("throw pebble at scythe")
    assert game.run.room.doorways["north"].snare.state == state


def test_what_is_won_by_a_distraction_is_not_said_to_be_past_winning(scene):
    ending = {"endings": {"when": "carrying gem and not hostile statue and not dead statue", "win": "Yours."}}
    game = scene({"kind": "statue", "attitude": "suspicious"}, items="gem", adventure=ending)
    play(game, "distract statue", *WINS)
    play(game, "take gem")
    assert game.run.outcome == "won"
    assert prove(game.run.adventure).verdict in (Verdict.PROVEN, Verdict.NOT_PROVEN)


def test_no_ruling_gives_a_condition_that_the_adventure_asks_about(scene):
    game = scene(text="A cloak hangs here.", on={"pray": {"if": "party in disguise", "say": "Amen."}})
    game.do("disguise me with cloak")
    assert game.run.hero.states == []


# Bribes in kind, and one of many


def test_treasure_is_a_bribe_and_changes_hands_only_if_it_works(scene):
    def offer(*dice):
        game = scene(
            {"kind": "bandit", "attitude": "suspicious"},
            gear=[],
            items="cup",
            adventure={"items": {"cup": {"value": "5 gp"}}},
        )
        hand_over(game.run.hero, game.run.room.contents[0], "take[s]")
        return game, load(game, *dice, then=1).do("I offer the bandit the cup if he will let us by.")

    # The usual price adds 4, and a bandit is 2 easier to bribe.
    game, reply = offer(*WINS)
    assert (reply.rolls[0]["total"], carried(game), game.foe.overcome) == (15 + 4 + 2, {}, "swayed")
    assert carried(offer(1, 20)[0]) == {"cup": 1}


def test_what_the_adventure_needs_is_no_bribe(scene):
    adventure = {"items": {"cup": {"value": "5 gp"}}, "endings": [{"when": "carrying cup and in yard", "win": "Done."}]}
    game = scene({"kind": "bandit", "attitude": "suspicious"}, gear=[], items="cup", adventure=adventure)
    hand_over(game.run.hero, game.run.room.contents[0], "take[s]")
    assert (game.do("bribe bandit with cup").status, carried(game)) == ("refused", {"cup": 1})


def test_an_enemy_will_name_a_price(scene):
    game = scene({"kind": "bandit", "attitude": "suspicious"})
    assert game.do("Bandit, what is your price?").text == "The bandit might listen to a bribe of 5 gp, or more."


def test_one_of_many_can_be_taken_and_leaves_the_rest(scene):
    game = scene(
        gear=[], text="Bottles stand in rows.", features={"bottles": {"text": "Dusty.", "hides": {"items": "gem"}}}
    )
    game.do("take a bottle")
    assert (carried(game), game.do("look").text.splitlines()[1]) == ({"makeshift bottle": 1}, "Bottles stand in rows.")


def test_a_machine_can_be_worked(scene):
    assert "comes to rest" in scene(text="A winch stands here.").do("turn the winch").text


def test_a_friend_who_is_held_can_be_cut_free(table):
    game = table(companions=1, on={"pray": {"who": "party", "grant": {"condition": "entangled", "for": "1 hour"}}})
    game.do("pray")
    play(game, "I cut Bram free.", 15)
    assert [it.states for it in game.run.members] == [["entangled"], []]


def test_a_parry_is_a_brace_and_the_blow_at_it_takes_the_worse_die(fight):
    reply = play(fight("guard"), "I parry.", 15, 3)
    assert [it["natural"] for it in reply.rolls if it["rule"] == "attack"] == [3]
