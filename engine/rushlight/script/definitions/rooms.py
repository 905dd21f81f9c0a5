"""Where the party is, and has been."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Test
from rushlight.content.language import NameOf, Watches
from rushlight.content.values import Feet, Name
from rushlight.content.ways import Way
from rushlight.rules.monsters import stock
from rushlight.rules.positions import distance, give_ground
from rushlight.rules.routes import route
from rushlight.rules.sides import enemies_of
from rushlight.rules.travel import came_by_way_of, relocate, way_back_to
from rushlight.script.defining import each, effect, primitive_test
from rushlight.script.logic import ALWAYS, ROOM, Change, Is, Need, Ops, afterwards, both, either
from rushlight.script.modelling import Model, ModelScope, Possibility
from rushlight.script.running import Scope
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.places import Doorway, Place

TELEPORT_EXITS = 2


@primitive_test("in", "in crypt", manual="the party is there", refers_to=NameOf.ROOM, watches=Watches.PLACE)
def is_in(adventure: Adventure, room: str, test: Test) -> Need:
    return Is(ROOM, "=", test.name)


@primitive_test("visited", "visited crypt", manual="the party has been there", refers_to=NameOf.ROOM)
def has_visited(adventure: Adventure, room: str, test: Test) -> Need:
    return Is(("visited", test.name))


def _model_move(scope: ModelScope, room: str) -> Ops:
    return (Change(ROOM, room), *afterwards(scope.model.arrival(room)))


@effect(
    "move", Name, manual="Moves the party to a room.", refers_to=each(NameOf.ROOM), is_local=True, solver=_model_move
)
def move(scope: Scope, key: str) -> None:
    run = scope.run
    room = stock(run.place(key))
    relocate(run, room, way_back_to(room, run.room))
    run.alarms.append("you have been moved")


def _is_known(way: Way) -> Need:
    return Is(("revealed", way.room, way.name)) if way.concealed else ALWAYS


def _leaps_by(model: Model, way: Way) -> Iterator[tuple[str, Need]]:
    """Each room that a teleport can reach by way of an exit, and when."""
    is_open = Is(("open", way.door.key)) if way.door else ALWAYS
    is_in_sight = both(is_open, model.condition(ModelScope(model, way.room, way.room), way.spec.if_))
    was_visited = Is(("visited", way.to))
    yield way.to, both(_is_known(way), either(is_in_sight, was_visited))
    for onward in model.adventure.ways[way.to].values():
        yield onward.to, both(_is_known(way), was_visited, _is_known(onward), Is(("visited", onward.to)))


def _model_teleport(scope: ModelScope, feet: int) -> Ops:
    model = scope.model

    def leaps() -> Iterator[Possibility]:
        for way in (way for ways in model.adventure.ways.values() for way in ways.values()):
            for to, need in _leaps_by(model, way):
                if to != way.room:
                    yield Possibility("someone casts teleport", (Change(ROOM, to), *model.arrival(to)), need, way.room)

    return model.from_now_on("teleport", leaps)


@effect(
    "teleport", Feet, manual="As the spell of that name, with its distance.", is_local=False, solver=_model_teleport
)
def teleport(scope: Scope, feet: int) -> None:
    """To a place in sight, or a visited room up to two exits off. The party holds on."""
    run, caster, where = scope.run, scope.actor, scope.source
    path = route(run, lambda room: room is where, lambda run, way: True) if isinstance(where, Place) else []
    if isinstance(where, Doorway) and where.is_open and holds(run, where.spec.if_):
        where.found = True
        relocate(run, where.destination, came_by_way_of(where))
    elif 0 < len(path) <= TELEPORT_EXITS:
        relocate(run, path[-1].beyond, path[-1].way.back)
    elif run.fight.on and isinstance(where, Creature) and where is not caster and distance(caster, where) <= feet:
        caster.position = where.position
        run.tell("{Caster} [is] suddenly beside {other}.", caster=caster, other=where)
    elif run.fight.on and where is None and (foes := enemies_of(caster)):
        give_ground(caster, min(foes, key=lambda foe: distance(caster, foe)), feet)
        run.tell("{Caster} [is] suddenly {feet} ft farther off.", caster=caster, feet=feet)
    elif caster.is_ours and scope.is_a_spell:  # a trigger or a timer has no command to take back
        raise Refusal(
            "Teleport reaches a place in sight through an open exit, or a visited room up to two exits off. Name one."
        )
