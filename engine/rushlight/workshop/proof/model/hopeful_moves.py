"""Moves that are too many, or too vague in what they do, for a search of the model. A guided search can try them."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure, HolderName, names_items
from rushlight.content.language import Takes
from rushlight.content.references import items_asked_for
from rushlight.content.values import ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE
from rushlight.content.whereabouts import thing_and_place
from rushlight.script.logic import ALWAYS, CLOCK, NEVER, Change, Is, both, either, no
from rushlight.script.model_facts import GLOW, HIDING, burning
from rushlight.workshop.proof.model.creature_moves import CreatureMoves
from rushlight.workshop.proof.model.item_moves import ItemMoves
from rushlight.workshop.proof.model.moves import KNACK, SEARCH, Deed, Move
from rushlight.workshop.proof.model.phrasing import plain
from rushlight.workshop.proof.model.triggers import Triggered, Usual
from rushlight.workshop.proof.route import wait_command

PAUSES = (10 * ROUNDS_PER_MINUTE, ROUNDS_PER_HOUR)


def _things_counted(adventure: Adventure) -> Iterator[tuple[str, HolderName]]:
    """The items, or the sort, whose number or weight in some holder is asked about."""
    comparisons = [test for test in adventure.tests if test.definition.takes is Takes.COMPARISON]
    for quantity in (adventure.quantity(name) for it in comparisons for name in (it.name, it.other) if name):
        if quantity.value and quantity.value.key == "slots in":
            yield "any item", adventure.holder(quantity.name)
        elif quantity.value and quantity.value.key == "number of":
            thing, place = thing_and_place(adventure, quantity.name)
            if place and names_items(adventure, thing):
                yield thing, adventure.holder(place)


def _add_lamp(moves: Triggered, kind: str) -> None:
    """To the model, any light but a torch's is a glow."""
    lamp, is_lit = moves.item(kind, held=True), burning(kind)
    oil = either(*(moves.scripts.carrying(key) for key, it in moves.adventure.items.items() if "oil" in it.properties))
    can_be_lit = both(no(is_lit), oil if moves.adventure.items[kind].refills else ALWAYS)
    moves.offer("", plain("light", lamp), lamp, usual=Usual(can_be_lit, (Change(is_lit), Change(GLOW))))
    moves.offer("", plain("douse", lamp), lamp, usual=Usual(Is(is_lit), (Change(is_lit, 0), Change(GLOW, 0))))


def add_hopeful_moves(moves: Triggered) -> None:
    adventure, items = moves.adventure, ItemMoves(moves)
    for kind, item in adventure.items.items():
        is_of_interest = kind in adventure.file.items or kind in items_asked_for(adventure)
        if is_of_interest and not item.stays_put:
            items.add_drop(kind, "")  # which also lets it be taken from wherever it has got to
        if (
            item.burns
            and kind != "torch"
            and (is_of_interest or kind in moves.scripts.piles)
            and moves.darkness_matters
        ):
            _add_lamp(moves, kind)
    for name, holder in dict.fromkeys(_things_counted(adventure)):
        for kind in moves.scripts.kinds_of(name):
            items.add_put(kind, holder)
    for group in filter(moves.scripts.may_follow, list(moves.scripts.groups.values())):
        CreatureMoves(moves, group).add_orders()
    for rounds in PAUSES:
        passing = (Change(CLOCK, rounds, adds=True),)
        moves.add(Move("", Deed(wait_command(rounds), "wait"), ALWAYS, passing, (), SEARCH, rounds))
    for name, rounds in moves.scripts.lasts.items():
        wearing_off = (Change(("granted", name), 0), Change(("party", name), 0))
        wait = Deed(wait_command(rounds + 1), "wait")  # the round in which it took hold does not count
        moves.add(Move("", wait, Is(("granted", name)) if rounds else NEVER, wearing_off, (), SEARCH, rounds + 1))
    moves.add(Move("", Deed("hide", "hide"), ALWAYS, (Change(HIDING),), (), KNACK, roll=True))
