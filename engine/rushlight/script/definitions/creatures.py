"""Monsters and people coming and going, and whether they are still there. One that has joined the party stays."""

from collections.abc import Callable

from rushlight.content.adventure import IT, Adventure
from rushlight.content.conditions import Test
from rushlight.content.effects import Placement
from rushlight.content.language import Fate, Mention, NameOf, Watches
from rushlight.content.values import Many, Name, Names
from rushlight.english.text import listing
from rushlight.rules import dying, monsters
from rushlight.rules.reaction import meet
from rushlight.script.defining import each, effect, if_test, pairs
from rushlight.script.logic import HERE, Change, Is, Need, Ops, afterwards, both, either, no, when
from rushlight.script.model_facts import FELLED, falling_in, left_behind
from rushlight.script.modelling import ModelScope, unanswerable
from rushlight.script.running import Scope, strangers_named
from rushlight.world.context import Context
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.cues import Company
from rushlight.world.facts import creatures_named, placements_to_come
from rushlight.world.perception import monster_labels
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.wording import filled

CREATURES = each(NameOf.CREATURE)
MOST_SPAWNED = 300  # a room with so many living creatures has no more spawned into it


def come_in(run: Run, group: list[Creature]) -> None:
    if not group:
        return
    if can_see(run.hero) and (seen := monster_labels([it for it in group if not it.lurking])):
        run.tell("Here now: {who}.", who=listing(seen))
        for creature in [it for it in group if not it.lurking and not it.disguised]:
            meet(creature)
    run.cue(Company())


def _model_spawn(scope: ModelScope, placements: tuple[Placement, ...]) -> Ops:
    model, ops = scope.model, Ops()
    for placement in placements:
        group = model.group(placement, placement.room or scope.room, spawned=True)
        ops += model.birth(group) + afterwards(model.meeting(group, scope.room))
    return ops


@effect(
    "spawn",
    Many[Placement],
    manual=f"[Places](#placements) creatures, unless the room has {MOST_SPAWNED} alive.",
    is_local=True,
    solver=_model_spawn,
)
def spawn(scope: Scope, placements: tuple[Placement, ...]) -> None:
    run = scope.run
    for placement in placements:
        room = monsters.stock(run.place(placement.room)) if placement.room else run.room
        if len(room.monsters) >= MOST_SPAWNED:
            continue
        group = monsters.place(room, placement, run.dice)
        for one in group:
            one.called = filled(scope.context, one.called)
        run.progress.spawned += tuple(monster.id for monster in group)
        if room is run.room:
            come_in(run, group)


def _is_here(adventure: Adventure, room: str) -> bool:
    return room == "here" and room not in adventure.rooms


def _creatures_and_rooms(rooms: dict[str, str]) -> list[Mention]:
    mentions = pairs(NameOf.CREATURE, NameOf.ROOM, Fate.MOVED)(rooms)
    return [it for it in mentions if (it.kind, it.name) != (NameOf.ROOM, "here")]


def model_send(scope: ModelScope, rooms: dict[str, str]) -> Ops:
    model, ops = scope.model, Ops()
    for name, room in rooms.items():
        for group in scope.groups_named(name):
            ops += left_behind(group.key) if model.may_follow(group) else ()
            ops += when(
                Is(("alive", group.key)),
                (Change(("where", group.key), HERE if _is_here(scope.adventure, room) else room),),
            )
            ops += falling_in(group.key) if model.may_follow(group) else ()
            ops += afterwards(model.meeting(group, scope.room))
    return ops


@effect(
    "send",
    dict[Name, Name],
    manual="`send: {troll: bridge}` moves living creatures to a room, or `here`.",
    refers_to=_creatures_and_rooms,
    is_local=True,
    solver=model_send,
)
def send(scope: Scope, rooms: dict[str, str]) -> None:
    run = scope.run
    for name, key in rooms.items():
        room = run.room if _is_here(run.adventure, key) else monsters.stock(run.place(key))
        group = [monster for monster in strangers_named(scope, name) if monster.room != room.id]
        monsters.roam(group, room)
        if room is run.room:
            come_in(run, group)


