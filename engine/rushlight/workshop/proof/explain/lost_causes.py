"""Says, of a run that can no longer be won, what has put the win out of reach."""

from rushlight.english.text import the
from rushlight.script.logic import HERE, ROOM, Is
from rushlight.workshop.proof.explain.blockers import DONE_ALREADY, LEAST_TELLING
from rushlight.workshop.proof.explain.wording import describe
from rushlight.workshop.proof.guided.goal_graph import Node
from rushlight.workshop.proof.guided.outlook import Outlook


def _chain(outlook: Outlook) -> list[Node]:
    """From the win back through what each thing lacks, by the ways that lack least, until nothing is behind it."""
    graph = outlook.graph
    givers: dict[Node, list[Node]] = {}
    for arm in graph.arms.values():
        for gift in arm.gives:
            givers.setdefault(gift.to, []).append(arm)

    def lacks(node: Node) -> list[Node]:
        return [part for part in node.parts if not outlook.can_reach(part)]

    def faults(node: Node) -> tuple[bool, int]:
        return bool(node.test and node.test.fact[0] in LEAST_TELLING), len(lacks(node))

    chain = [graph.win]
    while behind := [it for it in givers.get(chain[-1], lacks(chain[-1])) if it not in chain]:
        test = chain[-1].test
        if test and (test.value is HERE or test.fact[0] in ("alive", *DONE_ALREADY)):
            break
        nearest = min(behind, key=faults)
        if any(part in chain for part in lacks(nearest)) or (nearest.arm and not lacks(nearest)):
            break
        chain.append(nearest)
    return chain


def _cause(outlook: Outlook, test: Is, command: str) -> str:
    puzzle, (kind, name, *_) = outlook.graph.puzzle, (*test.fact, "")
    rooms = puzzle.adventure.rooms
    if kind == "alive" and test.compare == ">=":
        return f"{puzzle.scripts.groups[name].called} is dead or gone"
    if kind == "where" and (room := rooms.get(outlook.values[test.fact])):
        return f"{puzzle.scripts.groups[name].called} is in {room.name}, where the party cannot go and still win"
    if test.fact is ROOM:
        return f"no way leads to {rooms[test.value].name} from here"
    if kind in ("pile", "loot", "spot"):
        return "there is none left to take"
    if kind in DONE_ALREADY:
        return f'"{command}" cannot be tried again'
    if kind == "carrying" and name in puzzle.adventure.items:
        return f"{the(puzzle.adventure.items[name].name)} is not to be had"
    return "nothing is left that would bring that about"


def lost_cause(outlook: Outlook) -> str:
    chain = _chain(outlook)
    tests = [node.test for node in chain if node.test]
    if not tests:
        return "no command brings a win"
    command = next((it.arm.move.deed.command for it in reversed(chain) if it.arm), "")
    wants = [it for it in tests if it.fact[0] not in (*DONE_ALREADY, "end", "spot") and it.value is not HERE]
    cause = _cause(outlook, tests[-1], command)
    if not cause.startswith(("nothing", "there is none", '"')):
        wants = [it for it in wants if it is not tests[-1] and it.fact is not ROOM]
    return f"a win needs {describe(outlook.graph.puzzle, wants[-1])}, and {cause}" if wants else cause
