"""Breaking off from foes, who may get a blow in as the party goes."""

from rushlight.actions.combat.blows import strike
from rushlight.content.values import CLOSE
from rushlight.rules import hands
from rushlight.rules.attack import blows_of
from rushlight.rules.checks import roll_off
from rushlight.rules.positions import distance
from rushlight.rules.stances import stance
from rushlight.rules.weapons import has_arms
from rushlight.world.creatures import Creature


def parting_blows(runner: Creature, foes: list[Creature], clear: str, caught: str, onward: bool = False) -> bool:
    """A Dex roll-off, which is told in one of two ways. Returns whether it is won.

    Losing gives a blow to each foe who is close, or to them all if the way is `onward` past them.
    """
    run, quickest = runner.run, max(foes, key=lambda foe: foe.bonus("dex"))
    ours = stance(runner, "dex", "flee").plus(quickest.spec.name, quickest.spec.against.get("flee", 0))
    got_clear = roll_off("flee", "flee", ours, "chase", stance(quickest, "dex"))
    run.tell(clear if got_clear else caught)
    for foe in [] if got_clear else foes:
        is_passed = onward and foe.spec.bounds.feet is None  # one that is chained can be given a wide berth
        near = [member for member in run.standing if is_passed or distance(member, foe) <= CLOSE]
        if near and foe.able and has_arms(foe):
            strike(blows_of(foe, hands.weapon_in_hand(foe))[0], near[0])
    return got_clear
