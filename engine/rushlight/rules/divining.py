"""What magic can tell the party of its surroundings."""

from collections.abc import Callable

from rushlight.english.text import listing, with_article
from rushlight.rules.knowledge import learn_of
from rushlight.rules.monsters import stock
from rushlight.rules.morale import whither
from rushlight.rules.routes import route_by_any_way
from rushlight.rules.search import Cache, secrets_of
from rushlight.world.perception import known_exits, monster_labels, present_fixtures, snares_near
from rushlight.world.places import Doorway, Fixture, Place
from rushlight.world.run import Run


def _report(run: Run, found: list[str], nothing: str) -> None:
    if found:
        run.tell("You sense {found}.", "good", found=listing(found))
    else:
        run.tell("You sense {nothing}.", nothing=nothing)


def _traps(run: Run) -> None:
    armed = {snare: at for snare, at in snares_near(run) if snare.armed and (snare.state or snare.spec.find)}
    for snare in armed:
        snare.state = "found"
    places = {snare: "here" if at is run.room else f"at {at.noun.text}" for snare, at in armed.items()}
    _report(run, [f"{with_article(snare.name)} {where}" for snare, where in places.items()], "no trap near")


def _doors(run: Run) -> None:
    doors = [it.what for it in secrets_of(run, run.room) if isinstance(it.what, Doorway) and it.what.is_there]
    for door in doors:
        door.found = True
    _report(run, [f"a hidden way, {whither(door)}" for door in doors], "no more ways out of here than you know of")


def _holds_treasure(room: Place) -> bool:
    adventure = room.run.adventure
    holders: list[Place | Fixture] = [stock(room), *room.fixtures.values()]
    hidden = (
        lot for it in holders for at, cache in enumerate(it.spec.hides) if at not in it.found for lot in cache.items
    )
    lying = (item for holder in holders for item in holder.all_within if not item.let_fall)
    return any(adventure.items[adventure.lot(lot).kind].value for lot in hidden) or any(it.spec.value for it in lying)


def _treasure(run: Run) -> None:
    places: list[Place | Fixture] = [run.room, *present_fixtures(run)]
    hiding = [at for at in places if any(isinstance(it.what, Cache) for it in secrets_of(run, at))]
    for place in hiding:
        learn_of(run, place)
    found = [f"something hidden {'in this room' if it is run.room else f'at {it.noun.text}'}" for it in hiding]
    if not found and _holds_treasure(run.room):
        found = ["treasure in this very room"]
    if not found and (path := route_by_any_way(run, _holds_treasure)):
        way = whither(path[0]) if path[0].apparent else "by some way that you have not found"
        found = [f"treasure {'next door' if len(path) == 1 else f'{len(path)} rooms off'}, {way}"]
    _report(run, found, "no treasure left in this place")


def _creatures(run: Run) -> None:
    beyond = {way: stock(way.destination).monsters for way in known_exits(run.room)}
    found = [f"{listing(monster_labels(there))} beyond {way.noun.text}" for way, there in beyond.items() if there]
    _report(run, found, "nothing stirring next door")


SENSES: dict[str, Callable[[Run], None]] = {
    "traps": _traps,
    "doors": _doors,
    "treasure": _treasure,
    "creatures": _creatures,
}
