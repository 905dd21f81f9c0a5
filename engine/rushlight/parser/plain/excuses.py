"""What the referee says of a sentence that has no reading."""

from rushlight.actions.people.topics import touches_on
from rushlight.parser.commands import Command
from rushlight.parser.elsewhere import seen_in
from rushlight.parser.memory import Question, Stopped, Unreadable
from rushlight.parser.met import Met
from rushlight.parser.plain.mentions import mentions_in
from rushlight.parser.plain.objects import LINKS
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.plain.readings import Readings
from rushlight.parser.plain.speech import is_a_question
from rushlight.parser.plain.utterance import Utterance, as_text, is_sound
from rushlight.parser.typos import near_words
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.scenery import SENTENCE_END
from rushlight.world.vocabulary import Phrase

UNKNOWABLE = "That is more than you can tell from here. You could examine or search something, or ask the oracle."
SHORTEST = 4  # words, of a sentence that is worth repeating


def _what_is_known(met: Met, question: str) -> str:
    """The clue, or else the sentence of the story, that has most of its words; or nothing."""
    story = (text for text in met.story() if text[:1].isalpha() and text.endswith(".") and ":" not in text)
    sentences = (it for text in story for it in SENTENCE_END.split(text) if not it.startswith("You "))
    told = [*reversed(met.run.progress.clues), *(it for it in sentences if len(it.split()) >= SHORTEST)]
    best = max(told, key=lambda it: touches_on(it, question), default="")
    return best if touches_on(best, question) else ""


def _has_status(failure: object, status: str) -> bool:
    return isinstance(failure, Unreadable) and failure.status == status


def _most_telling(
    met: Met, utterance: Utterance, readings: Readings, literal: Command | Stopped
) -> tuple[Paraphrase, Stopped]:
    """A thing that is not here; else a missing object; else what the grammar made of the bare sentence."""
    said = utterance.said
    if said[1:2] == (",",) and (room := seen_in(met.view, said[:1])):
        return Paraphrase(), Unreadable("refused", f"Nobody here answers to that. (Last seen in {room.name}.)")
    direct = [it for it in readings.failures if not it[0].depth]
    holes = [it for it in direct if isinstance(it[1], Question)]
    paraphrase, failure = readings.missing or next(iter(holes or direct[-1:]), (Paraphrase(), None))
    refusals = (it for _, it in readings.failures if _has_status(it, "refused"))
    if _has_status(failure or literal, "unknown") and (refusal := next(refusals, None)):
        refusal.rest = utterance.rests[-1]
        return Paraphrase(), refusal  # its verb was understood after all
    is_the_line_itself = not paraphrase.missing and as_text(said).startswith(paraphrase.text)
    if isinstance(literal, Stopped) and (failure is None or is_the_line_itself):
        return Paraphrase(), literal
    failure = failure or Unreadable("unknown", "Say what you do, as in: I search the room.")
    if room := seen_in(met.view, paraphrase.missing):
        failure = Unreadable("refused", f"{failure.message} (Last seen in {room.name}.)")
    failure.rest = utterance.rest_after(paraphrase.deeds)
    return paraphrase, failure


def _is_chatter(met: Met, said: Phrase, failure: Unreadable) -> bool:
    """As `and enjoy the sun` is, but not `pill the lever`."""
    if not said[1:] or not is_sound(met.view, said):
        return False
    if failure.status != "unknown":
        return failure.word in phrasebook().fillers or failure.word in LINKS
    named = [it.thing for it in mentions_in(met.view, met.verbs, said) if said[it.at] != "it"]
    may_be_a_slip = bool(named and near_words(failure.word, met.verbs.every_first_word))
    return not may_be_a_slip and not any(isinstance(it, Creature | Item) for it in named)


def excuse_for(
    met: Met, utterance: Utterance, readings: Readings, literal: Command | Stopped
) -> tuple[Paraphrase, Stopped]:
    """The failure to report, and the paraphrase that met with it."""
    said, (paraphrase, failure) = utterance.said, _most_telling(met, utterance, readings, literal)
    names_one_thing = said[:2] in (("what", "is"), ("where", "is")) and len(said) <= 4
    if said and is_a_question(said) and not isinstance(failure, Question) and not names_one_thing:
        known = _what_is_known(met, as_text(said))
        failure = Unreadable("refused", f"You know no more than this: {known}" if known else UNKNOWABLE)
        failure.rest, failure.is_chatter = utterance.rests[-1], is_sound(met.view, said)
    elif isinstance(failure, Unreadable):
        failure.is_chatter = _is_chatter(met, said, failure)
    return paraphrase, failure
