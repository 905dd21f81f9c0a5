"""Checks 500 generated dungeons and any map exports named, and has the bot play each.

python -m tests.survey [MAP.json ...]
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from rushlight.dungeons.generate import generate
from rushlight.dungeons.importing import import_map
from rushlight.dungeons.writing import write_adventure
from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure
from rushlight.workshop.simulation import Setting, Simulation

SEEDS = 500
RUNS_EACH = 5  # one for each class


def survey(source):
    """What `check` and the bot make of a seed's dungeon, or of a map."""
    if isinstance(source, int):
        data = generate(str(source), rooms=8 + source % 23, level=1 + source % 10)
    else:
        data = import_map(Path(source), "1").data
    with tempfile.TemporaryDirectory() as folder:
        write_adventure(data, path := Path(folder) / "dungeon.yaml")
        checkup = check_adventure(path, load_ruleset())
        simulation = Simulation(Setting(str(path), seed=str(source if isinstance(source, int) else 1)))
        outcomes = Counter(simulation.play(number).outcome for number in range(RUNS_EACH))
    return checkup.proof.verdict == "proven" and not checkup.problems, outcomes


def main(maps):
    with ProcessPoolExecutor() as pool:
        for name, sources in (("generated", range(SEEDS)), ("imported", maps)):
            results = list(pool.map(survey, sources))
            faulty = [source for source, (clean, _) in zip(sources, results, strict=True) if not clean]
            outcomes = sum((it for _, it in results), Counter())
            print(f"{name}: {len(results) - len(faulty)} of {len(results)} proven with no warning {faulty or ''}")
            print(f"  {outcomes.total()} runs: {dict(outcomes.most_common())}")


if __name__ == "__main__":
    main(sys.argv[1:])
