"""Builds the typed tree as lark reads a command: a method to each rule of grammar/commands.lark."""

from typing import Any, NamedTuple

from lark import Token, Transformer

from rushlight.parser.manner import MANNERS
from rushlight.parser.qualifiers import PLACES, number_in
from rushlight.parser.tree import Clause, Form, NounPhrase, Objects, Sentence
from rushlight.parser.words import Sort, Words, phrase_of
from rushlight.world.action import care_in
from rushlight.world.vocabulary import Phrase


class Chain(NamedTuple):
    """Where in the line a command's joint begins, and where the rest does."""

    joint: int
    rest: int


def _words(tokens: list[Token | None]) -> Words:
    return tuple([word for token in tokens if token is not None for word in token.value])


def _phrase(*tokens: Token | None) -> Phrase:
    return phrase_of(_words([*tokens]))


def _manners(tokens: list[Token]) -> tuple[str, ...]:
    """Some words, such as `please`, are understood and change nothing."""
    meant = (MANNERS[" ".join(_phrase(token))] for token in tokens)
    return tuple(filter(None, meant))


def _headed(form: Form, children: list[Any]) -> Clause:
    head, complement = children
    return Clause(form, head.value + complement.words, complement.manners, complement.trailing)


def placed_in(line: str, parsed: tuple[Token | None, Sentence, Chain | None]) -> Sentence:
    """The sentence, with the parts of the line that are it, its joint and the rest."""
    pause, sentence, chain = parsed
    end, rest = chain or (len(line), len(line))
    typed = line[pause.value[-1].end if pause is not None else 0 : end].lstrip()
    start, typed = end - len(typed), typed.rstrip()
    return sentence._replace(typed=typed, start=start, joint=line[start + len(typed) : rest], rest=line[rest:])


class TreeBuilder(Transformer[Token, Any]):
    # A line

    def line(self, children: list[Any]) -> tuple[Token | None, Sentence, Chain | None]:
        pause, sentence, *chain = children
        return pause, sentence, chain[0] if chain else None

    def answer(self, children: list[Any]) -> tuple[Token | None, Sentence, Chain | None]:
        pause, complement, chain = children
        return pause, Sentence(complement), chain

    def skipped(self, children: list[Any]) -> Any:
        return children[-1]

    def chain(self, children: list[Any]) -> Chain:
        joint, rest = children
        first = joint.value[0]
        return Chain(first.start, len(first.line) if rest is None else rest.value[0].start)

    def free_text(self, children: list[Token]) -> Sentence:
        return Sentence(Clause(Form.FREE_TEXT, children[0].value))

    note = free_text

    def authors_command(self, children: list[Any]) -> Sentence:
        return Sentence(Clause(Form.AUTHORS, _words(children)))

    # Whom it is for

    def unaddressed(self, children: list[Clause]) -> Sentence:
        return Sentence(children[0])

    def order(self, children: list[Any]) -> Sentence:
        hearers, clause = children
        named = tuple(hearer.value for hearer in hearers if hearer.type != "EVERYONE")
        return Sentence(clause, named, to_everyone=len(named) < len(hearers))

    def hearers(self, children: list[Token | None]) -> list[Token]:
        return [token for token in children if token is not None and token.type != "PAUSE"]

    # What is said or done

    def question(self, children: list[Any]) -> Sentence:
        return Sentence(_headed(Form.QUESTION, children))

    def remark(self, children: list[Clause]) -> Clause:
        return children[0]._replace(form=Form.QUESTION)

    def greeting(self, children: list[Any]) -> Clause:
        return Clause(Form.GREETING, ())

    def standing_order(self, children: list[Token]) -> Clause:
        return Clause(Form.STANDING_ORDER, children[0].value)

    def action(self, children: list[Any]) -> Any:
        *before, deed = children
        manners = _manners([token for token in before if token.type != "PAUSE"])
        return deed._replace(manners=manners + deed.manners)

    def deed(self, children: list[Any]) -> Clause:
        return _headed(Form.DEED, children)

    def direction(self, children: list[Any]) -> Clause:
        return _headed(Form.DIRECTION, children)

    def quotation(self, children: list[Any]) -> Clause:
        return _headed(Form.QUOTATION, children)

    def mention(self, children: list[Any]) -> Clause:
        return _headed(Form.MENTION, children)

    def care(self, children: list[Any]) -> Any:
        taking, complement = children
        return complement._replace(form=Form.CARE, manners=_manners([taking]) + complement.manners)

    def complement(self, children: list[Any]) -> Clause:
        parts = [it for it in children if isinstance(it, Token)]
        trailing = next((it for it in children if isinstance(it, Clause)), Clause(Form.DEED, ()))
        words = _words([part for part in parts if part.type != "MANNER"])
        while words and words[-1].sort is Sort.SEPARATOR:  # as in `take the lamp, please`
            words = words[:-1]
        manners = _manners([part for part in parts if part.type == "MANNER"])
        manners += care_in(_manners([part for part in parts[1:] if part.type == "SPOKEN_MANNER"]))
        return Clause(Form.DEED, words, manners + trailing.manners, trailing.words)

    trailing_clause = complement

    # An object

    def objects(self, children: list[Any]) -> Objects:
        wanted, *exceptions = (it for it in children if not isinstance(it, Token))
        return Objects(wanted, tuple(phrase for exception in exceptions for phrase in exception))

    def phrases(self, children: list[NounPhrase]) -> tuple[NounPhrase, ...]:
        return tuple(children)

    def owned(self, children: list[Any]) -> NounPhrase:
        owner, owned = _phrase(children[0]), children[1]
        return NounPhrase(owner + owned.words, owner=owner, owned=owned, is_treasure=owned.is_treasure)

    def counted(self, children: list[Any]) -> NounPhrase:
        more, count, noun = children
        number = number_in(count.value[0].text) or 0
        return NounPhrase(_phrase(more, count) + noun.words, noun.words, number=number, is_treasure=noun.is_treasure)

    def placed(self, children: list[Any]) -> NounPhrase:
        ordinal, noun = children
        place = PLACES[ordinal.value[0].text]
        return NounPhrase(_phrase(ordinal) + noun.words, noun.words, place=place, is_treasure=noun.is_treasure)

    def every(self, children: list[Any]) -> NounPhrase:
        word, noun = children[0], children[1] or NounPhrase(())
        return NounPhrase(_phrase(word) + noun.words, noun.words, is_every=True, is_treasure=noun.is_treasure)

    def pronoun(self, children: list[Any]) -> NounPhrase:
        pronoun, every = children
        if every is not None:
            return NounPhrase(_phrase(every), is_every=True)
        return NounPhrase(_phrase(pronoun), pronoun=pronoun.value[0].text)

    def noun(self, children: list[Token]) -> NounPhrase:
        return NounPhrase(_phrase(*children), _phrase(*children))

    def numbered(self, children: list[Token]) -> NounPhrase:
        said = _phrase(*children)
        return NounPhrase(said, said[:-1], place=number_in(said[-1]) or 0)

    def treasure(self, children: list[Token]) -> NounPhrase:
        return self.noun(children)._replace(is_treasure=True)
