"""lark's parser for grammar/commands.lark.

Working out its tables would add a tenth to the time to the first reply, so they are kept beside it, as plain data.
"""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import lark

from rushlight.bundled import bundled
from rushlight.parser.tree_builder import TreeBuilder

STARTS = ["line", "answer", "skipped", "objects", "phrase"]


class _FedByHand(lark.lexer.Lexer):
    """lark needs a lexer to build a parser, though syntax.py gives it each token."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, *state: object) -> Any:
        return iter(())


def tables_path() -> Path:
    return bundled("grammar") / "commands.tables.json"


def _text() -> str:
    return (bundled("grammar") / "commands.lark").read_text("utf-8")


def edition() -> str:
    """What the tables depend on."""
    return f"lark {lark.__version__}, grammar {zlib.crc32(repr((_text(), STARTS)).encode()):08x}"


def built_afresh() -> lark.Lark:
    """`strict` makes a conflict between two rules an error."""
    return lark.Lark(_text(), parser="lalr", lexer=_FedByHand, start=STARTS, transformer=TreeBuilder(), strict=True)


def _with_numbered_keys(entries: dict[str, Any]) -> dict[int | str, Any]:
    return {int(key) if key.isdecimal() else key: value for key, value in entries.items()}


@cache
def command_parser() -> lark.Lark:
    """From the kept tables, unless they are of another grammar or another version of lark."""
    kept = json.loads(tables_path().read_bytes(), object_hook=_with_numbered_keys)
    if kept["edition"] != edition():
        return built_afresh()
    kept["data"]["options"] |= {"lexer": _FedByHand, "transformer": TreeBuilder()}
    kept["data"]["parser"]["lexer_conf"]["lexer_type"] = _FedByHand
    return lark.Lark.load(kept)
