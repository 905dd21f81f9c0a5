"""The shape of an adventure file: rooms, exits, features, traps and endings."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, ValidationError

from rushlight.content.base import Base
from rushlight.content.effects import DamageType, If, Label, OnThing, Placement, Script, Text, Triggers
from rushlight.content.language import reader_of
from rushlight.content.ploys import Ploy
from rushlight.content.ruleset import HeroSheet
from rushlight.content.rulings import Traits
from rushlight.content.things import ConditionKind, Container, ItemKind, Lockable, MonsterKind, Spell
from rushlight.content.values import (
    NEAR,
    Attribute,
    Count,
    Definition,
    DiceRoll,
    Duration,
    Feet,
    Many,
    Name,
    Named,
    Names,
    Prose,
    Target,
    one_of,
    reader,
    scalar,
)

FORMAT = 2


class Telltale(Definition):
    """A secret that whoever names the spot finds with no roll."""

    sign: Names = ()  # the features that show where it is
    acts: Names = ()  # the verbs that plainly find it, done to a sign or to what holds it


class Trap(Telltale):
    """A trap on a room's floor, a door or a feature."""

    name: Prose = "trap"
    text: Prose = ""
    found: Prose = ""
    find: Target = "normal"
    disarm: Target = "normal"
    save: Attribute = "dex"
    dc: Target = None
    damage: DiceRoll | None = None
    type: DamageType = ""
    half: bool = False
    resets: Duration | None = None
    do: Script = ()


class Hidden(Telltale):
    """What a successful search turns up."""

    shorthand = "items"
    dc: Target = "normal"
    text: Prose = ""
    items: Names = ()
    do: Script = ()


class Lore(Definition):
    """What an Int check recalls."""

    shorthand = "text"
    dc: Target = "normal"
    text: Prose = ""
    do: Script = ()


class Fitting(Lockable):
    """A feature or an exit."""

    aliases: Names = ()
    text: Text = ()
    trap: Trap | None = None
    on: OnThing = Field(default_factory=dict)


class Feature(Fitting, Container):
    """A fixed part of a room: scenery, a mechanism or a container."""

    shorthand = "text"
    name: Label = ""
    if_: If = ""
    hidden: bool = False
    read: Text = ()
    lore: Lore | None = None
    hides: Many[Hidden] = ()
    contains: Names | None = None
    water: bool = False
    poisoned: bool = False
    traits: Traits | None = None


class Detour(Definition):
    """Where an exit leads while a condition holds."""

    if_: If
    to: Name


class Exit(Fitting, Telltale):
    """A way out of a room."""

    shorthand = "to"
    to: Name = ""
    elsewhere: Many[Detour] = ()
    back: Name = ""
    one_way: bool = False
    door: Prose = ""
    open: bool = False
    opens_from: Name = ""
    secret: Target = None
    hidden: bool = False
    if_: If = ""
    while_: Annotated[Name, Field(alias="while")] = ""
    blocked: Text = ()
    by: Names = ()
    say: Text = ()
    time: Duration | None = None
    climb: Target = None
    swim: Target = None
    leap: Target = None
    fall: DiceRoll | None = None


def _yes_no_or_condition(value: Any) -> bool | str:
    with suppress(ValidationError):
        return bool(reader_of(bool).validate_python(value))
    return scalar(value)


class Room(Definition):
    """A place in the dungeon."""

    name: Label = ""
    aliases: Names = ()
    text: Text = ()
    lit: Annotated[bool | str, reader(_yes_no_or_condition)] = False
    safe: bool = False
    cold: bool = False
    cover: Prose = ""
    distance: Feet = NEAR
    space: Annotated[str, one_of("narrow", "room", "open")] = ""
    sound: Text = ()
    smell: Text = ()
    history: Prose = ""
    items: Names = ()
    monsters: Many[Placement] = ()
    people: Many[Placement] = ()
    wandering: Many[Placement] = ()
    exits: dict[Name, Exit] = Field(default_factory=dict)
    features: Named[Feature] = Field(default_factory=dict)
    hides: Many[Hidden] = ()
    trap: Trap | None = None
    offers: Names = ()
    on: Triggers = Field(default_factory=dict)


class Timer(Definition):
    """Effects that come after a time."""

    after: Annotated[Duration, Field(ge=1)]
    repeat: bool = False
    running: bool = False
    do: Script = ()


class Node(Definition):
    """A point in a conversation: what is said there, and what the player may answer."""

    shorthand = "say"
    say: Text = ()
    do: Script = ()
    choices: dict[Prose, Script] = Field(default_factory=dict)
    waits: bool = False  # at a base, until it is answered


class Cast(Definition):
    """Who sets out, and with what."""

    hero: HeroSheet | None = None
    companions: Names | None = None
    gear: Names = ()
    without: Names = ()


class Hint(Definition):
    """Hints for one puzzle, gentlest first, offered while `if` holds."""

    shorthand = "steps"
    if_: If = ""
    steps: Many[Prose] = ()


class Rumour(Definition):
    """Something true of the adventure, which may be heard at a campaign's base."""

    shorthand = "text"

    text: Prose
    know: Names = ()


class Ending(Definition):
    """A way for the adventure to end."""

    id: Name = ""
    when: Name = ""
    win: Text = ()
    lose: Text = ()
    xp: Count = 0
    deed: Prose = ""  # for a campaign's journal and gossip, to follow "they"
    settles: Names = ()  # those who then come to live at its base


class AdventureFile(Definition):
    """A Rushlight adventure."""

    format: Annotated[int, Field(ge=1, le=FORMAT)] = 1  # a file that does not say is format 1 for ever
    title: Prose = ""
    author: Prose = ""
    blurb: Prose = ""
    level: Annotated[int, Field(ge=1, le=20)] = 1
    start: Name = ""
    intro: Text = ()
    extends: Prose = ""  # loading.py lays the file over that one before it is validated
    party: Cast | None = None
    shared: Names = ()
    rooms: Named[Room] = Field(default_factory=dict)
    items: Named[ItemKind] = Field(default_factory=dict)
    monsters: Named[MonsterKind] = Field(default_factory=dict)
    people: Named[MonsterKind] = Field(default_factory=dict)
    spells: Named[Spell] = Field(default_factory=dict)
    ploys: Named[Ploy] = Field(default_factory=dict)
    conditions: Named[ConditionKind] = Field(default_factory=dict)
    scenery: Named[Feature] = Field(default_factory=dict)
    wandering: Many[Placement] = ()
    verbs: dict[Name, Names | None] = Field(default_factory=dict)
    tables: dict[Name, Script] = Field(default_factory=dict)
    scripts: dict[Name, Script] = Field(default_factory=dict)
    conversations: dict[Name, Node] = Field(default_factory=dict)
    timers: dict[Name, Timer] = Field(default_factory=dict)
    on: Triggers = Field(default_factory=dict)
    hints: Many[Hint] = ()
    endings: Many[Ending] = ()
    rumours: Many[Rumour] = ()
    base: Base | None = None
