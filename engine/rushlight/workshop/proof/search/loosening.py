"""Easier puzzles that follow only some of the facts. If one of them cannot be won, nor can the whole.

They are far smaller to search, since it is the comings and goings of creatures that multiply a puzzle's states.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from rushlight.script.logic import (
    ALWAYS,
    NEVER,
    ROOM,
    Branch,
    Chance,
    Change,
    Fact,
    Is,
    Need,
    Op,
    Ops,
    both,
    either,
    nested,
    tests,
    unless,
    when,
)
from rushlight.workshop.proof.model.piles_and_groups import COINS
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.reachability import Reachable

# The kinds of fact that are worth following: the story, the things in it, and its doors.
STORY_FACTS = ("flag", "once", "end", "visited", "searched", "found")
PLAIN_FACTS = frozenset([*STORY_FACTS, "carrying", "pile", "loot", "aside", "open", "unlocked", "unbarred"])


class _Loosener:
    """A test of a fact that is not followed may hold whenever it ever could, and fail whenever it ever could."""

    def __init__(self, followed: set[Fact], reachable: Reachable) -> None:
        self.followed, self.reachable = followed, reachable
        self._loosened: dict[Op, Ops] = {}

    def may_hold(self, need: Need) -> Need:
        if not isinstance(need, Is):
            return (both if need.every else either)(*map(self.may_hold, need.parts))
        if need.fact in self.followed:
            return need
        return ALWAYS if self.reachable.allows(need) else NEVER

    def must_hold(self, need: Need) -> Need:
        return unless(self.may_hold(unless(need)))

    def ops(self, ops: Ops) -> Ops:
        for op in ops:
            if op not in self._loosened:
                self._loosened[op] = self._op(op)
        return tuple(loosened for op in ops for loosened in self._loosened[op])

    def _op(self, op: Op) -> Ops:
        if isinstance(op, Change):
            return (op,) if op.fact in self.followed else ()
        if isinstance(op, Branch):
            return self._branch(op.need, self.ops(op.then), self.ops(op.otherwise))
        outcomes = tuple(map(self.ops, op.outcomes))
        return (Chance(outcomes, op.table),) if any(outcomes) else ()

    def _branch(self, need: Need, then: Ops, otherwise: Ops) -> Ops:
        if not then and not otherwise:
            return ()
        may, must = self.may_hold(need), self.must_hold(need)
        if may == must:
            return when(may, then, otherwise)
        return (Chance((when(may, then, otherwise), when(must, then, otherwise))),)


def _deciding(puzzle: Puzzle) -> dict[Fact, set[Fact]]:
    """For each fact, those that are read where it is changed."""
    deciding: dict[Fact, set[Fact]] = {}
    for move in (puzzle.opening, *puzzle.moves):
        for change, guards in nested(move.ops):
            read = (test.fact for need in (move.need, *guards) for test in tests(need))
            deciding.setdefault(change.fact, set()).update(read)
    return deciding


def _plain(facts: Iterable[Fact]) -> set[Fact]:
    return {fact for fact in facts if fact[0] in PLAIN_FACTS and fact != COINS}


def _with_all_behind(facts: set[Fact], deciding: dict[Fact, set[Fact]]) -> set[Fact]:
    found, queue = set(facts), list(facts)
    while queue:
        fresh = _plain(deciding.get(queue.pop(), ())) - found
        found |= fresh
        queue += fresh
    return found


def loosened_puzzles(puzzle: Puzzle, goals: Collection[int], reachable: Reachable) -> Iterator[Puzzle]:
    """One that follows what the endings ask; one that adds what that takes; and one that adds what opens the way."""
    deciding = _deciding(puzzle)
    asked = _plain(test.fact for end in puzzle.ends for test in tests(end.need))
    behind = _with_all_behind(asked, deciding)
    for followed in (asked, behind, _with_all_behind(behind | {ROOM}, deciding)):
        loosener = _Loosener(followed | {ROOM}, reachable)
        moves = [replace(move, need=loosener.may_hold(move.need), ops=loosener.ops(move.ops)) for move in puzzle.moves]
        ends = [
            end._replace(need=loosener.may_hold(end.need) if end.ending in goals else loosener.must_hold(end.need))
            for end in puzzle.ends
        ]
        opening = replace(puzzle.opening, ops=loosener.ops(puzzle.opening.ops))
        yield replace(puzzle, opening=opening, moves=moves, ends=ends)
