"""The treasury's weapons, armor and shields."""

from tests.treasury.finding import found


def test_the_widow_s_sword_trades_its_bearer_s_hp_for_damage():
    ogre = {"kind": "orc", "hp": 40}
    game = found("widow's sword", monsters=[ogre], hero={"gear": []}, then=6)
    assert "in your hand" in game.do("kiss sword").text
    game.do("wield sword")
    game.do("kiss sword")
    assert game.run.hero.hp == 9
    game.run.dice.faces[:] = [6, 15, 3, 4]  # initiative, hit, d8, and the d8 more
    game.do("attack orc")
    assert game.run.room.monsters[0].hp == 40 - 3 - 4
