"""Measures the bot's wins in each style, and what each tactic is worth: python -m tests.bot_survey [--tactics]"""

import sys
from multiprocessing import Pool

from rushlight.workshop.bot.styles import Tactic
from rushlight.workshop.simulation import Setting, Simulation
from rushlight.workshop.simulation_report import summary

BUNDLED = ("lamplighter", "eelmoot", "orrery")


def play(setting, runs):
    simulation = Simulation(setting)
    return [simulation.play(number) for number in range(runs)]


def results(pool, **way):
    """By adventure."""
    played = pool.starmap(play, [(Setting(name, **way), 1000) for name in BUNDLED], 1)
    return {name: summary(name, "", runs) for name, runs in zip(BUNDLED, played, strict=True)}


def main():
    with Pool() as pool:
        careful, reckless = results(pool), results(pool, style="reckless")
        for name, it in careful.items():
            classes = (f"{one['win_rate']:.1%}" for one in it["classes"].values())
            rest = f"reckless {reckless[name]['win_rate']:.1%}, stuck {it['stuck'] / it['runs']:.1%}"
            print(name, *classes, f"all {it['win_rate']:.1%}, {rest}, light {it['light_left']} rounds", flush=True)
        for tactic in Tactic if "--tactics" in sys.argv else ():
            without = results(pool, without=(tactic,))
            worth = (careful[name]["win_rate"] - without[name]["win_rate"] for name in BUNDLED)
            print(tactic, *(f"{100 * it:+.1f}" for it in worth), flush=True)


if __name__ == "__main__":
    main()
