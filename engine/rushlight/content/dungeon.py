"""The shape of an adventure file: rooms, exits, features, traps and endings."""

from typing import Annotated

from pydantic import Field

from rushlight.content.effects import DamageType, If, OnThing, Placement, Script, Text, Triggers
from rushlight.content.rulings import Traits
from rushlight.content.things import ConditionKind, ItemKind, MonsterKind, Spell
from rushlight.content.values import (
    NEAR,
    Attribute,
    Count,
    Definition,
    DiceRoll,
    Duration,
    Feet,
    Many,
    Money,
    Name,
    Named,
    Names,
    Prose,
    Target,
    one_of,
)

FORMAT = 1
XP_WON = "xp won"  # a flag of a base's, to which each award of XP is added
SERVICES = ("hiring", "beds", "bank", "training", "raising", "journeys")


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


class Lockable(Definition):
    id: Name = ""
    aliases: Names = ()
    text: Text = ()
    key: Names = ()
    pick: Target = None
    force: Target = None
    barred: bool = False
    trap: Trap | None = None
    on: OnThing = Field(default_factory=dict)


class Feature(Lockable):
    """A fixed part of a room: scenery, a mechanism or a container."""

    shorthand = "text"
    name: Prose = ""
    if_: If = ""
    hidden: bool = False
    read: Text = ()
    lore: Lore | None = None
    hides: Many[Hidden] = ()
    contains: Names | None = None
    closed: bool = False
    water: bool = False
    poisoned: bool = False
    traits: Traits | None = None


class Exit(Lockable, Telltale):
    """A way out of a room."""

    shorthand = "to"
    to: Name
    back: Name = ""
    one_way: bool = False
    door: Prose = ""
    open: bool = False
    opens_from: Name = ""
    secret: Target = None
    hidden: bool = False
    if_: If = ""
    blocked: Prose = ""
    say: Text = ()
    time: Duration | None = None
    climb: Target = None
    swim: Target = None
    leap: Target = None
    fall: DiceRoll | None = None


class Room(Definition):
    """A place in the dungeon."""

    name: Prose = ""
    aliases: Names = ()
    text: Text = ()
    lit: bool = False
    safe: bool = False
    cold: bool = False
    cover: Prose = ""
    distance: Feet = NEAR
    sound: Text = ()
    smell: Text = ()
    history: Prose = ""
    items: Names = ()
    monsters: Many[Placement] = ()
    people: Many[Placement] = ()
    exits: dict[Name, Exit] = Field(default_factory=dict)
    features: Named[Feature] = Field(default_factory=dict)
    hides: Many[Hidden] = ()
    trap: Trap | None = None
    offers: Many[Annotated[str, one_of(*SERVICES)]] = ()
    on: Triggers = Field(default_factory=dict)


class Timer(Definition):
    """Effects that come after a time."""

    after: Annotated[Duration, Field(ge=1)]
    repeat: bool = False
    running: bool = False
    do: Script = ()


class Hint(Definition):
    """Hints for one puzzle, gentlest first, offered while `if` holds."""

    shorthand = "steps"
    if_: If = ""
    steps: Many[Prose] = ()


class Ending(Definition):
    """A way for the adventure to end."""

    id: Name = ""
    when: Name = ""
    win: Text = ()
    lose: Text = ()
    xp: Count = 0


class Expedition(Definition):
    """A site that can be reached from a base."""

    name: Prose = ""
    aliases: Names = ()
    text: Prose = ""
    adventure: Prose = ""
    generated: bool = False
    days: Annotated[int, Field(ge=0, le=100)] = 1
    terrain: Annotated[str, one_of("road", "forest", "water", "desert", "cold")] = "road"
    fare: Money = 0


class Base(Definition):
    """What makes an adventure the home of a campaign."""

    hire: Money = 0
    bed: Money = 0
    raising: Money = 0
    expeditions: Named[Expedition] = Field(default_factory=dict)


class AdventureFile(Definition):
    """A Rushlight adventure."""

    format: Annotated[int, Field(ge=1, le=FORMAT)] = 1  # a file that does not say is format 1 for ever
    title: Prose = ""
    author: Prose = ""
    blurb: Prose = ""
    level: Annotated[int, Field(ge=1, le=20)] = 1
    start: Name = ""
    intro: Prose = ""
    rooms: Named[Room] = Field(default_factory=dict)
    items: Named[ItemKind] = Field(default_factory=dict)
    monsters: Named[MonsterKind] = Field(default_factory=dict)
    people: Named[MonsterKind] = Field(default_factory=dict)
    spells: Named[Spell] = Field(default_factory=dict)
    conditions: Named[ConditionKind] = Field(default_factory=dict)
    scenery: Named[Feature] = Field(default_factory=dict)
    wandering: Many[Placement] = ()
    verbs: dict[Name, Names | None] = Field(default_factory=dict)
    tables: dict[Name, Script] = Field(default_factory=dict)
    timers: dict[Name, Timer] = Field(default_factory=dict)
    on: Triggers = Field(default_factory=dict)
    hints: Many[Hint] = ()
    endings: Many[Ending] = ()
    base: Base | None = None
