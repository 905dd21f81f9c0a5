"""Whether a question or a remark that is addressed to nobody is for someone here, or for the referee."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rushlight.actions.people.choosing_a_topic import topic_fit
from rushlight.actions.people.topics import touches_on
from rushlight.content.verbs import verb_called
from rushlight.english.stems import stems
from rushlight.english.text import words
from rushlight.parser.noun_lexer import PRONOUNS
from rushlight.parser.plain.mentions import mentions_in
from rushlight.parser.plain.names import OWNERS
from rushlight.parser.plain.objects import complement_of
from rushlight.parser.plain.openers import Stage
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.sayings import is_a_foe_likelier
from rushlight.parser.plain.speech import AUXILIARIES, hearer_here, is_a_question, is_talk, speech, told
from rushlight.parser.plain.utterance import SUBJECTS, as_text, first_deeds, is_a_verb, word_at
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import LIGHTS, View
from rushlight.parser.wants import is_scripted
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture
from rushlight.world.scenery import SENTENCE_END, prose_of
from rushlight.world.sight import can_see
from rushlight.world.things import Thing
from rushlight.world.vocabulary import Phrase, bare

YOU = frozenset(["you", "your", "yourself"])
AS_OBJECTS = {"he": "him", "she": "her", "they": "them"}
NO_DEEDS = ("have", "am", "come", "like", "want", "need", "think", "know")  # verbs that only tell
FOR_THE_PARTY = frozenset(["anyone", "anybody", "we", "ideas", "plan"])
OFFER = re.compile(r"(?:i|we) will (?:pay|give) you (\w+ (?:gold|silver|copper|gp|sp|cp))\b")
HANDING = frozenset(words("give show hand offer brought here"))
OURS_TO_SEE = ("map", "inventory", "journal", "sheet", "party", "exits")
MOST_LOOKS = 3


def said_to(view: View, hearer: Thing, said: Phrase) -> Paraphrase:
    """To name a sum that you will pay an enemy is a bribe, and a captive does as it is told."""
    if is_stranger(hearer) and hearer.beaten:
        for pattern, _ in phrasebook().to_a_captive.fitting(first_deeds(said)):
            return Paraphrase(said=(*pattern.meanings[0].split(), *words(hearer.short_name)), deeds=0)
    if is_stranger(hearer) and hearer.wary and (offer := OFFER.match(as_text(said))):
        return Paraphrase(said=("bribe", *words(hearer.short_name), "with", *offer[1].split()), deeds=0)
    return Paraphrase(speech=speech(view, hearer, said), deeds=0)


def _names_a_thing(view: View, said: Phrase) -> bool:
    nouns = (word for word in bare(said) if word[2:] and word != "down")
    things = ((word, fit.thing) for word in nouns for fit in view.matching((word,)))
    return any(not isinstance(it, Creature | Doorway) or word == "door" for word, it in things)


def is_being_talked_to(view: View, listener: Creature) -> bool:
    """To give or show them something does not end a talk."""
    memory = view.memory
    is_handed_something = memory.person == listener.id and not HANDING.isdisjoint(words(memory.last))
    return memory.it[:1] == (listener.id,) or is_handed_something


def _is_put_to(view: View, listener: Creature, question: Phrase) -> bool:
    """In the middle of a talk, nearly any question is."""
    if not YOU.isdisjoint(question):
        return True
    if listener.beaten and not listener.spec.topics:  # it is asked only what the referee cannot answer
        return False
    subjects = (it for word in question[1:4] for _, it in view.matching((word,), view.creatures))
    is_of_who_is_here = (listener.wary and ("he" in question or "she" in question)) or any(subjects)
    if is_of_who_is_here and (question[0] in ("is", "are", "does") or question[-1] == "doing"):
        return False
    if question[-1] in ("look", "seem", "looking") or (listener.wary and view.run.fight.on):
        return False
    fit, names_a_thing = topic_fit(listener, as_text(question)), _names_a_thing(view, question)
    is_a_proposal = phrasebook().doubtful_openers.length_at(question) > 1 and question[0] not in ("what", "how")
    if is_a_proposal and (names_a_thing or fit < 2):
        return False  # as in `can we take the sack`
    if question[-2:-1] == ("the",) and not {*words(listener.name)}.isdisjoint(stems(question[-1])):
        return False  # as in `where are the goblins`
    is_of_others = not {"they", "them"}.isdisjoint(question) and not view.creatures[1:] and not view.memory.them
    if is_of_others and not listener.wary and not names_a_thing and "i" not in question:
        return True
    if is_being_talked_to(view, listener) and not listener.wary:
        is_beyond_sight = question[0] in ("where", "who", "why", "when") and {"am", "does"}.isdisjoint(question[:2])
        return fit > 1 or is_beyond_sight or not (names_a_thing or "i" in question)
    return fit > 2 and not names_a_thing


def plainly_spoken(view: View, stage: Stage) -> Iterator[Paraphrase]:
    """What is speech before it is anything else."""
    book, listener, (said, so_far) = phrasebook(), hearer_here(view), stage
    is_asking = is_a_question(said) and so_far.depth <= 1
    if listener is None:
        if not so_far.depth and view.run.foes and any(book.speech.fitting(first_deeds(said))):
            yield said_to(view, view.run.foes[0], said)  # to learn that words are wasted on it
        if is_asking and book.consulting.any_in(said) and not book.doubtful_openers.length_at(said):
            companions = sorted(view.run.standing[1:], key=lambda it: it.id != view.memory.person)
            yield from (said_to(view, it, said) for it in companions[:1])
        return
    if so_far.depth:
        return
    is_to_them = not YOU.isdisjoint(said) and said[0] not in (*SUBJECTS, "can", "could", "whatever")
    if (listener.wary or listener.beaten) and is_to_them and not told(view, said):
        yield said_to(view, listener, said)
    if "yourself" in said and said[0] not in SUBJECTS and not so_far.order_to:
        yield said_to(view, listener, said)
    is_a_speech = any(book.speech.fitting(first_deeds(said))) and not told(view, said[1:] or said)
    is_a_speech = is_a_speech or (said[:2] == ("i", "am") and view.person_called(said[2:3]) is view.run.hero)
    is_a_speech = is_a_speech and not (said[0] == "show" and said[-1] in OURS_TO_SEE)
    if is_a_speech or (is_asking and _is_put_to(view, listener, said)):
        spoken = said_to(view, listener, said)
        yield spoken._replace(is_a_guess=bool(spoken.speech) and not is_asking, is_doubtful=so_far.is_doubtful)


def _is_worth_a_look(view: View, name: Phrase) -> bool:
    """Not every word of the prose is a noun, and a question's `it` is seldom the last thing that was handled."""
    word = name[-1]
    is_gear = name == ("it",) and any(it.startswith(Item.prefix) for it in view.memory.it[:1])
    if is_gear or word in ("in", "out", "up", "down") or word in AUXILIARIES:
        return False
    return bool(view.matching(name) or view.run.rules.lexicon.entry(word).noun or word in PRONOUNS)


