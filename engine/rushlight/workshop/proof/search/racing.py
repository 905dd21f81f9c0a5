"""Searches step by step with the clock running, for a puzzle in which timing matters."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from rushlight.script.logic import ALWAYS, Fact
from rushlight.script.model_facts import Group
from rushlight.workshop.proof.model.moves import MISDEED, Deed, Move
from rushlight.workshop.proof.search.timed_walk import TimedWalk

PAUSE = Move("", Deed("wait", "wait"), ALWAYS, ())


class HastyWalk(TimedWalk):
    """A party that nothing holds up. If a timer runs out on this one, it runs out on any."""

    def _timers(self) -> dict[Fact, Move]:
        """A patrol, or a timer that can go more ways than one, is left to come when it suits."""
        ways_to_go = Counter(move.deed.thing for move in self.puzzle.moves if move.timed)
        timers = super()._timers().items()
        return {fact: move for fact, move in timers if ways_to_go[move.deed.thing] == 1 and not self._is_a_patrol(move)}

    def _time_to_run(self, fact: Fact) -> int | None:
        return self.timers[fact].rounds if fact in self.timers else None

    def _time_for(self, move: Move) -> int:
        """In a fight, a party can do several things in one round."""
        if move.to or move is PAUSE:
            return move.rounds
        return 0 if self.puzzle.scripts.groups or move.timed else min(1, move.rounds)

    def _get_ready(self, move: Move) -> bool:
        return self.can(move)

    def attackers(self) -> list[Group]:
        return []


class _RaceRank(NamedTuple):
    """The lowest is tried first."""

    misdeeds: int = 0
    idle_steps: int = 0
    clock: int = 0
    order: int = 0


def _has_a_rhythm(walk: TimedWalk) -> bool:
    """With one timer that runs once, waiting for less than all of it gains nothing."""
    written = walk.adventure.file.timers
    return len(walk.timers) > 1 or any(name not in written or written[name].repeat for _, name in walk.timers)


def _moves_open_to(walk: TimedWalk, may_pause: bool) -> list[Move]:
    search = walk.search
    patrols = [group.placement.kind for group in walk.attackers() if group.placement.patrol]
    if patrols and (fights := search.fights.get(("", patrols[0]))):
        return fights
    return [*search.anywhere, *search.moves_in(walk.room), *([PAUSE] if may_pause else [])]


def race(start: TimedWalk) -> TimedWalk | None:
    """A walk from this one to an ending that is sought, if there is any."""
    search, may_pause = start.search, _has_a_rhythm(start)
    if start.ending is not None:
        return start if start.ending in search.goals else None
    queue, seen, order = [(_RaceRank(), start)], set(), count()
    while queue:
        rank, walk = heappop(queue)
        for move in _moves_open_to(walk, may_pause):
            search.budget.spend()
            if (move.failed and not search.failing) or not walk.can(move) or not (after := walk.fork()).do(move):
                continue
            search.budget.spend(3 + len(after.values) // 5)
            if after.ending in search.goals:
                return after
            key = search.worth.key(after.values)
            state = (key, after.room, frozenset((fact, due - after.clock) for fact, due in after.due.items()))
            if after.ending is None and state not in seen:
                seen.add(state)
                misdeeds = rank.misdeeds + (move.effort == MISDEED)
                heappush(queue, (_RaceRank(misdeeds, len(after.made) - len(key), after.clock, next(order)), after))
    return None
