"""How alert strangers are, and what they think of the party. To calm a foe is to overcome it, for XP."""

from collections.abc import Iterator

from rushlight.content.conditions import Test
from rushlight.content.effects import Alertness, Attitude
from rushlight.content.language import NameOf
from rushlight.content.values import Duration, Name, Names
from rushlight.rules import monsters, reaction
from rushlight.rules.experience import count_overcome
from rushlight.script.defining import each, effect, if_test
from rushlight.script.logic import Change, Is, Need, Ops, both, either, no, when
from rushlight.script.model_facts import mood
from rushlight.script.modelling import ModelScope, Possibility
from rushlight.script.running import Scope, strangers_named
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.facts import creatures_named, placements_to_come
from rushlight.world.places import Doorway
from rushlight.world.run import Run
from rushlight.world.timers import IllusionEnds

CREATURES = each(NameOf.CREATURE)
PEACEABLE = ("neutral", "curious", "friendly")


def _model_alert(scope: ModelScope, states: dict[str, str]) -> Ops:
    model = scope.model
    return tuple(op for name, state in states.items() for op in model.rouse(scope.groups_named(name), state))


def _set_alertness(scope: Scope, name: str, state: str) -> None:
    group = strangers_named(scope, name)
    if state == "alert":
        reaction.notice(scope.run, [monster for monster in group if monster.is_here])
    for monster in group:
        monster.alert = state
        if state != "alert":
            monster.aware = monster.lurking = False


@effect(
    "alert",
    dict[Name, Alertness],
    manual="`alert: {goblin: distracted}` makes creatures `alert`, `asleep` or `distracted`.",
    refers_to=CREATURES,
    is_local=True,
    solver=_model_alert,
)
def alert(scope: Scope, states: dict[str, str]) -> None:
    for name, state in states.items():
        _set_alertness(scope, name, state)


def _model_wake(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    return _model_alert(scope, dict.fromkeys(names, "alert"))


@effect("wake", Names, manual="Makes creatures alert.", refers_to=CREATURES, is_local=True, solver=_model_wake)
def wake(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        _set_alertness(scope, name, "alert")


def _model_noise(scope: ModelScope, _: bool) -> Ops:
    return scope.model.noise(scope.room)


@effect("noise", bool, manual="Wakes this room, and rolls for wanderers.", is_local=False, solver=_model_noise)
def noise(scope: Scope, _: bool) -> None:
    reaction.make_noise(scope.run)


def _model_illusion(scope: ModelScope, rounds: int) -> Ops:
    model = scope.model

    def distractions() -> Iterator[Possibility]:
        for group in model.around(""):
            words, is_awake = f"an illusion distracts {group.called}", no(("asleep", group.key))._replace(idle=True)
            yield Possibility(words, model.rouse([group], "distracted"), is_awake)

    return model.from_now_on("illusion", distractions)


@effect(
    "illusion", Duration, manual="As the spell of that name, with its time.", is_local=False, solver=_model_illusion
)
def illusion(scope: Scope, rounds: int) -> None:
    """It draws attacks in a fight, distracts guards outside one, and screens an exit that it is cast at."""
    run, caster, where = scope.run, scope.actor, scope.source
    run.illusion = (run.room_id, where.way.name if isinstance(where, Doorway) else "")
    if scope.focus and caster.is_ours:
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


def _model_attitude(scope: ModelScope, attitudes: dict[str, str]) -> Ops:
    ops: Ops = ()
    for name, attitude in attitudes.items():
        for group in scope.groups_named(name):
            ops += mood(group.key, attitude)
            if attitude == "hostile":
                ops += when(Is(("overcome", group.key), idle=True), (Change(("relapsed", group.key)),))
    return ops


@effect(
    "attitude",
    dict[Name, Attitude],
    manual="`attitude: {troll: friendly}` changes what creatures think of the party.",
    refers_to=CREATURES,
    is_local=True,
    solver=_model_attitude,
)
def set_attitude(scope: Scope, attitudes: dict[str, str]) -> None:
    for name, attitude in attitudes.items():
        group = strangers_named(scope, name)
        if attitude in PEACEABLE:
            count_overcome(scope.run, [monster for monster in group if monster.attitude == "hostile" and monster.met])
        for monster in group:
            monster.attitude = attitude
            if attitude == "hostile" and monster.overcome == "swayed":
                monster.overcome = ""
            monster.lurking = monster.lurking and monster.wary


def _living(run: Run, name: str, site: str) -> list[Creature]:
    return [it for it in creatures_named(run, name, site) if not it.dead and (it.room or it.in_party)]


def _model_state(scope: ModelScope, test: Test) -> Need:
    """The solver's fact has the name of the test."""
    groups = scope.model.groups_named(test.name)
    return either(*(both(Is(("alive", group.key)), Is((test.kind, group.key))) for group in groups))


@if_test(
    "asleep",
    "asleep troll",
    manual="a living creature of that name is asleep, anywhere",
    refers_to=NameOf.CREATURE,
    solver=_model_state,
    since=1,
)
def is_asleep(context: Context, test: Test) -> bool:
    if any(creature.alert == "asleep" for creature in _living(context.run, test.name, context.site)):
        return True
    return any(placement.alert == "asleep" for placement in placements_to_come(context.run, test.name, context.site))


def _attitudes_of(run: Run, name: str, site: str) -> list[str]:
    kinds = run.sites[site].monsters
    to_come = [it.attitude or kinds[it.kind].attitude for it in placements_to_come(run, name, site)]
    return [creature.attitude for creature in _living(run, name, site) if not creature.beaten] + to_come


@if_test(
    "friendly",
    "friendly troll",
    manual="a living creature of that name is friendly, anywhere",
    refers_to=NameOf.CREATURE,
    solver=_model_state,
    since=1,
)
def is_friendly(context: Context, test: Test) -> bool:
    return "friendly" in _attitudes_of(context.run, test.name, context.site)


@if_test(
    "hostile",
    "hostile troll",
    manual="a living creature of that name is hostile, anywhere",
    refers_to=NameOf.CREATURE,
    solver=_model_state,
    since=1,
)
def is_hostile(context: Context, test: Test) -> bool:
    return "hostile" in _attitudes_of(context.run, test.name, context.site)
