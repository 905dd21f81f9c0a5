"""Springs a trap."""

from rushlight.rules.checks import save, throw_dice
from rushlight.rules.dying import hurt
from rushlight.script.running import Scope, run_script
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.places import Fixture, Snare
from rushlight.world.wording import filled


def spring(snare: Snare | None, victim: Creature) -> bool:
    """Set off a trap if it is still armed, and say whether it was. A save avoids it, or halves it."""
    if snare is None or not snare.armed:
        return False
    if victim.run.supposing and snare.state != "found":
        return False
    run, trap = victim.run, snare.spec
    snare.go_off()
    run.alarms.append("a trap has gone off")
    if trap.text:
        run.say(filled(Context(run, run.site, snare, victim), trap.text))
    else:
        run.tell("{Who} set[s] off {trap}.", "bad", who=victim, trap=snare)
    saved = save(victim, trap.save, run.rules.target(trap.dc) if trap.dc else None)
    if trap.damage and (trap.half or not saved):
        damage = throw_dice("damage", "damage", victim, trap.damage) // (2 if saved else 1)
        run.tell("{Who} take[s] {damage} damage.", "bad", who=victim, damage=damage)
        hurt(victim, damage, snare.noun.text, trap.type)
    elif saved:
        run.tell("{Who} escape[s] it.", "good", who=victim)
    if not saved:
        run_script(Scope(victim, run.site, cause=snare.noun.text), trap.do)
    if not isinstance(snare.host, Fixture):
        run.tip("traps")
    return True
