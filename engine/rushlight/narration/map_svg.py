"""Draws a chart as an SVG picture, in ink on old paper."""

from html import escape
from itertools import accumulate
from math import atan2, degrees

from rushlight.narration.layout import (
    PITCH,
    Chart,
    Connection,
    Known,
    Sheet,
    Square,
    Stub,
    all_sheets,
    one_line,
    toward,
)
from rushlight.narration.map import exit_in_words, shortened, wrapped

Point = tuple[int, int]

COLUMNS = 24
ROOM, PORT = (128, 60), (22, 22)  # the width and height of a room's square, and of the squares between
MARGIN, LEAST_WIDTH, LINE, LETTER = 36, 640, 18, 7
NAME_COLUMNS, NAME_LINES = 14, 3
PAPER, FLOOR, INK, FAINT, RED, GOLD = "#f4ecd8", "#fffdf6", "#2f2a24", "#6f6453", "#a3321f", "#f6d98a"

# Attributes, not a style sheet or ids, so that the picture and a page around it cannot disturb each other.
DOOR = f'<rect x="-4" y="-10" width="8" height="20" stroke="{INK}" stroke-width="1.5" fill="%s"/>'
DISC = f'<circle r="8.5" fill="{FLOOR}" stroke="%s" stroke-width="1.5"/>'
SIGN = '<text y="4.5" text-anchor="middle" font-size="12" font-weight="bold" fill="%s">%s</text>'
NUMBER = f'<text y="3" text-anchor="middle" font-size="%d" font-weight="bold" fill="{RED}">%s</text>'
SYMBOLS = {
    "open door": DOOR % FLOOR,
    "shut door": DOOR % INK,
    "locked door": DOOR % RED + f'<circle r="2.2" fill="{FLOOR}"/>',
    "secret": DISC % RED + SIGN % (RED, "S"),
    "one way": f'<path d="M-7-8 9 0-7 8z" fill="{INK}"/>',
    "up": f'<path d="M-6 5 0-6 6 5z" fill="{RED}"/>',
    "down": f'<path d="M-6-5 0 6 6-5z" fill="{RED}"/>',
    "unexplored": DISC % FAINT + SIGN % (FAINT, "?"),
    "named exit": f'<path d="M-9 0h20" stroke="{INK}" stroke-width="3" stroke-dasharray="4 4"/>',
    "continues to that room": DISC % INK + NUMBER % (9, "n"),
}
DOORS = {"open": "open door", "locked": "locked door", "barred": "locked door"}


def _escaped(text: str) -> str:
    # XML has no way to write the last two code points of the basic plane.
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _text(at: Point, text: str, size: int, more: str) -> str:
    return f'<text x="{at[0]}" y="{at[1]}" font-size="{size}" {more}>{_escaped(text)}</text>'


