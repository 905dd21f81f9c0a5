"""Definitions that rulesets and adventures share: items, monsters, spells and conditions."""

import re
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from rushlight.content.effects import Attitude, DamageType, If, Label, OnThing, Script, Text
from rushlight.content.quantities import OwnCounters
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
    parse_feet,
)
from rushlight.dice.expression import Dice
from rushlight.english.plurals import plural
from rushlight.english.text import the

PROPERTIES = (
    *("finesse", "thrown", "versatile", "two-handed", "loading"),
    *("metal", "noisy", "hampers swimming", "cannot swim", "no dex", "shield", "worn"),
    *("coin", "pack", "pouch", "ammo", "flint", "oil", "food", "water", "warm", "poisoned"),
    *("crowbar", "pole", "rope", "hook", "mirror", "spike", "caltrops"),
)
MONSTER_TAGS = (
    *("undead", "fearless", "beast", "mindless", "leader", "lurker"),
    *("pursues", "surrenders", "pack", "shuns light", "person", "keeps back"),
)
CONDITION_TAGS = ("immobile", "helpless", "flying", "slowed", "darkvision", "warm", "weapon", "spoils")
CHARGES = "charges"
CURSED = "It is cursed, and will not be parted from its bearer."
Feat = Annotated[str, one_of("persuade", "lie", "intimidate", "bribe", "steal", "stealth", "flee")]


def _omen(text: str) -> str:
    for role in re.findall(r"\{(\w+)", text):
        if role.lower() not in ("who", "target", "it", "its"):
            raise ValueError(f'"{{{role}}}" stands for nothing. Use {{who}}, {{target}} or {{its}}')
    return text


Omen = Annotated[Prose, AfterValidator(_omen)]  # a template that tells what a monster is about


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


class Disguise(Definition):
    """What a monster or an item passes for, until a check sees through it."""

    shorthand = "name"
    name: Prose
    text: Prose = ""
    dc: Target = "normal"


class Lockable(Definition):
    """A door, or what may have a lid."""

    id: Name = ""
    key: Names = ()
    pick: Target = None
    force: Target = None
    barred: bool = False


class Container(Lockable):
    """A feature or an item, which may hold things."""

    closed: bool = False
    capacity: Positive | None = None
    accepts: Names = ()
    surface: bool = False
    transparent: bool = False

    @property
    def has_a_lid(self) -> bool:
        return bool(self.closed or self.key or self.barred) or self.pick is not None or self.force is not None

    @property
    def is_made_to_hold(self) -> bool:
        return bool(self.capacity or self.accepts or self.surface or self.transparent) or self.has_a_lid


def _curse(value: Any) -> Any:
    return {"true": CURSED, "yes": CURSED, "false": "", "no": ""}.get(str(value).lower(), value)


class ItemKind(KindOfThing, Container):
    """Something that can be carried, or at least moved."""

    shorthand = "text"
    name: Label = ""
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
    fixed: bool = False
    vehicle: bool = False
    weightless: bool = False
    charges: DiceRoll | None = None
    counters: OwnCounters = Field(default_factory=dict)
    unidentified: Disguise | None = None
    cursed: Annotated[Prose, BeforeValidator(_curse)] = ""
    on: OnThing = Field(default_factory=dict)

    @property
    def is_container(self) -> bool:
        return self.vehicle or self.weightless or self.is_made_to_hold

    @property
    def kit(self) -> tuple[str, ...]:
        """What it comes apart into. A container keeps what it `contains`."""
        return self.contains if self.contains and not self.is_container else ()

    @property
    def own_counters(self) -> dict[str, Dice]:
        return self.counters | {CHARGES: self.charges} if self.charges else self.counters

    @property
    def stays_put(self) -> bool:
        """A vehicle can be carried only if it says how many slots it takes."""
        return self.fixed or (self.vehicle and "slots" not in self.model_fields_set)

    @property
    def never_stacks(self) -> bool:
        """Each has a state of its own."""
        return bool(self.counters or self.charges or self.cursed) or self.is_container


class Attack(Definition):
    """One of a monster's blows or shots."""

    shorthand = "name"
    name: Prose = "blow"
    bonus: Bonus = 0
    damage: DiceRoll | None = None
    type: DamageType = ""
    range: Feet = CLOSE
    hit: Script = ()
    if_: If = ""
    times: Name = ""


class Tether(NamedTuple):
    """How far a creature can go: so many feet from its place, or only to certain rooms."""

    feet: int | None = None
    rooms: tuple[str, ...] = ()


def _tether(written: tuple[str, ...]) -> Tether:
    if len(written) == 1:
        with suppress(ValueError):
            return Tether(feet=parse_feet(written[0]))
    return Tether(rooms=written)


class MonsterKind(KindOfThing):
    """A monster or a person."""

    name: Label = ""
    proper: bool = False
    hd: Annotated[int, Field(ge=1, le=100)] = 1
    hp: Positive | None = None
    ac: Count = 10
    attacks: Many[Attack] = ()
    shoots: Attack | None = None
    spells: Names = ()
    ploys: Names = ()
    save: Count | None = None
    move: Feet = 25
    flies: Feet = 0
    bonuses: dict[Attribute, Bonus] = Field(default_factory=dict)
    against: dict[Feat, Bonus] = Field(default_factory=dict)
    tags: Names = ()
    resists: Many[DamageType] = ()
    immune: Many[DamageType] = ()
    weak: Many[DamageType] = ()
    hurt_only_by: Many[DamageType] = ()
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
    conversation: Name = ""
    side: Name = ""
    lair: Name = ""
    tether: Names = ()
    counters: OwnCounters = Field(default_factory=dict)
    on: OnThing = Field(default_factory=dict)

    @property
    def own_counters(self) -> dict[str, Dice]:
        return self.counters

    @property
    def called(self) -> str:
        return self.name if self.proper else the(self.name)

    @property
    def can_lose_heart(self) -> bool:
        return "fearless" not in self.tags and "undead" not in self.tags

    def is_immune_to(self, harm: str) -> bool:
        return harm in self.immune or (bool(self.hurt_only_by) and harm not in self.hurt_only_by)

    @property
    def bounds(self) -> Tether:
        return _tether(self.tether) if self.tether else Tether()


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
    learnable: bool = False
    warning: Omen = ""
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
    resists: Many[DamageType] = ()
    weak: Many[DamageType] = ()
    tags: Many[Annotated[str, one_of(*CONDITION_TAGS)]] = ()
    each_round: Script = ()
