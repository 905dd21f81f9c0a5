"""Conditions such as `blessed`, and what else can be asked about the party."""

from typing import Annotated

from pydantic import Field

from rushlight.content.conditions import Test
from rushlight.content.effects import all_steps
from rushlight.content.language import Mention, NameOf
from rushlight.content.values import ONE, DiceRoll, Duration, Name, Names
from rushlight.english.text import listing
from rushlight.rules import conditions, hands, intent, items
from rushlight.rules.checks import throw_dice
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import ALWAYS, Chance, Change, Is, Need, Ops, both, either, no, when
from rushlight.script.modelling import ModelScope, unanswerable
from rushlight.script.resisting import Resistible, is_in_view, saves_against
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.things import Affected


class Grant(Resistible):
    """A condition that lasts for a time."""

    shorthand = "condition"
    condition: Name
    for_: Annotated[Duration, Field(alias="for")] = 10
    amount: DiceRoll = ONE


def _condition_granted(grant: Grant) -> list[Mention]:
    return [Mention(NameOf.CONDITION, grant.condition, ("condition",))]


def _model_grant(scope: ModelScope, grant: Grant) -> Ops:
    """No test asks about a stranger's conditions. One that is `shared` is on all of the party."""
    name, lasts = grant.condition, scope.model.lasts
    lasts[name] = min(filter(None, (grant.for_, lasts.get(name))), default=conditions.FOREVER)
    granted: Ops = (Change(("granted", name)), *scope.model.taking_hold(name))
    if scope.who == "party":
        granted += (Change(("shared", name)),)
    return when(scope.falls_on_the_party, (Chance(((), granted)),) if grant.save else granted)


def _bearer(scope: Scope, target: Creature, condition: str) -> Affected:
    """A condition tagged `weapon` falls on the weapon that it was aimed at, or else on the one in hand."""
    if "weapon" not in scope.run.catalogues[scope.site].conditions[condition].tags or not target.is_ours:
        return target
    if isinstance(aimed := scope.source, Item) and aimed.spec.damage and aimed.count:
        return items.split(aimed)
    weapon = hands.weapon_in_hand(target)
    return items.split(weapon) if weapon else target


def _take_hold(scope: Scope, grant: Grant, target: Creature, amount: int) -> None:
    name, caster = grant.condition, scope.actor
    bearer = _bearer(scope, target, name)
    is_new = name not in bearer.conditions
    conditions.grant(bearer, name, conditions.FOREVER if scope.focus else grant.for_, amount, scope.site)
    if is_new and is_in_view(target):
        scope.run.tell("{Who} [is] {condition}.", who=bearer, condition=bearer.name_of(name))
    intent.after_condition(target)
    if scope.focus and caster.is_ours:
        caster.focus_on += ((bearer.id, name),)


@effect(
    "grant",
    Grant,
    manual="Gives a condition, or `{condition, for, amount, save, dc, against}`, for a minute by default.",
    refers_to=_condition_granted,
    is_local=False,
    solver=_model_grant,
)
def grant_condition(scope: Scope, grant: Grant) -> None:
    for target in scope.targets:
        is_immune = grant.condition == "poisoned" and "poison" in target.spec.immune
        if target.dead or is_immune:
            continue
        if saves_against(scope, target, grant):
            is_named = grant.condition.endswith(("ed", "held")) and grant.condition not in target.conditions
            told = "{Who} avoid[s] being {condition}." if is_named else "{Who} shake[s] it off."
            scope.run.tell(told, who=target, condition=grant.condition)
        elif amount := throw_dice("casting", grant.condition, scope.actor, grant.amount):
            _take_hold(scope, grant, target, amount)


def _model_cure(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    ops: Ops = ()
    for name in names:
        reaches_all: Need = ALWAYS
        if scope.who != "party":
            reaches_all = either(no(("shared", name)), scope.model.doubt(f"each of the party is cured of being {name}"))
        cured = (Change(("granted", name), 0), Change(("shared", name), 0))
        ops += when(both(scope.falls_on_the_party, reaches_all), cured)
    return ops


@effect("cure", Names, manual="Ends conditions.", refers_to=each(NameOf.CONDITION), is_local=False, solver=_model_cure)
def cure(scope: Scope, names: tuple[str, ...]) -> None:
    bearers: list[Affected] = []
    for creature in scope.targets:
        bearers += [creature, *creature.contents]
    for bearer in bearers:
        cured = [bearer.name_of(name) for name in names if name in bearer.conditions]
        for name in names:
            conditions.cure(bearer, name)
        if cured:
            scope.run.tell("{Who} [is] no longer {cured}.", "good", who=bearer, cured=listing(cured, "or"))


def _model_party(scope: ModelScope, test: Test) -> Need:
    """Who is in the party is the player's choice. The rules grant conditions of their own, and so do ploys."""
    adventure, granted = scope.adventure, Is(("granted", test.name))
    ploys = (step.value_of("grant") for ploy in adventure.ploys.values() for step in all_steps(ploy.do))
    is_unforeseen = test.name in (*conditions.OF_THE_RULES, *(grant.condition for grant in ploys if grant))
    if test.name in adventure.conditions and not is_unforeseen:
        return granted
    return either(scope.model.unknown(("party", test.name)), granted)


@if_test(
    "party",
    "party thief",
    manual="someone standing has that class, culture, race or condition",
    refers_to=NameOf.TRAIT,
    solver=_model_party,
    since=1,
)
def party_has(context: Context, test: Test) -> bool:
    return any(test.name in (it.class_name, it.culture_name, it.race, *it.states) for it in context.run.standing)


def _model_fighting(scope: ModelScope, test: Test) -> Need:
    """In the model a fight is over in one move."""
    return scope.model.unknown(("maybe", "fighting"))


@if_test("fighting", manual="a fight is on", solver=_model_fighting, since=1)
def is_fighting(context: Context, test: Test) -> bool:
    return context.run.fight.on


@if_test("hiding", manual="the party has hidden, and has not been found or moved since", solver=unanswerable)
def is_hiding(context: Context, test: Test) -> bool:
    return context.run.hiding
