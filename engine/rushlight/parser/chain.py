"""Finds where one command of a chain ends and the next begins."""

from functools import lru_cache
from itertools import takewhile

from rushlight.content.verbs import Verb
from rushlight.english.text import words
from rushlight.parser.manner import MANNER_WORDS, opens_with_a_take
from rushlight.parser.nouns import EVERY, EXCEPT
from rushlight.parser.shapes import GRAMMAR_WORDS, Grammar
from rushlight.parser.tokens import STOP, Tokens, is_joint, keep_names_whole, trimmed, words_of
from rushlight.parser.view import View
from rushlight.world.places import Doorway
from rushlight.world.vocabulary import EXACTLY, bare

AFTER_A_LIST = ("to", "in", "into", "on", "from", "for")


@lru_cache(maxsize=8192)
def _awkward(names: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """The names that grammar could split, by a mark or by a word such as `and` or `in`."""
    risky = (it for it in names if {*it} & {*".,;:!?"} or {*words(it)} & (GRAMMAR_WORDS | MANNER_WORDS))
    return tuple(words(name) for name in risky if len(words(name)) > 1)


def with_names_whole(view: View, line: str, tokens: Tokens) -> Tokens:
    """The longest known name wins before any of its words is taken for a joint or a preposition."""
    gear = _awkward(tuple(view.run.rules.items))
    return keep_names_whole(line, tokens, [*gear, *(name for it in view.things for name in _awkward(it.names))])


def _continues_a_list(view: View, verb: Verb | None, after: Tokens) -> bool:
    """In `take rope and spike`, the word after the joint is a noun although it could be a verb."""
    if verb is None or not (verb.takes_lists or verb.name == "buy"):
        return False
    said = words_of(takewhile(lambda token: not is_joint(token), after))
    phrase = bare(takewhile(lambda word: word not in AFTER_A_LIST, said))
    fits = [fit for fit in view.matching(phrase) if not isinstance(fit.thing, Doorway)]
    named = any(fit.closeness == EXACTLY or len(phrase) == 1 for fit in fits)
    return phrase != ("light",) and (named or " ".join(phrase) in view.run.rules.item_names)


def with_exceptions_first(tokens: Tokens) -> Tokens:
    """`give all to ilse except sword` is `give all except sword to ilse`."""
    said = ["" if token.fixed else token.word for token in tokens]
    to = next((at for at, word in enumerate(said) if word in AFTER_A_LIST), len(said))
    but = next((at for at, word in enumerate(said) if word in EXCEPT), 0)
    return tokens[:to] + tokens[but:] + tokens[to:but] if but > to and said[to - 1] in EVERY else tokens


def end_of_command(view: View, tokens: Tokens, grammar: Grammar) -> int:
    """At a stop, or at a comma or `and` that a verb or a companion's name follows."""
    verb = grammar.leading_verb(tokens)[0]
    companions = {word for member in view.run.members[1:] for word in words(member.name)[:1]}
    for at, token in enumerate(tokens):
        if not is_joint(token):
            continue
        after = trimmed(tokens[at:])
        if token.word == STOP or not after:
            return at
        if (at == 2 and opens_with_a_take(tokens)) or (verb and "listing" in verb.traits) or after[0].fixed:
            continue
        orders = after[0].word in companions and len(after) > 1
        if orders or (after[0].word in grammar.starters and not _continues_a_list(view, verb, after)):
            return at
    return len(tokens)
