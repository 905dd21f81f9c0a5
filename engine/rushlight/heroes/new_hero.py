"""A hero part-way through creation: the dice as rolled, the choices so far, and the sensible next one."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rushlight.content.effects import Step, all_steps
from rushlight.content.rulebook import Ruleset, spell_slots
from rushlight.content.ruleset import HIGHEST_SCORE, LOWEST_SCORE, HeroClass, HeroSheet
from rushlight.content.values import ATTRIBUTES
from rushlight.dice.expression import Dice, Thrown
from rushlight.dice.stream import Stream, shuffled
from rushlight.heroes.starting_gear import StartingGear
from rushlight.rules.coins import in_coins

NIMBLE_SKILLS = frozenset(["pick", "steal", "disarm", "stealth"])
# How much each score matters to anyone, and how much more to the class that relies on it.
USUAL_WEIGHTS = {"str": 2, "dex": 3, "wis": 2, "int": 1, "con": 3, "cha": 1}
RELIED_ON = 5


def relies_on(hero_class: HeroClass) -> str:
    """The attribute that a class has most use for."""
    if hero_class.casts:
        return "wis" if hero_class.casts == "prayer" else "int"
    fights = hero_class.rage or hero_class.most_to_hit
    return "dex" if not fights and hero_class.skills.keys() & NIMBLE_SKILLS else "str"


@dataclass(frozen=True)
class Rolls:
    """Every die of creation, rolled at the outset so that no change of mind can roll one again."""

    scores: dict[str, Thrown]
    gold: Thrown
    hit_dice: dict[str, Thrown]  # by class, all from the same throw


def roll_up(rules: Ruleset, seed: str) -> Rolls:
    dice = Stream(seed, "creation")
    scores = {attribute: rules.numbers.attribute_dice.roll(dice) for attribute in ATTRIBUTES}
    gold = rules.numbers.starting_gold.roll(dice)
    return Rolls(scores, gold, {key: it.hit_die.roll(copy(dice)) for key, it in rules.classes.items()})


def _in_bounds(score: int) -> int:
    return min(max(score, LOWEST_SCORE), HIGHEST_SCORE)


def _amounts(step: Step) -> list[Dice | None]:
    """The dice that say how strong each of a step's effects is, or None where the strength is fixed."""
    damage, grant = step.value_of("damage"), step.value_of("grant")
    dice = {"heal": step.value_of("heal"), "damage": damage and damage.dice, "grant": grant and grant.amount}
    return [dice.get(effect.key) for effect in step.effects if effect.key not in ("say", "do", "check")]


