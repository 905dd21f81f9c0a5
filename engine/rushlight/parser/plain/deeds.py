"""Finds the verb of a clause, and puts it with the known nouns in each way that the verb table may allow."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rushlight.content.verbs import Trait, Verb
from rushlight.english.stems import stems
from rushlight.parser.plain.objects import (
    COMPASS,
    LINKS,
    LOCATING,
    ONESELF,
    Complement,
    Part,
    complement_of,
    is_concrete,
)
from rushlight.parser.plain.phrasebook import phrasebook, thesaurus
from rushlight.parser.plain.utterance import OWNS, is_a_verb
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.checks import threatened
from rushlight.world.creatures import is_ours
from rushlight.world.vocabulary import Phrase, bare

LIGHT_VERBS = (
    "have",
    "take",
    "give",
    "make",
    "do",
    "get",
    "let",
    "try",
    "deliver",
    "aim",
    "like",
    "want",
    "need",
    "sneak",
    "steal",
    "cast",
    "throw",
)
LONGEST_VERB = 4
MOVABLE = ("up", "down", "out", "off", "over", "away", "aside", "back", "apart", "in", "on", "open")  # particles
QUIETLY = ("quietly", "silently", "stealthily")
MEANS = ("with", "using")
AIMS = (
    *MEANS,
    "at",
    "to",
    "into",
    "onto",
)  # a thing that is not there matters after these, and elsewhere is only scenery


class Guess(NamedTuple):
    said: Phrase
    is_doubtful: bool = False
    missing: Phrase = ()  # a thing that it names, and that is not here


def _base_form(verbs: Verbs, word: str) -> str:
    known = (it for it in stems(word) if it in verbs.starters or it in thesaurus().first_words)
    return next(known, word)


def in_base_form(verbs: Verbs, said: Phrase) -> Phrase:
    return (_base_form(verbs, said[0]), *said[1:]) if said else said


def _deed_called(verbs: Verbs, noun: Phrase) -> str:
    noun = noun if noun in thesaurus().deeds else in_base_form(verbs, noun)
    known = thesaurus().deeds.get(noun) or (
        [" ".join(noun)] if verbs.leading(noun)[1] == len(noun) else thesaurus().verbs.get(noun)
    )
    return known[0] if known else ""


def light_verbs(view: View, verbs: Verbs, said: Phrase) -> Iterator[Phrase]:
    """`have a good look at it` and `give it a pull` are the deeds that they name."""
    if said[0] not in LIGHT_VERBS:
        return
    for article in (at for at, word in enumerate(said) if word in ("a", "an", "another", "some", "one")):
        if not LINKS.isdisjoint(said[2:article]) or OWNS in takewhile(lambda it: it not in LINKS, said[article:]):
            continue
        for start in range(article + 1, min(article + 5, len(said))):
            for end in (start + 2, start + 1):
                noun, after = said[start:end], said[end:]
                is_whole = end <= len(said) and (
                    not after or after[0] in LINKS | {"of"} or phrasebook().riders.length_at(after)
                )
                if (
                    is_whole
                    and noun[0] not in LINKS - {"open"}
                    and not view.matching(noun)
                    and (deed := _deed_called(verbs, noun))
                ):
                    care = ("thoroughly",) * ("thorough" in said[article:start]) + ("carefully",) * (
                        "careful" in said[article:start]
                    )
                    yield (*deed.split(), *said[1:article], *after[after[:1] == ("of",) :], *care)


def other_verbs(verbs: Verbs, said: Phrase, only_longer: bool) -> Iterator[Phrase]:
    """With the thesaurus's verb in place of the one that was typed. Its particle may have moved, as in `fish it out`."""
    known, table = thesaurus().verbs, verbs.leading(said)[1]
    if said[0] not in thesaurus().first_words:
        return
    found = [(said[:length], said[length:]) for length in range(min(LONGEST_VERB, len(said)), 0, -1)]
    moved = [
        (
            (said[0], word),
            said[1:at]
            + (("from",) if word in ("out", "off") and said[at + 1 :] else ())
            + said[at + 1 + (said[at + 1 : at + 2] == ("of",)) :],
        )
        for at, word in enumerate(said)
        if at > 1
        and word in MOVABLE
        and said[at + 2 : at + 3] not in (("reach",), ("sight",), ("range",))
        and (
            said[at + 1 : at + 2] in ((), ("of",))
            or said[at + 1] in LINKS
            or phrasebook().riders.length_at(said, at + 1)
            or word == "off"
        )
    ]
    for phrase, rest in [*found[:-1], *moved, found[-1]]:
        is_moved = said[: len(phrase)] != phrase
        if (len(phrase) > table and not (is_moved and table)) == only_longer:
            others = ((*verb.split(), *rest) for verb in known.get(phrase, ()))
            yield from (
                it
                for it in others
                if verbs.leading(it)[1] <= len(it) - len(rest)
                or verbs.leading(it)[0] == verbs.leading(it[: len(it) - len(rest)])[0]
            )