def _model_dismiss(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    model, ops = scope.model, Ops()
    for group in (group for name in names for group in scope.groups_named(name)):
        gone = (Change(("alive", group.key), 0), Change(("overcome", group.key)))
        loot_gone = tuple(Change(fact, 0) for fact, _ in model.loot(group))
        ops += when(Is(("alive", group.key)), gone + loot_gone)
    return ops


@effect(
    "dismiss",
    Names,
    manual="Removes creatures, with what they carry.",
    refers_to=CREATURES,
    is_local=True,
    solver=_model_dismiss,
)
def dismiss(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        for monster in strangers_named(scope, name):
            monster.overcome = "dismissed"
            monsters.send(monster, None)


def _model_kill(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    model, ops = scope.model, Ops()
    if "party" in names and not scope.groups_named("party"):
        ops += (Change(FELLED),)
    if "target" in names and not scope.groups_named("target"):
        model.guess('the creature "target"')
    for group in (group for name in names for group in scope.groups_named(name)):
        ops += when(Is(("alive", group.key)), model.slay(group, scope.room, in_a_script=True))
    return ops


@effect(
    "kill",
    Names,
    manual="Slays creatures. `kill: actor`, `kill: target` and `kill: party` allow no save and no dying.",
    refers_to=CREATURES,
    is_local=True,
    solver=_model_kill,
)
def kill(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        groups = {"actor": [scope.actor], "target": [*scope.targets], "party": scope.run.members[::-1]}
        is_a_group = name in groups and name not in scope.run.adventure.lairs
        for victim in groups[name] if is_a_group else strangers_named(scope, name):
            if victim.dead:
                continue
            if victim.is_ours:
                victim.epitaph = scope.cause
                dying.die(victim)
            else:
                victim.met = True
                dying.slay(victim)


def _model_revive(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    scope.model.guess("creatures that rise again")
    ops: Ops = ()
    for group in (group for name in names for group in scope.groups_named(name)):
        life = (Change(("alive", group.key)), Change(("slain", group.key), 0), Change(("overcome", group.key), 0))
        ops += when(Is(("slain", group.key)), life)
    return ops


@effect(
    "revive",
    Names,
    manual="Slain strangers rise where they lie, at full HP. They give no XP a second time.",
    refers_to=CREATURES,
    is_local=True,
    solver=_model_revive,
)
def revive(scope: Scope, names: tuple[str, ...]) -> None:
    run = scope.run
    for name in names:
        one = scope.source if name == IT else scope.context.thing if scope.is_the_thing(name) else None
        named = [one] if is_stranger(one) else creatures_named(run, name, scope.site)
        bodies = [it for it in named if it.dead and it.room]
        for body in bodies:
            body.dead, body.hp, body.overcome, body.seared = False, body.max_hp, "", False
            monsters.send(body, run.ledger[body.room])
        come_in(run, [it for it in bodies if it.is_here])


@if_test(
    "nearby",
    "nearby guard",
    manual="a living creature of that name is in a room that an exit of this one can lead to",
    refers_to=NameOf.CREATURE,
    solver=unanswerable,
)
def is_nearby(context: Context, test: Test) -> bool:
    run, site = context.run, context.site
    ways = run.adventure.ways[run.room.key[1]].values() if site == run.site else ()
    rooms = [run.place(key) for way in ways for key in way.destinations]
    unstocked = {room.key[1] for room in rooms if not room.stocked}
    if any(room in unstocked for room, _ in run.sites[site].lairs.get(test.name, ())):
        return True
    return any(test.name in it.written_as for room in rooms for it in room.monsters)


def _model_here(scope: ModelScope, test: Test) -> Need:
    return either(*(scope.model.present(group, scope.room) for group in scope.model.groups_named(test.name)))


@if_test(
    "here",
    "here troll",
    manual="a living creature of that name is in this room",
    refers_to=NameOf.CREATURE,
    watches=Watches.PLACE,
    solver=_model_here,
    since=1,
)
def is_here(context: Context, test: Test) -> bool:
    return any(
        creature.is_here and not creature.dead for creature in creatures_named(context.run, test.name, context.site)
    )


def _all_of_the_name(run: Run, name: str, site: str) -> list[Creature]:
    """None, while any is still to be met. Wanderers count only if there are no others."""
    if placements_to_come(run, name, site):
        return []
    creatures = creatures_named(run, name, site)
    return [creature for creature in creatures if not creature.wandering] or creatures


def _model_all(scope: ModelScope, name: str, is_so: Callable[[str], Need]) -> Need:
    """One that is never spawned does not count, but there must have been one."""
    groups = scope.groups_named(name)
    placed = [is_so(group.key) for group in groups if not group.spawned]
    spawned = [either(is_so(group.key), no(("born", group.key))) for group in groups if group.spawned]
    if placed:
        return both(*placed, *spawned)
    return both(*spawned, either(*(is_so(group.key) for group in groups)))


def _model_dead(scope: ModelScope, test: Test) -> Need:
    return _model_all(scope, test.name, lambda key: Is(("slain", key)))


@if_test(
    "dead", "dead troll", manual="all of that name are slain", refers_to=NameOf.CREATURE, solver=_model_dead, since=1
)
def are_dead(context: Context, test: Test) -> bool:
    creatures = _all_of_the_name(context.run, test.name, context.site)
    return bool(creatures) and all(creature.dead for creature in creatures)


def _stays_overcome(key: str) -> Need:
    return both(Is(("overcome", key)), either(no(("relapsed", key)), no(("alive", key))))


def _model_overcome(scope: ModelScope, test: Test) -> Need:
    return _model_all(scope, test.name, _stays_overcome)


@if_test(
    "overcome",
    "overcome troll",
    manual="all of that name are slain, dismissed, routed, surrendered or talked round",
    refers_to=NameOf.CREATURE,
    solver=_model_overcome,
    since=1,
)
def are_overcome(context: Context, test: Test) -> bool:
    creatures = _all_of_the_name(context.run, test.name, context.site)
    return bool(creatures) and all(creature.dead or creature.overcome for creature in creatures)
