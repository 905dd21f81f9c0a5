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
    conjuncts,
    either,
    every_op,
    nested,
    tests,
    when,
)
from rushlight.script.model_facts import LIGHT
from rushlight.workshop.proof.model.moves import Budget, Move, Values
from rushlight.workshop.proof.model.piles_and_groups import BONDS
from rushlight.workshop.proof.model.puzzle import Puzzle


class _Outcome(NamedTuple):
    """One way that the rolls of a script can fall."""

    ops: Ops = ()
    roll: bool = False
    failed: bool = False
    rows: tuple[tuple[str, int], ...] = ()

    def then(self, later: "_Outcome") -> "_Outcome":
        return _Outcome(
            self.ops + later.ops, self.roll or later.roll, self.failed or later.failed, self.rows + later.rows
        )


def _given(need: Need, ops: Ops) -> Ops:
    """Leave out the branches that a move's own need decides, as where a trade removes what was offered."""
    if not any(type(op) is Branch for op in ops):
        return ops
    known = set(conjuncts(need))
    kept: list[Op] = []
    to_come = list(reversed(ops))
    while to_come:
        op = to_come.pop()
        if isinstance(op, Branch) and known.issuperset(conjuncts(op.need)):
            to_come += reversed(op.then)
            continue
        kept.append(op)
        changed = {change.fact for change, _ in nested((op,))}
        known = {part for part in known if changed.isdisjoint(test.fact for test in tests(part))}
    return tuple(kept)


