"""The little language of `if:` and `when:`."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Tree, UnexpectedInput

from rushlight.bundled import bundled

# What each test reads. Reference checks and the proof of an adventure both go by this table.
TESTS = {
    "carrying": "item",
    "lying": "item",
    "in": "room",
    "visited": "room",
    "open": "door",
    **dict.fromkeys(("here", "dead", "overcome", "asleep", "friendly", "hostile"), "creature"),
    "party": "trait",
}
BARE_TESTS = ("dark", "fighting")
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
SUM = re.compile(r"[\d,]+ ?(gp|sp|cp|gold|silver|copper).*")
MAX_JOINTS = 100


class Test(NamedTuple):
    """One question about the world. `kind` is one of TESTS or BARE_TESTS, or `flag`."""

    kind: str
    name: str = ""
    compare: str = "!="
    number: int = 0
    with_bank: bool = False  # `owning 5 gp` is `carrying 5 gp`, with what is banked


class Joined(NamedTuple):
    joint: str  # and, or, not
    parts: tuple["Test | Joined", ...]


Condition = Test | Joined


@cache
def _grammar() -> Lark:
    return Lark((bundled("grammar") / "conditions.lark").read_text("utf-8"), parser="lalr")


def _build(tree: Tree[Any]) -> Condition:
    if tree.data != "test":
        joint = {"either": "or", "both": "and", "negation": "not"}[tree.data]
        return Joined(joint, tuple(_build(part) for part in tree.children))
    *tokens, compare, number = map(str, tree.children)
    words = [token.strip('"“”') for token in tokens]
    if compare in COMPARISONS:
        if not re.fullmatch(r"-?[0-9]{1,9}", number):
            raise ValueError(f'a counter is compared with a whole number, not with "{number}"')
        return Test("flag", " ".join(words), compare, int(number))
    if tokens[0] == "owning" and SUM.fullmatch(" ".join(words[1:])):
        return Test("carrying", " ".join(words[1:]), with_bank=True)
    if tokens[0] in TESTS and len(words) > 1:
        return Test(words[0], " ".join(words[1:]))
    return Test(words[0]) if len(words) == 1 and tokens[0] in BARE_TESTS else Test("flag", " ".join(words))


@lru_cache(maxsize=4096)
def parse_condition(text: str, awkward_names: tuple[str, ...] = ()) -> Condition:
    """Read a condition, or raise ValueError. Names that contain its syntax, longest first, are kept whole."""
    if len(SYNTAX.findall(text)) > MAX_JOINTS:
        raise ValueError(f"this condition is over the limit of {MAX_JOINTS} joining words and brackets")
    quoted = text
    if awkward_names:
        names = re.compile(rf'["“][^"”]*["”]|(?<!\w)({"|".join(map(re.escape, awkward_names))})(?!\w)')
        quoted = names.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], text)
    try:
        return _build(_grammar().parse(quoted))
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
