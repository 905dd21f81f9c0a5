"""What a character can try, and the effects that spells, potions, traps and triggers share."""

# Importing a module registers its actions and effects.
from rushlight.actions import (  # noqa: F401
    carrying,
    casting,
    doors,
    effects_on_creatures,
    effects_on_places,
    fighting,
    gear,
    journeying,
    lighting,
    looking,
    moving,
    party,
    preparing,
    resting,
    searching,
    services,
    talking,
    trading,
    traps,
    using,
    walking,
)
