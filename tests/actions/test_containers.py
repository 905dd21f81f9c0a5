"""Containers, surfaces and vehicles; charges, curses and unidentified items."""

import pytest

from rushlight.rules.characters import to_sheet
from rushlight.world.context import holds

ITEMS = {
    "sack": {"capacity": 3},
    "box": {"key": "peg", "contains": ["ruby", "rope"]},
    "bag": {"weightless": True, "slots": 1},
    "peg": {"slots": 0},
    "ruby": {"value": "100 gp"},
    "anvil": {"slots": 8},
    "cart": {"vehicle": True},
    "canoe": {"vehicle": True, "slots": 2},
    "lamp glass": {"transparent": True, "closed": True},
}


@pytest.fixture
def scene(table):
    def set_scene(*items, more=None, **hall):
        return table(items=list(items), adventure={"format": 2, "items": ITEMS | (more or {})}, **hall)

    return set_scene


def slots(game):
    return game.state["party"][0]["slots_used"]


def test_what_is_in_a_container_goes_with_it_and_weighs_the_same(scene):
    game = scene("sack", "ruby")
    game.do("put ruby in sack. take sack")
    assert (slots(game), holds(game.run, "carrying ruby and ruby in sack")) == (3, True)  # with the sword
    assert "a sack (holding a ruby)" in game.do("i").text
    game.do("north. drop sack")
    assert "In the sack: a ruby." in game.do("look").text
    assert holds(game.run, "not carrying ruby and lying ruby and ruby in yard")


def test_a_weightless_one_takes_only_its_own_slots(scene):
    game = scene("bag", "anvil")
    game.do("put anvil in bag. take bag")
    assert slots(game) == 2


def test_one_that_is_too_heavy_with_its_load_is_left(scene):
    game = scene("chest", more={"chest": {"slots": 2, "capacity": 9, "contains": "anvil"}})
    assert "needs 1 more slot" in game.do("take chest").text.replace("You need", "needs")  # 1 + 2 + 8, of 10


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("put anvil in sack", "There is no room in the sack for the anvil."),
        ("put sack in bag. put bag in sack", "The bag can't go in itself."),
        ("take cart", "The cart is not something you can carry off."),
        ("take ruby", 'You see no "ruby" here.'),
        ("put anvil on shelf", "The anvil does not go on the shelf."),
    ],
)
def test_what_cannot_be_done_is_refused(scene, typed, refusal):
    shelf = {"surface": True, "accepts": "any light"}
    reply = scene("sack", "bag", "anvil", "cart", "box", features={"shelf": shelf}).do(typed)
    assert (reply.status, reply.lines[-1].text) == ("refused", refusal)


def test_a_locked_box_keeps_what_it_has_until_its_key_is_found(scene):
    game = scene("box", north={"items": "peg"})
    game.do("take box")
    assert game.do("open box").text == "The box is locked. You could find its key."
    assert "ruby" not in game.do("i").text + str(game.state)
    assert "It holds a ruby and a rope." in game.do("north. take peg. open box").text.replace("some rope", "a rope")
    game.do("drop ruby")
    assert holds(game.run, "open box and lying ruby and not ruby in box")


def test_two_of_a_kind_have_their_own_lids_and_contents(scene):
    game = scene("2 boxes", "peg")
    game.do("take peg. open first box")
    assert sorted((it.is_open, len(it.contents)) for it in game.run.room.contents) == [(False, 2), (True, 2)]


def test_take_all_takes_a_container_whole_and_empties_one_that_is_fixed(scene):
    game = scene("sack", "cart", "ruby", "rope")
    game.do("put ruby in sack. put rope in cart. take all")
    assert holds(game.run, "carrying sack and ruby in sack and carrying rope and lying cart")


def test_a_container_that_is_removed_spills(scene):
    game = scene("box", on={"pray": {"remove": "box"}})
    game.do("pray")
    assert [it.kind for it in game.run.room.contents] == ["ruby", "rope"]


def test_treasure_in_a_container_gives_xp(table):
    adventure = {"items": ITEMS, "endings": {"when": "carrying box", "win": "Done."}}
    game = table(items=["box"], adventure=adventure)
    game.do("take box")
    assert game.run.hero.xp == 10


