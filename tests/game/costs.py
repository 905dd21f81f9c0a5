"""Measures what saving, resuming and undoing cost early and late in a run: python -m tests.game.costs"""

import resource
import shutil
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import mean, median
from time import process_time

from rushlight import Game

# Round and round the safe rooms of The Lamplighter. Things are handled, so that the state keeps changing.
ROUND = ("e", "take daybook", "w", "drop daybook", "take daybook", "e", "drop daybook", "w")
REPEATS = 9


def cpu_seconds():
    """Of this process and those that it has run, so that a busy machine matters little."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return process_time() + children.ru_utime + children.ru_stime


def timed(deed, *arguments):
    start = cpu_seconds()
    deed(*arguments)
    return (cpu_seconds() - start) * 1000


def in_a_new_process(save):
    command = [sys.executable, "-m", "rushlight", "resume", save, "--json"]
    subprocess.run(command, input=b"", capture_output=True, check=True)


def one_undo(save):
    with Game.resume(shutil.copy(save, save.with_suffix(".copy"))) as game:
        game.do("look")
        return timed(game.do, "undo")


def main(folder):
    saves, lines, figures = {turn: folder / f"{turn}.rush" for turn in (100, 10_000)}, cycle(ROUND), {}
    with Game.new(seed=1, save=folder / "run.rush") as game:
        for turn, save in saves.items():
            times = []
            while game.run.turn < turn and not game.run.outcome:
                times.append(timed(game.do, next(lines)))
            assert game.run.turn == turn
            shutil.copy(game.save_path, save)
            figures["a turn, with saving (ms)", turn] = [mean(times[-1000:] if turn > 100 else times[10:])]
            figures["size of the save (kB)", turn] = [save.stat().st_size / 1000]
    costs = {
        "rushlight resume (ms)": lambda save: timed(in_a_new_process, save),
        "Game.resume (ms)": lambda save: timed(lambda: Game.resume(save).close()),
        "undo (ms)": one_undo,
    }
    for _ in range(REPEATS):
        for name, cost in costs.items():
            for turn, save in saves.items():
                figures.setdefault((name, turn), []).append(cost(save))
    for name in dict.fromkeys(name for name, _ in figures):
        early, late = (median(figures[name, turn]) for turn in saves)
        print(f"{name:<26}{early:>9.2f}{late:>9.2f}  ×{late / early:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
