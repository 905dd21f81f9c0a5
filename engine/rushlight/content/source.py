"""Reads YAML into plain text, lists and mappings that remember where they were written."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from rushlight.content.files import MAX_BYTES, place_after, read_text, yaml_files
from rushlight.content.problems import ContentError, Place, Problem
from rushlight.content.syntax import MAX_DEPTH, QUOTE_IT, TOO_DEEP, explain
from rushlight.content.text import keyword

MOST_REREAD = 5_000_000  # characters, in reading on past syntax errors
PROSE_KEYS = frozenset(["text", "say", "name", "title", "intro", "win", "lose", "read", "clue", "blocked", "greeting"])
ODD_SPACES = "\u00a0\u2002\u2003\u3000"
LIST_KEYS = ("endings", "hints", "wandering", "recruits", "off")  # each file of a folder may give one, or a list
TRAILING_HASH = re.compile(r"( +)#(\S?)")

Location = Sequence[str | int]


class Map(dict[str, Any]):
    """A mapping, with the places of each key and value."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, tuple[Place, Place]] = {}


class Seq(list[Any]):
    """A list, with the place of each entry."""

    def __init__(self) -> None:
        self.places: list[Place] = []


def _fail(place: Place, message: str) -> ContentError:
    return ContentError([Problem(place, message)])


class _Reader:
    """Builds one document from parser events. Scalars stay text, so `on` and `010` are what they say."""

    def __init__(self, text: str, path: str, problems: list[Problem]) -> None:
        self.text, self.path, self.problems = text, path, problems
        self.events: Iterator[Any] = yaml.parse(text, yaml.CBaseLoader)

    def place(self, mark: Any) -> Place:
        return Place(self.path, mark.line + 1, mark.column + 1)

    def document(self) -> Any:
        values = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 1)) is not None:
                values.append(value)
                if len(values) > 1:
                    raise _fail(self.place(event.start_mark), 'a file holds one document. Remove the "---" above.')
        return values[0] if values else None

    def value(self, event: Any, depth: int) -> Any:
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
            return self.mapping(place, bool(event.flow_style), depth)
        entries = Seq()
        while type(entry := next(self.events)) is not yaml.SequenceEndEvent:
            entries.places.append(self.place(entry.start_mark))
            entries.append(self.value(entry, depth + 1))
            if isinstance(entries[-1], str) and not entry.style:
                self.check_hash("", entry)
        return entries

    def mapping(self, place: Place, in_braces: bool, depth: int) -> Map:
        result, seen, previous = Map(place), dict[str, Place](), None
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            at = self.place(event.start_mark)
            if type(event) is not yaml.ScalarEvent:
                self.value(event, depth + 1)
                raise _fail(at, "a key must be a plain word. Put text that has brackets in quotes.")
            key, held = event.value, next(self.events)
            if key[:1] in ODD_SPACES and key:
                raise _fail(at, "this line is indented with no-break spaces, as pasted text often is. Use plain ones.")
            value = self.value(held, depth + 1)
            if in_braces and isinstance(previous, str) and held.start_mark.index == held.end_mark.index:
                message = f'a comma inside {{ }} cuts the text short before "{key}". Put the whole text in quotes.'
                self.problems.append(Problem(at, message))
                continue
            previous, word = value, keyword(key)
            if word in seen:
                message = f'duplicate key "{key}": it is also on line {seen[word].line}. Remove or rename one.'
                self.problems.append(Problem(at, message))
                continue
            if isinstance(value, str) and not held.style:
                self.check_hash(word, held)
            seen[word] = at
            result[key] = value
            result.places[key] = (at, self.place(held.start_mark))
        return result

    def check_hash(self, key: str, scalar: Any) -> None:
        """Tell prose that runs into a `#` from a value with a comment after it."""
        found = TRAILING_HASH.match(self.text, scalar.end_mark.index)
        if not found or not (key in PROSE_KEYS or scalar.value.count(" ") > 3):
            return
        gap, touching = found.groups()
        if not touching and (len(gap) > 1 or scalar.value[-1] in ".!?"):
            return
        message = f'" #" starts a comment, so this text is cut short after "{scalar.value[-30:]}". Put it in quotes.'
        self.problems.append(Problem(self.place(scalar.end_mark), message, "error" if touching else "warning"))


