"""The cheapest way to win from one state, if nothing were used up or undone, and what of it can be done now.

Each test is costed by itself, so four dials cost four times what one does, and not its fourth power.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from math import ceil, inf, log2
from typing import Any, NamedTuple

from rushlight.content.conditions import COMPARISONS
from rushlight.script.logic import HERE, ROOM, Is, no
from rushlight.script.model_facts import LIGHT, TALKING
from rushlight.workshop.proof.guided.arms import Arm
from rushlight.workshop.proof.guided.goal_graph import Gift, GoalGraph, Node
from rushlight.workshop.proof.guided.hunches import DOUBT, LUCK
from rushlight.workshop.proof.model.moves import Move, Values
from rushlight.workshop.proof.search.move_index import ARRIVE

# In walks from one room to the next.
EFFORT_COSTS = (3, 4, 5, 6, 9, 40)
GAMBLE_COSTS = {LUCK: 10, DOUBT: 25}
HUNCH_COST = 6
ROUNDS_IN_A_WALK = 20
LONGEST_WAIT_COUNTED = 30

Plan = dict[Node, tuple[Is | None, float]]  # each arm, with the test that it is for and how often it is wanted


class Task(NamedTuple):
    """Some walks, and then an arm."""

    arm: Arm
    walks: tuple[Arm, ...]
    aim: Is | None  # the test that it is to bring nearer
    needs_luck: bool  # a `chance` has to come up
    needs_dark: bool

    @property
    def leads_elsewhere(self) -> bool:
        return any(change.fact is ROOM for change in self.arm.changes)


class Distance(NamedTuple):
    deeds: float
    walks: int


def cost_of(move: Move) -> float:
    if move.deed is ARRIVE:
        return 0
    waiting = min(LONGEST_WAIT_COUNTED, move.rounds / ROUNDS_IN_A_WALK)
    return max(1, waiting) + move.effort if move.to else EFFORT_COSTS[move.effort] + waiting


def shortfall(test: Is, value: Any) -> int:
    """What would have to be added to a counter for a test of it to hold."""
    nearest = test.value + {">": 1, "<": -1, "!=": 1}.get(test.compare, 0)
    return int(nearest - value)


class Outlook:
    def __init__(self, graph: GoalGraph, values: Values, costs: dict[Move, float], whole: bool = False) -> None:
        """It stops at the win, unless it is to cost the `whole` graph."""
        self.graph, self.values, self._costs = graph, values, costs
        self.cost: list[float] = [inf] * len(graph.nodes)
        self._because: dict[Node, Node] = {}  # for an or, its cheapest part; for a thing that is wanted here, its room
        self._means: dict[Node, list[tuple[Node, float]]] = {}  # for a test, the arms that meet it, and how often
        self._gathered: dict[Node, tuple[float, float, list[tuple[Node, float]]]] = {}  # of a counter: sum, cost, arms
        self._queue: list[tuple[float, int]] = []
        self._waiting_in: dict[Node, list[Node]] = {}
        self._start()
        self._spread(None if whole else graph.win)

    def _start(self) -> None:
        values, cost, queue = self.values, self.cost, self._queue
        cost[self.graph.always.number] = 0
        queue.append((0, self.graph.always.number))
        for node in self.graph.tests:
            assert node.test
            fact, compare, value, _ = node.test
            if value is HERE:
                if room := self.graph.rooms.get(values[fact]):
                    self._waiting_in.setdefault(room, []).append(node)
            elif COMPARISONS[compare](values[fact], value) or node.gamble:
                cost[node.number] = 0 if COMPARISONS[compare](values[fact], value) else GAMBLE_COSTS[node.gamble]
                queue.append((cost[node.number], node.number))
        heapify(queue)

    def _spread(self, last: Node | None) -> None:
        nodes, cost, queue, costs = self.graph.nodes, self.cost, self._queue, self._costs
        lacking, sums = [node.needed for node in nodes], [0.0] * len(nodes)
        while queue:
            so_much, number = heappop(queue)
            if so_much > cost[number]:
                continue
            if (node := nodes[number]) is last:
                return
            for whole in node.wholes:
                at = whole.number
                lacking[at] -= 1
                sums[at] += so_much
                if not lacking[at]:
                    cost[at] = sums[at] + costs[whole.arm.move] if whole.arm else sums[at]
                    self._because[whole] = node
                    heappush(queue, (cost[at], at))
            for gift in node.gives:
                if so_much < cost[gift.to.number]:
                    self._give(node, so_much, gift)
            for thing in self._waiting_in.get(node, ()):
                if self._offer(thing, so_much, []):
                    self._because[thing] = node

    def _offer(self, node: Node, cost: float, means: list[tuple[Node, float]]) -> bool:
        if cost >= self.cost[node.number]:
            return False
        self.cost[node.number], self._means[node] = cost, means
        heappush(self._queue, (cost, node.number))
        return True

    def _give(self, giver: Node, cost: float, gift: Gift) -> None:
        node = gift.to
        assert node.test and giver.arm
        now = self.values[node.test.fact]
        if gift.is_a_hunch:
            self._offer(node, cost + HUNCH_COST, [(giver, 1 + log2(1 + abs(shortfall(node.test, now))))])
        elif not gift.step:
            self._offer(node, cost + gift.short_by * EFFORT_COSTS[0], [(giver, 1 + gift.short_by)])
        elif (wanted := shortfall(node.test, now)) * gift.step > 0 or node.test.compare == "!=":
            most = max(1, self.values[gift.times]) if isinstance(gift.times, tuple) else gift.times
            had, paid, arms = self._gathered.get(node, (0, 0, []))
            times = min(most, ceil((abs(wanted) - had) / abs(gift.step)))
            had, arms = had + times * abs(gift.step), [*arms, (giver, times)]
            paid += cost + (times - 1) * self._costs[giver.arm.move]
            if had >= abs(wanted):
                self._offer(node, paid, arms)
            else:
                self._gathered[node] = (had, paid, arms)

    # The plan

    def can_reach(self, node: Node) -> bool:
        return self.cost[node.number] < inf

    def leaves(self, node: Node) -> Iterator[Node]:
        """The tests that an arm leans on, by the cheapest side of each or."""
        for part in node.parts if node.needed == len(node.parts) else (self._because[node],):
            if part.test:
                yield part
            else:
                yield from self.leaves(part)

    def plan(self, last: Node | None = None) -> Plan:
        """For the win, or else for making one arm."""
        last = last or self._because[self.graph.win]
        plan: Plan = {last: (None, 1)}
        queue, seen = list(self.leaves(last)), set[Node]()
        for node in queue:
            if node in seen or node not in self._means:
                continue
            seen.add(node)
            queue += [] if self._means[node] else [self._because[node]]
            for arm, times in self._means[node]:
                if arm not in plan:
                    queue += self.leaves(arm)
                if times > plan.get(arm, (None, 0))[1]:
                    plan[arm] = (node.test, times)
        return plan

    def distance(self, plan: Plan) -> Distance:
        deeds: dict[Move, float] = {}
        walks = 0
        for node, (aim, times) in plan.items():
            assert node.arm
            if _is_a_mere_walk(node.arm, aim):
                walks += 1
            else:
                gambles = sum(bool(it.gamble and self.cost[it.number]) for it in self.leaves(node))
                deeds[node.arm.move] = max(deeds.get(node.arm.move, 0), times + gambles)
        return Distance(sum(deeds.values()), walks)

    def _scene(self, node: Node) -> Node | None:
        """The room where an arm can be made, or None if it has to wait for more than a walk."""
        rooms = []
        for leaf in self.leaves(node):
            assert leaf.test
            if leaf.test.fact is ROOM:
                rooms.append(leaf)
            elif leaf.test.value is HERE and not self._means[leaf]:
                rooms.append(self._because[leaf])
            elif leaf in self._means:
                return None
        return rooms[0] if rooms else self.graph.rooms[self.values[ROOM]]

    def task(self, node: Node, aim: Is | None = None) -> Task | None:
        """If the arm can be made now, after nothing but walking."""
        assert node.arm
        if not self.can_reach(node):
            return None
        walks: list[Arm] = []
        leaves = list(self.leaves(node))
        needs_luck = any(it.gamble == LUCK and self.cost[it.number] for it in leaves)
        room = self._scene(node)
        while room in self._means:
            assert room
            ((walk, _),) = self._means[room]
            if not walk.arm or not walk.arm.move.to:
                return None
            walks.append(walk.arm)
            leaves += self.leaves(walk)
            room = self._scene(walk)
        needs_dark = no(LIGHT) in (aim, *(it.test for it in leaves))
        return Task(node.arm, tuple(reversed(walks)), aim, needs_luck, needs_dark) if room else None

    def tasks(self, plan: Plan) -> list[Task]:
        """Those of a plan that can be done now, the nearest first."""
        deeds = ((node, aim) for node, (aim, _) in plan.items() if node.arm and not _is_a_mere_walk(node.arm, aim))
        ready = [task for node, aim in deeds if (task := self.task(node, aim))]
        return sorted(ready, key=lambda it: (_can_wait(it), len(it.walks), it.arm.move.effort))


def _can_wait(task: Task) -> bool:
    """Time passes anyway, and a talk that is begun too soon has to be begun again."""
    return task.arm.move.timed or bool(task.aim and task.aim.fact == TALKING and task.walks)


def _is_a_mere_walk(arm: Arm, aim: Is | None) -> bool:
    return bool(arm.move.to and aim and aim.fact is ROOM)
