"""Shows a chart in the terminal: around the party, whole, or as a list of exits."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, count, groupby
from unicodedata import category, east_asian_width

from rushlight.narration.layout import (
    SIDES,
    Chart,
    Connection,
    Known,
    Sheet,
    Square,
    Stub,
    ahead,
    all_sheets,
    one_line,
    sheet_around,
    toward,
)

Fragment = tuple[str, str]  # a style's name, and text
Line = list[Fragment]

DOORS = {"open": "□", "shut": "■", "stuck": "■", "locked": "#", "barred": "#"}
ARROWS = {(0, -1): "↑", (1, -1): "↗", (1, 0): "→", (1, 1): "↘", (0, 1): "↓", (-1, 1): "↙", (-1, 0): "←", (-1, -1): "↖"}
BENDS = {(1, 1): "╭", (-1, 1): "╮", (1, -1): "╰", (-1, -1): "╯"}
DOTTED = str.maketrans("─│", "┄┆")
LEGEND = {
    "□": "open door",
    "■": "shut door",
    "#": "locked door",
    "§": "secret",
    "▲": "up",
    "▼": "down",
    "↕": "up and down",
    "→": "one way",
    "?": "unexplored",
    "┄": "named exit",
    "*": "see the list",
}
SAME_MEANING = dict.fromkeys(ARROWS.values(), "→") | {"┆": "┄"}
PANEL_LABELS = {36: 5, 0: 3}  # the letters of a name that a panel shows, by its least width
LONGEST_NAME, SHORTEST_NAME = 24, 6
NARROWEST = 16


def _letter_columns(letter: str) -> int:
    return 0 if category(letter) in ("Mn", "Me", "Cf") else 2 if east_asian_width(letter) in "WF" else 1


def columns_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_letter_columns, text))


def _head(text: str, width: int) -> str:
    """As much of the text as fits."""
    ends = accumulate(map(columns_of, text))
    return "".join(letter for letter, end in zip(text, ends, strict=True) if end <= width)


def shortened(text: str, width: int) -> str:
    return text if columns_of(text) <= width else _head(text, width - 1).rstrip() + "…"


def wrapped(words: Iterable[str], width: int, gap: str = " ") -> list[str]:
    """Words filled into lines by the columns that they take."""
    lines: list[str] = []
    for word in words:
        if lines and columns_of(lines[-1] + gap + word) <= width:
            lines[-1] += gap + word
            continue
        while word:
            lines.append(_head(word, width) or word[0])
            word = word[len(lines[-1]) :]
    return lines


def exit_in_words(chart: Chart, known: Known, called: Callable[[str], str]) -> str:
    """One exit, as in `east to Candle Store (oak door, locked)`."""
    way, room = known.way, chart.beyond(known)
    notes = ["secret"] * known.secret
    if known.door:
        notes += [way.door.name if way.door else "door", known.door]
    if room and not chart.way_back(known):
        notes.append("one way")
    leads = f"{way.name} to {called(room)}" if room else f"{way.name} unexplored"
    return one_line(f"{leads} ({', '.join(notes)})" if notes else leads)


def list_map(chart: Chart) -> list[str]:
    """A line for each room and its exits, starting with the party's."""
    names = {room: chart.name(room) for room in chart.rooms}
    namesakes: dict[str, list[str]] = {}
    for room, name in names.items():
        namesakes.setdefault(name, []).append(room)
    for name, rooms in namesakes.items():
        names |= {room: f"{name} {number}" for number, room in enumerate(rooms, 1) if len(rooms) > 1}
    lines, here = [], " (the start)" if chart.survey else " (you are here)"
    for room in sorted(chart.rooms, key=lambda room: room != chart.here):
        exits = "; ".join(exit_in_words(chart, known, names.__getitem__) for known in chart.rooms[room].values())
        lines.append(f"{names[room]}{here * (room == chart.here)}: {exits or 'no known exits'}.")
    return lines


def _stroke(back: Square, onward: Square) -> str:
    """The line through a square, given the steps to the squares before and after it."""
    for east, south in (back, onward):
        if east and south:
            return "╲" if east == south else "╱"
    return BENDS.get((back[0] + onward[0], back[1] + onward[1])) or ("─" if back[0] else "│")


def _stairs(chart: Chart, room: str) -> Fragment:
    flights = [known for known in chart.rooms[room].values() if known.descent]
    ways = {known.descent for known in flights}
    mark = "↕" if len(ways) > 1 else "▼" if 1 in ways else "▲" if ways else ""
    return "map.stairs" if all(map(chart.beyond, flights)) else "map.unexplored", mark


