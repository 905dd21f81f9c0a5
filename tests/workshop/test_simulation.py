"""The playtest bot at the table, and what is made of its runs."""

from collections import Counter

import pytest

from rushlight.parser.canonical import command_for
from rushlight.rules.dying import slay
from rushlight.saves.restoring import stored, unstored
from rushlight.saves.verifying import first_difference
from rushlight.workshop.bot.foraging import pick_things_up
from rushlight.workshop.bot.reading import read
from rushlight.workshop.simulation import Setting, Simulation
from rushlight.workshop.simulation_report import summary, wilson_interval
from tests.workshop.puzzles import CROWNED, OGRES_DEN, WINNABLE, puzzle


@pytest.fixture
def simulate(tmp_path):
    def simulation(text, **choices):
        (path := tmp_path / "test.yaml").write_text(text, encoding="utf-8")
        return Simulation(Setting(str(path), **choices))

    return simulation


@pytest.fixture(scope="module")
def lamplighter():
    return Simulation(Setting("lamplighter"))


def commands(simulation, number=0):
    return [entry.typed for _, entry in simulation.retell(number).chronicle.entries()]


@pytest.mark.parametrize("name", WINNABLE)
def test_the_bot_gets_through_each_kind_of_puzzle(simulate, name):
    simulation = simulate(WINNABLE[name], hero="warrior")
    assert any(simulation.play(number).outcome == "won" for number in range(2))


def test_the_bot_takes_from_the_slain_what_they_were_to_hand_over(simulate):
    text = """
title: T
items: {star: {value: 9 gp}, seal: {value: 9 gp}}
people: {Clerk: {carries: seal}}
rooms: {a: {lit: true, items: star, people: Clerk, exits: {north: b}}, b: {lit: true}}
endings: {when: in b, win: Done.}
"""
    player = simulate(text, hero="warrior").seat(0)[1].player
    player.keeps = frozenset(["star", "seal"])  # the route has a use for both, later
    slay(player.run.room.monsters[0])
    while pick_things_up(player):
        pass
    assert [item.kind for item in player.run.room.contents] == ["star"]


def test_a_run_told_through_the_game_is_the_same_run_and_verifies(lamplighter):
    for number in range(3):
        bot = lamplighter.seat(number)[1]
        bot.play()
        game = lamplighter.retell(number)
        assert game.run.ledger.snapshot() == bot.run.ledger.snapshot()
        assert first_difference(game.chronicle) is None


def test_each_command_in_a_save_reads_back_as_the_action_that_was_played(lamplighter):
    for number in range(3):
        bot, twin = lamplighter.seat(number)[1], lamplighter.seat(number)[1]
        bot.play()
        for deed in bot.player.deeds:
            action = unstored(twin.run, deed)
            assert stored(read(twin.run, command_for(action))) == deed
            twin.player.act(action)


def test_different_seeds_go_for_different_endings(lamplighter):
    assert len({lamplighter.seat(number)[1].aim for number in range(10)}) > 1


def test_no_torch_is_lit_where_there_is_daylight(simulate):
    played = commands(simulate(puzzle("rooms:\n  hall: {lit: yes, exits: {north: vault}}\n  vault: {lit: yes}\n")))
    assert "light torch" not in played


def test_treasure_is_taken_and_junk_is_left(simulate):
    rooms = "rooms:\n  hall: {items: [crown, club, 7 gp], exits: {north: vault}}\n  vault:\n"
    simulation = simulate(puzzle(rooms), hero="warrior")
    assert simulation.play(0).loot == 5700
    assert "take club" not in commands(simulation)


def test_a_secret_that_no_roll_can_find_is_reported_as_missed(simulate):
    rooms = "rooms:\n  hall: {name: Hall, exits: {north: vault, east: {to: nook, secret: 30}}}\n  vault:\n  nook:\n"
    assert simulate(puzzle(rooms)).play(0).missed == ("Hall: the way east",)


def test_a_death_is_put_down_to_its_room_and_its_cause(simulate):
    rooms = """
rooms:
  hall: {lit: yes, exits: {north: den}}
  den: {name: Den, lit: yes, trap: {name: deadfall, damage: 99, half: yes, find: 40}, exits: {north: vault}}
  vault:
"""
    results = list(simulate(puzzle(rooms), companions=0).results(5, jobs=1))
    figures = summary("Test", "1", results)
    assert (figures["runs"], figures["won"], figures["dead"], figures["stuck"]) == (5, 0, 5, 0)
    assert figures["deaths"] == [{"room": "Den", "cause": "the deadfall", "runs": 5, "seed": "1-1"}]


