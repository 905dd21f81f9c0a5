"""Focus: holding a spell from one round to the next."""

from rushlight.content.things import Spell
from rushlight.rules import conditions
from rushlight.rules.checks import check
from rushlight.rules.stances import stance
from rushlight.world.creatures import Creature
from rushlight.world.events import Roll


def casting_check(caster: Creature, spell: Spell) -> Roll:
    attribute = "wis" if spell.kind == "prayer" else "int"
    return check("focus", "focus", stance(caster, attribute), caster.run.rules.numbers.focus_target + spell.level)


def let_go(caster: Creature) -> None:
    """End the spell that they hold, if any, with all that it sustains."""
    if not caster.focus:
        return
    run = caster.run
    run.tell("{Caster's} {spell} ends.", caster=caster, spell=caster.focus)
    for key, condition in caster.focus_on:
        if key == run.id:
            run.illusion = ()
        else:
            conditions.cure(run.ledger[key], condition)
    caster.focus, caster.focus_sure, caster.focus_on = "", False, ()


def keep_focus(caster: Creature) -> None:
    """The check at the start of each of the holder's turns."""
    if not caster.focus or caster.focus_sure:
        return
    run, name = caster.run, caster.focus
    roll = casting_check(caster, caster.spell(name))
    critical = run.applies("criticals") and roll.natural in (1, 20)
    if critical and roll.natural == 20:
        caster.focus_sure = True
        run.tell("{Caster} settle[s] into {spell}, and need check no more.", "good", caster=caster, spell=name)
    elif critical:
        let_go(caster)
        caster.lost += (name,)
        run.tell("It is gone from {caster's} mind until tomorrow.", "bad", caster=caster)
    elif not roll.won:
        let_go(caster)
        caster.spells += (name,)
        caster.slipped += (name,)
        run.tell("{Caster} can try to cast it again.", caster=caster)
