"""The effects that run other steps: lists and checks."""

from rushlight.content.effects import Script, all_steps, effect_keys
from rushlight.content.language import NameOf
from rushlight.content.values import Attribute, Definition, Name, Target
from rushlight.rules.checks import check, take_20_tries, taken_number
from rushlight.rules.stances import stance
from rushlight.script.defining import each, effect
from rushlight.script.logic import Chance, Ops
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope, run_script
from rushlight.world.cues import TimeTaken
from rushlight.world.events import Refusal

COSTLESS = frozenset(["say", "time", "do"])  # a failure with no other effects can be risked again and again


def _model_do(scope: ModelScope, script: Script) -> Ops:
    return scope.model.steps(scope, script)


@effect(
    "do",
    Script,
    manual="Runs a list of steps, each with its own optional `if`. "
    "`success`, `failure`, `hit`, `drink` and `eat` are such lists too.",
    is_local=False,
    solver=_model_do,
)
def do(scope: Scope, script: Script) -> None:
    run_script(scope, script)


def _model_run(scope: ModelScope, name: str) -> Ops:
    return scope.model.guarded(("script", name), lambda: scope.model.steps(scope, scope.adventure.file.scripts[name]))


@effect(
    "run",
    Name,
    manual="Runs a list of steps that is written once, under `scripts: {name: [...]}`, and wanted in several places.",
    refers_to=each(NameOf.SCRIPT),
    is_local=False,
    solver=_model_run,
)
def run_by_name(scope: Scope, name: str) -> None:
    scope.count_a_call()
    run_script(scope, scope.run.sites[scope.site].file.scripts[name])


class Check(Definition):
    """A check by whoever acted, with effects for each outcome."""

    attribute: Attribute
    dc: Target = "normal"
    skill: Name = ""
    success: Script = ()
    failure: Script = ()


def _number_taken(scope: Scope, test: Check, target: int, bonus: int) -> int:
    """10 or 20 if the player asked to take it and may, with the time that 20 needs; 0 to roll."""
    if not scope.manner or not scope.actor.is_ours:
        return 0
    is_costly = scope.once or not COSTLESS.issuperset(effect_keys(test.failure))
    taken = taken_number(scope.actor, scope.manner, "has a cost" if is_costly else "")
    if taken == 10 and is_costly and taken + bonus < target:
        raise Refusal("Care alone won't do it. Chance it, or have someone abler try.")
    if taken == 20:
        each_failure = 1 + sum(step.value_of("time") or 0 for step in all_steps(test.failure))
        scope.run.cue(TimeTaken((take_20_tries(target, bonus) - 1) * each_failure))
    return taken


def _model_check(scope: ModelScope, test: Check) -> Ops:
    failure = scope.model.steps(scope, test.failure)
    if not scope.model.can_meet(test.dc or "normal"):
        return failure
    return (Chance((scope.model.steps(scope, test.success), failure)),)


@effect(
    "check",
    Check,
    manual="`{attribute, dc, skill, success, failure}`: a check by whoever acted, with effects for each outcome. "
    "The player may [take 10](rules.md#take-10), or [take 20](rules.md#take-20) if `failure` only says something or "
    "passes time and the entry is not `once`.",
    is_local=False,
    solver=_model_check,
)
def make_check(scope: Scope, test: Check) -> None:
    stand, target = stance(scope.actor, test.attribute, test.skill), scope.run.rules.target(test.dc)
    taken = _number_taken(scope, test, target, stand.modifier)
    roll = check("check", test.skill or f"{test.attribute.title()} check", stand, target, taken)
    run_script(scope, test.success if roll.won else test.failure)
