"""What the party knows of the room that it is in. Nothing hidden gets past this module."""

from collections.abc import Iterator

from rushlight.english.plurals import plural
from rushlight.english.text import capital, listing, with_article
from rushlight.world.context import Context, holds
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Scene
from rushlight.world.items import Item, in_sight_within
from rushlight.world.places import Doorway, Fixture, Place, Snare
from rushlight.world.run import Run
from rushlight.world.scenery import prose_of
from rushlight.world.sight import can_see
from rushlight.world.things import Thing
from rushlight.world.wording import turn_over

DARKNESS = "It is pitch dark. You can feel your way to an exit, or make a light."
DEMEANOURS = {"routed": "cowering", "surrendered": "surrendered", "cowed": "keeping clear"}
BEARINGS = {
    "challenging": "waiting for an answer",
    "demanding": "waiting to be paid",
    "barring": "barring the way",
    "trailing": "dogging you",
}


def known_exits(room: Place) -> list[Doorway]:
    """The plain ones, which can be felt for in the dark, and those found or come through."""
    known = (it for it in room.doorways.values() if it.found or (room.visited and not it.way.concealed))
    return [doorway for doorway in known if not doorway.way.spec.while_ or doorway.is_there]


def _is_present(fixture: Fixture) -> bool:
    if (marks := fixture.run.room.marks) and marks.get(fixture.key[2]) == "gone":
        return False
    return (fixture.revealed or not fixture.spec.hidden) and holds(fixture.run, fixture.spec.if_)


def present_fixtures(run: Run) -> list[Fixture]:
    return [fixture for fixture in run.room.fixtures.values() if _is_present(fixture)]


def _open_containers(run: Run) -> list[Fixture]:
    return [it for it in run.room.fixtures.values() if it.items and it.shows_contents and _is_present(it)]


def known_monsters(run: Run) -> list[Creature]:
    """The living ones here that the hero can see, or that have made themselves known."""
    if not run.room.creatures:
        return []
    sees = can_see(run.hero)
    return [it for it in run.room.monsters if not it.lurking and (sees or (it.met and it.aware))]


def snares_near(run: Run) -> Iterator[tuple[Snare, Thing]]:
    """Each trap that can be found from here, with what it is found on or through."""
    room = run.room
    if room.snare:
        yield room.snare, room
    for doorway in room.doorways.values():
        if (doorway.snare or doorway.beyond.snare) and doorway.apparent:
            yield from ((snare, doorway) for snare in (doorway.snare, doorway.beyond.snare) if snare)
    for fixture in room.fixtures.values():
        if fixture.snare and _is_present(fixture):
            yield fixture.snare, fixture


def loose_items(run: Run) -> list[Item]:
    """What can be seen on the floor and in open containers. In the dark, what the party itself let fall."""
    if not can_see(run.hero):
        return [item for item in run.room.contents if item.let_fall or item.id == run.aboard]
    items = [*in_sight_within(run.room)]
    for fixture in _open_containers(run):
        items += in_sight_within(fixture)
    return items


def belongings_in_view(run: Run) -> list[Item]:
    """What others here carry. It can be named and looked at, but is not to hand."""
    seen = known_monsters(run) if can_see(run.hero) else []
    return [item for monster in seen if not monster.disguised for item in monster.contents]


def keeper_of(thing: Thing | None) -> Creature | None:
    """Whoever carries it, if that is someone not of the party."""
    owner = thing.bearer if type(thing) is Item and thing.holder else None
    return owner if is_stranger(owner) else None


def in_view(run: Run) -> list[Thing]:
    """All that a command can name."""
    room, ledger = run.room, run.ledger
    things: list[Thing] = []
    for member in run.members:
        things += in_sight_within(member)
        things.append(member)
    things += known_exits(room)
    things += known_monsters(run)
    things += [ledger[key] for key in run.fallen + (run.recruits if run.at_home else ())]
    things += loose_items(run)
    if can_see(run.hero):
        things += present_fixtures(run)
        things += [body for key in room.creatures if (body := ledger[key]).dead]
        things += [snare for snare, _ in snares_near(run) if snare.state]
    else:  # a light that has been shut away shows at the cracks
        things += [it for it in present_fixtures(run) if any(item.burns_until for item in it.contents)]
    return things


def exit_label(doorway: Doorway) -> str:
    """As in `east (oak door, locked)` or `south (Stair)`."""
    notes = []
    if doorway.latch:
        notes += [doorway.name, doorway.latch.apparent]
    if doorway.obstacle:
        notes.append(f"a {doorway.obstacle}")
    if doorway.spec.by:
        notes.append(f"by {listing(doorway.spec.by, 'or')}")
    if doorway.barrier:
        notes.append(doorway.barrier)
    if doorway.leads_somewhere_known:
        notes.append(f"to {doorway.beyond.name}")
    return f"{doorway.way.name} ({', '.join(notes)})" if notes else doorway.way.name


def demeanour(monster: Creature) -> str:
    if monster.disguised:
        return ""
    words = [DEMEANOURS.get(monster.overcome, ""), monster.alert, monster.follows, monster.wounds]
    words += [BEARINGS.get(monster.bearing, "")] * (monster.attitude == "suspicious" and not monster.overcome)
    return ", ".join(word for word in words if word not in ("", "alert", "unhurt"))


def monster_labels(monsters: list[Creature]) -> list[str]:
    """As in `a goblin (asleep)` or `2 wolves`."""
    alike: dict[tuple[str, str], list[Creature]] = {}
    for monster in monsters:
        alike.setdefault((monster.name, demeanour(monster)), []).append(monster)
    labels = []
    for (name, state), (first, *rest) in alike.items():
        if rest:
            name = f"{len(rest) + 1} {first.spec.many if name == first.spec.name else plural(name)}"
        elif not first.proper:
            name = with_article(name)
        labels.append(f"{name} ({state})" if state else name)
    return labels


def _notes(run: Run) -> Iterator[str]:
    if vehicle := run.vehicle:
        yield f"You are {vehicle.preposition} {vehicle.noun.text}."
    filled = (item for item in in_sight_within(run.room) if item.items and item.shows_contents)
    for it in (*_open_containers(run), *filled):
        yield f"{capital(it.preposition)} {it.noun.text}: {listing([item.label for item in it.contents])}."
    for snare, at in snares_near(run):
        if snare.state == "found":
            where = "here" if at is run.room else f"at {at.noun.text}"
            yield f"{capital(snare.noun.text)} {where} is still set."
    if "hiring" in run.room.spec.offers and run.recruits:
        yield f"Looking for work: {listing([run.ledger[key].name for key in run.recruits])}."


def scene(run: Run, again: bool = False) -> Scene:
    room = run.room
    exits = tuple(map(exit_label, known_exits(room)))
    creatures = tuple(monster_labels(known_monsters(run))) if room.creatures else ()
    if not can_see(run.hero):
        felt = listing([item.label for item in loose_items(run)])
        notes = (f"You can feel on the floor: {felt}.",) if felt else ()
        return Scene(room.name if room.seen else "Darkness", DARKNESS, (), creatures, notes, exits)
    items = tuple(item.label for item in room.contents if item.id != run.aboard)
    return Scene(room.name, prose_of(room), items, creatures, tuple(_notes(run)), exits, again)


def show_the_room(run: Run, again: bool = False) -> None:
    if can_see(run.hero):
        turn_over(Context(run, run.site), run.room.spec.text)
    run.events.append(scene(run, again))
