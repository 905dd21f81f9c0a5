"""Commands as they come up in a campaign, where the party has several of a thing and people have manners."""

import pytest

from rushlight import Game
from tests.fights import fight
from tests.parser.scene import crypt, meaning
from tests.table import load


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("give the rope and hook to bram", "give | rope | Bram; give | grappling hook | Bram"),
        ("hand the monk his ledger", "give | ledger | monk"),
        ("read her ledger", "read | ledger"),
        ("pick the guard's pocket", "steal | guard"),
        ("ask monk how to ring the bell", "ask | monk | how to ring the bell"),
        ("ask bram for spear", "take | spear | Bram"),
        ("ask monk for help", "ask | monk | help"),
        ("buy two more torches", "buy | torch | x2"),
        ("buy another torch", "buy | torch"),
        ("buy a torch for bram", "Bram: buy | torch"),
        ("buy ilse a torch", "Ilse: buy | torch"),
        ("buy torch from monk", "buy | torch"),
        ("what can I buy", "wares"),
        ("how much money do I have", "inventory"),
        ("loot crate", "take | gem"),
        ("loot idol", "take | idol"),
        ("sleep on the rug", "rest | rug"),
        ("trade my dagger for bram's spear", "wield | spear"),
        ("wield spear instead of the dagger", "wield | spear | the dagger"),
        ("give my old dagger to bram", "give | dagger | Bram"),
        ("give bram a ration to eat", "give | ration | Bram"),
        ("have bram force the door", "Bram: force | oak door"),
        ("let ilse take the idol", "Ilse: take | idol"),
        ("what is bram carrying?", "inventory | Bram"),
        ("give bram the dagger back", "give | dagger | Bram"),
        ("return the ledger to the monk", "give | ledger | monk"),
        ("shoot a magic missile at the guard", "cast | guard | magic missile"),
        ("fire dagger at guard", "shoot | guard | dagger"),
    ],
)
def test_an_everyday_phrasing_has_its_meaning(typed, meant):
    assert meaning(crypt(), typed) == meant


@pytest.mark.parametrize(
    ("typed", "same"),
    [("take it all", "take all"), ("loot", "take all"), ("give all to ilse but dagger", "give all but dagger to ilse")],
)
def test_two_ways_to_say_all_mean_the_same(typed, same):
    assert meaning(crypt(), typed) == meaning(crypt(), same)


def test_an_order_to_two_is_obeyed_by_both():
    game = crypt("bram and ilse, remove armor")
    assert [[it.kind for it in member.in_use if it.spec.ac] for member in game.run.members] == [["light armor"], [], []]


def test_in_a_fight_a_pronoun_is_a_foe_and_not_the_last_thing_handled():
    game = fight("dummy")
    game.do("x sword")
    assert meaning(game, "kill them") == meaning(game, "kill it") == "attack | dummy"


def test_the_spare_is_given_away_and_not_the_one_in_use(table):
    game = table(hero={"gear": ["2 daggers"]}, companions=1)
    game.do("give dagger to bram")
    assert [(it.kind, it.use) for it in game.run.hero.contents] == [("dagger", "held")]


@pytest.fixture
def store(table):
    people = {"people": {"Ann": {"shop": True}}}
    hero = {"gear": ["light armor"], "coins": "60 gp"}
    return table(people="Ann", adventure=people, hero=hero, companions=1, then=10)


def test_a_companions_spare_is_sold_before_the_armor_on_ones_back(store):
    store.do("buy light armor for bram. sell light armor")
    assert [member["items"]["light armor"] for member in store.state["party"]] == [1, 1]


def test_selling_what_is_worn_says_so(store):
    assert "(You take off the light armor.)" in store.do("sell my light armor").text


def test_a_companion_readies_what_is_bought_for_them(store):
    before = store.state["party"][1]["ac"]
    store.do("buy shield for bram")
    assert store.state["party"][1]["ac"] == before + store.run.rules.items["shield"].ac_bonus


def test_coins_put_in_the_bank_are_deposited():
    game = Game.new("colony", seed=1)
    game.do("go to store")
    assert "You have 1 gp banked" in game.do("put 1 gold in the bank").text


@pytest.mark.parametrize(("offer", "left"), [("5 gp", 300), ("gold", 300), ("4 gp", 800), ("9 gp", 300)])
def test_a_price_is_paid_only_when_enough_is_offered(table, offer, left):
    ferryman = {"people": {"ferryman": {"on": {"give": {"with": "5 gp", "remove": "5 gp", "say": "Aboard."}}}}}
    game = table(people="ferryman", adventure=ferryman, hero={"coins": "8 gp"}, then=10)
    game.do(f"give {offer} to ferryman")
    assert game.state["party"][0]["coins"] == left


def test_a_mirror_shows_nothing_of_a_dark_room_without_a_light_to_hand(table):
    game = table(hero={"gear": ["mirror"]}, north={"lit": False, "items": "gem"})
    assert game.do("look north with mirror").text == "The mirror shows only darkness."


def test_there_are_no_odds_for_a_way_that_is_not_there(table):
    assert table().do("odds sneak south").text == "There is no way south. You can go north."


