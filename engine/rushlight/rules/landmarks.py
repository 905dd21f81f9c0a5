"""Which exit a landmark means: what the prose says lies that way. Only exits that the party knows are considered."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from rushlight.content.ways import DIRECTIONS
from rushlight.english.plurals import plural_forms, singular_forms
from rushlight.english.text import words
from rushlight.rules.pieces import Piece, clauses_of, piece_of
from rushlight.world.action import Action
from rushlight.world.perception import known_exits
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.scenery import SENTENCE_END
from rushlight.world.things import Thing
from rushlight.world.wording import wording

Phrase = tuple[str, ...]
STAIRS = ("stairs", "stair", "steps")
HEADINGS = {
    name + ending: name for name in DIRECTIONS if name != "in" for ending in ("", "ward", "wards", "ern", "erly")
}
HEADINGS |= dict.fromkeys(words("climbs climb rises rise ascends above overhead upstairs"), "up")
HEADINGS |= dict.fromkeys(words("descends descend drops sinks below downstairs"), "down")
LEADS = frozenset(words("leads lead runs run goes go opens continues crosses winds slopes heads disappears way"))
OF_A_WAY = ("to", "mouth", "entrance", "door", "doorway", "gate")  # after a noun, as in `the curtain to the hall`
SIDES = ("wall", "side", "corner", "end")


def _nouns(names: Iterable[str]) -> set[str]:
    heads = (word for name in names for word in words(name.partition(" of ")[0])[-1:])
    return {form for head in heads for form in (head, *plural_forms(head), *singular_forms(head))}


def _is_a_side(said: Phrase, at: int) -> bool:
    return at < len(said) and said[at] in SIDES


def _pointed_to(said: Phrase, at: int, exits: list[Doorway], is_a_way: bool) -> list[Doorway]:
    """The exit whose direction is named nearest to a word. `the north wall` is only where something stands."""
    for place in sorted(range(len(said)), key=lambda place: abs(place - at - 0.5)):
        if _is_a_side(said, place + 1) and not is_a_way:
            continue
        if said[place + 1 : place + 3] == ("to", "the") and _is_a_side(said, place + 4):
            continue  # as in `runs up to the north wall`
        heading = HEADINGS.get(said[place])
        if found := [it for it in exits if heading and heading in (it.way.heading, it.way.name)]:
            return found
    return []


def _by_prose(
    passages: Iterable[Phrase], nouns: set[str], exits: list[Doorway], traits: frozenset[str]
) -> list[Doorway]:
    for said in passages:
        is_a_way = "passage" in traits or not LEADS.isdisjoint(said)
        is_a_way |= any(word in nouns and after in OF_A_WAY for word, after in pairwise(said))
        if not is_a_way and not traits.isdisjoint(("loose", "heavy", "burning", "hollow", "wearable", "soft")):
            continue  # furniture stands in this room, whatever lies beside it
        for at in (at for at, word in enumerate(said) if word in nouns):
            if found := _pointed_to(said, at, exits, is_a_way):
                return found
    return []


def _by_name(exits: list[Doorway], nouns: set[str]) -> list[Doorway]:
    """A feature called `stair` may be the way down."""
    stairs = {it: STAIRS if it.way.heading in ("up", "down") else () for it in exits}
    return [it for it in exits if nouns & _nouns((it.name, *it.spec.aliases, *stairs[it]))]


def _by_landmark(run: Run, piece: Piece, noun: str, exits: list[Doorway]) -> Iterator[list[Doorway]]:
    """Each guess, surest first."""
    text, own, nouns = wording(run, run.room.spec.text), words(wording(run, piece.thing.text)), _nouns([noun])
    is_a_thing_here = "passage" not in piece.traits and not piece.traits.isdisjoint(("loose", "heavy"))
    if not is_a_thing_here:
        yield [it for it in exits if it.leads_somewhere_known and nouns & _nouns([it.beyond.name])]
    elif isinstance(piece.thing, Backdrop):  # `a bar south` is no iron bar, if the room to the south is the Bar
        yield _by_prose(clauses_of(text), nouns, [it for it in exits if nouns & _nouns(it.beyond.names)], frozenset())
    yield _by_prose(clauses_of(text), nouns, exits, piece.traits)
    if not is_a_thing_here:
        yield [it for it in exits if nouns & _nouns(it.beyond.names)]
    if not LEADS.isdisjoint(own):
        yield _pointed_to(own, 0, exits, is_a_way=False)
    if "passage" in piece.traits or (isinstance(piece.thing, Backdrop) and not piece.traits):
        yield [it for it in exits if nouns & {*words(wording(run, it.text))}]
    yield _by_prose(map(words, SENTENCE_END.split(text)), nouns, exits, piece.traits)


def exit_toward(run: Run, thing: Thing | None, alias: str = "") -> Doorway | None:
    """The exit that a thing is, shares a name with, or is a landmark for."""
    if thing is None or isinstance(thing, Doorway):
        return thing
    names = (thing.name, *thing.spec.aliases) if isinstance(thing, Fixture) else thing.names
    found = _by_name(known_exits(run.room), _nouns(names))
    if len(found) != 1 and isinstance(thing, Fixture | Backdrop) and run.applies("landmarks"):
        piece, exits = piece_of(thing, run.hero, alias), found or known_exits(run.room)
        guesses = (it for noun in (alias, piece.name) if noun for it in _by_landmark(run, piece, noun, exits))
        found = next((guess for guess in guesses if len(guess) == 1), [])
    return found[0] if len(found) == 1 else None


def exit_meant(act: Action) -> Doorway | None:
    return exit_toward(act.actor.run, act.thing, act.called[0] if act.called else "")
