"""The verb table: the words for each action, the shapes of sentence it takes, and its nature."""

import re
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from rushlight.bundled import bundled
from rushlight.content.pyyaml import load_own

OBJECT = re.compile("THING|OTHER|WAY|ROOM|SOMEONE|SPELL|WARES")


class Trait(StrEnum):
    """What `traits` may say of a verb in grammar/verbs.yaml."""

    # How it is typed
    RISKY = auto()  # a typo is never corrected into it
    CAREFUL = auto()  # it takes "carefully", "take 20" and "together"
    GREEDY = auto()  # its TEXT is taken as it was typed, as far as a full stop or "then"
    UNENDING = auto()  # its TEXT is taken as it was typed, to the end of the line
    BEGINS_SENTENCES = auto()  # its words also begin plain sentences, as `what`, `roll` and `ok` do
    SPENDS = auto()  # it may use something up, so a doubtful sentence is asked about first, as for a risky verb
    LISTING = auto()  # its TEXT runs on through commas
    VERBATIM = auto()  # a word of manner is part of its TEXT
    IDIOM = auto()  # its words may be meant to the letter, as `take the lead` is where a lead lies
    UNTYPED = auto()  # it cannot be typed: the game does it for itself
    DEV = auto()  # it is an author's, and can be typed only under --dev, by its `words` and not by its name
    BORROWED = auto()  # an adventure has taken it for its own things, though it has no object in the game
    RULED = auto()  # it is mainly for rulings, and an adventure that lists it under `verbs` may follow it with anything
    GESTURE = auto()  # its stock reply is all that could be expected of it
    REPEATS = auto()  # it stands for the last command
    MENDS = auto()  # it stands for the last command that was not understood, with its TEXT for the word at fault

    # What its objects mean
    BY_THE_LAST_DOOR = auto()  # with no THING, it means the door last spoken of, as in `open the door and go in`
    FINDS_ITS_THING = auto()  # with no THING, it looks for one that the adventure has given it a meaning on
    SEEKS_A_PLACE = auto()  # with no THING, a ruling may choose an exit or some scenery for it
    NEVER_GUESSED = auto()  # its THING is asked for, even if the adventure gives it a meaning on only one
    INFERS_SILENTLY = auto()  # its answer shows which THING was inferred, so that is not announced
    TRAVELS = auto()  # its THING is the way taken, and does not become "it"
    REVEALS = auto()  # it may bring other things into view, so the rest of a sentence is read only after it
    STUDIES = auto()  # of an exit and a feature that describes it, it means the feature
    SURVEYS = auto()  # a plural is one sight, and a direction is a way to look
    FETCHES = auto()  # its OTHER is where its THINGS are
    EMPTIES = auto()  # it is done to all that its THING holds
    GIVES = auto()  # its THINGS go to its OTHER
    FEEDS = auto()  # with only someone to get it, its THING is food
    PLACES = auto()  # its OTHER is somewhere, and not someone
    PAYS = auto()  # its number is of its OTHER
    SELLS = auto()  # a plural covers the whole party's, and not only the actor's

    # Who can do it, and when
    GLANCE = auto()  # it takes no time, even when a trigger answers it
    AT_ONCE = auto()  # a companion does it without waiting for their turn in a fight
    REFLEX = auto()  # a companion does it at once in a fight, and gives up their next turn for it
    WHILE_DOWN = auto()  # a hero who is dying, unconscious or helpless can do it
    AFTER_THE_END = auto()  # it can be done when the run is over
    HERO_ONLY = auto()  # no companion can be told to do it
    ON_OTHERS_THINGS = auto()  # it can be done to what a stranger carries
    NEVER_REFUSED = auto()  # its rules take any object, so a proof can count on it going through
    STRIKES = auto()  # the attack roll that follows it is its own
    SWAYS = auto()  # it is a way to win a creature over, which can be tried once on a group

    # What triggers make of it
    HANDS_OFF = auto()  # a feature that answers it does not spring its trap
    REDIRECTS = auto()  # it only chooses another action, so that is what an entry for `any` action is asked about
    OVERHEARD = auto()  # anything in the room may answer it
    VOICED = auto()  # it is overheard when it has words and no object
    WORDED = auto()  # a trigger's `with` may be any words, and need name nothing
    SEEKS_SECRETS = auto()  # whether a trigger answers it is itself a secret, which `odds` keeps
    FOR_THE_LIVING = auto()  # the dead do not answer it

    # Commands about the game
    ASIDE = auto()  # it is about the game, and is not done in the world
    USES_FILES = auto()  # it reads or writes the player's own folders
    UNRECORDED = auto()  # it is no part of the story, and leaves a pending question or `again` as it was
    BETWEEN_TURNS = auto()  # what a line has done before it is a turn of its own


