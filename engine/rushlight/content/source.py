"""Reads a YAML file, or a folder of them, into located data."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from rushlight.content.files import MAX_BYTES, place_after, read_text, yaml_files
from rushlight.content.located import Map, Seq
from rushlight.content.problems import ContentError, FilePlace, Problem
from rushlight.content.proofreading import Proofreader, cut_by_a_comment, dotted_number
from rushlight.content.pyyaml import LOADER
from rushlight.content.shapes import Shape
from rushlight.content.syntax import MAX_DEPTH, QUOTE_IT, TOO_DEEP, explain
from rushlight.content.values import Holds
from rushlight.english.text import keyword

MOST_REREAD = 5_000_000  # characters, in reading on past syntax errors
MANY_NAMES = 100  # in one list; those past this count as rows
ODD_SPACES = "\u00a0\u2002\u2003\u3000"
# Each file of a folder may give one of these, or a list.
LIST_KEYS = ("endings", "hints", "rumours", "wandering", "recruits", "off")


def _fail(place: FilePlace, message: str) -> ContentError:
    return ContentError([Problem(place, message)])


class _Reader:
    """Builds one document from parser events. Scalars stay text, so `on` and `010` are what they say."""

    def __init__(self, text: str, path: str, problems: list[Problem], proofreader: Proofreader) -> None:
        self.text, self.path, self.problems, self.proofreader = text, path, problems, proofreader
        self.events: Iterator[Any] = yaml.parse(text, LOADER)

    def place(self, mark: Any) -> FilePlace:
        return FilePlace(self.path, mark.line + 1, mark.column + 1)

    def document(self, shape: Shape) -> Any:
        values = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 1, shape)) is not None:
                values.append(value)
                if len(values) > 1:
                    raise _fail(self.place(event.start_mark), 'a file holds one document. Remove the "---" above.')
        return values[0] if values else None

    def value(self, event: Any, depth: int, shape: Shape) -> Any:
        if type(event) is yaml.ScalarEvent:
            if event.anchor or event.tag:
                message = f'YAML drops a first word that starts with "{"&" if event.anchor else "!"}". {QUOTE_IT}'
                self.problems.append(Problem(self.place(event.start_mark), message))
            return None if not event.style and event.value in ("", "~", "null") else event.value
        place = self.place(event.start_mark)
        if type(event) is yaml.AliasEvent:
            raise _fail(place, 'YAML aliases are not allowed. Use "like:", or quote text that starts with "*".')
        if depth > MAX_DEPTH:
            raise _fail(place, TOO_DEEP)
        if type(event) is yaml.MappingStartEvent:
            return self.mapping(place, bool(event.flow_style), depth, shape)
        entries = Seq()
        while type(entry := next(self.events)) is not yaml.SequenceEndEvent:
            entries.places.append(at := self.place(entry.start_mark))
            if shape.definition or len(entries) > MANY_NAMES:
                self.proofreader.count_a_row(at)
            entries.append(self.value(entry, depth + 1, shape))
            if type(entry) is yaml.ScalarEvent:
                self.proofread(entries, len(entries) - 1, entry, shape)
        return entries

    def mapping(self, place: FilePlace, in_braces: bool, depth: int, shape: Shape) -> Map:
        result, seen, previous, blanks = Map(place), dict[str, FilePlace](), None, []
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            at = self.place(event.start_mark)
            if type(event) is not yaml.ScalarEvent:
                self.value(event, depth + 1, Shape())
                raise _fail(at, "a key must be a plain word. Put text that has brackets in quotes.")
            key, held = event.value, next(self.events)
            if key[:1] in ODD_SPACES and key:
                raise _fail(at, "this line is indented with no-break spaces, as pasted text often is. Use plain ones.")
            value = self.value(held, depth + 1, inner := shape.under(key))
            if in_braces and isinstance(previous, str) and held.start_mark.index == held.end_mark.index:
                message = f'a comma inside {{ }} cuts the text short before "{key}". Put the whole text in quotes.'
                self.problems.append(Problem(at, message))
                continue
            previous, word = value, keyword(key)
            if word in seen:
                message = f'duplicate key "{key}": it is also on line {seen[word].line}. Remove or rename one.'
                self.problems.append(Problem(at, message))
                continue
            seen[word] = at
            result[key] = value
            result.places[key] = (at, self.place(held.start_mark))
            if not inner.is_a_step:  # a topic's key is a list of words, and no name
                self.proofreader.note_key(key, value)
            elif type(value) is not Seq:
                self.proofreader.count_a_row(at)
            if type(held) is yaml.ScalarEvent:
                self.proofread(result, key, held, inner)
                if value is None and not held.value:
                    blanks.append(key)
        if blanks:
            result.blanks = frozenset(blanks)
        return result

    def proofread(self, holder: Any, key: str | int, scalar: Any, shape: Shape) -> None:
        text = scalar.value
        if shape.holds is Holds.NUMBER and "." in text and (fault := dotted_number(text)):
            self.problems.append(Problem(self.place(scalar.start_mark), fault))
            holder[key] = text.replace(".", "")  # so that it is reported only once
        if scalar.style:
            return
        self.proofreader.note_unquoted(holder, key, text, shape)
        if cut := cut_by_a_comment(text, shape, self.text, scalar.end_mark.index):
            self.problems.append(Problem(self.place(scalar.end_mark), *cut))


def _parse(text: str, path: str, problems: list[Problem], shape: Shape, proofreader: Proofreader) -> Map:
    """One document's top mapping. Faults that leave it readable are added to `problems`."""
    slips, rows_before = list[Problem](), proofreader.rows
    while True:
        found, proofreader.rows = list[Problem](), rows_before
        try:
            data = _Reader(text, path, found, proofreader).document(shape)
            break
        except yaml.MarkedYAMLError as error:
            lines = text.split("\n")
            slip = explain(error, lines)
            slips.append(Problem(FilePlace(path, slip.line + 1, slip.column + 1), slip.message))
            if not slip.mended or len(slips) * (len(text) + 10_000) > MOST_REREAD:
                raise ContentError(problems + slips + found) from None
            lines[slip.line] = slip.mended
            text = "\n".join(lines)
        except yaml.reader.ReaderError as error:
            place = place_after(path, text.partition(chr(error.character))[0])
            raise _fail(place, "there is a control character here. Delete it.") from None
    problems += slips + found
    if not isinstance(data, Map):
        fault = "the file is empty." if data is None else 'the file should hold "key: value" lines.'
        raise _fail(FilePlace(path), fault)
    return data


