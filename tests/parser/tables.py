"""Writes the command parser's tables again, after a change to grammar/commands.lark or a new version of lark:

python -m tests.parser.tables
"""

import json

from lark.grammar import Rule
from lark.lexer import TerminalDef

from rushlight.parser import grammar


def tables():
    data, memo = grammar.built_afresh().memo_serialize([TerminalDef, Rule])
    data["options"] = data["options"] | {"lexer": None, "transformer": None}
    data["parser"]["lexer_conf"]["lexer_type"] = None
    return {"edition": grammar.edition(), "data": data, "memo": memo}


if __name__ == "__main__":
    grammar.tables_path().write_text(json.dumps(tables(), separators=(",", ":")) + "\n", encoding="utf-8")
