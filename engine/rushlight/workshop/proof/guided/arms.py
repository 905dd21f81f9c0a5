"""Takes a move apart into arms: each a few changes, with all that must be so beforehand for the move to make them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from rushlight.content.conditions import COMPARISONS
from rushlight.script.logic import (
    ALWAYS,
    HERE,
    NEVER,
    ROOM,
    Branch,
    Chance,
    Change,
    Fact,
    Is,
    Need,
    Ops,
    both,
    conjuncts,
    either,
    nested,
    tests,
    unless,
)
from rushlight.workshop.proof.model.moves import Move, Values
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.route import Rows
from rushlight.workshop.proof.search.move_index import ARRIVE

UNFOLLOWED = ("beat",)  # kinds of fact that may be taken to be as they are wanted


@dataclass(slots=True, eq=False)
class Arm:
    move: Move
    need: Need
    changes: tuple[Change, ...]
    rows: Rows = ()
    guards: tuple[Is, ...] = ()  # the tests of its need that are asked within the move's script


@dataclass(slots=True)
class _SoFar:
    """How a move has gone up to some point in its script."""

    guards: tuple[Need, ...] = ()
    rows: Rows = ()
    known: Values = field(default_factory=dict)
    added: dict[Fact, int] = field(default_factory=dict)

    def under(self, guard: Need, rows: Rows = ()) -> "_SoFar":
        return _SoFar((*self.guards, guard), self.rows + rows, dict(self.known), dict(self.added))

    def note(self, change: Change) -> Change:
        fact = change.fact
        if change.value is HERE and ROOM in self.known:
            change = Change(fact, self.known[ROOM])
        if not change.adds:
            self.known[fact] = change.value
        elif fact in self.known:
            self.known[fact] += change.value
        else:
            self.added[fact] = self.added.get(fact, 0) + change.value
        return change

    def beforehand(self, need: Need) -> Need:
        """What must have been so before the move, for a need to be met at this point."""
        if not isinstance(need, Is):
            return (both if need.every else either)(*map(self.beforehand, need.parts))
        fact, compare, value, _ = need
        if fact[0] in UNFOLLOWED:
            return ALWAYS
        if fact not in self.known:
            value = self.known.get(ROOM, HERE) if value is HERE else value
            return Is(fact, compare, value - self.added[fact] if fact in self.added else value)
        now: Any = self.known[fact]
        if value is HERE and now is not HERE:
            return self.beforehand(Is(ROOM, compare, now))
        if now is HERE and value is not HERE:
            return self.beforehand(Is(ROOM, compare, value))
        return ALWAYS if COMPARISONS[compare](now, value) else NEVER


class _Made(NamedTuple):
    change: Change
    guards: tuple[Need, ...]
    rows: Rows


def _changes_made(ops: Ops, so_far: _SoFar) -> Iterator[_Made]:
    """With every check won, and a table free to give any row."""
    for op in ops:
        if isinstance(op, Change):
            yield _Made(so_far.note(op), so_far.guards, so_far.rows)
        elif isinstance(op, Chance) and not op.table:
            yield from _changes_made(op.outcomes[0], so_far)
        elif isinstance(op, Branch) and (need := so_far.beforehand(op.need)) in (ALWAYS, NEVER):
            yield from _changes_made(op.then if need == ALWAYS else op.otherwise, so_far)
        else:
            if isinstance(op, Branch):
                yield from _changes_made(op.then, so_far.under(need))
                yield from _changes_made(op.otherwise, so_far.under(unless(need)))
            else:
                for row, outcome in enumerate(op.outcomes):
                    yield from _changes_made(outcome, so_far.under(ALWAYS, ((op.table, row),)))
            for change, _ in nested((op,)):
                if change.fact is not ROOM:  # the party is seldom whisked away, and that has its own arm
                    so_far.known.pop(change.fact, None)


@lru_cache(maxsize=4096)  # many moves share the parts of a need
def _in_its_room(need: Need) -> Need:
    """Where a need names the party's room, what it wants to be here has to be there."""
    parts = conjuncts(need)
    for part in parts:
        if isinstance(part, Is) and part.fact is ROOM and part.compare == "=":
            return both(part, _SoFar(known={ROOM: part.value}).beforehand(need))
    return both(*(it if isinstance(it, Is) else either(*map(_in_its_room, it.parts)) for it in parts))


def _unless_undone(made: _Made, later: list[_Made]) -> Iterator[Need]:
    change = made.change
    for other in later:
        is_overwritten = other.change.fact == change.fact and not other.change.adds and not other.rows
        if is_overwritten and other.change.value != change.value:
            yield unless(both(*(guard for guard in other.guards if guard not in made.guards)))


class Arms:
    """For a party that wants one of some endings, and so must not bring about any other."""

    def __init__(self, puzzle: Puzzle, goals: Collection[int]) -> None:
        self.puzzle, self.goals = puzzle, goals
        others = [end.need for end in puzzle.ends if end.ending not in goals]
        self._other_ends = [(need, {test.fact for test in tests(need)}) for need in others]

    def to_win(self) -> Iterator[Arm]:
        """Being where an ending holds, and none that is asked before it does."""
        earlier: list[Need] = []
        for end in self.puzzle.ends:
            if end.ending in self.goals:
                need = _in_its_room(_SoFar().beforehand(both(end.need, *earlier)))
                yield Arm(Move("", ARRIVE, need, (), ("endings", end.ending), rounds=0), need, ())
            else:
                earlier.append(unless(end.need))

    def of(self, move: Move) -> Iterator[Arm]:
        so_far = _SoFar(known={ROOM: move.room} if move.room else {})
        need = both(self._scene(move), so_far.beforehand(move.need))
        made = list(_changes_made(move.ops, so_far))
        need = both(need, *self._no_other_ending(made, so_far))
        needs = ((it, both(*it.guards, *_unless_undone(it, made[at + 1 :]))) for at, it in enumerate(made))
        for (guards, rows), together in groupby(needs, key=lambda it: (it[1], it[0].rows)):
            if (whole := _in_its_room(both(need, guards))) != NEVER:
                yield Arm(move, whole, tuple(it.change for it, _ in together), rows, tuple(tests(guards)))

    def _scene(self, move: Move) -> Need:
        """A move about a creature is made wherever that has got to."""
        named = (move.deed.thing, move.deed.other)
        for group in self.puzzle.scripts.residents.get(move.room, ()) if move.room else ():
            if group.placement.kind in named and not move.to:
                return Is(("where", group.key), "=", HERE)
        return Is(ROOM, "=", move.room) if move.room else ALWAYS

    def _no_other_ending(self, made: list[_Made], at_the_end: _SoFar) -> Iterator[Need]:
        changed = {it.change.fact for it in made}
        for need, facts in self._other_ends:
            if isinstance(need, Is) and need.fact[0] in ("end", "felled"):
                yield from (unless(both(*it.guards)) for it in made if it.change.fact == need.fact and not it.rows)
            elif not facts.isdisjoint(changed):
                wins_first = (end.need for end in self.puzzle.ends if end.ending in self.goals)
                yield at_the_end.beforehand(either(unless(need), *wins_first))


def made_in(arm: Arm, room: str) -> Arm:
    """An arm that leaves something wherever the party is, as it would be in one room."""
    changes = tuple(Change(it.fact, room) for it in arm.changes if it.value is HERE)
    return replace(arm, need=_in_its_room(both(Is(ROOM, "=", room), arm.need)), changes=changes)
