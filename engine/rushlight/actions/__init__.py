"""What a creature can try: the verbs that have rules, by subject."""

from rushlight.script import effects_of_magic, effects_on_creatures, effects_on_places  # noqa: F401
