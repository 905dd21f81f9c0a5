"""Searches a puzzle's states, taking all harmless progress at once and branching only on real choices."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, islice
from typing import Any, NamedTuple

from rushlight.workshop.puzzle.hope import Hope, Hoper
from rushlight.workshop.puzzle.logic import (
    FIGHT,
    HERE,
    MISDEED,
    ROOM,
    Budget,
    Change,
    Deed,
    Fact,
    Is,
    Move,
    Need,
    Trial,
    Values,
    nested,
    tests,
)
from rushlight.workshop.puzzle.moves import Puzzle
from rushlight.workshop.puzzle.scripts import LIGHT
from rushlight.workshop.puzzle.stakes import DOWN, UP, Stakes

ARRIVE = Deed("", "")
HOPEFUL_STAGES = 6  # a search that has taken more than these starts to ask whether a win is possible at all
LONGEST_LOOP = 12  # a longer way round is found all the same, as a choice


class Event(NamedTuple):
    """A move that the search made, with the facts that it leant on and those that it changed."""

    move: Move
    room: str
    reads: list[Fact]
    writes: Values
    chosen: bool = False


class Choice(NamedTuple):
    move: Move
    room: str
    gains: bool


@dataclass(eq=False)
class Stage:
    """A state in which nothing harmless is left to do, and the party can go freely among some rooms."""

    values: Values
    rooms: dict[str, None]
    choices: list[Choice] = field(default_factory=list)
    ending: int | None = None
    progress: int = 0
    winnable: bool | None = None
    next: dict[Choice, "Leg | None"] = field(default_factory=dict)


class Leg(NamedTuple):
    """The way from one stage to the next."""

    events: list[Event]
    stage: Stage
    perils: dict[Move, tuple[int, Event]]  # moves that may do harm, each when it first could be made


def reach(room: str) -> Fact:
    return ("reach", room)


def event(trial: Trial, chosen: bool = False) -> Event:
    writes = {change.fact: new for change, old, new in trial.made if old != new}
    if trial.room != trial.origin:
        writes[reach(trial.room)] = 1
    return Event(trial.move, trial.origin, [*trial.reads, reach(trial.origin)], writes, chosen)


def _last_room(move: Move) -> str:
    return str([change.value for change, _ in nested(move.ops) if change.fact is ROOM][-1])


class Search:
    def __init__(self, puzzle: Puzzle, goals: Collection[int], budget: Budget, failing: bool = False) -> None:
        """With `failing`, a lost roll may be part of a route."""
        self.puzzle, self.goals, self.budget, self.failing = puzzle, goals, budget, failing
        self.stakes = Stakes(puzzle, [move for move in puzzle.moves if failing or not move.failed], goals)
        self.local: dict[str, list[Move]] = {room: [] for room in puzzle.adventure.rooms}
        self.walks: dict[str, dict[str, list[Move]]] = {room: {} for room in puzzle.adventure.rooms}
        self.strolls: set[Move] = set()  # walks that change nothing which matters
        self.fights: dict[tuple[str, str], list[Move]] = {}  # by room and kind
        self.anywhere: list[Move] = []
        self.roaming: list[Move] = []
        self.stages: dict[Any, Stage] = {}
        self._proved: set[Move] = set()  # choices that have led to a win before
        self._perilous: dict[Move, bool] = {}
        arrivals = [Move("", ARRIVE, end.need, (), rounds=0) for end in puzzle.ends if end.ending in goals]
        for move in (*arrivals, *puzzle.moves):
            self._file(move)
        asked = [test for end in puzzle.ends for test in tests(end.need)]
        self._ending_facts = {test.fact for test in asked}
        self._ending_rooms = {test.value for test in asked if isinstance(test.value, str)}

    def _file(self, move: Move) -> None:
        facts = {change.fact for change, _ in nested(move.ops)}
        if move.deed.verb == "attack" and move.effort == FIGHT and not move.failed:
            self.fights.setdefault((move.room, move.deed.thing), []).append(move)
        if self.stakes.facts.isdisjoint(facts):
            if ROOM not in facts and move.deed is not ARRIVE:
                return
            if move.to and all(type(op) is Change for op in move.ops) and move.to == _last_room(move):
                self.strolls.add(move)
        if move.room:
            self.local[move.room].append(move)
            if move.to and not move.failed:
                self.walks[move.room].setdefault(move.to, []).append(move)
            return
        needs: list[Need] = [move.need, *(need for _, needs in nested(move.ops) for need in needs)]
        asked = [test for need in needs for test in tests(need) if test.fact is ROOM or test.value is HERE]
        if any(test.value is HERE or test.compare != "=" for test in asked):
            self.roaming.append(move)
            return
        self.anywhere.append(move)
        for room in dict.fromkeys(test.value for test in asked):
            self.local[room].append(move)

    @cached_property
    def hoper(self) -> Hoper:
        return Hoper(self.puzzle.start, (move for move in self.puzzle.moves if self.failing or not move.failed))

    def hopeful(self, hope: Hope) -> bool:
        return any(hope.allows(end.need) for end in self.puzzle.ends if end.ending in self.goals)

    def _has_hope(self, stage: Stage) -> bool:
        return self.hopeful(self.hoper.hope(stage.values, stage.rooms, self.budget))

    def perilous(self, move: Move) -> bool:
        """Whether a move might do harm, if made at the wrong time."""
        if move not in self._perilous:
            changes = [change for change, _ in nested(move.ops)]
            risky = any((change, way) in self.stakes.risky for change in changes for way in (UP, DOWN))
            rooms = [change.value for change in changes if change.fact is ROOM]
            adrift = bool(rooms) and not (rooms == [move.to] and self._plain_return(move, changes))
            self._perilous[move] = move.failed or (move.effort < MISDEED and (risky or adrift))
        return self._perilous[move]

    def _plain_return(self, walk: Move, changes: list[Change]) -> bool:
        """Whether there is a short way back that needs nothing more than the way there did."""
        known = {Is(LIGHT), *tests(walk.need), *(Is(it.fact) for it in changes if it.value == 1)}
        rooms = [walk.to]
        for room in islice(rooms, LONGEST_LOOP):
            exits = self.walks[room]
            for to in (walk.room, *islice(exits, LONGEST_LOOP)):
                if to not in rooms and any(known.issuperset(tests(move.need)) for move in exits.get(to, ())):
                    if to == walk.room:
                        return True
                    rooms.append(to)
        return False

    def moves_in(self, room: str) -> list[Move]:
        return self.local[room] + self.roaming

    def attempt(self, move: Move, room: str, values: Values, changes: Values | None = None) -> tuple[bool, Trial]:
        self.budget.spend()
        trial = Trial(move, room, values, self.puzzle.start, changes)
        if not trial.holds(move.need):
            return False, trial
        trial.run(move.ops)
        moved = trial.room != room and not self._ending_rooms.isdisjoint((HERE, room, trial.room))
        if moved or move.deed is ARRIVE or not self._ending_facts.isdisjoint(trial.changes):
            self.conclude(trial)
        return True, trial

    def conclude(self, trial: Trial) -> None:
        for end in self.puzzle.ends:
            mark = len(trial.reads)
            if trial.holds(end.need):
                trial.ending = end.ending
                return
            if end.ending in self.goals:
                del trial.reads[mark:]

    def begin(self) -> Leg:
        trial = Trial(self.puzzle.opening, self.puzzle.adventure.start, {}, self.puzzle.start)
        trial.run(trial.move.ops)
        return self.settle(trial.changes, trial.room, [])

    def settle(self, values: Values, room: str, events: list[Event]) -> Leg:
        """Make all harmless progress from a state."""
        settling = _Settling(self, Stage(values, {}), events)
        stage = settling.run(room)
        self.budget.spend(len(values) // 10)
        if stage.ending is None:
            key = self.stakes.key(stage.values)
            stage.progress = len(key) + len(stage.rooms)
            stage = self.stages.setdefault((key, min(stage.rooms)), stage)
        return Leg(events, stage, settling.perils)

    def follow(self, stage: Stage, choice: Choice) -> Leg | None:
        """Where a choice leads, unless to an ending that is not sought."""
        if choice not in stage.next:
            _, trial = self.attempt(choice.move, choice.room, stage.values)
            values, events = stage.values | trial.changes, [event(trial, chosen=True)]
            if trial.ending is None:
                stage.next[choice] = self.settle(values, trial.room, events)
            else:
                won = Leg(events, Stage(values, {trial.room: None}, ending=trial.ending, winnable=True), {})
                stage.next[choice] = won if trial.ending in self.goals else None
        return stage.next[choice]

    def win(self, first: Stage) -> list[Leg] | None:
        """The legs from a stage to an ending that is sought, or to a stage known to have one. None if there is none."""
        came: dict[Stage, tuple[Stage, Leg] | None] = {first: None}
        order = count()
        queue: list[tuple[tuple[int, ...], Stage, Choice | None]] = [((0, 0, 0, 0), first, None)]
        while queue:
            (misdeeds, _, depth, *_), stage, choice = heappop(queue)
            if choice:
                leg = self.follow(stage, choice)
                if leg is None or leg.stage in came:
                    continue
                came[leg.stage], stage = (stage, leg), leg.stage
            if stage.winnable:
                legs = []
                while link := came[stage]:
                    stage = link[0]
                    stage.winnable = True
                    legs.append(link[1])
                    self._proved.add(link[1].events[0].move)
                return legs[::-1]
            choices = [choice for choice in stage.choices if choice.gains and stage.winnable is None]
            if len(choices) > 1 and len(came) > HOPEFUL_STAGES and not self._has_hope(stage):
                continue
            for choice in choices:
                effort = choice.move.effort
                rank = (
                    misdeeds + (effort == MISDEED),
                    -stage.progress,
                    depth + 1,
                    choice.move not in self._proved,
                    effort,
                    next(order),
                )
                heappush(queue, (rank, stage, choice))
        for stage in came:
            stage.winnable = False
        return None


class _Settling:
    """One run of harmless progress. A move is tried again only when a fact that it read has changed."""

    def __init__(self, search: Search, stage: Stage, events: list[Event]) -> None:
        self.search, self.stage, self.events = search, stage, events
        self.queues: list[list[tuple[Move, str]]] = [[] for _ in range(MISDEED + 1)]
        self.queued: set[tuple[Move, str]] = set()
        self.waiting: dict[Fact, list[tuple[Move, str]]] = {}
        self.choices: dict[tuple[Move, str], tuple[bool, object]] = {}
        self.drops: dict[tuple[Move, str], None] = {}  # harmless, but for there being no plain way back
        self.perils: dict[Move, tuple[int, Event]] = {}
        self.behind: set[str] = set()

    def push(self, move: Move, room: str) -> None:
        if (move, room) not in self.queued:
            self.queued.add((move, room))
            self.queues[move.effort].append((move, room))

    def join(self, room: str) -> None:
        if room not in self.stage.rooms:
            self.stage.rooms[room] = None
            for move in reversed(self.search.moves_in(room)):
                self.push(move, room)

    def arrive(self, room: str) -> None:
        self.join(room)
        for move in reversed(self.search.anywhere):
            self.push(move, room)

    def press_on(self) -> bool:
        """Take a one-way exit to somewhere new, if nothing else is left to do."""
        if self.choices or len(self.drops) != 1:
            return False
        self.behind.update(self.stage.rooms)
        _, trial = self.search.attempt(*next(iter(self.drops)), self.stage.values)
        if trial.room in self.behind:
            return False
        self.events.append(event(trial, chosen=True))
        self.stage.values.update(trial.changes)
        self.stage.rooms, self.drops, self.waiting = {}, {}, {}
        self.arrive(trial.room)
        return True

    def run(self, room: str) -> Stage:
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
        distinct = {outcome: Choice(*entry, gains) for entry, (gains, outcome) in reversed(ranked)}
        stage.choices = list(reversed(distinct.values()))
        stage.choices += [Choice(*entry, True) for entry in self.drops]
        return stage

    def consider(self, move: Move, room: str) -> None:
        search, stage, entry = self.search, self.stage, (move, room)
        self.choices.pop(entry, None)
        self.drops.pop(entry, None)
        if move.to in stage.rooms and move in search.strolls and not search.perilous(move):
            return
        possible, trial = search.attempt(move, room, stage.values)
        for fact in trial.reads:
            self.waiting.setdefault(fact, []).append(entry)
        if not possible:
            return
        if move not in self.perils and search.perilous(move):
            self.perils[move] = (len(self.events), event(trial, chosen=True))
        if move.failed and not search.failing:
            return
        gains, costs = search.stakes.judge(trial)
        away = trial.room not in stage.rooms
        if trial.ending in search.goals and move.effort < MISDEED:
            self.make([trial])
            stage.ending, stage.winnable = trial.ending, True
        elif trial.ending is not None and trial.ending not in search.goals:
            return
        elif costs or (move.effort == MISDEED and (gains or away or trial.ending is not None)):
            outcome = (trial.room, frozenset(trial.changes.items()))
            self.choices[entry] = (gains or away or trial.ending is not None, outcome)
        elif away:
            back = next(self.onward(trial, search.walks[trial.room].get(room, ())), None)
            if back and back.room in stage.rooms:
                self.make([trial, back])
            else:
                self.drops[entry] = None
        elif gains:
            self.make([trial])

    def onward(self, trial: Trial, walks: Collection[Move]) -> Iterator[Trial]:
        """The harmless walks that could come after a move."""
        for move in walks:
            possible, after = self.search.attempt(move, trial.room, self.stage.values, trial.changes)
            if possible and after.ending is None and not self.search.stakes.judge(after)[1]:
                yield after

    def come_round(self) -> bool:
        """Take a one-way exit from which plain walking leads back. False if there is none."""
        seen = set[str]()
        for entry in list(self.drops):
            _, first = self.search.attempt(*entry, self.stage.values)
            if first.room in self.stage.rooms:
                del self.drops[entry]
                self.push(*entry)
                return True
            paths = deque([[first]] if first.room not in seen else [])
            while paths and len(path := paths.popleft()) < LONGEST_LOOP:
                walks = [move for moves in self.search.walks[path[-1].room].values() for move in moves]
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
        self.stage.values.update(last.changes)
        for it in made:
            for fact in it.writes:
                for entry in self.waiting.pop(fact, ()):
                    self.push(*entry)
        for trial in trials:
            self.join(trial.room)
