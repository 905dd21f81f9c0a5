"""Flags, which are counters that start at 0, and the counters that items and creatures have of their own."""

from functools import partial

from rushlight.content.conditions import COMPARISONS, Test
from rushlight.content.language import Fate, NameOf, Takes
from rushlight.content.quantities import ITS, NUMBER_TYPED, Amount, Amounts
from rushlight.content.values import Names
from rushlight.rules import monsters
from rushlight.rules.checks import throw_dice
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import ALWAYS, NEVER, Change, Fact, Is, Need, Ops
from rushlight.script.model_facts import own_counter
from rushlight.script.modelling import ModelScope, presumably, unanswerable
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.counters import number_of, set_counter


def _fact(scope: ModelScope, name: str) -> Fact | None:
    """The solver has one counter for all things of a kind, and none for a value of the game's."""
    quantity = scope.adventure.quantity(name)
    if quantity.is_a_flag:
        return ("flag", name)
    if quantity.value:
        return None
    scope.model.guess("counters of a thing's own")
    return own_counter(scope.adventure, scope.owner if quantity.owner == ITS else quantity.owner, quantity.name)


def _model_gold(scope: ModelScope, amount: Amount) -> Ops:
    if not (number := amount.dice.bounds[1]):
        return ()
    return scope.model.gain(f"{number} gp") if amount.sign > 0 else scope.model.lose(f"{number} gp", scope.room)


def _model_counting(scope: ModelScope, amounts: dict[str, Amount], adds: bool) -> Ops:
    """Dice are taken at their highest, as a proof's luck gives them."""
    ops: Ops = ()
    for name, amount in amounts.items():
        if amount.name or amount.dice.terms or amount.dice.attribute:
            scope.model.guess("a counter that is set by dice or from another")
        if amount.name == NUMBER_TYPED and scope.words.isdecimal() and (fact := _fact(scope, name)):
            ops += (Change(fact, amount.sign * int(scope.words), adds),)
        elif scope.adventure.quantity(name).value:
            scope.model.guess(f'a change to "{name}"')
            ops += _model_gold(scope, amount) if name == "gold" and adds else ()
            ops += scope.model.stir(name, amount.name)
        elif (fact := _fact(scope, name)) and amount.name:
            ops += scope.model.stir(fact[1], amount.name)
        elif fact:
            ops += (Change(fact, amount.sign * amount.dice.bounds[1], adds),)
    return ops


def _bring_in_owners(scope: Scope, *names: str) -> None:
    for name in names if scope.site == scope.run.site else ():
        monsters.stock_the_owner(scope.run, name)


def _whose(scope: Scope, name: str) -> list[Context]:
    """A change to a value such as `hp` falls on each of the step's targets."""
    quantity = scope.run.sites[scope.site].quantity(name)
    if quantity.value and quantity.value.is_personal and not quantity.owner:
        return [scope.context._replace(target=it) for it in scope.targets if not it.dead]
    return [scope.context]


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
    refers_to=each(NameOf.FLAG, Fate.SET),
    is_local=False,
    solver=partial(_model_counting, adds=False),
)
def set_flags(scope: Scope, amounts: dict[str, Amount]) -> None:
    for name, amount in amounts.items():
        _bring_in_owners(scope, name, amount.name)
        for context in _whose(scope, name):
            set_counter(context, name, _worked_out(scope, amount))


def _model_clear(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    return _model_counting(scope, dict.fromkeys(names, Amount()), adds=False)


@effect("clear", Names, manual="Makes flags 0.", refers_to=each(NameOf.FLAG), is_local=False, solver=_model_clear)
def clear_flags(scope: Scope, names: tuple[str, ...]) -> None:
    _bring_in_owners(scope, *names)
    for name in names:
        set_counter(scope.context, name, 0)


@effect(
    "add",
    Amounts,
    manual="`add: bells` adds 1 to a flag. `add: {bells: -2, debt: 1d6, score: bonus}` adds a number, dice or a value.",
    refers_to=each(NameOf.FLAG, Fate.SET),
    is_local=False,
    solver=partial(_model_counting, adds=True),
)
def add_to_flags(scope: Scope, amounts: dict[str, Amount]) -> None:
    for name, amount in amounts.items():
        _bring_in_owners(scope, name, amount.name)
        for context in _whose(scope, name):
            set_counter(context, name, number_of(context, name) + _worked_out(scope, amount))


def _usual(scope: ModelScope, name: str) -> int:
    value = scope.adventure.quantity(name).value
    return scope.adventure.file.level if name == "level" else (value and value.usually) or 0


def _model_comparison(scope: ModelScope, test: Test) -> Need:
    if not test.other and (fact := _fact(scope, test.name)):
        return Is(fact, test.compare, test.number)
    if test.name == NUMBER_TYPED and scope.words.isdecimal() and not test.other:
        return ALWAYS if COMPARISONS[test.compare](int(scope.words), test.number) else unanswerable(scope, test)
    is_typed = {test.name, test.other} == {NUMBER_TYPED, scope.words.strip("<>")}  # `<answer>` is typed as its value
    if test.other and is_typed:
        return ALWAYS if COMPARISONS[test.compare](0, 0) else NEVER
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
