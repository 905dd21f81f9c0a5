"""The story so far, and which part of it is in view. Only what is in view is ever wrapped."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rushlight.narration.prose import Line, line
from rushlight.ui.wrapping import wrap

Spot = tuple[int, int]  # a paragraph, and one of its rows
BLANK = Line("text", "")


class Story:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.width, self.height = 80, 20
        self._latest = 0  # the paragraph that starts the latest reply
        self._scrolled: Spot | None = None  # the top row, once the reader has moved it

    def tell(self, lines: Iterable[Line], typed: str | None = None) -> None:
        """Add a reply, after what was typed for it, and bring it into view."""
        self.lines += [BLANK] if self.lines else []
        self._latest, self._scrolled = len(self.lines), None
        if typed is not None:
            self.lines.append(line("typed", f"> {typed}"))
        for at, it in enumerate(lines):
            self.lines += [BLANK, it] if at and it.style in ("heading", "room") else [it]

    def forget(self, keep: int) -> None:
        """Take back all but the first paragraphs."""
        del self.lines[keep:]
        self._latest, self._scrolled = min(self._latest, keep), None

    def _rows(self, paragraph: int) -> tuple[str, ...]:
        return wrap(self.lines[paragraph], self.width)

    def _onward(self, start: Spot) -> Iterator[Spot]:
        first, skipped = start
        for paragraph in range(first, len(self.lines)):
            rows = len(self._rows(paragraph))
            yield from ((paragraph, row) for row in range(min(skipped, rows - 1) * (paragraph == first), rows))

    def _rows_before(self, spot: Spot, count: int) -> Spot:
        paragraph, row = spot[0], spot[1] - count
        while row < 0 and paragraph > 0:
            paragraph -= 1
            row += len(self._rows(paragraph))
        return paragraph, max(row, 0)

    @property
    def _last_page(self) -> Spot:
        return self._rows_before((len(self.lines), 0), self.height)

    @property
    def _top(self) -> Spot:
        """A reply that is longer than the page is shown from its start."""
        return min(self._scrolled or (self._latest, 0), self._last_page)

    @property
    def has_more(self) -> bool:
        return self._top < self._last_page

    def scroll(self, rows: int) -> None:
        if rows < 0:
            self._scrolled = self._rows_before(self._top, -rows)
        elif self.has_more:
            *_, self._scrolled = islice(self._onward(self._top), rows + 1)

    def turn_page(self, pages: int) -> None:
        """Two rows stay in view, to keep the reader's place."""
        self.scroll(pages * max(1, self.height - 2))

    def page(self) -> list[Line]:
        """The rows in view."""
        spots = islice(self._onward(self._top), self.height)
        return [Line(self.lines[paragraph].style, self._rows(paragraph)[row]) for paragraph, row in spots]
