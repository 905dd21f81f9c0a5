"""What is done on the way to something else goes to the triggers, as if it had been typed."""

import pytest

from tests.fights import close, fight, member, play, scene
from tests.table import load

CLINGS = "It will not come off."
CURSED = {
    "ring": {"properties": "worn", "value": "5 gp", "on": {"remove": CLINGS}},
    "black mail": {"like": "light armor", "on": {"remove": CLINGS}},
    "black blade": {"like": "dagger", "value": "5 gp", "on": {"stow": CLINGS}},
}


def cursed(kind, *monsters, **keys):
    adventure = {"items": CURSED, "people": {"pedlar": {"buys": True}}}
    game = scene(*monsters, items=kind, companions=1, adventure=adventure, then=2, **keys)
    game.do(f"wield {kind}")
    return game, next(item for item in game.run.hero.in_use if item.kind == kind)


@pytest.mark.parametrize(
    "typed",
    [
        *("remove ring", "put ring away", "give ring to bram", "drop ring", "put ring in urn", "throw ring"),
        *("sell ring", "bram, take ring", "bram, wear ring"),
    ],
)
def test_nothing_leaves_its_wearer_without_being_taken_off(typed):
    game, ring = cursed("ring", people="pedlar", features={"urn": {"contains": []}})
    assert game.do(typed).text == CLINGS
    assert (ring.use, ring.owner) == ("worn", game.run.hero)


def test_other_armor_cannot_go_on_over_what_will_not_come_off():
    game, mail = cursed("black mail", hero={"gear": ["medium armor"], "str": 16})
    assert game.do("wear medium armor").text == CLINGS
    assert game.run.hero.in_use == (mail,)


@pytest.mark.parametrize(
    "typed", ["wield long sword", "remove blade", "give blade to bram", "bram, take blade", "sell blade"]
)
def test_one_weapon_is_put_away_to_draw_another(typed):
    game, blade = cursed("black blade", people="pedlar")
    assert game.do(typed).text == CLINGS
    assert game.run.hero.in_use == (blade,)


def test_a_draw_that_is_thwarted_strikes_no_blow():
    game, _ = cursed("black blade", close("dummy"))
    reply = load(game, 6, 1, then=2).do("attack dummy with long sword")
    assert CLINGS in reply.text
    assert "Ash" not in [roll["actor"] for roll in reply.rolls if roll["rule"] == "attack"]


def test_what_was_set_apart_for_a_thwarted_deed_is_stacked_again():
    game, _ = cursed("black mail", hero={"gear": ["2 medium armor"], "str": 18})
    game.do("give 1 medium armor to bram. take 1 medium armor from bram")
    game.do("wear medium armor")
    assert [item.count for item in game.run.hero.contents if item.kind == "medium armor"] == [2]


def test_a_deed_stops_when_a_trigger_on_the_way_does_away_with_its_object():
    jealous = {"like": "dagger", "on": {"stow": {"remove": "long sword", "continue": True}}}
    game = scene(items="jealous knife", adventure={"items": {"jealous knife": jealous}})
    game.do("wield knife")
    game.do("wield long sword")
    assert (member(game)["items"], game.run.hero.in_use) == ({"jealous knife": 1}, ())


def test_a_thing_that_joins_a_stack_as_it_comes_off_is_still_the_one_dropped():
    ring = {"properties": "worn", "on": {"remove": {"give": "ring", "continue": True}}}
    game = scene(items="ring", adventure={"items": {"ring": ring}})
    game.do("wear ring")
    game.do("drop ring")
    assert (member(game)["items"]["ring"], [item.count for item in game.run.room.contents]) == (1, [1])


def test_being_thwarted_takes_the_round_that_the_trigger_would_have():
    game, _ = cursed("ring")
    before = game.state["clock"]
    game.do("give ring to bram")
    assert game.state["clock"] == before + 1


def test_a_trigger_that_continues_lets_both_deeds_be_done_in_one_round():
    ring = {"properties": "worn", "on": {"remove": {"say": "The world dims.", "continue": True}}}
    game = scene(items="ring", companions=1, adventure={"items": {"ring": ring}})
    game.do("wear ring")
    before = game.state["clock"]
    told = game.do("give ring to bram").text.split("\n")
    assert told[:3] == ["The world dims.", "(You take off the ring.)", "You give the ring to Bram."]
    assert (game.state["clock"], member(game, 1)["items"]["ring"]) == (before + 1, 1)


def test_a_companion_who_puts_on_a_gift_sets_off_its_trigger():
    crown = {"properties": "worn", "on": {"wear": {"damage": 2, "continue": True}}}
    game = scene(items="crown", companions=1, adventure={"items": {"crown": crown}})
    game.do("give crown to bram")
    assert (member(game)["hp"], member(game, 1)["max_hp"] - member(game, 1)["hp"]) == (10, 2)


def test_a_thing_that_its_owner_will_not_give_cannot_be_borrowed():
    axe = {"like": "dagger", "on": {"give": {"if": "kept", "say": "Bram will not part with it."}}}
    game = scene(items="axe", companions=1, adventure={"items": {"axe": axe}}, on={"sing": {"set": "kept"}})
    for typed in ("bram, take axe", "sing"):
        game.do(typed)
    assert game.do("wield axe").text.endswith("Bram will not part with it.")
    assert member(game, 1)["items"]["axe"] == 1


def test_a_torch_that_is_put_out_for_the_night_and_lit_again_is_seen_both_times():
    notice = {verb: {"add": verb, "continue": True} for verb in ("light", "douse")}
    game = scene(
        hero={"gear": ["torch", "flint and steel", "ration"]},
        on=notice | {"sing": {"if": "light = 2 and douse = 1", "say": "Both."}},
    )
    for typed in ("light torch", "rest"):
        game.do(typed)
    assert game.do("sing").text == "Both."


def test_darkvision_that_putting_out_the_torch_brings_does_not_break_a_rest_by_wearing_off():
    gloom = {"douse": {"grant": {"condition": "owl-eyed", "for": "10 minutes"}, "continue": True}}
    adventure = {"conditions": {"owl-eyed": {"tags": "darkvision"}}}
    game = scene(hero={"gear": ["torch", "flint and steel", "ration"]}, lit=False, on=gloom, adventure=adventure)
    game.do("light torch")
    assert "wake at full HP" in game.do("rest").text
    assert game.state["light"] == 600


def test_a_thrown_weapon_that_cannot_be_taken_is_not_picked_up_after_the_fight():
    game = fight(close("dummy", hp=1), hero={"gear": ["dagger"]}, on={"take": "It has sunk in the mud."})
    assert play(game, "throw dagger at dummy", 15, 15, 1).text.count("It has sunk in the mud.") == 1
    assert "dagger" not in member(game)["items"]


def test_a_companions_unasked_prayer_is_answered_as_a_typed_one_is():
    game = scene(companions=1, on={"cast": "No god hears you here.", "sing": {"damage": 10}})
    cleric = game.run.members[1]
    cleric.spells = ("heal",)
    assert "No god hears you here." in play(game, "sing", 4, then=2).text
    assert (cleric.spells, member(game)["hp"]) == ((), 0)


def test_a_rooms_trigger_is_not_set_off_by_what_a_monster_does():
    game = fight(close("brute"), on={"attack": "Your arm will not move."})
    play(game, "wait", 15, 3)
    assert member(game)["hp"] == 7
