"""What may sway a test that the model cannot answer. Only trying it in the game tells whether it does."""

from collections.abc import Callable, Iterator

from rushlight.content.adventure import names_items
from rushlight.content.conditions import Test
from rushlight.content.language import Takes
from rushlight.content.whereabouts import kinds_of, thing_and_place
from rushlight.script.logic import CLOCK, Fact
from rushlight.script.model_facts import HIDING
from rushlight.workshop.proof.model.piles_and_groups import COINS
from rushlight.workshop.proof.model.puzzle import Puzzle

LUCK, DOUBT = "luck", "doubt"


def gamble_on(puzzle: Puzzle, fact: Fact) -> str:
    """Whether a fact is one that nothing brings about, and that a try may find to be so: by LUCK, or in DOUBT."""
    if fact in puzzle.scripts.doubts:
        return DOUBT
    test, _ = puzzle.scripts.open_tests.get(fact, (None, False))
    return "" if test is None else {"chance": LUCK, "doing": DOUBT, "nearby": DOUBT}.get(test.kind, "")


def _piles(puzzle: Puzzle, is_meant: Callable[[str], bool], holder: str) -> Iterator[Fact]:
    place = puzzle.adventure.holder(holder)
    for kind, piles in puzzle.scripts.piles.items():
        yield from (it.fact for it in piles if is_meant(kind) and place.name in (it.holder, it.holder or it.room))


def _behind_a_quantity(puzzle: Puzzle, name: str) -> Iterator[Fact]:
    adventure = puzzle.adventure
    quantity = adventure.quantity(name)
    if quantity.value is None:
        yield ("flag", name)
    elif name in puzzle.scripts.sources:
        yield ("stirred", name)
    match quantity.value and quantity.value.key:
        case "gold":
            yield COINS
        case "time":
            yield CLOCK
        case "slots in":
            yield from _piles(puzzle, lambda kind: True, quantity.name)
        case "number of":
            thing, place = thing_and_place(adventure, quantity.name)
            kinds = kinds_of(adventure, thing) if names_items(adventure, thing) else []
            yield from _piles(puzzle, kinds.__contains__, place) if place else (("carrying", it) for it in kinds)
            yield from (("alive", group.key) for group in puzzle.scripts.named.get(thing, ()))


def _behind_a_test(puzzle: Puzzle, test: Test) -> Iterator[Fact]:
    if test.definition.takes is Takes.COMPARISON:
        yield from (fact for name in filter(None, (test.name, test.other)) for fact in _behind_a_quantity(puzzle, name))
    elif test.kind == "exhausted":
        yield ("drawn", test.name)
    elif test.kind == "hiding":
        yield HIDING
    elif test.kind == "cursed":
        yield from ((state, it) for it in puzzle.scripts.kinds_of(test.name) for state in ("uncursed", "carrying"))
    elif test.kind == "lying":
        yield from (pile.fact for pile in puzzle.scripts.piles.get(puzzle.adventure.lot(test.name).kind, ()))


def levers_of(puzzle: Puzzle, fact: Fact) -> list[Fact]:
    """The facts whose changing may change this one, beyond what the model says."""
    if fact in puzzle.scripts.open_tests:
        return list(_behind_a_test(puzzle, puzzle.scripts.open_tests[fact][0]))
    if fact[0] != "flag" or fact[1] not in puzzle.scripts.sources:
        return []
    sources = puzzle.scripts.sources[fact[1]]
    return [("stirred", fact[1]), *(it for name in sources for it in _behind_a_quantity(puzzle, name))]
