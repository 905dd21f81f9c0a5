"""Says which terminal of grammar/commands.lark the next words of an object can be."""

from itertools import count, takewhile

from rushlight.parser import scope
from rushlight.parser.lexing import Lexer
from rushlight.parser.qualifiers import PLACES, number_in
from rushlight.parser.view import View
from rushlight.parser.words import Words, unfixed
from rushlight.world.vocabulary import ARTICLES

EVERY = ("all", "everything", "everyone", "both", "each", "every")
LOOT = ("loot", "treasure", "valuables", "treasures")
PRONOUNS = ("it", "that", "this", "them", "those", "him", "her")
MORE = ("more", "another", "extra", "spare", "new")
EXCEPT = ("but", "except")
AND = ("and", ",")


class NounLexer(Lexer):
    TERMINALS = ("_AND", "EXCEPT", "OWNER", "PRONOUN", "ALL", "MORE", "COUNT", "ORDINAL", "LOOT", "NUMBER", "NOUN_WORD")

    def __init__(self, view: View, words: Words, is_a_list: bool) -> None:
        super().__init__(view)
        self.dividers = (*AND, *EXCEPT) if is_a_list else ()
        self.begin(self._without_articles(words))

    def _without_articles(self, words: Words) -> Words:
        """One that stands alone is kept, as `that` may."""
        divides = [word in self.dividers for word in unfixed(words)] + [True]
        kept, is_first = [], True
        for at, word in enumerate(words):
            if word.text not in ARTICLES or (is_first and divides[at + 1]):
                kept.append(word)
                is_first = divides[at] or (is_first and word.text == "for")
        return tuple(kept)

    def _text(self, ahead: int = 0) -> str:
        """The word there, or nothing if the phrase has ended."""
        at = self.at + ahead
        return self.words[at].text if at < len(self.words) and self.said[at] not in self.dividers else ""

    def and_(self) -> int:
        length = 0
        while self.dividers and self.word(length) in AND:
            length += 1
        return length

    def except_(self) -> int:
        if not self.dividers or self.word() not in EXCEPT:
            return 0
        return 2 if self.word(1) == "for" else 1

    def owner_(self) -> int:
        if not self._text() or not self._text(1):
            return 0
        if self._text() == "her":
            return 1
        phrase = tuple(takewhile(bool, map(self._text, count())))
        if (number_in(phrase[1]) and not phrase[2:]) or not any(word.endswith("s") for word in phrase[:-1]):
            return 0
        return self.ask(scope.length_of_owner, phrase[:-1])

    def pronoun_(self) -> int:
        is_alone = not self._text(1) or (self._text(1) == "all" and not self._text(2))
        return int(self._text() in PRONOUNS and is_alone)

    def all_(self) -> int:
        return int(self._text() in EVERY)

    def more_(self) -> int:
        return int(self._text() in MORE and bool(number_in(self._text(1)) and self._text(2)))

    def count_(self) -> int:
        return int(bool(number_in(self._text()) and self._text(1)))

    def ordinal_(self) -> int:
        return int(self._text() in PLACES and bool(self._text(1)))

    def loot_(self) -> int:
        return int(self._text() in LOOT and not self._text(1))

    def number_(self) -> int:
        return int(bool(number_in(self._text())) and not self._text(1))

    def noun_word_(self) -> int:
        return int(bool(self._text()))
