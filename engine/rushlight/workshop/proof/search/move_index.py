"""A puzzle laid out for searching: its moves by room, and what each would do."""

from collections.abc import Collection
from itertools import islice

from rushlight.script.logic import HERE, ROOM, Change, Fact, Is, Need, nested, tests
from rushlight.workshop.proof.model.moves import FIGHT, MISDEED, Budget, Deed, Move, Trial, Values
from rushlight.workshop.proof.model.piles_and_groups import LIGHT
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.search.gains_and_costs import DOWN, UP, GainsAndCosts

ARRIVE = Deed("", "")  # being where an ending holds
LONGEST_LOOP = 12  # a longer way round is found all the same, as a choice


def _last_room(move: Move) -> str:
    return str([change.value for change, _ in nested(move.ops) if change.fact is ROOM][-1])


def _sense(test: Is) -> str:
    """Whether a test asks for more of a fact, for less, or for just so much."""
    if test.compare in ("=", "==", "!="):
        return "just" if test.value else "more" if test.compare == "!=" else "less"
    return "more" if test.compare[0] == ">" else "less"


class MoveIndex:
    def __init__(self, puzzle: Puzzle, goals: Collection[int], budget: Budget, failing: bool = False) -> None:
        """With `failing`, a lost roll may be part of a route."""
        self.puzzle, self.goals, self.budget, self.failing = puzzle, goals, budget, failing
        self.stakes = GainsAndCosts(puzzle, [move for move in puzzle.moves if failing or not move.failed], goals)
        self.local: dict[str, list[Move]] = {room: [] for room in puzzle.adventure.rooms}
        self.walks: dict[str, dict[str, list[Move]]] = {room: {} for room in puzzle.adventure.rooms}
        self.timed = any(it.fact[0] in ("timer", "granted") for move in puzzle.moves for it in tests(move.need))
        self.strolls: set[Move] = set()  # walks that change nothing which matters
        self.fights: dict[tuple[str, str], list[Move]] = {}  # by room and kind
        self.anywhere: list[Move] = []
        self.roaming: list[Move] = []
        self.barring: set[Move] = set()  # made anywhere, and may shut a way, so it matters where the party stands
        self._tolls: dict[Fact, set[str]] = {}  # what walks ask of each fact
        for test in (test for move in puzzle.moves if move.to for test in tests(move.need)):
            self._tolls.setdefault(test.fact, set()).add(_sense(test))
        self._perilous: dict[Move, bool] = {}
        arrivals = [Move("", ARRIVE, end.need, (), rounds=0) for end in puzzle.ends if end.ending in goals]
        for move in (*arrivals, *puzzle.moves):
            self._file(move)
        asked = [test for end in puzzle.ends for test in tests(end.need)]
        self.ending_facts = {test.fact for test in asked}
        self._ending_rooms = {test.value for test in asked if isinstance(test.value, str)}

    def _file(self, move: Move) -> None:
        facts = {change.fact for change, _ in nested(move.ops)}
        if move.deed.verb == "attack" and move.effort == FIGHT and not move.failed:
            self.fights.setdefault((move.room, move.deed.thing), []).append(move)
        if self.stakes.facts.isdisjoint(facts) and not (self.timed and move.deed.verb == "open"):
            if ROOM not in facts and move.deed is not ARRIVE:
                return
            if move.to and all(type(op) is Change for op in move.ops) and move.to == _last_room(move):
                self.strolls.add(move)
        if move.room:
            self.local[move.room].append(move)
            if move.to and not move.failed:
                self.walks[move.room].setdefault(move.to, []).append(move)
            return
        needs: list[Need] = [move.need, *(need for _, needs in nested(move.ops) for need in needs)]
        asked = [test for need in needs for test in tests(need) if test.fact is ROOM or test.value is HERE]
        if any(self._may_bar(change) for change, _ in nested(move.ops)) and move.effort < MISDEED:
            self.barring.add(move)
        if move in self.barring or any(test.value is HERE or test.compare != "=" for test in asked):
            self.roaming.append(move)
            return
        self.anywhere.append(move)
        for room in dict.fromkeys(test.value for test in asked):
            self.local[room].append(move)

    def _may_bar(self, change: Change) -> bool:
        """A light that goes out can be lit again where the party stands."""
        if change.fact not in self._tolls or change.fact is ROOM or (change.fact == LIGHT and not change.value):
            return False
        rises = isinstance(change.value, str) or change.value > 0
        return self._tolls[change.fact] != {"more" if rises else "less"}

    def perilous(self, move: Move) -> bool:
        """Whether a move might do harm, if made at the wrong time."""
        if move not in self._perilous:
            changes = [change for change, _ in nested(move.ops)]
            risky = any((change, way) in self.stakes.risky for change in changes for way in (UP, DOWN))
            rooms = [change.value for change in changes if change.fact is ROOM]
            adrift = bool(rooms) and not (rooms == [move.to] and self._plain_return(move, changes))
            self._perilous[move] = move.failed or (move.effort < MISDEED and (risky or adrift))
        return self._perilous[move]

    def _plain_return(self, walk: Move, changes: list[Change]) -> bool:
        """Whether there is a short way back that needs nothing more than the way there did."""
        known = {Is(LIGHT), *tests(walk.need), *(Is(it.fact) for it in changes if it.value == 1)}
        rooms = [walk.to]
        for room in islice(rooms, LONGEST_LOOP):
            exits = self.walks[room]
            for to in (walk.room, *islice(exits, LONGEST_LOOP)):
                if to not in rooms and any(known.issuperset(tests(move.need)) for move in exits.get(to, ())):
                    if to == walk.room:
                        return True
                    rooms.append(to)
        return False

    def moves_in(self, room: str) -> list[Move]:
        return self.local[room] + self.roaming

    def attempt(self, move: Move, room: str, values: Values, changes: Values | None = None) -> tuple[bool, Trial]:
        self.budget.spend()
        trial = Trial(move, room, values, self.puzzle.start, changes)
        if not trial.holds(move.need):
            return False, trial
        trial.run(move.ops)
        moved = trial.room != room and not self._ending_rooms.isdisjoint((HERE, room, trial.room))
        if moved or move.deed is ARRIVE or not self.ending_facts.isdisjoint(trial.changes):
            self.conclude(trial)
        return True, trial

    def conclude(self, trial: Trial) -> None:
        for end in self.puzzle.ends:
            mark = len(trial.reads)
            if trial.holds(end.need):
                trial.ending = end.ending
                return
            if end.ending in self.goals:
                del trial.reads[mark:]
