"""Chooses among things that fit the same words, and asks only when it matters."""

from collections.abc import Callable, Iterable

from rushlight.content.verbs import Trait, Verb
from rushlight.english.text import listing, the, words
from rushlight.parser.memory import Question
from rushlight.parser.view import Fit, View
from rushlight.parser.wants import is_apt, is_scripted, is_wanted
from rushlight.rules.landmarks import exit_toward
from rushlight.rules.targets import likeliest_foe
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.items import Item
from rushlight.world.places import Backdrop, Doorway, Fixture, Snare
from rushlight.world.scenery import prose_of
from rushlight.world.sight import can_see
from rushlight.world.things import Thing
from rushlight.world.vocabulary import BY_NOUN, Phrase, vocabulary


def distinction(thing: Thing) -> str:
    """What tells it from others in a question. Things alike in this are interchangeable."""
    if isinstance(thing, Doorway) and thing.latch:
        return f"the {thing.way.name} {thing.name.removeprefix('the ')}"
    if isinstance(thing, Creature) and thing.proper:
        return thing.name
    return the(thing.name) if isinstance(thing, Item | Creature) else thing.noun.text


def which(phrase: Phrase, names: Iterable[str], keys: Iterable[str]) -> Question:
    options = listing([f"({number}) {name}" for number, name in enumerate(names, 1)], "or")
    return Question(f"Which do you mean: {options}?", " ".join(phrase), tuple(keys))


def _reluctance(view: View, verb: Verb, thing: Thing) -> tuple[int, ...]:
    """Among things that are alike, the least of these is meant."""
    if is_stranger(thing):
        return (thing.dead, thing is not likeliest_foe(view.actor))
    if not isinstance(thing, Item):
        return ()
    mine = thing.holder == view.actor.id
    is_anothers = not mine and not thing.burns_until
    match verb.prefers:
        case "not own":
            return (mine, thing.bearer.id in view.run.party)
        case "part burnt":  # finish a used torch before starting a new one
            return (not thing.light_left, thing.light_left, not mine)
        case "spare":  # whoever carries it, and never the armor off one's back in its place
            return (bool(thing.use), bool(thing.issued_to), not mine)
        case "own":
            return (is_anothers, not thing.burns_until, bool(thing.use))
    unused_first = verb.prefers == "unused" and not thing.spec.damage
    return (is_anothers, not thing.conditions, bool(thing.use) == unused_first)


def _narrowed(fits: list[Fit], test: Callable[[Fit], object]) -> list[Fit]:
    return [fit for fit in fits if test(fit)] or fits


def _without_borrowed_names(phrase: Phrase, fits: list[Fit]) -> list[Fit]:
    """A portcullis answers to `door`, but not beside an oak door."""
    exits = [fit.thing for fit in fits if isinstance(fit.thing, Doorway)]
    named = [it for it in exits if phrase and phrase[-1] in vocabulary(it.given_names).nouns]
    return [fit for fit in fits if fit.thing in named or fit.thing not in exits] if named else fits


def _by_landmark(view: View, phrase: Phrase) -> Doorway | None:
    """Any exit answers to `passage`, but the prose may speak of only one."""
    is_said_once = bool(phrase) and can_see(view.actor) and words(prose_of(view.run.room)).count(phrase[-1]) == 1
    return exit_toward(view.run, view.run.get(Backdrop, phrase[-1])) if is_said_once else None


def _is_singled_out(view: View, phrase: Phrase, verb: Verb, thing: Thing) -> bool:
    """By other nouns of the sentence, as in `the card round the parrot's neck` or `a spike out of the plaster`."""
    if not isinstance(thing, Fixture) or thing.is_scenery or not view.context:
        return False
    nouns = view.context.difference(phrase) & view.nouns
    is_taken_out = verb.name in ("pull", "remove") and "my" not in view.context and not view.matching(phrase)[2:]
    return any(form in words(thing.name) for it in nouns for form in (it, f"{it}s")) or bool(nouns and is_taken_out)


