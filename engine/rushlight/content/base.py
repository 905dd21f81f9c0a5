"""The shape of a campaign's base: its expeditions, threats, buildings, stock, company and epilogues."""

from typing import Annotated

from pydantic import Field

from rushlight.content.effects import If, Script, Text
from rushlight.content.values import (
    ROUNDS_PER_DAY,
    Count,
    Definition,
    Duration,
    Many,
    Money,
    Name,
    Named,
    Names,
    Positive,
    Prose,
    one_of,
)

XP_WON = "xp won"  # a flag of a base's, to which each award of XP is added
SERVICES = ("hiring", "beds", "bank", "training", "raising", "journeys")
OUTCOMES = ("won", "lost", "left")  # of an expedition


class Expedition(Definition):
    """A site that can be reached from a base."""

    name: Prose = ""
    aliases: Names = ()
    text: Text = ()
    adventure: Prose = ""
    generated: bool = False
    if_: If = ""
    days: Annotated[int, Field(ge=0, le=100)] = 1
    terrain: Annotated[str, one_of("road", "forest", "water", "desert", "cold")] = "road"
    fare: Money = 0
    guided: Name = ""
    patron: Prose = ""
    offer: Text = ()
    pay: Money = 0
    camp: Name = ""
    spoils: Script = ()
    after: dict[Name, Script] = Field(default_factory=dict)


class Threat(Definition):
    """A count of days, which runs down while its condition holds."""

    name: Prose = ""
    days: Positive
    text: Text = ()
    if_: If = ""
    ended: Text = ()
    stages: dict[Count, Script] = Field(default_factory=dict)


class Building(Definition):
    """Something that the party can pay to have made."""

    name: Prose = ""
    aliases: Names = ()
    text: Text = ()
    cost: Money
    if_: If = ""
    repeat: bool = False
    do: Script = ()


class Ware(Definition):
    """One thing that may come into stock."""

    item: Name
    price: Money
    if_: If = ""


class Stock(Definition):
    """What the shop has besides its usual gear."""

    every: Annotated[Duration, Field(ge=ROUNDS_PER_DAY)] = 7 * ROUNDS_PER_DAY
    shown: Annotated[int, Field(ge=1, le=20)] = 3
    wares: Many[Ware] = ()


class Want(Definition):
    """What a recruit has left behind, and hopes for."""

    past: Prose = ""
    text: Prose
    when: Name
    since: Prose = ""
    do: Script = ()


class Epilogue(Definition):
    """How the campaign's story ends."""

    id: Name
    when: Name
    win: Text = ()
    lose: Text = ()


class Base(Definition):
    """What makes an adventure the home of a campaign."""

    hire: Money = 0
    bed: Money = 0
    raising: Money = 0
    burial: Money = 0
    waiting: Annotated[int, Field(ge=0, le=12)] = 3
    months: Many[Prose] = ()
    expeditions: Named[Expedition] = Field(default_factory=dict)
    threats: Named[Threat] = Field(default_factory=dict)
    buildings: Named[Building] = Field(default_factory=dict)
    stock: Stock | None = None
    loyalty: Names = ()
    wants: dict[Name, Want] = Field(default_factory=dict)
    other_wants: tuple[Want, ...] = ()
    each_day: Script = ()
    at_departure: Script = ()
    at_homecoming: Script = ()
    at_burial: Script = ()
    at_succession: Script = ()
    for_settlers: Script = ()
    for_the_spared: Script = ()
    epilogues: Many[Epilogue] = ()

    @property
    def flags(self) -> list[str]:
        """Those that the referee sets."""
        outcomes = (f"{key} {outcome}" for key in self.expeditions for outcome in OUTCOMES)
        endings = (f"{key} {ending}" for key, it in self.expeditions.items() for ending in it.after)
        return [XP_WON, *outcomes, *endings, *self.threats, *self.buildings, *(it.id for it in self.epilogues)]

    @property
    def camps(self) -> set[str]:
        return {it.camp for it in self.expeditions.values()} - {""}
