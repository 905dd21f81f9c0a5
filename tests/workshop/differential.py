"""Sets `check` against play, on random adventures with endings that random play has reached with fair dice.

python -m tests.workshop.differential CASES [FIRST_SEED]

A case is a fault if it is called impossible, if its printed route does not win in a fresh game, or if it crashes.
"""

import json
import sys
from collections import Counter
from itertools import count, islice
from multiprocessing import Pool
from traceback import format_exc

from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.prover import prove
from tests.workshop.following import assert_wins_as_printed
from tests.workshop.random_adventures import Author, winnable_adventures
from tests.workshop.random_format_2 import ExactAuthor, WildAuthor

# Only what the model follows exactly is ever called impossible, so most cases keep to that.
AUTHORS = (Author, ExactAuthor, ExactAuthor, WildAuthor)


def judge(data):
    """The verdict, and what is wrong with it if anything is."""
    adventure = build_adventure(data, load_ruleset())
    proof = prove(adventure)
    if proof.verdict != "proven":
        return str(proof.verdict), "" if proof.verdict == "not proven" else "play has won it"
    try:
        assert_wins_as_printed(adventure, proof)
    except AssertionError:
        return "proven", "its route does not win"
    return "proven", ""


def cases_of(seed):
    author = AUTHORS[seed % len(AUTHORS)]
    try:
        adventures = winnable_adventures(seed, turns=120, endings=4, author_class=author)
        return [(seed, author.__name__, *judge(data), data) for data in adventures]
    except Exception:  # a long run goes on, and names the seed
        return [(seed, author.__name__, "crashed", format_exc(), {})]


def main(wanted, first=1):
    verdicts, faults = Counter(), 0
    with Pool() as pool:
        seeds = islice(count(first), wanted)
        cases = (case for cases in pool.imap(cases_of, seeds) for case in cases)
        for number, (seed, author, verdict, fault, data) in enumerate(islice(cases, wanted), 1):
            verdicts[author, verdict] += 1
            if fault:
                faults += 1
                print(seed, verdict, fault, json.dumps(data), flush=True)
            if number % 500 == 0 or number == wanted:
                print(f"{number} cases, {faults} faults: {dict(sorted(verdicts.items()))}", flush=True)
    return faults


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
