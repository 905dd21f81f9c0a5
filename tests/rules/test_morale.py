def test_morale_a_goblin_at_half_hp_flees_on_a_failed_check(table):
    game = table(monsters=[{"kind": "goblin", "hp": 6}], dice=[6, 15, 3, 14])  # initiative, hit, damage, morale
    assert "flees north" in game.do("attack goblin").text
    assert not game.state["in_combat"]
