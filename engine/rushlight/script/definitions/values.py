"""The game's own numbers and names, which a condition can compare and a text can show; and chance."""

import re

from rushlight.content.adventure import names_items
from rushlight.content.conditions import Test
from rushlight.content.language import NameOf, ValueDefinition
from rushlight.content.quantities import NUMBER_TYPED, odds_in
from rushlight.content.ruleset import HIGHEST_SCORE, LOWEST_SCORE
from rushlight.content.values import ATTRIBUTES, BIGGEST
from rushlight.content.whereabouts import thing_and_place
from rushlight.english.text import COIN_VALUES, the, without_article
from rushlight.rules import coins, dying, slots
from rushlight.script.defining import if_test, value
from rushlight.script.definitions.containers import number_in
from rushlight.script.logic import ALWAYS, NEVER, Need
from rushlight.script.modelling import ModelScope, unanswerable
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.facts import creatures_named, items_in, party_coins, placements_to_come
from rushlight.world.items import Item, some
from rushlight.world.places import Site

MOST_DIGITS = 16


def _subject(context: Context) -> Creature:
    return context.target or context.actor or context.run.hero


def _set_hp(context: Context, number: int) -> None:
    """No resistance stops the loss, and it may fell them."""
    creature = _subject(context)
    if number < creature.hp:
        dying.hurt(creature, creature.hp - number, "misadventure")
    elif creature.standing:
        creature.hp = min(number, creature.max_hp)
    elif number > creature.hp:
        dying.heal(creature, number - creature.hp)


def _set_max_hp(context: Context, number: int) -> None:
    creature = _subject(context)
    creature.max_hp = max(1, min(number, BIGGEST))
    creature.hp = min(creature.hp, creature.max_hp)


@value("hp", manual="hit points", usually=8, is_personal=True, change=_set_hp)
def hp(context: Context, name: str) -> int:
    return _subject(context).hp


@value("max hp", manual="hit points when unhurt", usually=8, is_personal=True, change=_set_max_hp)
def max_hp(context: Context, name: str) -> int:
    return _subject(context).max_hp


@value("level", manual="level, or a monster's HD", usually=1, is_personal=True)
def level(context: Context, name: str) -> int:
    return _subject(context).stats.hit_dice


@value("slots", manual="slots in use", usually=8, is_personal=True)
def slots_used(context: Context, name: str) -> int:
    return slots.load(_subject(context)).slots


def _score(attribute: str) -> ValueDefinition:
    def score(context: Context, name: str) -> int:
        return _subject(context).score(attribute)

    def change(context: Context, number: int) -> None:
        """A monster has only bonuses."""
        creature, number = _subject(context), max(LOWEST_SCORE, min(HIGHEST_SCORE, number))
        creature.scores = tuple(
            number if name == attribute else it for name, it in zip(ATTRIBUTES, creature.scores, strict=False)
        )

    return value(
        attribute, manual="scores; a monster's cannot be changed", usually=11, is_personal=True, change=change
    )(score)


strength, dexterity, wisdom, intelligence, constitution, charisma = map(_score, ATTRIBUTES)


@value("time", manual="rounds since this adventure began. Compare it with a time: `time > 1 hour`", usually=0)
def time(context: Context, name: str) -> int:
    return context.run.clock - context.run.get(Site, context.site).began


@value("day", manual="the day of the run, from 1", usually=1)
def day(context: Context, name: str) -> int:
    return context.run.day


def _set_gold(context: Context, number: int) -> None:
    run = context.run
    purse = party_coins(run)
    copper = (max(0, min(number, BIGGEST)) - purse // COIN_VALUES["gp"]) * COIN_VALUES["gp"]
    if copper < 0:
        coins.pay(run, -copper)
    else:
        coins.receive(run.hero, copper)


@value("gold", manual="what the party's coins are worth, in whole gp", usually=10, change=_set_gold)
def gold(context: Context, name: str) -> int:
    return party_coins(context.run) // COIN_VALUES["gp"]


@value("party size", manual="how many of the party are alive", usually=3)
def party_size(context: Context, name: str) -> int:
    return len(context.run.members)


@value(
    "number of",
    "number of stones on plate",
    manual="how many of an item or a sort are there, or with no `in` or `on`, are carried; how many of a creature live",
    usually=0,
    refers_to=NameOf.THING,
)
def number_of_things(context: Context, name: str) -> int:
    run, site = context.run, context.site
    name, where = thing_and_place(run.sites[site], name)
    if where:
        return number_in(context, name, where)
    if names_items(run.sites[site], name):
        return sum(item.count for item in items_in(run.members, name, site))
    living = [it for it in creatures_named(run, name, site) if not it.dead and (it.room or it.in_party)]
    return len(living) + sum(max(1, it.count.bounds[0]) for it in placements_to_come(run, name, site))


@value(
    NUMBER_TYPED,
    manual="the number in the command, as in `dial 4 1 6` or `give 13 gp`, or -1 if it has none",
    usually=-1,
)
def number_typed(context: Context, name: str) -> int:
    text, count = (context.act.text, context.act.number) if context.act else ("", 0)
    if re.search(r"(?<!\S)-\d", text):
        return -1
    digits = "".join(re.findall("[0-9]", text))
    return int(digits[:MOST_DIGITS]) if digits else count or -1


@value("hero", manual="the hero's name, for text", usually=None)
def hero(context: Context, name: str) -> str:
    return context.run.hero.name


@value("actor", manual="the name of whoever acted or was hurt, for text", usually=None)
def actor(context: Context, name: str) -> str:
    return (context.actor or context.run.hero).name


@value("target", manual="the name of whoever the step falls on, for text", usually=None)
def target(context: Context, name: str) -> str:
    return _subject(context).name


@value("thing", manual="the command's object, as in `the iron key`, for text", usually=None)
def thing(context: Context, name: str) -> str:
    thing, number = context.thing, context.number_of_the_thing
    if isinstance(thing, Item) and number:
        return the(without_article(some(thing.looks, number)))
    return thing.noun.text if thing else "it"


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
    return context.run.luck.written_chance(context.run, *odds_in(test.name), f"{context.salt} {test.name}")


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
