"""Names what stands in the way of something that cannot be had."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from rushlight.content.located import Location
from rushlight.english.text import money, the
from rushlight.script.logic import ALWAYS, ROOM, Change, Fact, Is, Need, both, nested
from rushlight.workshop.proof.model.moves import Move, Trial
from rushlight.workshop.proof.model.piles_and_groups import COINS, FELLED
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.reachability import Reachable

LONGEST_CHAIN = 6
CREATURE_STATES = {
    "alive": ("present", "gone"),
    "slain": ("dead", "alive"),
    "overcome": ("overcome", "not yet overcome"),
    "asleep": ("asleep", "awake"),
    "friendly": ("friendly", "no friend"),
    "hostile": ("hostile", "at peace"),
    "wary": ("on guard", "willing to talk"),
}
DOOR_STATES = {"open": ("open", "shut"), "unlocked": ("unlocked", "locked"), "unbarred": ("unbarred", "barred")}
# Facts that only say whether something has been done already.
LATCHES = ("once", "searched", "recalled", "robbed", "swayed", "met", "pile", "loot")


class Blocker(NamedTuple):
    cause: str
    chain: str  # how the goal comes to hang on the cause
    fix: str
    at: Location
    facts: frozenset[Fact]


class Blockers:
    def __init__(self, puzzle: Puzzle, rooms: Collection[str]) -> None:
        self.puzzle, self.adventure, self.rooms = puzzle, puzzle.adventure, rooms  # those that might ever be reached
        self.writers: dict[Fact, list[tuple[Move, Change, Need]]] = {}
        for move in puzzle.moves:
            for change, needs in nested(move.ops) if move.deed.command else ():
                fact = (*ROOM, change.value) if change.fact is ROOM else change.fact
                self.writers.setdefault(fact, []).append((move, change, both(move.need, *needs)))

    def describe(self, test: Is) -> str:
        kind, *names = test.fact
        lacking = test.compare in ("<", "<=") or (test.compare in ("=", "==") and test.value == 0)
        if test.fact is ROOM or kind == "visited":
            return f'a way into "{names[0] if names else test.value}"'
        if kind == "carrying":
            item = self.adventure.items.get(names[0])
            if test.fact == COINS or item is None:
                return "less than " * lacking + money(test.value)
            return "a party without " * lacking + (the(item.name) if test.value == 1 else f"{test.value} {item.many}")
        if kind == "flag" and test.value == 0 and test.compare in ("=", "!="):
            return f'the flag "{names[0]}" {"clear" if lacking else "set"}'
        if kind == "flag":
            return f'"{names[0]} {test.compare} {test.value}"'
        if kind in DOOR_STATES:
            return f"{the(self.adventure.doors[names[0]].name)} {DOOR_STATES[kind][lacking]}"
        if kind in CREATURE_STATES:
            creature = self.puzzle.scripts.groups[names[0]].kind
            return f"{creature.name if creature.proper else the(creature.name)} {CREATURE_STATES[kind][lacking]}"
        if kind == "revealed":
            is_exit = names[1] in self.adventure.ways.get(names[0], ())
            return f'the hidden {names[1]}{" exit" * is_exit} of "{names[0]}" revealed'
        if kind == "pile":
            return f'{the(self.adventure.items[self.adventure.lot(names[2]).kind].name)} left in "{names[0]}"'
        words = {"end": 'the effect "end: {}"', "timer": 'the timer "{}" running', "worn": "{} worn"}
        words["granted"] = 'a party free of "{}"' if lacking else 'a party with "{}"'
        words["light"] = "darkness" if lacking else "a light"
        return words.get(kind, 'a party with "{}"').format(*names[:1], "")

    def _lack(self, need: Need, hope: Reachable) -> Is | None:
        """The test that keeps a need from being met."""
        if isinstance(need, Is):
            return None if hope.allows(need) else need
        if hope.allows(need):
            return None
        lacks = [lack for part in need.parts if (lack := self._lack(part, hope))]
        return min(lacks, key=lambda it: (it.fact[0] in ("if", "party", "fighting", "end"), it.idle), default=None)

    def _ways_in(self, room: str, hope: Reachable) -> tuple[Move, Need] | None:
        """The nearest move towards a room that can be tried from somewhere within reach."""
        queue, seen = deque([room]), {room}
        while queue:
            for move, _, need in self.writers.get((*ROOM, queue.popleft()), ()):
                if not move.room or move.room in hope.rooms:
                    return move, need
                if move.room not in seen:
                    seen.add(move.room)
                    queue.append(move.room)
        return None

    def _means(self, test: Is, hope: Reachable) -> list[tuple[Move, Need]]:
        """The moves that would help, with those that have not been used up first."""
        low, high = hope.span(test.fact)
        up = test.compare[0] == ">" or (test.compare[0] != "<" and test.value >= high)
        means = [
            (move, both(Is(ROOM, "=", move.room) if move.room else ALWAYS, need))
            for move, change, need in self.writers.get(test.fact, ())
            if ((change.value > 0) == up if change.adds else change.value > high if up else change.value < low)
            and not (test.fact[0] == "revealed" and move.to == test.fact[1])  # coming through from the far side
        ]
        return sorted(means, key=lambda it: (self._used(it[1], hope), it[0].effort))

    def _used(self, need: Need, hope: Reachable) -> bool:
        lack = self._lack(need, hope)
        return lack is not None and lack.fact[0] in LATCHES

    def find(self, goal: str, need: Need, hope: Reachable, at: Location = ()) -> Blocker:
        """Follow a need back from one want to the next, until there is nothing behind it or it comes round again."""
        chain: dict[Fact, Is] = {}
        cause, fix = "its condition can never hold", "Check the condition."
        while test := self._lack(need, hope):
            fact = (*ROOM, test.value) if test.fact is ROOM else test.fact
            if fact in chain:
                cause, fix = self._circle(list(chain.values())[list(chain).index(fact) :])
                break
            chain[fact], what = test, self.describe(test)
            if test.fact is ROOM:
                way = self._ways_in(test.value, hope)
                back = " back" if test.value in self.rooms else ""
                cause, fix = f'no exit leads{back} to "{test.value}"', "Add one, from a room that can be reached."
            else:
                way = next(iter(self._means(test, hope)), None)
                cause, fix = self._nothing(test, what)
                if way and self._used(way[1], hope):
                    cause, fix, way = f"there is no way left to get {what}", "Add another way, or need less.", None
            if way is None:
                if fact not in self.writers and (thwart := self.puzzle.thwarted.get(fact)):
                    cause, fix, at = f"{thwart.cause}, so there is no getting {what}", thwart.fix, thwart.at
                break
            move, need = way
            at = move.at if move.to or move.deed.verb == "unlock" or not at or at[0] == "endings" else at
            if hope.allows(need):
                cause, fix, at = self._spoilt(move, what, hope, at)
        wants = [self.describe(test) for test in chain.values()]
        if len(wants) > LONGEST_CHAIN:
            wants[2:-3] = ["other things in turn"]
        told = f"{goal} needs {', which needs '.join(wants)}." if len(wants) > 1 else ""
        return Blocker(cause, told, fix, at, frozenset(chain))

    def _spoilt(self, move: Move, what: str, hope: Reachable, at: Location) -> tuple[str, str, Location]:
        """Why a move that can be made is no help."""
        trial = Trial(move, move.room or next(iter(hope.rooms)), hope.values, hope.start)
        trial.run(move.ops)
        deed = f'"{move.deed.command}" in "{trial.origin}"'
        if end := next((end for end in self.puzzle.ends if not end.wins and trial.holds(end.need)), None):
            if end.need == Is(FELLED):
                return f"{deed} fells the whole party", "Give a way round it, or a save.", at
            fix = "Give a way round it, or put the winning ending first."
            return f"{deed} brings a losing ending first", fix, ("endings", end.ending)
        fix = "Look at what it closes, clears or uses up."
        return f"{deed} would give {what}, but only at the cost of something else that a win needs", fix, at

    def _nothing(self, test: Is, what: str) -> tuple[str, str]:
        kind = test.fact[0]
        if kind == "carrying" and test.compare == ">=":
            return f"nobody can get {what}", "Put it in a room, or give it with an effect."
        if kind in DOOR_STATES and test.compare == ">=":
            name = the(self.adventure.doors[test.fact[1]].name)
            return f"nothing can open {name}", 'Give it a key or a "pick" target that can be met, or use "open".'
        if kind == "revealed":
            return (
                f"nothing reveals {what.removesuffix(' revealed')}",
                'Use the "reveal" effect, or a "secret" target that can be met.',
            )
        if kind == "flag" and (test.compare, test.value) == ("!=", 0):
            return f'nothing sets the flag "{test.fact[1]}"', 'Check its spelling, or set it with "set".'
        return f"there is no way to get {what}", "Add an effect that brings it about."

    def _circle(self, circle: list[Is]) -> tuple[str, str]:
        for door, key in zip(circle, circle[1:] + circle[:1], strict=True):
            if door.fact[0] == "unlocked" and key.fact[0] == "carrying":
                name = the(self.adventure.doors[door.fact[1]].name)
                cause = f"{self.describe(key)} is behind its own door, {name}"
                if sum(test.fact[0] == "unlocked" for test in circle) > 1 or all(it.fact is not ROOM for it in circle):
                    cause = f"{self.describe(key)} cannot be had until {name}, which it unlocks, is open"
                return cause, "Move the key, or add another way in."
        return f"{self.describe(circle[0])} is needed to get {self.describe(circle[0])}", "Break the circle."
