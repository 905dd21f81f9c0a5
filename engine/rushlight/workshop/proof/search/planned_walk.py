"""A timed walk that is given a plan, and finds its own way from each planned move to the next."""

from collections import deque

from rushlight.script.logic import tests
from rushlight.script.model_facts import Group
from rushlight.workshop.proof.model.moves import Move
from rushlight.workshop.proof.route import RouteStep
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.move_index import ARRIVE
from rushlight.workshop.proof.search.states import MadeMove
from rushlight.workshop.proof.search.timed_walk import TimedWalk

MOST_WAITS = 4  # for a planned move to become possible
LONG_TREK = 25  # exits
STEPS_PER_ROOM = 8  # a route that grows longer than this stops spelling out its treks


class PlannedWalk(TimedWalk):
    def __init__(self, search: Search, found_from: dict[str, str] | None = None) -> None:
        """`found_from` has the room from which each was found. With it, the walk keeps to those ways where it can."""
        super().__init__(search)
        self.found_from = found_from or {}
        self.treks = False  # every way once walked is known to stay open, so `go to` will do
        self._crept_up_on: list[Group] = []

    # Following the plan

    def follow(self, plan: list[MadeMove]) -> bool:
        """Carry out a plan, up to its end or the adventure's. False if it cannot be done."""
        return all(self._see_to(planned, is_last=planned is plan[-1]) for planned in plan)

    def _see_to(self, planned: MadeMove, is_last: bool) -> bool:
        for _ in range(MOST_WAITS + 1):
            if self.ending is not None or (not is_last and self._is_done(planned)) or self._carry_out(planned):
                return True
            running = [fact for fact in self.due if fact in self.timers]
            if not running:
                return False
            self.do(self.timers[min(running, key=self.due.__getitem__)])
        return False

    def _is_done(self, planned: MadeMove) -> bool:
        """Whether a move's work has been done on the way to it."""
        counters, writes = self.search.worth.counters, planned.writes.items()
        return bool(writes) and all(fact not in counters and self.get(fact) == value for fact, value in writes)

    def _carry_out(self, planned: MadeMove) -> bool:
        if self._does_as_well_here(planned):
            return self.do(planned.move)
        room = self._scene_of(planned)
        if not self.go_to(room):
            return self.ending is not None
        if self.ending is not None or self._is_done(planned):
            return True
        self._face_foes(planned.move)
        return self.ending is not None or (self.room == room and self.do(planned.move))

    def _does_as_well_here(self, planned: MadeMove) -> bool:
        """Whether it can be made anywhere, and does the same here as where the search made it."""
        move = planned.move
        if move.room or move.deed is ARRIVE or move in self.search.barring:
            return False
        possible, here = self.search.attempt(move, self.room, self.values)
        _, there = self.search.attempt(move, planned.room, self.values)
        return possible and (here.changes, here.ending) == (there.changes, there.ending)

    def _scene_of(self, planned: MadeMove) -> str:
        """Where the search made a move, unless it is about a creature that has since been slain somewhere else."""
        for test in () if planned.move.room else tests(planned.move.need):
            if test.fact[0] == "where" and test.compare == "=" and self.get(("slain", test.fact[1])):
                return str(self.get(test.fact))
        return planned.room

    # Foes on the way

    def _face_foes(self, coming: Move | None) -> None:
        """Fight whoever attacks here. Those who must be spared, or are the next move's business, are crept up on."""
        foes = self.attackers()
        if not foes or self.ending is not None or (coming and coming.deed.verb == "attack"):
            return
        just_came_in = bool(self.steps) and self.steps[-1].verb == "go"
        can_creep = (just_came_in or self._crept_up_on == foes) and not any(foe.lurks for foe in foes)
        fight = self._fight_with(foes[0])
        if fight and not self._is_best_avoided(fight, foes[0], coming, can_creep):
            self.do(fight)
        elif can_creep and just_came_in:
            walk = self.steps[-1]
            self.steps[-1] = walk._replace(command=f"sneak {walk.thing}", verb="sneak", roll=True)
            self._crept_up_on = foes

    def _fight_with(self, foe: Group) -> Move | None:
        fights = (move for room in (self.room, "") for move in self.search.fights.get((room, foe.placement.kind), ()))
        return next(filter(self.can, fights), None)

    def _is_best_avoided(self, fight: Move, foe: Group, coming: Move | None, can_creep: bool) -> bool:
        named = (coming.deed.thing, coming.deed.other) if coming else ()
        if not foe.placement.patrol and any(group.placement.kind in named for group in self.company()):
            return True
        _, trial = self.search.attempt(fight, self.room, self.values)
        does_harm = self.search.worth.judge(trial).costs or trial.ending not in (None, *self.search.goals)
        return does_harm and (can_creep or self.sparing)

    # Finding the way

    def go_to(self, room: str) -> bool:
        if self.treks and len(self.steps) > STEPS_PER_ROOM * len(self.found_from):
            self._trek_towards(room)
        for walk in self.path(room) or ():
            self._face_foes(None)
            if self.ending is not None or self.room != walk.room or not self.do(walk):
                break
        return self.room == room

    def path(self, goal: str) -> list[Move] | None:
        """Harmless walks from here to a room."""
        path = self._by_the_ways_found(goal) if self.found_from else None
        return self._shortest_path(goal) if path is None else path

    def _harmless_walk(self, room: str, to: str) -> Move | None:
        for move in self.search.walks[room].get(to, ()):
            possible, trial = self.search.attempt(move, room, self.values)
            ends_badly = trial.ending is not None and trial.ending not in self.search.goals
            if possible and trial.room == to and not ends_badly and not self.search.worth.judge(trial).costs:
                return move
        return None

    def _shortest_path(self, goal: str) -> list[Move] | None:
        came_by: dict[str, Move | None] = {self.room: None}
        queue = deque([self.room])
        while queue and goal not in came_by:
            room = queue.popleft()
            for to in self.search.walks[room]:
                if to not in came_by and (move := self._harmless_walk(room, to)):
                    came_by[to] = move
                    queue.append(to)
        if goal not in came_by:
            return None
        path = []
        while move := came_by[goal]:
            path.append(move)
            goal = move.room
        return path[::-1]

    def _rooms_by_the_ways_found(self, goal: str) -> list[str]:
        """From this one to the goal: trace each end back towards the start, until the two trails meet."""
        from_here, from_goal = {self.room: None}, {goal: None}
        near, far = self.room, goal
        while near not in from_goal and far not in from_here:
            if near not in self.found_from and far not in self.found_from:
                return []
            near, far = self.found_from.get(near, near), self.found_from.get(far, far)
            from_here[near] = from_goal[far] = None
        meeting = near if near in from_goal else far
        out, back = list(from_here), list(from_goal)
        return out[: out.index(meeting)] + back[back.index(meeting) :: -1]

    def _by_the_ways_found(self, goal: str) -> list[Move] | None:
        rooms = self._rooms_by_the_ways_found(goal)
        walks = list(map(self._harmless_walk, rooms, rooms[1:]))
        return None if not rooms or None in walks else [walk for walk in walks if walk]

    def _trek_towards(self, goal: str) -> None:
        """Cross a great stretch of known rooms with one command."""
        while goal not in self.rooms_seen and goal in self.found_from:
            goal = self.found_from[goal]
        exits = len(self._rooms_by_the_ways_found(goal)) - 1
        if goal in self.rooms_seen and exits > LONG_TREK:
            name, rounds = self.adventure.rooms[goal].name.lower(), exits * self.adventure.rules.numbers.exit_time
            self.steps.append(RouteStep(self.room, f"go to {name}", "go to", goal, "", goal, rounds=rounds))
            self.room = goal
