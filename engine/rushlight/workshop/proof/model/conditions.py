"""Rewrites an adventure's conditions as needs. What each test means is for its definition to say."""

from rushlight.content.conditions import Condition, Test
from rushlight.script.logic import ALWAYS, Need, both, either, tests, unless
from rushlight.script.modelling import ModelScope


def _need_of(scope: ModelScope, condition: Condition) -> Need:
    if isinstance(condition, Test):
        need: Need = condition.definition.solver(scope, condition)
        return need
    parts = [_need_of(scope, part) for part in condition.parts]
    if condition.joint == "not":
        return unless(parts[0])
    return both(*parts) if condition.joint == "and" else either(*parts)


def _leave_open_the_flags_of_a_base(scope: ModelScope, need: Need) -> None:
    """They count what happens on expeditions, which are no part of its puzzle."""
    for test in tests(need):
        if test.fact[0] == "flag" and test.fact[1] in scope.adventure.campaign_flags:
            scope.model.unknown(test.fact)


def need_of(scope: ModelScope, text: str) -> Need:
    """After an effect that the model cannot follow, the rest of a script may find any condition either way."""
    if not text:
        return ALWAYS
    need = _need_of(scope._replace(condition=text), scope.adventure.condition(text))
    if scope.adventure.campaign_flags:
        _leave_open_the_flags_of_a_base(scope, need)
    if not scope.is_unsure:
        return need
    holds_anyway, fails_anyway = (scope.model.unknown(("maybe", it, "")) for it in (text, f"not ({text})"))
    return either(both(need, unless(fails_anyway)), holds_anyway)
