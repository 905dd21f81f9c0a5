"""Every effect and test, found in this folder."""

from functools import cache

from rushlight.content.language import EffectDefinition, Language, TestDefinition, ValueDefinition
from rushlight.discovery import definitions_in


@cache
def language() -> Language:
    effects, tests = definitions_in(__package__, EffectDefinition), definitions_in(__package__, TestDefinition)
    return Language(effects, tests, definitions_in(__package__, ValueDefinition))
