"""Turns what the search did into a route: only the moves that are needed, walked room by room against the clock."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from rushlight.content.text import duration
from rushlight.workshop.puzzle.logic import CLOCK, MISDEED, Deed, Fact, Move, Trial, Values
from rushlight.workshop.puzzle.search import ARRIVE, Event, Search

SMALL_DUNGEON = 200  # rooms. In a bigger one, a route keeps to the ways by which rooms were found.
SHORT_PLAN = 60
MOST_WAITS = 4
LONG_TREK = 25


class Goal(NamedTuple):
    """Something that a step brings about.

    `kind` is `flag`, `carrying` (an item, or `coins` in copper), `open`, `unlocked` or `unbarred` (a key of
    `Adventure.doors`), `revealed` (`room/name`), or `slain`, `overcome` or `friendly` (a kind of creature).
    """

    kind: str
    name: str
    value: int


class Step(NamedTuple):
    """One command of a route."""

    room: str
    command: str
    verb: str
    thing: str  # the id of the item, feature, exit, creature or timer acted on
    other: str  # the second object's id, or the words spoken
    to: str  # the room that the party is in afterwards
    achieves: tuple[Goal, ...] = ()
    roll: bool = False  # it may need trying again
    rows: tuple[tuple[str, int], ...] = ()  # the row, from 0, that a table must give
    fails: bool = False  # its roll is lost


Route = tuple[Step, ...]
GOALS = ("flag", "carrying", "open", "unlocked", "unbarred", "revealed", "slain", "overcome", "friendly")


def needed(events: list[Event], choices: bool = False) -> list[Event]:
    """The last event, and those that it leans on. Walks that only get somewhere are left to be found again."""
    plan, needs = [events[-1]], set(events[-1].reads)
    for event in reversed(events[:-1]):
        if (used := needs.intersection(event.writes)) or (choices and event.chosen):
            needs -= used
            needs.update(event.reads)
            writes = {fact: value for fact, value in event.writes.items() if fact in used and fact[0] != "reach"}
            if writes or event.chosen or not event.move.to:
                plan.append(event._replace(writes=writes))
    return plan[::-1]


class Rehearsal:
    """A party that really walks the puzzle, with its timers running."""

    def __init__(self, search: Search, parents: dict[str, str] | None = None) -> None:
        self.search, self.puzzle, self.parents = search, search.puzzle, parents or {}
        self.values: Values = {}
        self.room, self.clock = self.puzzle.adventure.start, 0
        self.steps: list[Step] = []
        self.ending: int | None = None
        self.been: set[str] = set()
        self.treks = False  # every way once walked is known to stay open
        timers = [move for move in self.puzzle.moves if move.deed.verb == "wait" and move.at[:1] == ("timers",)]
        self.timers: dict[Fact, Move] = {("timer", move.deed.thing): move for move in reversed(timers)}
        self.due = {fact: move.rounds for fact, move in self.timers.items() if fact in self.puzzle.start}
        self._apply(self._trial(self.puzzle.opening))

    def _trial(self, move: Move) -> Trial:
        trial = Trial(move, self.room, self.values, self.puzzle.start)
        trial.run(move.ops)
        return trial

    def _apply(self, trial: Trial) -> None:
        self.clock += trial.changes.pop(CLOCK, 0)
        self.values.update(trial.changes)
        self.room = trial.room
        if self.parents:
            self.been.add(self.room)
        for change, _, new in trial.made:
            fact = change.fact
            if fact[0] in ("timer", "granted"):
                self.due.pop(fact, None)
                if new and fact in self.timers:
                    self.due[fact] = self.clock + self.timers[fact].rounds
                elif new and fact[0] == "granted":
                    self.due[fact] = self.clock + self.puzzle.scripts.lasts[fact[1]]

    def _pass(self, rounds: int, instead: Move | None = None) -> None:
        until = self.clock + rounds
        while self.due and self.due[fact := min(self.due, key=self.due.__getitem__)] <= until:
            self.search.budget.spend()
            self.clock = max(self.clock, self.due.pop(fact))
            if move := self.timers.get(fact):
                self.due[fact] = self.clock + move.rounds
                self._apply(self._trial(instead if instead and instead.at == move.at else move))
            else:
                self.values[fact] = 0
        self.clock = max(self.clock, until)

    def can(self, move: Move) -> bool:
        return Trial(move, self.room, self.values, self.puzzle.start).holds(move.need)

    def do(self, move: Move) -> bool:
        """Make a move, if it can be made."""
        room, deed = self.room, move.deed
        if deed is ARRIVE:
            deed = Deed("wait", "wait")
        if not self.can(move):
            return False
        if ("timer", deed.thing) in self.due and deed.verb == "wait":
            rounds = self.due["timer", deed.thing] - self.clock
            trial, deed = self._trial(move), deed._replace(command=f"wait {_span(rounds)}")
            self._pass(rounds, move)
        else:
            # Time passes on the way, so a timer may run out before the party arrives.
            self._pass(move.rounds if move.to else 0)
            if self.room != room:
                return False
            trial = self.search.attempt(move, room, self.values)[1]
            if move.to and not self.can(move):
                trial = self._trial(move)
            clock = self.clock
            self._apply(trial)
            spent, self.clock = self.clock - clock, clock
            self._pass(spent + (0 if move.to else move.rounds))
        final = Trial(move, self.room, self.values, self.puzzle.start)
        self.search.conclude(final)
        self.ending = final.ending
        goals = tuple(self._goals(trial))
        if deed.command:
            step = Step(room, deed.command, *deed[1:], self.room, goals, move.roll, move.rows, move.failed)
            self.steps.append(step)
        return True

    def _goals(self, trial: Trial) -> Iterator[Goal]:
        groups = self.puzzle.scripts.groups
        for fact, value in {change.fact: new for change, old, new in trial.made if old != new}.items():
            if fact[0] in GOALS:
                name = groups[fact[1]].placement.kind if fact[1] in groups else "/".join(fact[1:])
                yield Goal(fact[0], name, value)

    def get(self, fact: Fact) -> Any:
        return self.values.get(fact, self.puzzle.start.get(fact, 0))

    def face_foes(self, coming: Move | None) -> None:
        """Fight whoever attacks here. Those who must be spared, or are the next move's business, are crept up on."""
        for group in self.puzzle.scripts.around(self.room):
            key, kind = group.key, group.placement.kind
            here = self.get(("where", key)) == self.room and self.get(("alive", key))
            if self.ending is not None or not here or not self.get(("hostile", key)) or self.get(("heedless", key)):
                continue
            fights = (it for room in (self.room, "") for it in self.search.fights.get((room, kind), ()))
            fight = next(filter(self.can, fights), None)
            if fight is coming:
                continue
            busy = coming and coming.deed.verb != "attack" and kind in coming.deed[2:]
            if fight and not busy and not self._costs(fight):
                self.do(fight)
            elif self.steps and (last := self.steps[-1]).verb == "go":
                self.steps[-1] = last._replace(command=f"sneak {last.thing}", verb="sneak", roll=True)

    def _costs(self, move: Move) -> bool:
        trial = self.search.attempt(move, self.room, self.values)[1]
        return self.search.stakes.judge(trial)[1] or trial.ending not in (None, *self.search.goals)

    def _walk(self, room: str, to: str) -> Move | None:
        for move in self.search.walks[room].get(to, ()):
            possible, trial = self.search.attempt(move, room, self.values)
            unending = trial.ending is None or trial.ending in self.search.goals
            if possible and trial.room == to and unending and not self.search.stakes.judge(trial)[1]:
                return move
        return None

    def _by_known_ways(self, goal: str) -> list[Move] | None:
        ours, theirs = {self.room: None}, {goal: None}
        near, far = self.room, goal
        while near not in theirs and far not in ours:
            if near not in self.parents and far not in self.parents:
                return None
            near, far = self.parents.get(near, near), self.parents.get(far, far)
            ours[near] = theirs[far] = None
        fork, there, back = near if near in theirs else far, list(ours), list(theirs)
        rooms = there[: there.index(fork)] + back[back.index(fork) :: -1]
        path = list(map(self._walk, rooms, rooms[1:]))
        return None if None in path else [move for move in path if move]

    def _path(self, goal: str) -> list[Move] | None:
        if self.parents and (path := self._by_known_ways(goal)) is not None:
            return path
        came: dict[str, Move | None] = {self.room: None}
        queue = deque([self.room])
        while queue and goal not in came:
            room = queue.popleft()
            for to in self.search.walks[room]:
                if to not in came and (move := self._walk(room, to)):
                    came[to] = move
                    queue.append(to)
        if goal not in came:
            return None
        path = []
        while move := came[goal]:
            path.append(move)
            goal = move.room
        return path[::-1]

    def _far(self, one: str, other: str) -> bool:
        ours, theirs = {one}, {other}
        for _ in range(LONG_TREK):
            if one in theirs or other in ours:
                return False
            ours.add(one := self.parents.get(one, one))
            theirs.add(other := self.parents.get(other, other))
        return True

    def _trek(self, goal: str) -> None:
        """Cross a great stretch of known rooms with one command."""
        while goal not in self.been and goal in self.parents:
            goal = self.parents[goal]
        if goal in self.been and self._far(self.room, goal):
            name = self.puzzle.adventure.rooms[goal].name.lower()
            self.steps.append(Step(self.room, f"go to {name}", "go to", goal, "", goal))
            self.room = goal

    def go_to(self, room: str) -> bool:
        if self.treks:
            self._trek(room)
        for walk in self._path(room) or ():
            self.face_foes(None)
            if self.ending is not None or self.room != walk.room or not self.do(walk):
                break
        return self.room == room

    def _carry_out(self, event: Event) -> bool:
        move = event.move
        if not move.room and move.deed is not ARRIVE and self._gives(event):
            return self.do(move)
        if not self.go_to(event.room):
            return self.ending is not None
        if self.ending is not None or self._has(event):
            return True
        self.face_foes(move)
        return self.ending is not None or (self.room == event.room and self.do(move))

    def _gives(self, event: Event) -> bool:
        """Whether a move that can be made anywhere does the same here as where the search made it."""
        possible, here = self.search.attempt(event.move, self.room, self.values)
        there = self.search.attempt(event.move, event.room, self.values)[1]
        return possible and (here.changes, here.ending) == (there.changes, there.ending)

    def _has(self, event: Event) -> bool:
        """Whether a move's work has been done on the way to it."""
        counters = self.search.stakes.ranges
        facts = event.writes.items()
        return bool(facts) and all(fact not in counters and self.get(fact) == value for fact, value in facts)

    def follow(self, plan: list[Event]) -> bool:
        """Carry out a plan, up to its end or the adventure's. False if it cannot be done."""
        for event in plan:
            for _ in range(MOST_WAITS + 1):
                if self.ending is not None or (event is not plan[-1] and self._has(event)) or self._carry_out(event):
                    break
                if not (running := [fact for fact in self.due if fact in self.timers]):
                    return False
                self.do(self.timers[min(running, key=self.due.__getitem__)])
            else:
                return False
        return True

    def fork(self) -> "Rehearsal":
        twin = copy(self)
        twin.values, twin.due, twin.steps = dict(self.values), dict(self.due), list(self.steps)
        return twin


