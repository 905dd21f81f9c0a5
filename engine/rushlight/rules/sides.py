"""Who is against whom, and going over from one side to another."""

from rushlight.rules import monsters
from rushlight.rules.weapons import has_arms
from rushlight.world.blows import shot_of
from rushlight.world.creatures import ALLIES, PARTY, Creature
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.timers import PatrolMoves, Recovers


def _is_an_ally(creature: Creature) -> bool:
    return creature.side == ALLIES and creature.attitude != "hostile"


def _are_at_war(one: Creature, other: Creature) -> bool:
    """Bands always are. Allies wait until the party has been set upon."""
    if ALLIES in (one.side, other.side):
        return any(_is_an_ally(ally) and foe.is_foe and foe.aware for ally, foe in ((one, other), (other, one)))
    return bool(one.side and other.side) and one.side != other.side


def _rivals(creature: Creature) -> list[Creature]:
    """The strangers here that it would fight."""
    if not creature.will_fight:
        return []
    return [
        it
        for it in creature.run.room.monsters
        if (it.side or creature.side) and _are_at_war(creature, it) and it.will_fight
    ]


def enemies_of(creature: Creature) -> list[Creature]:
    """Those here whom it would fight, and who can still fight back."""
    run = creature.run
    if creature.is_ours:
        return run.foes
    if not creature.is_here:
        return []
    return (run.standing if creature.is_foe else []) + _rivals(creature)


def is_fighting(stranger: Creature) -> bool:
    """Whether it has an enemy: the party, or another band."""
    return stranger.is_foe or bool(stranger.side and _rivals(stranger))


def fighters(run: Run) -> list[Creature]:
    return [it for it in run.room.monsters if is_fighting(it)]


def _can_do_harm(creature: Creature) -> bool:
    return has_arms(creature) or bool(shot_of(creature) or creature.spells)


def is_brawling(run: Run) -> bool:
    """Whether two bands here are at each other's throats, whatever the party does."""
    return any(it.side and it.alert != "asleep" and _can_do_harm(it) and _rivals(it) for it in run.room.monsters)


def allies_of(creature: Creature) -> list[Creature]:
    """Those who fight on its side, itself among them."""
    if creature.is_ours:
        return creature.run.standing
    return [it for it in fighters(creature.run) if it.side == creature.side]


def change_side(creature: Creature, side: str) -> None:
    """To the party, to a band, or to no side at all. One that leaves the party stays where the party is."""
    run = creature.run
    if creature.is_hero:
        raise ValueError("the hero leads the party, and cannot leave it")
    was_ours, creature.side = creature.is_ours, side
    if side == PARTY and not was_ours:
        _join_the_party(creature)
    elif was_ours and side != PARTY:
        run.party, run.recruits = without(run.party, creature.id), without(run.recruits, creature.id)
        monsters.send(creature, run.room)
        creature.group, creature.attitude, creature.aware, creature.bidden = creature.id, "neutral", True, ()


def _join_the_party(creature: Creature) -> None:
    run = creature.run
    run.cancel(PatrolMoves(creature))
    run.cancel(Recovers(creature))
    monsters.send(creature, None)
    monsters.number_among(creature, run.members)
    run.party += (creature.id,)
    creature.met, creature.lurking, creature.disguised, creature.alert = True, False, False, "alert"
    creature.attitude, creature.overcome, creature.leader, creature.patrol = "friendly", "swayed", False, ()
    creature.level, creature.fed = creature.stats.hit_dice, run.clock
    creature.book = creature.book or creature.spec.spells
    creature.wandering, creature.has_served, creature.follows = False, True, ""
    creature.counted = True  # it gives no XP now, however it ends
