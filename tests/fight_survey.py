"""Measures how fights begin in the bundled adventures, and how long a round is: python -m tests.fight_survey"""

from statistics import median

from rushlight import Game
from rushlight.loading import load_adventure, load_ruleset
from rushlight.ui.wrapping import wrap
from tests.table import set_table

ADVENTURES = ("lamplighter", "eelmoot", "orrery")
FOES = ("goblin", "orc", "skeleton", "bandit", "wolf")


def openings(name, seeds):
    """For each fight that a fresh party with a torch walks into, whether anyone falls before its first command."""
    adventure = load_adventure(name)
    for room in [key for key, it in adventure.rooms.items() if it.monsters]:
        for hero in load_ruleset().classes:
            for seed in seeds:
                game = Game.new(adventure, seed=f"{room} {hero} {seed}", hero=hero, dev=True)
                game.do("light torch")
                if any(it["rule"] == "initiative" for it in game.do(f"goto {room}").rolls):
                    yield sum(it["hp"] > 0 for it in game.state["party"]) < 3


def round_lengths(seeds):
    """Of each whole reply to `attack` while four stand on each side, in lines of 80 columns."""
    for kind in FOES:
        for seed in seeds:
            foes = {"monsters": {"kind": kind, "count": 4, "attitude": "hostile"}}
            game = set_table(dice=None, hero={"class": "warrior"}, companions=3, north=foes, seed=seed)
            game.do("north")
            while len(game.run.standing) == len(game.run.foes) == 4:
                yield sum(len(wrap(it, 80)) for it in game.do("attack").lines)


def main():
    for name in ADVENTURES:
        falls = list(openings(name, range(20)))
        print(f"{name}: {sum(falls)} of {len(falls)} fights fell someone before the first command")
    lengths = list(round_lengths(range(100)))
    within = sum(it <= 8 for it in lengths) / len(lengths)
    print(f"{len(lengths)} rounds: median {median(lengths)} lines, {within:.0%} within 8")


if __name__ == "__main__":
    main()