class Verb(NamedTuple):
    """The header of grammar/verbs.yaml explains each field."""

    name: str
    words: tuple[str, ...]
    shapes: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    wants: str = ""
    needs: str = ""
    reply: str = ""
    alone: str = ""
    traits: frozenset[Trait] = frozenset()
    fallback: tuple[str, ...] = ()
    fallback_on_objects: tuple[str, ...] = ()
    fallback_with_other: tuple[str, ...] = ()
    word_traits: tuple[tuple[str, Trait], ...] = ()
    implied_by: tuple[str, ...] = ()
    unless: str = ""
    marks: tuple[str, ...] = ()
    recalls: str = ""
    covers: str = ""
    prefers: str = ""
    undoes: tuple[str, ...] = ()
    asks: str = ""
    prompts: tuple[str, ...] = ()
    completes: str = ""
    before_thing: str = ""
    before_other: str = "with"
    before_text: str = ""

    def has_slot(self, slot: str) -> bool:
        return slot in " ".join(self.shapes)

    @property
    def takes_a_thing(self) -> bool:
        return not self.shapes or self.has_slot("THING")

    @property
    def takes_words(self) -> bool:
        return any(map(self.has_slot, ("TEXT", "SPELL", "WARES")))

    @property
    def takes_lists(self) -> bool:
        return self.has_slot("THINGS")


def _read_verb(name: str, entry: dict[str, Any]) -> Verb:
    traits = frozenset(map(Trait, entry.pop("traits", ())))
    synonyms = entry.pop("words").split(", ") if "words" in entry else []
    word_traits = tuple((word, Trait(trait)) for word, trait in entry.pop("word_traits", {}).items())
    fields: dict[str, Any] = {key: tuple(value) if type(value) is list else value for key, value in entry.items()}
    words = synonyms if Trait.DEV in traits else [name, *synonyms]
    return Verb(name, tuple(words), traits=traits, word_traits=word_traits, **fields)


@cache
def every_verb() -> dict[str, Verb]:
    table = load_own(bundled("grammar") / "verbs.yaml")
    return {name: _read_verb(name, entry) for name, entry in table.items()}


@cache
def verb_table() -> dict[str, Verb]:
    """Those that any player can type."""
    return {name: verb for name, verb in every_verb().items() if verb.traits.isdisjoint((Trait.UNTYPED, Trait.DEV))}


@cache
def implied_verbs() -> dict[str, Verb]:
    """The verb of each form of sentence that has none."""
    return {form: verb for verb in verb_table().values() for form in verb.implied_by}


def verb_called(name: str) -> Verb:
    """An adventure's own verb, or a happening, has no traits and no fallbacks."""
    return every_verb().get(name) or Verb(name, (name,))


@cache
def verbs_with(trait: Trait) -> tuple[str, ...]:
    return tuple(verb.name for verb in verb_table().values() if trait in verb.traits)


@cache
def recalled_verbs() -> frozenset[str]:
    return frozenset(verb.recalls for verb in verb_table().values())


@cache
def objectless_verbs() -> frozenset[str]:
    """Those that take nothing, or only words. An adventure that lists one under `verbs` can have it done to things."""
    table = verb_table().values()
    return frozenset(it.name for it in table if it.shapes and not OBJECT.search(" ".join(it.shapes + it.also)))


@cache
def verb_names() -> dict[str, str]:
    """Each action by every word for it. A word that two actions share names the first."""
    typed = verb_table().values()
    by_synonym = {word: verb.name for verb in reversed(typed) for word in verb.words}
    return by_synonym | {verb.name: verb.name for verb in typed}
