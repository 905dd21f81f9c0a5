"""Strangers who follow the party, join it, or take sides against each other."""

from collections.abc import Iterable

from rushlight.content.conditions import Test
from rushlight.content.language import Fate, NameOf
from rushlight.content.values import Name, Names
from rushlight.rules.sides import change_side
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import HERE, Change, Is, Need, Ops, both, either, when
from rushlight.script.model_facts import mood, told_to_follow
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope, living_named, strangers_named
from rushlight.world.context import Context
from rushlight.world.creatures import PARTY
from rushlight.world.cues import Company
from rushlight.world.facts import creatures_named

MOVERS = each(NameOf.CREATURE, Fate.MOVED)
NO_SIDE = "none"


def _model_following(scope: ModelScope, names: Iterable[str], follows: bool) -> Ops:
    keys = [it.key for name in names for it in scope.groups_named(name)]
    return tuple(op for key in keys for op in told_to_follow(key, follows))


@effect(
    "follow",
    Names,
    manual="Creatures go wherever the party does. The player can then tell them to wait, and to follow again.",
    refers_to=MOVERS,
    is_local=True,
    solver=lambda scope, names: _model_following(scope, names, True),
)
def follow(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for creature in strangers_named(scope, name):
            creature.follows = "following"


@effect(
    "stay",
    Names,
    manual="Creatures follow no longer, whatever the player says.",
    refers_to=each(NameOf.CREATURE),
    is_local=True,
    solver=lambda scope, names: _model_following(scope, names, False),
)
def stay(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for creature in strangers_named(scope, name):
            creature.follows = ""


def _model_is_following(scope: ModelScope, test: Test) -> Need:
    groups = scope.model.groups_named(test.name)
    return either(*(both(scope.model.present(it, scope.room), Is(("following", it.key))) for it in groups))


@if_test(
    "following",
    "following child",
    manual="it is here and follows the party, or has joined it",
    refers_to=NameOf.CREATURE,
    solver=_model_is_following,
)
def is_following(context: Context, test: Test) -> bool:
    here = (it for it in creatures_named(context.run, test.name, context.site) if it.is_here and not it.dead)
    return any(it.in_party or it.follows == "following" for it in here)


def _model_join(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    scope.model.guess("someone who joins the party")
    ops: Ops = ()
    for group in (group for name in names for group in scope.groups_named(name)):
        ops += (Change(("where", group.key), HERE), Change(("overcome", group.key)), *mood(group.key, "friendly"))
        ops += told_to_follow(group.key, True)
        for fact, lot in scope.model.loot(group):
            ops += when(Is(fact), (Change(fact, -1, adds=True), *scope.model.gain(lot)))
    return ops


@effect(
    "join",
    Names,
    manual="Creatures become companions: they fight, carry and take orders. In a campaign they come home.",
    refers_to=MOVERS,
    is_local=True,
    solver=_model_join,
)
def join(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for creature in strangers_named(scope, name):
            change_side(creature, PARTY)
            scope.run.tell("{Who} join[s] you.", "good", who=creature)


def _model_side(scope: ModelScope, sides: dict[str, str]) -> Ops:
    scope.model.guess("creatures that fight each other")
    return _model_following(scope, sides, False)


@effect(
    "side",
    dict[Name, Name],
    manual="`side: {orc: red}` puts creatures on a [side](#monsters-and-people), or on `none`. One that has joined "
    "the party leaves it.",
    refers_to=each(NameOf.CREATURE),
    is_local=True,
    solver=_model_side,
)
def side(scope: Scope, sides: dict[str, str]) -> None:
    for name, band in sides.items():
        for creature in living_named(scope, name):
            if not creature.is_hero:
                change_side(creature, "" if band == NO_SIDE else band)
    scope.run.cue(Company())
