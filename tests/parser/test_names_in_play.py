"""Things are called, and answer to, what a player would call them."""

import pytest

from rushlight import Game

WAT = {"items": {"locket": "A curl of hair."}, "people": {"Wat": {"attitude": "friendly", "carries": "locket"}}}


@pytest.mark.parametrize("name", ["an old boot", "the old boot", "old boot"])
def test_an_article_in_a_name_is_not_doubled(table, name):
    game = table(items=name, adventure={"items": {name: "Leaky."}})
    assert game.do("take boot").text == "You take the old boot."


@pytest.mark.parametrize(
    ("one", "many"),
    [
        *[("knife", "knives"), ("tooth", "teeth"), ("loaf", "loaves"), ("goose", "geese"), ("topaz", "topazes")],
        *[("pike", "pikes"), ("man-at-arms", "men-at-arms"), ("pendant on a chain", "pendants on a chain")],
    ],
)
def test_a_plural_is_the_one_that_english_has(table, one, many):
    game = table(items=f"3 {one}", adventure={"items": {one: "Plain."}})
    assert f"You see 3 {many}." in game.do("look").text
    assert game.do(f"take 2 {many}").text == f"You take the 2 {many}."


@pytest.mark.parametrize("phrase", ["locket", "wat's locket"])
def test_what_a_stranger_carries_can_be_looked_at_and_stolen_but_not_taken(table, phrase):
    game = table([20, 1], people="Wat", adventure=WAT)
    assert game.do(f"x {phrase}").text.startswith("A curl of hair.")
    assert game.do(f"take {phrase}").text == "Wat has the locket. You could ask for it, or steal it."
    game.do(f"steal {phrase}")
    assert game.state["party"][0]["items"]["locket"] == 1


@pytest.mark.parametrize("thing", ["backpack", "crate"])
def test_nothing_goes_inside_itself(table, thing):
    game = table(hero={"gear": ["backpack"]}, features={"crate": {"contains": []}})
    assert game.do(f"put {thing} in {thing}").text.startswith(f"The {thing} can't go inside itself.")


@pytest.mark.parametrize(("verb", "word"), [("release", "release"), ("release", "free"), ("save", "save")])
def test_an_adventure_may_have_a_verb_with_no_object_done_to_its_things(table, verb, word):
    bird = {"verbs": {verb: ["free"]}, "items": {"bird": {"on": {verb: "It flies."}}}}
    assert table(items="bird", adventure=bird).do(f"{word} bird").text == "It flies."


def test_a_borrowed_verb_keeps_its_own_meaning(table):
    bird = {"verbs": {"release": []}, "items": {"bird": {"on": {"release": "It flies."}}}}
    assert table(items="bird", adventure=bird).do("release").text == "You are holding no spell."


@pytest.mark.parametrize("order", ["heal yourself", "cast heal on yourself", "cast heal on herself"])
def test_yourself_in_an_order_is_the_companion(table, order):
    game = table([6], companions=2, on={"sing": {"who": "party", "damage": 2}})
    game.do("sing")
    game.do(f"Ilse, {order}")
    assert [it["max_hp"] - it["hp"] for it in game.state["party"]] == [2, 2, 0]


def test_a_wall_is_not_taken_for_the_halves_of_a_key(table):
    halves = {f"{side} half of the sun": {"aliases": [f"{side} half", "half"]} for side in ("left", "right")}
    game = table(items=[*halves], adventure={"items": halves})
    game.do("take all")
    reply = game.do("push the north wall")
    assert (reply.status == "question", "half" in reply.text) == (False, False)


def test_the_bucket_in_the_lodge_is_not_the_shawl():
    game = Game.new("lamplighter", seed=1)
    game.do("east")
    assert "full to the brim" in game.do("take bucket").text
    assert "comes apart" in game.do("take shawl").text
