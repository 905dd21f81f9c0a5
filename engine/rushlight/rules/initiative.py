"""The start and end of a fight: initiative, and where everyone stands."""

from rushlight.rules import conditions, hands, items, morale, slots
from rushlight.rules.reaction import notice
from rushlight.world.creatures import Character, Monster
from rushlight.world.events import Roll
from rushlight.world.run import FOES, Run
from rushlight.world.things import Item


def muster(run: Run) -> None:
    """Place any foe who is new to the fight."""
    fight, room = run.fight, run.room.spec
    for foe in run.foes:
        if foe.id not in fight.mustered:
            fight.mustered += (foe.id,)
            foe.position = foe.distance if foe.distance is not None else room.distance
            foe.covered = bool(room.cover and foe.spec.shoots)
            foe.tested = False


def _is_quick(member: Character) -> bool:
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
    muster(run)
    quick = [member.id for member in run.members if _is_quick(member)]
    fight.order = (*quick, FOES, *(key for key in run.party if key not in quick))
    morale.reckon_safety(run)


def _recover(member: Character, item: Item) -> None:
    """Pick up a thrown weapon, or a light that was set down."""
    if item.holder != member.run.room_id or not member.standing or slots.shortfall(member, item.spec, 1):
        return
    member.run.tell("({Actor} pick[s] up {item}.)", "aside", actor=member, item=items.split(item))
    if item.burns_until:
        hands.free_a_hand(member, item, may_set_down=True)
        hands.hold(item, member)
    else:
        items.move(items.split(item), member)


def end(run: Run, holds_the_room: bool) -> None:
    fight = run.fight
    for creature in [run.ledger[key] for key in fight.mustered]:
        creature.position, creature.covered, creature.tested = 0, False, False
        if isinstance(creature, Monster):
            creature.used_power = False
            continue
        conditions.cure(creature, "raging")
        set_down = creature.set_down
        creature.raged, creature.attackers, creature.bidden, creature.set_down = False, (), (), ()
        for key in set_down if holds_the_room else ():
            _recover(creature, run.ledger[key])
    fight.erase()
    morale.reckon_safety(run)
