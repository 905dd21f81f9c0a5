"""The tables of a ruleset, which the player rolls on and the oracle answers from."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, model_validator

from rushlight.content.effects import results_in
from rushlight.content.values import Definition, DiceRoll, Many, Positive, Prose, reader
from rushlight.dice.expression import Dice, parse_dice
from rushlight.english.text import fold, listing

OTHER_TABLE = re.compile(r"<([^<>\n]{1,60})>")
MOST_RESULTS = 10_000


class Row(Definition):
    shorthand = "text"

    text: Prose
    weight: Positive = 1
    result: Annotated[Any, reader(results_in)] = None


class Table(Definition):
    """Rows, as a list or by the results that they are for."""

    shorthand = "rows"

    dice: DiceRoll | None = None
    rows: Annotated[Many[Row], Field(min_length=1)]

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """`2-3: Rain` is a row with its result."""
        if not isinstance(data, dict):
            return {"rows": data}
        numbered = {key: it for key, it in data.items() if str(key)[:1].isdecimal()}
        rest = cls.tidied({key: it for key, it in data.items() if key not in numbered})
        return {"rows": [{"result": key, "text": it} for key, it in numbered.items()]} | rest

    @cached_property
    def thrown(self) -> Dice:
        """With no `dice`, every result from 1 to the last is as likely as another."""
        last = 0
        for row in self.rows:
            last = max(last, row.result[-1]) if row.result else last + row.weight
        return self.dice or parse_dice(f"d{max(2, min(last, MOST_RESULTS))}")

    @cached_property
    def by_result(self) -> dict[int, Row]:
        """A row that names no result has the next one, or as many as its weight."""
        rows: dict[int, Row] = {}
        results = iter(self.thrown.results)
        for row in self.rows:
            free = (it for it in results if it not in rows)
            rows |= dict.fromkeys(row.result or [it for _, it in zip(range(row.weight), free, strict=False)], row)
        return rows if self.rows[1:] else dict.fromkeys(self.thrown.results, self.rows[0])


def tables_named_in(text: str) -> list[str]:
    return [fold(name) for name in OTHER_TABLE.findall(text)]


def faults_of(table: Table, known: dict[str, Table]) -> Iterator[str]:
    least, most = table.thrown.bounds
    if table.thrown.attribute or most - least >= MOST_RESULTS or sum(it.weight for it in table.rows) > MOST_RESULTS:
        yield f"a table's dice have up to {MOST_RESULTS:,} results, and no attribute."
        return
    named = [result for row in table.rows for result in row.result or ()]
    if missing := [str(it) for it in table.thrown.results if it not in table.by_result]:
        yield f'there is no row for {listing(missing[:6], "or")} on {table.thrown.text}. Add one, or give its "dice".'
    elif len(named) > len(set(named)):
        yield f"two rows are for {next(it for it in named if named.count(it) > 1)}. Give each result to one."
    elif len({id(table.by_result[it]) for it in table.thrown.results}) < len(table.rows):
        yield f"it has a row that {table.thrown.text} can never give."
    for name in (name for row in table.rows for name in tables_named_in(row.text) if name not in known):
        yield f'<{name}> would roll on another table, and there is none called "{name}".'
