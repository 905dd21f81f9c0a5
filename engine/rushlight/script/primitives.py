"""Play's reading of the facts that it shares with the solver: doors, secrets, rooms, timers and endings.

An effect or a test that is written in these alone is written once, and both run the same words.
"""

from typing import Any

from rushlight.content.conditions import COMPARISONS
from rushlight.content.ways import ON_AN_ITEM
from rushlight.script.logic import Branch, Change, Fact, Is, Need, Ops
from rushlight.world.cues import TheEnd
from rushlight.world.facts import items_anywhere
from rushlight.world.places import Doorway, Fixture, Latch, Place
from rushlight.world.run import Run
from rushlight.world.timers import ScriptedTimer


def _secret_exit(run: Run, site: str, room: str, name: str) -> Doorway | None:
    doorway = run.get(Place, site, room).doorways.get(name)
    return doorway if doorway and doorway.way.concealed else None


def _latch(run: Run, site: str, door: str) -> Latch:
    """Of the lids of one kind of item, the nearest. While there is none, a stand-in has the lid as it is written."""
    room, _, kind = door.partition("/")
    lids = (item.latch for item in items_anywhere(run, kind, site) if item.latch) if room == ON_AN_ITEM else iter(())
    return next(lids, None) or run.get(Latch, site, door)


def read(run: Run, site: str, fact: Fact) -> Any:
    match fact:
        case ("in",):
            here, room = run.room.key
            return room if here == site else ""
        case ("visited", room):
            return bool(run.get(Place, site, room).visited)
        case ("open", door):
            return _latch(run, site, door).state == "open"
        case ("unlocked", door):
            return _latch(run, site, door).state not in ("locked", "stuck")
        case ("unbarred", door):
            return _latch(run, site, door).state != "barred"
        case ("revealed", room, name):
            doorway = _secret_exit(run, site, room, name)
            return doorway.found if doorway else run.get(Fixture, site, room, name).revealed
        case ("timer", name):
            return site == run.site and any(timer == ScriptedTimer(name) for _, timer in run.pending)
    raise LookupError(f"play cannot read the fact {fact}")


def _change_door(latch: Latch, kind: str, value: int) -> None:
    """A bar outranks a lock."""
    match kind, bool(value), latch.state:
        case "open", True, _:
            latch.changed, latch.spiked = "open", False
        case ("open", False, "open") | ("unbarred", True, "barred") | ("unlocked", True, "shut" | "locked" | "stuck"):
            latch.changed = "shut"
        case "unlocked", False, state if state != "barred":
            latch.changed = "locked"
        case "unbarred", False, _:
            latch.changed = "barred"


def _write(run: Run, site: str, fact: Fact, value: int) -> None:
    match fact:
        case ("open" | "unlocked" | "unbarred" as kind, door):
            _change_door(_latch(run, site, door), kind, value)
        case ("revealed", room, name):
            if doorway := _secret_exit(run, site, room, name):
                doorway.found = bool(value)
            else:
                run.get(Fixture, site, room, name).revealed = bool(value)
        case ("timer", name) if value:
            run.schedule(run.sites[site].file.timers[name].after, ScriptedTimer(name))
        case ("timer", name):
            run.cancel(ScriptedTimer(name))
        case ("end", name):
            run.cue(TheEnd(next(it for it in run.sites[site].file.endings if it.id == name)))
        case _:
            raise LookupError(f"play cannot change the fact {fact}")


def is_met(run: Run, site: str, need: Need) -> bool:
    if isinstance(need, Is):
        return COMPARISONS[need.compare](read(run, site, need.fact), need.value)
    answers = (is_met(run, site, part) for part in need.parts)
    return all(answers) if need.every else any(answers)


def carry_out(run: Run, site: str, ops: Ops) -> None:
    for op in ops:
        if isinstance(op, Change):
            _write(run, site, op.fact, op.value)
        elif isinstance(op, Branch):
            carry_out(run, site, op.then if is_met(run, site, op.need) else op.otherwise)
        else:
            raise TypeError("a roll is no primitive: an effect that has one needs rules of its own in play")
