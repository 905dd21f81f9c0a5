"""Moves what a script leaves until afterwards, such as an arrival, to where the referee would follow it up."""

from collections.abc import Callable, Iterator

from rushlight.script.logic import Afterwards, Branch, Chance, Change, Is, Op, Ops, every_op, when


def _with_arms(op: Op, rewrite: Callable[[Ops], Ops]) -> Op:
    if isinstance(op, Branch):
        return Branch(op.need, rewrite(op.then), rewrite(op.otherwise))
    if isinstance(op, Chance):
        return Chance(tuple(map(rewrite, op.outcomes)), op.table)
    return op


def _has_follow_ups(op: Op) -> bool:
    return not isinstance(op, Change) and any(isinstance(inner, Afterwards) for inner in every_op((op,)))


class _FollowUps:
    """Those of one list of changes. One that is in a branch leaves a mark there, which is looked for at the end."""

    def __init__(self, serials: Iterator[int]) -> None:
        self.serials = serials
        self.ops: Ops = ()
        self._marks: dict[Op, Change] = {}

    def marked(self, ops: Ops) -> Ops:
        return tuple(self._mark(op) if isinstance(op, Afterwards) else _with_arms(op, self.marked) for op in ops)

    def _mark(self, follow_up: Afterwards) -> Change:
        if follow_up not in self._marks:
            is_due = ("due", str(next(self.serials)))
            self._marks[follow_up] = Change(is_due)
            self.ops += when(Is(is_due), (Change(is_due, 0), *follow_up.then))
        return self._marks[follow_up]


def in_order(ops: Ops, serials: Iterator[int]) -> Ops:
    """`serials` gives numbers that nothing else in the puzzle has."""
    if not any(map(_has_follow_ups, ops)):
        return ops
    last = next((op for op in reversed(ops) if not isinstance(op, Afterwards)), None)
    now, later = list[Op](), _FollowUps(serials)
    for op in ops:
        if isinstance(op, Afterwards):
            later.ops += op.then
        elif not _has_follow_ups(op):
            now.append(op)
        elif op is last and not later.ops:  # nothing comes between, so no mark is needed
            now.append(_with_arms(op, lambda arm: in_order(arm, serials)))
        else:
            now += later.marked((op,))
    return (*now, *later.ops)
