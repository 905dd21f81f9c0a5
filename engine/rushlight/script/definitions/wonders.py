"""Magic that works in any dungeon, since it names nothing of one. Each does only what a good roll could have done."""

from collections.abc import Iterator
from typing import Annotated

from rushlight.content.values import Many, Positive, one_of
from rushlight.rules import divining, monsters, morale
from rushlight.rules.experience import count_overcome
from rushlight.rules.reaction import as_one
from rushlight.rules.travel import relocate
from rushlight.script.defining import effect
from rushlight.script.logic import ROOM, Change, Ops
from rushlight.script.modelling import ModelScope
from rushlight.script.resisting import Resistible, saves_against
from rushlight.script.running import Scope
from rushlight.script.unmodelled import Unmodelled, fates_of
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.cues import Happening
from rushlight.world.perception import known_exits, present_fixtures
from rushlight.world.places import Doorway, Fixture


def _finds(scope: ModelScope, senses: tuple[str, ...]) -> Iterator[Ops]:
    ways = (way for ways in scope.adventure.ways.values() for way in ways.values() if way.spec.secret)
    return ((Change(("revealed", way.room, way.name)),) for way in ways if "doors" in senses)


@effect(
    "sense",
    Many[Annotated[str, one_of(*divining.SENSES)]],
    manual="Tells the party of the `traps` and secret `doors` that a search here could find; of hidden `treasure` "
    "here, or else the way to the nearest; or of the `creatures` next door.",
    is_local=False,
    solver=Unmodelled(_finds),
)
def sense(scope: Scope, senses: tuple[str, ...]) -> None:
    for name in senses:
        divining.SENSES[name](scope.run)


def _aimed_at(scope: Scope) -> list[Doorway | Fixture]:
    """The door or the lid that was named, or else any here."""
    near: list[Doorway | Fixture] = [*known_exits(scope.run.room), *present_fixtures(scope.run)]
    return [it for it in near if it in scope.objects and it.latch] or [it for it in near if it.latch]


def _unlockings(scope: ModelScope, _: bool) -> Iterator[Ops]:
    doors = scope.adventure.doors.values()
    return ((Change(("unlocked", it.key)),) for it in doors if it.spec.pick or it.spec.force)


def _shuttings(scope: ModelScope, _: bool) -> Iterator[Ops]:
    return ((Change(("open", it.key), 0),) for it in scope.adventure.doors.values() if not it.spec.barred)


@effect(
    "unfasten",
    bool,
    manual="Undoes the lock of the door or lid that was named, or else of one here, if it could be picked or forced.",
    is_local=False,
    solver=Unmodelled(_unlockings),
)
def unfasten(scope: Scope, _: bool) -> None:
    for thing in _aimed_at(scope):
        latch = thing.latch
        assert latch
        if latch.state in ("locked", "stuck") and (latch.door.spec.pick or latch.door.spec.force):
            latch.changed = "shut"
            scope.run.tell("{Door} come[s] free, without a sound.", "good", door=thing)
            return
    scope.refuse("There is nothing here for it to undo. It works only where a pick or a shoulder might.")


@effect(
    "fasten",
    bool,
    manual="Shuts the door that was named, or else every one here, and holds it as a spike does.",
    is_local=False,
    solver=Unmodelled(_shuttings),
)
def fasten(scope: Scope, _: bool) -> None:
    doors = [it for it in _aimed_at(scope) if isinstance(it, Doorway) and not it.spec.barred]
    for door in doors:
        latch = door.latch
        assert latch
        latch.changed, latch.spiked = "shut" if latch.state == "open" else latch.changed, True
        scope.run.tell("{Door} [is] shut fast, against all but you.", "good", door=door)
    if not doors:
        scope.refuse("There is no door here for it to hold.")


class Sway(Resistible):
    """A mood that is put on strangers."""

    shorthand = "mood"

    mood: Annotated[str, one_of("asleep", "distracted", "calm", "afraid")]
    hd: Positive = 100


