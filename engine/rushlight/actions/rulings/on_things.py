"""What a ruling can do to scenery, items, exits and traps. A fate that makes no sense for a thing does nothing."""

from collections.abc import Iterable

from rushlight.actions.dungeon.looking import sights_of
from rushlight.actions.items.first_steps import take_off
from rushlight.actions.rulings.cases import Case, is_lasting, is_many
from rushlight.actions.rulings.fates import fate
from rushlight.content.effects import effect_keys
from rushlight.content.lexicon import NOT_OF_ITEMS, makeshift_kind
from rushlight.content.pins import pins_of
from rushlight.content.rulings import EFFECTS, Outcome
from rushlight.rules import barriers, items, light, slots
from rushlight.rules.knowledge import trap_at
from rushlight.rules.monsters import stock
from rushlight.rules.pieces import Piece, is_pinned
from rushlight.rules.reaction import seen_taking
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture, Place
from rushlight.world.sight import carries_light
from rushlight.world.wording import wording

LIQUIDS = frozenset(["liquid", "gritty"])


def _mark(piece: Piece, mark: str) -> None:
    room = piece.thing.run.room
    if piece.key:
        room.marks = {**room.marks, piece.key: mark}


def _new_item(room: Place, name: str, stated_traits: Iterable[str] = ()) -> Item:
    return items.lay_out(room.run, makeshift_kind(name, stated_traits), 1)


def give_makeshift(actor: Creature, name: str) -> None:
    items.hand_over(actor, _new_item(actor.run.room, name), "[has]")


def _as_an_item(case: Case, piece: Piece) -> Item | None:
    """One of a stack, or scenery that has been pulled loose and lies on the floor."""
    thing, run = piece.thing, piece.thing.run
    if isinstance(thing, Item):
        return take_off(case.act.actor, items.split(thing)) if thing.count else None
    if "scenery" not in piece.traits:
        return None
    stated = piece.traits.intersection(thing.spec.traits or ()) - NOT_OF_ITEMS if isinstance(thing, Fixture) else ()
    if is_lasting(piece):
        return _new_item(run.room, run.rules.lexicon.entry(piece.name).noun or piece.name, stated)
    _mark(piece, "gone")
    item = _new_item(run.room, piece.name, stated)
    item.about = wording(run, thing.text) if isinstance(thing, Fixture) and piece.name == thing.name else ""
    return item


def _uses_of(item: Item) -> list[str]:
    uses = ["a poor weapon"] if item.spec.damage else []
    uses += [f"a {it}" for it in item.spec.properties if it != "worn"]
    return [*uses, "a light"] if item.spec.burns else uses


@fate("taken")
def take(case: Case, piece: Piece, outcome: Outcome) -> Item | None:
    actor = case.act.actor
    if isinstance(piece.thing, Item) or (item := _as_an_item(case, piece)) is None:
        return None
    bearer = next((it for it in items.bearers(actor) if not slots.shortfall(it, item.spec, 1)), None)
    if bearer is None:
        actor.run.tip("slots")
        raise items.no_room(actor, item)
    uses = _uses_of(item)
    how = f" It will do as {' or '.join(uses)}." if uses and not outcome.then else ""
    actor.run.tell("{Who} take[s] {item}.{how}", who=bearer, item=item.label if is_lasting(piece) else item, how=how)
    seen_taking(actor.run)
    return items.pack(item, bearer)


@fate("spent")
def spend(case: Case, piece: Piece, outcome: Outcome) -> None:
    """A vessel is only emptied."""
    thing = piece.thing
    if not isinstance(thing, Item):
        if not is_lasting(piece) and "loose" in piece.traits:
            _mark(piece, "gone")
    elif item := _as_an_item(case, piece):
        if item.holds or "water" in item.spec.properties:
            item.holds, item.empty = "", "water" in item.spec.properties
            items.restack(item)
        else:
            items.use_up(item)


def _landing_place(case: Case, item: Item) -> Place:
    """What a puzzle asks for falls short, or it might be got into a room that the party cannot reach."""
    run = item.run
    is_asked_for = not pins_of(run.adventure).items.keys().isdisjoint((item.kind, item.spec.like))
    for aim in (case.target, case.place):
        if aim and isinstance(aim.thing, Doorway) and aim.thing.is_open and not is_asked_for:
            return stock(aim.thing.beyond)
    return run.room


