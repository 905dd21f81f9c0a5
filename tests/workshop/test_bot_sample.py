"""A sample of the bot's runs through every sort of dungeon that ships or can be made."""

from pathlib import Path

from rushlight.workshop.simulation import Setting, Simulation

REAL_EXPORTS = sorted((Path(__file__).parents[3] / "shared" / "maps" / "watabou").glob("*.json"))
DUNGEONS = ["lamplighter", "eelmoot", "orrery", *(f"generated:{level}:12" for level in (1, 6, 10))]
DUNGEONS += map(str, REAL_EXPORTS[::15])


def test_the_bot_is_stuck_in_under_two_percent_of_runs_and_wins_most():
    outcomes = []
    for seed, dungeon in enumerate(DUNGEONS):
        simulation = Simulation(Setting(dungeon, seed=str(seed)))
        outcomes += [simulation.play(number).outcome for number in range(10)]
    assert sum(outcome not in ("won", "dead", "lost") for outcome in outcomes) < 0.02 * len(outcomes)
    assert outcomes.count("won") > len(outcomes) / 2


def test_the_bot_waits_to_be_free_of_a_net(tmp_path):
    (tmp_path / "net.yaml").write_text(
        """
        title: Net
        rooms:
          porch: {lit: true, exits: {north: hall}}
          hall:
            lit: true
            exits: {north: yard}
            trap: {name: net, find: 40, dc: 20, do: {grant: {condition: held, for: 9 rounds}}}
          yard: {lit: true}
        endings: {when: in yard, win: Out.}
        """
    )
    result = Simulation(Setting(str(tmp_path / "net.yaml"))).play(0)
    assert (result.outcome, result.new_routes) == ("won", 0)
