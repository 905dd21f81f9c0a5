"""Whether the player surely means a reading, or only wonders about it, or forbids it."""

from itertools import pairwise

from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.parser.plain.deeds import in_base_form
from rushlight.parser.plain.meanings import is_weighty
from rushlight.parser.plain.objects import complement_of
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.speech import PERSONAL, hearer_here, is_a_question, told
from rushlight.parser.plain.utterance import Utterance, is_a_participle, is_a_verb, word_at
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.referee.supposing import Prospect, prospect_of
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.vocabulary import ARTICLES, Phrase

PURPOSES = ("so", "to", "because", "before", "while", "where")
REPORTING = frozenset(
    [
        "threaten",
        "ask",
        "asking",
        "tell",
        "telling",
        "yell",
        "shout",
        "say",
        "saying",
        "promise",
        "warn",
        "whisper",
        "offer",
    ]
)
CONDITIONALS = frozenset(["if", "unless", "when", "or"])
JUDGING = frozenset(words("is was would might seems sounds"))
TESTING = frozenset(["see", "check", "test"])


def _purpose_at(said: Phrase, earliest: int = 0) -> int:
    return next((at for at, word in enumerate(said) if word in PURPOSES and at >= earliest), len(said))


def is_negated(deed: Phrase) -> bool:
    """A negation within a purpose, or one that only asks for care, forbids nothing."""
    if deed[:1] == ("leave",) and (deed[-1] in ("alone", "be") or deed[-2:] == ("to", "it")):
        return True
    return phrasebook().negations.any_in(deed[: _purpose_at(deed)]) and not phrasebook().cautions.any_in(deed)


def forbids(view: View, verbs: Verbs, deed: Phrase) -> bool:
    """A negation in what is to be said or written is only a word of it."""
    negations = phrasebook().negations
    if not negations.any_in(deed):
        return False
    verb, length = verbs.leading(in_base_form(verbs, deed))
    is_spoken = verb and verb.takes_words and not verb.traits.isdisjoint((Trait.WORDED, Trait.SWAYS))
    if verb and is_spoken and verb.name not in ("cast", "turn", "push"):
        return word_at(deed, length) in ("not", "no", "nothing") and Trait.VERBATIM not in verb.traits
    main = deed[: max(3, len(deed) - len(complement_of(view, verbs, deed[1:]).rider))]
    main = tuple(word for before, word in pairwise(("", *main)) if (before, word) != ("with", "no"))
    return any(negations.length_at(main, at) and not view.matching(main[at : at + 2]) for at in range(len(main)))


def is_only_a_denial(view: View, verbs: Verbs, said: Phrase) -> bool:
    """Whether it asks or tells something, as `that is not fair` does, so that its negation forbids no deed."""
    if is_a_question(said) or (told(view, said) and "not" not in said[:4]):
        return True
    if said[0] == "not":  # what is left of `we are not the musicians`
        return word_at(said, 1) in ARTICLES and hearer_here(view) is not None
    negated = (after for word, after in pairwise(said) if word in ("not", "never", "to", "nobody"))
    return said[0] in PERSONAL and not any(is_a_verb(verbs, it) for it in negated)


def _only_seems_a_doubt(said: Phrase, at: int) -> bool:
    """As in `see if`, `as if`, `for later` and `I pretend to be`."""
    before = said[at - 1] if at else ""
    is_acted = at > 0 and said[at : at + 3] == ("pretend", "to", "be")
    return before in TESTING or (before, said[at]) in (("as", "if"), ("for", "later")) or is_acted


def has_doubts(said: Phrase) -> bool:
    return any(phrasebook().doubts.length_at(said, at) and not _only_seems_a_doubt(said, at) for at in range(len(said)))


def is_about_a_deed(verbs: Verbs, said: Phrase) -> bool:
    """As `running away would be wise` is, which does none."""
    at = next((at for at, word in enumerate(said) if word in JUDGING), 0)
    subject = said[:at]
    if not at or is_a_question(said) or not is_a_verb(verbs, said[0]):
        return False
    has_a_clause = not {",", JOINT, "i", "we"}.isdisjoint(subject) or phrasebook().riders.any_in(subject)
    verb, _ = verbs.leading(said)
    is_risky = verb is not None and Trait.RISKY in verb.traits and Trait.WORDED not in verb.traits
    return not has_a_clause and (is_a_participle(verbs, said[0]) or (at == 1 and is_risky))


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
    is_a_threat = said[:3] == ("i", "threaten", "to") or said[-2:] in (("or", "die"), ("or", "else"))
    is_acted |= act.verb == "intimidate" and is_a_threat and not utterance.is_asked
    is_a_bargain = "offer" in said and act.has(Trait.GIVES) and not utterance.is_asked  # its `if` is only its terms
    if is_spoken or is_acted or (is_a_bargain and not has_doubts(said[: said.index("offer")])):
        return False
    said = said[: next((at for at, word in enumerate(said) if word in REPORTING and JOINT in said[:at]), None)]
    at = _purpose_at(said, earliest=4)
    purpose = said[at:]
    is_conditional = TESTING.isdisjoint(purpose) and not CONDITIONALS.isdisjoint(purpose) and purpose[0] != "so"
    is_laid_ready = word_at(purpose, 1) in ("trip", "catch", "warn", "stop", "slow") and not act.actor.run.fight.on
    is_conditional = is_conditional and not (
        is_laid_ready and not is_stranger(act.thing) and not is_stranger(act.other)
    )
    return (utterance.is_asked and not paraphrase.order_to) or is_conditional or has_doubts(said[: at + 1])


def _turns_on_a_friend(said: Phrase, act: Action) -> bool:
    """Violence to someone peaceable is never read into a sentence that does not name them."""
    victims = [it for it in (act.thing, act.other) if is_stranger(it) and not it.wary and not it.dead]
    is_named = any(not {*it.vocabulary.nouns, *words(it.name), "him", "his", "her"}.isdisjoint(said) for it in victims)
    return (
        bool(victims)
        and not is_named
        and not act.has(Trait.FOR_THE_LIVING)
        and (act.has(Trait.RISKY) or not act.has(Trait.SWAYS))
    )


def _would_be_refused(acts: list[Action]) -> bool:
    """Then the refusal answers the question, and `You could` would be false."""
    act, run = acts[0], acts[0].actor.run
    is_plain = not (acts[1:] or run.fight.on or act.has(Trait.ASIDE) or find_answer(run, act))
    return is_plain and prospect_of(run, act) is Prospect.REFUSED


def must_ask_first(utterance: Utterance, paraphrase: Paraphrase, acts: list[Action], is_reworded: bool) -> bool:
    act, said = acts[0], utterance.said
    is_doubtful = _is_doubtful(utterance, paraphrase, act) or (is_reworded and _turns_on_a_friend(said, act))
    would_lose_the_doubt = not paraphrase.is_a_guess and 0 < paraphrase.deeds <= said.count(JOINT)
    if is_doubtful and (would_lose_the_doubt or (is_weighty(act) and not _would_be_refused(acts))):
        return True
    return paraphrase.is_barred and (is_weighty(act) or len(acts) > 1)
