"""The start and end of a fight: initiative, and where everyone stands."""

from rushlight.content.happenings import Moment
from rushlight.content.verbs import Trait, verb_called
from rushlight.rules import conditions, intent, morale, ranks
from rushlight.rules.positions import post_of
from rushlight.rules.reaction import notice
from rushlight.rules.sides import allies_of, fighters
from rushlight.world.creatures import Creature
from rushlight.world.cues import Announcement
from rushlight.world.events import Roll, Round
from rushlight.world.facts import is_heard
from rushlight.world.fight import FOES
from rushlight.world.run import Run


def _first_position(stranger: Creature) -> int:
    is_with_the_party = stranger.follows == "following" and not stranger.is_foe
    if is_with_the_party:
        return 0
    has_a_front = ranks.keeps_back(stranger) and not all(map(ranks.keeps_back, allies_of(stranger)))
    return post_of(stranger) + ranks.DEPTH * has_a_front


def muster(run: Run) -> None:
    """Place any stranger who is new to the fight."""
    fight, room = run.fight, run.room.spec
    for foe in fighters(run):
        if foe.id not in fight.mustered:
            fight.mustered += (foe.id,)
            foe.position = _first_position(foe)
            foe.covered = bool(room.cover and foe.spec.shoots)
            foe.tested = False


def _is_quick(member: Creature) -> bool:
    run = member.run
    natural, target = run.luck.dice("initiative", member).roll(6), run.rules.numbers.initiative_target
    roll = Roll("initiative", member.name, "initiative", "d6", (natural,), natural, natural, target=target)
    run.events.append(roll._replace(won=natural >= target, by_hero=member.is_hero))
    return natural >= target


def begin(run: Run) -> None:
    """Each of the party who rolls 4 or more acts before the foes, and the rest after."""
    fight = run.fight
    fight.on, fight.mustered, run.hiding, run.resting = True, run.party, False, False
    notice(run, [monster for monster in run.room.monsters if not monster.lurking and not monster.disguised])
    ranks.form_up(run)
    muster(run)
    quick = [member.id for member in run.members if _is_quick(member)]
    fight.order = (*quick, FOES, *(key for key in run.party if key not in quick))
    if is_heard(run, Moment.FIGHT_STARTS):
        run.cue(Announcement(Moment.FIGHT_STARTS))
    morale.reckon_safety(run)


def end(run: Run) -> None:
    fight = run.fight
    for creature in [run.ledger[key] for key in fight.mustered]:
        creature.position, creature.covered, creature.tested, creature.used_power = 0, False, False, False
        creature.braced, creature.has_countered, creature.intent = False, False, ()
        creature.last_target, creature.last_hit_by = "", ""
        conditions.cure(creature, "raging")
        conditions.cure(creature, intent.WIDE_OPEN)
        if (
            creature.bidden
            and creature.bidden[0] != "wait"
            and creature.able
            and Trait.STRIKES not in verb_called(creature.bidden[0]).traits
        ):
            run.tell("(It ended before {who} could do as you said.)", "aside", who=creature)
        creature.raged, creature.attackers, creature.bidden, creature.set_down = False, (), (), ()
    fight.erase()
    run.events.append(Round(begins=False))
    if is_heard(run, Moment.FIGHT_ENDS):
        run.cue(Announcement(Moment.FIGHT_ENDS))
    morale.reckon_safety(run)
