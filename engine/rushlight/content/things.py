"""Definitions that rulesets and adventures share: items, monsters, spells and conditions."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from rushlight.content.effects import Attitude, DamageType, OnThing, Script, Text
from rushlight.content.rulings import Traits
from rushlight.content.values import (
    CLOSE,
    NEAR,
    ONE,
    Attribute,
    Bonus,
    Count,
    Definition,
    DiceRoll,
    Duration,
    Feet,
    Many,
    Money,
    Name,
    Names,
    Positive,
    Prose,
    Target,
    one_of,
)
from rushlight.english.plurals import plural

PROPERTIES = (
    *("finesse", "thrown", "versatile", "two-handed", "loading"),
    *("metal", "noisy", "hampers swimming", "cannot swim", "no dex", "shield", "worn"),
    *("coin", "pack", "pouch", "ammo", "flint", "oil", "food", "water", "warm", "poisoned"),
    *("crowbar", "pole", "rope", "hook", "mirror", "spike", "caltrops"),
)
MONSTER_TAGS = (
    *("undead", "fearless", "beast", "mindless", "leader", "lurker"),
    *("pursues", "surrenders", "pack", "shuns light", "person"),
)
Feat = Annotated[str, one_of("persuade", "lie", "intimidate", "bribe", "steal", "stealth", "flee")]


class KindOfThing(Definition):
    """A kind of thing that has a name, and may be `like` another."""

    name: Prose = ""
    like: Name = ""
    text: Text = ()
    aliases: Names = ()
    plural: Prose = ""

    @cached_property
    def many(self) -> str:
        return self.plural or plural(self.name)


class ItemKind(KindOfThing):
    """Something that can be carried."""

    shorthand = "text"
    article: Prose | None = None
    slots: Count = 1
    stack: Positive = 1
    price: Money | None = None
    value: Money = 0
    properties: Many[Annotated[str, one_of(*PROPERTIES)]] = ()
    traits: Traits | None = None
    contains: Names = ()
    damage: DiceRoll | None = None
    type: DamageType = ""
    range: Many[Feet] = (CLOSE,)
    bonus: Bonus = 0
    ammo: Name = ""
    repairs: Name = ""
    ac: Count = 0
    ac_bonus: Bonus = 0
    max_dex: Bonus | None = None
    burns: Duration = 0
    radius: Feet = NEAR
    refills: bool = False
    grants: Name = ""
    read: Text = ()
    spell: Name = ""
    drink: Script = ()
    eat: Script = ()
    hit: Script = ()
    on: OnThing = Field(default_factory=dict)


class Attack(Definition):
    """One of a monster's blows or shots."""

    shorthand = "name"
    name: Prose = "blow"
    bonus: Bonus = 0
    damage: DiceRoll | None = None
    type: DamageType = ""
    range: Feet = CLOSE
    hit: Script = ()


class Disguise(Definition):
    """What a monster passes for, until a Wis check sees through it."""

    shorthand = "name"
    name: Prose
    text: Prose = ""
    dc: Target = "normal"


class MonsterKind(KindOfThing):
    """A monster or a person."""

    proper: bool = False
    hd: Annotated[int, Field(ge=1, le=100)] = 1
    hp: Positive | None = None
    ac: Count = 10
    attacks: Many[Attack] = ()
    shoots: Attack | None = None
    spells: Names = ()
    save: Count | None = None
    move: Feet = 25
    flies: Feet = 0
    bonuses: dict[Attribute, Bonus] = Field(default_factory=dict)
    against: dict[Feat, Bonus] = Field(default_factory=dict)
    tags: Names = ()
    resists: Many[DamageType] = ()
    immune: Many[DamageType] = ()
    weak: Many[DamageType] = ()
    regenerates: Count = 0
    disguise: Disguise | None = None
    lore: Prose = ""
    sound: Prose = ""
    attitude: Attitude = ""
    carries: Names = ()
    greeting: Text = ()
    topics: dict[Prose, Script] = Field(default_factory=dict)  # keys are listed as the author wrote them
    sells: dict[Name, Money] = Field(default_factory=dict)
    shop: bool = False
    buys: bool = False
    bribe: Money | None = None
    on: OnThing = Field(default_factory=dict)


class Spell(KindOfThing):
    """A spell, a prayer or a monster's power."""

    kind: Annotated[str, one_of("spell", "prayer", "power")] = "spell"
    level: Annotated[int, Field(ge=1, le=20)] = 1
    target: Annotated[str, one_of("foe", "ally", "self", "dead", "place")] = "foe"
    range: Feet = 50
    count: DiceRoll = ONE
    spread: Feet = 0
    only: Name = ""
    focus: bool = False
    do: Script = ()


class ConditionKind(Definition):
    """What a condition such as `dazed` does. Each number is multiplied by the amount granted."""

    name: Prose = ""
    text: Prose = ""
    attacks: Bonus = 0
    checks: Bonus = 0
    physical: Bonus = 0
    saves: Bonus = 0
    ac: Bonus = 0
    skills: dict[Name, Bonus] = Field(default_factory=dict)
    damage: DiceRoll | None = None
    tags: Many[Annotated[str, one_of("immobile", "helpless", "flying", "slowed", "darkvision", "warm", "weapon")]] = ()
    each_round: Script = ()
