"""Measures how much of a run of generated dungeons has been read before: python -m tests.dungeons.variety"""

import re

from rushlight.dungeons.generate import generate

SENTENCE_END = re.compile(r"(?<=[.!?])[\"']?\s+")


def sentences(value):
    """Each sentence anywhere in an adventure's data, heard or not."""
    if isinstance(value, dict):
        for inner in value.values():
            yield from sentences(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from sentences(inner)
    elif isinstance(value, str) and value.rstrip("\"'").endswith((".", "!", "?")):
        yield from (it.strip("\"' ") for it in SENTENCE_END.split(value) if it.strip("\"' "))


def share_met_before(ten):
    """Of the sentences of the last five, those that an earlier one of the ten has. Each is a dungeon's `sentences`."""
    met, total, seen = 0, 0, set()
    for index, dungeon in enumerate(ten):
        if index >= 5:
            met += sum(sentence in seen for sentence in dungeon)
            total += len(dungeon)
        seen.update(dungeon)
    return met / total


def shares(first_seeds):
    """For each run of ten seeds, at 15 rooms."""
    said = {seed: list(sentences(generate(str(seed)))) for seed in range(first_seeds[0], first_seeds[-1] + 10)}
    return [share_met_before([said[seed] for seed in range(first, first + 10)]) for first in first_seeds]


if __name__ == "__main__":
    found = shares(range(1000, 1200))
    print(f"{len(found)} runs of ten: from {min(found):.1%} to {max(found):.1%}")