def _is_only_a_place(verb: Verb, first: Part, part: Part) -> bool:
    """As in `the goblin by the door`, which says which goblin."""
    link = {*part.link}
    if "for" in link and part.name[-1:] in (("them",), ("him",)):
        return True
    if Trait.PLACES in verb.traits or Trait.TRAVELS in verb.traits or not first.name:
        return False
    return not link.isdisjoint(LOCATING) or (
        verb.wants in ("foe", "person", "readable")
        and Trait.RULED not in verb.traits
        and not link.isdisjoint(("in", "on", "at", "behind", "under", "from"))
    )


def locates(verbs: Verbs, said: Phrase) -> bool:
    """Whether some words may only say where a thing is, which the grammar would take for a second object."""
    verb, length = verbs.leading(said)
    return verb is not None and any(
        _is_only_a_place(verb, Part((), (), ("it",)), Part((word,), ())) for word in said[length + 1 :]
    )


def _arrangements(head: Phrase, verb: Verb, parts: list[Part], particles: Phrase) -> Iterator[Phrase]:
    """As it was said, and then with plainer prepositions."""
    yield (*head, *(word for it in parts for word in (*it.link, *it.name)), *particles)
    if not parts:
        yield head
        return
    first, *others = parts
    links = dict.fromkeys([first.link[-1:], first.link[:1], ()])
    if not others:
        yield from ((*head, *link, *first.name) for link in links)
        if "and" in first.name and not verb.takes_lists:  # one after another
            yield tuple(word for name in " ".join(first.name).split(" and ") for word in (".", *head, *name.split()))[
                1:
            ]
        return
    second = others[0]
    for joint in dict.fromkeys(
        [tuple(it for it in second.link if it != "of")[-1:], second.link[:1], (verb.before_other,), ("at",)]
    ):
        yield from ((*head, *link, *first.name, *joint, *second.name) for link in links)
    if first.link[-1:] in [(it,) for it in MEANS]:
        yield (*head, *second.link[-1:], *second.name, "with", *first.name)


def _choices_of_objects(verb: Verb, parts: list[Part]) -> Iterator[list[Part]]:
    """An action has two objects at most."""
    if (
        Trait.TRAVELS in verb.traits
        or verb.has_slot("ROOM")
        or not verb.traits.isdisjoint((Trait.FINDS_ITS_THING, Trait.SEEKS_SECRETS))
    ):
        ways = [it for it in parts if it.name[-1] in COMPASS]  # `go through the arch to the north` names one way twice
        yield from ([it._replace(link=())] for it in ways)
        if len(parts) > 1:
            yield from ([it] for it in parts if it.link[-1:] not in [(word,) for word in MEANS])
    if len(parts) <= 2:
        yield parts
    for second in dict.fromkeys(parts[1:]) if parts[2:] else ():
        yield [parts[0], second]


def _is_a_manner(verbs: Verbs, noun: str) -> bool:
    """As in `with a roar`, `with both hands` or `with great caution`."""
    is_abstract = noun.endswith(("ness", "tion", "ence", "ance", "ity", "ment"))
    return is_abstract or noun in phrasebook().parts or noun in phrasebook().manners or is_a_verb(verbs, noun)


