"""Where everyone stands on a fight's line, and moving along it."""

from rushlight.content.values import CLOSE
from rushlight.world.creatures import Creature

DOORWAY = -10  # where the party's front rank stands to hold it


def distance(one: Creature, other: Creature) -> int:
    return abs(one.position - other.position)


def _treads_on_caltrops(creature: Creature) -> bool:
    """The party knows where it has scattered them."""
    return not creature.is_ours and any(item.scattered for item in creature.run.room.contents)


def speed(creature: Creature) -> int:
    if creature.is_("immobile"):
        return 0
    if creature.is_("slowed") or _treads_on_caltrops(creature):
        return creature.stats.speed // 2
    return creature.stats.speed


def post_of(stranger: Creature) -> int:
    """Where it stands as a fight starts."""
    return stranger.distance if stranger.distance is not None else stranger.run.room.spec.distance


def _step(mover: Creature, feet: int) -> int:
    """As far along the line as any tether allows. Returns the feet covered."""
    before, goal = mover.position, mover.position + feet
    if (length := mover.spec.bounds.feet) is not None and not mover.is_ours:
        goal = max(post_of(mover) - length, min(post_of(mover) + length, goal))
    mover.position = goal
    mover.covered = mover.covered and goal == before
    if mover.is_ours and mover.run.fight.holding and goal > max(before, DOORWAY):
        mover.run.fight.holding = False
        mover.run.tell("{Who} leave[s] the doorway.", who=mover)
    return abs(goal - before)


def advance(mover: Creature, target: Creature, reach: int = CLOSE) -> int:
    """One move towards a creature, as far as it must and may. Returns the feet covered."""
    feet = max(0, min(speed(mover), distance(mover, target) - reach))
    return _step(mover, feet if target.position > mover.position else -feet)


def give_ground(mover: Creature, threat: Creature, feet: int) -> None:
    """The party's way back is the way that it came, whoever has got round behind it."""
    is_forward = mover.position > threat.position and not (mover.is_ours and mover.run.applies("ranks"))
    _step(mover, feet if is_forward else -feet)
    mover.covered = False


def close_to(actor: Creature, target: Creature, feet: int = CLOSE) -> bool:
    """Move into range, and say whether it can still act. If one move is not enough, its action becomes a second."""
    run, fight, covered = actor.run, actor.run.fight, 0
    if not fight.on:
        return True
    while distance(actor, target) > feet and not fight.has_acted(actor):
        fight.use_move(actor)
        covered += advance(actor, target, feet)
    if not fight.has_acted(actor):
        return True
    gap, fight.fell_short = distance(actor, target), actor.id if covered else ""
    start = "{Who} close[s] on {target}" if covered else "{Who} can't get any nearer to {target}"
    end = ", {gap} ft off." if gap > CLOSE else ", which takes the rest of your turn." if actor.is_hero else "."
    run.tell(start + end, who=actor, target=target, gap=gap)
    return False
