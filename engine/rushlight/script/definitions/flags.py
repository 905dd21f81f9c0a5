"""Flags, which are counters that start at 0, and the counters that items and creatures have of their own."""

from functools import partial

from rushlight.content.conditions import COMPARISONS, Test
from rushlight.content.language import Fate, Mention, NameOf, Takes
from rushlight.content.quantities import ITS, Amount, Amounts
from rushlight.content.values import Names
from rushlight.rules.checks import throw_dice
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import Change, Fact, Is, Need, Ops
from rushlight.script.model_facts import own_counter
from rushlight.script.modelling import ModelScope, presumably, unanswerable
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.counters import number_of, set_counter


def _counters_and_sources(amounts: dict[str, Amount]) -> list[Mention]:
    sources = [Mention(NameOf.FLAG, it.name, (name,)) for name, it in amounts.items() if it.name]
    return [*each(NameOf.FLAG, Fate.SET)(amounts), *sources]


def _fact(scope: ModelScope, name: str) -> Fact | None:
    """The solver has one counter for all things of a kind, and none for a value of the game's."""
    quantity = scope.adventure.quantity(name)
    if quantity.is_a_flag:
        return ("flag", name)
    if quantity.value:
        return None
    scope.model.guess("counters of a thing's own")
    return own_counter(scope.adventure, scope.owner if quantity.owner == ITS else quantity.owner, quantity.name)


def _model_counting(scope: ModelScope, amounts: dict[str, Amount], adds: bool) -> Ops:
    """Dice are taken at their highest, as a proof's luck gives them."""
    ops: Ops = ()
    for name, amount in amounts.items():
        if amount.name or amount.dice.terms or amount.dice.attribute:
            scope.model.guess("a counter that is set by dice or from another")
        if (fact := _fact(scope, name)) and not amount.name:
            ops += (Change(fact, amount.sign * amount.dice.bounds[1], adds),)
    return ops


def _worked_out(scope: Scope, amount: Amount) -> int:
    """The dice are secret, since a counter may be a puzzle's answer."""
    if amount.name:
        return amount.sign * number_of(scope.context, amount.name)
    return amount.sign * throw_dice("counter", "counter", scope.actor, amount.dice, secret="all")


@effect(
    "set",
    Amounts,
    manual="`set: raised` makes a flag 1. `set: {toll: 2d6, best: score}` makes it a number, dice, or another "
    "[value](#values). A flag is a counter that starts at 0.",
    refers_to=_counters_and_sources,
    is_local=False,
    solver=partial(_model_counting, adds=False),
)
def set_flags(scope: Scope, amounts: dict[str, Amount]) -> None:
    for name, amount in amounts.items():
        set_counter(scope.context, name, _worked_out(scope, amount))


def _model_clear(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    return _model_counting(scope, dict.fromkeys(names, Amount()), adds=False)


@effect("clear", Names, manual="Makes flags 0.", refers_to=each(NameOf.FLAG), is_local=False, solver=_model_clear)
def clear_flags(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        set_counter(scope.context, name, 0)


@effect(
    "add",
    Amounts,
    manual="`add: bells` adds 1 to a flag. `add: {bells: -2, debt: 1d6, score: bonus}` adds a number, dice or a value.",
    refers_to=_counters_and_sources,
    is_local=False,
    solver=partial(_model_counting, adds=True),
)
def add_to_flags(scope: Scope, amounts: dict[str, Amount]) -> None:
    for name, amount in amounts.items():
        set_counter(scope.context, name, number_of(scope.context, name) + _worked_out(scope, amount))


def _usual(scope: ModelScope, name: str) -> int:
    value = scope.adventure.quantity(name).value
    return scope.adventure.file.level if name == "level" else (value and value.usually) or 0


def _model_comparison(scope: ModelScope, test: Test) -> Need:
    if not test.other and (fact := _fact(scope, test.name)):
        return Is(fact, test.compare, test.number)
    usually_holds = COMPARISONS[test.compare](_usual(scope, test.name), _usual(scope, test.other) or test.number)
    return presumably(scope, test) if usually_holds else unanswerable(scope, test)


@if_test(
    "flag",
    "raised",
    "bells >= 3",
    "guess = answer",
    manual="the flag is not 0; the comparison is true (`<`, `<=`, `=`, `!=`, `>=`, `>`), of flags or [values](#values)",
    refers_to=NameOf.FLAG,
    takes=Takes.COMPARISON,
    solver=_model_comparison,
    since=1,
)
def compares(context: Context, test: Test) -> bool:
    other = number_of(context, test.other) if test.other else test.number
    return COMPARISONS[test.compare](number_of(context, test.name), other)
