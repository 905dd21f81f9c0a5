"""Works out what a phrase names when it is no thing in view: a way, a room, an ally, a spell or something on sale."""

from collections.abc import Mapping
from itertools import groupby

from rushlight.content.things import KindOfThing
from rushlight.content.verbs import Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.choosing import choose, which
from rushlight.parser.memory import Unreadable
from rushlight.parser.nouns import Asked, named_by
from rushlight.parser.qualifiers import number_in
from rushlight.parser.tokens import Tokens, is_joint, words_of
from rushlight.parser.view import Fit, View, quoted
from rushlight.rules.routes import known_rooms
from rushlight.rules.trade import on_sale
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare, vocabulary

HEADINGS = DIRECTION_WORDS | {
    short + ending: heading
    for short, heading in DIRECTION_WORDS.items()
    for ending in ("ward", "wards", "stairs")
    if short == heading
}
MORE = ("more", "another", "extra", "spare", "new")
RELATIVE = frozenset(
    words("left right back backward backwards forward forwards ahead on onward onwards home inside outside")
)
WAY_IN = ("start", "entrance", "beginning")


def way_named(view: View, said: Phrase, verb: Verb) -> Thing:
    """A direction can be groped along in the dark. Any other name must be of something in view."""
    phrase, exits = bare(said) or said, view.run.room.doorways
    if not (heading := HEADINGS.get(" ".join(phrase))):
        kinds = (Doorway, Fixture) if view.loosely else Doorway
        return named_by(Asked(view, verb, [it for it in view.things if isinstance(it, kinds)]), phrase)[0].thing
    if heading in exits and exits[heading].apparent:
        return exits[heading]
    fits = [Fit(BY_NOUN, it) for it in exits.values() if it.apparent and it.way.heading == heading]
    return choose(view, phrase, fits, verb) if fits else view.run.get(Backdrop, heading)


def way_called(view: View, tokens: Tokens) -> Doorway | None:
    """An exit called `left` or `back` is meant before the verb of that name."""
    if tokens[-1].word not in RELATIVE or words_of(tokens[:-1]) not in ((), ("go",), ("turn",)):
        return None
    doorway = view.run.room.doorways.get(tokens[-1].word)
    return doorway if doorway and doorway.apparent else None


def room_named(view: View, said: Phrase, verb: Verb) -> Thing:
    run, phrase = view.run, bare(said) or said
    fits = view.matching(phrase, sorted(known_rooms(run), key=lambda room: room.visited))
    if fits := fits or (view.matching(phrase) if view.loosely else []):
        return choose(view, phrase, fits, verb)
    for room in known_rooms(run) if view.loosely else ():  # someone by name, at the place where they belong
        natives = [run.ledger[key] for key in room.natives]
        if view.matching(phrase, [it for it in natives if it.met and it.proper]):
            return room
    if " ".join(phrase) in WAY_IN:
        return run.place(run.adventure.start)
    advice = "For an expedition, type journey." if run.at_home else "Type map for those you do."
    raise Unreadable("refused", f"You know of no place called {quoted(phrase)}. {advice}", phrase[-1])


def ally_named(view: View, said: Phrase, verb: Verb) -> Thing:
    phrase = bare(said) or said
    if fits := view.matching(phrase, view.run.members):
        return choose(view, phrase, fits, verb)
    raise Unreadable("refused", f"Nobody in the party is called {quoted(phrase)}.", phrase[-1])


def _kind_named(view: View, phrase: Phrase, kinds: Mapping[str, KindOfThing]) -> str:
    """The id of the spell or ware that a phrase names, or "". Plain gear is meant before the finer sort."""
    known = {key: vocabulary((it.name, key, *it.aliases), it.many) for key, it in kinds.items()}
    fits = {key: it.closeness(phrase) for key, it in known.items() if phrase and {*phrase} <= it.every}
    fits = {key: fit for key, fit in fits.items() if kinds[key].like not in fits} or fits
    best = [key for key, fit in fits.items() if fit == max(fits.values())]
    best = [key for key in best if key in view.actor.spells] or best
    if (settled := view.settled.get(" ".join(phrase))) in best:
        return settled
    if len(best) > 1:
        raise which(phrase, best, best)
    return "".join(best)


def spells_known(view: View) -> dict[str, KindOfThing]:
    """The ruleset's spells and prayers, and any on a scroll in view."""
    run = view.run
    scrolls = [it for it in view.things if isinstance(it, Item) and it.spec.spell]
    spells: dict[str, KindOfThing] = {key: it for key, it in run.rules.spells.items() if it.kind != "power"}
    return spells | {it.spec.spell: run.catalogues[it.site].spells[it.spec.spell] for it in scrolls}


def spell_named(view: View, said: Phrase) -> str:
    phrase = tuple(word for word in bare(said) if word not in ("spell", "prayer"))
    if key := _kind_named(view, phrase, spells_known(view)):
        return key
    raise Unreadable("refused", f"You know of no spell called {quoted(said)}. Type spells for yours.", said[0])


def _ware_named(view: View, phrase: Phrase, wares: Mapping[str, KindOfThing]) -> tuple[str, int]:
    if key := _kind_named(view, phrase, wares):
        return key, 0
    if key := _kind_named(view, phrase := tuple(word for word in phrase if word not in MORE), wares):
        return key, 0
    number = number_in(phrase[0]) if phrase else None
    if number and (key := _kind_named(view, phrase[1:], wares)):
        return key, number
    message = f"Nobody here sells {quoted(phrase)}. Type wares for the list."
    raise Unreadable("refused", message, phrase[-1] if phrase else "")


def wares_named(view: View, tokens: Tokens) -> list[tuple[str, int]]:
    """Each item's id, and how many were asked for."""
    wares = {key: view.run.adventure.items[key] for key in on_sale(view.run)}
    if not wares:
        raise Unreadable("refused", "Nobody here has anything for sale.")
    if any(words(key) == bare(words_of(tokens)) for key in wares):
        return [_ware_named(view, bare(words_of(tokens)), wares)]
    phrases = [bare(words_of(tuple(part))) for joint, part in groupby(tokens, is_joint) if not joint]
    return [_ware_named(view, phrase, wares) for phrase in phrases or [()]]
