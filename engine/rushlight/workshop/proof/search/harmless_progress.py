"""Makes all the harmless progress that a state allows, and lists the real decisions that are left."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import NamedTuple

from rushlight.script.logic import Fact
from rushlight.script.model_facts import LIGHT
from rushlight.workshop.proof.model.moves import MISDEED, Move, Trial
from rushlight.workshop.proof.search.move_index import LONGEST_LOOP, MoveIndex
from rushlight.workshop.proof.search.states import Decision, MadeMove, Peril, SettledState, made_move, reaching

Option = tuple[Move, str]  # a move, and the room to make it in


class _Prospect(NamedTuple):
    gains: bool
    outcome: object  # equal for options that do just the same


class HarmlessProgress:
    """One run of it. An option is tried again only when a fact that it read has changed."""

    def __init__(self, index: MoveIndex, state: SettledState, moves: list[MadeMove], thorough: bool) -> None:
        """It changes `state` and adds to `moves`. If `thorough`, it goes on after a win.

        It notes each peril then, and in a large dungeon, which is too slow to go through twice.
        """
        self.index, self.state, self.moves, self.thorough = index, state, moves, thorough
        self.perils: dict[Move, Peril] = {}
        self._to_try: list[deque[Option]] = [deque() for _ in range(MISDEED + 1)]  # by effort
        self._queued: set[Option] = set()
        self._waiting: dict[Fact, list[Option]] = {}
        self._decisions: dict[Option, _Prospect] = {}
        self._one_way: dict[Option, None] = {}  # harmless, but for there being no plain way back
        self._made: set[Option] = set()
        self._lowered: set[Fact] = set()
        self._rooms_left_behind: set[str] = set()

    def run(self, room: str) -> SettledState:
        self._begin_in(room)
        while self.state.ending is None:
            if queue := next(filter(None, self._to_try), None):
                option = queue.popleft() if self.index.is_large else queue.pop()
                self._queued.remove(option)
                self._consider(option)
            elif not self._come_round() and not self._press_on():
                break
        self.state.decisions = self._distinct_decisions()
        return self.state

    def _distinct_decisions(self) -> list[Decision]:
        """Of commands that do just the same, only the easiest."""
        distinct = {}
        easiest_first = sorted(self._decisions, key=lambda option: option[0].effort)
        for move, room in reversed(easiest_first):
            prospect = self._decisions[move, room]
            distinct[prospect.outcome] = Decision(move, room, prospect.gains)
        return [*reversed(distinct.values()), *(Decision(move, room, gains=True) for move, room in self._one_way)]

    def _push(self, move: Move, room: str) -> None:
        option = (move, room)
        if (self.thorough or self.index.is_large) and move not in self.perils and self.index.perilous(move):
            possible, trial = self.index.attempt(move, room, self.state.values)
            if possible:
                self.perils[move] = Peril(len(self.moves), made_move(trial, chosen=True))
            self._wait(option, trial)
        if option not in self._queued:
            self._queued.add(option)
            self._to_try[move.effort].append(option)

    def _wait(self, option: Option, trial: Trial) -> None:
        """Until what it read has changed, or what it sets has been undone."""
        reversible = self.index.worth.reversible
        for fact in (*trial.reads, *(it for it in trial.changes if it in reversible)):
            self._waiting.setdefault(fact, []).append(option)

    def _join(self, room: str) -> None:
        if room not in self.state.rooms:
            self.state.rooms[room] = None
            for move in reversed(self.index.moves_in(room)):
                self._push(move, room)

    def _begin_in(self, room: str) -> None:
        self._join(room)
        for move in reversed(self.index.anywhere):
            self._push(move, room)

    def _consider(self, option: Option) -> None:
        """Make a move if it is harmless, or else note it as a decision."""
        index, state, (move, room) = self.index, self.state, option
        self._decisions.pop(option, None)
        self._one_way.pop(option, None)
        if move.to in state.rooms and move in index.strolls:
            return
        possible, trial = index.attempt(move, room, state.values)
        self._wait(option, trial)
        if not possible or (move.failed and not index.failing):
            return
        if trial.ending is not None and trial.ending not in index.goals:
            return
        if trial.ending is not None and move.effort < MISDEED:
            self._win(trial)
            return
        if index.failing:  # only such a search can show that there is no win
            index.overruns.note(trial)
        gains, costs = index.worth.judge(trial)
        goes_somewhere_new = trial.room not in state.rooms
        is_of_use = gains or goes_somewhere_new or trial.ending is not None
        if costs or (move.effort == MISDEED and is_of_use) or (gains and self._may_go_round_for_ever(option, trial)):
            matters_where = trial.changes.keys() != {LIGHT} or move in index.barring
            outcome = (trial.room if matters_where else "", frozenset(trial.changes.items()))
            self._decisions[option] = _Prospect(is_of_use, outcome)
        elif goes_somewhere_new:
            self._go_and_come_back(option, trial)
        elif gains:
            self._make([trial])

    def _win(self, trial: Trial) -> None:
        self.state.winnable = True
        if not self.thorough:
            self.moves.append(made_move(trial))
            self.state.ending = trial.ending

    def _may_go_round_for_ever(self, option: Option, trial: Trial) -> bool:
        """As two harmless moves that undo each other would."""
        return option in self._made and any(it.fact in self._lowered and new != old for it, old, new in trial.made)

    def _go_and_come_back(self, option: Option, there: Trial) -> None:
        back = next(self._harmless_walks(there, self.index.walks[there.room].get(there.origin, ())), None)
        if back and back.room in self.state.rooms:
            self._make([there, back])
        else:
            self._one_way[option] = None

    def _harmless_walks(self, before: Trial, walks: Collection[Move]) -> Iterator[Trial]:
        for move in walks:
            possible, after = self.index.attempt(move, before.room, self.state.values, before.changes)
            if possible and after.ending is None and not self.index.worth.judge(after).costs:
                yield after

    def _come_round(self) -> bool:
        """Take a one-way exit from which plain walking leads back. False if there is none."""
        seen: set[str] = set()
        for option in list(self._one_way):
            _, first = self.index.attempt(*option, self.state.values)
            if first.room in self.state.rooms:
                del self._one_way[option]
                self._push(*option)
                return True
            if first.room not in seen and (round_trip := self._way_back(first, seen)):
                del self._one_way[option]
                self._make(round_trip)
                return True
        return False

    def _way_back(self, first: Trial, seen: set[str]) -> list[Trial] | None:
        paths = deque([[first]])
        while paths and len(path := paths.popleft()) < LONGEST_LOOP:
            walks = [move for moves in self.index.walks[path[-1].room].values() for move in moves]
            for after in self._harmless_walks(path[-1], walks):
                if after.room in self.state.rooms:
                    return [*path, after]
                if after.room not in seen:
                    seen.add(after.room)
                    paths.append([*path, after])
        return None

    def _press_on(self) -> bool:
        """Take a one-way exit to somewhere new, if nothing else is left to do."""
        if self._decisions or len(self._one_way) != 1 or self.state.winnable:
            return False
        self._rooms_left_behind.update(self.state.rooms)
        _, trial = self.index.attempt(*next(iter(self._one_way)), self.state.values)
        if trial.room in self._rooms_left_behind:
            return False
        self.moves.append(made_move(trial, chosen=True))
        self.state.values.update(trial.changes)
        self.state.rooms, self._one_way, self._waiting = {}, {}, {}
        self._begin_in(trial.room)
        return True

    def _make(self, trials: list[Trial]) -> None:
        """Make a move, or a round of walks that ends among the rooms where it began."""
        made, last = [made_move(trial) for trial in trials], trials[-1]
        if last.room in self.state.rooms:
            made[-1].writes.pop(reaching(last.room), None)
        made[-1].writes.update({reaching(trial.room): 1 for trial in trials[:-1]})
        self.moves += made
        self._made.update((trial.move, trial.origin) for trial in trials)
        self._lowered.update(change.fact for change, old, new in last.made if change.adds and new < old)
        self.state.values.update(last.changes)
        for fact in (fact for move in made for fact in move.writes):
            for move, room in self._waiting.pop(fact, ()):
                self._push(move, room)
        for trial in trials:
            self._join(trial.room)
