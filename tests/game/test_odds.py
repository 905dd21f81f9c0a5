"""`odds` gives the exact chance of the roll that a command would come to, and changes nothing."""

import pytest

from rushlight import Game
from tests.fights import caster, close, fight, play, scene
from tests.table import house_rules, load

GOBLIN = {"kind": "goblin", "hp": 6}
NO_ROLL = "As far as you know, that needs no roll."
DOOR = {"to": "yard", "door": "door"}


def test_odds_of_a_lock_are_exact(table):
    game = table(hero={"dex": 16}, exits={"north": {"to": "yard", "pick": "hard"}})
    # Dex +2 and thief +1 need a 12 or more: 9 faces of 20.
    assert game.do("odds pick lock").text == "45% (Dex +2, thief +1, against 15)."
    assert game.do("odds pick lock carefully").text.startswith("0%")
    assert game.do("odds pick lock thoroughly").text.startswith("100%")


def test_odds_count_advantage(table):
    game = table(hero={"gear": ["crowbar"]}, exits={"north": {"to": "yard", "force": 11}})
    assert game.do("odds force door").text.startswith("75%")  # 1 - 1/2 * 1/2


def test_odds_of_an_attack_give_the_chance_and_the_usual_damage(table):
    assert table(monsters=[GOBLIN]).do("odds attack goblin").text.startswith("50% to hit, for 1d8 (usually 4.5)")


def test_odds_of_a_sneak_are_for_guards_in_general_until_they_are_met(table):
    guarded, empty = table(north={"monsters": "orc"}), table()
    # An easy check needs 9 or more; a roll-off between equals is won in 190 ways of 400.
    expected = "60% past the asleep or distracted, and 47.5% past an ordinary alert guard (Ash: Dex +0)."
    assert guarded.do("odds sneak north").text == empty.do("odds sneak north").text == expected


def test_odds_in_a_fight_show_both_sides(table):
    game = table(monsters=[GOBLIN], dice=[6], then=2)
    game.do("attack goblin")
    ours, theirs = game.do("odds").text.split("\n")[1:]
    assert ours.split() == ["Ash", "on", "goblin", "50%", "to", "hit,", "for", "1d8", "(usually", "4.5)"]
    assert theirs.split() == ["Goblin's", "sword", "on", "Ash", "55%", "to", "hit,", "for", "d6", "(usually", "3.5)"]


@pytest.mark.parametrize(
    ("typed", "odds"),
    [
        ("odds climb", "45%"),  # 12 or more
        ("odds persuade goblin", "47.5%"),  # a roll-off between equals
        ("odds bribe goblin", "66%"),  # +4 wins in 264 ways of 400
        ("odds steal from goblin", "52.5%"),  # a thief's +1 wins in 210
        ("odds throw dagger at goblin", "50%"),
        ("odds pull lever", "30%"),  # 15 or more
        ("odds drop dagger", "As far as you know, that needs no roll."),
    ],
)
def test_odds_of_other_rolls(table, typed, odds):
    game = table(
        hero={"gear": ["dagger"], "coins": "5 gp"},
        monsters=[GOBLIN | {"carries": "1 gp"}],
        exits={"up": {"to": "yard", "climb": "normal"}},
        features={"lever": {"on": {"pull": {"check": {"attribute": "str", "dc": "hard"}}}}},
    )
    assert game.do(typed).text.startswith(odds)


def test_odds_in_a_fight_count_a_shield_that_this_round_has_used_up(table):
    hero = {"gear": ["long sword", "shield"]}
    game = table(hero=hero, monsters=[GOBLIN | {"count": 3}, {"kind": "bandit"}], dice=[1], then=2)
    game.do("attack goblin")
    game.run.hero.attackers = ("one", "another")
    assert "45% to hit" in game.do("odds").text.split("\n")[2]  # 12 or more, and not 10


def test_a_party_that_searches_a_room_must_all_succeed_and_at_a_feature_any_will_do(table):
    game = table(companions=1, features={"urn": "An urn."})
    for member in game.run.members:
        member.scores, member.class_name, member.culture_name = (10,) * 6, "warrior", "sea"
    assert "20.25% if normal" in game.do("odds search together").text  # 9/20 * 9/20
    assert "69.75% if normal" in game.do("odds search urn together").text  # 1 - 11/20 * 11/20