class _Pruner:
    def __init__(self, puzzle: Puzzle, budget: Budget, lucky: bool) -> None:
        self.start, self.budget, self.lucky = lucky_start(puzzle) if lucky else puzzle.start, budget, lucky
        self.writers: dict[Fact, list[tuple[Move, tuple[Need, ...]]]] = {}
        self.varying = {ROOM}
        for move in (puzzle.opening, *puzzle.moves):
            for change, guards in nested(move.ops):
                self.writers.setdefault(change.fact, []).append((move, guards))
                if change.adds or change.value != self.start.get(change.fact, 0):
                    self.varying.add(change.fact)
        if lucky:  # so that a route shows which doubts it leans on
            self.varying.update(puzzle.scripts.doubts)
        self.kept: set[Fact] = set()
        self._pruned: dict[Op, Ops] = {}

    def simplified(self, need: Need) -> Need:
        """A need, with the facts that never change worked out."""
        if not isinstance(need, Is):
            return (both if need.every else either)(*map(self.simplified, need.parts))
        if need.fact in self.varying or need.value is HERE:
            return need
        return ALWAYS if COMPARISONS[need.compare](self.start.get(need.fact, 0), need.value) else NEVER

    def keep(self, facts: Iterable[Fact]) -> None:
        """Keep these facts, and all that decide whether they change."""
        queue, moves_seen = list(facts), set[Move]()
        while queue:
            fact = queue.pop()
            if fact in self.kept or fact not in self.varying:
                continue
            self.kept.add(fact)
            for move, guards in self.writers.get(fact, ()):
                needs = guards if move in moves_seen else (*guards, move.need)
                moves_seen.add(move)
                queue += [test.fact for need in needs for test in tests(self.simplified(need))]

    def _prune(self, ops: Ops) -> Ops:
        pruned: list[Op] = []
        for op in ops:
            if not isinstance(op, Change):
                if op not in self._pruned:
                    self._pruned[op] = self._prune_within(op)
                pruned += self._pruned[op]
            elif op.fact in self.kept:
                pruned.append(op)
        return tuple(pruned)

    def _prune_within(self, op: Branch | Chance) -> Ops:
        if isinstance(op, Branch):
            return when(self.simplified(op.need), self._prune(op.then), self._prune(op.otherwise))
        outcomes = tuple(map(self._prune, op.outcomes))
        return (Chance(outcomes, op.table),) if any(outcomes) else ()

    def _outcomes(self, ops: Ops) -> list[_Outcome]:
        """The ways that a script can go, success first. Only a lucky search follows two lost rolls in one move."""
        outcomes = [_Outcome()]
        for op in ops:
            ways = self._outcomes_of(op)
            self.budget.spend(len(outcomes) * len(ways) // 4)
            pairs = ((before, after) for before in outcomes for after in ways)
            outcomes = [
                before.then(after) for before, after in pairs if self.lucky or not (before.failed and after.failed)
            ]
        return outcomes

    def _outcomes_of(self, op: Op) -> list[_Outcome]:
        if isinstance(op, Chance):
            outcomes: list[_Outcome] = []
            for row, ops in enumerate(op.outcomes):
                roll = _Outcome(roll=True, rows=((op.table, row),)) if op.table else _Outcome(roll=True, failed=row > 0)
                outcomes += map(roll.then, self._outcomes(ops))
            return outcomes
        if isinstance(op, Change):
            return [_Outcome((op,))]
        (then, *other_thens), (otherwise, *other_otherwises) = self._outcomes(op.then), self._outcomes(op.otherwise)
        if not then.roll and not otherwise.roll:
            return [_Outcome((op,))]
        # Only one arm runs, so each way for one to go is paired with the other's success.
        return [
            _Outcome(when(op.need, then.ops, otherwise.ops), roll=True, rows=then.rows + otherwise.rows),
            *(it._replace(ops=when(op.need, it.ops, otherwise.ops)) for it in other_thens),
            *(it._replace(ops=when(op.need, then.ops, it.ops)) for it in other_otherwises),
        ]

    def moves(self, move: Move) -> list[Move]:
        """One for each way that it can go, and none if it can never matter."""
        ops = self._prune(move.ops)
        if not ops or (need := self.simplified(move.need)) == NEVER:
            return []
        ops = _given(need, ops)
        if not any(type(op) is Chance for op in every_op(ops)):
            return [move.but(need, ops)]
        outcomes = self._outcomes(ops)
        for outcome in outcomes[1:]:  # a search reads through every one before it tries any
            self.budget.spend(sum(1 for _ in nested(outcome.ops)))
        return [
            replace(move, need=need, ops=it.ops, roll=move.roll or it.roll, failed=it.failed, rows=it.rows)
            for it in outcomes
        ]


def lucky_start(puzzle: Puzzle) -> Values:
    return puzzle.start | dict.fromkeys(puzzle.scripts.doubts, 1)


def _keep_what_matters(pruner: _Pruner, puzzle: Puzzle) -> None:
    pruner.keep([ROOM, LIGHT, *(test.fact for end in puzzle.ends for test in tests(end.need))])
    # A route has to deal with the foes in its way, and wait out what binds it, whether or not an ending cares.
    for key in puzzle.scripts.groups:
        if ("hostile", key) in pruner.varying or ("hostile", key) in pruner.start:
            pruner.keep((kind, key) for kind in ("alive", "hostile", "heedless", "where"))
    pruner.keep(("granted", name) for name, it in puzzle.adventure.conditions.items() if BONDS & {*it.tags})
    if any(fact[0] in ("timer", "granted") for fact in pruner.kept):
        pruner.keep([CLOCK, *(("open", key) for key in puzzle.adventure.doors)])


def pruned_puzzles(puzzle: Puzzle, budget: Budget, lucky: bool = False) -> list[Puzzle]:
    """One for each way that the opening can go, success first. With `lucky`, every doubt is granted."""
    pruner = _Pruner(puzzle, budget, lucky)
    _keep_what_matters(pruner, puzzle)
    moves = [outcome for move in puzzle.moves for outcome in pruner.moves(move)]
    ends = [end._replace(need=pruner.simplified(end.need)) for end in puzzle.ends]
    pruned = replace(puzzle, start=pruner.start, moves=moves, ends=[end for end in ends if end.need != NEVER])
    return [replace(pruned, opening=opening) for opening in pruner.moves(puzzle.opening)]
