"""The little language of `if:` and `when:`."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Tree, UnexpectedInput

from rushlight.bundled import bundled
from rushlight.content.language import Language, TestDefinition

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

    @property
    def kind(self) -> str:
        return self.definition.key


class Joined(NamedTuple):
    joint: str  # and, or, not
    parts: tuple["Test | Joined", ...]


Condition = Test | Joined


@cache
def _grammar() -> Lark:
    return Lark((bundled("grammar") / "conditions.lark").read_text("utf-8"), parser="lalr")


def _read_test(tree: Tree[Any], language: Language) -> Test:
    """Its first word says which test it is, unless that is in quotes. Any other words are the name of a flag."""
    *tokens, compare, number = map(str, tree.children)
    words = [token.strip('"“”') for token in tokens]
    if compare in COMPARISONS:
        if not re.fullmatch(r"-?[0-9]{1,9}", number):
            raise ValueError(f'a counter is compared with a whole number, not with "{number}"')
        return Test(language.flag_test, " ".join(words), compare, int(number))
    definition, name = language.tests.get(tokens[0]), " ".join(words[1:])
    if definition and definition.accepts(name):
        return Test(definition, name)
    return Test(language.flag_test, " ".join(words))


def _build(tree: Tree[Any], language: Language) -> Condition:
    if tree.data == "test":
        return _read_test(tree, language)
    joint = {"either": "or", "both": "and", "negation": "not"}[tree.data]
    return Joined(joint, tuple(_build(part, language) for part in tree.children))


@lru_cache(maxsize=4096)
def parse_condition(text: str, language: Language, awkward_names: tuple[str, ...] = ()) -> Condition:
    """Read a condition, or raise ValueError. Names that contain its syntax, longest first, are kept whole."""
    if len(SYNTAX.findall(text)) > MAX_JOINTS:
        raise ValueError(f"this condition is over the limit of {MAX_JOINTS} joining words and brackets")
    quoted = text
    if awkward_names:
        names = re.compile(rf'["“][^"”]*["”]|(?<!\w)({"|".join(map(re.escape, awkward_names))})(?!\w)')
        quoted = names.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], text)
    try:
        return _build(_grammar().parse(quoted), language)
    except UnexpectedInput:
        example = "carrying iron key and not (raised or bells >= 3)"
        raise ValueError(f'cannot read the condition "{text}". Write one like: {example}') from None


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