def test_a_blow_under_a_light_spell_is_struck_where_the_light_has_been_carried():
    game = scene("dummy", lit=False, hero=caster("light"))
    game.do("cast light")
    assert game.do("odds attack dummy").text.startswith("55% to hit")  # 10 or more, with no disadvantage


def test_a_shot_at_a_neutral_within_reach_has_disadvantage():
    game = scene(close("dummy"), hero={"gear": ["short bow", "arrows"]})
    assert game.do("odds shoot dummy").text.startswith("30.25% to hit")  # 11/20 * 11/20


def test_a_foe_two_turns_away_has_the_odds_of_the_blow_that_will_be_struck():
    game = fight({"kind": "dummy", "distance": "far"})
    assert game.do("odds attack dummy").text.startswith("55% to hit")
    assert game.run.hero.position == 0


def test_forcing_an_unlocked_door_only_opens_it(table):
    assert table(exits={"north": DOOR}).do("odds force door").text == NO_ROLL


def test_what_would_be_refused_has_the_refusal_for_its_odds(table):
    game = table(exits={"north": {"to": "yard", "climb": "normal"}})
    asked, typed = game.do("odds climb thoroughly"), game.do("climb thoroughly")
    assert (asked.status, asked.text) == ("refused", typed.text)


def test_a_refusal_calls_a_thing_what_the_player_called_it(table):
    game = table(features={"counter": {"aliases": "grille"}})
    refusal = "The grille is not something you can close."
    assert game.do("odds close grille").text == game.do("close grille").text == refusal


def test_a_spell_with_no_save_never_misses():
    assert (
        scene("dummy", hero=caster("magic missile"))
        .do("odds cast magic missile at dummy")
        .text.startswith("A spell never misses")
    )


def test_a_spell_has_the_odds_of_its_targets_save():
    spells = {"daze": {"do": {"grant": {"condition": "slowed", "save": "wis"}}}}
    adventure = {"spells": spells, "items": {"scroll of daze": {"spell": "daze"}}}
    game = scene("dummy", items="scroll of daze", adventure=adventure)
    game.do("take scroll")
    assert game.do("odds cast daze on dummy").text == "75% that the Wis save fails (dummy: HD +1, against 17)."


def test_a_trap_that_has_been_found_has_the_odds_of_escaping_it(table):
    game = table(features={"chest": {"force": "normal", "trap": {"damage": "1d4", "find": "easy"}}})
    play(game, "search chest", 20)
    assert game.do("odds force chest").text.startswith("It would set off the trap. To escape that: 35%")  # 14 or more


def test_leaving_with_someone_dying_has_the_odds_of_the_first_aid_that_comes_first(table):
    game = table(companions=1)
    game.run.members[1].hp, game.run.members[1].death_timer = 0, 4
    assert game.do("odds north").text.startswith("To stop the bleeding: ")


def test_a_throw_that_rolls_nothing_is_supposed_only_once():
    game = fight(close("wolf"), hero={"gear": ["ration"]}, rules=house_rules("bait"))
    assert game.do("odds throw ration at wolf").text == NO_ROLL


def test_a_check_that_only_a_later_try_would_come_to_is_not_this_ones():
    strokes = [{"if": "strokes < 1", "add": "strokes"}, {"check": {"attribute": "str"}}]
    assert fight(close("dummy"), features={"gong": {"on": {"attack": strokes}}}).do("odds attack gong").text == NO_ROLL


def test_a_table_is_followed_when_only_one_row_can_come_up(table):
    rows = [{"if": "never", "say": "No."}, {"if": "not never", "check": {"attribute": "dex"}}]
    game = table(on={"dance": {"roll": "steps"}, "sing": {"set": "never"}}, adventure={"tables": {"steps": rows}})
    assert game.do("odds dance").text.startswith("45%")


# What the party does not know has no say.


def same_odds(typed, *games):
    return len({(reply.status, reply.text) for reply in (game.do(f"odds {typed}") for game in games)}) == 1


