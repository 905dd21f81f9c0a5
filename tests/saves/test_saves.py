"""Saving, resuming, undoing and loading, as a player meets them."""

import shutil
from collections import Counter

import pytest

from rushlight import Game, SaveError
from rushlight.loading import load_adventure, load_ruleset
from rushlight.saves import restoring
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.player_files import list_saves
from rushlight.saves.save_file import FrameKind
from rushlight.saves.verifying import first_difference
from tests.saves.runs import THOROUGH, random_run, record, seen, state_in, whole_state


@pytest.fixture(autouse=True)
def usual_rules(monkeypatch):
    """Building the rules is most of the cost of resuming, and tests/saves/test_shipped_saves.py covers it."""
    monkeypatch.setattr(restoring, "build_ruleset", lambda data: load_ruleset())


def test_resuming_after_every_line_of_a_random_run_changes_nothing_that_follows(cellar, tmp_path):
    met = Counter()
    for seed in range(100 if THOROUGH else 20):
        save = tmp_path / f"{seed}.rush"
        record(cellar, save, seed=seed, hero="thief", companions=1)
        for unbroken, typed, expected in random_run(cellar, seed, 120):
            with Game.resume(save) as game:
                assert seen(game, typed) == expected
                assert whole_state(game) == whole_state(unbroken)
            met.update(fight=game.run.fight.on, dying=game.run.hero.dying, question=bool(game.memory.asked))
        chronicle = read_chronicle(save)[0]
        assert first_difference(chronicle) is None
        met.update(snapshot=FrameKind.SNAPSHOT in chronicle.kinds, undo=FrameKind.UNDO in chronicle.kinds)
        if all(met.values()) and not THOROUGH:
            break
    assert all(met.values()), met


def test_a_pending_question_outlasts_saving_and_quitting_and_is_asked_again(cellar, save):
    record(cellar, save, "take key. n", "save here", "quit")
    for path in (save, next(it.path for it in list_saves() if it.named)):
        with Game.resume(path) as game:
            assert "brass key" in game.opening.lines[-1].text
            game.do("brass")
            assert game.state["party"][0]["items"]["brass key"] == 1


def test_undo_goes_back_to_the_start_after_resuming_and_restores_the_dice(cellar, save):
    with Game.new(cellar, seed=1, save=save) as game:
        start = game.run.ledger.snapshot()
        rolls = [game.do(typed).rolls for typed in ("search", "e")]
    with Game.resume(save) as game:
        assert "Undone: 2 turns" in game.do("undo 99999999999999999999999").text
        assert game.run.ledger.snapshot() == start
        assert game.do("undo").text == "There is nothing to undo."
        assert [game.do(typed).rolls for typed in ("search", "e")] == rolls != [[], []]


def test_save_and_undo_in_a_chain_work_on_what_came_before_them(cellar, save, own_home):
    with Game.new(cellar, seed=1, save=save) as game:
        assert 'Undone: "n"' in game.do("n. save x. undo. take all").text
        assert 'Undone: "take all"' in game.do("undo").text
    assert (state_in(save)["turn"], state_in(own_home / "saves" / "x.rush")["room"]) == (0, "yard")


def test_a_save_made_by_name_never_changes(cellar, save, own_home):
    with Game.new(cellar, seed=1, save=save) as game:
        game.do("n. save Before the Bell. s")
        named = own_home / "saves" / "before the bell.rush"
        data = named.read_bytes()
        assert game.do("save before the bell").status == "refused"
        assert "stays as it is" in game.do("load BEFORE THE BELL").text
        game.do("wait")
        carried_on = game.save_path
    assert named.read_bytes() == data
    assert (state_in(save)["room"], state_in(carried_on)["room"]) == ("hall", "yard")


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "a/b", "a\\b", "~", "c:out", "x" * 300, "a\0b"])
def test_a_name_cannot_lead_out_of_the_saves_folder(table, tmp_path, name):
    game = table()
    assert [game.do(f"{verb} {name}").status for verb in ("save", "load", "transcript")] == ["refused"] * 3
    assert list(tmp_path.iterdir()) == []


def test_the_list_has_hero_place_turn_and_date_with_the_run_in_play_first(cellar):
    with Game.new(cellar, seed=1, save=True, hero="thief", dev=True) as game:
        game.do("n. save yard")
        first, second = (it.text for it in game.do("saves").lines[1:])
        latest = next(list_saves())
        assert (latest.path, second.split()[0]) == (game.save_path, "yard")
        assert first.endswith(f"{game.run.hero.name}  Yard  turn 1  {latest.when:%Y-%m-%d %H:%M}  played with --dev")


def test_a_damaged_save_is_listed_so_that_an_older_run_is_not_resumed_in_its_place(cellar, own_home):
    record(cellar, own_home / "saves" / "a.rush")
    (own_home / "saves" / "b.rush").write_bytes(b"spoilt")
    assert [(it.path.stem, it.place) for it in list_saves()] == [("b", "cannot be opened"), ("a", "Hall")]


def test_no_new_game_or_restart_overwrites_a_save(cellar, save):
    record(cellar, save, "n", "restart", "take all")
    record(cellar, True)
    record(cellar, True)
    with pytest.raises(SaveError, match="already exists"):
        Game.new(cellar, save=save)
    assert state_in(save)["room"] == "yard"
    assert sorted(it.turn for it in list_saves()) == [0, 0, 1]


