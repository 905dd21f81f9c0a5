"""Before a win is called impossible, it is looked for again with every doubt granted and any roll free to fail."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from rushlight.script.logic import Change, tests
from rushlight.workshop.proof.model.moves import Budget, Move, OutOfBounds
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.loosening import loosened_puzzles
from rushlight.workshop.proof.search.pruning import lucky_start, pruned_puzzles
from rushlight.workshop.proof.search.racing import HastyWalk, race
from rushlight.workshop.proof.search.reachability import Reachability, Reachable
from rushlight.workshop.proof.search.states import needed

Doubts = tuple[str, ...]  # what a win hangs on. With none, there is no win.


def lucky_reach(puzzle: Puzzle) -> Reachable:
    """For a party of any sort, with any gear that has a price."""
    priced = (kind for kind, item in puzzle.adventure.rules.items.items() if item.price is not None)
    givens = (*map(Change, puzzle.scripts.unknowns), *(Change(("carrying", kind)) for kind in priced))
    reachability = Reachability(
        lucky_start(puzzle), [replace(puzzle.opening, ops=givens), puzzle.opening, *puzzle.moves]
    )
    return reachability.reach({}, [puzzle.opening.room])


def _lost_rolls(moves: Iterable[Move]) -> list[str]:
    return [f'the roll for "{move.deed.command}" is lost' for move in moves if move.failed and move.deed.command]


def _lucky_searches(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> Iterator[Search]:
    return (Search(pruned, goals, budget, failing=True) for pruned in pruned_puzzles(puzzle, budget, lucky=True))


def lucky_win(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> Doubts:
    """Raises OutOfBounds if there is none within the counters' ranges, and may be one beyond them."""
    is_whole = True
    for search in _lucky_searches(puzzle, goals, budget):
        moves = search.winning_moves(search.begin())
        if moves is None:
            is_whole = is_whole and not search.overruns.may_matter
            continue
        plan = needed(moves) + [made for made in moves if made.move.to]
        doubts = [fact[1] for made in plan for fact in made.reads if fact[0] == "if"]
        doubts += _lost_rolls(made.move for made in plan)
        return tuple(dict.fromkeys(doubts)) or ("the dice fall just so",)
    if not is_whole:
        raise OutOfBounds
    return ()


def is_plainly_unwinnable(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> bool:
    """Whether that can be shown without searching the whole puzzle."""
    reachable = lucky_reach(puzzle)
    if not any(reachable.allows(end.need) for end in puzzle.ends if end.ending in goals):
        return True
    for easier in loosened_puzzles(puzzle, goals, reachable):
        with suppress(OutOfBounds):
            if not lucky_win(easier, goals, Budget(budget.left // 3)):
                return True
    return False


def hasty_win(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> Doubts:
    """For a puzzle whose timers run out on a careful party."""
    for search in _lucky_searches(puzzle, goals, budget):
        if walk := race(HastyWalk(search)):
            moves = [move for _, move in walk.made]
            long_shots = (move for move in moves if not move.deed.command)
            doubts = [test.fact[1] for move in long_shots for test in tests(move.need) if test.fact[0] == "if"]
            return tuple(dict.fromkeys(["not a round is lost", *doubts, *_lost_rolls(moves)]))
    return ()