def test_a_light_shines_out_of_a_container_only_if_it_can_be_seen(scene):
    game = scene(
        "lamp glass", "box", "peg", lit=True, north={"lit": False}, hero={"gear": ["torch", "flint and steel"]}
    )
    game.do("take all. light torch. put torch in glass. close glass. north")
    assert holds(game.run, "not dark")
    game.do("open glass. put torch in box. close box")
    assert holds(game.run, "dark")


def test_a_vehicle_with_no_exits_of_its_own_goes_wherever_the_party_walks(scene):
    game = scene("cart", "anvil", exits={"north": "yard", "up": {"to": "yard", "back": "down", "climb": 2}}, then=20)
    game.do("get in the cart. take anvil. drop anvil. north")
    assert holds(game.run, "aboard cart and cart in yard and anvil in cart")
    assert game.do("down").text.startswith("You get out of the cart.")
    assert holds(game.run, "in hall and cart in yard and not aboard cart")


def test_an_exit_by_a_vehicle_needs_it_on_either_side(scene):
    game = scene("canoe", exits={"north": {"to": "yard", "by": "canoe"}}, on={"pray": {"move": "yard"}})
    game.do("pray")
    assert game.do("south").text == "You would need a canoe to go that way."
    game.do("undo"), game.do("take canoe. sail north"), game.do("north")
    assert holds(game.run, "in yard and aboard canoe and lying canoe")


def test_put_moves_a_vehicle_with_its_riders(scene):
    game = scene("cart", on={"pray": {"put": {"cart": "yard"}}})
    game.do("enter cart. pray")
    assert holds(game.run, "in yard and aboard cart")


def test_put_fetches_an_item_from_a_room_not_yet_seen_and_it_is_not_there_twice(scene):
    game = scene(north={"items": "ruby"}, on={"pray": {"put": {"ruby": "party"}}})
    game.do("pray. north")
    assert holds(game.run, "number of ruby = 1 and not lying ruby")


def test_an_exit_that_only_refuses_is_not_listed(scene):
    game = scene(exits={"north": "yard", "w": {"blocked": "Rain."}, "out": {"blocked": "Not yet."}})
    replies = [game.do(it) for it in ("west", "go out")]
    assert [(it.status, it.text) for it in replies] == [("refused", "Rain."), ("refused", "Not yet.")]
    assert game.do("look").lines[-1].text == "Exits: north."


def test_an_exit_that_is_there_only_for_a_while_is_so_on_both_sides(scene):
    bridge = {"to": "yard", "while": "lowered", "blocked": "The bridge is up."}
    game = scene(exits={"north": bridge}, on={"pray": {"set": "lowered"}}, north={"on": {"sing": {"clear": "lowered"}}})
    assert game.do("north").text == "The bridge is up."
    game.do("pray. north. sing")
    assert (game.do("south").status, game.do("go to hall").status, game.state["room"]) == ("refused", "refused", "yard")


def test_a_wand_spends_a_charge_and_a_flask_a_dose(scene):
    more = {"wand": {"spell": "light", "charges": 2}, "tonic": {"drink": {"add": "sips"}, "charges": 2}}
    game = scene("wand", "tonic", more=more)
    game.do("take all")
    assert [game.do(it).status for it in ("cast light", "use wand", "use wand")] == ["done", "done", "refused"]
    assert [game.do("drink tonic").status for _ in range(3)] == ["done", "done", "refused"]
    assert holds(game.run, "sips = 2 and carrying tonic and carrying wand and wand's charges = 0")


@pytest.mark.parametrize("typed", ["stow blade", "drop blade", "throw blade", "put blade in sack", "wield long sword"])
def test_a_cursed_weapon_stays_in_hand_until_the_curse_is_lifted(scene, typed):
    blade = {"like": "dagger", "cursed": "It clings."}
    game = scene("blade", "sack", more={"blade": blade}, on={"pray": {"uncurse": "any weapon"}}, then=10)
    game.do("wield blade")
    assert (game.do(typed).status, holds(game.run, "wielding blade and cursed blade")) == ("refused", True)
    game.do("pray")
    assert (game.do(typed).status, holds(game.run, "wielding blade")) == ("done", False)


def test_nothing_gives_an_unidentified_item_away(scene):
    ring = {"unidentified": "plain band", "properties": "worn", "ac_bonus": 1, "value": "90 gp", "aliases": "ward"}
    game = scene("ring of warding", more={"ring of warding": ring}, on={"pray": {"give": "ring of warding"}})
    shown = " ".join(game.do(it).text for it in ("look", "take band", "x band", "wear band", "i", "sheet", "pray"))
    assert not {"warding", "ward", "90"} & {*shown.replace(".", " ").split()}
    assert game.do("x ring of warding").status == "refused"


