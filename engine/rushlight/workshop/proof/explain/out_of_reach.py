"""Finds the rooms, keys, endings and trigger entries that are out of reach, even for a lucky party."""

from collections.abc import Iterator
from functools import cached_property

from rushlight.content.effects import Step
from rushlight.english.text import the
from rushlight.script.logic import ROOM, Is, Need, either, tests
from rushlight.workshop.proof.explain.blockers import Blocker, Blockers
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.explain.unlinked_rooms import unreachable_rooms
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.lucky_wins import lucky_reach

SURELY_FOLLOWED = ("flag", "carrying", "visited", "in", "open", "end")  # kinds of fact


class OutOfReach:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.adventure = puzzle, puzzle.adventure
        self.reachable = lucky_reach(puzzle)

    @cached_property
    def blockers(self) -> Blockers:
        return Blockers(self.puzzle, self.reachable.rooms)

    def _why_not(self, need: Need) -> str:
        blocker = self.blockers.find("", need, self.reachable)
        return f"{blocker.cause}. {blocker.fix}"

    def findings(self, told: Blocker | None = None) -> Iterator[Finding]:
        """`told` is the blocker of every win, if there is one, whose consequences need no more telling."""
        lost = [room for room in self.adventure.rooms if room not in self.reachable.rooms]
        reasons = ((room, self._why_not(Is(ROOM, "=", room))) for room in lost)
        untold = ((room, why) for room, why in reasons if not told or not why.startswith(told.cause))
        yield from unreachable_rooms(untold, len(lost))
        if not told:
            yield from self._keys()
            yield from self._endings()
            yield from self._entries()

    def _keys(self) -> Iterator[Finding]:
        for door in self.adventure.doors.values():
            if not any(room in self.reachable.rooms for room in door.rooms):
                continue
            room, _, name = door.key.rpartition("/")
            for index, key in enumerate(door.spec.key):
                need = self.puzzle.scripts.carrying(key)
                if not self.reachable.allows(need):
                    at = ("rooms", room, "exits" if len(door.rooms) > 1 else "features", name, "key", index)
                    yield Finding(at, f"the key to {the(door.name)} is out of reach: {self._why_not(need)}")

    def _endings(self) -> Iterator[Finding]:
        for index in range(len(self.adventure.file.endings)):
            need = either(*(end.need for end in self.puzzle.ends if end.ending == index))
            if self._never_holds(need):
                yield Finding(("endings", index), f"this ending can never come: {self._why_not(need)}")

    def _never_holds(self, need: Need) -> bool:
        """Creatures and dropped things get about in more ways than the puzzle follows, so those tests may all hold."""
        if isinstance(need, Is):
            return need.fact[0] in SURELY_FOLLOWED and need.compare != "<" and not self.reachable.allows(need)
        return bool(need.parts) and (any if need.every else all)(map(self._never_holds, need.parts))

    def _entries(self) -> Iterator[Finding]:
        for at, step in self.adventure.definitions:
            room = str(at[1]) if at[:1] == ("rooms",) else ""
            if not isinstance(step, Step) or not step.if_ or (room and room not in self.reachable.rooms):
                continue
            try:
                need = self.puzzle.scripts.need(step.if_, "" if "do" in at else room)  # a script may have moved on
            except ValueError:
                continue
            if self._never_holds(need) and not self._has_a_flag_never_set(need):
                yield Finding((*at, "if"), f"this never runs: {self._why_not(need)}")

    def _has_a_flag_never_set(self, need: Need) -> bool:
        """That has had a warning of its own."""
        return any(test.fact[0] == "flag" and test.fact not in self.blockers.writers for test in tests(need))
