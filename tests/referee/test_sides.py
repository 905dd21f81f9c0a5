"""Any creature can be on any side. Who controls it, and whom it fights, follow from that alone."""

import pytest

from rushlight import Game
from rushlight.dice.stream import Stream
from rushlight.game.reply import state_of
from rushlight.rules.sides import change_side
from rushlight.saves.restoring import restore_save
from rushlight.world.creatures import PARTY
from tests.fights import DUMMY, close, fight, foe, member, play, rolls, scene
from tests.soak import census, random_command
from tests.table import load

GOBLIN = close("goblin", hp=6)
# It hits AC 10 on a 10, for 1d4.
BAND = {"hp": 4, "ac": 10, "tags": ["fearless"], "attacks": {"name": "claw", "damage": "1d4"}}


def turncoat(*others, **keys):
    """A fight in which the goblin has just come over. It takes its first turn with the party next round."""
    game = fight(GOBLIN, *others, **keys)
    goblin = foe(game)
    change_side(goblin, PARTY)
    return game, goblin


def test_a_goblin_that_changes_sides_is_a_companion():
    game, goblin = turncoat(close("dummy"))
    assert (game.run.members[1], game.run.foes) == (goblin, [foe(game, 1)])
    assert [member(game, 1)[key] for key in ("name", "class", "hp", "ac")] == ["goblin", "goblin", 6, goblin.spec.ac]
    assert play(game, "attack goblin").text == "There are enough enemies here without making more."


def test_it_fights_beside_the_party_with_its_own_attack():
    game, goblin = turncoat(close("dummy"))
    play(game, "wait", 1)  # the dummy's choice of victim
    reply = play(game, "wait", 1, 15, 3)
    assert rolls(reply, "attack") == [(15 + goblin.spec.attacks[0].bonus, 10)]
    assert (reply.rolls[0]["actor"], foe(game, 1).hp) == ("goblin", 37)


def test_it_takes_an_order():
    game, goblin = turncoat(close("dummy"), close("husk"))
    play(game, "wait", 1, 1)
    assert play(game, "goblin, attack husk").lines[0].text == "The goblin will do it next turn."
    play(game, "wait", 1, 1, 15, 3)
    assert (foe(game, 1).hp, foe(game, 2).hp) == (40, 37)
    play(game, "goblin, hang back")
    assert goblin.orders == "hang back"


def test_its_old_friends_turn_on_it_and_it_falls_dying_as_any_companion_does():
    game, goblin = turncoat(close("brute"))
    play(game, "wait", 2, 15, 7, 3)  # the brute's choice of victim, its blow, the damage, the death timer
    assert (goblin.hp, member(game, 1)["conditions"]) == (-1, ["dying", "unconscious"])


def test_it_follows_the_party_and_can_be_armed():
    game, goblin = turncoat(hero={"gear": ["long sword", "short sword", "light armor"]})
    for typed in ("wait", "give short sword to goblin", "north"):
        play(game, typed)
    assert (game.state["room"], game.state["in_combat"], goblin.is_here) == ("yard", False, True)
    assert [item.kind for item in goblin.in_use] == ["short sword"]
    assert not game.run.place("hall").monsters


def test_it_keeps_its_powers_and_uses_one_when_told_to():
    spit = {"kind": "power", "do": {"damage": 3}}
    kinds = {"toad": BAND | {"spells": "spit"}, "dummy": DUMMY}
    game = fight(close("toad"), close("dummy"), adventure={"monsters": kinds, "spells": {"spit": spit}})
    change_side(foe(game), PARTY)
    play(game, "wait", 1)
    play(game, "toad, cast spit on dummy")
    play(game, "wait", 1)
    assert foe(game, 1).hp == 37


def test_a_monster_aims_a_spell_that_needs_no_target_at_nobody():
    game = fight(close("imp"), adventure={"monsters": {"imp": BAND | {"spells": "teleport"}}})
    play(game, "wait")
    assert foe(game).position == 105


def test_a_companion_who_leaves_the_party_and_turns_on_it_fights_from_their_sheet():
    game = scene(companions=1)
    traitor = game.run.members[1]
    change_side(traitor, "")
    traitor.attitude = "hostile"
    load(game, 6).do("wait")
    reply = load(game, then=2).do("wait")  # every blow misses
    assert (len(game.state["party"]), game.run.foes) == (1, [traitor])
    assert [it["actor"] for it in reply.rolls if it["rule"] == "attack"] == [traitor.name]


def bands(attitude="neutral"):
    placements = [close(kind, attitude=attitude) for kind in ("rat man", "toad man")]
    game = scene(*placements, adventure={"monsters": {"rat man": BAND, "toad man": BAND}}, dice=None)
    rat, toad = foe(game), foe(game, 1)
    change_side(rat, "rats")
    change_side(toad, "toads")
    return game, rat, toad


def test_two_bands_fight_each_other_and_leave_the_party_alone():
    game, rat, toad = bands()
    assert play(game, "wait", 6).text.count("The rat man and the toad man fall on each other.") == 1
    play(game, "wait", 15, 1, 15, 2)
    assert (rat.hp, toad.hp, member(game)["hp"]) == (2, 3, 10)
    play(game, "wait", 15, 3)
    assert (toad.dead, game.state["in_combat"], member(game)["hp"]) == (True, False, 10)
    assert member(game)["xp"] == 0


def test_a_bands_blows_have_their_type_of_damage():
    kinds = {"salamander": BAND | {"attacks": {"damage": "1d4", "type": "fire"}}, "mummy": DUMMY | {"weak": "fire"}}
    game = scene(close("salamander"), close("mummy"), adventure={"monsters": kinds})
    change_side(foe(game), "flame")
    change_side(foe(game, 1), "tomb")
    play(game, "wait", 6)
    play(game, "wait", 15, 3)
    assert foe(game, 1).hp == 34


def test_the_party_can_take_a_side_in_it():
    game, rat, toad = bands()
    play(game, "wait", 6)
    play(game, "attack toad man", 15, 4)
    assert (toad.dead, rat.is_foe, game.state["in_combat"]) == (True, False, False)


def test_one_of_no_band_is_left_out_of_it():
    game, _, toad = bands()
    change_side(toad, "")
    play(game, "wait")
    assert not game.state["in_combat"]


def test_a_change_of_sides_is_saved_and_undone(tmp_path):
    adventure, save = tmp_path / "den.yaml", tmp_path / "den.rush"
    adventure.write_text("title: Den\nrooms: {den: {lit: true, monsters: {kind: goblin, attitude: neutral}}}")
    with Game.new(adventure, seed=1, companions=0, save=save) as game:
        change_side(game.run.room.monsters[0], PARTY)
        game.do("wait")
        state = game.state
    with Game.resume(save) as game:
        assert game.state == state
        game.do("undo")
        assert (len(game.state["party"]), len(game.run.room.monsters)) == (1, 1)


@pytest.mark.parametrize("adventure", ["lamplighter", "eelmoot", "orrery", "colony"])
def test_random_play_breaks_nothing_however_the_sides_change(adventure):
    game, dice = Game.new(adventure, seed=5, companions=2), Stream(adventure)
    for _ in range(200):
        run = game.run
        if (others := [it for it in run.room.monsters + run.members[1:] if it.standing]) and dice.roll(6) == 1:
            change_side(others[dice.roll(len(others)) - 1], (PARTY, PARTY, "", "reds", "blues")[dice.roll(5) - 1])
            game.do("wait")
        assert game.do(random_command(game, dice)).lines
        census(game.run)
    assert state_of(restore_save(game.chronicle)[0]) == game.state
