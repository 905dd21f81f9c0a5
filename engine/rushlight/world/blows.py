"""Which of its kind's attacks a creature has just now."""

from rushlight.content.things import Attack
from rushlight.world.context import context_of
from rushlight.world.counters import number_of
from rushlight.world.creatures import Creature

MOST_BLOWS = 20  # of one attack, in a turn


def attacks_of(creature: Creature) -> tuple[Attack, ...]:
    """The blows of its kind that it strikes in a turn just now."""
    context, blows = context_of(creature), list[Attack]()
    for attack in creature.spec.attacks:
        if context.holds(attack.if_):
            times = attack.times or "1"
            blows += [attack] * min(MOST_BLOWS, int(times) if times.isdecimal() else number_of(context, times))
    return tuple(blows)


def shot_of(creature: Creature) -> Attack | None:
    shot = creature.spec.shoots
    return shot if shot and context_of(creature).holds(shot.if_) else None
