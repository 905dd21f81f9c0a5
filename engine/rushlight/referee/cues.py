"""Works through the queue of things that have happened and must be followed up."""

from typing import assert_never

from rushlight.content.happenings import MOMENTS
from rushlight.dice.stream import Stream, pick
from rushlight.referee import encounters, endings
from rushlight.rules import light, stealth
from rushlight.rules.experience import count_overcome
from rushlight.rules.monsters import group_of
from rushlight.rules.reaction import unmask
from rushlight.script.moments import announce, befall
from rushlight.script.running import Runaway
from rushlight.script.triggers import happen
from rushlight.world.creatures import Creature
from rushlight.world.cues import (
    Announcement,
    Arrival,
    Company,
    Cue,
    FreshLook,
    Happening,
    Noise,
    Remark,
    TheEnd,
    TimeTaken,
    Wanderers,
)
from rushlight.world.run import Run, Unforeseeable

MOST_CUES = 200
ALWAYS_SPOKEN = ("join", "talk", "grief")


def remark(run: Run, moment: str, speaker: Creature | None = None) -> None:
    """Let a companion have their say, now and then. It draws on the dice kept for flavour."""
    dice = Stream(run.seed, "flavour", moment, str(run.clock), str(run.turn))
    speakers = [speaker] if speaker else run.standing[1:]
    if not speakers or (moment not in ALWAYS_SPOKEN and dice.roll(3) > 1):
        return
    speaker = pick(dice, speakers)
    lines = run.rules.file.recruits[speaker.voice].voice.get(moment, ()) if speaker.voice >= 0 else ()
    if lines and speaker.standing and not speaker.is_hero:
        run.tell("{name}: {line}", name=speaker.name, line=pick(dice, lines))
    elif moment in ("talk", "join"):
        run.tell("{Who} nod[s].", who=speaker)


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
        case Wanderers():
            encounters.wander_in(run)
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
