"""Tells an author where the real game parted from a route, and what it said there."""

from rushlight.content.adventure import Adventure
from rushlight.content.located import Location
from rushlight.english.text import duration, money, the
from rushlight.workshop.proof.confirm.playthrough import Setback
from rushlight.workshop.proof.confirm.rehearsal import Mishap
from rushlight.workshop.proof.route import Goal

LONGEST_QUOTE = 160  # characters, from the end of a reply
QUOTED_STYLES = ("text", "good", "bad", "refusal")
FIXES = {
    Mishap.REFUSED: "See that what the step needs is still to be had by then.",
    Mishap.ASTRAY: "Play it to see what moves the party, or stops it.",
    Mishap.ENDLESS_FIGHT: "Give the party a way to beat its foes, or to avoid them.",
    Mishap.UNMET: "Ask for less, or add another way.",
    Mishap.OTHER_ENDING: "Give the party a way to put that ending off.",
    Mishap.DEATH: "Give a way round it, or a save.",
    Mishap.NO_ENDING: "Play it to see what the ending still lacks.",
    Mishap.TOO_LONG: "Try --effort 10.",
}


def _quote(setback: Setback) -> str:
    said = " ".join(line.text for line in setback.reply.lines if line.style in QUOTED_STYLES)
    if len(said) > LONGEST_QUOTE:
        said = "... " + said[-LONGEST_QUOTE:].partition(" ")[2]
    return f" The game said: {said}" if said else ""


def _lack(adventure: Adventure, goal: Goal, most_slots: int) -> str:
    if goal.kind == "flag":
        return f'does not bring the flag "{goal.name}" to {goal.value}'
    if goal.kind == "revealed":
        return f'does not reveal "{goal.name.partition("/")[2]}"'
    if goal.kind != "carrying":
        return f"does not leave {the(adventure.doors[goal.name].name)} {'' if goal.value else 'no longer '}{goal.kind}"
    if goal.name == "coins":
        return f"does not leave the party with {money(goal.value)}"
    item = adventure.items[goal.name]
    wanted = the(item.name) if goal.value == 1 else f"{goal.value} {item.many}"
    slots = item.slots * -(-goal.value // item.stack)
    return f"does not leave the party carrying {wanted}" + (
        f" ({slots} slots, and it has {most_slots} in all)" if slots > 1 else ""
    )


def _what_happened(adventure: Adventure, setback: Setback) -> str:
    match setback.mishap:
        case Mishap.REFUSED:
            return "is refused"
        case Mishap.ASTRAY:
            return f'leaves the party in "{setback.room}"'
        case Mishap.ENDLESS_FIGHT:
            return "is in a fight that the party cannot finish"
        case Mishap.TOO_LONG:
            return "is as far as it could be played within the bound"
        case Mishap.DEATH:
            return "kills the party"
        case Mishap.UNMET if setback.goal:
            return _lack(adventure, setback.goal, setback.slots)
        case Mishap.OTHER_ENDING if setback.ending is not None:
            ending = adventure.file.endings[setback.ending]
            name = f'"{ending.id or ending.when}"'
            return f"brings the {'winning' if ending.win else 'losing'} ending {name}"
    return "is the last, and brings no ending"


def _state_of_the_party(setback: Setback) -> str:
    """What a long time has used up."""
    losses = [f"has {loss}" for loss in setback.losses]
    return f" By then, after {duration(setback.clock)}, the party {' and '.join(losses)}." if losses else ""


def tell_setback(adventure: Adventure, setback: Setback) -> str:
    step = setback.step
    which = f'step {setback.number}, "{step.command}" in "{step.room}",' if step else "the opening"
    return (
        f"the route that was found does not win when played, even with the best of luck: {which} "
        f"{_what_happened(adventure, setback)}.{_state_of_the_party(setback)} {FIXES[setback.mishap]}{_quote(setback)}"
    )


def place_of(setback: Setback) -> Location:
    return ("rooms", setback.step.room) if setback.step else ("endings",)
