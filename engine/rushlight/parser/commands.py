"""Reads the first command of a line: who is to do it, in what manner, and which of its readings fits."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rushlight.actions.items.lights import ANOTHER
from rushlight.actions.people.companions import STANDING_ORDERS
from rushlight.content.verbs import verb_table
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import words
from rushlight.parser.address import after_addressee, is_a_question
from rushlight.parser.chain import end_of_command, with_exceptions_first, with_names_whole
from rushlight.parser.choosing import choose
from rushlight.parser.manner import MANNER_WORDS, MANNERS, without_manner
from rushlight.parser.memory import Memory, Question, Stopped, Unreadable
from rushlight.parser.shapes import MOST_WORDS, Grammar, Reading, grammar_with
from rushlight.parser.slots import PLAINLY_MEANT, fill
from rushlight.parser.subjects import spells_known, way_called
from rushlight.parser.tokens import Tokens, is_joint, text_of, tokenize, trimmed, words_of
from rushlight.parser.view import Fit, View, quoted
from rushlight.parser.wants import is_scripted
from rushlight.world.action import Action, care_in
from rushlight.world.creatures import is_ours
from rushlight.world.events import Noun
from rushlight.world.places import Doorway
from rushlight.world.run import Run
from rushlight.world.things import Item
from rushlight.world.vocabulary import bare

STANDING_PHRASES = frozenset(words(way) for _, ways in STANDING_ORDERS.values() for way in ways)
END_OF_TEXT = re.compile(r"[.;](?:\s+|$)|(?:^|\s)then\s+")
ONE_MORE = frozenset([ANOTHER, "other", "second", "new", "fresh", "spare", "unlit", "used"])
NO_SUCH_VERB = "{} is not a verb that Rushlight knows."


class Command(NamedTuple):
    actions: list[Action]
    asides: list[str]  # what was inferred or corrected, to be said aloud
    typed: str
    rest: str
    called: Mapping[Noun, Noun] | None = None


def grammar_of(run: Run) -> Grammar:
    """With the verbs of each adventure that the party has been to, since it may carry their things."""
    own: tuple[tuple[str, tuple[str, ...]], ...] = ()
    for site in (run.site, *run.ventures):
        adventure = run.sites[site]
        if adventure.file.verbs:
            own += tuple((adventure.verb(name), more or ()) for name, more in adventure.file.verbs.items())
    return grammar_with(own)


def _needs_aid(fit: Fit) -> bool:
    """`help bram` and `save bram` are about Bram while he is dying."""
    thing = fit.thing
    return thing.dying if is_ours(thing) else is_scripted(verb_table()["stabilize"], thing)


def _needs_loading(fit: Fit) -> bool:
    """`load crossbow` is about the weapon, and not a save."""
    return isinstance(fit.thing, Item) and "loading" in fit.thing.spec.properties


ABOUT_A_THING = {"help": _needs_aid, "save": _needs_aid, "load": _needs_loading}


class Reader:
    def __init__(self, run: Run, memory: Memory, line: str, settled: dict[str, str]) -> None:
        self.line, self.grammar, self.view = line, grammar_of(run), View(run, memory, settled)
        self.asides: list[str] = []

    def read(self) -> Command:
        """Raises Unreadable or Question, with the command that stopped it and the rest of the line."""
        line, view, tokens = self.line, self.view, trimmed(tokenize(self.line))
        if not tokens:
            raise Unreadable("unknown", "Type a command, such as look or north, or help.")
        if is_a_question(view, tokens, self.grammar):
            tokens = (tokens[0]._replace(word="ask"), tokens[0]._replace(word="about"), *tokens)
        if command := self._with_free_text(tokens):
            return command
        start, everyone, end = tokens[0].start, False, len(tokens)
        if len(tokens) > 2 or (tokens[0].word not in self.grammar.starters and tokens[1:]):
            tokens, everyone = after_addressee(view, with_names_whole(view, line, tokens), self.grammar.starters)
            tokens = trimmed(tokens) or tokens
            end = end_of_command(view, tokens, self.grammar) or 1
        elif is_joint(tokens[-1]):
            end -= 1
        following = trimmed(tokens[end:])
        typed, rest = line[start : tokens[end - 1].end], line[following[0].start :] if following else ""
        try:
            return Command(self._actions(tokens[:end], everyone), self.asides, typed, rest, view.called)
        except Stopped as stop:
            stop.typed, stop.addressed, stop.rest = typed, line[start : tokens[0].start], rest
            raise

    def _with_free_text(self, tokens: Tokens) -> Command | None:
        """A note, a name or a dice expression is taken as it was typed."""
        verb, length = self.grammar.leading_verb(tokens)
        if verb is None or "greedy" not in verb.traits:
            return None
        if verb.name in ABOUT_A_THING or verb.name in self.grammar.borrowed:
            fits = self.view.matching(bare(words_of(tokens[length:])))
            is_borrowed = verb.name in self.grammar.borrowed and any(is_scripted(verb, fit.thing) for fit in fits)
            if is_borrowed or (verb.name in ABOUT_A_THING and any(map(ABOUT_A_THING[verb.name], fits))):
                return None
        text, rest = self.line[tokens[length - 1].end :].strip(), ""
        if verb.name not in ("note", "oracle") and (stop := END_OF_TEXT.search(text)):
            text, rest = text[: stop.start()], text[stop.end() :]
        return Command([Action(verb.name, self.view.actor, text=text)], [], self.line.removesuffix(rest), rest)

    def _actions(self, tokens: Tokens, everyone: bool) -> list[Action]:
        actor, said, manner = self.view.actor, words_of(tokens), ("together",) * everyone
        if len(tokens) > MOST_WORDS:
            raise Unreadable("unknown", f"That is over the limit of {MOST_WORDS} words in one command.")
        if said in STANDING_PHRASES and (everyone or not actor.is_hero):
            return [Action("orders", actor, text=text_of(self.line, tokens))]
        if not MANNER_WORDS.isdisjoint(said) and said[0] not in ("say", "answer"):
            tokens, more = without_manner(tokens, self.grammar.starters)
            manner += more
        elif len(said) > 2 and said[-1] in MANNERS and not tokens[-1].fixed:
            manner += care_in((MANNERS[said[-1]],))  # it may be part of a password, so it is said as well
        actions = self._understand(with_exceptions_first(tokens) if len(tokens) > 5 else tokens)
        if actions[0].verb == "light" and not ONE_MORE.isdisjoint(said):
            return [act._replace(manner=(ANOTHER,)) for act in actions]
        if manner and not ((verb := verb_table().get(actions[0].verb)) and "careful" in verb.traits):
            manner = () if verb and "aside" in verb.traits else care_in(manner)  # a trigger may ask for a check
        return [act._replace(manner=manner) for act in actions] if manner else actions

    def _understand(self, tokens: Tokens) -> list[Action]:
        first, grammar = tokens[0], self.grammar
        if way := way_called(self.view, tokens):
            return [Action("go", self.view.actor, way)]
        if self.line[first.start] in '"“':
            tokens = (first._replace(word="say", fixed=False), *tokens)
        elif first.word == "turn" and bare(words_of(tokens[1:])) == ("undead",):  # and not any one of them, by hand
            tokens = (first._replace(word="repel"), *tokens[1:])
        elif first.word in DIRECTION_WORDS and first.word not in grammar.by_first_word:
            tokens = (first._replace(word="go"), *tokens)
        try:
            return self._first_that_fits(grammar.readings(tokens), tokens)
        except Unreadable as failure:
            if actions := self._without_a_verb(tokens):
                return actions
            if grammar.readings(tokens):
                raise failure from None
        said, (verb, length) = words_of(tokens), grammar.leading_verb(tokens)
        if verb and said[length:]:
            message = f"{quoted(said[:length])} is understood, but not with {quoted(said[length:])} after it."
            raise Unreadable("unknown", message, said[length])
        raise Unreadable("unknown", NO_SUCH_VERB.format(quoted(said[:1])), first.word)

    def _first_that_fits(self, readings: tuple[Reading, ...], tokens: Tokens) -> list[Action]:
        """Real things are tried in every reading before words from the prose are, and free text comes last."""
        failures: list[Unreadable] = []
        for self.view.loosely, last_resort in ((False, False), (True, False), (True, True)):
            for reading in readings:
                if reading.last_resort != last_resort:
                    continue
                asides: list[str] = []
                try:
                    actions = fill(self.view, reading, self.line, tokens, asides)
                except Unreadable as failure:
                    failures.append(failure)
                    continue
                except Question:
                    if any(failure.weight == PLAINLY_MEANT for failure in failures):
                        continue
                    raise
                self.asides += asides
                return actions
        raise max(failures, key=lambda it: it.weight, default=Unreadable("refused", "That takes two things."))

    def _without_a_verb(self, tokens: Tokens) -> list[Action]:
        """A bare noun examines it, an exit's name goes that way, and a spell's name casts it."""
        view, phrase = self.view, bare(words_of(tokens))
        if fits := view.matching(phrase):
            thing = choose(view, phrase, fits, verb_table()["examine"])
            is_way = isinstance(thing, Doorway) and phrase == bare(words(thing.way.name))
            return [Action("go" if is_way else "examine", view.actor, thing)]
        if any(words(name) == phrase[: len(words(name))] for name in spells_known(view)):
            if (
                phrase[0] == "heal"
                and "heal" not in view.actor.spells
                and any(map(_needs_aid, view.matching(phrase[1:])))
            ):
                tokens = (tokens[0]._replace(word="stabilize"), *tokens[1:])
            else:
                tokens = (tokens[0]._replace(word="cast"), *tokens)
            return self._first_that_fits(self.grammar.readings(tokens), tokens)
        return []
