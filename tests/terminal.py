"""Drives the real screen through prompt_toolkit's pipe input, and reads back what it drew."""

import io
from contextlib import contextmanager

from prompt_toolkit.application import create_app_session, get_app
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

ENTER, TAB, CTRL_C, CTRL_D = "\r", "\t", "\x03", "\x04"
UP, DOWN, RIGHT, LEFT, HOME, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F"
PAGE_UP, PAGE_DOWN, F2, F3 = "\x1b[5~", "\x1b[6~", "\x1bOQ", "\x1bOR"


class Terminal:
    def __init__(self, pipe, size, colors):
        self.pipe, self.size, self.written = pipe, size, io.StringIO()
        self.output = Vt100_Output(
            self.written, lambda: Size(*self.size[::-1]), "xterm", default_color_depth=colors, enable_cpr=False
        )

    def play(self, app, *moves):
        """Run an application, and return the text on the screen at the start and after each move.

        A move is keys to press, or the columns and rows to resize to. `cells` keeps the last screen with its styles.
        """
        waiting, screens = list(moves), []

        def drawn(_):
            if app.is_done or len(screens) + len(waiting) > len(moves):
                return
            columns, rows = self.size
            grid = get_app().renderer.last_rendered_screen.data_buffer
            self.cells = [[grid[y][x] for x in range(columns)] for y in range(rows)]
            screens.append("\n".join("".join(cell.char for cell in row).rstrip() for row in self.cells))
            move = waiting.pop(0) if waiting else CTRL_C
            if isinstance(move, str):
                self.pipe.send_text(move)
            else:
                self.size = move
                app.loop.call_soon(app._on_resize)

        def fail(loop, context):
            app.exit(exception=context["exception"])

        app.after_render += drawn
        app.run(pre_run=lambda: app.loop.set_exception_handler(fail), set_exception_handler=False)
        return screens


@contextmanager
def terminal(columns=80, rows=24, colors=None):
    with create_pipe_input() as pipe:
        it = Terminal(pipe, (columns, rows), colors)
        with create_app_session(pipe, it.output):
            yield it
