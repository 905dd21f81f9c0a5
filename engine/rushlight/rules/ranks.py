"""Ranks: who goes in front, who is out of reach behind them, and how many can fight abreast."""

from rushlight.content.values import CLOSE
from rushlight.english.text import words
from rushlight.rules import hands
from rushlight.rules.positions import DOORWAY, close_to, distance
from rushlight.rules.sides import allies_of, enemies_of
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.run import Run

DEPTH = 10  # feet from the front rank to the rear
NARROW_PLACES = frozenset(
    [
        "alley",
        "bridge",
        "catwalk",
        "causeway",
        "corridor",
        "crawlway",
        "ledge",
        "passage",
        "passageway",
        "stair",
        "staircase",
        "stairs",
        "tunnel",
    ]
)


def is_frail(member: Creature) -> bool:
    return member.hero_class.casts == "spell"


def keeps_back(creature: Creature) -> bool:
    """Whether its place is in the rear: by order, or else by its role."""
    if not creature.run.applies("ranks"):
        return False
    if creature.rank:
        return creature.rank == "rear"
    weapon = hands.weapon_in_hand(creature)
    has_a_bow = weapon is not None and min(weapon.spec.range) > CLOSE
    return creature.orders == "hang back" or is_frail(creature) or has_a_bow or "keeps back" in creature.spec.tags


def marching_order(run: Run) -> list[Creature]:
    """Those on their feet, from first to last."""
    return sorted(run.standing, key=lambda it: (keeps_back(it), it.rank != "first"))


def is_narrow(run: Run) -> bool:
    """Whether the fight is in a doorway or a narrow place."""
    if not run.applies("ranks"):
        return False
    room = run.room
    is_so_called = not room.spec.space and not NARROW_PLACES.isdisjoint(words(room.name)[-1:])
    return run.fight.holding or room.spec.space == "narrow" or is_so_called


def vanguard(run: Run) -> list[Creature]:
    """Those of the party whose place is in front, as far as there is room for them."""
    willing = [it for it in marching_order(run) if it.able and not keeps_back(it)]
    return willing[: run.rules.numbers.abreast] if is_narrow(run) else willing


def form_up(run: Run) -> None:
    """The party takes its places, as a fight starts or on falling back."""
    line, front = DOORWAY if run.fight.holding else 0, vanguard(run)
    for member in run.members if run.applies("ranks") else ():
        member.position, member.covered = line - DEPTH * bool(front and member not in front), False


def _forwardness(creature: Creature) -> int:
    return creature.position if creature.is_ours else -creature.position


def front_rank(side: list[Creature]) -> list[Creature]:
    """Those of a side who in fact stand foremost, and can bar the way."""
    able = [it for it in side if it.able]
    foremost = max(map(_forwardness, able), default=0)
    return [it for it in able if foremost - _forwardness(it) < CLOSE]


def is_engaged(creature: Creature) -> bool:
    return any(distance(creature, it) <= CLOSE for it in enemies_of(creature))


def has_room(attacker: Creature) -> bool:
    """Whether it can get a place in the melee."""
    run = attacker.run
    if not is_narrow(run):
        return True
    engaged = [it for it in allies_of(attacker) if it is attacker or it.able if is_engaged(it)]
    return attacker in [*engaged, attacker][: run.rules.numbers.abreast]


def is_screened(target: Creature, attacker: Creature) -> bool:
    """Whether a front rank keeps the attacker from it. In the open each of them holds off only so many."""
    run = target.run
    if not run.applies("ranks") or target.is_ours == attacker.is_ours or distance(attacker, target) <= CLOSE:
        return False
    # One who has been left behind the attacker is in nobody's way.
    front = [it for it in front_rank(allies_of(target)) if _forwardness(it) + _forwardness(attacker) <= CLOSE]
    if not front or _forwardness(target) >= min(map(_forwardness, front)):
        return False
    if is_narrow(run):
        return True
    if attacker.spec.flies or attacker.is_("flying") or attacker.has_knack("flank"):
        return False
    held = sum(any(distance(it, one) <= CLOSE for one in front) for it in allies_of(attacker) if it is not attacker)
    return held < run.rules.numbers.front_holds * len(front)


def is_surrounded(target: Creature, attacker: Creature) -> bool:
    """Whether it already has its hands full this round, with room for one more to get behind it."""
    run = target.run
    if not run.applies("ranks") or len(target.attackers) < run.rules.numbers.front_holds or is_narrow(run):
        return False
    others = (run.ledger[key] for key in target.attackers if key != attacker.id)
    return sum(it.standing and distance(it, target) <= CLOSE for it in others) >= run.rules.numbers.front_holds


def is_the_sneak(creature: Creature) -> bool:
    """Whether it is about to strike the first blow of a fight, at foes who have not seen it come."""
    run = creature.run
    return run.fight.surprised == "foes" and not run.fight.acted and creature.is_ours and run.applies("ranks")


def would_leave_the_doorway(member: Creature, target: Creature, reach: int) -> bool:
    return member.is_ours and member.run.fight.holding and target.position - reach > DOORWAY


def why_out_of_reach(attacker: Creature, target: Creature, reach: int) -> str:
    """As a template, if the ranks keep it from the target."""
    if not attacker.run.fight.on or is_the_sneak(attacker):
        return ""
    if would_leave_the_doorway(attacker, target, reach):
        return "{Target} [is] out of reach of the doorway. Brace and let it come, or advance to leave the doorway."
    if reach > CLOSE:
        return ""
    if is_screened(target, attacker):
        return "{Target} [is] behind the others. Shoot, throw or cast, or clear a way first."
    if not has_room(attacker):
        return "{Attacker} [has] no room in the front rank. Shoot, throw or cast, or have someone step back."
    return ""


def close_in(attacker: Creature, target: Creature, reach: int = CLOSE) -> bool:
    """As `close_to`, for an enemy. A sneak has crept up already. Raises Refusal if the ranks are in the way."""
    if why := why_out_of_reach(attacker, target, reach):
        raise Refusal(why, attacker=attacker, target=target)
    if is_the_sneak(attacker) and distance(attacker, target) > reach:
        attacker.position, attacker.run.fight.holding = target.position - reach, False
    return close_to(attacker, target, reach)


def front_line(member: Creature) -> int | None:
    """Where the foremost of the others stands, of those whose place is in front."""
    others = [it.position for it in member.run.standing if it is not member and it.able and not keeps_back(it)]
    return max(others, default=None)


def ward_of(member: Creature) -> Creature | None:
    """Whom they have been told to guard."""
    if member.orders != "guard":
        return None
    run = member.run
    ward: Creature = run.ledger[member.ward] if member.ward in run.party else run.hero
    return None if ward is member else ward


def guardian_of(ward: Creature) -> Creature | None:
    """Whoever would step in front of them."""
    run = ward.run
    if not ward.is_ours or not run.applies("ranks"):
        return None
    near = (it for it in run.standing if ward_of(it) is ward and distance(it, ward) <= DEPTH)
    return next((it for it in near if it.able and not it.is_("immobile")), None)
