"""What an adventure's conditions and effects are about, which decides how much of the game its puzzle must follow."""

from collections.abc import Iterator
from typing import NamedTuple

from rushlight.content.adventure import Adventure, HolderName, names_items
from rushlight.content.conditions import Condition, Test
from rushlight.content.effects import Passage, Step
from rushlight.content.language import Fate, NameOf, Takes, Watches
from rushlight.content.located import Location
from rushlight.content.walking import names_in
from rushlight.content.whereabouts import kinds_of
from rushlight.workshop.proof.model.guesses import roughly_modelled

FRUITFUL = ("place", "spawn", "put", "make", "steal", "run", "roll", "draw")


class Outline(NamedTuple):
    asks_about_darkness: bool
    put_down: dict[tuple[str, str], None]  # each lot that a condition wants lying or not carried, and where
    removed: set[str]  # the lots that effects take away
    sent: set[str]  # the names of the creatures that effects send from room to room
    put_in: dict[tuple[str, HolderName], None]  # each item that a condition wants in something
    shelves: list[HolderName]  # where else a thing may be put down: a surface, or a container that effects move
    in_use: set[str]  # the kinds that a condition wants worn or held
    wanted_elsewhere: set[str]  # the creatures that a condition wants somewhere that the party may not be
    guesses: list[str]  # what it has that the model follows only roughly
    fruitful: dict[str, None]  # the rooms whose scripts are likely to leave something new


def _tests(condition: Condition, denied: bool = False) -> Iterator[tuple[Test, bool]]:
    """Each test, and whether it is under a `not`."""
    if isinstance(condition, Test):
        yield condition, denied
        return
    for part in condition.parts:
        yield from _tests(part, denied != (condition.joint == "not"))


def _rooms_where_asked(adventure: Adventure, at: Location, tests: list[Test]) -> list[str]:
    rooms = [test.name for test in tests if test.kind == "in"]
    if at[0] == "rooms":
        rooms.append(str(at[1]))
    if at[0] in ("monsters", "people"):
        rooms += [room for room, _ in adventure.lairs.get(str(at[1]), ())]
    return rooms or [adventure.start]


def _shelves(adventure: Adventure) -> list[HolderName]:
    features = ((room, key, it) for room, spec in adventure.rooms.items() for key, it in spec.features.items())
    shelves = [HolderName("feature", key, room) for room, key, it in features if it.surface]
    return shelves + [
        HolderName("item", kind) for kind, it in adventure.items.items() if it.is_container and it.stays_put
    ]


def outline_of(adventure: Adventure) -> Outline:
    asks_about_darkness = False
    put_down: dict[tuple[str, str], None] = {}
    put_in: dict[tuple[str, HolderName], None] = {}
    fruitful: dict[str, None] = {}
    elsewhere: set[str] = set()
    steps, in_use, guesses = [], set[str](), list[str]()
    for at, definition in adventure.definitions:
        if type(definition) not in (Step, Passage):  # which are most of an adventure, and own up for themselves
            guesses += roughly_modelled(adventure, definition)
        if isinstance(definition, Step):
            steps.append(definition)
            if any(effect.key in FRUITFUL for effect in definition.effects):
                fruitful |= dict.fromkeys(_rooms_where_asked(adventure, at, []))
    for at, definition, condition in adventure.conditions_asked:
        if isinstance(definition, Passage):  # its condition changes only the wording
            continue
        tests = list(_tests(condition))
        for test, denied in tests:
            watches = test.definition.watches
            asks_about_darkness |= watches is Watches.LIGHT
            if watches is Watches.FLOOR or (watches is Watches.CARRIED and denied):
                rooms = _rooms_where_asked(adventure, at, [it for it, _ in tests])
                put_down |= {(test.name, room): None for room in rooms}
            elif (denied and test.kind in ("here", "following")) or (
                test.kind == "inside" and test.name in adventure.lairs
            ):
                elsewhere.add(test.name)
            elif watches is Watches.IN_USE:
                in_use.update(kinds_of(adventure, test.name))
            elif test.definition.takes is Takes.PAIR and names_items(adventure, test.name):
                holder = adventure.holder(test.other, str(at[1]) if at[0] == "rooms" else "")
                put_in |= {(test.name, holder): None}
    removed, sent = names_in(steps, NameOf.ITEM, Fate.REMOVED), names_in(steps, NameOf.CREATURE, Fate.MOVED)
    removed |= names_in(steps, NameOf.ITEMS, Fate.REMOVED) & {*adventure.item_names}  # one that is called `thing`
    return Outline(
        asks_about_darkness, put_down, removed, sent, put_in, _shelves(adventure), in_use, elsewhere, guesses, fruitful
    )