class _Canvas:
    """A sheet in characters. A column of rooms is as wide as its widest label, and a column of ports is one wide."""

    def __init__(self, chart: Chart, sheet: Sheet, labels: dict[str, str]) -> None:
        self.chart, self.sheet = chart, sheet
        self.cells: dict[Square, Fragment] = {}
        self.marks: set[str] = set()
        west, _, east, _ = sheet.bounds()
        self.widths = dict.fromkeys(range(west, east + 1), 1)
        for room, (x, _) in sheet.rooms.items():
            self.widths[x] = max(self.widths[x], columns_of(labels[room] + _stairs(chart, room)[1]) + 2)
        self.lefts = dict(zip(self.widths, accumulate(self.widths.values(), initial=0), strict=False))
        self.width = sum(self.widths.values())
        self.labels, self.rooms = labels, set(sheet.rooms.values())

    def middle(self, x: int) -> int:
        return self.lefts[x] + self.widths[x] // 2

    def mark(self, square: Square, style: str, mark: str) -> None:
        self.cells[self.middle(square[0]), square[1]] = (style, mark)
        self.marks.add(SAME_MEANING.get(mark, mark))

    def drawn(self) -> "_Canvas":
        for room in self.sheet.rooms:
            self.room(room)
        for passage in self.sheet.passages:
            self.passage(passage)
        for stub in self.sheet.stubs:
            self.stub(stub)
        return self

    def room(self, room: str) -> None:
        (x, y), stairs = self.sheet.rooms[room], _stairs(self.chart, room)
        style = "map.here" if room == self.chart.here else "map.room"
        spare = self.widths[x] - 2 - columns_of(self.labels[room] + stairs[1])
        before = min(spare, (self.widths[x] - 2 - columns_of(self.labels[room])) // 2)
        label = f"[{' ' * before}{self.labels[room]}{' ' * (spare - before)}"
        column = self.lefts[x]
        for its_style, text in ((style, label), stairs, (style, "]")):
            for letter in text:
                if width := columns_of(letter):
                    self.cells[last := (column, y)] = (its_style, letter)
                    self.cells |= {(column + 1, y): (its_style, "")} if width > 1 else {}
                    column += width
                else:
                    self.cells[last] = (its_style, self.cells[last][1] + letter)
        self.marks.add(stairs[1])

    def passage(self, passage: Connection) -> None:
        near, far, squares = passage
        path = [self.sheet.rooms[near.way.room], *squares, self.sheet.rooms[near.way.to]]
        pen = {} if passage.by_compass else DOTTED
        for before, (x, y), after in zip(path, squares, path[2:], strict=False):
            steps = toward((x, y), before), toward((x, y), after)
            west, east = self.lefts[x], self.lefts[x] + self.widths[x]
            reach = range(west if (-1, 0) in steps else self.middle(x), east if (1, 0) in steps else self.middle(x))
            self.cells.update({(column, y): ("map.path", "─".translate(pen)) for column in reach})
            self.mark((x, y), "map.path", _stroke(*steps).translate(pen))
        # A mark goes beside no room if it can, so that it is not taken for part of one that the passage only passes.
        inner = [it for it in squares[1:-1] if self.rooms.isdisjoint(ahead(it, side) for side in SIDES)]
        inner = inner if len(inner) > 1 else [squares[0], *inner, squares[-1]]
        marks = {inner[0 if near.secret else -1]: ("map.door", "§")} if near.secret or (far and far.secret) else {}
        if not far:
            marks[squares[-1]] = ("map.path", ARROWS[toward(squares[-1], path[-1])])
        # The door sits at the same end whichever room the drawing began from.
        spots = min(inner, inner[::-1])
        if (door := near.door or (far and far.door)) and (free := [it for it in spots if it not in marks]):
            marks[free[0]] = ("map.door", DOORS[door])
        for square, (style, mark) in marks.items():
            self.mark(square, style, mark)

    def stub(self, stub: Stub) -> None:
        known, squares = stub
        if len(squares) > 1:
            step = toward(*squares)
            door = DOORS.get(known.door) or "§" * known.secret
            self.mark(squares[0], "map.door" if door else "map.path", door or _stroke(step, (-step[0], -step[1])))
        self.mark(squares[-1], *(("map.path", "*") if self.chart.beyond(known) else ("map.unexplored", "?")))

    def lines(self, columns: range, rows: range) -> Iterator[Line]:
        for y in rows:
            cells = [self.cells.get((x, y), ("dim", " ")) for x in columns]
            # Half of a wide letter at either edge is left blank.
            if not cells[0][1]:
                cells[0] = ("dim", " ")
            if columns_of(cells[-1][1]) > 1:
                cells.pop()
            while cells and cells[-1] == ("dim", " "):
                cells.pop()
            yield [(style, "".join(text for _, text in run)) for style, run in groupby(cells, lambda cell: cell[0])]


def _gist(name: str, width: int) -> str:
    """A name that will not fit loses its "the" first."""
    return name[4:] if columns_of(name) > width and name.lower().startswith("the ") else name


def _initials(name: str, width: int) -> str:
    head = _head(_gist(name, width), width)
    return head + " " * (width - columns_of(head))


def _labels_for(name: str, width: int) -> Iterator[str]:
    """Ways to shorten a name, best first: its start, then with the start of a later word, then with a number."""
    yield _initials(name, width)
    first, *others = _gist(name, 0).split() or [""]
    for word in reversed(others):
        end = _head(word, max(1, width // 2))
        yield _initials(_head(first, width - columns_of(end)) + end, width)
    for number in map(str, count(2)):
        yield _initials(_head(first, width - len(number)) + number, max(width, len(number)))


def _distinct_labels(chart: Chart, widths: dict[str, int]) -> dict[str, str]:
    """The party's own room is given one too, so that no label changes as the party moves."""
    labels: dict[str, str] = {}
    taken: set[str] = set()
    for room in sorted(widths, key=lambda room: (len(chart.name(room)), room)):
        labels[room] = next(it for it in _labels_for(chart.name(room), widths[room]) if it.strip() not in taken)
        taken.add(labels[room].strip())
    return labels


def _view_start(centred: int, size: int, drawn: range) -> int:
    """A view stays centred on the party, unless it would cut off one side while it has blank space at the other."""
    low, high = sorted((drawn.start, drawn.stop - size))
    return min(max(centred, low), high)


def _panel(chart: Chart, width: int, height: int) -> list[Line]:
    letters = next(letters for least, letters in PANEL_LABELS.items() if width >= least)
    sheet = sheet_around(chart, (width // (letters + 4), height // 3))
    widths = {room: letters - len(_stairs(chart, room)[1]) for room in sheet.rooms}
    labels = _distinct_labels(chart, widths) | {chart.here: "@".center(letters)[: widths[chart.here]]}
    untold = sheet.untold.get(chart.here, [])
    notes = [f"{known.way.name}: {chart.name(to) if (to := chart.beyond(known)) else '?'}" for known in untold]
    if len(notes) > (most := height // 4):
        notes = [*notes[: most - 1], f"and {len(notes) - most + 1} more"] if most else []
    canvas = _Canvas(chart, sheet, labels).drawn()
    _, top, _, bottom = sheet.bounds()
    west = _view_start(canvas.middle(0) - width // 2, width, range(canvas.width))
    north = _view_start(-((height - 1) // 2), height - len(notes), range(top, bottom + 1))
    lines = list(canvas.lines(range(west, west + width), range(north, north + height - len(notes))))
    return lines + [[("dim", shortened(one_line(note), width))] for note in notes]


def _widest_fit(chart: Chart, sheet: Sheet, tags: dict[str, str], width: int) -> _Canvas:
    """The sheet with as much of each name as the width allows, or else with numbers alone."""
    for longest in range(LONGEST_NAME, SHORTEST_NAME - 1, -3):
        labels = {room: f"{tags[room]} {shortened(_gist(chart.name(room), longest), longest)}" for room in sheet.rooms}
        if (canvas := _Canvas(chart, sheet, labels)).width <= width:
            return canvas
    return _Canvas(chart, sheet, tags)


def _whole(chart: Chart, width: int) -> list[Line]:
    numbers = {room: number for number, room in enumerate(chart.rooms, 1)}
    tags = {room: "@" if room == chart.here else str(number) for room, number in numbers.items()}

    def called(room: str) -> str:
        return f"{chart.name(room)} [{tags[room]}]"

    lines: list[Line] = []
    marks: set[str] = set()
    # A room needs its number, a stair, two brackets and two ports; the sheet, a margin on each side.
    for sheet in all_sheets(chart, (width - 2) // (len(str(len(tags))) + 5)):
        canvas = _widest_fit(chart, sheet, tags, width).drawn()
        marks |= canvas.marks
        _, north, _, south = sheet.bounds()
        lines += [[("map.room", text)] for text in wrapped(sheet.title.split(), width)]
        lines += [*canvas.lines(range(canvas.width), range(north, south + 1)), []]
        rooms = sorted(sheet.rooms, key=numbers.__getitem__)
        full = {room: f"{tags[room]} {chart.name(room)}" for room in rooms}
        key = _in_columns([full[it] for it in rooms if canvas.labels[it] != full[it] and it not in sheet.untold], width)
        for room in filter(sheet.untold.__contains__, rooms):
            exits = "; ".join(exit_in_words(chart, known, called) for known in sheet.untold[room])
            first, *rest = wrapped(f"{full[room]}: {exits}.".split(), width - 2)
            key += [first, *(f"  {text}" for text in rest)]
        lines += [[("dim", text)] for text in key] + ([[]] if key else [])
    legend = ["@ you start here" if chart.survey else "@ you are here"] if chart.here in tags else []
    legend += [f"{mark} {meaning}" for mark, meaning in LEGEND.items() if mark in marks]
    return lines + [[("dim", text)] for text in wrapped(legend, width, "   ")]


def _in_columns(entries: list[str], width: int) -> list[str]:
    entries = [shortened(entry, width) for entry in entries]
    widest = max(map(columns_of, entries), default=0) + 2
    rows = -(-len(entries) // max(1, width // widest))
    padded = [entry + " " * (widest - columns_of(entry)) for entry in entries]
    return ["".join(padded[row::rows]).rstrip() for row in range(rows)]


def draw_map(chart: Chart, width: int, height: int | None = None) -> list[Line]:
    """Every level, with names and a legend; or, given a height, just that many lines around the party."""
    if height is None:
        return _whole(chart, max(width, NARROWEST))
    return _panel(chart, width, height) if chart.here in chart.rooms and width > 0 else [[] for _ in range(height)]
