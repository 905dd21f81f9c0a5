"""What the effects that fall on a creature have in common: its save, and whether the party sees the result."""

from rushlight.content.values import Attribute, Definition, Target
from rushlight.rules.checks import save
from rushlight.script.running import Scope
from rushlight.world.creatures import Creature


class Resistible(Definition):
    save: Attribute = ""
    against: Attribute = ""  # the caster's score to beat, in place of the victim's own save target
    dc: Target = None


def saves_against(scope: Scope, victim: Creature, harm: Resistible) -> bool:
    if not harm.save or not victim.standing:
        return False
    if harm.against:
        return save(victim, harm.save, scope.actor.score(harm.against))
    return save(victim, harm.save, scope.run.rules.target(harm.dc) if harm.dc else None)


def is_in_view(creature: Creature) -> bool:
    return creature.is_ours or creature.is_here