def parse_yaml(text: str, path: str, problems: list[Problem]) -> Map:
    """One document's top mapping. Faults that leave it readable are added to `problems`."""
    slips: list[Problem] = []
    while True:
        found: list[Problem] = []
        try:
            data = _Reader(text, path, found).document()
            break
        except yaml.MarkedYAMLError as error:
            lines = text.split("\n")
            slip = explain(error, lines)
            slips.append(Problem(Place(path, slip.line + 1, slip.column + 1), slip.message))
            if not slip.mended or len(slips) * (len(text) + 10_000) > MOST_REREAD:
                raise ContentError(problems + slips + found) from None
            lines[slip.line] = slip.mended
            text = "\n".join(lines)
        except yaml.reader.ReaderError as error:
            place = place_after(path, text.partition(chr(error.character))[0])
            raise _fail(place, "there is a control character here. Delete it.") from None
    problems += slips + found
    if not isinstance(data, Map):
        raise _fail(Place(path), "the file is empty." if data is None else 'the file should hold "key: value" lines.')
    return data


def read_source(path: Path, problems: list[Problem]) -> Map:
    """A file, or all the YAML files of a folder joined in sorted order."""
    if not path.is_dir():
        return parse_yaml(read_text(path), str(path), problems)
    if not (files := yaml_files(path)):
        raise _fail(Place(str(path)), "the folder has no .yaml files.")
    if sum(file.stat().st_size for file in files) > MAX_BYTES:
        raise _fail(Place(str(path)), f"the folder is over the limit of {MAX_BYTES // 10**6} MB.")
    whole, unreadable = Map(Place(str(files[0]))), []
    for file in files:
        try:
            _join(whole, read_source(file, problems), problems, top=True)
        except ContentError as error:
            unreadable += error.problems
    if unreadable:
        raise ContentError(problems + unreadable)
    return whole


def _listed(holder: Map, key: str) -> Seq:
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
        elif top and not listed and isinstance(value, Map) and isinstance(whole[first], Map):
            _join(whole[first], value, problems)
        elif top and value is not None and (listed or (isinstance(value, Seq) and isinstance(whole[first], Seq))):
            whole[first], more = _listed(whole, first), _listed(part, key)
            whole[first] += more
            whole[first].places += more.places
        elif value is not None:
            other = whole.places[first][0]
            message = f'duplicate key "{key}": it is also in {other.path}, line {other.line}. Remove or rename one.'
            problems.append(Problem(part.places[key][0], message))


def overlay(base: Map, changes: Map) -> Map:
    """Lay changes over a mapping, key by key. A list or value replaces the old one, and `null` removes it."""
    known = {keyword(key): key for key in base}
    for written, value in changes.items():
        key = known.get(keyword(written), written)
        if value is None:
            base.pop(key, None)
        elif isinstance(value, Map) and isinstance(base.get(key), Map):
            overlay(base[key], value)
            base.places[key] = changes.places[written]
        elif key == "recruits" and isinstance(value, Map) and isinstance(base.get(key), list):
            named = {recruit.get("name"): recruit for recruit in base[key] if isinstance(recruit, Map)}
            if all(name in named and isinstance(change, Map) for name, change in value.items()):
                for name, change in value.items():  # `recruits: {Ilse: {hp: 8}}` changes one and keeps the rest
                    overlay(named[name], change)
            else:
                base[key], base.places[key] = value, changes.places[written]
        else:
            base[key], base.places[key] = value, changes.places[written]
    return base


def trail(data: Any, location: Location) -> list[tuple[Any, Any]]:
    """The containers and keys that lead to a location, as far as the data goes."""
    steps: list[tuple[Any, Any]] = []
    for part in location:
        key: str | int | None = part
        if isinstance(part, int):
            if not isinstance(data, list):
                continue  # one value was written where a list may stand
            key = part if part < len(data) else None
        elif not isinstance(data, dict):
            key = None
        elif part not in data:
            key = next((written for written in data if keyword(written) == keyword(part)), None)
        if key is None:
            break
        steps.append((data, key))
        data = data[key]
    return steps


def locate(data: Any, location: Location, at_key: bool = False) -> Place:
    """Where a value was written. A mapping or list is placed at its key, where a reader would look."""
    for holder, key in reversed(trail(data, location)):
        if isinstance(holder, Seq):
            return holder.places[int(key)]
        if isinstance(holder, Map):
            return holder.places[key][0 if at_key or not isinstance(holder[key], str) else 1]
    return data.place if isinstance(data, Map) else Place("<data>")