def _centres(first: int, last: int, axis: int) -> tuple[dict[int, int], int]:
    """The middle of each column or row of squares, and the size of them all."""
    sizes = {index: (PORT if index % PITCH else ROOM)[axis] for index in range(first, last + 1)}
    ends = list(accumulate(sizes.values()))
    return {index: end - size // 2 for (index, size), end in zip(sizes.items(), ends, strict=True)}, ends[-1]


class _Drawing:
    """One sheet, with its corner at the origin."""

    def __init__(self, chart: Chart, sheet: Sheet, numbers: dict[str, int]) -> None:
        self.chart, self.sheet, self.numbers = chart, sheet, numbers
        west, north, east, south = sheet.bounds()
        (self.xs, self.width), (self.ys, self.height) = _centres(west, east, 0), _centres(north, south, 1)
        self.lines: list[str] = []
        self.marks: list[str] = []
        self.used: set[str] = set()
        for passage in sheet.passages:
            self.passage(passage)
        for stub in sheet.stubs:
            self.stub(stub)
        rooms = [self.room(room) for room in sheet.rooms]
        self.svg = "\n".join(self.lines + rooms + self.marks)

    def point(self, square: Square) -> Point:
        return self.xs[square[0]], self.ys[square[1]]

    def doorway(self, room: str, known: Known | None, port: Square) -> list[Point]:
        """The points from inside a room to its port. An exit that shares a wall leaves through that wall."""
        (x, y), (east, south) = self.point(self.sheet.rooms[room]), toward(self.sheet.rooms[room], port)
        corner_x, corner_y = x + east * (ROOM[0] // 2 - 8), y + south * (ROOM[1] // 2 - 8)
        heading = known.way.heading if known and east and south else ""
        if heading in ("north", "south"):
            return [(corner_x - east * 12, corner_y), (corner_x - east * 12, self.ys[port[1]])]
        return [(corner_x, corner_y)] + ([(self.xs[port[0]], corner_y)] if heading in ("east", "west") else [])

    def line(self, points: list[Point], by_compass: bool = True) -> None:
        path = f'<path d="M{" ".join(f"{x} {y}" for x, y in points)}" fill="none" stroke-linejoin="round"'
        if by_compass:
            self.lines.append(f'{path} stroke="{INK}" stroke-width="11"/>{path} stroke="{FLOOR}" stroke-width="7"/>')
        else:
            self.lines.append(f'{path} stroke="{INK}" stroke-width="3" stroke-dasharray="4 4"/>')
            self.used.add("named exit")

    def mark(self, symbol: str, at: Point, coming_from: Point | None = None) -> None:
        angle = round(degrees(atan2(at[1] - coming_from[1], at[0] - coming_from[0]))) if coming_from else 0
        self.marks.append(f'<g transform="translate({at[0]} {at[1]}) rotate({angle})">{SYMBOLS[symbol]}</g>')
        self.used.add(symbol)

    def passage(self, passage: Connection) -> None:
        near, far, squares = passage
        leaving, entering = self.doorway(near.way.room, near, squares[0]), self.doorway(near.way.to, far, squares[-1])
        points = [*leaving, *map(self.point, squares), *entering[::-1]]
        self.line(points, passage.by_compass)
        first, last = self.point(squares[0]), self.point(squares[-1])
        if door := near.door or (far and far.door):
            (x, y), (next_x, next_y) = first, self.point(squares[1])
            self.mark(DOORS.get(door, "shut door"), ((x + next_x) // 2, (y + next_y) // 2), first)
        for end, (x, y), (wall_x, wall_y) in ((near, first, leaving[-1]), (far, last, entering[-1])):
            east, south = toward((x, y), (wall_x, wall_y))
            if not end:
                self.mark("one way", (x + east * 3, y + south * 3), (x, y))
            elif end.secret and (end is near or not near.secret):
                self.mark("secret", (x + east * 4, y + south * 4))

    def stub(self, stub: Stub) -> None:
        known, squares = stub
        leaving, points = self.doorway(known.way.room, known, squares[0]), list(map(self.point, squares))
        self.line(leaving + points)
        if known.door and len(points) > 1:
            self.mark(DOORS.get(known.door, "shut door"), points[0], points[1])
        if room := self.chart.beyond(known):
            (x, y), number = points[-1], str(self.numbers[room])
            label = NUMBER % (min(10, 27 // len(number)), number)
            self.marks.append(f'<g transform="translate({x} {y})">{DISC % INK}{label}</g>')
            self.used.add("continues to that room")
        else:
            self.mark("unexplored", points[-1])

    def room(self, room: str) -> str:
        (x, y), (width, height), name = self.point(self.sheet.rooms[room]), ROOM, self.chart.name(room)
        left, top, here = x - width // 2, y - height // 2, room == self.chart.here
        box = f'width="{width}" height="{height}" rx="3"'
        parts = [
            f'<rect x="{left + 3}" y="{top + 3}" {box} fill="{INK}" opacity=".22"/>',
            f'<rect x="{left}" y="{top}" {box} fill="{GOLD if here else FLOOR}" stroke="{INK}" '
            f'stroke-width="{4 if here else 2}"/>',
            _text((left + 5, top + 13), str(self.numbers[room]), 10, f'font-weight="bold" fill="{RED}"'),
        ]
        lines = _name_lines(name)
        for index, line in enumerate(lines):
            parts.append(_text((x, y + 13 + index * 14 - len(lines) * 7), line, 13, 'text-anchor="middle"'))
        for descent in sorted({known.descent for known in self.chart.rooms[room].values()} - {0}):
            self.mark("down" if descent > 0 else "up", (left + width - 10, y + descent * (height // 2 - 10)))
        return "".join(parts)


def _name_lines(name: str) -> list[str]:
    lines = wrapped(name.split(), NAME_COLUMNS)
    if len(lines) > NAME_LINES:
        lines[NAME_LINES - 1 :] = [shortened(" ".join(lines[NAME_LINES - 1 :]), NAME_COLUMNS)]
    return lines


class _Sheet:
    """The picture, filled from the top down."""

    def __init__(self, width: int) -> None:
        self.width, self.y = width, MARGIN
        self.parts: list[str] = []

    def write(self, text: str, size: int, more: str) -> None:
        for line in wrapped(text.split(), (self.width - 2 * MARGIN) * 12 // (LETTER * size)):
            self.y += size * 3 // 2
            self.parts.append(_text((MARGIN, self.y - size // 2), line, size, more))

    def rule(self) -> None:
        self.y += LINE // 2
        self.parts.append(f'<path d="M{MARGIN} {self.y}H{self.width - MARGIN}" stroke="{FAINT}" stroke-width=".7"/>')
        self.y += LINE

    def place(self, drawing: _Drawing) -> None:
        corner = f"{(self.width - drawing.width) // 2} {self.y + LINE // 2}"
        self.parts.append(f'<g transform="translate({corner})">\n{drawing.svg}\n</g>')
        self.y += drawing.height + 3 * LINE // 2

    def legend(self, symbols: dict[str, str]) -> None:
        x = MARGIN
        for meaning, symbol in symbols.items():
            width = 42 + len(meaning) * 6
            if x + width > self.width - MARGIN:
                x, self.y = MARGIN, self.y + 26
            self.parts.append(f'<g transform="translate({x + 9} {self.y + 4})">{symbol}</g>')
            self.parts.append(_text((x + 25, self.y + 8), meaning, 12, f'fill="{FAINT}"'))
            x += width


def map_svg(chart: Chart) -> str:
    """A whole `<svg>` element that needs nothing else, to be a file or part of a page."""
    numbers = {room: number for number, room in enumerate(chart.rooms, 1)}
    drawings = [_Drawing(chart, sheet, numbers) for sheet in all_sheets(chart, COLUMNS)]
    page = _Sheet(max([LEAST_WIDTH, *(drawing.width + 2 * MARGIN for drawing in drawings)]))
    title = one_line(chart.adventure.title)

    def called(room: str) -> str:
        return f"{chart.name(room)} [{numbers[room]}]"

    page.write(title, 26, 'font-weight="bold"')
    for drawing in drawings:
        page.rule()
        page.write(drawing.sheet.title, 16, f'font-style="italic" fill="{RED}"')
        page.place(drawing)
        for room in sorted(drawing.sheet.untold, key=numbers.__getitem__):
            exits = "; ".join(exit_in_words(chart, known, called) for known in drawing.sheet.untold[room])
            page.write(f"{numbers[room]} {chart.name(room)}: {exits}.", 12, f'fill="{FAINT}"')
    page.rule()
    used = {symbol for drawing in drawings for symbol in drawing.used}
    here = f'<rect x="-9" y="-7" width="18" height="14" rx="2" fill="{GOLD}" stroke="{INK}" stroke-width="2.5"/>'
    legend = {"start" if chart.survey else "you are here": here} if chart.here in numbers else {}
    page.legend(legend | {meaning: symbol for meaning, symbol in SYMBOLS.items() if meaning in used})
    width, height = page.width, page.y + MARGIN + LINE // 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        f'role="img" font-family="Georgia, \'Times New Roman\', serif" fill="{INK}">\n'
        f"<title>Map of {_escaped(title)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>\n'
        f'<rect x="10" y="10" width="{width - 20}" height="{height - 20}" fill="none" stroke="{INK}"/>\n'
        + "\n".join(page.parts)
        + "\n</svg>\n"
    )