@pytest.mark.parametrize("deed", ["search", "attack", "take", "open", "recall", "listen to", "talk to", "climb"])
@pytest.mark.parametrize("manner", ["", " together"])
def test_a_creature_in_disguise_has_the_odds_of_what_it_seems(table, deed, manner):
    troll = {"monsters": {"lurk": {"hd": 5, "disguise": {"name": "boulder", "dc": 40}}}}
    disguised = table(dice=None, companions=1, monsters=[{"kind": "lurk"}], adventure=troll)
    assert same_odds(f"{deed} boulder{manner}", disguised, table(companions=1, features={"boulder": "Grey."}))


@pytest.mark.parametrize("typed", ["north", "sneak north", "open door", "pick door", "force door", "search door"])
@pytest.mark.parametrize("locked", [False, True])
def test_what_lies_beyond_a_door_or_in_it_changes_no_odds(table, typed, locked):
    door, check = DOOR | ({"pick": "normal", "force": "hard"} if locked else {}), {"check": {"attribute": "dex"}}
    assert same_odds(
        typed,
        table(exits={"north": door}),
        table(exits={"north": door | {"trap": {"damage": "1d6"}}}),
        table(exits={"north": door | {"on": {"search": check}}}),
        table(exits={"north": door}, on={"leave": check}),
        table(exits={"north": door}, north={"on": {"enter": check}, "trap": {"damage": "1d6"}, "lit": False}),
        table(exits={"north": door}, north={"monsters": [{"kind": "ogre", "alert": "asleep"}]}),
    )


def test_a_guard_is_where_the_party_last_saw_it_until_it_looks_again(table):
    watch = {"kind": "sentry", "attitude": "suspicious", "patrol": ["yard", "shed"]}
    adventure = {"monsters": {"sentry": {"bonuses": {"wis": 4}}}, "rooms": {"shed": {"exits": {"west": "yard"}}}}
    game = table(then=20, north={"monsters": [watch]}, adventure=adventure)
    game.do("north")
    game.do("south")
    sentry, rooms, answers = game.run.place("yard").monsters[0], set(), set()
    for _ in range(12):
        game.do("wait 1 minute")
        rooms.add(sentry.room)
        answers.add(game.do("odds sneak north").text)
    assert len(rooms) == 2
    assert answers == {"30% (Dex +0, in a roll-off against +4)."}  # 120 ways of 400


def test_a_password_has_the_odds_of_any_other_word(table):
    game = table(on={"say": {"with": "friend", "check": {"attribute": "cha"}}})
    assert {game.do(f"odds {verb} {word}").text for verb in ("say", "shout") for word in ("friend", "fiend")} == {
        NO_ROLL
    }


@pytest.mark.parametrize("typed", ["put gem in socket", "use gem", "use gem on socket", "show gem to socket"])
def test_the_right_thing_for_a_puzzle_has_the_odds_of_the_wrong_one(table, typed):
    def game(answer):
        entry = {"with": answer, "check": {"attribute": "int"}}
        socket = {"text": "A socket.", "on": {"put": entry, "show": entry}}
        made = table(items=["gem", "coal"], features={"socket": socket}, adventure={"items": {"gem": {}, "coal": {}}})
        made.do("take all")
        return made

    assert same_odds(typed, game("gem"), game("coal"))


@pytest.mark.parametrize("typed", ["put mirror on altar", "use mirror", "use mirror on altar"])
def test_nor_is_plain_gear_confirmed_as_an_answer(table, typed):
    altars = [{"altar": {"on": {"put": {"with": it, "say": "Click."}}}} for it in ("mirror", "rope")]
    assert same_odds(typed, *(table(hero={"gear": ["mirror"]}, features=it) for it in altars))


def test_a_refusal_that_a_puzzle_might_overrule_says_so(table):
    game = table(items="gem", features={"socket": "A socket."}, adventure={"items": {"gem": {}}})
    assert game.do("odds put gem in socket").text.endswith("only trying it will tell.)")


def test_harm_that_a_trigger_holds_in_store_is_not_foreseen(table):
    blades = {"damage": {"dice": "1d6", "save": "dex"}}
    assert table(features={"lever": {"on": {"pull": blades}}}).do("odds pull lever").text == NO_ROLL


def test_asking_the_odds_of_a_journey_sets_nothing_in_motion():
    game = Game.new("colony", seed=1)
    records, state = len(game.chronicle.editions), game.state
    for name in game.run.adventure.file.base.expeditions:
        load(game).do(f"odds journey {name} anyway")
    assert (len(game.chronicle.editions), game.state) == (records, state)
