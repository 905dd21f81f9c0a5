"""Finds what an author wrote that no player will ever see."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from rushlight.content.adventure import HAPPENINGS, Adventure
from rushlight.content.dungeon import AdventureFile, Room
from rushlight.content.effects import Step
from rushlight.content.located import Location, trail
from rushlight.content.references import walk
from rushlight.content.things import MonsterKind
from rushlight.english.text import fold, keyword, the
from rushlight.script.logic import ROOM, Is, Need, either, tests
from rushlight.workshop.proof.explain.blockers import Blocker, Blockers
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.phrasing import why_never_typed
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.pruning import lucky_start
from rushlight.workshop.proof.search.reachability import Reachability

MOST_ROOMS = 20  # reported one by one


class Finding(NamedTuple):
    at: Location
    message: str
    severity: str = "warning"


def dead_entries(adventure: Adventure) -> Iterator[Finding]:
    """Trigger entries that can never run, whatever the player does."""
    for at, holder in walk(adventure.file):
        fields = vars(holder)
        for words, entries in fields.get("topics", {}).items():
            yield from _shadowed([((*at, "topics", words, index), it) for index, it in enumerate(entries)])
        verbs: dict[str, list[tuple[Location, Step]]] = {}
        for word, entries in fields.get("on", {}).items():
            verb, here = adventure.verb(word, fields["on"]), (*at, "on", word)
            verbs.setdefault(verb or word, []).extend(((*here, index), it) for index, it in enumerate(entries))
            if verb in HAPPENINGS[2:] and not isinstance(holder, MonsterKind | AdventureFile | Room):
                yield Finding(here, f'"{word}" happens only to creatures, so this never runs. Move it to a monster.')
            thing_at = () if isinstance(holder, AdventureFile | Room) else at
            for why in {why_never_typed(adventure, verb, entry, thing_at) for entry in entries} - {""}:
                yield Finding(here, f'"{word}" {why}')
        for entries in verbs.values():
            yield from _shadowed(entries)


def _shadowed(entries: list[tuple[Location, Step]]) -> Iterator[Finding]:
    earlier: dict[str, list[Step]] = {}
    for at, entry in entries:
        rivals = (*earlier.get("", ()), *earlier.get(entry.if_, ()))
        if any(not it.with_ or (entry.with_ and set(entry.with_) <= set(it.with_)) for it in rivals):
            fix = 'Give that one an "if", or put both in one list under "do".'
            yield Finding(at, f"this entry never runs, because an earlier one always fits first. {fix}")
        elif not entry.once:
            earlier.setdefault(entry.if_, []).append(entry)


def _unreachable(rooms: Iterable[tuple[str, str]], number: int) -> Iterator[Finding]:
    for index, (room, why) in enumerate(rooms):
        if index == MOST_ROOMS:
            yield Finding(("rooms", room), f'the room "{room}" is unreachable, and so are {number - index - 1} more.')
            return
        yield Finding(("rooms", room), f'the room "{room}" is unreachable: {why}')


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield fold(data)
    elif isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _words(value)


def _moves(data: Any) -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from _words(value) if isinstance(key, str) and keyword(key) == "move" else _moves(value)


def unlinked_rooms(adventure: Adventure) -> Iterator[Finding]:
    """For a file with errors: the rooms that nothing would lead to, even with its faulty exits mended."""
    rooms = adventure.rooms
    if adventure.start not in rooms:
        return
    links = {room: [way.to for way in ways.values()] for room, ways in adventure.ways.items()}
    guesses = MOST_ROOMS
    for holder, key in trail(adventure.data, ["rooms"]):
        for written, data in holder[key].items() if isinstance(holder[key], dict) else ():
            room, parts = fold(written), data.items() if isinstance(data, dict) else ()
            exits = [value for name, value in parts if get_close_matches(keyword(name), ["exits"])]
            if room in rooms and sum(len(it) for it in exits if it) > sum(
                it.to in rooms for it in rooms[room].exits.values()
            ):
                for word in _words(exits):
                    guesses -= word not in rooms
                    for to in (
                        [word] if word in rooms else get_close_matches(word[:80], rooms, 1) if guesses > 0 else ()
                    ):
                        links[room].append(to)
                        links[to].append(room)
    reached = dict.fromkeys(room for room in (adventure.start, *_moves(adventure.data)) if room in rooms)
    for room in (queue := list(reached)):
        queue += (fresh := [to for to in dict.fromkeys(links[room]) if to not in reached])
        reached |= dict.fromkeys(fresh)
    lost = [room for room in rooms if room not in reached]
    why = "no exit leads to it. Add one, from a room that can be reached."
    yield from _unreachable(((room, why) for room in lost), len(lost))


class UnusedContent:
    """What is beyond hope in an adventure, even for a lucky party."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self.puzzle, self.adventure = puzzle, puzzle.adventure
        reachability = Reachability(lucky_start(puzzle), [puzzle.opening, *puzzle.moves])
        self.hope = reachability.hope({}, [puzzle.opening.room], budget)
        self.blockers = Blockers(puzzle, self.hope.rooms)

    def why(self, need: Need) -> str:
        blocker = self.blockers.find("", need, self.hope)
        return f"{blocker.cause}. {blocker.fix}"

    def notes(self, told: Blocker | None) -> Iterator[Finding]:
        """`told` is the blocker of every win, if there is one, whose consequences need no more telling."""
        lost = [room for room in self.adventure.rooms if room not in self.hope.rooms]
        rooms = ((room, self.why(Is(ROOM, "=", room))) for room in lost)
        yield from _unreachable((it for it in rooms if not told or not it[1].startswith(told.cause)), len(lost))
        if not told:
            yield from self._keys()
            yield from self._endings()
            yield from self._entries()
        yield from self._unused()

    def _keys(self) -> Iterator[Finding]:
        for door in self.adventure.doors.values():
            room, _, name = door.key.rpartition("/")
            for index, key in enumerate(door.spec.key if any(it in self.hope.rooms for it in door.rooms) else ()):
                if not self.hope.allows(need := self.puzzle.scripts.carrying(key)):
                    at = ("rooms", room, "exits" if len(door.rooms) > 1 else "features", name, "key", index)
                    yield Finding(at, f"the key to {the(door.name)} is out of reach: {self.why(need)}")

    def _endings(self) -> Iterator[Finding]:
        for index in range(len(self.adventure.file.endings)):
            need = either(*(end.need for end in self.puzzle.ends if end.ending == index))
            if self._hopeless(need):
                yield Finding(("endings", index), f"this ending can never come: {self.why(need)}")

    def _hopeless(self, need: Need) -> bool:
        """Creatures and dropped things get about in more ways than the puzzle follows, so those tests may all hold."""
        if isinstance(need, Is):
            sure = need.fact[0] in ("flag", "carrying", "visited", "in", "open", "end") and need.compare != "<"
            return sure and not self.hope.allows(need)
        return bool(need.parts) and (any if need.every else all)(map(self._hopeless, need.parts))

    def _entries(self) -> Iterator[Finding]:
        set_flags = {fact for fact in self.blockers.writers if fact[0] == "flag"}
        for at, step in walk(self.adventure.file):
            room = str(at[1]) if at[:1] == ("rooms",) else ""
            if isinstance(step, Step) and step.if_ and (not room or room in self.hope.rooms):
                try:
                    need = self.puzzle.scripts.need(step.if_, room if "do" not in at else "")
                except ValueError:
                    continue
                unset = any(it.fact[0] == "flag" and it.fact not in set_flags for it in tests(need))
                if self._hopeless(need) and not unset:  # a flag that is never set has had its own warning
                    yield Finding((*at, "if"), f"this never runs: {self.why(need)}")

    def _unused(self) -> Iterator[Finding]:
        file = self.adventure.file
        steps = [it for _, it in walk(file) if isinstance(it, Step)]
        started, rolled = {name for step in steps for name in step.start}, {step.roll for step in steps}
        for name, timer in file.timers.items():
            if not timer.running and name not in started:
                yield Finding(
                    ("timers", name), f'the timer "{name}" is never started. Use "start", or "running: true".'
                )
        for name in file.tables:
            if name not in rolled:
                yield Finding(("tables", name), f'the table "{name}" is never rolled. Use "roll: {name}".')
