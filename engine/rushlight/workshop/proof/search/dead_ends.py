"""Finds the ways in which a player can go on playing a game that can no longer be won."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from rushlight.content.located import Location
from rushlight.script.logic import Change
from rushlight.workshop.proof.model.moves import MISDEED, Budget, Move, OutOfBounds, Values
from rushlight.workshop.proof.route import Route
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.planned_walk import PlannedWalk
from rushlight.workshop.proof.search.states import REACHED, Decision, Leg, MadeMove, SettledState, made_move, needed
from rushlight.workshop.proof.search.timed_walk import TimedWalk

MOST_REPEATS = 60  # of a move that spends something
MOST_WINS = 5  # routes kept for trying again
OTHER_ORDERS = 15_000  # other orders are tried until this many moves have been, in all


class DeadEnd(NamedTuple):
    move: Move
    steps: Route  # from the start, ending with the move
    state: SettledState | None  # None where a lost roll ends the game outright


def _as_written(move: Move) -> tuple[Location, str]:
    """Moves that come of one verb at one place in the file are one mistake."""
    return move.at, move.deed.verb


def _can_be_taken_back(made: MadeMove) -> bool:
    """What is dropped can be picked up, and one who is only told to wait can be told to follow."""
    written = {fact[0] for fact in made.writes}
    return made.move.deed.verb == "drop" or ("waiting" in written and written <= {"waiting", "willing", "following"})


class _Hunt:
    def __init__(self, search: Search, won: TimedWalk) -> None:
        self.search, self.route = search, won.steps
        self.found_from = won.found_from if isinstance(won, PlannedWalk) else {}
        self.known_wins = [won.made]
        self.visits: list[tuple[list[MadeMove], SettledState]] = []  # each state, after all that led to it
        self.states_seen: set[SettledState] = set()
        self.reported: set[tuple[Location, str]] = set()
        self.perils_tried: set[object] = set()
        self.mistakes_tried: set[tuple[Location, str]] = set()
        self.decisions_tried: set[tuple[SettledState, Decision]] = set()

    # Whether a state can still be won

    def _party_at(self, values: Values, room: str) -> PlannedWalk:
        party = PlannedWalk(self.search, self.found_from)
        party.values, party.room, party.made = dict(values), room, []
        return party

    def _still_wins(self, win: list[tuple[str, Move]], values: Values, room: str) -> bool:
        """A quick way to clear most moves: take up a known route from its start, or else from here."""
        first_room, _ = win[0]
        way_back = self._party_at(values, room).path(first_room)
        rest = win if way_back is not None else dropwhile(lambda made: made[0] != room, win)
        values = dict(values)
        for move in [*(way_back or ()), *(move for _, move in rest)]:
            if move.room not in ("", room):
                return False
            possible, trial = self.search.attempt(move, room, values)
            if trial.ending is not None:
                return trial.ending in self.search.goals
            if possible:
                values |= trial.changes
                room = trial.room
        return False

    def _lost(self, values: Values, room: str, leg: Leg | None = None) -> SettledState | None:
        """What a state settles to, if it cannot be won. `leg` is the settling, if that has been done."""
        if self.search.worth.is_off_the_scale(values):
            return None
        if any(self._still_wins(win, values, room) for win in self.known_wins):
            return None
        leg = leg or self.search.settle(dict(values), room, [])
        legs = self.search.win(leg.state)
        if legs is None:
            return leg.state
        self._remember_win([leg, *legs], values, room)
        return None

    def _remember_win(self, legs: list[Leg], values: Values, room: str) -> None:
        if legs[-1].state.ending is None or len(self.known_wins) >= MOST_WINS:
            return
        party = self._party_at(values, room)
        if party.follow(needed([made for leg in legs for made in leg.moves])) and party.made:
            self.known_wins.append(party.made)

    # Whether a move is to blame

    def _blame(self, plan: list[MadeMove]) -> DeadEnd | None:
        """Play a plan, and see whether its last move, made as often as it spends something, puts a win out of reach."""
        move, room = plan[-1].move, plan[-1].room
        before = PlannedWalk(self.search, self.found_from)
        if not before.follow(plan[:-1]) or not before.go_to(room) or before.ending is not None:
            return None
        after = before.fork()
        if not after.do(move):
            return None
        if after.ending is not None:
            return DeadEnd(move, tuple(after.steps), None) if self._is_fatal_roll(move, room, after.ending) else None
        repeats = _repeated(after, move)
        if not self._lost(repeats[-1].values, repeats[-1].room) or self._lost(before.values, room):
            return None
        lost = ((walk, self._lost(walk.values, walk.room)) for walk in repeats)
        return next(DeadEnd(move, tuple(walk.steps), state) for walk, state in lost if state)

    def _is_fatal_roll(self, move: Move, room: str, ending: int) -> bool:
        """A losing ending is the author's to give, unless it hangs on a roll that the route cannot do without."""
        is_on_route = any((step.room, step.command) == (room, move.deed.command) for step in self.route)
        return move.failed and is_on_route and ending not in self.search.goals

    def _report(self, move: Move, *plans: list[MadeMove]) -> Iterator[DeadEnd]:
        for plan in plans:
            if _as_written(move) not in self.reported and (dead_end := self._blame(plan)):
                self.reported.add(_as_written(move))
                yield dead_end

    # Which moves to try

    def enter(self, past: list[MadeMove], leg: Leg) -> Iterator[DeadEnd]:
        """Make each of a leg's perilous moves with nothing done but what it needs."""
        self.states_seen.add(leg.state)
        self.search.budget.spend(len(past) // 50)
        self.visits.append((past + leg.moves, leg.state))
        for move, (moves_before, made) in leg.perils.items():
            outcome = (made.room, move.failed, frozenset(made.writes.items()))
            if outcome not in self.perils_tried:
                self.perils_tried.add(outcome)
                self.search.budget.spend((len(past) + moves_before) // 5)
                yield from self._report(move, needed([*past, *leg.moves[:moves_before], made]))

    def follow_the_win(self) -> Iterator[DeadEnd]:
        """Try only the perils that touch the one win that is known, each at the first chance that there was."""
        search, legs = self.search, self.search.winning_legs
        plan = needed([made for leg in legs for made in leg.moves])
        leant_on = search.ending_facts | {fact for made in plan for fact in made.writes if fact[0] != REACHED}

        def touches_the_win(made: MadeMove) -> bool:
            is_touched = search.may_strand(made.move) or not leant_on.isdisjoint(made.writes)
            return is_touched and not _can_be_taken_back(made)

        def enter(past: list[MadeMove], leg: Leg) -> Iterator[DeadEnd]:
            perils = {move: peril for move, peril in leg.perils.items() if touches_the_win(peril.made)}
            return self.enter(past, leg._replace(perils=perils))

        for number, leg in enumerate(legs):
            yield from enter([made for earlier in legs[:number] for made in earlier.moves], leg)
        rooms = {"", *(room for leg in legs for room in leg.state.rooms)}
        if any(it.room not in rooms and search.may_strand(it) for it in search.puzzle.moves):  # the win came first
            yield from enter([], search.begin(thorough=True))

    def _decide(self, past: list[MadeMove], state: SettledState, decision: Decision) -> Iterator[DeadEnd]:
        _, trial = self.search.attempt(decision.move, decision.room, state.values)
        if trial.ending is not None:
            return
        values, made = state.values | trial.changes, made_move(trial, chosen=True)
        leg = self.search.settle(dict(values), trial.room, [made], thorough=True)
        if leg.state in self.states_seen:
            return
        if self._lost(values, trial.room, leg._replace(moves=leg.moves[1:])):
            yield from self._report(decision.move, needed([*past, made]), needed([*past, made], keep_decisions=True))
        else:
            yield from self.enter(past, leg)

    def explore(self, in_every_state: bool) -> Iterator[DeadEnd]:
        """Make each decision in the first state that offers it, or in every one."""
        for past, state in self.visits:
            for decision in state.decisions:
                mistake = _as_written(decision.move)
                is_tried = mistake in self.mistakes_tried
                if in_every_state:
                    is_tried = (state, decision) in self.decisions_tried
                if decision.move.effort < MISDEED and not is_tried:
                    self.mistakes_tried.add(mistake)
                    self.decisions_tried.add((state, decision))
                    yield from self._decide(past, state, decision)


def _repeated(after: PlannedWalk, move: Move) -> list[PlannedWalk]:
    """The party after a move, and after each further time that it can make one that spends something."""
    walks = [after]
    spends = any(isinstance(op, Change) and op.adds and op.value < 0 for op in move.ops)
    while spends and len(walks) < MOST_REPEATS:
        again = walks[-1].fork()
        if not again.do(move) or again.ending is not None:
            break
        walks.append(again)
    return walks


def dead_ends(search: Search, won: TimedWalk) -> Iterator[DeadEnd]:
    """Try each move that may do harm both as early as it can be made and once all harmless progress has been.

    Then try the decisions in other orders, which in a small puzzle is all of them and in a large dungeon none.
    Attacking and robbing peaceful people are left out: whoever does that expects the worst.
    """
    if not any(map(search.perilous, search.puzzle.moves)):
        return
    hunt, allowed = _Hunt(search, won), search.budget.left
    if search.is_large:
        yield from hunt.follow_the_win()
        return
    yield from hunt.enter([], search.begin(thorough=True))
    yield from hunt.explore(in_every_state=False)
    spent = allowed - search.budget.left
    search.budget = Budget(OTHER_ORDERS - spent)
    with suppress(OutOfBounds):
        yield from hunt.explore(in_every_state=True)
