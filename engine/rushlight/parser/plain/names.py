"""Which words of a noun phrase name something here."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from rushlight.english.dictionary import is_english
from rushlight.english.text import words
from rushlight.parser.noun_lexer import EVERY, LOOT, PRONOUNS
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.utterance import OWNS, is_a_word
from rushlight.parser.qualifiers import PLACES, number_in
from rushlight.parser.subjects import HEADINGS
from rushlight.parser.view import LIGHTS, View, once
from rushlight.rules.routes import known_rooms
from rushlight.world.items import Item
from rushlight.world.perception import belongings_in_view
from rushlight.world.places import OWN, Doorway, Fixture
from rushlight.world.scenery import prose_of
from rushlight.world.sight import can_see
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare
from rushlight.world.wording import wording

OWNERS = {"his": "him", "her": "her", "its": "him", "their": "them"}
# By the lexicon's group: any floor has something like it.
UNDERFOOT = {"sand": "dirt", "mud": "dirt", "soot": "dirt", "stones": "pebble"}
ALL_ALIKE = ("passages", "stairs", "fires", "pools")
MUCH_THE_SAME = words("knives swords barrels chests boxes sacks tables benches beds cupboards statues pits")
WRITING = words("writing inscription words lettering text script message")
WAYS = words("exit doorway entrance door stairs steps way passage corridor road path tunnel")
AFTER_A_NAME = words("has have is are was were written drawn hung stuck cut marked labelled labeled")
SPOTS = words("spot patch mark stain smear thing bit part place area")
ONESELF = ("me", "myself", "ourselves", "us", "yourself", "himself", "herself")
BY_COMPARISON = words("biggest largest strongest toughest smallest weakest furthest farthest")
ANYONE = (*words("one thing things other lot nearest closest leader boss ringleader"), *BY_COMPARISON)
NAMED_FOR_A_POWER = words("scroll scrolls potion potions wand wands")
NO_SCENERY = ("knee", "head", "hand", "back", "side", *ANYONE)
COMPASS = frozenset(HEADINGS) - {"in", "out", "up", "down", "inside", "outside", "u", "d", "n", "s", "e", "w"}


class Part(NamedTuple):
    """A noun phrase, with the prepositions and particles before it."""

    link: Phrase
    said: Phrase
    name: Phrase = ()  # the words of it that name something here
    is_doubtful: bool = False  # words have been left out that may have meant another thing


def names_a_thing(view: View, name: Phrase) -> bool:
    if any(fit.closeness >= BY_NOUN for fit in view.matching(name) + view.matching(name, belongings_in_view(view.run))):
        return True
    return (name[-1] in (*PRONOUNS, *ONESELF, *EVERY, *LOOT) and len(name) == 1) or " ".join(name) in HEADINGS


def _is_in_the_prose(view: View, name: Phrase) -> bool:
    may_be_scenery = name[-1] not in phrasebook().fillers and name[-1] not in NO_SCENERY and not number_in(name[-1])
    if may_be_scenery and all(word in view.prose_words for word in name):
        return True
    return bool(view.matching(name) or view.matching(name, list(known_rooms(view.run))))


@once
def _room_text(view: View) -> str:
    return f" {' '.join(words(prose_of(view.run.room)))} " if can_see(view.actor) else ""


def _is_the_rooms_own(view: View, pair: Phrase) -> bool:
    """`the spilled oil` is not the party's."""
    is_only_like_gear = all(isinstance(fit.thing, Item) for fit in view.matching(pair[-1:]))
    return f" {' '.join(pair)} " in _room_text(view) and not view.matching(pair) and is_only_like_gear


def _without_adjectives(view: View, said: Phrase, adjectives: Phrase, name: Phrase) -> Part:
    """A count or an ordinal is kept. One that tells things apart, and does not fit, leaves it no name."""
    extra = [it for it in adjectives if it == "one" or not (number_in(it) or it in PLACES or it in EVERY)]
    strange = [it for it in extra if it not in view.prose_words]
    is_another_room = name == ("room",) and any(view.run.rules.lexicon.entry(it).noun for it in strange)
    if is_another_room or any(it in phrasebook().distinctions for it in strange):
        return Part((), said)
    kept = (*["my"] * (said[0] == "my"), *(it for it in adjectives if it not in extra))
    return Part((), said, (*kept, *name), any(it in view.run.rules.item_names for it in strange))


def _exit_described_as(view: View, noun: str) -> Phrase:
    """A door whose description begins `The slab is thick` is the slab."""
    if noun not in view.prose_words or view.matching((noun,)) or f" {noun} " in _room_text(view):
        return ()
    doors = (it for it in view.things if isinstance(it, Doorway) and it.latch)
    door = next((it for it in doors if bare(words(wording(view.run, it.text)))[:1] == (noun,)), None)
    return (door.way.name, "door") if door and view.matching((door.way.name, "door")) else ()


