"""Measures the bot's wins in each style, and what each tactic is worth: python -m tests.bot_survey [--tactics]"""

import sys
from multiprocessing import Pool

from rushlight.workshop.bot.styles import Tactic
from rushlight.workshop.simulation import Setting, Simulation
from rushlight.workshop.simulation_report import summary

BUNDLED = ("lamplighter", "eelmoot", "orrery")
LEVELS, DUNGEONS_A_LEVEL = range(1, 11), 8


def play(setting, runs):
    simulation = Simulation(setting)
    return [simulation.play(number) for number in range(runs)]


def results(pool, **way):
    """By adventure. A generated dungeon is played once by each class."""
    bundled = pool.starmap_async(play, [(Setting(name, **way), 1000) for name in BUNDLED], 1)
    by_level = {}
    for level in LEVELS:
        seeds = [str(level * DUNGEONS_A_LEVEL + number) for number in range(DUNGEONS_A_LEVEL)]
        dungeons = pool.starmap(play, [(Setting(f"generated:{level}", seed, **way), 5) for seed in seeds])
        by_level[f"generated:{level}"] = [it for runs in dungeons for it in runs]
    generated = [it for runs in by_level.values() for it in runs]
    named = dict(zip(BUNDLED, bundled.get(), strict=True)) | {"generated": generated} | by_level
    return {name: summary(name, "", runs) for name, runs in named.items()}


def main():
    with Pool() as pool:
        careful, reckless = results(pool), results(pool, style="reckless")
        for name, it in careful.items():
            classes = (f"{one['win_rate']:.1%}" for one in it["classes"].values())
            rest = f"reckless {reckless[name]['win_rate']:.1%}, stuck {it['stuck'] / it['runs']:.1%}"
            print(name, *classes, f"all {it['win_rate']:.1%}, {rest}, light {it['light_left']} rounds", flush=True)
        for tactic in Tactic if "--tactics" in sys.argv else ():
            without = results(pool, without=(tactic,))
            worth = (careful[name]["win_rate"] - without[name]["win_rate"] for name in (*BUNDLED, "generated"))
            print(tactic, *(f"{100 * it:+.1f}" for it in worth), flush=True)


if __name__ == "__main__":
    main()
