"""Times Colossal Cave on the benchmark's loop. It runs in an environment of its own, and prints commands a second."""

import time

from adventure import load_advent_dat
from adventure.game import Game

LOOP = [command.split() for command in ("take lamp", "west", "look", "east", "drop lamp", "inventory")] * 5000

game = Game(seed=1)
load_advent_dat(game)
game.start()
for command in ("no", "east"):
    game.do_command([command])
start = time.perf_counter()
for words in LOOP:
    game.do_command(words)
print(len(LOOP) / (time.perf_counter() - start))