def _only_describes(view: View, name: Phrase, at: int) -> bool:
    """Whether the words from there on follow a whole name, as in `the order nailed` or `the mortar has fallen`."""
    is_a_clause = name[at + 1 :] and name[-1] in ("dropped", "left", "had")  # as in `the key the captain dropped`
    follows = is_a_clause or name[at] in AFTER_A_NAME or (name[at].endswith("ed") and not name[at + 1 :])
    return follows and not view.matching(name) and (names_a_thing(view, name[at - 1 : at]) or name[at - 1] in WRITING)


def _shortened(view: View, said: Phrase) -> Part:
    name = bare(said) or said[-1:]
    if not name or not all(is_a_word(view, word) for word in name):
        return Part((), said)
    name = next((name[:at] for at in range(1, len(name)) if _only_describes(view, name, at)), name)
    if name[1:] and said[0] != "my" and _is_the_rooms_own(view, name[-2:]):
        return Part((), said, name[-2:])
    if way := _exit_described_as(view, name[-1]):
        return Part((), said, way)
    is_a_way = len(name) == 2 and name[0] in COMPASS and name[1] in WAYS
    if is_a_way and not view.matching(name) and view.matching(name[:1]):
        return Part((), said, name[:1])
    for is_known in (names_a_thing, _is_in_the_prose):
        for start in range(len(name)):
            if is_known(view, name[start:]):
                return _without_adjectives(view, said, name[:start], name[start:])
    return Part((), said)


def _by_its_owner(view: View, said: Phrase) -> Iterator[Phrase]:
    """A part of the body stands for its owner."""
    at, is_a_part = said.index(OWNS), said[-1] in phrasebook().parts
    owner, owned = said[:at], said[at + 1 :]
    as_the_prose_has_it = (*owner[:-1], owner[-1] + "s") if owner else ()
    yield (*as_the_prose_has_it, *owned)
    if said[-1] in view.prose_words and not is_a_part:
        yield owned
    else:
        yield from (owner, owned, as_the_prose_has_it) if is_a_part else (owned, owner, as_the_prose_has_it)


def _each_side_of_of(view: View, said: Phrase) -> Iterator[Phrase]:
    """`a patch of floor` is the patch if there is one, and `a handful of sand` is sand."""
    at = said.index("of", 1)
    head = bare(said[:at])[-1:]
    kinds = [it.thing for it in view.matching(head)]
    if kinds and all(isinstance(it, Item) and it.spec.spell for it in kinds):  # one scroll is not another
        yield said
        return
    is_its_own_thing = head and view.matching(head) and head[0] not in (*ANYONE, *EVERY, "piece")
    if is_its_own_thing and head[0] not in phrasebook().fittings and not view.matching(bare(said)):
        yield head
    yield said[at + 1 :] if said[0] in ("one", "some", "any") else said
    is_a_portion = not names_a_thing(view, head or ("",)) or said[at - 1] in (*EVERY, "piece")
    yield from (said[at + 1 :], said[:at]) if is_a_portion else (said[:at], said[at + 1 :])


def _is_a_piece_of(view: View, said: Phrase) -> bool:
    """As `a bamboo pole` is, where bamboo grows."""
    is_of_a_feature = any(
        isinstance(it.thing, Fixture) and it.closeness >= BY_NOUN for it in view.matching(said[-2:-1])
    )
    return said[0] in ("a", "an") and is_of_a_feature


def _is_a_compound(view: View, word: str, at: int) -> bool:
    """A tripwire is a wire."""
    lexicon = view.run.rules.lexicon
    is_another_thing = lexicon.entry(word).group not in ("", lexicon.entry(word[at:]).group)
    return word[at:] in view.nouns and is_english(word[:at]) and not is_another_thing


def _feature_described_as(view: View, adjectives: Phrase) -> Phrase:
    """`the greasy spot` is the dark patch, if that is said to be greasy."""
    features = (it for it in view.things if isinstance(it, Fixture) and not it.is_scenery)
    spots = (it for it in features if not it.vocabulary.nouns.isdisjoint(SPOTS))
    described = (it for it in spots if {*adjectives} <= it.vocabulary.every.union(words(wording(view.run, it.text))))
    return next((words(it.name) for it in described if adjectives), ())


