"""The first sentence of a line, as words, with where each of its deeds ends."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.dictionary import is_english
from rushlight.english.stems import stems
from rushlight.english.text import fold, words
from rushlight.parser.plain.phrasebook import JOINT, phrasebook, thesaurus
from rushlight.parser.shapes import PARTICLES, PREPOSITIONS, Verbs
from rushlight.parser.view import View
from rushlight.parser.words import MOST_WORDS, THOUSANDS
from rushlight.world.vocabulary import ARTICLES, Phrase

ABBREVIATION = r"(?i:mrs?|dr|st)\.(?= )|(?i:no)\.(?= \d)"
PIECES = re.compile(
    r"(?P<stop>[.;!?]+(?!\d))|(?P<comma>[,:–—](?!\d)|(?<= )-+(?= ))"
    rf"""|(?P<quoted>["“][^"”]*["”]?)|{ABBREVIATION}|(?:[^\s.,;:!?"“”–—]|[.,](?=\d))+"""
)
CHOOSING = frozenset(words("prepare memorize memorise pick choose select"))
FRONTING = words("with using before after while as from at without since for once if when")
NO_VERBS = frozenset(f"{PREPOSITIONS}|{PARTICLES}|of|all|both|is|are|was|not".split("|")) - {"open", "shut"}
BEARING = re.compile(
    r"(with|,|and(?= my hand| our hand)) (my |our |the )?(sword|weapon|shield|spear|blade|torch|hand)s? "
    r"(up|out|drawn|ready|raised|lowered|sheathed|held high|in hand|at the ready)( in peace)?(?= ,| and|$)"
)
WHERE = frozenset(words("under around behind inside beneath"))
QUESTIONING = frozenset(words("what how where who which why"))
GOING = frozenset(words("go walk head run return sneak continue"))
ONWARD = [(it, "the") for it in words("through into up down along across")] + [
    (it, "to") for it in ("on", "out", "back")
]
OWNS = "'s"
SUBJECTS = ("i", "we", "lets")
LONG = 8  # words
CONTRACTIONS = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'d": "would", "'m": "am"}
SPELT_OUT = {
    **{
        "can't": "can not",
        "cannot": "can not",
        "won't": "will not",
        "shan't": "shall not",
        "let's": "lets",
        "&": "and",
    },
    **{
        f"{it}{mark}s": f"{it} is"
        for it in ("what", "where", "who", "that", "there", "how", "here", "whatever")
        for mark in ("'", "")
    },
    **{f"{it}'s": f"{it} is" for it in ("it", "he", "she", "everyone", "everybody", "anyone")},
    **{f"{it}nt": f"{it} not" for it in ("do", "does", "did", "is", "are", "would", "should", "could", "have", "must")},
    **{
        "cant": "can not",
        "wont": "will not",
        "im": "i am",
        "ive": "i have",
        "weve": "we have",
        "'em": "them",
        "em": "them",
    },
}


def _spelt(typed: str) -> Phrase:
    word = fold(typed)
    if word in SPELT_OUT:
        return tuple(SPELT_OUT[word].split())
    if word.endswith("ern") and word[:-3] in DIRECTION_WORDS:
        return (word[:-3],)
    for ending, whole in CONTRACTIONS.items():
        if word.endswith(ending):
            return (*words(word.removesuffix(ending)), whole)
    owner = word.removesuffix(OWNS) if word.endswith(OWNS) else word[:-2] if word.endswith("s'") else ""
    return (*words(owner), OWNS) if owner else words(THOUSANDS.sub("", word))


def as_text(said: Phrase) -> str:
    return " ".join(said).replace(f" {OWNS}", OWNS).replace(" ,", ",").replace(" .", ".").replace(JOINT, "and")


def deeds_of(said: Phrase) -> list[Phrase]:
    joints = [-1, *(at for at, word in enumerate(said) if word == JOINT), len(said)]
    return [said[start + 1 : end] for start, end in pairwise(joints)]


def first_deeds(said: Phrase, count: int = 1) -> Phrase:
    joints = [at for at, word in enumerate(said) if word == JOINT]
    return said[: joints[count - 1]] if len(joints) >= count else said


def word_at(said: Phrase, at: int) -> str:
    """Or nothing, past the end."""
    return said[at] if at < len(said) else ""


def is_a_verb(verbs: Verbs, word: str) -> bool:
    return any(stem in verbs.starters or stem in thesaurus().first_words for stem in stems(word))


def is_a_participle(verbs: Verbs, word: str) -> bool:
    """`swinging` is, but `swing` is not."""
    return word.endswith("ing") and verbs.leading((word,))[0] is None and (word,) not in thesaurus().verbs


def is_an_adverb(view: View, word: str) -> bool:
    is_like_one = (
        word.endswith("ly")
        and word[4:] != ""
        and word not in ("apply", "reply", "rally", "bully", "supply", "belly", "defensively")
    )
    return is_like_one and not view.matching((word,))


def is_a_word(view: View, word: str) -> bool:
    is_of_the_game = word in view.prose_words or word in view.known_words() or word in thesaurus().first_words
    return is_of_the_game or is_english(word) or bool(view.run.rules.lexicon.entry(word).noun)


def is_sound(view: View, said: Phrase, verb_at: int = 1) -> bool:
    """Whether its words are real ones. A long sentence may have one rare word, after its verb."""
    rare = [
        at for at, it in enumerate(said) if it not in (JOINT, OWNS, ",") and it[0] != '"' and not is_a_word(view, it)
    ]
    return not rare or (len(rare) == 1 and rare[0] > verb_at and len(said) >= LONG)


class Utterance(NamedTuple):
    said: Phrase  # with JOINT between one deed and the next
    rests: tuple[str, ...]  # the line after each deed
    is_asked: bool  # whether it ends in a question mark
    is_cried: bool = False  # or in an exclamation mark

    def rest_after(self, deeds: int) -> str:
        """The line after so many deeds, where 0 is all of them."""
        return self.rests[min(deeds, len(self.rests)) - 1]


def _begins_a_deed(view: View, verbs: Verbs, said: Phrase) -> bool:
    """After a comma or `and`. In `take rope and spike`, the last word is a thing although it could be a verb."""
    book, at = phrasebook(), 0
    while at < len(said) and (length := book.openers.length_at(said, at) or is_an_adverb(view, said[at])):
        at += length
    if at >= len(said) or said[at] in ARTICLES or is_a_participle(verbs, said[at]):
        return False
    if not said[at + 1 :] and any(said[at] in words(it.name) for it in view.creatures):
        return False  # as in `hello, Pinch`
    if said[at] in book.fillers:
        return said[at] in verbs.starters and said[at + 1 : at + 2] in (("the",), ("it",), ("my",))
    if book.riders.length_at(said, at):
        return False
    if said[at : at + 3] in (("out", "of", "the"), ("over", "to", "the")):
        return True
    if book.telling.length_at(said, at) and said[at + 1 :]:
        return True
    if view.is_a_companion(said[at : at + 1]):
        after = said[at + 1 : at + 3]
        return (after[:1] == (",",) and after[1:] != ("and",)) or any(
            is_a_verb(verbs, it) or it in ("can", "will", "should") for it in after[:1]
        )
    is_before_its_object = said[at + 1 : at + 2] in [(it,) for it in ("it", "him", "them", "the", "my", "his")]
    if (
        is_before_its_object
        and said[at] not in NO_VERBS
        and (said[at + 1] in ("it", "him", "them") or not view.matching(said[at : at + 1]))
        and said[at] not in book.riders
    ):
        return True  # whatever the word is
    is_listed = (
        (at == 0 or said[0] in ("both", "all"))
        and said[at + 1 : at + 2] in ((), (",",), ("and",))
        and bool(view.matching(said[at : at + 1]))
        and said[at] not in DIRECTION_WORDS
    )
    return is_a_verb(verbs, said[at]) and not is_listed and said[at] not in ("in", "out", "up", "down", "what", "who")


def _lists_spells(view: View, before: Phrase, after: Phrase) -> bool:
    """In `prepare heal and bless`, the last word is no deed."""
    is_only_a_name = after[0] in view.run.rules.spells and word_at(after, 1) in ("", ",", "and")
    return is_only_a_name and not CHOOSING.isdisjoint(before)


def _without_padding(spelt: list[tuple[str, int]]) -> list[tuple[str, int]]:
    said, padding = tuple(word for word, _ in spelt), phrasebook().padding
    idle = {at + more for at in range(1, len(said)) for more in range(padding.length_at(said, at))}
    doubled = (at for at in range(1, len(said) - 2) if said[at] == "and" and {said[at - 1], said[at + 1]} <= WHERE)
    idle |= {at + more for at in doubled for more in (0, 1)}  # as in `under and around the chair`
    idle |= {
        at + more
        for at in range(1, len(said))
        if (bearing := BEARING.match(" ".join(said[at : at + 7])))
        for more in range(len(bearing[0].split()))
    }
    idle |= {
        at for at, pair in enumerate(pairwise(said)) if pair == ("then", ",") or (pair[0] == "," and pair[1][0] == '"')
    }
    return [it for at, it in enumerate(spelt) if at not in idle]


def _second_question_at(said: Phrase) -> int:
    """Where the `and` is in `what have we got, and how is everyone?`; or 0."""
    if word_at(said, 0) not in QUESTIONING | {"is", "are", "can", "do", "does"} or said[:2] == ("do", "not"):
        return 0
    pairs = enumerate(pairwise(said))
    return next(
        (at for at, (word, after) in pairs if at > 2 and word == "and" and after in QUESTIONING and said[at + 3 :]), 0
    )


def utterance_of(view: View, verbs: Verbs, line: str) -> Utterance:
    spelt: list[tuple[str, int]] = []  # each word, and where in the line it ends
    rest, stop = "", ""
    for piece in PIECES.finditer(line):
        if piece["stop"] and spelt:
            rest, stop = line[piece.end() :].strip(), piece[0]
            break
        quoted = piece["quoted"] and '"' + piece[0].strip('"“”') + '"'
        spelt += [(it, piece.end()) for it in ([quoted] if quoted else [","] if piece["comma"] else _spelt(piece[0]))]
        if len(spelt) > MOST_WORDS:
            return Utterance((), ("",), False)
    if cut := _second_question_at(tuple(word for word, _ in spelt)):
        spelt, rest, stop = spelt[:cut], line[spelt[cut][1] :].strip(), "?"
        spelt = spelt[:-1] if spelt[-1][0] == "," else spelt
    spelt = _without_padding(spelt)
    every = tuple(word for word, _ in spelt)
    said: list[str] = []
    is_fronted = bool(every) and (
        every[0] in FRONTING or is_a_participle(verbs, every[0])
    )  # its first comma only ends that phrase
    interjections = phrasebook().interjections.every
    first = tuple(takewhile(lambda word: word != ",", every))
    is_a_vocative = first != every and (first in (("everyone",), ("everybody",)) or view.person_called(first))
    name_ends = len(first) if is_a_vocative and not first[3:] else 0
    rests, has_a_verb, at = [], False, 0
    while at < len(every):
        end = at
        while end < len(every) and every[end] in (",", "and", "then"):
            end += 1
        if end == at:
            is_a_name = at < name_ends or (bool(view.matching(every[at : at + 1])) and not is_a_verb(verbs, every[at]))
            has_a_verb = has_a_verb or (not is_a_name and _begins_a_deed(view, verbs, (every[at], "it")))
            said.append(every[at])
        elif (is_fronted and "," in every[at:end]) or (every[at:end] == (",",) and (*said,) in interjections):
            said.append(",")
            is_fronted = has_a_verb = False
        elif (
            has_a_verb
            and end < len(every)
            and (
                ("then" in every[at:end] and every[end] != "the")
                or ("and" in every[at:end] and every[end : end + 2] in ONWARD and not GOING.isdisjoint(said))
                or (_begins_a_deed(view, verbs, every[end:]) and not _lists_spells(view, every[:at], every[end:]))
            )
        ):
            said.append(JOINT)
            has_a_verb = False
            rests.append(line[spelt[end - 1][1] :].strip())
        elif end < len(every):
            said.append("and" if "and" in every[at:end] or (has_a_verb and "then" in every[at:end]) else every[at])
        at = max(end, at + 1)
    return Utterance(tuple(said), (*rests, rest), "?" in stop, "!" in stop)
