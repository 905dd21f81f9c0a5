"""One way of putting a sentence, and what was assumed on the way to it."""

from typing import NamedTuple

from rushlight.parser.plain.phrasebook import Pattern
from rushlight.parser.plain.utterance import as_text
from rushlight.world.action import Action
from rushlight.world.vocabulary import Phrase


class Paraphrase(NamedTuple):
    """A command to try, or some speech, which needs no more reading."""

    said: Phrase = ()
    speech: Action | None = None
    deeds: int = 1  # how many of the sentence's it stands for; 0 is all
    order_to: Phrase = ()
    conditions: tuple[str, ...] = ()
    depth: int = 0
    patterns: tuple[Pattern, ...] = ()  # those that have led to it, none of which is used twice
    is_doubtful: bool = False  # the player has said that they are not sure
    is_a_guess: bool = False  # it leaves out words that may have mattered, or takes a remark for speech
    is_barred: bool = False  # a negation was left out, which might have spared something
    is_negated: bool = False
    is_second_hand: bool = False  # its verb is not the one that was typed, so to take something is not to go by it
    must_be_tight: bool = False
    missing: Phrase = ()  # a thing that it names, and that is not here

    @property
    def text(self) -> str:
        return as_text((*self.order_to, ",", *self.said) if self.order_to else self.said)