def parse_yaml(
    text: str, path: str, problems: list[Problem], shape: Shape | None = None, names: Iterable[str] = ()
) -> Map:
    """It is proofread as the `shape` that it should have. `names` are those that it may use and not define."""
    proofreader = Proofreader(len(text), names)
    data = _parse(text, path, problems, shape or Shape(), proofreader)
    proofreader.split_lists(problems)
    return data


def read_source(path: Path, problems: list[Problem], shape: Shape | None = None, names: Iterable[str] = ()) -> Map:
    """As `parse_yaml`, for a file, or for all the YAML files of a folder joined in sorted order."""
    if not path.is_dir():
        return parse_yaml(read_text(path), str(path), problems, shape, names)
    if not (files := yaml_files(path)):
        raise _fail(FilePlace(str(path)), "the folder has no .yaml files.")
    if (size := sum(file.stat().st_size for file in files)) > MAX_BYTES:
        raise _fail(FilePlace(str(path)), f"the folder is over the limit of {MAX_BYTES // 10**6} MB.")
    shape, proofreader, parts, unreadable = shape or Shape(), Proofreader(size, names), [], []
    for file in files:
        try:
            parts.append(_parse(read_text(file), str(file), problems, shape, proofreader))
        except ContentError as error:
            unreadable += error.problems
    proofreader.split_lists(problems)
    whole = Map(FilePlace(str(files[0])))
    for part in parts:
        _join(whole, part, problems, top=True)
    if unreadable:
        raise ContentError(problems + unreadable)
    return whole


def as_a_list(holder: Map, key: str) -> Seq:
    if isinstance(value := holder[key], Seq):
        return value
    entries = Seq()
    entries.append(value)
    entries.places.append(holder.places[key][1])
    return entries


def _join(whole: Map, part: Map, problems: list[Problem], top: bool = False) -> None:
    known = {keyword(key): key for key in whole}
    for key, value in part.items():
        first, listed = known.get(keyword(key)), keyword(key) in LIST_KEYS
        if first is None or whole[first] is None:
            whole[first or key], whole.places[first or key] = value, part.places[key]
            if key in part.blanks:
                whole.blanks |= {first or key}
        elif top and not listed and isinstance(value, Map) and isinstance(whole[first], Map):
            _join(whole[first], value, problems)
        elif top and value is not None and (listed or (isinstance(value, Seq) and isinstance(whole[first], Seq))):
            whole[first], more = as_a_list(whole, first), as_a_list(part, key)
            whole[first] += more
            whole[first].places += more.places
        elif value is not None:
            other = whole.places[first][0]
            message = f'duplicate key "{key}": it is also in {other.path}, line {other.line}. Remove or rename one.'
            problems.append(Problem(part.places[key][0], message))
