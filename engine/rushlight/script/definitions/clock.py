"""Time, timers and endings."""

from rushlight.content.adventure import Adventure
from rushlight.content.language import Fate, NameOf
from rushlight.content.values import Duration, Name, Names
from rushlight.script.defining import each, effect, primitive_effect
from rushlight.script.logic import CLOCK, Change, Ops
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope
from rushlight.world.cues import TimeTaken


def _model_time(scope: ModelScope, rounds: int) -> Ops:
    return (Change(CLOCK, rounds, adds=True),)


@effect("time", Duration, manual="Passes time.", is_local=False, solver=_model_time)
def pass_time(scope: Scope, rounds: int) -> None:
    scope.run.cue(TimeTaken(rounds))


@primitive_effect(
    "start",
    Names,
    manual="Starts timers. `timers: {tide: {after: 1 hour, repeat: true, running: true, do: ...}}` defines one; "
    "`running` starts it with the adventure. One that comes due between two rooms finds the party in the second.",
    refers_to=each(NameOf.TIMER, Fate.SET),
    is_local=True,
)
def start_timers(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    return tuple(Change(("timer", name), 1) for name in names)


@primitive_effect("stop", Names, manual="Stops timers.", refers_to=each(NameOf.TIMER), is_local=True)
def stop_timers(adventure: Adventure, room: str, names: tuple[str, ...]) -> Ops:
    return tuple(Change(("timer", name), 0) for name in names)


@primitive_effect("end", Name, manual="Brings the ending with that id.", refers_to=each(NameOf.ENDING), is_local=True)
def end(adventure: Adventure, room: str, ending: str) -> Ops:
    return (Change(("end", ending)),)