@fate("dropped", "thrown")
def let_go(case: Case, piece: Piece, outcome: Outcome) -> None:
    """What is thrown through an exit lands beyond it."""
    if is_lasting(piece) or "loose" not in piece.traits or (item := _as_an_item(case, piece)) is None:
        return
    item.holds = ""
    items.move(item, _landing_place(case, item) if outcome.tool == "thrown" else item.run.room)


@fate("burning")
def set_alight(case: Case, piece: Piece, outcome: Outcome) -> None:
    thing = piece.thing
    if isinstance(thing, Doorway):
        thing.barrier = "burning"
    elif isinstance(thing, Item):
        spend.befall(case, piece, outcome)
    else:
        _mark(piece, "burning")
    barriers.set_alight(thing.run.room, outcome.lasts)


@fate("out")
def put_out(case: Case, piece: Piece, outcome: Outcome) -> None:
    thing, room = piece.thing, piece.thing.run.room
    if isinstance(thing, Doorway):
        thing.barrier = ""
    elif isinstance(thing, Item) and thing.burns_until:
        light.douse(thing)
    else:
        _mark(piece, "burnt" if room.marks.get(piece.key) == "burning" else "out")
    room.aflame = "burning" in (*room.marks.values(), *(it.barrier for it in room.doorways.values()))


@fate("broken")
def break_up(case: Case, piece: Piece, outcome: Outcome) -> None:
    if isinstance(piece.thing, Item):
        if item := _as_an_item(case, piece):
            items.use_up(item)
    elif not is_lasting(piece):
        _mark(piece, "broken")


@fate("toppled")
def topple(case: Case, piece: Piece, outcome: Outcome) -> None:
    if not (is_many(piece) and is_pinned(piece)):  # one has gone over, and the rest stand
        _mark(piece, "toppled")


@fate("wedged")
def wedge(case: Case, piece: Piece, outcome: Outcome) -> None:
    if isinstance(piece.thing, Item) or is_lasting(piece):
        spend.befall(case, piece, outcome)
    else:
        _mark(piece, "wedged")


@fate("covered")
def cover(case: Case, piece: Piece, outcome: Outcome) -> None:
    if piece.key not in piece.thing.run.room.marks:
        _mark(piece, "covered")


@fate("stripped")
def strip(case: Case, piece: Piece, outcome: Outcome) -> None:
    _mark(piece, "stripped")


@fate("oiled")
def oil(case: Case, piece: Piece, outcome: Outcome) -> None:
    if isinstance(piece.thing, Doorway):
        piece.thing.barrier = "oiled"
    elif piece.key not in piece.thing.run.room.marks:
        _mark(piece, "oiled")


@fate("barricaded")
def barricade(case: Case, piece: Piece, outcome: Outcome) -> None:
    if isinstance(piece.thing, Doorway):
        piece.thing.barrier = "barricaded"


@fate("corded")
def lay_a_line(case: Case, piece: Piece, outcome: Outcome) -> None:
    if isinstance(piece.thing, Doorway):
        piece.thing.barrier = "corded"


@fate("filled")
def fill(case: Case, piece: Piece, outcome: Outcome) -> None:
    source = case.tool
    if source is None or not isinstance(piece.thing, Item):
        return
    entry = piece.thing.run.rules.lexicon.entry(source.name)
    is_the_stuff_itself = "fixed" not in entry.traits and "vessel" not in entry.traits and entry.traits & LIQUIDS
    vessel = items.split(piece.thing)
    vessel.holds = entry.noun if is_the_stuff_itself else "oil" if "oily" in source.traits else "water"


@fate("jammed", "sprung")
def make_safe(case: Case, piece: Piece, outcome: Outcome) -> None:
    if (snare := trap_at(piece.thing.run, piece.thing)) is None:
        return
    is_sprung = "sprung" in (outcome.target, outcome.place)
    if snare.spec.disarm is None and not is_sprung:
        raise Refusal("{Trap} can't be jammed, only avoided.", trap=snare)
    if is_sprung and effect_keys(snare.spec.do) - EFFECTS:  # the adventure may depend on what it does
        raise Refusal("It would take more than that to set off {trap}.", trap=snare)
    if is_sprung:
        snare.go_off()
    else:
        snare.state = "disarmed"


@fate("scouted")
def scout(case: Case, piece: Piece, outcome: Outcome) -> None:
    run = piece.thing.run
    if isinstance(way := piece.thing, Doorway) and not run.supposing:
        sights = sights_of(stock(way.beyond), case.act.actor, has_a_light=carries_light(run))
        run.tell("Ahead: {sights}." if sights else "It is too dark ahead to make anything out.", sights=sights)
