"""Parses text into a tree, with lark and grammar/commands.lark."""

from collections.abc import Hashable
from typing import Any

from rushlight.content.verbs import Verb
from rushlight.parser.grammar import command_parser
from rushlight.parser.lexer import CommandLexer
from rushlight.parser.lexing import Enquiry, Lexer
from rushlight.parser.memory import Unreadable
from rushlight.parser.noun_lexer import NounLexer
from rushlight.parser.shapes import Verbs
from rushlight.parser.tree import NounPhrase, Objects, Sentence
from rushlight.parser.tree_builder import placed_in
from rushlight.parser.view import View, quoted
from rushlight.parser.words import JOINTS, MOST_WORDS, Sort, Word, Words

END = "$END"
MOST_KEPT = 4096
TOO_LONG = f"That is over the limit of {MOST_WORDS} words in one command."

_trees: dict[Hashable, tuple[Any, list[Enquiry]]] = {}
_allowed: dict[tuple[int, ...], tuple[tuple[str, ...], bool]] = {}


class Rejected(Unreadable):
    """The grammar does not allow a word where it stands."""

    def __init__(self, status: str, message: str, culprit: Word | None = None) -> None:
        super().__init__(status, message, culprit.text if culprit else "")
        self.culprit = culprit


class _NoRule(Exception):
    pass


def _allowed_next(parser: Any, lexer: Lexer) -> tuple[tuple[str, ...], bool]:
    """The terminals that can come next, in the lexer's order, and whether the text can end here."""
    states = tuple(parser.parser_state.state_stack)
    if states not in _allowed:
        accepted = parser.accepts()
        _allowed[states] = tuple(it for it in lexer.TERMINALS if it in accepted), END in accepted
    return _allowed[states]


def _parse(start: str, lexer: Lexer) -> Any:
    """Raises _NoRule, with the lexer left at the word that no rule allows."""
    parser: Any = command_parser().parse_interactive("", start=start)
    while lexer.at < len(lexer.words):
        token = lexer.next_token(_allowed_next(parser, lexer)[0])
        if token is None:
            raise _NoRule
        parser.feed_token(token)
    if not _allowed_next(parser, lexer)[1]:
        raise _NoRule
    return parser.feed_eof()


def _kept(key: Hashable, view: View) -> Any:
    """The tree of the same text, if the names in scope would type its words in the same way again."""
    tree, enquiries = _trees.get(key, (None, ()))
    for question, arguments, answer in enquiries:
        if question(view, *arguments) != answer:
            return None
    return tree


def _keep(key: Hashable, tree: Any, lexer: Lexer) -> Any:
    if len(_trees) >= MOST_KEPT:
        _trees.clear()
    _trees[key] = tree, lexer.enquiries
    return tree


def forget_trees() -> None:
    _trees.clear()


def _rejection(lexer: CommandLexer, line: str) -> Rejected:
    """It blames the word where a verb should be, or the last word if the command ends without one."""
    words = lexer.words
    read = [word for word in words[: lexer.at + 1] if word.sort not in JOINTS]
    if not read:
        return Rejected("unknown", "Type a command, such as look or north, or help.")
    if read[-1].sort is Sort.UNREAD:
        return Rejected("unknown", TOO_LONG)
    failure = Rejected("unknown", not_a_verb(read[-1].text), read[-1])
    try:
        chain = _parse("skipped", lexer)
    except _NoRule:
        return Rejected("unknown", TOO_LONG)
    failure.rest = line[chain.rest :] if chain else ""
    return failure


def not_a_verb(word: str) -> str:
    return f"{quoted([word])} is not a verb that Rushlight knows."


def _sentence(start: str, lexer: CommandLexer, line: str) -> Sentence:
    try:
        return placed_in(line, _parse(start, lexer))
    except _NoRule:
        raise _rejection(lexer, line) from None


def parse_command(view: View, verbs: Verbs, line: str) -> Sentence:
    """The first command of a line. Raises Rejected."""
    sentence: Sentence | None = _kept((verbs, line), view)
    if sentence is None:
        lexer = CommandLexer(view, line, verbs)
        sentence = _keep((verbs, line), _sentence("line", lexer, line), lexer)
    return sentence


def parse_answer(view: View, verbs: Verbs, line: str, verb: Verb | None) -> Sentence:
    """A line that may give a verb its missing object. Raises Rejected."""
    return _sentence("answer", CommandLexer(view, line, verbs, verb), line)


def _object(view: View, start: str, words: Words) -> Any:
    if (tree := _kept((start, words), view)) is not None:
        return tree
    lexer = NounLexer(view, words, is_a_list=start == "objects")
    try:
        return _keep((start, words), _parse(start, lexer), lexer)
    except _NoRule:
        culprit = lexer.words[min(lexer.at, len(lexer.words) - 1)]
        raise Rejected("refused", f"{quoted([culprit.text])} needs a thing on each side of it.") from None


def parse_objects(view: View, words: Words) -> Objects:
    """Raises Rejected."""
    objects: Objects = _object(view, "objects", words)
    return objects


def parse_phrase(view: View, words: Words) -> NounPhrase:
    """For a verb that takes one thing, so that `and` is only a word of its name."""
    phrase: NounPhrase = _object(view, "phrase", words)
    return phrase
