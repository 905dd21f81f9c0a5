"""Tables, which are rolled on, or dealt from like a pack of cards."""

from collections.abc import Collection

from rushlight.content.conditions import Test, evaluate
from rushlight.content.effects import Script, Step, rows_by_result
from rushlight.content.language import Mention, NameOf
from rushlight.content.values import Definition, DiceRoll, Name
from rushlight.dice.expression import Dice
from rushlight.rules.checks import throw_dice
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import Chance, Change, Ops, nested, when
from rushlight.script.modelling import ModelScope, unanswerable
from rushlight.script.running import Scope, run_step
from rushlight.world.context import Context
from rushlight.world.places import Site


class TableRoll(Definition):
    """A table, and the dice that choose its row."""

    shorthand = "table"
    table: Name
    dice: DiceRoll | None = None


def _model_rows(scope: ModelScope, table: str, by_dice: bool) -> Ops:
    model, rows = scope.model, scope.adventure.file.tables[table]
    if len(rows) < 2 and not by_dice:
        return model.steps(scope, rows)
    written = [(model.condition(scope, row.if_), model.step(scope, row), row.else_) for row in rows]
    first_fit: Ops = ()  # what comes up instead of a row whose `if` does not hold
    for need, ops, else_ in [] if by_dice else reversed(written):
        first_fit = when(need, ops, model.steps(scope, (else_,)) if else_ else first_fit)
    outcomes = (when(need, ops, model.steps(scope, (else_,)) if else_ else first_fit) for need, ops, else_ in written)
    return (Chance(tuple(outcomes), table),)


def _model_roll(scope: ModelScope, roll: TableRoll) -> Ops:
    if roll.dice and roll.dice.attribute:
        scope.model.guess("a bonus to a roll on a table")
    return scope.model.guarded(("table", roll.table), lambda: _model_rows(scope, roll.table, bool(roll.dice)))


def _rows_that_fit(scope: Scope, table: str) -> dict[int, Step]:
    """By their places in the table, each as itself or as its `else`."""
    scope.count_a_call()
    rows = enumerate(scope.run.sites[scope.site].file.tables[table])
    return {index: fitting for index, row in rows if (fitting := scope.fitting(row, index))}


def _pick(scope: Scope, table: str, among: Collection[int]) -> int:
    rows = scope.run.sites[scope.site].file.tables[table]
    row = scope.run.luck.row(scope.run, table, [rows[index] for index in among])
    return next(index for index in among if rows[index] is row)


def _throw(scope: Scope, rows: Script, dice: Dice) -> Step:
    """A bonus that takes it past the end of the table gives the last row."""
    by_result, total = rows_by_result(rows, dice), throw_dice("table", "table", scope.actor, dice)
    return by_result[min(by_result, key=lambda result: abs(result - total))]


@effect(
    "roll",
    TableRoll,
    manual="Runs one row of a [table](#tables). `roll: {table: omens, dice: d66}` chooses it with those dice.",
    refers_to=lambda roll: [Mention(NameOf.TABLE, roll.table, ("table",))],
    is_local=False,
    solver=_model_roll,
)
def roll_on_table(scope: Scope, roll: TableRoll) -> None:
    run, fitting = scope.run, _rows_that_fit(scope, roll.table)
    rows = run.sites[scope.site].file.tables[roll.table]
    if rows and (dice := roll.dice):
        row = run.luck.row_by_dice(run, roll.table, lambda: _throw(scope, rows, dice))
        fitting = {index: it for index, it in fitting.items() if rows[index] is row}
    if fitting:
        run_step(scope, fitting[_pick(scope, roll.table, fitting)])


def _model_draw(scope: ModelScope, table: str) -> Ops:
    """The solver lets any row come again, which is more than the game does."""
    ops = _model_roll(scope, TableRoll(table=table))
    if any(nested(ops)):
        scope.model.guess("which rows of a table have been drawn")
    return (*ops, Change(("drawn", table), adds=True))


@effect(
    "draw",
    Name,
    manual="As `roll`, but no row comes again until all the others that fit have.",
    refers_to=each(NameOf.TABLE),
    is_local=False,
    solver=_model_draw,
)
def draw(scope: Scope, table: str) -> None:
    site, fitting = scope.run.get(Site, scope.site), _rows_that_fit(scope, table)
    drawn = site.drawn.get(table, ())
    if not (left := [index for index in fitting if index not in drawn]):
        left, drawn = [index for index in fitting if index not in drawn[-1:]] or [*fitting], ()
    if left:
        index = _pick(scope, table, left)
        site.drawn = {**site.drawn, table: (*drawn, index)}
        run_step(scope, fitting[index])


@if_test(
    "exhausted",
    "exhausted rumours",
    manual="every row of the table that fits has been drawn",
    refers_to=NameOf.TABLE,
    solver=unanswerable,
)
def is_exhausted(context: Context, test: Test) -> bool:
    drawn = context.run.get(Site, context.site).drawn.get(test.name, ())
    adventure = context.run.sites[context.site]

    def answer(test: Test) -> bool:
        """A row that waits for a table to be exhausted does not hold it up."""
        return test.kind != "exhausted" and context.answer(test)

    def fits(row: Step) -> bool:
        return any(not it.if_ or evaluate(adventure.condition(it.if_), answer) for it in row.alternatives)

    return all(index in drawn or not fits(row) for index, row in enumerate(adventure.file.tables[test.name]))
