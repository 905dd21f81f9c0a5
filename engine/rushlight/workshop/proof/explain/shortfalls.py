"""Tells an author how far a search got, and what held it up."""

from rushlight.english.text import counted, listing
from rushlight.script.logic import Fact
from rushlight.workshop.proof.explain.lost_causes import lost_cause
from rushlight.workshop.proof.explain.wording import describe, subject
from rushlight.workshop.proof.guided.shortfall import Shortfall
from rushlight.workshop.proof.model.puzzle import Puzzle

MOST_LISTED = 3


def _some(things: list[str]) -> str:
    things = list(dict.fromkeys(things))
    more = [counted(len(things) - MOST_LISTED, "other thing")] if len(things) > MOST_LISTED else []
    return listing(things[:MOST_LISTED] + more)


def still_wanted(puzzle: Puzzle, shortfall: Shortfall) -> str:
    return _some([describe(puzzle, test) for test in shortfall.lacking])


def _spread(puzzle: Puzzle, fact: Fact, number: int) -> str:
    return f"{subject(puzzle, fact)} ({number} {'places' if fact[0] in ('where', 'spot') else 'values'})"


def tell_shortfall(puzzle: Puzzle, shortfall: Shortfall, effort: int) -> str:
    if not shortfall.states:
        return "another ending comes before the first move."
    deeds = [step for step in shortfall.route if not step.chore]
    tried = counted(shortfall.states, "state")
    told = [
        f"the search reached its bound, after {tried}." if shortfall.is_bounded else f"no win was found in {tried}."
    ]
    nearest = (
        f'It got as far as "{deeds[-1].command}" in "{deeds[-1].room}", step {len(shortfall.route)}' if deeds else ""
    )
    wanted = still_wanted(puzzle, shortfall)
    told += [f"{nearest or 'It got no further than the start'}{f', and still lacked {wanted}' * bool(wanted)}."]
    if not shortfall.outlook.can_reach(shortfall.outlook.graph.win):
        told += [f"By all that check can foresee, {lost_cause(shortfall.outlook)}."]
    if move := shortfall.letdown:
        where = f' in "{move.room}"' if move.room else ""
        told += [f'It counted most on "{move.deed.command}"{where}, which did not do what it seemed to promise.']
    if shortfall.is_bounded and shortfall.spread:
        told += [f"What made it large: {_some([_spread(puzzle, *it) for it in shortfall.spread])}."]
    harder = f"Try --effort {10 * effort}, or win" if shortfall.is_bounded else "Win"
    return " ".join([*told, f"{harder} it in a transcript."])
