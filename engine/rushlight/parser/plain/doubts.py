"""Whether the player surely means a reading, or only wonders about it."""

from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.parser.plain.meanings import is_weighty
from rushlight.parser.plain.paraphrases import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.speech import told
from rushlight.parser.plain.utterance import Utterance
from rushlight.parser.view import View
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.vocabulary import Phrase

PURPOSES = ("so", "to", "because", "before", "while", "where")
REPORTING = frozenset(["threaten", "ask", "asking", "tell", "telling", "yell", "shout", "say", "saying", "promise", "warn", "whisper", "offer"])
CONDITIONALS = frozenset(["if", "unless", "when", "or"])
TESTING = frozenset(["see", "check", "test"])


def _purpose_at(said: Phrase, earliest: int = 0) -> int:
    return next((at for at, word in enumerate(said) if word in PURPOSES and at >= earliest), len(said))


def is_negated(deed: Phrase) -> bool:
    """A negation within a purpose, or one that only asks for care, forbids nothing."""
    return phrasebook().negations.any_in(deed[: _purpose_at(deed)]) and not phrasebook().cautions.any_in(deed)


def has_doubts(said: Phrase) -> bool:
    """`see if` and `for later` say what a deed is for, and cast no doubt on it."""
    is_harmless = {at + 1 for at, word in enumerate(said) if word in (*TESTING, "as") and said[at + 1 : at + 2] != ("soon",) or said[at : at + 2] == ("for", "later")}
    is_harmless |= {at for at in range(1, len(said)) if said[at : at + 3] == ("pretend", "to", "be")}
    return any(phrasebook().doubts.length_at(said, at) for at in range(len(said)) if at not in is_harmless)


def is_musing(view: View, said: Phrase) -> bool:
    """Whether the player is thinking aloud, and not speaking to anyone."""
    return said[:1] == ("i",) and not told(view, said[1:] or said) and "you" not in said and has_doubts(said)


def _is_doubtful(utterance: Utterance, paraphrase: Paraphrase, act: Action) -> bool:
    """A doubt within a purpose is none about the deed, and nor is one in what is said aloud."""
    said = utterance.said
    if paraphrase.is_doubtful or paraphrase.is_a_guess:
        return True
    is_spoken = act.has(Trait.WORDED) and act.has(Trait.HANDS_OFF) and not act.has(Trait.RISKY)
    is_acted = act.verb in ("feign", "lie", "disguise") and "pretend" in said[:2] and "be" in said[:4]
    if is_spoken or is_acted:
        return False
    said = said[: next((at for at, word in enumerate(said) if word in REPORTING and JOINT in said[:at]), None)]
    at = _purpose_at(said, earliest=4)
    purpose = said[at:]
    is_conditional = TESTING.isdisjoint(purpose) and not CONDITIONALS.isdisjoint(purpose) and purpose[0] != "so"
    return (utterance.is_asked and not paraphrase.order_to) or is_conditional or has_doubts(said[: at + 1])


def _turns_on_a_friend(said: Phrase, act: Action) -> bool:
    """Violence to someone peaceable is never read into a sentence that does not name them."""
    victims = [it for it in (act.thing, act.other) if is_stranger(it) and not it.wary and not it.dead]
    is_named = any(not {*it.vocabulary.nouns, *words(it.name), "him", "her"}.isdisjoint(said) for it in victims)
    return bool(victims) and not is_named and not act.has(Trait.FOR_THE_LIVING) and (act.has(Trait.RISKY) or not act.has(Trait.SWAYS))


def must_ask_first(utterance: Utterance, paraphrase: Paraphrase, acts: list[Action], is_reworded: bool) -> bool:
    act, said = acts[0], utterance.said
    is_doubtful = _is_doubtful(utterance, paraphrase, act) or (is_reworded and _turns_on_a_friend(said, act))
    would_lose_the_doubt = not paraphrase.is_a_guess and 0 < paraphrase.deeds <= said.count(JOINT)
    if is_doubtful and (would_lose_the_doubt or is_weighty(act)):
        return True
    return paraphrase.is_barred and (is_weighty(act) or len(acts) > 1)
