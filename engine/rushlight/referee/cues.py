"""Works through the queue of things that have happened and must be followed up."""

from typing import Any

from rushlight.actions.moving import unmask
from rushlight.dice.stream import Stream, pick
from rushlight.referee import encounters, endings
from rushlight.rules import light
from rushlight.rules.experience import count_overcome
from rushlight.rules.monsters import group_of
from rushlight.script.running import Runaway
from rushlight.script.triggers import happen
from rushlight.world.creatures import Character, Monster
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
            encounters.size_up(run, subject or ())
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


def _work_through(run: Run) -> None:
    """A crowd makes many cues and is no loop, so each creature that was there before has one of each kind for free."""
    left, spawned_before, heard = MOST_CUES + len(run.cues), len(run.progress.spawned), set()
    while not (run.outcome or run.ending) and (cue := next((it for it in run.cues if it.happening != "time"), None)):
        is_old = isinstance(cue.subject, Monster) and cue.subject.id not in run.progress.spawned[spawned_before:]
        if is_old and cue not in heard:
            heard.add(cue)
        elif (left := left - 1) < 0:
            raise Runaway
        run.cues.remove(cue)
        _follow_up(run, *cue)


def drain(run: Run) -> None:
    """Follow up every cue but the passing of time, which is the clock's."""
    light.notice_change(run)
    if run.cues:
        _work_through(run)
    if run.outcome or run.ending:
        run.cues.clear()
    elif run.room.creatures and run.clock > run.arrived and unmask(run):
        drain(run)
