"""Any action, any room, each round, wounds, and a fight's start and end."""

from rushlight.world.context import holds


def with_an_ogre(table, on, **more):
    ogre = {"hp": 12, "ac": 1, "tags": "fearless", "on": on}
    return table(monsters=[{"kind": "ogre"}], adventure={"format": 2, "monsters": {"ogre": ogre}}, **more)


def test_any_is_asked_once_for_a_command_and_before_its_verb(table):
    on = {"any": {"add": "deeds", "continue": True}, "pray": "Amen."}
    game = table(exits={"north": {"to": "yard", "door": "gate"}}, adventure={"on": on})
    assert game.do("pray").text == "Amen."
    game.do("north. back. inventory. odds pray")  # opening the gate is part of going; the last two are no deeds
    assert holds(game.run, "deeds = 3")


def test_any_replaces_the_action_and_is_taken_back_with_a_refusal(table):
    entries = [{"if": "doing take", "say": "Hands off."}, {"add": "deeds", "continue": True}]
    game = table(items=["rope"], on={"any": entries}, adventure={"format": 2})
    assert game.do("grab the rope").text == "Hands off."
    assert game.do("west").status == "refused"
    assert holds(game.run, "lying rope and deeds = 0")


def test_everything_there_hears_of_an_arrival(table):
    blade = {"on": {"arrive": {"if": "in yard", "say": "The blade glows."}}}
    yard = {"on": {"enter": "Enter.", "arrive": "Room."}, "features": {"well": {"on": {"arrive": "Well."}}}}
    game = table(items=["blade"], north=yard, adventure={"items": {"blade": blade}, "on": {"arrive": "World."}})
    game.do("take blade")
    assert game.do("north").text.split("\n")[-5:] == ["Enter.", "The blade glows.", "Well.", "Room.", "World."]


def test_rounds_are_heard_in_a_room_and_not_on_the_way_there(table):
    game = table(north={"on": {"round": {"add": "rounds", "say": "Drip."}}})
    game.do("north")
    assert game.do("wait 5 rounds").text.count("Drip.") == 1
    assert holds(game.run, "rounds = 5")


def test_a_carried_item_s_round_falls_on_its_bearer(table):
    coal = {"on": {"round": {"damage": 1}}}
    game = table(items=["coal"], companions=1, adventure={"items": {"coal": coal}})
    game.do("bram, take coal")
    assert [it.max_hp - it.hp for it in game.run.members] == [0, 1]


def test_a_fight_is_announced_with_its_rounds_and_wounds(table):
    on = {
        "fight starts": {"add": "starts"},
        "round": {"if": "fighting", "add": "rounds"},
        "hurt": [{"with": "fire", "add": "burns"}, {"add": "wounds"}],
        "half hp": {"set": {"left": "its hp"}, "add": "halves"},
    }
    game = with_an_ogre(table, on, dice=[6, 15, 4, 15, 3, 15, 1, 15, 8], hero={"hp": 20})
    for _ in range(4):  # 12 HP, then 8, 5, 4 and slain
        game.do("attack ogre")
    assert holds(game.run, "starts = 1 and rounds = 3 and wounds = 3 and burns = 0 and halves = 1 and left = 5")
    assert holds(game.run, "dead ogre")


def test_a_fight_ends_when_it_is_won_and_when_it_is_fled(table):
    adventure = {"on": {"fight ends": {"add": "ends"}}}
    game = table(
        monsters=[{"kind": "goblin", "hp": 1}, {"kind": "orc", "hp": 90}],
        adventure=adventure,
        then=20,
        hero={"hp": 90},
    )
    game.do("attack goblin")
    assert holds(game.run, "ends = 1")
    game.do("attack orc")
    game.do("flee north")
    assert holds(game.run, "ends = 2")


def test_one_of_the_party_s_wound_is_heard_by_their_gear_and_the_adventure(table):
    charm = {"properties": "worn", "on": {"half hp": {"once": True, "heal": 3}}}
    adventure = {"format": 2, "items": {"charm": charm}, "on": {"hurt": "<actor> bleeds.", "pray": {"damage": 5}}}
    game = table(items=["charm"], adventure=adventure, then=20)
    game.do("wear charm")
    assert "Ash bleeds." in game.do("pray").text
    assert game.run.hero.hp == 8


def test_wounds_that_set_each_other_off_are_stopped(table):
    game = table(adventure={"on": {"hurt": {"heal": 1, "damage": 1}, "pray": {"damage": 1}}}, then=20)
    assert "in a loop" in game.do("pray").text


def test_a_trap_that_resets_springs_again_after_its_time(table):
    game = table(north={"trap": {"damage": 1, "resets": "10 minutes"}}, then=1)
    game.do("north"), game.do("south"), game.do("north")
    assert game.run.hero.hp == 9
    game.do("south"), game.do("wait 5 minutes"), game.do("north")
    assert game.run.hero.hp == 8


def test_arm_sets_a_trap_again(table):
    game = table(north={"trap": {"damage": 1}}, on={"pray": {"arm": "yard"}}, then=1)
    for typed in ("north", "south", "pray", "north"):
        game.do(typed)
    assert game.run.hero.hp == 8


def test_a_party_that_is_moved_on_its_way_to_a_room_arrives_once(table):
    timers = {"t": {"after": "1 minute", "running": True, "do": {"move": "cell"}}}
    game = table(adventure={"timers": timers, "rooms": {"cell": {"on": {"enter": {"add": "n"}}}}})
    game.do("north")
    assert holds(game.run, "in cell and n = 1")


def test_rounds_that_each_pass_more_time_are_stopped(table):
    assert "in a loop" in table(on={"round": {"time": "1 minute"}}).do("wait 8 hours").text
