"""Items and money: giving, placing and removing them, and asking where they are."""

from rushlight.content.adventure import THE_THING
from rushlight.content.conditions import Test
from rushlight.content.language import Fate, Mention, NameOf, Watches
from rushlight.content.sorts import ANY, sort_called
from rushlight.content.values import BIGGEST, Names
from rushlight.english.text import COIN_VALUES
from rushlight.rules import coins, items
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import Need, Ops, both, either, when
from rushlight.script.model_facts import Pile
from rushlight.script.modelling import ModelScope, unanswerable
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.facts import items_in, party_coins
from rushlight.world.run import Run
from rushlight.world.things import Holder

LOTS = each(NameOf.ITEM)
FEW = 10  # the solver follows the loss of so many items one by one
A_SUM_OF_MONEY = r"[\d,]+ ?(gp|sp|cp|gold|silver|copper).*"


def _model_give(scope: ModelScope, lots: tuple[str, ...]) -> Ops:
    return tuple(op for lot in lots for op in scope.model.gain(lot))


@effect("give", Names, manual="Gives items to the party.", refers_to=LOTS, is_local=False, solver=_model_give)
def give(scope: Scope, lots: tuple[str, ...]) -> None:
    run, actor = scope.run, scope.actor
    taker = actor if actor.is_ours and actor.standing else run.hero
    for kind, number in items.roll_lots(run, lots, scope.site, run.dice):
        items.hand_over(taker, items.lay_out(run, kind, number, scope.site, found=True))


def _model_place(scope: ModelScope, lots: tuple[str, ...]) -> Ops:
    return tuple(op for lot in lots for op in scope.model.leave(Pile(scope.room, "", lot)))


@effect("place", Names, manual="Puts items on the floor.", refers_to=LOTS, is_local=False, solver=_model_place)
def place(scope: Scope, lots: tuple[str, ...]) -> None:
    items.furnish(scope.run.room, lots, scope.site, scope.run.dice)


def _is_a_sort(name: str) -> bool:
    return name == THE_THING or sort_called(name) is not None


def _lots_removed(names: tuple[str, ...]) -> list[Mention]:
    sorts = {True: NameOf.ITEMS, False: NameOf.ITEM}
    return [Mention(sorts[_is_a_sort(name)], name, (index,), Fate.REMOVED) for index, name in enumerate(names)]


def model_losing_one(scope: ModelScope, name: str) -> Ops:
    scope.model.guess(f'which item is "{name}"')
    ops: Ops = ()
    for kind in scope.kinds_of(name):
        ops = when(scope.model.carrying(kind), scope.model.lose(f"1 {kind}", scope.room), ops)
    return ops


def _model_remove(scope: ModelScope, lots: tuple[str, ...]) -> Ops:
    """A route allows for losing the most that the dice can take."""
    model, ops = scope.model, Ops()
    for lot in lots:
        if _is_a_sort(lot) and lot not in scope.adventure.item_names:
            ops += model_losing_one(scope, lot)
            continue
        kind, number = scope.adventure.lot(lot)
        least, most = number.bounds
        loss = model.lose(lot, scope.room)
        if 1 < most <= FEW and kind not in COIN_VALUES:  # some may come from the party, and the rest from the floor
            loss = when(model.carrying(f"{most} {kind}"), loss, model.lose(f"1 {kind}", scope.room) * most)
        if least < most:
            least_loss = model.lose(f"{least} {kind}", scope.room) if least > 0 else ()
            loss = when(model.doubt(f'the dice of "{lot}" fall well'), least_loss, loss)
        ops += loss
    return ops


@effect(
    "remove",
    Names,
    manual="Takes items out of the game, from the party or else from this room. `any treasure` takes one.",
    refers_to=_lots_removed,
    is_local=False,
    solver=_model_remove,
)
def remove(scope: Scope, lots: tuple[str, ...]) -> None:
    run = scope.run
    for sort in filter(_is_a_sort, lots):
        _use_up(scope, sort, (scope.context.number_of_the_thing or BIGGEST) if scope.is_the_thing(sort) else 1)
    for kind, number in items.roll_lots(run, tuple(it for it in lots if not _is_a_sort(it)), scope.site, run.dice):
        if kind in COIN_VALUES:
            coins.pay(run, min(party_coins(run), number * COIN_VALUES[kind]))
        else:
            _use_up(scope, kind, number)


