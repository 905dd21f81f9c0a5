"""The verbs and sentence shapes that players type, and what each means."""

import pytest

from tests.parser.scene import crypt, meaning

# The first words that players of text adventures use most.
COMMON_VERBS = """
again answer ask assail attach attack back backwards bite blow break breathe brief burn buy call cast catch change
check chew chop clean climb close commands connect consider consult cook count cover crack crawl cross cry curse cut
dance destroy diagnose dial dig dive doff draw drink drive drop duck eat empty enter escape examine exit exits feed
feel fight fill find fire fix flip flush fly fold follow forwards full get give go grab greet hang hello hide hint hit
hold hug insert inside inventory jump kick kill kiss knock laugh lean learn left lick lie lift light list listen lock
look lower make move no notes oops open order pay peel pet pick plant play plug plugh point poke pour pray press pry
pull punch push put raise reach read regard remember remove repair rest return ride right ring rip roll rub run say
scan scratch scream screw search see sell set shake shoot shout show sing sit sleep slide smash smell smoke sniff speak
spells spin spit spray squeeze stab stand status steal stop swim swing switch talk tap taste tear tell thank think
throw tickle tie time topics touch turn twist type unfold unlock unplug unscrew untie use verbose wait wake walk wash
watch water wave wear what whistle who wield wind wipe write xyzzy yell yes leave
"""

MEANINGS = {
    "bram, open the door": "Bram: open | oak door",
    "tell bram to open the door": "Bram: open | oak door",
    "bram open door": "Bram: open | oak door",
    "bram, hang back": "Bram: orders | hang back",
    "bram, give me the spear": "Bram: give | spear | Ash",
    "everyone, search": "search | together",
    "monk, bell": "ask | monk | bell",
    "monk, hello": "talk | monk",
    "look under rug": "search | rug",
    "look behind the altar": "search | altar",
    "look in crate": "look in | crate",
    "look through door": "look in | oak door",
    "look north": "examine | way north",
    "altar": "examine | altar",
    "x me": "examine | Ash",
    "climb": "climb",
    "get in boat": "enter | boat",
    "get up": "stand",
    "x bram's pack": "examine | Bram",
    "x bram's spear": "examine | spear",
    "push crate north": "push | crate | way north",
    "look up sigil in ledger": "consult | ledger | sigil",
    "scrap of paper": "examine | scrap of paper",
    "read paper": "read | scrap of paper",
    "use iron key on door": "use | iron key | oak door",
    "pick lamp up": "take | lamp",
    "pick up the lamp": "take | lamp",
    "turn lamp on": "light | lamp",
    'say "friend"': "say | friend",
    "say “Open, Sesame”": "say | open, sesame",
    '"friend"': "say | friend",
    "ask monk about bell": "ask | monk | bell",
    "talk to monk about the bell": "ask | monk | the bell",
    "give bram the torch": "give | torch | Bram",
    "give 5 gp to bram": "give | gold piece | Bram | x5",
    "take spear from bram": "take | spear | Bram",
    "take gem from crate": "take | gem | crate",
    "buy kit": "buy | crawling kit",
    "buy 3 torches": "buy | torch | x3",
    "hire bram": "hire | Bram",
    "how many slots": "slots",
    "light torch": "light | torch",
    "douse torch": "douse | torch",
    "cast light": "cast | light",
    "listen at door": "listen | oak door",
    "search": "search",
    "search north wall": "search | north wall",
    "search altar carefully": "search | altar | take 10",
    "search altar thoroughly": "search | altar | take 20",
    "search with int": "search | int",
    "take 10 on altar": "search | altar | take 10",
    "take 20": "search | take 20",
    "pick lock take 20": "pick | oak door | take 20",
    "take 10 to pick the lock": "pick | oak door | take 10",
    "take 20 gold": "take | gold piece | x20",
    "prod floor with pole": "prod | floor | 10 ft pole",
    "spike door": "spike | oak door",
    "tie rope to hook": "tie | rope | hook",
    "sneak north": "sneak | way north",
    "sneak past goblin": "sneak | first goblin",
    "steal key from guard": "steal | guard | key",
    "bribe orc 5gp": "bribe | first orc | gold piece | x5",
    "throw rations": "throw | ration",
    "attack second goblin": "attack | second goblin",
    "attack goblin 2": "attack | second goblin",
    "rage": "rage",
    "throw oil": "throw | oil flask",
    "drop caltrops": "drop | caltrops",
    "cast heal on bram": "cast | Bram | heal",
    "heal bram": "cast | Bram | heal",
    "flee": "flee",
    "stabilise bram": "stabilize | Bram",
    "stabilize bram": "stabilize | Bram",
    "rest": "rest",
    "map": "map",
    "why": "why",
    "odds": "odds",
    "rules morale": "rules | morale",
    "roll 2d6+1": "roll | 2d6+1",
    "note Iron, not brass. Ask Bram": "note | Iron, not brass. Ask Bram",
    "prepare heal, light": "prepare | heal, light",
    "drop flint and steel and rope": "drop | flint and steel; drop | rope",
    "drop 10 ft pole": "drop | 10 ft pole",
    "drop two torches": "drop | torch | x2",
    "drop rope and spike": "drop | rope; drop | iron spike",
    "take ship in a bottle": "take | ship in a bottle",
    "put bottle in crate": "put | bottle | crate",
    "take keys": "take | iron key; take | brass key",
    "take lamp, torch and ledger": "take | lamp; take | torch; take | ledger",
    "x gray pillar": "examine | grey pillar",
    "remove armour": "remove | light armor",
    "break the door down": "force | oak door",
    "please take the lamp": "take | lamp",
    "gaze into altar": "scry | altar",
    "x sooty vaulting": "examine | sooty vaulting",
    "N": "go | way north",
    "walk to the north": "go | way north",
}