def _span(rounds: int) -> str:
    """A time to wait, in one unit."""
    whole = rounds % 600 == 0 or (rounds < 600 and rounds % 10 == 0)
    return duration(rounds) if whole and rounds < 14400 else f"{rounds} rounds"


def _parents(search: Search, events: list[Event]) -> dict[str, str]:
    parents: dict[str, str] = {}
    for event in events if len(search.local) > SMALL_DUNGEON else ():
        if event.move.to and event.move.to != search.puzzle.adventure.start:
            parents.setdefault(event.move.to, event.room)
    return parents


def rehearse(search: Search, events: list[Event]) -> Rehearsal | None:
    """The shortest telling of some events that still wins."""
    parents = _parents(search, events)
    steady = bool(parents) and not any(event.chosen for event in events)

    def winning(plan: list[Event]) -> Rehearsal | None:
        rehearsal = Rehearsal(search, parents)
        rehearsal.treks = steady and not rehearsal.timers
        return rehearsal if rehearsal.follow(plan) and rehearsal.ending in search.goals else None

    plan = needed(events)
    best = winning(plan)
    for index in reversed(range(len(plan) - 1 if best and len(plan) <= SHORT_PLAN and not parents else 0)):
        shorter = plan[:index] + plan[index + 1 :]
        if (rehearsal := winning(shorter)) and best and len(rehearsal.steps) <= len(best.steps):
            plan, best = shorter, rehearsal
    return best


def race(search: Search) -> Rehearsal | None:
    """Search step by step with the clock running, for a puzzle in which timing matters."""
    order, seen = count(), set()
    queue = [((0, 0, 0, 0), Rehearsal(search))]
    while queue:
        (misdeeds, *_), now = heappop(queue)
        for move in (*search.anywhere, *search.moves_in(now.room)):
            search.budget.spend()
            if (move.failed and not search.failing) or not now.can(move) or not (after := now.fork()).do(move):
                continue
            search.budget.spend(3 + len(after.values) // 5)
            if after.ending in search.goals:
                return after
            key = search.stakes.key(after.values)
            state = (key, after.room, frozenset((fact, due - after.clock) for fact, due in after.due.items()))
            if after.ending is None and state not in seen:
                seen.add(state)
                rank = (misdeeds + (move.effort == MISDEED), len(after.steps) - len(key), after.clock, next(order))
                heappush(queue, (rank, after))
    return None
