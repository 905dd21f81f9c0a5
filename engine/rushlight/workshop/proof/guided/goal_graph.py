"""All that a win may hang on, as a graph of tests, of ands and ors, and of the arms that can make a test hold.

It is built backwards from the endings, so a timer or a counter that cannot matter to them is never in it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from rushlight.content.conditions import COMPARISONS
from rushlight.script.logic import ALWAYS, HERE, ROOM, Change, Fact, Is, Need, conjuncts
from rushlight.workshop.proof.guided.arms import Arm, Arms, made_in
from rushlight.workshop.proof.guided.hunches import gamble_on, levers_of
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.puzzle import Puzzle

MOST_SYNONYMS = 2  # commands that do just the same, in case the game takes the first another way


@dataclass(slots=True, eq=False)
class Node:
    """A test; or else an and, an or, or an arm, each of its `parts`."""

    number: int
    parts: list["Node"] = field(default_factory=list)
    needed: int = 0  # of its parts
    wholes: list["Node"] = field(default_factory=list)  # that it is a part of
    test: Is | None = None
    gamble: str = ""  # see `gamble_on`
    arm: Arm | None = None
    gives: list["Gift"] = field(default_factory=list)


class Gift(NamedTuple):
    """What an arm does towards a test."""

    to: Node
    step: int = 0  # that it adds, or 0 if it does all that is wanted
    times: float | Fact = inf  # that it can be made, or the fact that counts them
    short_by: int = 0  # it sets a counter only so near to the number that is wanted
    is_a_hunch: bool = False


def _meaning(arm: Arm) -> object:
    return arm.need, arm.rows, *((it.fact, it.value, it.adds) for it in arm.changes)


class GoalGraph:
    def __init__(self, puzzle: Puzzle, goals: Collection[int], budget: Budget) -> None:
        self.puzzle, self.goals = puzzle, goals
        self.nodes: list[Node] = []
        self.tests: list[Node] = []
        self._by_need: dict[Need, Node] = {}
        self.arms: dict[Arm, Node] = {}
        self._writers: dict[Fact, list[tuple[Arm, Change]]] = {}
        self._levers: dict[Fact, list[Fact]] = {}
        arms = Arms(puzzle, goals)
        alike = Counter[object]()
        for move in sorted(puzzle.moves, key=lambda it: it.effort):
            budget.spend()
            its_arms = list(arms.of(move))
            alike[meaning := (move.at, *map(_meaning, its_arms))] += 1
            for arm in its_arms if alike[meaning] <= MOST_SYNONYMS else ():
                for change in arm.changes:
                    self._writers.setdefault(change.fact, []).append((arm, change))
        self.always = self._node_of(ALWAYS)
        self.rooms = {room: self._node_of(Is(ROOM, "=", room)) for room in puzzle.adventure.rooms}
        self.win = self._join([self._arm_node(arm) for arm in arms.to_win()], needed=1)
        self._ways_in = self._by_room()
        for node in self.tests:  # which grows meanwhile
            assert node.test
            for arm, gift in self._gifts(node, node.test):
                budget.spend()
                self._arm_node(arm).gives.append(gift)
        asked = dict.fromkeys(node.test.fact for node in self.tests if node.test)
        levers = (it for fact in asked for it in self.levers(fact) if it[0] not in ("clock", "stirred"))
        self.facts = list(asked | dict.fromkeys(levers))

    @property
    def minds_who_comes(self) -> bool:
        """Whether one party might win where another cannot, by its classes, its scores or its spells."""
        return any(
            fact[0] in ("party", "maybe") or fact[-1].startswith(("someone can", "something can"))
            for fact in self.facts
        )

    def levers(self, fact: Fact) -> list[Fact]:
        """The facts whose changing may change this one in ways that the model cannot follow, and theirs in turn."""
        if fact not in self._levers:
            found = [fact]
            for known in found:
                found += [it for it in dict.fromkeys(levers_of(self.puzzle, known)) if it not in found]
            self._levers[fact] = found[1:]
        return self._levers[fact]

    def changing(self, facts: Iterable[Fact]) -> list[Node]:
        """The arms that change any of some facts."""
        arms = dict.fromkeys(arm for fact in facts for arm, _ in self._writers.get(fact, ()))
        return [self.arms[arm] for arm in arms if arm in self.arms]

    def _by_room(self) -> dict[str, list[Arm]]:
        ways_in: dict[str, list[Arm]] = {}
        for arm, change in self._writers.get(ROOM, ()):
            ways_in.setdefault(change.value, []).append(arm)
        return ways_in

    def _join(self, parts: list[Node], needed: int) -> Node:
        node = Node(len(self.nodes), parts, needed)
        self.nodes.append(node)
        for part in parts:
            part.wholes.append(node)
        return node

    def _node_of(self, need: Need) -> Node:
        if need in self._by_need:
            return self._by_need[need]
        if not isinstance(need, Is):
            parts = list(dict.fromkeys(map(self._node_of, need.parts)))
            node = self._join(parts, len(parts) if need.every else 1)
        elif need.compare != "=" and (need.value is HERE or need.fact is ROOM):  # there is always somewhere else
            node = self.always
        else:
            node = self._join([], 1)
            node.test, node.gamble = need, gamble_on(self.puzzle, need.fact)
            self.tests.append(node)
        self._by_need[need] = node
        return node

    def _arm_node(self, arm: Arm) -> Node:
        if arm not in self.arms:
            parts = list(dict.fromkeys(map(self._node_of, conjuncts(arm.need)))) or [self.always]
            self.arms[arm] = self._join(parts, len(parts))
            self.arms[arm].arm = arm
        return self.arms[arm]

    def _gifts(self, node: Node, test: Is) -> Iterator[tuple[Arm, Gift]]:
        if test.fact is ROOM:
            yield from ((arm, Gift(node)) for arm in self._ways_in.get(test.value, ()))
            return
        for arm, change in self._writers.get(test.fact, ()):
            if change.adds:
                if change.value and test.compare[0] != ("<" if change.value > 0 else ">"):
                    yield arm, Gift(node, change.value, self._times(arm))
            elif change.value is HERE and test.value is not HERE and test.compare == "=":
                yield made_in(arm, test.value), Gift(node)
            elif test.value is HERE:  # once it is somewhere, the party can go there
                yield arm, Gift(node, short_by=int(change.value is not HERE))
            elif COMPARISONS[test.compare](change.value, test.value):
                yield arm, Gift(node)
            elif test.compare == "=" and self._can_be_counted(test.fact, change.value, test.value):
                yield arm, Gift(node, short_by=abs(test.value - change.value))
        for lever in self.levers(test.fact):
            yield from ((arm, Gift(node, is_a_hunch=True)) for arm, _ in self._writers.get(lever, ()))

    def _can_be_counted(self, fact: Fact, start: int, end: int) -> bool:
        return any(it.adds and (it.value > 0) == (end > start) for _, it in self._writers[fact])

    def _times(self, arm: Arm) -> float | Fact:
        """A move may use up what it needs, with nothing to bring that back."""
        for test in conjuncts(arm.need):
            if not isinstance(test, Is) or isinstance(test.value, str):
                continue
            writers = self._writers.get(test.fact, ())
            own = [it for other, it in writers if other.move is arm.move]
            if any(not it.adds and not COMPARISONS[test.compare](it.value, test.value) for it in own):
                if not any(it.adds or COMPARISONS[test.compare](it.value, test.value) for _, it in writers):
                    return 1
            elif own and test.compare == ">=" and all(it.adds and it.value < 0 for _, it in writers):
                return test.fact
        return inf
