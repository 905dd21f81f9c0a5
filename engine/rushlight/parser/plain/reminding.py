"""Finds what the player has already been told of a thing, for a question that nothing here can answer."""

from rushlight.actions.people.topics import touches_on
from rushlight.parser.met import Met
from rushlight.world.scenery import SENTENCE_END

SHORTEST = 4  # words


def what_is_known(met: Met, question: str) -> str:
    """The clue, or else the sentence of the story, that has most of its words; or nothing."""
    story = (text for text in met.story() if text[:1].isalpha() and text.endswith(".") and ":" not in text)
    sentences = (it for text in story for it in SENTENCE_END.split(text) if not it.startswith("You "))
    told = [*reversed(met.run.progress.clues), *(it for it in sentences if len(it.split()) >= SHORTEST)]
    best = max(told, key=lambda it: touches_on(it, question), default="")
    return best if touches_on(best, question) else ""
