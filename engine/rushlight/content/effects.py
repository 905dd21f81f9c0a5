"""The closed set of effects that triggers, traps, spells and potions are written with."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from rushlight.content.values import (
    ONE,
    Attribute,
    Bonus,
    Count,
    Definition,
    DiceRoll,
    Duration,
    Feet,
    Holds,
    Many,
    Name,
    Names,
    Positive,
    Prose,
    Target,
    one_of,
)

ATTITUDES = ("hostile", "suspicious", "neutral", "curious", "friendly")
Attitude = Annotated[str, one_of(*ATTITUDES)]
Alertness = Annotated[
    str, one_of("alert", "asleep", "distracted", also={"yes": "alert", "true": "alert", "awake": "alert"})
]
DamageType = Annotated[str, one_of("edge", "point", "blunt", "fire", "cold", "acid", "poison", "holy", "magic")]
If = Annotated[Name, Field(alias="if")]


class Passage(Definition):
    """A piece of text, shown while its condition holds."""

    shorthand = "text"
    if_: If = ""
    text: Prose = ""
    else_: Annotated[Prose, Field(alias="else")] = ""


Text = Many[Passage]


class Placement(Definition):
    """Creatures of one kind, in a room."""

    shorthand = "kind"
    kind: Name
    count: DiceRoll = ONE
    id: Name = ""
    name: Prose = ""
    hp: Positive | None = None
    alert: Alertness = "alert"
    attitude: Attitude = ""
    leader: bool = False
    lurks: bool = False
    carries: Names = ()
    patrol: Names = ()
    room: Name = ""
    distance: Feet | None = None


class Resistible(Definition):
    save: Attribute = ""
    against: Attribute = ""  # the caster's score to beat, in place of the victim's own save target
    dc: Target = None


class Damage(Resistible):
    """Harm, which a save avoids or halves."""

    shorthand = "dice"
    dice: DiceRoll
    half: bool = False
    type: DamageType = ""
    by: Prose = ""  # for an epitaph


class Grant(Resistible):
    """A condition that lasts for a time."""

    shorthand = "condition"
    condition: Name
    for_: Annotated[Duration, Field(alias="for")] = 10
    amount: DiceRoll = ONE


class Check(Definition):
    """A check by whoever acted, with effects for each outcome."""

    attribute: Attribute
    dc: Target = "normal"
    skill: Name = ""
    success: "Script" = ()
    failure: "Script" = ()


def _one_each(value: Any) -> Any:
    """`add: bells` and `add: [bells, alarms]` add 1 to each."""
    names = [value] if isinstance(value, str) else value
    return dict.fromkeys(names, 1) if isinstance(names, list) and all(type(it) is str for it in names) else value


Counters = Annotated[
    dict[Name, Bonus], BeforeValidator(_one_each, json_schema_input_type=str | list[str] | dict[str, int]), Holds.NAMES
]


class Step(Definition):
    """Effects, run in the order written when `if` holds."""

    shorthand = "say"
    if_: If = ""
    with_: Annotated[Names, Field(alias="with")] = ()
    continue_: Annotated[bool, Field(alias="continue")] = False
    once: bool = False
    weight: Positive = 1
    who: Name = ""
    written: SkipJsonSchema[tuple[str, ...]] = ()

    say: Text = ()
    clue: Prose = ""
    set: Names = ()
    clear: Names = ()
    add: Counters = Field(default_factory=dict)
    open: Names = ()
    close: Names = ()
    lock: Names = ()
    unlock: Names = ()
    reveal: Names = ()
    give: Names = ()
    place: Names = ()
    remove: Names = ()
    move: Name = ""
    spawn: Many[Placement] = ()
    dismiss: Names = ()
    kill: Names = ()
    wake: Names = ()
    alert: dict[Name, Alertness] = Field(default_factory=dict)
    attitude: dict[Name, Attitude] = Field(default_factory=dict)
    send: dict[Name, Name] = Field(default_factory=dict)
    damage: Damage | None = None
    heal: DiceRoll | None = None
    grant: Grant | None = None
    cure: Names = ()
    raise_: Annotated[DiceRoll | None, Field(alias="raise")] = None
    light: Duration = 0
    douse: bool = False
    teleport: Feet = 0
    illusion: Duration = 0
    noise: bool = False
    time: Duration = 0
    xp: Count = 0
    check: Check | None = None
    roll: Name = ""
    start: Names = ()
    stop: Names = ()
    end: Name = ""
    do: "Script" = ()

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        return data | {"written": [key for key in data if key in EFFECTS]}

    @cached_property
    def effects(self) -> tuple[tuple[str, Any], ...]:
        """Each effect's name and value, in the order written."""
        values = ((name, getattr(self, "raise_" if name == "raise" else name)) for name in self.written)
        return tuple((name, value) for name, value in values if value)


Script = Many[Step]
Triggers = dict[Name, Script]
Step.model_rebuild()  # once, here, and not again inside both the ruleset's validator and the adventure's


class ThingTriggers(dict[str, Script]):
    """Those of something with a name, on which `look` means to examine it and `move` to push it."""


OnThing = Annotated[Triggers, AfterValidator(lambda triggers: ThingTriggers(triggers))]

# What each effect writes. Reference checks and the proof of an adventure both go by this table.
EFFECTS = {
    **dict.fromkeys(("say", "clue", "noise", "time", "xp", "light", "douse", "teleport", "illusion"), ""),
    **dict.fromkeys(("damage", "heal", "raise"), "health"),
    **dict.fromkeys(("grant", "cure"), "condition"),
    **dict.fromkeys(("set", "clear", "add"), "flag"),
    **dict.fromkeys(("open", "close", "lock", "unlock"), "door"),
    **dict.fromkeys(("give", "place", "remove"), "item"),
    **dict.fromkeys(("spawn", "dismiss", "kill", "wake", "alert", "attitude", "send"), "creature"),
    **dict.fromkeys(("start", "stop"), "timer"),
    **dict.fromkeys(("check", "do"), "script"),
    "reveal": "secret",
    "move": "room",
    "roll": "table",
    "end": "ending",
}


def all_steps(script: Script) -> Iterator[Step]:
    """A script's steps, with those nested in them."""
    for step in script:
        yield step
        yield from all_steps(step.do + (step.check.success + step.check.failure if step.check else ()))
