"""How one of the party fights when left to it: in front with a blade, or from the rear with whatever will reach."""

from collections.abc import Iterator

from rushlight.content.values import CLOSE
from rushlight.rules import ranks
from rushlight.rules.positions import distance, speed
from rushlight.rules.targets import nearest_foe
from rushlight.rules.weapons import best_weapon
from rushlight.world.action import Action
from rushlight.world.blows import shot_of
from rushlight.world.creatures import Creature


def keeps_their_place(member: Creature, foe: Creature, reach: int) -> bool:
    """Whether they can bring something of this reach to bear, with no step that their role forbids."""
    if distance(member, foe) <= reach:
        return True
    has_just_taken_cover = member.covered and member.run.fight.has_moved(member)
    if member.run.fight.sudden or has_just_taken_cover or ranks.would_leave_the_doorway(member, foe, reach):
        return False
    if not ranks.keeps_back(member):
        return True
    line = ranks.front_line(member)
    return reach > CLOSE and (line is None or foe.position - reach <= line - CLOSE)


def _should_step_back(member: Creature) -> bool:
    """From the front rank, if their place is behind it and another is there to hold it."""
    line = ranks.front_line(member) if ranks.keeps_back(member) else None
    is_exposed = line is not None and line - CLOSE < member.position <= line + CLOSE and ranks.is_engaged(member)
    return is_exposed and bool(speed(member)) and not member.run.fight.has_moved(member)


def _would_close(member: Creature, foe: Creature) -> bool:
    ward = ranks.ward_of(member)
    if ward and distance(ward, foe) > CLOSE and distance(member, foe) > CLOSE:
        return False
    is_held_back = member.orders == "hang back" and distance(member, foe) > CLOSE
    return not is_held_back and keeps_their_place(member, foe, CLOSE) and not ranks.why_out_of_reach(member, foe, CLOSE)


def by_role(member: Creature, foe: Creature) -> Iterator[Action]:
    """Shoot while the foe is at a distance, and change to a blade when it is not."""
    if _should_step_back(member):
        yield Action("withdraw", member)
    nearest = nearest_foe(member) or foe
    is_free = distance(member, nearest) > CLOSE
    bow, blade = best_weapon(member, ranged=True), best_weapon(member, ranged=False)
    to_strike = next((it for it in (foe, nearest) if _would_close(member, it)), None)
    if bow and (not blade or (is_free and (bow.use or to_strike is None))):
        for mark in (it for it in (foe, nearest) if keeps_their_place(member, it, max(bow.spec.range))):
            yield Action("attack", member, mark, bow)
    elif (shot := shot_of(member)) and is_free and keeps_their_place(member, foe, shot.range):
        yield Action("shoot", member, foe)
    elif to_strike:
        yield Action("attack", member, to_strike, blade)
    elif (ward := ranks.ward_of(member)) and distance(member, ward) > CLOSE:
        yield Action("approach", member, ward)
