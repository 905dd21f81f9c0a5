"""Works through the queue of things that have happened and must be followed up."""

from typing import Any

from rushlight.actions.effects import Runaway
from rushlight.actions.moving import unmask
from rushlight.actions.triggers import happen
from rushlight.dice.stream import Stream, pick
from rushlight.referee import encounters, endings
from rushlight.rules.experience import count_overcome
from rushlight.rules.monsters import group_of
from rushlight.world.creatures import Character
from rushlight.world.run import Run

MOST_CUES = 200
ALWAYS_SPOKEN = ("join", "talk", "grief")


def remark(run: Run, moment: str, speaker: Character | None = None) -> None:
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


def _follow_up(run: Run, happening: str, subject: Any) -> None:
    match happening:
        case "arrive":
            encounters.arrive(run, subject)
        case "company":
            encounters.size_up(run, bool(subject))
        case "light":
            encounters.take_in(run)
        case "noise":
            encounters.roll_for_wanderers(run)
        case "wanderers":
            encounters.wander_in(run)
        case "remark":
            remark(run, *(subject if isinstance(subject, tuple) else (subject,)))
        case "end":
            endings.conclude(run, subject)
        case _:
            if happening == "swayed" and subject.room:
                count_overcome(run, [it for it in group_of(subject) if "beast" in it.spec.tags])
            happen(run, happening, subject)


def drain(run: Run) -> None:
    """Follow up every cue but the passing of time, which is the clock's."""
    for _ in range(MOST_CUES):
        cue = next((cue for cue in run.cues if cue.happening != "time"), None) if run.cues else None
        if cue is None or run.outcome or run.ending:
            break
        run.cues.remove(cue)
        _follow_up(run, *cue)
    else:
        raise Runaway
    if run.outcome or run.ending:
        run.cues.clear()
    elif run.room.creatures and run.clock > run.arrived and unmask(run):
        drain(run)