def _use_up(scope: Scope, kind: str, number: int) -> None:
    """Of several, the one that the command was about goes first, and a spare torch before the burning one."""
    run = scope.run
    stacks = scope.items_in([*run.members, *_floor_and_containers(run)], kind)
    for item in sorted(stacks, key=lambda item: (item not in scope.objects, bool(item.burns_until))):
        if used := min(number, item.count):
            items.use_up(item, used)
            number -= used


def _floor_and_containers(run: Run) -> list[Holder]:
    return [run.room, *run.room.fixtures.values()]


def _asked_for(run: Run, test: Test, site: str) -> tuple[str, int]:
    """A kind, and how many. An item's bare name means one, even if that is sold by the stack."""
    adventure = run.sites[site]
    kind, number = adventure.lot(test.name)
    return kind, 1 if test.name in adventure.item_names else number.bounds[0]


def _party_has(run: Run, test: Test, site: str, banked: int) -> bool:
    kind, number = _asked_for(run, test, site)
    if kind in COIN_VALUES:
        return party_coins(run) + banked >= number * COIN_VALUES[kind]
    return sum(item.count for item in items_in(run.members, kind, site)) >= number


def _model_carrying(scope: ModelScope, test: Test) -> Need:
    return scope.model.carrying(test.name)


@if_test(
    "carrying",
    "carrying iron key",
    "carrying 5 gp",
    manual="the party has it",
    refers_to=NameOf.ITEM,
    watches=Watches.CARRIED,
    solver=_model_carrying,
    since=1,
)
def is_carrying(context: Context, test: Test) -> bool:
    return _party_has(context.run, test, context.site, banked=0)


def _model_carrying_any(scope: ModelScope, test: Test) -> Need:
    """The party may have brought any of the ruleset's gear, or put anything down."""
    scope.model.guess(f'"{test.words}"')
    return either(*map(scope.model.carrying, scope.model.kinds_of(ANY + test.name)))


@if_test(
    "carrying any",
    "carrying any treasure",
    manual="the party has an item of that [sort](#sorts-of-item)",
    refers_to=NameOf.SORT,
    solver=_model_carrying_any,
)
def is_carrying_any(context: Context, test: Test) -> bool:
    return bool(items_in(context.run.members, ANY + test.name, context.site))


def _model_owning(scope: ModelScope, test: Test) -> Need:
    is_carried = scope.model.carrying(test.name)
    return either(is_carried, unanswerable(scope, test)) if scope.adventure.file.base else is_carried


@if_test(
    "owning",
    "owning 5 gp",
    manual="the party has that much, counting the bank",
    refers_to=NameOf.ITEM,
    pattern=A_SUM_OF_MONEY,
    watches=Watches.CARRIED,
    solver=_model_owning,
    since=1,
)
def is_owning(context: Context, test: Test) -> bool:
    return _party_has(context.run, test, context.site, context.run.bank)


def _model_lying(scope: ModelScope, test: Test) -> Need:
    kind, number = scope.adventure.lot(test.name)
    least = 1 if test.name in scope.adventure.item_names else max(1, number.bounds[0])
    in_one_pile = either(*(need for _, need in scope.model.on_floor(kind, scope.room, least)))
    piles = [need for _, need in scope.model.on_floor(kind, scope.room)] if least > 1 else []
    if len(piles) < 2:
        return in_one_pile
    return either(in_one_pile, both(either(*piles), unanswerable(scope, test)))  # the solver adds up no piles


@if_test(
    "lying",
    "lying crown",
    manual="it is in this room, on the floor or in a container",
    refers_to=NameOf.ITEM,
    watches=Watches.FLOOR,
    solver=_model_lying,
    since=1,
)
def is_lying(context: Context, test: Test) -> bool:
    kind, number = _asked_for(context.run, test, context.site)
    return sum(item.count for item in items_in(_floor_and_containers(context.run), kind, context.site)) >= number
