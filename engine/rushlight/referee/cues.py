"""Works through the queue of things that have happened and must be followed up."""

from typing import assert_never

from rushlight.content.happenings import MOMENTS
from rushlight.referee import encounters, endings
from rushlight.rules import alarm, light, reaction, stealth
from rushlight.rules.experience import count_overcome
from rushlight.rules.monsters import group_of
from rushlight.rules.reaction import unmask
from rushlight.rules.voices import remark
from rushlight.script.moments import announce, befall
from rushlight.script.running import Runaway
from rushlight.script.triggers import happen
from rushlight.world.cues import (
    Announcement,
    Arrival,
    Company,
    Cue,
    FreshLook,
    Happening,
    LeaderLost,
    Noise,
    Remark,
    TheEnd,
    TimeTaken,
    Wanderers,
)
from rushlight.world.run import Run, Unforeseeable

MOST_CUES = 200


def _follow_up(run: Run, cue: Cue) -> None:
    match cue:
        case Arrival(manner):
            encounters.arrive(run, manner)
        case Company(manner):
            encounters.size_up(run, manner)
        case FreshLook():
            encounters.take_in(run)
        case Noise():
            encounters.roll_for_wanderers(run)
            alarm.spread(run)
        case Wanderers():
            encounters.wander_in(run)
        case LeaderLost(side):
            reaction.lose_a_leader(run, side)
        case Remark(moment, speaker):
            remark(run, moment, speaker)
        case TheEnd(ending):
            endings.conclude(run, ending)
        case Announcement(moment):
            announce(run, moment)
        case Happening(name) if name in MOMENTS.values():
            befall(run, cue)
        case Happening(name, creature):
            if name == "swayed" and creature.room:
                count_overcome(run, [it for it in group_of(creature) if "beast" in it.spec.tags])
            happen(run, name, creature)
        case TimeTaken():
            raise AssertionError("the clock follows up the passing of time")
        case _:
            assert_never(cue)


def _take_next(run: Run) -> Cue | None:
    for index, cue in enumerate(run.cues):
        if type(cue) is not TimeTaken:
            return run.cues.pop(index)
    return None


def _work_through(run: Run) -> None:
    """A crowd makes many cues and is no loop, so each creature that was there before has one of each kind for free."""
    left, spawned_before = MOST_CUES + len(run.cues), len(run.progress.spawned)
    heard: set[Happening] = set()
    while not (run.outcome or run.ending) and (cue := _take_next(run)) is not None:
        if type(cue) is Happening and cue not in heard and cue.creature.id not in run.progress.spawned[spawned_before:]:
            heard.add(cue)
        elif left == 0:
            raise Runaway
        else:
            left -= 1
        _follow_up(run, cue)


def _foresee(run: Run) -> None:
    """Of all that might follow a supposed action, the party can foresee only a sneak on arriving."""
    arrivals = [cue for cue in run.cues if type(cue) is Arrival]
    run.cues.clear()
    for arrival in arrivals:
        stealth.foresee_guards(run, arrival.manner)
        if not run.room.visited:
            raise Unforeseeable


def drain(run: Run) -> None:
    """Follow up every cue but the passing of time, which is the clock's."""
    if run.supposing:
        _foresee(run)
        return
    light.notice_change(run)
    if run.cues:
        _work_through(run)
    if run.outcome or run.ending:
        run.cues.clear()
    elif run.room.creatures and run.clock > run.arrived and unmask(run):
        drain(run)