def test_an_item_that_has_been_identified_still_answers_to_its_old_name(scene):
    ring = {"unidentified": "plain band"}
    game = scene("ring of warding", more={"ring of warding": ring}, on={"pray": {"identify": "any item"}})
    game.do("take band. pray")
    assert game.do("drop plain band").text == "You drop the ring of warding."


def test_each_of_the_party_has_one_try_at_identifying_a_kind(scene):
    ring = {"unidentified": {"name": "plain band", "dc": 15}}
    game = scene("2 rings", more={"ring": ring}, companions=1, dice=[14, 20])
    assert [game.do("identify band").status for _ in range(2)] == ["done", "refused"]
    assert game.do("bram, identify band").lines[0].text == "The plain band is a ring."
    assert "2 rings" in game.do("look").text


def test_put_nowhere_destroys_a_container_whole_wherever_it_is(scene):
    game = scene(north={"items": "box"}, on={"pray": {"put": {"box": "nowhere"}}})
    game.do("pray. north")
    assert game.run.room.contents == ()


def test_a_fixed_vehicle_is_got_into_and_goes_nowhere(scene):
    game = scene("bed", more={"bed": {"vehicle": True, "fixed": True, "surface": True}})
    assert game.do("get on the bed").text == "You get on the bed."
    game.do("north")
    assert holds(game.run, "in yard and bed in hall")


def test_no_ruling_stands_in_for_what_an_author_has_modelled(scene):
    features = {"drain": {"surface": True}, "window": "Behind the glass lies a ruby.", "fountain": {"water": True}}
    more = {"towel": {}, "jug": {"on": {"fill": {"set": "full"}}}}
    game = scene("towel", "jug", more=more, features=features, on={"pray": {"if": "carrying ruby", "say": "Ah."}})
    game.do("take all. cover drain with towel"), game.do("dip jug in fountain")
    assert holds(game.run, "towel on drain and full")
    assert game.do("take ruby").status == "refused"


def test_the_ways_that_people_put_it(scene):
    game = scene("cart", "sack", "ruby")
    game.do("load the ruby into the sack"), game.do("empty the sack"), game.do("we all climb into the cart")
    assert holds(game.run, "lying ruby and not ruby in sack and aboard cart and not hiding")


def test_coins_in_a_container_are_the_party_s_and_are_kept_with_the_hero(table):
    adventure = {"items": ITEMS, "endings": {"when": "in yard", "win": "Done."}}
    game = table(items=["sack", "200 gp", "rope"], adventure=adventure)
    game.do("take all. put gold in sack. put rope in sack")
    assert (slots(game), game.state["party"][0]["coins"], game.do("i").status) == (5, 20000, "done")  # 1 + 1 + 2 + 1
    sheet = to_sheet(game.run.hero)
    assert (sheet.coins, sheet.gear) == (("200 gp",), ("long sword", "rope"))
    game.do("north")
    assert game.run.hero.xp == 20


def test_a_container_is_not_sold_or_offered_with_things_in_it(table):
    adventure = {"items": ITEMS | {"safe": {"like": "box", "value": "50 gp"}}, "people": {"Bob": {"buys": True}}}
    game = table(items=["safe"], people="Bob", monsters=[{"kind": "bandit"}], adventure=adventure, then=20)
    game.do("take safe")
    assert [game.do(it).status for it in ("sell safe", "sell loot", "bribe bandit with safe")] == ["refused"] * 3


def test_an_unidentified_wand_does_not_name_its_spell_or_its_id(scene):
    game = scene("wand", more={"wand": {"spell": "magic missile", "charges": 1, "unidentified": "twig"}})
    game.do("take twig")
    assert game.do("use twig").text == "The twig finds nothing to work on here."
    assert game.state["party"][0]["items"] == {"long sword": 1, "twig": 1}


def test_one_on_the_floor_is_taken_before_one_in_the_party_s_own_sack(scene):
    game = scene("sack", "2 ruby")
    game.do("put ruby in sack. take sack. take ruby")
    assert holds(game.run, "carrying 2 ruby and ruby in sack")
