"""The shape of a ruleset file and of a hero file."""

from typing import Annotated

from pydantic import Field

from rushlight.content.player_tables import Table
from rushlight.content.ploys import Ploy
from rushlight.content.rulings import TRAITS, NounGroup, Qualifier, Ruling
from rushlight.content.things import ConditionKind, ItemKind, MonsterKind, Spell
from rushlight.content.upgrades import RULESET_FORMAT
from rushlight.content.values import (
    DIFFICULTIES,
    DIFFICULTY_NAMES,
    Attribute,
    Bonus,
    Chance,
    Count,
    Definition,
    DiceRoll,
    Duration,
    Feet,
    Holds,
    Many,
    Money,
    Name,
    Named,
    Names,
    Positive,
    Prose,
    one_of,
)

SWITCHES = (
    *("take-10", "take-20", "slots", "light", "wandering", "hardship"),
    *("ammo", "criticals", "morale", "dying", "focus"),
    *("stunt", "knowledge", "landmarks"),
    *("ranks", "intent", "knacks", "reins", "bands", "wariness", "alarm", "bait", "dark"),
)
MOMENTS = (
    *("join", "fight", "order", "victory", "flight", "hurt", "saved", "gutter"),
    *("dark", "treasure", "grief", "talk", "advice", "shrug"),
)
KNACKS = ("riposte", "fury", "shelter", "flank", "disrupt")
LOWEST_SCORE, HIGHEST_SCORE = 3, 20
Span = Annotated[Duration, Field(ge=1)]
Score = Annotated[int, Field(ge=LOWEST_SCORE, le=HIGHEST_SCORE)]


class Numbers(Definition):
    """The numbers of the rules, each named for its rule."""

    attribute_dice: DiceRoll
    starting_gold: DiceRoll
    extra_hp: Count
    last_level: Annotated[int, Field(ge=1, le=100)]
    xp_per_level: Positive
    xp_treasure: Annotated[Money, Field(ge=1)]
    least_slots: Count
    pack_slots: Count
    pack_free_every: Positive
    coins_per_slot: Positive
    coins_lost_chance: Chance
    coins_lost: DiceRoll
    sale_percent: Annotated[int, Field(ge=0, le=100)]
    superior_price: Money
    mithral_times: Positive
    shield_covers: Count
    unarmed_damage: DiceRoll
    oil_damage: DiceRoll
    counted_ammo: bool
    thrown_by_dex: bool
    repair_time: Span
    exit_time: Span
    lock_time: Span
    search_time: Span
    fall_damage: DiceRoll
    wandering_every: Span
    wandering_barricaded: Span
    wandering_chance: Chance
    wandering_dark_chance: Chance
    bribe_per_hd: Annotated[Money, Field(ge=1)]
    bribe_bonus: Count
    rest_time: Span
    hardship_damage: DiceRoll
    initiative_target: Positive
    cover_ac: Count
    rage_time: Span
    morale_target: Positive
    morale_led_target: Positive
    morale_recovery: Span
    dying_timer: DiceRoll
    dying_target: Positive
    stabilize_target: Positive
    stable_time: Span
    dazed_rest: Span
    raise_within: Span
    focus_target: Count
    most_companions: Annotated[int, Field(ge=0, le=8)]
    monster_hit_die: Positive
    mighty_by: Positive = 3
    abreast: Positive = 2
    front_holds: Positive = 2
    most_ploys: Count = 2
    wariness_chance: Chance = "5 in 6"
    patience: Span = 30
    earshot: Span = 50
    din_every: Span = 4
    alarm_chance: Chance = "1 in 2"
    help_time: Span = 2
    rally_chance: Chance = "1 in 2"
    rally_time: Span = 100
    prowl_chance: Chance = "5 in 6"
    bait_time: Span = 100


