"""The line that the player types on, with its history and Tab completion."""

from collections.abc import Callable, Iterable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Dimension, Window
from prompt_toolkit.layout.processors import BeforeInput

from rushlight.english.text import printable
from rushlight.ui.gauges import Row, width_of
from rushlight.ui.panes import bind

MOST_ROWS = 3
Completer = Callable[[str], list[tuple[str, int]]]  # each way to go on, and how many characters it replaces


class Prompt:
    """History and completion are kept here: the library's own load in the background, behind keys typed ahead."""

    def __init__(self, enter: Callable[[str], None], complete: Completer, history: Iterable[str] = ()) -> None:
        self._enter, self._complete = enter, complete
        self._history = list(history)
        self._recalled, self._draft = 0, ""  # how far back Up has gone, and the line that it left
        self._offers: list[tuple[str, Document]] = []
        self._offered = 0
        self.buffer = Buffer(multiline=False)
        control = BufferControl(self.buffer, [BeforeInput(" > ", "class:typed")])
        self.window = Window(control, height=Dimension(min=1, max=MOST_ROWS), wrap_lines=True, dont_extend_height=True)
        self.is_empty = Condition(lambda: not self.buffer.text)

    def bind(self, keys: KeyBindings, when: FilterOrBool = True) -> None:
        bind(keys, "c-m c-j", self._accept, when)
        bind(keys, "up c-p", lambda: self._recall(1), when)
        bind(keys, "down c-n", lambda: self._recall(-1), when)
        bind(keys, "tab", lambda: self._tab(1), when)
        bind(keys, "s-tab", lambda: self._tab(-1), when)
        keys.add("<bracketed-paste>", filter=when)(self._paste)

    def _accept(self) -> None:
        typed = self.buffer.text
        if typed.strip() and self._history[-1:] != [typed]:
            self._history.append(typed)
        self._recalled, self._offers = 0, []
        self.buffer.reset()
        self._enter(typed)

    def _paste(self, event: KeyPressEvent) -> None:
        """Each whole line that is pasted is entered."""
        *whole, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for text in whole:
            self.buffer.insert_text(printable(text))
            self._accept()
            if event.app.is_done:
                return
        self.buffer.insert_text(printable(rest))

    def _recall(self, step: int) -> None:
        if not self._recalled:
            self._draft = self.buffer.text
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self.buffer.document = Document(self._history[-self._recalled] if self._recalled else self._draft)

    @property
    def _cycling(self) -> bool:
        return len(self._offers) > 1 and self._offers[self._offered][1] == self.buffer.document

    def _tab(self, step: int) -> None:
        """Take the first way to go on, and each time after that the next."""
        if self._cycling:
            self._offered = (self._offered + step) % len(self._offers)
        else:
            before, after = self.buffer.document.text_before_cursor, self.buffer.document.text_after_cursor
            self._offers, self._offered = [], 0
            for word, replaced in self._complete(before):
                start = before[: len(before) - replaced] + printable(word)
                self._offers.append((printable(word), Document(start + after, len(start))))
        if self._offers:
            self.buffer.document = self._offers[self._offered][1]

    def offers(self, width: int) -> Row:
        """The words that Tab is going through, if it is, from far enough along to show the one in use."""
        if not self._cycling:
            return []
        row = [("chosen" if at == self._offered else "", f" {word} ") for at, (word, _) in enumerate(self._offers)]
        first = 0
        while first < self._offered and width_of(row[first : self._offered + 2]) > width:
            first += 1
        return row[first:]
