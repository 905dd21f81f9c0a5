"""What a creature can try: the verbs that have rules."""

# Importing a module registers its actions and effects.
from rushlight.actions import (  # noqa: F401
    carrying,
    casting,
    doors,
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
from rushlight.script import effects_on_creatures, effects_on_places  # noqa: F401
