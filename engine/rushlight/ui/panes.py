"""The parts that every full screen is built from: panes of styled rows, the story's pane, and the application."""

from collections.abc import Callable, Iterable

from prompt_toolkit import Application
from prompt_toolkit.filters import FilterOrBool
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import AnyContainer, Layout, UIContent, UIControl, Window
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from rushlight.ui.gauges import Row, width_of
from rushlight.ui.story import Story
from rushlight.ui.theme import STYLE

WIDEST_PROSE = 100
WHEEL = {MouseEventType.SCROLL_UP: -3, MouseEventType.SCROLL_DOWN: 3}
ESCAPE_SECONDS = 0.05
MORE: Row = [("chosen", " ▼ More: Enter or PgDn ")]


class Pane(UIControl):
    """Draws the rows that a function gives for its width and height. Text is never read as markup."""

    def __init__(self, rows: Callable[[int, int], list[Row]]) -> None:
        self.rows = rows

    def create_content(self, width: int, height: int) -> UIContent:
        rows = self.rows(max(1, width), max(1, height))

        def styled(at: int) -> StyleAndTextTuples:
            return [(f"class:{style.replace(' ', ',')}" if style else "", text) for style, text in rows[at]]

        return UIContent(styled, len(rows), show_cursor=False)


class StoryPane(Pane):
    def __init__(self, story: Story) -> None:
        super().__init__(self._page)
        self.story = story

    def _page(self, width: int, height: int) -> list[Row]:
        self.story.width, self.story.height = max(1, min(width - 2, WIDEST_PROSE)), height
        return [[("", " "), row] for row in self.story.page()]

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        self.story.scroll(WHEEL.get(mouse_event.event_type, 0))


def one_row(row: Callable[[int], Row]) -> Window:
    return Window(Pane(lambda width, _: [row(width)]), height=1)


def key_hints(hints: Iterable[tuple[str, str]], width: int) -> Row:
    """Keys and what they do, for as many as fit."""
    row: Row = []
    for key, meaning in hints:
        hint = [("key", f" {key}"), ("dim", f" {meaning}  ")]
        row += hint if width_of(row + hint) <= width + 2 else []
    return row


def bind(keys: KeyBindings, names: str, action: Callable[[], object], when: FilterOrBool = True) -> None:
    """Make each of the keys named do something."""

    def handle(event: KeyPressEvent) -> None:
        action()

    for name in names.split():
        keys.add(name, filter=when)(handle)


def bind_scrolling(keys: KeyBindings, story: Story) -> None:
    bind(keys, "pageup", lambda: story.turn_page(-1))
    bind(keys, "pagedown", lambda: story.turn_page(1))
    bind(keys, "s-up", lambda: story.scroll(-1))
    bind(keys, "s-down", lambda: story.scroll(1))


def leave(app: Application[None]) -> None:
    if not app.is_done:
        app.exit()


def full_screen(body: AnyContainer, keys: KeyBindings, mouse: FilterOrBool = False) -> Application[None]:
    """An application that Ctrl-C leaves and Ctrl-Z suspends."""
    app: Application[None] = Application(
        Layout(body),
        STYLE,
        include_default_pygments_style=False,
        key_bindings=keys,
        full_screen=True,
        mouse_support=mouse,
    )
    app.ttimeoutlen = app.timeoutlen = ESCAPE_SECONDS
    bind(keys, "c-c <sigint>", lambda: leave(app))
    bind(keys, "c-z", app.suspend_to_background)
    return app
