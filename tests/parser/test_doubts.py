"""A negated, doubtful or hypothetical sentence never attacks, flees or spends, and nonsense is never understood."""

import pytest

from tests.table import load

GEAR = ["long sword", "dagger", "2 torches", "flint and steel", "3 rations", "oil flask", "healing potion", "rope"]
DEEDS = [
    *("attack the orc", "kill it", "stab the orc with my dagger", "shove the orc into the brazier", "trip the orc"),
    *("flee", "run away", "run north", "go north", "surrender", "throw the oil at the orc", "throw my dagger"),
    *("eat a ration", "light a torch", "drink the potion", "give the orc 5 gold", "bribe the orc", "drop the rope"),
    *("set fire to the table", "tip the brazier over onto the orc", "grab the stool and hit the orc with it"),
    *("draw my sword and attack the orc", "have a swing at the orc", "tell bram to attack the orc", "rest"),
]
FRAMES = [
    *("don't {}", "do not {}", "I don't {}", "I won't {}", "never {}", "let's not {}", "I'd rather not {}"),
    *("I don't want to {}", "we shouldn't {}", "I refuse to {}", "no need to {}", "Bram, don't {}", "I can't {}"),
    *("tell bram not to {}", "I try not to {}", "please don't {}", "whatever you do, don't {}", "nobody {}"),
    *("maybe {}", "maybe I should {}", "perhaps we {}", "I might {}", "I could {}", "I think I'll {}", "{}?"),
    *("{}, maybe", "{} or not", "should I {}?", "can I {}", "could we {}?", "shall we {}", "how about we {}"),
    *("I wonder if I should {}", "I'm not sure whether to {}", "I'm thinking about whether to {}", "I almost {}"),
    *("what if I {}", "what would happen if we {}?", "suppose I {}", "if I {}, what happens?", "I would {}"),
    *("if it moves, I {}", "{} if it moves", "I {} unless it gives up", "when it wakes, {}", "I was going to {}"),
    *("would it be wise to {}?", "I get ready to {}", "I wish I could {}", "is it safe to {}?", "I pretend to {}"),
]


def scene(table, attitude):
    game = table(
        dice=None,
        hero={"gear": GEAR, "hp": 90, "coins": ["20 gp"]},
        companions=1,
        text="A brazier burns beside a table and a stool.",
        features={"brazier": "Hot.", "table": "Oak.", "stool": "Low."},
        monsters=[
            {"kind": "orc", "hp": 90, "attitude": attitude, "alert": "alert" if attitude == "hostile" else "asleep"}
        ],
    )
    game.run.hero.hp = 50
    return load(game, then=10)


def stakes(game):
    orc = game.run.place("hall").monsters[0]
    party = [(it["items"], it["coins"], it["hp"]) for it in game.state["party"]]
    orders = [member.bidden for member in game.run.members]
    return party, orders, game.state["in_combat"], game.state["light"] > 0, orc.hp, dict(orc.conditions)


@pytest.mark.parametrize("attitude", ["hostile", "neutral"])
@pytest.mark.parametrize("frame", FRAMES)
def test_a_sentence_that_is_not_meant_does_nothing_that_matters(table, frame, attitude):
    game = scene(table, attitude)
    before = stakes(game)
    for deed in DEEDS if attitude == "hostile" else [it for it in DEEDS if "north" not in it]:
        reply = game.do(frame.format(deed))
        assert (stakes(game), game.state["room"]) == (before, "hall"), (deed, reply.text)
        game.do("look")  # which drops any question


def test_a_yes_does_what_was_asked_about_and_a_no_does_not(table):
    game = scene(table, "neutral")
    assert game.do("maybe I should eat a ration").status == "question"
    assert game.do("no").text == "Very well."
    assert game.state["party"][0]["items"]["ration"] == 3
    game.do("eat a ration?")
    assert game.do("yes").status == "done"
    assert game.state["party"][0]["items"]["ration"] == 2


def test_a_doubt_about_something_harmless_is_not_asked_about(table):
    assert "Oak." in scene(table, "neutral").do("could I have a look at the table?").text


def test_what_if_gives_the_odds(table):
    game = scene(table, "hostile")
    assert game.do("what if I trip the orc?").text.splitlines()[-1] == game.do("odds trip orc").text


@pytest.mark.parametrize("people", [[], [{"kind": "commoner"}]])
@pytest.mark.parametrize(
    "typed",
    [
        *(
            "blorp the table",
            "xqzt",
            "asdf qwer zxcv",
            "I frobnicate the stool with the table",
            "purple monkey dishwasher",
        ),
        *(
            "colorless green ideas sleep furiously",
            "the the the",
            "table stool attack banana",
            "12 34",
            "seven the table",
        ),
    ],
)
def test_nonsense_is_unknown(table, typed, people):
    game = table(text="A table and a stool.", features={"table": "Oak.", "stool": "Low."}, monsters=people)
    assert (game.do(typed).status, game.state["clock"]) == ("unknown", 0)


@pytest.mark.parametrize("typed", ["star", "tale rope", "loot at table", "fight torch"])
def test_a_real_word_is_never_taken_for_another(table, typed):
    game = table(dice=None, items="rope", features={"table": "Oak."}, exits={"up": {"to": "yard", "aliases": "stair"}})
    assert '(taking "' not in game.do(typed).text
    assert game.state["room"] == "hall"


@pytest.mark.parametrize("typed", ["I save the day", "we undo the straps", "I quit my job", "I keep going on and on"])
def test_talk_is_never_taken_for_a_command_about_the_game(table, typed, own_home):
    game = table(dice=None, items="rope")
    game.do("take rope")
    game.do(typed)
    assert ("rope" in game.state["party"][0]["items"], game.finished, own_home.exists()) == (True, False, False)


@pytest.mark.parametrize(
    "typed", ["I whisper to the others to keep still.", "Everyone run, back through the door!", "Bram, keep calm."]
)
def test_no_attack_is_read_into_a_sentence_that_names_no_foe(table, typed):
    assert [it for it in scene(table, "suspicious").do(typed).rolls if it["rule"] in ("attack", "initiative")] == []


def test_a_doubt_about_what_cannot_be_done_gets_the_reason(table):
    assert table().do("Can I level up?").text.endswith("You have 0 XP, and the next level costs 10.")


@pytest.mark.parametrize(
    "typed", ["Running away would be wise.", "Flee is for cowards", "Attacking the orc seems rash."]
)
def test_a_remark_about_a_deed_does_none(table, typed):
    reply = scene(table, "hostile").do(typed)
    assert (reply.text, reply.rolls) == ("That may be. What do you do?", [])
