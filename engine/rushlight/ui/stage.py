"""The game's own screen, for play and for replays: the status bar, the story and the side panel."""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit import Application
from prompt_toolkit.application import get_app
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import AnyContainer, ConditionalContainer, Dimension, HSplit, VSplit, Window

from rushlight.ui.gauges import Row
from rushlight.ui.panel import panel_rows
from rushlight.ui.panes import Pane, StoryPane, bind, bind_scrolling, full_screen, one_row
from rushlight.ui.status import status_bar, summary_rows
from rushlight.ui.story import Story
from rushlight.world.run import Run

UNFOLDS_AT, FITS_AT = 100, 56  # columns
NARROWEST_PANEL, WIDEST_PANEL = 32, 44
ROOMY = 8  # rows, below which only the status bar, the story and the prompt are kept


def columns() -> int:
    return get_app().output.get_size().columns


@Condition
def roomy() -> bool:
    return get_app().output.get_size().rows >= ROOMY


class Stage:
    def __init__(self, run: Run) -> None:
        self.story = Story()
        self.keys = KeyBindings()
        self._unfolded: bool | None = None  # until the player chooses, the width decides
        self._wheel = False  # taking the mouse stops the terminal selecting text, so it is asked for
        self.show(run)
        bind_scrolling(self.keys, self.story)
        bind(self.keys, "f2 c-o", self._fold)
        bind(self.keys, "f3", self._take_wheel)

    def show(self, run: Run) -> None:
        """The run has changed. What is drawn of it is kept until the next change, so that typing draws nothing."""
        self._status: Callable[[int], Row] = lru_cache(1)(lambda width: status_bar(run, width))
        self._summary: Callable[[int], list[Row]] = lru_cache(1)(lambda width: summary_rows(run, width))
        self._panel: Callable[[int, int], list[Row]] = lru_cache(1)(lambda *size: panel_rows(run, *size))

    def _has_panel(self) -> bool:
        return columns() >= UNFOLDS_AT if self._unfolded is None else self._unfolded and columns() >= FITS_AT

    def _fold(self) -> None:
        self._unfolded = not self._has_panel()

    def _take_wheel(self) -> None:
        self._wheel = not self._wheel

    @property
    def hints(self) -> list[tuple[str, str]]:
        return [
            ("PgUp", "scroll"),
            ("F2", "hide map" if self._has_panel() else "show map"),
            ("F3", "mouse selects" if self._wheel else "wheel scrolls"),
        ]

    def application(self, *footer: AnyContainer) -> Application[None]:
        has_panel = Condition(self._has_panel)
        panel = Window(
            Pane(lambda width, height: self._panel(width - 1, height)),
            width=lambda: min(max(columns() * 3 // 10, NARROWEST_PANEL), WIDEST_PANEL),
        )
        side = VSplit([Window(width=1, char="│", style="class:dim"), Window(width=1), panel])
        story = Window(StoryPane(self.story), height=Dimension(weight=1))
        summary = Window(Pane(lambda width, _: self._summary(width)), height=lambda: len(self._summary(columns())))
        body = [
            one_row(lambda width: self._status(width)),
            VSplit([story, ConditionalContainer(side, has_panel)]),
            ConditionalContainer(summary, roomy & ~has_panel),
        ]
        return full_screen(HSplit([*body, *footer]), self.keys, Condition(lambda: self._wheel))
