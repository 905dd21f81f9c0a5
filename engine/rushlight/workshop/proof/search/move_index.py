"""A puzzle laid out for searching: its moves by room, and what each would do."""

from collections.abc import Collection
from itertools import islice

from rushlight.script.logic import HERE, ROOM, Change, Fact, Is, Need, conjuncts, nested, tests
from rushlight.script.model_facts import LIGHT
from rushlight.workshop.proof.model.moves import FIGHT, MISDEED, Budget, Deed, Move, Trial, Values
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.gains_and_costs import DOWN, UP, GainsAndCosts
from rushlight.workshop.proof.search.overruns import Overruns

ARRIVE = Deed("", "")  # being where an ending holds
# Rooms. A bigger one is searched from the start outwards, and its route keeps to the ways by which rooms were found.
SMALL_DUNGEON = 200
LONGEST_LOOP = 12  # a longer way round is found all the same, as a decision


def _changes(move: Move) -> list[Change]:
    return [change for change, _ in nested(move.ops)]


def _what_it_asks(test: Is) -> str:
    """Whether a test asks for more of a fact, for less, or for just so much."""
    if test.compare in (">", ">="):
        return "more"
    if test.compare in ("<", "<="):
        return "less"
    if test.value:
        return "just so much"
    return "more" if test.compare == "!=" else "less"


def _whereabouts(need: Need) -> Is | None:
    """The test of the one room in which a need can be met, if it has that."""
    return next((it for it in conjuncts(need) if isinstance(it, Is) and it.fact is ROOM and it.compare == "="), None)


