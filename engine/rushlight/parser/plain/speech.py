"""Whom a sentence is addressed to, and what it comes to if it is simply said to them."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from rushlight.actions.people.bargaining import FOR_A_PRICE, asks
from rushlight.actions.people.choosing_a_topic import topic_fit
from rushlight.actions.people.talking import listener_here
from rushlight.actions.people.topics import SMALL_TALK
from rushlight.content.effects import is_only_words
from rushlight.content.verbs import verb_called
from rushlight.english.stems import stems
from rushlight.english.text import words
from rushlight.parser.lexer import EVERYONE
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.utterance import OWNS, as_text, is_sound, word_at
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.parser.wants import is_scripted
from rushlight.script.triggers import find_answer
from rushlight.world.action import MILDLY, Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.items import Item
from rushlight.world.places import Fixture
from rushlight.world.things import Thing
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare

LONGEST_NAME = 5
ASKING = frozenset(["what", "where", "when", "which", "who", "whose", "why", "how", "whether", "if"])
AUXILIARIES = frozenset(words("is are am was were do does did has have can could will would should shall may any"))
ASKED_ABOUT = ("i", "we", "you", "they", "the", "those", "these", "any", "either", "both", "my", "our")
STATING = frozenset(words("is are was were be must looks seems sounds smells hurts have did made won got")) | {
    *words("seem bet guess suspect need wanted think thought hope hate like")
}
DESCRIBING = ("old", "young", "poor", "big", "small", "little", "first", "second", "third", "last", "other", "lead")
APPEALING = frozenset(
    words("we were only harm fight talk peace pass please mercy friend friends easy hello evening sorry")
)
MEALS = frozenset(words("dinner supper lunch breakfast food meal"))
PERSONAL = frozenset(
    ["i", "we", "you", "your", "my", "our", "me", "us", "he", "she", "they", "it", "that", "this", "there"]
)


class Address(NamedTuple):
    name: Phrase
    hearer: Thing | None  # None for the whole party
    said: Phrase  # the rest of the sentence

    @property
    def is_an_order(self) -> bool:
        return self.hearer is None or is_ours(self.hearer)


def _called(view: View, name: Phrase, rest: Phrase, anything: bool = False) -> Address | None:
    said = bare(name) or name
    said = said[1:] if said[1:] and said[0] in phrasebook().titles and not view.matching(said) else said
    if " ".join(said) in (*EVERYONE, "guys", "you two", "both you", "all you") and not view.matching(said):
        return Address(("everyone",), None, rest)
    if said in (("him",), ("her",), ("them",), ("it",) * anything) or (
        said in phrasebook().strangers.every and not view.matching(said)
    ):
        hearer = view.person_called(said) or listener_here(view.run) or next(iter(view.creatures), None)
    else:
        hearer = (
            view.person_called(said)
            if any(it.closeness >= BY_NOUN for it in view.matching(said)) or len(said) == 1
            else None
        )
        things = (it.thing for it in view.matching(said))
        hearer = hearer or next(
            (it for it in things if (anything and it.triggers) or is_scripted(verb_called("talk"), it)), None
        )
    return Address(said, hearer, rest) if hearer and hearer is not view.run.hero else None


def vocative(view: View, said: Phrase) -> Address | None:
    """As in `bram, open it`, `bram opens it` and `open it, bram`. Two companions are everyone."""
    for at, word in enumerate(said[: LONGEST_NAME + 1]):
        if word == "," and at and (address := _called(view, said[:at], said[at + 1 :])):
            another = vocative(view, address.said) if address.is_an_order and address.said[1:2] == (",",) else None
            return Address(("everyone",), None, another.said) if another and another.is_an_order else address
    if said[3:] and said[1] == "and" and all(is_ours(view.person_called((name,))) for name in (said[0], said[2])):
        return Address(("everyone",), None, said[3 + (said[3] == ",") :])
    breaks = [at for at, word in enumerate(said) if word in (",", JOINT)]
    for start, end in pairwise(breaks):
        if end - start <= 3 and (address := _called(view, said[start + 1 : end], said[:start] + said[end:])):
            return address
    for length in (1, 2, 3):
        if (
            said[length + 1 :]
            and said[-length - 1] == ","
            and (address := _called(view, said[-length:], said[: -length - 1]))
        ):
            return address
    is_for_our_own = view.run.fight.on or not listener_here(view.run)
    if (length := phrasebook().the_party.length_at(said)) and said[length:] and is_for_our_own:
        return Address(("everyone",), None, said[length:])
    address = (
        _called(view, said[:1], said[1:])
        if said[1:] and said[1] not in (OWNS, "and") and said[0] not in ("all", "him", "her", "them", "it")
        else None
    )
    return address if address and address.is_an_order else None


def told(view: View, said: Phrase) -> Address | None:
    """As in `tell the guard that we are lost`."""
    telling = phrasebook().telling
    if not (length := max(telling.length_at((stem, *said[1:])) for stem in stems(said[0]))):
        return None
    for end in range(min(length + LONGEST_NAME, len(said) - 1), length, -1):
        name = said[length:end]
        if said[end] == "so" and said[0] in ("shout", "yell"):  # a noise, and what it is for
            return None
        for start in range(len(name)):  # the prose may give them an adjective
            is_described = all(
                word in view.prose_words or word in DESCRIBING or (word[4:] and word.endswith(("er", "est", "ing")))
                for word in bare(name[:start])
            )
            if (
                is_described
                and bare(name)[-1:] in ((), name[-1:])
                and (address := _called(view, name[start:], said[end:], anything=True))
            ):
                return address
    return None


def quotation(view: View, verbs: Verbs, said: Phrase) -> tuple[Thing | None, Phrase] | None:
    """As in `whisper in his ear, "wake up"`: who is to hear it, if anyone is named, and the words."""
    quoted, (verb, _) = tuple(word for word in said if word[0] == '"'), verbs.leading(said)
    if not quoted or len(said) < 2 or verb is None or verb.name not in ("say", "shout", "ask", "talk"):
        return None
    names = (("him",) if word == "his" else (word,) for word in said[1:] if word[0] != '"' and word != "it")
    hearers = (address.hearer for name in names if (address := _called(view, name, ())))
    called = view.person_called(words(quoted[0].partition(",")[0])) if "," in quoted[0] else None
    return called if is_stranger(called) else next(hearers, None) if verb.name != "shout" else None, quoted


def hearer_here(view: View) -> Creature | None:
    """Whom a remark would be to, though they may not have noticed the party yet."""
    awake = [it for it in view.creatures if it.speaks and it.alert != "asleep" and it.able]
    last = next((it for it in awake if it.aware and it.id == view.memory.person and not view.run.fight.on), None)
    return last or listener_here(view.run) or next(iter(awake), None)


def is_a_question(said: Phrase) -> bool:
    return (
        said[0] in ASKING - {"if", "when"}
        or said[0] in ("any", "anything", "anyone", "anybody")
        or (
            said[0] in AUXILIARIES
            and said[1:2] != ("not",)
            and (said[0] not in ("have", "do") or said[1:2] in [(it,) for it in ASKED_ABOUT])
        )
    )


def is_a_remark(view: View, said: Phrase) -> bool:
    """Whether it only exclaims, or says how things are."""
    book = phrasebook()
    if all(word in book.cries or word in book.openers or word == "," for word in said):
        return not book.cries.every.isdisjoint((word,) for word in said)
    deed = said[next((at for at, word in enumerate(said) if word not in ("i", "we", "will", "just")), 0) :]
    if deed[0] in ("let", "leave") and word_at(deed, 1) in ("him", "her", "them", "it"):
        return len(deed) <= 4 and is_sound(view, said)
    has_a_subject = said[0] in PERSONAL or said[0] in ("the", "those", "these")
    is_described = said[0] in ("those", "these", "the") and "look" in said[2:5]
    is_stated = (
        is_described
        or not STATING.isdisjoint(said[1:6])
        or (said[0] in ("he", "she", "they", "it", "that") and len(said) > 2)
    )
    return has_a_subject and is_stated and is_sound(view, said) and not is_a_question(said)


def is_talk(view: View, hearer: Creature, said: Phrase) -> bool:
    """Whether it reads as something that a person might say to them, and not as nonsense or a deed."""
    if topic_fit(hearer, as_text(said)) and len(bare(said)) <= 3:
        return True
    is_real, is_personal = (
        is_sound(view, tuple(it for it in said if not topic_fit(hearer, it)), verb_at=-1),
        not PERSONAL.isdisjoint(said),
    )
    return (is_real or is_personal) if is_a_question(said) else (is_real and is_personal and len(said) > 1)


def _first_carried(view: View, said: Phrase) -> Item | None:
    gear = [item for member in view.run.members for item in member.contents if not item.is_coin]
    fits = (fit for word in takewhile(lambda it: it != "for", said[1:]) for fit in view.matching((word,), [*gear]))
    food = (it for it in gear if "food" in it.spec.properties and not MEALS.isdisjoint(said))
    named = (fit.thing for fit in fits if fit.closeness >= BY_NOUN and isinstance(fit.thing, Item))
    return next(named, None) or next(food, None)


def _offer(view: View, hearer: Thing, said: Phrase) -> Action | None:
    """What is only mentioned as brought is handed over if they have a use for it."""
    offering = phrasebook().offering
    if not offering.any_in(said) or not (gift := _first_carried(view, said)):
        return None
    give, show = (Action(verb, view.actor, gift, hearer, number=1) for verb in ("give", "show"))
    if "for" in said and any(isinstance(it.thing, Fixture) for it in view.matching(said[-1:])):
        return None  # what is asked in return can't be had
    if (offering.length_at(said) or (is_stranger(hearer) and hearer.wary)) and "brought" not in said:
        return give
    answers = ((it, find_answer(view.run, it)) for it in (show, give))
    wanted = sorted(((is_only_words(answer.entry), it) for it, answer in answers if answer), key=lambda it: it[0])
    return wanted[0][1] if wanted else None


def _done_by_saying(view: View, hearer: Thing, said: Phrase) -> Action | None:
    """`I challenge you` is a challenge, where the adventure has a verb for it."""
    own_verbs = view.run.adventure.file.verbs
    for subject, word, after in zip(("i", *said), said, said[1:], strict=False):
        if subject in ("i", "we") and after == "you" and (verb := view.run.adventure.verb(word, {})) in own_verbs:
            return act if find_answer(view.run, act := Action(verb, view.actor, hearer)) else None
    return None


def speech(view: View, hearer: Thing, said: Phrase) -> Action:
    """A statement to an enemy is an appeal, a threat or a bluff."""
    quoted = [it for word in said if word[0] == '"' for it in words(word)]
    is_a_bluff = phrasebook().claims.any_in((*said, *quoted)) or (quoted[2:] and APPEALING.isdisjoint(quoted))
    is_a_subject = said[0] == "about"
    said = said[said[0] in ("about", "that", "to", ",") :] or said
    text = as_text(said).replace('"', "")
    if not is_ours(hearer) and (offer := _offer(view, hearer, words(text.replace("'ve", " have")))):
        return offer
    if (answer := find_answer(view.run, act := Action("say", view.actor, hearer, text=text))) and answer.entry.with_:
        return act
    if deed := _done_by_saying(view, hearer, words(text)):
        return deed
    is_only_a_greeting = said[0] in SMALL_TALK and word_at(said, 1) == "to"
    is_only_a_question = (
        is_only_a_greeting
        or is_a_subject
        or ((is_a_question(said) or said[0] in ASKING) and not {"talk", "let", "stop", "peace"} & {*said})
        or asks(text, FOR_A_PRICE)
    )
    if (
        is_stranger(hearer)
        and hearer.wary
        and hearer.speaks
        and not is_only_a_question
        and (is_a_bluff or len(words(text)) > 2 or phrasebook().threats.any_in(said))
    ):
        is_a_threat = phrasebook().threats.any_in(words(text))
        is_a_bluff = is_a_bluff or ("persuade" in hearer.tried and APPEALING.isdisjoint({*words(text)} - {"we"}))
        verb = "intimidate" if is_a_threat else "lie" if is_a_bluff else "persuade"
        return Action(verb, view.actor, hearer, text=text, manner=(MILDLY,) * (verb == "persuade"))
    return Action("ask", view.actor, hearer, text=text)
