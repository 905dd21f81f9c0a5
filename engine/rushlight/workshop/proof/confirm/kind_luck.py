"""The luck that a proof assumes. It only chooses faces, so whatever happens with it can happen in play."""

from collections.abc import Callable, Sequence

from rushlight.content.effects import Step
from rushlight.dice.stream import Roller
from rushlight.workshop.proof.route import CHANCE
from rushlight.world.creatures import Creature
from rushlight.world.luck import Luck
from rushlight.world.run import Run

# The party does best when these rolls are high, whoever makes them: foes stand their ground, and nothing turns up.
BEST_HIGH = ("morale", "wandering", "coins", "culture")


class _Highest:
    def roll(self, sides: int) -> int:
        return sides


class _Lowest:
    def roll(self, sides: int) -> int:
        return 1


class _PairTotalling:
    """Two dice that come as near to a total as they can."""

    def __init__(self, total: int) -> None:
        self.faces = [total // 2, total - total // 2]

    def roll(self, sides: int) -> int:
        return max(1, min(sides, self.faces.pop()))


class KindLuck(Luck):
    """The party rolls its best and everyone else their worst, and strangers are neutral."""

    def __init__(self) -> None:
        self.rows: dict[str, int] = {}  # the row, from 0, that each table is to give

    def d20(self, rule: str, roller: Creature) -> int:
        return 20 if rule in BEST_HIGH or roller.is_ours else 1

    def dice(self, rule: str, roller: Creature, at_foe: bool = False) -> Roller:
        if rule == "reaction":
            neutral = roller.run.rules.file.reactions.get("neutral", 12)
            return _PairTotalling(neutral - roller.bonus("cha"))
        harms_own_side = rule == "damage" and not at_foe
        if rule in BEST_HIGH or (roller.is_ours and not harms_own_side):
            return _Highest()
        return _Lowest()

    def chance(self, run: Run, chances: int, whole: int, purpose: str) -> bool:
        return chances == whole

    def written_chance(self, run: Run, chances: int, whole: int, purpose: str) -> bool:
        """It comes up only in a step that counts on it."""
        return chances == whole or (chances > 0 and CHANCE in self.rows)

    def row_by_dice(self, run: Run, table: str, throw: Callable[[], Step]) -> Step:
        return self.row(run, table, run.adventure.file.tables[table])

    def row(self, run: Run, table: str, rows: Sequence[Step]) -> Step:
        written = run.adventure.file.tables[table]
        wanted = written[self.rows.get(table, 0)]
        return wanted if wanted in rows else rows[0]
