"""Finds the ways in which a player can go on playing a game that can no longer be won."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rushlight.workshop.puzzle.logic import MISDEED, Move
from rushlight.workshop.puzzle.routes import Rehearsal, Route, needed
from rushlight.workshop.puzzle.search import Event, Leg, Search, Stage


class DeadEnd(NamedTuple):
    move: Move
    steps: Route  # from the start, ending with the move
    stage: Stage | None  # None where a lost roll ends the game outright


def _try(search: Search, plan: list[Event], route: Route) -> DeadEnd | None:
    """Play a plan, and see whether its last move is what puts a win out of reach."""
    last, before = plan[-1], Rehearsal(search)
    if not (before.follow(plan[:-1]) and before.go_to(last.room)) or before.ending is not None:
        return None
    after = before.fork()
    if not after.do(last.move):
        return None
    if after.ending is not None:
        on_route = any((step.room, step.command) == (last.room, last.move.deed.command) for step in route)
        fatal = last.move.failed and on_route and after.ending not in search.goals
        return DeadEnd(last.move, tuple(after.steps), None) if fatal else None
    stage = search.settle(after.values, after.room, []).stage
    if search.win(stage) is None and search.win(search.settle(before.values, before.room, []).stage) is not None:
        return DeadEnd(last.move, tuple(after.steps), stage)
    return None


def dead_ends(search: Search, first: Leg, route: Route) -> Iterator[DeadEnd]:
    """Try each perilous move as early as it can be made, and each choice at every stage that can still be won.

    Attacking and robbing peaceful people are left out: whoever does that expects the worst.
    """
    queue, seen = deque([(list[Event](), first)]), {first.stage}
    tried, found = set[Move](), set[object]()

    def news(move: Move, *plans: list[Event]) -> Iterator[DeadEnd]:
        for plan in plans:
            if (move.at, move.deed.verb) not in found and (dead_end := _try(search, plan, route)):
                found.add((move.at, move.deed.verb))
                yield dead_end

    while queue:
        past, leg = queue.popleft()
        for move, (index, event) in leg.perils.items():
            if move not in tried:
                tried.add(move)
                search.budget.spend((len(past) + index) // 5)
                yield from news(move, needed([*past, *leg.events[:index], event]))
        past = past + leg.events
        search.budget.spend(len(past) // 50)
        for choice in leg.stage.choices:
            after = search.follow(leg.stage, choice) if choice.move.effort < MISDEED else None
            if after is None or after.stage in seen:
                continue
            if search.win(after.stage) is not None:
                seen.add(after.stage)
                queue.append((past, after))
            elif (choice.move.at, choice.move.deed.verb) not in found:
                events = [*past, after.events[0]]
                yield from news(choice.move, needed(events), needed(events, choices=True))
