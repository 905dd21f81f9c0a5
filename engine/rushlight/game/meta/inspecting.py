"""An author's ways to find out why, under `play --dev`: trace and inspect."""

from collections.abc import Iterator, Mapping

from rushlight.actions.dev.commands import no_such
from rushlight.content.walking import conditions_in
from rushlight.english.text import capital, duration, listing, words
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration.prose import Line, table
from rushlight.rules import monsters
from rushlight.world.action import Action
from rushlight.world.context import Context, context_of
from rushlight.world.counters import value_of
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.facts import creatures_named, items_anywhere
from rushlight.world.items import Item
from rushlight.world.perception import in_view
from rushlight.world.places import Doorway, Fixture, Place
from rushlight.world.records import SEPARATOR, Record
from rushlight.world.run import Run
from rushlight.world.things import Holder, Thing
from rushlight.world.timers import PatrolMoves, ScriptedTimer

MOST_SHOWN = 10
PLAIN_FIELDS = frozenset(
    ["items", "creatures", "natives", "counters", "count", "holder", "room", "group", "kind", "site"]
)
Row = tuple[str, str]


@aside("dev trace")
def _trace(game: Session, act: Action) -> list[Line]:
    is_on = not game.run.tracing if act.text == "" else act.text != "off"
    vars(game.run)["tracing"] = is_on
    return say("Triggers will be traced, until you type: trace off" if is_on else "Triggers will not be traced.")


def _timers(run: Run) -> list[Row]:
    due = {timer.name: when for when, timer in run.pending if type(timer) is ScriptedTimer}
    rows = [
        (name, f"due in {duration(due[name] - run.clock)}" if name in due else "not running")
        for name in run.adventure.file.timers
    ]
    patrols = ((when, timer.leader) for when, timer in run.pending if type(timer) is PatrolMoves)
    return rows + [(f"{it.name}'s patrol", f"moves in {duration(when - run.clock)}") for when, it in patrols]


def _named(run: Run, name: str) -> list[Thing]:
    """By an id, anywhere in the site; or else by any word for something here."""
    adventure, found = run.adventure, list[Thing]()
    if name in adventure.rooms or name in ("here", "room"):
        found.append(run.place(name) if name in adventure.rooms else run.room)
    monsters.stock_where_it_starts(run, name)
    found += creatures_named(run, name, run.site)
    found += items_anywhere(run, name, run.site) if name in adventure.item_names else []
    found += [run.get(Fixture, run.site, it.room, it.name) for it in adventure.features_called(name)]
    room, _, way = name.rpartition("/")
    found += [run.place(room).doorways[way]] if way in adventure.ways.get(room, ()) else []
    here = [*in_view(run), *run.room.fixtures.values(), *run.room.doorways.values(), *run.room.monsters]
    called = [it for it in here if {*words(name)} <= it.vocabulary.every]
    brought = [it for it in called if isinstance(it, Item) and it.kind == name]  # from another adventure
    return list(dict.fromkeys(found + brought if found else called))


def _id_of(thing: Thing) -> str:
    if isinstance(thing, Item | Creature):
        return thing.kind or thing.name
    return "/".join(thing.key[1:])


def _in_words(run: Run, value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(value)
    if isinstance(value, tuple):
        return ", ".join(_in_words(run, it) for it in value)
    if isinstance(value, str) and SEPARATOR in value:
        return _id_of(run.ledger[value])
    return "yes" if value is True else str(value)


def _state(record: Record) -> list[Row]:
    fields = record.written().items()
    return [(name.replace("_", " "), _in_words(record.run, it)) for name, it in fields if name not in PLAIN_FIELDS]


def _conditions(thing: Thing) -> Iterator[Row]:
    """Its own, and those of its entries, with how each would be answered now."""
    context = context_of(thing)

    def answered(text: str) -> str:
        return f"{text} ({'holds' if context.holds(text) else 'does not hold'})"

    spec = getattr(thing, "spec", None)
    yield from ((key, answered(text)) for key, text in (conditions_in(spec) if spec else ()))
    for word, entries in thing.triggers.items():
        for entry in entries:
            terms = [f"if {answered(entry.if_)}"] if entry.if_ else []
            terms += [f"with {listing(entry.with_, 'or')}"] if entry.with_ else []
            yield f"on {word}", "; ".join([*terms, *["once"] * entry.once]) or "always"


def _rows(thing: Thing) -> Iterator[Row]:
    run = thing.run
    if isinstance(thing, Item | Creature):
        where = thing.holder if isinstance(thing, Item) else thing.room
        yield "where", _in_words(run, where) or ("in the party" if is_ours(thing) else "out of the game")
        yield from ((name, str(number)) for name, number in thing.counters.items())
    if isinstance(thing, Holder) and thing.items:
        yield "holds", ", ".join(f"{it.count} {it.kind}" if it.count > 1 else it.kind for it in thing.contents)
    if isinstance(thing, Place) and thing.creatures:
        yield "creatures", _in_words(run, thing.creatures)
    if isinstance(thing, Doorway):
        yield "to", thing.destination.key[1] + ("" if thing.apparent else " (not apparent)")
    if latch := getattr(thing, "latch", None):
        yield "door" if isinstance(thing, Doorway) else "lid", latch.apparent
    if snare := getattr(thing, "snare", None):
        yield "trap", snare.state or "set, and not found"
    yield from _state(thing)
    yield from _conditions(thing)


@aside("dev inspect")
def _inspect(game: Session, act: Action) -> list[Line]:
    """Rooms that have to be filled for it are emptied again."""
    run, name = game.run, act.text.removeprefix("the ")
    timers = [row for row in _timers(run) if name in ("", "timers", row[0])]
    lines = table("Timers", timers) if timers else []
    if name in ("", "timers"):
        return lines or say("There are no timers. To see anything else, type: inspect NAME")
    before = run.checkpoint()
    for thing in _named(run, name)[:MOST_SHOWN]:
        lines += table(f"{capital(thing.name)} ({thing.prefix} {_id_of(thing)})", [*_rows(thing)] or [("as written",)])
    run.roll_back(before)
    if name in run.adventure.flags:
        lines += table("Flag", [(name, str(value_of(Context(run, run.site), name)))])
    if not lines:
        adventure = run.adventure
        raise no_such(
            "thing, creature or timer",
            name,
            [*adventure.rooms, *adventure.file.items, *adventure.lairs, *adventure.file.timers],
        )
    return lines
