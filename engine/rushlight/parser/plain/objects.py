"""Finds the known nouns among the words after a verb, and leaves out the rest."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rushlight.english.dictionary import is_english
from rushlight.english.text import words
from rushlight.parser.manner import MANNERS
from rushlight.parser.noun_lexer import EVERY, LOOT, PRONOUNS
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.utterance import OWNS, is_a_participle, is_a_verb, is_a_word, is_an_adverb
from rushlight.parser.qualifiers import PLACES, number_in
from rushlight.parser.shapes import PARTICLES, PREPOSITIONS, Verbs
from rushlight.parser.subjects import HEADINGS
from rushlight.parser.view import View, once
from rushlight.rules.routes import known_rooms
from rushlight.world.perception import belongings_in_view
from rushlight.world.places import OWN
from rushlight.world.scenery import prose_of
from rushlight.world.sight import can_see
from rushlight.world.things import Item
from rushlight.world.vocabulary import ARTICLES, BY_NOUN, Phrase, bare

LINKS = frozenset(f"{PREPOSITIONS}|{PARTICLES}|next|beyond|among|amongst|within|atop|via|outside|alongside".split("|"))
LOCATING = frozenset(["by", "near", "beside", "next", "alongside", "among", "amongst", "above", "below"])
OWNERS = {"his": "him", "her": "her", "its": "him", "their": "them"}
UNDERFOOT = {
    "sand": "dirt",
    "mud": "dirt",
    "soot": "dirt",
    "stones": "pebble",
}  # by the lexicon's group: any floor has something like it
ALL_ALIKE = ("passages", "stairs", "fires", "pools")
WHOLE = frozenset(["whole", "entire"])
WAYS = (
    "exit",
    "doorway",
    "entrance",
    "door",
    "stairs",
    "steps",
    "way",
    "passage",
    "corridor",
    "road",
    "path",
    "tunnel",
)
ONESELF = ("me", "myself", "ourselves", "us", "yourself", "himself", "herself")
ANYONE = ("one", "thing", "things", "other", "lot", "nearest", "closest", "biggest", "leader", "boss", "ringleader")
COMPASS = frozenset(HEADINGS) - {"in", "out", "up", "down", "inside", "outside", "u", "d", "n", "s", "e", "w"}


class Part(NamedTuple):
    """A noun phrase, with the prepositions and particles before it."""

    link: Phrase
    said: Phrase
    name: Phrase = ()  # the words of it that name something here
    is_doubtful: bool = False  # words have been left out that may have meant another thing


class Complement(NamedTuple):
    parts: tuple[Part, ...]
    manner: Phrase
    rider: Phrase  # a purpose or a "while" clause


def _begins_with_a_listed_thing(view: View, said: Phrase) -> bool:
    """`rope` in `take lamp, rope and sword` is one. `sword` in `go north, sword out` is not."""
    item = tuple(takewhile(lambda word: word not in (",", "and", "to", "in", "from"), said))
    return bool(view.matching(bare(item))) and item[0] not in ONESELF


def _rider_at(view: View, verbs: Verbs, said: Phrase) -> int:
    book = phrasebook()
    for at, word in enumerate(said):
        before, after = said[at - 1] if at else "", said[at + 1] if said[at + 1 :] else ""
        is_a_name = before in ARTICLES or bool(view.matching((word,))) or (word in view.prose_words and not after)
        if word == "that" and (not at or before in LINKS or view.matching(said[at + 1 : at + 2]) or not after):
            continue  # it is an article, or a pronoun
        if word in ("but", "except") and before in EVERY:
            continue
        if word == "to" and after not in LINKS | COMPASS and not view.matching((after,)) and after not in ARTICLES:
            has_an_object = said[at + 2 : at + 3] and said[at + 2] in ARTICLES | {*PRONOUNS, "us", "me"}
            if is_a_verb(verbs, after) or after in ("be", "not", "have") or has_an_object:
                return at
        elif (
            word == "to"
            and is_a_verb(verbs, after)
            and said[at + 2 : at + 3]
            and said[at + 2] in ARTICLES | {*PRONOUNS}
        ):
            return at
        is_doing = is_a_participle(verbs, word) and is_a_verb(verbs, word) and word != "using" and at > 0
        if (
            is_doing
            and not is_a_name
            and before not in LINKS
            and (before == "," or after in LINKS | ARTICLES or not after)
        ):
            return at
        if (book.riders.length_at(said, at) and not is_a_name) or (word in ("i", "we", "he", "she", "they") and at):
            return at
        if word == "," and after not in LINKS and not _begins_with_a_listed_thing(view, said[at + 1 :]):
            return at
    return len(said)


def _cut_up(view: View, said: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    """Each link, and the noun phrase after it. An article or a direction after a noun begins another."""
    link: list[str] = []
    noun: list[str] = []
    for at, word in enumerate(said):
        if word == OWNS and noun:
            noun.append(word)
            continue
        follows_a_noun = (
            bool(bare(noun))
            and noun[-1] not in ("of", OWNS, "and", ",", *EVERY)
            or noun[-1:] == ["her"]
            and word in ARTICLES
        )
        is_in_a_name = (noun[-1:] and noun[-1] in ARTICLES and noun[-1] != "of") or (
            bool(noun) and bool(view.matching(bare((*noun, word))))
        )
        is_a_link = (
            word in LINKS
            and not is_in_a_name
            and not (word in ("open", "shut", "closed") and not follows_a_noun and said[at + 1 :])
        )
        is_a_way = word in COMPASS and not any(
            it not in LINKS and it not in phrasebook().fillers for it in said[at + 1 : at + 2]
        )
        begins_another = (
            word in ARTICLES - {"of"}
            or is_a_way
            or bool(number_in(word))
            and (
                word != "one"
                or bool(noun and view.person_called(tuple(noun[-1:])) and said[at + 1 : at + 2] == ("of",))
            )
            or noun[-1:] in (["him"], ["them"], ["it"], ["me"])
        )
        if noun and (is_a_link or (follows_a_noun and begins_another and not is_in_a_name)):
            yield tuple(link), tuple(noun)
            link, noun = [], []
        (link if is_a_link or (word == "of" and link and not noun) else noun).append(word)
    if link or noun:
        yield tuple(link), tuple(noun)


def _names_a_thing(view: View, name: Phrase) -> bool:
    if any(fit.closeness >= BY_NOUN for fit in view.matching(name) + view.matching(name, belongings_in_view(view.run))):
        return True
    return name[-1] in (*PRONOUNS, *ONESELF, *EVERY, *LOOT) and len(name) == 1 or " ".join(name) in HEADINGS


def _is_in_the_prose(view: View, name: Phrase) -> bool:
    if (
        all(word in view.prose_words for word in name)
        and name[-1] not in phrasebook().fillers
        and name[-1] not in ("knee", "head", "hand", "back", "side", *ANYONE)
        and not number_in(name[-1])
    ):
        return True
    return bool(view.matching(name) or view.matching(name, list(known_rooms(view.run))))


@once
def _room_text(view: View) -> str:
    return f" {' '.join(words(prose_of(view.run.room)))} " if can_see(view.actor) else ""


def _shortened(view: View, said: Phrase) -> Part:
    """Without the adjectives that mean nothing here. A count or an ordinal is kept."""
    name = bare(said) or said[-1:]
    if not name or not all(is_a_word(view, word) for word in name):
        return Part((), said)
    if name[1:] and said[0] != "my" and not view.matching(name[-2:]) and f" {' '.join(name[-2:])} " in _room_text(view):
        if all(isinstance(fit.thing, Item) for fit in view.matching(name[-1:])):  # `the spilled oil` is not the party's
            return Part((), said, name[-2:])
    if (
        len(name) == 2
        and name[0] in COMPASS
        and not view.matching(name)
        and name[1] in WAYS
        and view.matching(name[:1])
    ):
        return Part((), said, name[:1])
    for is_known in (_names_a_thing, _is_in_the_prose):
        for start in range(len(name)):
            if is_known(view, name[start:]):
                extra = [it for it in name[:start] if it == "one" or not (number_in(it) or it in PLACES or it in EVERY)]
                if any(it in phrasebook().distinctions and it not in view.prose_words for it in extra):
                    return Part((), said)
                is_doubtful = any(it not in view.prose_words and it in view.run.rules.item_names for it in extra)
                kept = (*["my"] * (said[0] == "my"), *(it for it in name[:start] if it not in extra))
                return Part((), said, (*kept, *name[start:]), is_doubtful)
    return Part((), said)


def _ways_to_read(view: View, said: Phrase) -> Iterator[Phrase]:
    """The whole, then the owner of a part, then each side of `of`, then a noun that comes before an unknown one."""
    book, last, lexicon = phrasebook(), said[-1], view.run.rules.lexicon
    entry = lexicon.entry(last)
    if OWNS in said:
        at = said.index(OWNS)
        owner, owned = said[:at], said[at + 1 :]
        yield (*owner[:-1], owner[-1] + "s", *owned) if owner else owned
        is_its_own_thing = last in view.prose_words and last not in book.parts
        yield from (owned,) if is_its_own_thing else (owner, owned) if last in book.parts else (owned, owner)
        yield (*owner[:-1], owner[-1] + "s") if owner and not is_its_own_thing else ()
        return
    if (
        last in book.parts
        and said[0] in OWNERS
        and not any(isinstance(fit.thing.id, str) and fit.thing.id.startswith("item") for fit in view.matching((last,)))
    ):
        yield (OWNERS[said[0]],)
    if last in book.parts and said[0] in ("my", "our", "your"):
        return
    if (
        "of" in said[1:-1]
        and not view.matching(bare(said))
        and view.matching(head := bare(said[: said.index("of", 1)])[-1:])
    ):
        yield from [head] * (head[0] not in ANYONE and head[0] not in EVERY and head[0] not in book.fittings)
    yield said if not (said[0] in ("one", "some", "any") and "of" in said) else said[said.index("of") + 1 :]
    if "of" in said[1:-1]:
        at = said.index("of", 1)
        is_a_portion = not _names_a_thing(view, bare(said[:at])[-1:] or ("",)) or said[at - 1] in EVERY
        yield from (said[at + 1 :], said[:at]) if is_a_portion else (said[:at], said[at + 1 :])
    elif last in ("weapon", "weapons") and said[0] not in OWNERS:
        yield from ((*words(it.name)[-1:],) for it in view.actor.contents if it.use and it.spec.damage)
    elif last in ("two", "three", "pair", "both") and any(it.wary for it in view.creatures):
        yield ("them",)
    elif not WHOLE.isdisjoint(said):
        yield ("room",)
    elif "one" in said[:-1] and view.run.fight.on:  # as in `the one furthest off`
        yield ("creature",)
    elif entry.group in ALL_ALIKE:  # an archway is an arch, and any opening may be an exit
        yield from (
            (it,)
            for it in sorted(view.prose_words)
            if lexicon.entry(it).group == entry.group and (entry.group != "passages" or it[:4] == last[:4])
        )
        yield from [(*said[:-1], "exit"), ("exit",)] if entry.group == "passages" else []
    elif last in book.fittings and bare(said)[1:]:  # as in `the door handle`
        yield said[:-1]
    elif entry.group in UNDERFOOT:
        yield (UNDERFOOT[entry.group],)
    elif (last in ANYONE and any(it.wary for it in view.creatures)) or (
        last in book.strangers and any(it.speaks for it in view.creatures)
    ):
        yield (*said[:-1], "creature")
    elif len(bare(said)) > 1 and is_a_word(view, last) and not is_concrete(view, said):
        yield said[:-1]
    if len(last) > 3:  # a handbell is a bell
        wholes = (it for it in sorted(view.prose_words | view.known_words()) if it[3:].endswith(last))
        yield from ((it,) for it in wholes if is_english(it.removesuffix(last)))
    if last in book.places:
        yield ("room",)


@once
def _name_in(view: View, said: Phrase) -> Part:
    if not said:
        return Part((), said)
    if (
        said[0] in ("my", "our")
        and said[-1] in phrasebook().clothes
        and not view.matching(said[-1:], [*view.actor.contents])
    ):
        return Part((), said, (OWN.strip(), said[-1]))
    if listed := [at for at, word in enumerate(said[1:-1], 1) if word in (",", "and")]:
        first, rest = _name_in(view, said[: listed[0]]), _name_in(view, said[listed[0] + 1 :])
        if said[-1] in phrasebook().parts and said[listed[0] - 1] in phrasebook().parts:  # as in `his hands and feet`
            return first._replace(said=said)
        if first.name and rest.name and not view.matching(bare(said)):
            return Part((), said, (*first.name, "and", *rest.name), first.is_doubtful or rest.is_doubtful)
    readings = [_shortened(view, it) for it in _ways_to_read(view, said) if it]
    real = (it for it in readings if it.name and _names_a_thing(view, it.name[-1:]) and it.name[-1] != "exit")
    return (next(real, None) or next((it for it in readings if it.name), Part((), said)))._replace(said=said)


def is_concrete(view: View, said: Phrase) -> bool:
    """Whether it would be a thing or a creature, if it were here. Such a noun is never left out."""
    rules, noun = view.run.rules, said[-1]
    if noun in phrasebook().parts or noun in phrasebook().fillers:
        return False
    traits = rules.lexicon.entry(" ".join(said)).traits
    return (
        bool(traits)
        and "intangible" not in traits
        or noun in rules.item_names
        or noun.removesuffix("s") in rules.monsters
        or not is_english(noun)
    )


def _with_ways_as_adjectives(view: View, said: Phrase) -> Phrase:
    """`the door to the west` is the west door."""
    for at in range(1, len(said) - 2):
        noun, way = said[at - 1], said[at + 2]
        if said[at : at + 2] in (("to", "the"), ("on", "the")) and way in COMPASS and view.matching((way, noun)):
            return (*said[: at - 1], way, noun, *said[at + 3 :])
    return said


def _without_where_we_are(said: Phrase) -> Phrase:
    """`in front of us` and `on its side` name no second object."""
    text = re.sub(
        r"\b(in front of|behind|beside|between|toward|towards|around|ahead of) (me|us)\b|\bout of (reach|sight|range|the way)\b|\b(on|onto) (its|their) (side|end|back)\b",
        "",
        " ".join(said),
    )
    return (
        tuple(text.replace("in front of", "across").replace("on top of", "onto").split()) if '"' not in text else said
    )


@once
def complement_of(view: View, verbs: Verbs, said: Phrase) -> Complement:
    book, end = phrasebook(), _rider_at(view, verbs, said)
    manner = tuple(word for word in said if MANNERS.get(word) or word in ("quietly", "silently", "stealthily"))
    said = _with_ways_as_adjectives(view, _without_where_we_are(said[:end])) + said[end:]
    end = _rider_at(view, verbs, said)
    main = tuple(
        word for word in said[:end] if word not in manner and not (is_an_adverb(view, word) and is_english(word))
    )
    parts = []
    for link, noun in _cut_up(view, main):
        while (
            noun
            and (noun[-1] in book.fillers or noun[-1] in (",", "and"))
            and not _names_a_thing(view, bare(noun) or noun)
        ):
            noun = noun[:-1]
        parts.append(
            _name_in(view, noun if bare(noun) or noun[-1:] in (("that",), ("this",)) else ())._replace(link=link)
        )
    return Complement(tuple(parts), manner, said[end:])
