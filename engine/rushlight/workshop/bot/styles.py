"""How the bot fights: with which of its tactics."""

from enum import StrEnum


class Tactic(StrEnum):
    ANSWERS = "answers"  # braces, steps back, takes cover or spoils, as a foe's intent asks
    DOORWAY = "doorway"
    FOCUS = "focus"  # all on a leader, a caster or the nearly dead
    RANKS = "ranks"  # the badly hurt go to the rear
    STUNTS = "stunts"
    TALK = "talk"  # and food, for beasts
    FLIGHT = "flight"
    SUPPLIES = "supplies"  # spells, rage, scrolls, potions, first aid and a fresh light


STYLES = {"careful": frozenset(Tactic), "reckless": frozenset[Tactic]()}
