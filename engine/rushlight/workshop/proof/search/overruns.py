"""Notices when a search may have missed a win by following a counter only so far.

A counter's range allows for each move that spends it being made once. A store that is laid in and then spent again and
again, as tokens are at a turnstile, may need more.
"""

from rushlight.script.logic import Fact
from rushlight.workshop.proof.model.moves import Trial
from rushlight.workshop.proof.search.gains_and_costs import DOWN, UP, CounterRange, Shift


class Overruns:
    def __init__(self, counters: dict[Fact, CounterRange]) -> None:
        self._counters = counters
        self._passed: set[Shift] = set()  # the ends of ranges that a move would go beyond
        self._missed: set[Shift] = set()  # the ends whose slack a move has used up

    def note(self, trial: Trial) -> None:
        for change, old, new in trial.made:
            if not change.adds or new == old:
                continue
            lowest, highest, slack = self._counters.get(change.fact) or (new, new, 0)
            if not lowest <= new <= highest and (new > old) == (new > highest):
                self._passed.add((change.fact, UP if new > old else DOWN))
            if new < old and new < highest - slack:
                self._missed.add((change.fact, UP))
            elif new > old and new > lowest + slack:
                self._missed.add((change.fact, DOWN))

    @property
    def may_matter(self) -> bool:
        return not self._passed.isdisjoint(self._missed)