@pytest.mark.parametrize(
    ("trigger", "typed"),
    [
        ({"dial": {"with": "1234"}}, "dial 1234"),
        ({"dial": {"with": "1234"}}, "dial 1234 on the well"),
        ({"climb": {}}, "climb down well"),
        ({"say": {"with": "man"}}, "tell sphinx man"),
        ({"say": {"with": "man"}}, "sphinx, man"),
        ({"say": {"with": "man"}}, "shout man"),
        ({"sing": {"with": "lullaby"}}, "sing a lullaby"),
        ({"drink": {}}, "drink water"),
        ({"burn": {}}, "use torch on well"),
        ({"burn": {}}, "set well on fire"),
        ({"cut": {}}, "use sword on well"),
        ({"cut": {}}, "slash well"),
        ({"kneel": {}}, "kneel before well"),
        ({"put": {"with": "torch"}}, "mix torch with well"),
        ({"look": {}}, "x well"),
        ({"move": {}}, "move well"),
    ],
)
def test_a_natural_phrasing_sets_off_the_trigger_that_was_written_for_the_deed(table, trigger, typed):
    well = {"water": True, "on": {verb: entry | {"say": "It works."} for verb, entry in trigger.items()}}
    scene = {"features": {"well": well}, "people": "sphinx", "adventure": {"people": {"sphinx": {}}}}
    assert "It works." in table(hero={"gear": ["long sword", "torch"]}, then=10, **scene).do(typed).text


def test_a_word_that_two_carried_things_end_in_is_asked_about(table):
    potions = {"items": {"blue potion": {"drink": {"say": "Fizz."}}}}
    game = table(hero={"gear": ["healing potion"]}, items="blue potion", adventure=potions)
    assert game.do("take potion. drink potion").status == "question"


def test_a_friendly_beast_stays_so_when_it_is_fed(table):
    game = table(hero={"gear": ["ration"]}, monsters=[{"kind": "wolf", "attitude": "friendly"}])
    game.do("give ration to wolf")
    assert game.run.room.monsters[0].attitude == "friendly"


def test_a_companion_just_spoken_of_takes_an_order_as_him():
    assert meaning(crypt("x bram"), "tell him to take the idol") == "Bram: take | idol"


def test_a_companions_idle_deed_is_told_as_theirs():
    assert crypt().do("bram, squeeze rug").text == "Bram squeezes the rug, to little effect."


def test_turn_undead_is_the_prayer_even_with_one_in_reach():
    cleric = {"class_": "cleric", "level": 3, "spells": ["blast undead"]}
    assert meaning(fight("husk", hero=cleric), "turn undead") == "cast | blast undead"


def test_the_other_one_is_never_the_one_being_worn(table):
    game = table(items="2 furs", companions=1)
    assert game.do("wear furs").text.startswith("(first taking the furs)")
    game.do("give the other furs to bram")
    assert [[it.use for it in member.contents if it.kind == "furs"] for member in game.run.members] == [["worn"]] * 2


def test_leave_takes_the_door_before_the_ladder_and_no_way_that_was_not_named(table):
    rooms = {"rooms": {"loft": {"lit": True}}}
    game = table(north={"text": "There is a balcony.", "exits": {"up": "loft"}}, adventure=rooms)
    game.do("n. u. d")
    load(game, then=10).do("go out on the balcony")
    assert game.state["room"] == "yard"
    game.do("leave the yard")
    assert game.state["room"] == "hall"


def test_tying_something_to_a_thing_is_not_using_it(table):
    game = table(hero={"gear": ["rope"]}, features={"bell": {"on": {"use": {"say": "Bong."}}}})
    assert "Bong" not in game.do("tie rope to bell").text


def test_the_name_of_something_seen_elsewhere_is_no_typo(table):
    game = table(features={"bell": "Bronze."}, north={"features": {"belt": "Leather."}})
    assert game.do("north. ring bell").text.endswith('You see no "bell" here.')


def test_fly_goes_somewhere_only_with_the_spell(table):
    game = table(on={"pray": {"grant": {"condition": "flying", "for": "1 hour"}}})
    assert game.do("fly north").text == "You would need a spell for that."
    game.do("pray. fly north")
    assert game.state["room"] == "yard"


def test_go_in_takes_the_door_that_was_just_opened(table):
    exits = {"north": "yard", "east": {"to": "den", "door": "oak door"}}
    game = table(exits=exits, adventure={"rooms": {"den": {"lit": True}}})
    game.do("open the oak door and go in")
    assert game.state["room"] == "den"


def test_go_back_to_someone_walks_to_where_they_were_met(table):
    game = table(people="Mother Grig", adventure={"people": {"Mother Grig": {}}})
    game.do("north")
    game.do("go back to mother grig")
    assert game.state["room"] == "hall"


def test_an_adventures_own_verb_keeps_its_word(table):
    scene = {"features": {"egg": {"on": {"swap": {"say": "Done."}}}}, "adventure": {"verbs": {"swap": None}}}
    assert table(**scene).do("swap egg for sword").text == "Done."


def test_keep_with_other_words_writes_no_hero_file(table, own_home):
    game = table()
    assert game.do("keep hope").status == "unknown"
    assert "shadows" in game.do("keep quiet").text
    game.do("keep going")
    assert (game.state["room"], own_home.exists()) == ("yard", False)


def test_a_question_is_put_to_whoever_is_here_unless_it_is_about_the_player():
    game = Game.new("lamplighter", seed=1)
    assert game.do("where is marit?").text.splitlines()[0] == game.do("ask about marit").text.splitlines()[0]
    assert meaning(game, "how do i fight").startswith("help")


def test_douse_light_means_the_flame_in_hand_and_not_a_glow_on_the_wall(table):
    game = table(hero={"gear": ["torch", "flint and steel"]}, features={"gold light": "From the east."})
    game.do("light torch")
    assert meaning(game, "douse light") == "douse | torch"
