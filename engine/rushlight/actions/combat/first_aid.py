"""Stopping someone from dying."""

from rushlight.actions.handler import Cost, action
from rushlight.rules import dying
from rushlight.rules.checks import taken_number
from rushlight.rules.positions import close_to
from rushlight.world.action import Action
from rushlight.world.creatures import is_ours
from rushlight.world.events import Refusal, Unruled
from rushlight.world.run import Run


@action("stabilize", cost=Cost.TURN)
def stabilize(run: Run, act: Action) -> None:
    patient = act.thing
    if not is_ours(patient) or not patient.dying:
        state = "past first aid" if getattr(patient, "dead", False) else "not dying"
        raise (Refusal if is_ours(patient) else Unruled)(
            "{Who} [is] {state}. First aid only stops the dying; rest and healing restore HP.", who=patient, state=state
        )
    taken = taken_number(act.actor, act.manner, "costs a life")
    if close_to(act.actor, patient) and not dying.first_aid(act.actor, patient, taken) and not act.is_implicit:
        dying.tell_failed_aid([act.actor], patient)
