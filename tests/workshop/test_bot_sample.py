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