def test_the_party_runs_from_a_fight_that_it_cannot_win(simulate):
    assert "flee south" in commands(simulate(OGRES_DEN))


def test_a_hurt_party_rests_before_it_goes_on(simulate):
    rooms = """
rooms:
  hall: {lit: yes, exits: {north: stair}}
  stair: {lit: yes, on: {enter: {once: yes, damage: 5, who: party}}, exits: {north: vault}}
  vault:
"""
    assert "rest" in commands(simulate(puzzle(rooms), hero="thief", companions=0))


def test_a_roll_that_cannot_be_tried_again_leaves_the_bot_stuck_and_saying_where(simulate):
    rooms = """
rooms:
  hall:
    name: Hall
    lit: yes
    exits: {north: {to: vault, door: gate, barred: yes}}
    features: {lever: {on: {pull: {once: yes, check: {attribute: str, dc: 21, success: {open: gate}}}}}}
  vault:
"""
    why = '"pull lever" did not work: a win needs the gate unbarred, and "pull lever" cannot be tried again'
    ends = {(it.outcome, it.where, it.why) for it in simulate(puzzle(rooms)).results(5, jobs=1)}
    assert ends - {("won", "", "")} == {("stuck", "Hall", why)}


def test_a_party_with_no_light_for_its_errand_gives_up_and_walks_out(simulate):
    rooms = """
rooms:
  hall: {lit: yes, exits: {north: ford}}
  ford: {lit: yes, on: {enter: {once: yes, do: [{douse: yes}, {roll: flood}]}}, exits: {north: cave}}
  cave: {name: Cave, items: crown}
tables: {flood: [{say: Spared.}, {weight: 1000000, remove: flint and steel}]}
"""
    simulation = simulate(puzzle(rooms, CROWNED), hero="warrior", companions=0)
    result = simulation.play(0)
    assert (result.outcome, result.where, result.why) == ("retreated", "Cave", "it had no light")
    figures = summary("Test", "1", [result])
    assert (figures["stuck"], figures["retreated"]) == (1, 1)


def test_results_do_not_depend_on_the_number_of_processes(simulate):
    simulation = simulate(WINNABLE["a guard with the key"])
    assert list(simulation.results(20, jobs=2)) == list(simulation.results(20, jobs=1))


@pytest.mark.parametrize(
    ("wins", "runs", "interval"), [(50, 100, (0.404, 0.596)), (0, 10, (0, 0.278)), (10, 10, (0.722, 1))]
)
def test_the_confidence_interval_is_wilsons(wins, runs, interval):
    assert wilson_interval(wins, runs) == interval


def outcomes(simulation, runs):
    return Counter(it.outcome for it in simulation.results(runs, jobs=1))


def test_a_quarry_that_runs_is_followed_by_a_new_route(simulate):
    text = """
title: T
monsters: {hare: {hp: 14, ac: 5, attitude: hostile, bonuses: {wis: -9}, attacks: {name: kick, damage: 1}}}
rooms:
  gate: {lit: yes, exits: {north: field}}
  field: {lit: yes, monsters: hare, exits: {east: hedge}}
  hedge: {lit: yes}
endings: {when: dead hare, win: Supper.}
"""
    results = list(simulate(text).results(5, jobs=1))
    assert [it.outcome for it in results] == ["won"] * 5
    assert any(it.new_routes for it in results)


@pytest.mark.parametrize(
    ("mishap", "why"),
    [
        ("kill: Pip", "Pip is dead or gone"),
        ("remove: lamp oil", "a win needs the lamp oil, and there is none left to take"),
        ("lock: gate", "a win needs the gate unbarred, and nothing is left that would bring that about"),
    ],
)
def test_a_stuck_run_says_what_put_the_win_out_of_reach(simulate, mishap, why):
    text = f"""
title: T
format: 2
party: {{gear: lamp oil}}
items: {{lamp oil: Rancid.}}
people: {{Pip: {{attitude: friendly}}}}
tables: {{fate: [Spared., {{weight: 1000000, {mishap}}}]}}
rooms:
  cell: {{lit: yes, people: {{kind: Pip, follows: yes}}, exits: {{north: hall}}}}
  hall: {{lit: yes, on: {{enter: {{once: yes, roll: fate}}}}, exits: {{north: {{to: yard, door: gate}}}}}}
  yard: {{lit: yes}}
endings: {{when: in yard and here Pip and carrying lamp oil, win: Free.}}
"""
    result = simulate(text, hero="warrior").play(0)
    assert (result.outcome, result.why.endswith(why)) == ("stuck", True), result.why


