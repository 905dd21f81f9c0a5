"""What the party wears and wields, and items that are cursed or unidentified."""

from rushlight.content.conditions import Test
from rushlight.content.language import NameOf, Watches
from rushlight.content.values import Names
from rushlight.rules import hands, items
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import Change, Is, Need, Ops, both, either, when
from rushlight.script.modelling import ModelScope, changes_nothing, presumably
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.creatures import is_ours
from rushlight.world.facts import items_in
from rushlight.world.items import site_of_item


def _model_wearing(scope: ModelScope, test: Test) -> Need:
    scope.model.guess("what is worn")
    return either(*(both(scope.model.carrying(kind), Is(("worn", kind))) for kind in scope.model.kinds_of(test.name)))


@if_test(
    "wearing",
    "wearing cloak",
    "wearing any metal",
    manual="someone in the party has it on",
    refers_to=NameOf.ITEMS,
    watches=Watches.IN_USE,
    solver=_model_wearing,
)
def is_wearing(context: Context, test: Test) -> bool:
    return any(item.use == "worn" for item in items_in(context.run.members, test.name, context.site))


@if_test(
    "wielding",
    "wielding mirror",
    manual="someone in the party has it in hand",
    refers_to=NameOf.ITEMS,
    watches=Watches.IN_USE,
    solver=_model_wearing,
)
def is_wielding(context: Context, test: Test) -> bool:
    return any(item.use == "held" for item in items_in(context.run.members, test.name, context.site))


def _model_equip(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    model = scope.model
    model.guess("what is worn")
    kinds = [kind for name in names for kind in scope.kinds_of(name)]
    return tuple(op for kind in kinds for op in when(model.carrying(kind), (Change(("worn", kind)),)))


@effect(
    "equip",
    Names,
    manual="Whoever carries the item puts it on or takes it in hand, if nothing is in its place.",
    refers_to=each(NameOf.ITEMS),
    is_local=False,
    solver=_model_equip,
)
def equip(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for item in [it for it in scope.items_in(scope.run.members, name) if not it.use][:1]:
            if is_ours(item.owner):
                hands.put_to_use(item, item.owner)


@effect(
    "identify",
    Names,
    manual="Shows for what they are the party's `unidentified` items of these kinds or sorts.",
    refers_to=each(NameOf.ITEMS),
    is_local=False,
    solver=changes_nothing,
)
def identify(scope: Scope, names: tuple[str, ...]) -> None:
    run = scope.run
    for name in names:
        for item in scope.items_in(run.members, name):
            if item.is_unidentified:
                items.identify(run, item.site, item.kind)
        if kind := run.sites[scope.site].item_names.get(name):  # such as a potion that has just been drunk
            items.identify(run, site_of_item(run, kind, scope.site), kind)


def _model_uncurse(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    model = scope.model
    cursed = [kind for name in names for kind in scope.kinds_of(name) if scope.adventure.items[kind].cursed]
    return tuple(op for kind in cursed for op in when(model.carrying(kind), (Change(("uncursed", kind)),)))


@effect(
    "uncurse",
    Names,
    manual="Lifts the curse from the party's items of these kinds or sorts.",
    refers_to=each(NameOf.ITEMS),
    is_local=False,
    solver=_model_uncurse,
)
def uncurse(scope: Scope, names: tuple[str, ...]) -> None:
    for item in [it for name in names for it in scope.items_in(scope.run.members, name) if it.is_cursed]:
        item.uncursed = True


@if_test(
    "cursed",
    "cursed ring",
    "cursed any item",
    manual="the party has such an item, and its curse is not lifted",
    refers_to=NameOf.ITEMS,
    solver=presumably,
)
def is_cursed(context: Context, test: Test) -> bool:
    return any(item.is_cursed for item in items_in(context.run.members, test.name, context.site))


@if_test(
    "unidentified",
    "unidentified any item",
    manual="the party has such an item, and does not know what it is",
    refers_to=NameOf.ITEMS,
    solver=presumably,
)
def is_unidentified(context: Context, test: Test) -> bool:
    return any(item.is_unidentified for item in items_in(context.run.members, test.name, context.site))