def _by_the_prose(view: View, question: Phrase) -> list[Phrase]:
    """`what is drawn on the wall` is whatever the room's text says so of."""
    sentences = SENTENCE_END.split(prose_of(view.run.room)) if can_see(view.actor) else []
    said = (word for it in sentences if touches_on(it, as_text(question)) > 1 for word in words(it))
    return [(word,) for word in said if word in view.nouns and word not in question]


def _asked_about(view: View, verbs: Verbs, question: Phrase) -> list[Phrase]:
    """The names in it, likeliest first."""

    def unlikeliness(name: Phrase) -> tuple[bool, bool]:
        things = [it for _, it in view.matching(name) if not (isinstance(it, Fixture) and it.is_scenery)]
        return name in (("it",), *LIGHTS), name not in (("him",), ("them",)) and not things

    tails = ((AS_OBJECTS.get(word, word), *question[at + 1 :]) for at, word in enumerate(question))
    names = [it.name for tail in tails for it in complement_of(view, verbs, tail).parts[:1] if it.name]
    names += [("creature",)] * ("it" in question and is_a_foe_likelier(view))
    names += [(word,) for before, word in pairwise(question) if before == "the" and view.matching((word,))]
    mentioned = [(OWNERS.get(question[it.at], question[it.at]),) for it in mentions_in(view, verbs, question)]
    names = [*mentioned[:1], *names, *mentioned] if question[0] in AUXILIARIES else [*names, *mentioned]
    names += _by_the_prose(view, question)
    return sorted((it for it in dict.fromkeys(names) if _is_worth_a_look(view, it)), key=unlikeliness)


def _as_a_question(view: View, verbs: Verbs, whole: Stage, question: Phrase) -> Iterator[Paraphrase]:
    listener = hearer_here(view)
    friend = listener if listener and not listener.wary else None
    if friend and not whole.so_far.depth and topic_fit(friend, as_text(question)) > 1:
        yield said_to(view, friend, whole.said)
    is_personal = (
        not YOU.isdisjoint(question) or question[0] in ("who", "why", "when", "where") or "happened" in question
    )
    if not (is_personal and (friend or "you" in question)):
        for name in _asked_about(view, verbs, question)[:MOST_LOOKS]:
            yield whole.so_far._replace(said=("examine", *name), deeds=0, conditions=("not self",))


def afterthoughts(view: View, verbs: Verbs, whole: Stage, last: Phrase) -> Iterator[Paraphrase]:
    """What is no deed may be said to whoever is here. A question with nobody to answer it is a look."""
    (said, so_far), listener, is_asking = whole, hearer_here(view), is_a_question(last)
    has_an_object = word_at(last, 1) in ("the", "my", "a", "an") and last[0] not in ("bring", "brought", "found")
    is_a_deed = (is_a_verb(verbs, last[0]) and not is_asking) or (said[0] in SUBJECTS and has_an_object)
    is_a_promise = (
        said[:2] == ("we", "will") and listener and not listener.wary and not _names_a_thing(view, first_deeds(last))
    )
    is_a_deed = is_a_deed and not is_a_promise
    if so_far.order_to or (so_far.depth and not is_asking) or (is_a_deed and last[0] not in NO_DEEDS):
        return
    if is_asking:
        yield from _as_a_question(view, verbs, whole, last)
    is_to_someone = not YOU.isdisjoint(said)
    is_heard = listener and (not (listener.wary or listener.beaten) or is_asking or is_to_someone)
    if listener and is_heard and (is_talk(view, listener, said) or is_talk(view, listener, last)):
        yield said_to(view, listener, said if len(last) > 2 else last)._replace(is_a_guess=True)
    elif is_talk(view, view.run.hero, said) and (is_to_someone or (is_asking and not FOR_THE_PARTY.isdisjoint(last))):
        as_good_as_people = (
            it
            for it in view.things
            if isinstance(it, Fixture) and it.id in view.memory.it[:1] and is_scripted(verb_called("talk"), it)
        )
        hearers = (*(it for it in view.creatures if it.speaks), *as_good_as_people, *view.run.standing[1:])
        yield from (said_to(view, hearer, last) for hearer in hearers[:1])
