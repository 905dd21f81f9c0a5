"""Before a win is called impossible, it is looked for again with every doubt granted and any roll free to fail."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from rushlight.script.logic import tests
from rushlight.workshop.proof.model.moves import Budget, Move, OutOfBounds
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.loosening import loosened_puzzles
from rushlight.workshop.proof.search.pruning import lucky_start, pruned_puzzles
from rushlight.workshop.proof.search.racing import HastyWalk, race
from rushlight.workshop.proof.search.reachability import Reachability, Reachable
from rushlight.workshop.proof.search.states import needed

Doubts = tuple[str, ...]  # what a win hangs on. With none, there is no win.


def lucky_reach(puzzle: Puzzle, budget: Budget) -> Reachable:
    reachability = Reachability(lucky_start(puzzle), [puzzle.opening, *puzzle.moves])
    return reachability.reach({}, [puzzle.opening.room], budget)


def _lost_rolls(moves: Iterable[Move]) -> list[str]:
    rolled_for = (f'"{move.deed.command}"' if move.deed.command else "it" for move in moves if move.failed)
    return [f"the roll for {what} is lost" for what in rolled_for]


def lucky_win(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> Doubts:
    for pruned in pruned_puzzles(puzzle, budget, lucky=True):
        search = Search(pruned, goals, budget, failing=True)
        moves = search.winning_moves(search.begin())
        if moves is None:
            continue
        plan = needed(moves) + [made for made in moves if made.move.to]
        doubts = [fact[1] for made in plan for fact in made.reads if fact[0] == "if"]
        doubts += _lost_rolls(made.move for made in plan)
        return tuple(dict.fromkeys(doubts)) or ("the dice fall just so",)
    return ()


def is_plainly_unwinnable(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> bool:
    """Whether that can be shown without searching the whole puzzle."""
    reachable = lucky_reach(puzzle, budget)
    if not any(reachable.allows(end.need) for end in puzzle.ends if end.ending in goals):
        return True
    for easier in loosened_puzzles(puzzle, goals, reachable):
        with suppress(OutOfBounds):
            if not lucky_win(easier, goals, Budget(budget.left // 3)):
                return True
    return False


def hasty_win(puzzle: Puzzle, goals: Collection[int], budget: Budget) -> Doubts:
    """For a puzzle whose timers run out on a careful party."""
    for pruned in pruned_puzzles(puzzle, budget, lucky=True):
        if walk := race(HastyWalk(Search(pruned, goals, budget, failing=True))):
            moves = [move for _, move in walk.made]
            long_shots = (move for move in moves if not move.deed.command)
            doubts = [test.fact[1] for move in long_shots for test in tests(move.need) if test.fact[0] == "if"]
            return tuple(dict.fromkeys(["not a round is lost", *doubts, *_lost_rolls(moves)]))
    return ()
