"""Makes all the harmless progress that a state allows, and lists the real choices that are left."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rushlight.script.logic import Fact
from rushlight.workshop.proof.model.moves import MISDEED, Move, Trial, Values
from rushlight.workshop.proof.model.piles_and_groups import LIGHT
from rushlight.workshop.proof.search.move_index import LONGEST_LOOP, MoveIndex


class MadeMove(NamedTuple):
    """A move that the search made, with the facts that it leant on and those that it changed."""

    move: Move
    room: str
    reads: list[Fact]
    writes: Values
    chosen: bool = False


class Decision(NamedTuple):
    move: Move
    room: str
    gains: bool


@dataclass(eq=False)
class SettledState:
    """A state in which nothing harmless is left to do, and the party can go freely among some rooms."""

    values: Values
    rooms: dict[str, None]
    choices: list[Decision] = field(default_factory=list)
    ending: int | None = None
    progress: int = 0
    winnable: bool | None = None
    next: dict[Decision, "Leg | None"] = field(default_factory=dict)


class Leg(NamedTuple):
    """The way from one stage to the next."""

    events: list[MadeMove]
    stage: SettledState
    perils: dict[Move, tuple[int, MadeMove]]  # moves that may do harm, each when it first could be made


def reach(room: str) -> Fact:
    return ("reach", room)


def event(trial: Trial, chosen: bool = False) -> MadeMove:
    writes = {change.fact: new for change, old, new in trial.made if old != new}
    if trial.room != trial.origin:
        writes[reach(trial.room)] = 1
    return MadeMove(trial.move, trial.origin, [*trial.reads, reach(trial.origin)], writes, chosen)


class HarmlessProgress:
    """One run of harmless progress. A move is tried again only when a fact that it read has changed."""

    def __init__(self, board: MoveIndex, stage: SettledState, events: list[MadeMove], thorough: bool) -> None:
        self.thorough = thorough  # it notes each peril, and goes on after finding a win
        self.board, self.stage, self.events = board, stage, events
        self.queues: list[list[tuple[Move, str]]] = [[] for _ in range(MISDEED + 1)]
        self.queued: set[tuple[Move, str]] = set()
        self.waiting: dict[Fact, list[tuple[Move, str]]] = {}
        self.choices: dict[tuple[Move, str], tuple[bool, object]] = {}
        self.drops: dict[tuple[Move, str], None] = {}  # harmless, but for there being no plain way back
        self.perils: dict[Move, tuple[int, MadeMove]] = {}
        self.made: set[tuple[Move, str]] = set()
        self.lowered: set[Fact] = set()
        self.behind: set[str] = set()

    def push(self, move: Move, room: str) -> None:
        if self.thorough and move not in self.perils and self.board.perilous(move):
            possible, trial = self.board.attempt(move, room, self.stage.values)
            if possible:
                self.perils[move] = (len(self.events), event(trial, chosen=True))
            for fact in trial.reads:
                self.waiting.setdefault(fact, []).append((move, room))
        if (move, room) not in self.queued:
            self.queued.add((move, room))
            self.queues[move.effort].append((move, room))

    def join(self, room: str) -> None:
        if room not in self.stage.rooms:
            self.stage.rooms[room] = None
            for move in reversed(self.board.moves_in(room)):
                self.push(move, room)

    def arrive(self, room: str) -> None:
        self.join(room)
        for move in reversed(self.board.anywhere):
            self.push(move, room)

    def press_on(self) -> bool:
        """Take a one-way exit to somewhere new, if nothing else is left to do."""
        if self.choices or len(self.drops) != 1 or self.stage.winnable:
            return False
        self.behind.update(self.stage.rooms)
        _, trial = self.board.attempt(*next(iter(self.drops)), self.stage.values)
        if trial.room in self.behind:
            return False
        self.events.append(event(trial, chosen=True))
        self.stage.values.update(trial.changes)
        self.stage.rooms, self.drops, self.waiting = {}, {}, {}
        self.arrive(trial.room)
        return True

    def run(self, room: str) -> SettledState:
        stage = self.stage
        self.arrive(room)
        while stage.ending is None:
            if queue := next(filter(None, self.queues), None):
                self.queued.remove(entry := queue.pop())
                self.consider(*entry)
            elif not self.come_round() and not self.press_on():
                break
        # Commands that do just the same are one choice.
        ranked = sorted(self.choices.items(), key=lambda it: it[0][0].effort)
        distinct = {outcome: Decision(*entry, gains) for entry, (gains, outcome) in reversed(ranked)}
        stage.choices = list(reversed(distinct.values()))
        stage.choices += [Decision(*entry, True) for entry in self.drops]
        return stage

    def consider(self, move: Move, room: str) -> None:
        board, stage, entry = self.board, self.stage, (move, room)
        self.choices.pop(entry, None)
        self.drops.pop(entry, None)
        if move.to in stage.rooms and move in board.strolls:
            return
        possible, trial = board.attempt(move, room, stage.values)
        for fact in trial.reads:
            self.waiting.setdefault(fact, []).append(entry)
        if not possible:
            return
        if move.failed and not board.failing:
            return
        gains, costs = board.stakes.judge(trial)
        away = trial.room not in stage.rooms
        if gains and not costs and entry in self.made:  # two harmless moves may undo each other for ever
            costs = any(change.fact in self.lowered and new != old for change, old, new in trial.made)
        if trial.ending in board.goals and move.effort < MISDEED:
            stage.winnable = True
            if not self.thorough:
                self.events.append(event(trial))
                stage.ending = trial.ending
        elif trial.ending is not None and trial.ending not in board.goals:
            return
        elif costs or (move.effort == MISDEED and (gains or away or trial.ending is not None)):
            anywhere = trial.changes.keys() == {LIGHT} and move not in board.barring
            outcome = ("" if anywhere else trial.room, frozenset(trial.changes.items()))
            self.choices[entry] = (gains or away or trial.ending is not None, outcome)
        elif away:
            back = next(self.onward(trial, board.walks[trial.room].get(room, ())), None)
            if back and back.room in stage.rooms:
                self.make([trial, back])
            else:
                self.drops[entry] = None
        elif gains:
            self.make([trial])

    def onward(self, trial: Trial, walks: Collection[Move]) -> Iterator[Trial]:
        """The harmless walks that could come after a move."""
        for move in walks:
            possible, after = self.board.attempt(move, trial.room, self.stage.values, trial.changes)
            if possible and after.ending is None and not self.board.stakes.judge(after)[1]:
                yield after

    def come_round(self) -> bool:
        """Take a one-way exit from which plain walking leads back. False if there is none."""
        seen = set[str]()
        for entry in list(self.drops):
            _, first = self.board.attempt(*entry, self.stage.values)
            if first.room in self.stage.rooms:
                del self.drops[entry]
                self.push(*entry)
                return True
            paths = deque([[first]] if first.room not in seen else [])
            while paths and len(path := paths.popleft()) < LONGEST_LOOP:
                walks = [move for moves in self.board.walks[path[-1].room].values() for move in moves]
                for after in self.onward(path[-1], walks):
                    if after.room in self.stage.rooms:
                        del self.drops[entry]
                        self.make([*path, after])
                        return True
                    if after.room not in seen:
                        seen.add(after.room)
                        paths.append([*path, after])
        return False

    def make(self, trials: list[Trial]) -> None:
        """Make a move, or a round of walks that ends among the rooms where it began."""
        made = [event(trial) for trial in trials]
        last = trials[-1]
        if last.room in self.stage.rooms:
            made[-1].writes.pop(reach(last.room), None)
        made[-1].writes.update({reach(trial.room): 1 for trial in trials[:-1]})
        self.events += made
        self.made.update((trial.move, trial.origin) for trial in trials)
        self.lowered.update(it.fact for it, old, new in last.made if it.adds and new < old)
        self.stage.values.update(last.changes)
        for it in made:
            for fact in it.writes:
                for entry in self.waiting.pop(fact, ()):
                    self.push(*entry)
        for trial in trials:
            self.join(trial.room)
