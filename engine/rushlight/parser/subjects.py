"""Works out what a phrase names when it is no thing in view: a way, a room, an ally, a spell, wares or a flag."""

from collections.abc import Mapping

from rushlight.actions.dev.commands import flags_of
from rushlight.content.catalogue import by_any_name
from rushlight.content.things import KindOfThing
from rushlight.content.verbs import Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.choosing import choose, which
from rushlight.parser.elsewhere import seen_in
from rushlight.parser.memory import Unreadable
from rushlight.parser.noun_lexer import MORE
from rushlight.parser.nouns import Asked, named_by
from rushlight.parser.qualifiers import number_in
from rushlight.parser.syntax import parse_objects, parse_phrase
from rushlight.parser.tree import NounPhrase
from rushlight.parser.view import LONGEST_NAME, Fit, View, quoted
from rushlight.parser.words import Words, phrase_of
from rushlight.rules.routes import known_rooms
from rushlight.rules.shelf import on_the_shelf
from rushlight.rules.trade import on_sale
from rushlight.world.items import Item
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.things import Thing
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare, vocabulary

HEADINGS = DIRECTION_WORDS | {
    short + ending: heading
    for short, heading in DIRECTION_WORDS.items()
    for ending in ("ward", "wards", "stairs")
    if short == heading
}
SWITCHES = {"set": 1, "on": 1, "yes": 1, "true": 1, "clear": 0, "off": 0, "no": 0, "false": 0}
RELATIVE = frozenset(
    words("left right back backward backwards forward forwards ahead on onward onwards home inside outside")
)
BEFORE_RELATIVE = ((), ("go",), ("turn",))
WAY_IN = ("start", "entrance", "beginning")


def way_named(view: View, said: NounPhrase, verb: Verb) -> Thing:
    """A direction can be groped along in the dark. Any other name must be of something in view."""
    phrase, exits = said.words, view.run.room.doorways
    if not (heading := HEADINGS.get(" ".join(phrase))):
        if verb.wants == "climbable" and not view.matching(phrase):  # as in `climb to the loft`
            known = {it.beyond: it for it in exits.values() if it.apparent and it.leads_somewhere_known}
            if len(fits := view.matching(phrase, [*known])) == 1:
                return next(way for room, way in known.items() if room is fits[0].thing)
        kinds = (Doorway, Fixture) if view.loosely else Doorway
        return named_by(Asked(view, verb, [it for it in view.things if isinstance(it, kinds)]), said)[0].thing
    if heading in exits and exits[heading].apparent:
        return exits[heading]
    fits = [Fit(BY_NOUN, it) for it in exits.values() if it.apparent and it.way.heading == heading]
    return choose(view, phrase, fits, verb) if fits else view.run.get(Backdrop, heading)


def way_called(view: View, said: Words) -> Doorway | None:
    """An exit called `left` or `back` is meant before the verb of that name."""
    if said[-1].text not in RELATIVE or phrase_of(said[:-1]) not in BEFORE_RELATIVE:
        return None
    doorway = view.run.room.doorways.get(said[-1].text)
    return doorway if doorway and doorway.apparent else None


def room_named(view: View, said: NounPhrase, verb: Verb) -> Thing:
    run, phrase = view.run, said.words
    fits = view.matching(phrase, sorted(known_rooms(run), key=lambda room: room.visited))
    if all(fit.thing is run.room for fit in fits) and any(
        isinstance(it.thing, Fixture) for it in view.matching(phrase)
    ):
        fits = []  # the chariot, and not the Chariot House that it stands in
    if fits := fits or (view.matching(phrase) if view.loosely else []):
        return choose(view, phrase, fits, verb)
    if view.loosely and (room := seen_in(view, phrase)):
        return room
    if " ".join(phrase) in WAY_IN:
        return run.place(run.adventure.start)
    if view.loosely and all(word in view.prose_words for word in phrase):  # it may be a landmark
        return run.get(Backdrop, " ".join(phrase))
    advice = "For an expedition, type journey." if run.at_home else "Type map for those you do."
    raise Unreadable("refused", f"You know of no place called {quoted(phrase)}. {advice}", phrase[-1])


