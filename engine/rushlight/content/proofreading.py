"""Catches what YAML reads one way and people mean another: a `#` in prose, names with commas between, and `1.000`."""

import re
from collections.abc import Iterable

from rushlight.content.located import Map, Seq
from rushlight.content.problems import ContentError, FilePlace, Problem
from rushlight.content.shapes import Shape
from rushlight.content.values import Holds
from rushlight.english.text import fold, keyword

TRAILING_HASH = re.compile(r"([ \t]+)#(\S?)")
DOTTED_THOUSANDS = re.compile(r"(?<![\w.])\d{1,3}(?:\.\d{3})+(?![\d.])")
BETWEEN_NAMES = re.compile(r"(?<!\d),|,(?!\d{3}\b)")  # and not that of 2,500 gp
JOINED = re.compile("(and|or|then) ", re.IGNORECASE)
GIVES_A_NAME = ("name", "id", "door", "plural")
# A row takes about 3 kB of memory however short it is, so this keeps a file of rows to the cost of one of rooms.
FREE_ROWS, BYTES_A_ROW = 20_000, 40


class Proofreader:
    """For one file, or for all the files of a folder."""

    def __init__(self, size: int = 0, names: Iterable[str] = ()) -> None:
        self.most_rows, self.rows = FREE_ROWS + size // BYTES_A_ROW, 0
        self.names_with_commas = {name for name in names if "," in name}
        self._lists: list[tuple[Map | Seq, str | int]] = []

    def count_a_row(self, place: FilePlace) -> None:
        self.rows += 1
        if self.rows > self.most_rows:
            message = (
                f"that is over the limit of {self.most_rows:,} table rows, steps and list entries "
                f"({FREE_ROWS:,}, and one more for every {BYTES_A_ROW} bytes)."
            )
            raise ContentError([Problem(place, message)])

    def note_key(self, key: str, value: object) -> None:
        """A name that is defined with a comma in it is never split."""
        if "," in key:
            self.names_with_commas.add(fold(key))
        if type(value) is str and "," in value and keyword(key) in GIVES_A_NAME:
            self.names_with_commas.add(fold(value))

    def note_unquoted(self, holder: Map | Seq, key: str | int, text: str, shape: Shape) -> None:
        if shape.is_list and shape.holds is not Holds.PROSE and "," in text:
            self._lists.append((holder, key))

    def split_lists(self, problems: list[Problem]) -> None:
        """Once every name is known: `a, b` is a list wherever names are listed."""
        for holder, key in reversed(self._lists):
            if isinstance(holder, Seq) and isinstance(key, int):
                names = self._names_in(holder[key], holder.places[key], problems)
                holder[key : key + 1], holder.places[key : key + 1] = names, [holder.places[key]] * len(names)
            elif isinstance(holder, Map) and isinstance(key, str):
                entries = Seq()
                entries += self._names_in(holder[key], holder.places[key][1], problems)
                entries.places = [holder.places[key][1]] * len(entries)
                holder[key] = entries
        self._lists.clear()

    def _names_in(self, text: str, place: FilePlace, problems: list[Problem]) -> list[str]:
        if any(name in fold(text) for name in self.names_with_commas):
            return [text]
        names = [name.strip() for name in BETWEEN_NAMES.split(text) if name.strip()]
        if names[1:] and (joint := JOINED.match(names[-1])):
            message = f'this is read as one phrase. If it is one, put it in quotes. For a list, take out "{joint[1]}".'
            problems.append(Problem(place, message, "warning"))
            return [text]
        return names


def cut_by_a_comment(value: str, shape: Shape, text: str, end: int) -> tuple[str, str] | None:
    """The message and its severity, if an unquoted value that ends at `end` seems to run on into a `#`."""
    if not (found := TRAILING_HASH.match(text, end)):
        return None
    gap, touching = found.groups()
    is_finished = value[-1:] in ".!?"
    if shape.holds is not Holds.PROSE:
        severity = "warning" if shape.is_list and touching.isdigit() else ""
    elif touching:
        severity = "error" if touching.isdigit() or not is_finished else "warning"
    else:
        severity = "" if len(gap) > 1 or is_finished else "warning"
    cut = f'is cut short after "{value[-30:]}"' if value else "is left out"
    return (f'" #" starts a comment, so this text {cut}. Put it in quotes.', severity) if severity else None


def dotted_number(value: str) -> str:
    """Why a number such as `1.000` cannot be taken, if the value has one."""
    if not (found := DOTTED_THOUSANDS.search(value)):
        return ""
    whole = found[0].replace(".", "")
    return f'"{found[0]}" is ambiguous, since a dot may mark thousands or decimals. For thousands, write {whole}.'