def _by_another_name(view: View, said: Phrase) -> Iterator[Phrase]:
    book, last, lexicon = phrasebook(), said[-1], view.run.rules.lexicon
    group, is_watched = lexicon.entry(last).group, any(it.wary for it in view.creatures)
    if last in ("weapon", "weapons") and said[0] not in OWNERS:
        yield from (words(it.name) for it in view.actor.contents if it.use and it.spec.damage)
    elif (
        last in WRITING and len(written := [it for it in view.things if isinstance(it, Fixture) and it.spec.read]) == 1
    ):
        yield words(written[0].name)
    elif (
        "other" in said[-2:]
        and last in ("other", "one")
        and view.memory.it[:1]
        and view.memory.it[0].startswith(Item.prefix)
        and not is_watched
    ):
        yield ("spare", *words(view.memory.it[1]))
    elif last in ("two", "three", "pair", "both") and is_watched:
        yield ("them",)
    elif last in SPOTS and (spot := _feature_described_as(view, bare(said)[:-1])):
        yield spot
    elif "whole" in said or "entire" in said:
        yield ("room",)
    elif "one" in said[:-1] and view.run.fight.on:  # as in `the one furthest off`
        yield ("creature",)
    elif group in ALL_ALIKE:  # an archway is an arch, and any opening may be an exit
        alike = (it for it in sorted(view.prose_words) if lexicon.entry(it).group == group)
        yield from ((it,) for it in alike if group != "passages" or it[:4] == last[:4])
        yield from [(last[:-3],)] if last.endswith("way") and view.matching((last[:-3],)) and last != "doorway" else []
        yield from [(*said[:-1], "exit"), ("exit",)] if group == "passages" else []
    elif last in book.fittings and bare(said)[1:]:  # as in `the door handle`
        yield said[:-1]
    elif group in UNDERFOOT:
        yield (UNDERFOOT[group],)
    elif last in BY_COMPARISON and is_watched:
        yield (*said, "creature")
    elif (last in ANYONE and is_watched) or (last in book.strangers and any(it.speaks for it in view.creatures)):
        yield (*said[:-1], "creature")
    elif group in ("meat", "food") and said[0] != "the" and last not in view.prose_words:
        yield from (words(it.name)[-1:] for it in view.actor.contents if "food" in it.spec.properties)
    elif bare(said)[1:] and is_a_word(view, last) and (not is_concrete(view, said) or _is_a_piece_of(view, said)):
        yield said[:-1]
    elif tail := next((last[at:] for at in range(3, len(last) - 3) if _is_a_compound(view, last, at)), ""):
        yield (tail,)
    elif group in MUCH_THE_SAME and last not in view.run.rules.item_names and last not in view.prose_words:
        yield from ((it,) for it in sorted(view.nouns) if lexicon.entry(it).group == group)


def _ways_to_read(view: View, said: Phrase) -> Iterator[Phrase]:
    """Likeliest first."""
    said = said[:-1] if said[-2:-1] and said[-2] in WRITING and said[-1] not in WRITING else said
    book, last = phrasebook(), said[-1]
    if last in ("room", "chamber") and view.matching(bare(said[:-1]), list(known_rooms(view.run))):
        yield said[:-1]
    if OWNS in said:
        yield from _by_its_owner(view, said)
        return
    if last in book.parts and said[0] in ("my", "our", "your"):
        return
    if (
        last in book.parts
        and said[0] in OWNERS
        and not any(isinstance(it.thing, Item) for it in view.matching((last,)))
    ):
        yield (OWNERS[said[0]],)
    if (
        said[0] in OWNERS
        and view.run.fight.on
        and not view.matching((last,))
        and any(last in words(wording(view.run, it.text, it.site)) for it in view.creatures if it.wary)
    ):
        yield (OWNERS[said[0]],)  # as in `their bandages`
    yield from _each_side_of_of(view, said) if "of" in said[1:-1] else (said, *_by_another_name(view, said))
    if (
        len(last) > 3 and (last,) not in LIGHTS and last not in WRITING and view.run.rules.lexicon.entry(last).noun
    ):  # a handbell is a bell
        wholes = sorted(it for it in view.prose_words | view.known_words() if it[3:].endswith(last))
        yield from ((it,) for it in wholes if is_english(it.removesuffix(last)))
    if last in book.places:
        yield ("room",)


@once
def name_in(view: View, said: Phrase) -> Part:
    book = phrasebook()
    heads = [it for it, after in pairwise(said) if after == "of" and it in NAMED_FOR_A_POWER]
    if not said or (heads and not view.matching((heads[0],))):  # a scroll of light is no light
        return Part((), said)
    if said[0] in ("my", "our") and said[-1] in book.clothes and not view.matching(said[-1:], [*view.actor.contents]):
        return Part((), said, (OWN.strip(), said[-1]))
    if at := next((at for at, word in enumerate(said[1:-1], 1) if word in (",", "and")), 0):
        first, rest = name_in(view, said[:at]), name_in(view, said[at + 1 :])
        if said[-1] in book.parts and said[at - 1] in book.parts:  # as in `his hands and feet`
            return first._replace(said=said)
        if first.name and rest.name and not view.matching(bare(said)):
            return Part((), said, (*first.name, "and", *rest.name), first.is_doubtful or rest.is_doubtful)
    named = [part for it in _ways_to_read(view, said) if it and (part := _shortened(view, it)).name]
    real = (it for it in named if names_a_thing(view, it.name[-1:]) and it.name[-1] != "exit")
    return next(real, named[0] if named else Part((), said))._replace(said=said)


def is_concrete(view: View, said: Phrase) -> bool:
    """Whether it would be a thing or a creature, if it were here. Such a noun is never left out."""
    rules, noun = view.run.rules, said[-1]
    if noun in phrasebook().parts or noun in phrasebook().fillers:
        return False
    traits = rules.lexicon.entry(" ".join(said)).traits
    is_of_the_game = noun in rules.item_names or noun.removesuffix("s") in rules.monsters
    return is_of_the_game or (bool(traits) and "intangible" not in traits) or not is_english(noun)