def ally_named(view: View, phrase: Phrase, verb: Verb) -> Thing:
    if fits := view.matching(phrase, view.run.members):
        return choose(view, phrase, fits, verb)
    raise Unreadable("refused", f"Nobody in the party is called {quoted(phrase)}.", phrase[-1])


def _can_cast(view: View, spell: str) -> bool:
    scrolls = (it for it in view.things if isinstance(it, Item) and it.spec.spell == spell)
    return any(scrolls) or any(spell in it.spells for it in view.run.members)


def _kind_named(view: View, phrase: Phrase, kinds: Mapping[str, KindOfThing]) -> str:
    """The id of the spell or ware that a phrase names, or "". Plain gear is meant before the finer sort."""
    known = {key: vocabulary((it.name, key, *it.aliases), it.many) for key, it in kinds.items()}
    fits = {key: it.closeness(phrase) for key, it in known.items() if phrase and {*phrase} <= it.every}
    fits = {key: fit for key, fit in fits.items() if kinds[key].like not in fits} or fits
    best = [key for key, fit in fits.items() if fit == max(fits.values())]
    best = [key for key in best if key in view.actor.spells] or best
    if (settled := view.settled.get(" ".join(phrase))) in best:
        return settled
    are_all_out_of_reach = all(key in view.run.rules.spells and not _can_cast(view, key) for key in best)
    if len(best) > 1 and not are_all_out_of_reach:
        raise which(phrase, best, best)
    return "".join(best[:1])


def spell_named(view: View, said: Phrase) -> str:
    phrase = tuple(word for word in bare(said) if word not in ("spell", "prayer"))
    key = _kind_named(view, phrase, view.spells())
    if key and not (said == ("the", *phrase) and phrase == ("dead",)):  # to pray for the dead is not to raise them
        return key
    raise Unreadable("refused", f"You know of no spell called {quoted(said)}. Type spells for yours.", said[0])


def _ware_named(view: View, phrase: NounPhrase, wares: Mapping[str, KindOfThing]) -> tuple[str, int]:
    if key := _kind_named(view, phrase.words, wares):
        return key, 0
    said = _without_more(phrase.words)
    if key := _kind_named(view, said, wares):
        return key, 0
    if phrase.number and (key := _kind_named(view, _without_more(phrase.name), wares)):
        return key, phrase.number
    message = f"Nobody here sells {quoted(said)}. Type wares for the list."
    failure = Unreadable("refused", message, said[-1] if said else "")
    failure.is_final = view.run.at_home and not said[LONGEST_NAME:]
    raise failure


def _without_more(phrase: Phrase) -> Phrase:
    return tuple(word for word in phrase if word not in MORE)


def wares_named(view: View, said: Words) -> list[tuple[str, int]]:
    """Each item's id, and how many were asked for."""
    wares = {name: item.looks for name, item in on_the_shelf(view.run).items()}
    wares |= {key: view.run.adventure.items[key] for key in on_sale(view.run)}
    if not wares:
        raise Unreadable("refused", "Nobody here has anything for sale.")
    whole = parse_phrase(view, said)
    if view.run.at_home and (name := " ".join(bare(whole.words))) in view.run.base.buildings and name not in wares:
        return [(name, 0)]
    if any(words(key) == whole.words for key in wares) or (objects := parse_objects(view, said)).spared:
        return [_ware_named(view, whole, wares)]
    return [_ware_named(view, phrase, wares) for phrase in objects.wanted]


def flag_named(view: View, name: str) -> str:
    if name not in flags_of(view.run):
        raise Unreadable("refused", f"There is no flag {quoted([name])}.")
    return name


def value_named(said: str) -> int:
    """For a flag."""
    if said in SWITCHES:
        return SWITCHES[said]
    digits = said.removeprefix("-")
    if not digits.isdecimal() or number_in(digits) is None:
        raise Unreadable("refused", f"{quoted([said])} is not a whole number, on or off.")
    return int(said)


def kind_named(view: View, phrase: NounPhrase) -> tuple[str, int]:
    """For an author: a kind of creature, here or not, and how many. An unknown name is passed on as it is."""
    kinds = {bare(words(name)): kind for name, kind in by_any_name(view.run.adventure.monsters).items()}
    if phrase.words in kinds or not phrase.number:
        return kinds.get(phrase.words, " ".join(phrase.words)), 0
    return kinds.get(phrase.name, " ".join(phrase.name)), phrase.number
