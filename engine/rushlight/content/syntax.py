"""Explains YAML's syntax errors to someone who has never heard of YAML."""

import json
import re
from typing import Any, NamedTuple

import yaml

KEY_AND_VALUE = re.compile(r"( *(?:- +)*[\w][\w ,'’-]*: +| *- +)(\S.*)")
MAX_DEPTH = 40
TOO_DEEP = f"this is nested past the limit of {MAX_DEPTH} deep."
QUOTE_IT = 'Put the whole text in straight quotes, or on its own lines after ">".'


class Slip(NamedTuple):
    line: int  # from 0, as is the column
    column: int
    message: str
    mended: str = ""  # the line as it was probably meant, so that the rest of the file can be read


def _unquoted(line: str, number: int, column: int) -> Slip | None:
    """Prose that YAML takes for something else."""
    found = KEY_AND_VALUE.fullmatch(line)
    if not found or column < found.end(1):
        return None
    lead, value = found.groups()
    mended, first = lead + json.dumps(value, ensure_ascii=False), value[0]
    if first in "{[" and not re.fullmatch(r"[{\[][^{}\[\]]*[}\]] *[^\s#,}\]].*", value):
        return None
    if first in "\"'":
        return Slip(
            number, len(lead), f"this text starts with a quotation mark, but does not end with it. {QUOTE_IT}", mended
        )
    if first in "*@`%-?{[|>!&,":
        return Slip(number, len(lead), f'text cannot start with "{first}". {QUOTE_IT}', mended)
    if line[column : column + 1] == ":":
        curly = " Curly quotes do not count." if first in "“‘" else ""
        return Slip(number, column, f"this text has a colon in it, which starts a new key. {QUOTE_IT}{curly}", mended)
    return None


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Slip:
    problem, context = str(error.problem), str(error.context)
    mark: Any = error.problem_mark
    begun: Any = error.context_mark or mark

    def line_at(number: int) -> str:
        return lines[number] if 0 <= number < len(lines) else ""

    line = line_at(mark.line)
    if "\t" in (indent := line[: len(line) - len(line.lstrip())]):
        return Slip(mark.line, indent.index("\t"), "this line is indented with a tab. Use spaces, not tabs.")
    if line.startswith("```"):
        return Slip(
            mark.line, 0, "this line is a Markdown fence, copied with the text. Delete it, and its twin at the end."
        )
    for number in (begun.line, mark.line, mark.line - 1):
        if odd := re.match(r" *[\w -]+:(?=\u00a0)", line_at(number)):
            return Slip(number, odd.end(), "this is a no-break space, as pasted text often has. Type a plain one.")
    if "nesting" in problem:
        return Slip(mark.line, mark.column, TOO_DEEP)
    if "escape" in problem:
        return Slip(mark.line, mark.column, "a backslash inside double quotes must be doubled.")
    if "quoted scalar" in context:
        return Slip(begun.line, begun.column, f"this quotation mark is never closed. {QUOTE_IT}")
    if "simple key" in context:
        message = (
            'this line needs a colon and a space, as in "key: value". If it goes on from the line above, indent it.'
        )
        return Slip(begun.line, begun.column, message)
    if "flow" in context and "expected ','" in problem:
        bracket = "{" if "mapping" in context else "["
        message = (
            f'this "{bracket}" is not closed, or lacks a comma. Inside it, put text that has punctuation in quotes.'
        )
        return Slip(begun.line, begun.column, message)
    if slip := _unquoted(line, mark.line, mark.column):
        return slip
    if cramped := re.match(r" *[\w ]+:(?=\S)", line_at(mark.line - 1)):
        return Slip(mark.line - 1, cramped.end() - 1, "a key's colon needs a space after it.")
    if dash := re.match(r" *-(?=\w)", line_at(mark.line - 1)):
        return Slip(mark.line - 1, dash.end() - 1, "a list's dash needs a space after it.")
    if "mapping values" in problem and KEY_AND_VALUE.fullmatch(line_at(mark.line - 1)):
        message = (
            "this line's indentation is wrong, or that of the line above, which has a value and so can have nothing "
            'under it. Line the two up, or start the one above with "- " if it begins an entry of a list.'
        )
        return Slip(mark.line, len(indent), message)
    if "mapping values" in problem or "block" in context:
        message = "this line's indentation is wrong. Line it up with its neighbours, and close any quote above it."
        return Slip(mark.line, len(indent), message)
    advice = "Check the indentation here, and that each quote and bracket is closed."
    return Slip(mark.line, mark.column, f"this is not valid YAML: {problem}. {advice}")
