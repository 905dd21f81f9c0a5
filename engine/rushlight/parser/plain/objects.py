"""Finds the known nouns among the words after a verb, and leaves out the rest."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rushlight.english.dictionary import is_english
from rushlight.parser.manner import MANNERS
from rushlight.parser.noun_lexer import EVERY, PRONOUNS
from rushlight.parser.plain.names import COMPASS, ONESELF, Part, name_in, names_a_thing
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.utterance import OWNS, is_a_participle, is_a_verb, is_an_adverb
from rushlight.parser.qualifiers import number_in
from rushlight.parser.shapes import PARTICLES, PREPOSITIONS, Verbs
from rushlight.parser.view import View, once
from rushlight.world.vocabulary import ARTICLES, Phrase, bare

LINKS = frozenset(f"{PREPOSITIONS}|{PARTICLES}|next|beyond|among|amongst|within|atop|via|outside|alongside".split("|"))
LOCATING = frozenset(["by", "near", "beside", "next", "alongside", "among", "amongst", "above", "below"])
WHERE_WE_ARE = re.compile(
    r"\b(in front of|behind|beside|between|toward|towards|around|ahead of) (me|us)\b"
    r"|\bout of (reach|sight|range|the way)\b|\b(on|onto) (its|their) (side|end|back)\b"
)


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
        follows_a_noun = (bool(bare(noun)) and noun[-1] not in ("of", OWNS, "and", ",", *EVERY)) or (
            noun[-1:] == ["her"] and word in ARTICLES
        )
        is_in_a_name = (noun[-1:] and noun[-1] in ARTICLES and noun[-1] != "of") or (
            bool(noun) and bool(view.matching(bare((*noun, *said[at : at + 1 + (word in ARTICLES)]))))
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
            (word in ARTICLES - {"of"} and not {"dropped", "left"} & {*said[at + 2 : at + 3]})
            or is_a_way
            or (
                bool(number_in(word))
                and (
                    word != "one"
                    or bool(noun and view.person_called(tuple(noun[-1:])) and said[at + 1 : at + 2] == ("of",))
                )
            )
            or noun[-1:] in (["him"], ["them"], ["it"], ["me"])
        )
        if noun and (is_a_link or (follows_a_noun and begins_another and not is_in_a_name)):
            yield tuple(link), tuple(noun)
            link, noun = [], []
        (link if is_a_link or (word == "of" and link and not noun) else noun).append(word)
    if link or noun:
        yield tuple(link), tuple(noun)


def _with_ways_as_adjectives(view: View, said: Phrase) -> Phrase:
    """`the door to the west` is the west door."""
    for at in range(1, len(said) - 2):
        noun, way = said[at - 1], said[at + 2]
        if said[at : at + 2] in (("to", "the"), ("on", "the")) and way in COMPASS and view.matching((way, noun)):
            return (*said[: at - 1], way, noun, *said[at + 3 :])
    return said


def _without_where_we_are(said: Phrase) -> Phrase:
    """`in front of us` and `on its side` name no second object."""
    text = WHERE_WE_ARE.sub("", " ".join(said)).replace("in front of", "across").replace("on top of", "onto")
    text = text.replace("up on to", "onto")
    return said if '"' in text else tuple(text.split())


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
            and not names_a_thing(view, bare(noun) or noun)
        ):
            noun = noun[:-1]
        parts.append(
            name_in(view, noun if bare(noun) or noun[-1:] in (("that",), ("this",)) else ())._replace(link=link)
        )
    return Complement(tuple(parts), manner, said[end:])
