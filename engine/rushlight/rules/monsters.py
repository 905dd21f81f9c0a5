"""Stocking rooms, and placing, moving and removing monsters."""

from rushlight.content.effects import Placement
from rushlight.content.happenings import Moment
from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.content.whereabouts import starting_rooms
from rushlight.dice.stream import Roller, Stream
from rushlight.rules import items
from rushlight.world.creatures import Creature
from rushlight.world.cues import Happening, LeaderLost
from rushlight.world.facts import is_heard
from rushlight.world.items import Item
from rushlight.world.places import Place
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.timers import PatrolMoves

PATROL_TIME = 5 * ROUNDS_PER_MINUTE


def stock(room: Place) -> Place:
    """Fill a room from its own dice, so that it is the same whenever and by whomever it is found."""
    if room.stocked:
        return room
    room.stocked = True
    site, dice = room.key[0], Stream(room.run.seed, "room", *room.key)
    items.furnish(room, room.spec.items, site, dice)
    for fixture in room.fixtures.values():
        items.furnish(fixture, fixture.spec.contains or (), site, dice)
    for placement in room.spec.monsters + room.spec.people:
        room.natives += tuple(monster.id for monster in place(room, placement, dice))
    return room


def place(room: Place, placement: Placement, dice: Roller) -> list[Creature]:
    run, site = room.run, room.key[0]
    adventure, group = run.sites[site], list[Creature]()
    spec = adventure.monsters[placement.kind]
    for _ in range(placement.count.roll(dice).total):
        monster = run.make(Creature)
        group.append(monster)
        monster.kind, monster.group, monster.alias = placement.kind, group[0].id, placement.id
        monster.site = site if spec is not run.rules.monsters.get(placement.kind) else ""
        hit_die = run.rules.numbers.monster_hit_die
        monster.hp = monster.max_hp = placement.hp or spec.hp or sum(dice.roll(hit_die) for _ in range(spec.hd))
        monster.called, monster.alert, monster.distance = placement.name, placement.alert, placement.distance
        monster.attitude, monster.spells = placement.attitude or spec.attitude, spec.spells
        monster.lurking = (placement.lurks or "lurker" in spec.tags) and placement.alert == "alert" and monster.wary
        monster.side, monster.counters = placement.side or spec.side, items.rolled_counters(spec, dice)
        monster.follows = "following" if placement.follows else ""
        monster.disguised = spec.disguise is not None
        monster.leader = "leader" in spec.tags or (placement.leader and len(group) == 1)
        items.furnish(monster, spec.carries + (placement.carries if len(group) == 1 else ()), site, dice)
        send(monster, room)
    if group and placement.patrol:
        group[0].patrol = placement.patrol
        run.schedule(PATROL_TIME, PatrolMoves(group[0]))
    return group


def send(monster: Creature, room: Place | None) -> None:
    """Move a monster to a room, numbered among those of its name there, or out of the game."""
    if monster.room:
        old: Place = monster.run.ledger[monster.room]
        old.creatures = without(old.creatures, monster.id)
    monster.room, monster.aware, monster.number = room.id if room else "", False, 0
    monster.intent = ()
    if room is None:
        return
    number_among(monster, room.monsters)
    room.creatures += (monster.id,)


def may_go(monster: Creature, room: Place) -> bool:
    """Whether its tether lets it."""
    feet, rooms = monster.spec.bounds
    return feet is None and (not rooms or room.key[1] in rooms)


def lair_of(monster: Creature) -> Place | None:
    run = monster.run
    return stock(run.place(monster.spec.lair)) if monster.spec.lair and monster.site == run.site else None


def roam(group: list[Creature], room: Place) -> None:
    """They go to another room. In its lair, each puts down what it has taken."""
    for monster in group:
        send(monster, room)
        if monster.spoils and room is lair_of(monster):
            for item in [item for item in monster.contents if item.id in monster.spoils]:
                items.move(item, room)
            monster.spoils = ()
    if group and is_heard(room.run, Moment.ROAM):
        room.run.cue(Happening(Moment.ROAM, group[0]))


def take_as_spoils(monster: Creature, item: Item) -> None:
    monster.spoils += (items.move(item, monster).id,)


def number_among(newcomer: Creature, others: list[Creature]) -> None:
    """So that the second goblin can be told from the first."""
    twins = [other for other in others if (other.kind, other.called) == (newcomer.kind, newcomer.called)]
    if twins and not newcomer.proper:
        twins[0].number = twins[0].number or 1
        newcomer.number = max(twin.number for twin in twins) + 1


def group_of(monster: Creature) -> list[Creature]:
    """Those placed with it who are still with it and unbeaten, and itself."""
    room: Place = monster.run.ledger[monster.room]
    return [other for other in room.monsters if other is monster or (other.group == monster.group and not other.beaten)]


def band_of(monster: Creature) -> list[Creature]:
    """Its group and, where there is a leader, all the others here who are of the same side and mind."""
    group = group_of(monster)
    if not monster.run.applies("bands"):
        return group
    room: Place = monster.run.ledger[monster.room]
    alike = [it for it in room.monsters if it in group or _is_of_one_mind(it, monster)]
    return alike if any(it.leader for it in alike) else [it for it in alike if it in group or it.kind == monster.kind]


def _is_of_one_mind(one: Creature, other: Creature) -> bool:
    is_apart = one.beaten or one.disguised or one.lurking or one.follows or other.follows
    are_at_odds = (one.attitude == "friendly") != (other.attitude == "friendly")
    return not is_apart and not are_at_odds and (one.side, one.wary) == (other.side, other.wary)


def go_back_to_posts(room: Place) -> None:
    """Those who came looking for the party, and have no more business with it."""
    for monster in [it for it in room.monsters if it.post]:
        post, monster.post = monster.post, ""
        if not monster.beaten and not monster.follows:
            send(monster, monster.run.ledger[post])


def drop_all(monster: Creature) -> list[str]:
    """Let fall what it carries, and name it."""
    labels = [item.label for item in monster.contents]
    for item in monster.contents:
        items.move(item, monster.run.ledger[monster.room])
    return labels


def note_defeat(monster: Creature) -> None:
    """Called as a monster is slain or gives up, while it is still in its room."""
    if not any(other is not monster for other in group_of(monster)):
        monster.run.cue(Happening("defeat", monster))
    if monster.leader and monster.is_foe and monster.is_here:
        monster.run.cue(LeaderLost(monster.side))


def stock_lairs(run: Run, name: str) -> None:
    for room, _ in run.adventure.lairs.get(name, ()):
        stock(run.place(room))


def stock_where_it_starts(run: Run, name: str) -> None:
    """For an item, a creature, a container or a room, since rooms are filled only when they are needed."""
    for room in starting_rooms(run.adventure, name):
        stock(run.place(room))


def stock_the_owner(run: Run, counter: str) -> None:
    """As of `wand's charges`. One in a room that has not been filled has no counters yet."""
    if owner := run.adventure.quantity(counter).owner:
        stock_where_it_starts(run, owner)