@dataclass(frozen=True)
class NewHero:
    rules: Ruleset
    seed: str
    rolls: Rolls
    wanted_class: str = ""
    culture: str = ""
    raised: str = ""
    lowered: str = ""
    race: str = ""
    hero_class: str = ""
    tags: tuple[str, ...] | None = None
    spells: tuple[str, ...] = ()  # "" leaves the remaining slots empty
    bought: tuple[tuple[str, int], ...] = ()
    shopped: bool = False
    name: str = ""

    @cached_property
    def scores(self) -> dict[str, int]:
        scores = {attribute: _in_bounds(thrown.total) for attribute, thrown in self.rolls.scores.items()}
        by_race = self.rules.races[self.race].raise_ if self.race else ""
        for attribute, change in ((self.raised, 1), (self.lowered, -1), (by_race, 1)):
            if attribute:
                scores[attribute] = _in_bounds(scores[attribute] + change)
        return scores

    def bonus(self, attribute: str) -> int:
        return self.rules.bonuses[self.scores[attribute]]

    @property
    def hp(self) -> int:
        return max(1, self.rolls.hit_dice[self.hero_class].total + self.bonus("con"))

    @property
    def gear(self) -> StartingGear:
        return StartingGear(self.rules, max(0, self.rolls.gold.total) * 100, self.scores["str"], self.bought)

    @property
    def free_spell_slots(self) -> int:
        return 0 if "" in self.spells else spell_slots(self.rules.classes[self.hero_class], 1) - len(self.spells)

    @property
    def first_spells(self) -> list[str]:
        casts = self.rules.classes[self.hero_class].casts
        return [key for key, spell in self.rules.spells.items() if spell.kind == casts and spell.level == 1]

    @property
    def offered_tags(self) -> list[str]:
        return list(dict.fromkeys(self.rules.cultures[self.culture].tags + self.rules.classes[self.hero_class].tags))

    @property
    def offered_names(self) -> tuple[str, ...]:
        return self.rules.races[self.race].names or ("Nameless",)

    def is_useless(self, spell: str) -> bool:
        """Whether these scores leave every effect of a spell at nothing."""
        amounts = [dice for step in all_steps(self.rules.spells[spell].do) for dice in _amounts(step)]
        return all(dice and dice.attribute and dice.bounds[1] + self.bonus(dice.attribute) <= 0 for dice in amounts)

    @property
    def step(self) -> str:
        """The next thing to choose, or "" when the hero is whole."""
        for step in ("culture", "raised", "lowered", "race", "hero_class"):
            if not getattr(self, step):
                return step
        if self.tags is None and self.offered_tags:
            return "tags"
        if self.free_spell_slots > 0 and self.first_spells:
            return "spells"
        return "shopping" if not self.shopped else "" if self.name else "name"

    def choose(self, step: str, *choices: str) -> "NewHero":
        """The hero with one more choice made."""
        if step == "tags":
            return replace(self, tags=choices)
        if step == "spells":
            return replace(self, spells=self.spells + (choices or ("",)))
        change: dict[str, Any] = {step: choices[0]}
        return replace(self, **change)

    def best(self, purpose: str, choices: Iterable[str], merit: Callable[[str], int] = lambda _: 0) -> str:
        """The choice with most merit. The dice settle a tie, the same way each time it is asked."""
        return max(shuffled(Stream(self.seed, "creation", purpose), list(choices)), key=merit)

    @property
    def suited_class(self) -> str:
        classes = self.rules.classes
        return self.wanted_class or self.best("class", classes, lambda key: self.scores[relies_on(classes[key])])

    def best_for_class(self, step: str, choices: Iterable[str]) -> str:
        """The choice that leaves the best bonuses, and then the best scores, for the class that suits."""
        relied_on = relies_on(self.rules.classes[self.suited_class])

        def merit(choice: str) -> int:
            hero = self.choose(step, choice)
            return sum(
                (weight + RELIED_ON * (attribute == relied_on)) * (10 * hero.bonus(attribute) + hero.scores[attribute])
                for attribute, weight in USUAL_WEIGHTS.items()
            )

        return self.best(step, choices, merit)

    def suggestion(self) -> tuple[str, ...]:
        """The sensible answer to the next step, shopping apart."""
        rules, step = self.rules, self.step
        if step == "culture":
            return (self.best(step, rules.cultures),)
        culture = rules.cultures[self.culture]
        match step:
            case "raised" | "lowered":
                return (self.best_for_class(step, culture.raise_ if step == "raised" else culture.lower),)
            case "race":
                return (self.best_for_class(step, [it for it in culture.races if it in rules.races] or rules.races),)
            case "hero_class":
                return (self.suited_class,)
            case "tags":
                lists = {"culture tag": culture.tags, "class tag": rules.classes[self.hero_class].tags}
                return tuple(dict.fromkeys(self.best(purpose, tags) for purpose, tags in lists.items() if tags))
            case "spells":
                return self.next_spell()
        return (self.best(step, self.offered_names),)

    def next_spell(self) -> tuple[str, ...]:
        """The class's next usual spell that is of any use, or else the useful one prepared least."""
        useful = [spell for spell in self.first_spells if not self.is_useless(spell)]
        usual = [spell for spell in self.rules.classes[self.hero_class].prefers if spell in useful]
        for spell in self.spells:
            if spell in usual:
                usual.remove(spell)
        return tuple((usual or sorted(useful, key=self.spells.count))[:1])

    def suggested_gear(self) -> StartingGear:
        """What is bought already, and then the class's gear. A class that lists none borrows another's list."""
        lists = [self.rules.classes[self.hero_class].gear, *(it.gear for it in self.rules.classes.values())]
        return self.gear.filled(next(filter(None, lists), ()), Stream(self.seed, "creation", "gear"))

    def finished(self) -> "NewHero":
        """The hero with every remaining choice made as suggested."""
        hero = self
        while step := hero.step:
            if step == "shopping":
                hero = replace(hero, bought=hero.suggested_gear().lots, shopped=True)
            else:
                hero = hero.choose(step, *hero.suggestion())
        return hero

    def sheet(self) -> HeroSheet:
        gear = self.gear
        return HeroSheet.model_validate(
            {
                "name": self.name,
                "class": self.hero_class,
                "culture": self.culture,
                "race": self.race,
                "scores": self.scores,
                "hp": self.hp,
                "coins": [f"{count} {coin}" for coin, count in in_coins(gear.left)],
                "gear": gear.written(),
                "spells": [spell for spell in self.spells if spell],
                "tags": self.tags,
            }
        )