class MoveIndex:
    def __init__(self, puzzle: Puzzle, goals: Collection[int], budget: Budget, failing: bool = False) -> None:
        """`goals` are the indexes of the endings sought. With `failing`, a lost roll may be part of a route."""
        self.puzzle, self.goals, self.budget, self.failing = puzzle, goals, budget, failing
        budget.spend(len(puzzle.moves))
        self.worth = GainsAndCosts(puzzle, [move for move in puzzle.moves if failing or not move.failed], goals)
        self.is_large = len(puzzle.adventure.rooms) > SMALL_DUNGEON
        self.overruns = Overruns(self.worth.counters)
        self.minds_the_time = any(
            test.fact[0] in ("timer", "granted") for move in puzzle.moves for test in tests(move.need)
        )
        self.in_room: dict[str, list[Move]] = {room: [] for room in puzzle.adventure.rooms}
        self.anywhere: list[Move] = []  # those that do the same wherever they are made
        self.in_every_room: list[Move] = []  # those that can be made anywhere, and for which it matters where
        self.barring: set[Move] = set()  # of those, the ones that may shut a way
        self.walks: dict[str, dict[str, list[Move]]] = {room: {} for room in puzzle.adventure.rooms}  # from, and to
        self.strolls: set[Move] = set()  # walks that change nothing which matters
        self.fights: dict[tuple[str, str], list[Move]] = {}  # by room and kind

        self._asked_by_walks: dict[Fact, set[str]] = {}
        for test in (test for move in puzzle.moves if move.to for test in tests(move.need)):
            self._asked_by_walks.setdefault(test.fact, set()).add(_what_it_asks(test))
        self._perilous: dict[Move, bool] = {}
        arrivals = [Move("", ARRIVE, end.need, (), rounds=0) for end in puzzle.ends if end.ending in goals]
        for move in (*arrivals, *puzzle.moves):
            self._file(move)
        asked_by_endings = [test for end in puzzle.ends for test in tests(end.need)]
        self.ending_facts = {test.fact for test in asked_by_endings}
        placed = (tests(_whereabouts(end.need) or end.need) for end in puzzle.ends)
        self._ending_rooms = {test.value for asked in placed for test in asked if isinstance(test.value, str)}

    def _file(self, move: Move) -> None:
        if move.deed.verb == "attack" and move.effort == FIGHT and not move.failed:
            self.fights.setdefault((move.room, move.deed.thing), []).append(move)
        changes = _changes(move)
        takes_time_that_matters = self.minds_the_time and move.deed.verb == "open"
        if not takes_time_that_matters and self.worth.facts.isdisjoint(change.fact for change in changes):
            rooms = [change.value for change in changes if change.fact is ROOM]
            if not rooms and move.deed is not ARRIVE:
                return
            if move.to and move.to == rooms[-1] and all(type(op) is Change for op in move.ops):
                self.strolls.add(move)
        if not move.room:
            self._file_roomless(move, changes)
            return
        self.in_room[move.room].append(move)
        if move.to and not move.failed:
            self.walks[move.room].setdefault(move.to, []).append(move)

    def _file_roomless(self, move: Move, changes: list[Change]) -> None:
        if move.deed is ARRIVE and (room := _whereabouts(move.need)):
            self.in_room[room.value].append(move)
            return
        needs = [move.need, *(guard for _, guards in nested(move.ops) for guard in guards)]
        about_place = [test for need in needs for test in tests(need) if test.fact is ROOM or test.value is HERE]
        if move.effort < MISDEED and any(map(self._may_bar, changes)):
            self.barring.add(move)
        leaves_its_mark = any(change.value is HERE for change in changes) and self.failing
        if move in self.barring or leaves_its_mark or any(it.value is HERE or it.compare != "=" for it in about_place):
            self.in_every_room.append(move)
            return
        self.anywhere.append(move)
        for room in dict.fromkeys(test.value for test in about_place):
            self.in_room[room].append(move)

    def _may_bar(self, change: Change) -> bool:
        if change.fact not in self._asked_by_walks or change.fact is ROOM:
            return False
        if change.fact == LIGHT and not change.value:  # it can be lit again where the party stands
            return False
        rises = isinstance(change.value, str) or change.value > 0
        return self._asked_by_walks[change.fact] != {"more" if rises else "less"}

    def perilous(self, move: Move) -> bool:
        """Whether a move might do harm, if made at the wrong time."""
        if move not in self._perilous:
            self._perilous[move] = move.failed or (move.effort < MISDEED and self._may_do_harm(move))
        return self._perilous[move]

    def _may_do_harm(self, move: Move) -> bool:
        is_risky = any((change, way) in self.worth.risky for change in _changes(move) for way in (UP, DOWN))
        return is_risky or self.may_strand(move)

    def may_strand(self, move: Move) -> bool:
        """Whether it may take the party to where there is no plain way back from."""
        changes = _changes(move)
        rooms = [change.value for change in changes if change.fact is ROOM]
        return bool(rooms) and not (rooms == [move.to] and self._has_plain_way_back(move, changes))

    def _has_plain_way_back(self, walk: Move, changes: list[Change]) -> bool:
        """Whether there is a short one that needs nothing more than the way there did."""
        known = {Is(LIGHT), *tests(walk.need), *(Is(change.fact) for change in changes if change.value == 1)}
        rooms, seen = [walk.to], {walk.to}
        for room in islice(rooms, SMALL_DUNGEON if self.is_large else LONGEST_LOOP):
            exits = self.walks[room]
            for to in (walk.room, *islice(exits, LONGEST_LOOP)):
                if to not in seen and any(known.issuperset(tests(move.need)) for move in exits.get(to, ())):
                    if to == walk.room:
                        return True
                    rooms.append(to)
                    seen.add(to)
        return False

    def moves_in(self, room: str) -> list[Move]:
        return self.in_room[room] + self.in_every_room

    def attempt(self, move: Move, room: str, values: Values, changes: Values | None = None) -> tuple[bool, Trial]:
        """Whether a move can be made in a state, and what it would do. `changes` are made to the state first."""
        self.budget.spend()
        trial = Trial(move, room, values, self.puzzle.start, changes)
        if not trial.holds(move.need):
            return False, trial
        trial.run(move.ops)
        moved = trial.room != room and not self._ending_rooms.isdisjoint((HERE, room, trial.room))
        if moved or move.deed is ARRIVE or not self.ending_facts.isdisjoint(trial.changes):
            self.look_for_an_ending(trial)
        return True, trial

    def look_for_an_ending(self, trial: Trial) -> None:
        for end in self.puzzle.ends:
            mark = len(trial.reads)
            if trial.holds(end.need):
                trial.ending = end.ending
                return
            if end.ending in self.goals:  # a move does not lean on the absence of a win
                del trial.reads[mark:]