def test_two_games_cannot_write_one_save_under_any_name_and_no_lock_file_is_left(cellar, save, tmp_path):
    with Game.new(cellar, seed=1, save=save) as game:
        (tmp_path / "twin.rush").hardlink_to(save)
        for path in (save, tmp_path / "twin.rush"):
            with pytest.raises(SaveError, match="open in another game"):
                Game.resume(path)
        game.do("n")
    assert state_in(save)["turn"] == 1
    assert list(save.parent.iterdir()) == [save]


def test_ironman_has_one_save_no_undo_and_no_loading_even_when_loaded_from_another_game(cellar, own_home):
    iron = own_home / "saves" / "iron.rush"
    record(cellar, iron, "n", ironman=True)
    with Game.new(cellar) as game:
        assert "ironman" in game.do("load iron").text
        for typed in ("undo", "save spare", "load iron", "s. undo"):
            assert "ironman" in game.do(typed).text
    assert list(iron.parent.iterdir()) == [iron]
    assert state_in(iron)["turn"] == 2


def test_load_is_about_a_crossbow_if_that_is_what_it_names(table):
    game = table(hero={"gear": ["crossbow"]})
    crossbow = game.run.hero.contents[0]
    crossbow.unloaded = True
    assert game.do("load the crossbow").status == "done"
    assert not crossbow.unloaded


def test_numbers_too_big_for_msgpack_are_kept_exactly(cellar, save):
    with Game.new(cellar, seed=10**40, save=save) as game:
        game.run.bank, game.run.haul = 2**64, -(10**30)
        game.do("n")
    with Game.resume(save) as game:
        assert (game.run.seed, game.run.bank, game.run.haul) == ("1" + "0" * 40, 2**64, -(10**30))


def test_a_campaign_carries_on_after_its_files_are_gone(cellar, save, tmp_path):
    (folder := tmp_path / "own").mkdir()
    shutil.move(cellar, folder)
    (folder / "camp.yaml").write_text(
        "title: Camp\nrooms: {gate: {text: A gate., lit: true, offers: journeys}}\n"
        "base: {expeditions: {cellar: {adventure: cellar.yaml, days: 0}}}\n"
    )
    record(folder / "camp.yaml", save, "wait")
    shutil.rmtree(folder)
    with Game.resume(save) as game:
        assert "A bare hall." in game.do("journey cellar").text
    assert first_difference(read_chronicle(save)[0]) is None


def test_every_save_can_be_listed_and_loaded_however_many_there_are(cellar, save, own_home):
    game = Game.new(cellar, seed=1)
    game.do("n. save Oldest. s")
    (own_home / "saves" / "oldest.rush").rename(own_home / "saves" / "My Oldest.rush")
    (own_home / "saves" / "._litter.rush").write_bytes(b"")
    for number in range(44):
        game.do(f"save run {number}")
    pages = [game.do(typed).lines for typed in ("saves", "saves 2", "saves page 3", "saves all", "saves oldest")]
    assert [sum(it.style == "row" for it in page) for page in pages] == [20, 20, 5, 45, 1]
    assert pages[0][-1].text.startswith("(25 more: type saves 2")
    assert "run 43" in game.do("saves 43").text  # there is no such page, so it is part of a name
    assert (game.do("saves 99").status, game.do("save my oldest").status) == ("refused", "refused")
    assert (game.do("load my oldest").status, game.state["room"]) == ("done", "yard")


@pytest.mark.parametrize("name", ["con", "NUL", "aux.old", "com1", "lpt9 .x", "what?", "a|b", ".hidden"])
def test_a_name_that_some_system_forbids_is_refused(table, own_home, name):
    assert [table().do(f"{verb} {name}").status for verb in ("save", "transcript")] == ["refused"] * 2
    assert not own_home.exists()


@pytest.mark.parametrize("name", ["मेरा खेल", "เกมของฉัน", "بازی‌من", "zoë (2)", "console", "the end!"])
def test_a_name_may_be_in_any_script(table, own_home, name):
    game = table()
    assert [game.do(f"{verb} {name}").status for verb in ("save", "load", "transcript")] == ["done"] * 3
    assert (own_home / "saves" / f"{name}.rush").is_file()


def test_a_kept_hero_keeps_what_is_banked_and_what_companions_carry(own_home):
    game = Game.new("colony", seed=1, hero="thief")
    purse = game.state["party"][0]["coins"]
    game.do("deposit 3 gp. give 2 gp to bram")
    assert "with 5 gp in the bank" in game.do("keep").text
    (file,) = (own_home / "heroes").iterdir()
    assert "bank: 5 gp\n" in file.read_text()
    again = Game.new("colony", seed=2, hero=file)
    again.do("withdraw all")
    assert again.state["party"][0]["coins"] == purse


def test_an_expedition_that_cannot_be_read_is_refused_and_costs_nothing(save, tmp_path, monkeypatch):
    (camp := tmp_path / "camp.yaml").write_text(
        "title: Camp\nrooms: {gate: {text: A gate., lit: true, offers: journeys}}\n"
        "base: {expeditions: {road: {adventure: lamplighter, days: 0}}}\n"
    )
    monkeypatch.setattr(restoring, "load_adventure", lambda site, rules: load_adventure(tmp_path / "gone.yaml"))
    with Game.new(camp, save=save) as game:
        before, reply = game.state, game.do("journey road")
        assert (reply.status, game.state) == ("refused", before)
        assert "gone.yaml:1:1: error" in reply.text
