"""A run's luck: which dice the rules throw. In play they are always the run's own."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rushlight.content.effects import Step
from rushlight.dice.stream import Roller, Stream
from rushlight.world.creatures import Creature

if TYPE_CHECKING:
    from rushlight.world.run import Run


class Luck:
    """Fair luck. A proof has a kinder sort, which chooses the faces and changes no rule."""

    def d20(self, rule: str, roller: Creature) -> int:
        """The face for a check, a save, an attack or a roll-off."""
        return roller.run.dice.roll(20)

    def dice(self, rule: str, roller: Creature, at_foe: bool = False) -> Roller:
        """The dice for any other roll under a rule. Damage is `at_foe` unless it falls on the roller's own side."""
        return roller.run.dice

    def chance(self, run: "Run", chances: int, whole: int, purpose: str) -> bool:
        """A condition is asked many times in a round, and must answer alike. So this leaves play's dice alone."""
        return Stream(run.seed, "chance", str(run.clock), str(run.turn), purpose).roll(whole) <= chances

    def written_chance(self, run: "Run", chances: int, whole: int, purpose: str) -> bool:
        """For an adventure's own `chance`."""
        return self.chance(run, chances, whole, purpose)

    def row_by_dice(self, run: "Run", table: str, throw: Callable[[], Step]) -> Step:
        """Which row comes up, on a table that is rolled with dice of its own."""
        return throw()

    def row(self, run: "Run", table: str, rows: Sequence[Step]) -> Step:
        """Which of a table's rows comes up, of the one or more that can."""
        number = run.dice.roll(sum(row.weight for row in rows)) if len(rows) > 1 else 1
        for row in rows[:-1]:
            number -= row.weight
            if number <= 0:
                return row
        return rows[-1]


FAIR = Luck()