@pytest.mark.parametrize(("typed", "meant"), MEANINGS.items())
def test_a_command_means_what_a_player_would_expect(typed, meant):
    assert meaning(crypt(), typed) == meant


@pytest.mark.parametrize("verb", COMMON_VERBS.split())
def test_a_common_verb_is_understood(verb):
    assert crypt().do(verb).status != "unknown"


@pytest.mark.parametrize("verb", ["push", "hit", "rub", "tie", "cut", "wave", "pour", "poke", "open", "sit", "jump"])
@pytest.mark.parametrize("shape", ["{} altar", "{} on the altar", "{} rope with dagger", "{} unicorn", "{} rug over"])
def test_a_verb_that_takes_a_thing_takes_it_in_any_shape(verb, shape):
    assert crypt().do(shape.format(verb)).status in ("done", "refused")


@pytest.mark.parametrize("typed", ["blorp", "frobnicate the altar", "qwv zzkx", "123", "the", "?!", "", "map frob"])
def test_nonsense_is_unknown(typed):
    assert crypt().do(typed).status == "unknown"


def test_all_but_leaves_out_every_one_of_that_name():
    game = crypt("light torch")
    game.do("drop all but the torch")
    assert game.state["party"][0]["items"] == {"torch": 2, "backpack": 1, "light armor": 1}


def test_sell_loot_is_every_treasure_and_no_gear():
    assert meaning(crypt("take idol", "take gem"), "sell loot") == "sell | idol; sell | gem"


def test_light_light_lights_a_light():
    game = crypt("take lamp", "put lamp in crate", "n")
    assert meaning(game, "light light") == "light | torch"


def test_a_state_picks_one_of_a_kind():
    game = crypt()
    game.run.room.monsters[3].hp = 4
    assert meaning(game, "attack wounded orc with dagger") == "attack | second orc | dagger"


@pytest.mark.parametrize("typed", ["go to chapel", "go chapel", "walk to the Chapel"])
def test_a_room_seen_before_can_be_gone_to(typed):
    game = crypt("n", "e", "w", "s")
    assert game.do(typed).status == "done"
    assert game.state["room"] == "chapel"


def test_a_chain_runs_in_order_as_one_turn():
    game = crypt()
    reply = game.do("n. e. w then s, x altar then pull it")
    assert "Black stone." in reply.text
    assert "The altar is part of the place" in reply.text
    assert (game.state["room"], game.state["turn"], game.state["clock"]) == ("nave", 1, 80)


def test_and_joins_commands_when_a_verb_follows():
    game = crypt()
    game.do("take lamp and go north")
    assert game.state["room"] == "chapel"
    assert "lamp" in game.state["party"][0]["items"]


def test_a_chain_stops_at_a_refusal_and_says_what_it_dropped():
    game = crypt()
    reply = game.do("take lamp. s. n. e")
    assert reply.status == "refused"
    assert 'Not done: "n. e"' in reply.text
    assert game.state["room"] == "nave"


def test_a_chain_stops_at_new_danger(table):
    game = table(north={"monsters": {"kind": "goblin", "attitude": "hostile"}}, dice=[6])
    assert 'Not done, since you are not alone: "s"' in game.do("n. s").text
    assert game.state["in_combat"]


def test_implicit_actions_are_announced():
    game = crypt("take iron key")
    text = game.do("e").text
    assert text.startswith("(first unlocking the oak door, then opening the oak door)\n")
    assert "unlock the oak door with the iron key" in text
    assert game.state["room"] == "vestry"
