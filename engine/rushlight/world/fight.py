"""The state of a fight: whose turn it is, and who has moved and acted."""

from typing import Annotated

from rushlight.world.creatures import Creature
from rushlight.world.records import Record, Words

FOES = "foes"  # in a fight's order: the turn of everyone who is not of the party


class Fight(Record, prefix="fight"):
    on: bool = False
    order: tuple[str, ...] = ()  # the party's ids, with FOES between the quick and the slow
    index: int = 0
    surprised: Annotated[str, Words("party", "foes")] = ""  # the side that loses this first round
    started_turn: bool = False
    moved: tuple[str, ...] = ()  # those who have used this round's move
    acted: tuple[str, ...] = ()  # and this round's action
    fell_short: str = ""  # whoever last spent a turn on only getting nearer
    mustered: tuple[str, ...] = ()  # everyone who has been in it, for morale
    round: int = 0  # those that are over
    sudden: bool = False  # the foes began it, and the player has yet to have a say
    holding: bool = False  # the party has fallen back to a doorway
    mark: str = ""  # the foe that all are to go for

    def has_moved(self, creature: Creature) -> bool:
        return creature.id in self.moved

    def has_acted(self, creature: Creature) -> bool:
        return creature.id in self.acted

    def use_action(self, creature: Creature) -> None:
        """That ends its turn. Outside a fight there are no turns, and this does nothing."""
        if self.on and not self.has_acted(creature):
            self.acted += (creature.id,)

    def use_move(self, creature: Creature) -> None:
        """One that has moved already gives up its action for this."""
        if self.has_moved(creature):
            self.use_action(creature)
        elif self.on:
            self.moved += (creature.id,)