def _subjects(scope: Scope) -> list[Creature]:
    if chosen := [it for it in scope.targets if is_stranger(it)]:
        return chosen
    if named := next((it for it in scope.objects if is_stranger(it) and it.room), None):
        return monsters.group_of(named)
    way = next((it for it in scope.objects if isinstance(it, Doorway)), None)
    return [it for it in monsters.stock(way.beyond if way else scope.run.room).monsters if it.wary]


def _can_be_swayed(creature: Creature, sway: Sway) -> bool:
    """One that is hard to talk round, as an adventure's chief foes are, is proof against it."""
    spec = creature.spec
    has_a_mind = sway.mood == "distracted" or {"undead", "mindless"}.isdisjoint(spec.tags)
    is_stubborn = spec.against.get("persuade", 0) < 0 or (sway.mood == "afraid" and not spec.can_lose_heart)
    return has_a_mind and not is_stubborn and creature.stats.hit_dice <= sway.hd


def _calm(group: list[Creature]) -> None:
    run = group[0].run
    count_overcome(run, [it for it in group if it.attitude == "hostile" and it.met])
    for one in group:
        one.attitude, one.overcome, one.lurking = "neutral", "swayed", False
    if group[0].is_here:
        run.cue(Happening("swayed", group[0]))


SWAYED = {"asleep": "fall[s] asleep", "distracted": "forget[s] all about you", "calm": "[has] no more quarrel with you"}


def _moods(scope: ModelScope, sway: Sway) -> Iterator[Ops]:
    return (fate for group in scope.model.around("") for fate in fates_of(scope, group))


@effect(
    "sway",
    Sway,
    manual="Makes strangers `asleep`, `distracted`, `calm` or `afraid`: `{mood, hd, save, dc, against}`. It falls on "
    "the step's targets, or the group that was named, or the wary beyond a named exit, or the wary here. It fails on "
    "those of more `hd` and those with a penalty `against` persuading, and only distracts the undead and mindless.",
    is_local=False,
    solver=Unmodelled(_moods),
)
def sway_strangers(scope: Scope, sway: Sway) -> None:
    run, subjects = scope.run, [it for it in _subjects(scope) if not it.dead and not it.beaten]
    if not subjects and scope.is_refusable and not any(isinstance(it, Doorway) for it in scope.objects):
        scope.refuse("There is nobody here for it to work on.")
        return
    told = len(run.events)
    swayed = [it for it in subjects if _can_be_swayed(it, sway) and not saves_against(scope, it, sway)]
    if not subjects and not scope.is_refusable:
        return
    if not any(it.is_here and it.met for it in subjects):
        del run.events[told:]  # their saves would show that they are there
    if unmoved := [it for it in subjects if it not in swayed and it.is_here and it.met]:
        run.tell("{Who} [is] unmoved.", who=as_one(unmoved))
    if swayed and swayed[0].is_here and sway.mood in SWAYED:
        run.tell("{Who} " + SWAYED[sway.mood] + ".", "good", who=as_one(swayed))
    elif not any(it.is_here and it.met for it in subjects):
        run.tell("If it takes hold of anyone, it is not where you can see.")
    if swayed and sway.mood == "calm":
        _calm(swayed)
    for one in swayed:
        if sway.mood == "afraid" and one.is_here:
            morale.rout(one)
        elif sway.mood in ("asleep", "distracted"):
            one.alert, one.aware, one.lurking = sway.mood, False, False


def _escapes(scope: ModelScope, _: bool) -> Iterator[Ops]:
    start = scope.adventure.start
    yield (Change(ROOM, start), *scope.model.arrival(start))


@effect(
    "escape",
    bool,
    manual="Moves the party to the first room of whatever adventure it is in.",
    is_local=False,
    solver=Unmodelled(_escapes),
)
def escape(scope: Scope, _: bool) -> None:
    run = scope.run
    if run.room is not (entrance := run.place(run.adventure.start)):
        relocate(run, entrance)
        run.alarms.append("you have been moved")
    else:
        scope.refuse("You are at the way out already.")
