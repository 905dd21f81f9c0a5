"""The little language of `if:` and `when:`."""

import operator
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Tree, UnexpectedInput

from rushlight.bundled import bundled
from rushlight.content.language import Language, Takes, TestDefinition
from rushlight.content.values import parse_duration

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
SYNTAX = re.compile(r"\b(and|or|not)\b|[()<>=!]")
MAX_JOINTS = 100


class Test(NamedTuple):
    """One question about the world. Only that of a flag has a comparison."""

    definition: TestDefinition
    name: str = ""
    compare: str = "!="
    number: int = 0
    other: str = ""  # what it is compared with, in place of a number; or what it is in

    @property
    def kind(self) -> str:
        return self.definition.key

    @property
    def words(self) -> str:
        """Much as it was written."""
        if self.definition.takes is Takes.COMPARISON:
            return f"{self.name} {self.compare} {self.other or self.number}".removesuffix(" != 0")
        return f"{self.name} in {self.other}" if self.other else f"{self.kind} {self.name}".strip()


class Joined(NamedTuple):
    joint: str  # and, or, not
    parts: tuple["Test | Joined", ...]


Condition = Test | Joined


@cache
def _grammar() -> Lark:
    return Lark((bundled("grammar") / "conditions.lark").read_text("utf-8"), parser="lalr")


def _unquoted(tokens: list[str]) -> str:
    return " ".join(token.strip('"“”') for token in tokens)


def _comparison(language: Language, name: str, compare: str, right: str) -> Test:
    if re.fullmatch(r"-?[0-9]{1,9}", right):
        return Test(language.flag_test, name, compare, int(right))
    if not right[:1].isalpha():
        with suppress(ValueError):
            return Test(language.flag_test, name, compare, parse_duration(right))
        raise ValueError(f'a counter is compared with a whole number, a time or another counter, not with "{right}"')
    return Test(language.flag_test, name, compare, other=right)


def _keyed_test(tokens: list[str], language: Language) -> Test | None:
    """Its first word or two say which test it is, or an `in` or `on` between two names does. Quotes hide a word."""
    for length in (2, 1):
        definition, name = language.tests.get(" ".join(tokens[:length])), _unquoted(tokens[length:])
        if definition and definition.accepts(name):
            return Test(definition, name)
    joints = [at for at in range(1, len(tokens) - 1) if tokens[at] in ("in", "on")]
    if joints and language.pair_test:
        return Test(language.pair_test, _unquoted(tokens[: joints[-1]]), other=_unquoted(tokens[joints[-1] + 1 :]))
    return None


def _read_test(tree: Tree[Any], language: Language, is_a_flag: Callable[[str], bool]) -> Test:
    tokens = [str(token) for token in tree.children if token is not None]
    if at := next((at for at, token in enumerate(tokens) if token in COMPARISONS), 0):
        return _comparison(language, _unquoted(tokens[:at]), tokens[at], _unquoted(tokens[at + 1 :]))
    test, name = _keyed_test(tokens, language), _unquoted(tokens)
    if test is None or (test.definition.since > 1 and is_a_flag(name)):
        return Test(language.flag_test, name)
    return test


def _build(tree: Tree[Any], language: Language, is_a_flag: Callable[[str], bool]) -> Condition:
    if tree.data == "test":
        return _read_test(tree, language, is_a_flag)
    joint = {"either": "or", "both": "and", "negation": "not"}[tree.data]
    return Joined(joint, tuple(_build(part, language, is_a_flag) for part in tree.children))


@lru_cache(maxsize=4096)
def _tree(text: str, awkward_names: tuple[str, ...]) -> Tree[Any]:
    if len(SYNTAX.findall(text)) > MAX_JOINTS:
        raise ValueError(f"this condition is over the limit of {MAX_JOINTS} joining words and brackets")
    quoted = text
    if awkward_names:
        names = re.compile(rf'["“][^"”]*["”]|(?<!\w)({"|".join(map(re.escape, awkward_names))})(?!\w)')
        quoted = names.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], text)
    try:
        return _grammar().parse(quoted)
    except UnexpectedInput:
        example = "carrying iron key and not (raised or bells >= 3)"
        raise ValueError(f'cannot read the condition "{text}". Write one like: {example}') from None


def parse_condition(
    text: str,
    language: Language,
    awkward_names: tuple[str, ...] = (),
    is_a_flag: Callable[[str], bool] = lambda name: False,
) -> Condition:
    """Read a condition, or raise ValueError. Names that contain its syntax, longest first, are kept whole.

    An author's own flag is meant before a test that came after format 1.
    """
    return _build(_tree(text, awkward_names), language, is_a_flag)


def tests_in(condition: Condition) -> Iterator[Test]:
    if isinstance(condition, Test):
        yield condition
    else:
        for part in condition.parts:
            yield from tests_in(part)


def evaluate(condition: Condition, answer: Callable[[Test], bool]) -> bool:
    if isinstance(condition, Test):
        return answer(condition)
    results = (evaluate(part, answer) for part in condition.parts)
    return any(results) if condition.joint == "or" else all(results) != (condition.joint == "not")
