"""A party that makes a puzzle's moves one by one, with the clock running, and notes down its commands."""

from collections.abc import Iterator
from copy import copy
from typing import Any, Self

from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.script.logic import CLOCK, HERE, ROOM, Branch, Change, Fact, Ops, no, tests
from rushlight.workshop.proof.model.moves import Deed, Move, Trial, Values
from rushlight.workshop.proof.model.piles_and_groups import BONDS, LIGHT, Group
from rushlight.workshop.proof.route import GOAL_KINDS, Goal, RouteStep, wait_command
from rushlight.workshop.proof.search.best_first import Search

NOWHERE = "\0nowhere"


class TimedWalk:
    def __init__(self, search: Search) -> None:
        self.search, self.puzzle = search, search.puzzle
        self.values: Values = {}
        self.room, self.clock = self.puzzle.adventure.start, 0
        self.steps: list[RouteStep] = []
        self.made: list[tuple[str, Move]] = []
        self.ending: int | None = None
        self.known: set[object] = set()  # rooms seen by light, ways come through, and traps dealt with
        self.sparing = False  # it feels its way in the dark, and runs from foes that it needs alive
        timers = [move for move in self.puzzle.moves if move.timed]
        self.timers: dict[Fact, Move] = {("timer", move.deed.thing): move for move in reversed(timers)}
        self.due = {fact: move.rounds for fact, move in self.timers.items() if fact in self.puzzle.start}
        self._journey: int | None = None  # the time that the walk under way takes
        self._owed = 0  # the time that effects have asked for
        self._run(self.puzzle.opening.ops)
        self._settle()

    def _here(self, move: Move) -> Trial:
        return Trial(move, self.room, self.values, self.puzzle.start)

    def can(self, move: Move) -> bool:
        return self._here(move).holds(move.need)

    def _run(self, ops: Ops) -> None:
        for op in ops:
            if isinstance(op, Branch):
                self._run(op.then if self._here(self.puzzle.opening).holds(op.need) else op.otherwise)
            elif isinstance(op, Change):
                self._change(op)

    def _change(self, change: Change) -> None:
        fact = change.fact
        value: Any = self.room if change.value is HERE else change.value
        if fact is CLOCK:
            self._owed += value
        elif fact is ROOM:
            self.room, rounds, self._journey = value, self._journey, None
            self._pass(rounds or 0, on_the_way=True)
        else:
            self.values[fact] = self.get(fact) + value if change.adds else value
            if fact in self.timers or fact[0] == "granted":
                self.due.pop(fact, None)
                if value:
                    lasts = self.timers[fact].rounds if fact in self.timers else self.puzzle.scripts.lasts[fact[1]]
                    self.due[fact] = self.clock + lasts

    def _pass(self, rounds: int, instead: Move | None = None, on_the_way: bool = False) -> None:
        until, journey, self._journey = self.clock + rounds, self._journey, None
        while self.due and self.due[fact := min(self.due, key=self.due.__getitem__)] <= until:
            self.search.budget.spend()
            self.clock = max(self.clock, self.due.pop(fact))
            if move := self.timers.get(fact):
                self.due[fact] = self.clock + move.rounds
                ops = (instead if instead and instead.at == move.at else move).ops
                if on_the_way and self._is_a_patrol(move):  # it meets nobody until they have arrived
                    room, self.room = self.room, NOWHERE
                    self._run(ops)
                    self.room = room if self.room == NOWHERE else self.room
                else:
                    self._run(ops)
            else:
                self.values[fact] = 0
        self.clock, self._journey = max(self.clock, until), journey

    def _is_a_patrol(self, move: Move) -> bool:
        return move.deed.thing in self.puzzle.scripts.groups

    def company(self) -> list[Group]:
        groups = self.puzzle.scripts.around(self.room)
        return [it for it in groups if self.get(("where", it.key)) == self.room and self.get(("alive", it.key))]

    def attackers(self) -> list[Group]:
        return [it for it in self.company() if self.get(("hostile", it.key)) and not self.get(("heedless", it.key))]

    def _wait_for(self, move: Move) -> tuple[Deed, int]:
        """Let a timer run out, and say how. Fights vary in length, so a wait for a patrol has some time in hand."""
        deed = move.deed
        rounds = told = due_in = self.due["timer", deed.thing] - self.clock
        if self._is_a_patrol(move):
            deed = deed._replace(thing="patrol")
            rounds = told = -(-rounds // ROUNDS_PER_MINUTE) * ROUNDS_PER_MINUTE
            (after := self.fork())._pass(rounds, move)
            if any(fact[0] == "where" and self.get(fact) != room == self.room for fact, room in after.values.items()):
                rounds, told = due_in, move.rounds  # its coming ends the wait
        self._pass(rounds, move)
        return deed._replace(command=wait_command(told)), told

    def _settle(self) -> None:
        """Look for an ending, before and after any time that an effect passes."""
        while True:
            self.search.conclude(trial := self._here(self.puzzle.opening))
            self.ending, rounds, self._owed = trial.ending, self._owed, 0
            if self.ending is not None or not rounds:
                break
            self._pass(rounds)
        if self.get(LIGHT) or self.puzzle.adventure.rooms[self.room].lit:
            self.known.add(self.room)

    def _note(self, deed: Deed, rounds: int = 1) -> None:
        self.steps.append(RouteStep(self.room, *deed, self.room, roll=True, rounds=rounds))
        self._pass(rounds)

    def _first(self, verb: str, thing: str) -> None:
        moves = (*self.search.anywhere, *self.search.moves_in(self.room))
        if move := next((it for it in moves if it.deed[1:3] == (verb, thing) and self.can(it)), None):
            self.do(move)

    def _prepare(self, move: Move) -> bool:
        """Do what a careful party does first: lighting a dark room before leaving it, and dealing with a trap."""
        room = self.room
        unknown = room not in self.known and (room, move.deed.thing) not in self.known
        if move.to and not self.sparing and unknown and no(LIGHT) not in tests(move.need):
            self._first("light", "torch")
        if move.snag and ("trap", move.snag.key) not in self.known and not move.failed:
            lit = bool(self.get(LIGHT) or self.puzzle.adventure.rooms[room].lit)
            for deed in (move.snag.deeds if lit else ()) or (move.deed,):
                self._note(deed, self.puzzle.adventure.rules.numbers.lock_time if deed.verb == "disarm" else 1)
        if move.snag:
            self.known.add(("trap", move.snag.key))
        door = self.puzzle.adventure.ways[room][move.deed.thing].door if move.to else None
        if door and ((self.search.timed and self.due) or ("open", door.key) in self.search.ending_facts):
            self._first("open", move.deed.thing)  # it takes a round, in which the adventure may end or a timer run out
            if not self.get(("open", door.key)):
                return False
        self._settle()
        return self.room == room and self.ending is None and self.can(move)

    def _wait_out_bonds(self) -> None:
        conditions = self.puzzle.adventure.conditions
        for fact in [it for it in self.due if it[0] == "granted" and BONDS & {*conditions[it[1]].tags}]:
            if fact in self.due and self.ending is None:
                rounds = self.due[fact] - self.clock + 1  # the round in which it took hold does not count
                self.steps.append(RouteStep(self.room, wait_command(rounds), "wait", "", "", self.room, rounds=rounds))
                self._pass(rounds)

    def do(self, move: Move) -> bool:
        """Make a move, if it can be made."""
        room, deed, rounds = self.room, move.deed, move.rounds
        self._wait_out_bonds()
        if not self.can(move) or ((move.to or move.snag) and not self._prepare(move)):
            return False
        (trial := self._here(move)).run(move.ops)
        goals = tuple(self._goals(trial))
        if deed.verb == "wait" and ("timer", deed.thing) in self.due:
            deed, rounds = self._wait_for(move)
        elif move.to:
            self._journey = move.rounds
            self._run(move.ops)
            self._journey = None
            self.known.add((move.to, self.puzzle.adventure.ways[room][deed.thing].back))
            self.known.add((room, deed.thing))
        else:
            slow = deed.verb in ("search", "pick", "attack")  # the time comes before the result
            self._pass(move.rounds * slow)
            self._run(move.ops)
            self._pass(move.rounds * (not slow))
        self._settle()
        self.made.append((room, move))
        if deed.command:
            self.steps.append(RouteStep(room, *deed, self.room, goals, move.roll, move.rows, rounds))
        return True

    def _goals(self, trial: Trial) -> Iterator[Goal]:
        groups = self.puzzle.scripts.groups
        for fact, value in {change.fact: new for change, old, new in trial.made if old != new}.items():
            if fact[0] in GOAL_KINDS:
                name = groups[fact[1]].placement.kind if fact[1] in groups else "/".join(fact[1:])
                yield Goal(fact[0], name, value)

    def get(self, fact: Fact) -> Any:
        return self.values.get(fact, self.puzzle.start.get(fact, 0))

    def fork(self) -> Self:
        twin = copy(self)
        twin.values, twin.due, twin.steps = dict(self.values), dict(self.due), list(self.steps)
        twin.known, twin.made = set(self.known), list(self.made)
        return twin
