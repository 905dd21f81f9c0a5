"""The shape of a ruleset's rulings, and of the lexicon that gives things their traits."""

import re
from typing import Annotated

from pydantic import AfterValidator

from rushlight.content.effects import DamageType, Script, effect_keys
from rushlight.content.problems import did_you_mean
from rushlight.content.values import (
    CLOSE,
    Attribute,
    Definition,
    DiceRoll,
    Duration,
    Feet,
    Many,
    Name,
    Names,
    Positive,
    Prose,
    Target,
    one_of,
)
from rushlight.content.verbs import Trait, verb_called, verb_names

# What a thing is like. An author may state these, and otherwise the lexicon does.
TRAITS = (
    *("loose", "small", "heavy", "fixed", "heap", "long", "tall", "round", "broad", "sharp", "hard", "soft", "lever"),
    *("flammable", "fragile", "metal", "stone", "burning", "hot", "glowing", "taper", "cold"),
    *("liquid", "deep", "drinkable", "oily", "slippery", "sticky", "gritty", "staining", "foul"),
    *("vessel", "hollow", "binding", "covering", "wearable", "hanging", "high", "drop", "climbable", "passage"),
    "poised",
    *("noisy", "moving", "edible", "shiny", "earth", "alive", "intangible"),
)
# What it is, and how it is just now. rules/pieces.py works these out.
STATES = (
    *(
        "anything",
        "scenery",
        "feature",
        "ground",
        "item",
        "carried",
        "weapon",
        "flint",
        "spike",
        "hook",
        "way",
        "door",
        "shut",
        "stuck",
        "trap",
    ),
    *("creature", "self", "ally", "stranger", "enemy", "body", "beast", "speaker", "undead", "mindless", "armed"),
    *("unaware", "asleep", "held", "hurt", "mighty", "beaten"),
    *("broken", "toppled", "burnt", "oiled"),
)
# What can become of a target, a tool, a place or the actor. Each has a function in actions/rulings/.
ALTERING = ("taken", "spent", "dropped", "thrown", "burning", "out", "broken", "toppled", "wedged")
FATES = (
    *ALTERING,
    *("oiled", "covered", "filled", "barricaded", "corded", "jammed", "sprung", "scouted", "stirred", "diverted"),
    *(
        "distracted",
        "lured",
        "captive",
        "routed",
        "provoked",
        "fed",
        "stripped",
        "trapped",
        "in cover",
        "hidden",
        "spared",
    ),
)
EFFECTS = frozenset(["say", "damage", "heal", "grant", "cure", "light", "noise", "do"])  # none can touch a puzzle
AGAIN = "again"
IMPROVISE = "improvise"  # the verb of a whole plan, whose words are its TEXT
ANY_PLAN, ANY_PURPOSE = "any", "any purpose"
ROLES = ("actor", "target", "tool", "place")

Traits = Many[Annotated[str, one_of(*TRAITS)]]
Fate = Annotated[str, one_of(*FATES)]


def _need(text: str) -> str:
    for word in (choice.removeprefix("not ") for choice in text.split(" or ")):
        if word not in TRAITS and word not in STATES:
            raise ValueError(f'there is no trait "{word}".{did_you_mean(word, TRAITS + STATES)}')
    return text


def _verb(word: str) -> str:
    if word not in verb_names():
        raise ValueError(f'there is no verb "{word}".{did_you_mean(word, verb_names())}')
    if Trait.ASIDE in verb_called(verb_names()[word]).traits and word != AGAIN:
        raise ValueError(f'"{word}" is about the game, and takes no ruling')
    return verb_names()[word]


def _template(text: str) -> str:
    for role in re.findall(r"\{(\w+)", text):
        if role.lower() not in (*ROLES, "it", "its"):
            raise ValueError(f'"{{{role}}}" stands for nothing. Use {{actor}}, {{target}}, {{tool}} or {{place}}')
    return text


def _harmless(script: Script) -> Script:
    if barred := effect_keys(script) - EFFECTS:
        raise ValueError(
            f'a ruling cannot "{min(barred)}", which might break a puzzle. Use {", ".join(sorted(EFFECTS))}'
        )
    return script


Needs = Many[Annotated[Name, AfterValidator(_need)]]  # all must hold, as in [heavy or long, not burning]
VerbName = Annotated[Name, AfterValidator(_verb)]
Template = Annotated[Prose, AfterValidator(_template)]


class NounGroup(Definition):
    """Nouns for things of one sort. They are one text, which is split only when a ruling is first needed."""

    traits: Traits = ()
    nouns: Prose = ""


class Qualifier(Definition):
    """Words that change the traits of a noun that they stand beside."""

    words: Prose = ""
    adds: Traits = ()
    removes: Traits = ()


class Outcome(Definition):
    """What a ruling's success or failure comes to."""

    shorthand = "tell"
    tell: Template = ""
    actor: Fate = ""
    target: Fate = ""
    tool: Fate = ""
    place: Fate = ""
    lasts: Duration = 0  # of a fire
    gives: Name = ""  # a noun of the lexicon, as an item worth nothing
    do: Annotated[Script, AfterValidator(_harmless)] = ()
    then: VerbName = ""  # a verb to go on with; "again" is the same one, once something has been picked up


class Strike(Definition):
    """An attack with whatever is to hand."""

    damage: DiceRoll
    type: DamageType = "blunt"


class Ruling(Definition):
    """An approach: what it needs, its roll, and what comes of it."""

    verbs: Many[VerbName] = ()  # whose THING is the target
    using: Many[VerbName] = ()  # whose THING is the tool
    about: Names = ()  # words, one of which the command's TEXT must have
    plans: Names = ()  # it also answers a whole plan that has one of these words
    when: Annotated[str, one_of("fighting", "calm")] = ""
    target: Needs = ()
    tool: Needs = ()
    place: Needs = ()
    needs: Prose = ""  # what to call the tool, if there is none
    refuse: Template = ""
    hostile: Annotated[str, one_of("openly", "quietly")] = ""
    range: Feet = CLOSE
    catches: Positive = 1  # how many who stand together
    time: Duration = 1
    roll: Many[Attribute] = ()
    skill: Name = ""
    against: Many[Attribute] = ()
    dc: Target = "normal"
    attack: Strike | None = None
    success: Outcome = Outcome.model_construct()
    failure: Outcome = Outcome.model_construct()
