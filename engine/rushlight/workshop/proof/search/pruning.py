"""Cuts a puzzle down to what can affect an ending, and gives each way that a roll can go a move of its own."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rushlight.content.conditions import COMPARISONS
from rushlight.script.logic import (
    ALWAYS,
    CLOCK,
    HERE,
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
    when,
)
from rushlight.workshop.proof.model.moves import Budget, Move, Values
from rushlight.workshop.proof.model.piles_and_groups import BONDS, LIGHT
from rushlight.workshop.proof.model.puzzle import Puzzle


class _Fall(NamedTuple):
    """One way that the rolls of a script can fall."""

    ops: Ops = ()
    roll: bool = False
    failed: bool = False
    rows: tuple[tuple[str, int], ...] = ()


def _conjuncts(need: Need) -> tuple[Need, ...]:
    return need.parts if not isinstance(need, Is) and need.every else (need,)


def _given(need: Need, ops: Ops) -> Ops:
    """Leave out the branches that a move's own need decides, as where a trade removes what was offered."""
    if not any(type(op) is Branch for op in ops):
        return ops
    known, result, rest = set(_conjuncts(need)), list[Op](), list(reversed(ops))
    while rest:
        op = rest.pop()
        if isinstance(op, Branch) and known.issuperset(_conjuncts(op.need)):
            rest += reversed(op.then)
            continue
        result.append(op)
        changed = {change.fact for change, _ in nested((op,))}
        known = {it for it in known if changed.isdisjoint(test.fact for test in tests(it))}
    return tuple(result)


class _Slicer:
    def __init__(self, puzzle: Puzzle, start: Values, budget: Budget) -> None:
        self.start, self.budget = start, budget
        self.writers: dict[Fact, list[tuple[Move, tuple[Need, ...]]]] = {}
        self.varying = {ROOM}
        for move in (puzzle.opening, *puzzle.moves):
            for change, needs in nested(move.ops):
                self.writers.setdefault(change.fact, []).append((move, needs))
                if change.adds or change.value != start.get(change.fact, 0):
                    self.varying.add(change.fact)
        self.kept: set[Fact] = set()
        self.cut: dict[Op, Ops] = {}

    def settled(self, need: Need) -> Need:
        """A need, with the facts that never change worked out."""
        if not isinstance(need, Is):
            return (both if need.every else either)(*map(self.settled, need.parts))
        if need.fact in self.varying or need.value is HERE:
            return need
        return ALWAYS if COMPARISONS[need.compare](self.start.get(need.fact, 0), need.value) else NEVER

    def keep(self, facts: Iterable[Fact]) -> None:
        """Keep these facts, and all that decide whether they change."""
        queue, asked = list(facts), set[Move]()
        while queue:
            if (fact := queue.pop()) not in self.kept and fact in self.varying:
                self.kept.add(fact)
                for move, needs in self.writers.get(fact, ()):
                    needs = needs if move in asked else (*needs, move.need)
                    asked.add(move)
                    queue += [test.fact for need in needs for test in tests(self.settled(need))]

    def prune(self, ops: Ops) -> Ops:
        pruned: list[Op] = []
        for op in ops:
            if isinstance(op, Change):
                pruned += [op] if op.fact in self.kept else []
                continue
            if op not in self.cut and isinstance(op, Branch):
                self.cut[op] = when(self.settled(op.need), self.prune(op.then), self.prune(op.otherwise))
            elif op not in self.cut and isinstance(op, Chance):
                outcomes = tuple(map(self.prune, op.outcomes))
                self.cut[op] = (Chance(outcomes, op.table),) if any(outcomes) else ()
            pruned += self.cut[op]
        return tuple(pruned)

    def falls(self, ops: Ops) -> list[_Fall]:
        """The ways that a script can go. More than one lost roll at a time is not followed."""
        falls = [_Fall()]
        for op in ops:
            ways = self._falls(op)
            self.budget.spend(len(falls) * len(ways) // 4)
            falls = [
                _Fall(a.ops + b.ops, a.roll or b.roll, a.failed or b.failed, a.rows + b.rows)
                for a in falls
                for b in ways
                if not (a.failed and b.failed)
            ]
        return falls

    def _falls(self, op: Op) -> list[_Fall]:
        if isinstance(op, Chance):
            return [
                _Fall(it.ops, True, it.failed, ((op.table, row), *it.rows))
                if op.table
                else _Fall(it.ops, True, it.failed or row > 0, it.rows)
                for row, outcome in enumerate(op.outcomes)
                for it in self.falls(outcome)
            ]
        if isinstance(op, Branch):
            thens, others = self.falls(op.then), self.falls(op.otherwise)
            if thens[0].roll or others[0].roll:
                falls = [it._replace(ops=when(op.need, it.ops, others[0].ops)) for it in thens]
                falls[0] = falls[0]._replace(roll=True, rows=thens[0].rows + others[0].rows)
                return falls + [it._replace(ops=when(op.need, thens[0].ops, it.ops)) for it in others[1:]]
        return [_Fall((op,))]

    def moves(self, move: Move) -> list[Move]:
        ops = self.prune(move.ops)
        if not ops or (need := self.settled(move.need)) == NEVER:
            return []
        ops = _given(need, ops)
        if all(type(op) is Change for op in ops):
            return [replace(move, need=need, ops=ops)]
        return [
            replace(move, need=need, ops=it.ops, roll=move.roll or it.roll, failed=it.failed, rows=it.rows)
            for it in self.falls(ops)
        ]


def lucky_start(puzzle: Puzzle) -> Values:
    return puzzle.start | dict.fromkeys(puzzle.scripts.doubts, 1)


def pruned_puzzle(puzzle: Puzzle, budget: Budget, lucky: bool = False) -> Puzzle:
    """With `lucky`, whatever no party can count on is granted."""
    start = lucky_start(puzzle) if lucky else puzzle.start
    slicer = _Slicer(puzzle, start, budget)
    slicer.varying.update(puzzle.scripts.doubts if lucky else ())  # so that a route shows which it leans on
    slicer.keep([ROOM, *(test.fact for end in puzzle.ends for test in tests(end.need))])
    slicer.keep([LIGHT])
    # A route has to deal with the foes in its way, whether or not an ending cares.
    foes = [key for key in puzzle.scripts.groups if ("hostile", key) in slicer.varying or ("hostile", key) in start]
    slicer.keep((kind, key) for key in foes for kind in ("alive", "hostile", "heedless", "where"))
    slicer.keep(("granted", name) for name, it in puzzle.adventure.conditions.items() if BONDS & {*it.tags})
    if any(fact[0] in ("timer", "granted") for fact in slicer.kept):
        slicer.keep([CLOCK, *(("open", key) for key in puzzle.adventure.doors)])
    moves = [it for move in puzzle.moves for it in slicer.moves(move)]
    ends = [end._replace(need=slicer.settled(end.need)) for end in puzzle.ends]
    opening = slicer.moves(puzzle.opening)[0]
    return replace(puzzle, start=start, opening=opening, moves=moves, ends=[end for end in ends if end.need != NEVER])
