"""Tries each paraphrase of a sentence's first deed against the world, and keeps the one that fares best."""

from itertools import islice
from typing import NamedTuple

from rushlight.content.verbs import Trait
from rushlight.parser.commands import Command, resolve
from rushlight.parser.memory import Question, Stopped
from rushlight.parser.noun_lexer import PRONOUNS
from rushlight.parser.plain.meanings import OF_THE_SCENE, Standing, holds, standing
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.paraphrases import Paraphraser
from rushlight.parser.plain.phrasebook import thesaurus
from rushlight.parser.shapes import Verbs
from rushlight.parser.syntax import parse_command
from rushlight.parser.view import View
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.items import Item
from rushlight.world.vocabulary import Phrase

MOST_TRIED = 60


class Reading(NamedTuple):
    paraphrase: Paraphrase
    command: Command
    standing: Standing = Standing.ANSWERED


def by_the_grammar(view: View, verbs: Verbs, text: str) -> Command | Stopped:
    afresh = view.afresh()
    try:
        return resolve(afresh, verbs, parse_command(afresh, verbs, text))
    except Stopped as stop:
        return stop


def _is_a_slip_of_the_tongue(act: Action, word: str) -> bool:
    """`I save the boy` and `we undo the straps` are not about the game."""
    return (
        act.has(Trait.ASIDE)
        and (act.has(Trait.RISKY) or (word,) in thesaurus().verbs)
        and bool(act.text)
        and not act.text.isdecimal()
    )


def fits(paraphrase: Paraphrase, command: Command) -> bool:
    act = command.actions[0]
    if (paraphrase.must_be_tight and not command.is_tight) or _is_a_slip_of_the_tongue(act, paraphrase.said[0]):
        return False
    if act.thing is not None and act.thing is act.other:
        return False
    if command.rest and "." not in paraphrase.said:  # the grammar has found two deeds in what was meant as one
        return False
    is_past_a_flourish = paraphrase.deeds > 1 and isinstance(act.thing, Item)
    needs_its_object = is_past_a_flourish or not {*paraphrase.conditions} <= {*OF_THE_SCENE, "aside"}
    if (
        is_stranger(act.thing)
        and needs_its_object
        and (act.thing.vocabulary.every | {*PRONOUNS}).isdisjoint(paraphrase.said)
    ):
        return False  # a pattern has asked for someone, and the likeliest foe has stood in
    if command.asides and not paraphrase.said[1:] and needs_its_object:
        return False  # its object was lost on the way, and has only been guessed at
    return all(holds(condition, act) for condition in paraphrase.conditions)


class Readings:
    def __init__(
        self, view: View, verbs: Verbs, said: Phrase, is_asked: bool = False, only_joined: bool = False
    ) -> None:
        self.said = said
        self.best: Reading | None = None
        self.failures: list[tuple[Paraphrase, Stopped]] = []
        self.halted: tuple[Paraphrase, Question | None] | None = None  # by a question of which, or else by a negation
        self.paraphraser = Paraphraser(view, verbs, is_asked, only_joined)
        tried: dict[str, Command | Stopped] = {}
        for paraphrase in islice(self.paraphraser.of(said, Paraphrase()), MOST_TRIED):
            if paraphrase.missing:
                self.failures.append((paraphrase, view.nothing_called(paraphrase.missing)))
            elif paraphrase.is_negated:
                self.halted = paraphrase, None
            elif paraphrase.speech:
                self.best = self.best or Reading(paraphrase, Command([paraphrase.speech], [], ""))
                return
            else:
                text = paraphrase.text
                tried[text] = tried.get(text) or by_the_grammar(view, verbs, text)
                self._weigh(paraphrase, tried[text])
            if self.halted or (self.best and self.best.standing >= Standing.NEEDLESS):
                return

    def _weigh(self, paraphrase: Paraphrase, command: Command | Stopped) -> None:
        is_in_earnest = not (paraphrase.conditions or paraphrase.must_be_tight or self.best)
        if isinstance(command, Question) and command.choices and is_in_earnest:
            self.halted = paraphrase, command
        elif isinstance(command, Stopped):
            self.failures.append((paraphrase, command))
        elif fits(paraphrase, command):
            reading = Reading(paraphrase, command, standing(command.actions[0]))
            if self.best is None or reading.standing > self.best.standing:
                self.best = reading

    @property
    def standing(self) -> Standing:
        if self.halted:
            return Standing.ANSWERED if self.halted[1] is None else Standing.SLIGHT
        return self.best.standing if self.best else Standing.NOTHING

    @property
    def missing(self) -> tuple[Paraphrase, Stopped] | None:
        """The failure to find a thing that the sentence itself names."""
        return next((it for it in self.failures if it[0].missing and not it[0].depth), None)

    @property
    def actions(self) -> list[Action]:
        return self.best.command.actions if self.best else []

    @property
    def is_a_saying(self) -> bool:
        return self.best is not None and self.best.paraphrase.depth > 0

    @property
    def is_as_typed(self) -> bool:
        """Whether its verb is the player's own, or the phrasebook's, and not just the nearest in the thesaurus."""
        verb = self.best.paraphrase.said[:1] if self.best else ()
        return self.is_a_saying or any(word in self.said for word in verb)
