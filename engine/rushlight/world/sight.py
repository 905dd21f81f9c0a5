"""Where there is light, and who can see."""

from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.places import Fixture
from rushlight.world.run import Run
from rushlight.world.things import Holder

GLOW_RADIUS = 15


def _is_open_here(holder: Holder) -> bool:
    if isinstance(holder, Item):
        is_here = holder.holder in holder.run.party or holder.holder == holder.run.room_id
        return holder.shows_contents and (is_here or _is_open_here(holder.owner))
    return isinstance(holder, Fixture) and holder.key[:2] == holder.run.room.key and holder.shows_contents


def flames_here(run: Run) -> list[Item]:
    """The burning lights that the party carries, or that lie in this room: on the floor, or in something open."""
    flames = []
    for key in run.flames:
        flame: Item = run.ledger[key]
        if flame.holder in run.party or flame.holder == run.room_id or _is_open_here(flame.owner):
            flames.append(flame)
    return flames


def light_left(run: Run) -> int:
    """Rounds left on the party's best light."""
    ends = [flame.burns_until for flame in flames_here(run)] + [member.glow_until for member in run.members]
    return max(0, max(ends, default=0) - run.clock)


def carries_light(run: Run) -> bool:
    return any(flame.bearer.id in run.party for flame in flames_here(run)) or any(it.glow_until for it in run.members)


def is_lit(run: Run) -> bool:
    if run.room.lit or run.room.aflame or not run.applies("light"):
        return True
    return bool(flames_here(run)) or any(member.glow_until for member in run.members)


def can_see(creature: Creature) -> bool:
    return is_lit(creature.run) or creature.has_gift("darkvision")


def clarity(run: Run) -> int:
    """How well the hero sees: 2 by a light, 1 by darkvision, or 0."""
    return 2 if is_lit(run) else int(run.hero.has_gift("darkvision"))


def in_light(run: Run, position: int) -> bool:
    """Whether light reaches a point on a fight's line. A light on the floor lies where the party came in."""
    if run.room.lit or run.room.aflame or not run.applies("light"):
        return True
    lights = [(getattr(flame.bearer, "position", 0), flame.spec.radius) for flame in flames_here(run)]
    lights += [(member.position, GLOW_RADIUS) for member in run.members if member.glow_until]
    return any(abs(position - at) <= radius for at, radius in lights)


def bears_the_light(member: Creature) -> bool:
    """Whether they carry a flame that the party sees by."""
    run = member.run
    return not run.room.lit and any(run.ledger[key].holder == member.id for key in run.flames)
