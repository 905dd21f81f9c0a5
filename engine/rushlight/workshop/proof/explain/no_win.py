"""Says why an adventure cannot be won: from its start, or after a move that leads to a dead end."""

from rushlight.english.text import counted, listing
from rushlight.script.logic import Is
from rushlight.workshop.proof.explain.blockers import Blocker
from rushlight.workshop.proof.explain.out_of_reach import OutOfReach
from rushlight.workshop.proof.model.puzzle import WayToEnd
from rushlight.workshop.proof.route import Route
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.dead_ends import DeadEnd
from rushlight.workshop.proof.search.reachability import Reachable
from rushlight.workshop.proof.search.states import SettledState

MOST_STEPS = 30  # in a warning
FIRST_STEPS = 5  # of those, where there are more


def _steps(route: Route) -> str:
    commands = [step.command for step in route]
    if len(commands) > MOST_STEPS:
        commands[FIRST_STEPS : FIRST_STEPS - MOST_STEPS] = [f"({counted(len(commands) - MOST_STEPS, 'more step')})"]
    return f"Steps: {', '.join(commands)}."


def _decisions_leading_to(first: SettledState) -> dict[SettledState, list[str]]:
    """For each state that the search came to."""
    trails: dict[SettledState, list[str]] = {first: []}
    queue = [first]
    for state in queue:
        for decision, leg in state.legs.items():
            if leg and leg.state not in trails:
                trails[leg.state] = [*trails[state], f'"{decision.move.deed.command}" in "{decision.room}"']
                queue.append(leg.state)
    return trails


class NoWin:
    def __init__(self, out_of_reach: OutOfReach, search: Search) -> None:
        self.out_of_reach, self.search = out_of_reach, search
        self.wins = [end for end in out_of_reach.puzzle.ends if end.ending in search.goals]

    def _blocker_within(self, reachable: Reachable) -> Blocker:
        blockers = self.out_of_reach.blockers

        def is_an_effect_never_used(end: WayToEnd) -> bool:
            return isinstance(end.need, Is) and end.need.fact[0] == "end" and end.need.fact not in blockers.writers

        end = min(self.wins, key=is_an_effect_never_used)
        return blockers.find("A win", end.need, reachable, ("endings", end.ending))

    def _blocker_in(self, state: SettledState) -> Blocker:
        reachable = self.search.reachability.reach(state.values, state.rooms)
        if self.search.allows_a_win(reachable):  # but only if nothing were used up, so tell what is lacking now
            reachable = Reachable(self.search.puzzle.start, state.values, state.rooms)
        return self._blocker_within(reachable)

    def from_the_start(self, first: SettledState) -> Blocker:
        reachable = self.out_of_reach.reachable
        if not any(reachable.allows(end.need) for end in self.wins):
            return self._blocker_within(reachable)
        # Each part of a win can be had, but not all together: tell where the best attempt ends.
        trails = _decisions_leading_to(first)
        best = max(trails, key=lambda state: (not any(it.gains for it in state.decisions), state.progress))
        blocker = self._blocker_in(best)
        after = f"after {listing(trails[best][-3:])}, " if trails[best] else ""
        return blocker._replace(cause=after + blocker.cause)

    def after(self, dead_end: DeadEnd) -> str:
        move, last = dead_end.move, dead_end.steps[-1]
        what, why = f'"{last.command}" in "{last.room}"', "."
        if dead_end.state:
            blocker = self._blocker_in(dead_end.state)
            why = f": after it, {blocker.cause}. {blocker.chain}".strip()
        if move.failed and last.is_fight:
            harm = f"one hit that the party takes in {what} makes the game unwinnable"
            fix = 'Add a way to recover from what the foe\'s "hit" or spell does.'
        elif move.failed or move.rows:
            harm = f"one bad roll for {what} makes the game unwinnable, and cannot be tried again"
            fix = "Let the roll be tried again, or add another way."
        else:
            harm = f"{what} can make the game unwinnable"
            fix = "Add a way to recover, or refuse it until it is safe."
        return f"{harm}{why} {_steps(dead_end.steps)} {fix}"
