"""Finds the verb of a clause, and puts it with the known nouns in each way that the verb table may allow."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rushlight.content.verbs import Trait, Verb
from rushlight.english.stems import stems
from rushlight.english.text import words
from rushlight.parser.elsewhere import seen_in
from rushlight.parser.plain.names import COMPASS, ONESELF, WRITING, Part, is_concrete
from rushlight.parser.plain.objects import LINKS, LOCATING, Complement, complement_of
from rushlight.parser.plain.phrasebook import phrasebook, thesaurus
from rushlight.parser.plain.utterance import OWNS, is_a_verb
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.checks import threatened
from rushlight.world.creatures import is_ours
from rushlight.world.items import Item
from rushlight.world.places import Fixture
from rushlight.world.vocabulary import Phrase, bare

LIGHT_VERBS = words("have take give make do get let try deliver aim like want need sneak steal cast throw")
LONGEST_VERB = 4
MOVABLE = ("up", "down", "out", "off", "over", "away", "aside", "back", "apart", "in", "on", "open")  # particles
QUIETLY = ("quietly", "silently", "stealthily")
MEANS = ("with", "using")
WHENCE_IS_IDLE = words("force break cut taste eat read pour shake rub dig")  # `from` only says where the thing is
AIMS = (*MEANS, "at", "to", "into", "onto")  # a missing thing matters after these, and elsewhere is only scenery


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
        for start in takewhile(lambda at: said[at - 1] != "to", range(article + 1, min(article + 5, len(said)))):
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
    """With the thesaurus's verb for the one that was typed. Its particle may have moved, as in `fish it out`."""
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
        and {"reach", "sight", "range"}.isdisjoint(said[at + 2 : at + 4])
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
    is_whence = "from" in link and verb.name in WHENCE_IS_IDLE
    return (
        is_whence
        or not link.isdisjoint(LOCATING)
        or (
            verb.wants in ("foe", "person", "readable")
            and Trait.RULED not in verb.traits
            and not link.isdisjoint(("in", "on", "at", "behind", "under", "from"))
        )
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
            each = (word for name in " ".join(first.name).split(" and ") for word in (".", *head, *name.split()))
            yield tuple(each)[1:]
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
    if parts[1:] and Trait.SURVEYS in verb.traits:
        yield parts[:1]
    for second in dict.fromkeys(parts[1:]) if parts[2:] else ():
        yield [parts[0], second]


def _is_a_manner(verbs: Verbs, noun: str) -> bool:
    """As in `with a roar`, `with both hands` or `with great caution`."""
    is_abstract = noun.endswith(("ness", "tion", "ence", "ance", "ity", "ment"))
    return is_abstract or noun in phrasebook().parts or noun in phrasebook().manners or is_a_verb(verbs, noun)


def _is_missed(view: View, verbs: Verbs, verb: Verb, part: Part, is_first: bool) -> bool:
    """Whether some words that name nothing here must have been meant to."""
    link, noun = part.link[-1] if part.link else "", part.said[-1]
    is_a_manner = _is_a_manner(verbs, noun)
    if is_first and not link:
        is_needed = "thing" in verb.needs and part.said[0] not in ("my", "our")
        is_a_thing = not is_a_manner or (part.said[0] == "the" and noun in phrasebook().parts)
        if is_needed or (verb.takes_a_thing and is_a_thing):
            return True
    if not is_first and not verb.traits.isdisjoint((Trait.TRAVELS, Trait.FINDS_ITS_THING)):
        return False
    return (link in MEANS and not is_a_manner) or (is_concrete(view, part.said) and (is_first or link in ("", *AIMS)))


def _what_holds_it(view: View, verbs: Verbs, verb: Verb, complement: Complement) -> Phrase:
    """To look at `the last entries in the ledger`, or read `the note on the map`, is to do so to the whole."""
    first, is_read = next((it for it in complement.parts if it.said), None), verb.wants == "readable"
    if first is None or "and" in first.name or not (is_read or Trait.STUDIES in verb.traits or verb.name == "look in"):
        return ()
    parts = (*complement.parts, *complement_of(view, verbs, complement.rider[1:]).parts)
    whole = next((it.name for it in parts if it.name and it is not first), ())
    if first.said[-1] in WRITING and any(
        getattr(it.spec, "read", "") for _, it in view.matching(whole) if isinstance(it, Item | Fixture)
    ):
        return whole
    if first.name and (first.said[-1] not in WRITING or first.said[-1] in first.name):
        return whole if is_read and not view.matching(first.name) else ()
    if first.name:
        return whole
    is_no_thing = first.said[-1] in phrasebook().fittings or not is_concrete(view, first.said)
    return (whole or ("it",) * is_read) if is_no_thing else ()


def _guesses(view: View, verbs: Verbs, head: Phrase, verb: Verb, complement: Complement) -> Iterator[Guess]:
    parts, is_doubtful, particles = list[Part](), False, Phrase()
    if whole := _what_holds_it(view, verbs, verb, complement):
        yield Guess((*head, *whole))
    names = [it.name for it in complement.parts if it.name]
    if (
        verb.name == "search" and names[1:] and names[0][-1] in ("ceiling", "roof", "floor", "ground")
    ):  # `the roof over the door` is the door's
        yield Guess((*head, *names[1], *complement.manner))
    for part in complement.parts:
        is_a_helper = part.link[-1:] == ("with",) and is_ours(view.person_called(part.name))
        if (
            parts
            and part.name
            and (_is_only_a_place(verb, parts[0], part) or (is_a_helper and Trait.GIVES not in verb.traits))
        ):
            continue
        if part.name:
            parts.append(part)
            is_doubtful |= part.is_doubtful
        elif not part.said or (Trait.TRAVELS in verb.traits and part.link[1:]):
            particles += part.link
        elif _is_missed(view, verbs, verb, part, is_first=not parts):
            missing = bare(part.said[part.said[:2] == ("one", "of") :])
            if (Trait.TRAVELS in verb.traits or verb.has_slot("ROOM")) and seen_in(view, missing):
                yield Guess(("go", "to", *missing))
            yield Guess((), missing=missing)
            return
        else:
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
    if (Trait.TRAVELS in verb.traits and not view.run.fight.on) or verb.name in ("back", "enter", "climb", "descend"):
        yield from (
            Guess(("go", "to", *it.name))
            for it in reversed(parts)
            if it.name[0] not in (*ONESELF, "my") and {"with", "up", "down", "along"}.isdisjoint(it.link[-1:] or ("",))
        )
    if verb.has_slot("WAY") and not parts:
        yield from (Guess((*head, it)) for it in particles if it in ("up", "down", "in", "out", "inside", "outside"))


def trimmed(view: View, verbs: Verbs, said: Phrase) -> Iterator[Guess]:
    """The verb and the known nouns, and nothing else."""
    verb, length = verbs.leading(said)
    if verb is None:
        return
    for end in dict.fromkeys([length, 1]):  # `look over` may be one verb, or `look` and a preposition
        if (shorter := verbs.leading(said[:end]))[0] and shorter[1] == end and said[: end + 1] != ("look", "at"):
            yield from _guesses(view, verbs, said[:end], shorter[0], complement_of(view, verbs, said[end:]))
