"""The game's own numbers and names, which a condition can compare and a text can show; and chance."""

import re

from rushlight.content.adventure import names_items
from rushlight.content.conditions import Test
from rushlight.content.language import NameOf, ValueDefinition
from rushlight.content.quantities import odds_in
from rushlight.content.values import ATTRIBUTES
from rushlight.english.text import COIN_VALUES
from rushlight.rules import slots
from rushlight.script.defining import if_test, value
from rushlight.script.logic import ALWAYS, NEVER, Need
from rushlight.script.modelling import ModelScope, unanswerable
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.facts import creatures_named, items_in, party_coins, placements_to_come
from rushlight.world.places import Site

MOST_DIGITS = 16


def _actor(context: Context) -> Creature:
    return context.actor or context.run.hero


@value("hp", manual="hit points", usually=8, is_personal=True)
def hp(context: Context, name: str) -> int:
    return _actor(context).hp


@value("max hp", manual="hit points when unhurt", usually=8, is_personal=True)
def max_hp(context: Context, name: str) -> int:
    return _actor(context).max_hp


@value("level", manual="level, or a monster's HD", usually=1, is_personal=True)
def level(context: Context, name: str) -> int:
    return _actor(context).stats.hit_dice


@value("slots", manual="slots in use", usually=8, is_personal=True)
def slots_used(context: Context, name: str) -> int:
    return slots.load(_actor(context)).slots


def _score(attribute: str) -> ValueDefinition:
    def score(context: Context, name: str) -> int:
        return _actor(context).score(attribute)

    return value(attribute, manual="scores, from 3 to 18", usually=11, is_personal=True)(score)


strength, dexterity, wisdom, intelligence, constitution, charisma = map(_score, ATTRIBUTES)


@value("time", manual="rounds since this adventure began. Compare it with a time: `time > 1 hour`", usually=0)
def time(context: Context, name: str) -> int:
    return context.run.clock - context.run.get(Site, context.site).began


@value("gold", manual="what the party's coins are worth, in gp", usually=0)
def gold(context: Context, name: str) -> int:
    return party_coins(context.run) // COIN_VALUES["gp"]


@value("party size", manual="how many of the party are alive", usually=3)
def party_size(context: Context, name: str) -> int:
    return len(context.run.members)


@value(
    "number of",
    "number of torches",
    manual="how many the party carries, of an item or a sort; or how many of a creature are alive",
    usually=0,
    refers_to=NameOf.THING,
)
def number_of_things(context: Context, name: str) -> int:
    run, site = context.run, context.site
    if names_items(run.sites[site], name):
        return sum(item.count for item in items_in(run.members, name, site))
    living = [it for it in creatures_named(run, name, site) if not it.dead and (it.room or it.in_party)]
    return len(living) + sum(max(1, it.count.bounds[0]) for it in placements_to_come(run, name, site))


@value("number typed", manual="the digits in the command's words, as in `dial 4 1 6`, or -1 if it has none", usually=-1)
def number_typed(context: Context, name: str) -> int:
    digits = "".join(re.findall("[0-9]", context.act.text)) if context.act else ""
    return int(digits[:MOST_DIGITS]) if digits else -1


@value("hero", manual="the hero's name, for text", usually=None)
def hero(context: Context, name: str) -> str:
    return context.run.hero.name


@value("actor", manual="the name of whoever acted or was hurt, for text", usually=None)
def actor(context: Context, name: str) -> str:
    return _actor(context).name


@value("thing", manual="the command's object, as in `the iron key`, for text", usually=None)
def thing(context: Context, name: str) -> str:
    objects = [it for it in (context.act.thing, context.act.other) if it] if context.act else []
    named = next((it for it in objects if it is not context.it), context.it)
    return named.noun.text if named else "it"


def _model_chance(scope: ModelScope, test: Test) -> Need:
    chances, whole = odds_in(test.name)
    return ALWAYS if chances == whole else unanswerable(scope, test) if chances else NEVER


@if_test(
    "chance",
    "chance 1 in 6",
    "chance 25%",
    manual="the dice say so. They are rolled afresh each round",
    refers_to=NameOf.CHANCE,
    pattern=r"\d.*",
    solver=_model_chance,
)
def by_chance(context: Context, test: Test) -> bool:
    return context.run.luck.chance(context.run, *odds_in(test.name), f"{context.salt} {test.name}")


def _model_doing(scope: ModelScope, test: Test) -> Need:
    if not scope.verb:
        return unanswerable(scope, test)
    return ALWAYS if scope.adventure.verb(test.name) == scope.verb else NEVER


@if_test(
    "doing",
    "doing take",
    manual="that is the verb of the command, for an `any` entry",
    refers_to=NameOf.VERB,
    solver=_model_doing,
)
def is_doing(context: Context, test: Test) -> bool:
    return context.act is not None and context.run.sites[context.site].verb(test.name) == context.act.verb
