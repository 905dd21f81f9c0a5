"""What can happen in a run, as the rules report it. The narrator turns these into words."""

from typing import Any, NamedTuple

Modifiers = tuple[tuple[str, int], ...]


class Noun(NamedTuple):
    """How a sentence refers to something."""

    text: str
    plural: bool = False  # takes "take" and not "takes", as "you" does
    its: str = "its"
    many: str = ""  # the plural, for one of several alike


YOU = Noun("you", plural=True, its="your")


class Told(NamedTuple):
    """Something that happened, as a template such as `{Actor} open[s] {door}.` with its nouns."""

    template: str
    nouns: dict[str, Noun]
    tone: str = ""  # good, bad, aside, refusal, miss, warning or call; or stock, where nothing had an answer


class Prose(NamedTuple):
    """An author's own words."""

    text: str


class Roll(NamedTuple):
    """One roll, with all its working."""

    rule: str
    actor: str
    label: str
    dice: str
    faces: tuple[int, ...]
    natural: int
    total: int
    modifiers: Modifiers = ()
    edges: tuple[tuple[str, int | bool], ...] = ()  # the reasons for advantage (1 or True) and disadvantage (-1)
    target: int | None = None
    won: bool | None = None
    secret: str = ""  # what the player may not see: its "target", or "all" of it
    by_hero: bool = False


class Scene(NamedTuple):
    """A room as the hero perceives it at one moment."""

    name: str
    text: str
    items: tuple[str, ...]
    creatures: tuple[str, ...]
    notes: tuple[str, ...]
    exits: tuple[str, ...]
    again: bool = False


class Listing(NamedTuple):
    """A table, such as a shop's wares."""

    title: str
    rows: tuple[tuple[str, ...], ...]


class Heading(NamedTuple):
    text: str


class First(NamedTuple):
    """Something done first, as in `(first opening the door)`. One that directly follows it came sooner still."""

    doing: str
    noun: Noun


class Heard(NamedTuple):
    """What can be heard from beyond an exit."""

    way: str
    sounds: str


class Tip(NamedTuple):
    """A rule has just mattered, perhaps for the first time."""

    subject: str


class Gain(NamedTuple):
    """XP, or a clue for the journal. These are summed up after the prose that earned them."""

    xp: int = 0
    reason: str = ""
    clue: bool = False


class Round(NamedTuple):
    """What follows is one round of a fight, or else the fighting has stopped."""

    begins: bool = True


class Traced(NamedTuple):
    """For an author, under `trace`: what a trigger did, or why it did not."""

    text: str


Event = Traced | Told | Prose | Roll | Scene | Listing | Heading | First | Heard | Tip | Gain | Round


def noun_for(value: Any) -> Noun:
    if type(value) is Noun:
        return value
    noun: Noun = Noun(str(value)) if isinstance(value, str | int) else value.noun
    return noun


def told(template: str, tone: str, nouns: dict[str, Any]) -> Told:
    """Fix how each thing is called now, before a stack is split or the hero changes."""
    for role, value in nouns.items():
        nouns[role] = noun_for(value)
    return Told(template, nouns, tone)


class Refusal(Exception):
    """The action cannot be done. Whatever it had begun is taken back."""

    def __init__(self, template: str, **nouns: Any) -> None:
        self.told = told(template, "refusal", nouns)


class Unruled(Refusal):
    """The verb's rules do not cover this, so it is refused unless a ruling does."""


class AlreadySo(Refusal):
    """There is nothing to do, so the rest of the line goes on."""
