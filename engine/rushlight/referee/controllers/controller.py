"""The one question that every controller answers."""

from collections.abc import Iterator

from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal


class Controller:
    """Decides one action for a creature. If the referee refuses it, the controller is asked again."""

    def __init__(self, creature: Creature) -> None:
        self.creature, self.run = creature, creature.run
        self._choices = self.choices()

    def choices(self) -> Iterator[Action]:
        """What it would do, best first."""
        raise NotImplementedError

    def choose(self) -> Action | None:
        """Its best choice that has not been refused, or None to let the turn go."""
        return next(self._choices, None)

    def hear_refusal(self, act: Action, refusal: Refusal) -> None:
        """What a creature thought of by itself, and could not do, is not worth telling."""
