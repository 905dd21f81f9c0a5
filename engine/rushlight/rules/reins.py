"""Keeping the player in charge when things go badly."""

from rushlight.world.creatures import Creature
from rushlight.world.run import Run


def stand_in(run: Run) -> Creature | None:
    """Whom the player's own commands are for, while the hero cannot act."""
    hero = run.hero
    if hero.able or not run.applies("reins") or (hero.standing and not run.fight.on):
        return None
    return next((it for it in run.standing if it.able), None)


def is_spared(member: Creature) -> bool:
    """The last one standing does not fall in the same reply as the others."""
    run = member.run
    return run.stood > 1 and run.fight.on and run.applies("reins") and run.standing == [member]


def is_touch_and_go(run: Run) -> bool:
    """Whether someone is dying, so that no more than a round may pass before the player has a say."""
    return run.applies("reins") and not run.travelling and any(member.dying for member in run.members)


def takes_a_turn_down(member: Creature) -> bool:
    """In a fight the dying take only one to a command, even if the lead changes hands and the round goes on."""
    run = member.run
    if not (member.dying and run.fight.on and run.applies("reins")):
        return True
    is_the_first = member.id not in run.sinking
    run.sinking.add(member.id)
    return is_the_first