def _first_named(view: View, verbs: Verbs, complement: Complement) -> Phrase:
    parts = (*complement.parts, *complement_of(view, verbs, complement.rider[1:]).parts)
    return next((it.name for it in parts if it.name), ())


def _guesses(view: View, verbs: Verbs, head: Phrase, verb: Verb, complement: Complement) -> Iterator[Guess]:
    parts, is_doubtful, particles = list[Part](), False, Phrase()
    named = [it.name for it in complement.parts if it.name]
    if verb.wants == "readable" and named[1:] and not view.matching(named[0]):
        yield Guess((*head, *named[1]))  # as in `the note on the map`
    for part in complement.parts:
        if (
            parts
            and part.link[-1:] == ("with",)
            and is_ours(view.person_called(part.name))
            and Trait.GIVES not in verb.traits
        ):
            continue  # they only lend a hand
        if part.name and not (parts and _is_only_a_place(verb, parts[0], part)):
            parts.append(part)
            is_doubtful |= part.is_doubtful
        elif not part.said or (Trait.TRAVELS in verb.traits and not part.name and part.link[1:]):
            particles += part.link
        elif not part.name:
            is_the_object = (
                not parts
                and "thing" in verb.needs
                and part.said[0] not in ("my", "our")
                and part.link[-1:] != ("with",)
            )
            is_a_tool = part.link[-1:] in [(it,) for it in MEANS] and not _is_a_manner(verbs, part.said[-1])
            is_aimed_at = is_a_tool or (
                is_concrete(view, part.said) and (not parts or not part.link or part.link[-1] in AIMS)
            )
            is_aimed_at = is_aimed_at and not (
                parts and (Trait.TRAVELS in verb.traits or Trait.FINDS_ITS_THING in verb.traits)
            )
            is_within = Trait.STUDIES in verb.traits or verb.wants == "readable" or verb.name == "look in"
            is_no_thing = part.said[-1] in phrasebook().fittings or not is_concrete(view, part.said)
            whole = _first_named(view, verbs, complement) or ("it",) * (verb.wants == "readable")
            if is_within and is_no_thing and not parts and whole:
                yield Guess((*head, *whole))  # as in `the last entries in the ledger`
            is_direct = not parts and not part.link and verb.takes_a_thing
            is_direct = is_direct and (
                not _is_a_manner(verbs, part.said[-1])
                or part.said[:1] == ("the",)
                and part.said[-1] in phrasebook().parts
            )
            if (is_the_object and not part.link) or is_direct or is_aimed_at:
                yield Guess((), missing=bare(part.said[part.said[:2] == ("one", "of") :]))
                return
            is_doubtful |= not parts and not _is_a_manner(verbs, part.said[-1]) and "thing" in verb.needs
    manner = tuple(
        it
        for it in complement.manner
        if it not in QUIETLY and (it in ("together", "awake") or not threatened(view.run))
    )
    if verb.name in ("go", "enter") and {*QUIETLY} & {*complement.manner}:
        head = ("sneak",)
    for chosen in _choices_of_objects(verb, parts):
        yield from (Guess((*it, *manner), is_doubtful) for it in _arrangements(head, verb, chosen, particles))
    if (Trait.TRAVELS in verb.traits and not view.run.fight.on) or verb.name in ("back", "enter"):
        yield from (Guess(("go", "to", *it.name)) for it in reversed(parts) if it.name[0] not in ONESELF)
    if verb.has_slot("WAY") and not parts:
        yield from (Guess((*head, it)) for it in particles if it in ("up", "down", "in", "out", "inside", "outside"))


def trimmed(view: View, verbs: Verbs, said: Phrase) -> Iterator[Guess]:
    """The verb and the known nouns, and nothing else."""
    verb, length = verbs.leading(said)
    if verb is None:
        return
    for end in dict.fromkeys([length, 1]):  # `look over` may be one verb, or `look` and a preposition
        if (shorter := verbs.leading(said[:end]))[0] and shorter[1] == end:
            yield from _guesses(view, verbs, said[:end], shorter[0], complement_of(view, verbs, said[end:]))
