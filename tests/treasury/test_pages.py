"""The spells and prayers that can be found, read once, or learnt."""

from tests.treasury.finding import found

MAGE = {"class_": "magic user", "hp": 5}


def test_unlatch_opens_what_could_be_picked_and_nothing_else():
    exits = {"north": {"to": "yard", "door": "gate", "pick": "extreme"}}
    game = found("scroll of unlatch", hero=MAGE, exits=exits)
    assert "learn unlatch by heart" in game.do("learn unlatch").text
    assert "scroll of unlatch" not in game.state["party"][0]["items"]
    game.do("prepare unlatch")
    game.run.hero.spells = game.run.hero.book  # as after a rest
    game.do("cast unlatch on gate")
    game.do("north")
    assert game.state["room"] == "yard"
