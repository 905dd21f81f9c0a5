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
            lowest, highest, slack = self._counters[change.fact]
            way = UP if new > old else DOWN
            if way == UP:
                is_past_the_end, is_past_the_slack = new > highest, new > lowest + slack
            else:
                is_past_the_end, is_past_the_slack = new < lowest, new < highest - slack
            if is_past_the_end:
                self._passed.add((change.fact, way))
            if is_past_the_slack:
                self._missed.add((change.fact, -way))

    @property
    def may_matter(self) -> bool:
        return not self._passed.isdisjoint(self._missed)