def test_an_optional_deadly_chest_kills_some_parties_and_is_called_optional(simulate):
    rooms = """
rooms:
  hall:
    lit: yes
    features: {chest: {closed: yes, contains: crown, trap: {name: gas, find: 40, dc: 40, do: {kill: party}}}}
    exits: {north: vault}
  vault: {lit: yes}
"""
    figures = summary("Test", "1", list(simulate(puzzle(rooms), hero="warrior").results(20, jobs=1)))
    assert 0 < figures["dead"] == figures["dead_off_route"] < 20 == figures["dead"] + figures["won"]


BY_A_BAD_ROLL = """
title: T
rooms:
  hall: {lit: yes, exits: {north: stage}}
  stage: {lit: yes, on: {sing: {check: {attribute: cha, dc: 19, failure: {end: flop}}}}}
endings: {id: flop, win: They loved it.}
"""


def test_with_no_route_the_bot_explores_and_the_ending_is_named_as_untried(simulate):
    simulation = simulate(BY_A_BAD_ROLL, hero="warrior")
    assert simulation.given["handed"] == {}
    assert simulation.given["untried"] == {
        "flop": 'it needs luck or a particular party, in that the roll for "sing" is lost'
    }
    assert outcomes(simulation, 4)["won"] >= 3


def test_with_no_route_but_a_transcript_the_bot_follows_that(simulate, tmp_path):
    (tmp_path / "test.tests").mkdir()
    (tmp_path / "test.tests" / "flop.txt").write_text("seed: 1\n\n> look\n> n. s\n> undo\n> n\n> sing\n> sing\n")
    simulation = simulate(BY_A_BAD_ROLL, hero="warrior")
    handed = {"from": "the transcript flop.txt", "heroes": ["warrior"], "answers": ['"sing" in stage']}
    assert simulation.given == {"handed": {"flop": handed}, "untried": {}, "losing": []}
    assert outcomes(simulation, 4) == {"won": 4}


def test_the_answers_that_were_handed_over_are_the_steps_that_nobody_would_think_of(simulate):
    rooms = """
rooms:
  hall: {lit: yes, items: iron key, on: {say: {with: plum, reveal: north}}, exits: {north: {to: den, hidden: yes}}}
  den: {name: Den, lit: yes, exits: {east: {to: nook, secret: easy}}}
  nook: {lit: yes, exits: {north: {to: vault, door: gate, key: iron key}}}
  vault:
"""
    (handed,) = simulate(puzzle(rooms)).given["handed"].values()
    assert handed["answers"] == ['"say plum" in hall', '"search" in Den']


def test_an_ending_for_one_class_is_the_aim_of_that_class_alone(simulate):
    text = """
title: T
rooms: {hall: {lit: yes, on: {pray: {end: pious}, sing: {if: party barbarian, end: loud}}}}
endings: [{id: pious, win: A.}, {id: loud, win: B.}]
"""
    assert simulate(text, companions=0).given["handed"]["loud"]["heroes"] == ["barbarian"]


def test_a_patrol_that_ends_the_game_is_dodged_with_no_dawdling(simulate):
    text = """
title: T
people: {guard: {text: Bored.}}
rooms:
  gate: {lit: yes, exits: {north: yard}}
  yard: {lit: yes, exits: {north: hall, east: tower}}
  hall: {lit: yes, exits: {north: cell}}
  tower: {lit: yes, people: {kind: guard, patrol: [tower, yard, hall, yard]}}
  cell: {lit: yes, items: rope, on: {enter: {set: loaded}}}
endings: [{when: here guard and loaded, lose: Caught.}, {when: in gate and loaded, win: Away.}]
"""
    assert outcomes(simulate(text), 5) == {"won": 5}


def test_what_the_route_puts_down_is_not_picked_up_again(simulate):
    rooms = "rooms:\n  hall: {lit: yes, exits: {north: {to: vault, if: not carrying ration}}}\n  vault: {lit: yes}\n"
    assert outcomes(simulate(puzzle(rooms)), 5) == {"won": 5}
