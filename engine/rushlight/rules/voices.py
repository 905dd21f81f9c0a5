"""What companions say of their own accord. None says the same thing twice while it has another to say."""

from collections.abc import Sequence
from zlib import crc32

from rushlight.dice.stream import Stream, pick
from rushlight.world.creatures import Creature
from rushlight.world.run import Run

ALWAYS_SPOKEN = ("join", "talk", "grief", "order", "gutter", "saved")


def _mark(line: str) -> str:
    return f"{crc32(line.encode()):x}"


def _unsaid(speaker: Creature, lines: Sequence[str]) -> list[str]:
    return [it for it in lines if _mark(it) not in speaker.said]


def say_one_of(speaker: Creature, lines: Sequence[str]) -> None:
    """A new one if there is any. Otherwise, since they have been asked, the one said longest ago."""
    run = speaker.run
    if unsaid := _unsaid(speaker, lines):
        line = pick(Stream(run.seed, "flavour", speaker.id, str(len(speaker.said))), unsaid)
    else:
        line = min(lines, key=lambda it: speaker.said.index(_mark(it)))
    speaker.said = (*(it for it in speaker.said if it != _mark(line)), _mark(line))
    run.say(f"{speaker.name}: {line}")


def fresh_lines(speaker: Creature, moment: str) -> list[str]:
    if speaker.voice < 0 or not speaker.standing or speaker.is_hero:
        return []
    return _unsaid(speaker, speaker.run.rules.file.recruits[speaker.voice].voice.get(moment, ()))


def remark(run: Run, moment: str, speaker: Creature | None = None) -> None:
    """Let a companion have their say, now and then. It draws on the dice kept for flavour."""
    dice = Stream(run.seed, "flavour", moment, str(run.clock), str(run.turn))
    if moment not in ALWAYS_SPOKEN and (dice.roll(3) > 1 or any(it.dying for it in run.members)):
        return
    if speakers := [it for it in ([speaker] if speaker else run.standing) if fresh_lines(it, moment)]:
        speaker = pick(dice, speakers)
        say_one_of(speaker, fresh_lines(speaker, moment))
    elif speaker and moment in ("talk", "join"):
        run.tell("{Who} nod[s].", who=speaker)
