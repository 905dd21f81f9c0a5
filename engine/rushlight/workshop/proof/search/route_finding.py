"""Turns what the search did into a route: only the moves that are needed, walked room by room against the clock."""

from collections import deque
from heapq import heappop, heappush
from itertools import count

from rushlight.script.logic import ALWAYS, tests
from rushlight.workshop.proof.model.moves import MISDEED, Deed, Move
from rushlight.workshop.proof.model.piles_and_groups import Group
from rushlight.workshop.proof.route import RouteStep
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.harmless_progress import MadeMove
from rushlight.workshop.proof.search.move_index import ARRIVE
from rushlight.workshop.proof.search.timed_walk import TimedWalk

SMALL_DUNGEON = 200  # rooms. In a bigger one, a route keeps to the ways by which rooms were found.
SHORT_PLAN = 60
MOST_WAITS = 4
LONG_TREK = 25  # exits
STEPS_PER_ROOM = 8  # a route that grows longer than this stops spelling out its treks


def needed(events: list[MadeMove], choices: bool = False) -> list[MadeMove]:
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


class Walker(TimedWalk):
    """A rehearsal that finds its own way from each planned move to the next."""

    def __init__(self, search: Search, parents: dict[str, str] | None = None) -> None:
        super().__init__(search)
        self.parents = parents or {}  # the room from which each was found
        self.crept: list[Group] = []  # the foes last crept up on
        self.sneaks = False  # it fights nobody that it can creep past
        self.treks = False  # every way once walked is known to stay open

    def face_foes(self, coming: Move | None) -> None:
        """Fight whoever attacks here. Those who must be spared, or are the next move's business, are crept up on."""
        foes = self.attackers()
        if not foes or self.ending is not None or (coming and coming.deed.verb == "attack"):
            return
        kind = foes[0].placement.kind
        fight = next(
            (it for room in (self.room, "") for it in self.search.fights.get((room, kind), ()) if self.can(it)), None
        )
        busy = coming and any(it.placement.kind in coming.deed[2:] for it in self.company())
        last = self.steps[-1] if self.steps else None
        unseen = not any(it.lurks for it in foes) and ((last and last.verb == "go") or self.crept == foes)
        if (
            fight
            and not (self.sneaks and unseen)
            and (foes[0].placement.patrol or not busy)
            and (not self._costs(fight) or not (unseen or self.sparing))
        ):
            self.do(fight)
        elif unseen and last and last.verb == "go":
            self.steps[-1] = last._replace(command=f"sneak {last.thing}", verb="sneak", roll=True)
            self.crept = foes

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

    def path(self, goal: str) -> list[Move] | None:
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
        while goal not in self.known and goal in self.parents:
            goal = self.parents[goal]
        if goal in self.known and self._far(self.room, goal):
            name = self.puzzle.adventure.rooms[goal].name.lower()
            self.steps.append(RouteStep(self.room, f"go to {name}", "go to", goal, "", goal))
            self.room = goal

    def go_to(self, room: str) -> bool:
        if self.treks and len(self.steps) > STEPS_PER_ROOM * len(self.parents):
            self._trek(room)
        for walk in self.path(room) or ():
            self.face_foes(None)
            if self.ending is not None or self.room != walk.room or not self.do(walk):
                break
        return self.room == room

    def _carry_out(self, event: MadeMove) -> bool:
        move = event.move
        if not move.room and move.deed is not ARRIVE and move not in self.search.barring and self._gives(event):
            return self.do(move)
        if not self.go_to(room := self._scene_of(event)):
            return self.ending is not None
        if self.ending is not None or self._has(event):
            return True
        self.face_foes(move)
        return self.ending is not None or (self.room == room and self.do(move))

    def _scene_of(self, event: MadeMove) -> str:
        """Where the search made a move, unless it is about a creature that has since been slain somewhere else."""
        for test in tests(event.move.need):
            if test.fact[0] == "where" and test.compare == "=" and self.get(("slain", test.fact[1])):
                return str(self.get(test.fact))
        return event.room

    def _gives(self, event: MadeMove) -> bool:
        """Whether a move that can be made anywhere does the same here as where the search made it."""
        possible, here = self.search.attempt(event.move, self.room, self.values)
        there = self.search.attempt(event.move, event.room, self.values)[1]
        return possible and (here.changes, here.ending) == (there.changes, there.ending)

    def _has(self, event: MadeMove) -> bool:
        """Whether a move's work has been done on the way to it."""
        counters = self.search.stakes.ranges
        facts = event.writes.items()
        return bool(facts) and all(fact not in counters and self.get(fact) == value for fact, value in facts)

    def follow(self, plan: list[MadeMove]) -> bool:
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


def _parents(search: Search, events: list[MadeMove]) -> dict[str, str]:
    parents: dict[str, str] = {}
    for event in events if len(search.local) > SMALL_DUNGEON else ():
        if event.move.to and event.move.to != search.puzzle.adventure.start:
            parents.setdefault(event.move.to, event.room)
    return parents


def rehearse(search: Search, events: list[MadeMove]) -> TimedWalk | None:
    """The shortest telling of some events that still wins."""
    parents = _parents(search, events)
    steady = bool(parents) and not any(event.chosen for event in events)

    def winning(plan: list[MadeMove]) -> TimedWalk | None:
        for sparing in (False, True):
            walker = Walker(search, parents)
            walker.treks, walker.sparing = steady and not walker.timers, sparing
            if walker.follow(plan) and walker.ending in search.goals:
                return walker
            if not any(step.verb in ("light", "attack") for step in walker.steps):
                break
        return None

    plan = needed(events)
    if not (best := winning(plan)) or parents or len(plan) > SHORT_PLAN:
        return best
    for index in reversed(range(len(plan) - 1)):
        shorter = plan[:index] + plan[index + 1 :]
        if (walker := winning(shorter)) and len(walker.steps) <= len(best.steps):
            plan, best = shorter, walker
    for index in reversed(range(len(plan) - 2)):
        swapped = [*plan[:index], plan[index + 1], plan[index], *plan[index + 2 :]]
        if (
            plan[index].room != plan[index + 1].room
            and (walker := winning(swapped))
            and len(walker.steps) < len(best.steps)
        ):
            plan, best = swapped, walker
    return best


def sneaking_walk(search: Search, events: list[MadeMove], bold: TimedWalk) -> TimedWalk | None:
    """A walk that creeps past the foes that a bold one fights on its way, if that is any different."""
    walker = Walker(search, _parents(search, events))
    walker.sneaks = True
    wins = walker.follow(needed(events)) and walker.ending in search.goals
    return walker if wins and walker.steps != bold.steps else None


def race(search: Search) -> TimedWalk | None:
    """Search step by step with the clock running, for a puzzle in which timing matters."""
    order, seen = count(), set()
    queue = [((0, 0, 0, 0), start := TimedWalk(search))]
    # With one timer that runs once, waiting for less than all of it gains nothing.
    written = search.puzzle.adventure.file.timers
    rhythmic = len(start.timers) > 1 or any(name not in written or written[name].repeat for _, name in start.timers)
    pauses = [Move("", Deed("wait", "wait"), ALWAYS, ())] * rhythmic
    while queue:
        (misdeeds, *_), now = heappop(queue)
        if now.ending is not None:
            return now if now.ending in search.goals else None
        patrols = [it.placement.kind for it in now.attackers() if it.placement.patrol]
        moves = search.fights.get(("", patrols[0]), []) if patrols else []
        for move in moves or (*search.anywhere, *search.moves_in(now.room), *pauses):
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
