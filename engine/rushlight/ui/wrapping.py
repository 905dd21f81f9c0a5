"""Wraps a paragraph by the columns that its letters take, keeping a table's cells in line."""

import re
from functools import lru_cache

from rushlight.narration.map import columns_of, shortened
from rushlight.narration.prose import Line

WORD = re.compile(r"( *)([^ ]+)")
CELL_GAP = re.compile(r"(?<=\S)  +(?=\S)")
PROSE_CELL = 20  # a last cell that is as long as this is a sentence, and not one more figure


def _hanging_indent(text: str, width: int) -> int:
    """An indented line carries on under its last cell if that leaves room, and otherwise a little further in."""
    indent = len(text) - len(text.lstrip(" "))
    if not indent:
        return 0
    cells = [columns_of(text[: gap.end()]) for gap in CELL_GAP.finditer(text[:width])]
    return cells[-1] if cells and cells[-1] <= width // 2 else min(indent + 2, width // 2)


def _laid_out(text: str, width: int) -> list[str]:
    """Where a row's other cells leave its sentence too little room, that goes beneath them."""
    indent = len(text) - len(text.lstrip(" "))
    if indent and (gaps := list(CELL_GAP.finditer(text))) and columns_of(text) > width:
        cells, last = text[: gaps[-1].start()], text[gaps[-1].end() :]
        if len(last) >= PROSE_CELL and columns_of(text[: gaps[-1].end()]) > width // 2:
            hang = min(indent + 2, width // 2)
            return _filled(cells, width, hang) + _filled(" " * hang + last, width, hang)
    return _filled(text, width, _hanging_indent(text, width))


def _filled(text: str, width: int, hang: int) -> list[str]:
    rows, used = [""], 0
    for gap, word in WORD.findall(text):
        size = columns_of(word)
        if used + len(gap) + size > width and rows[-1].strip():
            rows.append(" " * hang)
            gap, used = "", hang
        # Only a word that is longer than a whole row is broken.
        for piece in [gap + word] if used + len(gap) + size <= width else gap[: width // 2] + word:
            if used + columns_of(piece) > width and rows[-1]:
                rows.append("")
                used = 0
            rows[-1] += piece
            used += columns_of(piece)
    return rows


@lru_cache(maxsize=1024)
def wrap(line: Line, width: int) -> tuple[str, ...]:
    """The rows that a paragraph takes. A drawing is cut off at the edge, since wrapping would scramble it."""
    parts = line.text.split("\n")
    if line.style in ("map", "banner"):
        return tuple(shortened(part, width) for part in parts)
    return tuple(row for part in parts for row in _laid_out(part, width))
