"""A party that makes a puzzle's moves one by one, with the clock running, and notes down its commands."""

from collections.abc import Iterator
from copy import copy
from typing import Any, Self

from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.script.logic import CLOCK, HERE, ROOM, Branch, Change, Fact, Ops, no, tests
from rushlight.script.model_facts import LIGHT, Group
from rushlight.workshop.proof.model.moves import Deed, Move, Snag, Trial, Values
from rushlight.workshop.proof.model.piles_and_groups import BONDS
from rushlight.workshop.proof.route import GOAL_KINDS, PATROL, Goal, RouteStep, wait_command
from rushlight.workshop.proof.search.best_first import Search

BETWEEN_ROOMS = "\0between rooms"
TIME_COMES_FIRST = ("search", "pick", "attack")  # and then the result


def goals_of(trial: Trial, groups: dict[str, Group]) -> Iterator[Goal]:
    for (kind, *names), value in {change.fact: new for change, old, new in trial.made if old != new}.items():
        if kind in GOAL_KINDS:
            yield Goal(kind, groups[names[0]].placement.kind if names[0] in groups else "/".join(names), value)


class TimedWalk:
    def __init__(self, search: Search) -> None:
        self.search, self.puzzle, self.adventure = search, search.puzzle, search.puzzle.adventure
        self.values: Values = {}
        self.room, self.clock = self.adventure.start, 0
        self.ending: int | None = None
        self.steps: list[RouteStep] = []
        self.made: list[tuple[str, Move]] = []  # each move, after the room that it was made in
        self.sparing = False  # it feels its way in the dark, and runs from foes that it needs alive
        self.rooms_seen: set[str] = set()
        self.ways_walked: set[tuple[str, str]] = set()  # each room, and exit from it
        self.traps_dealt_with: set[str] = set()
        self.timers = self._timers()
        self.due = {fact: move.rounds for fact, move in self.timers.items() if fact in self.puzzle.start}
        self._walking_time: int | None = None  # of the walk under way, which passes once the party has left the room
        self._time_owed = 0  # that effects have asked for
        self._run(self.puzzle.opening.ops)
        self._look_for_an_ending()

    def _timers(self) -> dict[Fact, Move]:
        """The move that each makes when it runs out, with its rolls won."""
        return {("timer", move.deed.thing): move for move in reversed(self.puzzle.moves) if move.timed}

    def fork(self) -> Self:
        twin = copy(self)
        twin.values, twin.due, twin.steps, twin.made = dict(self.values), dict(self.due), [*self.steps], [*self.made]
        twin.rooms_seen, twin.ways_walked = set(self.rooms_seen), set(self.ways_walked)
        twin.traps_dealt_with = set(self.traps_dealt_with)
        return twin

    # How things stand

    def get(self, fact: Fact) -> Any:
        return self.values.get(fact, self.puzzle.start.get(fact, 0))

    def _trial(self, move: Move) -> Trial:
        return Trial(move, self.room, self.values, self.puzzle.start)

    def can(self, move: Move) -> bool:
        return self._trial(move).holds(move.need)

    @property
    def is_lit(self) -> bool:
        return bool(self.get(LIGHT) or self.adventure.rooms[self.room].lit)

    def company(self) -> list[Group]:
        groups = self.puzzle.scripts.around(self.room)
        return [it for it in groups if self.get(("where", it.key)) == self.room and self.get(("alive", it.key))]

    def attackers(self) -> list[Group]:
        return [it for it in self.company() if self.get(("hostile", it.key)) and not self.get(("heedless", it.key))]

    # Changes, and the clock

    def _run(self, ops: Ops) -> None:
        for op in ops:
            if isinstance(op, Branch):
                self._run(op.then if self._trial(self.puzzle.opening).holds(op.need) else op.otherwise)
            elif isinstance(op, Change):
                self._change(op)

    def _change(self, change: Change) -> None:
        fact = change.fact
        value: Any = self.room if change.value is HERE else change.value
        if fact is CLOCK:
            self._time_owed += value
        elif fact is ROOM:
            rounds, self._walking_time = self._walking_time or 0, None
            self.room = value
            self._pass(rounds, on_the_way=True)
        else:
            self.values[fact] = self.get(fact) + value if change.adds else value
            self.due.pop(fact, None)
            if value and (lasts := self._time_to_run(fact)) is not None:
                self.due[fact] = self.clock + lasts

    def _time_to_run(self, fact: Fact) -> int | None:
        """For a timer, or a condition that is granted."""
        if fact in self.timers:
            return self.timers[fact].rounds
        return self.puzzle.scripts.lasts.get(fact[1]) or None if fact[0] == "granted" else None

    def _pass(self, rounds: int, awaited: Move | None = None, on_the_way: bool = False) -> None:
        """Let time go by. `awaited` is how a timer is to go, where it can go more ways than one."""
        until, walking_time, self._walking_time = self.clock + rounds, self._walking_time, None
        while self.due and self.due[fact := min(self.due, key=self.due.__getitem__)] <= until:
            self.search.budget.spend()
            self.clock = max(self.clock, self.due.pop(fact))
            if timer := self.timers.get(fact):
                self.due[fact] = self.clock + timer.rounds
                self._fire(awaited if awaited and awaited.at == timer.at else timer, on_the_way)
            else:
                self.values[fact] = 0
        self.clock, self._walking_time = max(self.clock, until), walking_time

    def _fire(self, timer: Move, on_the_way: bool) -> None:
        if not (on_the_way and self._is_a_patrol(timer)):
            self._run(timer.ops)
            return
        room, self.room = self.room, BETWEEN_ROOMS  # a patrol meets nobody until they have arrived
        self._run(timer.ops)
        if self.room == BETWEEN_ROOMS:
            self.room = room

    def _is_a_patrol(self, timer: Move) -> bool:
        return timer.deed.thing in self.puzzle.scripts.groups

    def _look_for_an_ending(self) -> None:
        """Before and after any time that an effect passes."""
        while True:
            trial = self._trial(self.puzzle.opening)
            self.search.look_for_an_ending(trial)
            self.ending, rounds, self._time_owed = trial.ending, self._time_owed, 0
            if self.ending is not None or not rounds:
                break
            self._pass(rounds)
        if self.is_lit:
            self.rooms_seen.add(self.room)

    # Making a move

    def do(self, move: Move) -> bool:
        """Make a move, if it can be made."""
        room, deed, rounds = self.room, move.deed, self._time_for(move)
        if not self._get_ready(move):
            return False
        trial = self._trial(move)
        trial.run(move.ops)
        goals = tuple(goals_of(trial, self.puzzle.scripts.groups))
        if deed.verb == "wait" and ("timer", deed.thing) in self.due:
            deed, rounds = self._wait_for(move)
        elif move.to:
            self._walk(move)
        elif deed.verb in TIME_COMES_FIRST:
            self._pass(rounds)
            self._run(move.ops)
        else:
            self._run(move.ops)
            self._pass(rounds)
        self._look_for_an_ending()
        self.made.append((room, move))
        if deed.command:
            self.steps.append(RouteStep(room, *deed, self.room, goals, move.roll, move.rows, rounds))
        return True

    def _time_for(self, move: Move) -> int:
        return move.rounds

    def _walk(self, move: Move) -> None:
        way = self.adventure.ways[self.room][move.deed.thing]
        self._walking_time = move.rounds
        self._run(move.ops)
        self._walking_time = None
        self.ways_walked |= {(way.room, way.name), (way.to, way.back)}

    def _wait_for(self, timer: Move) -> tuple[Deed, int]:
        """Let a timer run out. Returns the wait to type, and its length."""
        due_in = self.due["timer", timer.deed.thing] - self.clock
        if not self._is_a_patrol(timer):
            self._pass(due_in, timer)
            return timer.deed._replace(command=wait_command(due_in)), due_in
        # Fights vary in length, so a wait for a patrol has some time in hand.
        passes = asked = -(-due_in // ROUNDS_PER_MINUTE) * ROUNDS_PER_MINUTE
        later = self.fork()
        later._pass(passes, timer)
        if any(fact[0] == "where" and self.get(fact) != room == self.room for fact, room in later.values.items()):
            passes, asked = due_in, timer.rounds  # its coming ends the wait
        self._pass(passes, timer)
        return timer.deed._replace(command=wait_command(asked), thing=PATROL), asked

    # What a careful party does first

    def _get_ready(self, move: Move) -> bool:
        """Whether the move can be made, once all that goes before it has been done."""
        room = self.room
        self._wait_out_bonds()
        if self.room != room or not self.can(move):  # the wait may have moved the party
            return False
        if not move.to and not move.snag:
            return True
        if move.to and self._wants_light_to_leave(move):
            self._do_if_possible("light", "torch")
        if move.snag:
            self._deal_with_trap(move, move.snag)
        if move.to and not self._open_the_way(room, move):
            return False
        self._look_for_an_ending()
        return self.room == room and self.ending is None and self.can(move)

    def _do_if_possible(self, verb: str, thing: str) -> None:
        for move in (*self.search.anywhere, *self.search.moves_in(self.room)):
            if move.deed.verb == verb and move.deed.thing == thing and self.can(move):
                self.do(move)
                return

    def _wait_out_bonds(self) -> None:
        conditions = self.adventure.conditions
        for fact in [it for it in self.due if it[0] == "granted" and BONDS & {*conditions[it[1]].tags}]:
            if fact in self.due and self.ending is None:
                rounds = self.due[fact] - self.clock + 1  # the round in which it took hold does not count
                self.steps.append(RouteStep(self.room, wait_command(rounds), "wait", "", "", self.room, rounds=rounds))
                self._pass(rounds)

    def _wants_light_to_leave(self, walk: Move) -> bool:
        knows_the_way = self.room in self.rooms_seen or (self.room, walk.deed.thing) in self.ways_walked
        return not knows_the_way and not self.sparing and no(LIGHT) not in tests(walk.need)

    def _deal_with_trap(self, move: Move, trap: Snag) -> None:
        """Find and disarm it, or else set it off by trying the move once more than would be needed."""
        if trap.key not in self.traps_dealt_with and not move.failed:
            for deed in trap.deeds if trap.deeds and self.is_lit else (move.deed,):
                rounds = self.adventure.rules.numbers.lock_time if deed.verb == "disarm" else 1
                self.steps.append(RouteStep(self.room, *deed, self.room, roll=True, rounds=rounds))
                self._pass(rounds)
        self.traps_dealt_with.add(trap.key)

    def _open_the_way(self, room: str, walk: Move) -> bool:
        """Opening a door is a step of its own where, in its round, the adventure may end or a timer run out."""
        door = self.adventure.ways[room][walk.deed.thing].door
        is_timed = self.search.minds_the_time and bool(self.due)
        if not door or not (is_timed or ("open", door.key) in self.search.ending_facts):
            return True
        self._do_if_possible("open", walk.deed.thing)
        return bool(self.get(("open", door.key)))
