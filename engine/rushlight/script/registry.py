"""Every effect and test, found in this folder."""

from functools import cache

from rushlight.content.language import EffectDefinition, Language, TestDefinition
from rushlight.discovery import definitions_in


@cache
def language() -> Language:
    return Language(definitions_in(__package__, EffectDefinition), definitions_in(__package__, TestDefinition))
