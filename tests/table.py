"""Sets a scene in a few lines, with loaded dice."""

from functools import cache

import pytest

from rushlight import Game
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet, Numbers
from rushlight.content.values import ATTRIBUTES
from rushlight.loading import build_adventure, load_ruleset

# Every score is 10, so every bonus is 0. A thief saves on 14; a human moves 25 ft; the sea culture changes no roll.
PLAIN_HERO = {"name": "Ash", "class": "thief", "culture": "sea", "race": "human", "hp": 10, "gear": ["long sword"]}


class LoadedDice:
    """Shows the given faces in order. After them it shows `then`, or fails the test."""

    def __init__(self, faces, then=None):
        self.faces, self.then = list(faces), then

    def roll(self, sides):
        if not self.faces:
            assert self.then is not None, f"a d{sides} was rolled, and no face was loaded for it"
            return min(self.then, sides)
        assert 1 <= self.faces[0] <= sides, f"a d{sides} was rolled, and cannot show {self.faces[0]}"
        return self.faces.pop(0)


def load(game, *faces, then=None):
    """Load the dice of play afresh. `game.run.dice.faces` is what is left of them."""
    vars(game.run)["dice"] = LoadedDice(faces, then)
    return game


def hero_sheet(**changes):
    """The plain hero with changes, where `str=16` sets a score and `class_` the class."""
    scores = {attribute: changes.pop(attribute, 10) for attribute in ATTRIBUTES}
    return HeroSheet.model_validate(PLAIN_HERO | {"scores": scores} | {k.rstrip("_"): v for k, v in changes.items()})


@cache
def house_rules(*off, **numbers):
    """The default rules with changes. They skip the file, which is slow to check each time."""
    usual = load_ruleset()
    changes = {"numbers": Numbers.model_validate(usual.data["numbers"] | numbers), "off": off}
    return Ruleset(usual.file.model_copy(update=changes), usual.data, usual.language, pytest.fail)


def set_table(dice=(), then=None, hero=None, companions=0, rules="gorgana", north=None, adventure=None, seed=1, **hall):
    """A game in a lit hall, with a lit yard to the north. Other keywords are keys of the hall.

    Monsters in the hall are neutral unless they say otherwise, so that nothing is rolled before the first command.
    `north` has keys for the yard, `adventure` top-level keys (its rooms are added), and `hero` those of `hero_sheet`.
    """
    hall["monsters"] = [{"attitude": "neutral"} | monster for monster in hall.get("monsters", [])]
    rooms = {
        "hall": {"name": "Hall", "text": "A bare hall.", "lit": True, "exits": {"north": "yard"}} | hall,
        "yard": {"name": "Yard", "text": "A bare yard.", "lit": True} | (north or {}),
    }
    data = {"title": "Test"} | (adventure or {})
    data["rooms"] = rooms | data.get("rooms", {})
    definition = build_adventure(data, rules if isinstance(rules, Ruleset) else load_ruleset(rules))
    game = Game.new(definition, seed=seed, hero=hero_sheet(**(hero or {})), companions=companions)
    game.do("tips off")
    return game if dice is None else load(game, *dice, then=then)
