"""An author's commands under `play --dev`."""

import pytest

from rushlight import Game
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.restoring import check_every_turn, restore
from rushlight.saves.verifying import first_difference


@pytest.fixture
def game(cellar, save):
    """Whatever a test does, its run must verify, and its save must hold the same state."""
    with Game.new(cellar, seed=1, dev=True, save=save) as game:
        first = game.run
        yield game
    chronicle = read_chronicle(game.save_path)[0]
    check_every_turn(chronicle)
    assert first_difference(chronicle) is None
    assert restore(chronicle, first.rules)[0].ledger.snapshot() == game.run.ledger.snapshot()


@pytest.fixture
def edit(cellar):
    def replace(old, new):
        assert old in cellar.read_text()
        cellar.write_text(cellar.read_text().replace(old, new))

    return replace


def carried(game, kind):
    return sum(member["items"].get(kind, 0) for member in game.state["party"])


def lying(holder):
    return sorted((item.kind, item.count) for item in holder.contents)


def test_they_exist_only_under_dev(cellar):
    game = Game.new(cellar, seed=1)
    assert "done" not in [game.do(it).status for it in ("goto den", "spawn goblin", "give lantern", "flags", "reload")]
    assert game.state["turn"] == 0


def test_goto_spawn_and_give_are_turns_that_can_be_undone(game):
    assert "played with --dev" in game.opening.text
    game.do("goto Yard. give 2 brass keys")
    game.do("again")
    game.do("spawn three goblins")
    assert (game.state["room"], carried(game, "brass key"), len(game.run.room.creatures)) == ("yard", 4, 3)
    game.do("undo 2")
    assert (carried(game, "brass key"), game.run.room.creatures) == (2, ())


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("goto yrad", '"yard"'), ("spawn gobiln", '"goblin"'), ("give irn key", '"iron key"'), ("flags rang", '"rung"')],
)
def test_a_slip_gets_the_nearest_name(game, typed, advice):
    reply = game.do(typed)
    assert (reply.status, game.state["turn"]) == ("refused", 0)
    assert f"Did you mean {advice}?" in reply.text


def test_flags_are_listed_and_set_and_the_adventure_answers(game):
    assert game.do("flags").lines[1].text.split() == ["rung", "0"]
    game.do("flags rung 1")
    assert game.state["outcome"] == "won"


@pytest.mark.parametrize("typed", ["give bram the iron key", "give iron key to bram"])
def test_giving_to_a_companion_is_still_the_games_own(game, typed):
    game.do(f"take iron key. {typed}")
    assert (game.state["party"][1]["items"]["iron key"], carried(game, "iron key")) == (1, 1)


def test_reload_loads_a_spent_crossbow_and_reload_adventure_never_does(cellar):
    game = Game.new(cellar, seed=1, dev=True, companions=0)
    game.do("drop all. give crossbow. wield crossbow")
    crossbow = game.run.hero.having("loading")
    for typed, is_spent in (("reload adventure", True), ("reload", False), ("reload crossbow", False)):
        crossbow.unloaded = True
        game.do(typed)
        assert crossbow.unloaded == is_spent


def test_reload_keeps_your_place_and_what_you_have_done(game, edit):
    game.do("take iron key. n")
    assert game.do("reload").text == "Nothing in the adventure has changed."
    edit("A bare yard.", "A cobbled yard.")
    reply = game.do("reload")
    assert "A cobbled yard." in reply.text
    assert "Restocked" not in reply.text
    assert (carried(game, "iron key"), lying(game.run.place("hall"))) == (1, [("brass key", 1)])


def test_reload_restocks_only_what_has_changed(game, edit):
    game.do("take iron key. give lantern. drop lantern. n")
    edit("items: [iron key, brass key]", "items: [iron key, dagger]\n    monsters: [{kind: goblin, count: 2}]")
    edit("[2 torches]", "[5 torches]")
    assert "Restocked: Hall and Yard." in game.do("reload").text
    assert lying(game.run.place("hall")) == [("dagger", 1), ("lantern", 1)]
    assert len(game.run.place("hall").monsters) == 2
    assert lying(game.run.room.fixtures["crate"]) == [("torch", 5)]


def test_reload_drops_what_no_longer_exists_and_undo_brings_the_old_edition_back(game, cellar):
    game.do("take all. goto den")
    before = game.run.ledger.snapshot()
    assert game.state["in_combat"]
    cellar.write_text("title: Bare\nrooms: {porch: {text: Only a porch., lit: true}}\n")
    assert "back at the start" in game.do("reload").text
    assert (game.state["room"], game.state["in_combat"], carried(game, "iron key")) == ("porch", False, 0)
    for typed in ("look", "i", "x it", "map", "journal", "back", "wait 1 hour"):
        game.do(typed)
    game.do("undo 2")
    assert game.run.ledger.snapshot() == before
    assert game.run.room.name == "Den"


def test_reload_in_a_fight_replaces_only_foes_that_were_rewritten(game, edit):
    game.do("e")
    foes = game.run.room.creatures
    edit("It stinks.", "It reeks.")
    game.do("reload")
    assert (game.run.room.creatures, game.state["in_combat"]) == (foes, True)
    edit("count: 4, attitude: hostile", "count: 1, attitude: friendly")
    game.do("reload")
    assert (len(game.run.room.creatures), game.state["in_combat"]) == (1, False)


def test_reload_starts_a_new_timer_and_stops_one_that_is_gone(game, edit):
    timer = "timers: {drip: {after: 1 minute, running: true, repeat: true, do: {say: Drip.}}}\n"
    edit("endings:", f"{timer}endings:")
    assert "Drip." in game.do("reload. wait 2 minutes").text
    edit(timer, "")
    assert "Drip." not in game.do("reload. wait 2 minutes").text


def test_a_broken_file_shows_its_errors_and_the_old_version_plays_on(game, edit, cellar):
    edit("north: yard", "north: yrad")
    reply = game.do("reload")
    assert reply.status == "refused"
    assert reply.text.startswith("cellar.yaml:14:20: error:")
    cellar.unlink()
    assert game.do("reload").status == "refused"
    assert "A bare yard." in game.do("n").text


def test_restart_plays_the_reloaded_edition(game, edit):
    edit("A bare hall.", "A grand hall.")
    game.do("reload")
    assert "A grand hall." in game.do("restart").text


def test_a_resumed_run_reloads_from_any_folder_and_says_that_it_was_played_with_dev(cellar, save, edit, monkeypatch):
    monkeypatch.chdir(cellar.parent)
    Game.new("cellar.yaml", dev=True, save=save).close()
    monkeypatch.chdir(save.parent)
    edit("A bare hall.", "A grand hall.")
    with Game.resume(save) as game:
        assert "played with --dev" in game.opening.text
        assert "A grand hall." in game.do("reload").text
