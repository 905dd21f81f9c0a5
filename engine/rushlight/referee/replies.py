"""What the referee adds once an action has run its course, so that no reply is blank or leaves a request unanswered."""

from rushlight.content.verbs import Trait
from rushlight.rules.checks import number_asked
from rushlight.world.action import Action
from rushlight.world.events import Roll, Round, Tip, Traced
from rushlight.world.fight import Fight
from rushlight.world.perception import scene
from rushlight.world.places import Flag
from rushlight.world.run import Run

MIGHT_BE_TAKEN = ("check", "stealth", "reaction", "flee", "attack")


def _why_it_was_rolled(run: Run, roll: Roll, number: int) -> str:
    if not run.applies(f"take-{number}"):
        return "these rules have none"
    if roll.rule == "attack":
        return "an attack is always rolled"
    if roll.target is None:
        return "a roll-off is always rolled"
    if roll.rule == "stealth":
        return "failing would give you away" if number == 20 else "holding a spell in focus takes all your care"
    return "that came without warning"


def explain_the_roll(run: Run, act: Action) -> None:
    """If the player asked to take 10 or 20 and a die was rolled all the same, say why."""
    if not (number := number_asked(act.manner)):
        return
    rolls = [it for it in run.events if type(it) is Roll]
    if any(roll.dice == f"take {number}" for roll in rolls) and act.verb != "sneak":
        return
    roll = next((it for it in rolls if it.dice == "d20" and it.rule in MIGHT_BE_TAKEN), None)
    if roll and (roll.rule != "attack" or act.has(Trait.STRIKES)):
        run.tell("(No Take-{number}: {why}.)", "aside", number=number, why=_why_it_was_rolled(run, roll, number))


def break_the_silence(run: Run, mark: int) -> None:
    """For a trigger that says nothing. `mark` is how long the ledger's log was before it."""
    for event in run.events:
        if type(event) not in (Tip, Traced, Round) and not (type(event) is Roll and event.secret == "all"):
            return
    if run.fight.on and any(type(record) is Fight for record, _, _ in run.log[mark:]):  # how things stand is shown
        return
    if all(type(record) in (Flag, Run) for record, _, _ in run.log[mark:]):
        run.tell("Nothing seems to happen.", "stock")
    else:
        run.tell("Done.")
        run.events.append(scene(run, again=True))
