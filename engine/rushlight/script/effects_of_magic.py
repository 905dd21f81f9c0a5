"""The effects that only magic has."""

from rushlight.rules import monsters
from rushlight.rules.positions import distance, give_ground
from rushlight.rules.routes import route
from rushlight.rules.sides import enemies_of
from rushlight.rules.travel import relocate
from rushlight.script.running import Scope, effect
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal
from rushlight.world.facts import holds
from rushlight.world.places import Doorway, Place
from rushlight.world.timers import IllusionEnds

TELEPORT_EXITS = 2


@effect("teleport")
def _teleport(scope: Scope, feet: int) -> None:
    """To a place in sight, or a visited room up to two exits off. The party holds on."""
    run, caster, where = scope.run, scope.actor, scope.source
    path = route(run, lambda it: it is where, lambda run, way: True) if isinstance(where, Place) else []
    if isinstance(where, Doorway) and where.is_open and holds(run, where.spec.if_):
        where.found = True
        relocate(run, where.beyond, where.way.back)
    elif 0 < len(path) <= TELEPORT_EXITS:
        relocate(run, path[-1].beyond, path[-1].way.back)
    elif run.fight.on and isinstance(where, Creature) and where is not caster and distance(caster, where) <= feet:
        caster.position = where.position
        run.tell("{Caster} [is] suddenly beside {other}.", caster=caster, other=where)
    elif run.fight.on and where is None and (foes := enemies_of(caster)):
        give_ground(caster, min(foes, key=lambda foe: distance(caster, foe)), feet)
        run.tell("{Caster} [is] suddenly {feet} ft farther off.", caster=caster, feet=feet)
    elif is_ours(caster):
        raise Refusal(
            "Teleport reaches a place in sight through an open exit, or a visited room up to two exits off. Name one."
        )


@effect("illusion")
def _illusion(scope: Scope, rounds: int) -> None:
    """It draws attacks in a fight, distracts guards outside one, and screens an exit that it is cast at."""
    run, caster, where = scope.run, scope.actor, scope.source
    run.illusion = (run.room_id, where.way.name if isinstance(where, Doorway) else "")
    if scope.focus and is_ours(caster):
        caster.focus_on += ((run.id, ""),)
        run.cancel(IllusionEnds())
    else:
        run.schedule(rounds + 1, IllusionEnds())
    guards = [] if run.fight.on else run.room.monsters
    if isinstance(where, Doorway):
        run.tell("A seeming takes shape at {exit}, and draws every eye.", exit=where)
        guards += monsters.stock(where.beyond).monsters
    else:
        run.tell("A figure that is not there strides out, and draws every eye.")
    for guard in guards:
        if guard.alert == "alert" and guard.wary:
            guard.alert, guard.aware, guard.lurking = "distracted", False, False
