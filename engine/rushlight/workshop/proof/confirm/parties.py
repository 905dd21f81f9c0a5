"""Tries a route with one ready-made party after another."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.workshop.proof.confirm.playthrough import Party, Playthrough, Setback
from rushlight.workshop.proof.route import Route, ending_reached

SPARE_STEPS = 3_000  # that may be played in vain, before no other route is tried


class Win(NamedTuple):
    route: Route  # as it was played
    ending: int | None
    party: Party


def ready_made_parties(adventure: Adventure) -> list[Party]:
    """The party that `play` gives by default, then that of each other class, and last its hero alone."""
    usual = Party()
    others = [Party(name) for name in adventure.rules.classes if name != usual.hero]
    return [usual, *others, Party(companions=0)]


class Confirmer:
    """Plays the routes of one proof, and keeps the first setback, which is the one that an author is told of."""

    def __init__(self, adventure: Adventure, parties: Sequence[Party], endings: Collection[int]) -> None:
        self.adventure, self.parties, self.endings = adventure, parties, endings
        self.first_setback: Setback | None = None
        self.last_setback: Setback | None = None  # of the first party, on the latest route
        self.steps_left = SPARE_STEPS

    @property
    def is_spent(self) -> bool:
        return self.steps_left <= 0

    def confirm(self, route: Route) -> Win | None:
        for party in self.parties:
            playthrough = Playthrough(self.adventure, route, party)
            setback = playthrough.play(self.endings)
            if setback is None:
                return Win(tuple(playthrough.played), ending_reached(playthrough.run), party)
            self.steps_left -= len(playthrough.played)
            self.first_setback = self.first_setback or setback
            if party is self.parties[0]:
                self.last_setback = setback
        return None
