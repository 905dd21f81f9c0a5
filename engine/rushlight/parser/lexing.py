"""What the lexers share: giving lark the terminal that it can use next, and asking about the names in scope."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from lark import Token

from rushlight.parser.view import View
from rushlight.parser.words import Words, unfixed

Answer = TypeVar("Answer")
Enquiry = tuple[Callable[..., Any], tuple[Any, ...], Any]  # a function of scope.py, its arguments and its answer


class Lexer:
    """Each terminal has a method, as `VERB` has `verb_`. It says how many words it would take here, or 0 for none."""

    TERMINALS: ClassVar[tuple[str, ...]]  # where a word could be several, the first is meant

    def __init__(self, view: View) -> None:
        self.view = view
        self.enquiries: list[Enquiry] = []
        self.words: Words = ()
        self.said: tuple[str, ...] = ()  # blank where a word is part of a name or a quotation
        self.at = 0
        self.previous = ""  # the last terminal given

    def begin(self, words: Words) -> None:
        self.words, self.said = words, unfixed(words)

    def ask(self, question: Callable[..., Answer], *arguments: Any) -> Answer:
        answer = question(self.view, *arguments)
        self.enquiries.append((question, arguments, answer))
        return answer

    def word(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.said[at] if at < len(self.said) else ""

    def next_token(self, allowed: tuple[str, ...]) -> Token | None:
        """The first allowed terminal that fits, with its words as its value."""
        for terminal in allowed:
            if length := getattr(self, terminal.strip("_").lower() + "_")():
                token = Token(terminal, "")
                token.value = self.words[self.at : self.at + length]
                self.at, self.previous = self.at + length, terminal
                return token
        return None