def _is_plain_gear(thing: Thing) -> bool:
    return isinstance(thing, Item) and not thing.site and thing.holder in thing.run.party


def choose(view: View, phrase: Phrase, fits: list[Fit], verb: Verb, first_object: bool = True) -> Thing:
    """The one that is meant. Raises a Question if there is no telling."""
    if len(fits) == 1:
        return fits[0].thing
    settled = view.settled.get(" ".join(phrase))
    fits = _narrowed(fits, lambda fit: fit.thing.id == settled)
    fits = _narrowed(fits, lambda fit: fit.closeness >= BY_NOUN)
    fits = _without_borrowed_names(phrase, fits)
    fits = _narrowed(fits, lambda fit: _is_singled_out(view, phrase, verb, fit.thing))
    if Trait.STUDIES in verb.traits and phrase and any(isinstance(it, Item) and it.site for _, it in fits):
        fits = _narrowed(fits, lambda fit: phrase[-1] in words(fit.thing.name))  # the crank, not the mural of one
    suits = {fit.thing: is_scripted(verb, fit.thing) + (first_object and is_wanted(verb, fit.thing)) for fit in fits}
    fits = _narrowed(fits, lambda fit: suits[fit.thing] == max(suits.values()))
    fits = _narrowed(fits, lambda fit: first_object and is_apt(verb, fit.thing))
    fits = _narrowed(fits, lambda fit: isinstance(fit.thing, Item) and fit.thing.is_container)  # and not the backpack
    fits = _narrowed(fits, lambda fit: not (isinstance(fit.thing, Fixture) and fit.thing.is_scenery))
    if Trait.FETCHES in verb.traits:
        fits = _narrowed(fits, lambda fit: isinstance(fit.thing, Item))
    if Trait.FETCHES not in verb.traits:  # the stone in hand, and not the heap that it came from
        fits = _narrowed(fits, lambda fit: getattr(fit.thing, "is_makeshift", False))
    if phrase and all(isinstance(fit.thing, Fixture) for fit in fits):  # `cocoon` is the great one, and not the cocoons
        fits = _narrowed(fits, lambda fit: phrase[-1] in words(fit.thing.name))
    elif phrase and any(isinstance(fit.thing, Fixture) for fit in fits):  # `ropes` are the room's, and `rope` is yours
        fits = _narrowed(fits, lambda fit: words(fit.thing.name)[-1:] == phrase[-1:])
    closest = max(fit.closeness for fit in fits)
    things = [fit.thing for fit in fits if fit.closeness == closest]
    if {type(thing) for thing in things} == {Fixture, Doorway}:  # a feature that describes an exit
        things = [thing for thing in things if isinstance(thing, Fixture) == (Trait.STUDIES in verb.traits)]
    if {type(thing) for thing in things} == {Fixture, Snare}:  # a trap, and its sign
        things = [thing for thing in things if isinstance(thing, Snare)]
    if (
        things[1:]
        and all(isinstance(thing, Doorway) for thing in things)
        and (way := _by_landmark(view, phrase)) in things
    ):
        return way or things[0]
    if last := [it for it in things if isinstance(it, Doorway) and it.id in view.memory.it[:1]]:
        return last[0]
    alike: dict[str, list[Thing]] = {}
    for thing in things:
        alike.setdefault(distinction(thing), []).append(thing)
    choices = [min(group, key=lambda thing: _reluctance(view, verb, thing)) for group in alike.values()]
    if Trait.STUDIES in verb.traits:  # the rope that holds the slab, and not the one in the pack
        in_the_room = [it for it in choices if not isinstance(it, Item)]
        choices = (
            in_the_room if len(in_the_room) == 1 and all(map(_is_plain_gear, {*choices} - {*in_the_room})) else choices
        )
    if len(choices) > 1:
        raise which(phrase, alike, (thing.id for thing in choices))
    return choices[0]
