"""What can become of a target, a tool, a place or the actor, by the word that a ruling has for it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from rushlight.actions.rulings.cases import Case
from rushlight.content.rulings import Outcome
from rushlight.discovery import definitions_in
from rushlight.rules.pieces import Piece
from rushlight.world.things import Thing

Befall = Callable[[Case, Piece, Outcome], Thing | None]  # it may give the item that the piece has become


class Fate(NamedTuple):
    names: tuple[str, ...]
    befall: Befall


def fate(*names: str) -> Callable[[Befall], Fate]:
    return lambda befall: Fate(names, befall)


@cache
def fates() -> dict[str, Befall]:
    return {name: it.befall for it in definitions_in(__package__, Fate) for name in it.names}
