"""Takes off, one at a time, the words that come before a sentence's deed."""

from collections.abc import Iterator
from typing import NamedTuple

from rushlight.parser.lexer import EVERYONE
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.speech import hearer_here, is_a_question
from rushlight.parser.plain.utterance import (
    FRONTING,
    SUBJECTS,
    first_deeds,
    is_a_participle,
    is_a_verb,
    is_an_adverb,
    word_at,
)
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.world.creatures import is_ours
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare

FORBIDDING = ("not", "never", "do", "no", "nobody")


class Stage(NamedTuple):
    said: Phrase
    so_far: Paraphrase


def _with_manner(said: Phrase, manner: str) -> Phrase:
    deed = first_deeds(said)
    return said if manner in deed else (*deed, manner, *said[len(deed) :])


def _past(so_far: Paraphrase, deeds: int) -> Paraphrase:
    return so_far._replace(deeds=so_far.deeds and so_far.deeds + deeds)


def _is_with_a_companion(view: View, said: Phrase) -> bool:
    """As in `bram and i`, or `me and bram`."""
    names = {*said[:3]} - {"and", JOINT, "i", "me"}
    return len(said) > 3 and len(names) == 1 and said[1] in ("and", JOINT) and is_ours(view.person_called((*names,)))


def _has_a_subject(view: View, verbs: Verbs, said: Phrase) -> bool:
    after = word_at(said, 1)
    begins_a_deed = is_a_verb(verbs, after) or after in phrasebook().openers or is_an_adverb(view, after)
    return word_at(said, 0) in SUBJECTS and (begins_a_deed or after == "will")


def _joined(view: View, front: Phrase, main: Phrase) -> Phrase:
    """The main clause may need what the phrase before it named."""
    deed = first_deeds(main)
    named = [it for it in bare(front[1:]) if any(fit.closeness >= BY_NOUN for fit in view.matching((it,)))]
    means = front if front[0] in ("with", "using") and view.matching(bare(front[1:])) else ()
    main = tuple(named[-1] if it == "it" and named else it for it in main)
    return (*main[: len(deed)], *means, *main[len(deed) :])


def _main_clause(view: View, verbs: Verbs, said: Phrase) -> Phrase:
    """What follows a phrase or a remark, as in `with my sword drawn, I go north`; or nothing."""
    if is_a_question(said) or said[0] in FORBIDDING:
        return ()
    is_a_phrase = said[0] in FRONTING or is_a_participle(verbs, said[0])
    may_be_an_order = view.run.fight.on or not hearer_here(view)
    for at, word in enumerate(first_deeds(said, 2)[1:-1], 1):
        main = said[at + (word not in SUBJECTS) :]
        main = main[main[0] == "so" :]
        is_an_order = may_be_an_order and at > 1 and bool(main) and (main[0] in EVERYONE or is_a_verb(verbs, main[0]))
        if has_a_subject := _has_a_subject(view, verbs, main):
            begins_here = word in (",", JOINT, "so") or (is_a_phrase and at > 1)
        else:
            begins_here = word in (",", JOINT) and (is_a_phrase or is_an_order)
        if begins_here:
            is_forbidden = phrasebook().negations.any_in(said[:at]) and not (
                is_a_phrase and phrasebook().cautions.any_in(said[:at])
            )
            is_a_deed_itself = word == JOINT and (not has_a_subject or is_forbidden)
            return () if is_a_deed_itself else _joined(view, said[:at], main)
    return ()


def _opener_length(view: View, stage: Stage) -> int:
    book, said = phrasebook(), stage.said
    may_be_a_request = stage.so_far.order_to or not hearer_here(view)
    interjection = book.interjections.length_at(said)
    return max(
        book.doubtful_openers.length_at(said),
        book.openers.length_at(said),
        book.requests.length_at(said) if may_be_a_request else 0,
        interjection if word_at(said, interjection) == "," else 0,
    )


def _next(view: View, verbs: Verbs, stage: Stage) -> Stage | None:
    said, so_far = stage
    if _is_with_a_companion(view, said):
        return Stage(_with_manner(said[3:], "together"), _past(so_far, said[1] == JOINT))
    if length := _opener_length(view, stage):
        after = word_at(said, length)
        is_doubtful = so_far.is_doubtful or length == phrasebook().doubtful_openers.length_at(said)
        rest = said[length + (after in (",", JOINT)) :]
        asks_for_help = so_far.order_to and rest and not {"help", "hand"}.isdisjoint(said[:length])
        so_far = _past(so_far, after == JOINT)._replace(is_doubtful=is_doubtful)
        return Stage(_with_manner(rest, "together") if asks_for_help else rest, so_far)
    if is_an_adverb(view, said[0]) and said[1:]:
        rest = said[1 + (said[1] == ",") :]
        has_a_deed = not all(is_an_adverb(view, word) for word in first_deeds(rest))
        return Stage(_with_manner(rest, said[0]), so_far) if has_a_deed else None
    if said[0] in FRONTING or is_a_participle(verbs, said[0]) or not is_a_verb(verbs, said[0]):
        main = _main_clause(view, verbs, said)
        return Stage(main, _past(so_far, said.count(JOINT) - main.count(JOINT)))
    return None


def stages_of(view: View, verbs: Verbs, said: Phrase, so_far: Paraphrase) -> Iterator[Stage]:
    """The whole sentence first, since a saying may begin with an opener, and the bare deed last."""
    book = phrasebook()
    stage: Stage | None = Stage(said, so_far)
    while stage and first_deeds(stage.said):
        said, so_far = stage
        is_doubtful = book.doubtful_openers.length_at(said) > book.openers.length_at(said)
        yield Stage(said, so_far._replace(is_doubtful=so_far.is_doubtful or is_doubtful))
        stage = _next(view, verbs, stage)