class Culture(Definition):
    name: Prose = ""
    people: Prose = ""
    text: Prose = ""
    raise_: Annotated[Many[Attribute], Field(alias="raise", min_length=1)]
    lower: Annotated[Many[Attribute], Field(min_length=1)]
    races: Names = ()
    tags: Names = ()
    gifts: Many[Annotated[str, one_of("darkvision", "sailing", "warm")]] = ()
    chances: dict[Annotated[str, one_of("history", "poison", "water", "forest")], Chance] = Field(default_factory=dict)
    skills: dict[Name, Bonus] = Field(default_factory=dict)
    saves: dict[Attribute, Bonus] = Field(default_factory=dict)
    days_without_water: Count = 0


class Race(Definition):
    name: Prose = ""
    move: Annotated[Feet, Field(ge=5)]
    raise_: Annotated[Attribute, Field(alias="raise")]
    names: Annotated[Many[Prose], Holds.NAMES] = ()


class HeroClass(Definition):
    name: Prose = ""
    aliases: Names = ()
    text: Prose = ""
    hit_die: DiceRoll
    save: Annotated[int, Field(ge=1, le=30)]
    save_until: Positive = 1
    tags: Names = ()
    most_to_hit: Count = 0
    rage: bool = False
    knack: Annotated[str, one_of(*KNACKS)] = ""
    skills: dict[Name, Bonus] = Field(default_factory=dict)
    casts: Annotated[str, one_of("spell", "prayer")] = ""
    first_slots: Count = 0
    most_slots: Count = 0
    prefers: Names = ()
    gear: Names = ()


class HeroSheet(Definition):
    """A hero as written on paper. The scores are final: culture and race are already in them."""

    name: Annotated[Prose, Field(min_length=1, max_length=60)]
    class_: Annotated[Name, Field(alias="class")]
    culture: Name
    race: Name
    level: Positive = 1
    xp: Count = 0
    scores: dict[Attribute, Score]
    hp: Positive
    coins: Names = ()
    bank: Names = ()
    gear: Names = ()
    spells: Names = ()
    tags: Names = ()
    text: Prose = ""
    voice: dict[Annotated[str, one_of(*MOMENTS)], Many[Prose]] = Field(default_factory=dict)
    topics: dict[Prose, Many[Prose]] = Field(default_factory=dict)  # what a recruit says when asked, by its words


class RulesetFile(Definition):
    """A Rushlight ruleset."""

    format: Annotated[int, Field(ge=1, le=RULESET_FORMAT)] = 1
    name: Prose = ""
    extends: Prose = ""
    off: Many[Annotated[str, one_of(*SWITCHES)]] = ()
    targets: dict[Annotated[str, one_of(*DIFFICULTIES, also=DIFFICULTY_NAMES)], Positive]
    bonuses: dict[Score, Bonus]
    reactions: dict[Annotated[str, one_of("suspicious", "neutral", "curious", "friendly")], Bonus]
    numbers: Numbers
    cultures: Annotated[Named[Culture], Field(min_length=1)]
    races: Annotated[Named[Race], Field(min_length=1)]
    classes: Annotated[Named[HeroClass], Field(min_length=1)]
    conditions: Named[ConditionKind]
    items: Named[ItemKind]
    spells: Named[Spell]
    monsters: Named[MonsterKind]
    ploys: Named[Ploy] = Field(default_factory=dict)
    lexicon: dict[Name, NounGroup] = Field(default_factory=dict)
    qualifiers: dict[Name, Qualifier] = Field(default_factory=dict)
    impressions: dict[Annotated[str, one_of(*TRAITS)], Prose] = Field(default_factory=dict)
    makeshift: dict[Annotated[str, one_of(*TRAITS)], ItemKind] = Field(default_factory=dict)
    rulings: dict[Name, Ruling] = Field(default_factory=dict)
    tables: dict[Name, Table] = Field(default_factory=dict)
    heroes: dict[Name, HeroSheet] = Field(default_factory=dict)
    recruits: Many[HeroSheet] = ()
