"""Which exit a landmark means: what the prose says lies that way. Only exits that the party knows are considered."""

from collections.abc import Callable, Iterable

from rushlight.content.ways import DIRECTIONS
from rushlight.english.plurals import plural_forms, singular_forms
from rushlight.english.text import words
from rushlight.rules.pieces import clauses_of, piece_of
from rushlight.world.facts import wording
from rushlight.world.perception import known_exits
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.scenery import SENTENCE_END
from rushlight.world.things import Thing

Phrase = tuple[str, ...]
STAIRS = ("stairs", "stair", "steps")
HEADINGS = {
    name + ending: name for name in DIRECTIONS if name != "in" for ending in ("", "ward", "wards", "ern", "erly")
}
HEADINGS |= dict.fromkeys(words("climbs climb rises rise ascends above overhead upstairs"), "up")
HEADINGS |= dict.fromkeys(words("descends descend drops sinks below downstairs"), "down")
LEADS = frozenset(words("leads lead runs run goes go opens continues crosses winds slopes heads disappears way"))
SIDES = ("wall", "side", "corner", "end")


def _nouns(names: Iterable[str]) -> set[str]:
    heads = (word for name in names for word in words(name.partition(" of ")[0])[-1:])
    return {form for head in heads for form in (head, *plural_forms(head), *singular_forms(head))}


def _pointed_to(said: Phrase, at: int, exits: list[Doorway], is_a_way: bool) -> list[Doorway]:
    """The exit whose direction is named nearest to a word. `the north wall` is only where something stands."""
    for place in sorted(range(len(said)), key=lambda place: abs(place - at - 0.5)):
        if said[place + 1 : place + 2] in [(side,) for side in SIDES] and not is_a_way:
            continue
        heading = HEADINGS.get(said[place])
        if found := [it for it in exits if heading and heading in (it.way.heading, it.way.name)]:
            return found
    return []


def _by_prose(
    passages: Iterable[Phrase], nouns: set[str], exits: list[Doorway], traits: frozenset[str]
) -> list[Doorway]:
    for said in passages:
        is_a_way = "passage" in traits or not LEADS.isdisjoint(said)
        if not is_a_way and not traits.isdisjoint(("loose", "heavy", "burning", "hollow")):
            continue  # furniture stands in this room, whatever lies beside it
        for at in (at for at, word in enumerate(said) if word in nouns):
            if found := _pointed_to(said, at, exits, is_a_way):
                return found
    return []


def exit_toward(run: Run, thing: Thing | None) -> Doorway | None:
    """The exit that a thing is, shares a name with, or is a landmark for."""
    if thing is None or isinstance(thing, Doorway):
        return thing
    exits, nouns = known_exits(run.room), _nouns(thing.names)

    def called(names_of: Callable[[Doorway], Iterable[str]]) -> list[Doorway]:
        return [it for it in exits if not nouns.isdisjoint(names_of(it))]

    found = called(lambda it: _nouns((it.name, *it.spec.aliases, *STAIRS * (it.way.heading in ("up", "down")))))
    if len(found) != 1 and isinstance(thing, Fixture | Backdrop) and run.applies("landmarks"):
        exits, text, traits = found or exits, wording(run, run.room.spec.text), piece_of(thing, run.hero).traits
        own = words(wording(run, thing.text))
        is_furniture = "passage" not in traits and not traits.isdisjoint(("loose", "heavy"))
        guesses = (
            _by_prose(clauses_of(text), nouns, exits, traits),
            [] if is_furniture else called(lambda it: words(" ".join(it.beyond.names))),
            _pointed_to(own, 0, exits, is_a_way=False) if not LEADS.isdisjoint(own) else [],
            [] if is_furniture else called(lambda it: words(wording(run, it.text))),
            _by_prose(map(words, SENTENCE_END.split(text)), nouns, exits, traits),
        )
        found = next((guess for guess in guesses if len(guess) == 1), [])
    return found[0] if len(found) == 1 else None
