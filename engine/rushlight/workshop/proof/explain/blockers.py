"""Names what stands in the way of something that cannot be had."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from rushlight.content.located import Location
from rushlight.english.text import the
from rushlight.script.logic import ALWAYS, ROOM, Change, Fact, Is, Need, both, nested
from rushlight.script.model_facts import FELLED
from rushlight.workshop.proof.explain.wording import DOOR_STATES, describe
from rushlight.workshop.proof.model.moves import Move, Trial
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.reachability import Reachable, being_in

LONGEST_CHAIN = 6
# Kinds of fact that only say whether something has been done already.
DONE_ALREADY = ("once", "searched", "recalled", "robbed", "met", "pile", "loot")
# Kinds of fact that are blamed only if nothing else is lacking.
LEAST_TELLING = ("if", "party", "maybe", "may", "end")


class Blocker(NamedTuple):
    cause: str
    fix: str
    at: Location
    chain: str = ""  # how the goal comes to hang on the cause

    @property
    def in_full(self) -> str:
        return " ".join(filter(None, (f"{self.cause}.", self.chain, self.fix)))


class _Writer(NamedTuple):
    move: Move
    change: Change
    need: Need  # all that it takes for the move to make the change


def _subject(test: Is) -> Fact:
    return being_in(test.value) if test.fact is ROOM else test.fact


def _lack(need: Need, reachable: Reachable) -> Is | None:
    """The test that keeps a need from being met."""
    if reachable.allows(need):
        return None
    if isinstance(need, Is):
        return need
    lacks = [lack for part in need.parts if (lack := _lack(part, reachable))]
    return min(lacks, key=lambda test: (test.fact[0] in LEAST_TELLING, test.idle), default=None)


def _is_used_up(writer: _Writer, reachable: Reachable) -> bool:
    lack = _lack(writer.need, reachable)
    return lack is not None and lack.fact[0] in DONE_ALREADY


class Blockers:
    def __init__(self, puzzle: Puzzle, rooms: Collection[str]) -> None:
        """`rooms` are those that might ever be reached."""
        self.puzzle, self.adventure, self.rooms = puzzle, puzzle.adventure, rooms
        self.writers: dict[Fact, list[_Writer]] = {}
        for move in puzzle.moves:
            for change, guards in nested(move.ops) if move.deed.command else ():
                fact = being_in(change.value) if change.fact is ROOM else change.fact
                self.writers.setdefault(fact, []).append(_Writer(move, change, both(move.need, *guards)))

    def find(self, goal: str, need: Need, reachable: Reachable, at: Location = ()) -> Blocker:
        """Follow a need back from one want to the next, until there is nothing behind it or it comes round again."""
        chain: dict[Fact, Is] = {}
        blocker = Blocker("its condition can never hold", "Check the condition.", at)
        while test := _lack(need, reachable):
            fact = _subject(test)
            if fact in chain:
                blocker = self._circle(list(chain.values())[list(chain).index(fact) :], at)
                break
            chain[fact] = test
            writer = self._way_in(test.value, reachable) if test.fact is ROOM else self._best_means(test, reachable)
            blocker = self._nothing_gives(test, at)
            if writer is None:
                break
            if test.fact is not ROOM and _is_used_up(writer, reachable):
                cause = f"there is no way left to get {describe(self.puzzle, test)}"
                blocker = Blocker(cause, "Add another way, or need less.", at)
                break
            move, need = writer.move, writer.need
            if move.to or move.deed.verb == "unlock" or not at or at[0] == "endings":
                at = move.at
            blocker = self._spoilt(move, test, reachable, at) if reachable.allows(need) else blocker._replace(at=at)
        return blocker._replace(chain=self._told(goal, list(chain.values())))

    def _told(self, goal: str, chain: list[Is]) -> str:
        wants = [describe(self.puzzle, test) for test in chain]
        if len(wants) > LONGEST_CHAIN:
            wants[2:-3] = ["other things in turn"]
        return f"{goal} needs {', which needs '.join(wants)}." if len(wants) > 1 else ""

    def _way_in(self, room: str, reachable: Reachable) -> _Writer | None:
        """The nearest move towards a room that can be tried from somewhere within reach."""
        queue, seen = deque([room]), {room}
        while queue:
            for writer in self.writers.get(being_in(queue.popleft()), ()):
                origin = writer.move.room
                if not origin or origin in reachable.rooms:
                    return writer
                if origin not in seen:
                    seen.add(origin)
                    queue.append(origin)
        return None

    def _best_means(self, test: Is, reachable: Reachable) -> _Writer | None:
        """The easiest move that would help, of those that have not been used up if there are any."""
        low, high = reachable.span(test.fact)
        must_rise = test.compare[0] == ">" or (test.compare[0] != "<" and test.value >= high)

        def helps(change: Change) -> bool:
            if change.adds:
                return bool(change.value > 0) == must_rise
            return bool(change.value > high if must_rise else change.value < low)

        means = []
        for move, change, need in self.writers.get(test.fact, ()):
            comes_from_the_far_side = test.fact[0] == "revealed" and move.to == test.fact[1]
            if helps(change) and not comes_from_the_far_side:
                means.append(_Writer(move, change, both(Is(ROOM, "=", move.room) if move.room else ALWAYS, need)))
        return min(means, key=lambda writer: (_is_used_up(writer, reachable), writer.move.effort), default=None)

    def _spoilt(self, move: Move, wanted: Is, reachable: Reachable, at: Location) -> Blocker:
        """Why a move that can be made is no help."""
        trial = Trial(move, move.room or next(iter(reachable.rooms)), reachable.values, reachable.start)
        trial.run(move.ops)
        deed = f'"{move.deed.command}" in "{trial.origin}"'
        end = next((end for end in self.puzzle.ends if not end.wins and trial.holds(end.need)), None)
        if end is None:
            what = describe(self.puzzle, wanted)
            cause = f"{deed} would give {what}, but only at the cost of something else that a win needs"
            return Blocker(cause, "Look at what it closes, clears or uses up.", at)
        if end.need == Is(FELLED):
            return Blocker(f"{deed} fells the whole party", "Give a way round it, or a save.", at)
        fix = "Give a way round it, or put the winning ending first."
        return Blocker(f"{deed} brings a losing ending first", fix, ("endings", end.ending))

    def _nothing_gives(self, test: Is, at: Location) -> Blocker:
        kind, what = test.fact[0], describe(self.puzzle, test)
        thwart = self.puzzle.thwarted.get(_subject(test))
        if thwart and _subject(test) not in self.writers:
            return Blocker(f"{thwart.cause}, so there is no getting {what}", thwart.fix, thwart.at)
        if test.fact is ROOM:
            back = " back" if test.value in self.rooms else ""
            return Blocker(f'no exit leads{back} to "{test.value}"', "Add one, from a room that can be reached.", at)
        if kind == "carrying" and test.compare == ">=":
            return Blocker(f"nobody can get {what}", "Put it in a room, or give it with an effect.", at)
        if kind in DOOR_STATES and test.compare == ">=":
            fix = 'Give it a key or a "pick" target that can be met, or use "open".'
            return Blocker(f"nothing can open {the(self.adventure.doors[test.fact[1]].name)}", fix, at)
        if kind == "if":
            return Blocker(f"no route can count on it that {test.fact[1]}", "Add a way that needs no luck.", at)
        if kind == "revealed":
            fix = 'Use the "reveal" effect, or a "secret" target that can be met.'
            return Blocker(f"nothing reveals {what.removesuffix(' revealed')}", fix, at)
        if kind == "flag" and (test.compare, test.value) == ("!=", 0):
            return Blocker(f'nothing sets the flag "{test.fact[1]}"', 'Check its spelling, or set it with "set".', at)
        return Blocker(f"there is no way to get {what}", "Add an effect that brings it about.", at)

    def _circle(self, circle: list[Is], at: Location) -> Blocker:
        """For wants that each need the next, and the last the first."""
        for lock, key in zip(circle, circle[1:] + circle[:1], strict=True):
            if lock.fact[0] != "unlocked" or key.fact[0] != "carrying":
                continue
            door, what = the(self.adventure.doors[lock.fact[1]].name), describe(self.puzzle, key)
            is_the_only_lock = sum(test.fact[0] == "unlocked" for test in circle) == 1
            cause = f"{what} cannot be had until {door}, which it unlocks, is open"
            if is_the_only_lock and any(test.fact is ROOM for test in circle):
                cause = f"{what} is behind its own door, {door}"
            return Blocker(cause, "Move the key, or add another way in.", at)
        what = describe(self.puzzle, circle[0])
        return Blocker(f"{what} is needed to get {what}", "Break the circle.", at)
